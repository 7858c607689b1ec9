close = बंद करो
level = लेवल { $level }
autoLevel = ऑटो · { $level }

board-label = बोर्ड
board-cells-empty = खाली
board-cells-red = लाल
board-cells-blue = नीली
board-cells-green = हरी
board-cells-yellow = पीली
board-cells-barrier = रुकावट
board-marks-selected = चुनी हुई
board-marks-clone = यहाँ क्लोन बनाओ
board-marks-jump = यहाँ छलाँग लगाओ
board-marks-jumper = छलाँग लगा सकती है
board-marks-pending = पक्का करने के लिए फिर चुनो

cast-names-sprout = अंकुर
cast-names-gobble = पेटू
cast-names-hopper = फुदकू
cast-names-ivy = लता
cast-names-brick = ईंटू
cast-names-dot = बिंदु
cast-names-misty = बदली
cast-names-trixie = चतुरा
cast-computer-name = कंप्यूटर
cast-lines-sprout-greeting = नमस्ते! एक खेल उगाएँ?
cast-lines-sprout-otherGreeting = अभी छोटा हूँ। देखते जाओ!
cast-lines-sprout-impressed = वाह, क्या फ़सल उगाई!
cast-lines-sprout-pleased = अहा, नई पत्तियाँ!
cast-lines-sprout-won = मैं खिल गया! फिर बोएँ?
cast-lines-sprout-lost = क्या बगीचा उगाया तुमने!
cast-lines-sprout-drawn = एक फली के दो दाने!
cast-lines-gobble-greeting = नाश्ते का समय हुआ क्या?
cast-lines-gobble-otherGreeting = अहा, गोटियों की दावत!
cast-lines-gobble-impressed = अरे, मेरे लिए भी छोड़ो!
cast-lines-gobble-pleased = म्म्म, कुरकुरी!
cast-lines-gobble-won = चटपटा खेल! और मिलेगा?
cast-lines-gobble-lost = मेरा टिफ़िन चट! शाबाश!
cast-lines-gobble-drawn = आधा-आधा। यह ठीक है!
cast-lines-hopper-greeting = एक, दो, तीन, कूदो!
cast-lines-hopper-otherGreeting = चलना क्यों? कूदो ना!
cast-lines-hopper-impressed = मेरे तो कान खड़े हो गए!
cast-lines-hopper-pleased = फुदक!
cast-lines-hopper-won = क्या दौड़ थी! एक चक्कर और?
cast-lines-hopper-lost = एक छलाँग से पीछे रह गया!
cast-lines-hopper-drawn = हम साथ-साथ पहुँचे!
cast-lines-ivy-greeting = मैं यहीं दीवार के पास हूँ।
cast-lines-ivy-otherGreeting = आओ, आओ। किनारा मेरा रहा।
cast-lines-ivy-impressed = वाह, क्या सफ़ाई से छाँटा।
cast-lines-ivy-pleased = बस ज़रा फैल रही हूँ।
cast-lines-ivy-won = चढ़ने में मज़ा आया। फिर आना।
cast-lines-ivy-lost = बहुत सुंदर खेल, बच्चे।
cast-lines-ivy-drawn = हम तो आपस में गुँथ गए।
cast-lines-brick-greeting = ठीक है। दीवार बनाएँ।
cast-lines-brick-otherGreeting = एक-एक ईंट करके।
cast-lines-brick-impressed = हम्म। दरार ढूँढ ही ली।
cast-lines-brick-pleased = अब यह टिकेगी।
cast-lines-brick-won = दीवार टिकी रही। अच्छी कोशिश।
cast-lines-brick-lost = पक्का काम। सच में।
cast-lines-brick-drawn = एकदम बराबर। मुझे पसंद है।
cast-lines-dot-greeting = बीच में मिलते हैं!
cast-lines-dot-otherGreeting = सबसे बढ़िया जगह बीच में है!
cast-lines-dot-impressed = मेरा तो छल्ला घूम गया!
cast-lines-dot-pleased = ठीक निशाने पर!
cast-lines-dot-won = क्या चक्कर था! फिर घूमें?
cast-lines-dot-lost = आज तुम्हारा सितारा चमका!
cast-lines-dot-drawn = ठीक बीचोबीच!
cast-lines-misty-greeting = ओह, नमस्ते। मैं सपनों में थी।
cast-lines-misty-otherGreeting = मैं तो बस यूँ ही तैर रही हूँ।
cast-lines-misty-impressed = ओह! क्या झोंका था।
cast-lines-misty-pleased = बस हल्की-सी फुहार।
cast-lines-misty-won = मैं जीती? कितना प्यारा सपना।
cast-lines-misty-lost = तुम्हारी धूप से मैं छँट गई।
cast-lines-misty-drawn = आधी धूप, आधी छाँव। वाह।
cast-lines-trixie-greeting = जाल? और मैं? कभी नहीं।
cast-lines-trixie-otherGreeting = ज़रा सँभलकर चलना, दोस्त।
cast-lines-trixie-impressed = ओहो, चालाकी! मज़ा आया।
cast-lines-trixie-pleased = अरे, यह यहाँ किसने रखा?
cast-lines-trixie-won = मेरे दाँव देख लिए? फिर खेलें?
cast-lines-trixie-lost = सेर को सवा सेर! शाबाश।
cast-lines-trixie-drawn = यानी दो-दो लोमड़ियाँ।
cast-says = { $name } ने कहा: { $line }

clock-label =
    { $side ->
        [red] लाल की घड़ी
       *[blue] नीले की घड़ी
    }
clock-hidden = घड़ियाँ रुकी हैं और बोर्ड छिपा है, ज़्यादा से ज़्यादा { $time } और।
clock-minutes = { $minutes } मि॰
clock-seconds = { $seconds } से॰
clock-both = { $minutes } मि॰ { $seconds } से॰

controls-label = खेल
controls-newGame = नया खेल
controls-nearby = आस-पास
controls-undo = वापस लो
controls-redo = फिर चलो
controls-pause = रोको
controls-resume = जारी रखो
controls-menu = मेन्यू

end-youWin = तुम्हारी जीत!
end-wins = { $name } की जीत
end-draw = बराबरी
end-noResult = कोई नतीजा नहीं
end-score = { $first }–{ $second }
end-reasons-wipeOut = { $loser } की गोटियाँ खत्म हो गईं
end-reasons-boardFull = बोर्ड भर गया
end-reasons-noMoves = किसी के पास चाल नहीं
end-reasons-noClones = 100 बारियों तक कोई क्लोन नहीं
end-reasons-resigned = { $loser } ने हार मान ली
end-reasons-outOfTime = { $loser } का समय खत्म हो गया
end-reasons-drawAgreed = तुम दोनों की सहमति से
end-reasons-abandoned = खेल बीच में खत्म कर दिया गया
end-rematch = फिर खेलो
end-nextLevel = अगला लेवल
end-easierLevel = आसान लेवल
end-yours-wipeOut = तुम्हारी गोटियाँ खत्म हो गईं
end-yours-resigned = तुमने हार मान ली
end-yours-outOfTime = तुम्हारा समय खत्म हो गया

extras-timeControl = { $time } + { $increment } से॰
extras-chosenClock = घड़ी { $clock }
extras-clockOf = दोनों को { $time }, और हर चाल पर { $increment } से॰

hint-label = इशारा
hint-piece = { $from } वाली गोटी आज़माओ
hint-clone = { $from } से { $to } पर क्लोन बनाओ
hint-jump = { $from } से { $to } पर छलाँग लगाओ

journey-title = सफ़र
journey-goals = लक्ष्य
journey-stars =
    { $earned ->
        [one] { $all } में से { $earned } सितारा
       *[other] { $all } में से { $earned } सितारे
    }
journey-headStart = बढ़त
journey-movesLeft =
    { $moves ->
        [one] { $moves } चाल बाकी
       *[other] { $moves } चालें बाकी
    }
journey-starStates-missed = छूट गया
journey-starStates-earned = मिल गया
journey-passed = तुमने कर दिखाया!
journey-notPassed = इस बार नहीं
journey-allStars = तीनों सितारे!
journey-toPass = लक्ष्य: { $goal }
journey-forAnother = अगला सितारा: { $goal }
journey-tryAgain = फिर खेलो
journey-next = अगला पड़ाव
journey-goal-win = जीतो
journey-goal-winBy = कम से कम { $count } के अंतर से जीतो
journey-goal-wipeOut = हर गोटी पर कब्ज़ा करो
journey-goal-winWithin =
    { $count ->
        [one] { $count } चाल में जीतो
       *[other] { $count } चालों में जीतो
    }
journey-goal-keep =
    { $count ->
        [one] अंत में { $count } गोटी बचाओ
       *[other] अंत में { $count } गोटियाँ बचाओ
    }
journey-goal-capture = एक साथ { $count } पर कब्ज़ा करो
journey-goal-fewJumps =
    { $count ->
        [0] एक भी छलाँग नहीं
        [one] { $count } से ज़्यादा छलाँग नहीं
       *[other] { $count } से ज़्यादा छलाँगें नहीं
    }
journey-goal-timeLeft = { $count } सेकंड बचाओ
journey-goal-noHelp = न इशारा लो, न चाल वापस

nearby-friendHere = कोई दोस्त आस-पास है
nearby-list-continue = जारी रखो
nearby-game-offerDraw = बराबरी
nearby-game-later = बाद में
nearby-game-leave = छोड़ो
nearby-game-abandon = खत्म
nearby-game-yes = हाँ
nearby-game-no = नहीं
nearby-game-meanwhile = कंप्यूटर से खेलो
nearby-game-waitsForYou = { $who } को तुम्हारा इंतज़ार है
nearby-game-hasEnded = { $who } के साथ तुम्हारा खेल खत्म हो गया
nearby-game-show = दिखाओ
nearby-game-elsewhere = { $who } अभी खेल से बाहर है
nearby-game-away = { $who } ने ऐप छोड़ दिया
nearby-game-unreachable = फिर से जुड़ रहे हैं…
nearby-game-withoutTheGame = { $who } के डिवाइस पर यह खेल नहीं है
nearby-game-outOfTime = { $who } का समय खत्म
nearby-game-claim = जीत ले लो
nearby-game-yourClock = { $who } के साथ खेल में तुम्हारी बारी
nearby-game-theirClock = { $who } की बारी
nearby-game-resumed = { $who } के साथ तुम्हारा यह खेल अभी चल रहा है। नया खेल इसके बाद शुरू हो सकता है।
nearby-game-resumedEnd = { $who } के साथ तुम्हारा पिछला खेल ऐसे खत्म हुआ था।
nearby-game-offerNews-drawPassedOver = { $who } ने चाल चल दी: बराबरी नहीं
nearby-game-offerNews-takebackPassedOver = { $who } ने चाल चल दी: वापसी नहीं
nearby-game-offerNews-withdrawn = इस चाल से वापस लेने की माँग रद्द हो गई
nearby-game-offerNews-takenBack = चाल वापस ले ली गई
nearby-game-noAccess = वाई-फ़ाई की अनुमति नहीं: “आस-पास” दबाओ
nearby-game-asks-draw = { $who } ने पूछा: बराबरी मानें?
nearby-game-asks-takeback = { $who } को चाल वापस लेने दें?
nearby-game-asked-draw = तुमने बराबरी के लिए पूछा है
nearby-game-asked-takeback = तुमने चाल वापस लेने के लिए पूछा है
nearby-game-declined-draw = { $who } ने बराबरी नहीं मानी
nearby-game-declined-takeback = { $who } ने चाल वापस नहीं लेने दी
nearby-stops-illegal = एक चाल से नियम टूट गया
nearby-stops-conflict = दोनों डिवाइस पर खेल अलग-अलग है
nearby-stops-unknown = दूसरे डिवाइस पर यह खेल नहीं है

notices-cantSave = सेव नहीं हुआ: { $cause }। खेल जारी रह सकता है।
notices-cantRead = सेव किया हुआ कुछ डेटा अभी पढ़ा नहीं जा सकता, उसे वैसा ही रहने दिया है। { $file }: { $cause }
notices-damaged = सेव किया हुआ कुछ डेटा खराब हो गया था। जितना पढ़ा जा सका, वापस आ गया है। खराब फ़ाइल यहाँ रखी है: { $folder }
notices-newerVersion = सेव किया हुआ कुछ डेटा Ataxx के नए वर्शन का है, उसे छेड़ा नहीं गया। उसके लिए ऐप अपडेट करो।
notices-openElsewhere = तुम्हारा पिछला खेल दूसरी विंडो में खुला है, इसलिए यह नया खेल है।
notices-failed = यह नहीं हो पाया ({ $cause })।
notices-dismiss = हटाओ

party-strengths-easy = आसान
party-strengths-medium = मध्यम
party-strengths-hard = कठिन
party-strengths-expert = उस्ताद
party-isOut = बाहर
party-hasNoMove = चाल नहीं
party-out = { $name } अब खेल से बाहर
party-skipped = { $name } के पास चाल नहीं, बारी छूटी
party-you-out = तुम खेल से बाहर हो
party-you-skipped = कोई चाल नहीं थी, इसलिए तुम्हारी बारी छूटी
party-othersStuck = और किसी के पास चाल नहीं है
party-countdown =
    { $moves ->
        [one] { $moves } बारी में क्लोन न बना तो खेल ख़त्म
       *[other] { $moves } बारियों में क्लोन न बना तो खेल ख़त्म
    }
party-threeCounts = लाल टीम { $red }, नीली टीम { $blue }, हरी टीम { $green }।
party-fourCounts = लाल टीम { $red }, नीली टीम { $blue }, हरी टीम { $green }, पीली टीम { $yellow }।
party-sharedWin = पहले स्थान पर बराबरी
party-lastColour = सिर्फ़ एक रंग बचा है
party-place =
    { $place ->
        [1] पहला
        [2] दूसरा
        [3] तीसरा
       *[4] चौथा
    }
party-replay = फिर देखो

picture-share = तस्वीर शेयर करो
picture-saved = तस्वीर सेव हो गई।

players-you = तुम
players-toMove = बारी है
players-wins = जीत: { $games }
players-pieces =
    { $n ->
        [one] { $n } गोटी
       *[other] { $n } गोटियाँ
    }

refusals-gameOver = वहाँ खेल पहले ही खत्म हो चुका है
refusals-unknownGame = खेल अब नहीं है, या पढ़ा नहीं जा सकता
refusals-openElsewhere = खेल दूसरे प्रोग्राम में खुला है
refusals-unsettled = आस-पास वाला खेल पहले दोनों डिवाइस पर खत्म होना चाहिए
refusals-nearbyGame = आस-पास वाले खेल के दौरान कोच मदद नहीं करता
refusals-tooDeep = शाखाओं की गहराई 64 से ज़्यादा नहीं हो सकती
refusals-noEngine = कोई इंजन नहीं जोड़ा गया है
refusals-cantStart = वह प्रोग्राम चालू नहीं हो रहा
refusals-noAnswer = वह प्रोग्राम UAI इंजन की तरह जवाब नहीं देता
refusals-cantSave = डेटा फ़ोल्डर में लिखा नहीं जा सकता
refusals-cantRead = डेटा फ़ोल्डर की एक फ़ाइल पढ़ी नहीं जा सकती
refusals-illegalMove = यह चाल नियम के खिलाफ़ है
refusals-unknownStudy = ऐसा कोई पाठ, पहेली या चाल नहीं है
refusals-longComment = टिप्पणी में ज़्यादा से ज़्यादा 10,000 अक्षर हो सकते हैं
refusals-unknownLayout = ऐसा कोई डिज़ाइन नहीं है
refusals-closedStage = वह पड़ाव अभी खुला नहीं है
refusals-stopped = Ataxx रुक गया है, इसे फिर से खोलना होगा

saveFaults-full = स्टोरेज भर गया है
saveFaults-readOnly = डेटा फ़ोल्डर सिर्फ़ पढ़ने के लिए है
saveFaults-other = डेटा फ़ोल्डर में लिखा नहीं जा सकता

sides-red = लाल टीम
sides-blue = नीली टीम
sides-green = हरी टीम
sides-yellow = पीली टीम

size-hexagon = षट्कोण { $side }

spoken-counts = लाल टीम { $red }, नीली टीम { $blue }।
spoken-takenBack = चाल वापस ली गई।
spoken-newBoard = नया बोर्ड।
spoken-pass = { $name } ने बारी छोड़ी।
spoken-clone = { $name } ने { $to } पर क्लोन बनाया।
spoken-jump = { $name } ने { $from } से { $to } पर छलाँग लगाई।
spoken-cloneAndTake =
    { $count ->
        [one] { $name } ने { $to } पर क्लोन बनाया और { $count } गोटी पर कब्ज़ा किया: { $squares }।
       *[other] { $name } ने { $to } पर क्लोन बनाया और { $count } गोटियों पर कब्ज़ा किया: { $squares }।
    }
spoken-jumpAndTake =
    { $count ->
        [one] { $name } ने { $from } से { $to } पर छलाँग लगाई और { $count } गोटी पर कब्ज़ा किया: { $squares }।
       *[other] { $name } ने { $from } से { $to } पर छलाँग लगाई और { $count } गोटियों पर कब्ज़ा किया: { $squares }।
    }
spoken-turn = { $name } की बारी।

status-goal = अंत में जिसकी गोटियाँ ज़्यादा, उसकी जीत
status-yourTurn = तुम्हारी बारी
status-turn = { $name } की बारी
status-thinking = { $name } सोच में है…
status-paused = खेल रुका है
status-pieceSelected = बिंदी पर क्लोन, छल्ले पर छलाँग
status-chooseJumper = छलाँग लगाने वाली गोटी दबाओ
status-confirm = पक्का करने के लिए फिर दबाओ
status-youPass = कोई चाल नहीं, इसलिए तुम्हारी बारी छूटी
status-passes = { $name } के पास चाल नहीं, बारी छूटी
status-stuck = { $name } के पास कोई चाल नहीं
status-finish = पूरा करो
status-countdown =
    { $plies ->
        [one] { $plies } बारी में क्लोन न बना तो बराबरी
       *[other] { $plies } बारियों में क्लोन न बना तो बराबरी
    }
status-firstMove-squares =
    { $side ->
        [red] लाल गोटी के बगल वाला खाना दबाओ
       *[blue] नीली गोटी के बगल वाला खाना दबाओ
    }
status-firstMove-hexagons =
    { $side ->
        [red] लाल गोटी के बगल वाला खाना दबाओ
       *[blue] नीली गोटी के बगल वाला खाना दबाओ
    }

study-moves = चालें
study-start = शुरुआत
study-pass = बारी छोड़ी
study-engine-faults-cantStart = तुम्हारा इंजन चालू नहीं हो रहा।
study-engine-faults-noAnswer = तुम्हारे इंजन ने UAI के हिसाब से जवाब नहीं दिया।
study-engine-faults-illegalMove = तुम्हारे इंजन ने नियम के खिलाफ़ चाल चुनी।
study-engine-standsIn = { $fault } आगे लेवल 12 खेलेगा।
study-review-title = जाँच

systemFaults-denied = सिस्टम इसकी अनुमति नहीं देता
systemFaults-missing = वह मौजूद नहीं है
systemFaults-isAFolder = वह एक फ़ोल्डर है
systemFaults-notAFolder = फ़ोल्डर की जगह एक फ़ाइल है
systemFaults-full = स्टोरेज भर गया है
systemFaults-readOnly = स्टोरेज सिर्फ़ पढ़ने के लिए है
systemFaults-inUse = कोई और प्रोग्राम उसे इस्तेमाल कर रहा है
systemFaults-noNetwork = नेटवर्क नहीं है
systemFaults-other = सिस्टम ने गड़बड़ी बताई है

tutorial-offer = Ataxx में पहली बार?
tutorial-take = सीखो
tutorial-decline = रहने दो

unrated-consequence = इशारा लेने, चाल वापस लेने या इंजन चलाने पर खेल तुम्हारी रेटिंग में नहीं गिना जाता। जीत फिर भी जीत ही दिखेगी।
unrated-no = खुद खेलो
unrated-yes = मदद लो
unrated-label = बिना रेटिंग
unrated-change = रेटिंग { $rating } ({ $change })
unrated-rating = रेटिंग { $rating }

web-saveFaults-full = ब्राउज़र का स्टोरेज भर गया है
web-saveFaults-readOnly = यह ब्राउज़र Ataxx को कुछ सेव नहीं करने देता
web-saveFaults-other = ब्राउज़र के स्टोरेज में लिखा नहीं जा सकता
web-needsDownload = इसके लिए एक डाउनलोड और चाहिए। इंटरनेट चालू करो, फिर यह अपने आप हो जाएगा।
web-update = नया वर्शन तैयार है।
web-takeUpdate = अपडेट करो
web-elsewhere-title = Ataxx दूसरे टैब में खुला है
web-elsewhere-reassurance = तुम्हारा खेल सारी चालों के साथ वहाँ चला गया है।
web-elsewhere-takeBack = यहाँ खेलो
web-save = सेव
web-link-copy = लिंक कॉपी
web-link-copied = लिंक कॉपी हुआ
web-nearby-title = “आस-पास” के लिए ऐप चाहिए
web-nearby-adds = इंस्टॉल किया हुआ ऐप तुम्हारे वाई-फ़ाई पर दोस्तों को खुद ढूँढ लेता है, और खेल दो डिवाइस पर चलता है। वह सोचता भी तेज़ है।
web-nearby-meanwhile = यहाँ दो लोग इसी डिवाइस पर खेल सकते हैं। जिस दोस्त के पास ऐप हो, उससे QR कोड का न्योता भी मिल सकता है।
web-nearby-twoPlayers = इसी डिवाइस पर खेलो
