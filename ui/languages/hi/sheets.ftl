tryAgain = फिर कोशिश करो
percent = { $percent }%

about-title = ऐप के बारे में
about-version = Ataxx { $version }
about-promise = न खाता, न सर्वर, न विज्ञापन, न ट्रैकिंग। तुम्हारे खेल इसी डिवाइस पर रहते हैं, और आस-पास वाले खेल तुम्हारे नेटवर्क में।
about-privacy-title = निजता
about-privacy-app-1 = Ataxx कोई डेटा इकट्ठा नहीं करता। यह अपने बनाने वालों को या इंटरनेट पर किसी को भी कुछ नहीं भेजता।
about-privacy-app-2 = तुम्हारे खेल, प्रगति और सेटिंग इसी डिवाइस पर रखे जाते हैं। सिस्टम का बैकअप इन्हें कॉपी कर सकता है, पर फ़ोन पर आस-पास खेलने की तुम्हारी कुंजी या दोस्तों की सूची कभी कॉपी नहीं होती।
about-privacy-app-3 = “आस-पास” खोलने से पहले Ataxx नेटवर्क से दूर रहता है। उसके बाद तुम्हारे लोकल नेटवर्क के लोग देख सकते हैं कि यह चल रहा है। अनजान लोगों को तुम्हारा चुना हुआ नाम तभी दिखता है, जब “आस-पास” खुला हो। तुमसे खेलने वालों के पास वह नाम, उस नेटवर्क पर तुम्हारा पता और उनके साथ हुए तुम्हारे खेल रह जाते हैं।
about-privacy-app-4 = “मेरे खेल” में जाकर खेल मिटाए जा सकते हैं। फ़ोन पर ऐप अनइंस्टॉल करने से, और कंप्यूटर पर डेटा फ़ोल्डर मिटाने से सब कुछ मिट जाता है।
about-privacy-web-1 = Ataxx कोई डेटा इकट्ठा नहीं करता। यह सिर्फ़ उसी सर्वर से बात करता है जिससे यह पेज आया है, और उससे भी बस अपनी फ़ाइलें माँगता है।
about-privacy-web-2 = तुम्हारे खेल, प्रगति और सेटिंग इसी ब्राउज़र में रखे जाते हैं। खेल के लिंक में ही पूरा खेल होता है, और वह सर्वर को कभी नहीं भेजा जाता।
about-privacy-web-3 = “मेरे खेल” में जाकर खेल मिटाए जा सकते हैं। ब्राउज़र में इस साइट का डेटा मिटाने से सब कुछ मिट जाता है।
about-licence = यह MIT या Apache 2.0 लाइसेंस वाला मुक्त सॉफ़्टवेयर है। इसे बनाने में दूसरों का काम भी लगा है, जिनके लाइसेंस नीचे हैं।
about-translations = अनुवाद AI मॉडल ने किए हैं, और इन भाषाओं को बोलने वालों ने अभी इन्हें जाँचा नहीं है। सुधार करने या नई भाषा जोड़ने के लिए सोर्स कोड में docs/languages.md देखो।

cast-styles-sprout = बढ़ता ही जाता है
cast-styles-gobble = खूब हड़पता है
cast-styles-hopper = छलाँग का शौकीन
cast-styles-ivy = किनारे पकड़ती है
cast-styles-brick = दीवारें बनाता है
cast-styles-dot = बीच की ओर जाती है
cast-styles-misty = दूर बह जाती है
cast-styles-trixie = जाल बिछाती है
cast-computer-style = सीधा खेलता है

editor-title = एडिटर
editor-open = यह बोर्ड बदलो
editor-hint = रंगने के लिए दबाओ या खींचो
editor-paint = रंगो
editor-brushes-barrier = रुकावट
editor-brushes-red = लाल
editor-brushes-blue = नीला
editor-brushes-empty = रबर
editor-mirror = आईना
editor-first = पहले
editor-missing =
    { $side ->
        [red] एक लाल गोटी चाहिए।
       *[blue] एक नीली गोटी चाहिए।
    }
editor-clear = साफ़ करो
editor-save = सेव करो
editor-play = खेलो
editor-saveTitle = डिज़ाइन सेव करो
editor-name = इसका नाम
editor-savedAs = { $name } नाम से सेव हुआ
editor-replace = बदल दो
editor-replaces = यह बोर्ड { $name } की जगह ले लेगा।
editor-forget = यह डिज़ाइन मिटाओ
editor-deleteTitle = डिज़ाइन मिटा दें?
editor-deleting = { $name } नाम का डिज़ाइन मिट जाएगा।
editor-discardTitle = बोर्ड हटा दें?
editor-discarding = तुम्हारा बनाया बोर्ड सेव नहीं हुआ है।
editor-discard = हटा दो
editor-keep = रहने दो
editor-unnamed = यह बोर्ड
editor-over-boardFull = बोर्ड भरा है, इसलिए खेल पहले ही खत्म है।
editor-over-noMoves = किसी के पास चाल नहीं, इसलिए खेल पहले ही खत्म है।
editor-over-noClones = 100 बारियों से कोई क्लोन नहीं, इसलिए खेल पहले ही खत्म है।

export-title = एक्सपोर्ट
export-what = एक्सपोर्ट
export-kinds-game = खेल (PGN)
export-kinds-position = स्थिति (FEN)
export-copy = कॉपी करो
export-copied = कॉपी हो गया
export-tooLong = यह क्लिपबोर्ड के लिए बहुत बड़ा है। इसे फ़ाइल में सेव करो।
export-save = फ़ाइल सेव करो
export-saved = सेव हो गया
export-nothing = एक्सपोर्ट के लिए कोई खेल नहीं है, इसलिए कुछ सेव नहीं हुआ।
export-notReplaced = उस फ़ाइल को वैसा ही रहने दिया है, क्योंकि छूटे हुए खेल उसमें हो सकते हैं। नए नाम से सेव करो।
export-leftOut =
    { $n ->
        [one] { $n } खेल पढ़ा नहीं जा सकता, इसलिए छूट जाएगा:
       *[other] { $n } खेल पढ़े नहीं जा सकते, इसलिए छूट जाएँगे:
    }

extras-none = नहीं
extras-headStart = बढ़त
extras-headStart-ours =
    { $pieces ->
        [one] तुम्हें { $pieces } गोटी ज़्यादा मिलेगी
       *[other] तुम्हें { $pieces } गोटियाँ ज़्यादा मिलेंगी
    }
extras-headStart-theirs =
    { $pieces ->
        [one] उन्हें { $pieces } गोटी ज़्यादा मिलेगी
       *[other] उन्हें { $pieces } गोटियाँ ज़्यादा मिलेंगी
    }
extras-pieces = { $player } +{ $pieces }
extras-clock = घड़ी
extras-minutes = मिनट
extras-seconds = सेकंड
extras-increment = हर चाल पर सेकंड
extras-you = तुम
extras-computer = कंप्यूटर
extras-engine = इंजन
extras-friend = दोस्त

games-title = मेरे खेल
games-none = तुम्हारे खेले या इंपोर्ट किए हुए खेल यहाँ दिखेंगे।
games-twoPlayers = 2 खिलाड़ी
games-versus = { $red } – { $blue }
games-won = तुम्हारी जीत
games-lost = तुम्हारी हार
games-wonBy = { $name } की जीत
games-standings-drawn = बराबरी
games-standings-unfinished = अधूरा
games-standings-noResult = कोई नतीजा नहीं
games-continue = जारी रखो
games-delete = मिटाओ
games-deleted = खेल मिट गया
games-undo = वापस लाओ
games-exportAll = सब एक्सपोर्ट
games-study = अध्ययन
games-search = खिलाड़ी के नाम से खोजो
games-filters = खोजने के और तरीके
games-noMatch = ऐसा कोई खेल नहीं मिला।
games-result = नतीजा
games-results-any = सभी
games-results-won = जीत
games-results-lost = हार
games-results-drawn = बराबरी
games-results-unfinished = अधूरे
games-board = बोर्ड
games-from = कब से
games-until = कब तक
games-select = चुनो
games-selectAll = सब चुनो
games-selected =
    { $n ->
        [one] { $n } चुना
       *[other] { $n } चुने
    }
games-done = हो गया

guest-join-title = { $host } के साथ खेलो
guest-join-label = तुम्हारा नाम
guest-join-confirm = खेलने को पूछो
guest-notConnected = कनेक्शन नहीं है
guest-standings-connecting = जुड़ रहे हैं…
guest-standings-connected = जुड़ गए।
guest-standings-lost = दोस्त का डिवाइस नहीं मिल रहा। फिर कोशिश कर रहे हैं…
guest-standings-away = तुम्हारे दोस्त ने ऐप छोड़ दिया है। उनके लौटने पर यह पेज आगे चलेगा।
guest-standings-longLost = दोस्त का डिवाइस नहीं मिल रहा। दोनों एक ही वाई-फ़ाई पर रहो, और उनकी स्क्रीन पर Ataxx खुला हो। यह पेज कोशिश करता रहेगा। अगर उनका पता बदल गया है या खेल खत्म हो गया है, तो उनसे नया कोड माँगो।
guest-standings-closed = तुम्हारे दोस्त ने यह न्योता बंद कर दिया है। खेलने के लिए नया कोड स्कैन करो।
guest-standings-unknownCode = यह पता गलत है या पुराना हो गया है। दोस्त की स्क्रीन का कोड स्कैन करो, या अपना लिखा हुआ जाँचो।
guest-standings-taken = यह जगह किसी और ने ले ली है। दोस्त से नया कोड माँगो।
guest-standings-replaced = यह खेल दूसरे टैब में खुला है।
guest-playHere = यहाँ खेलो
guest-noRematch = फिर खेलने के लिए नया कोड स्कैन करो। दोस्त से “आस-पास” और फिर “दोस्त के पास ऐप नहीं” दबाने को कहो।
guest-saveGame = खेल सेव करो

import-title = इंपोर्ट
import-label = खेल (PGN) या स्थिति (FEN) पेस्ट करो
import-drop = फ़ाइल को खींचकर इस विंडो पर भी छोड़ा जा सकता है।
import-choose = फ़ाइल चुनो
import-progress = इंपोर्ट हो रहा है
import-added =
    { $n ->
        [one] { $n } खेल जोड़ा गया
       *[other] { $n } खेल जोड़े गए
    }
import-known =
    { $n ->
        [one] { $n } खेल पहले से है
       *[other] { $n } खेल पहले से हैं
    }
import-changed =
    { $n ->
        [one] { $n } खेल पहले से है, पर नोट्स अलग हैं
       *[other] { $n } खेल पहले से हैं, पर नोट्स अलग हैं
    }
import-updated =
    { $n ->
        [one] { $n } खेल अपडेट हुआ
       *[other] { $n } खेल अपडेट हुए
    }
import-update = अपडेट करो
import-keepBoth = दोनों रखो
import-undo = वापस लो
import-bad =
    { $n ->
        [one] { $n } खेल पढ़ा नहीं जा सकता
       *[other] { $n } खेल पढ़े नहीं जा सकते
    }
import-nothing = इसमें कोई खेल या स्थिति नहीं है।
import-stop = रोको
import-back = पीछे
import-fault-game = खेल { $game }, लाइन { $line }: { $cause }
import-fault-position = यह स्थिति पढ़ी नहीं जा सकती: { $cause }
import-fault-severalPositions = फ़ाइल में कई स्थितियाँ (FEN) हैं, पर एडिटर एक बार में एक ही लेता है।
import-fault-cantRead = फ़ाइल पढ़ी नहीं जा सकती: { $cause }
import-fault-cantSave = इंपोर्ट रुक गया, क्योंकि { $cause }।
import-notText-picture = यह तस्वीर ({ $format }) है, PGN या FEN टेक्स्ट नहीं
import-notText-document = यह .{ $format } फ़ाइल है, सादे टेक्स्ट में PGN या FEN नहीं
import-notText-unknown = यह टेक्स्ट नहीं है, या बिना बाइट ऑर्डर मार्क वाला UTF-16 है
import-pgn-move = चाल { $number }: { $cause }
import-pgn-fen = FEN टैग में, { $cause }
import-pgn-tag = टैग ऐसे लिखना होता है: { $example }
import-pgn-twoResults = Result टैग में { $tag } है, पर चालों के अंत में { $moves } है
import-pgn-openComment = एक टिप्पणी को बंद करने वाला { "}" } नहीं है
import-pgn-openVariation = एक शाखा को बंद करने वाला { ")" } नहीं है
import-pgn-stray = { $found } गलत जगह पर है
import-pgn-text = { $found } न टैग है, न चाल
import-pgn-tooDeep = शाखाओं की गहराई 64 की सीमा से ज़्यादा है
import-pgn-tooLong = खेल 4 MB की सीमा से बड़ा है
import-pgn-unreadable = सिस्टम बाकी फ़ाइल नहीं पढ़ पा रहा
import-move-unreadable = { $found } कोई चाल नहीं है: क्लोन को g2, छलाँग को a7c5 और बारी छोड़ने को 0000 की तरह लिखो
import-move-illegal = इस स्थिति में { $move } नियम के खिलाफ़ है
import-move-noJumper = ऐसी कोई गोटी { $square } पर छलाँग नहीं लगा सकती
import-move-ambiguous = { $first } और { $second } दोनों से { $to } पर छलाँग लग सकती है, पर चाल में नहीं लिखा कि किससे
import-move-gameOver = खेल पहले ही खत्म हो चुका है
import-fen-empty = FEN खाली है
import-fen-symbol = पंक्ति { $row } में { $found } है, पर वहाँ सिर्फ़ x, o, - और संख्याएँ आ सकती हैं
import-fen-run = पंक्ति { $row } में लगातार { $found } खाली खाने हैं, पर यह संख्या 1 से 10 तक होनी चाहिए
import-fen-unevenRow =
    { $found ->
        [one] पंक्ति { $row } में { $found } खाना है, पर पंक्ति 1 में { $expected }
       *[other] पंक्ति { $row } में { $found } खाने हैं, पर पंक्ति 1 में { $expected }
    }
import-fen-size-squares = बोर्ड की चौड़ाई { $width } और ऊँचाई { $height } है, पर दोनों 5 से 10 तक होनी चाहिए
import-fen-size-hexagons = बोर्ड की चौड़ाई { $width } और ऊँचाई { $height } है, पर षट्कोण दोनों तरफ़ 5, 7 या 9 का होना चाहिए
import-fen-offHexagon = { $square } षट्कोण के बाहर है, इसलिए उसे रुकावट लिखना होगा
import-fen-missingSide = बोर्ड के बाद नहीं लिखा कि बारी किसकी है: x या o जोड़ो
import-fen-side = बारी की जगह { $found } लिखा है, पर x या o होना चाहिए
import-fen-partyColour = { $found } इस खेल का रंग नहीं है: षट्भुज पर x, o और g खेलते हैं, और चौकोर खानों पर y भी
import-fen-party = यह स्थिति तीन या चार खिलाड़ियों की है, पर एडिटर सिर्फ़ दो के लिए है
import-fen-plies = पिछले क्लोन के बाद की बारियों की गिनती { $found } है, पर यह पूर्ण संख्या होनी चाहिए
import-fen-moveNumber = चाल का नंबर { $found } है, पर यह पूर्ण संख्या होनी चाहिए
import-fen-trailing = चाल के नंबर के बाद { $found } है, जबकि वहाँ FEN खत्म होना चाहिए

journey-daily = आज की चुनौती
journey-stage = पड़ाव { $number }
journey-missions-grow-name = बढ़ो
journey-missions-grow-idea = हर क्लोन यानी एक और गोटी।
journey-missions-capture-name = कब्ज़ा
journey-missions-capture-idea = उनकी ज़्यादा से ज़्यादा गोटियों के बगल में उतरो।
journey-missions-jump-name = छलाँग
journey-missions-jump-idea = छलाँग दूर तक जाती है, पर पीछे छेद छोड़ देती है।
journey-missions-barriers-name = रुकावटें
journey-missions-barriers-idea = रुकावट पर उतरना मना है, पर उसे कोई भी लाँघ सकता है।
journey-missions-hexagons-name = षट्कोण
journey-missions-hexagons-idea = नियम वही हैं, बस हर खाने के छह पड़ोसी हैं।
journey-missions-comeback-name = बाज़ी पलटो
journey-missions-comeback-idea = शुरू में तुम पीछे हो। एक अच्छा कब्ज़ा बाज़ी पलट सकता है।
journey-missions-wipeOut-name = सफ़ाया
journey-missions-wipeOut-idea = उनकी एक भी गोटी मत छोड़ो।
journey-missions-fortress-name = किला
journey-missions-fortress-idea = बगल में खाली खाना न हो, तो गोटी पर कब्ज़ा नहीं हो सकता।
journey-missions-race-name = दौड़
journey-missions-race-idea = हर चाल कीमती है, इसलिए हर चाल बड़ी चलो।
journey-missions-clock-name = घड़ी को हराओ
journey-missions-clock-idea = अपनी नज़र पर भरोसा रखो और चलते रहो।
journey-missions-duel-name = मुकाबला
journey-missions-duel-idea = टक्कर बराबर की है। दिखाओ तुमने क्या सीखा।
journey-place = पड़ाव { $number }: { $mission }
journey-closed = अभी बंद है
journey-whereYouAre = { $all } में से पड़ाव { $number }
journey-finished = तुमने सफ़र पूरा कर लिया!
journey-dailyOpen = हर दिन एक नई चुनौती
journey-streak = लगातार { $days } दिन
journey-youAre-red = तुम्हारा रंग लाल है
journey-youAre-blue = तुम्हारा रंग नीला है
journey-play = खेलो
journey-headStartMeans = बढ़त लेने पर गोटियाँ ज़्यादा मिलती हैं, और सितारा एक।

layouts-pebble = कंकड़
layouts-well = कुआँ
layouts-pillars = खंभे
layouts-fountain = फ़व्वारा
layouts-hourglass = रेतघड़ी
layouts-compass = कंपास
layouts-lagoon = झील
layouts-stones = पत्थर
layouts-weir = बाँध
layouts-canal = नहर
layouts-harbour = बंदरगाह
layouts-butterfly = तितली
layouts-strait = दर्रा
layouts-snowflake = बर्फ़ का फूल
layouts-atoll = मूँगा टापू
layouts-islands = टापू
layouts-classic = क्लासिक
layouts-hub = धुरी
layouts-daisy = गुलबहार
layouts-hive = छत्ता
layouts-star = तारा
layouts-ring = छल्ला
layouts-crown = ताज
layouts-bridge = पुल
layouts-lantern = लालटेन

learn-title = सीखो
learn-tutorial = खेल-खेल में नियम सीखो, एक मिनट में
learn-strategy = जीत दिलाने वाली छह तरकीबें
learn-puzzles = सबसे अच्छी चाल ढूँढो, आसान से उस्ताद तक
learn-progress = तुम्हारी रेटिंग और नतीजे

menu-thisGame = यह खेल

nearby-list-label = खिलाड़ी
nearby-list-you = तुम्हारा नाम
nearby-list-board = बोर्ड
nearby-list-useBoard = यह बोर्ड लो
nearby-list-friend = दोस्त
nearby-list-statuses-free = खेलने को तैयार
nearby-list-statuses-busy = खेल में
nearby-list-statuses-older = अपडेट की ज़रूरत है
nearby-list-statuses-newer = खेलने के लिए अपना Ataxx अपडेट करो
nearby-list-statuses-absent = अभी यहाँ नहीं
nearby-list-invite = बुलाओ
nearby-list-searching = खिलाड़ी ढूँढ रहे हैं…
nearby-list-waiting = दोस्त से भी इसी वाई-फ़ाई पर “आस-पास” खोलने को कहो।
nearby-list-noNetwork = यह डिवाइस किसी नेटवर्क पर नहीं है। वाई-फ़ाई या हॉटस्पॉट चालू करो।
nearby-list-visible = दोस्त मुझे कभी भी ढूँढ सकें
nearby-cantFind-title = दोस्त का नाम नहीं दिखा?
nearby-cantFind-causes-1 = तुम्हारे दोस्त को भी “आस-पास” खोलना होगा।
nearby-cantFind-causes-2 = दोनों एक ही वाई-फ़ाई पर रहो, या किसी एक फ़ोन के हॉटस्पॉट पर। इंटरनेट ज़रूरी नहीं।
nearby-cantFind-causes-3 = गेस्ट या स्कूल का नेटवर्क, VPN या फ़ायरवॉल खिलाड़ियों को छिपा सकता है। तब “होस्ट” और “जुड़ो” से काम लो।
nearby-cantFind-host = एक को कोड मिलेगा
nearby-cantFind-join = दूसरे को वह लिखना है
nearby-access-titles-unasked = अपने वाई-फ़ाई पर दोस्त ढूँढो
nearby-access-titles-refused = Ataxx को तुम्हारे वाई-फ़ाई की अनुमति नहीं है
nearby-access-actions-unasked = जारी रखो
nearby-access-actions-refused = सेटिंग खोलो
nearby-access-reason = इसके लिए Ataxx को तुम्हारे नेटवर्क के डिवाइस देखने होंगे। यह सिर्फ़ दूसरे खिलाड़ियों से बात करता है और इंटरनेट पर कुछ नहीं भेजता।
nearby-access-remedy-android = आस-पास के दोस्त से खेलने के लिए सेटिंग खोलो, “अनुमतियाँ” दबाओ और “आस-पास मौजूद डिवाइस” की अनुमति दो। बाकी सब खेल इसके बिना चलते हैं।
nearby-access-remedy-ios = आस-पास के दोस्त से खेलने के लिए सेटिंग खोलो और “लोकल नेटवर्क” चालू करो। बाकी सब खेल इसके बिना चलते हैं।
nearby-access-remedy-mac = आस-पास के दोस्त से खेलने के लिए सिस्टम सेटिंग खोलो, और “गोपनीयता और सुरक्षा” के “लोकल नेटवर्क” में Ataxx को अनुमति दो। बाकी सब खेल इसके बिना चलते हैं।
nearby-troubles-cantListen = दूसरे लोग इस डिवाइस से नहीं जुड़ सकते।
nearby-troubles-cantDiscover = यहाँ खोज काम नहीं करती।
nearby-rename-title = तुम्हारा नाम
nearby-rename-label = “आस-पास” खुला हो तो यह इस नेटवर्क पर सबको दिखता है
nearby-rename-confirm = सेव करो
nearby-refusals-emptyName = पहले कुछ लिखो।
nearby-refusals-longName = नाम में ज़्यादा से ज़्यादा 40 अक्षर हो सकते हैं।
nearby-host-title = होस्ट
nearby-host-how = दोस्त से कहो कि “दोस्त का नाम नहीं दिखा?” और फिर “जुड़ो” दबाकर यह कोड लिखे:
nearby-host-withoutCode = दोस्त से कहो कि “दोस्त का नाम नहीं दिखा?” और फिर “जुड़ो” दबाकर इनमें से एक पता लिखे:
nearby-host-details = जानकारी
nearby-guest-titles-guest = दोस्त के पास ऐप नहीं
nearby-guest-titles-reseat = नया कोड
nearby-guest-offer = खेल उनके ब्राउज़र में चलेगा
nearby-guest-code = QR कोड
nearby-guest-how = दोस्त से कहो कि इसी वाई-फ़ाई या हॉटस्पॉट पर रहकर इसे कैमरे से स्कैन करे और ब्राउज़र में खेले।
nearby-guest-howToReturn = जो इसे पहले स्कैन करे, इस खेल में तुम्हारे दोस्त की जगह उसी को मिलेगी।
nearby-guest-orType = या ब्राउज़र में यह लिखे:
nearby-guest-otherNetworks = दूसरे नेटवर्क पर
nearby-guest-noNetwork = यह डिवाइस किसी लोकल नेटवर्क पर नहीं है। वाई-फ़ाई या हॉटस्पॉट चालू करो।
nearby-guest-inBrowser = { $who } का खेल ब्राउज़र में चल रहा है। पेज खो गया हो, तो नए कोड से वापसी हो जाएगी।
nearby-join-title = जुड़ो
nearby-join-label = दोस्त का कोड, नाम या पता
nearby-join-confirm = बुलाओ
nearby-join-hint = “होस्ट” दबाने पर उन्हें कोड मिलेगा।
nearby-invitation-incoming = न्योता
nearby-invitation-outgoing = बुला रहे हैं
nearby-invitation-failed = खेल नहीं हुआ
nearby-invitation-asks = { $who } ने खेलने बुलाया है
nearby-invitation-asksRematch = { $who } ने फिर खेलने बुलाया है
nearby-invitation-friend = तुम दोनों पहले खेल चुके हो
nearby-invitation-stranger = तुम दोनों पहले कभी नहीं खेले
nearby-invitation-youPlay =
    { $side ->
        [red] तुम्हारा रंग लाल है
       *[blue] तुम्हारा रंग नीला है
    }
nearby-invitation-accept = हाँ, खेलें
nearby-invitation-decline = अभी नहीं
nearby-invitation-cancel = रद्द करो
nearby-invitation-ok = ठीक है
nearby-invitation-searching = खोज रहे हैं…
nearby-invitation-calling = { $who } को बुला रहे हैं…
nearby-invitation-waiting = { $who } की हाँ का इंतज़ार है…
nearby-invitation-switchToSquares = चौकोर पर खेलो
nearby-invitation-someone = उस खिलाड़ी
nearby-invitation-youStart = पहली चाल तुम्हारी
nearby-invitation-theyStart = पहली चाल उनकी
nearby-setbacks-declined = { $who } का अभी खेलने का मन नहीं है।
nearby-setbacks-busy = { $who } को अभी फ़ुरसत नहीं है। थोड़ी देर में फिर कोशिश करो।
nearby-setbacks-notLooking = पहले { $who } से “आस-पास” खोलने को कहो।
nearby-setbacks-tooSoon = { $who } को इतनी जल्दी दोबारा नहीं बुला सकते। एक मिनट रुको, या उनसे न्योता भेजने को कहो।
nearby-setbacks-older = { $who } को Ataxx अपडेट करना होगा।
nearby-setbacks-newer = { $who } के साथ खेलने के लिए Ataxx अपडेट करो।
nearby-setbacks-noHexagons = षट्कोण पर खेलने के लिए { $who } को Ataxx अपडेट करना होगा। अभी तुम दोनों चौकोर पर खेल सकते हो।
nearby-setbacks-noAnswer = { $who } ने एक मिनट तक जवाब नहीं दिया।
nearby-setbacks-unreachable = { $who } से संपर्क नहीं हो रहा। अगर वे अब भी वहीं हों, तो उनसे न्योता भेजने को कहो।
nearby-setbacks-notFound = किसी ने जवाब नहीं दिया। अपना लिखा हुआ जाँचो, और देखो कि दोनों एक ही वाई-फ़ाई पर हो।
nearby-setbacks-yourself = यह तो यही डिवाइस है। अपने दोस्त का कोड लिखो।
nearby-setbacks-ambiguous = इस नाम के कई खिलाड़ी हैं। किसे बुलाएँ?
nearby-later-title = घड़ी चलती छोड़ दें?
nearby-later-warning = तुम्हारे जाने पर घड़ी नहीं रुकती। समय खत्म हुआ तो तुम्हारी हार होगी।
nearby-later-leave = फिर भी जाओ
nearby-resign-title = खेल खत्म करें?
nearby-resign-abandoning = { $who } यहाँ नहीं है, इसलिए कोई नहीं जीतेगा। अगली बार मिलने पर उन्हें पता चल जाएगा।
nearby-resign-abandon = खेल खत्म करो
nearby-details-title = जानकारी
nearby-details-opponent = विरोधी
nearby-details-score = खेल
nearby-details-scoreValue = { $won } जीत, { $lost } हार, { $drawn } बराबरी
nearby-details-address = पता
nearby-details-code = सुरक्षा कोड
nearby-details-codeMeans = अगर दोस्त को भी यही कोड दिखे, तो कोई छिपकर नहीं सुन रहा।
nearby-details-noCode = सुरक्षा कोड तभी होता है, जब तुम दोनों जुड़े हो।
nearby-troublesBecause-cantListen = दूसरे लोग इस डिवाइस से नहीं जुड़ सकते ({ $cause })।
nearby-troublesBecause-cantDiscover = यहाँ खोज काम नहीं करती ({ $cause })।
nearby-generated-name = { $trait } { $animal }
nearby-generated-traits = निडर, बहादुर, मस्त, चमकीला, शांत, हँसमुख, चतुर, प्यारा, साहसी, जोशीला, सच्चा, कोमल, खुश, सुनहरा, मौजी, नटखट, होशियार, दयालु, चंचल, लकी, रंगीला, बलवान, फुर्तीला, दिलेर, भोला, तेज़, रुपहला, चुस्त, सजीला, तूफ़ानी, सयाना, अनोखा
nearby-generated-animals = शेर, बाघ, चीता, भालू, हाथी, घोड़ा, ऊँट, हिरन, खरगोश, कछुआ, मोर, तोता, हंस, सारस, बाज़, कबूतर, बगुला, मेंढक, केकड़ा, पांडा, पेंगुइन, कोआला, कंगारू, जिराफ़, ज़ेबरा, गैंडा, नेवला, तेंदुआ, याक, जुगनू, भँवरा, तीतर

newGame-title = नया खेल
newGame-preview = { $size } बोर्ड की झलक
newGame-tiling = बोर्ड
newGame-side = आकार
newGame-width = चौड़ाई
newGame-height = ऊँचाई
newGame-less = { $what } घटाओ
newGame-more = { $what } बढ़ाओ
newGame-players = खिलाड़ी
newGame-kinds-computer = 1 खिलाड़ी
newGame-kinds-friend = 2 खिलाड़ी
newGame-kinds-party = 3 या 4
newGame-kinds-watch = देखो
newGame-opponent = विरोधी
newGame-engine = इंजन
newGame-level = लेवल
newGame-autoLevel = ऑटो
newGame-autoLevelMeans = लेवल तुम्हारे नतीजों के हिसाब से बदलता है, ताकि लगभग आधे खेलों में तुम्हारी जीत हो।
newGame-sideLevel =
    { $side ->
        [red] लाल का लेवल
       *[blue] नीले का लेवल
    }
newGame-levelValue = { $most } में से { $level }
newGame-names-red = लाल का नाम
newGame-names-blue = नीले का नाम
newGame-names-green = हरे का नाम
newGame-names-yellow = पीले का नाम
newGame-faceToFace = आमने-सामने
newGame-faceToFaceMeans = डिवाइस बीच में रखो। दोनों को अपना नाम और घड़ी सीधे दिखेंगे।
newGame-watchMeans = दो कंप्यूटर आपस में खेलते हैं
newGame-hexagon = षट्कोण
newGame-moreTitle = और
newGame-moreHolds = आकार, रुकावटें, रंग, बढ़त, घड़ी
newGame-randomBarriers = { $percent }% रुकावटें
newGame-chosenColours-blue = तुम्हारा रंग नीला
newGame-chosenColours-random = तुम्हारा रंग कोई भी
newGame-done = हो गया
newGame-colour = तुम्हारा रंग
newGame-colours-red = लाल
newGame-colours-blue = नीला
newGame-colours-random = कोई भी
newGame-barriers = रुकावटें
newGame-barrierKinds-none = नहीं
newGame-barrierKinds-random = कहीं भी
newGame-barrierKinds-layout = डिज़ाइन
newGame-density = कितनी
newGame-shuffle = रुकावटों की जगह बदलो
newGame-layout = डिज़ाइन
newGame-start = शुरू करो

picture-me = मैं
picture-iWon = मेरी जीत!

profiles-title = खिलाड़ी
profiles-purpose = हर खिलाड़ी का अपना सफ़र, अपनी रेटिंग और अपनी पहेलियाँ हैं।
profiles-nameless = खिलाड़ी 1
profiles-playingAs = खिलाड़ी बदलने के लिए दबाओ
profiles-add = खिलाड़ी जोड़ो
profiles-rename = नाम बदलो
profiles-name = नाम
profiles-save = सेव करो
profiles-remove = हटाओ
profiles-removeTitle = खिलाड़ी को हटा दें?
profiles-keep = रहने दो
profiles-removing = { $name } का सफ़र, रेटिंग और पहेलियाँ मिट जाएँगी। उनके खेल “मेरे खेल” में रहेंगे।

progress-title = प्रगति
progress-rating = तुम्हारी रेटिंग
progress-unrated = इसे पाने के लिए कंप्यूटर से एक खेल पूरा खेलो
progress-auto = ऑटो का लेवल
progress-provisional = तुम्हारी रेटिंग, अभी पक्की नहीं
progress-climb =
    { $games ->
        [one] { $games } खेल में तुम्हारी रेटिंग { $first } से { $last } हुई
       *[other] { $games } खेलों में तुम्हारी रेटिंग { $first } से { $last } हुई
    }
progress-note = मदद, बढ़त या बदली हुई शुरुआत वाले खेल रेटिंग में नहीं गिने जाते।
progress-ahead = आगे आने वाले लेवल
progress-won = { $count } जीत
progress-wonWithHelp = { $count } जीत ({ $helped } मदद से)
progress-drawn = { $count } बराबरी
progress-lost = { $count } हार

puzzles-title = पहेलियाँ
puzzles-one = पहेली
puzzles-grade = कठिनाई
puzzles-grades-easy = आसान
puzzles-grades-medium = मध्यम
puzzles-grades-hard = कठिन
puzzles-grades-expert = उस्ताद
puzzles-tally = { $all } में से { $solved } हल
puzzles-mixed = मिली-जुली
puzzles-mistakes = मेरी अपनी गलतियाँ
puzzles-daily = आज की पहेली
puzzles-dailySolved = हल हो गई। कल नई मिलेगी।
puzzles-dailyOpen = { $grade }, और सबके लिए एक ही
puzzles-youAre =
    { $side ->
        [red] तुम्हारा रंग लाल है
       *[blue] तुम्हारा रंग नीला है
    }
puzzles-win =
    { $moves ->
        [one] { $moves } चाल में खेल जीतो।
       *[other] { $moves } चालों में खेल जीतो।
    }
puzzles-find =
    { $moves ->
        [1] सबसे अच्छी चाल ढूँढो।
       *[other] लगातार { $moves } सबसे अच्छी चालें ढूँढो।
    }
puzzles-right =
    { $left ->
        [one] सही! { $left } चाल बाकी।
       *[other] सही! { $left } चालें बाकी।
    }
puzzles-punished =
    { $side ->
        [red] अब लाल { $count } पर कब्ज़ा कर लेगा। इससे अच्छी चाल भी है।
       *[blue] अब नीला { $count } पर कब्ज़ा कर लेगा। इससे अच्छी चाल भी है।
    }
puzzles-wrong = इससे अच्छी चाल भी है।
puzzles-tooSlow = नहीं, इससे समय रहते जीत नहीं मिलेगी।
puzzles-solved = हल हो गई! { $moral }
puzzles-next = अगली पहेली

quit-title = बिना सेव किए बंद करें?
quit-unsaved = तुम्हारी ताज़ा चालें या नतीजे सेव नहीं हुए हैं। खुला रहने पर Ataxx कोशिश करता रहेगा, और “मेरे खेल” से इन्हें एक्सपोर्ट किया जा सकता है।
quit-stay = रुको
quit-anyway = फिर भी बंद करो
quit-unsavedBecause = तुम्हारी ताज़ा चालें या नतीजे सेव नहीं हुए हैं, क्योंकि { $cause }। खुला रहने पर Ataxx कोशिश करता रहेगा, और “मेरे खेल” से इन्हें एक्सपोर्ट किया जा सकता है।

resign-label = हार मानो
resign-you = तुमने हार मानी, तो { $winner } की जीत होगी।
resign-other = { $loser } ने हार मानी, तो { $winner } की जीत होगी।
resign-stay = खेल जारी रखो

retry-task = खेल में चली गई चाल से अच्छी चाल ढूँढो।
retry-judging = ज़रा देखूँ…
retry-best = यही सबसे अच्छी चाल है!
retry-good = बढ़िया! इससे जीत का मौका { $percent }% रहता है।
retry-weak = इससे मौका { $played }% बचता है, जबकि सबसे अच्छी चाल से { $best }%।
retry-back = हो गया

rules-title = नियम
rules-clone-title = क्लोन
rules-clone-body = एक कदम चलो, और तुम्हारी एक गोटी की दो हो जाती हैं।
rules-jump-title = छलाँग
rules-jump-body = किसी भी चीज़ के ऊपर से दो कदम चलो। पिछली जगह खाली हो जाती है।
rules-capture-title = कब्ज़ा
rules-capture-body = जहाँ उतरो, उसके बगल की हर विरोधी गोटी तुम्हारी हो जाती है।
rules-barriers-title = रुकावटें
rules-barriers-body = रुकावट पर कोई नहीं उतर सकता, पर उसके ऊपर से छलाँग लग सकती है।
rules-win-title = जीत
rules-win-body = जब कोई चाल न बचे, तब तुम्हारी गोटियाँ ज़्यादा हों। या विरोधी की सारी गोटियों पर कब्ज़ा कर लो।
rules-details = पहले लाल चलता है। चाल न हो, तो बारी छूट जाती है। 100 बारियों तक क्लोन न बने, तो बराबरी होती है।
rules-party = तीन या चार लोग भी खेल सकते हैं। जिसके पास चाल न हो उसकी बारी छूटती है, और सबसे ज़्यादा गोटियों वाला जीतता है।

settings-title = सेटिंग
settings-sound = आवाज़
settings-haptics = वाइब्रेशन
settings-lines = किरदारों की बातें
settings-animation = ऐनिमेशन
settings-coordinates = खानों के नाम
settings-confirmMoves = चाल पक्की करना
settings-theme = थीम
settings-themes-system = ऑटो
settings-themes-light = हल्की
settings-themes-dark = गहरी
settings-displaySize = डिसप्ले का साइज़
settings-displaySizes-normal = सामान्य
settings-displaySizes-large = बड़ा
settings-displaySizes-largest = सबसे बड़ा
settings-language = भाषा
settings-systemLanguage = ऑटो

study-title = अध्ययन
study-analyse = परखो
study-back = पिछली चाल
study-forward = अगली चाल
study-at = { $last } में से चाल { $number }
study-inVariation = चाल { $number }, एक शाखा में
study-tabs-label = दिखाओ
study-tabs-notes = नोट्स
study-tabs-review = जाँच
study-tabs-engine = इंजन
study-playOn = यहाँ से खेलो
study-notes-none = दूसरा रास्ता आज़माने के लिए कोई चाल चलो। तुम्हारा जोड़ा हुआ सब सेव रहेगा।
study-notes-comment = टिप्पणी
study-notes-cut = यह और आगे की चालें मिटाओ
study-notes-clock = { $time } बाकी
study-notes-mark = निशान
study-notes-noMark = नहीं
study-notes-done = हो गया
study-engine-depth = गहराई { $depth }
study-engine-lines = सबसे अच्छी चालें
study-engine-count =
    { $lines ->
        [one] { $lines } रास्ता
       *[other] { $lines } रास्ते
    }
study-engine-deeper = और गहरा
study-engine-swap = दूसरे रंग को चलने दो
study-engine-own = { $name } इस्तेमाल करो
study-engine-add = UAI इंजन जोड़ो
study-engine-forget = { $name } हटाओ
study-engine-thinking = सोच रहा है…
study-engine-outlook-wins = { $moves } में जीत
study-engine-outlook-loses = { $moves } में हार
study-review-progress = जाँच चल रही है
study-review-cancel = रद्द करो
study-review-summary = सार
study-review-stayedOpen = किसी ने भी खेल हाथ से नहीं जाने दिया।
study-review-accuracy = सटीकता
study-review-accuracyOf =
    { $side ->
        [red] लाल की सटीकता: { $percent }
       *[blue] नीले की सटीकता: { $percent }
    }
study-review-ownCostliest = तुम्हारी सबसे महँगी चालें
study-review-costliest =
    { $side ->
        [red] लाल की सबसे महँगी चालें
       *[blue] नीले की सबसे महँगी चालें
    }
study-review-flawless = किसी चाल से कोई खास नुकसान नहीं हुआ।
study-review-move = चाल { $number }
study-review-practise = अभ्यास: { $theme }
study-review-walk = पूरा खेल देखो
study-review-graph = हर चाल पर जीत का मौका
study-review-chances = जीत का मौका: लाल { $red }%, नीला { $blue }%
study-review-fall = { $best }% → { $played }%
study-review-better = हरी चाल बेहतर है: { $move }।
study-review-next = अगली चूक
study-review-slide-named =
    { $span ->
        [move]
            { $loser ->
                [red] चाल { $first } पर खेल लाल के हाथ से निकल गया।
               *[blue] चाल { $first } पर खेल नीले के हाथ से निकल गया।
            }
       *[moves]
            { $loser ->
                [red] चाल { $first } और { $last } के बीच खेल लाल के हाथ से निकल गया।
               *[blue] चाल { $first } और { $last } के बीच खेल नीले के हाथ से निकल गया।
            }
    }
study-review-slide-ours =
    { $span ->
        [move] चाल { $first } पर खेल तुम्हारे हाथ से निकल गया।
       *[moves] चाल { $first } और { $last } के बीच खेल तुम्हारे हाथ से निकल गया।
    }
study-review-slide-theirs =
    { $span ->
        [move] चाल { $first } पर तुम्हारा पलड़ा भारी हो गया।
       *[moves] चाल { $first } और { $last } के बीच तुम्हारा पलड़ा भारी हो गया।
    }
study-review-cause-missesWin =
    { $moves ->
        [one] इससे { $moves } चाल में मिलने वाली जीत छूट जाती है।
       *[other] इससे { $moves } चालों में मिलने वाली जीत छूट जाती है।
    }
study-review-cause-allowsWin =
    { $opponent ->
        [red]
            { $moves ->
                [one] इससे लाल { $moves } चाल में जीत सकता है।
               *[other] इससे लाल { $moves } चालों में जीत सकता है।
            }
       *[blue]
            { $moves ->
                [one] इससे नीला { $moves } चाल में जीत सकता है।
               *[other] इससे नीला { $moves } चालों में जीत सकता है।
            }
    }
study-review-cause-leavesHole =
    { $opponent ->
        [red] इस छलाँग से छेद बनता है, जहाँ लाल { $takes } पर कब्ज़ा कर लेता है।
       *[blue] इस छलाँग से छेद बनता है, जहाँ नीला { $takes } पर कब्ज़ा कर लेता है।
    }
study-review-cause-allowsCapture =
    { $opponent ->
        [red] इससे लाल { $takes } पर कब्ज़ा कर सकता है।
       *[blue] इससे नीला { $takes } पर कब्ज़ा कर सकता है।
    }
study-review-cause-missesCapture = इससे { $takes } पर कब्ज़े का मौका छूट जाता है।
study-review-cause-needlessJump = यहाँ छलाँग की जगह क्लोन से एक गोटी बढ़ती।
study-review-cause-costsPieces =
    { $moves ->
        [one]
            { $pieces ->
                [one] इससे { $moves } चाल में { $pieces } गोटी का घाटा होता है।
               *[other] इससे { $moves } चाल में { $pieces } गोटियों का घाटा होता है।
            }
       *[other]
            { $pieces ->
                [one] इससे { $moves } चालों में { $pieces } गोटी का घाटा होता है।
               *[other] इससे { $moves } चालों में { $pieces } गोटियों का घाटा होता है।
            }
    }
study-review-cause-loosensShape =
    { $exposed ->
        [one] इससे { $exposed } गोटी पर कब्ज़े का खतरा रहता है।
       *[other] इससे { $exposed } गोटियों पर कब्ज़े का खतरा रहता है।
    }
study-review-cause-yieldsGround =
    { $opponent ->
        [red] इससे लाल को बेहतर जगह मिल जाती है।
       *[blue] इससे नीले को बेहतर जगह मिल जाती है।
    }

themes-punishHole-name = छेद का फ़ायदा उठाओ
themes-punishHole-moral = ऐसा छेद ढूँढो जिसके चारों ओर कई गोटियाँ हों, और वहीं उतरो।
themes-safeCapture-name = सुरक्षित कब्ज़ा
themes-safeCapture-moral = कम लो, पर ऐसी जो बची रहें। जवाबी चाल हमेशा देखो।
themes-closeHole-name = अपना छेद भरो
themes-closeHole-moral = विरोधी के उतरने से पहले अपनी गोटियों के बीच का छेद भर दो।
themes-quietClone-name = चुपचाप क्लोन
themes-quietClone-moral = कब्ज़ा ज़रूरी नहीं। सुरक्षित जगह पर नई गोटी ज़्यादा काम की हो सकती है।
themes-wallOff-name = दीवार बनाओ
themes-wallOff-moral = जिन खानों तक सिर्फ़ तुम्हारी पहुँच है, वे तुम्हारे हैं। उन्हें आखिर में भरो।
themes-forcePass-name = बारी छुड़वाओ
themes-forcePass-moral = जब विरोधी चल न सके, तो हर बारी तुम्हारी।
themes-wipeOut-name = सफ़ाया
themes-wipeOut-moral = आखिरी गोटी पर भी कब्ज़ा करो, और तुरंत जीतो।
themes-lastSquares-name = आखिरी खाने
themes-lastSquares-moral = अंत पास हो तो गिनो। आखिरी खाना किसे मिलेगा?

tilings-squares = चौकोर
tilings-hexagons = षट्कोण

tutorial-title = खेलना सीखो
tutorial-underTheRules = खेल-खेल में सीखो, एक मिनट में
tutorial-step = { $all } में से { $number }
tutorial-lessons-clone-title = क्लोन
tutorial-lessons-clone-task = लाल गोटी के बगल वाला कोई खाना दबाओ।
tutorial-lessons-clone-moral = एक कदम, और तुम्हारी एक गोटी की दो हो गईं।
tutorial-lessons-jump-title = छलाँग
tutorial-lessons-jump-task = लाल गोटी दबाओ, फिर दो खाने दूर का कोई छल्ला।
tutorial-lessons-jump-moral = छलाँग दूर जाती है, पर नई गोटी नहीं बनाती।
tutorial-lessons-capture-title = कब्ज़ा
tutorial-lessons-capture-task = वहाँ उतरो जहाँ बगल में चार नीली गोटियाँ हों।
tutorial-lessons-capture-moral = जहाँ उतरो, उसके बगल की हर नीली गोटी लाल हो जाती है।
tutorial-lessons-hole-title = छेद
tutorial-lessons-hole-task = नीले ने छलाँग लगाकर छेद छोड़ दिया। उसमें छलाँग लगाओ!
tutorial-lessons-hole-moral = एक साथ आठ! इसलिए अपनी छलाँगों से बने छेदों का ध्यान रखो।
tutorial-lessons-barriers-title = रुकावटें
tutorial-lessons-barriers-task = रुकावट पर कोई नहीं उतर सकता। उसे लाँघो और तीन पर कब्ज़ा करो।
tutorial-lessons-barriers-moral = रुकावटें क्लोन को रोकती हैं, छलाँग को नहीं।
tutorial-lessons-end-title = अंत
tutorial-lessons-end-task = आखिरी खाना क्लोन से भरो।
tutorial-lessons-end-moral = बोर्ड भर गया। जिसकी गोटियाँ ज़्यादा, उसकी जीत। बस यही नियम हैं।
tutorial-lessons-punishHole-task = वहाँ उतरो जहाँ बगल में सबसे ज़्यादा नीली गोटियाँ हों।
tutorial-lessons-lastSquares-task = आखिरी खाने ऐसे भरो कि अंत में तुम्हारी गोटियाँ ज़्यादा हों।
tutorial-lessons-safeCapture-task = सबसे बड़ा कब्ज़ा एक जाल है। कम लो, कम गँवाओ।
tutorial-lessons-closeHole-task = नीला तुम्हारी गोटियों के बीच के छेद में उतरना चाहता है। पहले पहुँचो।
tutorial-lessons-quietClone-task = तुम जो लो, नीला उसे वापस ले सकता है। बिना कब्ज़ा किए बढ़ो।
tutorial-lessons-wallOff-task = अपनी गोटियों के पीछे के खाली खानों तक नीले का रास्ता रोको।
tutorial-lessons-forcePass-task = वह चाल ढूँढो जिसके बाद नीला चल ही न सके।
tutorial-lessons-wipeOut-task = नीले की थोड़ी ही गोटियाँ बची हैं। एक चाल में सब ले लो।
tutorial-wrong = ऐसे नहीं। फिर कोशिश करो, मैं दिखाता हूँ।
tutorial-next = आगे
tutorial-strategy = तरकीबें सीखो
tutorial-done = खेलो

unrated-title = मदद चाहिए?

newParty-howMany = कितने खिलाड़ी
newParty-players = { $n } खिलाड़ी
newParty-seat =
    { $side ->
        [red] लाल से कौन खेलेगा
        [blue] नीले से कौन खेलेगा
        [green] हरे से कौन खेलेगा
       *[yellow] पीले से कौन खेलेगा
    }
newParty-person = इंसान
newParty-barriers = रुकावटें { $number }
newParty-yourPlace =
    { $place ->
        [1] तुम्हारा पहला स्थान
        [2] तुम्हारा दूसरा स्थान
        [3] तुम्हारा तीसरा स्थान
       *[4] तुम्हारा चौथा स्थान
    }
