tryAgain = Noch mal
percent = { $percent } %

about-title = Info
about-version = Ataxx { $version }
about-promise = Keine Konten, keine Server, keine Werbung, kein Tracking. Deine Spiele bleiben auf diesem Gerät, und Nebenan-Spiele bleiben in deinem Netzwerk.
about-privacy-title = Datenschutz
about-privacy-app-1 = Ataxx sammelt keine Daten. Es sendet nichts an seine Entwickler und auch an sonst niemanden im Internet.
about-privacy-app-2 = Deine Spiele, Fortschritte und Einstellungen liegen auf diesem Gerät. Das Backup des Systems kann sie kopieren, auf einem Handy aber nie deinen Schlüssel für Nebenan-Spiele oder deine Freundesliste.
about-privacy-app-3 = Ataxx geht erst ins Netzwerk, wenn du „Nebenan“ öffnest. Von da an können andere in deinem lokalen Netzwerk sehen, dass es läuft. Fremde sehen deinen gewählten Namen nur, solange „Nebenan“ offen ist. Deine Gegner behalten diesen Namen, deine Adresse in diesem Netzwerk und eure gemeinsamen Spiele.
about-privacy-app-4 = Spiele kannst du unter „Meine Spiele“ löschen. Auf einem Handy wird beim Deinstallieren alles gelöscht, auf einem Computer beim Löschen des Datenordners.
about-privacy-web-1 = Ataxx sammelt keine Daten. Es fragt nur den Server an, von dem diese Seite kommt, und holt dort nur seine eigenen Dateien.
about-privacy-web-2 = Deine Spiele, Fortschritte und Einstellungen liegen in diesem Browser. Ein Link zu einem Spiel enthält das Spiel selbst. Es wird nie an den Server gesendet.
about-privacy-web-3 = Spiele kannst du unter „Meine Spiele“ löschen. Wenn du im Browser die Daten dieser Website löschst, ist alles weg.
about-licence = Ataxx ist freie Software unter der MIT- oder der Apache-2.0-Lizenz. Darin steckt auch die Arbeit anderer, deren Lizenzen hier folgen.
about-translations = Die Übersetzungen stammen von einem KI-Modell und sind noch nicht von Muttersprachlern geprüft. Wie du eine verbesserst oder eine Sprache hinzufügst, steht in docs/languages.md im Quellcode.

cast-styles-sprout = Wächst und wächst
cast-styles-gobble = Schnappt sich viel
cast-styles-hopper = Springt gern
cast-styles-ivy = Bleibt am Rand
cast-styles-brick = Baut Mauern
cast-styles-dot = Will in die Mitte
cast-styles-misty = Schwebt davon
cast-styles-trixie = Stellt Fallen
cast-computer-style = Ohne Schnörkel

editor-title = Editor
editor-open = Brett bearbeiten
editor-hint = Tippe oder zieh zum Malen
editor-paint = Malen
editor-brushes-barrier = Sperre
editor-brushes-red = Rot
editor-brushes-blue = Blau
editor-brushes-empty = Radieren
editor-mirror = Spiegeln
editor-first = Beginnt
editor-missing =
    { $side ->
        [red] Es fehlt ein roter Stein.
       *[blue] Es fehlt ein blauer Stein.
    }
editor-clear = Leeren
editor-save = Speichern
editor-play = Spielen
editor-saveTitle = Muster speichern
editor-name = Name
editor-savedAs = Gespeichert als { $name }
editor-replace = Ersetzen
editor-replaces = Dieses Brett ersetzt { $name }.
editor-forget = Dieses Muster löschen
editor-deleteTitle = Muster löschen?
editor-deleting = { $name } verschwindet aus deinen Mustern.
editor-discardTitle = Brett verwerfen?
editor-discarding = Dein gemaltes Brett ist nicht gespeichert.
editor-discard = Verwerfen
editor-keep = Behalten
editor-unnamed = Dieses Brett
editor-over-boardFull = Das Brett ist voll, also ist das Spiel schon vorbei.
editor-over-noMoves = Niemand kann ziehen, also ist das Spiel schon vorbei.
editor-over-noClones = 100 Züge ohne Klon, also ist das Spiel schon vorbei.

export-title = Export
export-what = Exportieren
export-kinds-game = Spiel (PGN)
export-kinds-position = Stellung (FEN)
export-copy = Kopieren
export-copied = Kopiert
export-tooLong = Das ist zu viel für die Zwischenablage. Speichere es als Datei.
export-save = Als Datei
export-saved = Gespeichert
export-nothing = Es gibt kein Spiel zum Exportieren. Darum wurde nichts gespeichert.
export-notReplaced = Die Datei bleibt, wie sie ist, denn vielleicht enthält sie die fehlenden Spiele. Speichere unter einem neuen Namen.
export-leftOut =
    { $n ->
        [one] { $n } Spiel ist nicht lesbar und wird fehlen:
       *[other] { $n } Spiele sind nicht lesbar und werden fehlen:
    }

extras-none = Ohne
extras-headStart = Vorsprung
extras-headStart-ours =
    { $pieces ->
        [one] Du bekommst { $pieces } Stein extra
       *[other] Du bekommst { $pieces } Steine extra
    }
extras-headStart-theirs =
    { $pieces ->
        [one] Dein Gegner bekommt { $pieces } Stein extra
       *[other] Dein Gegner bekommt { $pieces } Steine extra
    }
extras-pieces = { $player } +{ $pieces }
extras-clock = Uhr
extras-minutes = Minuten
extras-seconds = Sekunden
extras-increment = Sekunden pro Zug
extras-you = Du
extras-computer = Computer
extras-engine = Engine
extras-friend = Freund

games-title = Meine Spiele
games-none = Hier findest du bald die Spiele, die du spielst oder importierst.
games-twoPlayers = Zu zweit
games-versus = { $red } – { $blue }
games-won = Gewonnen
games-lost = Verloren
games-wonBy = Sieg für { $name }
games-standings-drawn = Remis
games-standings-unfinished = Offen
games-standings-noResult = Kein Ergebnis
games-continue = Weiter
games-delete = Löschen
games-deleted = Spiel gelöscht
games-undo = Rückgängig
games-exportAll = Alle exportieren
games-study = Analyse
games-search = Nach Spieler suchen
games-filters = Mehr Suchfilter
games-noMatch = Kein Spiel passt zur Suche.
games-result = Ergebnis
games-results-any = Alle
games-results-won = Sieg
games-results-lost = Verloren
games-results-drawn = Remis
games-results-unfinished = Offen
games-board = Brett
games-from = Von
games-until = Bis
games-select = Auswählen
games-selectAll = Alle wählen
games-selected = { $n } ausgewählt
games-done = Fertig

guest-join-title = Spiel gegen { $host }
guest-join-label = Dein Name
guest-join-confirm = Anfragen
guest-notConnected = Nicht verbunden
guest-standings-connecting = Verbinde …
guest-standings-connected = Verbunden.
guest-standings-lost = Das andere Gerät ist nicht erreichbar. Neuer Versuch …
guest-standings-away = Dein Freund hat die App verlassen. Sobald er zurück ist, geht es hier weiter.
guest-standings-longLost = Das andere Gerät ist nicht erreichbar. Ihr müsst im selben WLAN sein, und Ataxx muss dort offen sein. Diese Seite versucht es weiter. Wenn sich die Adresse geändert hat oder das Spiel vorbei ist, frag nach einem neuen Code.
guest-standings-closed = Dein Freund hat diese Einladung beendet. Scanne zum Spielen einen neuen Code.
guest-standings-unknownCode = Diese Adresse gilt nicht oder nicht mehr. Scanne den Code auf dem anderen Gerät oder prüfe, was du eingetippt hast.
guest-standings-taken = Dieser Platz ist schon besetzt. Frag deinen Freund nach einem neuen Code.
guest-standings-replaced = Dieses Spiel ist in einem anderen Tab offen.
guest-playHere = Hier spielen
guest-noRematch = Scanne einen neuen Code, um noch mal zu spielen. Dein Freund tippt auf „Nebenan“ und dann auf „Freund ohne App“.
guest-saveGame = Spiel speichern

import-title = Import
import-label = Spiele (PGN) oder Stellung (FEN) einfügen
import-drop = Du kannst auch eine Datei ins Fenster ziehen.
import-choose = Datei wählen
import-progress = Import läuft
import-added =
    { $n ->
        [one] { $n } Spiel hinzugefügt
       *[other] { $n } Spiele hinzugefügt
    }
import-known =
    { $n ->
        [one] { $n } Spiel ist schon da
       *[other] { $n } Spiele sind schon da
    }
import-changed =
    { $n ->
        [one] { $n } Spiel ist schon da, aber mit anderen Notizen
       *[other] { $n } Spiele sind schon da, aber mit anderen Notizen
    }
import-updated =
    { $n ->
        [one] { $n } Spiel ersetzt
       *[other] { $n } Spiele ersetzt
    }
import-update = Ersetzen
import-keepBoth = Beide behalten
import-undo = Rückgängig
import-bad =
    { $n ->
        [one] { $n } Spiel ist nicht lesbar
       *[other] { $n } Spiele sind nicht lesbar
    }
import-nothing = Darin ist kein Spiel und keine Stellung.
import-stop = Stopp
import-back = Zurück
import-fault-game = Spiel { $game }, Zeile { $line }: { $cause }
import-fault-position = Diese Stellung ist nicht lesbar: { $cause }
import-fault-severalPositions = Die Datei enthält mehrere Stellungen (FEN), aber der Editor nimmt immer nur eine.
import-fault-cantRead = Die Datei ist nicht lesbar: { $cause }
import-fault-cantSave = Der Import wurde abgebrochen ({ $cause }).
import-notText-picture = das ist ein Bild ({ $format }), kein PGN- oder FEN-Text
import-notText-document = das ist eine .{ $format }-Datei, kein reiner PGN- oder FEN-Text
import-notText-unknown = das ist kein Text, oder es ist UTF-16 ohne Byte Order Mark
import-pgn-move = Zug { $number }: { $cause }
import-pgn-fen = im FEN-Tag: { $cause }
import-pgn-tag = ein Tag muss so aussehen: { $example }
import-pgn-twoResults = im Result-Tag steht { $tag }, aber die Züge enden mit { $moves }
import-pgn-openComment = am Ende eines Kommentars fehlt { "}" }
import-pgn-openVariation = am Ende einer Variante fehlt { ")" }
import-pgn-stray = { $found } gehört nicht hierher
import-pgn-text = { $found } ist weder ein Tag noch ein Zug
import-pgn-tooDeep = es liegen mehr als die erlaubten 64 Varianten ineinander
import-pgn-tooLong = das Spiel ist größer als die erlaubten 4 MB
import-pgn-unreadable = das System kann den Rest der Datei nicht lesen
import-move-unreadable = { $found } ist kein Zug: Schreib einen Klon als g2, einen Sprung als a7c5 und Aussetzen als 0000
import-move-illegal = { $move } ist in dieser Stellung nicht erlaubt
import-move-noJumper = kein solcher Stein kann nach { $square } springen
import-move-ambiguous = sowohl { $first } als auch { $second } kann nach { $to } springen, und der Zug sagt nicht, welcher Stein gemeint ist
import-move-gameOver = das Spiel ist schon vorbei
import-fen-empty = die FEN ist leer
import-fen-symbol = in Reihe { $row } steht { $found }, erlaubt sind aber nur x, o, - und Zahlen
import-fen-run = in Reihe { $row } folgen { $found } leere Felder aufeinander, erlaubt sind aber 1 bis 10
import-fen-unevenRow =
    { $found ->
        [one] die Reihe { $row } hat { $found } Feld, aber Reihe 1 hat { $expected }
       *[other] die Reihe { $row } hat { $found } Felder, aber Reihe 1 hat { $expected }
    }
import-fen-size-squares = das Brett ist { $width } breit und { $height } hoch, erlaubt sind aber jeweils 5 bis 10
import-fen-size-hexagons = das Brett ist { $width } breit und { $height } hoch, ein Sechseck muss aber in beiden Richtungen 5, 7 oder 9 messen
import-fen-offHexagon = { $square } liegt außerhalb des Sechsecks und muss darum als Sperre geschrieben werden
import-fen-missingSide = nach dem Brett fehlt, wer am Zug ist: Ergänze x oder o
import-fen-side = am Zug ist { $found }, dort muss aber x oder o stehen
import-fen-partyColour = { $found } ist keine Farbe dieses Spiels: Auf Sechsecken spielen x, o und g, auf Quadraten auch y
import-fen-party = die Stellung ist für drei oder vier Spieler, aber der Editor nimmt nur zwei
import-fen-plies = die Zahl der Halbzüge seit dem letzten Klon ist { $found }, muss aber eine ganze Zahl sein
import-fen-moveNumber = die Zugnummer ist { $found }, muss aber eine ganze Zahl sein
import-fen-trailing = nach der Zugnummer steht noch { $found }, dort sollte die FEN aber enden

journey-daily = Aufgabe des Tages
journey-stage = Etappe { $number }
journey-missions-grow-name = Wachsen
journey-missions-grow-idea = Jeder Klon ist ein Stein mehr.
journey-missions-capture-name = Erobern
journey-missions-capture-idea = Lande neben möglichst vielen fremden Steinen.
journey-missions-jump-name = Springen
journey-missions-jump-idea = Ein Sprung reicht weit, aber er hinterlässt ein Loch.
journey-missions-barriers-name = Sperren
journey-missions-barriers-idea = Auf Sperren landet niemand, aber alle können drüberspringen.
journey-missions-hexagons-name = Sechsecke
journey-missions-hexagons-idea = Gleiche Regeln, aber jedes Feld hat sechs Nachbarn.
journey-missions-comeback-name = Aufholjagd
journey-missions-comeback-idea = Du liegst hinten. Ein guter Zug kann alles drehen.
journey-missions-wipeOut-name = Abräumen
journey-missions-wipeOut-idea = Lass keinen einzigen fremden Stein übrig.
journey-missions-fortress-name = Festung
journey-missions-fortress-idea = Ein Stein ohne leeres Nachbarfeld ist sicher.
journey-missions-race-name = Wettlauf
journey-missions-race-idea = Jeder Zug zählt, also hol alles heraus.
journey-missions-clock-name = Gegen die Uhr
journey-missions-clock-idea = Trau deinen Augen und zieh flott.
journey-missions-duel-name = Duell
journey-missions-duel-idea = Gleiche Chancen für beide. Zeig, was du gelernt hast.
journey-place = Etappe { $number }: { $mission }
journey-closed = Noch nicht offen
journey-whereYouAre = Etappe { $number } von { $all }
journey-finished = Du bist am Ziel!
journey-dailyOpen = Jeden Tag eine neue
journey-streak =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
journey-youAre-red = Du spielst Rot
journey-youAre-blue = Du spielst Blau
journey-play = Spielen
journey-headStartMeans = Mit Vorsprung bekommst du mehr Steine, aber nur einen Stern.

layouts-pebble = Kiesel
layouts-well = Brunnen
layouts-pillars = Säulen
layouts-fountain = Fontäne
layouts-hourglass = Sanduhr
layouts-compass = Kompass
layouts-lagoon = Lagune
layouts-stones = Felsen
layouts-weir = Staudamm
layouts-canal = Kanal
layouts-harbour = Hafen
layouts-butterfly = Falter
layouts-strait = Meerenge
layouts-snowflake = Flocke
layouts-atoll = Atoll
layouts-islands = Inseln
layouts-classic = Klassisch
layouts-hub = Nabe
layouts-daisy = Blume
layouts-hive = Wabe
layouts-star = Stern
layouts-ring = Ring
layouts-crown = Krone
layouts-bridge = Brücke
layouts-lantern = Laterne

learn-title = Lernen
learn-tutorial = Lerne die Regeln beim Spielen, in einer Minute
learn-strategy = Sechs Ideen, mit denen du gewinnst
learn-puzzles = Finde den besten Zug, von leicht bis Profi
learn-progress = Deine Wertung und deine Ergebnisse

menu-thisGame = Dieses Spiel

nearby-list-label = Spieler
nearby-list-you = Dein Name
nearby-list-board = Brett
nearby-list-useBoard = Dieses Brett nehmen
nearby-list-friend = Freund
nearby-list-statuses-free = Bereit zum Spielen
nearby-list-statuses-busy = Spielt gerade
nearby-list-statuses-older = Braucht ein Update
nearby-list-statuses-newer = Aktualisiere erst dein Ataxx
nearby-list-statuses-absent = Gerade nicht da
nearby-list-invite = Einladen
nearby-list-searching = Suche nach Spielern …
nearby-list-waiting = Dein Freund öffnet auch „Nebenan“, im selben WLAN.
nearby-list-noNetwork = Dieses Gerät ist in keinem Netzwerk. Schalte WLAN oder einen Hotspot ein.
nearby-list-visible = Freunde dürfen mich immer finden
nearby-cantFind-title = Freund nicht gefunden?
nearby-cantFind-causes-1 = Dein Freund muss auch „Nebenan“ öffnen.
nearby-cantFind-causes-2 = Geht ins selbe WLAN oder in den Hotspot eines Handys. Internet braucht ihr nicht.
nearby-cantFind-causes-3 = Ein Gast- oder Schulnetz, ein VPN oder eine Firewall kann Spieler verstecken. Nehmt dann „Eröffnen“ und „Beitreten“.
nearby-cantFind-host = Ein Gerät zeigt einen Code
nearby-cantFind-join = Tippt ihn am anderen ein
nearby-access-titles-unasked = Finde Freunde in deinem WLAN
nearby-access-titles-refused = Ataxx darf nicht in dein WLAN
nearby-access-actions-unasked = Weiter
nearby-access-actions-refused = Einstellungen öffnen
nearby-access-reason = Dafür muss Ataxx die Geräte in deinem Netzwerk sehen. Es spricht nur mit anderen Spielern und sendet nichts ins Internet.
nearby-access-remedy-android = Um mit Freunden in der Nähe zu spielen, öffne die Einstellungen, tippe auf „Berechtigungen“ und erlaube „Geräte in der Nähe“. Alle anderen Spiele gehen auch ohne.
nearby-access-remedy-ios = Um mit Freunden in der Nähe zu spielen, öffne die Einstellungen und schalte „Lokales Netzwerk“ ein. Alle anderen Spiele gehen auch ohne.
nearby-access-remedy-mac = Um mit Freunden in der Nähe zu spielen, öffne die Systemeinstellungen und erlaube Ataxx unter „Datenschutz & Sicherheit“, „Lokales Netzwerk“. Alle anderen Spiele gehen auch ohne.
nearby-troubles-cantListen = Andere können dieses Gerät nicht erreichen.
nearby-troubles-cantDiscover = Die Suche klappt hier nicht.
nearby-rename-title = Dein Name
nearby-rename-label = Alle in diesem Netzwerk sehen ihn, solange „Nebenan“ offen ist
nearby-rename-confirm = Speichern
nearby-refusals-emptyName = Tippe zuerst etwas ein.
nearby-refusals-longName = Ein Name darf höchstens 40 Zeichen haben.
nearby-host-title = Eröffnen
nearby-host-how = Dein Freund tippt auf „Freund nicht gefunden?“, dann auf „Beitreten“ und gibt diesen Code ein:
nearby-host-withoutCode = Dein Freund tippt auf „Freund nicht gefunden?“, dann auf „Beitreten“ und gibt eine dieser Adressen ein:
nearby-host-details = Details
nearby-guest-titles-guest = Freund ohne App
nearby-guest-titles-reseat = Neuer Code
nearby-guest-offer = Er spielt im Browser
nearby-guest-code = QR-Code
nearby-guest-how = Dein Freund scannt das mit der Kamera, im selben WLAN oder Hotspot, und spielt im Browser.
nearby-guest-howToReturn = Wer das zuerst scannt, bekommt in diesem Spiel den Platz deines Freundes.
nearby-guest-orType = Oder er tippt das in einen Browser ein:
nearby-guest-otherNetworks = In anderen Netzwerken
nearby-guest-noNetwork = Dieses Gerät ist in keinem lokalen Netzwerk. Schalte WLAN oder einen Hotspot ein.
nearby-guest-inBrowser = { $who } spielt im Browser. Falls die Seite weg ist, führt ein neuer Code zurück ins Spiel.
nearby-join-title = Beitreten
nearby-join-label = Code, Name oder Adresse deines Freundes
nearby-join-confirm = Einladen
nearby-join-hint = Den Code bekommt er mit „Eröffnen“.
nearby-invitation-incoming = Einladung
nearby-invitation-outgoing = Einladen
nearby-invitation-failed = Kein Spiel
nearby-invitation-asks = { $who } möchte spielen
nearby-invitation-asksRematch = { $who } möchte eine Revanche
nearby-invitation-friend = Ihr habt schon mal zusammen gespielt
nearby-invitation-stranger = Ihr habt noch nie zusammen gespielt
nearby-invitation-youPlay =
    { $side ->
        [red] Du spielst Rot
       *[blue] Du spielst Blau
    }
nearby-invitation-accept = Annehmen
nearby-invitation-decline = Jetzt nicht
nearby-invitation-cancel = Abbrechen
nearby-invitation-ok = OK
nearby-invitation-searching = Suche läuft …
nearby-invitation-calling = Verbinde mit { $who } …
nearby-invitation-waiting = Warte, bis { $who } annimmt …
nearby-invitation-switchToSquares = Zu Quadraten wechseln
nearby-invitation-someone = Diese Person
nearby-invitation-youStart = Du fängst an
nearby-invitation-theyStart = Dein Gegner fängt an
nearby-setbacks-declined = { $who } möchte gerade nicht spielen.
nearby-setbacks-busy = { $who } ist beschäftigt. Versuch es später noch mal.
nearby-setbacks-notLooking = { $who } muss zuerst „Nebenan“ öffnen.
nearby-setbacks-tooSoon = { $who } kann nicht so schnell wieder eingeladen werden. Warte eine Minute oder lass dich einladen.
nearby-setbacks-older = { $who } muss Ataxx aktualisieren.
nearby-setbacks-newer = { $who } hat ein neueres Ataxx. Aktualisiere deins, dann könnt ihr spielen.
nearby-setbacks-noHexagons = { $who } muss Ataxx für Sechsecke erst aktualisieren. Auf Quadraten könnt ihr gleich spielen.
nearby-setbacks-noAnswer = { $who } hat eine Minute lang nicht geantwortet.
nearby-setbacks-unreachable = { $who } ist nicht erreichbar. Vielleicht klappt es andersherum: Lass dich einladen.
nearby-setbacks-notFound = Niemand hat geantwortet. Prüfe, was du eingetippt hast und ob ihr im selben WLAN seid.
nearby-setbacks-yourself = Das ist dein eigenes Gerät. Gib den Code deines Freundes ein.
nearby-setbacks-ambiguous = Mehrere Spieler heißen so. Wen meinst du?
nearby-later-title = Uhr weiterlaufen lassen?
nearby-later-warning = Deine Uhr läuft weiter, während du weg bist. Ist die Zeit um, verlierst du.
nearby-later-leave = Trotzdem gehen
nearby-resign-title = Spiel beenden?
nearby-resign-abandoning = { $who } ist nicht da, also gewinnt niemand. Beim nächsten Treffen erfährt es auch das andere Gerät.
nearby-resign-abandon = Spiel beenden
nearby-details-title = Details
nearby-details-opponent = Gegner
nearby-details-score = Spiele
nearby-details-scoreValue = { $won } gewonnen, { $lost } verloren, { $drawn } unentschieden
nearby-details-address = Adresse
nearby-details-code = Prüfcode
nearby-details-codeMeans = Wenn ihr beide denselben Code seht, hört niemand mit.
nearby-details-noCode = Einen Prüfcode gibt es nur, solange ihr verbunden seid.
nearby-troublesBecause-cantListen = Andere können dieses Gerät nicht erreichen ({ $cause }).
nearby-troublesBecause-cantDiscover = Die Suche klappt hier nicht ({ $cause }).
nearby-generated-name = { $trait } { $animal }
nearby-generated-traits = Kühner, Mutiger, Flotter, Heller, Ruhiger, Heiterer, Kluger, Flinker, Tapferer, Eifriger, Fairer, Sanfter, Froher, Goldener, Lustiger, Munterer, Wacher, Lieber, Wilder, Bunter, Starker, Netter, Frecher, Cooler, Feiner, Schneller, Silberner, Pfiffiger, Sonniger, Schlauer, Weiser, Witziger
nearby-generated-animals = Axolotl, Dachs, Biber, Krebs, Kranich, Delfin, Adler, Falke, Fink, Fuchs, Frosch, Gecko, Hase, Reiher, Koala, Lemur, Luchs, Molch, Orca, Otter, Uhu, Panda, Pinguin, Papagei, Spatz, Lachs, Seehund, Krake, Schwan, Tiger, Igel, Hamster

newGame-title = Neues Spiel
newGame-preview = Vorschau des Bretts: { $size }
newGame-tiling = Brett
newGame-side = Größe
newGame-width = Breite
newGame-height = Höhe
newGame-less = { $what }: weniger
newGame-more = { $what }: mehr
newGame-players = Spieler
newGame-kinds-computer = Allein
newGame-kinds-friend = Zu zweit
newGame-kinds-party = 3 oder 4
newGame-kinds-watch = Zusehen
newGame-opponent = Gegner
newGame-engine = Engine
newGame-level = Stufe
newGame-autoLevel = Auto
newGame-autoLevelMeans = Die Stufe passt sich dir an, sodass du etwa jedes zweite Spiel gewinnst.
newGame-sideLevel =
    { $side ->
        [red] Stufe von Rot
       *[blue] Stufe von Blau
    }
newGame-levelValue = { $level } von { $most }
newGame-names-red = Name für Rot
newGame-names-blue = Name für Blau
newGame-names-green = Name für Grün
newGame-names-yellow = Name für Gelb
newGame-faceToFace = Gegenüber
newGame-faceToFaceMeans = Legt das Gerät zwischen euch. Name und Uhr sind dann für beide richtig herum.
newGame-watchMeans = Zwei Computer spielen gegeneinander
newGame-hexagon = Sechseck
newGame-moreTitle = Mehr
newGame-moreHolds = Größe, Sperren, Farbe, Vorsprung, Uhr
newGame-randomBarriers = { $percent } % Sperren
newGame-chosenColours-blue = Du spielst Blau
newGame-chosenColours-random = Deine Farbe wird ausgelost
newGame-done = Fertig
newGame-colour = Du spielst
newGame-colours-red = Rot
newGame-colours-blue = Blau
newGame-colours-random = Egal
newGame-barriers = Sperren
newGame-barrierKinds-none = Keine
newGame-barrierKinds-random = Zufall
newGame-barrierKinds-layout = Muster
newGame-density = Menge
newGame-shuffle = Sperren mischen
newGame-layout = Muster
newGame-start = Los

picture-me = Ich
picture-iWon = Ich habe gewonnen!

profiles-title = Spieler
profiles-purpose = Alle haben ihre eigene Reise, ihre Wertung und ihre Rätsel.
profiles-nameless = Spieler 1
profiles-playingAs = Tippe, um den Spieler zu wechseln
profiles-add = Spieler hinzufügen
profiles-rename = Umbenennen
profiles-name = Name
profiles-save = Speichern
profiles-remove = Entfernen
profiles-removeTitle = Spieler entfernen?
profiles-keep = Behalten
profiles-removing = { $name } verliert Reise, Wertung und Rätsel. Die Spiele bleiben unter „Meine Spiele“.

progress-title = Fortschritt
progress-rating = Deine Wertung
progress-unrated = Dafür musst du ein Spiel gegen den Computer zu Ende spielen
progress-auto = Auto spielt auf
progress-provisional = Deine Wertung, noch unsicher
progress-climb =
    { $games ->
        [one] Deine Wertung ging in { $games } Spiel von { $first } auf { $last }
       *[other] Deine Wertung ging in { $games } Spielen von { $first } auf { $last }
    }
progress-note = Spiele mit Hilfe, Vorsprung oder veränderter Startstellung zählen nicht für die Wertung.
progress-ahead = Diese Stufen liegen vor dir
progress-won = { $count } gewonnen
progress-wonWithHelp = { $count } gewonnen ({ $helped } mit Hilfe)
progress-drawn = { $count } unentschieden
progress-lost = { $count } verloren

puzzles-title = Rätsel
puzzles-one = Rätsel
puzzles-grade = Schwierigkeit
puzzles-grades-easy = Leicht
puzzles-grades-medium = Mittel
puzzles-grades-hard = Schwer
puzzles-grades-expert = Profi
puzzles-tally = { $solved } von { $all } gelöst
puzzles-mixed = Gemischt
puzzles-mistakes = Meine Fehler
puzzles-daily = Rätsel des Tages
puzzles-dailySolved = Gelöst. Morgen gibt es ein neues.
puzzles-dailyOpen = { $grade }, und für alle gleich
puzzles-youAre =
    { $side ->
        [red] Du spielst Rot
       *[blue] Du spielst Blau
    }
puzzles-win =
    { $moves ->
        [one] Gewinne in { $moves } Zug.
       *[other] Gewinne in { $moves } Zügen.
    }
puzzles-find =
    { $moves ->
        [1] Finde den besten Zug.
       *[other] Finde die besten { $moves } Züge in Folge.
    }
puzzles-right =
    { $left ->
        [one] Richtig! Noch { $left } Zug.
       *[other] Richtig! Noch { $left } Züge.
    }
puzzles-punished =
    { $side ->
        [red] Jetzt erobert Rot { $count }. Es gibt einen besseren Zug.
       *[blue] Jetzt erobert Blau { $count }. Es gibt einen besseren Zug.
    }
puzzles-wrong = Es gibt einen besseren Zug.
puzzles-tooSlow = Nein, so gewinnst du nicht schnell genug.
puzzles-solved = Gelöst! { $moral }
puzzles-next = Nächstes

quit-title = Ohne Speichern beenden?
quit-unsaved = Deine letzten Züge oder Ergebnisse sind nicht gespeichert. Ataxx versucht es weiter, solange es offen ist. Unter „Meine Spiele“ kannst du sie exportieren.
quit-stay = Bleiben
quit-anyway = Beenden
quit-unsavedBecause = Deine letzten Züge oder Ergebnisse sind nicht gespeichert ({ $cause }). Ataxx versucht es weiter, solange es offen ist. Unter „Meine Spiele“ kannst du sie exportieren.

resign-label = Aufgeben
resign-you = Wenn du aufgibst, gewinnt { $winner }.
resign-other = Wenn { $loser } aufgibt, gewinnt { $winner }.
resign-stay = Weiter

retry-task = Finde einen besseren Zug als im Spiel.
retry-judging = Mal sehen …
retry-best = Das ist der beste Zug!
retry-good = Gut! So bleiben dir { $percent } % Gewinnchance.
retry-weak = So bleiben dir { $played } %, mit dem besten Zug { $best } %.
retry-back = Fertig

rules-title = Regeln
rules-clone-title = Klonen
rules-clone-body = Zieh ein Feld weit, und aus deinem Stein werden zwei.
rules-jump-title = Springen
rules-jump-body = Zieh zwei Felder weit, über alles hinweg. Dein altes Feld ist dann leer.
rules-capture-title = Erobern
rules-capture-body = Wo du landest, gehören dir alle fremden Steine daneben.
rules-barriers-title = Sperren
rules-barriers-body = Auf einer Sperre kann niemand landen, aber du kannst drüberspringen.
rules-win-title = Gewinnen
rules-win-body = Hab die meisten Steine, wenn niemand mehr ziehen kann, oder erobere alle anderen.
rules-details = Rot beginnt. Wer nicht ziehen kann, setzt aus. Nach 100 Zügen ohne Klon endet das Spiel unentschieden (Remis).
rules-party = Ihr könnt auch zu dritt oder zu viert spielen. Wer nicht ziehen kann, setzt aus, und wer die meisten Steine hat, gewinnt.

settings-title = Einstellungen
settings-sound = Ton
settings-haptics = Vibration
settings-lines = Figuren reden
settings-animation = Animation
settings-coordinates = Koordinaten
settings-confirmMoves = Züge bestätigen
settings-theme = Design
settings-themes-system = Auto
settings-themes-light = Hell
settings-themes-dark = Dunkel
settings-displaySize = Anzeigegröße
settings-displaySizes-normal = Normal
settings-displaySizes-large = Groß
settings-displaySizes-largest = Riesig
settings-language = Sprache
settings-systemLanguage = Auto

study-title = Analyse
study-analyse = Analyse
study-back = Voriger Zug
study-forward = Nächster Zug
study-at = Zug { $number } von { $last }
study-inVariation = Zug { $number }, in einer Variante
study-tabs-label = Zeigen
study-tabs-notes = Notizen
study-tabs-review = Rückblick
study-tabs-engine = Engine
study-playOn = Ab hier spielen
study-notes-none = Mach einen Zug, um etwas anderes zu probieren. Alles Neue wird gespeichert.
study-notes-comment = Kommentar
study-notes-cut = Ab diesem Zug löschen
study-notes-clock = Noch { $time }
study-notes-mark = Zeichen
study-notes-noMark = Keins
study-notes-done = Fertig
study-engine-depth = Tiefe { $depth }
study-engine-lines = Beste Züge
study-engine-count =
    { $lines ->
        [one] { $lines } Variante
       *[other] { $lines } Varianten
    }
study-engine-deeper = Tiefer
study-engine-swap = Die andere Seite ziehen lassen
study-engine-own = { $name } nutzen
study-engine-add = UAI-Engine hinzufügen
study-engine-forget = { $name } entfernen
study-engine-thinking = Überlegt …
study-engine-outlook-wins = Sieg in { $moves }
study-engine-outlook-loses = Verliert in { $moves }
study-review-progress = Züge werden geprüft
study-review-cancel = Abbrechen
study-review-summary = Überblick
study-review-stayedOpen = Keine Seite hat das Spiel aus der Hand gegeben.
study-review-accuracy = Genauigkeit
study-review-accuracyOf =
    { $side ->
        [red] Genauigkeit von Rot: { $percent }
       *[blue] Genauigkeit von Blau: { $percent }
    }
study-review-ownCostliest = Deine größten Fehler
study-review-costliest =
    { $side ->
        [red] Die größten Fehler von Rot
       *[blue] Die größten Fehler von Blau
    }
study-review-flawless = Kein Zug hat wirklich geschadet.
study-review-move = Zug { $number }
study-review-practise = Üben: { $theme }
study-review-walk = Spiel durchgehen
study-review-graph = Gewinnchancen, Zug für Zug
study-review-chances = Gewinnchancen: Rot { $red } %, Blau { $blue } %
study-review-fall = { $best } % → { $played } %
study-review-better = Grün ist besser: { $move }.
study-review-next = Nächster Fehler
study-review-slide-named =
    { $span ->
        [move]
            { $loser ->
                [red] Rot hat das Spiel in Zug { $first } aus der Hand gegeben.
               *[blue] Blau hat das Spiel in Zug { $first } aus der Hand gegeben.
            }
       *[moves]
            { $loser ->
                [red] Rot hat das Spiel zwischen Zug { $first } und { $last } aus der Hand gegeben.
               *[blue] Blau hat das Spiel zwischen Zug { $first } und { $last } aus der Hand gegeben.
            }
    }
study-review-slide-ours =
    { $span ->
        [move] Du hast das Spiel in Zug { $first } aus der Hand gegeben.
       *[moves] Du hast das Spiel zwischen Zug { $first } und { $last } aus der Hand gegeben.
    }
study-review-slide-theirs =
    { $span ->
        [move] In Zug { $first } hast du das Spiel in den Griff bekommen.
       *[moves] Zwischen Zug { $first } und { $last } hast du das Spiel in den Griff bekommen.
    }
study-review-cause-missesWin =
    { $moves ->
        [one] Das verschenkt einen Sieg in { $moves } Zug.
       *[other] Das verschenkt einen Sieg in { $moves } Zügen.
    }
study-review-cause-allowsWin =
    { $opponent ->
        [red]
            { $moves ->
                [one] So kann Rot in { $moves } Zug gewinnen.
               *[other] So kann Rot in { $moves } Zügen gewinnen.
            }
       *[blue]
            { $moves ->
                [one] So kann Blau in { $moves } Zug gewinnen.
               *[other] So kann Blau in { $moves } Zügen gewinnen.
            }
    }
study-review-cause-leavesHole =
    { $opponent ->
        [red] Der Sprung hinterlässt ein Loch. Dort erobert Rot { $takes }.
       *[blue] Der Sprung hinterlässt ein Loch. Dort erobert Blau { $takes }.
    }
study-review-cause-allowsCapture =
    { $opponent ->
        [red]
            { $takes ->
                [one] So kann Rot { $takes } Stein erobern.
               *[other] So kann Rot { $takes } Steine erobern.
            }
       *[blue]
            { $takes ->
                [one] So kann Blau { $takes } Stein erobern.
               *[other] So kann Blau { $takes } Steine erobern.
            }
    }
study-review-cause-missesCapture =
    { $takes ->
        [one] Hier war { $takes } Stein zu erobern.
       *[other] Hier waren { $takes } Steine zu erobern.
    }
study-review-cause-needlessJump = Ein Klon statt des Sprungs hätte einen Stein mehr gebracht.
study-review-cause-costsPieces =
    { $moves ->
        [one]
            { $pieces ->
                [one] Das kostet in { $moves } Zug { $pieces } Stein Vorsprung.
               *[other] Das kostet in { $moves } Zug { $pieces } Steine Vorsprung.
            }
       *[other]
            { $pieces ->
                [one] Das kostet in { $moves } Zügen { $pieces } Stein Vorsprung.
               *[other] Das kostet in { $moves } Zügen { $pieces } Steine Vorsprung.
            }
    }
study-review-cause-loosensShape =
    { $exposed ->
        [one] So bleibt { $exposed } Stein ungeschützt.
       *[other] So bleiben { $exposed } Steine ungeschützt.
    }
study-review-cause-yieldsGround =
    { $opponent ->
        [red] So bekommt Rot den besseren Platz.
       *[blue] So bekommt Blau den besseren Platz.
    }

themes-punishHole-name = Löcher nutzen
themes-punishHole-moral = Such ein Loch mit vielen Steinen drum herum und lande dort.
themes-safeCapture-name = Sicher erobern
themes-safeCapture-moral = Nimm lieber weniger und behalte sie. Denk immer an den Gegenzug.
themes-closeHole-name = Löcher stopfen
themes-closeHole-moral = Füll das Loch zwischen deinen Steinen, bevor der Gegner dort landet.
themes-quietClone-name = Der stille Klon
themes-quietClone-moral = Du musst nicht erobern. Ein sicherer neuer Stein kann mehr wert sein.
themes-wallOff-name = Mauer bauen
themes-wallOff-moral = Felder, die nur du erreichst, gehören dir. Füll sie zuletzt.
themes-forcePass-name = Aussetzen lassen
themes-forcePass-moral = Wenn der Gegner nicht ziehen kann, spielst du allein weiter.
themes-wipeOut-name = Abräumen
themes-wipeOut-moral = Erobere den allerletzten Stein, und du gewinnst sofort.
themes-lastSquares-name = Die letzten Felder
themes-lastSquares-moral = Zähl kurz vor Schluss nach: Wer bekommt das letzte Feld?

tilings-squares = Quadrate
tilings-hexagons = Sechsecke

tutorial-title = Anleitung
tutorial-underTheRules = Lerne beim Spielen, in einer Minute
tutorial-step = { $number } von { $all }
tutorial-lessons-clone-title = Klonen
tutorial-lessons-clone-task = Tippe auf ein Feld neben dem roten Stein.
tutorial-lessons-clone-moral = Ein Schritt, und aus deinem Stein werden zwei.
tutorial-lessons-jump-title = Springen
tutorial-lessons-jump-task = Tippe auf den roten Stein, dann auf einen Ring zwei Felder weiter.
tutorial-lessons-jump-moral = Ein Sprung geht weiter, bringt aber keinen neuen Stein.
tutorial-lessons-capture-title = Erobern
tutorial-lessons-capture-task = Lande so, dass du vier blaue Steine berührst.
tutorial-lessons-capture-moral = Wo du landest, werden alle blauen Steine daneben rot.
tutorial-lessons-hole-title = Das Loch
tutorial-lessons-hole-task = Blau ist gesprungen und hat ein Loch gelassen. Spring hinein!
tutorial-lessons-hole-moral = Acht auf einmal! Pass also auf, wo deine Sprünge Löcher lassen.
tutorial-lessons-barriers-title = Sperren
tutorial-lessons-barriers-task = Auf Sperren landet niemand. Spring drüber und erobere drei.
tutorial-lessons-barriers-moral = Sperren halten Klone auf, aber keine Sprünge.
tutorial-lessons-end-title = Das Ende
tutorial-lessons-end-task = Füll das letzte Feld mit einem Klon.
tutorial-lessons-end-moral = Das Brett ist voll. Wer mehr Steine hat, gewinnt. Das ist alles!
tutorial-lessons-punishHole-task = Lande dort, wo du die meisten blauen Steine berührst.
tutorial-lessons-lastSquares-task = Füll die letzten Felder so, dass du am Ende mehr Steine hast.
tutorial-lessons-safeCapture-task = Die größte Beute ist eine Falle. Nimm weniger, verlier weniger.
tutorial-lessons-closeHole-task = Blau will ins Loch zwischen deinen Steinen. Sei zuerst da.
tutorial-lessons-quietClone-task = Was du eroberst, holt Blau sich zurück. Wachse, ohne zu erobern.
tutorial-lessons-wallOff-task = Lass Blau nicht an die leeren Felder hinter deinen Steinen.
tutorial-lessons-forcePass-task = Finde den Zug, nach dem Blau gar nicht mehr ziehen kann.
tutorial-lessons-wipeOut-task = Blau hat nur noch wenige Steine. Erobere alle mit einem Zug.
tutorial-wrong = Nicht ganz. Probier es noch mal, ich zeig es dir.
tutorial-next = Weiter
tutorial-strategy = Tricks lernen
tutorial-done = Spielen

unrated-title = Möchtest du Hilfe?

newParty-howMany = Zahl der Spieler
newParty-players = { $n } Spieler
newParty-seat =
    { $side ->
        [red] Wer spielt Rot?
        [blue] Wer spielt Blau?
        [green] Wer spielt Grün?
       *[yellow] Wer spielt Gelb?
    }
newParty-person = Mensch
newParty-barriers = Sperren { $number }
newParty-yourPlace =
    { $place ->
        [1] Erster Platz
        [2] Zweiter Platz
        [3] Dritter Platz
       *[4] Vierter Platz
    }
