close = Kapat
level = Seviye { $level }
autoLevel = Oto · { $level }

board-label = Tahta
board-cells-empty = boş
board-cells-red = kırmızı
board-cells-blue = mavi
board-cells-green = yeşil
board-cells-yellow = sarı
board-cells-barrier = engel
board-marks-selected = seçili
board-marks-clone = buraya klonla
board-marks-jump = buraya zıpla
board-marks-jumper = zıplayabilir
board-marks-pending = onaylamak için tekrar seç

cast-names-sprout = Filiz
cast-names-gobble = Obur
cast-names-hopper = Zıpzıp
cast-names-ivy = Sarmaşık
cast-names-brick = Tuğla
cast-names-dot = Benek
cast-names-misty = Pamuk
cast-names-trixie = Cingöz
cast-computer-name = Bilgisayar
cast-lines-sprout-greeting = Merhaba! Bir oyun ekelim mi?
cast-lines-sprout-otherGreeting = Daha küçüğüm. Bekle de gör!
cast-lines-sprout-impressed = Vay, ne kadar büyümüşsün!
cast-lines-sprout-pleased = Ooo, yeni yapraklar!
cast-lines-sprout-won = Çiçek açtım! Yine ekelim mi?
cast-lines-sprout-lost = Ne güzel bahçe yetiştirdin!
cast-lines-sprout-drawn = Bir elmanın iki yarısıyız!
cast-lines-gobble-greeting = Yemek vakti geldi mi?
cast-lines-gobble-otherGreeting = Oh, taş getirmişsin!
cast-lines-gobble-impressed = Hey, bana da bırak!
cast-lines-gobble-pleased = Mmm, çıtır çıtır!
cast-lines-gobble-won = Nefis oyundu. Bir tabak daha?
cast-lines-gobble-lost = Yemeğimi yedin. Aferin!
cast-lines-gobble-drawn = Yarı yarıya. Kardeş payı!
cast-lines-hopper-greeting = Bir, iki, üç, hop!
cast-lines-hopper-otherGreeting = Zıplamak varken yürünür mü?
cast-lines-hopper-impressed = Kulaklarım dimdik oldu!
cast-lines-hopper-pleased = Hoppala!
cast-lines-hopper-won = Ne yarıştı! Bir tur daha?
cast-lines-hopper-lost = Bir zıplayış öndeydin!
cast-lines-hopper-drawn = Aynı anda konduk!
cast-lines-ivy-greeting = Ben şurada, duvar dibindeyim.
cast-lines-ivy-otherGreeting = Buyur gel. Kenar bana yeter.
cast-lines-ivy-impressed = Aman, ne güzel budadın.
cast-lines-ivy-pleased = Biraz geriniyorum, o kadar.
cast-lines-ivy-won = Hoş bir tırmanıştı. Yine gel.
cast-lines-ivy-lost = Çok güzel oynadın, canım.
cast-lines-ivy-drawn = Sarmaş dolaş olduk.
cast-lines-brick-greeting = Tamam. Duvarı örelim.
cast-lines-brick-otherGreeting = Tuğla üstüne tuğla.
cast-lines-brick-impressed = Hmm. Çatlağı buldun.
cast-lines-brick-pleased = Bu dayanır.
cast-lines-brick-won = Duvar dayandı. İyi denemeydi.
cast-lines-brick-lost = Sağlam iş. Ciddiyim.
cast-lines-brick-drawn = Tam dengede. Dengeyi severim.
cast-lines-dot-greeting = Ortada buluşalım!
cast-lines-dot-otherGreeting = En güzel yer tam ortası!
cast-lines-dot-impressed = Halkam fırıl fırıl döndü!
cast-lines-dot-pleased = Tam on ikiden!
cast-lines-dot-won = Amma döndük! Bir tur daha?
cast-lines-dot-lost = Bugünün yıldızı sensin!
cast-lines-dot-drawn = Tam ortadan ikiye!
cast-lines-misty-greeting = Aa, merhaba. Hayale dalmışım.
cast-lines-misty-otherGreeting = Bana bakma. Süzülüp gidiyorum.
cast-lines-misty-impressed = Ay! O ne rüzgârdı öyle.
cast-lines-misty-pleased = Azıcık çiseledim, o kadar.
cast-lines-misty-won = Kazandım mı? Ne tatlı rüya.
cast-lines-misty-lost = Güneş gibi parladın.
cast-lines-misty-drawn = Parçalı bulutlu. Ne hoş.
cast-lines-trixie-greeting = Tuzak mı? Ben mi? Asla.
cast-lines-trixie-otherGreeting = Bastığın yere dikkat, dostum.
cast-lines-trixie-impressed = Ooo, kurnazca. Sevdim.
cast-lines-trixie-pleased = Aa, bunu kim koymuş buraya?
cast-lines-trixie-won = Numaralarımı gördün. Bir daha?
cast-lines-trixie-lost = Tilkiyi kandırdın! Bravo.
cast-lines-trixie-drawn = Demek ikimiz de tilkiyiz.
cast-says = { $name } diyor ki: { $line }

clock-label =
    { $side ->
        [red] Kırmızının saati
       *[blue] Mavinin saati
    }
clock-hidden = Saatler durdu, tahta gizlendi. En fazla { $time } daha sürer.
clock-minutes = { $minutes } dk
clock-seconds = { $seconds } sn
clock-both = { $minutes } dk { $seconds } sn

controls-label = Oyun
controls-newGame = Yeni oyun
controls-nearby = Çevremde
controls-undo = Geri al
controls-redo = Yinele
controls-pause = Duraklat
controls-resume = Sürdür
controls-menu = Menü

end-youWin = Kazandın!
end-wins = { $name } kazandı
end-draw = Berabere
end-noResult = Sonuç yok
end-score = { $first }–{ $second }
end-reasons-wipeOut = { $loser } taşsız kaldı
end-reasons-boardFull = Tahta doldu
end-reasons-noMoves = Kimsenin hamlesi kalmadı
end-reasons-noClones = Klonsuz 100 hamle
end-reasons-resigned = { $loser } pes etti
end-reasons-outOfTime = { $loser } süresini bitirdi
end-reasons-drawAgreed = İkiniz anlaştınız
end-reasons-abandoned = Oyun erken bitirildi
end-rematch = Rövanş
end-nextLevel = Üst seviye
end-easierLevel = Alt seviye
end-yours-wipeOut = Taşın kalmadı
end-yours-resigned = Pes ettin
end-yours-outOfTime = Süren bitti

extras-timeControl = { $time } + { $increment } sn
extras-chosenClock = Saat { $clock }
extras-clockOf = Herkese { $time }, her hamlede { $increment } sn daha

hint-label = İpucu
hint-piece = { $from } karesindeki taşı dene
hint-clone = { $from } karesinden { $to } karesine klonla
hint-jump = { $from } karesinden { $to } karesine zıpla

journey-title = Yolculuk
journey-goals = Hedefler
journey-stars = { $all } yıldızdan { $earned } tanesi
journey-headStart = Avans
journey-movesLeft = { $moves } hamle kaldı
journey-starStates-missed = Kaçtı
journey-starStates-earned = Kazanıldı
journey-passed = Başardın!
journey-notPassed = Bu sefer olmadı
journey-allStars = Üç yıldız da senin!
journey-toPass = Hedef: { $goal }
journey-forAnother = Sıradaki yıldız: { $goal }
journey-tryAgain = Yine dene
journey-next = Sonraki
journey-goal-win = Kazan
journey-goal-winBy = En az { $count } farkla kazan
journey-goal-wipeOut = Bütün taşları kap
journey-goal-winWithin = { $count } hamlede kazan
journey-goal-keep = { $count } taşla bitir
journey-goal-capture = Tek seferde { $count } taş kap
journey-goal-fewJumps =
    { $count ->
        [0] Hiç zıplama
       *[other] En fazla { $count } kez zıpla
    }
journey-goal-timeLeft = { $count } saniyen kalsın
journey-goal-noHelp = İpucu ve geri alma yok

nearby-friendHere = Çevrende bir arkadaşın var
nearby-list-continue = Devam et
nearby-game-offerDraw = Berabere
nearby-game-later = Sonra
nearby-game-leave = Ayrıl
nearby-game-abandon = Bitir
nearby-game-yes = Evet
nearby-game-no = Hayır
nearby-game-meanwhile = Bilgisayarla oyna
nearby-game-waitsForYou = { $who } seni bekliyor
nearby-game-hasEnded = { $who } ile oyunun bitti
nearby-game-show = Göster
nearby-game-elsewhere = { $who } biraz ara verdi
nearby-game-away = { $who } uygulamadan çıktı
nearby-game-unreachable = Yeniden bağlanıyor…
nearby-game-withoutTheGame = Bu oyun { $who } adlı oyuncunun cihazında yok
nearby-game-outOfTime = { $who } süresini bitirdi
nearby-game-claim = Galibiyeti al
nearby-game-yourClock = { $who } ile oyunda sıra sende
nearby-game-theirClock = Sıra: { $who }
nearby-game-resumed = Bu, { $who } ile süren oyunun. Bu bitince yenisi başlayabilir.
nearby-game-resumedEnd = { $who } ile son oyunun böyle bitti.
nearby-game-offerNews-drawPassedOver = { $who } devam etti: beraberlik yok
nearby-game-offerNews-takebackPassedOver = { $who } devam etti: geri alma yok
nearby-game-offerNews-withdrawn = Bu hamleyle geri alma isteği iptal oldu
nearby-game-offerNews-takenBack = Hamle geri alındı
nearby-game-noAccess = Wi-Fi izni yok: “Çevremde”ye dokun
nearby-game-asks-draw = { $who } beraberlik öneriyor
nearby-game-asks-takeback = { $who } hamlesini geri alsın mı?
nearby-game-asked-draw = Beraberlik önerdin
nearby-game-asked-takeback = Hamleni geri almak istedin
nearby-game-declined-draw = { $who } beraberliğe hayır dedi
nearby-game-declined-takeback = { $who } geri almaya hayır dedi
nearby-stops-illegal = Bir hamle kurallara uymadı
nearby-stops-conflict = Oyun iki cihazda aynı değil
nearby-stops-unknown = Bu oyun diğer cihazda yok

notices-cantSave = Kaydedilemedi: { $cause }. Oynamaya devam edebilirsin.
notices-cantRead = Bazı kayıtlar şu an okunamıyor ve olduğu gibi bırakıldı. { $file }: { $cause }
notices-damaged = Bazı kayıtlar bozulmuş. Okunabilenler geri geldi, bozuk dosya da şurada duruyor: { $folder }
notices-newerVersion = Bazı kayıtlar daha yeni bir Ataxx sürümüne ait, onlara dokunulmadı. Kullanmak için uygulamayı güncelle.
notices-openElsewhere = Son oyunun başka bir pencerede açık, o yüzden bu yeni bir oyun.
notices-failed = Olmadı ({ $cause }).
notices-dismiss = Kapat

party-strengths-easy = Kolay
party-strengths-medium = Orta
party-strengths-hard = Zor
party-strengths-expert = Usta
party-isOut = Elendi
party-hasNoMove = Hamle yok
party-out = { $name } elendi
party-skipped = { $name } hamle yapamıyor, pas geçiyor
party-you-out = Elendin
party-you-skipped = Hamlen yoktu, sıran geçti
party-othersStuck = Başka kimse hamle yapamıyor
party-countdown = Klonsuz { $moves } hamle sonra oyun biter
party-threeCounts = Kırmızı { $red }, mavi { $blue }, yeşil { $green }.
party-fourCounts = Kırmızı { $red }, mavi { $blue }, yeşil { $green }, sarı { $yellow }.
party-sharedWin = Birincilik paylaşıldı
party-lastColour = Tek bir renk kaldı
party-place =
    { $place ->
        [1] 1.
        [2] 2.
        [3] 3.
       *[4] 4.
    }
party-replay = İzle

picture-share = Resim olarak paylaş
picture-saved = Resim kaydedildi.

players-you = Sen
players-toMove = Sıra onda
players-wins = { $games } galibiyet
players-pieces = { $n } taş

refusals-gameOver = oyun orada zaten bitmiş
refusals-unknownGame = oyun artık yok ya da okunamıyor
refusals-openElsewhere = oyun başka bir programda açık
refusals-unsettled = ağdaki oyun önce iki cihazda da bitmeli
refusals-nearbyGame = ağda bir oyun sürerken koç yardım etmez
refusals-tooDeep = en fazla 64 varyant iç içe olabilir
refusals-noEngine = hiç motor eklenmemiş
refusals-cantStart = bu program başlatılamıyor
refusals-noAnswer = bu program bir UAI motoru gibi yanıt vermiyor
refusals-cantSave = veri klasörüne yazılamıyor
refusals-cantRead = veri klasöründeki bir dosya okunamıyor
refusals-illegalMove = bu hamle kurallara uymuyor
refusals-unknownStudy = böyle bir ders, bulmaca ya da hamle yok
refusals-longComment = bir yorum en fazla 10.000 karakter olabilir
refusals-unknownLayout = böyle bir düzen yok
refusals-closedStage = bu bölüm henüz açılmadı
refusals-stopped = Ataxx durdu, yeniden açılması gerekiyor

saveFaults-full = depolama alanı dolu
saveFaults-readOnly = veri klasörü salt okunur
saveFaults-other = veri klasörüne yazılamıyor

sides-red = Kırmızı
sides-blue = Mavi
sides-green = Yeşil
sides-yellow = Sarı

size-hexagon = Altıgen { $side }

spoken-counts = Kırmızı { $red }, mavi { $blue }.
spoken-takenBack = Geri alındı.
spoken-newBoard = Yeni bir tahta.
spoken-pass = { $name } pas geçti.
spoken-clone = { $name }, { $to } karesine klonladı.
spoken-jump = { $name }, { $from } karesinden { $to } karesine zıpladı.
spoken-cloneAndTake = { $name }, { $to } karesine klonladı ve { $count } taş kaptı: { $squares }.
spoken-jumpAndTake = { $name }, { $from } karesinden { $to } karesine zıpladı ve { $count } taş kaptı: { $squares }.
spoken-turn = Sıra: { $name }.

status-goal = Sonunda en çok taşı olan kazanır
status-yourTurn = Sıra sende
status-turn = Sıra: { $name }
status-thinking = { $name } düşünüyor…
status-paused = Duraklatıldı
status-pieceSelected = Noktalar klonlar, halkalar zıplatır
status-chooseJumper = Zıplayacak taşa dokun
status-confirm = Onaylamak için tekrar dokun
status-youPass = Hamlen yok, pas geçiyorsun
status-passes = { $name } hamle yapamıyor, pas geçiyor
status-stuck = { $name } hamle yapamıyor
status-finish = Tamamla
status-countdown = Klonsuz { $plies } hamle sonra berabere
status-firstMove-squares =
    { $side ->
        [red] Kırmızı taşın yanındaki bir kareye dokun
       *[blue] Mavi taşın yanındaki bir kareye dokun
    }
status-firstMove-hexagons =
    { $side ->
        [red] Kırmızı taşın yanındaki bir altıgene dokun
       *[blue] Mavi taşın yanındaki bir altıgene dokun
    }

study-moves = Hamleler
study-start = Başlangıç
study-pass = pas
study-engine-faults-cantStart = Motorun başlatılamıyor.
study-engine-faults-noAnswer = Motorun UAI kurallarına göre yanıt vermedi.
study-engine-faults-illegalMove = Motorun kurallara uymayan bir hamle seçti.
study-engine-standsIn = { $fault } Oyunu Seviye 12 sürdürüyor.
study-review-title = İnceleme

systemFaults-denied = sistem buna izin vermiyor
systemFaults-missing = yerinde yok
systemFaults-isAFolder = bu bir klasör
systemFaults-notAFolder = klasör olması gereken yerde bir dosya var
systemFaults-full = depolama alanı dolu
systemFaults-readOnly = depolama alanı salt okunur
systemFaults-inUse = başka bir program kullanıyor
systemFaults-noNetwork = ağ yok
systemFaults-other = sistem bir hata bildiriyor

tutorial-offer = Ataxx’ta yeni misin?
tutorial-take = Öğren
tutorial-decline = Gerek yok

unrated-consequence = İpucu, geri alma ya da motor kullanırsan oyun puanına sayılmaz. Kazanırsan yine de galibiyet olarak görünür.
unrated-no = Kendim oynarım
unrated-yes = Yardım al
unrated-label = Puansız
unrated-change = Puan { $rating } ({ $change })
unrated-rating = Puan { $rating }

web-saveFaults-full = tarayıcının depolama alanı dolu
web-saveFaults-readOnly = bu tarayıcı Ataxx’ın bir şey kaydetmesine izin vermiyor
web-saveFaults-other = tarayıcının depolama alanına yazılamıyor
web-needsDownload = Bunun için bir şey daha indirmek gerekiyor. İnternete bağlan, kendiliğinden devam eder.
web-update = Yeni sürüm hazır.
web-takeUpdate = Güncelle
web-elsewhere-title = Ataxx başka bir sekmede açık
web-elsewhere-reassurance = Oyunun bütün hamleleriyle oraya taşındı.
web-elsewhere-takeBack = Burada oyna
web-save = Kaydet
web-link-copy = Linki kopyala
web-link-copied = Kopyalandı
web-nearby-title = “Çevremde” için uygulama gerekir
web-nearby-adds = Yüklü uygulama Wi-Fi ağındaki arkadaşlarını kendisi bulur, iki cihazda oynarsınız. Üstelik daha hızlı düşünür.
web-nearby-meanwhile = Burada iki kişi bu cihazı paylaşabilir. Uygulaması olan bir arkadaşın da seni QR koduyla davet edebilir.
web-nearby-twoPlayers = Bu cihazda oyna
