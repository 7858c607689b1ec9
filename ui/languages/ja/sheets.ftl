tryAgain = もう一回
percent = { $percent }%

about-title = アプリについて
about-version = Ataxx { $version }
about-promise = アカウントも、サーバーも、こうこくも、トラッキングも ありません。ゲームの きろくは この たんまつの 中だけに のこり、近くの人との ゲームも ネットワークの 外には 出ません。
about-privacy-title = プライバシー
about-privacy-app-1 = Ataxxは データを あつめません。作った 人にも、インターネットの だれにも、何も おくりません。
about-privacy-app-2 = ゲームの きろく、せいせき、せっていは、この たんまつに ほぞんされます。システムの バックアップに コピーされる ことも ありますが、スマホでは、近くの人と あそぶ ための かぎと 友だちリストは けっして コピーされません。
about-privacy-app-3 = 「近くの人」を ひらくまで、Ataxxは ネットワークを つかいません。ひらいた あとは、Ataxxが うごいている ことが、同じ ローカルネットワークの 人に わかります。知らない 人に あなたの 名前が 見えるのは、「近くの人」を ひらいている 間だけです。たいせんした あいてには、その 名前と、その ネットワークでの あなたの アドレスと、いっしょに あそんだ ゲームが のこります。
about-privacy-app-4 = ゲームは「マイゲーム」で けせます。スマホでは アンインストールすると、パソコンでは データフォルダを けすと、ぜんぶ きえます。
about-privacy-web-1 = Ataxxは データを あつめません。つうしんするのは この ページが おいてある サーバーだけで、うけとるのも Ataxxの ファイルだけです。
about-privacy-web-2 = ゲームの きろく、せいせき、せっていは、この ブラウザに ほぞんされます。ゲームの リンクには ゲームそのものが 入っていますが、それが サーバーに おくられる ことは ありません。
about-privacy-web-3 = ゲームは「マイゲーム」で けせます。ブラウザで この サイトの データを けすと、ぜんぶ きえます。
about-licence = MITライセンス、または Apache 2.0ライセンスの フリーソフトウェアです。ほかの 人たちが 作った ものも つかっています。その ライセンスは 下に あります。
about-translations = ほんやくは AIモデルが 作った もので、その ことばを 話す 人の チェックは まだ うけていません。直したい ときや、ことばを ふやしたい ときは、ソースの docs/languages.md を 見てください。

cast-styles-sprout = ぐんぐん ふえる
cast-styles-gobble = たくさん とる
cast-styles-hopper = ジャンプ 大すき
cast-styles-ivy = はしっこが すき
cast-styles-brick = かべを 作る
cast-styles-dot = まん中を めざす
cast-styles-misty = ふわっと にげる
cast-styles-trixie = わなを しかける
cast-computer-style = まっすぐ しょうぶ

editor-title = ボード作り
editor-open = この ボードを 作りかえる
editor-hint = タップしたり なぞったりして ぬろう
editor-paint = ぬる
editor-brushes-barrier = ブロック
editor-brushes-red = 赤
editor-brushes-blue = 青
editor-brushes-empty = けす
editor-mirror = かがみ
editor-first = 先手
editor-missing =
    { $side ->
        [red] 赤い コマが いります。
       *[blue] 青い コマが いります。
    }
editor-clear = ぜんぶけす
editor-save = ほぞん
editor-play = あそぶ
editor-saveTitle = マップを ほぞん
editor-name = マップの 名前
editor-savedAs = 「{ $name }」として ほぞんしました
editor-replace = おきかえる
editor-replaces = 「{ $name }」を この ボードに おきかえます。
editor-forget = この マップを けす
editor-deleteTitle = マップを けしますか？
editor-deleting = 「{ $name }」が マップから なくなります。
editor-discardTitle = ボードを すてますか？
editor-discarding = 作った ボードは ほぞんされていません。
editor-discard = すてる
editor-keep = のこす
editor-unnamed = この ボード
editor-over-boardFull = ボードが いっぱいなので、ゲームは もう おわっています。
editor-over-noMoves = どちらも うごけないので、ゲームは もう おわっています。
editor-over-noClones = ぶんしんなしで 100手 たったので、ゲームは もう おわっています。

export-title = 書き出す
export-what = 書き出す もの
export-kinds-game = ゲーム（PGN）
export-kinds-position = ばんめん（FEN）
export-copy = コピー
export-copied = コピーしました
export-tooLong = 大きすぎて コピーできません。ファイルに ほぞんしてください。
export-save = ファイルに ほぞん
export-saved = ほぞんしました
export-nothing = 書き出す ゲームが ないので、何も ほぞんしませんでした。
export-notReplaced = 足りない ゲームが 入っているかも しれないので、その ファイルは そのままに しました。べつの 名前で ほぞんしてください。
export-leftOut = ゲーム { $n }こは 読めないので、書き出されません：

extras-none = なし
extras-headStart = ハンデ
extras-headStart-ours = あなたの コマが { $pieces }こ ふえます
extras-headStart-theirs = あいての コマが { $pieces }こ ふえます
extras-pieces = { $player } +{ $pieces }
extras-clock = 時計
extras-minutes = 分
extras-seconds = びょう
extras-increment = 1手で ふえる びょう
extras-you = あなた
extras-computer = コンピュータ
extras-engine = エンジン
extras-friend = 友だち

games-title = マイゲーム
games-none = あそんだ ゲームや 読みこんだ ゲームが、ここに ならびます。
games-twoPlayers = ふたり
games-versus = { $red } たい { $blue }
games-won = かち
games-lost = まけ
games-wonBy = { $name }の かち
games-standings-drawn = ひきわけ
games-standings-unfinished = とちゅう
games-standings-noResult = しょうぶなし
games-continue = つづける
games-delete = けす
games-deleted = ゲームを けしました
games-undo = もどす
games-exportAll = ぜんぶ書き出す
games-study = けんきゅう
games-search = プレイヤー名で さがす
games-filters = くわしく さがす
games-noMatch = 当てはまる ゲームは ありません。
games-result = けっか
games-results-any = すべて
games-results-won = かち
games-results-lost = まけ
games-results-drawn = ひきわけ
games-results-unfinished = とちゅう
games-board = ボード
games-from = いつから
games-until = いつまで
games-select = えらぶ
games-selectAll = ぜんぶえらぶ
games-selected = { $n }こ えらんでいます
games-done = おわり

guest-join-title = { $host }と あそぶ
guest-join-label = あなたの 名前
guest-join-confirm = もうしこむ
guest-notConnected = つながっていません
guest-standings-connecting = つないでいます…
guest-standings-connected = つながりました。
guest-standings-lost = 友だちの たんまつに つながりません。もう一回 ためしています…
guest-standings-away = 友だちが アプリを はなれました。もどってきたら、つづきが できます。
guest-standings-longLost = 友だちの たんまつに つながりません。同じ Wi-Fiに つないで、友だちの がめんに Ataxxを ひらいてもらってください。この ページは ためしつづけます。友だちの アドレスが かわったり、ゲームが おわったりした ときは、新しい コードを もらってください。
guest-standings-closed = 友だちが この しょうたいを おわりに しました。あそぶには、新しい コードを 読みとってください。
guest-standings-unknownCode = この アドレスは まちがっているか、もう つかえません。友だちの がめんの コードを 読みとるか、入力した 文字を たしかめてください。
guest-standings-taken = この せきには、ほかの 人が 入りました。友だちに 新しい コードを もらってください。
guest-standings-replaced = この ゲームは ほかの タブで ひらいています。
guest-playHere = ここで あそぶ
guest-noRematch = もう一回 あそぶには、新しい コードを 読みとります。友だちに「近くの人」、「アプリが ない 友だち」の じゅんに タップしてもらってください。
guest-saveGame = ゲームを ほぞん

import-title = 読みこむ
import-label = ゲーム（PGN）か ばんめん（FEN）を はりつける
import-drop = ファイルを ウィンドウに ドロップしても 読みこめます。
import-choose = ファイルを えらぶ
import-progress = 読みこみ中
import-added = ゲーム { $n }こを ついかしました
import-known = ゲーム { $n }こは もう あります
import-changed = ゲーム { $n }こは もう ありますが、メモが ちがいます
import-updated = ゲーム { $n }こを 上書きしました
import-update = 上書き
import-keepBoth = どちらも のこす
import-undo = もどす
import-bad = ゲーム { $n }こは 読めません
import-nothing = ゲームも ばんめんも 入っていません。
import-stop = 止める
import-back = もどる
import-fault-game = { $game }番目の ゲーム、{ $line }行目：{ $cause }
import-fault-position = その ばんめんは 読めません：{ $cause }
import-fault-severalPositions = ファイルに ばんめん（FEN）が いくつも 入っています。「ボード作り」で ひらけるのは 一つずつです。
import-fault-cantRead = ファイルを 読めません：{ $cause }
import-fault-cantSave = 読みこみが 止まりました（{ $cause }）。
import-notText-picture = PGNや FENの テキストではなく、がぞう（{ $format }）です
import-notText-document = PGNや FENの プレーンテキストではなく、.{ $format }ファイルです
import-notText-unknown = テキストでは ないか、BOM（バイトオーダーマーク）の ない UTF-16です
import-pgn-move = { $number }手目：{ $cause }
import-pgn-fen = FENタグ：{ $cause }
import-pgn-tag = タグは { $example } の 形で 書いてください
import-pgn-twoResults = Resultタグは { $tag } ですが、手じゅんの おわりは { $moves } です
import-pgn-openComment = コメントを とじる { "}" } が ありません
import-pgn-openVariation = へんかを とじる { ")" } が ありません
import-pgn-stray = { $found } の ばしょが ちがいます
import-pgn-text = { $found } は タグでも 手でも ありません
import-pgn-tooDeep = へんかの ふかさが、げんかいの 64を こえています
import-pgn-tooLong = ゲームの 大きさが、げんかいの 4 MBを こえています
import-pgn-unreadable = システムが ファイルの つづきを 読めません
import-move-unreadable = { $found } は 手では ありません。ぶんしんは g2、ジャンプは a7c5、パスは 0000 のように 書いてください
import-move-illegal = この ばんめんでは、{ $move } は ルールに 合いません
import-move-noJumper = { $square }へ ジャンプできる コマの 中に、その コマは ありません
import-move-ambiguous = { $first }からも { $second }からも { $to }へ ジャンプできますが、どちらなのか 書いてありません
import-move-gameOver = ゲームは もう おわっています
import-fen-empty = FENが からっぽです
import-fen-symbol = { $row }行目に { $found } が ありますが、つかえるのは x、o、- と 数字だけです
import-fen-run = { $row }行目で あきマスが { $found }こ つづいていますが、書けるのは 1から 10までです
import-fen-unevenRow = { $row }行目は { $found }マスですが、1行目は { $expected }マスです
import-fen-size-squares = ボードが よこ{ $width }、たて{ $height }ですが、どちらも 5から 10までに してください
import-fen-size-hexagons = ボードが よこ{ $width }、たて{ $height }ですが、六角形は たても よこも 同じで、5、7、9の どれかに してください
import-fen-offHexagon = { $square }は 六角形の 外なので、ブロックとして 書いてください
import-fen-missingSide = ボードの あとに、どちらの 番かが 書いてありません。x か o を 足してください
import-fen-side = どちらの 番かが { $found } に なっていますが、x か o に してください
import-fen-partyColour = { $found }は この ゲームの 色では ありません。六角形では x、o、g、四角形では y も つかいます
import-fen-party = 3人か 4人の ばんめんですが、「ボード作り」は ふたり用です
import-fen-plies = さいごの ぶんしんからの 手数が { $found } ですが、0いじょうの せいすうに してください
import-fen-moveNumber = 何手目かが { $found } に なっていますが、0いじょうの せいすうに してください
import-fen-trailing = FENは 何手目かの 数字で おわりますが、その あとに { $found } が あります

journey-daily = 今日の チャレンジ
journey-stage = ステージ{ $number }
journey-missions-grow-name = ふやそう
journey-missions-grow-idea = ぶんしんする たびに、コマが 1こ ふえるよ。
journey-missions-capture-name = とろう
journey-missions-capture-idea = あいての コマが まわりに 多い マスを ねらおう。
journey-missions-jump-name = ジャンプ
journey-missions-jump-idea = ジャンプは 遠くへ 行けるけど、あとに あなが あくよ。
journey-missions-barriers-name = ブロック
journey-missions-barriers-idea = ブロックには のれないけど、とびこえられるよ。
journey-missions-hexagons-name = 六角形
journey-missions-hexagons-idea = ルールは 同じ。となりの マスが 6つに なるよ。
journey-missions-comeback-name = ぎゃくてん
journey-missions-comeback-idea = まけている ところから スタート。うまく とれば ぎゃくてんだ！
journey-missions-wipeOut-name = ぜんぶとり
journey-missions-wipeOut-idea = あいての コマを 1こも のこさず とろう。
journey-missions-fortress-name = とりで
journey-missions-fortress-idea = となりに あきマスが ない コマは、とられないよ。
journey-missions-race-name = レース
journey-missions-race-idea = 1手も むだに できないよ。どんどん とろう。
journey-missions-clock-name = 時間と しょうぶ
journey-missions-clock-idea = ひらめきを しんじて、どんどん うごかそう。
journey-missions-duel-name = たいけつ
journey-missions-duel-idea = ハンデなしの しょうぶ。れんしゅうの せいかを 見せよう。
journey-place = ステージ{ $number }：{ $mission }
journey-closed = まだ あそべません
journey-whereYouAre = ステージ { $number }/{ $all }
journey-finished = さいごまで クリアしたよ！
journey-dailyOpen = 毎日 かわるよ
journey-streak = { $days }日 れんぞく
journey-youAre-red = あなたは 赤
journey-youAre-blue = あなたは 青
journey-play = あそぶ
journey-headStartMeans = ハンデを もらうと コマが ふえますが、星は 1つに なります。

layouts-pebble = 小石
layouts-well = いど
layouts-pillars = はしら
layouts-fountain = ふんすい
layouts-hourglass = すな時計
layouts-compass = コンパス
layouts-lagoon = 入りえ
layouts-stones = とび石
layouts-weir = ダム
layouts-canal = うんが
layouts-harbour = みなと
layouts-butterfly = ちょうちょ
layouts-strait = かいきょう
layouts-snowflake = 雪の花
layouts-atoll = サンゴしょう
layouts-islands = しまじま
layouts-classic = クラシック
layouts-hub = しゃりん
layouts-daisy = ひなぎく
layouts-hive = ハチのす
layouts-star = 星
layouts-ring = リング
layouts-crown = 王かん
layouts-bridge = かけはし
layouts-lantern = ちょうちん

learn-title = 学ぶ
learn-tutorial = あそびながら 1分で ルールを おぼえよう
learn-strategy = かつ ための 6つの コツ
learn-puzzles = いちばん いい 手を さがそう。「かんたん」から「名人」まで
learn-progress = あなたの レートと かちまけ

menu-thisGame = この ゲーム

nearby-list-label = プレイヤー
nearby-list-you = あなたの 名前
nearby-list-board = ボード
nearby-list-useBoard = この ボードに する
nearby-list-friend = 友だち
nearby-list-statuses-free = あそべます
nearby-list-statuses-busy = ゲーム中
nearby-list-statuses-older = アップデートが いります
nearby-list-statuses-newer = あなたの Ataxxを アップデートしてね
nearby-list-statuses-absent = 今は いません
nearby-list-invite = さそう
nearby-list-searching = プレイヤーを さがしています…
nearby-list-waiting = 友だちにも、同じ Wi-Fiで「近くの人」を ひらいてもらってね。
nearby-list-noNetwork = ネットワークに つながっていません。Wi-Fiか テザリングを オンに してください。
nearby-list-visible = いつでも 友だちから 見えるように する
nearby-cantFind-title = 友だちが 見つからない？
nearby-cantFind-causes-1 = 友だちも「近くの人」を ひらいてください。
nearby-cantFind-causes-2 = 同じ Wi-Fiか、どちらかの スマホの テザリングに つないでください。インターネットは いりません。
nearby-cantFind-causes-3 = ゲスト用や 学校の ネットワーク、VPN、ファイアウォールでは、見つからない ことが あります。そんな ときは「へやを作る」と「へやに入る」を つかいます。
nearby-cantFind-host = ひとりが コードを もらう
nearby-cantFind-join = もう ひとりが 入力する
nearby-access-titles-unasked = 同じ Wi-Fiの 友だちを さがそう
nearby-access-titles-refused = Ataxxに Wi-Fiを つかう きょかが ありません
nearby-access-actions-unasked = つづける
nearby-access-actions-refused = せっていを ひらく
nearby-access-reason = そのために、Ataxxは ネットワークに ある たんまつを さがします。つうしんするのは ほかの プレイヤーとだけで、インターネットには 何も おくりません。
nearby-access-remedy-android = 近くの 友だちと あそぶには、「設定」を ひらいて「権限」を タップし、「付近のデバイス」を きょかしてください。ほかの ゲームは、きょかしなくても あそべます。
nearby-access-remedy-ios = 近くの 友だちと あそぶには、「設定」を ひらいて「ローカルネットワーク」を オンに してください。ほかの ゲームは、オフの ままでも あそべます。
nearby-access-remedy-mac = 近くの 友だちと あそぶには、「システム設定」の「プライバシーとセキュリティ」にある「ローカルネットワーク」で、Ataxxを きょかしてください。ほかの ゲームは、きょかしなくても あそべます。
nearby-troubles-cantListen = ほかの 人から この たんまつに つなげません。
nearby-troubles-cantDiscover = ここでは プレイヤーを さがせません。
nearby-rename-title = あなたの 名前
nearby-rename-label = 「近くの人」を ひらいている 間、この ネットワークの みんなに 見えます
nearby-rename-confirm = ほぞん
nearby-refusals-emptyName = 先に 何か 入力してください。
nearby-refusals-longName = 名前は 40文字までです。
nearby-host-title = へやを作る
nearby-host-how = 友だちに「友だちが 見つからない？」、「へやに入る」の じゅんに タップして、この コードを 入力してもらいます：
nearby-host-withoutCode = 友だちに「友だちが 見つからない？」、「へやに入る」の じゅんに タップして、この アドレスの どれかを 入力してもらいます：
nearby-host-details = くわしく
nearby-guest-titles-guest = アプリが ない 友だち
nearby-guest-titles-reseat = 新しい コード
nearby-guest-offer = ブラウザで あそべます
nearby-guest-code = QRコード
nearby-guest-how = 友だちが 同じ Wi-Fiか テザリングに つないで、これを カメラで 読みとると、ブラウザで あそべます。
nearby-guest-howToReturn = これを さいしょに 読みとった 人が、この ゲームの 友だちの せきを 引きつぎます。
nearby-guest-orType = または、ブラウザに これを 入力します：
nearby-guest-otherNetworks = ほかの ネットワークでは
nearby-guest-noNetwork = ローカルネットワークに つながっていません。Wi-Fiか テザリングを オンに してください。
nearby-guest-inBrowser = { $who }は ブラウザで あそんでいます。ページを とじてしまっても、新しい コードで もどれます。
nearby-join-title = へやに入る
nearby-join-label = 友だちの へやの コード、名前、または アドレス
nearby-join-confirm = さそう
nearby-join-hint = コードは、友だちが「へやを作る」を タップすると 出ます。
nearby-invitation-incoming = しょうたい
nearby-invitation-outgoing = さそっています
nearby-invitation-failed = はじめられません
nearby-invitation-asks = { $who }が あそびたいそうです
nearby-invitation-asksRematch = { $who }が もう一回 あそびたいそうです
nearby-invitation-friend = 前に あそんだ 人です
nearby-invitation-stranger = はじめて あそぶ 人です
nearby-invitation-youPlay =
    { $side ->
        [red] あなたは 赤
       *[blue] あなたは 青
    }
nearby-invitation-accept = あそぶ
nearby-invitation-decline = またこんど
nearby-invitation-cancel = キャンセル
nearby-invitation-ok = OK
nearby-invitation-searching = さがしています…
nearby-invitation-calling = { $who }を よんでいます…
nearby-invitation-waiting = { $who }の へんじを まっています…
nearby-invitation-switchToSquares = 四角形に かえる
nearby-invitation-someone = その プレイヤー
nearby-invitation-youStart = あなたが 先
nearby-invitation-theyStart = あいてが 先
nearby-setbacks-declined = { $who }は 今は あそばないそうです。
nearby-setbacks-busy = { $who }は 今 いそがしいようです。少し たってから、また さそってね。
nearby-setbacks-notLooking = 先に、{ $who }に「近くの人」を ひらいてもらってください。
nearby-setbacks-tooSoon = { $who }を すぐに また さそう ことは できません。1分 まつか、あいてから さそってもらってください。
nearby-setbacks-older = { $who }に Ataxxを アップデートしてもらってください。
nearby-setbacks-newer = { $who }と あそぶには、Ataxxを アップデートしてください。
nearby-setbacks-noHexagons = 六角形で あそぶには、{ $who }に Ataxxを アップデートしてもらってください。四角形なら 今すぐ あそべます。
nearby-setbacks-noAnswer = 1分 まっても、{ $who }から へんじが ありませんでした。
nearby-setbacks-unreachable = { $who }に つながりません。まだ 近くに いるなら、あいてから さそってもらってください。
nearby-setbacks-notFound = へんじが ありません。入力した 文字と、ふたりが 同じ Wi-Fiに つないでいるかを たしかめてください。
nearby-setbacks-yourself = それは この たんまつです。友だちの コードを 入力してください。
nearby-setbacks-ambiguous = 同じ 名前の プレイヤーが 何人か います。どの 人ですか？
nearby-later-title = 時計を うごかしたまま ぬけますか？
nearby-later-warning = いない 間も、時計は 止まりません。時間切れに なると まけです。
nearby-later-leave = それでも ぬける
nearby-resign-title = ゲームを おわりますか？
nearby-resign-abandoning = { $who }が いないので、しょうぶなしに なります。あいてには、つぎに 会った ときに つたわります。
nearby-resign-abandon = ゲームを おわる
nearby-details-title = くわしく
nearby-details-opponent = あいて
nearby-details-score = せいせき
nearby-details-scoreValue = かち{ $won }・まけ{ $lost }・ひきわけ{ $drawn }
nearby-details-address = アドレス
nearby-details-code = あんぜんコード
nearby-details-codeMeans = 友だちの コードと 同じなら、だれにも のぞかれていません。
nearby-details-noCode = あんぜんコードは、つながっている 間だけ 出ます。
nearby-troublesBecause-cantListen = ほかの 人から この たんまつに つなげません（{ $cause }）。
nearby-troublesBecause-cantDiscover = ここでは プレイヤーを さがせません（{ $cause }）。
nearby-generated-name = { $trait }{ $animal }
nearby-generated-traits = げんきな, ゆうかんな, さわやかな, あかるい, おだやかな, ようきな, かしこい, のんびり, つよい, はりきり, しょうじきな, やさしい, にこにこ, きんいろの, しあわせな, ゆかいな, するどい, しんせつな, わくわく, ラッキーな, たのしい, たくましい, みがるな, がんばる, まじめな, すばやい, ぎんいろの, きらきら, ぽかぽか, おしゃれな, ものしり, おちゃめな
nearby-generated-animals = ラッコ, アナグマ, ミツバチ, カニ, ツル, イルカ, アヒル, ハヤブサ, スズメ, キツネ, カエル, ヤモリ, ウサギ, サギ, コアラ, リス, ヤマネコ, イモリ, シャチ, カワウソ, フクロウ, パンダ, ペンギン, カモメ, コマドリ, サケ, アザラシ, イカ, ハクチョウ, トラ, カメ, タヌキ

newGame-title = 新しい ゲーム
newGame-preview = { $size }の ボードの プレビュー
newGame-tiling = ボード
newGame-side = 大きさ
newGame-width = よこ
newGame-height = たて
newGame-less = 「{ $what }」を へらす
newGame-more = 「{ $what }」を ふやす
newGame-players = 人数
newGame-kinds-computer = ひとり
newGame-kinds-friend = ふたり
newGame-kinds-party = 3・4人
newGame-kinds-watch = 見る
newGame-opponent = あいて
newGame-engine = エンジン
newGame-level = レベル
newGame-autoLevel = おまかせ
newGame-autoLevelMeans = 半分くらい かてるように、かちまけに 合わせて レベルが かわります。
newGame-sideLevel =
    { $side ->
        [red] 赤の レベル
       *[blue] 青の レベル
    }
newGame-levelValue = { $level }/{ $most }
newGame-names-red = 赤の 名前
newGame-names-blue = 青の 名前
newGame-names-green = みどりの 名前
newGame-names-yellow = 黄色の 名前
newGame-faceToFace = むかい合わせ
newGame-faceToFaceMeans = ふたりの 間に たんまつを おいてね。名前と 時計が、それぞれの 方を むきます。
newGame-watchMeans = コンピュータどうしが たいせんします
newGame-hexagon = 六角形
newGame-moreTitle = そのほか
newGame-moreHolds = 大きさ、ブロック、色、ハンデ、時計
newGame-randomBarriers = ブロック { $percent }%
newGame-chosenColours-blue = あなたは 青
newGame-chosenColours-random = 色は おまかせ
newGame-done = けってい
newGame-colour = あなたの 色
newGame-colours-red = 赤
newGame-colours-blue = 青
newGame-colours-random = おまかせ
newGame-barriers = ブロック
newGame-barrierKinds-none = なし
newGame-barrierKinds-random = ランダム
newGame-barrierKinds-layout = マップ
newGame-density = 多さ
newGame-shuffle = ブロックを ならべ直す
newGame-layout = マップ
newGame-start = スタート

picture-me = わたし
picture-iWon = かったよ！

profiles-title = プレイヤー
profiles-purpose = ぼうけん、レート、パズルは、プレイヤーごとに きろくされます。
profiles-nameless = プレイヤー1
profiles-playingAs = タップして プレイヤーを かえる
profiles-add = プレイヤーを ついか
profiles-rename = 名前を かえる
profiles-name = 名前
profiles-save = ほぞん
profiles-remove = けす
profiles-removeTitle = プレイヤーを けしますか？
profiles-keep = のこす
profiles-removing = { $name }の ぼうけん、レート、パズルの きろくが きえます。ゲームは「マイゲーム」に のこります。

progress-title = せいせき
progress-rating = あなたの レート
progress-unrated = コンピュータと さいごまで あそぶと つきます
progress-auto = おまかせの 強さ
progress-provisional = あなたの レート（かり）
progress-climb = { $games }ゲームで、レートが { $first }から { $last }に なりました
progress-note = たすけや ハンデを つかった ゲームと、作った ばんめんから はじめた ゲームは、レートに 入りません。
progress-ahead = これから ちょうせんする レベル
progress-won = かち { $count }
progress-wonWithHelp = かち { $count }（たすけあり { $helped }）
progress-drawn = ひきわけ { $count }
progress-lost = まけ { $count }

puzzles-title = パズル
puzzles-one = パズル
puzzles-grade = むずかしさ
puzzles-grades-easy = かんたん
puzzles-grades-medium = ふつう
puzzles-grades-hard = むずかしい
puzzles-grades-expert = 名人
puzzles-tally = { $all }もん中 { $solved }もん クリア
puzzles-mixed = いろいろ
puzzles-mistakes = 自分の ミス
puzzles-daily = 今日の パズル
puzzles-dailySolved = クリア！明日は 新しい パズルだよ。
puzzles-dailyOpen = { $grade }・みんな 同じ もんだい
puzzles-youAre =
    { $side ->
        [red] あなたは 赤
       *[blue] あなたは 青
    }
puzzles-win = { $moves }手で かとう。
puzzles-find =
    { $moves ->
        [1] いちばん いい 手を さがそう。
       *[other] いちばん いい 手を、{ $moves }手 つづけて さがそう。
    }
puzzles-right = せいかい！あと{ $left }手。
puzzles-punished =
    { $side ->
        [red] 赤に { $count }こ とられるよ。もっと いい 手が あるよ。
       *[blue] 青に { $count }こ とられるよ。もっと いい 手が あるよ。
    }
puzzles-wrong = もっと いい 手が あるよ。
puzzles-tooSlow = ざんねん。それでは 間に合わないよ。
puzzles-solved = クリア！{ $moral }
puzzles-next = つぎのパズル

quit-title = ほぞんしないで おわりますか？
quit-unsaved = さいきんの 手や けっかが ほぞんされていません。Ataxxは、ひらいている 間は ほぞんを ためしつづけます。「マイゲーム」から 書き出す ことも できます。
quit-stay = おわらない
quit-anyway = それでも おわる
quit-unsavedBecause = さいきんの 手や けっかが ほぞんされていません（{ $cause }）。Ataxxは、ひらいている 間は ほぞんを ためしつづけます。「マイゲーム」から 書き出す ことも できます。

resign-label = こうさん
resign-you = こうさんすると、{ $winner }の かちに なります。
resign-other = { $loser }が こうさんすると、{ $winner }の かちに なります。
resign-stay = つづける

retry-task = ゲームの ときより いい 手を さがそう。
retry-judging = どれどれ…
retry-best = それが いちばん いい 手！
retry-good = いいね！かつ チャンスは { $percent }%だよ。
retry-weak = それだと チャンスは { $played }%。いちばん いい 手なら { $best }%だよ。
retry-back = おわり

rules-title = ルール
rules-clone-title = ぶんしん
rules-clone-body = 1マス すすむと、コマが 2つに ふえます。
rules-jump-title = ジャンプ
rules-jump-body = 何でも とびこえて、2マス 先へ 行けます。元の マスは あきます。
rules-capture-title = とる
rules-capture-body = 止まった マスの となりに ある あいての コマは、ぜんぶ 自分の コマに なります。
rules-barriers-title = ブロック
rules-barriers-body = ブロックには のれませんが、とびこえる ことは できます。
rules-win-title = かち
rules-win-body = どちらも うごけなく なった ときに コマが 多いか、あいての コマを ぜんぶ とれば かちです。
rules-details = 赤から はじめます。うごけない ときは パスです。ぶんしんなしで 100手 たつと、ひきわけです。
rules-party = 3人や 4人でも あそべます。うごけない 人は パスで、コマが いちばん 多い 人の かちです。

settings-title = せってい
settings-sound = 音
settings-haptics = しんどう
settings-lines = キャラの おしゃべり
settings-animation = アニメーション
settings-coordinates = マスの ばんごう
settings-confirmMoves = うごかす 前に かくにん
settings-theme = テーマ
settings-themes-system = おまかせ
settings-themes-light = ライト
settings-themes-dark = ダーク
settings-displaySize = ひょうじサイズ
settings-displaySizes-normal = ふつう
settings-displaySizes-large = 大きい
settings-displaySizes-largest = とくだい
settings-language = ことば
settings-systemLanguage = おまかせ

study-title = けんきゅう
study-analyse = しらべる
study-back = 前の 手
study-forward = つぎの 手
study-at = { $number }手目（ぜんぶで { $last }手）
study-inVariation = { $number }手目（へんか）
study-tabs-label = 見る もの
study-tabs-notes = メモ
study-tabs-review = ふりかえり
study-tabs-engine = エンジン
study-playOn = ここから あそぶ
study-notes-none = コマを うごかして、ほかの 手を ためそう。書き足した ものは ぜんぶ のこるよ。
study-notes-comment = コメント
study-notes-cut = この 手から 先を けす
study-notes-clock = のこり { $time }
study-notes-mark = しるし
study-notes-noMark = なし
study-notes-done = おわり
study-engine-depth = ふかさ { $depth }
study-engine-lines = おすすめの 手
study-engine-count = { $lines }通り
study-engine-deeper = もっとふかく
study-engine-swap = 番を 入れかえる
study-engine-own = { $name }を つかう
study-engine-add = UAIエンジンを ついか
study-engine-forget = { $name }を 外す
study-engine-thinking = 考え中…
study-engine-outlook-wins = { $moves }手で かち
study-engine-outlook-loses = { $moves }手で まけ
study-review-progress = ふりかえり中
study-review-cancel = キャンセル
study-review-summary = まとめ
study-review-stayedOpen = どちらも 大きく くずれない ゲームでした。
study-review-accuracy = せいかくさ
study-review-accuracyOf =
    { $side ->
        [red] 赤の せいかくさ：{ $percent }
       *[blue] 青の せいかくさ：{ $percent }
    }
study-review-ownCostliest = あなたの もったいなかった 手
study-review-costliest =
    { $side ->
        [red] 赤の もったいなかった 手
       *[blue] 青の もったいなかった 手
    }
study-review-flawless = 大きな ミスは ありませんでした。
study-review-move = { $number }手目
study-review-practise = れんしゅう：{ $theme }
study-review-walk = じゅんばんに 見る
study-review-graph = 1手ごとの かつ チャンス
study-review-chances = かつ チャンス：赤 { $red }%、青 { $blue }%
study-review-fall = { $best }% → { $played }%
study-review-better = みどりの 矢じるしの 方が いい 手：{ $move }
study-review-next = つぎのミス
study-review-slide-named =
    { $span ->
        [move]
            { $loser ->
                [red] 赤は { $first }手目で くるしく なりました。
               *[blue] 青は { $first }手目で くるしく なりました。
            }
       *[moves]
            { $loser ->
                [red] 赤は { $first }手目から { $last }手目の 間に くるしく なりました。
               *[blue] 青は { $first }手目から { $last }手目の 間に くるしく なりました。
            }
    }
study-review-slide-ours =
    { $span ->
        [move] あなたは { $first }手目で くるしく なりました。
       *[moves] あなたは { $first }手目から { $last }手目の 間に くるしく なりました。
    }
study-review-slide-theirs =
    { $span ->
        [move] あなたは { $first }手目で ゆうりに なりました。
       *[moves] あなたは { $first }手目から { $last }手目の 間に ゆうりに なりました。
    }
study-review-cause-missesWin = { $moves }手で かてる チャンスを のがしています。
study-review-cause-allowsWin =
    { $opponent ->
        [red] これだと、赤が { $moves }手で かちます。
       *[blue] これだと、青が { $moves }手で かちます。
    }
study-review-cause-leavesHole =
    { $opponent ->
        [red] この ジャンプで あなが あいて、赤に { $takes }こ とられます。
       *[blue] この ジャンプで あなが あいて、青に { $takes }こ とられます。
    }
study-review-cause-allowsCapture =
    { $opponent ->
        [red] これだと、赤に { $takes }こ とられます。
       *[blue] これだと、青に { $takes }こ とられます。
    }
study-review-cause-missesCapture = { $takes }こ とれる 手を のがしています。
study-review-cause-needlessJump = ジャンプではなく ぶんしんなら、コマが 1こ ふえました。
study-review-cause-costsPieces = { $moves }手の うちに、コマ { $pieces }こ分 そんを します。
study-review-cause-loosensShape = コマが { $exposed }こ、とられやすく なります。
study-review-cause-yieldsGround =
    { $opponent ->
        [red] 赤に いい ばしょを わたしてしまいます。
       *[blue] 青に いい ばしょを わたしてしまいます。
    }

themes-punishHole-name = あなを ねらえ
themes-punishHole-moral = たくさんの コマに かこまれた あなを 見つけて、とびこもう。
themes-safeCapture-name = あんぜんに とる
themes-safeCapture-moral = 少なくても、とりかえされない 方が いい。あいての つぎの 手も 考えよう。
themes-closeHole-name = 自分の あなを ふさぐ
themes-closeHole-moral = あいてに 入られる 前に、自分の コマの すきまを うめよう。
themes-quietClone-name = しずかな ぶんしん
themes-quietClone-moral = とらなくても いい。あんぜんな ところに ふやす 方が とくな ことも あるよ。
themes-wallOff-name = かべで かこむ
themes-wallOff-moral = 自分しか 行けない マスは 自分の もの。さいごに うめよう。
themes-forcePass-name = パスさせる
themes-forcePass-moral = あいてが うごけなければ、自分だけ つづけて うごけるよ。
themes-wipeOut-name = ぜんぶとり
themes-wipeOut-moral = さいごの 1こまで とれば、すぐに かちだよ。
themes-lastSquares-name = さいごの マス
themes-lastSquares-moral = おわりが 近づいたら 数えよう。さいごの マスは どっちの もの？

tilings-squares = 四角形
tilings-hexagons = 六角形

tutorial-title = れんしゅう
tutorial-underTheRules = あそびながら 1分で おぼえよう
tutorial-step = { $number }/{ $all }
tutorial-lessons-clone-title = ぶんしん
tutorial-lessons-clone-task = 赤い コマの となりの マスを タップしよう。
tutorial-lessons-clone-moral = 1マス すすむと、コマが 2つに ふえるよ。
tutorial-lessons-jump-title = ジャンプ
tutorial-lessons-jump-task = 赤い コマを タップして、2マス 先の わっかを タップしよう。
tutorial-lessons-jump-moral = ジャンプは 遠くへ 行けるけど、コマは ふえないよ。
tutorial-lessons-capture-title = とる
tutorial-lessons-capture-task = 青い コマ 4つと となり合う マスへ 行こう。
tutorial-lessons-capture-moral = 止まった マスの となりの 青は、ぜんぶ 赤に なるよ。
tutorial-lessons-hole-title = あな
tutorial-lessons-hole-task = 青が ジャンプして、あなが あいたよ。とびこもう！
tutorial-lessons-hole-moral = いっきに 8こ！自分が ジャンプした あとの あなにも 気をつけよう。
tutorial-lessons-barriers-title = ブロック
tutorial-lessons-barriers-task = ブロックには のれないよ。とびこえて、3こ とろう。
tutorial-lessons-barriers-moral = ブロックに ぶんしんは できないけど、ジャンプで こえられるよ。
tutorial-lessons-end-title = おわり
tutorial-lessons-end-task = さいごの マスを ぶんしんで うめよう。
tutorial-lessons-end-moral = ボードが うまったら、コマの 多い 方が かち。ルールは これだけ！
tutorial-lessons-punishHole-task = となりに 青い コマが いちばん 多い マスへ 行こう。
tutorial-lessons-lastSquares-task = 自分の コマが 多く なるように、のこりの マスを うめよう。
tutorial-lessons-safeCapture-task = いちばん 多く とる 手は わな。少なく とって、そんを へらそう。
tutorial-lessons-closeHole-task = 青が コマの すきまを ねらっているよ。先に うめよう。
tutorial-lessons-quietClone-task = コマを とると、青に とりかえされそう。何も とらずに ふやそう。
tutorial-lessons-wallOff-task = コマの 後ろの あきマスに、青が 入れないように しよう。
tutorial-lessons-forcePass-task = 青が まったく うごけなく なる 手を さがそう。
tutorial-lessons-wipeOut-task = 青の コマは あと少し。1手で ぜんぶ とろう。
tutorial-wrong = おしい！ヒントを 出すから、もう一回。
tutorial-next = つぎへ
tutorial-strategy = コツを 学ぶ
tutorial-done = あそぶ

unrated-title = たすけてもらう？

newParty-howMany = あそぶ 人数
newParty-players = { $n }人
newParty-seat =
    { $side ->
        [red] 赤の 人
        [blue] 青の 人
        [green] みどりの 人
       *[yellow] 黄色の 人
    }
newParty-person = 人
newParty-barriers = ブロック{ $number }
newParty-yourPlace =
    { $place ->
        [1] あなたは 1い
        [2] あなたは 2い
        [3] あなたは 3い
       *[4] あなたは 4い
    }
