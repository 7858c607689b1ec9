close = Tutup
level = Level { $level }
autoLevel = Otomatis · { $level }

board-label = Papan
board-cells-empty = kosong
board-cells-red = merah
board-cells-blue = biru
board-cells-green = hijau
board-cells-yellow = kuning
board-cells-barrier = rintangan
board-marks-selected = dipilih
board-marks-clone = gandakan ke sini
board-marks-jump = lompat ke sini
board-marks-jumper = bisa melompat
board-marks-pending = pilih lagi untuk memastikan

cast-names-sprout = Tunas
cast-names-gobble = Nyamnyam
cast-names-hopper = Cici
cast-names-ivy = Sulur
cast-names-brick = Bata
cast-names-dot = Bulat
cast-names-misty = Mega
cast-names-trixie = Rubi
cast-computer-name = Komputer
cast-lines-sprout-greeting = Halo! Tumbuh bareng, yuk!
cast-lines-sprout-otherGreeting = Aku masih kecil. Tunggu saja!
cast-lines-sprout-impressed = Wah, cepat sekali kamu tumbuh!
cast-lines-sprout-pleased = Asyik, daun baru!
cast-lines-sprout-won = Aku mekar! Tanam lagi, yuk?
cast-lines-sprout-lost = Kebunmu subur sekali!
cast-lines-sprout-drawn = Bagai pinang dibelah dua!
cast-lines-gobble-greeting = Sudah waktunya ngemil?
cast-lines-gobble-otherGreeting = Asyik, kamu bawa bidak!
cast-lines-gobble-impressed = Hei, sisakan buatku!
cast-lines-gobble-pleased = Nyam, renyah!
cast-lines-gobble-won = Lezat sekali. Boleh tambah?
cast-lines-gobble-lost = Bekalku kamu habiskan. Hebat!
cast-lines-gobble-drawn = Bagi dua. Adil, kan!
cast-lines-hopper-greeting = Bersedia, siap, lompat!
cast-lines-hopper-otherGreeting = Buat apa jalan? Lompat saja!
cast-lines-hopper-impressed = Telingaku sampai berdiri!
cast-lines-hopper-pleased = Tuing!
cast-lines-hopper-won = Seru! Satu putaran lagi?
cast-lines-hopper-lost = Kamu unggul satu lompatan!
cast-lines-hopper-drawn = Kita mendarat bareng!
cast-lines-ivy-greeting = Aku di dekat tembok saja, ya.
cast-lines-ivy-otherGreeting = Mari masuk. Aku di tepi saja.
cast-lines-ivy-impressed = Aduh, rapi sekali pangkasanmu.
cast-lines-ivy-pleased = Cuma menjulur sedikit.
cast-lines-ivy-won = Senangnya merambat. Mampir lagi!
cast-lines-ivy-lost = Cantik sekali mainmu, Sayang.
cast-lines-ivy-drawn = Kita saling melilit, ya.
cast-lines-brick-greeting = Baik. Ayo membangun.
cast-lines-brick-otherGreeting = Bata demi bata.
cast-lines-brick-impressed = Hm. Ketemu juga celahnya.
cast-lines-brick-pleased = Nah, ini baru kokoh.
cast-lines-brick-won = Tembokku kuat. Usahamu bagus.
cast-lines-brick-lost = Kerja mantap. Sungguh.
cast-lines-brick-drawn = Sama rata. Aku suka yang rata.
cast-lines-dot-greeting = Sampai jumpa di tengah!
cast-lines-dot-otherGreeting = Paling enak itu di tengah!
cast-lines-dot-impressed = Cincinku sampai berputar!
cast-lines-dot-pleased = Tepat sasaran!
cast-lines-dot-won = Seru! Berputar sekali lagi?
cast-lines-dot-lost = Kamulah bintangnya hari ini!
cast-lines-dot-drawn = Pas di tengah-tengah!
cast-lines-misty-greeting = Oh, halo. Aku tadi melamun.
cast-lines-misty-otherGreeting = Permisi, cuma numpang lewat.
cast-lines-misty-impressed = Oh! Kencang sekali anginnya.
cast-lines-misty-pleased = Cuma gerimis, kok.
cast-lines-misty-won = Aku menang? Mimpi yang indah.
cast-lines-misty-lost = Sinarmu menembus awanku.
cast-lines-misty-drawn = Separuh cerah, separuh mendung.
cast-lines-trixie-greeting = Jebakan? Aku? Mana mungkin.
cast-lines-trixie-otherGreeting = Hati-hati melangkah, Kawan.
cast-lines-trixie-impressed = Wah, cerdik. Aku suka.
cast-lines-trixie-pleased = Eh, siapa yang taruh di situ?
cast-lines-trixie-won = Kini kamu tahu trikku. Lagi?
cast-lines-trixie-lost = Aku kalah cerdik! Hebat.
cast-lines-trixie-drawn = Sama-sama rubah, rupanya.
cast-says = { $name } berkata: { $line }

clock-label =
    { $side ->
        [red] Jam Merah
       *[blue] Jam Biru
    }
clock-hidden = Jam berhenti dan papan disembunyikan, paling lama { $time } lagi.
clock-minutes = { $minutes } mnt
clock-seconds = { $seconds } dtk
clock-both = { $minutes } mnt { $seconds } dtk

controls-label = Permainan
controls-newGame = Baru
controls-nearby = Sekitar
controls-undo = Urungkan
controls-redo = Ulangi
controls-pause = Jeda
controls-resume = Lanjut
controls-menu = Menu

end-youWin = Kamu menang!
end-wins = { $name } menang
end-draw = Seri
end-noResult = Tanpa hasil
end-score = { $first }–{ $second }
end-reasons-wipeOut = { $loser } kehabisan bidak
end-reasons-boardFull = Papan sudah penuh
end-reasons-noMoves = Tak ada yang bisa melangkah
end-reasons-noClones = 100 giliran tanpa menggandakan
end-reasons-resigned = { $loser } menyerah
end-reasons-outOfTime = { $loser } kehabisan waktu
end-reasons-drawAgreed = Kalian berdua sepakat
end-reasons-abandoned = Permainan diakhiri lebih awal
end-rematch = Main lagi
end-nextLevel = Naik level
end-easierLevel = Turun level
end-yours-wipeOut = Kamu kehabisan bidak
end-yours-resigned = Kamu menyerah
end-yours-outOfTime = Kamu kehabisan waktu

extras-timeControl = { $time } + { $increment } dtk
extras-chosenClock = Jam { $clock }
extras-clockOf = Masing-masing { $time }, ditambah { $increment } dtk per langkah

hint-label = Petunjuk
hint-piece = Coba bidak di { $from }
hint-clone = Gandakan dari { $from } ke { $to }
hint-jump = Lompat dari { $from } ke { $to }

journey-title = Jelajah
journey-goals = Target
journey-stars = { $earned } dari { $all } bintang
journey-headStart = Bonus awal
journey-movesLeft = Sisa { $moves } langkah
journey-starStates-missed = Terlewat
journey-starStates-earned = Didapat
journey-passed = Kamu berhasil!
journey-notPassed = Belum berhasil
journey-allStars = Dapat tiga bintang!
journey-toPass = Target: { $goal }
journey-forAnother = Bintang berikutnya: { $goal }
journey-tryAgain = Coba lagi
journey-next = Lanjut
journey-goal-win = Menang
journey-goal-winBy = Menang selisih { $count } atau lebih
journey-goal-wipeOut = Rebut semua bidak
journey-goal-winWithin = Menang dalam { $count } langkah
journey-goal-keep = Selesai dengan { $count } bidak
journey-goal-capture = Rebut { $count } sekaligus
journey-goal-fewJumps =
    { $count ->
        [0] Jangan melompat
       *[other] Lompat maksimal { $count } kali
    }
journey-goal-timeLeft = Sisakan { $count } detik
journey-goal-noHelp = Tanpa Petunjuk atau Urungkan

nearby-friendHere = Ada teman di sekitar
nearby-list-continue = Lanjut
nearby-game-offerDraw = Seri
nearby-game-later = Nanti
nearby-game-leave = Keluar
nearby-game-abandon = Akhiri
nearby-game-yes = Ya
nearby-game-no = Tidak
nearby-game-meanwhile = Lawan komputer
nearby-game-waitsForYou = { $who } menunggumu
nearby-game-hasEnded = Permainanmu dengan { $who } sudah selesai
nearby-game-show = Lihat
nearby-game-elsewhere = { $who } pergi sebentar
nearby-game-away = { $who } keluar dari aplikasi
nearby-game-unreachable = Menghubungkan lagi…
nearby-game-withoutTheGame = Permainan ini tidak ada di perangkat { $who }
nearby-game-outOfTime = { $who } kehabisan waktu
nearby-game-claim = Ambil kemenangan
nearby-game-yourClock = Giliranmu melawan { $who }
nearby-game-theirClock = Giliran { $who }
nearby-game-resumed = Permainanmu dengan { $who } ini belum selesai. Setelah selesai, kalian bisa mulai yang baru.
nearby-game-resumedEnd = Beginilah hasil permainan terakhirmu dengan { $who }.
nearby-game-offerNews-drawPassedOver = { $who } lanjut main: tidak jadi seri
nearby-game-offerNews-takebackPassedOver = { $who } lanjut main: tidak diurungkan
nearby-game-offerNews-withdrawn = Langkah itu membatalkan permintaan urungkan
nearby-game-offerNews-takenBack = Langkah tadi diurungkan
nearby-game-noAccess = Tidak ada akses Wi-Fi: ketuk Sekitar
nearby-game-asks-draw = { $who } mengajak seri
nearby-game-asks-takeback = Bolehkah { $who } mengurungkan langkah?
nearby-game-asked-draw = Kamu mengajak seri
nearby-game-asked-takeback = Kamu minta mengurungkan langkah
nearby-game-declined-draw = { $who } tidak mau seri
nearby-game-declined-takeback = Tidak boleh diurungkan, kata { $who }
nearby-stops-illegal = Ada langkah yang melanggar aturan
nearby-stops-conflict = Catatan permainan di kedua perangkat berbeda
nearby-stops-unknown = Permainan ini tidak ada di perangkat lawan

notices-cantSave = Tidak tersimpan: { $cause }. Kamu tetap bisa main.
notices-cantRead = Sebagian data tersimpan belum bisa dibaca, jadi dibiarkan apa adanya. { $file }: { $cause }
notices-damaged = Sebagian data tersimpan rusak. Yang masih terbaca sudah dipulihkan, dan file yang rusak disimpan di { $folder }
notices-newerVersion = Sebagian data tersimpan berasal dari Ataxx yang lebih baru, jadi tidak diubah. Perbarui Ataxx untuk memakainya.
notices-openElsewhere = Permainan terakhirmu terbuka di jendela lain, jadi ini permainan baru.
notices-failed = Tidak berhasil ({ $cause }).
notices-dismiss = Tutup

party-strengths-easy = Mudah
party-strengths-medium = Sedang
party-strengths-hard = Sulit
party-strengths-expert = Ahli
party-isOut = Gugur
party-hasNoMove = Buntu
party-out = { $name } gugur
party-skipped = { $name } tak bisa melangkah, gilirannya lewat
party-you-out = Kamu gugur
party-you-skipped = Kamu tak bisa melangkah, giliranmu terlewat
party-othersStuck = Yang lain tak bisa melangkah
party-countdown = Permainan usai jika { $moves } giliran lagi tanpa menggandakan
party-threeCounts = Merah { $red }, Biru { $blue }, Hijau { $green }.
party-fourCounts = Merah { $red }, Biru { $blue }, Hijau { $green }, Kuning { $yellow }.
party-sharedWin = Juara satu bersama
party-lastColour = Tinggal satu warna
party-place =
    { $place ->
        [1] Ke-1
        [2] Ke-2
        [3] Ke-3
       *[4] Ke-4
    }
party-replay = Tonton

picture-share = Bagikan sebagai gambar
picture-saved = Gambar sudah disimpan.

players-you = Kamu
players-toMove = Gilirannya
players-wins = Menang { $games }
players-pieces = { $n } bidak

refusals-gameOver = permainan sudah selesai di posisi itu
refusals-unknownGame = permainannya hilang atau tidak bisa dibaca
refusals-openElsewhere = permainannya terbuka di program lain
refusals-unsettled = permainan Sekitar harus selesai dulu di kedua perangkat
refusals-nearbyGame = pelatih tidak membantu selama permainan Sekitar berlangsung
refusals-tooDeep = variasi paling dalam hanya boleh 64 lapis
refusals-noEngine = belum ada mesin yang ditambahkan
refusals-cantStart = program itu tidak bisa dijalankan
refusals-noAnswer = program itu tidak menjawab seperti mesin UAI
refusals-cantSave = folder data tidak bisa ditulisi
refusals-cantRead = ada file di folder data yang tidak bisa dibaca
refusals-illegalMove = langkah itu melanggar aturan
refusals-unknownStudy = pelajaran, teka-teki, atau langkah itu tidak ada
refusals-longComment = komentar paling panjang 10.000 karakter
refusals-unknownLayout = pola itu tidak ada
refusals-closedStage = tahap itu belum terbuka
refusals-stopped = Ataxx berhenti dan harus dibuka lagi

saveFaults-full = penyimpanan penuh
saveFaults-readOnly = folder data hanya bisa dibaca
saveFaults-other = folder data tidak bisa ditulisi

sides-red = Merah
sides-blue = Biru
sides-green = Hijau
sides-yellow = Kuning

size-hexagon = Segi enam { $side }

spoken-counts = Merah { $red }, Biru { $blue }.
spoken-takenBack = Diurungkan.
spoken-newBoard = Papan baru.
spoken-pass = { $name } melewatkan giliran.
spoken-clone = { $name } menggandakan ke { $to }.
spoken-jump = { $name } melompat dari { $from } ke { $to }.
spoken-cloneAndTake = { $name } menggandakan ke { $to } dan merebut { $count } bidak: { $squares }.
spoken-jumpAndTake = { $name } melompat dari { $from } ke { $to } dan merebut { $count } bidak: { $squares }.
spoken-turn = Giliran { $name }.

status-goal = Yang bidaknya terbanyak di akhir, menang
status-yourTurn = Giliranmu
status-turn = Giliran { $name }
status-thinking = { $name } sedang berpikir…
status-paused = Dijeda
status-pieceSelected = Titik untuk menggandakan, cincin untuk melompat
status-chooseJumper = Ketuk bidak yang akan melompat
status-confirm = Ketuk lagi untuk memastikan
status-youPass = Tak bisa melangkah, giliranmu lewat
status-passes = { $name } tak bisa melangkah, gilirannya lewat
status-stuck = { $name } tak bisa melangkah
status-finish = Penuhi
status-countdown = Seri jika { $plies } giliran lagi tanpa menggandakan
status-firstMove-squares =
    { $side ->
        [red] Ketuk petak di sebelah bidak merah
       *[blue] Ketuk petak di sebelah bidak biru
    }
status-firstMove-hexagons =
    { $side ->
        [red] Ketuk petak di sebelah bidak merah
       *[blue] Ketuk petak di sebelah bidak biru
    }

study-moves = Langkah
study-start = Awal
study-pass = lewat
study-engine-faults-cantStart = Mesinmu tidak bisa dijalankan.
study-engine-faults-noAnswer = Mesinmu tidak menjawab sesuai aturan UAI.
study-engine-faults-illegalMove = Mesinmu memilih langkah yang melanggar aturan.
study-engine-standsIn = { $fault } Level 12 menggantikannya.
study-review-title = Ulasan

systemFaults-denied = sistem tidak mengizinkannya
systemFaults-missing = yang dicari tidak ada
systemFaults-isAFolder = itu sebuah folder
systemFaults-notAFolder = ada file di tempat yang seharusnya folder
systemFaults-full = penyimpanan penuh
systemFaults-readOnly = penyimpanan hanya bisa dibaca
systemFaults-inUse = program lain sedang memakainya
systemFaults-noNetwork = tidak ada jaringan
systemFaults-other = sistem melaporkan kesalahan

tutorial-offer = Baru kenal Ataxx?
tutorial-take = Pelajari
tutorial-decline = Lewati tutorial

unrated-consequence = Jika memakai Petunjuk, Urungkan, atau mesin, permainan tidak dihitung untuk nilaimu. Kalau menang, tetap tercatat menang.
unrated-no = Main sendiri
unrated-yes = Pakai bantuan
unrated-label = Tidak dinilai
unrated-change = Nilai { $rating } ({ $change })
unrated-rating = Nilai { $rating }

web-saveFaults-full = penyimpanan browser penuh
web-saveFaults-readOnly = browser ini tidak mengizinkan Ataxx menyimpan apa pun
web-saveFaults-other = penyimpanan browser tidak bisa ditulisi
web-needsDownload = Perlu satu unduhan lagi. Hubungkan ke internet, nanti lanjut sendiri.
web-update = Versi baru sudah siap.
web-takeUpdate = Perbarui
web-elsewhere-title = Ataxx terbuka di tab lain
web-elsewhere-reassurance = Permainanmu pindah ke sana dengan semua langkahnya.
web-elsewhere-takeBack = Main di sini
web-save = Simpan
web-link-copy = Salin tautan
web-link-copied = Tautan disalin
web-nearby-title = Fitur Sekitar perlu aplikasi
web-nearby-adds = Aplikasi yang terpasang bisa menemukan teman di Wi-Fi-mu secara otomatis, lalu kalian main di dua perangkat. Berpikirnya juga lebih cepat.
web-nearby-meanwhile = Di sini, dua orang bisa main di satu perangkat. Teman yang punya aplikasinya juga bisa mengundangmu lewat kode QR.
web-nearby-twoPlayers = Main di perangkat ini
