close = 关闭
level = 等级 { $level }
autoLevel = 自动 · { $level }

board-label = 棋盘
board-cells-empty = 空格
board-cells-red = 红棋
board-cells-blue = 蓝棋
board-cells-green = 绿棋
board-cells-yellow = 黄棋
board-cells-barrier = 障碍
board-marks-selected = 已选中
board-marks-clone = 分身到这里
board-marks-jump = 跳到这里
board-marks-jumper = 可以跳跃
board-marks-pending = 再选一次确认

cast-names-sprout = 芽芽
cast-names-gobble = 大嘴
cast-names-hopper = 蹦蹦
cast-names-ivy = 藤藤
cast-names-brick = 墩墩
cast-names-dot = 圆圆
cast-names-misty = 朵朵
cast-names-trixie = 小机灵
cast-computer-name = 电脑
cast-lines-sprout-greeting = 你好！一起快快长大吧！
cast-lines-sprout-otherGreeting = 别看我小，等着瞧吧！
cast-lines-sprout-impressed = 哇，你长得好快！
cast-lines-sprout-pleased = 呀，长新叶子啦！
cast-lines-sprout-won = 我开花啦！再种一棵？
cast-lines-sprout-lost = 你种出了一座大花园！
cast-lines-sprout-drawn = 我们长得一样高！
cast-lines-gobble-greeting = 到点心时间了吗？
cast-lines-gobble-otherGreeting = 太好了，你带棋子来啦！
cast-lines-gobble-impressed = 喂，给我留点儿！
cast-lines-gobble-pleased = 嗯，嘎嘣脆！
cast-lines-gobble-won = 这局真香，再来一碗？
cast-lines-gobble-lost = 我的午饭归你啦，真棒！
cast-lines-gobble-drawn = 一人一半，真公平！
cast-lines-hopper-greeting = 各就各位，预备，跳！
cast-lines-hopper-otherGreeting = 能跳，干吗还要走？
cast-lines-hopper-impressed = 吓得我耳朵都竖起来啦！
cast-lines-hopper-pleased = 蹦！
cast-lines-hopper-won = 真过瘾！再跑一圈？
cast-lines-hopper-lost = 你比我快了一步！
cast-lines-hopper-drawn = 我们同时落地啦！
cast-lines-ivy-greeting = 我就待在墙边好啦。
cast-lines-ivy-otherGreeting = 快请进，边上就归我啦。
cast-lines-ivy-impressed = 哎呀，修剪得真利落。
cast-lines-ivy-pleased = 我只是伸个懒腰。
cast-lines-ivy-won = 爬得真舒服，欢迎再来。
cast-lines-ivy-lost = 下得真漂亮，小家伙。
cast-lines-ivy-drawn = 我们真是难解难分呀。
cast-lines-brick-greeting = 好，开工。
cast-lines-brick-otherGreeting = 一块砖一块砖地来。
cast-lines-brick-impressed = 嗯？被你找到缝了。
cast-lines-brick-pleased = 这下结实了。
cast-lines-brick-won = 墙没倒。你也不赖。
cast-lines-brick-lost = 功夫扎实。我说真的。
cast-lines-brick-drawn = 平平整整，我喜欢。
cast-lines-dot-greeting = 我们中间见！
cast-lines-dot-otherGreeting = 最好的位置就在正中间！
cast-lines-dot-impressed = 我的光环都转起来啦！
cast-lines-dot-pleased = 正中靶心！
cast-lines-dot-won = 转得真开心！再转一圈？
cast-lines-dot-lost = 今天你是最亮的星！
cast-lines-dot-drawn = 不偏不倚，正好一半！
cast-lines-misty-greeting = 哦，你好。我在发呆呢。
cast-lines-misty-otherGreeting = 别管我，我只是飘过。
cast-lines-misty-impressed = 呀！好大一阵风。
cast-lines-misty-pleased = 只是一阵小雨啦。
cast-lines-misty-won = 我赢了？真是个好梦。
cast-lines-misty-lost = 你像阳光一样照透了我。
cast-lines-misty-drawn = 一半晴，一半云，真好。
cast-lines-trixie-greeting = 陷阱？我？怎么会呢。
cast-lines-trixie-otherGreeting = 朋友，小心脚下哦。
cast-lines-trixie-impressed = 哟，够机灵，我喜欢。
cast-lines-trixie-pleased = 咦，这是谁放的呀？
cast-lines-trixie-won = 我的招你都见过了，再来？
cast-lines-trixie-lost = 你比狐狸还精！佩服。
cast-lines-trixie-drawn = 原来你也是只小狐狸。
cast-says = { $name }说：{ $line }

clock-label =
    { $side ->
        [red] 红方的棋钟
       *[blue] 蓝方的棋钟
    }
clock-hidden = 棋钟已暂停，棋盘已遮住，最多还能停 { $time }。
clock-minutes = { $minutes } 分钟
clock-seconds = { $seconds } 秒
clock-both = { $minutes } 分 { $seconds } 秒

controls-label = 游戏
controls-newGame = 新游戏
controls-nearby = 附近
controls-undo = 撤销
controls-redo = 重做
controls-pause = 暂停
controls-resume = 继续
controls-menu = 菜单

end-youWin = 你赢啦！
end-wins = { $name }获胜
end-draw = 平局
end-noResult = 不计胜负
end-score = { $first }:{ $second }
end-reasons-wipeOut = { $loser }没有棋子了
end-reasons-boardFull = 棋盘下满了
end-reasons-noMoves = 双方都无棋可走
end-reasons-noClones = 连续 100 步没有分身
end-reasons-resigned = { $loser }认输了
end-reasons-outOfTime = { $loser }超时了
end-reasons-drawAgreed = 双方同意平局
end-reasons-abandoned = 对局提前结束了
end-rematch = 再来一局
end-nextLevel = 下一级
end-easierLevel = 简单一点
end-yours-wipeOut = 你没有棋子了
end-yours-resigned = 你认输了
end-yours-outOfTime = 你超时了

extras-timeControl = { $time } + { $increment } 秒
extras-chosenClock = 棋钟 { $clock }
extras-clockOf = 每方 { $time }，每步加 { $increment } 秒

hint-label = 提示
hint-piece = 试试 { $from } 上的棋子
hint-clone = 从 { $from } 分身到 { $to }
hint-jump = 从 { $from } 跳到 { $to }

journey-title = 闯关
journey-goals = 目标
journey-stars = { $earned } 颗星，共 { $all } 颗
journey-headStart = 让子
journey-movesLeft = 还剩 { $moves } 步
journey-starStates-missed = 未获得
journey-starStates-earned = 已获得
journey-passed = 过关啦！
journey-notPassed = 这次没过关
journey-allStars = 三颗星全拿到啦！
journey-toPass = 目标：{ $goal }
journey-forAnother = 下一颗星：{ $goal }
journey-tryAgain = 再试一次
journey-next = 下一关
journey-goal-win = 获胜
journey-goal-winBy = 至少赢 { $count } 子
journey-goal-wipeOut = 吃光对方的棋子
journey-goal-winWithin = { $count } 步内获胜
journey-goal-keep = 结束时至少有 { $count } 颗棋子
journey-goal-capture = 一步吃 { $count } 子
journey-goal-fewJumps =
    { $count ->
        [0] 一次也不跳
       *[other] 最多跳 { $count } 次
    }
journey-goal-timeLeft = 至少剩下 { $count } 秒
journey-goal-noHelp = 不用提示和撤销

nearby-friendHere = 有朋友在附近
nearby-list-continue = 继续
nearby-game-offerDraw = 求和
nearby-game-later = 稍后
nearby-game-leave = 离开
nearby-game-abandon = 结束
nearby-game-yes = 好
nearby-game-no = 不了
nearby-game-meanwhile = 和电脑下
nearby-game-waitsForYou = { $who }在等你
nearby-game-hasEnded = 你和{ $who }的对局结束了
nearby-game-show = 查看
nearby-game-elsewhere = { $who }暂时走开了
nearby-game-away = { $who }离开了应用
nearby-game-unreachable = 正在重新连接…
nearby-game-withoutTheGame = { $who }的设备上没有这局棋
nearby-game-outOfTime = { $who }超时了
nearby-game-claim = 判我获胜
nearby-game-yourClock = 该你走了，对手是{ $who }
nearby-game-theirClock = 轮到{ $who }了
nearby-game-resumed = 这是你和{ $who }还没下完的一局，下完才能开新局。
nearby-game-resumedEnd = 这是你和{ $who }上一局的结果。
nearby-game-offerNews-drawPassedOver = { $who }接着下了，没有同意平局
nearby-game-offerNews-takebackPassedOver = { $who }接着下了，没有同意撤销
nearby-game-offerNews-withdrawn = 走了这一步，撤销的请求就取消了
nearby-game-offerNews-takenBack = 这一步已撤销
nearby-game-noAccess = 无法使用 Wi-Fi，请点“附近”
nearby-game-asks-draw = { $who }想求和
nearby-game-asks-takeback = 让{ $who }撤销一步吗？
nearby-game-asked-draw = 你提出了求和
nearby-game-asked-takeback = 你请求撤销一步
nearby-game-declined-draw = { $who }不同意平局
nearby-game-declined-takeback = { $who }不同意撤销
nearby-stops-illegal = 有一步棋不合规则
nearby-stops-conflict = 两台设备上的对局不一致
nearby-stops-unknown = 对方的设备上没有这局棋

notices-cantSave = 没能保存：{ $cause }。你可以接着玩。
notices-cantRead = 有些存档暂时读不了，已原样保留。{ $file }：{ $cause }
notices-damaged = 有些存档损坏了。能读出的部分已恢复，损坏的文件保留在 { $folder }
notices-newerVersion = 有些存档来自更新版本的 Ataxx，已原样保留。更新后就能使用。
notices-openElsewhere = 上一局已在另一个窗口中打开，所以这是新的一局。
notices-failed = 没有成功（{ $cause }）。
notices-dismiss = 知道了

party-strengths-easy = 简单
party-strengths-medium = 中等
party-strengths-hard = 困难
party-strengths-expert = 高手
party-isOut = 出局
party-hasNoMove = 无棋可走
party-out = { $name }出局了
party-skipped = { $name }无棋可走，停一步
party-you-out = 你出局了
party-you-skipped = 你刚才无棋可走，停了一步
party-othersStuck = 其他人都无棋可走了
party-countdown = 再有 { $moves } 步不分身，游戏就结束
party-threeCounts = 红方 { $red }，蓝方 { $blue }，绿方 { $green }。
party-fourCounts = 红方 { $red }，蓝方 { $blue }，绿方 { $green }，黄方 { $yellow }。
party-sharedWin = 并列第一
party-lastColour = 只剩一种颜色了
party-place =
    { $place ->
        [1] 第1
        [2] 第2
        [3] 第3
       *[4] 第4
    }
party-replay = 回放

picture-share = 分享为图片
picture-saved = 图片已保存。

players-you = 你
players-toMove = 该走了
players-wins = { $games } 胜
players-pieces = { $n } 颗棋子

refusals-gameOver = 到那一步对局已经结束了
refusals-unknownGame = 这局棋不见了，或者读不了
refusals-openElsewhere = 这局棋已在另一个程序中打开
refusals-unsettled = 附近对局要先在两台设备上都结束
refusals-nearbyGame = 附近对局进行时，教练不会帮忙
refusals-tooDeep = 变着最多只能有 64 层
refusals-noEngine = 还没有添加引擎
refusals-cantStart = 这个程序无法启动
refusals-noAnswer = 这个程序没有按 UAI 引擎的方式回应
refusals-cantSave = 无法写入数据文件夹
refusals-cantRead = 数据文件夹里有个文件读不了
refusals-illegalMove = 这一步不合规则
refusals-unknownStudy = 没有这一课、这道题或这一步
refusals-longComment = 注释最多只能有 10,000 个字符
refusals-unknownLayout = 没有这张地图
refusals-closedStage = 这一关还没解锁
refusals-stopped = Ataxx 已停止运行，需要重新打开

saveFaults-full = 存储空间已满
saveFaults-readOnly = 数据文件夹是只读的
saveFaults-other = 无法写入数据文件夹

sides-red = 红方
sides-blue = 蓝方
sides-green = 绿方
sides-yellow = 黄方

size-hexagon = 六边形 { $side }

spoken-counts = 红方 { $red }，蓝方 { $blue }。
spoken-takenBack = 已撤销。
spoken-newBoard = 新的棋盘。
spoken-pass = { $name }停一步。
spoken-clone = { $name }分身到 { $to }。
spoken-jump = { $name }从 { $from } 跳到 { $to }。
spoken-cloneAndTake = { $name }分身到 { $to }，吃掉 { $count } 子：{ $squares }。
spoken-jumpAndTake = { $name }从 { $from } 跳到 { $to }，吃掉 { $count } 子：{ $squares }。
spoken-turn = 轮到{ $name }了。

status-goal = 最后谁的棋子多，谁就赢
status-yourTurn = 轮到你了
status-turn = 轮到{ $name }了
status-thinking = { $name }正在思考…
status-paused = 已暂停
status-pieceSelected = 选圆点就分身，选圆圈就跳跃
status-chooseJumper = 点一下要跳的棋子
status-confirm = 再点一下确认
status-youPass = 你无棋可走，停一步
status-passes = { $name }无棋可走，停一步
status-stuck = { $name }无棋可走
status-finish = 填满
status-countdown = 再有 { $plies } 步不分身就是平局
status-firstMove-squares =
    { $side ->
        [red] 点一下红棋旁边的格子
       *[blue] 点一下蓝棋旁边的格子
    }
status-firstMove-hexagons =
    { $side ->
        [red] 点一下红棋旁边的格子
       *[blue] 点一下蓝棋旁边的格子
    }

study-moves = 棋谱
study-start = 开局
study-pass = 停一步
study-engine-faults-cantStart = 你的引擎无法启动。
study-engine-faults-noAnswer = 你的引擎没有按 UAI 的要求回应。
study-engine-faults-illegalMove = 你的引擎走了一步不合规则的棋。
study-engine-standsIn = { $fault }改由等级 12 接着下。
study-review-title = 复盘

systemFaults-denied = 系统不允许
systemFaults-missing = 找不到它
systemFaults-isAFolder = 这是一个文件夹
systemFaults-notAFolder = 本该是文件夹的位置上是一个文件
systemFaults-full = 存储空间已满
systemFaults-readOnly = 存储空间是只读的
systemFaults-inUse = 另一个程序正在使用它
systemFaults-noNetwork = 没有网络
systemFaults-other = 系统报告了一个错误

tutorial-offer = 第一次玩 Ataxx？
tutorial-take = 学一学
tutorial-decline = 跳过教程

unrated-consequence = 用了提示、撤销或引擎，这局就不计入积分。赢了仍然算赢。
unrated-no = 自己下
unrated-yes = 要帮助
unrated-label = 不计积分
unrated-change = 积分 { $rating }（{ $change }）
unrated-rating = 积分 { $rating }

web-saveFaults-full = 浏览器的存储空间已满
web-saveFaults-readOnly = 这个浏览器不允许 Ataxx 保存任何内容
web-saveFaults-other = 无法写入浏览器的存储空间
web-needsDownload = 还需要再下载一点内容。联网后会自动继续。
web-update = 新版本已准备好。
web-takeUpdate = 更新
web-elsewhere-title = Ataxx 已在另一个标签页中打开
web-elsewhere-reassurance = 你的对局已经转到那边，一步也没少。
web-elsewhere-takeBack = 在这里玩
web-save = 保存
web-link-copy = 复制链接
web-link-copied = 链接已复制
web-nearby-title = “附近”需要安装应用
web-nearby-adds = 装好的应用会自动找到同一 Wi-Fi 下的朋友，让你们用两台设备对战。它思考得也更快。
web-nearby-meanwhile = 在这里，两个人可以共用这台设备。装了应用的朋友也可以用二维码邀请你。
web-nearby-twoPlayers = 用这台设备玩
