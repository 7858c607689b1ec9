tryAgain = Coba lagi
percent = { $percent }%

about-title = Tentang
about-version = Ataxx { $version }
about-promise = Tanpa akun, server, iklan, atau pelacakan. Permainanmu tetap di perangkat ini, dan permainan Sekitar tetap di jaringanmu.
about-privacy-title = Privasi
about-privacy-app-1 = Ataxx tidak mengumpulkan data. Tidak ada yang dikirim ke pembuatnya atau ke siapa pun di internet.
about-privacy-app-2 = Permainan, kemajuan, dan pengaturanmu disimpan di perangkat ini. Pencadangan sistem bisa menyalinnya, tetapi di ponsel, kunci untuk permainan Sekitar dan daftar temanmu tidak pernah ikut disalin.
about-privacy-app-3 = Ataxx tidak memakai jaringan sampai kamu membuka Sekitar. Sejak itu, orang lain di jaringan lokalmu bisa melihat bahwa Ataxx sedang berjalan. Orang tak dikenal hanya melihat nama pilihanmu selama Sekitar terbuka. Lawanmu menyimpan nama itu, alamatmu di jaringan itu, dan permainan kalian.
about-privacy-app-4 = Kamu bisa menghapus permainan di Permainanku. Di ponsel, semuanya terhapus jika aplikasi dihapus. Di komputer, semuanya terhapus jika folder data dihapus.
about-privacy-web-1 = Ataxx tidak mengumpulkan data. Ataxx hanya menghubungi server asal halaman ini, dan hanya untuk meminta filenya sendiri.
about-privacy-web-2 = Permainan, kemajuan, dan pengaturanmu disimpan di browser ini. Tautan permainan berisi permainan itu sendiri, yang tidak pernah dikirim ke server.
about-privacy-web-3 = Kamu bisa menghapus permainan di Permainanku. Jika data situs ini dihapus di browser, semuanya ikut terhapus.
about-licence = Ataxx adalah perangkat lunak bebas berlisensi MIT atau Apache 2.0. Ataxx dibuat dengan memakai karya orang lain, yang lisensinya ada di bawah ini.
about-translations = Terjemahan dibuat oleh model AI dan belum diperiksa penutur asli. Untuk memperbaikinya atau menambah bahasa, lihat docs/languages.md di kode sumber.

cast-styles-sprout = Tumbuh terus
cast-styles-gobble = Suka melahap
cast-styles-hopper = Suka melompat
cast-styles-ivy = Merambat di tepi
cast-styles-brick = Membangun tembok
cast-styles-dot = Menuju ke tengah
cast-styles-misty = Melayang menjauh
cast-styles-trixie = Memasang jebakan
cast-computer-style = Main tanpa trik

editor-title = Editor
editor-open = Ubah papan ini
editor-hint = Ketuk atau seret untuk melukis
editor-paint = Lukis
editor-brushes-barrier = Rintangan
editor-brushes-red = Merah
editor-brushes-blue = Biru
editor-brushes-empty = Hapus
editor-mirror = Cermin
editor-first = Duluan
editor-missing =
    { $side ->
        [red] Harus ada bidak merah.
       *[blue] Harus ada bidak biru.
    }
editor-clear = Kosongkan
editor-save = Simpan
editor-play = Main
editor-saveTitle = Simpan pola
editor-name = Namanya
editor-savedAs = Disimpan sebagai { $name }
editor-replace = Ganti
editor-replaces = Papan ini akan menggantikan { $name }.
editor-forget = Hapus pola ini
editor-deleteTitle = Hapus pola?
editor-deleting = { $name } akan hilang dari daftar polamu.
editor-discardTitle = Buang papan?
editor-discarding = Papan yang kamu lukis belum disimpan.
editor-discard = Buang
editor-keep = Biarkan
editor-unnamed = Papan ini
editor-over-boardFull = Papan penuh, jadi permainan sudah selesai.
editor-over-noMoves = Tak ada yang bisa melangkah, jadi permainan sudah selesai.
editor-over-noClones = 100 giliran tanpa menggandakan, jadi permainan sudah selesai.

export-title = Ekspor
export-what = Ekspor
export-kinds-game = Permainan (PGN)
export-kinds-position = Posisi (FEN)
export-copy = Salin
export-copied = Disalin
export-tooLong = Terlalu besar untuk papan klip. Simpan sebagai file saja.
export-save = Simpan file
export-saved = Tersimpan
export-nothing = Tidak ada permainan untuk diekspor, jadi tidak ada yang disimpan.
export-notReplaced = File itu tidak diubah, karena mungkin berisi permainan yang hilang. Simpan dengan nama baru.
export-leftOut = { $n } permainan tidak bisa dibaca dan tidak akan ikut:

extras-none = Tidak ada
extras-headStart = Bonus awal
extras-headStart-ours = Kamu dapat { $pieces } bidak tambahan
extras-headStart-theirs = Lawan dapat { $pieces } bidak tambahan
extras-pieces = { $player } +{ $pieces }
extras-clock = Jam
extras-minutes = Menit
extras-seconds = Detik
extras-increment = Detik per langkah
extras-you = Kamu
extras-computer = Komputer
extras-engine = Mesin
extras-friend = Teman

games-title = Permainanku
games-none = Permainan yang kamu mainkan atau impor akan muncul di sini.
games-twoPlayers = 2 pemain
games-versus = { $red } – { $blue }
games-won = Kamu menang
games-lost = Kamu kalah
games-wonBy = { $name } menang
games-standings-drawn = Seri
games-standings-unfinished = Belum usai
games-standings-noResult = Tanpa hasil
games-continue = Lanjut
games-delete = Hapus
games-deleted = Permainan dihapus
games-undo = Urungkan
games-exportAll = Ekspor semua
games-study = Analisis
games-search = Cari nama pemain
games-filters = Cara cari lainnya
games-noMatch = Tidak ada permainan yang cocok.
games-result = Hasil
games-results-any = Semua
games-results-won = Menang
games-results-lost = Kalah
games-results-drawn = Seri
games-results-unfinished = Belum usai
games-board = Papan
games-from = Dari
games-until = Sampai
games-select = Pilih
games-selectAll = Pilih semua
games-selected = { $n } dipilih
games-done = Selesai

guest-join-title = Main dengan { $host }
guest-join-label = Namamu
guest-join-confirm = Ajak main
guest-notConnected = Tidak terhubung
guest-standings-connecting = Menghubungkan…
guest-standings-connected = Terhubung.
guest-standings-lost = Perangkat temanmu tidak bisa dihubungi. Mencoba lagi…
guest-standings-away = Temanmu keluar dari aplikasi. Halaman ini akan lanjut saat dia kembali.
guest-standings-longLost = Perangkat temanmu tidak bisa dihubungi. Pakai Wi-Fi yang sama, dan pastikan Ataxx terbuka di layarnya. Halaman ini terus mencoba. Jika alamatnya berubah atau permainan sudah selesai, minta kode baru.
guest-standings-closed = Temanmu sudah menutup undangan ini. Untuk main, pindai kode baru.
guest-standings-unknownCode = Alamat ini salah atau sudah tidak berlaku. Pindai kode di layar temanmu, atau periksa ketikanmu.
guest-standings-taken = Tempat ini sudah diambil orang lain. Minta kode baru ke temanmu.
guest-standings-replaced = Permainan ini terbuka di tab lain.
guest-playHere = Main di sini
guest-noRematch = Untuk main lagi, pindai kode baru. Temanmu mengetuk Sekitar, lalu “Teman tanpa aplikasi”.
guest-saveGame = Simpan permainan

import-title = Impor
import-label = Tempel permainan (PGN) atau posisi (FEN)
import-drop = Kamu juga bisa menyeret file ke jendela ini.
import-choose = Pilih file
import-progress = Mengimpor
import-added = { $n } permainan ditambahkan
import-known = { $n } permainan sudah ada
import-changed = { $n } permainan sudah ada, tapi catatannya berbeda
import-updated = { $n } permainan diperbarui
import-update = Perbarui
import-keepBoth = Simpan semua
import-undo = Urungkan
import-bad = { $n } permainan tidak bisa dibaca
import-nothing = Tidak ada permainan atau posisi di dalamnya.
import-stop = Berhenti
import-back = Kembali
import-fault-game = Permainan { $game }, baris { $line }: { $cause }
import-fault-position = Posisi itu tidak bisa dibaca: { $cause }
import-fault-severalPositions = File ini berisi beberapa posisi (FEN), padahal editor hanya bisa membuka satu per satu.
import-fault-cantRead = File tidak bisa dibaca: { $cause }
import-fault-cantSave = Impor berhenti karena { $cause }.
import-notText-picture = ini gambar ({ $format }), bukan teks PGN atau FEN
import-notText-document = ini file .{ $format }, bukan PGN atau FEN dalam teks biasa
import-notText-unknown = ini bukan teks, atau ini UTF-16 tanpa tanda urutan byte
import-pgn-move = langkah { $number }: { $cause }
import-pgn-fen = di tag FEN, { $cause }
import-pgn-tag = tag harus ditulis seperti { $example }
import-pgn-twoResults = tag Result berisi { $tag }, tetapi daftar langkah berakhir dengan { $moves }
import-pgn-openComment = ada komentar tanpa penutup { "}" }
import-pgn-openVariation = ada variasi tanpa penutup { ")" }
import-pgn-stray = { $found } salah tempat
import-pgn-text = { $found } bukan tag dan bukan langkah
import-pgn-tooDeep = variasi melebihi batas 64 lapis
import-pgn-tooLong = permainan melebihi batas 4 MB
import-pgn-unreadable = sistem tidak bisa membaca sisa file
import-move-unreadable = { $found } bukan langkah: tulis g2 untuk menggandakan, a7c5 untuk melompat, dan 0000 untuk lewat
import-move-illegal = { $move } melanggar aturan di posisi ini
import-move-noJumper = tidak ada bidak seperti itu yang bisa melompat ke { $square }
import-move-ambiguous = { $first } dan { $second } sama-sama bisa melompat ke { $to }, tetapi langkahnya tidak menyebut yang mana
import-move-gameOver = permainan sudah selesai
import-fen-empty = FEN kosong
import-fen-symbol = baris { $row } berisi { $found }, padahal hanya boleh x, o, -, dan angka
import-fen-run = baris { $row } berisi deretan { $found } petak kosong, padahal deretan harus 1 sampai 10
import-fen-unevenRow = baris { $row } berisi { $found } petak, tetapi baris 1 berisi { $expected }
import-fen-size-squares = lebar papan { $width } dan tingginya { $height }, padahal masing-masing harus 5 sampai 10
import-fen-size-hexagons = lebar papan { $width } dan tingginya { $height }, padahal segi enam harus 5, 7, atau 9 di kedua arah
import-fen-offHexagon = { $square } ada di luar segi enam, jadi harus ditulis sebagai rintangan
import-fen-missingSide = giliran belum ditulis setelah papan: tambahkan x atau o
import-fen-side = giliran tertulis { $found }, padahal harus x atau o
import-fen-partyColour = { $found } bukan warna di permainan ini: x, o, dan g bermain di segi enam, ditambah y di persegi
import-fen-party = ini posisi untuk tiga atau empat pemain, padahal editor hanya untuk dua
import-fen-plies = jumlah giliran sejak terakhir menggandakan tertulis { $found }, padahal harus bilangan cacah
import-fen-moveNumber = nomor langkah tertulis { $found }, padahal harus bilangan cacah
import-fen-trailing = ada { $found } setelah nomor langkah, padahal FEN seharusnya berakhir di situ

journey-daily = Tantangan harian
journey-stage = Tahap { $number }
journey-missions-grow-name = Tumbuh
journey-missions-grow-idea = Tiap kali menggandakan, bidakmu tambah satu.
journey-missions-capture-name = Rebut
journey-missions-capture-idea = Mendaratlah di sebelah bidak lawan sebanyak mungkin.
journey-missions-jump-name = Lompat
journey-missions-jump-idea = Lompatan memang jauh, tapi meninggalkan lubang.
journey-missions-barriers-name = Rintangan
journey-missions-barriers-idea = Rintangan tak bisa ditempati, tapi bisa dilompati.
journey-missions-hexagons-name = Segi enam
journey-missions-hexagons-idea = Aturannya sama, tapi tiap petak punya enam tetangga.
journey-missions-comeback-name = Bangkit
journey-missions-comeback-idea = Kamu tertinggal. Satu rebutan jitu bisa membalik keadaan.
journey-missions-wipeOut-name = Sapu bersih
journey-missions-wipeOut-idea = Jangan sisakan satu pun bidak lawan.
journey-missions-fortress-name = Benteng
journey-missions-fortress-idea = Bidak tanpa petak kosong di sebelahnya tak bisa direbut.
journey-missions-race-name = Balapan
journey-missions-race-idea = Tiap langkah berharga, jadi jangan sia-siakan.
journey-missions-clock-name = Kejar waktu
journey-missions-clock-idea = Percayai matamu dan terus melangkah.
journey-missions-duel-name = Duel
journey-missions-duel-idea = Kalian seimbang. Tunjukkan hasil belajarmu.
journey-place = Tahap { $number }: { $mission }
journey-closed = Belum terbuka
journey-whereYouAre = Tahap { $number } dari { $all }
journey-finished = Kamu sudah sampai di akhir!
journey-dailyOpen = Ada yang baru tiap hari
journey-streak = Beruntun: { $days } hari
journey-youAre-red = Bidakmu merah
journey-youAre-blue = Bidakmu biru
journey-play = Main
journey-headStartMeans = Dengan bonus awal, bidakmu lebih banyak, tapi hadiahnya satu bintang.

layouts-pebble = Kerikil
layouts-well = Sumur
layouts-pillars = Tiang
layouts-fountain = Pancuran
layouts-hourglass = Jam pasir
layouts-compass = Kompas
layouts-lagoon = Laguna
layouts-stones = Bebatuan
layouts-weir = Bendungan
layouts-canal = Kanal
layouts-harbour = Pelabuhan
layouts-butterfly = Kupu-kupu
layouts-strait = Selat
layouts-snowflake = Salju
layouts-atoll = Atol
layouts-islands = Kepulauan
layouts-classic = Klasik
layouts-hub = Poros
layouts-daisy = Bunga
layouts-hive = Sarang
layouts-star = Bintang
layouts-ring = Cincin
layouts-crown = Mahkota
layouts-bridge = Jembatan
layouts-lantern = Lentera

learn-title = Belajar
learn-tutorial = Belajar aturan sambil main, cukup semenit
learn-strategy = Enam jurus untuk menang
learn-puzzles = Cari langkah terbaik, dari mudah sampai ahli
learn-progress = Nilai dan hasil permainanmu

menu-thisGame = Permainan ini

nearby-list-label = Pemain
nearby-list-you = Namamu
nearby-list-board = Papan
nearby-list-useBoard = Pakai papan ini
nearby-list-friend = Teman
nearby-list-statuses-free = Siap main
nearby-list-statuses-busy = Sedang main
nearby-list-statuses-older = Perlu pembaruan
nearby-list-statuses-newer = Perbarui Ataxx-mu untuk main
nearby-list-statuses-absent = Sedang tidak ada
nearby-list-invite = Undang
nearby-list-searching = Mencari pemain…
nearby-list-waiting = Minta temanmu membuka Sekitar juga, di Wi-Fi yang sama.
nearby-list-noNetwork = Perangkat ini tidak terhubung ke jaringan. Nyalakan Wi-Fi atau hotspot.
nearby-list-visible = Teman boleh menemukanku kapan saja
nearby-cantFind-title = Temanmu tidak ketemu?
nearby-cantFind-causes-1 = Temanmu juga harus membuka Sekitar.
nearby-cantFind-causes-2 = Pakai Wi-Fi yang sama, atau hotspot dari salah satu ponsel. Tidak perlu internet.
nearby-cantFind-causes-3 = Jaringan tamu atau sekolah, VPN, atau firewall bisa menyembunyikan pemain. Kalau begitu, pakai “Buat kode” dan “Gabung”.
nearby-cantFind-host = Yang satu mendapat kode
nearby-cantFind-join = Yang lain mengetiknya
nearby-access-titles-unasked = Cari teman di Wi-Fi-mu
nearby-access-titles-refused = Ataxx tidak diizinkan memakai Wi-Fi-mu
nearby-access-actions-unasked = Lanjut
nearby-access-actions-refused = Buka Pengaturan
nearby-access-reason = Untuk itu, Ataxx perlu melihat perangkat di jaringanmu. Ataxx hanya menghubungi pemain lain, dan tidak mengirim apa pun ke internet.
nearby-access-remedy-android = Untuk main dengan teman di sekitar, buka Setelan, ketuk Izin, lalu izinkan “Perangkat di sekitar”. Permainan lain tetap bisa tanpa izin ini.
nearby-access-remedy-ios = Untuk main dengan teman di sekitar, buka Pengaturan, lalu nyalakan Jaringan Lokal. Permainan lain tetap bisa tanpa izin ini.
nearby-access-remedy-mac = Untuk main dengan teman di sekitar, buka Pengaturan Sistem, lalu izinkan Ataxx di Privasi & Keamanan, Jaringan Lokal. Permainan lain tetap bisa tanpa izin ini.
nearby-troubles-cantListen = Orang lain tidak bisa menghubungi perangkat ini.
nearby-troubles-cantDiscover = Pencarian tidak berfungsi di sini.
nearby-rename-title = Namamu
nearby-rename-label = Semua orang di jaringan ini melihatnya selama Sekitar terbuka
nearby-rename-confirm = Simpan
nearby-refusals-emptyName = Ketik sesuatu dulu.
nearby-refusals-longName = Nama paling panjang 40 karakter.
nearby-host-title = Buat kode
nearby-host-how = Minta temanmu mengetuk “Temanmu tidak ketemu?”, lalu “Gabung”, dan mengetik kode ini:
nearby-host-withoutCode = Minta temanmu mengetuk “Temanmu tidak ketemu?”, lalu “Gabung”, dan mengetik salah satu alamat ini:
nearby-host-details = Detail
nearby-guest-titles-guest = Teman tanpa aplikasi
nearby-guest-titles-reseat = Kode baru
nearby-guest-offer = Dia main di browsernya
nearby-guest-code = Kode QR
nearby-guest-how = Temanmu memindai ini dengan kameranya, di Wi-Fi atau hotspot yang sama, lalu main di browser.
nearby-guest-howToReturn = Siapa pun yang pertama memindai ini akan mengambil tempat temanmu di permainan ini.
nearby-guest-orType = Atau dia mengetik ini di browser:
nearby-guest-otherNetworks = Di jaringan lain
nearby-guest-noNetwork = Perangkat ini tidak terhubung ke jaringan lokal. Nyalakan Wi-Fi atau hotspot.
nearby-guest-inBrowser = { $who } main di browser. Jika halamannya hilang, dia bisa kembali dengan kode baru.
nearby-join-title = Gabung
nearby-join-label = Kode, nama, atau alamat temanmu
nearby-join-confirm = Undang
nearby-join-hint = Dia mendapat kodenya dengan mengetuk “Buat kode”.
nearby-invitation-incoming = Undangan
nearby-invitation-outgoing = Mengundang
nearby-invitation-failed = Tidak jadi main
nearby-invitation-asks = { $who } mengajak main
nearby-invitation-asksRematch = { $who } mengajak main lagi
nearby-invitation-friend = Kalian pernah main bersama
nearby-invitation-stranger = Kalian belum pernah main bersama
nearby-invitation-youPlay =
    { $side ->
        [red] Bidakmu merah
       *[blue] Bidakmu biru
    }
nearby-invitation-accept = Terima
nearby-invitation-decline = Nanti saja
nearby-invitation-cancel = Batal
nearby-invitation-ok = Oke
nearby-invitation-searching = Mencari…
nearby-invitation-calling = Menghubungi { $who }…
nearby-invitation-waiting = Menunggu { $who } menerima…
nearby-invitation-switchToSquares = Ganti ke persegi
nearby-invitation-someone = Pemain itu
nearby-invitation-youStart = Kamu duluan
nearby-invitation-theyStart = Lawan duluan
nearby-setbacks-declined = { $who } sedang tidak ingin main.
nearby-setbacks-busy = { $who } sedang sibuk. Coba lagi nanti.
nearby-setbacks-notLooking = { $who } harus membuka Sekitar dulu.
nearby-setbacks-tooSoon = { $who } belum bisa diundang lagi. Tunggu semenit, atau minta dia mengundangmu.
nearby-setbacks-older = { $who } perlu memperbarui Ataxx.
nearby-setbacks-newer = { $who } memakai Ataxx yang lebih baru. Perbarui punyamu untuk main.
nearby-setbacks-noHexagons = { $who } perlu memperbarui Ataxx untuk main di segi enam. Sekarang kalian bisa main di persegi.
nearby-setbacks-noAnswer = { $who } tidak menjawab dalam semenit.
nearby-setbacks-unreachable = { $who } tidak bisa dihubungi. Jika dia masih ada, minta dia mengundangmu.
nearby-setbacks-notFound = Tidak ada yang menjawab. Periksa ketikanmu, dan pastikan kalian memakai Wi-Fi yang sama.
nearby-setbacks-yourself = Itu perangkatmu sendiri. Ketik kode temanmu.
nearby-setbacks-ambiguous = Ada beberapa pemain dengan nama itu. Yang mana?
nearby-later-title = Biarkan jam berjalan?
nearby-later-warning = Jammu tidak berhenti selama kamu pergi. Jika waktunya habis, kamu kalah.
nearby-later-leave = Tetap keluar
nearby-resign-title = Akhiri permainan?
nearby-resign-abandoning = { $who } tidak ada di sini, jadi tidak ada yang menang. Dia akan tahu saat kalian bertemu lagi.
nearby-resign-abandon = Akhiri
nearby-details-title = Detail
nearby-details-opponent = Lawan
nearby-details-score = Permainan
nearby-details-scoreValue = { $won } menang, { $lost } kalah, { $drawn } seri
nearby-details-address = Alamat
nearby-details-code = Kode keamanan
nearby-details-codeMeans = Jika temanmu melihat kode yang sama, tidak ada yang menguping.
nearby-details-noCode = Kode keamanan hanya ada selama kalian terhubung.
nearby-troublesBecause-cantListen = Orang lain tidak bisa menghubungi perangkat ini ({ $cause }).
nearby-troublesBecause-cantDiscover = Pencarian tidak berfungsi di sini ({ $cause }).
nearby-generated-name = { $animal } { $trait }
nearby-generated-traits = Gagah, Berani, Santai, Cerah, Tenang, Ceria, Cerdik, Lucu, Tangguh, Rajin, Jujur, Lembut, Riang, Emas, Bahagia, Jenaka, Jeli, Baik, Lincah, Mujur, Gembira, Perkasa, Gesit, Hebat, Sopan, Cepat, Perak, Sigap, Ramah, Tangkas, Bijak, Pintar
nearby-generated-animals = Kancil, Komodo, Lebah, Kepiting, Bangau, Paus, Bebek, Elang, Pipit, Rubah, Katak, Tokek, Kelinci, Merak, Koala, Tupai, Kucing, Rusa, Gajah, Landak, Jerapah, Panda, Penguin, Nuri, Kutilang, Salmon, Singa, Gurita, Angsa, Harimau, Penyu, Merpati

newGame-title = Permainan baru
newGame-preview = Pratinjau papan { $size }
newGame-tiling = Papan
newGame-side = Ukuran
newGame-width = Lebar
newGame-height = Tinggi
newGame-less = Kurangi { $what }
newGame-more = Tambah { $what }
newGame-players = Pemain
newGame-kinds-computer = 1 pemain
newGame-kinds-friend = 2 pemain
newGame-kinds-party = 3 atau 4
newGame-kinds-watch = Tonton
newGame-opponent = Lawan
newGame-engine = Mesin
newGame-level = Level
newGame-autoLevel = Otomatis
newGame-autoLevelMeans = Level mengikuti hasilmu, supaya kamu menang di sekitar separuh permainan.
newGame-sideLevel =
    { $side ->
        [red] Level Merah
       *[blue] Level Biru
    }
newGame-levelValue = { $level } dari { $most }
newGame-names-red = Nama Merah
newGame-names-blue = Nama Biru
newGame-names-green = Nama Hijau
newGame-names-yellow = Nama Kuning
newGame-faceToFace = Berhadapan
newGame-faceToFaceMeans = Taruh perangkat di antara kalian. Nama dan jam menghadap pemiliknya.
newGame-watchMeans = Dua komputer saling bertanding
newGame-hexagon = Segi enam
newGame-moreTitle = Lainnya
newGame-moreHolds = Ukuran, rintangan, warna, bonus awal, jam
newGame-randomBarriers = { $percent }% rintangan
newGame-chosenColours-blue = Bidakmu biru
newGame-chosenColours-random = Warnamu diacak
newGame-done = Selesai
newGame-colour = Warnamu
newGame-colours-red = Merah
newGame-colours-blue = Biru
newGame-colours-random = Acak
newGame-barriers = Rintangan
newGame-barrierKinds-none = Tanpa
newGame-barrierKinds-random = Acak
newGame-barrierKinds-layout = Pola
newGame-density = Kepadatan
newGame-shuffle = Acak rintangan
newGame-layout = Pola
newGame-start = Mulai

picture-me = Aku
picture-iWon = Aku menang!

profiles-title = Pemain
profiles-purpose = Tiap pemain punya Jelajah, nilai, dan teka-tekinya sendiri.
profiles-nameless = Pemain 1
profiles-playingAs = Ketuk untuk ganti pemain
profiles-add = Tambah pemain
profiles-rename = Ganti nama
profiles-name = Nama
profiles-save = Simpan
profiles-remove = Hapus
profiles-removeTitle = Hapus pemain?
profiles-keep = Biarkan
profiles-removing = { $name } akan kehilangan Jelajah, nilai, dan teka-tekinya. Permainannya tetap ada di Permainanku.

progress-title = Kemajuan
progress-rating = Nilaimu
progress-unrated = Selesaikan satu permainan melawan komputer untuk dapat nilai
progress-auto = Lawan otomatis
progress-provisional = Nilai sementaramu
progress-climb = Nilaimu berubah dari { $first } menjadi { $last } dalam { $games } permainan
progress-note = Permainan dengan bantuan, bonus awal, atau posisi awal yang diubah tidak dihitung untuk nilai.
progress-ahead = Level yang menantimu
progress-won = { $count } menang
progress-wonWithHelp = { $count } menang ({ $helped } dengan bantuan)
progress-drawn = { $count } seri
progress-lost = { $count } kalah

puzzles-title = Teka-teki
puzzles-one = Teka-teki
puzzles-grade = Kesulitan
puzzles-grades-easy = Mudah
puzzles-grades-medium = Sedang
puzzles-grades-hard = Sulit
puzzles-grades-expert = Ahli
puzzles-tally = { $solved } dari { $all } terpecahkan
puzzles-mixed = Campuran
puzzles-mistakes = Kesalahanku
puzzles-daily = Teka-teki harian
puzzles-dailySolved = Terpecahkan. Besok ada yang baru.
puzzles-dailyOpen = { $grade }, dan sama untuk semua orang
puzzles-youAre =
    { $side ->
        [red] Bidakmu merah
       *[blue] Bidakmu biru
    }
puzzles-win = Menanglah dalam { $moves } langkah.
puzzles-find =
    { $moves ->
        [1] Cari langkah terbaik.
       *[other] Cari { $moves } langkah terbaik berturut-turut.
    }
puzzles-right = Benar! { $left } langkah lagi.
puzzles-punished =
    { $side ->
        [red] Kini Merah merebut { $count } bidak. Ada langkah yang lebih baik.
       *[blue] Kini Biru merebut { $count } bidak. Ada langkah yang lebih baik.
    }
puzzles-wrong = Ada langkah yang lebih baik.
puzzles-tooSlow = Bukan itu: menangnya kurang cepat.
puzzles-solved = Berhasil! { $moral }
puzzles-next = Berikutnya

quit-title = Keluar tanpa menyimpan?
quit-unsaved = Langkah atau hasil terakhirmu belum tersimpan. Ataxx terus mencoba selama masih terbuka, dan kamu bisa mengekspornya dari Permainanku.
quit-stay = Batal
quit-anyway = Tetap keluar
quit-unsavedBecause = Langkah atau hasil terakhirmu belum tersimpan karena { $cause }. Ataxx terus mencoba selama masih terbuka, dan kamu bisa mengekspornya dari Permainanku.

resign-label = Menyerah
resign-you = Jika kamu menyerah, { $winner } menang.
resign-other = Jika { $loser } menyerah, { $winner } menang.
resign-stay = Lanjut main

retry-task = Cari langkah yang lebih baik daripada yang dimainkan.
retry-judging = Coba kulihat…
retry-best = Itu langkah terbaik!
retry-good = Bagus! Peluang menangmu masih { $percent }%.
retry-weak = Peluangmu tinggal { $played }%, padahal dengan langkah terbaik { $best }%.
retry-back = Selesai

rules-title = Aturan
rules-clone-title = Gandakan
rules-clone-body = Maju satu petak, dan bidakmu menjadi dua.
rules-jump-title = Lompat
rules-jump-body = Maju dua petak, melompati apa saja. Petak asalmu menjadi kosong.
rules-capture-title = Rebut
rules-capture-body = Semua bidak lawan di sebelah tempatmu mendarat menjadi milikmu.
rules-barriers-title = Rintangan
rules-barriers-body = Rintangan tak bisa ditempati, tapi kamu bisa melompatinya.
rules-win-title = Menang
rules-win-body = Miliki bidak terbanyak saat tak ada yang bisa melangkah, atau rebut semua bidak lawan.
rules-details = Merah duluan. Jika tak bisa melangkah, giliranmu lewat. Setelah 100 giliran tanpa menggandakan, hasilnya seri.
rules-party = Bisa juga dimainkan bertiga atau berempat. Yang tak bisa melangkah dilewati, dan bidak terbanyak menang.

settings-title = Pengaturan
settings-sound = Suara
settings-haptics = Getaran
settings-lines = Tokoh berbicara
settings-animation = Animasi
settings-coordinates = Koordinat
settings-confirmMoves = Pastikan langkah
settings-theme = Tema
settings-themes-system = Otomatis
settings-themes-light = Terang
settings-themes-dark = Gelap
settings-displaySize = Ukuran tampilan
settings-displaySizes-normal = Normal
settings-displaySizes-large = Besar
settings-displaySizes-largest = Terbesar
settings-language = Bahasa
settings-systemLanguage = Otomatis

study-title = Analisis
study-analyse = Analisis
study-back = Langkah sebelumnya
study-forward = Langkah berikutnya
study-at = Langkah { $number } dari { $last }
study-inVariation = Langkah { $number }, dalam variasi
study-tabs-label = Tampilkan
study-tabs-notes = Catatan
study-tabs-review = Ulasan
study-tabs-engine = Mesin
study-playOn = Main dari sini
study-notes-none = Melangkahlah untuk mencoba cara lain. Semua tambahanmu disimpan.
study-notes-comment = Komentar
study-notes-cut = Hapus mulai langkah ini
study-notes-clock = Sisa { $time }
study-notes-mark = Tanda
study-notes-noMark = Tanpa
study-notes-done = Selesai
study-engine-depth = Kedalaman { $depth }
study-engine-lines = Langkah terbaik
study-engine-count = { $lines } jalur
study-engine-deeper = Perdalam
study-engine-swap = Beri giliran ke pihak lain
study-engine-own = Pakai { $name }
study-engine-add = Tambah mesin UAI
study-engine-forget = Hapus { $name }
study-engine-thinking = Berpikir…
study-engine-outlook-wins = Menang dalam { $moves }
study-engine-outlook-loses = Kalah dalam { $moves }
study-review-progress = Mengulas
study-review-cancel = Batal
study-review-summary = Ringkasan
study-review-stayedOpen = Tidak ada pihak yang sampai lengah.
study-review-accuracy = Ketepatan
study-review-accuracyOf =
    { $side ->
        [red] Ketepatan Merah: { $percent }
       *[blue] Ketepatan Biru: { $percent }
    }
study-review-ownCostliest = Langkahmu yang paling merugikan
study-review-costliest =
    { $side ->
        [red] Langkah Merah yang paling merugikan
       *[blue] Langkah Biru yang paling merugikan
    }
study-review-flawless = Tidak ada langkah yang benar-benar merugikan.
study-review-move = Langkah { $number }
study-review-practise = Latihan: { $theme }
study-review-walk = Telusuri permainan
study-review-graph = Peluang menang di tiap langkah
study-review-chances = Peluang menang: Merah { $red }%, Biru { $blue }%
study-review-fall = { $best }% → { $played }%
study-review-better = Yang hijau lebih baik: { $move }.
study-review-next = Kesalahan lain
study-review-slide-named =
    { $span ->
        [move]
            { $loser ->
                [red] Merah mulai terdesak di langkah { $first }.
               *[blue] Biru mulai terdesak di langkah { $first }.
            }
       *[moves]
            { $loser ->
                [red] Merah mulai terdesak antara langkah { $first } dan { $last }.
               *[blue] Biru mulai terdesak antara langkah { $first } dan { $last }.
            }
    }
study-review-slide-ours =
    { $span ->
        [move] Kamu mulai terdesak di langkah { $first }.
       *[moves] Kamu mulai terdesak antara langkah { $first } dan { $last }.
    }
study-review-slide-theirs =
    { $span ->
        [move] Kamu mulai unggul di langkah { $first }.
       *[moves] Kamu mulai unggul antara langkah { $first } dan { $last }.
    }
study-review-cause-missesWin = Ini membuang kesempatan menang dalam { $moves } langkah.
study-review-cause-allowsWin =
    { $opponent ->
        [red] Merah jadi bisa menang dalam { $moves } langkah.
       *[blue] Biru jadi bisa menang dalam { $moves } langkah.
    }
study-review-cause-leavesHole =
    { $opponent ->
        [red] Lompatan ini meninggalkan lubang, lalu Merah merebut { $takes } bidak.
       *[blue] Lompatan ini meninggalkan lubang, lalu Biru merebut { $takes } bidak.
    }
study-review-cause-allowsCapture =
    { $opponent ->
        [red] Merah jadi bisa merebut { $takes } bidak.
       *[blue] Biru jadi bisa merebut { $takes } bidak.
    }
study-review-cause-missesCapture = Ini membuang kesempatan merebut { $takes } bidak.
study-review-cause-needlessJump = Ini melompat, padahal menggandakan bisa menambah satu bidak.
study-review-cause-costsPieces = Dalam { $moves } langkah, keunggulan berkurang { $pieces } bidak.
study-review-cause-loosensShape = Ini membuat { $exposed } bidak mudah direbut.
study-review-cause-yieldsGround =
    { $opponent ->
        [red] Merah jadi dapat tempat yang lebih baik.
       *[blue] Biru jadi dapat tempat yang lebih baik.
    }

themes-punishHole-name = Manfaatkan lubang
themes-punishHole-moral = Cari lubang yang dikelilingi banyak bidak, lalu mendaratlah di sana.
themes-safeCapture-name = Rebut dengan aman
themes-safeCapture-moral = Lebih baik sedikit tapi aman. Selalu pikirkan balasan lawan.
themes-closeHole-name = Tutup lubang
themes-closeHole-moral = Isi lubang di antara bidakmu sebelum lawan mendarat di sana.
themes-quietClone-name = Gandakan diam-diam
themes-quietClone-moral = Tak harus merebut. Bidak baru di tempat aman bisa lebih berharga.
themes-wallOff-name = Bangun tembok
themes-wallOff-moral = Petak yang hanya bisa kamu capai jadi milikmu. Isi paling akhir.
themes-forcePass-name = Kunci lawan
themes-forcePass-moral = Saat lawan tak bisa melangkah, kamu jalan terus sendirian.
themes-wipeOut-name = Sapu bersih
themes-wipeOut-moral = Rebut bidak terakhir lawan, dan kamu langsung menang.
themes-lastSquares-name = Petak terakhir
themes-lastSquares-moral = Menjelang akhir, hitunglah. Siapa yang dapat petak terakhir?

tilings-squares = Persegi
tilings-hexagons = Segi enam

tutorial-title = Tutorial
tutorial-underTheRules = Belajar sambil main, cukup semenit
tutorial-step = { $number } dari { $all }
tutorial-lessons-clone-title = Gandakan
tutorial-lessons-clone-task = Ketuk petak di sebelah bidak merah.
tutorial-lessons-clone-moral = Maju satu petak, dan bidakmu menjadi dua.
tutorial-lessons-jump-title = Lompat
tutorial-lessons-jump-task = Ketuk bidak merah, lalu cincin yang berjarak dua petak.
tutorial-lessons-jump-moral = Lompatan lebih jauh, tapi tidak menambah bidak.
tutorial-lessons-capture-title = Rebut
tutorial-lessons-capture-task = Mendaratlah di petak yang menyentuh empat bidak biru.
tutorial-lessons-capture-moral = Semua bidak biru di sebelah tempatmu mendarat jadi merah.
tutorial-lessons-hole-title = Lubang
tutorial-lessons-hole-task = Biru melompat dan meninggalkan lubang. Lompat ke sana!
tutorial-lessons-hole-moral = Delapan sekaligus! Jadi, awasi lubang bekas lompatanmu sendiri.
tutorial-lessons-barriers-title = Rintangan
tutorial-lessons-barriers-task = Rintangan tak bisa ditempati. Lompati, lalu rebut tiga bidak.
tutorial-lessons-barriers-moral = Rintangan menghalangi penggandaan, tapi bisa dilompati.
tutorial-lessons-end-title = Akhir permainan
tutorial-lessons-end-task = Gandakan bidakmu ke petak terakhir.
tutorial-lessons-end-moral = Papan penuh, dan bidak terbanyak menang. Itu saja aturannya.
tutorial-lessons-punishHole-task = Mendaratlah di petak yang menyentuh bidak biru terbanyak.
tutorial-lessons-lastSquares-task = Isi petak-petak terakhir supaya bidakmu paling banyak.
tutorial-lessons-safeCapture-task = Rebutan terbesar itu jebakan. Rebut sedikit, ruginya pun sedikit.
tutorial-lessons-closeHole-task = Biru mengincar lubang di antara bidakmu. Dahului dia.
tutorial-lessons-quietClone-task = Biru bisa merebut balik. Tambah bidakmu tanpa merebut apa pun.
tutorial-lessons-wallOff-task = Halangi Biru dari petak kosong di belakang bidakmu.
tutorial-lessons-forcePass-task = Cari langkah yang membuat Biru tak bisa melangkah.
tutorial-lessons-wipeOut-task = Bidak biru tinggal sedikit. Rebut semuanya dalam satu langkah.
tutorial-wrong = Belum tepat. Coba lagi, nanti kutunjukkan.
tutorial-next = Lanjut
tutorial-strategy = Belajar jurus
tutorial-done = Main

unrated-title = Pakai bantuan?

newParty-howMany = Jumlah pemain
newParty-players = { $n } pemain
newParty-seat =
    { $side ->
        [red] Siapa memainkan Merah
        [blue] Siapa memainkan Biru
        [green] Siapa memainkan Hijau
       *[yellow] Siapa memainkan Kuning
    }
newParty-person = Orang
newParty-barriers = Rintangan { $number }
newParty-yourPlace =
    { $place ->
        [1] Kamu juara satu
        [2] Kamu juara dua
        [3] Kamu juara tiga
       *[4] Kamu di urutan keempat
    }
