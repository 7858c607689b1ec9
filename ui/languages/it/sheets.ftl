tryAgain = Riprova
percent = { $percent }%

about-title = Informazioni
about-version = Ataxx { $version }
about-promise = Niente account, server, pubblicità o tracciamento. Le tue partite restano su questo dispositivo, e quelle di «Vicini» non escono dalla tua rete.
about-privacy-title = Privacy
about-privacy-app-1 = Ataxx non raccoglie dati. Non invia niente a chi l’ha creato, né a nessun altro su internet.
about-privacy-app-2 = Le tue partite, i progressi e le impostazioni sono salvati su questo dispositivo. Il backup del sistema può copiarli, ma su un telefono non copia mai la tua chiave per giocare in «Vicini» né la tua lista di amici.
about-privacy-app-3 = Ataxx non usa la rete finché non apri «Vicini». Da quel momento, gli altri sulla tua rete locale possono vedere che è in funzione. Gli sconosciuti vedono il nome che hai scelto solo mentre «Vicini» è aperto. Gli avversari conservano quel nome, il tuo indirizzo su quella rete e le partite giocate con te.
about-privacy-app-4 = Puoi eliminare le partite in «Le mie partite». Su un telefono si elimina tutto disinstallando l’app; su un computer, eliminando la cartella dei dati.
about-privacy-web-1 = Ataxx non raccoglie dati. Contatta solo il server da cui arriva questa pagina, e solo per chiedere i propri file.
about-privacy-web-2 = Le tue partite, i progressi e le impostazioni sono salvati in questo browser. Il link a una partita contiene la partita stessa, che non viene mai inviata al server.
about-privacy-web-3 = Puoi eliminare le partite in «Le mie partite». Se cancelli i dati di questo sito nel browser, elimini tutto.
about-licence = È software libero, con licenza MIT o Apache 2.0. È costruito con il lavoro di altre persone, le cui licenze sono qui sotto.
about-translations = Le traduzioni sono fatte da un modello di IA e non sono ancora state controllate da madrelingua. Per correggerne una o aggiungere una lingua, vedi docs/languages.md nel codice sorgente.

cast-styles-sprout = Cresce e cresce
cast-styles-gobble = Arraffa tutto
cast-styles-hopper = Adora saltare
cast-styles-ivy = Sta sui bordi
cast-styles-brick = Costruisce muri
cast-styles-dot = Punta al centro
cast-styles-misty = Vola via
cast-styles-trixie = Tende trappole
cast-computer-style = Gioca senza trucchi

editor-title = Editor
editor-open = Modifica il tabellone
editor-hint = Tocca o trascina per disegnare
editor-paint = Disegna
editor-brushes-barrier = Barriera
editor-brushes-red = Rosso
editor-brushes-blue = Blu
editor-brushes-empty = Gomma
editor-mirror = Specchio
editor-first = Inizia
editor-missing =
    { $side ->
        [red] Manca una pedina rossa.
       *[blue] Manca una pedina blu.
    }
editor-clear = Svuota
editor-save = Salva
editor-play = Gioca
editor-saveTitle = Salva lo schema
editor-name = Nome
editor-savedAs = Salvato come { $name }
editor-replace = Sostituisci
editor-replaces = Questo tabellone prende il posto di { $name }.
editor-forget = Elimina lo schema
editor-deleteTitle = Eliminare lo schema?
editor-deleting = { $name } sparirà dai tuoi schemi.
editor-discardTitle = Scartare il tabellone?
editor-discarding = Il tabellone che hai disegnato non è salvato.
editor-discard = Scarta
editor-keep = Tienilo
editor-unnamed = Attuale
editor-over-boardFull = Il tabellone è pieno, quindi la partita è già finita.
editor-over-noMoves = Nessuno può muovere, quindi la partita è già finita.
editor-over-noClones = 100 turni senza clonare, quindi la partita è già finita.

export-title = Esporta
export-what = Esporta
export-kinds-game = Partita (PGN)
export-kinds-position = Posizione (FEN)
export-copy = Copia
export-copied = Copiato
export-tooLong = È troppo per gli appunti. Salvalo come file.
export-save = Salva come file
export-saved = Salvato
export-nothing = Non ci sono partite da esportare, quindi non è stato salvato niente.
export-notReplaced = Quel file è rimasto com’era, perché potrebbe contenere le partite mancanti. Salva con un altro nome.
export-leftOut =
    { $n ->
        [one] { $n } partita non si può leggere e resterà fuori:
       *[other] { $n } partite non si possono leggere e resteranno fuori:
    }

extras-none = No
extras-headStart = Vantaggio
extras-headStart-ours =
    { $pieces ->
        [one] Hai { $pieces } pedina in più
       *[other] Hai { $pieces } pedine in più
    }
extras-headStart-theirs =
    { $pieces ->
        [one] L’avversario ha { $pieces } pedina in più
       *[other] L’avversario ha { $pieces } pedine in più
    }
extras-pieces = { $player } +{ $pieces }
extras-clock = Orologio
extras-minutes = Minuti
extras-seconds = Secondi
extras-increment = Secondi a mossa
extras-you = Tu
extras-computer = Computer
extras-engine = Motore
extras-friend = Amico

games-title = Le mie partite
games-none = Qui troverai le partite che giochi o importi.
games-twoPlayers = 2 giocatori
games-versus = { $red } – { $blue }
games-won = Hai vinto
games-lost = Hai perso
games-wonBy = Ha vinto { $name }
games-standings-drawn = Pareggio
games-standings-unfinished = In corso
games-standings-noResult = Senza risultato
games-continue = Continua
games-delete = Elimina
games-deleted = Partita eliminata
games-undo = Annulla
games-exportAll = Esporta tutto
games-study = Studio
games-search = Cerca per giocatore
games-filters = Altri modi di cercare
games-noMatch = Nessuna partita corrisponde alla ricerca.
games-result = Risultato
games-results-any = Tutte
games-results-won = Vinte
games-results-lost = Perse
games-results-drawn = Pari
games-results-unfinished = In corso
games-board = Tabellone
games-from = Dal
games-until = Al
games-select = Scegli
games-selectAll = Scegli tutte
games-selected =
    { $n ->
        [one] { $n } scelta
       *[other] { $n } scelte
    }
games-done = Fatto

guest-join-title = Gioca con { $host }
guest-join-label = Il tuo nome
guest-join-confirm = Chiedi di giocare
guest-notConnected = Nessuna connessione
guest-standings-connecting = Connessione…
guest-standings-connected = Connessione riuscita.
guest-standings-lost = Il dispositivo del tuo amico non risponde. Nuovo tentativo…
guest-standings-away = Il tuo amico ha lasciato l’app. Questa pagina riparte quando torna.
guest-standings-longLost = Il dispositivo del tuo amico non risponde. Usate lo stesso Wi-Fi, con Ataxx aperto sul suo schermo. Questa pagina continua a provare. Se il suo indirizzo è cambiato o la partita è finita, chiedi un nuovo codice.
guest-standings-closed = Il tuo amico ha chiuso questo invito. Per giocare, inquadra un nuovo codice.
guest-standings-unknownCode = Questo indirizzo non è valido, o non lo è più. Inquadra il codice sullo schermo del tuo amico, o controlla quello che hai scritto.
guest-standings-taken = Qualcun altro ha preso questo posto. Chiedi un nuovo codice al tuo amico.
guest-standings-replaced = Questa partita è aperta in un’altra scheda.
guest-playHere = Gioca qui
guest-noRematch = Per giocare ancora, inquadra un nuovo codice. Il tuo amico deve toccare «Vicini» e poi «Amico senza app».
guest-saveGame = Salva partita

import-title = Importa
import-label = Incolla partite (PGN) o una posizione (FEN)
import-drop = Puoi anche trascinare un file nella finestra.
import-choose = Scegli un file
import-progress = Importazione
import-added =
    { $n ->
        [one] { $n } partita aggiunta
       *[other] { $n } partite aggiunte
    }
import-known =
    { $n ->
        [one] { $n } partita c’era già
       *[other] { $n } partite c’erano già
    }
import-changed =
    { $n ->
        [one] { $n } partita c’era già, ma con altre note
       *[other] { $n } partite c’erano già, ma con altre note
    }
import-updated =
    { $n ->
        [one] { $n } partita aggiornata
       *[other] { $n } partite aggiornate
    }
import-update = Aggiorna
import-keepBoth = Tieni entrambe
import-undo = Annulla
import-bad =
    { $n ->
        [one] { $n } partita non si può leggere
       *[other] { $n } partite non si possono leggere
    }
import-nothing = Non contiene partite né posizioni.
import-stop = Ferma
import-back = Indietro
import-fault-game = Partita { $game }, riga { $line }: { $cause }
import-fault-position = Non si può leggere quella posizione: { $cause }
import-fault-severalPositions = Il file contiene più posizioni (FEN), e l’editor ne accetta una alla volta.
import-fault-cantRead = Non si può leggere il file: { $cause }
import-fault-cantSave = L’importazione si è fermata perché { $cause }.
import-notText-picture = è un’immagine ({ $format }), non un testo PGN o FEN
import-notText-document = è un file .{ $format }, non PGN o FEN in testo semplice
import-notText-unknown = non è testo, oppure è UTF-16 senza indicatore dell’ordine dei byte
import-pgn-move = mossa { $number }: { $cause }
import-pgn-fen = nel tag FEN, { $cause }
import-pgn-tag = un tag si scrive così: { $example }
import-pgn-twoResults = il tag Result dice { $tag }, ma le mosse finiscono con { $moves }
import-pgn-openComment = a un commento manca la chiusura { "}" }
import-pgn-openVariation = a una variante manca la chiusura { ")" }
import-pgn-stray = { $found } è fuori posto
import-pgn-text = { $found } non è né un tag né una mossa
import-pgn-tooDeep = le varianti, una dentro l’altra, superano il limite di 64
import-pgn-tooLong = la partita supera il limite di 4 MB
import-pgn-unreadable = il sistema non riesce a leggere il resto del file
import-move-unreadable = { $found } non è una mossa: un clone si scrive come g2, un salto come a7c5 e per passare si scrive 0000
import-move-illegal = la mossa { $move } non è permessa in questa posizione
import-move-noJumper = non c’è una pedina così che possa saltare in { $square }
import-move-ambiguous = sia { $first } sia { $second } possono saltare in { $to }, e la mossa non dice quale
import-move-gameOver = la partita è già finita
import-fen-empty = il FEN è vuoto
import-fen-symbol = la fila { $row } contiene { $found }, ma lì vanno solo x, o, - e numeri
import-fen-run = la fila { $row } ha una serie di { $found } caselle vuote, ma una serie va da 1 a 10
import-fen-unevenRow =
    { $found ->
        [one] la fila { $row } ha { $found } casella, ma la fila 1 ne ha { $expected }
       *[other] la fila { $row } ha { $found } caselle, ma la fila 1 ne ha { $expected }
    }
import-fen-size-squares = il tabellone è largo { $width } e alto { $height }, ma ogni misura deve andare da 5 a 10
import-fen-size-hexagons = il tabellone è largo { $width } e alto { $height }, ma un esagono deve misurare 5, 7 o 9 in entrambe le direzioni
import-fen-offHexagon = { $square } è fuori dall’esagono, quindi va scritta come barriera
import-fen-missingSide = dopo il tabellone manca a chi tocca: aggiungi x oppure o
import-fen-side = il turno è di { $found }, ma deve essere x oppure o
import-fen-partyColour = { $found } non è un colore di questa partita: sull’esagono giocano x, o e g, e sui quadrati anche y
import-fen-party = è una posizione per tre o quattro giocatori, e l’editor ne accetta solo due
import-fen-plies = il conto dei turni dall’ultimo clone è { $found }, ma deve essere un numero intero
import-fen-moveNumber = il numero della mossa è { $found }, ma deve essere un numero intero
import-fen-trailing = c’è { $found } dopo il numero della mossa, dove il FEN dovrebbe finire

journey-daily = Sfida del giorno
journey-stage = Tappa { $number }
journey-missions-grow-name = Cresci
journey-missions-grow-idea = Ogni clone è una pedina in più.
journey-missions-capture-name = Cattura
journey-missions-capture-idea = Atterra accanto a più pedine avversarie che puoi.
journey-missions-jump-name = Salta
journey-missions-jump-idea = Un salto arriva lontano, ma lascia un buco.
journey-missions-barriers-name = Barriere
journey-missions-barriers-idea = Su una barriera non si atterra, ma si può saltarla.
journey-missions-hexagons-name = Esagoni
journey-missions-hexagons-idea = Stesse regole, ma ogni casella ne tocca altre sei.
journey-missions-comeback-name = Rimonta
journey-missions-comeback-idea = Parti in svantaggio. Una bella cattura può ribaltare tutto.
journey-missions-wipeOut-name = Piazza pulita
journey-missions-wipeOut-idea = Non lasciare all’avversario nemmeno una pedina.
journey-missions-fortress-name = Fortezza
journey-missions-fortress-idea = Una pedina senza caselle vuote accanto non si può catturare.
journey-missions-race-name = Corsa
journey-missions-race-idea = Ogni mossa conta: sfruttale tutte al massimo.
journey-missions-clock-name = Contro il tempo
journey-missions-clock-idea = Fidati dei tuoi occhi e non fermarti.
journey-missions-duel-name = Duello
journey-missions-duel-idea = Si gioca ad armi pari. Mostra quello che hai imparato.
journey-place = Tappa { $number }: { $mission }
journey-closed = Non ancora aperta
journey-whereYouAre = Tappa { $number } di { $all }
journey-finished = Hai raggiunto il traguardo!
journey-dailyOpen = Una nuova ogni giorno
journey-streak =
    { $days ->
        [one] Serie: { $days } giorno
       *[other] Serie: { $days } giorni
    }
journey-youAre-red = Giochi con il Rosso
journey-youAre-blue = Giochi con il Blu
journey-play = Gioca
journey-headStartMeans = Il vantaggio ti dà pedine in più e vale una sola stella.

layouts-pebble = Sassolino
layouts-well = Pozzo
layouts-pillars = Colonne
layouts-fountain = Fontana
layouts-hourglass = Clessidra
layouts-compass = Bussola
layouts-lagoon = Laguna
layouts-stones = Pietre
layouts-weir = Diga
layouts-canal = Canale
layouts-harbour = Porto
layouts-butterfly = Farfalla
layouts-strait = Stretto
layouts-snowflake = Fiocco
layouts-atoll = Atollo
layouts-islands = Isole
layouts-classic = Classico
layouts-hub = Perno
layouts-daisy = Margherita
layouts-hive = Alveare
layouts-star = Stella
layouts-ring = Anello
layouts-crown = Corona
layouts-bridge = Ponte
layouts-lantern = Lanterna

learn-title = Impara
learn-tutorial = Impara le regole giocando, in un minuto
learn-strategy = Sei idee per vincere
learn-puzzles = Trova la mossa migliore, da facile a esperto
learn-progress = Il tuo punteggio e i tuoi risultati

menu-thisGame = Questa partita

nearby-list-label = Giocatori
nearby-list-you = Il tuo nome
nearby-list-board = Tabellone
nearby-list-useBoard = Usa questo tabellone
nearby-list-friend = Amico
nearby-list-statuses-free = Può giocare
nearby-list-statuses-busy = Sta giocando
nearby-list-statuses-older = Deve aggiornare
nearby-list-statuses-newer = Aggiorna il tuo Ataxx per giocare
nearby-list-statuses-absent = Ora non c’è
nearby-list-invite = Invita
nearby-list-searching = Ricerca di giocatori…
nearby-list-waiting = Anche il tuo amico deve aprire «Vicini», sullo stesso Wi-Fi.
nearby-list-noNetwork = Questo dispositivo non è su nessuna rete. Attiva il Wi-Fi o un hotspot.
nearby-list-visible = Gli amici possono trovarmi sempre
nearby-cantFind-title = Non trovi il tuo amico?
nearby-cantFind-causes-1 = Anche il tuo amico deve aprire «Vicini».
nearby-cantFind-causes-2 = Usate lo stesso Wi-Fi o l’hotspot di uno dei telefoni. Internet non serve.
nearby-cantFind-causes-3 = Una rete per ospiti o della scuola, una VPN o un firewall possono nascondere i giocatori. In quel caso usate «Ospita» e «Unisciti».
nearby-cantFind-host = Uno di voi riceve un codice
nearby-cantFind-join = L’altro lo scrive
nearby-access-titles-unasked = Trova un amico sul tuo Wi-Fi
nearby-access-titles-refused = Ataxx non ha il permesso di usare il tuo Wi-Fi
nearby-access-actions-unasked = Continua
nearby-access-actions-refused = Apri Impostazioni
nearby-access-reason = Per farlo, Ataxx deve vedere i dispositivi sulla tua rete. Parla solo con altri giocatori e non invia niente su internet.
nearby-access-remedy-android = Per giocare con un amico vicino, apri Impostazioni, tocca Autorizzazioni e consenti Dispositivi nelle vicinanze. Tutte le altre partite funzionano anche senza.
nearby-access-remedy-ios = Per giocare con un amico vicino, apri Impostazioni e attiva Rete locale. Tutte le altre partite funzionano anche senza.
nearby-access-remedy-mac = Per giocare con un amico vicino, apri Impostazioni di Sistema e autorizza Ataxx in Privacy e sicurezza, Rete locale. Tutte le altre partite funzionano anche senza.
nearby-troubles-cantListen = Gli altri non possono chiamare questo dispositivo.
nearby-troubles-cantDiscover = Qui la ricerca non funziona.
nearby-rename-title = Il tuo nome
nearby-rename-label = Tutti su questa rete lo vedono mentre «Vicini» è aperto
nearby-rename-confirm = Salva
nearby-refusals-emptyName = Prima scrivi qualcosa.
nearby-refusals-longName = Un nome può avere al massimo 40 caratteri.
nearby-host-title = Ospita
nearby-host-how = Il tuo amico tocca «Non trovi il tuo amico?», poi «Unisciti», e scrive questo codice:
nearby-host-withoutCode = Il tuo amico tocca «Non trovi il tuo amico?», poi «Unisciti», e scrive uno di questi indirizzi:
nearby-host-details = Dettagli
nearby-guest-titles-guest = Amico senza app
nearby-guest-titles-reseat = Nuovo codice
nearby-guest-offer = Gioca dal suo browser
nearby-guest-code = Codice QR
nearby-guest-how = Il tuo amico lo inquadra con la fotocamera, sullo stesso Wi-Fi o hotspot, e gioca nel browser.
nearby-guest-howToReturn = Chi lo inquadra per primo prende il posto del tuo amico in questa partita.
nearby-guest-orType = Oppure scrive questo in un browser:
nearby-guest-otherNetworks = Su altre reti
nearby-guest-noNetwork = Questo dispositivo non è su nessuna rete locale. Attiva il Wi-Fi o un hotspot.
nearby-guest-inBrowser = { $who } gioca in un browser. Se ha perso la pagina, può tornare con un nuovo codice.
nearby-join-title = Unisciti
nearby-join-label = Codice, nome o indirizzo del tuo amico
nearby-join-confirm = Invita
nearby-join-hint = Il tuo amico vede il codice toccando «Ospita».
nearby-invitation-incoming = Invito
nearby-invitation-outgoing = Invito in corso
nearby-invitation-failed = Niente partita
nearby-invitation-asks = { $who } vuole giocare
nearby-invitation-asksRematch = { $who } vuole la rivincita
nearby-invitation-friend = Avete già giocato insieme
nearby-invitation-stranger = Non avete mai giocato insieme
nearby-invitation-youPlay =
    { $side ->
        [red] Giochi con il Rosso
       *[blue] Giochi con il Blu
    }
nearby-invitation-accept = Accetta
nearby-invitation-decline = Non ora
nearby-invitation-cancel = Annulla
nearby-invitation-ok = OK
nearby-invitation-searching = Ricerca…
nearby-invitation-calling = Sto chiamando { $who }…
nearby-invitation-waiting = In attesa che { $who } accetti…
nearby-invitation-switchToSquares = Passa ai quadrati
nearby-invitation-someone = Quella persona
nearby-invitation-youStart = Inizi tu
nearby-invitation-theyStart = Inizia l’avversario
nearby-setbacks-declined = { $who } ora non vuole giocare.
nearby-setbacks-busy = { $who } ora ha da fare. Riprova tra un po’.
nearby-setbacks-notLooking = { $who } deve prima aprire «Vicini». Chiediglielo.
nearby-setbacks-tooSoon = { $who } non può ricevere un altro invito così presto. Aspetta un minuto o fatti invitare.
nearby-setbacks-older = { $who } deve aggiornare Ataxx.
nearby-setbacks-newer = Aggiorna Ataxx per giocare con { $who }.
nearby-setbacks-noHexagons = { $who } deve aggiornare Ataxx per giocare sugli esagoni. Intanto potete giocare sui quadrati.
nearby-setbacks-noAnswer = { $who } non ha risposto entro un minuto.
nearby-setbacks-unreachable = { $who } non è raggiungibile. Se è ancora lì, fatti invitare.
nearby-setbacks-notFound = Non ha risposto nessuno. Controlla quello che hai scritto e che siate sullo stesso Wi-Fi.
nearby-setbacks-yourself = Quello è il tuo dispositivo. Scrivi il codice del tuo amico.
nearby-setbacks-ambiguous = Più di un giocatore ha quel nome. Quale cerchi?
nearby-later-title = Lasciare correre l’orologio?
nearby-later-warning = Il tuo orologio non si ferma mentre sei via. Se il tempo finisce, perdi.
nearby-later-leave = Esci comunque
nearby-resign-title = Terminare la partita?
nearby-resign-abandoning = { $who } non c’è, quindi non vince nessuno. Lo saprà quando vi ritroverete.
nearby-resign-abandon = Termina la partita
nearby-details-title = Dettagli
nearby-details-opponent = Avversario
nearby-details-score = Partite
nearby-details-scoreValue = Vinte: { $won }, perse: { $lost }, pari: { $drawn }
nearby-details-address = Indirizzo
nearby-details-code = Codice di sicurezza
nearby-details-codeMeans = Se il tuo amico vede lo stesso codice, nessuno vi sta spiando.
nearby-details-noCode = Il codice di sicurezza c’è solo mentre siete connessi.
nearby-troublesBecause-cantListen = Gli altri non possono chiamare questo dispositivo ({ $cause }).
nearby-troublesBecause-cantDiscover = Qui la ricerca non funziona ({ $cause }).
nearby-generated-name = { $animal } { $trait }
nearby-generated-traits = Audace, Valoroso, Brioso, Brillante, Calmo, Allegro, Furbo, Tenero, Intrepido, Curioso, Leale, Gentile, Contento, Dorato, Felice, Simpatico, Attento, Buono, Vivace, Fortunato, Giocoso, Forte, Agile, Grintoso, Cortese, Rapido, Argenteo, Svelto, Solare, Veloce, Saggio, Spiritoso
nearby-generated-animals = Axolotl, Tasso, Castoro, Granchio, Tucano, Delfino, Papero, Falco, Colibrì, Lupo, Riccio, Geco, Leprotto, Airone, Koala, Lemure, Giaguaro, Tritone, Orso, Procione, Gufo, Panda, Pinguino, Canguro, Grillo, Salmone, Tricheco, Calamaro, Cigno, Leone, Ghiro, Cervo

newGame-title = Nuova partita
newGame-preview = Anteprima del tabellone { $size }
newGame-tiling = Tabellone
newGame-side = Misura
newGame-width = Larghezza
newGame-height = Altezza
newGame-less = { $what }: meno
newGame-more = { $what }: più
newGame-players = Giocatori
newGame-kinds-computer = 1 giocatore
newGame-kinds-friend = 2 giocatori
newGame-kinds-party = 3 o 4
newGame-kinds-watch = Guarda
newGame-opponent = Avversario
newGame-engine = Motore
newGame-level = Livello
newGame-autoLevel = Auto
newGame-autoLevelMeans = Il livello segue i tuoi risultati, così vinci circa metà delle partite.
newGame-sideLevel =
    { $side ->
        [red] Livello del Rosso
       *[blue] Livello del Blu
    }
newGame-levelValue = { $level } di { $most }
newGame-names-red = Nome del Rosso
newGame-names-blue = Nome del Blu
newGame-names-green = Nome del Verde
newGame-names-yellow = Nome del Giallo
newGame-faceToFace = Faccia a faccia
newGame-faceToFaceMeans = Mettete il dispositivo in mezzo. Ogni nome e orologio è girato verso il suo giocatore.
newGame-watchMeans = Due computer giocano tra loro
newGame-hexagon = Esagono
newGame-moreTitle = Altro
newGame-moreHolds = Misura, barriere, colore, vantaggio, orologio
newGame-randomBarriers = { $percent }% di barriere
newGame-chosenColours-blue = Giochi con il Blu
newGame-chosenColours-random = Il tuo colore è a caso
newGame-done = Fatto
newGame-colour = Il tuo colore
newGame-colours-red = Rosso
newGame-colours-blue = Blu
newGame-colours-random = A caso
newGame-barriers = Barriere
newGame-barrierKinds-none = Nessuna
newGame-barrierKinds-random = A caso
newGame-barrierKinds-layout = Schemi
newGame-density = Quantità
newGame-shuffle = Mescola le barriere
newGame-layout = Schema
newGame-start = Inizia

picture-me = Io
picture-iWon = Ho vinto!

profiles-title = Giocatori
profiles-purpose = Ogni giocatore ha il suo viaggio, il suo punteggio e i suoi enigmi.
profiles-nameless = Giocatore 1
profiles-playingAs = Tocca per cambiare giocatore
profiles-add = Aggiungi giocatore
profiles-rename = Rinomina
profiles-name = Nome
profiles-save = Salva
profiles-remove = Rimuovi
profiles-removeTitle = Rimuovere il giocatore?
profiles-keep = Tieni
profiles-removing = { $name } perderà viaggio, punteggio ed enigmi. Le sue partite restano in «Le mie partite».

progress-title = Progressi
progress-rating = Il tuo punteggio
progress-unrated = Finisci una partita contro il computer per averlo
progress-auto = Auto gioca al
progress-provisional = Il tuo punteggio, ancora provvisorio
progress-climb =
    { $games ->
        [one] Il tuo punteggio è passato da { $first } a { $last } in { $games } partita
       *[other] Il tuo punteggio è passato da { $first } a { $last } in { $games } partite
    }
progress-note = Le partite con aiuti, con un vantaggio o con un inizio modificato non contano per il punteggio.
progress-ahead = I livelli che ti aspettano
progress-won =
    { $count ->
        [one] { $count } vinta
       *[other] { $count } vinte
    }
progress-wonWithHelp =
    { $count ->
        [one] { $count } vinta ({ $helped } con aiuto)
       *[other] { $count } vinte ({ $helped } con aiuto)
    }
progress-drawn = { $count } pari
progress-lost =
    { $count ->
        [one] { $count } persa
       *[other] { $count } perse
    }

puzzles-title = Enigmi
puzzles-one = Enigma
puzzles-grade = Difficoltà
puzzles-grades-easy = Facile
puzzles-grades-medium = Medio
puzzles-grades-hard = Difficile
puzzles-grades-expert = Esperto
puzzles-tally = Risolti: { $solved } su { $all }
puzzles-mixed = Misti
puzzles-mistakes = I miei errori
puzzles-daily = Enigma del giorno
puzzles-dailySolved = Risolto. Domani ce n’è uno nuovo.
puzzles-dailyOpen = { $grade }, e uguale per tutti
puzzles-youAre =
    { $side ->
        [red] Giochi con il Rosso
       *[blue] Giochi con il Blu
    }
puzzles-win =
    { $moves ->
        [one] Vinci la partita in { $moves } mossa.
       *[other] Vinci la partita in { $moves } mosse.
    }
puzzles-find =
    { $moves ->
        [1] Trova la mossa migliore.
       *[other] Trova le { $moves } mosse migliori di fila.
    }
puzzles-right =
    { $left ->
        [one] Giusto! Manca { $left } mossa.
       *[other] Giusto! Mancano { $left } mosse.
    }
puzzles-punished =
    { $side ->
        [red] Ora il Rosso ne cattura { $count }. C’è una mossa migliore.
       *[blue] Ora il Blu ne cattura { $count }. C’è una mossa migliore.
    }
puzzles-wrong = C’è una mossa migliore.
puzzles-tooSlow = No: così non vinci in tempo.
puzzles-solved = Risolto! { $moral }
puzzles-next = Prossimo

quit-title = Uscire senza salvare?
quit-unsaved = Le ultime mosse o gli ultimi risultati non sono salvati. Ataxx continua a provare finché è aperto, e puoi esportarli da «Le mie partite».
quit-stay = Resta
quit-anyway = Esci comunque
quit-unsavedBecause = Le ultime mosse o gli ultimi risultati non sono salvati perché { $cause }. Ataxx continua a provare finché è aperto, e puoi esportarli da «Le mie partite».

resign-label = Abbandona
resign-you = Se abbandoni, vince { $winner }.
resign-other = Se { $loser } abbandona, vince { $winner }.
resign-stay = Continua

retry-task = Trova una mossa migliore di quella della partita.
retry-judging = Vediamo…
retry-best = È la mossa migliore!
retry-good = Bene! Le probabilità di vincere restano buone: { $percent }%.
retry-weak = Con questa mossa: { $played }%. Con la migliore: { $best }%.
retry-back = Fatto

rules-title = Regole
rules-clone-title = Clonare
rules-clone-body = Fai un passo e la tua pedina si divide in due.
rules-jump-title = Saltare
rules-jump-body = Fai due passi, scavalcando qualsiasi cosa. La casella che lasci resta vuota.
rules-capture-title = Catturare
rules-capture-body = Ogni pedina avversaria accanto a dove atterri diventa tua.
rules-barriers-title = Barriere
rules-barriers-body = Nessuno può atterrare su una barriera, ma puoi saltarla.
rules-win-title = Vincere
rules-win-body = Vinci se hai più pedine quando nessuno può muovere, o se catturi tutte le altre.
rules-details = Inizia il Rosso. Se non hai mosse, passi. Dopo 100 turni senza clonare, è pareggio.
rules-party = Si può giocare anche in tre o in quattro. Chi non ha mosse salta il turno, e vince chi ha più pedine.

settings-title = Impostazioni
settings-sound = Suoni
settings-haptics = Vibrazione
settings-lines = I personaggi parlano
settings-animation = Animazioni
settings-coordinates = Coordinate
settings-confirmMoves = Conferma le mosse
settings-theme = Tema
settings-themes-system = Auto
settings-themes-light = Chiaro
settings-themes-dark = Scuro
settings-displaySize = Dimensioni
settings-displaySizes-normal = Normali
settings-displaySizes-large = Grandi
settings-displaySizes-largest = Enormi
settings-language = Lingua
settings-systemLanguage = Auto

study-title = Studio
study-analyse = Analizza
study-back = Mossa precedente
study-forward = Mossa successiva
study-at = Mossa { $number } di { $last }
study-inVariation = Mossa { $number }, in una variante
study-tabs-label = Mostra
study-tabs-notes = Note
study-tabs-review = Revisione
study-tabs-engine = Motore
study-playOn = Gioca da qui
study-notes-none = Fai una mossa per provare un’altra strada. Tutto quello che aggiungi resta salvato.
study-notes-comment = Commento
study-notes-cut = Elimina da questa mossa in poi
study-notes-clock = Tempo rimasto: { $time }
study-notes-mark = Segno
study-notes-noMark = Nessuno
study-notes-done = Fatto
study-engine-depth = Profondità { $depth }
study-engine-lines = Mosse migliori
study-engine-count =
    { $lines ->
        [one] { $lines } linea
       *[other] { $lines } linee
    }
study-engine-deeper = Più a fondo
study-engine-swap = Fai muovere l’altro colore
study-engine-own = Usa { $name }
study-engine-add = Aggiungi un motore UAI
study-engine-forget = Rimuovi { $name }
study-engine-thinking = Sto pensando…
study-engine-outlook-wins = Vince in { $moves }
study-engine-outlook-loses = Perde in { $moves }
study-review-progress = Revisione in corso
study-review-cancel = Annulla
study-review-summary = Riepilogo
study-review-stayedOpen = Nessuno si è lasciato sfuggire la partita.
study-review-accuracy = Precisione
study-review-accuracyOf =
    { $side ->
        [red] Precisione del Rosso: { $percent }
       *[blue] Precisione del Blu: { $percent }
    }
study-review-ownCostliest = Le mosse che ti sono costate di più
study-review-costliest =
    { $side ->
        [red] Le mosse costate di più al Rosso
       *[blue] Le mosse costate di più al Blu
    }
study-review-flawless = Nessuna mossa ha perso qualcosa di importante.
study-review-move = Mossa { $number }
study-review-practise = Allenati: { $theme }
study-review-walk = Ripercorri la partita
study-review-graph = Probabilità di vincere, mossa per mossa
study-review-chances = Probabilità di vincere: Rosso { $red }%, Blu { $blue }%
study-review-fall = { $best }% → { $played }%
study-review-better = Meglio la freccia verde: { $move }.
study-review-next = Altro errore
study-review-slide-named =
    { $span ->
        [move]
            { $loser ->
                [red] La partita è sfuggita al Rosso alla mossa { $first }.
               *[blue] La partita è sfuggita al Blu alla mossa { $first }.
            }
       *[moves]
            { $loser ->
                [red] La partita è sfuggita al Rosso tra le mosse { $first } e { $last }.
               *[blue] La partita è sfuggita al Blu tra le mosse { $first } e { $last }.
            }
    }
study-review-slide-ours =
    { $span ->
        [move] La partita ti è sfuggita alla mossa { $first }.
       *[moves] La partita ti è sfuggita tra le mosse { $first } e { $last }.
    }
study-review-slide-theirs =
    { $span ->
        [move] Hai preso il comando alla mossa { $first }.
       *[moves] Hai preso il comando tra le mosse { $first } e { $last }.
    }
study-review-cause-missesWin =
    { $moves ->
        [one] Così sfuma una vittoria in { $moves } mossa.
       *[other] Così sfuma una vittoria in { $moves } mosse.
    }
study-review-cause-allowsWin =
    { $opponent ->
        [red]
            { $moves ->
                [one] Così il Rosso può vincere in { $moves } mossa.
               *[other] Così il Rosso può vincere in { $moves } mosse.
            }
       *[blue]
            { $moves ->
                [one] Così il Blu può vincere in { $moves } mossa.
               *[other] Così il Blu può vincere in { $moves } mosse.
            }
    }
study-review-cause-leavesHole =
    { $opponent ->
        [red] Questo salto lascia un buco, dove il Rosso ne cattura { $takes }.
       *[blue] Questo salto lascia un buco, dove il Blu ne cattura { $takes }.
    }
study-review-cause-allowsCapture =
    { $opponent ->
        [red] Così il Rosso può catturarne { $takes }.
       *[blue] Così il Blu può catturarne { $takes }.
    }
study-review-cause-missesCapture = Così si perde l’occasione di catturarne { $takes }.
study-review-cause-needlessJump = Qui clonare invece di saltare darebbe una pedina in più.
study-review-cause-costsPieces =
    { $moves ->
        [one]
            { $pieces ->
                [one] Entro { $moves } mossa, questo costa { $pieces } pedina di vantaggio.
               *[other] Entro { $moves } mossa, questo costa { $pieces } pedine di vantaggio.
            }
       *[other]
            { $pieces ->
                [one] Entro { $moves } mosse, questo costa { $pieces } pedina di vantaggio.
               *[other] Entro { $moves } mosse, questo costa { $pieces } pedine di vantaggio.
            }
    }
study-review-cause-loosensShape =
    { $exposed ->
        [one] Così { $exposed } pedina rischia di essere catturata.
       *[other] Così { $exposed } pedine rischiano di essere catturate.
    }
study-review-cause-yieldsGround =
    { $opponent ->
        [red] Così il Rosso prende il posto migliore.
       *[blue] Così il Blu prende il posto migliore.
    }

themes-punishHole-name = Sfrutta il buco
themes-punishHole-moral = Cerca un buco con tante pedine intorno e atterra lì.
themes-safeCapture-name = La cattura sicura
themes-safeCapture-moral = Catturane meno, se puoi tenerle. Pensa sempre alla risposta.
themes-closeHole-name = Chiudi il buco
themes-closeHole-moral = Riempi il buco tra le tue pedine prima che ci arrivi l’avversario.
themes-quietClone-name = Il clone tranquillo
themes-quietClone-moral = Non devi per forza catturare. Una pedina nuova al sicuro può valere di più.
themes-wallOff-name = Alza un muro
themes-wallOff-moral = Le caselle dove arrivi solo tu sono tue. Riempile per ultime.
themes-forcePass-name = Costringi a passare
themes-forcePass-moral = Quando l’avversario non può muovere, giochi solo tu.
themes-wipeOut-name = Piazza pulita
themes-wipeOut-moral = Cattura l’ultima pedina e vinci subito.
themes-lastSquares-name = Le ultime caselle
themes-lastSquares-moral = Verso la fine, conta. A chi andrà l’ultima casella?

tilings-squares = Quadrati
tilings-hexagons = Esagoni

tutorial-title = Tutorial
tutorial-underTheRules = Impara giocando, in un minuto
tutorial-step = { $number } di { $all }
tutorial-lessons-clone-title = Clonare
tutorial-lessons-clone-task = Tocca una casella accanto alla pedina rossa.
tutorial-lessons-clone-moral = Un passo, e la tua pedina si divide in due.
tutorial-lessons-jump-title = Saltare
tutorial-lessons-jump-task = Tocca la pedina rossa, poi un anello a due caselle da lì.
tutorial-lessons-jump-moral = Un salto va più lontano, ma non crea una nuova pedina.
tutorial-lessons-capture-title = Catturare
tutorial-lessons-capture-task = Atterra dove tocchi quattro pedine blu.
tutorial-lessons-capture-moral = Ogni pedina blu accanto a dove atterri diventa rossa.
tutorial-lessons-hole-title = Il buco
tutorial-lessons-hole-task = Il Blu ha saltato e ha lasciato un buco. Saltaci dentro!
tutorial-lessons-hole-moral = Otto in un colpo! Occhio ai buchi che lasciano i tuoi salti.
tutorial-lessons-barriers-title = Barriere
tutorial-lessons-barriers-task = Su una barriera non si atterra. Saltala e cattura tre pedine.
tutorial-lessons-barriers-moral = Le barriere bloccano i cloni, ma non i salti.
tutorial-lessons-end-title = La fine
tutorial-lessons-end-task = Riempi l’ultima casella con un clone.
tutorial-lessons-end-moral = Tabellone pieno: vince chi ha più pedine. Le regole sono tutte qui!
tutorial-lessons-punishHole-task = Atterra dove tocchi più pedine blu.
tutorial-lessons-lastSquares-task = Riempi le ultime caselle in modo da finire con più pedine.
tutorial-lessons-safeCapture-task = La cattura più grossa è una trappola. Cattura meno e perdi meno.
tutorial-lessons-closeHole-task = Il Blu vuole atterrare nel buco tra le tue pedine. Arrivaci prima tu.
tutorial-lessons-quietClone-task = Il Blu può riprendersi ciò che catturi. Cresci senza catturare.
tutorial-lessons-wallOff-task = Tieni il Blu fuori dalle caselle vuote dietro le tue pedine.
tutorial-lessons-forcePass-task = Trova la mossa che lascia il Blu senza mosse.
tutorial-lessons-wipeOut-task = Al Blu restano poche pedine. Catturale tutte in una mossa.
tutorial-wrong = Non proprio. Riprova, ti faccio vedere io.
tutorial-next = Avanti
tutorial-strategy = Impara a vincere
tutorial-done = Gioca

unrated-title = Vuoi un aiuto?

newParty-howMany = Numero di giocatori
newParty-players = { $n } giocatori
newParty-seat =
    { $side ->
        [red] Chi gioca col Rosso
        [blue] Chi gioca col Blu
        [green] Chi gioca col Verde
       *[yellow] Chi gioca col Giallo
    }
newParty-person = Persona
newParty-barriers = Barriere { $number }
newParty-yourPlace =
    { $place ->
        [1] Primo posto
        [2] Secondo posto
        [3] Terzo posto
       *[4] Quarto posto
    }
