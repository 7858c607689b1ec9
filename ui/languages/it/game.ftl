close = Chiudi
level = Livello { $level }
autoLevel = Auto · { $level }

board-label = Tabellone
board-cells-empty = vuota
board-cells-red = rossa
board-cells-blue = blu
board-cells-green = verde
board-cells-yellow = gialla
board-cells-barrier = barriera
board-marks-selected = selezionata
board-marks-clone = clona qui
board-marks-jump = salta qui
board-marks-jumper = può saltare
board-marks-pending = scegli di nuovo per confermare

cast-names-sprout = Semino
cast-names-gobble = Gnam
cast-names-hopper = Saltello
cast-names-ivy = Edera
cast-names-brick = Mattone
cast-names-dot = Puntino
cast-names-misty = Nuvola
cast-names-trixie = Furbetta
cast-computer-name = Computer
cast-lines-sprout-greeting = Ciao! Seminiamo una partita?
cast-lines-sprout-otherGreeting = Sono piccolo, ma vedrai!
cast-lines-sprout-impressed = Wow, come cresci in fretta!
cast-lines-sprout-pleased = Ooh, foglioline nuove!
cast-lines-sprout-won = Sono fiorito! Si risemina?
cast-lines-sprout-lost = Che bel giardino hai fatto!
cast-lines-sprout-drawn = Come due gocce d’acqua!
cast-lines-gobble-greeting = È già ora di merenda?
cast-lines-gobble-otherGreeting = Che bello, hai portato pedine!
cast-lines-gobble-impressed = Ehi, lasciane un po’ per me!
cast-lines-gobble-pleased = Mmm, croccanti!
cast-lines-gobble-won = Che bontà! Facciamo il bis?
cast-lines-gobble-lost = Mi hai soffiato il pranzo. Wow!
cast-lines-gobble-drawn = Metà per uno. Mi pare giusto!
cast-lines-hopper-greeting = Pronti, partenza, hop!
cast-lines-hopper-otherGreeting = Camminare? Meglio saltare!
cast-lines-hopper-impressed = Mi hai fatto drizzare i baffi!
cast-lines-hopper-pleased = Boing!
cast-lines-hopper-won = Che corsa! Un altro giro?
cast-lines-hopper-lost = Eri un salto avanti a me!
cast-lines-hopper-drawn = Siamo atterrati insieme!
cast-lines-ivy-greeting = Io sto qui, vicino al muro.
cast-lines-ivy-otherGreeting = Prego, entra. Io sto sul bordo.
cast-lines-ivy-impressed = Oh, che potatura elegante.
cast-lines-ivy-pleased = Mi allungo solo un pochino.
cast-lines-ivy-won = Bella scalata. Torna a trovarmi.
cast-lines-ivy-lost = Splendida partita, tesoro.
cast-lines-ivy-drawn = Ma che bell’intreccio.
cast-lines-brick-greeting = Bene. Si costruisce.
cast-lines-brick-otherGreeting = Un mattone alla volta.
cast-lines-brick-impressed = Toh. Hai trovato la crepa.
cast-lines-brick-pleased = Dovrebbe reggere.
cast-lines-brick-won = Il muro ha retto. Bella prova.
cast-lines-brick-lost = Lavoro solido. Dico davvero.
cast-lines-brick-drawn = Tutto in pari. Così mi piace.
cast-lines-dot-greeting = Ci vediamo al centro!
cast-lines-dot-otherGreeting = Il posto migliore è al centro!
cast-lines-dot-impressed = Mi hai fatto girare l’anello!
cast-lines-dot-pleased = Centro perfetto!
cast-lines-dot-won = Che giostra! Un’altra orbita?
cast-lines-dot-lost = Oggi la stella sei tu!
cast-lines-dot-drawn = Proprio a metà!
cast-lines-misty-greeting = Oh, ciao. Ero tra le nuvole.
cast-lines-misty-otherGreeting = Non badare a me. Passavo di qui.
cast-lines-misty-impressed = Oh! Che folata di vento.
cast-lines-misty-pleased = È solo una pioggerella.
cast-lines-misty-won = Ho vinto? Che bel sogno.
cast-lines-misty-lost = Hai brillato come il sole.
cast-lines-misty-drawn = Metà sole, metà nuvole. Bello.
cast-lines-trixie-greeting = Trappole? Io? Ma quando mai.
cast-lines-trixie-otherGreeting = Occhio a dove metti i piedi.
cast-lines-trixie-impressed = Ooh, che astuzia. Mi piace.
cast-lines-trixie-pleased = Ops, e questa chi l’ha messa?
cast-lines-trixie-won = Ora sai i miei trucchi. Ancora?
cast-lines-trixie-lost = Me l’hai fatta! Bella partita.
cast-lines-trixie-drawn = Allora siamo due volpi.
cast-says = { $name } dice: { $line }

clock-label =
    { $side ->
        [red] Orologio del Rosso
       *[blue] Orologio del Blu
    }
clock-hidden = Gli orologi sono fermi e il tabellone è nascosto, al massimo per altri { $time }.
clock-minutes = { $minutes } min
clock-seconds = { $seconds } s
clock-both = { $minutes } min { $seconds } s

controls-label = Partita
controls-newGame = Nuova
controls-nearby = Vicini
controls-undo = Annulla
controls-redo = Ripeti
controls-pause = Pausa
controls-resume = Riprendi
controls-menu = Menu

end-youWin = Hai vinto!
end-wins = Vince { $name }
end-draw = Pareggio
end-noResult = Senza risultato
end-score = { $first }–{ $second }
end-reasons-wipeOut = { $loser } non ha più pedine
end-reasons-boardFull = Il tabellone è pieno
end-reasons-noMoves = Nessuno può muovere
end-reasons-noClones = 100 turni senza clonare
end-reasons-resigned = { $loser } ha abbandonato
end-reasons-outOfTime = { $loser } ha finito il tempo
end-reasons-drawAgreed = Di comune accordo
end-reasons-abandoned = La partita è stata interrotta
end-rematch = Rivincita
end-nextLevel = Più difficile
end-easierLevel = Più facile
end-yours-wipeOut = Non hai più pedine
end-yours-resigned = Hai abbandonato
end-yours-outOfTime = Hai finito il tempo

extras-timeControl = { $time } + { $increment } s
extras-chosenClock = Orologio: { $clock }
extras-clockOf = { $time } a testa, più { $increment } s a mossa

hint-label = Indizio
hint-piece = Prova la pedina in { $from }
hint-clone = Clona da { $from } in { $to }
hint-jump = Salta da { $from } in { $to }

journey-title = Viaggio
journey-goals = Obiettivi
journey-stars = Stelle: { $earned } su { $all }
journey-headStart = Vantaggio
journey-movesLeft =
    { $moves ->
        [one] Resta { $moves } mossa
       *[other] Restano { $moves } mosse
    }
journey-starStates-missed = Mancata
journey-starStates-earned = Conquistata
journey-passed = Ce l’hai fatta!
journey-notPassed = Non stavolta
journey-allStars = Tutte e tre le stelle!
journey-toPass = Obiettivo: { $goal }
journey-forAnother = Prossima stella: { $goal }
journey-tryAgain = Riprova
journey-next = Avanti
journey-goal-win = Vinci
journey-goal-winBy = Vinci di almeno { $count }
journey-goal-wipeOut = Cattura tutte le pedine
journey-goal-winWithin =
    { $count ->
        [one] Vinci in { $count } mossa
       *[other] Vinci in { $count } mosse
    }
journey-goal-keep =
    { $count ->
        [one] Finisci con { $count } pedina
       *[other] Finisci con { $count } pedine
    }
journey-goal-capture = Catturane { $count } in un colpo
journey-goal-fewJumps =
    { $count ->
        [0] Non saltare mai
        [one] Salta al massimo una volta
       *[other] Salta al massimo { $count } volte
    }
journey-goal-timeLeft =
    { $count ->
        [one] Risparmia { $count } secondo
       *[other] Risparmia { $count } secondi
    }
journey-goal-noHelp = Senza indizi né Annulla

nearby-friendHere = C’è un amico vicino
nearby-list-continue = Continua
nearby-game-offerDraw = Pareggio
nearby-game-later = Dopo
nearby-game-leave = Esci
nearby-game-abandon = Termina
nearby-game-yes = Sì
nearby-game-no = No
nearby-game-meanwhile = Sfida il computer
nearby-game-waitsForYou = { $who } ti aspetta
nearby-game-hasEnded = La tua partita con { $who } è finita
nearby-game-show = Mostra
nearby-game-elsewhere = { $who } è via un momento
nearby-game-away = { $who } ha lasciato l’app
nearby-game-unreachable = Riconnessione…
nearby-game-withoutTheGame = Il dispositivo di { $who } non ha questa partita
nearby-game-outOfTime = { $who } ha finito il tempo
nearby-game-claim = Prendi la vittoria
nearby-game-yourClock = Tocca a te contro { $who }
nearby-game-theirClock = Tocca a { $who }
nearby-game-resumed = Questa è la tua partita in corso con { $who }. Quando finisce, puoi iniziarne un’altra.
nearby-game-resumedEnd = La tua ultima partita con { $who } è finita così.
nearby-game-offerNews-drawPassedOver = { $who } ha mosso: niente pareggio
nearby-game-offerNews-takebackPassedOver = { $who } ha mosso: non si annulla
nearby-game-offerNews-withdrawn = Con quella mossa non vale più la richiesta di annullare
nearby-game-offerNews-takenBack = La mossa è stata annullata
nearby-game-noAccess = Nessun accesso al Wi-Fi: tocca «Vicini»
nearby-game-asks-draw = { $who } propone un pareggio
nearby-game-asks-takeback = Lasci che { $who } annulli una mossa?
nearby-game-asked-draw = Hai proposto un pareggio
nearby-game-asked-takeback = Hai chiesto di annullare una mossa
nearby-game-declined-draw = { $who } dice: niente pareggio
nearby-game-declined-takeback = { $who } dice: non si annulla
nearby-stops-illegal = Una mossa era contro le regole
nearby-stops-conflict = La partita è diversa sui due dispositivi
nearby-stops-unknown = L’altro dispositivo non ha questa partita

notices-cantSave = Non salvato: { $cause }. Puoi continuare a giocare.
notices-cantRead = Alcuni dati salvati ora non si leggono e sono rimasti com’erano. { $file }: { $cause }
notices-damaged = Alcuni dati salvati erano danneggiati. Quello che si leggeva è stato recuperato, e il file danneggiato è in { $folder }
notices-newerVersion = Alcuni dati salvati vengono da un Ataxx più nuovo e non sono stati toccati. Aggiorna per usarli.
notices-openElsewhere = La tua ultima partita è aperta in un’altra finestra, quindi questa è nuova.
notices-failed = Non ha funzionato ({ $cause }).
notices-dismiss = Chiudi

party-strengths-easy = Facile
party-strengths-medium = Medio
party-strengths-hard = Difficile
party-strengths-expert = Esperto
party-isOut = Fuori
party-hasNoMove = Non muove
party-out = { $name } è fuori
party-skipped = { $name } non ha mosse e passa
party-you-out = Sei fuori
party-you-skipped = Non avevi mosse e hai saltato il turno
party-othersStuck = Nessun altro può muovere
party-countdown =
    { $moves ->
        [one] La partita finisce tra { $moves } turno se nessuno clona
       *[other] La partita finisce tra { $moves } turni se nessuno clona
    }
party-threeCounts = Rosso { $red }, Blu { $blue }, Verde { $green }.
party-fourCounts = Rosso { $red }, Blu { $blue }, Verde { $green }, Giallo { $yellow }.
party-sharedWin = Primo posto a pari merito
party-lastColour = È rimasto un solo colore
party-place =
    { $place ->
        [1] 1º
        [2] 2º
        [3] 3º
       *[4] 4º
    }
party-replay = Rivedi

picture-share = Condividi immagine
picture-saved = Immagine salvata.

players-you = Tu
players-toMove = Di turno
players-wins = Vinte: { $games }
players-pieces =
    { $n ->
        [one] { $n } pedina
       *[other] { $n } pedine
    }

refusals-gameOver = lì la partita è già finita
refusals-unknownGame = la partita non c’è più o non si può leggere
refusals-openElsewhere = la partita è aperta in un altro programma
refusals-unsettled = una partita di «Vicini» deve prima finire su tutti e due i dispositivi
refusals-nearbyGame = l’allenatore non aiuta durante una partita di «Vicini»
refusals-tooDeep = non ci possono essere più di 64 varianti una dentro l’altra
refusals-noEngine = non è stato aggiunto nessun motore
refusals-cantStart = quel programma non si avvia
refusals-noAnswer = quel programma non risponde come un motore UAI
refusals-cantSave = non si può scrivere nella cartella dei dati
refusals-cantRead = non si può leggere un file nella cartella dei dati
refusals-illegalMove = quella mossa non è permessa
refusals-unknownStudy = quella lezione, quell’enigma o quella mossa non esiste
refusals-longComment = un commento può avere al massimo 10.000 caratteri
refusals-unknownLayout = quello schema non esiste
refusals-closedStage = quella tappa non è ancora aperta
refusals-stopped = Ataxx si è fermato e va riaperto

saveFaults-full = la memoria è piena
saveFaults-readOnly = la cartella dei dati è di sola lettura
saveFaults-other = non si può scrivere nella cartella dei dati

sides-red = Rosso
sides-blue = Blu
sides-green = Verde
sides-yellow = Giallo

size-hexagon = Esagono { $side }

spoken-counts = Rosso { $red }, Blu { $blue }.
spoken-takenBack = Mossa annullata.
spoken-newBoard = Un nuovo tabellone.
spoken-pass = { $name } passa.
spoken-clone = { $name } clona in { $to }.
spoken-jump = { $name } salta da { $from } in { $to }.
spoken-cloneAndTake = { $name } clona in { $to } e ne cattura { $count }: { $squares }.
spoken-jumpAndTake = { $name } salta da { $from } in { $to } e ne cattura { $count }: { $squares }.
spoken-turn = Tocca a { $name }.

status-goal = Vince chi finisce con più pedine
status-yourTurn = Tocca a te
status-turn = Tocca a { $name }
status-thinking = { $name } sta pensando…
status-paused = In pausa
status-pieceSelected = Punti per clonare, anelli per saltare
status-chooseJumper = Tocca la pedina che deve saltare
status-confirm = Tocca di nuovo per confermare
status-youPass = Non hai mosse, quindi passi
status-passes = { $name } non ha mosse e passa
status-stuck = { $name } non ha mosse
status-finish = Completa
status-countdown =
    { $plies ->
        [one] Pareggio tra { $plies } turno se nessuno clona
       *[other] Pareggio tra { $plies } turni se nessuno clona
    }
status-firstMove-squares =
    { $side ->
        [red] Tocca una casella accanto a una pedina rossa
       *[blue] Tocca una casella accanto a una pedina blu
    }
status-firstMove-hexagons =
    { $side ->
        [red] Tocca una casella accanto a una pedina rossa
       *[blue] Tocca una casella accanto a una pedina blu
    }

study-moves = Mosse
study-start = Inizio
study-pass = passa
study-engine-faults-cantStart = Il tuo motore non si avvia.
study-engine-faults-noAnswer = Il tuo motore non ha risposto come richiede UAI.
study-engine-faults-illegalMove = Il tuo motore ha scelto una mossa non permessa.
study-engine-standsIn = { $fault } Continua il livello 12.
study-review-title = Revisione

systemFaults-denied = il sistema non lo permette
systemFaults-missing = non esiste
systemFaults-isAFolder = è una cartella
systemFaults-notAFolder = c’è un file al posto di una cartella
systemFaults-full = la memoria è piena
systemFaults-readOnly = la memoria è di sola lettura
systemFaults-inUse = lo sta usando un altro programma
systemFaults-noNetwork = non c’è rete
systemFaults-other = il sistema segnala un errore

tutorial-offer = Prima volta con Ataxx?
tutorial-take = Impara
tutorial-decline = Niente tutorial

unrated-consequence = Con un indizio, una mossa annullata o il motore, la partita non conta per il tuo punteggio. Una vittoria resta comunque una vittoria.
unrated-no = Faccio da me
unrated-yes = Usa l’aiuto
unrated-label = Amichevole
unrated-change = Punteggio { $rating } ({ $change })
unrated-rating = Punteggio { $rating }

web-saveFaults-full = la memoria del browser è piena
web-saveFaults-readOnly = questo browser non lascia salvare niente ad Ataxx
web-saveFaults-other = non si può scrivere nella memoria del browser
web-needsDownload = Serve ancora un download. Collegati a internet e andrà avanti da solo.
web-update = È pronta una nuova versione.
web-takeUpdate = Aggiorna
web-elsewhere-title = Ataxx è aperto in un’altra scheda
web-elsewhere-reassurance = La tua partita si è spostata lì con tutte le sue mosse.
web-elsewhere-takeBack = Gioca qui
web-save = Salva
web-link-copy = Copia link
web-link-copied = Link copiato
web-nearby-title = Per «Vicini» serve l’app
web-nearby-adds = L’app installata trova da sola gli amici sul tuo Wi-Fi, per giocare su due dispositivi. E pensa anche più in fretta.
web-nearby-meanwhile = Qui potete giocare in due su questo dispositivo. Un amico che ha l’app può anche invitarti con un codice QR.
web-nearby-twoPlayers = Gioca su questo dispositivo
