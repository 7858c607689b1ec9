tryAgain = 다시 시도
percent = { $percent }%

about-title = 앱 정보
about-version = Ataxx { $version }
about-promise = 계정도, 서버도, 광고도, 추적도 없어요. 내 게임은 이 기기에만 남고, 근처 친구와 하는 게임은 내 네트워크 밖으로 나가지 않아요.
about-privacy-title = 개인정보 보호
about-privacy-app-1 = Ataxx는 데이터를 모으지 않아요. 만든 사람에게도, 인터넷의 그 누구에게도 아무것도 보내지 않아요.
about-privacy-app-2 = 게임과 진행 상황, 설정은 이 기기에 저장돼요. 시스템 백업에 복사될 수 있지만, 휴대폰에서는 근처 친구와 게임할 때 쓰는 키와 친구 목록은 절대 복사되지 않아요.
about-privacy-app-3 = ‘근처 친구’를 열기 전까지 Ataxx는 네트워크를 쓰지 않아요. 연 다음부터는 같은 로컬 네트워크의 사람들이 Ataxx가 켜져 있다는 것을 알 수 있어요. 모르는 사람에게는 ‘근처 친구’가 열려 있는 동안에만 내가 정한 이름이 보여요. 게임 상대에게는 그 이름과 그 네트워크에서의 내 주소, 함께 한 게임이 남아요.
about-privacy-app-4 = 게임은 ‘내 게임’에서 삭제할 수 있어요. 휴대폰에서는 앱을 삭제하면, 컴퓨터에서는 데이터 폴더를 삭제하면 모두 지워져요.
about-privacy-web-1 = Ataxx는 데이터를 모으지 않아요. 이 페이지를 보내 준 서버에만, 그것도 Ataxx의 파일만 요청해요.
about-privacy-web-2 = 게임과 진행 상황, 설정은 이 브라우저에 저장돼요. 게임 링크에는 게임 자체가 들어 있고, 그 내용은 서버로 절대 보내지 않아요.
about-privacy-web-3 = 게임은 ‘내 게임’에서 삭제할 수 있어요. 브라우저에서 이 사이트의 데이터를 삭제하면 모두 지워져요.
about-licence = MIT 또는 Apache 2.0 라이선스를 따르는 자유 소프트웨어예요. 다른 사람들이 만든 것도 함께 쓰였고, 그 라이선스는 아래에 있어요.
about-translations = 번역은 AI 모델이 했고, 아직 원어민이 확인하지 않았어요. 번역을 고치거나 언어를 추가하려면 소스의 docs/languages.md를 보세요.

cast-styles-sprout = 쑥쑥 자라요
cast-styles-gobble = 잔뜩 잡아요
cast-styles-hopper = 점프를 좋아해요
cast-styles-ivy = 가장자리가 좋아요
cast-styles-brick = 벽을 쌓아요
cast-styles-dot = 가운데로 가요
cast-styles-misty = 둥둥 떠다녀요
cast-styles-trixie = 함정을 파요
cast-computer-style = 정석대로 둬요

editor-title = 판 만들기
editor-open = 이 게임판 고치기
editor-hint = 누르거나 끌어서 칠하세요
editor-paint = 칠하기
editor-brushes-barrier = 장애물
editor-brushes-red = 빨강
editor-brushes-blue = 파랑
editor-brushes-empty = 지우개
editor-mirror = 대칭
editor-first = 먼저
editor-missing =
    { $side ->
        [red] 빨간 말이 하나는 있어야 해요.
       *[blue] 파란 말이 하나는 있어야 해요.
    }
editor-clear = 비우기
editor-save = 저장
editor-play = 시작
editor-saveTitle = 맵 저장
editor-name = 맵 이름
editor-savedAs = 저장했어요: { $name }
editor-replace = 바꾸기
editor-replaces = ‘{ $name }’ 맵을 이 게임판으로 바꿔요.
editor-forget = 이 맵 삭제
editor-deleteTitle = 맵을 삭제할까요?
editor-deleting = ‘{ $name }’ 맵이 목록에서 없어져요.
editor-discardTitle = 게임판을 버릴까요?
editor-discarding = 만든 게임판을 아직 저장하지 않았어요.
editor-discard = 버리기
editor-keep = 그냥 두기
editor-unnamed = 이 게임판
editor-over-boardFull = 게임판이 가득 차서 이미 끝난 게임이에요.
editor-over-noMoves = 아무도 움직일 수 없어서 이미 끝난 게임이에요.
editor-over-noClones = 복제 없이 100수가 지나서 이미 끝난 게임이에요.

export-title = 내보내기
export-what = 내보낼 것
export-kinds-game = 게임(PGN)
export-kinds-position = 배치(FEN)
export-copy = 복사
export-copied = 복사했어요
export-tooLong = 클립보드에 담기에는 너무 많아요. 파일로 저장하세요.
export-save = 파일로 저장
export-saved = 저장했어요
export-nothing = 내보낼 게임이 없어서 아무것도 저장하지 않았어요.
export-notReplaced = 빠진 게임이 들어 있을지도 몰라서 그 파일은 그대로 두었어요. 새 이름으로 저장하세요.
export-leftOut = 게임 { $n }개는 읽을 수 없어서 빠져요:

extras-none = 없음
extras-headStart = 덤
extras-headStart-ours = 내가 말을 { $pieces }개 더 받아요
extras-headStart-theirs = 상대가 말을 { $pieces }개 더 받아요
extras-pieces = { $player } +{ $pieces }
extras-clock = 시계
extras-minutes = 분
extras-seconds = 초
extras-increment = 한 수마다 더할 초
extras-you = 나
extras-computer = 컴퓨터
extras-engine = 엔진
extras-friend = 친구

games-title = 내 게임
games-none = 내가 한 게임과 가져온 게임이 여기에 모여요.
games-twoPlayers = 둘이서
games-versus = { $red } 대 { $blue }
games-won = 이겼어요
games-lost = 졌어요
games-wonBy = { $name } 승리
games-standings-drawn = 무승부
games-standings-unfinished = 하는 중
games-standings-noResult = 승패 없음
games-continue = 이어 하기
games-delete = 삭제
games-deleted = 게임을 삭제했어요
games-undo = 되돌리기
games-exportAll = 모두 내보내기
games-study = 연구
games-search = 플레이어 이름으로 검색
games-filters = 자세히 검색
games-noMatch = 조건에 맞는 게임이 없어요.
games-result = 결과
games-results-any = 전체
games-results-won = 승리
games-results-lost = 패배
games-results-drawn = 무승부
games-results-unfinished = 하는 중
games-board = 게임판
games-from = 시작일
games-until = 종료일
games-select = 선택
games-selectAll = 모두 선택
games-selected = { $n }개 선택됨
games-done = 완료

guest-join-title = { $host } 님과 게임하기
guest-join-label = 내 이름
guest-join-confirm = 같이 하자고 하기
guest-notConnected = 연결 안 됨
guest-standings-connecting = 연결하는 중…
guest-standings-connected = 연결됐어요.
guest-standings-lost = 친구의 기기에 연결할 수 없어요. 다시 시도하는 중…
guest-standings-away = 친구가 앱에서 나갔어요. 돌아오면 여기서 이어져요.
guest-standings-longLost = 친구의 기기에 연결할 수 없어요. 같은 Wi-Fi에 연결하고, 친구 화면에 Ataxx를 열어 두세요. 이 페이지는 계속 연결을 시도해요. 친구의 주소가 바뀌었거나 게임이 끝났다면 새 코드를 달라고 하세요.
guest-standings-closed = 친구가 이 초대를 닫았어요. 게임을 하려면 새 코드를 스캔하세요.
guest-standings-unknownCode = 잘못됐거나 이제 쓸 수 없는 주소예요. 친구 화면의 코드를 스캔하거나, 입력한 내용을 확인하세요.
guest-standings-taken = 다른 사람이 이 자리에 들어왔어요. 친구에게 새 코드를 달라고 하세요.
guest-standings-replaced = 이 게임은 다른 탭에 열려 있어요.
guest-playHere = 여기서 하기
guest-noRematch = 또 하려면 새 코드를 스캔하세요. 친구가 ‘근처 친구’를 누른 다음 ‘앱이 없는 친구’를 누르면 돼요.
guest-saveGame = 게임 저장

import-title = 가져오기
import-label = 게임(PGN)이나 배치(FEN)를 붙여넣으세요
import-drop = 파일을 창에 끌어다 놓아도 돼요.
import-choose = 파일 선택
import-progress = 가져오는 중
import-added = 게임 { $n }개를 추가했어요
import-known = 게임 { $n }개는 이미 있어요
import-changed = 게임 { $n }개는 이미 있지만 노트가 달라요
import-updated = 게임 { $n }개를 업데이트했어요
import-update = 업데이트
import-keepBoth = 둘 다 두기
import-undo = 되돌리기
import-bad = 게임 { $n }개는 읽을 수 없어요
import-nothing = 게임도 배치도 들어 있지 않아요.
import-stop = 멈추기
import-back = 뒤로
import-fault-game = { $game }번째 게임, { $line }번째 줄: { $cause }
import-fault-position = 그 배치를 읽을 수 없어요: { $cause }
import-fault-severalPositions = 파일에 배치(FEN)가 여러 개 있어요. ‘판 만들기’에서는 한 번에 하나만 열 수 있어요.
import-fault-cantRead = 파일을 읽을 수 없어요: { $cause }
import-fault-cantSave = 가져오기가 멈췄어요({ $cause }).
import-notText-picture = PGN이나 FEN 텍스트가 아니라 그림({ $format })이에요
import-notText-document = 일반 텍스트로 된 PGN이나 FEN이 아니라 .{ $format } 파일이에요
import-notText-unknown = 텍스트가 아니거나, 바이트 순서 표시(BOM)가 없는 UTF-16이에요
import-pgn-move = { $number }번째 수: { $cause }
import-pgn-fen = FEN 태그에서 { $cause }
import-pgn-tag = 태그는 { $example } 꼴로 써야 해요
import-pgn-twoResults = Result 태그({ $tag })와 기보 끝의 결과({ $moves })가 달라요
import-pgn-openComment = 메모를 닫는 { "}" } 기호가 없어요
import-pgn-openVariation = 변화도를 닫는 { ")" } 기호가 없어요
import-pgn-stray = { $found }의 위치가 잘못됐어요
import-pgn-text = { $found } 부분은 태그도 수도 아니에요
import-pgn-tooDeep = 변화도가 한도인 64겹보다 깊어요
import-pgn-tooLong = 게임이 한도인 4 MB보다 커요
import-pgn-unreadable = 시스템이 파일의 나머지를 읽지 못해요
import-move-unreadable = { $found } 부분은 수가 아니에요. 복제는 g2, 점프는 a7c5, 패스는 0000처럼 쓰세요
import-move-illegal = 이 배치에서 { $move } 수는 둘 수 없어요
import-move-noJumper = { $square } 칸으로 점프할 수 있는 그런 말은 없어요
import-move-ambiguous = { $first }, { $second } 둘 다 { $to } 칸으로 점프할 수 있는데, 어느 쪽인지 적혀 있지 않아요
import-move-gameOver = 게임이 이미 끝났어요
import-fen-empty = FEN이 비어 있어요
import-fen-symbol = { $row }번째 줄에 { $found } 문자가 있는데, x, o, -, 숫자만 쓸 수 있어요
import-fen-run = { $row }번째 줄에 빈칸이 { $found }개 이어지는데, 1개에서 10개까지만 돼요
import-fen-unevenRow = { $row }번째 줄은 { $found }칸인데, 첫 번째 줄은 { $expected }칸이에요
import-fen-size-squares = 게임판이 가로 { $width }칸, 세로 { $height }칸인데, 각각 5칸에서 10칸 사이여야 해요
import-fen-size-hexagons = 게임판이 가로 { $width }칸, 세로 { $height }칸인데, 육각형은 가로세로가 똑같이 5, 7, 9칸 중 하나여야 해요
import-fen-offHexagon = { $square } 칸은 육각형 밖이라서 장애물로 적어야 해요
import-fen-missingSide = 게임판 뒤에 누구 차례인지가 빠졌어요. x나 o를 넣으세요
import-fen-side = 둘 차례({ $found })는 x나 o여야 해요
import-fen-partyColour = { $found }: 이 게임에 없는 색이에요. 육각형에서는 x, o, g를 쓰고 사각형에서는 y도 써요
import-fen-party = 서너 명이 하는 배치예요. ‘판 만들기’는 두 명용만 열 수 있어요
import-fen-plies = 마지막 복제 뒤에 둔 수의 개수({ $found })는 0 이상의 정수여야 해요
import-fen-moveNumber = 수 번호({ $found })는 0 이상의 정수여야 해요
import-fen-trailing = FEN은 수 번호에서 끝나야 하는데, 뒤에 { $found } 부분이 더 있어요

journey-daily = 오늘의 도전
journey-stage = 스테이지 { $number }
journey-missions-grow-name = 늘리기
journey-missions-grow-idea = 복제할 때마다 말이 하나씩 늘어요.
journey-missions-capture-name = 잡기
journey-missions-capture-idea = 옆에 상대 말이 가장 많은 칸으로 가세요.
journey-missions-jump-name = 점프
journey-missions-jump-idea = 점프는 멀리 가지만, 뒤에 구멍이 남아요.
journey-missions-barriers-name = 장애물
journey-missions-barriers-idea = 장애물에는 설 수 없지만, 뛰어넘을 수는 있어요.
journey-missions-hexagons-name = 육각형
journey-missions-hexagons-idea = 규칙은 같고, 이웃한 칸이 여섯 개예요.
journey-missions-comeback-name = 역전
journey-missions-comeback-idea = 뒤진 채로 시작해요. 한 번만 잘 잡으면 역전이에요.
journey-missions-wipeOut-name = 싹쓸이
journey-missions-wipeOut-idea = 상대 말을 하나도 남기지 마세요.
journey-missions-fortress-name = 요새
journey-missions-fortress-idea = 옆에 빈칸이 없는 말은 잡히지 않아요.
journey-missions-race-name = 달리기
journey-missions-race-idea = 한 수 한 수가 소중해요. 크게 크게 두세요.
journey-missions-clock-name = 시간 싸움
journey-missions-clock-idea = 내 눈을 믿고 척척 두세요.
journey-missions-duel-name = 대결
journey-missions-duel-idea = 똑같은 조건이에요. 배운 것을 보여 주세요.
journey-place = 스테이지 { $number }: { $mission }
journey-closed = 아직 열리지 않았어요
journey-whereYouAre = 스테이지 { $number }/{ $all }
journey-finished = 끝까지 다 왔어요!
journey-dailyOpen = 날마다 새로 나와요
journey-streak = { $days }일 연속
journey-youAre-red = 나는 빨강
journey-youAre-blue = 나는 파랑
journey-play = 시작
journey-headStartMeans = 덤을 받으면 말이 더 생기고, 별은 하나만 받아요.

layouts-pebble = 조약돌
layouts-well = 우물
layouts-pillars = 기둥
layouts-fountain = 분수
layouts-hourglass = 모래시계
layouts-compass = 나침반
layouts-lagoon = 호수
layouts-stones = 징검돌
layouts-weir = 둑
layouts-canal = 운하
layouts-harbour = 항구
layouts-butterfly = 나비
layouts-strait = 해협
layouts-snowflake = 눈송이
layouts-atoll = 산호섬
layouts-islands = 섬마을
layouts-classic = 기본
layouts-hub = 바퀴
layouts-daisy = 데이지
layouts-hive = 벌집
layouts-star = 별
layouts-ring = 고리
layouts-crown = 왕관
layouts-bridge = 다리
layouts-lantern = 등불

learn-title = 배우기
learn-tutorial = 직접 해 보며 1분 만에 규칙 배우기
learn-strategy = 이기는 비결 여섯 가지
learn-puzzles = 가장 좋은 수 찾기, 쉬움부터 고수까지
learn-progress = 내 실력 점수와 전적

menu-thisGame = 이 게임

nearby-list-label = 플레이어
nearby-list-you = 내 이름
nearby-list-board = 게임판
nearby-list-useBoard = 이 게임판 쓰기
nearby-list-friend = 친구
nearby-list-statuses-free = 준비됐어요
nearby-list-statuses-busy = 게임 중
nearby-list-statuses-older = 업데이트가 필요해요
nearby-list-statuses-newer = 내 Ataxx를 업데이트해야 해요
nearby-list-statuses-absent = 지금은 없어요
nearby-list-invite = 초대
nearby-list-searching = 플레이어를 찾는 중…
nearby-list-waiting = 친구도 같은 Wi-Fi에서 ‘근처 친구’를 열어야 해요.
nearby-list-noNetwork = 이 기기는 네트워크에 연결되어 있지 않아요. Wi-Fi나 핫스팟을 켜세요.
nearby-list-visible = 친구가 언제든 나를 찾게 하기
nearby-cantFind-title = 친구가 안 보이나요?
nearby-cantFind-causes-1 = 친구도 ‘근처 친구’를 열어야 해요.
nearby-cantFind-causes-2 = 같은 Wi-Fi나 한 사람의 휴대폰 핫스팟에 연결하세요. 인터넷은 없어도 돼요.
nearby-cantFind-causes-3 = 게스트용이나 학교 네트워크, VPN, 방화벽 때문에 안 보일 수 있어요. 그럴 때는 ‘방 만들기’와 ‘참가하기’를 쓰세요.
nearby-cantFind-host = 한 사람이 코드를 받아요
nearby-cantFind-join = 다른 사람이 입력해요
nearby-access-titles-unasked = 같은 Wi-Fi에서 친구 찾기
nearby-access-titles-refused = Ataxx에 Wi-Fi를 쓸 권한이 없어요
nearby-access-actions-unasked = 계속
nearby-access-actions-refused = 설정 열기
nearby-access-reason = 그러려면 Ataxx가 네트워크에 있는 기기를 볼 수 있어야 해요. 다른 플레이어하고만 통신하고, 인터넷으로는 아무것도 보내지 않아요.
nearby-access-remedy-android = 근처 친구와 게임하려면 설정을 열고 ‘권한’을 누른 다음 ‘근처 기기’를 허용하세요. 다른 게임은 허용하지 않아도 모두 할 수 있어요.
nearby-access-remedy-ios = 근처 친구와 게임하려면 설정을 열고 ‘로컬 네트워크’를 켜세요. 다른 게임은 켜지 않아도 모두 할 수 있어요.
nearby-access-remedy-mac = 근처 친구와 게임하려면 시스템 설정을 열고 ‘개인정보 보호 및 보안’의 ‘로컬 네트워크’에서 Ataxx를 허용하세요. 다른 게임은 허용하지 않아도 모두 할 수 있어요.
nearby-troubles-cantListen = 다른 사람이 이 기기에 연결할 수 없어요.
nearby-troubles-cantDiscover = 여기서는 플레이어를 찾을 수 없어요.
nearby-rename-title = 내 이름
nearby-rename-label = ‘근처 친구’가 열려 있는 동안 이 네트워크의 모두에게 보여요
nearby-rename-confirm = 저장
nearby-refusals-emptyName = 먼저 글자를 입력하세요.
nearby-refusals-longName = 이름은 40자까지 쓸 수 있어요.
nearby-host-title = 방 만들기
nearby-host-how = 친구가 ‘친구가 안 보이나요?’와 ‘참가하기’를 차례로 누르고 이 코드를 입력하면 돼요:
nearby-host-withoutCode = 친구가 ‘친구가 안 보이나요?’와 ‘참가하기’를 차례로 누르고 이 주소 중 하나를 입력하면 돼요:
nearby-host-details = 자세히
nearby-guest-titles-guest = 앱이 없는 친구
nearby-guest-titles-reseat = 새 코드
nearby-guest-offer = 브라우저로 할 수 있어요
nearby-guest-code = QR 코드
nearby-guest-how = 친구가 같은 Wi-Fi나 핫스팟에서 이 코드를 카메라로 스캔하면 브라우저로 게임할 수 있어요.
nearby-guest-howToReturn = 이 코드를 먼저 스캔하는 사람이 이 게임에서 친구 자리를 이어받아요.
nearby-guest-orType = 또는 브라우저에 이 주소를 입력해도 돼요:
nearby-guest-otherNetworks = 다른 네트워크에서는
nearby-guest-noNetwork = 이 기기는 로컬 네트워크에 연결되어 있지 않아요. Wi-Fi나 핫스팟을 켜세요.
nearby-guest-inBrowser = { $who } 님은 브라우저로 하고 있어요. 페이지를 닫았다면 새 코드로 돌아올 수 있어요.
nearby-join-title = 참가하기
nearby-join-label = 친구의 참가 코드나 이름, 주소
nearby-join-confirm = 초대
nearby-join-hint = 친구가 ‘방 만들기’를 누르면 코드가 나와요.
nearby-invitation-incoming = 초대
nearby-invitation-outgoing = 초대하는 중
nearby-invitation-failed = 시작하지 못했어요
nearby-invitation-asks = { $who } 님이 같이 하고 싶대요
nearby-invitation-asksRematch = { $who } 님이 한 판 더 하고 싶대요
nearby-invitation-friend = 전에 같이 한 적이 있어요
nearby-invitation-stranger = 처음 만나는 상대예요
nearby-invitation-youPlay =
    { $side ->
        [red] 나는 빨강
       *[blue] 나는 파랑
    }
nearby-invitation-accept = 좋아요
nearby-invitation-decline = 다음에
nearby-invitation-cancel = 취소
nearby-invitation-ok = 확인
nearby-invitation-searching = 찾는 중…
nearby-invitation-calling = { $who } 님을 부르는 중…
nearby-invitation-waiting = { $who } 님의 대답을 기다리는 중…
nearby-invitation-switchToSquares = 사각형으로 바꾸기
nearby-invitation-someone = 그 플레이어
nearby-invitation-youStart = 내가 먼저
nearby-invitation-theyStart = 상대가 먼저
nearby-setbacks-declined = { $who } 님이 지금은 하고 싶지 않대요.
nearby-setbacks-busy = { $who } 님은 지금 바빠요. 조금 뒤에 다시 해 보세요.
nearby-setbacks-notLooking = { $who } 님에게 먼저 ‘근처 친구’를 열어 달라고 하세요.
nearby-setbacks-tooSoon = { $who } 님을 바로 다시 초대할 수는 없어요. 1분 기다리거나, 나를 초대해 달라고 하세요.
nearby-setbacks-older = { $who } 님이 Ataxx를 업데이트해야 해요.
nearby-setbacks-newer = { $who } 님과 하려면 Ataxx를 업데이트하세요.
nearby-setbacks-noHexagons = 육각형에서 하려면 { $who } 님이 Ataxx를 업데이트해야 해요. 사각형에서는 지금 할 수 있어요.
nearby-setbacks-noAnswer = { $who } 님이 1분 동안 대답하지 않았어요.
nearby-setbacks-unreachable = { $who } 님에게 연결할 수 없어요. 아직 근처에 있다면 나를 초대해 달라고 하세요.
nearby-setbacks-notFound = 아무도 대답하지 않았어요. 입력한 내용이 맞는지, 둘 다 같은 Wi-Fi에 있는지 확인하세요.
nearby-setbacks-yourself = 그건 이 기기예요. 친구의 코드를 입력하세요.
nearby-setbacks-ambiguous = 그 이름을 쓰는 플레이어가 여러 명이에요. 누구인가요?
nearby-later-title = 시계가 가는 채로 나갈까요?
nearby-later-warning = 자리를 비워도 내 시계는 멈추지 않아요. 시간이 다 되면 져요.
nearby-later-leave = 그래도 나가기
nearby-resign-title = 게임을 끝낼까요?
nearby-resign-abandoning = { $who } 님이 없어서 승패 없이 끝나요. 상대는 다음에 만날 때 알게 돼요.
nearby-resign-abandon = 게임 끝내기
nearby-details-title = 자세히
nearby-details-opponent = 상대
nearby-details-score = 전적
nearby-details-scoreValue = { $won }승 { $lost }패 { $drawn }무
nearby-details-address = 주소
nearby-details-code = 안전 코드
nearby-details-codeMeans = 친구에게도 같은 코드가 보이면 아무도 엿보지 않는 거예요.
nearby-details-noCode = 안전 코드는 연결되어 있을 때만 나와요.
nearby-troublesBecause-cantListen = 다른 사람이 이 기기에 연결할 수 없어요({ $cause }).
nearby-troublesBecause-cantDiscover = 여기서는 플레이어를 찾을 수 없어요({ $cause }).
nearby-generated-name = { $trait } { $animal }
nearby-generated-traits = 대담한, 용감한, 상쾌한, 밝은, 차분한, 명랑한, 똑똑한, 포근한, 당당한, 부지런한, 정직한, 순한, 기쁜, 금빛, 행복한, 유쾌한, 예리한, 친절한, 활기찬, 운 좋은, 즐거운, 힘센, 날쌘, 씩씩한, 공손한, 재빠른, 은빛, 멋진, 해맑은, 날렵한, 지혜로운, 재미난
nearby-generated-animals = 우파루파, 오소리, 꿀벌, 꽃게, 두루미, 돌고래, 오리, 매, 참새, 여우, 개구리, 도마뱀, 토끼, 왜가리, 코알라, 다람쥐, 스라소니, 도롱뇽, 범고래, 수달, 부엉이, 판다, 펭귄, 갈매기, 까치, 연어, 물범, 오징어, 백조, 호랑이, 거북이, 제비

newGame-title = 새 게임
newGame-preview = { $size } 게임판 미리 보기
newGame-tiling = 게임판
newGame-side = 크기
newGame-width = 가로
newGame-height = 세로
newGame-less = { $what } 줄이기
newGame-more = { $what } 늘리기
newGame-players = 인원
newGame-kinds-computer = 혼자서
newGame-kinds-friend = 둘이서
newGame-kinds-party = 3~4명
newGame-kinds-watch = 구경
newGame-opponent = 상대
newGame-engine = 엔진
newGame-level = 레벨
newGame-autoLevel = 자동
newGame-autoLevelMeans = 절반쯤 이길 수 있게, 내 성적에 맞춰 레벨이 바뀌어요.
newGame-sideLevel =
    { $side ->
        [red] 빨강 레벨
       *[blue] 파랑 레벨
    }
newGame-levelValue = { $level }/{ $most }
newGame-names-red = 빨강 이름
newGame-names-blue = 파랑 이름
newGame-names-green = 초록 이름
newGame-names-yellow = 노랑 이름
newGame-faceToFace = 마주 보고 하기
newGame-faceToFaceMeans = 기기를 둘 사이에 놓으세요. 이름과 시계가 각자 쪽을 향해요.
newGame-watchMeans = 컴퓨터끼리 겨뤄요
newGame-hexagon = 육각형
newGame-moreTitle = 더 보기
newGame-moreHolds = 크기, 장애물, 색, 덤, 시계
newGame-randomBarriers = 장애물 { $percent }%
newGame-chosenColours-blue = 나는 파랑
newGame-chosenColours-random = 내 색은 아무거나
newGame-done = 완료
newGame-colour = 내 색
newGame-colours-red = 빨강
newGame-colours-blue = 파랑
newGame-colours-random = 아무거나
newGame-barriers = 장애물
newGame-barrierKinds-none = 없음
newGame-barrierKinds-random = 무작위
newGame-barrierKinds-layout = 맵
newGame-density = 양
newGame-shuffle = 장애물 섞기
newGame-layout = 맵
newGame-start = 시작

picture-me = 나
picture-iWon = 내가 이겼다!

profiles-title = 플레이어
profiles-purpose = 플레이어마다 모험과 실력 점수, 퍼즐이 따로 있어요.
profiles-nameless = 플레이어 1
profiles-playingAs = 눌러서 플레이어 바꾸기
profiles-add = 플레이어 추가
profiles-rename = 이름 바꾸기
profiles-name = 이름
profiles-save = 저장
profiles-remove = 삭제
profiles-removeTitle = 플레이어를 삭제할까요?
profiles-keep = 그냥 두기
profiles-removing = { $name }의 모험과 실력 점수, 퍼즐 기록이 없어져요. 게임은 ‘내 게임’에 남아요.

progress-title = 내 기록
progress-rating = 내 실력 점수
progress-unrated = 컴퓨터와 한 판을 끝내면 생겨요
progress-auto = 자동 상대
progress-provisional = 내 실력 점수(임시)
progress-climb = { $games }판 동안 실력 점수가 { $first }점에서 { $last }점이 됐어요
progress-note = 도움이나 덤을 받은 게임, 시작 배치를 고친 게임은 실력 점수에 들어가지 않아요.
progress-ahead = 앞으로 만날 레벨
progress-won = { $count }승
progress-wonWithHelp = { $count }승(도움받은 판 { $helped })
progress-drawn = { $count }무
progress-lost = { $count }패

puzzles-title = 퍼즐
puzzles-one = 퍼즐
puzzles-grade = 난이도
puzzles-grades-easy = 쉬움
puzzles-grades-medium = 보통
puzzles-grades-hard = 어려움
puzzles-grades-expert = 고수
puzzles-tally = { $all }개 중 { $solved }개 풀었어요
puzzles-mixed = 골고루
puzzles-mistakes = 내가 한 실수
puzzles-daily = 오늘의 퍼즐
puzzles-dailySolved = 풀었어요. 내일 새 퍼즐이 나와요.
puzzles-dailyOpen = { $grade }, 모두에게 같은 문제
puzzles-youAre =
    { $side ->
        [red] 나는 빨강
       *[blue] 나는 파랑
    }
puzzles-win = { $moves }수 만에 이겨 보세요.
puzzles-find =
    { $moves ->
        [1] 가장 좋은 수를 찾아보세요.
       *[other] 가장 좋은 수를 { $moves }번 연달아 찾아보세요.
    }
puzzles-right = 맞았어요! { $left }수 남았어요.
puzzles-punished =
    { $side ->
        [red] 그러면 빨강이 { $count }개를 잡아요. 더 좋은 수가 있어요.
       *[blue] 그러면 파랑이 { $count }개를 잡아요. 더 좋은 수가 있어요.
    }
puzzles-wrong = 더 좋은 수가 있어요.
puzzles-tooSlow = 아니에요. 그러면 제때 이길 수 없어요.
puzzles-solved = 풀었어요! { $moral }
puzzles-next = 다음 퍼즐

quit-title = 저장하지 않고 끝낼까요?
quit-unsaved = 최근에 둔 수나 결과가 저장되지 않았어요. Ataxx가 열려 있는 동안 계속 저장을 시도하고, ‘내 게임’에서 내보낼 수도 있어요.
quit-stay = 계속하기
quit-anyway = 그래도 끝내기
quit-unsavedBecause = 최근에 둔 수나 결과가 저장되지 않았어요({ $cause }). Ataxx가 열려 있는 동안 계속 저장을 시도하고, ‘내 게임’에서 내보낼 수도 있어요.

resign-label = 기권
resign-you = 기권하면 { $winner }의 승리예요.
resign-other = { $loser } 쪽이 기권하면 { $winner }의 승리예요.
resign-stay = 계속하기

retry-task = 게임에서 둔 것보다 더 좋은 수를 찾아보세요.
retry-judging = 어디 볼까요…
retry-best = 그게 가장 좋은 수예요!
retry-good = 좋아요! 이길 확률을 { $percent }%로 지켰어요.
retry-weak = 그러면 { $played }%예요. 가장 좋은 수는 { $best }%예요.
retry-back = 완료

rules-title = 규칙
rules-clone-title = 복제
rules-clone-body = 한 칸 움직이면 말이 둘로 나뉘어요.
rules-jump-title = 점프
rules-jump-body = 무엇이든 넘어서 두 칸 움직여요. 떠난 자리는 비어요.
rules-capture-title = 잡기
rules-capture-body = 도착한 칸 옆에 있는 상대 말은 모두 내 말이 돼요.
rules-barriers-title = 장애물
rules-barriers-body = 장애물에는 아무도 설 수 없지만, 뛰어넘을 수는 있어요.
rules-win-title = 승리
rules-win-body = 아무도 움직일 수 없을 때 말이 더 많거나, 상대 말을 모두 잡으면 이겨요.
rules-details = 빨강이 먼저 둬요. 둘 곳이 없으면 패스해요. 복제 없이 100수가 지나면 무승부예요.
rules-party = 셋이나 넷이서도 할 수 있어요. 둘 곳이 없으면 차례를 건너뛰고, 말이 가장 많은 사람이 이겨요.

settings-title = 설정
settings-sound = 소리
settings-haptics = 진동
settings-lines = 캐릭터 대사
settings-animation = 애니메이션
settings-coordinates = 좌표
settings-confirmMoves = 두기 전에 확인
settings-theme = 테마
settings-themes-system = 자동
settings-themes-light = 밝게
settings-themes-dark = 어둡게
settings-displaySize = 화면 크기
settings-displaySizes-normal = 보통
settings-displaySizes-large = 크게
settings-displaySizes-largest = 아주 크게
settings-language = 언어
settings-systemLanguage = 자동

study-title = 연구
study-analyse = 분석
study-back = 이전 수
study-forward = 다음 수
study-at = { $last }수 중 { $number }수째
study-inVariation = 변화도의 { $number }수째
study-tabs-label = 보기
study-tabs-notes = 노트
study-tabs-review = 돌아보기
study-tabs-engine = 엔진
study-playOn = 여기부터 하기
study-notes-none = 말을 움직여 다른 수를 시험해 보세요. 추가한 것은 모두 저장돼요.
study-notes-comment = 메모
study-notes-cut = 이 수부터 삭제
study-notes-clock = { $time } 남음
study-notes-mark = 표시
study-notes-noMark = 없음
study-notes-done = 완료
study-engine-depth = 깊이 { $depth }
study-engine-lines = 좋은 수
study-engine-count = { $lines }가지
study-engine-deeper = 더 깊이
study-engine-swap = 차례 바꾸기
study-engine-own = { $name } 사용
study-engine-add = UAI 엔진 추가
study-engine-forget = { $name } 삭제
study-engine-thinking = 생각 중…
study-engine-outlook-wins = { $moves }수 뒤 승리
study-engine-outlook-loses = { $moves }수 뒤 패배
study-review-progress = 돌아보는 중
study-review-cancel = 취소
study-review-summary = 요약
study-review-stayedOpen = 어느 쪽도 크게 밀리지 않았어요.
study-review-accuracy = 정확도
study-review-accuracyOf =
    { $side ->
        [red] 빨강의 정확도: { $percent }
       *[blue] 파랑의 정확도: { $percent }
    }
study-review-ownCostliest = 가장 아쉬웠던 내 수
study-review-costliest =
    { $side ->
        [red] 가장 아쉬웠던 빨강의 수
       *[blue] 가장 아쉬웠던 파랑의 수
    }
study-review-flawless = 크게 손해 본 수가 없어요.
study-review-move = { $number }수째
study-review-practise = 연습: { $theme }
study-review-walk = 한 수씩 살펴보기
study-review-graph = 수마다 달라지는 이길 확률
study-review-chances = 이길 확률: 빨강 { $red }%, 파랑 { $blue }%
study-review-fall = { $best }% → { $played }%
study-review-better = 초록 화살표가 더 좋아요: { $move }.
study-review-next = 다음 실수
study-review-slide-named =
    { $span ->
        [move]
            { $loser ->
                [red] 빨강은 { $first }수째에 불리해졌어요.
               *[blue] 파랑은 { $first }수째에 불리해졌어요.
            }
       *[moves]
            { $loser ->
                [red] 빨강은 { $first }수에서 { $last }수 사이에 불리해졌어요.
               *[blue] 파랑은 { $first }수에서 { $last }수 사이에 불리해졌어요.
            }
    }
study-review-slide-ours =
    { $span ->
        [move] { $first }수째에 내가 불리해졌어요.
       *[moves] { $first }수에서 { $last }수 사이에 내가 불리해졌어요.
    }
study-review-slide-theirs =
    { $span ->
        [move] { $first }수째에 내가 유리해졌어요.
       *[moves] { $first }수에서 { $last }수 사이에 내가 유리해졌어요.
    }
study-review-cause-missesWin = { $moves }수 만에 이길 기회를 놓쳐요.
study-review-cause-allowsWin =
    { $opponent ->
        [red] 이러면 빨강이 { $moves }수 만에 이겨요.
       *[blue] 이러면 파랑이 { $moves }수 만에 이겨요.
    }
study-review-cause-leavesHole =
    { $opponent ->
        [red] 이 점프로 구멍이 생겨서 빨강이 { $takes }개를 잡아요.
       *[blue] 이 점프로 구멍이 생겨서 파랑이 { $takes }개를 잡아요.
    }
study-review-cause-allowsCapture =
    { $opponent ->
        [red] 이러면 빨강이 { $takes }개를 잡아요.
       *[blue] 이러면 파랑이 { $takes }개를 잡아요.
    }
study-review-cause-missesCapture = { $takes }개를 잡을 기회를 놓쳐요.
study-review-cause-needlessJump = 점프 대신 복제했다면 말이 하나 늘었을 거예요.
study-review-cause-costsPieces = { $moves }수 안에 말 { $pieces }개만큼 손해를 봐요.
study-review-cause-loosensShape = 말 { $exposed }개가 잡히기 쉬워져요.
study-review-cause-yieldsGround =
    { $opponent ->
        [red] 빨강에게 더 좋은 자리를 내줘요.
       *[blue] 파랑에게 더 좋은 자리를 내줘요.
    }

themes-punishHole-name = 구멍 노리기
themes-punishHole-moral = 말이 많이 둘러싼 빈칸을 찾아 들어가세요.
themes-safeCapture-name = 안전하게 잡기
themes-safeCapture-moral = 적게 잡아도 지킬 수 있는 쪽이 나아요. 늘 상대의 다음 수를 살피세요.
themes-closeHole-name = 내 구멍 막기
themes-closeHole-moral = 상대가 들어오기 전에 내 말 사이의 빈칸을 채우세요.
themes-quietClone-name = 조용한 복제
themes-quietClone-moral = 꼭 잡지 않아도 돼요. 안전한 곳의 새 말이 더 값질 수 있어요.
themes-wallOff-name = 벽 쌓기
themes-wallOff-moral = 나만 갈 수 있는 칸은 내 것이에요. 맨 나중에 채우세요.
themes-forcePass-name = 패스하게 만들기
themes-forcePass-moral = 상대가 못 움직이면 나 혼자 계속 둘 수 있어요.
themes-wipeOut-name = 싹쓸이
themes-wipeOut-moral = 마지막 말까지 잡으면 바로 이겨요.
themes-lastSquares-name = 마지막 칸
themes-lastSquares-moral = 끝이 가까우면 세어 보세요. 마지막 칸은 누구 차지일까요?

tilings-squares = 사각형
tilings-hexagons = 육각형

tutorial-title = 따라 하기
tutorial-underTheRules = 직접 해 보며 1분 만에 배우기
tutorial-step = { $number }/{ $all }
tutorial-lessons-clone-title = 복제
tutorial-lessons-clone-task = 빨간 말 옆의 칸을 누르세요.
tutorial-lessons-clone-moral = 한 칸 가면 말이 둘로 나뉘어요.
tutorial-lessons-jump-title = 점프
tutorial-lessons-jump-task = 빨간 말을 누르고, 두 칸 떨어진 고리를 누르세요.
tutorial-lessons-jump-moral = 점프는 더 멀리 가지만, 새 말은 안 생겨요.
tutorial-lessons-capture-title = 잡기
tutorial-lessons-capture-task = 파란 말 네 개와 닿는 칸으로 가세요.
tutorial-lessons-capture-moral = 도착한 칸 옆의 파란 말은 모두 빨갛게 변해요.
tutorial-lessons-hole-title = 구멍
tutorial-lessons-hole-task = 파랑이 점프해서 구멍이 생겼어요. 그 안으로 점프!
tutorial-lessons-hole-moral = 한 번에 여덟 개! 내가 점프할 때 생기는 구멍도 조심하세요.
tutorial-lessons-barriers-title = 장애물
tutorial-lessons-barriers-task = 장애물에는 설 수 없어요. 뛰어넘어서 세 개를 잡으세요.
tutorial-lessons-barriers-moral = 장애물은 복제는 막아도 점프는 못 막아요.
tutorial-lessons-end-title = 게임 끝
tutorial-lessons-end-task = 마지막 칸을 복제로 채우세요.
tutorial-lessons-end-moral = 판이 가득 차면 말이 많은 쪽이 이겨요. 규칙은 이게 다예요.
tutorial-lessons-punishHole-task = 파란 말과 가장 많이 닿는 칸으로 가세요.
tutorial-lessons-lastSquares-task = 내 말이 더 많아지게 남은 칸을 채우세요.
tutorial-lessons-safeCapture-task = 가장 많이 잡는 수는 함정이에요. 덜 잡고 덜 잃으세요.
tutorial-lessons-closeHole-task = 파랑이 내 말 사이의 빈칸을 노려요. 먼저 차지하세요.
tutorial-lessons-quietClone-task = 잡아도 파랑이 도로 잡을 수 있어요. 잡지 말고 늘리세요.
tutorial-lessons-wallOff-task = 내 말 뒤의 빈칸에 파랑이 못 들어오게 막으세요.
tutorial-lessons-forcePass-task = 파랑이 꼼짝 못 하게 되는 수를 찾으세요.
tutorial-lessons-wipeOut-task = 파란 말이 얼마 안 남았어요. 한 수에 모두 잡으세요.
tutorial-wrong = 아쉬워요. 알려 줄 테니 다시 해 보세요.
tutorial-next = 다음
tutorial-strategy = 전략 배우기
tutorial-done = 게임하기

unrated-title = 도움을 받을까요?

newParty-howMany = 인원수
newParty-players = { $n }명
newParty-seat =
    { $side ->
        [red] 빨강을 맡을 사람
        [blue] 파랑을 맡을 사람
        [green] 초록을 맡을 사람
       *[yellow] 노랑을 맡을 사람
    }
newParty-person = 사람
newParty-barriers = 장애물 { $number }
newParty-yourPlace =
    { $place ->
        [1] 1등을 했어요
        [2] 2등을 했어요
        [3] 3등을 했어요
       *[4] 4등을 했어요
    }
