close = إغلاق
level = المستوى { $level }
autoLevel = تلقائي · { $level }

board-label = اللوحة
board-cells-empty = فارغة
board-cells-red = قطعة حمراء
board-cells-blue = قطعة زرقاء
board-cells-green = قطعة خضراء
board-cells-yellow = قطعة صفراء
board-cells-barrier = حاجز
board-marks-selected = محددة
board-marks-clone = نسخ إلى هنا
board-marks-jump = قفز إلى هنا
board-marks-jumper = يمكنها القفز
board-marks-pending = اخترها مرة أخرى للتأكيد

cast-names-sprout = برعم
cast-names-gobble = أكول
cast-names-hopper = نطّاط
cast-names-ivy = لبلابة
cast-names-brick = طوبة
cast-names-dot = كوكب
cast-names-misty = غيمة
cast-names-trixie = ثعلوبة
cast-computer-name = الحاسوب
cast-lines-sprout-greeting = مرحبًا! هل نزرع مباراة؟
cast-lines-sprout-otherGreeting = أنا صغير الآن، لكني سأكبر!
cast-lines-sprout-impressed = يا سلام، كم كبرت!
cast-lines-sprout-pleased = أوه، أوراق جديدة!
cast-lines-sprout-won = لقد أزهرتُ! نزرع من جديد؟
cast-lines-sprout-lost = ما أجمل حديقتك!
cast-lines-sprout-drawn = فولة وانقسمت نصفين!
cast-lines-gobble-greeting = هل حان وقت الأكل؟
cast-lines-gobble-otherGreeting = رائع، معك قطع لذيذة!
cast-lines-gobble-impressed = مهلًا، أين حصتي؟
cast-lines-gobble-pleased = ممم، مقرمشة!
cast-lines-gobble-won = مباراة شهية. هل من مزيد؟
cast-lines-gobble-lost = أكلت غدائي. أحسنت!
cast-lines-gobble-drawn = نصف لي ونصف لك. هذا عدل!
cast-lines-hopper-greeting = واحد، اثنان، هوب!
cast-lines-hopper-otherGreeting = لماذا نمشي والقفز أحلى؟
cast-lines-hopper-impressed = وقفت أذناي من الدهشة!
cast-lines-hopper-pleased = هوبّا!
cast-lines-hopper-won = يا له من سباق! جولة أخرى؟
cast-lines-hopper-lost = سبقتني بقفزة!
cast-lines-hopper-drawn = هبطنا معًا!
cast-lines-ivy-greeting = سأكون هنا عند الجدار.
cast-lines-ivy-otherGreeting = أهلًا بك. تكفيني الحافة.
cast-lines-ivy-impressed = يا له من تقليم أنيق.
cast-lines-ivy-pleased = أمدّ أغصاني قليلًا فقط.
cast-lines-ivy-won = تسلّق ممتع. أنتظر زيارتك.
cast-lines-ivy-lost = لعب بديع يا وردتي.
cast-lines-ivy-drawn = تشابكت أغصاننا.
cast-lines-brick-greeting = حسنًا. هيا نبني.
cast-lines-brick-otherGreeting = طوبة فوق طوبة.
cast-lines-brick-impressed = همم. وجدت الثغرة إذن.
cast-lines-brick-pleased = هذا سيصمد.
cast-lines-brick-won = صمد الجدار. محاولة جيدة.
cast-lines-brick-lost = عمل متين. حقًا.
cast-lines-brick-drawn = تعادل على الميزان. يعجبني.
cast-lines-dot-greeting = نلتقي في الوسط!
cast-lines-dot-otherGreeting = أحلى مكان هو الوسط!
cast-lines-dot-impressed = دارت حلقتي من الدهشة!
cast-lines-dot-pleased = في قلب الهدف!
cast-lines-dot-won = يا لها من دورة! ندور ثانية؟
cast-lines-dot-lost = نجمك ساطع اليوم!
cast-lines-dot-drawn = في المنتصف تمامًا!
cast-lines-misty-greeting = أوه، مرحبًا. كنت أحلم.
cast-lines-misty-otherGreeting = أنا مجرد غيمة عابرة.
cast-lines-misty-impressed = أوه! يا لها من هبّة ريح.
cast-lines-misty-pleased = رذاذ خفيف فقط.
cast-lines-misty-won = هل فزتُ؟ ما أحلاه من حلم.
cast-lines-misty-lost = أشرقت شمسك من خلالي.
cast-lines-misty-drawn = نصف شمس ونصف غيم. جميل.
cast-lines-trixie-greeting = فخاخ؟ أنا؟ أبدًا.
cast-lines-trixie-otherGreeting = الحذر في كل خطوة!
cast-lines-trixie-impressed = أوه، يا للدهاء. أعجبني.
cast-lines-trixie-pleased = تُرى، من وضع هذا هنا؟
cast-lines-trixie-won = عرفت حيلي الآن. نعيد؟
cast-lines-trixie-lost = غلبتني بالحيلة! أحسنت.
cast-lines-trixie-drawn = كلانا ثعلب إذن.
cast-says = { $name }: { $line }

clock-label =
    { $side ->
        [red] ساعة الأحمر
       *[blue] ساعة الأزرق
    }
clock-hidden = الساعتان متوقفتان واللوحة مخفية، لمدة أقصاها { $time } من الآن.
clock-minutes = { $minutes } د
clock-seconds = { $seconds } ث
clock-both = { $minutes } د { $seconds } ث

controls-label = المباراة
controls-newGame = جديدة
controls-nearby = بالجوار
controls-undo = تراجع
controls-redo = إعادة
controls-pause = إيقاف
controls-resume = استئناف
controls-menu = القائمة

end-youWin = لقد فزت!
end-wins = الفوز من نصيب { $name }
end-draw = تعادل
end-noResult = بلا نتيجة
end-score = { $first }–{ $second }
end-reasons-wipeOut = نفدت قطع { $loser }
end-reasons-boardFull = امتلأت اللوحة
end-reasons-noMoves = لا أحد يستطيع التحرك
end-reasons-noClones = 100 دور بلا نسخ
end-reasons-resigned = انسحاب { $loser }
end-reasons-outOfTime = انتهى وقت { $loser }
end-reasons-drawAgreed = باتفاقكما
end-reasons-abandoned = أُنهيت المباراة مبكرًا
end-rematch = مرة أخرى
end-nextLevel = مستوى أعلى
end-easierLevel = مستوى أسهل
end-yours-wipeOut = نفدت قطعك
end-yours-resigned = لقد انسحبت
end-yours-outOfTime = انتهى وقتك

extras-timeControl = { $time } + { $increment } ث
extras-chosenClock = الساعة { $clock }
extras-clockOf = { $time } لكل لاعب، و{ $increment } ث إضافية لكل نقلة

hint-label = تلميح
hint-piece = جرّب القطعة التي في { $from }
hint-clone = انسخ من { $from } إلى { $to }
hint-jump = اقفز من { $from } إلى { $to }

journey-title = الرحلة
journey-goals = الأهداف
journey-stars = النجوم: { $earned } من { $all }
journey-headStart = أفضلية
journey-movesLeft =
    { $moves ->
        [zero] بقيت { $moves } نقلة
        [one] بقيت نقلة واحدة
        [two] بقيت نقلتان
        [few] بقيت { $moves } نقلات
        [many] بقيت { $moves } نقلة
       *[other] بقيت { $moves } نقلة
    }
journey-starStates-missed = فاتتك
journey-starStates-earned = حصلت عليها
journey-passed = لقد نجحت!
journey-notPassed = ليس هذه المرة
journey-allStars = النجوم الثلاث كلها!
journey-toPass = الهدف: { $goal }
journey-forAnother = النجمة التالية: { $goal }
journey-tryAgain = مرة أخرى
journey-next = التالية
journey-goal-win = الفوز
journey-goal-winBy = الفوز بفارق { $count } أو أكثر
journey-goal-wipeOut = أسر كل القطع
journey-goal-winWithin =
    { $count ->
        [zero] الفوز في { $count } نقلة
        [one] الفوز في نقلة واحدة
        [two] الفوز في نقلتين
        [few] الفوز في { $count } نقلات
        [many] الفوز في { $count } نقلة
       *[other] الفوز في { $count } نقلة
    }
journey-goal-keep =
    { $count ->
        [zero] الإنهاء ومعك { $count } قطعة
        [one] الإنهاء ومعك قطعة واحدة
        [two] الإنهاء ومعك قطعتان
        [few] الإنهاء ومعك { $count } قطع
        [many] الإنهاء ومعك { $count } قطعة
       *[other] الإنهاء ومعك { $count } قطعة
    }
journey-goal-capture =
    { $count ->
        [zero] أسر { $count } قطعة بنقلة واحدة
        [one] أسر قطعة بنقلة واحدة
        [two] أسر قطعتين بنقلة واحدة
        [few] أسر { $count } قطع بنقلة واحدة
        [many] أسر { $count } قطعة بنقلة واحدة
       *[other] أسر { $count } قطعة بنقلة واحدة
    }
journey-goal-fewJumps =
    { $count ->
        [0] بلا أي قفزة
        [zero] { $count } قفزة على الأكثر
        [one] قفزة واحدة على الأكثر
        [two] قفزتان على الأكثر
        [few] { $count } قفزات على الأكثر
        [many] { $count } قفزة على الأكثر
       *[other] { $count } قفزة على الأكثر
    }
journey-goal-timeLeft =
    { $count ->
        [zero] توفير { $count } ثانية
        [one] توفير ثانية واحدة
        [two] توفير ثانيتين
        [few] توفير { $count } ثوانٍ
        [many] توفير { $count } ثانية
       *[other] توفير { $count } ثانية
    }
journey-goal-noHelp = بلا تلميح أو تراجع

nearby-friendHere = صديق بالجوار
nearby-list-continue = متابعة
nearby-game-offerDraw = تعادل
nearby-game-later = لاحقًا
nearby-game-leave = مغادرة
nearby-game-abandon = إنهاء
nearby-game-yes = نعم
nearby-game-no = لا
nearby-game-meanwhile = اللعب مع الحاسوب
nearby-game-waitsForYou = { $who } في انتظارك
nearby-game-hasEnded = انتهت مباراتك مع { $who }
nearby-game-show = عرض
nearby-game-elsewhere = { $who } خارج المباراة الآن
nearby-game-away = { $who } خارج التطبيق
nearby-game-unreachable = جارٍ إعادة الاتصال…
nearby-game-withoutTheGame = هذه المباراة ليست على جهاز { $who }
nearby-game-outOfTime = انتهى وقت { $who }
nearby-game-claim = إعلان فوزي
nearby-game-yourClock = دورك ضد { $who }
nearby-game-theirClock = دور { $who }
nearby-game-resumed = هذه مباراتك الجارية مع { $who }. يمكن بدء مباراة جديدة بعد انتهائها.
nearby-game-resumedEnd = هكذا انتهت آخر مباراة لك مع { $who }.
nearby-game-offerNews-drawPassedOver = نقلة جديدة من { $who }: لا تعادل
nearby-game-offerNews-takebackPassedOver = نقلة جديدة من { $who }: لا تراجع
nearby-game-offerNews-withdrawn = هذه النقلة ألغت طلب التراجع
nearby-game-offerNews-takenBack = تم التراجع عن النقلة
nearby-game-noAccess = لا إذن بشبكة Wi-Fi: اضغط «بالجوار»
nearby-game-asks-draw = عرض تعادل من { $who }
nearby-game-asks-takeback = طلب تراجع من { $who }. هل نقبله؟
nearby-game-asked-draw = لقد عرضت التعادل
nearby-game-asked-takeback = لقد طلبت التراجع عن نقلة
nearby-game-declined-draw = ردّ { $who }: لا تعادل
nearby-game-declined-takeback = ردّ { $who }: لا تراجع
nearby-stops-illegal = نقلة خالفت القواعد
nearby-stops-conflict = المباراة غير متطابقة على الجهازين
nearby-stops-unknown = هذه المباراة ليست على الجهاز الآخر

notices-cantSave = لم يتم الحفظ: { $cause }. يمكنك متابعة اللعب.
notices-cantRead = تتعذر الآن قراءة بعض البيانات المحفوظة، وقد تُركت كما هي. { $file }: { $cause }
notices-damaged = تلفت بعض البيانات المحفوظة. استُعيد ما أمكنت قراءته، والملف التالف محفوظ في { $folder }
notices-newerVersion = بعض البيانات المحفوظة من إصدار أحدث من Ataxx، وقد تُركت كما هي. حدّث التطبيق لاستخدامها.
notices-openElsewhere = مباراتك الأخيرة مفتوحة في نافذة أخرى، لذا هذه مباراة جديدة.
notices-failed = لم ينجح ذلك ({ $cause }).
notices-dismiss = إخفاء

party-strengths-easy = سهل
party-strengths-medium = متوسط
party-strengths-hard = صعب
party-strengths-expert = خبير
party-isOut = خارج اللعب
party-hasNoMove = بلا نقلة
party-out = { $name } خارج المباراة
party-skipped = لا نقلة لدى { $name }، لذا يُمرَّر الدور
party-you-out = أنت خارج المباراة
party-you-skipped = لم تكن لديك نقلة، فمُرِّر دورك
party-othersStuck = لا نقلة لدى الآخرين
party-countdown =
    { $moves ->
        [zero] تنتهي المباراة بعد { $moves } دور بلا نسخ
        [one] تنتهي المباراة بعد دور واحد بلا نسخ
        [two] تنتهي المباراة بعد دورين بلا نسخ
        [few] تنتهي المباراة بعد { $moves } أدوار بلا نسخ
        [many] تنتهي المباراة بعد { $moves } دورًا بلا نسخ
       *[other] تنتهي المباراة بعد { $moves } دور بلا نسخ
    }
party-threeCounts = الأحمر { $red }، الأزرق { $blue }، الأخضر { $green }.
party-fourCounts = الأحمر { $red }، الأزرق { $blue }، الأخضر { $green }، الأصفر { $yellow }.
party-sharedWin = تعادل في المركز الأول
party-lastColour = بقي لون واحد فقط
party-place =
    { $place ->
        [1] الأول
        [2] الثاني
        [3] الثالث
       *[4] الرابع
    }
party-replay = مشاهدة

picture-share = مشاركة كصورة
picture-saved = تم حفظ الصورة.

players-you = أنت
players-toMove = حان الدور
players-wins = فوز: { $games }
players-pieces =
    { $n ->
        [zero] { $n } قطعة
        [one] قطعة واحدة
        [two] قطعتان
        [few] { $n } قطع
        [many] { $n } قطعة
       *[other] { $n } قطعة
    }

refusals-gameOver = المباراة منتهية في ذلك الموضع
refusals-unknownGame = المباراة غير موجودة أو تتعذر قراءتها
refusals-openElsewhere = المباراة مفتوحة في برنامج آخر
refusals-unsettled = يجب أولًا أن تنتهي مباراة الجوار على الجهازين
refusals-nearbyGame = المدرّب لا يساعد أثناء مباراة بالجوار
refusals-tooDeep = لا يمكن أن يزيد عمق التفريعات على 64
refusals-noEngine = لم تتم إضافة أي محرّك
refusals-cantStart = يتعذر تشغيل هذا البرنامج
refusals-noAnswer = هذا البرنامج لا يستجيب كمحرّك UAI
refusals-cantSave = تتعذر الكتابة في مجلد البيانات
refusals-cantRead = تتعذر قراءة ملف في مجلد البيانات
refusals-illegalMove = هذه النقلة غير مسموح بها
refusals-unknownStudy = هذا الدرس أو اللغز أو النقلة غير موجود
refusals-longComment = لا يمكن أن يزيد التعليق على 10,000 حرف
refusals-unknownLayout = هذا التصميم غير موجود
refusals-closedStage = هذه المرحلة لم تُفتح بعد
refusals-stopped = توقف Ataxx ويجب فتحه من جديد

saveFaults-full = مساحة التخزين ممتلئة
saveFaults-readOnly = مجلد البيانات للقراءة فقط
saveFaults-other = تتعذر الكتابة في مجلد البيانات

sides-red = الأحمر
sides-blue = الأزرق
sides-green = الأخضر
sides-yellow = الأصفر

size-hexagon = سداسي { $side }

spoken-counts = الأحمر { $red }، الأزرق { $blue }.
spoken-takenBack = تم التراجع.
spoken-newBoard = لوحة جديدة.
spoken-pass = { $name }: تمرير الدور.
spoken-clone = { $name }: نسخ إلى { $to }.
spoken-jump = { $name }: قفزة من { $from } إلى { $to }.
spoken-cloneAndTake =
    { $count ->
        [zero] { $name }: نسخ إلى { $to } وأسر { $count } قطعة: { $squares }.
        [one] { $name }: نسخ إلى { $to } وأسر قطعة واحدة: { $squares }.
        [two] { $name }: نسخ إلى { $to } وأسر قطعتين: { $squares }.
        [few] { $name }: نسخ إلى { $to } وأسر { $count } قطع: { $squares }.
        [many] { $name }: نسخ إلى { $to } وأسر { $count } قطعة: { $squares }.
       *[other] { $name }: نسخ إلى { $to } وأسر { $count } قطعة: { $squares }.
    }
spoken-jumpAndTake =
    { $count ->
        [zero] { $name }: قفزة من { $from } إلى { $to } وأسر { $count } قطعة: { $squares }.
        [one] { $name }: قفزة من { $from } إلى { $to } وأسر قطعة واحدة: { $squares }.
        [two] { $name }: قفزة من { $from } إلى { $to } وأسر قطعتين: { $squares }.
        [few] { $name }: قفزة من { $from } إلى { $to } وأسر { $count } قطع: { $squares }.
        [many] { $name }: قفزة من { $from } إلى { $to } وأسر { $count } قطعة: { $squares }.
       *[other] { $name }: قفزة من { $from } إلى { $to } وأسر { $count } قطعة: { $squares }.
    }
spoken-turn = دور { $name }.

status-goal = يفوز من يملك قطعًا أكثر في النهاية
status-yourTurn = دورك
status-turn = دور { $name }
status-thinking = { $name } في لحظة تفكير…
status-paused = إيقاف مؤقت
status-pieceSelected = النقاط للنسخ، والحلقات للقفز
status-chooseJumper = اضغط على القطعة التي ستقفز
status-confirm = اضغط مرة أخرى للتأكيد
status-youPass = لا نقلة لديك، لذا يُمرَّر دورك
status-passes = لا نقلة لدى { $name }، لذا يُمرَّر الدور
status-stuck = لا نقلة لدى { $name }
status-finish = إكمال
status-countdown =
    { $plies ->
        [zero] تعادل بعد { $plies } دور بلا نسخ
        [one] تعادل بعد دور واحد بلا نسخ
        [two] تعادل بعد دورين بلا نسخ
        [few] تعادل بعد { $plies } أدوار بلا نسخ
        [many] تعادل بعد { $plies } دورًا بلا نسخ
       *[other] تعادل بعد { $plies } دور بلا نسخ
    }
status-firstMove-squares =
    { $side ->
        [red] اضغط على خانة بجانب قطعة حمراء
       *[blue] اضغط على خانة بجانب قطعة زرقاء
    }
status-firstMove-hexagons =
    { $side ->
        [red] اضغط على خانة بجانب قطعة حمراء
       *[blue] اضغط على خانة بجانب قطعة زرقاء
    }

study-moves = النقلات
study-start = البداية
study-pass = تمرير
study-engine-faults-cantStart = يتعذر تشغيل محرّكك.
study-engine-faults-noAnswer = لم يستجب محرّكك وفق UAI.
study-engine-faults-illegalMove = اختار محرّكك نقلة غير مسموح بها.
study-engine-standsIn = { $fault } سيكمل المستوى 12 اللعب.
study-review-title = المراجعة

systemFaults-denied = النظام لا يسمح بذلك
systemFaults-missing = العنصر غير موجود
systemFaults-isAFolder = هذا مجلد
systemFaults-notAFolder = يوجد ملف في مكان المجلد
systemFaults-full = مساحة التخزين ممتلئة
systemFaults-readOnly = مساحة التخزين للقراءة فقط
systemFaults-inUse = برنامج آخر يستخدمه
systemFaults-noNetwork = لا توجد شبكة
systemFaults-other = أبلغ النظام عن خطأ

tutorial-offer = أول مرة مع Ataxx؟
tutorial-take = لنتعلّم
tutorial-decline = بلا شرح

unrated-consequence = مع التلميح أو التراجع أو المحرّك، لا تُحسب المباراة في تصنيفك. لكن الفوز يبقى فوزًا.
unrated-no = سأكمل وحدي
unrated-yes = أريد مساعدة
unrated-label = بلا تصنيف
unrated-change = التصنيف { $rating } ({ $change })
unrated-rating = التصنيف { $rating }

web-saveFaults-full = مساحة تخزين المتصفح ممتلئة
web-saveFaults-readOnly = هذا المتصفح يمنع Ataxx من حفظ أي شيء
web-saveFaults-other = تتعذر الكتابة في مساحة تخزين المتصفح
web-needsDownload = يحتاج هذا إلى تنزيل إضافي. اتصل بالإنترنت وسيكتمل تلقائيًا.
web-update = إصدار جديد جاهز.
web-takeUpdate = تحديث
web-elsewhere-title = تطبيق Ataxx مفتوح في علامة تبويب أخرى
web-elsewhere-reassurance = انتقلت مباراتك إلى هناك بكل نقلاتها.
web-elsewhere-takeBack = اللعب هنا
web-save = حفظ
web-link-copy = نسخ الرابط
web-link-copied = تم نسخ الرابط
web-nearby-title = اللعب بالجوار يحتاج إلى التطبيق
web-nearby-adds = التطبيق المثبّت يجد أصدقاءك على شبكة Wi-Fi تلقائيًا، ويتيح اللعب على جهازين. وهو أسرع في التفكير أيضًا.
web-nearby-meanwhile = هنا يمكن لشخصين اللعب على هذا الجهاز. ويمكن لصديق لديه التطبيق أن يدعوك برمز QR.
web-nearby-twoPlayers = اللعب على هذا الجهاز
