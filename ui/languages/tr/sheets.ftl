tryAgain = Yine dene
percent = %{ $percent }

about-title = Hakkında
about-version = Ataxx { $version }
about-promise = Hesap, sunucu, reklam ya da takip yok. Oyunların bu cihazda, çevrendekilerle oynadıkların da kendi ağında kalır.
about-privacy-title = Gizlilik
about-privacy-app-1 = Ataxx veri toplamaz. Yapımcılarına da internetteki başka birine de hiçbir şey göndermez.
about-privacy-app-2 = Oyunların, ilerlemen ve ayarların bu cihazda saklanır. Sistem yedeği bunları kopyalayabilir ama telefonda, ağda oynama anahtarını ve arkadaş listeni asla kopyalamaz.
about-privacy-app-3 = Sen “Çevremde” ekranını açana kadar Ataxx ağa bağlanmaz. Ondan sonra yerel ağındakiler uygulamanın çalıştığını görebilir. Yabancılar seçtiğin adı yalnızca “Çevremde” açıkken görür. Bu ad, o ağdaki adresin ve birlikte oynadığınız oyunlar rakiplerinde kalır.
about-privacy-app-4 = Oyunları “Oyunlarım” ekranında silebilirsin. Telefonda uygulamayı kaldırınca, bilgisayarda ise veri klasörünü silince her şey silinir.
about-privacy-web-1 = Ataxx veri toplamaz. Yalnızca bu sayfanın geldiği sunucuya bağlanır, ondan da sadece kendi dosyalarını ister.
about-privacy-web-2 = Oyunların, ilerlemen ve ayarların bu tarayıcıda saklanır. Bir oyunun bağlantısı oyunun kendisini içerir ve oyun sunucuya asla gönderilmez.
about-privacy-web-3 = Oyunları “Oyunlarım” ekranında silebilirsin. Tarayıcıda bu sitenin verilerini temizlersen her şey silinir.
about-licence = MIT ya da Apache 2.0 lisanslı bir özgür yazılımdır. Yapımında başkalarının çalışmaları da kullanıldı, onların lisansları aşağıda.
about-translations = Çevirileri bir yapay zekâ modeli yaptı, ana dili bu diller olan kişiler henüz kontrol etmedi. Bir çeviriyi düzeltmek ya da dil eklemek için kaynak koddaki docs/languages.md dosyasına bak.

cast-styles-sprout = Büyüdükçe büyür
cast-styles-gobble = En çoğunu kapar
cast-styles-hopper = Zıplamayı sever
cast-styles-ivy = Kenarlara sarılır
cast-styles-brick = Duvar örer
cast-styles-dot = Ortaya koşar
cast-styles-misty = Süzülüp gider
cast-styles-trixie = Tuzak kurar
cast-computer-style = Düz oynar

editor-title = Düzenleyici
editor-open = Bu tahtayı düzenle
editor-hint = Boyamak için dokun ya da sürükle
editor-paint = Boya
editor-brushes-barrier = Engel
editor-brushes-red = Kırmızı
editor-brushes-blue = Mavi
editor-brushes-empty = Silgi
editor-mirror = Ayna
editor-first = Başlayan
editor-missing =
    { $side ->
        [red] Bir kırmızı taş gerekiyor.
       *[blue] Bir mavi taş gerekiyor.
    }
editor-clear = Temizle
editor-save = Kaydet
editor-play = Oyna
editor-saveTitle = Düzeni kaydet
editor-name = Adı
editor-savedAs = { $name } adıyla kaydedildi
editor-replace = Değiştir
editor-replaces = Bu tahta, { $name } adlı düzenin yerini alır.
editor-forget = Bu düzeni sil
editor-deleteTitle = Düzen silinsin mi?
editor-deleting = { $name }, düzenlerinden silinecek.
editor-discardTitle = Tahta silinsin mi?
editor-discarding = Boyadığın tahta kaydedilmedi.
editor-discard = Sil
editor-keep = Kalsın
editor-unnamed = Bu tahta
editor-over-boardFull = Tahta dolu, yani oyun zaten bitmiş.
editor-over-noMoves = Kimsenin hamlesi yok, yani oyun zaten bitmiş.
editor-over-noClones = Klonsuz 100 hamle olmuş, yani oyun zaten bitmiş.

export-title = Dışa aktar
export-what = Dışa aktar
export-kinds-game = Oyun (PGN)
export-kinds-position = Konum (FEN)
export-copy = Kopyala
export-copied = Kopyalandı
export-tooLong = Bu, panoya sığmaz. Dosya olarak kaydet.
export-save = Dosyaya kaydet
export-saved = Kaydedildi
export-nothing = Dışa aktarılacak oyun yok, bu yüzden bir şey kaydedilmedi.
export-notReplaced = Eksik oyunlar içinde olabileceği için o dosyaya dokunulmadı. Yeni bir adla kaydet.
export-leftOut = { $n } oyun okunamıyor ve eksik kalacak:

extras-none = Yok
extras-headStart = Avans
extras-headStart-ours = Sen fazladan { $pieces } taş alırsın
extras-headStart-theirs = Rakibin fazladan { $pieces } taş alır
extras-pieces = { $player } +{ $pieces }
extras-clock = Saat
extras-minutes = Dakika
extras-seconds = Saniye
extras-increment = Hamle başı saniye
extras-you = Sen
extras-computer = Bilgisayar
extras-engine = Motor
extras-friend = Arkadaş

games-title = Oyunlarım
games-none = Oynadığın ya da içe aktardığın oyunlar burada olacak.
games-twoPlayers = 2 oyuncu
games-versus = { $red } – { $blue }
games-won = Kazandın
games-lost = Kaybettin
games-wonBy = { $name } kazandı
games-standings-drawn = Berabere
games-standings-unfinished = Bitmedi
games-standings-noResult = Sonuç yok
games-continue = Devam et
games-delete = Sil
games-deleted = Oyun silindi
games-undo = Geri al
games-exportAll = Tümünü aktar
games-study = Çalışma
games-search = Oyuncuya göre ara
games-filters = Diğer arama yolları
games-noMatch = Aramaya uyan oyun yok.
games-result = Sonuç
games-results-any = Tümü
games-results-won = Galibiyet
games-results-lost = Yenilgi
games-results-drawn = Berabere
games-results-unfinished = Bitmedi
games-board = Tahta
games-from = İlk gün
games-until = Son gün
games-select = Seç
games-selectAll = Tümünü seç
games-selected = { $n } seçili
games-done = Bitti

guest-join-title = { $host } ile oyna
guest-join-label = Adın
guest-join-confirm = Oyun iste
guest-notConnected = Bağlı değil
guest-standings-connecting = Bağlanıyor…
guest-standings-connected = Bağlandı.
guest-standings-lost = Arkadaşının cihazına ulaşılamıyor. Yeniden deneniyor…
guest-standings-away = Arkadaşın uygulamadan çıktı. O dönünce bu sayfa devam edecek.
guest-standings-longLost = Arkadaşının cihazına ulaşılamıyor. Aynı Wi-Fi ağında olun, onun ekranında da Ataxx açık olsun. Bu sayfa denemeyi sürdürüyor. Adresi değiştiyse ya da oyun bittiyse ondan yeni bir kod iste.
guest-standings-closed = Arkadaşın bu daveti kapattı. Oynamak için yeni bir kod okut.
guest-standings-unknownCode = Bu adres yanlış ya da artık geçerli değil. Arkadaşının ekranındaki kodu okut ya da yazdığını kontrol et.
guest-standings-taken = Bu yeri başkası aldı. Arkadaşından yeni bir kod iste.
guest-standings-replaced = Bu oyun başka bir sekmede açık.
guest-playHere = Burada oyna
guest-noRematch = Yeniden oynamak için yeni bir kod okut. Arkadaşın önce “Çevremde”, sonra “Arkadaşımda uygulama yok” düğmesine dokunsun.
guest-saveGame = Oyunu kaydet

import-title = İçe aktar
import-label = Oyunları (PGN) ya da bir konumu (FEN) yapıştır
import-drop = Pencereye bir dosya da bırakabilirsin.
import-choose = Dosya seç
import-progress = İçe aktarılıyor
import-added = { $n } oyun eklendi
import-known = { $n } oyun zaten var
import-changed = { $n } oyun zaten var ama notları farklı
import-updated = { $n } oyun güncellendi
import-update = Güncelle
import-keepBoth = İkisi de kalsın
import-undo = Geri al
import-bad = { $n } oyun okunamıyor
import-nothing = İçinde oyun ya da konum yok.
import-stop = Durdur
import-back = Geri
import-fault-game = Oyun { $game }, satır { $line }: { $cause }
import-fault-position = Bu konum okunamıyor: { $cause }
import-fault-severalPositions = Dosyada birden çok konum (FEN) var ama düzenleyici her seferinde birini alır.
import-fault-cantRead = Dosya okunamıyor: { $cause }
import-fault-cantSave = İçe aktarma durdu çünkü { $cause }.
import-notText-picture = bu bir resim ({ $format }), PGN ya da FEN metni değil
import-notText-document = bu bir .{ $format } dosyası, düz metin olarak PGN ya da FEN değil
import-notText-unknown = bu bir metin değil ya da bayt sırası işareti olmayan UTF-16
import-pgn-move = hamle { $number }: { $cause }
import-pgn-fen = FEN etiketinde { $cause }
import-pgn-tag = etiket şöyle yazılmalı: { $example }
import-pgn-twoResults = Result etiketinde { $tag } yazıyor ama hamleler { $moves } ile bitiyor
import-pgn-openComment = bir yorumu kapatan { "}" } eksik
import-pgn-openVariation = bir varyantı kapatan { ")" } eksik
import-pgn-stray = { $found } yanlış yerde
import-pgn-text = { $found } ne etiket ne de hamle
import-pgn-tooDeep = iç içe varyantlar 64 sınırını aşıyor
import-pgn-tooLong = oyun 4 MB sınırını aşıyor
import-pgn-unreadable = sistem dosyanın kalanını okuyamıyor
import-move-unreadable = { $found } bir hamle değil: klonu g2, zıplamayı a7c5, pası 0000 biçiminde yaz
import-move-illegal = { $move } bu konumda kurallara uymuyor
import-move-noJumper = { $square } karesine zıplayabilecek böyle bir taş yok
import-move-ambiguous = { $to } karesine hem { $first } hem { $second } zıplayabilir ama hamlede hangisi olduğu yazmıyor
import-move-gameOver = oyun zaten bitmiş
import-fen-empty = FEN boş
import-fen-symbol = { $row }. sırada { $found } var ama orada yalnızca x, o, - ve sayılar olabilir
import-fen-run = { $row }. sırada art arda { $found } boş kare var ama bu sayı 1 ile 10 arasında olmalı
import-fen-unevenRow = { $row }. sırada { $found } kare var ama 1. sırada { $expected } kare var
import-fen-size-squares = tahtanın eni { $width }, boyu { $height } ama ikisi de 5 ile 10 arasında olmalı
import-fen-size-hexagons = tahtanın eni { $width }, boyu { $height } ama altıgen iki yönde de 5, 7 ya da 9 olmalı
import-fen-offHexagon = { $square } altıgenin dışında, bu yüzden engel olarak yazılmalı
import-fen-missingSide = tahtadan sonra sıranın kimde olduğu yazmıyor: x ya da o ekle
import-fen-side = oynayacak taraf { $found } yazılmış ama x ya da o olmalı
import-fen-partyColour = { $found } bu oyunun renklerinden değil: altıgende x, o ve g oynar, karelerde y de oynar
import-fen-party = bu konum üç ya da dört oyuncu için, düzenleyici ise yalnızca iki oyuncu alır
import-fen-plies = son klondan beri yarım hamle sayısı { $found } yazılmış ama tam sayı olmalı
import-fen-moveNumber = hamle numarası { $found } yazılmış ama tam sayı olmalı
import-fen-trailing = hamle numarasından sonra { $found } geliyor ama FEN orada bitmeli

journey-daily = Günün görevi
journey-stage = Bölüm { $number }
journey-missions-grow-name = Çoğal
journey-missions-grow-idea = Her klon bir taş daha demek.
journey-missions-capture-name = Taş kap
journey-missions-capture-idea = Olabildiğince çok rakip taşın yanına kon.
journey-missions-jump-name = Zıpla
journey-missions-jump-idea = Zıplayan uzağa gider ama arkasında boşluk bırakır.
journey-missions-barriers-name = Engeller
journey-missions-barriers-idea = Engele kimse konamaz ama herkes üstünden zıplayabilir.
journey-missions-hexagons-name = Altıgenler
journey-missions-hexagons-idea = Kurallar aynı ama her yerin altı komşusu var.
journey-missions-comeback-name = Geri dönüş
journey-missions-comeback-idea = Geride başlıyorsun. Bir kez iyi kaparsan oyun dönebilir.
journey-missions-wipeOut-name = Sil süpür
journey-missions-wipeOut-idea = Rakibe tek bir taş bile bırakma.
journey-missions-fortress-name = Kale
journey-missions-fortress-idea = Yanında boş kare olmayan taş kapılamaz.
journey-missions-race-name = Yarış
journey-missions-race-idea = Her hamle önemli, hepsini büyük oyna.
journey-missions-clock-name = Saati yen
journey-missions-clock-idea = Gözüne güven ve hiç durma.
journey-missions-duel-name = Düello
journey-missions-duel-idea = Şartlar eşit. Öğrendiklerini göster.
journey-place = Bölüm { $number }: { $mission }
journey-closed = Henüz açılmadı
journey-whereYouAre = Bölüm { $number }/{ $all }
journey-finished = Sona ulaştın!
journey-dailyOpen = Her gün bir yenisi
journey-streak = Seri: { $days } gün
journey-youAre-red = Sen kırmızısın
journey-youAre-blue = Sen mavisin
journey-play = Oyna
journey-headStartMeans = Avans sana fazladan taş verir ve tek yıldız kazandırır.

layouts-pebble = Çakıl
layouts-well = Kuyu
layouts-pillars = Sütunlar
layouts-fountain = Fıskiye
layouts-hourglass = Kum saati
layouts-compass = Pusula
layouts-lagoon = Lagün
layouts-stones = Kayalar
layouts-weir = Bent
layouts-canal = Kanal
layouts-harbour = Liman
layouts-butterfly = Kelebek
layouts-strait = Boğaz
layouts-snowflake = Kar tanesi
layouts-atoll = Mercan
layouts-islands = Adalar
layouts-classic = Klasik
layouts-hub = Merkez
layouts-daisy = Papatya
layouts-hive = Kovan
layouts-star = Yıldız
layouts-ring = Halka
layouts-crown = Taç
layouts-bridge = Köprü
layouts-lantern = Fener

learn-title = Öğren
learn-tutorial = Kuralları bir dakikada, oynayarak öğren
learn-strategy = Oyun kazandıran altı fikir
learn-puzzles = Kolaydan ustaya, en iyi hamleyi bul
learn-progress = Puanın ve sonuçların

menu-thisGame = Bu oyun

nearby-list-label = Oyuncular
nearby-list-you = Adın
nearby-list-board = Tahta
nearby-list-useBoard = Bu tahtayı kullan
nearby-list-friend = Arkadaş
nearby-list-statuses-free = Oynamaya hazır
nearby-list-statuses-busy = Oyunda
nearby-list-statuses-older = Güncellemesi gerek
nearby-list-statuses-newer = Oynamak için Ataxx’ı güncelle
nearby-list-statuses-absent = Şu an burada değil
nearby-list-invite = Davet et
nearby-list-searching = Oyuncular aranıyor…
nearby-list-waiting = Arkadaşın da aynı Wi-Fi ağında “Çevremde” ekranını açsın.
nearby-list-noNetwork = Bu cihaz bir ağa bağlı değil. Wi-Fi’ı ya da erişim noktasını aç.
nearby-list-visible = Arkadaşlarım beni hep bulabilsin
nearby-cantFind-title = Arkadaşını bulamadın mı?
nearby-cantFind-causes-1 = Arkadaşın da “Çevremde” ekranını açmalı.
nearby-cantFind-causes-2 = Aynı Wi-Fi ağında ya da bir telefonun erişim noktasında olun. İnternet gerekmez.
nearby-cantFind-causes-3 = Misafir ya da okul ağı, VPN veya güvenlik duvarı oyuncuları gizleyebilir. O zaman “Oyun kur” ve “Katıl” düğmelerini kullanın.
nearby-cantFind-host = Biriniz kod alır
nearby-cantFind-join = Diğeriniz kodu yazar
nearby-access-titles-unasked = Wi-Fi ağında bir arkadaş bul
nearby-access-titles-refused = Ataxx’ın Wi-Fi ağını kullanma izni yok
nearby-access-actions-unasked = Devam et
nearby-access-actions-refused = Ayarlar’ı aç
nearby-access-reason = Bunun için Ataxx’ın ağındaki cihazları görmesi gerekir. Yalnızca diğer oyuncularla konuşur, internete hiçbir şey göndermez.
nearby-access-remedy-android = Çevrendeki bir arkadaşınla oynamak için Ayarlar’ı aç, İzinler’e dokun ve “Yakındaki cihazlar” iznini ver. Diğer bütün oyunlar bu izin olmadan da çalışır.
nearby-access-remedy-ios = Çevrendeki bir arkadaşınla oynamak için Ayarlar’a gir ve Yerel Ağ’ı aç. Diğer bütün oyunlar bu izin olmadan da çalışır.
nearby-access-remedy-mac = Çevrendeki bir arkadaşınla oynamak için Sistem Ayarları’nı aç, Gizlilik ve Güvenlik altındaki Yerel Ağ’da Ataxx’a izin ver. Diğer bütün oyunlar bu izin olmadan da çalışır.
nearby-troubles-cantListen = Başkaları bu cihaza bağlanamıyor.
nearby-troubles-cantDiscover = Arama burada çalışmıyor.
nearby-rename-title = Adın
nearby-rename-label = “Çevremde” açıkken bu ağdaki herkes görür
nearby-rename-confirm = Kaydet
nearby-refusals-emptyName = Önce bir şey yaz.
nearby-refusals-longName = Ad en fazla 40 karakter olabilir.
nearby-host-title = Oyun kur
nearby-host-how = Arkadaşın önce “Arkadaşını bulamadın mı?”, sonra “Katıl” düğmesine dokunup bu kodu yazsın:
nearby-host-withoutCode = Arkadaşın önce “Arkadaşını bulamadın mı?”, sonra “Katıl” düğmesine dokunup bu adreslerden birini yazsın:
nearby-host-details = Ayrıntılar
nearby-guest-titles-guest = Arkadaşımda uygulama yok
nearby-guest-titles-reseat = Yeni kod
nearby-guest-offer = Tarayıcısında oynar
nearby-guest-code = QR kodu
nearby-guest-how = Arkadaşın aynı Wi-Fi ağında ya da erişim noktasındayken bunu kamerasıyla okutur ve tarayıcıda oynar.
nearby-guest-howToReturn = Bunu ilk okutan, bu oyunda arkadaşının yerine geçer.
nearby-guest-orType = Ya da tarayıcıya şunu yazar:
nearby-guest-otherNetworks = Diğer ağlarda
nearby-guest-noNetwork = Bu cihaz yerel bir ağa bağlı değil. Wi-Fi’ı ya da erişim noktasını aç.
nearby-guest-inBrowser = { $who } tarayıcıda oynuyor. Sayfayı kaybettiyse yeni bir kodla geri dönebilir.
nearby-join-title = Katıl
nearby-join-label = Arkadaşının katılma kodu, adı ya da adresi
nearby-join-confirm = Davet et
nearby-join-hint = Arkadaşın kodu “Oyun kur” düğmesiyle alır.
nearby-invitation-incoming = Davet
nearby-invitation-outgoing = Davet ediliyor
nearby-invitation-failed = Oyun başlamadı
nearby-invitation-asks = { $who } oynamak istiyor
nearby-invitation-asksRematch = { $who } rövanş istiyor
nearby-invitation-friend = Daha önce oynadınız
nearby-invitation-stranger = Daha önce oynamadınız
nearby-invitation-youPlay =
    { $side ->
        [red] Sen kırmızısın
       *[blue] Sen mavisin
    }
nearby-invitation-accept = Kabul et
nearby-invitation-decline = Şimdi değil
nearby-invitation-cancel = İptal
nearby-invitation-ok = Tamam
nearby-invitation-searching = Aranıyor…
nearby-invitation-calling = { $who } çağrılıyor…
nearby-invitation-waiting = { $who } kabul etsin diye bekliyoruz…
nearby-invitation-switchToSquares = Karelere geç
nearby-invitation-someone = O oyuncu
nearby-invitation-youStart = Sen başlıyorsun
nearby-invitation-theyStart = O başlıyor
nearby-setbacks-declined = { $who } şu an oynamak istemiyor.
nearby-setbacks-busy = { $who } meşgul. Biraz sonra yine dene.
nearby-setbacks-notLooking = { $who } önce “Çevremde” ekranını açmalı.
nearby-setbacks-tooSoon = { $who } hemen yeniden davet edilemez. Bir dakika bekle ya da o seni davet etsin.
nearby-setbacks-older = { $who } Ataxx’ı güncellemeli.
nearby-setbacks-newer = { $who } ile oynamak için Ataxx’ı güncelle.
nearby-setbacks-noHexagons = { $who } altıgenlerde oynamak için Ataxx’ı güncellemeli. Şimdilik karelerde oynayabilirsiniz.
nearby-setbacks-noAnswer = { $who } bir dakika içinde yanıt vermedi.
nearby-setbacks-unreachable = { $who } ile bağlantı kurulamıyor. Hâlâ oradaysa o seni davet etsin.
nearby-setbacks-notFound = Kimse yanıt vermedi. Yazdığını kontrol et, aynı Wi-Fi ağında olduğunuzdan da emin ol.
nearby-setbacks-yourself = Bu senin cihazın. Arkadaşının kodunu yaz.
nearby-setbacks-ambiguous = Bu adda birden çok oyuncu var. Hangisi?
nearby-later-title = Saat işlerken ayrılıyor musun?
nearby-later-warning = Sen yokken saatin durmaz. Süren biterse kaybedersin.
nearby-later-leave = Yine de ayrıl
nearby-resign-title = Oyun bitirilsin mi?
nearby-resign-abandoning = { $who } burada değil, o yüzden kimse kazanmaz. Bunu bir dahaki buluşmanızda öğrenir.
nearby-resign-abandon = Oyunu bitir
nearby-details-title = Ayrıntılar
nearby-details-opponent = Rakip
nearby-details-score = Oyunlar
nearby-details-scoreValue = { $won } galibiyet, { $lost } yenilgi, { $drawn } beraberlik
nearby-details-address = Adres
nearby-details-code = Güvenlik kodu
nearby-details-codeMeans = Arkadaşın da aynı kodu görüyorsa sizi kimse gizlice dinlemiyor.
nearby-details-noCode = Güvenlik kodu yalnızca bağlıyken görünür.
nearby-troublesBecause-cantListen = Başkaları bu cihaza bağlanamıyor ({ $cause }).
nearby-troublesBecause-cantDiscover = Arama burada çalışmıyor ({ $cause }).
nearby-generated-name = { $trait } { $animal }
nearby-generated-traits = Yürekli, Cesur, Rahat, Parlak, Sakin, Neşeli, Akıllı, Sevimli, Atılgan, Hevesli, Adil, Uysal, Sevinçli, Altın, Mutlu, Şen, Meraklı, Nazik, Canlı, Şanslı, Güleç, Güçlü, Çevik, Yiğit, Kibar, Hızlı, Gümüş, Atik, Işıltılı, Afacan, Bilge, Şakacı
nearby-generated-animals = Sincap, Porsuk, Arı, Yengeç, Turna, Yunus, Ördek, Şahin, İspinoz, Tilki, Kurbağa, Kirpi, Tavşan, Leylek, Koala, Lemur, Vaşak, Kunduz, Balina, Samur, Baykuş, Panda, Penguen, Martı, Bülbül, Somon, Fok, Ahtapot, Kuğu, Kaplan, Tosbağa, Serçe

newGame-title = Yeni oyun
newGame-preview = { $size } tahtanın önizlemesi
newGame-tiling = Tahta
newGame-side = Boyut
newGame-width = En
newGame-height = Boy
newGame-less = { $what }: azalt
newGame-more = { $what }: artır
newGame-players = Oyuncular
newGame-kinds-computer = 1 oyuncu
newGame-kinds-friend = 2 oyuncu
newGame-kinds-party = 3 ya da 4
newGame-kinds-watch = İzle
newGame-opponent = Rakip
newGame-engine = Motor
newGame-level = Seviye
newGame-autoLevel = Oto
newGame-autoLevelMeans = Seviye sonuçlarına göre değişir, böylece oyunlarının yaklaşık yarısını kazanırsın.
newGame-sideLevel =
    { $side ->
        [red] Kırmızının seviyesi
       *[blue] Mavinin seviyesi
    }
newGame-levelValue = { $level }/{ $most }
newGame-names-red = Kırmızının adı
newGame-names-blue = Mavinin adı
newGame-names-green = Yeşilin adı
newGame-names-yellow = Sarının adı
newGame-faceToFace = Yüz yüze
newGame-faceToFaceMeans = Cihazı aranıza koyun. Herkesin adı ve saati kendine dönük olur.
newGame-watchMeans = İki bilgisayar birbiriyle oynar
newGame-hexagon = Altıgen
newGame-moreTitle = Diğer
newGame-moreHolds = Boyut, engeller, renk, avans, saat
newGame-randomBarriers = %{ $percent } engel
newGame-chosenColours-blue = Sen mavisin
newGame-chosenColours-random = Rengin rastgele
newGame-done = Bitti
newGame-colour = Rengin
newGame-colours-red = Kırmızı
newGame-colours-blue = Mavi
newGame-colours-random = Rastgele
newGame-barriers = Engeller
newGame-barrierKinds-none = Yok
newGame-barrierKinds-random = Rastgele
newGame-barrierKinds-layout = Düzenler
newGame-density = Yoğunluk
newGame-shuffle = Engelleri karıştır
newGame-layout = Düzen
newGame-start = Başla

picture-me = Ben
picture-iWon = Kazandım!

profiles-title = Oyuncular
profiles-purpose = Her oyuncunun kendi yolculuğu, puanı ve bulmacaları var.
profiles-nameless = Oyuncu 1
profiles-playingAs = Oyuncu değiştirmek için dokun
profiles-add = Oyuncu ekle
profiles-rename = Adı değiştir
profiles-name = Ad
profiles-save = Kaydet
profiles-remove = Kaldır
profiles-removeTitle = Oyuncu kaldırılsın mı?
profiles-keep = Kalsın
profiles-removing = { $name } yolculuğunu, puanını ve bulmacalarını kaybedecek. Oyunları “Oyunlarım” ekranında kalır.

progress-title = İlerleme
progress-rating = Puanın
progress-unrated = Puan almak için bilgisayara karşı bir oyun bitir
progress-auto = Oto seviyesi
progress-provisional = Puanın, henüz kesin değil
progress-climb = Puanın { $first } iken { $games } oyunda { $last } oldu
progress-note = Yardımlı, avanslı ya da başlangıcı düzenlenmiş oyunlar puana sayılmaz.
progress-ahead = Önündeki seviyeler
progress-won = { $count } galibiyet
progress-wonWithHelp = { $count } galibiyet ({ $helped } tanesi yardımla)
progress-drawn = { $count } beraberlik
progress-lost = { $count } yenilgi

puzzles-title = Bulmacalar
puzzles-one = Bulmaca
puzzles-grade = Zorluk
puzzles-grades-easy = Kolay
puzzles-grades-medium = Orta
puzzles-grades-hard = Zor
puzzles-grades-expert = Usta
puzzles-tally = { $solved }/{ $all } çözüldü
puzzles-mixed = Karışık
puzzles-mistakes = Kendi hatalarım
puzzles-daily = Günün bulmacası
puzzles-dailySolved = Çözüldü. Yarın yenisi var.
puzzles-dailyOpen = { $grade }, herkes için aynı
puzzles-youAre =
    { $side ->
        [red] Sen kırmızısın
       *[blue] Sen mavisin
    }
puzzles-win = Oyunu { $moves } hamlede kazan.
puzzles-find =
    { $moves ->
        [1] En iyi hamleyi bul.
       *[other] Art arda en iyi { $moves } hamleyi bul.
    }
puzzles-right = Doğru! { $left } hamle kaldı.
puzzles-punished =
    { $side ->
        [red] Şimdi kırmızı { $count } taş kapar. Daha iyi bir hamle var.
       *[blue] Şimdi mavi { $count } taş kapar. Daha iyi bir hamle var.
    }
puzzles-wrong = Daha iyi bir hamle var.
puzzles-tooSlow = Olmadı, böyle zamanında kazanamazsın.
puzzles-solved = Çözdün! { $moral }
puzzles-next = Sonraki

quit-title = Kaydetmeden çıkılsın mı?
quit-unsaved = Son hamlelerin ya da sonuçların kaydedilmedi. Ataxx açık kaldıkça denemeyi sürdürür. Bunları “Oyunlarım” ekranından dışa da aktarabilirsin.
quit-stay = Kal
quit-anyway = Yine de çık
quit-unsavedBecause = Son hamlelerin ya da sonuçların kaydedilmedi çünkü { $cause }. Ataxx açık kaldıkça denemeyi sürdürür. Bunları “Oyunlarım” ekranından dışa da aktarabilirsin.

resign-label = Pes et
resign-you = Pes edersen { $winner } kazanır.
resign-other = { $loser } pes ederse { $winner } kazanır.
resign-stay = Devam et

retry-task = Oyundakinden daha iyi bir hamle bul.
retry-judging = Bir bakayım…
retry-best = İşte en iyi hamle!
retry-good = Güzel! Böylece kazanma şansın %{ $percent } olur.
retry-weak = Bununla şansın %{ $played }, en iyi hamleyle ise %{ $best } olur.
retry-back = Bitti

rules-title = Kurallar
rules-clone-title = Klonla
rules-clone-body = Bir adım git, taşın iki tane olsun.
rules-jump-title = Zıpla
rules-jump-body = Her şeyin üstünden iki adım git. Ayrıldığın yer boş kalır.
rules-capture-title = Taş kap
rules-capture-body = Konduğun yerin yanındaki bütün rakip taşlar senin olur.
rules-barriers-title = Engeller
rules-barriers-body = Engele kimse konamaz ama üstünden zıplayabilirsin.
rules-win-title = Kazan
rules-win-body = Kimsenin hamlesi kalmadığında en çok taş sende olsun ya da rakibin bütün taşlarını kap.
rules-details = Kırmızı başlar. Hamlen yoksa pas geçersin. Klonsuz 100 hamleden sonra oyun berabere biter.
rules-party = Üç ya da dört kişi de oynayabilir. Hamlesi olmayanın sırası geçer ve en çok taşı olan kazanır.

settings-title = Ayarlar
settings-sound = Ses
settings-haptics = Titreşim
settings-lines = Karakterler konuşsun
settings-animation = Animasyon
settings-coordinates = Koordinatlar
settings-confirmMoves = Hamleleri onayla
settings-theme = Tema
settings-themes-system = Oto
settings-themes-light = Açık
settings-themes-dark = Koyu
settings-displaySize = Görüntü boyutu
settings-displaySizes-normal = Normal
settings-displaySizes-large = Büyük
settings-displaySizes-largest = En büyük
settings-language = Dil
settings-systemLanguage = Otomatik

study-title = Çalışma
study-analyse = Analiz et
study-back = Önceki hamle
study-forward = Sonraki hamle
study-at = Hamle { $number }/{ $last }
study-inVariation = Hamle { $number }, varyantta
study-tabs-label = Göster
study-tabs-notes = Notlar
study-tabs-review = İnceleme
study-tabs-engine = Motor
study-playOn = Buradan oyna
study-notes-none = Başka bir yol denemek için hamle yap. Eklediğin her şey saklanır.
study-notes-comment = Yorum
study-notes-cut = Bu hamleyi ve sonrasını sil
study-notes-clock = { $time } kaldı
study-notes-mark = İşaret
study-notes-noMark = Yok
study-notes-done = Bitti
study-engine-depth = Derinlik { $depth }
study-engine-lines = En iyi hamleler
study-engine-count = { $lines } yol
study-engine-deeper = Daha derin
study-engine-swap = Diğer taraf oynasın
study-engine-own = { $name } motorunu kullan
study-engine-add = UAI motoru ekle
study-engine-forget = { $name } motorunu kaldır
study-engine-thinking = Düşünüyor…
study-engine-outlook-wins = { $moves } hamlede kazanç
study-engine-outlook-loses = { $moves } hamlede kayıp
study-review-progress = İnceleniyor
study-review-cancel = İptal
study-review-summary = Özet
study-review-stayedOpen = İki taraf da oyunu elinden kaçırmadı.
study-review-accuracy = İsabet
study-review-accuracyOf =
    { $side ->
        [red] Kırmızının isabeti: { $percent }
       *[blue] Mavinin isabeti: { $percent }
    }
study-review-ownCostliest = En büyük hataların
study-review-costliest =
    { $side ->
        [red] Kırmızının en büyük hataları
       *[blue] Mavinin en büyük hataları
    }
study-review-flawless = Hiçbir hamle önemli bir şey kaybettirmedi.
study-review-move = Hamle { $number }
study-review-practise = Alıştırma: { $theme }
study-review-walk = Oyunu adım adım gör
study-review-graph = Hamle hamle kazanma şansı
study-review-chances = Kazanma şansı: kırmızı %{ $red }, mavi %{ $blue }
study-review-fall = %{ $best } → %{ $played }
study-review-better = Yeşil daha iyi: { $move }.
study-review-next = Sonraki hata
study-review-slide-named =
    { $span ->
        [move]
            { $loser ->
                [red] Oyun { $first }. hamlede kırmızının elinden kaçtı.
               *[blue] Oyun { $first }. hamlede mavinin elinden kaçtı.
            }
       *[moves]
            { $loser ->
                [red] Oyun { $first }. ve { $last }. hamleler arasında kırmızının elinden kaçtı.
               *[blue] Oyun { $first }. ve { $last }. hamleler arasında mavinin elinden kaçtı.
            }
    }
study-review-slide-ours =
    { $span ->
        [move] Oyun { $first }. hamlede elinden kaçtı.
       *[moves] Oyun { $first }. ve { $last }. hamleler arasında elinden kaçtı.
    }
study-review-slide-theirs =
    { $span ->
        [move] Üstünlük { $first }. hamlede sana geçti.
       *[moves] Üstünlük { $first }. ve { $last }. hamleler arasında sana geçti.
    }
study-review-cause-missesWin = Bu, { $moves } hamlede kazanma fırsatını kaçırıyor.
study-review-cause-allowsWin =
    { $opponent ->
        [red] Böylece kırmızı { $moves } hamlede kazanabilir.
       *[blue] Böylece mavi { $moves } hamlede kazanabilir.
    }
study-review-cause-leavesHole =
    { $opponent ->
        [red] Bu zıplama boşluk bırakıyor, kırmızı orada { $takes } taş kapar.
       *[blue] Bu zıplama boşluk bırakıyor, mavi orada { $takes } taş kapar.
    }
study-review-cause-allowsCapture =
    { $opponent ->
        [red] Böylece kırmızı { $takes } taş kapabilir.
       *[blue] Böylece mavi { $takes } taş kapabilir.
    }
study-review-cause-missesCapture = Bu, { $takes } taş kapma fırsatını kaçırıyor.
study-review-cause-needlessJump = Zıplamak yerine klonlamak bir taş kazandırırdı.
study-review-cause-costsPieces = Bu, { $moves } hamle içinde farktan { $pieces } taş götürüyor.
study-review-cause-loosensShape = Böylece { $exposed } taş kapılmaya açık kalıyor.
study-review-cause-yieldsGround =
    { $opponent ->
        [red] Bu, daha iyi yeri kırmızıya bırakıyor.
       *[blue] Bu, daha iyi yeri maviye bırakıyor.
    }

themes-punishHole-name = Boşluğu yakala
themes-punishHole-moral = Çevresinde çok taş olan bir boşluk bul ve oraya kon.
themes-safeCapture-name = Güvenle kap
themes-safeCapture-moral = Sende kalacaksa daha az kap. Rakibin cevabına hep bak.
themes-closeHole-name = Boşluğunu kapat
themes-closeHole-moral = Taşlarının arasındaki boşluğu rakip konmadan doldur.
themes-quietClone-name = Sessiz klon
themes-quietClone-moral = Kapmak şart değil. Güvenli yerde yeni bir taş daha değerli olabilir.
themes-wallOff-name = Duvar ör
themes-wallOff-moral = Yalnız senin ulaşabildiğin kareler senindir. Onları en son doldur.
themes-forcePass-name = Pasa zorla
themes-forcePass-moral = Rakip hamle yapamazsa tek başına devam edersin.
themes-wipeOut-name = Sil süpür
themes-wipeOut-moral = En son taşı da kaparsan hemen kazanırsın.
themes-lastSquares-name = Son kareler
themes-lastSquares-moral = Sona yaklaşınca say. Son kare kime kalacak?

tilings-squares = Kareler
tilings-hexagons = Altıgenler

tutorial-title = Eğitim
tutorial-underTheRules = Bir dakikada, oynayarak öğren
tutorial-step = { $number }/{ $all }
tutorial-lessons-clone-title = Klonla
tutorial-lessons-clone-task = Kırmızı taşın yanındaki bir kareye dokun.
tutorial-lessons-clone-moral = Bir adım attın, taşın iki tane oldu.
tutorial-lessons-jump-title = Zıpla
tutorial-lessons-jump-task = Kırmızı taşa, sonra iki kare ötedeki bir halkaya dokun.
tutorial-lessons-jump-moral = Zıplayınca daha uzağa gidersin ama yeni taşın olmaz.
tutorial-lessons-capture-title = Taş kap
tutorial-lessons-capture-task = Dört mavi taşa değeceğin yere kon.
tutorial-lessons-capture-moral = Konduğun yerin yanındaki her mavi taş kırmızı olur.
tutorial-lessons-hole-title = Boşluk
tutorial-lessons-hole-task = Mavi zıpladı ve bir boşluk bıraktı. Oraya zıpla!
tutorial-lessons-hole-moral = Tek seferde sekiz! Sen de zıplarken bıraktığın boşluklara dikkat et.
tutorial-lessons-barriers-title = Engeller
tutorial-lessons-barriers-task = Engele kimse konamaz. Üstünden zıpla ve üç taş kap.
tutorial-lessons-barriers-moral = Engeller klonları durdurur ama zıplayanı durduramaz.
tutorial-lessons-end-title = Oyun sonu
tutorial-lessons-end-task = Son kareyi bir klonla doldur.
tutorial-lessons-end-moral = Tahta doldu, taşı çok olan kazanır. Bütün kurallar bu kadar.
tutorial-lessons-punishHole-task = En çok mavi taşa değeceğin yere kon.
tutorial-lessons-lastSquares-task = Son kareleri öyle doldur ki en çok taş sende kalsın.
tutorial-lessons-safeCapture-task = En çok taş kapan hamle bir tuzak. Az kap, az kaybet.
tutorial-lessons-closeHole-task = Mavi, taşlarının arasındaki boşluğa konmak istiyor. Önce sen git.
tutorial-lessons-quietClone-task = Mavi, kaptıklarını geri alabilir. Hiç taş kapmadan büyü.
tutorial-lessons-wallOff-task = Maviyi taşlarının arkasındaki boş karelere sokma.
tutorial-lessons-forcePass-task = Maviye hiç hamle bırakmayan hamleyi bul.
tutorial-lessons-wipeOut-task = Mavinin az taşı kaldı. Hepsini tek hamlede kap.
tutorial-wrong = Tam olmadı. Yine dene, sana göstereyim.
tutorial-next = İleri
tutorial-strategy = Taktik öğren
tutorial-done = Oyna

unrated-title = Yardım ister misin?

newParty-howMany = Oyuncu sayısı
newParty-players = { $n } oyuncu
newParty-seat =
    { $side ->
        [red] Kırmızıyı kim oynuyor
        [blue] Maviyi kim oynuyor
        [green] Yeşili kim oynuyor
       *[yellow] Sarıyı kim oynuyor
    }
newParty-person = Kişi
newParty-barriers = Engeller { $number }
newParty-yourPlace =
    { $place ->
        [1] Birinci oldun
        [2] İkinci oldun
        [3] Üçüncü oldun
       *[4] Dördüncü oldun
    }
