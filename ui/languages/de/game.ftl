close = Schließen
level = Stufe { $level }
autoLevel = Auto · { $level }

board-label = Brett
board-cells-empty = leer
board-cells-red = rot
board-cells-blue = blau
board-cells-green = grün
board-cells-yellow = gelb
board-cells-barrier = Sperre
board-marks-selected = ausgewählt
board-marks-clone = hierher klonen
board-marks-jump = hierher springen
board-marks-jumper = kann springen
board-marks-pending = zum Bestätigen noch einmal wählen

cast-names-sprout = Sprossi
cast-names-gobble = Mampf
cast-names-hopper = Hoppel
cast-names-ivy = Efi
cast-names-brick = Klotz
cast-names-dot = Kuller
cast-names-misty = Wölkchen
cast-names-trixie = Trixi
cast-computer-name = Computer
cast-lines-sprout-greeting = Hallo! Wachsen wir um die Wette?
cast-lines-sprout-otherGreeting = Noch bin ich klein. Warte nur!
cast-lines-sprout-impressed = Wow, bist du gewachsen!
cast-lines-sprout-pleased = Oh, neue Blätter!
cast-lines-sprout-won = Ich blühe! Säen wir noch mal?
cast-lines-sprout-lost = Was für ein toller Garten!
cast-lines-sprout-drawn = Zwei Erbsen in einer Schote!
cast-lines-gobble-greeting = Gibt’s schon was zu futtern?
cast-lines-gobble-otherGreeting = Lecker, du hast Steine dabei!
cast-lines-gobble-impressed = He, lass mir was übrig!
cast-lines-gobble-pleased = Mmh, knusprig!
cast-lines-gobble-won = Köstlich! Gibt’s Nachschlag?
cast-lines-gobble-lost = Du hast alles verputzt. Bravo!
cast-lines-gobble-drawn = Halbe-halbe. Das ist fair!
cast-lines-hopper-greeting = Auf die Plätze, fertig, hopp!
cast-lines-hopper-otherGreeting = Wozu laufen? Ich springe!
cast-lines-hopper-impressed = Da wackeln mir die Ohren!
cast-lines-hopper-pleased = Boing!
cast-lines-hopper-won = Tolles Rennen! Noch eine Runde?
cast-lines-hopper-lost = Du warst einen Hopser voraus!
cast-lines-hopper-drawn = Gleichzeitig gelandet!
cast-lines-ivy-greeting = Ich bin hier drüben an der Wand.
cast-lines-ivy-otherGreeting = Nur herein. Ich nehme den Rand.
cast-lines-ivy-impressed = Ach, wie hübsch gestutzt.
cast-lines-ivy-pleased = Ich strecke mich nur ein wenig.
cast-lines-ivy-won = Schön geklettert. Komm wieder!
cast-lines-ivy-lost = Reizend gespielt, mein Schatz.
cast-lines-ivy-drawn = Wir sind ja ganz verschlungen.
cast-lines-brick-greeting = So. Dann bauen wir mal.
cast-lines-brick-otherGreeting = Immer Stein auf Stein.
cast-lines-brick-impressed = Hm. Du hast die Lücke gefunden.
cast-lines-brick-pleased = Das sollte halten.
cast-lines-brick-won = Die Mauer steht. Guter Versuch.
cast-lines-brick-lost = Solide Arbeit. Ehrlich.
cast-lines-brick-drawn = Gleich hoch. So mag ich das.
cast-lines-dot-greeting = Wir treffen uns in der Mitte!
cast-lines-dot-otherGreeting = Mittendrin ist es am schönsten!
cast-lines-dot-impressed = Da wirbelt ja mein Ring!
cast-lines-dot-pleased = Punktlandung!
cast-lines-dot-won = Das lief rund! Noch eine Runde?
cast-lines-dot-lost = Heute bist du der Star!
cast-lines-dot-drawn = Die goldene Mitte!
cast-lines-misty-greeting = Oh, hallo. Ich hab geträumt.
cast-lines-misty-otherGreeting = Ich schwebe nur so vorbei.
cast-lines-misty-impressed = Huch! Was für ein Windstoß.
cast-lines-misty-pleased = Nur ein kleiner Schauer.
cast-lines-misty-won = Gewonnen? Ein schöner Traum.
cast-lines-misty-lost = Du strahlst durch jede Wolke.
cast-lines-misty-drawn = Halb Sonne, halb Wolke. Schön.
cast-lines-trixie-greeting = Fallen? Ich? Niemals.
cast-lines-trixie-otherGreeting = Pass gut auf, wo du hintrittst.
cast-lines-trixie-impressed = Oh, raffiniert. Gefällt mir.
cast-lines-trixie-pleased = Nanu, wie kommt das denn dahin?
cast-lines-trixie-won = Ausgetrickst! Noch mal?
cast-lines-trixie-lost = Ganz schön ausgefuchst! Bravo.
cast-lines-trixie-drawn = Zwei schlaue Füchse also.
cast-says = { $name } sagt: { $line }

clock-label =
    { $side ->
        [red] Uhr von Rot
       *[blue] Uhr von Blau
    }
clock-hidden = Die Uhren stehen und das Brett ist verdeckt, höchstens noch { $time }.
clock-minutes = { $minutes } min
clock-seconds = { $seconds } s
clock-both = { $minutes } min { $seconds } s

controls-label = Spiel
controls-newGame = Neu
controls-nearby = Nebenan
controls-undo = Zurück
controls-redo = Vor
controls-pause = Pause
controls-resume = Weiter
controls-menu = Menü

end-youWin = Du gewinnst!
end-wins = { $name } gewinnt
end-draw = Unentschieden
end-noResult = Kein Ergebnis
end-score = { $first }:{ $second }
end-reasons-wipeOut = { $loser } hat keine Steine mehr
end-reasons-boardFull = Das Brett ist voll
end-reasons-noMoves = Niemand kann ziehen
end-reasons-noClones = 100 Züge ohne Klon
end-reasons-resigned = { $loser } hat aufgegeben
end-reasons-outOfTime = { $loser } hat keine Zeit mehr
end-reasons-drawAgreed = Ihr habt euch geeinigt
end-reasons-abandoned = Das Spiel wurde abgebrochen
end-rematch = Revanche
end-nextLevel = Stufe höher
end-easierLevel = Leichter
end-yours-wipeOut = Du hast keine Steine mehr
end-yours-resigned = Du hast aufgegeben
end-yours-outOfTime = Deine Zeit ist um

extras-timeControl = { $time } + { $increment } s
extras-chosenClock = Uhr { $clock }
extras-clockOf = Je { $time }, plus { $increment } s pro Zug

hint-label = Tipp
hint-piece = Probier den Stein auf { $from }
hint-clone = Klone von { $from } nach { $to }
hint-jump = Spring von { $from } nach { $to }

journey-title = Reise
journey-goals = Ziele
journey-stars = { $earned } von { $all } Sternen
journey-headStart = Vorsprung
journey-movesLeft =
    { $moves ->
        [one] Noch { $moves } Zug
       *[other] Noch { $moves } Züge
    }
journey-starStates-missed = Verpasst
journey-starStates-earned = Geschafft
journey-passed = Geschafft!
journey-notPassed = Diesmal nicht
journey-allStars = Alle drei Sterne!
journey-toPass = Ziel: { $goal }
journey-forAnother = Nächster Stern: { $goal }
journey-tryAgain = Noch mal
journey-next = Weiter
journey-goal-win = Gewinne
journey-goal-winBy = Gewinne mit mind. { $count } mehr
journey-goal-wipeOut = Erobere alle Steine
journey-goal-winWithin =
    { $count ->
        [one] Gewinne in { $count } Zug
       *[other] Gewinne in { $count } Zügen
    }
journey-goal-keep =
    { $count ->
        [one] Hab am Ende { $count } Stein
       *[other] Hab am Ende { $count } Steine
    }
journey-goal-capture = Erobere { $count } auf einmal
journey-goal-fewJumps =
    { $count ->
        [0] Spring nie
        [one] Spring höchstens einmal
       *[other] Spring höchstens { $count }-mal
    }
journey-goal-timeLeft =
    { $count ->
        [one] Behalte { $count } Sekunde übrig
       *[other] Behalte { $count } Sekunden übrig
    }
journey-goal-noHelp = Ohne Tipp und „Zurück“

nearby-friendHere = Ein Freund ist in der Nähe
nearby-list-continue = Weiter
nearby-game-offerDraw = Remis
nearby-game-later = Später
nearby-game-leave = Gehen
nearby-game-abandon = Beenden
nearby-game-yes = Ja
nearby-game-no = Nein
nearby-game-meanwhile = Gegen den Computer
nearby-game-waitsForYou = { $who } wartet auf dich
nearby-game-hasEnded = Dein Spiel mit { $who } ist zu Ende
nearby-game-show = Zeigen
nearby-game-elsewhere = { $who } ist kurz weg
nearby-game-away = { $who } hat die App verlassen
nearby-game-unreachable = Verbinde neu …
nearby-game-withoutTheGame = Das Gerät von { $who } kennt dieses Spiel nicht
nearby-game-outOfTime = { $who } hat keine Zeit mehr
nearby-game-claim = Sieg holen
nearby-game-yourClock = Du bist dran gegen { $who }
nearby-game-theirClock = { $who } ist dran
nearby-game-resumed = Das ist dein offenes Spiel mit { $who }. Wenn es vorbei ist, könnt ihr ein neues anfangen.
nearby-game-resumedEnd = So ist dein letztes Spiel mit { $who } ausgegangen.
nearby-game-offerNews-drawPassedOver = { $who } spielt weiter: kein Remis
nearby-game-offerNews-takebackPassedOver = { $who } spielt weiter: kein Zurück
nearby-game-offerNews-withdrawn = Mit diesem Zug ist die Bitte um „Zurück“ erledigt
nearby-game-offerNews-takenBack = Der Zug wurde zurückgenommen
nearby-game-noAccess = Kein Zugriff aufs WLAN: Tippe auf „Nebenan“
nearby-game-asks-draw = { $who } bietet Remis an (unentschieden)
nearby-game-asks-takeback = Darf { $who } einen Zug zurücknehmen?
nearby-game-asked-draw = Du hast Remis angeboten
nearby-game-asked-takeback = Du möchtest einen Zug zurücknehmen
nearby-game-declined-draw = Kein Remis, sagt { $who }
nearby-game-declined-takeback = Kein Zurück, sagt { $who }
nearby-stops-illegal = Ein Zug war gegen die Regeln
nearby-stops-conflict = Die Geräte sind sich über das Spiel nicht einig
nearby-stops-unknown = Das andere Gerät kennt dieses Spiel nicht

notices-cantSave = Nicht gespeichert ({ $cause }). Du kannst weiterspielen.
notices-cantRead = Einige gespeicherte Daten sind gerade nicht lesbar und bleiben, wie sie sind. { $file }: { $cause }
notices-damaged = Einige gespeicherte Daten waren beschädigt. Alles Lesbare ist wieder da, und die beschädigte Datei liegt in { $folder }
notices-newerVersion = Einige gespeicherte Daten sind von einem neueren Ataxx und bleiben, wie sie sind. Aktualisiere Ataxx, um sie zu nutzen.
notices-openElsewhere = Dein letztes Spiel ist in einem anderen Fenster offen. Darum ist das hier ein neues.
notices-failed = Das hat nicht geklappt ({ $cause }).
notices-dismiss = Ausblenden

party-strengths-easy = Leicht
party-strengths-medium = Mittel
party-strengths-hard = Schwer
party-strengths-expert = Profi
party-isOut = Raus
party-hasNoMove = Kein Zug
party-out = { $name } ist raus
party-skipped = { $name } kann nicht ziehen und setzt aus
party-you-out = Du bist raus
party-you-skipped = Du konntest nicht ziehen und hast ausgesetzt
party-othersStuck = Sonst kann niemand mehr ziehen
party-countdown =
    { $moves ->
        [one] Das Spiel endet in { $moves } Zug ohne Klon
       *[other] Das Spiel endet in { $moves } Zügen ohne Klon
    }
party-threeCounts = Rot { $red }, Blau { $blue }, Grün { $green }.
party-fourCounts = Rot { $red }, Blau { $blue }, Grün { $green }, Gelb { $yellow }.
party-sharedWin = Der erste Platz wird geteilt
party-lastColour = Nur eine Farbe ist übrig
party-place =
    { $place ->
        [1] 1.
        [2] 2.
        [3] 3.
       *[4] 4.
    }
party-replay = Ansehen

picture-share = Als Bild teilen
picture-saved = Das Bild ist gespeichert.

players-you = Du
players-toMove = Am Zug
players-wins = Siege: { $games }
players-pieces =
    { $n ->
        [one] { $n } Stein
       *[other] { $n } Steine
    }

refusals-gameOver = das Spiel ist dort schon vorbei
refusals-unknownGame = das Spiel ist weg oder nicht lesbar
refusals-openElsewhere = das Spiel ist in einem anderen Programm offen
refusals-unsettled = ein Nebenan-Spiel muss erst auf beiden Geräten enden
refusals-nearbyGame = der Trainer hilft nicht, solange ein Nebenan-Spiel läuft
refusals-tooDeep = es gehen höchstens 64 Varianten ineinander
refusals-noEngine = es wurde keine Engine hinzugefügt
refusals-cantStart = dieses Programm lässt sich nicht starten
refusals-noAnswer = dieses Programm antwortet nicht wie eine UAI-Engine
refusals-cantSave = im Datenordner lässt sich nichts speichern
refusals-cantRead = eine Datei im Datenordner ist nicht lesbar
refusals-illegalMove = dieser Zug ist nicht erlaubt
refusals-unknownStudy = diese Lektion, dieses Rätsel oder diesen Zug gibt es nicht
refusals-longComment = ein Kommentar darf höchstens 10.000 Zeichen haben
refusals-unknownLayout = dieses Muster gibt es nicht
refusals-closedStage = diese Etappe ist noch nicht offen
refusals-stopped = Ataxx läuft nicht mehr und muss neu geöffnet werden

saveFaults-full = der Speicher ist voll
saveFaults-readOnly = der Datenordner ist schreibgeschützt
saveFaults-other = im Datenordner lässt sich nichts speichern

sides-red = Rot
sides-blue = Blau
sides-green = Grün
sides-yellow = Gelb

size-hexagon = Sechseck { $side }

spoken-counts = Rot { $red }, Blau { $blue }.
spoken-takenBack = Zurückgenommen.
spoken-newBoard = Ein neues Brett.
spoken-pass = { $name } setzt aus.
spoken-clone = { $name } klont nach { $to }.
spoken-jump = { $name } springt von { $from } nach { $to }.
spoken-cloneAndTake =
    { $count ->
        [one] { $name } klont nach { $to } und erobert einen Stein: { $squares }.
       *[other] { $name } klont nach { $to } und erobert { $count } Steine: { $squares }.
    }
spoken-jumpAndTake =
    { $count ->
        [one] { $name } springt von { $from } nach { $to } und erobert einen Stein: { $squares }.
       *[other] { $name } springt von { $from } nach { $to } und erobert { $count } Steine: { $squares }.
    }
spoken-turn = { $name } ist dran.

status-goal = Wer am Ende mehr Steine hat, gewinnt
status-yourTurn = Du bist dran
status-turn = { $name } ist dran
status-thinking = { $name } überlegt …
status-paused = Pause
status-pieceSelected = Punkt heißt klonen, Ring heißt springen
status-chooseJumper = Tippe auf den Stein, der springen soll
status-confirm = Zum Bestätigen noch mal tippen
status-youPass = Du kannst nicht ziehen und setzt aus
status-passes = { $name } kann nicht ziehen und setzt aus
status-stuck = { $name } kann nicht ziehen
status-finish = Auffüllen
status-countdown =
    { $plies ->
        [one] Unentschieden in { $plies } Zug ohne Klon
       *[other] Unentschieden in { $plies } Zügen ohne Klon
    }
status-firstMove-squares =
    { $side ->
        [red] Tippe auf ein Feld neben einem roten Stein
       *[blue] Tippe auf ein Feld neben einem blauen Stein
    }
status-firstMove-hexagons =
    { $side ->
        [red] Tippe auf ein Feld neben einem roten Stein
       *[blue] Tippe auf ein Feld neben einem blauen Stein
    }

study-moves = Züge
study-start = Start
study-pass = setzt aus
study-engine-faults-cantStart = Deine Engine lässt sich nicht starten.
study-engine-faults-noAnswer = Deine Engine hat nicht so geantwortet, wie UAI es verlangt.
study-engine-faults-illegalMove = Deine Engine hat einen verbotenen Zug gewählt.
study-engine-standsIn = { $fault } Stufe 12 spielt weiter.
study-review-title = Rückblick

systemFaults-denied = das System erlaubt es nicht
systemFaults-missing = dort ist nichts zu finden
systemFaults-isAFolder = das ist ein Ordner
systemFaults-notAFolder = wo ein Ordner sein sollte, liegt eine Datei
systemFaults-full = der Speicher ist voll
systemFaults-readOnly = der Speicher ist schreibgeschützt
systemFaults-inUse = ein anderes Programm greift gerade darauf zu
systemFaults-noNetwork = es gibt kein Netzwerk
systemFaults-other = das System meldet einen Fehler

tutorial-offer = Neu bei Ataxx?
tutorial-take = Lernen
tutorial-decline = Keine Anleitung

unrated-consequence = Mit Tipp, „Zurück“ oder Engine zählt ein Spiel nicht für deine Wertung. Ein Sieg bleibt trotzdem ein Sieg.
unrated-no = Ohne Hilfe
unrated-yes = Mit Hilfe
unrated-label = Ohne Wertung
unrated-change = Wertung { $rating } ({ $change })
unrated-rating = Wertung { $rating }

web-saveFaults-full = der Speicher des Browsers ist voll
web-saveFaults-readOnly = dieser Browser lässt Ataxx nichts speichern
web-saveFaults-other = im Browser lässt sich nichts speichern
web-needsDownload = Dafür fehlt noch ein Download. Geh online, dann geht es von selbst weiter.
web-update = Eine neue Version ist da.
web-takeUpdate = Update
web-elsewhere-title = Ataxx ist in einem anderen Tab offen
web-elsewhere-reassurance = Dein Spiel ist mit allen Zügen dorthin umgezogen.
web-elsewhere-takeBack = Hier spielen
web-save = Speichern
web-link-copy = Link kopieren
web-link-copied = Link kopiert
web-nearby-title = Für „Nebenan“ brauchst du die App
web-nearby-adds = Die installierte App findet Freunde in deinem WLAN von selbst, und ihr spielt auf zwei Geräten. Sie denkt auch schneller.
web-nearby-meanwhile = Hier könnt ihr zu zweit an diesem Gerät spielen. Wer die App hat, kann dich auch per QR-Code einladen.
web-nearby-twoPlayers = Auf diesem Gerät spielen
