close = 닫기
level = 레벨 { $level }
autoLevel = 자동 · { $level }

board-label = 게임판
board-cells-empty = 빈칸
board-cells-red = 빨강
board-cells-blue = 파랑
board-cells-green = 초록
board-cells-yellow = 노랑
board-cells-barrier = 장애물
board-marks-selected = 선택됨
board-marks-clone = 여기로 복제
board-marks-jump = 여기로 점프
board-marks-jumper = 점프할 수 있음
board-marks-pending = 한 번 더 선택하면 확정

cast-names-sprout = 새싹이
cast-names-gobble = 냠냠이
cast-names-hopper = 깡충이
cast-names-ivy = 아이비
cast-names-brick = 튼튼이
cast-names-dot = 동글이
cast-names-misty = 몽실이
cast-names-trixie = 꾀돌이
cast-computer-name = 컴퓨터
cast-lines-sprout-greeting = 안녕! 같이 쑥쑥 자라 볼까?
cast-lines-sprout-otherGreeting = 지금은 작아도 두고 봐!
cast-lines-sprout-impressed = 우와, 정말 많이 자랐네!
cast-lines-sprout-pleased = 와, 새잎이 났어!
cast-lines-sprout-won = 꽃이 폈어! 또 심어 볼까?
cast-lines-sprout-lost = 정말 멋진 꽃밭을 가꿨구나!
cast-lines-sprout-drawn = 우리 도토리 키 재기네!
cast-lines-gobble-greeting = 간식 시간 아직 멀었어?
cast-lines-gobble-otherGreeting = 오, 맛있는 말을 가져왔네!
cast-lines-gobble-impressed = 어어, 내 것도 남겨 줘!
cast-lines-gobble-pleased = 음, 바삭바삭해!
cast-lines-gobble-won = 잘 먹었다! 한 그릇 더?
cast-lines-gobble-lost = 내 밥을 다 먹었네. 대단해!
cast-lines-gobble-drawn = 사이좋게 반반이네!
cast-lines-hopper-greeting = 준비, 시작, 깡충!
cast-lines-hopper-otherGreeting = 왜 걸어? 뛰면 되는데!
cast-lines-hopper-impressed = 놀라서 귀가 쫑긋 섰어!
cast-lines-hopper-pleased = 폴짝!
cast-lines-hopper-won = 멋진 경주였어! 한 바퀴 더?
cast-lines-hopper-lost = 네가 한 발 빨랐어!
cast-lines-hopper-drawn = 우리 똑같이 들어왔네!
cast-lines-ivy-greeting = 난 여기 담장 옆에 있을게.
cast-lines-ivy-otherGreeting = 어서 오렴. 가장자리는 내 거야.
cast-lines-ivy-impressed = 어머, 가지치기 솜씨 좀 봐.
cast-lines-ivy-pleased = 기지개 좀 켰을 뿐이란다.
cast-lines-ivy-won = 즐거웠단다. 또 놀러 오렴.
cast-lines-ivy-lost = 참 곱게도 잘 두는구나.
cast-lines-ivy-drawn = 우리 제대로 얽혔구나.
cast-lines-brick-greeting = 좋아. 쌓아 보자.
cast-lines-brick-otherGreeting = 한 장씩 차곡차곡.
cast-lines-brick-impressed = 흠. 틈을 찾아냈군.
cast-lines-brick-pleased = 이 정도면 끄떡없지.
cast-lines-brick-won = 벽이 버텼군. 너도 잘했다.
cast-lines-brick-lost = 탄탄한 솜씨야. 진심이다.
cast-lines-brick-drawn = 딱 수평이군. 마음에 들어.
cast-lines-dot-greeting = 한가운데에서 만나!
cast-lines-dot-otherGreeting = 제일 좋은 자리는 한가운데야!
cast-lines-dot-impressed = 내 고리가 핑핑 돌아!
cast-lines-dot-pleased = 딱 맞혔다!
cast-lines-dot-won = 신난다! 한 바퀴 더 돌까?
cast-lines-dot-lost = 오늘의 스타는 너야!
cast-lines-dot-drawn = 딱 반으로 나눴네!
cast-lines-misty-greeting = 아, 안녕. 딴생각하고 있었어.
cast-lines-misty-otherGreeting = 그냥 둥둥 지나가는 길이야.
cast-lines-misty-impressed = 앗! 엄청난 바람이었어.
cast-lines-misty-pleased = 그냥 지나가는 소나기야.
cast-lines-misty-won = 내가 이겼어? 좋은 꿈이네.
cast-lines-misty-lost = 너 해님처럼 눈부셨어.
cast-lines-misty-drawn = 해 반, 구름 반. 좋다.
cast-lines-trixie-greeting = 함정? 내가? 설마.
cast-lines-trixie-otherGreeting = 발밑을 조심해, 친구.
cast-lines-trixie-impressed = 오, 약았는데? 마음에 들어.
cast-lines-trixie-pleased = 어라, 누가 저걸 놔뒀지?
cast-lines-trixie-won = 이제 내 꾀를 알겠지? 또 할래?
cast-lines-trixie-lost = 내가 속다니! 훌륭해.
cast-lines-trixie-drawn = 그럼 여우가 둘이네.
cast-says = { $name }: “{ $line }”

clock-label =
    { $side ->
        [red] 빨강의 시계
       *[blue] 파랑의 시계
    }
clock-hidden = 시계를 멈추고 게임판을 가렸어요. 앞으로 { $time }까지 쉴 수 있어요.
clock-minutes = { $minutes }분
clock-seconds = { $seconds }초
clock-both = { $minutes }분 { $seconds }초

controls-label = 게임
controls-newGame = 새 게임
controls-nearby = 근처 친구
controls-undo = 되돌리기
controls-redo = 다시 두기
controls-pause = 일시정지
controls-resume = 계속
controls-menu = 메뉴

end-youWin = 이겼어요!
end-wins = { $name } 승리
end-draw = 무승부
end-noResult = 승패 없음
end-score = { $first }:{ $second }
end-reasons-wipeOut = { $loser }의 말이 다 없어졌어요
end-reasons-boardFull = 게임판이 가득 찼어요
end-reasons-noMoves = 아무도 움직일 수 없어요
end-reasons-noClones = 복제 없이 100수가 지났어요
end-reasons-resigned = { $loser } 기권
end-reasons-outOfTime = { $loser }의 시간이 다 됐어요
end-reasons-drawAgreed = 둘 다 동의했어요
end-reasons-abandoned = 게임을 도중에 끝냈어요
end-rematch = 한 판 더
end-nextLevel = 다음 레벨
end-easierLevel = 더 쉽게
end-yours-wipeOut = 내 말이 다 없어졌어요
end-yours-resigned = 기권했어요
end-yours-outOfTime = 내 시간이 다 됐어요

extras-timeControl = { $time } + { $increment }초
extras-chosenClock = 시계 { $clock }
extras-clockOf = 각자 { $time }, 한 수마다 { $increment }초 추가

hint-label = 힌트
hint-piece = { $from }에 있는 말을 써 보세요
hint-clone = { $from }에서 { $to } 칸으로 복제하세요
hint-jump = { $from }에서 { $to } 칸으로 점프하세요

journey-title = 모험
journey-goals = 목표
journey-stars = 별 { $all }개 중 { $earned }개
journey-headStart = 덤 받기
journey-movesLeft = { $moves }수 남음
journey-starStates-missed = 놓침
journey-starStates-earned = 얻음
journey-passed = 해냈어요!
journey-notPassed = 아쉬워요
journey-allStars = 별 세 개를 다 모았어요!
journey-toPass = 목표: { $goal }
journey-forAnother = 다음 별: { $goal }
journey-tryAgain = 다시 도전
journey-next = 다음으로
journey-goal-win = 이기기
journey-goal-winBy = { $count }개 이상 차이로 이기기
journey-goal-wipeOut = 말을 모두 잡기
journey-goal-winWithin = { $count }수 안에 이기기
journey-goal-keep = 말을 { $count }개 이상 남기기
journey-goal-capture = 한 번에 { $count }개 잡기
journey-goal-fewJumps =
    { $count ->
        [0] 점프하지 않기
       *[other] 점프는 { $count }번까지만
    }
journey-goal-timeLeft = { $count }초 남기기
journey-goal-noHelp = 힌트와 되돌리기 안 쓰기

nearby-friendHere = 근처에 친구가 있어요
nearby-list-continue = 이어 하기
nearby-game-offerDraw = 무승부
nearby-game-later = 나중에
nearby-game-leave = 나가기
nearby-game-abandon = 끝내기
nearby-game-yes = 네
nearby-game-no = 아니요
nearby-game-meanwhile = 컴퓨터와 하기
nearby-game-waitsForYou = { $who } 님이 기다려요
nearby-game-hasEnded = { $who } 님과의 게임이 끝났어요
nearby-game-show = 보기
nearby-game-elsewhere = { $who } 님이 자리를 비웠어요
nearby-game-away = { $who } 님이 앱에서 나갔어요
nearby-game-unreachable = 다시 연결하는 중…
nearby-game-withoutTheGame = { $who } 님의 기기에 이 게임이 없어요
nearby-game-outOfTime = { $who } 님의 시간이 다 됐어요
nearby-game-claim = 승리로 끝내기
nearby-game-yourClock = { $who } 님과의 게임, 내 차례예요
nearby-game-theirClock = { $who } 님 차례예요
nearby-game-resumed = { $who } 님과 하던 게임이에요. 이 게임이 끝나야 새 게임을 할 수 있어요.
nearby-game-resumedEnd = { $who } 님과의 지난 게임은 이렇게 끝났어요.
nearby-game-offerNews-drawPassedOver = { $who } 님이 계속 둬서 무승부는 없어요
nearby-game-offerNews-takebackPassedOver = { $who } 님이 계속 둬서 되돌릴 수 없어요
nearby-game-offerNews-withdrawn = 수를 두어서 되돌리기 요청이 취소됐어요
nearby-game-offerNews-takenBack = 한 수 되돌렸어요
nearby-game-noAccess = Wi-Fi를 쓸 수 없어요. ‘근처 친구’를 누르세요
nearby-game-asks-draw = { $who } 님이 비기자고 해요
nearby-game-asks-takeback = { $who } 님이 한 수 되돌려도 될까요?
nearby-game-asked-draw = 비기자고 했어요
nearby-game-asked-takeback = 한 수 되돌리자고 했어요
nearby-game-declined-draw = { $who } 님이 무승부를 거절했어요
nearby-game-declined-takeback = { $who } 님이 되돌리기를 거절했어요
nearby-stops-illegal = 규칙에 어긋난 수가 있어요
nearby-stops-conflict = 두 기기의 게임 내용이 달라요
nearby-stops-unknown = 상대 기기에 이 게임이 없어요

notices-cantSave = 저장하지 못했어요({ $cause }). 게임은 계속할 수 있어요.
notices-cantRead = 저장된 데이터 일부를 지금 읽을 수 없어서 그대로 두었어요. { $file }: { $cause }
notices-damaged = 저장된 데이터 일부가 손상됐어요. 읽을 수 있는 것은 되살렸고, 손상된 파일은 여기에 있어요: { $folder }
notices-newerVersion = 저장된 데이터 일부는 더 새로운 Ataxx에서 만든 것이라 그대로 두었어요. 쓰려면 업데이트하세요.
notices-openElsewhere = 지난 게임이 다른 창에 열려 있어서 새 게임을 시작했어요.
notices-failed = 잘 안됐어요({ $cause }).
notices-dismiss = 닫기

party-strengths-easy = 쉬움
party-strengths-medium = 보통
party-strengths-hard = 어려움
party-strengths-expert = 고수
party-isOut = 탈락
party-hasNoMove = 둘 곳 없음
party-out = { $name }: 탈락했어요
party-skipped = { $name }: 둘 곳이 없어서 패스해요
party-you-out = 탈락했어요
party-you-skipped = 둘 곳이 없어서 차례를 건너뛰었어요
party-othersStuck = 다른 사람은 둘 곳이 없어요
party-countdown = 복제 없이 { $moves }수가 더 지나면 게임 끝
party-threeCounts = 빨강 { $red }개, 파랑 { $blue }개, 초록 { $green }개.
party-fourCounts = 빨강 { $red }개, 파랑 { $blue }개, 초록 { $green }개, 노랑 { $yellow }개.
party-sharedWin = 공동 1등이에요
party-lastColour = 한 가지 색만 남았어요
party-place =
    { $place ->
        [1] 1등
        [2] 2등
        [3] 3등
       *[4] 4등
    }
party-replay = 다시 보기

picture-share = 그림으로 공유
picture-saved = 그림을 저장했어요.

players-you = 나
players-toMove = 둘 차례
players-wins = { $games }승
players-pieces = 말 { $n }개

refusals-gameOver = 거기서는 게임이 이미 끝났어요
refusals-unknownGame = 게임이 없어졌거나 읽을 수 없어요
refusals-openElsewhere = 게임이 다른 프로그램에 열려 있어요
refusals-unsettled = 근처 친구와의 게임이 먼저 두 기기에서 모두 끝나야 해요
refusals-nearbyGame = 근처 친구와 게임하는 동안에는 코치가 돕지 않아요
refusals-tooDeep = 변화도는 64겹까지만 넣을 수 있어요
refusals-noEngine = 추가한 엔진이 없어요
refusals-cantStart = 그 프로그램을 실행할 수 없어요
refusals-noAnswer = 그 프로그램은 UAI 엔진처럼 응답하지 않아요
refusals-cantSave = 데이터 폴더에 쓸 수 없어요
refusals-cantRead = 데이터 폴더의 파일 하나를 읽을 수 없어요
refusals-illegalMove = 규칙에 어긋나는 수예요
refusals-unknownStudy = 그런 레슨이나 퍼즐, 수는 없어요
refusals-longComment = 메모는 10,000자까지 쓸 수 있어요
refusals-unknownLayout = 그런 맵은 없어요
refusals-closedStage = 아직 열리지 않은 스테이지예요
refusals-stopped = Ataxx가 멈춰서 다시 열어야 해요

saveFaults-full = 저장 공간이 가득 찼어요
saveFaults-readOnly = 데이터 폴더가 읽기 전용이에요
saveFaults-other = 데이터 폴더에 쓸 수 없어요

sides-red = 빨강
sides-blue = 파랑
sides-green = 초록
sides-yellow = 노랑

size-hexagon = 육각형 { $side }

spoken-counts = 빨강 { $red }개, 파랑 { $blue }개.
spoken-takenBack = 되돌렸어요.
spoken-newBoard = 새 게임판이에요.
spoken-pass = { $name }, 패스.
spoken-clone = { $name }, { $to } 칸으로 복제.
spoken-jump = { $name }, { $from }에서 { $to } 칸으로 점프.
spoken-cloneAndTake = { $name }, { $to } 칸으로 복제해서 { $count }개 잡음: { $squares }.
spoken-jumpAndTake = { $name }, { $from }에서 { $to } 칸으로 점프해서 { $count }개 잡음: { $squares }.
spoken-turn = { $name } 차례예요.

status-goal = 마지막에 말이 더 많으면 이겨요
status-yourTurn = 내 차례예요
status-turn = { $name } 차례예요
status-thinking = { $name } 생각 중…
status-paused = 잠시 멈췄어요
status-pieceSelected = 점은 복제, 고리는 점프예요
status-chooseJumper = 점프할 말을 누르세요
status-confirm = 한 번 더 누르면 둬요
status-youPass = 둘 곳이 없어서 패스해요
status-passes = { $name }: 둘 곳이 없어서 패스해요
status-stuck = { $name }: 둘 곳이 없어요
status-finish = 마무리
status-countdown = 복제 없이 { $plies }수가 더 지나면 무승부
status-firstMove-squares =
    { $side ->
        [red] 빨간 말 옆의 칸을 누르세요
       *[blue] 파란 말 옆의 칸을 누르세요
    }
status-firstMove-hexagons =
    { $side ->
        [red] 빨간 말 옆의 칸을 누르세요
       *[blue] 파란 말 옆의 칸을 누르세요
    }

study-moves = 기보
study-start = 시작
study-pass = 패스
study-engine-faults-cantStart = 내 엔진을 실행할 수 없어요.
study-engine-faults-noAnswer = 내 엔진이 UAI 방식대로 응답하지 않았어요.
study-engine-faults-illegalMove = 내 엔진이 규칙에 어긋나는 수를 골랐어요.
study-engine-standsIn = { $fault } 레벨 12가 대신 둘게요.
study-review-title = 돌아보기

systemFaults-denied = 시스템이 허용하지 않아요
systemFaults-missing = 찾을 수 없어요
systemFaults-isAFolder = 파일이 아니라 폴더예요
systemFaults-notAFolder = 폴더가 있어야 할 곳에 파일이 있어요
systemFaults-full = 저장 공간이 가득 찼어요
systemFaults-readOnly = 저장 공간이 읽기 전용이에요
systemFaults-inUse = 다른 프로그램이 쓰고 있어요
systemFaults-noNetwork = 네트워크가 없어요
systemFaults-other = 시스템에서 오류가 났어요

tutorial-offer = Ataxx가 처음인가요?
tutorial-take = 배우기
tutorial-decline = 배우지 않기

unrated-consequence = 힌트나 되돌리기, 엔진을 쓴 게임은 실력 점수에 들어가지 않아요. 그래도 이기면 승리로 남아요.
unrated-no = 혼자 할래요
unrated-yes = 도움받을래요
unrated-label = 점수 미반영
unrated-change = 실력 점수 { $rating } ({ $change })
unrated-rating = 실력 점수 { $rating }

web-saveFaults-full = 브라우저의 저장 공간이 가득 찼어요
web-saveFaults-readOnly = 이 브라우저에서는 Ataxx가 아무것도 저장할 수 없어요
web-saveFaults-other = 브라우저의 저장 공간에 쓸 수 없어요
web-needsDownload = 더 다운로드할 것이 있어요. 인터넷에 연결하면 저절로 이어져요.
web-update = 새 버전이 준비됐어요.
web-takeUpdate = 업데이트
web-elsewhere-title = Ataxx가 다른 탭에 열려 있어요
web-elsewhere-reassurance = 하던 게임은 둔 수 그대로 그 탭으로 옮겨졌어요.
web-elsewhere-takeBack = 여기서 하기
web-save = 저장
web-link-copy = 링크 복사
web-link-copied = 링크를 복사했어요
web-nearby-title = ‘근처 친구’는 앱이 있어야 해요
web-nearby-adds = 앱을 설치하면 같은 Wi-Fi의 친구를 저절로 찾아서 기기 두 대로 게임할 수 있어요. 생각하는 속도도 더 빨라요.
web-nearby-meanwhile = 여기서는 둘이서 이 기기 하나로 할 수 있어요. 앱이 있는 친구가 QR 코드로 나를 초대할 수도 있어요.
web-nearby-twoPlayers = 이 기기로 하기
