close = とじる
level = レベル{ $level }
autoLevel = おまかせ・{ $level }

board-label = ボード
board-cells-empty = あき
board-cells-red = 赤
board-cells-blue = 青
board-cells-green = みどり
board-cells-yellow = 黄色
board-cells-barrier = ブロック
board-marks-selected = えらんでいます
board-marks-clone = ここに ぶんしん
board-marks-jump = ここに ジャンプ
board-marks-jumper = ジャンプできます
board-marks-pending = もう一回 えらぶと けってい

cast-names-sprout = ふたば
cast-names-gobble = パックン
cast-names-hopper = ぴょんた
cast-names-ivy = アイビー
cast-names-brick = レンガン
cast-names-dot = くるりん
cast-names-misty = もくもく
cast-names-trixie = コンコン
cast-computer-name = CPU
cast-lines-sprout-greeting = やあ！いっしょに そだとう！
cast-lines-sprout-otherGreeting = 今は 小さいけど、見ててね！
cast-lines-sprout-impressed = わあ、ぐんぐん のびたね！
cast-lines-sprout-pleased = あっ、はっぱが ふえた！
cast-lines-sprout-won = 花が さいた！また やる？
cast-lines-sprout-lost = すてきな お花ばたけだね！
cast-lines-sprout-drawn = どんぐりの せいくらべだね！
cast-lines-gobble-greeting = おやつの 時間、まだ？
cast-lines-gobble-otherGreeting = おっ、うまそうな コマだ！
cast-lines-gobble-impressed = ぼくの 分も のこしてよ！
cast-lines-gobble-pleased = ん～、サクサク！
cast-lines-gobble-won = ごちそうさま！おかわりは？
cast-lines-gobble-lost = ぜんぶ 食べられた。やるね！
cast-lines-gobble-drawn = なかよく 半分こだね！
cast-lines-hopper-greeting = よーい、ぴょん！
cast-lines-hopper-otherGreeting = 歩くより ジャンプだぴょん！
cast-lines-hopper-impressed = びっくりして 耳が ピーン！
cast-lines-hopper-pleased = ぴょーん！
cast-lines-hopper-won = いい レース！もう一しゅう？
cast-lines-hopper-lost = ひとっとび 先を 行かれた！
cast-lines-hopper-drawn = いっしょに ゴールだぴょん！
cast-lines-ivy-greeting = わたくしは かべぎわに いるわ。
cast-lines-ivy-otherGreeting = ようこそ。はしは いただくわ。
cast-lines-ivy-impressed = まあ、みごとな お手入れね。
cast-lines-ivy-pleased = ちょっと のびを しただけよ。
cast-lines-ivy-won = 楽しかったわ。また 来てね。
cast-lines-ivy-lost = ほんとうに おみごとでしたわ。
cast-lines-ivy-drawn = すっかり からまったわね。
cast-lines-brick-greeting = よし。つみ上げるぞ。
cast-lines-brick-otherGreeting = 一つずつ、こつこつとな。
cast-lines-brick-impressed = むっ。すきまを 見つけたか。
cast-lines-brick-pleased = これで くずれんぞ。
cast-lines-brick-won = かべの かちだ。がんばったな。
cast-lines-brick-lost = いい うでだ。ほんとうだぞ。
cast-lines-brick-drawn = ぴったり たいら。気に入った。
cast-lines-dot-greeting = まん中で 会おうね！
cast-lines-dot-otherGreeting = まん中が とくとうせきだよ！
cast-lines-dot-impressed = わっかが ぐるぐる 回っちゃう！
cast-lines-dot-pleased = どまん中！
cast-lines-dot-won = 楽しかった！もう一回 回る？
cast-lines-dot-lost = 今日の スターは きみだ！
cast-lines-dot-drawn = まん中で まっぷたつ！
cast-lines-misty-greeting = あら、ぼんやり してたわ～。
cast-lines-misty-otherGreeting = ふわふわ 通りかかっただけ～。
cast-lines-misty-impressed = わあ、すごい 風～！
cast-lines-misty-pleased = ただの にわか雨よ～。
cast-lines-misty-won = かったの？いい ゆめね～。
cast-lines-misty-lost = お日さまみたいに まぶしいわ～。
cast-lines-misty-drawn = 晴れ ときどき くもりね～。
cast-lines-trixie-greeting = わな？ぼくが？まさかあ。
cast-lines-trixie-otherGreeting = 足もとに 気をつけてね。
cast-lines-trixie-impressed = おっ、やるね。気に入ったよ。
cast-lines-trixie-pleased = おや、だれの しわざかな？
cast-lines-trixie-won = 手の内は 見せたよ。もう一回？
cast-lines-trixie-lost = キツネが ばかされるとは！
cast-lines-trixie-drawn = きみも キツネだったのか。
cast-says = { $name }「{ $line }」

clock-label =
    { $side ->
        [red] 赤の 時計
       *[blue] 青の 時計
    }
clock-hidden = 時計を 止めて、ボードを かくしています。休めるのは あと{ $time }までです。
clock-minutes = { $minutes }分
clock-seconds = { $seconds }びょう
clock-both = { $minutes }分{ $seconds }びょう

controls-label = ゲーム
controls-newGame = 新ゲーム
controls-nearby = 近くの人
controls-undo = もどす
controls-redo = やり直す
controls-pause = ポーズ
controls-resume = つづける
controls-menu = メニュー

end-youWin = あなたの かち！
end-wins = { $name }の かち
end-draw = ひきわけ
end-noResult = しょうぶなし
end-score = { $first }–{ $second }
end-reasons-wipeOut = { $loser }の コマが なくなりました
end-reasons-boardFull = ボードが いっぱいに なりました
end-reasons-noMoves = どちらも うごけません
end-reasons-noClones = ぶんしんなしで 100手 たちました
end-reasons-resigned = { $loser }が こうさんしました
end-reasons-outOfTime = { $loser }の 時間切れです
end-reasons-drawAgreed = ふたりで きめました
end-reasons-abandoned = とちゅうで おわりました
end-rematch = もう一回
end-nextLevel = つぎのレベル
end-easierLevel = やさしくする
end-yours-wipeOut = あなたの コマが なくなりました
end-yours-resigned = こうさんしました
end-yours-outOfTime = あなたの 時間切れです

extras-timeControl = { $time }＋{ $increment }びょう
extras-chosenClock = 時計 { $clock }
extras-clockOf = ひとり{ $time }、1手ごとに ＋{ $increment }びょう

hint-label = ヒント
hint-piece = { $from }の コマを つかってみよう
hint-clone = { $from }から { $to }へ ぶんしんしよう
hint-jump = { $from }から { $to }へ ジャンプしよう

journey-title = ぼうけん
journey-goals = もくひょう
journey-stars = 星 { $all }こ中 { $earned }こ
journey-headStart = ハンデ
journey-movesLeft = あと{ $moves }手
journey-starStates-missed = とれなかった
journey-starStates-earned = ゲット
journey-passed = クリア！
journey-notPassed = ざんねん！
journey-allStars = 星 3つ、ぜんぶ ゲット！
journey-toPass = もくひょう：{ $goal }
journey-forAnother = つぎの星：{ $goal }
journey-tryAgain = もう一回
journey-next = つぎへ
journey-goal-win = かつ
journey-goal-winBy = { $count }こ いじょうの さで かつ
journey-goal-wipeOut = コマを ぜんぶ とる
journey-goal-winWithin = { $count }手までに かつ
journey-goal-keep = コマを { $count }こ いじょう のこす
journey-goal-capture = 1手で { $count }こ とる
journey-goal-fewJumps =
    { $count ->
        [0] ジャンプしない
       *[other] ジャンプは { $count }回まで
    }
journey-goal-timeLeft = { $count }びょう のこす
journey-goal-noHelp = ヒント・もどす なし

nearby-friendHere = 近くに 友だちが います
nearby-list-continue = つづける
nearby-game-offerDraw = ひきわけ
nearby-game-later = あとで
nearby-game-leave = ぬける
nearby-game-abandon = おわる
nearby-game-yes = はい
nearby-game-no = いいえ
nearby-game-meanwhile = コンピュータと あそぶ
nearby-game-waitsForYou = { $who }が まっています
nearby-game-hasEnded = { $who }との ゲームが おわりました
nearby-game-show = 見る
nearby-game-elsewhere = { $who }は せきを 外しています
nearby-game-away = { $who }は アプリを はなれました
nearby-game-unreachable = つなぎ直しています…
nearby-game-withoutTheGame = { $who }の たんまつに この ゲームが ありません
nearby-game-outOfTime = { $who }の 時間切れです
nearby-game-claim = かちにする
nearby-game-yourClock = あなたの 番です（あいて：{ $who }）
nearby-game-theirClock = { $who }の 番です
nearby-game-resumed = { $who }との ゲームの つづきです。おわったら、新しい ゲームが できます。
nearby-game-resumedEnd = { $who }との 前の ゲームは、こう おわりました。
nearby-game-offerNews-drawPassedOver = { $who }が つづけたので、ひきわけは なしです
nearby-game-offerNews-takebackPassedOver = { $who }が つづけたので、もどせません
nearby-game-offerNews-withdrawn = うごかしたので、もどす おねがいは とりけしです
nearby-game-offerNews-takenBack = 1手 もどしました
nearby-game-noAccess = Wi-Fiが つかえません。「近くの人」を タップ
nearby-game-asks-draw = { $who }が ひきわけに したいそうです
nearby-game-asks-takeback = { $who }が 1手 もどしても いい？
nearby-game-asked-draw = ひきわけを もうしこみました
nearby-game-asked-takeback = 1手 もどしたいと たのみました
nearby-game-declined-draw = { $who }は ひきわけを ことわりました
nearby-game-declined-takeback = { $who }は もどすのを ことわりました
nearby-stops-illegal = ルールに 合わない 手が ありました
nearby-stops-conflict = 2台の ゲームの なかみが ちがいます
nearby-stops-unknown = あいての たんまつに この ゲームが ありません

notices-cantSave = ほぞんできませんでした（{ $cause }）。ゲームは つづけられます。
notices-cantRead = 今は 読めない データが あるので、そのままに してあります。{ $file }：{ $cause }
notices-damaged = こわれた データが ありました。読めた ところは 元に もどしました。こわれた ファイルは ここに あります：{ $folder }
notices-newerVersion = 新しい Ataxxの データが あるので、そのままに してあります。つかうには アップデートしてください。
notices-openElsewhere = 前の ゲームは ほかの ウィンドウで ひらいているので、これは 新しい ゲームです。
notices-failed = うまく いきませんでした（{ $cause }）。
notices-dismiss = とじる

party-strengths-easy = かんたん
party-strengths-medium = ふつう
party-strengths-hard = むずかしい
party-strengths-expert = 名人
party-isOut = アウト
party-hasNoMove = うごけない
party-out = { $name }は アウトです
party-skipped = { $name }は うごけないので パスです
party-you-out = あなたは アウトです
party-you-skipped = うごけなかったので パスに なりました
party-othersStuck = ほかの 人は もう うごけません
party-countdown = あと{ $moves }手 ぶんしんが ないと おわり
party-threeCounts = 赤{ $red }、青{ $blue }、みどり{ $green }。
party-fourCounts = 赤{ $red }、青{ $blue }、みどり{ $green }、黄色{ $yellow }。
party-sharedWin = 同点で 1いです
party-lastColour = のこったのは 一色だけです
party-place =
    { $place ->
        [1] 1い
        [2] 2い
        [3] 3い
       *[4] 4い
    }
party-replay = リプレイ

picture-share = がぞうで シェア
picture-saved = がぞうを ほぞんしました。

players-you = あなた
players-toMove = うごかす番
players-wins = { $games }しょう
players-pieces = コマ { $n }こ

refusals-gameOver = そこでは もう ゲームが おわっています
refusals-unknownGame = ゲームが ないか、読めません
refusals-openElsewhere = ゲームが ほかの プログラムで ひらいています
refusals-unsettled = 先に、近くの人との ゲームを 2台とも おわらせてください
refusals-nearbyGame = 近くの人と あそんでいる 間は、コーチは 手つだえません
refusals-tooDeep = へんかの ふかさは 64までです
refusals-noEngine = エンジンが ついかされていません
refusals-cantStart = その プログラムは うごかせません
refusals-noAnswer = その プログラムは UAIエンジンとして 答えません
refusals-cantSave = データフォルダに 書きこめません
refusals-cantRead = データフォルダに 読めない ファイルが あります
refusals-illegalMove = その 手は ルールに 合いません
refusals-unknownStudy = その レッスン、パズル、または 手は ありません
refusals-longComment = コメントは 10,000文字までです
refusals-unknownLayout = その マップは ありません
refusals-closedStage = その ステージは まだ あそべません
refusals-stopped = Ataxxが 止まったので、ひらき直してください

saveFaults-full = ストレージが いっぱいです
saveFaults-readOnly = データフォルダが 読みとりせんようです
saveFaults-other = データフォルダに 書きこめません

sides-red = 赤
sides-blue = 青
sides-green = みどり
sides-yellow = 黄色

size-hexagon = 六角形 { $side }

spoken-counts = 赤{ $red }、青{ $blue }。
spoken-takenBack = もどしました。
spoken-newBoard = 新しいボードです。
spoken-pass = { $name }はパスしました。
spoken-clone = { $name }が{ $to }へぶんしん。
spoken-jump = { $name }が{ $from }から{ $to }へジャンプ。
spoken-cloneAndTake = { $name }が{ $to }へぶんしんして、{ $count }ことりました：{ $squares }。
spoken-jumpAndTake = { $name }が{ $from }から{ $to }へジャンプして、{ $count }ことりました：{ $squares }。
spoken-turn = { $name }の番です。

status-goal = さいごに コマが 多い 方が かち
status-yourTurn = あなたの 番です
status-turn = { $name }の 番です
status-thinking = { $name }が 考え中…
status-paused = ポーズ中
status-pieceSelected = 点で ぶんしん、わっかで ジャンプ
status-chooseJumper = ジャンプする コマを タップしよう
status-confirm = もう一回 タップで けってい
status-youPass = うごけないので パスです
status-passes = { $name }は うごけないので パスです
status-stuck = { $name }は うごけません
status-finish = しあげる
status-countdown = あと{ $plies }手 ぶんしんが ないと ひきわけ
status-firstMove-squares =
    { $side ->
        [red] 赤い コマの となりの マスを タップしよう
       *[blue] 青い コマの となりの マスを タップしよう
    }
status-firstMove-hexagons =
    { $side ->
        [red] 赤い コマの となりの マスを タップしよう
       *[blue] 青い コマの となりの マスを タップしよう
    }

study-moves = 手じゅん
study-start = はじめ
study-pass = パス
study-engine-faults-cantStart = ついかした エンジンを うごかせません。
study-engine-faults-noAnswer = ついかした エンジンが UAIの とおりに 答えませんでした。
study-engine-faults-illegalMove = ついかした エンジンが ルールに 合わない 手を えらびました。
study-engine-standsIn = { $fault }かわりに レベル12が つづけます。
study-review-title = ふりかえり

systemFaults-denied = システムが きょかしていません
systemFaults-missing = 見つかりません
systemFaults-isAFolder = それは フォルダです
systemFaults-notAFolder = フォルダの はずの ところに ファイルが あります
systemFaults-full = ストレージが いっぱいです
systemFaults-readOnly = ストレージが 読みとりせんようです
systemFaults-inUse = ほかの プログラムが つかっています
systemFaults-noNetwork = ネットワークが ありません
systemFaults-other = システムで エラーが おきました

tutorial-offer = Ataxxは はじめて？
tutorial-take = おぼえる
tutorial-decline = れんしゅうは しない

unrated-consequence = ヒント、もどす、エンジンを つかった ゲームは、レートに 入りません。かてば、かちの きろくは のこります。
unrated-no = 自分で やる
unrated-yes = たすけてもらう
unrated-label = レートなし
unrated-change = レート { $rating }（{ $change }）
unrated-rating = レート { $rating }

web-saveFaults-full = ブラウザの ストレージが いっぱいです
web-saveFaults-readOnly = この ブラウザでは、Ataxxは 何も ほぞんできません
web-saveFaults-other = ブラウザの ストレージに 書きこめません
web-needsDownload = もう少し ダウンロードが いります。インターネットに つなぐと、そのまま つづきます。
web-update = 新しい バージョンが あります。
web-takeUpdate = アップデート
web-elsewhere-title = Ataxxは ほかの タブで ひらいています
web-elsewhere-reassurance = ゲームは、そっくり そのまま そちらに うつりました。
web-elsewhere-takeBack = ここで あそぶ
web-save = ほぞん
web-link-copy = リンクをコピー
web-link-copied = リンクを コピーしました
web-nearby-title = 「近くの人」には アプリが いります
web-nearby-adds = アプリを インストールすると、同じ Wi-Fiの 友だちが すぐ 見つかり、2台で たいせんできます。考えるのも はやく なります。
web-nearby-meanwhile = ここでは、この たんまつを ふたりで つかって あそべます。アプリを もっている 友だちに、QRコードで さそってもらう ことも できます。
web-nearby-twoPlayers = この たんまつで あそぶ
