close = Закрыть
level = Уровень { $level }
autoLevel = Авто · { $level }

board-label = Поле
board-cells-empty = пусто
board-cells-red = красная
board-cells-blue = синяя
board-cells-green = зелёная
board-cells-yellow = жёлтая
board-cells-barrier = преграда
board-marks-selected = выбрана
board-marks-clone = клон сюда
board-marks-jump = прыжок сюда
board-marks-jumper = может прыгнуть
board-marks-pending = выбери ещё раз, чтобы подтвердить

cast-names-sprout = Росток
cast-names-gobble = Хрумка
cast-names-hopper = Прыгун
cast-names-ivy = Лиана
cast-names-brick = Кирпич
cast-names-dot = Точка
cast-names-misty = Тучка
cast-names-trixie = Плутовка
cast-computer-name = Компьютер
cast-lines-sprout-greeting = Привет! Вырастим игру?
cast-lines-sprout-otherGreeting = Я пока маленький. Но погоди!
cast-lines-sprout-impressed = Ого, как ты растёшь!
cast-lines-sprout-pleased = Ой, новые листики!
cast-lines-sprout-won = Я расцвёл! Посадим ещё?
cast-lines-sprout-lost = Вот это сад у тебя вырос!
cast-lines-sprout-drawn = Две горошины в стручке!
cast-lines-gobble-greeting = А перекусить не пора?
cast-lines-gobble-otherGreeting = О, фишки! Это всё мне?
cast-lines-gobble-impressed = Эй, оставь и мне!
cast-lines-gobble-pleased = Ммм, хрустят!
cast-lines-gobble-won = Вкусная игра. Добавки?
cast-lines-gobble-lost = Плакал мой обед. Молодец!
cast-lines-gobble-drawn = Пополам. Всё честно!
cast-lines-hopper-greeting = На старт, внимание, прыг!
cast-lines-hopper-otherGreeting = Зачем ходить? Прыгай!
cast-lines-hopper-impressed = У меня аж уши торчком!
cast-lines-hopper-pleased = Прыг-скок!
cast-lines-hopper-won = Вот это гонка! Ещё кружок?
cast-lines-hopper-lost = Ты на прыжок впереди!
cast-lines-hopper-drawn = Приземлились вместе!
cast-lines-ivy-greeting = Я буду тут, у стеночки.
cast-lines-ivy-otherGreeting = Проходи. А я с краешку.
cast-lines-ivy-impressed = Ах, как ловко подстрижено.
cast-lines-ivy-pleased = Я просто потягиваюсь.
cast-lines-ivy-won = Славно вилось. Заходи ещё.
cast-lines-ivy-lost = Чудесная игра, радость моя.
cast-lines-ivy-drawn = Как же мы переплелись.
cast-lines-brick-greeting = Так. Будем строить.
cast-lines-brick-otherGreeting = Кирпичик за кирпичиком.
cast-lines-brick-impressed = Хм. Нашлась-таки щель.
cast-lines-brick-pleased = Должно держаться.
cast-lines-brick-won = Стена устояла. Ты молодец.
cast-lines-brick-lost = Крепкая работа. Правда.
cast-lines-brick-drawn = Ровно. Люблю, когда ровно.
cast-lines-dot-greeting = Встретимся в серединке!
cast-lines-dot-otherGreeting = Лучшее место — в центре!
cast-lines-dot-impressed = Аж кольцо закружилось!
cast-lines-dot-pleased = Прямо в точку!
cast-lines-dot-won = Ну и вихрь! Ещё виток?
cast-lines-dot-lost = Сегодня звезда — ты!
cast-lines-dot-drawn = Точно посерединке!
cast-lines-misty-greeting = Ой, привет. Я замечталась.
cast-lines-misty-otherGreeting = Я так, мимо проплываю.
cast-lines-misty-impressed = Ох! Вот это ветер.
cast-lines-misty-pleased = Всего лишь дождик.
cast-lines-misty-won = Я выиграла? Какой милый сон.
cast-lines-misty-lost = Ты сияешь ярче солнца.
cast-lines-misty-drawn = И солнце, и тучка. Красота.
cast-lines-trixie-greeting = Ловушки? У меня? Да что ты.
cast-lines-trixie-otherGreeting = Смотри под ноги, дружок.
cast-lines-trixie-impressed = О, хитро. Мне нравится.
cast-lines-trixie-pleased = И кто же это тут оставил?
cast-lines-trixie-won = Вот и все мои уловки. Ещё?
cast-lines-trixie-lost = Перехитрили лису! Браво.
cast-lines-trixie-drawn = Выходит, тут две лисы.
cast-says = { $name } говорит: { $line }

clock-label =
    { $side ->
        [red] Часы красного
       *[blue] Часы синего
    }
clock-hidden = Часы стоят, а поле скрыто. До конца паузы не больше { $time }.
clock-minutes = { $minutes } мин
clock-seconds = { $seconds } с
clock-both = { $minutes } мин { $seconds } с

controls-label = Игра
controls-newGame = Новая
controls-nearby = Рядом
controls-undo = Отменить
controls-redo = Вернуть
controls-pause = Пауза
controls-resume = Дальше
controls-menu = Меню

end-youWin = Твоя победа!
end-wins = Побеждает { $name }
end-draw = Ничья
end-noResult = Без результата
end-score = { $first }:{ $second }
end-reasons-wipeOut = { $loser } остаётся без фишек
end-reasons-boardFull = Поле заполнено
end-reasons-noMoves = Ни у кого нет хода
end-reasons-noClones = 100 ходов без клона
end-reasons-resigned = { $loser } сдаётся
end-reasons-outOfTime = { $loser }: время вышло
end-reasons-drawAgreed = Вы договорились
end-reasons-abandoned = Игру закончили досрочно
end-rematch = Реванш
end-nextLevel = Посложнее
end-easierLevel = Полегче
end-yours-wipeOut = У тебя кончились фишки
end-yours-resigned = Ты сдаёшься
end-yours-outOfTime = Твоё время вышло

extras-timeControl = { $time } + { $increment } с
extras-chosenClock = Часы { $clock }
extras-clockOf = { $time } каждому и ещё { $increment } с за ход

hint-label = Подсказка
hint-piece = Попробуй фишку на { $from }
hint-clone = Сделай клон с { $from } на { $to }
hint-jump = Прыгни с { $from } на { $to }

journey-title = Поход
journey-goals = Цели
journey-stars =
    { $all ->
        [one] { $earned } из { $all } звезды
        [few] { $earned } из { $all } звёзд
        [many] { $earned } из { $all } звёзд
       *[other] { $earned } из { $all } звёзд
    }
journey-headStart = Фора
journey-movesLeft =
    { $moves ->
        [one] Остался { $moves } ход
        [few] Осталось { $moves } хода
        [many] Осталось { $moves } ходов
       *[other] Осталось { $moves } хода
    }
journey-starStates-missed = Упущена
journey-starStates-earned = Получена
journey-passed = Получилось!
journey-notPassed = Не в этот раз
journey-allStars = Все три звезды!
journey-toPass = Цель: { $goal }
journey-forAnother = Ещё звезда: { $goal }
journey-tryAgain = Ещё раз
journey-next = Дальше
journey-goal-win = Победи
journey-goal-winBy = Победи с отрывом { $count } или больше
journey-goal-wipeOut = Захвати все фишки
journey-goal-winWithin =
    { $count ->
        [one] Победи за { $count } ход
        [few] Победи за { $count } хода
        [many] Победи за { $count } ходов
       *[other] Победи за { $count } хода
    }
journey-goal-keep =
    { $count ->
        [one] Закончи с { $count } фишкой
        [few] Закончи с { $count } фишками
        [many] Закончи с { $count } фишками
       *[other] Закончи с { $count } фишками
    }
journey-goal-capture = Захвати { $count } за раз
journey-goal-fewJumps =
    { $count ->
        [0] Ни разу не прыгай
        [one] Не больше { $count } прыжка
        [few] Не больше { $count } прыжков
        [many] Не больше { $count } прыжков
       *[other] Не больше { $count } прыжков
    }
journey-goal-timeLeft =
    { $count ->
        [one] Сбереги { $count } секунду
        [few] Сбереги { $count } секунды
        [many] Сбереги { $count } секунд
       *[other] Сбереги { $count } секунды
    }
journey-goal-noHelp = Без подсказок и отмен

nearby-friendHere = Друг рядом
nearby-list-continue = Продолжить
nearby-game-offerDraw = Ничья
nearby-game-later = Позже
nearby-game-leave = Выйти
nearby-game-abandon = Прервать
nearby-game-yes = Да
nearby-game-no = Нет
nearby-game-meanwhile = Игра с компьютером
nearby-game-waitsForYou = { $who } ждёт тебя
nearby-game-hasEnded = { $who }: ваша игра закончилась
nearby-game-show = Открыть
nearby-game-elsewhere = { $who } сейчас не в игре
nearby-game-away = { $who } не в приложении
nearby-game-unreachable = Подключаемся снова…
nearby-game-withoutTheGame = { $who }: на устройстве нет этой игры
nearby-game-outOfTime = { $who }: время вышло
nearby-game-claim = Засчитать победу
nearby-game-yourClock = Твой ход, { $who } ждёт
nearby-game-theirClock = Ходит { $who }
nearby-game-resumed = Ты и { $who } ещё не доиграли. Новую игру можно начать после этой.
nearby-game-resumedEnd = Вот как ты и { $who } сыграли в прошлый раз.
nearby-game-offerNews-drawPassedOver = { $who } играет дальше: ничьей не будет
nearby-game-offerNews-takebackPassedOver = { $who } играет дальше: отмены не будет
nearby-game-offerNews-withdrawn = Этот ход снял просьбу об отмене
nearby-game-offerNews-takenBack = Ход отменён
nearby-game-noAccess = Нет доступа к Wi-Fi: нажми «Рядом»
nearby-game-asks-draw = { $who } предлагает ничью
nearby-game-asks-takeback = { $who } просит отменить ход. Можно?
nearby-game-asked-draw = Ты предлагаешь ничью
nearby-game-asked-takeback = Ты просишь отменить ход
nearby-game-declined-draw = { $who } не хочет ничью
nearby-game-declined-takeback = { $who } против отмены хода
nearby-stops-illegal = Ход нарушил правила
nearby-stops-conflict = На двух устройствах игра не совпадает
nearby-stops-unknown = На другом устройстве нет этой игры

notices-cantSave = Не сохранено: { $cause }. Можно играть дальше.
notices-cantRead = Часть сохранённых данных сейчас не читается. Они оставлены как есть. { $file }: { $cause }
notices-damaged = Часть сохранённых данных повреждена. Что удалось прочитать, восстановлено, а повреждённый файл лежит в папке { $folder }
notices-newerVersion = Часть данных сохранена в более новой версии Ataxx и осталась нетронутой. Обнови приложение, чтобы их открыть.
notices-openElsewhere = Твоя прошлая игра открыта в другом окне, поэтому здесь новая.
notices-failed = Не получилось ({ $cause }).
notices-dismiss = Скрыть

party-strengths-easy = Легко
party-strengths-medium = Средне
party-strengths-hard = Трудно
party-strengths-expert = Мастер
party-isOut = Вне игры
party-hasNoMove = Нет хода
party-out = { $name } выбывает
party-skipped = { $name } пропускает: ходить некуда
party-you-out = Ты выбываешь
party-you-skipped = Ходить было некуда, твой ход пропущен
party-othersStuck = Больше никто не может ходить
party-countdown =
    { $moves ->
        [one] Игра закончится через { $moves } ход без клона
        [few] Игра закончится через { $moves } хода без клона
        [many] Игра закончится через { $moves } ходов без клона
       *[other] Игра закончится через { $moves } хода без клона
    }
party-threeCounts = У красного { $red }, у синего { $blue }, у зелёного { $green }.
party-fourCounts = У красного { $red }, у синего { $blue }, у зелёного { $green }, у жёлтого { $yellow }.
party-sharedWin = Первое место поделили
party-lastColour = Остался только один цвет
party-place =
    { $place ->
        [1] 1-е
        [2] 2-е
        [3] 3-е
       *[4] 4-е
    }
party-replay = Повтор

picture-share = Поделиться картинкой
picture-saved = Картинка сохранена.

players-you = Ты
players-toMove = Ходит
players-wins = Побед: { $games }
players-pieces =
    { $n ->
        [one] { $n } фишка
        [few] { $n } фишки
        [many] { $n } фишек
       *[other] { $n } фишки
    }

refusals-gameOver = в этом месте игра уже окончена
refusals-unknownGame = игра пропала или не читается
refusals-openElsewhere = игра открыта в другой программе
refusals-unsettled = сначала игра по сети должна закончиться на обоих устройствах
refusals-nearbyGame = тренер не помогает, пока идёт игра по сети
refusals-tooDeep = глубина вариантов не может быть больше 64
refusals-noEngine = движок не добавлен
refusals-cantStart = эта программа не запускается
refusals-noAnswer = эта программа не отвечает как движок UAI
refusals-cantSave = не удаётся записать в папку данных
refusals-cantRead = файл в папке данных не читается
refusals-illegalMove = так ходить нельзя
refusals-unknownStudy = нет такого урока, задачи или хода
refusals-longComment = в комментарии может быть не больше 10 000 символов
refusals-unknownLayout = такой схемы нет
refusals-closedStage = этот этап ещё закрыт
refusals-stopped = приложение Ataxx остановилось, его нужно открыть заново

saveFaults-full = память заполнена
saveFaults-readOnly = папка данных доступна только для чтения
saveFaults-other = не удаётся записать в папку данных

sides-red = Красный
sides-blue = Синий
sides-green = Зелёный
sides-yellow = Жёлтый

size-hexagon = Соты { $side }

spoken-counts = У красного { $red }, у синего { $blue }.
spoken-takenBack = Ход отменён.
spoken-newBoard = Новое поле.
spoken-pass = { $name } пропускает ход.
spoken-clone = { $name } делает клон на { $to }.
spoken-jump = { $name } прыгает с { $from } на { $to }.
spoken-cloneAndTake =
    { $count ->
        [one] { $name } делает клон на { $to } и захватывает { $count } фишку: { $squares }.
        [few] { $name } делает клон на { $to } и захватывает { $count } фишки: { $squares }.
        [many] { $name } делает клон на { $to } и захватывает { $count } фишек: { $squares }.
       *[other] { $name } делает клон на { $to } и захватывает { $count } фишки: { $squares }.
    }
spoken-jumpAndTake =
    { $count ->
        [one] { $name } прыгает с { $from } на { $to } и захватывает { $count } фишку: { $squares }.
        [few] { $name } прыгает с { $from } на { $to } и захватывает { $count } фишки: { $squares }.
        [many] { $name } прыгает с { $from } на { $to } и захватывает { $count } фишек: { $squares }.
       *[other] { $name } прыгает с { $from } на { $to } и захватывает { $count } фишки: { $squares }.
    }
spoken-turn = Ходит { $name }.

status-goal = Победит тот, у кого в конце больше фишек
status-yourTurn = Твой ход
status-turn = Ходит { $name }
status-thinking = { $name } думает…
status-paused = Пауза
status-pieceSelected = Точки — клон, кольца — прыжок
status-chooseJumper = Нажми на фишку, которая прыгнет
status-confirm = Нажми ещё раз, чтобы подтвердить
status-youPass = Ходить некуда, ты пропускаешь ход
status-passes = { $name } пропускает: ходить некуда
status-stuck = { $name } не может ходить
status-finish = Доиграть
status-countdown =
    { $plies ->
        [one] Ничья через { $plies } ход без клона
        [few] Ничья через { $plies } хода без клона
        [many] Ничья через { $plies } ходов без клона
       *[other] Ничья через { $plies } хода без клона
    }
status-firstMove-squares =
    { $side ->
        [red] Нажми на клетку рядом с красной фишкой
       *[blue] Нажми на клетку рядом с синей фишкой
    }
status-firstMove-hexagons =
    { $side ->
        [red] Нажми на клетку рядом с красной фишкой
       *[blue] Нажми на клетку рядом с синей фишкой
    }

study-moves = Ходы
study-start = Начало
study-pass = пропуск
study-engine-faults-cantStart = Твой движок не запускается.
study-engine-faults-noAnswer = Твой движок не ответил по протоколу UAI.
study-engine-faults-illegalMove = Твой движок выбрал ход не по правилам.
study-engine-standsIn = { $fault } Дальше играет уровень 12.
study-review-title = Разбор

systemFaults-denied = система этого не разрешает
systemFaults-missing = ничего не найдено
systemFaults-isAFolder = это папка
systemFaults-notAFolder = на месте папки лежит файл
systemFaults-full = память заполнена
systemFaults-readOnly = память доступна только для чтения
systemFaults-inUse = этим пользуется другая программа
systemFaults-noNetwork = нет сети
systemFaults-other = система сообщает об ошибке

tutorial-offer = Впервые в Ataxx?
tutorial-take = Научиться
tutorial-decline = Без обучения

unrated-consequence = Игра с подсказкой, отменой хода или движком не идёт в рейтинг. Но победа останется победой.
unrated-no = Без помощи
unrated-yes = С помощью
unrated-label = Вне зачёта
unrated-change = Рейтинг { $rating } ({ $change })
unrated-rating = Рейтинг { $rating }

web-saveFaults-full = хранилище браузера заполнено
web-saveFaults-readOnly = этот браузер не даёт Ataxx ничего сохранять
web-saveFaults-other = не удаётся записать в хранилище браузера
web-needsDownload = Нужно ещё кое-что загрузить. Подключись к интернету, и всё продолжится само.
web-update = Готова новая версия.
web-takeUpdate = Обновить
web-elsewhere-title = Приложение Ataxx открыто в другой вкладке
web-elsewhere-reassurance = Твоя игра переехала туда со всеми ходами.
web-elsewhere-takeBack = Играть здесь
web-save = В файл
web-link-copy = Ссылка
web-link-copied = Скопировано
web-nearby-title = Для режима «Рядом» нужно приложение
web-nearby-adds = Установленное приложение само находит друзей в твоей сети Wi-Fi, и вы играете на двух устройствах. А ещё оно быстрее думает.
web-nearby-meanwhile = Здесь можно играть вдвоём на одном устройстве. А друг, у которого есть приложение, может позвать тебя по QR-коду.
web-nearby-twoPlayers = Играть на этом устройстве
