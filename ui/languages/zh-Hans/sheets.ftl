tryAgain = 再试一次
percent = { $percent }%

about-title = 关于
about-version = Ataxx { $version }
about-promise = 没有账号，没有服务器，没有广告，也没有跟踪。你的对局只留在这台设备上，附近对局也只在你的网络里进行。
about-privacy-title = 隐私
about-privacy-app-1 = Ataxx 不收集任何数据，也不会向开发者或互联网上的任何人发送任何内容。
about-privacy-app-2 = 你的对局、进度和设置都保存在这台设备上。系统备份可能会复制它们，但在手机上，绝不会复制你用于附近对局的密钥和朋友列表。
about-privacy-app-3 = 在你打开“附近”之前，Ataxx 不会联网。打开之后，同一本地网络里的人能看到它正在运行。只有“附近”开着时，陌生人才能看到你起的名字。对手会保留这个名字、你在该网络中的地址，以及你们下过的对局。
about-privacy-app-4 = 你可以在“我的对局”里删除对局。在手机上卸载应用，或在电脑上删除数据文件夹，就会删除全部内容。
about-privacy-web-1 = Ataxx 不收集任何数据。它只会访问提供本页面的服务器，而且只获取自己的文件。
about-privacy-web-2 = 你的对局、进度和设置都保存在这个浏览器里。对局链接本身就包含整局棋，这些内容绝不会发给服务器。
about-privacy-web-3 = 你可以在“我的对局”里删除对局。在浏览器中清除本网站的数据，就会删除全部内容。
about-licence = 这是自由软件，采用 MIT 或 Apache 2.0 许可证。它也用到了其他人的成果，相关许可证列在下面。
about-translations = 译文由 AI 模型生成，还没有经过母语者校对。想修改译文或添加语言，请看源代码中的 docs/languages.md。

cast-styles-sprout = 不停地长大
cast-styles-gobble = 吃得越多越好
cast-styles-hopper = 最爱跳跃
cast-styles-ivy = 喜欢贴着边
cast-styles-brick = 爱砌墙
cast-styles-dot = 直奔中间
cast-styles-misty = 飘来飘去
cast-styles-trixie = 爱设陷阱
cast-computer-style = 稳扎稳打

editor-title = 编辑器
editor-open = 编辑这个棋盘
editor-hint = 点一点或拖动来画
editor-paint = 画笔
editor-brushes-barrier = 障碍
editor-brushes-red = 红棋
editor-brushes-blue = 蓝棋
editor-brushes-empty = 擦除
editor-mirror = 对称
editor-first = 先走
editor-missing =
    { $side ->
        [red] 还需要一颗红棋。
       *[blue] 还需要一颗蓝棋。
    }
editor-clear = 清空
editor-save = 保存
editor-play = 开始
editor-saveTitle = 保存地图
editor-name = 地图名称
editor-savedAs = 已保存为“{ $name }”
editor-replace = 替换
editor-replaces = 这个棋盘会替换“{ $name }”。
editor-forget = 删除这张地图
editor-deleteTitle = 要删除地图吗？
editor-deleting = “{ $name }”会从你的地图中删除。
editor-discardTitle = 要放弃这个棋盘吗？
editor-discarding = 你画的棋盘还没有保存。
editor-discard = 放弃
editor-keep = 保留
editor-unnamed = 这个棋盘
editor-over-boardFull = 棋盘满了，对局已经结束。
editor-over-noMoves = 双方都无棋可走，对局已经结束。
editor-over-noClones = 连续 100 步没有分身，对局已经结束。

export-title = 导出
export-what = 导出内容
export-kinds-game = 对局（PGN）
export-kinds-position = 局面（FEN）
export-copy = 复制
export-copied = 已复制
export-tooLong = 内容太多，剪贴板放不下。请存为文件。
export-save = 存为文件
export-saved = 已保存
export-nothing = 没有可导出的对局，所以什么也没保存。
export-notReplaced = 那个文件里可能有缺少的对局，所以没有改动它。请换个名字保存。
export-leftOut = 有 { $n } 局读不了，不会导出：

extras-none = 无
extras-headStart = 让子
extras-headStart-ours = 你多得 { $pieces } 颗棋子
extras-headStart-theirs = 对方多得 { $pieces } 颗棋子
extras-pieces = { $player } +{ $pieces }
extras-clock = 棋钟
extras-minutes = 分钟
extras-seconds = 秒
extras-increment = 每步加秒
extras-you = 你
extras-computer = 电脑
extras-engine = 引擎
extras-friend = 朋友

games-title = 我的对局
games-none = 你下过或导入的对局会出现在这里。
games-twoPlayers = 双人
games-versus = { $red } 对 { $blue }
games-won = 你赢了
games-lost = 你输了
games-wonBy = { $name }获胜
games-standings-drawn = 平局
games-standings-unfinished = 未下完
games-standings-noResult = 不计胜负
games-continue = 继续
games-delete = 删除
games-deleted = 对局已删除
games-undo = 撤销
games-exportAll = 全部导出
games-study = 研究
games-search = 按玩家搜索
games-filters = 更多搜索条件
games-noMatch = 没有符合条件的对局。
games-result = 结果
games-results-any = 全部
games-results-won = 胜
games-results-lost = 负
games-results-drawn = 平
games-results-unfinished = 未下完
games-board = 棋盘
games-from = 开始日期
games-until = 结束日期
games-select = 选择
games-selectAll = 全选
games-selected = 已选 { $n } 局
games-done = 完成

guest-join-title = 和{ $host }下棋
guest-join-label = 你的名字
guest-join-confirm = 请求对局
guest-notConnected = 未连接
guest-standings-connecting = 正在连接…
guest-standings-connected = 已连接。
guest-standings-lost = 连不上朋友的设备，正在重试…
guest-standings-away = 朋友离开了应用。等朋友回来，就能在这里继续。
guest-standings-longLost = 连不上朋友的设备。请连上同一个 Wi-Fi，并让朋友的屏幕上开着 Ataxx。本页面会一直重试。如果朋友的地址变了，或者对局已经结束，请向朋友要一个新二维码。
guest-standings-closed = 朋友已关闭这个邀请。想玩的话，请扫新二维码。
guest-standings-unknownCode = 这个地址不对，或者已经失效。请扫朋友屏幕上的二维码，或检查一下有没有输错。
guest-standings-taken = 这个位置已经有别人了。请向朋友要一个新二维码。
guest-standings-replaced = 这局棋已在另一个标签页中打开。
guest-playHere = 在这里玩
guest-noRematch = 想再玩一局，请扫新二维码。让朋友先点“附近”，再点“朋友没装应用”。
guest-saveGame = 保存对局

import-title = 导入
import-label = 粘贴对局（PGN）或局面（FEN）
import-drop = 也可以把文件拖到窗口里。
import-choose = 选择文件
import-progress = 正在导入
import-added = 已添加 { $n } 局
import-known = 有 { $n } 局已经存在
import-changed = 有 { $n } 局已经存在，但笔记不同
import-updated = 已更新 { $n } 局
import-update = 更新
import-keepBoth = 都保留
import-undo = 撤销
import-bad = 有 { $n } 局读不了
import-nothing = 里面没有对局，也没有局面。
import-stop = 停止
import-back = 返回
import-fault-game = 第 { $game } 局，第 { $line } 行：{ $cause }
import-fault-position = 这个局面读不了：{ $cause }
import-fault-severalPositions = 文件里有多个局面（FEN），而编辑器一次只能打开一个。
import-fault-cantRead = 文件读不了：{ $cause }
import-fault-cantSave = 导入停止了，因为{ $cause }。
import-notText-picture = 这是图片（{ $format }），不是 PGN 或 FEN 文本
import-notText-document = 这是 .{ $format } 文件，不是纯文本的 PGN 或 FEN
import-notText-unknown = 这不是文本，或者是没有字节顺序标记的 UTF-16
import-pgn-move = 第 { $number } 步：{ $cause }
import-pgn-fen = FEN 标签中，{ $cause }
import-pgn-tag = 标签必须写成 { $example }
import-pgn-twoResults = Result 标签写的是 { $tag }，但棋谱结尾是 { $moves }
import-pgn-openComment = 有条注释缺少结尾的 { "}" }
import-pgn-openVariation = 有个变着缺少结尾的 { ")" }
import-pgn-stray = { $found } 不该出现在这里
import-pgn-text = { $found } 既不是标签，也不是走法
import-pgn-tooDeep = 变着的嵌套超过了 64 层的上限
import-pgn-tooLong = 对局超过了 4 MB 的上限
import-pgn-unreadable = 系统读不了文件的其余部分
import-move-unreadable = { $found } 不是走法：分身写作 g2，跳跃写作 a7c5，停一步写作 0000
import-move-illegal = 在这个局面下，{ $move } 不合规则
import-move-noJumper = 没有这样的棋子能跳到 { $square }
import-move-ambiguous = { $first } 和 { $second } 都能跳到 { $to }，但这一步没写明是哪颗棋子
import-move-gameOver = 对局已经结束
import-fen-empty = FEN 是空的
import-fen-symbol = 第 { $row } 行有 { $found }，但这里只能写 x、o、- 和数字
import-fen-run = 第 { $row } 行有连续 { $found } 个空格，但只能是 1 到 10 个
import-fen-unevenRow = 第 { $row } 行有 { $found } 格，但第 1 行有 { $expected } 格
import-fen-size-squares = 棋盘宽 { $width }、高 { $height }，但宽和高都必须在 5 到 10 之间
import-fen-size-hexagons = 棋盘宽 { $width }、高 { $height }，但六边形的宽和高必须同为 5、7 或 9
import-fen-offHexagon = { $square } 在六边形外面，必须写成障碍
import-fen-missingSide = 棋盘后面没写轮到哪一方：请加上 x 或 o
import-fen-side = 走棋方写的是 { $found }，但必须是 x 或 o
import-fen-partyColour = { $found } 不是这局游戏里的颜色：六边形棋盘用 x、o 和 g，方格棋盘还可以用 y
import-fen-party = 这是三人或四人的局面，而编辑器只支持两人
import-fen-plies = 上次分身后的步数写的是 { $found }，但必须是自然数
import-fen-moveNumber = 回合数写的是 { $found }，但必须是自然数
import-fen-trailing = FEN 应该在回合数处结束，后面却还有 { $found }

journey-daily = 每日挑战
journey-stage = 第 { $number } 关
journey-missions-grow-name = 长大
journey-missions-grow-idea = 每分身一次，就多一颗棋子。
journey-missions-capture-name = 吃子
journey-missions-capture-idea = 落脚的地方，挨着的对方棋子越多越好。
journey-missions-jump-name = 跳跃
journey-missions-jump-idea = 跳跃走得远，但身后会留下空洞。
journey-missions-barriers-name = 障碍
journey-missions-barriers-idea = 谁都不能落在障碍上，但都能跳过去。
journey-missions-hexagons-name = 六边形
journey-missions-hexagons-idea = 规则不变，只是每格有六个邻居。
journey-missions-comeback-name = 反败为胜
journey-missions-comeback-idea = 开局你就落后，一次漂亮的吃子就能翻盘。
journey-missions-wipeOut-name = 一网打尽
journey-missions-wipeOut-idea = 一颗棋子也别给对方留。
journey-missions-fortress-name = 堡垒
journey-missions-fortress-idea = 旁边没有空格的棋子，就不会被吃。
journey-missions-race-name = 赛跑
journey-missions-race-idea = 每一步都很宝贵，步步都要有大收获。
journey-missions-clock-name = 争分夺秒
journey-missions-clock-idea = 相信自己的眼睛，别停下。
journey-missions-duel-name = 对决
journey-missions-duel-idea = 这是一场公平较量，把学到的本领使出来吧。
journey-place = 第 { $number } 关：{ $mission }
journey-closed = 还没解锁
journey-whereYouAre = 第 { $number } 关，共 { $all } 关
journey-finished = 你通关啦！
journey-dailyOpen = 每天都有新挑战
journey-streak = 已连续 { $days } 天
journey-youAre-red = 你是红方
journey-youAre-blue = 你是蓝方
journey-play = 开始
journey-headStartMeans = 让子会多给你几颗棋子，过关只得一颗星。

layouts-pebble = 鹅卵石
layouts-well = 水井
layouts-pillars = 石柱
layouts-fountain = 喷泉
layouts-hourglass = 沙漏
layouts-compass = 指南针
layouts-lagoon = 环湖
layouts-stones = 踏脚石
layouts-weir = 水坝
layouts-canal = 运河
layouts-harbour = 港湾
layouts-butterfly = 蝴蝶
layouts-strait = 海峡
layouts-snowflake = 雪花
layouts-atoll = 环礁
layouts-islands = 群岛
layouts-classic = 经典
layouts-hub = 轮轴
layouts-daisy = 雏菊
layouts-hive = 蜂巢
layouts-star = 星星
layouts-ring = 圆环
layouts-crown = 王冠
layouts-bridge = 小桥
layouts-lantern = 灯笼

learn-title = 学习
learn-tutorial = 边玩边学，一分钟学会规则
learn-strategy = 赢棋的六个妙招
learn-puzzles = 找出最好的一步，从简单到高手
learn-progress = 你的积分和战绩

menu-thisGame = 本局

nearby-list-label = 玩家
nearby-list-you = 你的名字
nearby-list-board = 棋盘
nearby-list-useBoard = 用这个棋盘
nearby-list-friend = 朋友
nearby-list-statuses-free = 可以开始
nearby-list-statuses-busy = 对局中
nearby-list-statuses-older = 对方需要更新
nearby-list-statuses-newer = 更新你的 Ataxx 才能玩
nearby-list-statuses-absent = 现在不在
nearby-list-invite = 邀请
nearby-list-searching = 正在寻找玩家…
nearby-list-waiting = 让朋友连上同一个 Wi-Fi，也打开“附近”。
nearby-list-noNetwork = 这台设备没有连接网络。请打开 Wi-Fi 或热点。
nearby-list-visible = 让朋友随时能找到我
nearby-cantFind-title = 找不到朋友？
nearby-cantFind-causes-1 = 朋友也要打开“附近”。
nearby-cantFind-causes-2 = 连上同一个 Wi-Fi，或同一部手机的热点。不需要互联网。
nearby-cantFind-causes-3 = 访客网络、学校网络、VPN 或防火墙可能会让你们看不到对方。这时请用“创建”和“加入”。
nearby-cantFind-host = 一个人获取加入码
nearby-cantFind-join = 另一个人输入它
nearby-access-titles-unasked = 寻找同一 Wi-Fi 下的朋友
nearby-access-titles-refused = Ataxx 没有使用 Wi-Fi 的权限
nearby-access-actions-unasked = 继续
nearby-access-actions-refused = 打开设置
nearby-access-reason = 为此，Ataxx 需要看到你网络中的设备。它只和其他玩家通信，不会向互联网发送任何内容。
nearby-access-remedy-android = 想和附近的朋友玩，请打开“设置”，点“权限”，允许“附近的设备”。其他玩法都不需要这个权限。
nearby-access-remedy-ios = 想和附近的朋友玩，请打开“设置”，开启“本地网络”。其他玩法都不需要这个权限。
nearby-access-remedy-mac = 想和附近的朋友玩，请打开“系统设置”，在“隐私与安全性”的“本地网络”中允许 Ataxx。其他玩法都不需要这个权限。
nearby-troubles-cantListen = 别人连不上这台设备。
nearby-troubles-cantDiscover = 在这里无法搜索。
nearby-rename-title = 你的名字
nearby-rename-label = “附近”开着时，这个网络里的人都能看到
nearby-rename-confirm = 保存
nearby-refusals-emptyName = 请先输入内容。
nearby-refusals-longName = 名字最多只能有 40 个字符。
nearby-host-title = 创建
nearby-host-how = 让朋友先点“找不到朋友？”，再点“加入”，然后输入这个加入码：
nearby-host-withoutCode = 让朋友先点“找不到朋友？”，再点“加入”，然后输入下面任意一个地址：
nearby-host-details = 详情
nearby-guest-titles-guest = 朋友没装应用
nearby-guest-titles-reseat = 新二维码
nearby-guest-offer = 用浏览器也能玩
nearby-guest-code = 二维码
nearby-guest-how = 让朋友连上同一个 Wi-Fi 或热点，用相机扫一扫，就能在浏览器里玩。
nearby-guest-howToReturn = 谁先扫这个码，谁就接替你朋友在这局里的位置。
nearby-guest-orType = 也可以在浏览器里输入：
nearby-guest-otherNetworks = 在其他网络上
nearby-guest-noNetwork = 这台设备没有连接本地网络。请打开 Wi-Fi 或热点。
nearby-guest-inBrowser = { $who }在用浏览器玩。如果页面关掉了，扫新二维码就能回来。
nearby-join-title = 加入
nearby-join-label = 朋友的加入码、名字或地址
nearby-join-confirm = 邀请
nearby-join-hint = 朋友点“创建”就能得到加入码。
nearby-invitation-incoming = 邀请
nearby-invitation-outgoing = 正在邀请
nearby-invitation-failed = 没能开局
nearby-invitation-asks = { $who }想和你下棋
nearby-invitation-asksRematch = { $who }想再来一局
nearby-invitation-friend = 你们以前下过
nearby-invitation-stranger = 你们还没下过
nearby-invitation-youPlay =
    { $side ->
        [red] 你是红方
       *[blue] 你是蓝方
    }
nearby-invitation-accept = 接受
nearby-invitation-decline = 下次吧
nearby-invitation-cancel = 取消
nearby-invitation-ok = 好
nearby-invitation-searching = 正在寻找…
nearby-invitation-calling = 正在呼叫{ $who }…
nearby-invitation-waiting = 正在等{ $who }接受…
nearby-invitation-switchToSquares = 换成方格
nearby-invitation-someone = 那位玩家
nearby-invitation-youStart = 你先走
nearby-invitation-theyStart = 对方先走
nearby-setbacks-declined = { $who }现在不想玩。
nearby-setbacks-busy = { $who }正忙，过一会儿再试吧。
nearby-setbacks-notLooking = 请先让{ $who }打开“附近”。
nearby-setbacks-tooSoon = 不能这么快又邀请{ $who }。请等一分钟，或者让对方邀请你。
nearby-setbacks-older = { $who }需要更新 Ataxx。
nearby-setbacks-newer = 更新 Ataxx 后才能和{ $who }玩。
nearby-setbacks-noHexagons = { $who }要更新 Ataxx 才能玩六边形棋盘。你们现在可以玩方格棋盘。
nearby-setbacks-noAnswer = 等了一分钟，{ $who }没有回应。
nearby-setbacks-unreachable = 连不上{ $who }。如果对方还在，就让对方邀请你吧。
nearby-setbacks-notFound = 没有人回应。看看有没有输错，以及你们是否连着同一个 Wi-Fi。
nearby-setbacks-yourself = 那是这台设备自己。请输入朋友的加入码。
nearby-setbacks-ambiguous = 不止一位玩家叫这个名字。是哪一位？
nearby-later-title = 棋钟还在走，要离开吗？
nearby-later-warning = 你离开后，棋钟不会停。时间用完，你就输了。
nearby-later-leave = 仍要离开
nearby-resign-title = 要结束对局吗？
nearby-resign-abandoning = { $who }不在，所以不计胜负。下次见面时对方就会知道。
nearby-resign-abandon = 结束对局
nearby-details-title = 详情
nearby-details-opponent = 对手
nearby-details-score = 战绩
nearby-details-scoreValue = { $won } 胜 { $lost } 负 { $drawn } 平
nearby-details-address = 地址
nearby-details-code = 安全码
nearby-details-codeMeans = 如果朋友看到的安全码和你的一样，就说明没有人偷听。
nearby-details-noCode = 只有连接着的时候才有安全码。
nearby-troublesBecause-cantListen = 别人连不上这台设备（{ $cause }）。
nearby-troublesBecause-cantDiscover = 在这里无法搜索（{ $cause }）。
nearby-generated-name = { $trait }的{ $animal }
nearby-generated-traits = 大胆, 勇敢, 自在, 开朗, 冷静, 欢快, 聪明, 温暖, 无畏, 热心, 正直, 温柔, 开心, 金色, 幸福, 爱笑, 敏锐, 善良, 活泼, 幸运, 快乐, 强壮, 灵巧, 坚强, 礼貌, 敏捷, 银色, 神气, 阳光, 飞快, 博学, 幽默
nearby-generated-animals = 六角龙, 小獾, 蜜蜂, 螃蟹, 仙鹤, 海豚, 小鸭, 猎鹰, 麻雀, 狐狸, 青蛙, 壁虎, 野兔, 白鹭, 考拉, 狐猴, 山猫, 松鼠, 虎鲸, 水獭, 猫头鹰, 熊猫, 企鹅, 海鹦, 知更鸟, 鲑鱼, 海豹, 章鱼, 天鹅, 老虎, 海龟, 燕子

newGame-title = 新游戏
newGame-preview = { $size } 棋盘预览
newGame-tiling = 棋盘
newGame-side = 大小
newGame-width = 宽度
newGame-height = 高度
newGame-less = 减少{ $what }
newGame-more = 增加{ $what }
newGame-players = 玩家
newGame-kinds-computer = 单人
newGame-kinds-friend = 双人
newGame-kinds-party = 三四人
newGame-kinds-watch = 观战
newGame-opponent = 对手
newGame-engine = 引擎
newGame-level = 等级
newGame-autoLevel = 自动
newGame-autoLevelMeans = 等级会跟着你的战绩变化，让你大约能赢一半。
newGame-sideLevel =
    { $side ->
        [red] 红方等级
       *[blue] 蓝方等级
    }
newGame-levelValue = { $level }/{ $most }
newGame-names-red = 红方名字
newGame-names-blue = 蓝方名字
newGame-names-green = 绿方名字
newGame-names-yellow = 黄方名字
newGame-faceToFace = 面对面
newGame-faceToFaceMeans = 把设备平放在两人中间，名字和棋钟会朝向各自的主人。
newGame-watchMeans = 看两个电脑玩家对战
newGame-hexagon = 六边形
newGame-moreTitle = 更多
newGame-moreHolds = 大小、障碍、颜色、让子、棋钟
newGame-randomBarriers = { $percent }% 障碍
newGame-chosenColours-blue = 你是蓝方
newGame-chosenColours-random = 你的颜色随机
newGame-done = 完成
newGame-colour = 你的颜色
newGame-colours-red = 红方
newGame-colours-blue = 蓝方
newGame-colours-random = 随机
newGame-barriers = 障碍
newGame-barrierKinds-none = 无
newGame-barrierKinds-random = 随机
newGame-barrierKinds-layout = 地图
newGame-density = 密度
newGame-shuffle = 重新摆放障碍
newGame-layout = 地图
newGame-start = 开始

picture-me = 我
picture-iWon = 我赢啦！

profiles-title = 玩家
profiles-purpose = 每位玩家都有自己的闯关进度、积分和谜题。
profiles-nameless = 玩家 1
profiles-playingAs = 点一下切换玩家
profiles-add = 添加玩家
profiles-rename = 改名
profiles-name = 名字
profiles-save = 保存
profiles-remove = 移除
profiles-removeTitle = 要移除这位玩家吗？
profiles-keep = 保留
profiles-removing = { $name }的闯关进度、积分和谜题记录都会消失，对局仍会留在“我的对局”里。

progress-title = 进度
progress-rating = 你的积分
progress-unrated = 和电脑下完一局就有了
progress-auto = 自动等级
progress-provisional = 你的积分（暂定）
progress-climb = 下了 { $games } 局，你的积分从 { $first } 变成了 { $last }
progress-note = 用了帮助、让子或改过开局的对局，不计入积分。
progress-ahead = 等你挑战的等级
progress-won = { $count } 胜
progress-wonWithHelp = { $count } 胜（{ $helped } 局用了帮助）
progress-drawn = { $count } 平
progress-lost = { $count } 负

puzzles-title = 谜题
puzzles-one = 谜题
puzzles-grade = 难度
puzzles-grades-easy = 简单
puzzles-grades-medium = 中等
puzzles-grades-hard = 困难
puzzles-grades-expert = 高手
puzzles-tally = 已解 { $solved } 题，共 { $all } 题
puzzles-mixed = 混合
puzzles-mistakes = 我的错题
puzzles-daily = 每日一题
puzzles-dailySolved = 解开啦，明天还有新题。
puzzles-dailyOpen = { $grade }，大家都做同一题
puzzles-youAre =
    { $side ->
        [red] 你是红方
       *[blue] 你是蓝方
    }
puzzles-win = 在 { $moves } 步内获胜。
puzzles-find =
    { $moves ->
        [1] 找出最好的一步。
       *[other] 连续找出最好的 { $moves } 步。
    }
puzzles-right = 对啦！还有 { $left } 步。
puzzles-punished =
    { $side ->
        [red] 这样红方会吃掉 { $count } 子。还有更好的走法。
       *[blue] 这样蓝方会吃掉 { $count } 子。还有更好的走法。
    }
puzzles-wrong = 还有更好的走法。
puzzles-tooSlow = 不对，这样来不及赢。
puzzles-solved = 解开啦！{ $moral }
puzzles-next = 下一题

quit-title = 不保存就退出吗？
quit-unsaved = 你最近的走法或结果还没保存。Ataxx 开着时会一直重试，你也可以在“我的对局”里导出它们。
quit-stay = 留下
quit-anyway = 仍要退出
quit-unsavedBecause = 你最近的走法或结果还没保存，因为{ $cause }。Ataxx 开着时会一直重试，你也可以在“我的对局”里导出它们。

resign-label = 认输
resign-you = 如果你认输，{ $winner }就赢了。
resign-other = 如果{ $loser }认输，{ $winner }就赢了。
resign-stay = 接着下

retry-task = 找一步比对局里更好的棋。
retry-judging = 让我看看…
retry-best = 这就是最好的一步！
retry-good = 不错！这样还有 { $percent }% 的胜率。
retry-weak = 这样胜率是 { $played }%，最好的一步能有 { $best }%。
retry-back = 完成

rules-title = 规则
rules-clone-title = 分身
rules-clone-body = 走一格，棋子就一个变两个。
rules-jump-title = 跳跃
rules-jump-body = 走两格，什么都能跳过。原来的位置会空出来。
rules-capture-title = 吃子
rules-capture-body = 落脚处旁边的对方棋子，全都变成你的。
rules-barriers-title = 障碍
rules-barriers-body = 谁都不能落在障碍上，但可以跳过去。
rules-win-title = 获胜
rules-win-body = 双方都无棋可走时你的棋子更多，或者吃光对方的棋子，你就赢了。
rules-details = 红方先走。无棋可走就停一步。连续 100 步没有分身，就算平局。
rules-party = 三个人或四个人也能玩。无棋可走就停一步，棋子最多的人获胜。

settings-title = 设置
settings-sound = 声音
settings-haptics = 振动
settings-lines = 角色说话
settings-animation = 动画
settings-coordinates = 坐标
settings-confirmMoves = 走棋前确认
settings-theme = 主题
settings-themes-system = 自动
settings-themes-light = 浅色
settings-themes-dark = 深色
settings-displaySize = 显示大小
settings-displaySizes-normal = 标准
settings-displaySizes-large = 大
settings-displaySizes-largest = 最大
settings-language = 语言
settings-systemLanguage = 自动

study-title = 研究
study-analyse = 分析
study-back = 上一步
study-forward = 下一步
study-at = 第 { $number } 步，共 { $last } 步
study-inVariation = 第 { $number } 步（变着）
study-tabs-label = 显示
study-tabs-notes = 笔记
study-tabs-review = 复盘
study-tabs-engine = 引擎
study-playOn = 从这里开始下
study-notes-none = 走一步，试试别的下法。你添加的内容都会保存。
study-notes-comment = 注释
study-notes-cut = 删除这一步及之后的棋
study-notes-clock = 剩余 { $time }
study-notes-mark = 标记
study-notes-noMark = 无
study-notes-done = 完成
study-engine-depth = 深度 { $depth }
study-engine-lines = 最佳走法
study-engine-count = { $lines } 种走法
study-engine-deeper = 算深一点
study-engine-swap = 换另一方走
study-engine-own = 使用 { $name }
study-engine-add = 添加 UAI 引擎
study-engine-forget = 移除 { $name }
study-engine-thinking = 正在思考…
study-engine-outlook-wins = { $moves } 步胜
study-engine-outlook-loses = { $moves } 步负
study-review-progress = 正在复盘
study-review-cancel = 取消
study-review-summary = 总结
study-review-stayedOpen = 双方都没有把局势让出去。
study-review-accuracy = 准确率
study-review-accuracyOf =
    { $side ->
        [red] 红方准确率：{ $percent }
       *[blue] 蓝方准确率：{ $percent }
    }
study-review-ownCostliest = 你损失最大的几步
study-review-costliest =
    { $side ->
        [red] 红方损失最大的几步
       *[blue] 蓝方损失最大的几步
    }
study-review-flawless = 没有哪一步有明显损失。
study-review-move = 第 { $number } 步
study-review-practise = 练习：{ $theme }
study-review-walk = 一步步看这局棋
study-review-graph = 每一步的胜率
study-review-chances = 胜率：红方 { $red }%，蓝方 { $blue }%
study-review-fall = { $best }% → { $played }%
study-review-better = 绿色箭头更好：{ $move }。
study-review-next = 下个失误
study-review-slide-named =
    { $span ->
        [move]
            { $loser ->
                [red] 红方在第 { $first } 步落了下风。
               *[blue] 蓝方在第 { $first } 步落了下风。
            }
       *[moves]
            { $loser ->
                [red] 红方在第 { $first } 步到第 { $last } 步之间落了下风。
               *[blue] 蓝方在第 { $first } 步到第 { $last } 步之间落了下风。
            }
    }
study-review-slide-ours =
    { $span ->
        [move] 你在第 { $first } 步落了下风。
       *[moves] 你在第 { $first } 步到第 { $last } 步之间落了下风。
    }
study-review-slide-theirs =
    { $span ->
        [move] 你在第 { $first } 步占了上风。
       *[moves] 你在第 { $first } 步到第 { $last } 步之间占了上风。
    }
study-review-cause-missesWin = 这步错过了 { $moves } 步获胜的机会。
study-review-cause-allowsWin =
    { $opponent ->
        [red] 这步让红方能在 { $moves } 步内获胜。
       *[blue] 这步让蓝方能在 { $moves } 步内获胜。
    }
study-review-cause-leavesHole =
    { $opponent ->
        [red] 这一跳留下了空洞，红方能在那里吃 { $takes } 子。
       *[blue] 这一跳留下了空洞，蓝方能在那里吃 { $takes } 子。
    }
study-review-cause-allowsCapture =
    { $opponent ->
        [red] 这步让红方能吃 { $takes } 子。
       *[blue] 这步让蓝方能吃 { $takes } 子。
    }
study-review-cause-missesCapture = 这步错过了吃 { $takes } 子的机会。
study-review-cause-needlessJump = 这里不跳而用分身，就能多一颗棋子。
study-review-cause-costsPieces = 这步会在 { $moves } 步内损失 { $pieces } 子的优势。
study-review-cause-loosensShape = 这步让 { $exposed } 颗棋子容易被吃。
study-review-cause-yieldsGround =
    { $opponent ->
        [red] 这步把好位置让给了红方。
       *[blue] 这步把好位置让给了蓝方。
    }

themes-punishHole-name = 钻空洞
themes-punishHole-moral = 找一个周围棋子多的空位，落进去。
themes-safeCapture-name = 稳稳地吃子
themes-safeCapture-moral = 守得住的话，少吃点也好。要多想想对方怎么应。
themes-closeHole-name = 补好自己的空洞
themes-closeHole-moral = 趁对方还没落进来，先补上自己棋子间的空位。
themes-quietClone-name = 悄悄分身
themes-quietClone-moral = 不一定要吃子。在安全的地方添一颗棋子，可能更划算。
themes-wallOff-name = 筑墙圈地
themes-wallOff-moral = 只有你能到的格子就是你的，留到最后再填。
themes-forcePass-name = 逼对方停一步
themes-forcePass-moral = 对方无棋可走时，你就能一直走下去。
themes-wipeOut-name = 一网打尽
themes-wipeOut-moral = 吃掉最后一颗棋子，马上就赢。
themes-lastSquares-name = 最后几格
themes-lastSquares-moral = 快结束时数一数：最后一格会归谁？

tilings-squares = 方格
tilings-hexagons = 六边形

tutorial-title = 教程
tutorial-underTheRules = 边玩边学，只要一分钟
tutorial-step = { $number }/{ $all }
tutorial-lessons-clone-title = 分身
tutorial-lessons-clone-task = 点一下红棋旁边的格子。
tutorial-lessons-clone-moral = 走一格，棋子就一个变两个。
tutorial-lessons-jump-title = 跳跃
tutorial-lessons-jump-task = 先点红棋，再点两格远的圆圈。
tutorial-lessons-jump-moral = 跳跃走得更远，但不会多出棋子。
tutorial-lessons-capture-title = 吃子
tutorial-lessons-capture-task = 落到挨着四颗蓝棋的地方。
tutorial-lessons-capture-moral = 落脚处旁边的蓝棋，全都变红了。
tutorial-lessons-hole-title = 空洞
tutorial-lessons-hole-task = 蓝方跳走了，留下一个空洞。跳进去！
tutorial-lessons-hole-moral = 一下吃八颗！你自己跳的时候，也要当心留下空洞。
tutorial-lessons-barriers-title = 障碍
tutorial-lessons-barriers-task = 谁都不能落在障碍上。跳过去，吃掉三颗。
tutorial-lessons-barriers-moral = 障碍挡得住分身，挡不住跳跃。
tutorial-lessons-end-title = 结束
tutorial-lessons-end-task = 用分身填上最后一格。
tutorial-lessons-end-moral = 棋盘满了，棋子多的一方获胜。规则就这么多。
tutorial-lessons-punishHole-task = 落到挨着蓝棋最多的地方。
tutorial-lessons-lastSquares-task = 填上最后几格，让你的棋子最多。
tutorial-lessons-safeCapture-task = 吃得最多的那步是陷阱。少吃一点，也少丢一点。
tutorial-lessons-closeHole-task = 蓝方想落进你棋子间的空位。抢先一步吧。
tutorial-lessons-quietClone-task = 你吃掉的，蓝方能吃回去。别吃子，先分身。
tutorial-lessons-wallOff-task = 挡住蓝方，别让它进到你身后的空格。
tutorial-lessons-forcePass-task = 找出让蓝方完全动不了的一步。
tutorial-lessons-wipeOut-task = 蓝棋没剩几颗了，一步把它们全吃掉。
tutorial-wrong = 还差一点。再试一次，我来指给你看。
tutorial-next = 继续
tutorial-strategy = 学习妙招
tutorial-done = 开始玩

unrated-title = 需要帮助吗？

newParty-howMany = 玩家人数
newParty-players = { $n } 人
newParty-seat =
    { $side ->
        [red] 谁执红棋
        [blue] 谁执蓝棋
        [green] 谁执绿棋
       *[yellow] 谁执黄棋
    }
newParty-person = 真人
newParty-barriers = 障碍 { $number }
newParty-yourPlace =
    { $place ->
        [1] 你得了第一名
        [2] 你得了第二名
        [3] 你得了第三名
       *[4] 你得了第四名
    }
