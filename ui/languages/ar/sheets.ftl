tryAgain = إعادة المحاولة
percent = { $percent }%

about-title = حول التطبيق
about-version = Ataxx { $version }
about-promise = لا حسابات ولا خوادم ولا إعلانات ولا تتبّع. مبارياتك تبقى على هذا الجهاز، واللعب بالجوار يبقى داخل شبكتك.
about-privacy-title = الخصوصية
about-privacy-app-1 = لا يجمع Ataxx أي بيانات. ولا يرسل شيئًا إلى صانعيه ولا إلى أي أحد على الإنترنت.
about-privacy-app-2 = تُحفظ مبارياتك وتقدّمك وإعداداتك على هذا الجهاز. قد يشملها النسخ الاحتياطي للنظام، لكنه على الهاتف لا يشمل أبدًا مفتاحك للعب بالجوار ولا قائمة أصدقائك.
about-privacy-app-3 = لا يستخدم Ataxx الشبكة قبل فتح «بالجوار». بعد ذلك يمكن للآخرين على شبكتك المحلية أن يروا أنه يعمل. لا يرى الغرباء الاسم الذي اخترته إلا عندما تكون شاشة «بالجوار» مفتوحة. ويحتفظ منافسوك بهذا الاسم وبعنوانك على تلك الشبكة وبمبارياتك معهم.
about-privacy-app-4 = يمكنك حذف المباريات من «مبارياتي». على الهاتف يُحذف كل شيء بإلغاء تثبيت التطبيق، وعلى الحاسوب بحذف مجلد البيانات.
about-privacy-web-1 = لا يجمع Ataxx أي بيانات. ولا يتصل إلا بالخادم الذي جاءت منه هذه الصفحة، ولا يطلب منه سوى ملفاته.
about-privacy-web-2 = تُحفظ مبارياتك وتقدّمك وإعداداتك في هذا المتصفح. رابط المباراة يحمل المباراة نفسها، وهي لا تُرسل إلى الخادم أبدًا.
about-privacy-web-3 = يمكنك حذف المباريات من «مبارياتي». ومسح بيانات هذا الموقع من المتصفح يحذف كل شيء.
about-licence = هذا برنامج حر بترخيص MIT أو Apache 2.0. وقد بُني بالاستفادة من أعمال آخرين، وتراخيصها فيما يلي.
about-translations = الترجمات من صنع نموذج ذكاء اصطناعي، ولم يراجعها أهل اللغة بعد. لتصحيح ترجمة أو إضافة لغة، راجع docs/languages.md في ملفات المصدر.

cast-styles-sprout = يكبر ويكبر
cast-styles-gobble = يلتهم الأكثر
cast-styles-hopper = يحب القفز
cast-styles-ivy = تلازم الحواف
cast-styles-brick = يبني الجدران
cast-styles-dot = يتجه إلى الوسط
cast-styles-misty = تسرح بعيدًا
cast-styles-trixie = تنصب الفخاخ
cast-computer-style = يلعب بلا حيل

editor-title = المحرّر
editor-open = تعديل هذه اللوحة
editor-hint = اضغط أو اسحب للرسم
editor-paint = رسم
editor-brushes-barrier = حاجز
editor-brushes-red = أحمر
editor-brushes-blue = أزرق
editor-brushes-empty = ممحاة
editor-mirror = مرآة
editor-first = يبدأ
editor-missing =
    { $side ->
        [red] اللوحة تحتاج إلى قطعة حمراء.
       *[blue] اللوحة تحتاج إلى قطعة زرقاء.
    }
editor-clear = مسح
editor-save = حفظ
editor-play = لعب
editor-saveTitle = حفظ التصميم
editor-name = اسمه
editor-savedAs = تم الحفظ باسم { $name }
editor-replace = استبدال
editor-replaces = ستحل هذه اللوحة محل { $name }.
editor-forget = حذف هذا التصميم
editor-deleteTitle = حذف التصميم؟
editor-deleting = سيُحذف التصميم { $name } من تصاميمك.
editor-discardTitle = تجاهل اللوحة؟
editor-discarding = اللوحة التي رسمتها غير محفوظة.
editor-discard = تجاهل
editor-keep = إبقاء
editor-unnamed = هذه اللوحة
editor-over-boardFull = اللوحة ممتلئة، لذا فالمباراة منتهية.
editor-over-noMoves = لا أحد يستطيع التحرك، لذا فالمباراة منتهية.
editor-over-noClones = 100 دور بلا نسخ، لذا فالمباراة منتهية.

export-title = تصدير
export-what = تصدير
export-kinds-game = المباراة (PGN)
export-kinds-position = الوضعية (FEN)
export-copy = نسخ
export-copied = تم النسخ
export-tooLong = هذا أكبر من سعة الحافظة. يمكنك حفظه في ملف.
export-save = حفظ في ملف
export-saved = تم الحفظ
export-nothing = لا توجد مباراة للتصدير، لذا لم يُحفظ شيء.
export-notReplaced = تُرك ذلك الملف كما هو، فقد تكون فيه المباريات الناقصة. احفظ باسم جديد.
export-leftOut =
    { $n ->
        [zero] تتعذر قراءة { $n } مباراة، ولن يتم تصديرها:
        [one] تتعذر قراءة مباراة واحدة، ولن يتم تصديرها:
        [two] تتعذر قراءة مباراتين، ولن يتم تصديرهما:
        [few] تتعذر قراءة { $n } مباريات، ولن يتم تصديرها:
        [many] تتعذر قراءة { $n } مباراة، ولن يتم تصديرها:
       *[other] تتعذر قراءة { $n } مباراة، ولن يتم تصديرها:
    }

extras-none = بلا
extras-headStart = أفضلية
extras-headStart-ours =
    { $pieces ->
        [zero] لك { $pieces } قطعة إضافية
        [one] لك قطعة إضافية واحدة
        [two] لك قطعتان إضافيتان
        [few] لك { $pieces } قطع إضافية
        [many] لك { $pieces } قطعة إضافية
       *[other] لك { $pieces } قطعة إضافية
    }
extras-headStart-theirs =
    { $pieces ->
        [zero] لمنافسك { $pieces } قطعة إضافية
        [one] لمنافسك قطعة إضافية واحدة
        [two] لمنافسك قطعتان إضافيتان
        [few] لمنافسك { $pieces } قطع إضافية
        [many] لمنافسك { $pieces } قطعة إضافية
       *[other] لمنافسك { $pieces } قطعة إضافية
    }
extras-pieces = { $player } +{ $pieces }
extras-clock = الساعة
extras-minutes = الدقائق
extras-seconds = الثواني
extras-increment = ثوانٍ لكل نقلة
extras-you = أنت
extras-computer = الحاسوب
extras-engine = المحرّك
extras-friend = الصديق

games-title = مبارياتي
games-none = ستظهر هنا المباريات التي لعبتها أو استوردتها.
games-twoPlayers = لاعبان
games-versus = { $red } – { $blue }
games-won = فزت
games-lost = خسرت
games-wonBy = فوز { $name }
games-standings-drawn = تعادل
games-standings-unfinished = لم تكتمل
games-standings-noResult = بلا نتيجة
games-continue = متابعة
games-delete = حذف
games-deleted = تم حذف المباراة
games-undo = تراجع
games-exportAll = تصدير الكل
games-study = دراسة
games-search = بحث باسم اللاعب
games-filters = طرق أخرى للبحث
games-noMatch = لا توجد مباراة تطابق البحث.
games-result = النتيجة
games-results-any = الكل
games-results-won = فوز
games-results-lost = خسارة
games-results-drawn = تعادل
games-results-unfinished = لم تكتمل
games-board = اللوحة
games-from = من
games-until = إلى
games-select = تحديد
games-selectAll = تحديد الكل
games-selected = المحدد: { $n }
games-done = تم

guest-join-title = اللعب مع { $host }
guest-join-label = اسمك
guest-join-confirm = طلب اللعب
guest-notConnected = لا يوجد اتصال
guest-standings-connecting = جارٍ الاتصال…
guest-standings-connected = تم الاتصال.
guest-standings-lost = يتعذر الوصول إلى جهاز صديقك. نحاول من جديد…
guest-standings-away = غادر صديقك التطبيق. ستتابع هذه الصفحة عند عودته.
guest-standings-longLost = يتعذر الوصول إلى جهاز صديقك. يجب أن تكونا على شبكة Wi-Fi نفسها، وأن يكون Ataxx مفتوحًا على شاشته. ستواصل هذه الصفحة المحاولة. إذا تغيّر عنوانه أو انتهت المباراة، فاطلب منه رمزًا جديدًا.
guest-standings-closed = أغلق صديقك هذه الدعوة. للعب، امسح رمزًا جديدًا.
guest-standings-unknownCode = هذا العنوان غير صالح أو انتهت صلاحيته. امسح الرمز الذي على شاشة صديقك، أو تحقق مما كتبت.
guest-standings-taken = أخذ شخص آخر هذا المكان. اطلب من صديقك رمزًا جديدًا.
guest-standings-replaced = هذه المباراة مفتوحة في علامة تبويب أخرى.
guest-playHere = اللعب هنا
guest-noRematch = للعب مرة أخرى، امسح رمزًا جديدًا. يضغط صديقك «بالجوار» ثم «صديقي بلا تطبيق».
guest-saveGame = حفظ المباراة

import-title = استيراد
import-label = الصق مباريات (PGN) أو وضعية (FEN)
import-drop = يمكنك أيضًا إفلات ملف على النافذة.
import-choose = اختيار ملف
import-progress = جارٍ الاستيراد
import-added =
    { $n ->
        [zero] تمت إضافة { $n } مباراة
        [one] تمت إضافة مباراة واحدة
        [two] تمت إضافة مباراتين
        [few] تمت إضافة { $n } مباريات
        [many] تمت إضافة { $n } مباراة
       *[other] تمت إضافة { $n } مباراة
    }
import-known =
    { $n ->
        [zero] { $n } مباراة موجودة من قبل
        [one] مباراة واحدة موجودة من قبل
        [two] مباراتان موجودتان من قبل
        [few] { $n } مباريات موجودة من قبل
        [many] { $n } مباراة موجودة من قبل
       *[other] { $n } مباراة موجودة من قبل
    }
import-changed =
    { $n ->
        [zero] { $n } مباراة موجودة من قبل، لكن بملاحظات مختلفة
        [one] مباراة واحدة موجودة من قبل، لكن بملاحظات مختلفة
        [two] مباراتان موجودتان من قبل، لكن بملاحظات مختلفة
        [few] { $n } مباريات موجودة من قبل، لكن بملاحظات مختلفة
        [many] { $n } مباراة موجودة من قبل، لكن بملاحظات مختلفة
       *[other] { $n } مباراة موجودة من قبل، لكن بملاحظات مختلفة
    }
import-updated =
    { $n ->
        [zero] تم تحديث { $n } مباراة
        [one] تم تحديث مباراة واحدة
        [two] تم تحديث مباراتين
        [few] تم تحديث { $n } مباريات
        [many] تم تحديث { $n } مباراة
       *[other] تم تحديث { $n } مباراة
    }
import-update = تحديث
import-keepBoth = إبقاء النسختين
import-undo = تراجع
import-bad =
    { $n ->
        [zero] تتعذر قراءة { $n } مباراة
        [one] تتعذر قراءة مباراة واحدة
        [two] تتعذر قراءة مباراتين
        [few] تتعذر قراءة { $n } مباريات
        [many] تتعذر قراءة { $n } مباراة
       *[other] تتعذر قراءة { $n } مباراة
    }
import-nothing = لا توجد فيه مباراة ولا وضعية.
import-stop = إيقاف
import-back = رجوع
import-fault-game = المباراة { $game }، السطر { $line }: { $cause }
import-fault-position = تتعذر قراءة هذه الوضعية: { $cause }
import-fault-severalPositions = في الملف عدة وضعيات (FEN)، والمحرّر يقبل واحدة في كل مرة.
import-fault-cantRead = تتعذر قراءة الملف: { $cause }
import-fault-cantSave = توقف الاستيراد: { $cause }.
import-notText-picture = هذه صورة ({ $format })، وليست نص PGN أو FEN
import-notText-document = هذا ملف بامتداد { $format }، وليس نصًا عاديًا بصيغة PGN أو FEN
import-notText-unknown = هذا ليس نصًا، أو هو بترميز UTF-16 بلا علامة ترتيب البايتات
import-pgn-move = النقلة { $number }: { $cause }
import-pgn-fen = في وسم FEN، { $cause }
import-pgn-tag = يجب كتابة الوسم هكذا: { $example }
import-pgn-twoResults = النتيجة في وسم Result هي { $tag }، لكنها في آخر النقلات { $moves }
import-pgn-openComment = تعليق { "{…}" } ينقصه قوس الإغلاق
import-pgn-openVariation = تفريع { "(…)" } ينقصه قوس الإغلاق
import-pgn-stray = { $found } في غير مكانه
import-pgn-text = { $found } ليس وسمًا ولا نقلة
import-pgn-tooDeep = عمق التفريعات يتجاوز الحد الأقصى، وهو 64
import-pgn-tooLong = حجم المباراة يتجاوز الحد الأقصى، وهو 4 ميغابايت
import-pgn-unreadable = لا يستطيع النظام قراءة بقية الملف
import-move-unreadable = { $found } ليست نقلة: يُكتب النسخ مثل g2، والقفزة مثل a7c5، وتمرير الدور 0000
import-move-illegal = النقلة { $move } غير مسموح بها في هذه الوضعية
import-move-noJumper = لا توجد قطعة كهذه يمكنها القفز إلى { $square }
import-move-ambiguous = يمكن القفز إلى { $to } من { $first } ومن { $second }، والنقلة لا تحدد أيهما
import-move-gameOver = المباراة انتهت بالفعل
import-fen-empty = نص FEN فارغ
import-fen-symbol = في الصف { $row } يوجد { $found }، والمسموح به فقط x وo والشرطة (-) والأرقام
import-fen-run = عدد الخانات الفارغة المتتالية في الصف { $row } هو { $found }، ويجب أن يكون من 1 إلى 10
import-fen-unevenRow =
    { $found ->
        [zero] في الصف { $row } { $found } خانة، لكن عدد خانات الصف 1 هو { $expected }
        [one] في الصف { $row } خانة واحدة، لكن عدد خانات الصف 1 هو { $expected }
        [two] في الصف { $row } خانتان، لكن عدد خانات الصف 1 هو { $expected }
        [few] في الصف { $row } { $found } خانات، لكن عدد خانات الصف 1 هو { $expected }
        [many] في الصف { $row } { $found } خانة، لكن عدد خانات الصف 1 هو { $expected }
       *[other] في الصف { $row } { $found } خانة، لكن عدد خانات الصف 1 هو { $expected }
    }
import-fen-size-squares = عرض اللوحة { $width } وارتفاعها { $height }، ويجب أن يكون كل منهما من 5 إلى 10
import-fen-size-hexagons = عرض اللوحة { $width } وارتفاعها { $height }، ويجب أن يكون السداسي 5 أو 7 أو 9 في الاتجاهين
import-fen-offHexagon = الخانة { $square } خارج السداسي، لذا يجب كتابتها حاجزًا
import-fen-missingSide = صاحب الدور غير مذكور بعد اللوحة: أضف x أو o
import-fen-side = صاحب الدور هو { $found }، ويجب أن يكون x أو o
import-fen-partyColour = { $found } ليس من ألوان هذه المباراة: يلعب x وo وg على السداسي، ومعها y على المربعات
import-fen-party = هذه وضعية لثلاثة لاعبين أو أربعة، والمحرّر يقبل لاعبَين فقط
import-fen-plies = عدد الأدوار منذ آخر نسخ هو { $found }، ويجب أن يكون عددًا صحيحًا
import-fen-moveNumber = رقم النقلة هو { $found }، ويجب أن يكون عددًا صحيحًا
import-fen-trailing = يوجد { $found } بعد رقم النقلة، حيث يجب أن ينتهي نص FEN

journey-daily = تحدي اليوم
journey-stage = المرحلة { $number }
journey-missions-grow-name = النمو
journey-missions-grow-idea = كل نسخ يزيدك قطعة.
journey-missions-capture-name = الأسر
journey-missions-capture-idea = اهبط بجانب أكبر عدد من قطع منافسك.
journey-missions-jump-name = القفز
journey-missions-jump-idea = القفزة تصل بعيدًا، لكنها تترك ثغرة خلفها.
journey-missions-barriers-name = الحواجز
journey-missions-barriers-idea = لا أحد يهبط على حاجز، لكن يمكن القفز فوقه.
journey-missions-hexagons-name = السداسيات
journey-missions-hexagons-idea = القواعد نفسها، ولكل خانة ست جارات.
journey-missions-comeback-name = قلب النتيجة
journey-missions-comeback-idea = منافسك متقدم. أسر واحد موفّق قد يقلب النتيجة.
journey-missions-wipeOut-name = الاكتساح
journey-missions-wipeOut-idea = لا تترك لمنافسك قطعة واحدة.
journey-missions-fortress-name = القلعة
journey-missions-fortress-idea = لا يمكن أسر قطعة ليس بجانبها خانة فارغة.
journey-missions-race-name = السباق
journey-missions-race-idea = كل نقلة مهمة، فلتكن كلها قوية.
journey-missions-clock-name = تحدي الوقت
journey-missions-clock-idea = ثق بعينيك ولا تتوقف.
journey-missions-duel-name = المبارزة
journey-missions-duel-idea = مباراة متكافئة. أرِنا ما تعلمت.
journey-place = المرحلة { $number }: { $mission }
journey-closed = لم تُفتح بعد
journey-whereYouAre = المرحلة { $number } من { $all }
journey-finished = وصلت إلى النهاية!
journey-dailyOpen = تحدٍّ جديد كل يوم
journey-streak =
    { $days ->
        [zero] السلسلة: { $days } يوم
        [one] السلسلة: يوم واحد
        [two] السلسلة: يومان
        [few] السلسلة: { $days } أيام
        [many] السلسلة: { $days } يومًا
       *[other] السلسلة: { $days } يوم
    }
journey-youAre-red = لونك الأحمر
journey-youAre-blue = لونك الأزرق
journey-play = لنلعب
journey-headStartMeans = الأفضلية تمنحك قطعًا إضافية، والفوز معها يعطي نجمة واحدة.

layouts-pebble = حصاة
layouts-well = بئر
layouts-pillars = أعمدة
layouts-fountain = نافورة
layouts-hourglass = ساعة رملية
layouts-compass = بوصلة
layouts-lagoon = بحيرة
layouts-stones = أحجار
layouts-weir = سدّ
layouts-canal = قناة
layouts-harbour = ميناء
layouts-butterfly = فراشة
layouts-strait = مضيق
layouts-snowflake = ندفة ثلج
layouts-atoll = مرجان
layouts-islands = جُزُر
layouts-classic = تقليدي
layouts-hub = محور
layouts-daisy = أقحوانة
layouts-hive = خلية نحل
layouts-star = نجمة
layouts-ring = حلقة
layouts-crown = تاج
layouts-bridge = جسر
layouts-lantern = فانوس

learn-title = التعلّم
learn-tutorial = تعلّم القواعد باللعب في دقيقة
learn-strategy = ست أفكار تقودك إلى الفوز
learn-puzzles = ابحث عن أفضل نقلة، من السهل إلى الخبير
learn-progress = تصنيفك ونتائجك

menu-thisGame = هذه المباراة

nearby-list-label = اللاعبون
nearby-list-you = اسمك
nearby-list-board = اللوحة
nearby-list-useBoard = استخدام هذه اللوحة
nearby-list-friend = صديق
nearby-list-statuses-free = يمكن اللعب الآن
nearby-list-statuses-busy = في مباراة
nearby-list-statuses-older = التطبيق يحتاج إلى تحديث
nearby-list-statuses-newer = حدّث Ataxx لديك للعب
nearby-list-statuses-absent = خارج الشبكة الآن
nearby-list-invite = دعوة
nearby-list-searching = جارٍ البحث عن لاعبين…
nearby-list-waiting = يفتح صديقك «بالجوار» أيضًا، على شبكة Wi-Fi نفسها.
nearby-list-noNetwork = هذا الجهاز غير متصل بأي شبكة. شغّل Wi-Fi أو نقطة اتصال.
nearby-list-visible = السماح لأصدقائي بإيجادي في أي وقت
nearby-cantFind-title = صديقك لا يظهر؟
nearby-cantFind-causes-1 = يجب أن يفتح صديقك «بالجوار» أيضًا.
nearby-cantFind-causes-2 = اتصلا بشبكة Wi-Fi نفسها، أو بنقطة اتصال أحد الهاتفين. لا حاجة إلى الإنترنت.
nearby-cantFind-causes-3 = شبكة الضيوف أو المدرسة أو VPN أو جدار الحماية قد تخفي اللاعبين. عندها استخدما «استضافة» و«انضمام».
nearby-cantFind-host = أحدكما يحصل على رمز
nearby-cantFind-join = والآخر يكتبه
nearby-access-titles-unasked = البحث عن صديق على شبكة Wi-Fi
nearby-access-titles-refused = لا يملك Ataxx إذنًا باستخدام شبكة Wi-Fi
nearby-access-actions-unasked = متابعة
nearby-access-actions-refused = فتح الإعدادات
nearby-access-reason = يحتاج Ataxx لذلك إلى رؤية الأجهزة على شبكتك. وهو يتواصل مع اللاعبين الآخرين فقط، ولا يرسل شيئًا إلى الإنترنت.
nearby-access-remedy-android = للعب مع صديق بالجوار، افتح «الإعدادات» ثم «الأذونات»، واسمح بإذن «الأجهزة المجاورة». كل المباريات الأخرى تعمل بدونه.
nearby-access-remedy-ios = للعب مع صديق بالجوار، افتح «الإعدادات» وفعّل «الشبكة المحلية». كل المباريات الأخرى تعمل بدونها.
nearby-access-remedy-mac = للعب مع صديق بالجوار، افتح «إعدادات النظام» ثم «الخصوصية والأمن» ثم «الشبكة المحلية»، وفعّل Ataxx. كل المباريات الأخرى تعمل بدون ذلك.
nearby-troubles-cantListen = لا يستطيع الآخرون الاتصال بهذا الجهاز.
nearby-troubles-cantDiscover = البحث لا يعمل هنا.
nearby-rename-title = اسمك
nearby-rename-label = يراه كل من على هذه الشبكة ما دامت شاشة «بالجوار» مفتوحة
nearby-rename-confirm = حفظ
nearby-refusals-emptyName = اكتب شيئًا أولًا.
nearby-refusals-longName = لا يمكن أن يزيد الاسم على 40 حرفًا.
nearby-host-title = استضافة
nearby-host-how = يضغط صديقك «صديقك لا يظهر؟» ثم «انضمام»، ويكتب هذا الرمز:
nearby-host-withoutCode = يضغط صديقك «صديقك لا يظهر؟» ثم «انضمام»، ويكتب أحد هذه العناوين:
nearby-host-details = التفاصيل
nearby-guest-titles-guest = صديقي بلا تطبيق
nearby-guest-titles-reseat = رمز جديد
nearby-guest-offer = يمكنه اللعب في المتصفح
nearby-guest-code = رمز QR
nearby-guest-how = يمسح صديقك هذا الرمز بالكاميرا وهو على شبكة Wi-Fi أو نقطة الاتصال نفسها، ثم يلعب في المتصفح.
nearby-guest-howToReturn = أول من يمسح هذا الرمز يأخذ مكان صديقك في هذه المباراة.
nearby-guest-orType = أو يكتب هذا في المتصفح:
nearby-guest-otherNetworks = على شبكات أخرى
nearby-guest-noNetwork = هذا الجهاز غير متصل بشبكة محلية. شغّل Wi-Fi أو نقطة اتصال.
nearby-guest-inBrowser = اللعب مع { $who } يجري عبر المتصفح. إذا ضاعت الصفحة، يمكن العودة برمز جديد.
nearby-join-title = انضمام
nearby-join-label = رمز الانضمام أو اسم صديقك أو عنوانه
nearby-join-confirm = دعوة
nearby-join-hint = يحصل صديقك على الرمز بالضغط على «استضافة».
nearby-invitation-incoming = دعوة
nearby-invitation-outgoing = إرسال الدعوة
nearby-invitation-failed = لا مباراة
nearby-invitation-asks = دعوة للعب من { $who }
nearby-invitation-asksRematch = دعوة للعب مرة أخرى من { $who }
nearby-invitation-friend = لعبتما معًا من قبل
nearby-invitation-stranger = لم تلعبا معًا من قبل
nearby-invitation-youPlay =
    { $side ->
        [red] لونك الأحمر
       *[blue] لونك الأزرق
    }
nearby-invitation-accept = قبول
nearby-invitation-decline = ليس الآن
nearby-invitation-cancel = إلغاء
nearby-invitation-ok = حسنًا
nearby-invitation-searching = جارٍ البحث…
nearby-invitation-calling = جارٍ الاتصال بجهاز { $who }…
nearby-invitation-waiting = في انتظار موافقة { $who }…
nearby-invitation-switchToSquares = التبديل إلى المربعات
nearby-invitation-someone = ذلك اللاعب
nearby-invitation-youStart = البداية لك
nearby-invitation-theyStart = البداية لمنافسك
nearby-setbacks-declined = لا رغبة لدى { $who } في اللعب الآن.
nearby-setbacks-busy = لا وقت لدى { $who } الآن. حاول بعد قليل.
nearby-setbacks-notLooking = اطلب من { $who } فتح «بالجوار» أولًا.
nearby-setbacks-tooSoon = لا يمكن دعوة { $who } مجددًا بهذه السرعة. انتظر دقيقة، أو اطلب أن تُرسل الدعوة إليك.
nearby-setbacks-older = على { $who } تحديث Ataxx.
nearby-setbacks-newer = حدّث Ataxx للعب مع { $who }.
nearby-setbacks-noHexagons = على { $who } تحديث Ataxx للعب على السداسيات. يمكنكما اللعب على المربعات الآن.
nearby-setbacks-noAnswer = لم يصل ردّ من { $who } خلال دقيقة.
nearby-setbacks-unreachable = يتعذر الوصول إلى { $who }. إن كان الجهاز الآخر لا يزال هنا، فلتُرسل الدعوة منه.
nearby-setbacks-notFound = لم يردّ أحد. تحقق مما كتبت، ومن أنكما على شبكة Wi-Fi نفسها.
nearby-setbacks-yourself = هذا جهازك أنت. اكتب رمز صديقك.
nearby-setbacks-ambiguous = أكثر من لاعب يحمل هذا الاسم. من المقصود؟
nearby-later-title = ترك الساعة تعمل؟
nearby-later-warning = ساعتك لا تتوقف في غيابك. إذا انتهى وقتك خسرت.
nearby-later-leave = المغادرة رغم ذلك
nearby-resign-title = إنهاء المباراة؟
nearby-resign-abandoning = لن يفوز أحد بسبب غياب { $who }. سيصل الخبر في لقائكما القادم.
nearby-resign-abandon = إنهاء المباراة
nearby-details-title = التفاصيل
nearby-details-opponent = المنافس
nearby-details-score = المباريات
nearby-details-scoreValue = فوز { $won }، خسارة { $lost }، تعادل { $drawn }
nearby-details-address = العنوان
nearby-details-code = رمز الأمان
nearby-details-codeMeans = إذا رأى صديقك الرمز نفسه، فلا أحد يتنصت عليكما.
nearby-details-noCode = لا يظهر رمز الأمان إلا أثناء الاتصال.
nearby-troublesBecause-cantListen = لا يستطيع الآخرون الاتصال بهذا الجهاز ({ $cause }).
nearby-troublesBecause-cantDiscover = البحث لا يعمل هنا ({ $cause }).
nearby-generated-name = { $animal } { $trait }
nearby-generated-traits = جريء, شجاع, مرح, لامع, هادئ, بشوش, ذكي, ودود, مغامر, متحمس, عادل, لطيف, مسرور, ذهبي, سعيد, ضاحك, نبيه, طيب, نشيط, محظوظ, كريم, قوي, رشيق, صبور, مهذب, سريع, فضي, ماهر, مشرق, أنيق, حكيم, ظريف
nearby-generated-animals = أسد, نمر, فهد, دب, ذئب, ثعلب, أرنب, غزال, حصان, جمل, فيل, سنجاب, قنفذ, قندس, كنغر, باندا, كوالا, دلفين, حوت, أخطبوط, بطريق, صقر, نسر, هدهد, بلبل, عصفور, طاووس, ببغاء, لقلق, نورس, كروان, وعل

newGame-title = مباراة جديدة
newGame-preview = معاينة لوحة { $size }
newGame-tiling = اللوحة
newGame-side = الحجم
newGame-width = العرض
newGame-height = الارتفاع
newGame-less = إنقاص: { $what }
newGame-more = زيادة: { $what }
newGame-players = اللاعبون
newGame-kinds-computer = لاعب واحد
newGame-kinds-friend = لاعبان
newGame-kinds-party = 3 أو 4
newGame-kinds-watch = مشاهدة
newGame-opponent = المنافس
newGame-engine = المحرّك
newGame-level = المستوى
newGame-autoLevel = تلقائي
newGame-autoLevelMeans = يتغير المستوى حسب نتائجك، ليكون الفوز لك في نحو نصف مبارياتك.
newGame-sideLevel =
    { $side ->
        [red] مستوى الأحمر
       *[blue] مستوى الأزرق
    }
newGame-levelValue = { $level } من { $most }
newGame-names-red = اسم الأحمر
newGame-names-blue = اسم الأزرق
newGame-names-green = اسم الأخضر
newGame-names-yellow = اسم الأصفر
newGame-faceToFace = وجهًا لوجه
newGame-faceToFaceMeans = ضعا الجهاز بينكما. يتجه كل اسم وساعة نحو صاحبهما.
newGame-watchMeans = حاسوبان يلعبان معًا
newGame-hexagon = سداسي
newGame-moreTitle = المزيد
newGame-moreHolds = الحجم، الحواجز، اللون، الأفضلية، الساعة
newGame-randomBarriers = حواجز { $percent }%
newGame-chosenColours-blue = لونك الأزرق
newGame-chosenColours-random = لونك عشوائي
newGame-done = تم
newGame-colour = لونك
newGame-colours-red = أحمر
newGame-colours-blue = أزرق
newGame-colours-random = أيهما
newGame-barriers = الحواجز
newGame-barrierKinds-none = بلا
newGame-barrierKinds-random = عشوائية
newGame-barrierKinds-layout = تصاميم
newGame-density = الكثافة
newGame-shuffle = خلط الحواجز
newGame-layout = التصميم
newGame-start = لنبدأ

picture-me = أنا
picture-iWon = لقد فزتُ!

profiles-title = اللاعبون
profiles-purpose = لكل لاعب رحلته وتصنيفه وألغازه.
profiles-nameless = اللاعب 1
profiles-playingAs = اضغط لتغيير اللاعب
profiles-add = إضافة لاعب
profiles-rename = تغيير الاسم
profiles-name = الاسم
profiles-save = حفظ
profiles-remove = إزالة
profiles-removeTitle = إزالة اللاعب؟
profiles-keep = إبقاء
profiles-removing = ستُحذف رحلة { $name } مع التصنيف والألغاز. أما المباريات فتبقى في «مبارياتي».

progress-title = التقدّم
progress-rating = تصنيفك
progress-unrated = يظهر بعد إكمال مباراة ضد الحاسوب
progress-auto = المستوى التلقائي
progress-provisional = تصنيفك المبدئي
progress-climb =
    { $games ->
        [zero] تغيّر تصنيفك من { $first } إلى { $last } في { $games } مباراة
        [one] تغيّر تصنيفك من { $first } إلى { $last } في مباراة واحدة
        [two] تغيّر تصنيفك من { $first } إلى { $last } في مباراتين
        [few] تغيّر تصنيفك من { $first } إلى { $last } في { $games } مباريات
        [many] تغيّر تصنيفك من { $first } إلى { $last } في { $games } مباراة
       *[other] تغيّر تصنيفك من { $first } إلى { $last } في { $games } مباراة
    }
progress-note = لا تُحسب في التصنيف المباريات التي فيها مساعدة أو أفضلية أو بداية معدّلة.
progress-ahead = المستويات التي تنتظرك
progress-won = فوز { $count }
progress-wonWithHelp = فوز { $count } (منها { $helped } بمساعدة)
progress-drawn = تعادل { $count }
progress-lost = خسارة { $count }

puzzles-title = الألغاز
puzzles-one = لغز
puzzles-grade = الصعوبة
puzzles-grades-easy = سهل
puzzles-grades-medium = متوسط
puzzles-grades-hard = صعب
puzzles-grades-expert = خبير
puzzles-tally = تم حل { $solved } من { $all }
puzzles-mixed = منوّعة
puzzles-mistakes = من أخطائي
puzzles-daily = لغز اليوم
puzzles-dailySolved = تم الحل. غدًا لغز جديد.
puzzles-dailyOpen = { $grade }، وهو نفسه للجميع
puzzles-youAre =
    { $side ->
        [red] لونك الأحمر
       *[blue] لونك الأزرق
    }
puzzles-win =
    { $moves ->
        [zero] حقّق الفوز في { $moves } نقلة.
        [one] حقّق الفوز في نقلة واحدة.
        [two] حقّق الفوز في نقلتين.
        [few] حقّق الفوز في { $moves } نقلات.
        [many] حقّق الفوز في { $moves } نقلة.
       *[other] حقّق الفوز في { $moves } نقلة.
    }
puzzles-find =
    { $moves ->
        [zero] ما أفضل { $moves } نقلة متتالية؟
        [one] ما أفضل نقلة؟
        [two] ما أفضل نقلتين متتاليتين؟
        [few] ما أفضل { $moves } نقلات متتالية؟
        [many] ما أفضل { $moves } نقلة متتالية؟
       *[other] ما أفضل { $moves } نقلة متتالية؟
    }
puzzles-right =
    { $left ->
        [zero] صحيح! بقيت { $left } نقلة.
        [one] صحيح! بقيت نقلة واحدة.
        [two] صحيح! بقيت نقلتان.
        [few] صحيح! بقيت { $left } نقلات.
        [many] صحيح! بقيت { $left } نقلة.
       *[other] صحيح! بقيت { $left } نقلة.
    }
puzzles-punished =
    { $side ->
        [red]
            { $count ->
                [zero] الآن يأسر الأحمر { $count } قطعة. هناك نقلة أفضل.
                [one] الآن يأسر الأحمر قطعة واحدة. هناك نقلة أفضل.
                [two] الآن يأسر الأحمر قطعتين. هناك نقلة أفضل.
                [few] الآن يأسر الأحمر { $count } قطع. هناك نقلة أفضل.
                [many] الآن يأسر الأحمر { $count } قطعة. هناك نقلة أفضل.
               *[other] الآن يأسر الأحمر { $count } قطعة. هناك نقلة أفضل.
            }
       *[blue]
            { $count ->
                [zero] الآن يأسر الأزرق { $count } قطعة. هناك نقلة أفضل.
                [one] الآن يأسر الأزرق قطعة واحدة. هناك نقلة أفضل.
                [two] الآن يأسر الأزرق قطعتين. هناك نقلة أفضل.
                [few] الآن يأسر الأزرق { $count } قطع. هناك نقلة أفضل.
                [many] الآن يأسر الأزرق { $count } قطعة. هناك نقلة أفضل.
               *[other] الآن يأسر الأزرق { $count } قطعة. هناك نقلة أفضل.
            }
    }
puzzles-wrong = هناك نقلة أفضل.
puzzles-tooSlow = لا، هذه لا تحقق الفوز في الوقت المطلوب.
puzzles-solved = تم الحل! { $moral }
puzzles-next = اللغز التالي

quit-title = الخروج دون حفظ؟
quit-unsaved = لم تُحفظ آخر نقلاتك أو نتائجك. يواصل Ataxx المحاولة ما دام مفتوحًا، ويمكن تصديرها من «مبارياتي».
quit-stay = البقاء
quit-anyway = الخروج رغم ذلك
quit-unsavedBecause = لم تُحفظ آخر نقلاتك أو نتائجك ({ $cause }). يواصل Ataxx المحاولة ما دام مفتوحًا، ويمكن تصديرها من «مبارياتي».

resign-label = انسحاب
resign-you = إذا انسحبت، فالفوز من نصيب { $winner }.
resign-other = عند انسحاب { $loser }، يكون الفوز من نصيب { $winner }.
resign-stay = متابعة اللعب

retry-task = ابحث عن نقلة أفضل من التي لُعبت في المباراة.
retry-judging = لنرَ…
retry-best = هذه أفضل نقلة!
retry-good = جيد! هكذا تبقى فرص الفوز { $percent }%.
retry-weak = هكذا تصبح الفرص { $played }%، وأفضل نقلة تُبقيها { $best }%.
retry-back = تم

rules-title = القواعد
rules-clone-title = النسخ
rules-clone-body = خطوة واحدة، فتصبح قطعتك قطعتين.
rules-jump-title = القفز
rules-jump-body = خطوتان فوق أي شيء. ويصبح المكان الذي تركته فارغًا.
rules-capture-title = الأسر
rules-capture-body = كل قطعة للمنافس بجانب مكان هبوطك تصبح لك.
rules-barriers-title = الحواجز
rules-barriers-body = لا أحد يهبط على حاجز، لكن يمكنك القفز فوقه.
rules-win-title = الفوز
rules-win-body = يفوز من يملك قطعًا أكثر حين لا يستطيع أحد التحرك، أو من يأسر كل قطع منافسه.
rules-details = يبدأ الأحمر. إذا لم تكن لديك نقلة، يُمرَّر دورك. وبعد 100 دور بلا نسخ تنتهي المباراة بالتعادل.
rules-party = يمكن أن يلعب ثلاثة أو أربعة أيضًا. من لا نقلة لديه يُمرَّر دوره، ويفوز صاحب أكبر عدد من القطع.

settings-title = الإعدادات
settings-sound = الصوت
settings-haptics = الاهتزاز
settings-lines = كلام الشخصيات
settings-animation = الحركة
settings-coordinates = الإحداثيات
settings-confirmMoves = تأكيد النقلات
settings-theme = المظهر
settings-themes-system = تلقائي
settings-themes-light = فاتح
settings-themes-dark = داكن
settings-displaySize = حجم العرض
settings-displaySizes-normal = عادي
settings-displaySizes-large = كبير
settings-displaySizes-largest = الأكبر
settings-language = اللغة
settings-systemLanguage = تلقائي

study-title = دراسة
study-analyse = تحليل
study-back = النقلة السابقة
study-forward = النقلة التالية
study-at = النقلة { $number } من { $last }
study-inVariation = النقلة { $number }، في تفريع
study-tabs-label = عرض
study-tabs-notes = ملاحظات
study-tabs-review = المراجعة
study-tabs-engine = المحرّك
study-playOn = اللعب من هنا
study-notes-none = العب نقلة لتجربة طريق آخر. كل إضافاتك تُحفظ.
study-notes-comment = تعليق
study-notes-cut = حذف هذه النقلة وما بعدها
study-notes-clock = المتبقي { $time }
study-notes-mark = علامة
study-notes-noMark = بلا
study-notes-done = تم
study-engine-depth = العمق { $depth }
study-engine-lines = أفضل النقلات
study-engine-count =
    { $lines ->
        [zero] { $lines } مسار
        [one] مسار واحد
        [two] مساران
        [few] { $lines } مسارات
        [many] { $lines } مسارًا
       *[other] { $lines } مسار
    }
study-engine-deeper = أعمق
study-engine-swap = إعطاء الدور للطرف الآخر
study-engine-own = استخدام { $name }
study-engine-add = إضافة محرّك UAI
study-engine-forget = إزالة { $name }
study-engine-thinking = جارٍ التفكير…
study-engine-outlook-wins = فوز في { $moves }
study-engine-outlook-loses = خسارة في { $moves }
study-review-progress = جارٍ المراجعة
study-review-cancel = إلغاء
study-review-summary = الملخص
study-review-stayedOpen = لم تفلت المباراة من أي طرف.
study-review-accuracy = الدقة
study-review-accuracyOf =
    { $side ->
        [red] دقة الأحمر: { $percent }
       *[blue] دقة الأزرق: { $percent }
    }
study-review-ownCostliest = أكبر أخطائك
study-review-costliest =
    { $side ->
        [red] أكبر أخطاء الأحمر
       *[blue] أكبر أخطاء الأزرق
    }
study-review-flawless = لم تُضيّع أي نقلة شيئًا يُذكر.
study-review-move = النقلة { $number }
study-review-practise = تدريب: { $theme }
study-review-walk = استعراض المباراة
study-review-graph = فرص الفوز، نقلة بنقلة
study-review-chances = فرص الفوز: الأحمر { $red }%، الأزرق { $blue }%
study-review-fall = { $best }% ← { $played }%
study-review-better = السهم الأخضر أفضل: { $move }.
study-review-next = الخطأ التالي
study-review-slide-named =
    { $loser ->
        [red]
            { $span ->
                [move] أفلتت المباراة من الأحمر في النقلة { $first }.
               *[moves] أفلتت المباراة من الأحمر بين النقلتين { $first } و{ $last }.
            }
       *[blue]
            { $span ->
                [move] أفلتت المباراة من الأزرق في النقلة { $first }.
               *[moves] أفلتت المباراة من الأزرق بين النقلتين { $first } و{ $last }.
            }
    }
study-review-slide-ours =
    { $span ->
        [move] أفلتت المباراة منك في النقلة { $first }.
       *[moves] أفلتت المباراة منك بين النقلتين { $first } و{ $last }.
    }
study-review-slide-theirs =
    { $span ->
        [move] مالت المباراة لصالحك في النقلة { $first }.
       *[moves] مالت المباراة لصالحك بين النقلتين { $first } و{ $last }.
    }
study-review-cause-missesWin =
    { $moves ->
        [zero] هذه النقلة تُضيّع فوزًا في { $moves } نقلة.
        [one] هذه النقلة تُضيّع فوزًا في نقلة واحدة.
        [two] هذه النقلة تُضيّع فوزًا في نقلتين.
        [few] هذه النقلة تُضيّع فوزًا في { $moves } نقلات.
        [many] هذه النقلة تُضيّع فوزًا في { $moves } نقلة.
       *[other] هذه النقلة تُضيّع فوزًا في { $moves } نقلة.
    }
study-review-cause-allowsWin =
    { $opponent ->
        [red]
            { $moves ->
                [zero] هذا يتيح للأحمر الفوز في { $moves } نقلة.
                [one] هذا يتيح للأحمر الفوز في نقلة واحدة.
                [two] هذا يتيح للأحمر الفوز في نقلتين.
                [few] هذا يتيح للأحمر الفوز في { $moves } نقلات.
                [many] هذا يتيح للأحمر الفوز في { $moves } نقلة.
               *[other] هذا يتيح للأحمر الفوز في { $moves } نقلة.
            }
       *[blue]
            { $moves ->
                [zero] هذا يتيح للأزرق الفوز في { $moves } نقلة.
                [one] هذا يتيح للأزرق الفوز في نقلة واحدة.
                [two] هذا يتيح للأزرق الفوز في نقلتين.
                [few] هذا يتيح للأزرق الفوز في { $moves } نقلات.
                [many] هذا يتيح للأزرق الفوز في { $moves } نقلة.
               *[other] هذا يتيح للأزرق الفوز في { $moves } نقلة.
            }
    }
study-review-cause-leavesHole =
    { $opponent ->
        [red]
            { $takes ->
                [zero] هذه القفزة تترك ثغرة يأسر منها الأحمر { $takes } قطعة.
                [one] هذه القفزة تترك ثغرة يأسر منها الأحمر قطعة واحدة.
                [two] هذه القفزة تترك ثغرة يأسر منها الأحمر قطعتين.
                [few] هذه القفزة تترك ثغرة يأسر منها الأحمر { $takes } قطع.
                [many] هذه القفزة تترك ثغرة يأسر منها الأحمر { $takes } قطعة.
               *[other] هذه القفزة تترك ثغرة يأسر منها الأحمر { $takes } قطعة.
            }
       *[blue]
            { $takes ->
                [zero] هذه القفزة تترك ثغرة يأسر منها الأزرق { $takes } قطعة.
                [one] هذه القفزة تترك ثغرة يأسر منها الأزرق قطعة واحدة.
                [two] هذه القفزة تترك ثغرة يأسر منها الأزرق قطعتين.
                [few] هذه القفزة تترك ثغرة يأسر منها الأزرق { $takes } قطع.
                [many] هذه القفزة تترك ثغرة يأسر منها الأزرق { $takes } قطعة.
               *[other] هذه القفزة تترك ثغرة يأسر منها الأزرق { $takes } قطعة.
            }
    }
study-review-cause-allowsCapture =
    { $opponent ->
        [red]
            { $takes ->
                [zero] هذا يتيح للأحمر أسر { $takes } قطعة.
                [one] هذا يتيح للأحمر أسر قطعة واحدة.
                [two] هذا يتيح للأحمر أسر قطعتين.
                [few] هذا يتيح للأحمر أسر { $takes } قطع.
                [many] هذا يتيح للأحمر أسر { $takes } قطعة.
               *[other] هذا يتيح للأحمر أسر { $takes } قطعة.
            }
       *[blue]
            { $takes ->
                [zero] هذا يتيح للأزرق أسر { $takes } قطعة.
                [one] هذا يتيح للأزرق أسر قطعة واحدة.
                [two] هذا يتيح للأزرق أسر قطعتين.
                [few] هذا يتيح للأزرق أسر { $takes } قطع.
                [many] هذا يتيح للأزرق أسر { $takes } قطعة.
               *[other] هذا يتيح للأزرق أسر { $takes } قطعة.
            }
    }
study-review-cause-missesCapture =
    { $takes ->
        [zero] هذه النقلة تفوّت أسر { $takes } قطعة.
        [one] هذه النقلة تفوّت أسر قطعة واحدة.
        [two] هذه النقلة تفوّت أسر قطعتين.
        [few] هذه النقلة تفوّت أسر { $takes } قطع.
        [many] هذه النقلة تفوّت أسر { $takes } قطعة.
       *[other] هذه النقلة تفوّت أسر { $takes } قطعة.
    }
study-review-cause-needlessJump = هذه قفزة، وكان النسخ سيضيف قطعة.
study-review-cause-costsPieces =
    { $moves ->
        [zero]
            { $pieces ->
                [zero] خلال { $moves } نقلة، يكلّف هذا { $pieces } قطعة من الفارق.
                [one] خلال { $moves } نقلة، يكلّف هذا قطعة واحدة من الفارق.
                [two] خلال { $moves } نقلة، يكلّف هذا قطعتين من الفارق.
                [few] خلال { $moves } نقلة، يكلّف هذا { $pieces } قطع من الفارق.
                [many] خلال { $moves } نقلة، يكلّف هذا { $pieces } قطعة من الفارق.
               *[other] خلال { $moves } نقلة، يكلّف هذا { $pieces } قطعة من الفارق.
            }
        [one]
            { $pieces ->
                [zero] خلال نقلة واحدة، يكلّف هذا { $pieces } قطعة من الفارق.
                [one] خلال نقلة واحدة، يكلّف هذا قطعة واحدة من الفارق.
                [two] خلال نقلة واحدة، يكلّف هذا قطعتين من الفارق.
                [few] خلال نقلة واحدة، يكلّف هذا { $pieces } قطع من الفارق.
                [many] خلال نقلة واحدة، يكلّف هذا { $pieces } قطعة من الفارق.
               *[other] خلال نقلة واحدة، يكلّف هذا { $pieces } قطعة من الفارق.
            }
        [two]
            { $pieces ->
                [zero] خلال نقلتين، يكلّف هذا { $pieces } قطعة من الفارق.
                [one] خلال نقلتين، يكلّف هذا قطعة واحدة من الفارق.
                [two] خلال نقلتين، يكلّف هذا قطعتين من الفارق.
                [few] خلال نقلتين، يكلّف هذا { $pieces } قطع من الفارق.
                [many] خلال نقلتين، يكلّف هذا { $pieces } قطعة من الفارق.
               *[other] خلال نقلتين، يكلّف هذا { $pieces } قطعة من الفارق.
            }
        [few]
            { $pieces ->
                [zero] خلال { $moves } نقلات، يكلّف هذا { $pieces } قطعة من الفارق.
                [one] خلال { $moves } نقلات، يكلّف هذا قطعة واحدة من الفارق.
                [two] خلال { $moves } نقلات، يكلّف هذا قطعتين من الفارق.
                [few] خلال { $moves } نقلات، يكلّف هذا { $pieces } قطع من الفارق.
                [many] خلال { $moves } نقلات، يكلّف هذا { $pieces } قطعة من الفارق.
               *[other] خلال { $moves } نقلات، يكلّف هذا { $pieces } قطعة من الفارق.
            }
        [many]
            { $pieces ->
                [zero] خلال { $moves } نقلة، يكلّف هذا { $pieces } قطعة من الفارق.
                [one] خلال { $moves } نقلة، يكلّف هذا قطعة واحدة من الفارق.
                [two] خلال { $moves } نقلة، يكلّف هذا قطعتين من الفارق.
                [few] خلال { $moves } نقلة، يكلّف هذا { $pieces } قطع من الفارق.
                [many] خلال { $moves } نقلة، يكلّف هذا { $pieces } قطعة من الفارق.
               *[other] خلال { $moves } نقلة، يكلّف هذا { $pieces } قطعة من الفارق.
            }
       *[other]
            { $pieces ->
                [zero] خلال { $moves } نقلة، يكلّف هذا { $pieces } قطعة من الفارق.
                [one] خلال { $moves } نقلة، يكلّف هذا قطعة واحدة من الفارق.
                [two] خلال { $moves } نقلة، يكلّف هذا قطعتين من الفارق.
                [few] خلال { $moves } نقلة، يكلّف هذا { $pieces } قطع من الفارق.
                [many] خلال { $moves } نقلة، يكلّف هذا { $pieces } قطعة من الفارق.
               *[other] خلال { $moves } نقلة، يكلّف هذا { $pieces } قطعة من الفارق.
            }
    }
study-review-cause-loosensShape =
    { $exposed ->
        [zero] هذه النقلة تعرّض { $exposed } قطعة للأسر.
        [one] هذه النقلة تعرّض قطعة واحدة للأسر.
        [two] هذه النقلة تعرّض قطعتين للأسر.
        [few] هذه النقلة تعرّض { $exposed } قطع للأسر.
        [many] هذه النقلة تعرّض { $exposed } قطعة للأسر.
       *[other] هذه النقلة تعرّض { $exposed } قطعة للأسر.
    }
study-review-cause-yieldsGround =
    { $opponent ->
        [red] هذا يمنح الأحمر المكان الأفضل.
       *[blue] هذا يمنح الأزرق المكان الأفضل.
    }

themes-punishHole-name = استغلال الثغرة
themes-punishHole-moral = ابحث عن ثغرة حولها قطع كثيرة، واهبط فيها.
themes-safeCapture-name = الأسر الآمن
themes-safeCapture-moral = قطع قليلة تبقى لك خير من كثيرة تضيع. فكّر دائمًا في الرد.
themes-closeHole-name = سدّ ثغرتك
themes-closeHole-moral = املأ الثغرة بين قطعك قبل أن يهبط فيها منافسك.
themes-quietClone-name = النسخ الهادئ
themes-quietClone-moral = الأسر ليس واجبًا. قطعة جديدة في مكان آمن قد تكون أثمن.
themes-wallOff-name = بناء السور
themes-wallOff-moral = الخانات التي لا يصل إليها غيرك هي لك. اتركها للنهاية.
themes-forcePass-name = فرض التمرير
themes-forcePass-moral = حين يعجز منافسك عن التحرك، يبقى اللعب لك وحدك.
themes-wipeOut-name = الاكتساح
themes-wipeOut-moral = أسر آخر قطعة يمنحك الفوز فورًا.
themes-lastSquares-name = الخانات الأخيرة
themes-lastSquares-moral = قرب النهاية، احسب جيدًا. لمن ستكون الخانة الأخيرة؟

tilings-squares = مربعات
tilings-hexagons = سداسيات

tutorial-title = الشرح
tutorial-underTheRules = تعلّم باللعب في دقيقة
tutorial-step = { $number } من { $all }
tutorial-lessons-clone-title = النسخ
tutorial-lessons-clone-task = اضغط على خانة بجانب القطعة الحمراء.
tutorial-lessons-clone-moral = خطوة واحدة، فتصبح قطعتك قطعتين.
tutorial-lessons-jump-title = القفز
tutorial-lessons-jump-task = اضغط على القطعة الحمراء، ثم على حلقة تبعد خانتين.
tutorial-lessons-jump-moral = القفزة تصل أبعد، لكنها لا تصنع قطعة جديدة.
tutorial-lessons-capture-title = الأسر
tutorial-lessons-capture-task = اهبط بجانب أربع قطع زرقاء.
tutorial-lessons-capture-moral = كل قطعة زرقاء بجانب مكان هبوطك تصبح حمراء.
tutorial-lessons-hole-title = الثغرة
tutorial-lessons-hole-task = قفز الأزرق وترك ثغرة. اقفز إليها!
tutorial-lessons-hole-moral = ثماني قطع دفعة واحدة! فانتبه للثغرات التي تتركها قفزاتك.
tutorial-lessons-barriers-title = الحواجز
tutorial-lessons-barriers-task = لا أحد يهبط على حاجز. اقفز فوقه لأسر ثلاث قطع.
tutorial-lessons-barriers-moral = الحواجز تمنع النسخ، ولا تمنع القفز.
tutorial-lessons-end-title = النهاية
tutorial-lessons-end-task = املأ الخانة الأخيرة بالنسخ.
tutorial-lessons-end-moral = امتلأت اللوحة، والفوز لمن قطعه أكثر. هذه كل القواعد.
tutorial-lessons-punishHole-task = اهبط بجانب أكبر عدد من القطع الزرقاء.
tutorial-lessons-lastSquares-task = املأ الخانات الأخيرة لتكون قطعك أكثر في النهاية.
tutorial-lessons-safeCapture-task = الأسر الأكبر فخ. خذ أقل لتخسر أقل.
tutorial-lessons-closeHole-task = يريد الأزرق الهبوط في الثغرة بين قطعك. اسبقه إليها.
tutorial-lessons-quietClone-task = قد يستعيد الأزرق ما تأسره. زد قطعك بلا أسر.
tutorial-lessons-wallOff-task = امنع الأزرق من الوصول إلى الخانات الفارغة خلف قطعك.
tutorial-lessons-forcePass-task = ابحث عن نقلة لا يستطيع الأزرق التحرك بعدها أبدًا.
tutorial-lessons-wipeOut-task = بقيت للأزرق قطع قليلة. خذها كلها بنقلة واحدة.
tutorial-wrong = ليس تمامًا. حاول مرة أخرى وسأريك.
tutorial-next = التالي
tutorial-strategy = تعلّم الخطط
tutorial-done = لنلعب

unrated-title = هل تريد مساعدة؟

newParty-howMany = عدد اللاعبين
newParty-players = { $n } لاعبين
newParty-seat =
    { $side ->
        [red] من يلعب بالأحمر
        [blue] من يلعب بالأزرق
        [green] من يلعب بالأخضر
       *[yellow] من يلعب بالأصفر
    }
newParty-person = شخص
newParty-barriers = الحواجز { $number }
newParty-yourPlace =
    { $place ->
        [1] المركز الأول
        [2] المركز الثاني
        [3] المركز الثالث
       *[4] المركز الرابع
    }
