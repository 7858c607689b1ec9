tryAgain = Ещё раз
percent = { $percent }%

about-title = О приложении
about-version = Ataxx { $version }
about-promise = Без аккаунтов, серверов, рекламы и слежки. Твои игры остаются на этом устройстве, а игра с теми, кто рядом, не выходит за пределы твоей сети.
about-privacy-title = Твои данные
about-privacy-app-1 = Ataxx не собирает данные и ничего не отправляет ни своим авторам, ни кому-то ещё в интернете.
about-privacy-app-2 = Твои игры, успехи и настройки хранятся на этом устройстве. Они могут попасть в резервную копию системы, но на телефоне в неё никогда не попадут твой ключ для игры по сети и список друзей.
about-privacy-app-3 = Ataxx не выходит в сеть, пока ты не откроешь «Рядом». После этого другие в твоей локальной сети могут видеть, что приложение запущено. Незнакомые видят выбранное тобой имя, только пока открыт экран «Рядом». У соперников остаются это имя, твой адрес в этой сети и ваши игры.
about-privacy-app-4 = Удалить игры можно в разделе «Мои игры». Чтобы стереть всё, на телефоне удали приложение, а на компьютере — папку данных.
about-privacy-web-1 = Ataxx не собирает данные. Приложение обращается только к серверу, с которого загружена эта страница, и только за своими файлами.
about-privacy-web-2 = Твои игры, успехи и настройки хранятся в этом браузере. Ссылка на игру содержит саму игру, и на сервер та никогда не отправляется.
about-privacy-web-3 = Удалить игры можно в разделе «Мои игры». Если очистить данные этого сайта в браузере, сотрётся всё.
about-licence = Это свободная программа под лицензией MIT или Apache 2.0. В ней использованы работы других авторов, их лицензии — ниже.
about-translations = Переводы сделаны нейросетью, носители языка их ещё не проверяли. Как исправить перевод или добавить язык, написано в файле docs/languages.md в исходном коде.

cast-styles-sprout = Растёт и растёт
cast-styles-gobble = Хватает побольше
cast-styles-hopper = Обожает прыгать
cast-styles-ivy = Жмётся к краям
cast-styles-brick = Строит стены
cast-styles-dot = Спешит в центр
cast-styles-misty = Уплывает вдаль
cast-styles-trixie = Ставит ловушки
cast-computer-style = Играет без причуд

editor-title = Редактор
editor-open = Изменить это поле
editor-hint = Нажимай или веди, чтобы рисовать
editor-paint = Кисть
editor-brushes-barrier = Преграда
editor-brushes-red = Красная
editor-brushes-blue = Синяя
editor-brushes-empty = Ластик
editor-mirror = Зеркало
editor-first = Начинает
editor-missing =
    { $side ->
        [red] Нужна красная фишка.
       *[blue] Нужна синяя фишка.
    }
editor-clear = Стереть
editor-save = Сохранить
editor-play = Играть
editor-saveTitle = Сохранить схему
editor-name = Название
editor-savedAs = Сохранено как «{ $name }»
editor-replace = Заменить
editor-replaces = Это поле заменит схему «{ $name }».
editor-forget = Удалить эту схему
editor-deleteTitle = Удалить схему?
editor-deleting = Схема «{ $name }» исчезнет из твоего списка.
editor-discardTitle = Сбросить поле?
editor-discarding = Нарисованное поле не сохранено.
editor-discard = Сбросить
editor-keep = Оставить
editor-unnamed = Это поле
editor-over-boardFull = Поле заполнено, так что игра уже окончена.
editor-over-noMoves = Ни у кого нет хода, так что игра уже окончена.
editor-over-noClones = 100 ходов без клона, так что игра уже окончена.

export-title = Экспорт
export-what = Экспорт
export-kinds-game = Игра (PGN)
export-kinds-position = Позиция (FEN)
export-copy = Копировать
export-copied = Скопировано
export-tooLong = Это не поместится в буфер обмена. Сохрани в файл.
export-save = В файл
export-saved = Сохранено
export-nothing = Игр для экспорта нет, поэтому ничего не сохранено.
export-notReplaced = Файл оставлен как есть: в нём могут быть недостающие игры. Сохрани под другим именем.
export-leftOut =
    { $n ->
        [one] { $n } игра не читается и не попадёт в экспорт:
        [few] { $n } игры не читаются и не попадут в экспорт:
        [many] { $n } игр не читаются и не попадут в экспорт:
       *[other] { $n } игры не читаются и не попадут в экспорт:
    }

extras-none = Нет
extras-headStart = Фора
extras-headStart-ours =
    { $pieces ->
        [one] У тебя на { $pieces } фишку больше
        [few] У тебя на { $pieces } фишки больше
        [many] У тебя на { $pieces } фишек больше
       *[other] У тебя на { $pieces } фишки больше
    }
extras-headStart-theirs =
    { $pieces ->
        [one] У соперника на { $pieces } фишку больше
        [few] У соперника на { $pieces } фишки больше
        [many] У соперника на { $pieces } фишек больше
       *[other] У соперника на { $pieces } фишки больше
    }
extras-pieces = { $player } +{ $pieces }
extras-clock = Часы
extras-minutes = Минуты
extras-seconds = Секунды
extras-increment = Секунд за ход
extras-you = Ты
extras-computer = Компьютер
extras-engine = Движок
extras-friend = Друг

games-title = Мои игры
games-none = Здесь появятся сыгранные и импортированные игры.
games-twoPlayers = 2 игрока
games-versus = { $red } — { $blue }
games-won = Победа
games-lost = Поражение
games-wonBy = Победа: { $name }
games-standings-drawn = Ничья
games-standings-unfinished = Не окончена
games-standings-noResult = Без результата
games-continue = Продолжить
games-delete = Удалить
games-deleted = Игра удалена
games-undo = Отменить
games-exportAll = Экспорт всех
games-study = Анализ
games-search = Поиск по игроку
games-filters = Другие способы поиска
games-noMatch = Таких игр не нашлось.
games-result = Результат
games-results-any = Любой
games-results-won = Победа
games-results-lost = Поражение
games-results-drawn = Ничья
games-results-unfinished = Не окончена
games-board = Поле
games-from = С
games-until = По
games-select = Выбрать
games-selectAll = Выбрать все
games-selected = Выбрано: { $n }
games-done = Готово

guest-join-title = Твой соперник — { $host }
guest-join-label = Твоё имя
guest-join-confirm = Хочу играть
guest-notConnected = Нет связи
guest-standings-connecting = Подключаемся…
guest-standings-connected = Связь есть.
guest-standings-lost = Нет связи с устройством друга. Пробуем ещё раз…
guest-standings-away = Друг вышел из приложения. Игра продолжится, когда он вернётся.
guest-standings-longLost = Нет связи с устройством друга. Вы должны быть в одной сети Wi-Fi, а у друга на экране должно быть приложение Ataxx. Страница продолжает подключаться. Если адрес друга изменился или игра окончена, попроси новый код.
guest-standings-closed = Друг закрыл это приглашение. Чтобы сыграть, отсканируй новый код.
guest-standings-unknownCode = Этот адрес неверный или устарел. Отсканируй код на экране друга или проверь, нет ли опечатки.
guest-standings-taken = Это место уже заняли. Попроси у друга новый код.
guest-standings-replaced = Эта игра открыта в другой вкладке.
guest-playHere = Играть здесь
guest-noRematch = Чтобы сыграть ещё, отсканируй новый код. Пусть друг нажмёт «Рядом», а потом «У друга нет приложения».
guest-saveGame = Сохранить

import-title = Импорт
import-label = Вставь игры (PGN) или позицию (FEN)
import-drop = Ещё можно перетащить файл в окно.
import-choose = Выбрать файл
import-progress = Идёт импорт
import-added =
    { $n ->
        [one] Добавлена { $n } игра
        [few] Добавлены { $n } игры
        [many] Добавлено { $n } игр
       *[other] Добавлены { $n } игры
    }
import-known =
    { $n ->
        [one] { $n } игра уже есть
        [few] { $n } игры уже есть
        [many] { $n } игр уже есть
       *[other] { $n } игры уже есть
    }
import-changed =
    { $n ->
        [one] { $n } игра уже есть, но с другими заметками
        [few] { $n } игры уже есть, но с другими заметками
        [many] { $n } игр уже есть, но с другими заметками
       *[other] { $n } игры уже есть, но с другими заметками
    }
import-updated =
    { $n ->
        [one] Обновлена { $n } игра
        [few] Обновлены { $n } игры
        [many] Обновлено { $n } игр
       *[other] Обновлены { $n } игры
    }
import-update = Обновить
import-keepBoth = Оставить обе
import-undo = Отменить
import-bad =
    { $n ->
        [one] { $n } игра не читается
        [few] { $n } игры не читаются
        [many] { $n } игр не читаются
       *[other] { $n } игры не читаются
    }
import-nothing = Здесь нет ни игры, ни позиции.
import-stop = Стоп
import-back = Назад
import-fault-game = Игра { $game }, строка { $line }: { $cause }
import-fault-position = Не удаётся прочитать позицию: { $cause }
import-fault-severalPositions = В файле несколько позиций (FEN), а редактор берёт только по одной.
import-fault-cantRead = Не удаётся прочитать файл: { $cause }
import-fault-cantSave = Импорт остановлен: { $cause }.
import-notText-picture = это картинка ({ $format }), а не текст PGN или FEN
import-notText-document = это файл .{ $format }, а не простой текст PGN или FEN
import-notText-unknown = это не текст или это UTF-16 без метки порядка байтов
import-pgn-move = ход { $number }: { $cause }
import-pgn-fen = в теге FEN { $cause }
import-pgn-tag = тег нужно писать так: { $example }
import-pgn-twoResults = в теге Result стоит { $tag }, а после ходов — { $moves }
import-pgn-openComment = у комментария нет закрывающей скобки { "}" }
import-pgn-openVariation = у варианта нет закрывающей скобки { ")" }
import-pgn-stray = { $found } стоит не на месте
import-pgn-text = { $found } — не тег и не ход
import-pgn-tooDeep = глубина вариантов больше допустимых 64
import-pgn-tooLong = игра больше допустимых 4 МБ
import-pgn-unreadable = система не может дочитать файл
import-move-unreadable = { $found } — не ход: клон пишется как g2, прыжок — как a7c5, а пропуск хода — как 0000
import-move-illegal = ход { $move } в этой позиции невозможен
import-move-noJumper = нет такой фишки, которая может прыгнуть на { $square }
import-move-ambiguous = на { $to } можно прыгнуть и с { $first }, и с { $second }, а откуда именно, не указано
import-move-gameOver = игра уже окончена
import-fen-empty = запись FEN пуста
import-fen-symbol = в ряду { $row } стоит { $found }, а допустимы только x, o, - и числа
import-fen-run = в ряду { $row } пустых клеток подряд — { $found }, а должно быть от 1 до 10
import-fen-unevenRow =
    { $found ->
        [one] в ряду { $row } — { $found } клетка, а в ряду 1 — { $expected }
        [few] в ряду { $row } — { $found } клетки, а в ряду 1 — { $expected }
        [many] в ряду { $row } — { $found } клеток, а в ряду 1 — { $expected }
       *[other] в ряду { $row } — { $found } клетки, а в ряду 1 — { $expected }
    }
import-fen-size-squares = ширина поля — { $width }, высота — { $height }, а каждая должна быть от 5 до 10
import-fen-size-hexagons = ширина поля — { $width }, высота — { $height }, а у сот обе должны быть равны 5, 7 или 9
import-fen-offHexagon = клетка { $square } лежит за краем сот, поэтому её нужно записать как преграду
import-fen-missingSide = после поля не указано, чей ход: добавь x или o
import-fen-side = очередь хода указана как { $found }, а должно быть x или o
import-fen-partyColour = цвета { $found } в этой игре нет: на шестиугольнике играют x, o и g, а на квадратах ещё и y
import-fen-party = это позиция для трёх или четырёх игроков, а редактор — только для двух
import-fen-plies = число полуходов после последнего клона — { $found }, а должно быть целое число
import-fen-moveNumber = номер хода — { $found }, а должно быть целое число
import-fen-trailing = после номера хода стоит { $found }, хотя там запись FEN должна кончаться

journey-daily = Испытание дня
journey-stage = Этап { $number }
journey-missions-grow-name = Рост
journey-missions-grow-idea = Каждый клон — ещё одна фишка.
journey-missions-capture-name = Захват
journey-missions-capture-idea = Вставай туда, где рядом больше чужих фишек.
journey-missions-jump-name = Прыжок
journey-missions-jump-idea = Прыжок уносит далеко, но оставляет дыру.
journey-missions-barriers-name = Преграды
journey-missions-barriers-idea = На преграду не встать, зато её можно перепрыгнуть.
journey-missions-hexagons-name = Соты
journey-missions-hexagons-idea = Правила те же, но у клетки шесть соседей.
journey-missions-comeback-name = Отыграйся
journey-missions-comeback-idea = Сначала ты отстаёшь. Один хороший захват может всё изменить.
journey-missions-wipeOut-name = Разгром
journey-missions-wipeOut-idea = Не оставь сопернику ни одной фишки.
journey-missions-fortress-name = Крепость
journey-missions-fortress-idea = Фишку не захватить, если рядом нет пустых клеток.
journey-missions-race-name = Гонка
journey-missions-race-idea = Каждый ход на счету, так что ходи с размахом.
journey-missions-clock-name = Обгони время
journey-missions-clock-idea = Верь своим глазам и не медли.
journey-missions-duel-name = Поединок
journey-missions-duel-idea = Игра на равных. Покажи, что ты умеешь.
journey-place = Этап { $number }: { $mission }
journey-closed = Пока закрыт
journey-whereYouAre = Этап { $number } из { $all }
journey-finished = Весь путь пройден!
journey-dailyOpen = Каждый день новое
journey-streak =
    { $days ->
        [one] { $days } день подряд
        [few] { $days } дня подряд
        [many] { $days } дней подряд
       *[other] { $days } дня подряд
    }
journey-youAre-red = Твой цвет — красный
journey-youAre-blue = Твой цвет — синий
journey-play = Играть
journey-headStartMeans = С форой у тебя больше фишек, но звезда будет одна.

layouts-pebble = Камешек
layouts-well = Колодец
layouts-pillars = Колонны
layouts-fountain = Фонтан
layouts-hourglass = Часики
layouts-compass = Компас
layouts-lagoon = Лагуна
layouts-stones = Камни
layouts-weir = Плотина
layouts-canal = Канал
layouts-harbour = Гавань
layouts-butterfly = Бабочка
layouts-strait = Пролив
layouts-snowflake = Снежинка
layouts-atoll = Атолл
layouts-islands = Острова
layouts-classic = Классика
layouts-hub = Центр
layouts-daisy = Ромашка
layouts-hive = Улей
layouts-star = Звезда
layouts-ring = Кольцо
layouts-crown = Корона
layouts-bridge = Мост
layouts-lantern = Фонарик

learn-title = Учёба
learn-tutorial = Выучи правила за минуту, играя
learn-strategy = Шесть приёмов для победы
learn-puzzles = Найди лучший ход: от простых задач до трудных
learn-progress = Твой рейтинг и результаты

menu-thisGame = Эта игра

nearby-list-label = Игроки
nearby-list-you = Твоё имя
nearby-list-board = Поле
nearby-list-useBoard = Взять это поле
nearby-list-friend = Друг
nearby-list-statuses-free = Может играть
nearby-list-statuses-busy = Играет
nearby-list-statuses-older = Нужно обновление
nearby-list-statuses-newer = Обнови Ataxx, чтобы сыграть
nearby-list-statuses-absent = Сейчас не здесь
nearby-list-invite = Позвать
nearby-list-searching = Ищем игроков…
nearby-list-waiting = Пусть друг тоже откроет «Рядом» в той же сети Wi-Fi.
nearby-list-noNetwork = Это устройство не в сети. Включи Wi-Fi или точку доступа.
nearby-list-visible = Друзья всегда могут меня найти
nearby-cantFind-title = Не видишь друга?
nearby-cantFind-causes-1 = Друг тоже должен открыть «Рядом».
nearby-cantFind-causes-2 = Подключитесь к одной сети Wi-Fi или к точке доступа одного из телефонов. Интернет не нужен.
nearby-cantFind-causes-3 = Гостевая или школьная сеть, VPN или брандмауэр могут скрывать игроков. Тогда помогут кнопки «Создать» и «Войти».
nearby-cantFind-host = Один получает код
nearby-cantFind-join = Другой его вводит
nearby-access-titles-unasked = Найди друга в своей сети Wi-Fi
nearby-access-titles-refused = У Ataxx нет доступа к твоей сети Wi-Fi
nearby-access-actions-unasked = Продолжить
nearby-access-actions-refused = Открыть настройки
nearby-access-reason = Для этого Ataxx нужно видеть устройства в твоей сети. Приложение общается только с другими игроками и ничего не отправляет в интернет.
nearby-access-remedy-android = Чтобы играть с другом рядом, открой «Настройки», нажми «Разрешения» и включи «Устройства поблизости». Остальные игры работают и без этого.
nearby-access-remedy-ios = Чтобы играть с другом рядом, открой «Настройки» и включи пункт «Локальная сеть». Остальные игры работают и без этого.
nearby-access-remedy-mac = Чтобы играть с другом рядом, открой «Системные настройки», затем «Конфиденциальность и безопасность», «Локальная сеть» и включи Ataxx. Остальные игры работают и без этого.
nearby-troubles-cantListen = Другие не могут подключиться к этому устройству.
nearby-troubles-cantDiscover = Поиск здесь не работает.
nearby-rename-title = Твоё имя
nearby-rename-label = Его видят все в этой сети, пока открыт экран «Рядом»
nearby-rename-confirm = Сохранить
nearby-refusals-emptyName = Сначала что-нибудь напиши.
nearby-refusals-longName = В имени может быть не больше 40 символов.
nearby-host-title = Создать
nearby-host-how = Пусть друг нажмёт «Не видишь друга?», потом «Войти» и введёт этот код:
nearby-host-withoutCode = Пусть друг нажмёт «Не видишь друга?», потом «Войти» и введёт один из этих адресов:
nearby-host-details = Подробнее
nearby-guest-titles-guest = У друга нет приложения
nearby-guest-titles-reseat = Новый код
nearby-guest-offer = Можно играть в браузере
nearby-guest-code = QR-код
nearby-guest-how = Пусть друг подключится к той же сети Wi-Fi или точке доступа и наведёт на код камеру. Игра откроется в браузере.
nearby-guest-howToReturn = Кто первым отсканирует код, тот и займёт место друга в этой игре.
nearby-guest-orType = Или пусть введёт в браузере:
nearby-guest-otherNetworks = В других сетях
nearby-guest-noNetwork = Это устройство не в локальной сети. Включи Wi-Fi или точку доступа.
nearby-guest-inBrowser = { $who } играет в браузере. Если страница потерялась, вернуться поможет новый код.
nearby-join-title = Войти
nearby-join-label = Код, имя или адрес друга
nearby-join-confirm = Позвать
nearby-join-hint = Друг получит код, если нажмёт «Создать».
nearby-invitation-incoming = Приглашение
nearby-invitation-outgoing = Зовём в игру
nearby-invitation-failed = Игры не будет
nearby-invitation-asks = { $who } хочет сыграть
nearby-invitation-asksRematch = { $who } хочет реванш
nearby-invitation-friend = Вы уже играли вместе
nearby-invitation-stranger = Вы ещё не играли вместе
nearby-invitation-youPlay =
    { $side ->
        [red] Твой цвет — красный
       *[blue] Твой цвет — синий
    }
nearby-invitation-accept = Принять
nearby-invitation-decline = Не сейчас
nearby-invitation-cancel = Отмена
nearby-invitation-ok = ОК
nearby-invitation-searching = Ищем…
nearby-invitation-calling = { $who }: вызываем…
nearby-invitation-waiting = Ждём, когда { $who } ответит…
nearby-invitation-switchToSquares = Играть на квадратах
nearby-invitation-someone = Этот игрок
nearby-invitation-youStart = Начинаешь ты
nearby-invitation-theyStart = Начинает соперник
nearby-setbacks-declined = { $who } сейчас не хочет играть.
nearby-setbacks-busy = { $who } сейчас не может. Попробуй чуть позже.
nearby-setbacks-notLooking = Пусть { $who } сначала откроет «Рядом».
nearby-setbacks-tooSoon = Так скоро звать снова нельзя. Подожди минуту, или пусть { $who } позовёт тебя.
nearby-setbacks-older = Пусть { $who } обновит Ataxx.
nearby-setbacks-newer = Обнови Ataxx, и тогда { $who } сможет с тобой сыграть.
nearby-setbacks-noHexagons = Для игры на сотах пусть { $who } обновит Ataxx. А пока можно сыграть на квадратах.
nearby-setbacks-noAnswer = { $who } не отвечает уже минуту.
nearby-setbacks-unreachable = Нет связи. Если { $who } ещё здесь, пусть позовёт тебя.
nearby-setbacks-notFound = Никто не ответил. Проверь, нет ли опечатки и в одной ли вы сети Wi-Fi.
nearby-setbacks-yourself = Это твоё устройство. Введи код друга.
nearby-setbacks-ambiguous = Игроков с таким именем несколько. Кого позвать?
nearby-later-title = Уйти, пока идут часы?
nearby-later-warning = Пока тебя нет, твои часы идут. Если время выйдет, ты проиграешь.
nearby-later-leave = Всё равно уйти
nearby-resign-title = Прервать игру?
nearby-resign-abandoning = { $who } сейчас не здесь и узнает об этом при следующей встрече. Победителя не будет.
nearby-resign-abandon = Прервать игру
nearby-details-title = Подробности
nearby-details-opponent = Соперник
nearby-details-score = Игры
nearby-details-scoreValue = Побед: { $won }, поражений: { $lost }, ничьих: { $drawn }
nearby-details-address = Адрес
nearby-details-code = Код защиты
nearby-details-codeMeans = Если у друга такой же код, вас никто не подслушивает.
nearby-details-noCode = Код защиты виден, только пока есть связь.
nearby-troublesBecause-cantListen = Другие не могут подключиться к этому устройству ({ $cause }).
nearby-troublesBecause-cantDiscover = Поиск здесь не работает ({ $cause }).
nearby-generated-name = { $trait } { $animal }
nearby-generated-traits = Смелый, Храбрый, Лёгкий, Яркий, Спокойный, Бодрый, Умный, Уютный, Отважный, Бойкий, Честный, Ласковый, Радостный, Золотой, Весёлый, Забавный, Зоркий, Добрый, Резвый, Везучий, Озорной, Могучий, Ловкий, Удалой, Вежливый, Быстрый, Звёздный, Шустрый, Солнечный, Проворный, Мудрый, Хитрый
nearby-generated-animals = Барсук, Шмель, Краб, Журавль, Дельфин, Утёнок, Сокол, Зяблик, Лис, Геккон, Заяц, Аист, Лемур, Барс, Тритон, Кит, Бобр, Филин, Пингвин, Снегирь, Лосось, Тюлень, Кальмар, Лебедь, Тигр, Ёж, Енот, Медведь, Олень, Кот, Слон, Хомяк

newGame-title = Новая игра
newGame-preview = Как выглядит поле { $size }
newGame-tiling = Поле
newGame-side = Размер
newGame-width = Ширина
newGame-height = Высота
newGame-less = { $what }: меньше
newGame-more = { $what }: больше
newGame-players = Игроки
newGame-kinds-computer = 1 игрок
newGame-kinds-friend = 2 игрока
newGame-kinds-party = 3 или 4
newGame-kinds-watch = Смотреть
newGame-opponent = Соперник
newGame-engine = Движок
newGame-level = Уровень
newGame-autoLevel = Авто
newGame-autoLevelMeans = Уровень подстраивается под твои результаты, чтобы тебе удавалось выигрывать примерно половину игр.
newGame-sideLevel =
    { $side ->
        [red] Уровень красного
       *[blue] Уровень синего
    }
newGame-levelValue = { $level } из { $most }
newGame-names-red = Имя красного
newGame-names-blue = Имя синего
newGame-names-green = Имя зелёного
newGame-names-yellow = Имя жёлтого
newGame-faceToFace = Лицом к лицу
newGame-faceToFaceMeans = Положите устройство между собой. Имя и часы повернутся к своему игроку.
newGame-watchMeans = Два компьютера играют друг с другом
newGame-hexagon = Соты
newGame-moreTitle = Ещё
newGame-moreHolds = Размер, преграды, цвет, фора, часы
newGame-randomBarriers = { $percent }% преград
newGame-chosenColours-blue = Твой цвет — синий
newGame-chosenColours-random = Твой цвет — любой
newGame-done = Готово
newGame-colour = Твой цвет
newGame-colours-red = Красный
newGame-colours-blue = Синий
newGame-colours-random = Любой
newGame-barriers = Преграды
newGame-barrierKinds-none = Нет
newGame-barrierKinds-random = Наугад
newGame-barrierKinds-layout = Схемы
newGame-density = Плотность
newGame-shuffle = Перемешать преграды
newGame-layout = Схема
newGame-start = Начать

picture-me = Я
picture-iWon = Моя победа!

profiles-title = Игроки
profiles-purpose = У каждого игрока свой поход, рейтинг и задачи.
profiles-nameless = Игрок 1
profiles-playingAs = Нажми, чтобы сменить игрока
profiles-add = Добавить игрока
profiles-rename = Сменить имя
profiles-name = Имя
profiles-save = Сохранить
profiles-remove = Удалить
profiles-removeTitle = Удалить игрока?
profiles-keep = Оставить
profiles-removing = { $name } потеряет свой поход, рейтинг и задачи. Игры останутся в разделе «Мои игры».

progress-title = Успехи
progress-rating = Твой рейтинг
progress-unrated = Он появится, когда закончишь игру с компьютером
progress-auto = В режиме «Авто»
progress-provisional = Твой рейтинг, пока примерный
progress-climb =
    { $games ->
        [one] За { $games } игру твой рейтинг изменился с { $first } до { $last }
        [few] За { $games } игры твой рейтинг изменился с { $first } до { $last }
        [many] За { $games } игр твой рейтинг изменился с { $first } до { $last }
       *[other] За { $games } игры твой рейтинг изменился с { $first } до { $last }
    }
progress-note = Игры с помощью, форой или изменённым началом не идут в рейтинг.
progress-ahead = Уровни впереди
progress-won =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
        [many] { $count } побед
       *[other] { $count } победы
    }
progress-wonWithHelp =
    { $count ->
        [one] { $count } победа ({ $helped } с помощью)
        [few] { $count } победы ({ $helped } с помощью)
        [many] { $count } побед ({ $helped } с помощью)
       *[other] { $count } победы ({ $helped } с помощью)
    }
progress-drawn =
    { $count ->
        [one] { $count } ничья
        [few] { $count } ничьи
        [many] { $count } ничьих
       *[other] { $count } ничьи
    }
progress-lost =
    { $count ->
        [one] { $count } поражение
        [few] { $count } поражения
        [many] { $count } поражений
       *[other] { $count } поражения
    }

puzzles-title = Задачи
puzzles-one = Задача
puzzles-grade = Сложность
puzzles-grades-easy = Легко
puzzles-grades-medium = Средне
puzzles-grades-hard = Трудно
puzzles-grades-expert = Мастер
puzzles-tally = Решено { $solved } из { $all }
puzzles-mixed = Вперемешку
puzzles-mistakes = Мои ошибки
puzzles-daily = Задача дня
puzzles-dailySolved = Решена. Завтра будет новая.
puzzles-dailyOpen = { $grade }. Одна на всех
puzzles-youAre =
    { $side ->
        [red] Твой цвет — красный
       *[blue] Твой цвет — синий
    }
puzzles-win =
    { $moves ->
        [one] Выиграй за { $moves } ход.
        [few] Выиграй за { $moves } хода.
        [many] Выиграй за { $moves } ходов.
       *[other] Выиграй за { $moves } хода.
    }
puzzles-find =
    { $moves ->
        [1] Найди лучший ход.
        [one] Найди { $moves } лучший ход подряд.
        [few] Найди { $moves } лучших хода подряд.
        [many] Найди { $moves } лучших ходов подряд.
       *[other] Найди { $moves } лучших хода подряд.
    }
puzzles-right =
    { $left ->
        [one] Верно! Ещё { $left } ход.
        [few] Верно! Ещё { $left } хода.
        [many] Верно! Ещё { $left } ходов.
       *[other] Верно! Ещё { $left } хода.
    }
puzzles-punished =
    { $side ->
        [red] Теперь красный захватит { $count }. Есть ход получше.
       *[blue] Теперь синий захватит { $count }. Есть ход получше.
    }
puzzles-wrong = Есть ход получше.
puzzles-tooSlow = Нет, так выиграть не успеешь.
puzzles-solved = Решено! { $moral }
puzzles-next = Следующая

quit-title = Выйти без сохранения?
quit-unsaved = Твои последние ходы или результаты не сохранены. Пока приложение открыто, оно пробует снова. Их можно экспортировать в разделе «Мои игры».
quit-stay = Остаться
quit-anyway = Всё равно выйти
quit-unsavedBecause = Твои последние ходы или результаты не сохранены: { $cause }. Пока приложение открыто, оно пробует снова. Их можно экспортировать в разделе «Мои игры».

resign-label = Сдаться
resign-you = Если ты сдашься, победит { $winner }.
resign-other = Если { $loser } сдастся, победит { $winner }.
resign-stay = Играть дальше

retry-task = Найди ход лучше того, что был в игре.
retry-judging = Так, посмотрим…
retry-best = Это лучший ход!
retry-good = Хорошо! Шансы на победу — { $percent }%.
retry-weak = Так остаётся { $played }%, а после лучшего хода — { $best }%.
retry-back = Готово

rules-title = Правила
rules-clone-title = Клон
rules-clone-body = Сделай один шаг, и из твоей фишки получатся две.
rules-jump-title = Прыжок
rules-jump-body = Прыгни на два шага через что угодно. Прежняя клетка опустеет.
rules-capture-title = Захват
rules-capture-body = Все чужие фишки рядом с клеткой, куда ты ходишь, становятся твоими.
rules-barriers-title = Преграды
rules-barriers-body = На преграду нельзя встать, но её можно перепрыгнуть.
rules-win-title = Победа
rules-win-body = Набери больше фишек к моменту, когда ходы кончатся, или захвати все чужие.
rules-details = Начинает красный. Если ходить некуда, ход пропускается. После 100 ходов без клона — ничья.
rules-party = Можно играть и втроём или вчетвером. Кому некуда ходить, тот пропускает ход. Побеждает тот, у кого больше фишек.

settings-title = Настройки
settings-sound = Звук
settings-haptics = Вибрация
settings-lines = Реплики героев
settings-animation = Анимация
settings-coordinates = Координаты
settings-confirmMoves = Подтверждать ходы
settings-theme = Тема
settings-themes-system = Авто
settings-themes-light = Светлая
settings-themes-dark = Тёмная
settings-displaySize = Масштаб
settings-displaySizes-normal = Обычный
settings-displaySizes-large = Крупный
settings-displaySizes-largest = Огромный
settings-language = Язык
settings-systemLanguage = Авто

study-title = Анализ
study-analyse = Анализ
study-back = Предыдущий ход
study-forward = Следующий ход
study-at = Ход { $number } из { $last }
study-inVariation = Ход { $number }, в варианте
study-tabs-label = Показать
study-tabs-notes = Заметки
study-tabs-review = Разбор
study-tabs-engine = Движок
study-playOn = Играть отсюда
study-notes-none = Сделай ход, чтобы попробовать иначе. Всё, что добавишь, сохранится.
study-notes-comment = Комментарий
study-notes-cut = Удалить с этого хода
study-notes-clock = Осталось { $time }
study-notes-mark = Знак
study-notes-noMark = Нет
study-notes-done = Готово
study-engine-depth = Глубина { $depth }
study-engine-lines = Лучшие ходы
study-engine-count =
    { $lines ->
        [one] { $lines } линия
        [few] { $lines } линии
        [many] { $lines } линий
       *[other] { $lines } линии
    }
study-engine-deeper = Глубже
study-engine-swap = Передать ход другой стороне
study-engine-own = Включить { $name }
study-engine-add = Добавить движок UAI
study-engine-forget = Убрать { $name }
study-engine-thinking = Думаю…
study-engine-outlook-wins = Победа за { $moves }
study-engine-outlook-loses = Проигрыш за { $moves }
study-review-progress = Идёт разбор
study-review-cancel = Отмена
study-review-summary = Итоги
study-review-stayedOpen = Никто не упустил игру.
study-review-accuracy = Точность
study-review-accuracyOf =
    { $side ->
        [red] Точность красного: { $percent }
       *[blue] Точность синего: { $percent }
    }
study-review-ownCostliest = Твои главные ошибки
study-review-costliest =
    { $side ->
        [red] Главные ошибки красного
       *[blue] Главные ошибки синего
    }
study-review-flawless = Ни одного серьёзного промаха.
study-review-move = Ход { $number }
study-review-practise = Тренировка: { $theme }
study-review-walk = Пройти по ходам
study-review-graph = Шансы на победу, ход за ходом
study-review-chances = Шансы на победу: красный — { $red }%, синий — { $blue }%
study-review-fall = { $best }% → { $played }%
study-review-better = Зелёный ход лучше: { $move }.
study-review-next = Ещё ошибка
study-review-slide-named =
    { $span ->
        [move]
            { $loser ->
                [red] На ходу { $first } красный упустил игру.
               *[blue] На ходу { $first } синий упустил игру.
            }
       *[moves]
            { $loser ->
                [red] Между ходами { $first } и { $last } красный упустил игру.
               *[blue] Между ходами { $first } и { $last } синий упустил игру.
            }
    }
study-review-slide-ours =
    { $span ->
        [move] Игра ускользнула от тебя на ходу { $first }.
       *[moves] Игра ускользнула от тебя между ходами { $first } и { $last }.
    }
study-review-slide-theirs =
    { $span ->
        [move] Перевес перешёл к тебе на ходу { $first }.
       *[moves] Перевес перешёл к тебе между ходами { $first } и { $last }.
    }
study-review-cause-missesWin =
    { $moves ->
        [one] Этот ход упускает победу за { $moves } ход.
        [few] Этот ход упускает победу за { $moves } хода.
        [many] Этот ход упускает победу за { $moves } ходов.
       *[other] Этот ход упускает победу за { $moves } хода.
    }
study-review-cause-allowsWin =
    { $opponent ->
        [red]
            { $moves ->
                [one] Так красный может победить за { $moves } ход.
                [few] Так красный может победить за { $moves } хода.
                [many] Так красный может победить за { $moves } ходов.
               *[other] Так красный может победить за { $moves } хода.
            }
       *[blue]
            { $moves ->
                [one] Так синий может победить за { $moves } ход.
                [few] Так синий может победить за { $moves } хода.
                [many] Так синий может победить за { $moves } ходов.
               *[other] Так синий может победить за { $moves } хода.
            }
    }
study-review-cause-leavesHole =
    { $opponent ->
        [red]
            { $takes ->
                [one] Этот прыжок оставляет дыру, и красный захватит там { $takes } фишку.
                [few] Этот прыжок оставляет дыру, и красный захватит там { $takes } фишки.
                [many] Этот прыжок оставляет дыру, и красный захватит там { $takes } фишек.
               *[other] Этот прыжок оставляет дыру, и красный захватит там { $takes } фишки.
            }
       *[blue]
            { $takes ->
                [one] Этот прыжок оставляет дыру, и синий захватит там { $takes } фишку.
                [few] Этот прыжок оставляет дыру, и синий захватит там { $takes } фишки.
                [many] Этот прыжок оставляет дыру, и синий захватит там { $takes } фишек.
               *[other] Этот прыжок оставляет дыру, и синий захватит там { $takes } фишки.
            }
    }
study-review-cause-allowsCapture =
    { $opponent ->
        [red]
            { $takes ->
                [one] Так красный может захватить { $takes } фишку.
                [few] Так красный может захватить { $takes } фишки.
                [many] Так красный может захватить { $takes } фишек.
               *[other] Так красный может захватить { $takes } фишки.
            }
       *[blue]
            { $takes ->
                [one] Так синий может захватить { $takes } фишку.
                [few] Так синий может захватить { $takes } фишки.
                [many] Так синий может захватить { $takes } фишек.
               *[other] Так синий может захватить { $takes } фишки.
            }
    }
study-review-cause-missesCapture =
    { $takes ->
        [one] Здесь можно было захватить { $takes } фишку.
        [few] Здесь можно было захватить { $takes } фишки.
        [many] Здесь можно было захватить { $takes } фишек.
       *[other] Здесь можно было захватить { $takes } фишки.
    }
study-review-cause-needlessJump = Это прыжок, а клон добавил бы фишку.
study-review-cause-costsPieces =
    { $moves ->
        [one]
            { $pieces ->
                [one] За { $moves } ход это отнимет { $pieces } фишку перевеса.
                [few] За { $moves } ход это отнимет { $pieces } фишки перевеса.
                [many] За { $moves } ход это отнимет { $pieces } фишек перевеса.
               *[other] За { $moves } ход это отнимет { $pieces } фишки перевеса.
            }
        [few]
            { $pieces ->
                [one] За { $moves } хода это отнимет { $pieces } фишку перевеса.
                [few] За { $moves } хода это отнимет { $pieces } фишки перевеса.
                [many] За { $moves } хода это отнимет { $pieces } фишек перевеса.
               *[other] За { $moves } хода это отнимет { $pieces } фишки перевеса.
            }
        [many]
            { $pieces ->
                [one] За { $moves } ходов это отнимет { $pieces } фишку перевеса.
                [few] За { $moves } ходов это отнимет { $pieces } фишки перевеса.
                [many] За { $moves } ходов это отнимет { $pieces } фишек перевеса.
               *[other] За { $moves } ходов это отнимет { $pieces } фишки перевеса.
            }
       *[other]
            { $pieces ->
                [one] За { $moves } хода это отнимет { $pieces } фишку перевеса.
                [few] За { $moves } хода это отнимет { $pieces } фишки перевеса.
                [many] За { $moves } хода это отнимет { $pieces } фишек перевеса.
               *[other] За { $moves } хода это отнимет { $pieces } фишки перевеса.
            }
    }
study-review-cause-loosensShape =
    { $exposed ->
        [one] Этот ход оставляет под ударом { $exposed } фишку.
        [few] Этот ход оставляет под ударом { $exposed } фишки.
        [many] Этот ход оставляет под ударом { $exposed } фишек.
       *[other] Этот ход оставляет под ударом { $exposed } фишки.
    }
study-review-cause-yieldsGround =
    { $opponent ->
        [red] Так красному достаётся место получше.
       *[blue] Так синему достаётся место получше.
    }

themes-punishHole-name = Прыгни в дыру
themes-punishHole-moral = Найди дыру, вокруг которой много фишек, и встань туда.
themes-safeCapture-name = Надёжный захват
themes-safeCapture-moral = Бери меньше, зато надёжно. Всегда смотри, чем тебе ответят.
themes-closeHole-name = Закрой свою дыру
themes-closeHole-moral = Заполни дыру среди своих фишек, пока туда не встал соперник.
themes-quietClone-name = Тихий клон
themes-quietClone-moral = Захват не обязателен. Новая фишка в надёжном месте бывает ценнее.
themes-wallOff-name = Построй стену
themes-wallOff-moral = Клетки, куда можешь попасть только ты, уже твои. Займи их последними.
themes-forcePass-name = Оставь без хода
themes-forcePass-moral = Когда сопернику некуда ходить, ходишь только ты.
themes-wipeOut-name = Разгром
themes-wipeOut-moral = Захвати самую последнюю фишку — и сразу победишь.
themes-lastSquares-name = Последние клетки
themes-lastSquares-moral = Ближе к концу считай. Кому достанется последняя клетка?

tilings-squares = Квадраты
tilings-hexagons = Соты

tutorial-title = Обучение
tutorial-underTheRules = Научись за минуту, играя
tutorial-step = { $number } из { $all }
tutorial-lessons-clone-title = Клон
tutorial-lessons-clone-task = Нажми на клетку рядом с красной фишкой.
tutorial-lessons-clone-moral = Один шаг — и из твоей фишки получаются две.
tutorial-lessons-jump-title = Прыжок
tutorial-lessons-jump-task = Нажми на красную фишку, потом на кольцо в двух шагах.
tutorial-lessons-jump-moral = Прыжок длиннее, но новой фишки не даёт.
tutorial-lessons-capture-title = Захват
tutorial-lessons-capture-task = Встань рядом сразу с четырьмя синими фишками.
tutorial-lessons-capture-moral = Все синие фишки рядом с твоей становятся красными.
tutorial-lessons-hole-title = Дыра
tutorial-lessons-hole-task = Синий прыгнул и оставил дыру. Прыгай в неё!
tutorial-lessons-hole-moral = Сразу восемь! Так что следи за дырами от своих прыжков.
tutorial-lessons-barriers-title = Преграды
tutorial-lessons-barriers-task = На преграду не встать. Перепрыгни её и захвати три фишки.
tutorial-lessons-barriers-moral = Преграды мешают клонам, но не прыжкам.
tutorial-lessons-end-title = Конец игры
tutorial-lessons-end-task = Займи последнюю клетку клоном.
tutorial-lessons-end-moral = Поле заполнено. У кого больше фишек, тот победил. Вот и все правила.
tutorial-lessons-punishHole-task = Встань туда, где рядом больше всего синих фишек.
tutorial-lessons-lastSquares-task = Займи последние клетки так, чтобы твоих фишек было больше.
tutorial-lessons-safeCapture-task = Самый большой захват — ловушка. Меньше возьмёшь — меньше отдашь.
tutorial-lessons-closeHole-task = Синий метит в дыру среди твоих фишек. Опереди его.
tutorial-lessons-quietClone-task = Синий может отбить захваченное. Расти без захвата.
tutorial-lessons-wallOff-task = Не пусти синего к пустым клеткам за твоими фишками.
tutorial-lessons-forcePass-task = Найди ход, после которого синему некуда ходить.
tutorial-lessons-wipeOut-task = У синего мало фишек. Захвати все одним ходом.
tutorial-wrong = Не совсем. Попробуй ещё, я покажу.
tutorial-next = Дальше
tutorial-strategy = Узнать приёмы
tutorial-done = Играть

unrated-title = Нужна помощь?

newParty-howMany = Сколько игроков
newParty-players = { $n } игрока
newParty-seat =
    { $side ->
        [red] Кто играет красными
        [blue] Кто играет синими
        [green] Кто играет зелёными
       *[yellow] Кто играет жёлтыми
    }
newParty-person = Человек
newParty-barriers = Преграды { $number }
newParty-yourPlace =
    { $place ->
        [1] Первое место
        [2] Второе место
        [3] Третье место
       *[4] Четвёртое место
    }
