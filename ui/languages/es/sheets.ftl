tryAgain = Reintentar
percent = { $percent } %

about-title = Acerca de
about-version = Ataxx { $version }
about-promise = Sin cuentas, servidores, anuncios ni rastreo. Tus partidas se quedan en este dispositivo, y las de «Cerca» no salen de tu red.
about-privacy-title = Privacidad
about-privacy-app-1 = Ataxx no recopila datos. No envía nada a sus creadores ni a nadie en internet.
about-privacy-app-2 = Tus partidas, tu progreso y tus ajustes se guardan en este dispositivo. La copia de seguridad del sistema puede incluirlos, pero en un teléfono nunca incluye tu clave para jugar en «Cerca» ni tu lista de amigos.
about-privacy-app-3 = Ataxx no usa la red hasta que abres «Cerca». Desde entonces, los demás en tu red local pueden ver que está funcionando. Los desconocidos solo ven el nombre que elegiste mientras tienes abierto «Cerca». Tus rivales conservan ese nombre, tu dirección en esa red y sus partidas contigo.
about-privacy-app-4 = Puedes eliminar partidas en «Mis partidas». En un teléfono, todo se elimina al desinstalar la app; en un equipo de escritorio o portátil, al eliminar la carpeta de datos.
about-privacy-web-1 = Ataxx no recopila datos. Solo se conecta al servidor del que vino esta página, y solo para pedir sus propios archivos.
about-privacy-web-2 = Tus partidas, tu progreso y tus ajustes se guardan en este navegador. El enlace a una partida contiene la partida misma, que nunca se envía al servidor.
about-privacy-web-3 = Puedes eliminar partidas en «Mis partidas». Si borras los datos de este sitio en el navegador, se elimina todo.
about-licence = Es software libre, con licencia MIT o Apache 2.0. Está hecho con el trabajo de otras personas, cuyas licencias aparecen a continuación.
about-translations = Las traducciones las hizo un modelo de IA y aún no las han revisado hablantes nativos. Para corregir una o añadir un idioma, consulta docs/languages.md en el código fuente.

cast-styles-sprout = Crece y crece
cast-styles-gobble = Se lo come todo
cast-styles-hopper = Le encanta saltar
cast-styles-ivy = Va por los bordes
cast-styles-brick = Construye muros
cast-styles-dot = Busca el centro
cast-styles-misty = Se aleja flotando
cast-styles-trixie = Tiende trampas
cast-computer-style = Juega sin trucos

editor-title = Editor
editor-open = Editar este tablero
editor-hint = Toca o arrastra para pintar
editor-paint = Pintar
editor-brushes-barrier = Barrera
editor-brushes-red = Rojo
editor-brushes-blue = Azul
editor-brushes-empty = Borrar
editor-mirror = Espejo
editor-first = Empieza
editor-missing =
    { $side ->
        [red] Falta una ficha roja.
       *[blue] Falta una ficha azul.
    }
editor-clear = Vaciar
editor-save = Guardar
editor-play = Jugar
editor-saveTitle = Guardar el diseño
editor-name = Nombre
editor-savedAs = Guardado como { $name }
editor-replace = Reemplazar
editor-replaces = Este tablero ocupará el lugar de { $name }.
editor-forget = Eliminar este diseño
editor-deleteTitle = ¿Eliminar el diseño?
editor-deleting = { $name } desaparecerá de tus diseños.
editor-discardTitle = ¿Descartar el tablero?
editor-discarding = El tablero que pintaste no está guardado.
editor-discard = Descartar
editor-keep = Conservar
editor-unnamed = El actual
editor-over-boardFull = El tablero está lleno, así que la partida ya terminó.
editor-over-noMoves = Nadie puede mover, así que la partida ya terminó.
editor-over-noClones = Van 100 turnos sin clonar, así que la partida ya terminó.

export-title = Exportar
export-what = Exportar
export-kinds-game = Partida (PGN)
export-kinds-position = Posición (FEN)
export-copy = Copiar
export-copied = Copiado
export-tooLong = Es demasiado para el portapapeles. Guárdalo como archivo.
export-save = Guardar archivo
export-saved = Guardado
export-nothing = No hay partidas que exportar, así que no se guardó nada.
export-notReplaced = Ese archivo se dejó como estaba, porque puede tener las partidas que faltan. Guarda con otro nombre.
export-leftOut =
    { $n ->
        [one] { $n } partida no se puede leer y quedará fuera:
       *[other] { $n } partidas no se pueden leer y quedarán fuera:
    }

extras-none = No
extras-headStart = Ventaja
extras-headStart-ours =
    { $pieces ->
        [one] Tienes { $pieces } ficha extra
       *[other] Tienes { $pieces } fichas extra
    }
extras-headStart-theirs =
    { $pieces ->
        [one] Tu rival tiene { $pieces } ficha extra
       *[other] Tu rival tiene { $pieces } fichas extra
    }
extras-pieces = { $player } +{ $pieces }
extras-clock = Reloj
extras-minutes = Minutos
extras-seconds = Segundos
extras-increment = Segundos por jugada
extras-you = Tú
extras-computer = Máquina
extras-engine = Motor
extras-friend = Amigo

games-title = Mis partidas
games-none = Aquí estarán las partidas que juegues o importes.
games-twoPlayers = 2 jugadores
games-versus = { $red } – { $blue }
games-won = Ganaste
games-lost = Perdiste
games-wonBy = Ganó { $name }
games-standings-drawn = Empate
games-standings-unfinished = Sin terminar
games-standings-noResult = Sin resultado
games-continue = Seguir
games-delete = Eliminar
games-deleted = Partida eliminada
games-undo = Deshacer
games-exportAll = Exportar todo
games-study = Estudio
games-search = Buscar por jugador
games-filters = Más formas de buscar
games-noMatch = Ninguna partida coincide con la búsqueda.
games-result = Resultado
games-results-any = Todas
games-results-won = Ganada
games-results-lost = Perdida
games-results-drawn = Empate
games-results-unfinished = A medias
games-board = Tablero
games-from = Desde
games-until = Hasta
games-select = Elegir
games-selectAll = Elegir todas
games-selected =
    { $n ->
        [one] { $n } elegida
       *[other] { $n } elegidas
    }
games-done = Listo

guest-join-title = Juega con { $host }
guest-join-label = Tu nombre
guest-join-confirm = Pedir partida
guest-notConnected = Sin conexión
guest-standings-connecting = Conectando…
guest-standings-connected = Hay conexión.
guest-standings-lost = No hay conexión con el dispositivo de tu amigo. Reintentando…
guest-standings-away = Tu amigo salió de la app. Esta página seguirá cuando vuelva.
guest-standings-longLost = No hay conexión con el dispositivo de tu amigo. Debes estar en su misma red Wi-Fi, y Ataxx debe estar abierto en su pantalla. Esta página sigue intentándolo. Si su dirección cambió o la partida terminó, pídele un código nuevo.
guest-standings-closed = Tu amigo cerró esta invitación. Para jugar, escanea un código nuevo.
guest-standings-unknownCode = Esta dirección no es válida o dejó de serlo. Escanea el código en la pantalla de tu amigo o revisa lo que escribiste.
guest-standings-taken = Otra persona ocupó este lugar. Pide a tu amigo un código nuevo.
guest-standings-replaced = Esta partida está abierta en otra pestaña.
guest-playHere = Jugar aquí
guest-noRematch = Para volver a jugar, escanea un código nuevo. Tu amigo debe tocar «Cerca» y luego «Amigo sin app».
guest-saveGame = Guardar partida

import-title = Importar
import-label = Pega partidas (PGN) o una posición (FEN)
import-drop = También puedes arrastrar un archivo a la ventana.
import-choose = Elegir archivo
import-progress = Importando
import-added =
    { $n ->
        [one] { $n } partida añadida
       *[other] { $n } partidas añadidas
    }
import-known =
    { $n ->
        [one] { $n } partida ya estaba aquí
       *[other] { $n } partidas ya estaban aquí
    }
import-changed =
    { $n ->
        [one] { $n } partida ya estaba aquí, pero con otras notas
       *[other] { $n } partidas ya estaban aquí, pero con otras notas
    }
import-updated =
    { $n ->
        [one] { $n } partida actualizada
       *[other] { $n } partidas actualizadas
    }
import-update = Actualizar
import-keepBoth = Dejar ambas
import-undo = Deshacer
import-bad =
    { $n ->
        [one] { $n } partida no se puede leer
       *[other] { $n } partidas no se pueden leer
    }
import-nothing = No contiene ninguna partida ni posición.
import-stop = Detener
import-back = Atrás
import-fault-game = Partida { $game }, línea { $line }: { $cause }
import-fault-position = No se puede leer esa posición: { $cause }
import-fault-severalPositions = El archivo tiene varias posiciones (FEN), y el editor solo admite una a la vez.
import-fault-cantRead = No se puede leer el archivo: { $cause }
import-fault-cantSave = La importación se detuvo porque { $cause }.
import-notText-picture = es una imagen ({ $format }), no texto PGN o FEN
import-notText-document = es un archivo .{ $format }, no PGN o FEN en texto sin formato
import-notText-unknown = no es texto, o es UTF-16 sin marca de orden de bytes
import-pgn-move = jugada { $number }: { $cause }
import-pgn-fen = en la etiqueta FEN, { $cause }
import-pgn-tag = una etiqueta se escribe así: { $example }
import-pgn-twoResults = la etiqueta Result dice { $tag }, pero las jugadas terminan con { $moves }
import-pgn-openComment = a un comentario le falta el cierre { "}" }
import-pgn-openVariation = a una variante le falta el cierre { ")" }
import-pgn-stray = { $found } está fuera de lugar
import-pgn-text = { $found } no es una etiqueta ni una jugada
import-pgn-tooDeep = hay más de 64 variantes una dentro de otra, que es el límite
import-pgn-tooLong = la partida supera el límite de 4 MB
import-pgn-unreadable = el sistema no puede leer el resto del archivo
import-move-unreadable = { $found } no es una jugada: escribe g2 para clonar, a7c5 para saltar y 0000 para pasar
import-move-illegal = la jugada { $move } no está permitida en esta posición
import-move-noJumper = no hay una ficha así que pueda saltar a { $square }
import-move-ambiguous = tanto { $first } como { $second } pueden saltar a { $to }, y la jugada no dice cuál
import-move-gameOver = la partida ya terminó
import-fen-empty = el FEN está vacío
import-fen-symbol = la fila { $row } tiene { $found }, pero ahí solo van x, o, - y números
import-fen-run = la fila { $row } tiene un tramo de { $found } casillas vacías, pero un tramo va de 1 a 10
import-fen-unevenRow =
    { $found ->
        [one] la fila { $row } tiene { $found } casilla, pero la fila 1 tiene { $expected }
       *[other] la fila { $row } tiene { $found } casillas, pero la fila 1 tiene { $expected }
    }
import-fen-size-squares = el tablero mide { $width } de ancho y { $height } de alto, pero cada medida debe ir de 5 a 10
import-fen-size-hexagons = el tablero mide { $width } de ancho y { $height } de alto, pero un hexágono debe medir 5, 7 o 9 en ambos sentidos
import-fen-offHexagon = { $square } queda fuera del hexágono, así que debe escribirse como barrera
import-fen-missingSide = después del tablero falta a quién le toca: añade x u o
import-fen-side = el turno es de { $found }, pero debe ser x u o
import-fen-partyColour = { $found } no es un color de esta partida: en un hexágono juegan x, o y g, y en cuadrados también y
import-fen-party = es una posición para tres o cuatro jugadores, y el editor solo admite dos
import-fen-plies = la cuenta de turnos desde el último clon es { $found }, pero debe ser un número entero
import-fen-moveNumber = el número de jugada es { $found }, pero debe ser un número entero
import-fen-trailing = aparece { $found } tras el número de jugada, donde el FEN debería terminar

journey-daily = Reto del día
journey-stage = Etapa { $number }
journey-missions-grow-name = Crece
journey-missions-grow-idea = Cada clon es una ficha más.
journey-missions-capture-name = Captura
journey-missions-capture-idea = Aterriza junto a todas las fichas rivales que puedas.
journey-missions-jump-name = Salta
journey-missions-jump-idea = Un salto llega lejos, pero deja un hueco.
journey-missions-barriers-name = Barreras
journey-missions-barriers-idea = Nadie puede caer en una barrera, pero sí saltarla.
journey-missions-hexagons-name = Hexágonos
journey-missions-hexagons-idea = Las mismas reglas, pero cada casilla tiene seis vecinas.
journey-missions-comeback-name = Remontada
journey-missions-comeback-idea = Empiezas perdiendo. Una buena captura puede cambiarlo todo.
journey-missions-wipeOut-name = Arrasa
journey-missions-wipeOut-idea = No le dejes ni una ficha a tu rival.
journey-missions-fortress-name = Fortaleza
journey-missions-fortress-idea = Una ficha sin casillas vacías al lado no se puede capturar.
journey-missions-race-name = Carrera
journey-missions-race-idea = Cada jugada cuenta: aprovéchalas al máximo.
journey-missions-clock-name = Contrarreloj
journey-missions-clock-idea = Confía en tus ojos y no te detengas.
journey-missions-duel-name = Duelo
journey-missions-duel-idea = Una partida de igual a igual. Demuestra lo que aprendiste.
journey-place = Etapa { $number }: { $mission }
journey-closed = Aún no está abierta
journey-whereYouAre = Etapa { $number } de { $all }
journey-finished = ¡Llegaste al final!
journey-dailyOpen = Uno nuevo cada día
journey-streak =
    { $days ->
        [one] Racha: { $days } día
       *[other] Racha: { $days } días
    }
journey-youAre-red = Juegas con las rojas
journey-youAre-blue = Juegas con las azules
journey-play = Jugar
journey-headStartMeans = La ventaja te da fichas extra y vale una sola estrella.

layouts-pebble = Piedrita
layouts-well = Pozo
layouts-pillars = Pilares
layouts-fountain = Fuente
layouts-hourglass = Reloj de arena
layouts-compass = Brújula
layouts-lagoon = Laguna
layouts-stones = Rocas
layouts-weir = Dique
layouts-canal = Canal
layouts-harbour = Puerto
layouts-butterfly = Mariposa
layouts-strait = Estrecho
layouts-snowflake = Copo
layouts-atoll = Atolón
layouts-islands = Islas
layouts-classic = Clásico
layouts-hub = Eje
layouts-daisy = Margarita
layouts-hive = Colmena
layouts-star = Estrella
layouts-ring = Anillo
layouts-crown = Corona
layouts-bridge = Puente
layouts-lantern = Farol

learn-title = Aprender
learn-tutorial = Aprende las reglas jugando, en un minuto
learn-strategy = Seis ideas para ganar
learn-puzzles = Encuentra la mejor jugada, de fácil a experto
learn-progress = Tu puntuación y tus resultados

menu-thisGame = Esta partida

nearby-list-label = Jugadores
nearby-list-you = Tu nombre
nearby-list-board = Tablero
nearby-list-useBoard = Usar este tablero
nearby-list-friend = Amigo
nearby-list-statuses-free = Puede jugar
nearby-list-statuses-busy = Jugando
nearby-list-statuses-older = Necesita actualizar
nearby-list-statuses-newer = Actualiza tu Ataxx para jugar
nearby-list-statuses-absent = Ahora no está
nearby-list-invite = Invitar
nearby-list-searching = Buscando jugadores…
nearby-list-waiting = Tu amigo también debe abrir «Cerca», en la misma red Wi-Fi.
nearby-list-noNetwork = Este dispositivo no está en ninguna red. Activa el Wi-Fi o un punto de acceso.
nearby-list-visible = Mis amigos pueden encontrarme siempre
nearby-cantFind-title = ¿No encuentras a tu amigo?
nearby-cantFind-causes-1 = Tu amigo también debe abrir «Cerca».
nearby-cantFind-causes-2 = Hay que usar la misma red Wi-Fi o el punto de acceso de uno de los teléfonos. No hace falta internet.
nearby-cantFind-causes-3 = Una red de invitados o de la escuela, una VPN o un firewall pueden ocultar a los jugadores. En ese caso, usa «Crear» y «Unirse».
nearby-cantFind-host = Uno recibe un código
nearby-cantFind-join = El otro lo escribe
nearby-access-titles-unasked = Busca a un amigo en tu Wi-Fi
nearby-access-titles-refused = Ataxx no tiene permiso para usar tu Wi-Fi
nearby-access-actions-unasked = Continuar
nearby-access-actions-refused = Abrir Ajustes
nearby-access-reason = Para eso, Ataxx necesita ver los dispositivos de tu red. Solo habla con otros jugadores y no envía nada a internet.
nearby-access-remedy-android = Para jugar con un amigo que está cerca, abre Ajustes (o Configuración), toca Permisos y permite Dispositivos cercanos. Las demás partidas no lo necesitan.
nearby-access-remedy-ios = Para jugar con un amigo que está cerca, abre Ajustes (o Configuración) y activa Red local. Las demás partidas no lo necesitan.
nearby-access-remedy-mac = Para jugar con un amigo que está cerca, abre Ajustes (o Configuración) del Sistema y permite Ataxx en Privacidad y seguridad, Red local. Las demás partidas no lo necesitan.
nearby-troubles-cantListen = Los demás no pueden llamar a este dispositivo.
nearby-troubles-cantDiscover = Aquí no funciona la búsqueda.
nearby-rename-title = Tu nombre
nearby-rename-label = Todos en esta red lo ven mientras tienes abierto «Cerca»
nearby-rename-confirm = Guardar
nearby-refusals-emptyName = Primero escribe algo.
nearby-refusals-longName = Un nombre puede tener 40 caracteres como máximo.
nearby-host-title = Crear
nearby-host-how = Tu amigo toca «¿No encuentras a tu amigo?», luego «Unirse», y escribe este código:
nearby-host-withoutCode = Tu amigo toca «¿No encuentras a tu amigo?», luego «Unirse», y escribe una de estas direcciones:
nearby-host-details = Detalles
nearby-guest-titles-guest = Amigo sin app
nearby-guest-titles-reseat = Código nuevo
nearby-guest-offer = Juega desde su navegador
nearby-guest-code = Código QR
nearby-guest-how = Tu amigo escanea esto con su cámara, en la misma red Wi-Fi o punto de acceso, y juega en el navegador.
nearby-guest-howToReturn = Quien escanee esto primero ocupará el lugar de tu amigo en esta partida.
nearby-guest-orType = O escribe esto en un navegador:
nearby-guest-otherNetworks = En otras redes
nearby-guest-noNetwork = Este dispositivo no está en ninguna red local. Activa el Wi-Fi o un punto de acceso.
nearby-guest-inBrowser = { $who } juega en un navegador. Si perdió la página, puede volver con un código nuevo.
nearby-join-title = Unirse
nearby-join-label = Código, nombre o dirección de tu amigo
nearby-join-confirm = Invitar
nearby-join-hint = Tu amigo verá el código al tocar «Crear».
nearby-invitation-incoming = Invitación
nearby-invitation-outgoing = Invitando
nearby-invitation-failed = No hay partida
nearby-invitation-asks = { $who } quiere jugar
nearby-invitation-asksRematch = { $who } quiere la revancha
nearby-invitation-friend = Ya jugó contigo antes
nearby-invitation-stranger = Nunca ha jugado contigo
nearby-invitation-youPlay =
    { $side ->
        [red] Juegas con las rojas
       *[blue] Juegas con las azules
    }
nearby-invitation-accept = Aceptar
nearby-invitation-decline = Ahora no
nearby-invitation-cancel = Cancelar
nearby-invitation-ok = OK
nearby-invitation-searching = Buscando…
nearby-invitation-calling = Llamando a { $who }…
nearby-invitation-waiting = Esperando a que { $who } acepte…
nearby-invitation-switchToSquares = Usar cuadrados
nearby-invitation-someone = Tu rival
nearby-invitation-youStart = Empiezas tú
nearby-invitation-theyStart = Empieza tu rival
nearby-setbacks-declined = { $who } no quiere jugar ahora.
nearby-setbacks-busy = { $who } no puede ahora. Inténtalo en un rato.
nearby-setbacks-notLooking = { $who } tiene que abrir «Cerca» primero. Pídeselo.
nearby-setbacks-tooSoon = { $who } no puede recibir otra invitación tan pronto. Espera un minuto o deja que te invite.
nearby-setbacks-older = { $who } tiene que actualizar Ataxx.
nearby-setbacks-newer = Actualiza Ataxx para jugar con { $who }.
nearby-setbacks-noHexagons = { $who } tiene que actualizar Ataxx para jugar con hexágonos. Por ahora puedes jugar con cuadrados.
nearby-setbacks-noAnswer = { $who } no respondió en un minuto.
nearby-setbacks-unreachable = { $who } no está al alcance. Si sigue ahí, deja que te invite.
nearby-setbacks-notFound = Nadie respondió. Revisa lo que escribiste y que tu amigo esté en tu misma red Wi-Fi.
nearby-setbacks-yourself = Ese es tu propio dispositivo. Escribe el código de tu amigo.
nearby-setbacks-ambiguous = Hay más de un jugador con ese nombre. ¿Cuál es?
nearby-later-title = ¿Dejar el reloj en marcha?
nearby-later-warning = Tu reloj no se detiene mientras no estás. Si se acaba el tiempo, pierdes.
nearby-later-leave = Salir igual
nearby-resign-title = ¿Terminar la partida?
nearby-resign-abandoning = { $who } no está, así que nadie gana. Lo sabrá cuando vuelva a conectarse contigo.
nearby-resign-abandon = Terminar partida
nearby-details-title = Detalles
nearby-details-opponent = Rival
nearby-details-score = Partidas
nearby-details-scoreValue = Ganadas: { $won }, perdidas: { $lost }, empates: { $drawn }
nearby-details-address = Dirección
nearby-details-code = Código de seguridad
nearby-details-codeMeans = Si tu amigo ve el mismo código, nadie está espiando.
nearby-details-noCode = Solo hay código de seguridad mientras hay conexión.
nearby-troublesBecause-cantListen = Los demás no pueden llamar a este dispositivo ({ $cause }).
nearby-troublesBecause-cantDiscover = Aquí no funciona la búsqueda ({ $cause }).
nearby-generated-name = { $animal } { $trait }
nearby-generated-traits = Audaz, Valiente, Alegre, Brillante, Tranquilo, Risueño, Listo, Tierno, Intrépido, Curioso, Justo, Gentil, Contento, Dorado, Feliz, Simpático, Atento, Amable, Vivaz, Genial, Juguetón, Fuerte, Ágil, Leal, Cortés, Rápido, Plateado, Astuto, Radiante, Veloz, Sabio, Ingenioso
nearby-generated-animals = Ajolote, Tejón, Castor, Cangrejo, Flamenco, Delfín, Tucán, Halcón, Colibrí, Zorro, Erizo, Geco, Conejo, Jaguar, Koala, Lémur, Lince, Tritón, Lobo, Mapache, Búho, Panda, Pingüino, Canguro, Gorrión, Salmón, Oso, Calamar, Cisne, Tigre, Cóndor, León

newGame-title = Nueva partida
newGame-preview = Vista previa del tablero { $size }
newGame-tiling = Tablero
newGame-side = Tamaño
newGame-width = Ancho
newGame-height = Alto
newGame-less = { $what }: menos
newGame-more = { $what }: más
newGame-players = Jugadores
newGame-kinds-computer = 1 jugador
newGame-kinds-friend = 2 jugadores
newGame-kinds-party = 3 o 4
newGame-kinds-watch = Mirar
newGame-opponent = Rival
newGame-engine = Motor
newGame-level = Nivel
newGame-autoLevel = Auto
newGame-autoLevelMeans = El nivel se adapta a tus resultados, para que ganes más o menos la mitad de las partidas.
newGame-sideLevel =
    { $side ->
        [red] Nivel de Rojo
       *[blue] Nivel de Azul
    }
newGame-levelValue = { $level } de { $most }
newGame-names-red = Nombre de Rojo
newGame-names-blue = Nombre de Azul
newGame-names-green = Nombre de Verde
newGame-names-yellow = Nombre de Amarillo
newGame-faceToFace = Cara a cara
newGame-faceToFaceMeans = Pon el dispositivo en medio. Cada nombre y cada reloj miran hacia su jugador.
newGame-watchMeans = Dos máquinas juegan entre sí
newGame-hexagon = Hexágono
newGame-moreTitle = Más
newGame-moreHolds = Tamaño, barreras, color, ventaja, reloj
newGame-randomBarriers = { $percent } % de barreras
newGame-chosenColours-blue = Juegas con las azules
newGame-chosenColours-random = Tu color se elige al azar
newGame-done = Listo
newGame-colour = Tu color
newGame-colours-red = Rojo
newGame-colours-blue = Azul
newGame-colours-random = Al azar
newGame-barriers = Barreras
newGame-barrierKinds-none = Ninguna
newGame-barrierKinds-random = Al azar
newGame-barrierKinds-layout = Diseños
newGame-density = Cantidad
newGame-shuffle = Mezclar las barreras
newGame-layout = Diseño
newGame-start = Empezar

picture-me = Yo
picture-iWon = ¡Gané!

profiles-title = Jugadores
profiles-purpose = Cada jugador tiene su propio viaje, su puntuación y sus acertijos.
profiles-nameless = Jugador 1
profiles-playingAs = Toca para cambiar de jugador
profiles-add = Añadir jugador
profiles-rename = Renombrar
profiles-name = Nombre
profiles-save = Guardar
profiles-remove = Quitar
profiles-removeTitle = ¿Quitar al jugador?
profiles-keep = Conservar
profiles-removing = { $name } perderá su viaje, su puntuación y sus acertijos. Sus partidas seguirán en «Mis partidas».

progress-title = Progreso
progress-rating = Tu puntuación
progress-unrated = Termina una partida contra la máquina para tenerla
progress-auto = Auto juega en
progress-provisional = Tu puntuación, aún provisional
progress-climb =
    { $games ->
        [one] Tu puntuación pasó de { $first } a { $last } en { $games } partida
       *[other] Tu puntuación pasó de { $first } a { $last } en { $games } partidas
    }
progress-note = Las partidas con ayuda, con ventaja o con un inicio editado no cuentan para la puntuación.
progress-ahead = Los niveles que te esperan
progress-won =
    { $count ->
        [one] { $count } ganada
       *[other] { $count } ganadas
    }
progress-wonWithHelp =
    { $count ->
        [one] { $count } ganada ({ $helped } con ayuda)
       *[other] { $count } ganadas ({ $helped } con ayuda)
    }
progress-drawn =
    { $count ->
        [one] { $count } empate
       *[other] { $count } empates
    }
progress-lost =
    { $count ->
        [one] { $count } perdida
       *[other] { $count } perdidas
    }

puzzles-title = Acertijos
puzzles-one = Acertijo
puzzles-grade = Dificultad
puzzles-grades-easy = Fácil
puzzles-grades-medium = Medio
puzzles-grades-hard = Difícil
puzzles-grades-expert = Experto
puzzles-tally = Resueltos: { $solved } de { $all }
puzzles-mixed = Variados
puzzles-mistakes = Mis errores
puzzles-daily = Acertijo del día
puzzles-dailySolved = Resuelto. Mañana habrá otro.
puzzles-dailyOpen = { $grade }, y el mismo para todos
puzzles-youAre =
    { $side ->
        [red] Juegas con las rojas
       *[blue] Juegas con las azules
    }
puzzles-win =
    { $moves ->
        [one] Gana la partida en { $moves } jugada.
       *[other] Gana la partida en { $moves } jugadas.
    }
puzzles-find =
    { $moves ->
        [1] Encuentra la mejor jugada.
       *[other] Encuentra las { $moves } mejores jugadas seguidas.
    }
puzzles-right =
    { $left ->
        [one] ¡Bien! Falta { $left } jugada.
       *[other] ¡Bien! Faltan { $left } jugadas.
    }
puzzles-punished =
    { $side ->
        [red] Ahora Rojo captura { $count }. Hay una jugada mejor.
       *[blue] Ahora Azul captura { $count }. Hay una jugada mejor.
    }
puzzles-wrong = Hay una jugada mejor.
puzzles-tooSlow = No: así no ganas a tiempo.
puzzles-solved = ¡Resuelto! { $moral }
puzzles-next = Siguiente

quit-title = ¿Salir sin guardar?
quit-unsaved = Tus últimas jugadas o resultados no se han guardado. Ataxx seguirá intentándolo mientras esté abierto, y puedes exportarlos desde «Mis partidas».
quit-stay = Quedarme
quit-anyway = Salir igual
quit-unsavedBecause = Tus últimas jugadas o resultados no se han guardado porque { $cause }. Ataxx seguirá intentándolo mientras esté abierto, y puedes exportarlos desde «Mis partidas».

resign-label = Rendirse
resign-you = Si te rindes, gana { $winner }.
resign-other = Si { $loser } se rinde, gana { $winner }.
resign-stay = Seguir

retry-task = Encuentra una jugada mejor que la de la partida.
retry-judging = A ver…
retry-best = ¡Esa es la mejor jugada!
retry-good = ¡Bien! Mantienes un { $percent } % de probabilidad de ganar.
retry-weak = Así te queda un { $played } %; con la mejor jugada, un { $best } %.
retry-back = Listo

rules-title = Reglas
rules-clone-title = Clonar
rules-clone-body = Da un paso y tu ficha se divide en dos.
rules-jump-title = Saltar
rules-jump-body = Da dos pasos, por encima de lo que sea. La casilla que dejas queda vacía.
rules-capture-title = Capturar
rules-capture-body = Todas las fichas rivales junto a la casilla donde caes pasan a ser tuyas.
rules-barriers-title = Barreras
rules-barriers-body = Nadie puede caer en una barrera, pero puedes saltarla.
rules-win-title = Ganar
rules-win-body = Ten más fichas cuando nadie pueda mover, o captura todas las de tu rival.
rules-details = Empiezan las rojas. Si no puedes mover, pasas. Tras 100 turnos sin clonar, hay empate.
rules-party = También pueden jugar tres o cuatro. Quien no puede mover pierde el turno, y gana quien tenga más fichas.

settings-title = Ajustes
settings-sound = Sonido
settings-haptics = Vibración
settings-lines = Los personajes hablan
settings-animation = Animación
settings-coordinates = Coordenadas
settings-confirmMoves = Confirmar jugadas
settings-theme = Tema
settings-themes-system = Auto
settings-themes-light = Claro
settings-themes-dark = Oscuro
settings-displaySize = Tamaño en pantalla
settings-displaySizes-normal = Normal
settings-displaySizes-large = Grande
settings-displaySizes-largest = Enorme
settings-language = Idioma
settings-systemLanguage = Auto

study-title = Estudio
study-analyse = Analizar
study-back = Jugada anterior
study-forward = Jugada siguiente
study-at = Jugada { $number } de { $last }
study-inVariation = Jugada { $number }, en una variante
study-tabs-label = Mostrar
study-tabs-notes = Notas
study-tabs-review = Repaso
study-tabs-engine = Motor
study-playOn = Jugar desde aquí
study-notes-none = Haz una jugada para probar otro camino. Todo lo que añadas se guarda.
study-notes-comment = Comentario
study-notes-cut = Eliminar desde esta jugada
study-notes-clock = Tiempo restante: { $time }
study-notes-mark = Signo
study-notes-noMark = Ninguno
study-notes-done = Listo
study-engine-depth = Profundidad { $depth }
study-engine-lines = Mejores jugadas
study-engine-count =
    { $lines ->
        [one] { $lines } línea
       *[other] { $lines } líneas
    }
study-engine-deeper = Más a fondo
study-engine-swap = Dar el turno al otro lado
study-engine-own = Usar { $name }
study-engine-add = Añadir un motor UAI
study-engine-forget = Quitar { $name }
study-engine-thinking = Pensando…
study-engine-outlook-wins = Gana en { $moves }
study-engine-outlook-loses = Pierde en { $moves }
study-review-progress = Repasando
study-review-cancel = Cancelar
study-review-summary = Resumen
study-review-stayedOpen = Nadie dejó escapar la partida.
study-review-accuracy = Precisión
study-review-accuracyOf =
    { $side ->
        [red] Precisión de Rojo: { $percent }
       *[blue] Precisión de Azul: { $percent }
    }
study-review-ownCostliest = Las jugadas que más te costaron
study-review-costliest =
    { $side ->
        [red] Las jugadas que más le costaron a Rojo
       *[blue] Las jugadas que más le costaron a Azul
    }
study-review-flawless = Ninguna jugada perdió nada importante.
study-review-move = Jugada { $number }
study-review-practise = Practica: { $theme }
study-review-walk = Recorrer la partida
study-review-graph = Probabilidad de ganar, jugada a jugada
study-review-chances = Probabilidad de ganar: Rojo { $red } %, Azul { $blue } %
study-review-fall = { $best } % → { $played } %
study-review-better = La flecha verde es mejor: { $move }.
study-review-next = Otro error
study-review-slide-named =
    { $span ->
        [move]
            { $loser ->
                [red] A Rojo se le escapó la partida en la jugada { $first }.
               *[blue] A Azul se le escapó la partida en la jugada { $first }.
            }
       *[moves]
            { $loser ->
                [red] A Rojo se le escapó la partida entre las jugadas { $first } y { $last }.
               *[blue] A Azul se le escapó la partida entre las jugadas { $first } y { $last }.
            }
    }
study-review-slide-ours =
    { $span ->
        [move] Se te escapó la partida en la jugada { $first }.
       *[moves] Se te escapó la partida entre las jugadas { $first } y { $last }.
    }
study-review-slide-theirs =
    { $span ->
        [move] Tomaste la delantera en la jugada { $first }.
       *[moves] Tomaste la delantera entre las jugadas { $first } y { $last }.
    }
study-review-cause-missesWin =
    { $moves ->
        [one] Así se escapa una victoria en { $moves } jugada.
       *[other] Así se escapa una victoria en { $moves } jugadas.
    }
study-review-cause-allowsWin =
    { $opponent ->
        [red]
            { $moves ->
                [one] Así Rojo puede ganar en { $moves } jugada.
               *[other] Así Rojo puede ganar en { $moves } jugadas.
            }
       *[blue]
            { $moves ->
                [one] Así Azul puede ganar en { $moves } jugada.
               *[other] Así Azul puede ganar en { $moves } jugadas.
            }
    }
study-review-cause-leavesHole =
    { $opponent ->
        [red] Este salto deja un hueco, donde Rojo captura { $takes }.
       *[blue] Este salto deja un hueco, donde Azul captura { $takes }.
    }
study-review-cause-allowsCapture =
    { $opponent ->
        [red] Así Rojo puede capturar { $takes }.
       *[blue] Así Azul puede capturar { $takes }.
    }
study-review-cause-missesCapture = Así se pierde la ocasión de capturar { $takes }.
study-review-cause-needlessJump = Aquí, clonar en vez de saltar daría una ficha más.
study-review-cause-costsPieces =
    { $moves ->
        [one]
            { $pieces ->
                [one] En { $moves } jugada, esto cuesta { $pieces } ficha de ventaja.
               *[other] En { $moves } jugada, esto cuesta { $pieces } fichas de ventaja.
            }
       *[other]
            { $pieces ->
                [one] En { $moves } jugadas, esto cuesta { $pieces } ficha de ventaja.
               *[other] En { $moves } jugadas, esto cuesta { $pieces } fichas de ventaja.
            }
    }
study-review-cause-loosensShape =
    { $exposed ->
        [one] Así { $exposed } ficha queda en peligro de captura.
       *[other] Así { $exposed } fichas quedan en peligro de captura.
    }
study-review-cause-yieldsGround =
    { $opponent ->
        [red] Así Rojo se queda con el mejor lugar.
       *[blue] Así Azul se queda con el mejor lugar.
    }

themes-punishHole-name = Aprovecha el hueco
themes-punishHole-moral = Busca un hueco rodeado de muchas fichas y aterriza ahí.
themes-safeCapture-name = La captura segura
themes-safeCapture-moral = Captura menos si así las conservas. Mira siempre la respuesta.
themes-closeHole-name = Tapa el hueco
themes-closeHole-moral = Llena el hueco entre tus fichas antes de que tu rival caiga en él.
themes-quietClone-name = El clon tranquilo
themes-quietClone-moral = No hace falta capturar. Una ficha nueva a salvo puede valer más.
themes-wallOff-name = Levanta un muro
themes-wallOff-moral = Las casillas a las que solo tú llegas son tuyas. Llénalas al final.
themes-forcePass-name = Obliga a pasar
themes-forcePass-moral = Si tu rival no puede mover, solo juegas tú.
themes-wipeOut-name = Arrasa con todo
themes-wipeOut-moral = Captura la última ficha y ganas al instante.
themes-lastSquares-name = Las últimas casillas
themes-lastSquares-moral = Cerca del final, cuenta. ¿Quién se quedará con la última casilla?

tilings-squares = Cuadrados
tilings-hexagons = Hexágonos

tutorial-title = Tutorial
tutorial-underTheRules = Aprende jugando, en un minuto
tutorial-step = { $number } de { $all }
tutorial-lessons-clone-title = Clonar
tutorial-lessons-clone-task = Toca una casilla junto a la ficha roja.
tutorial-lessons-clone-moral = Un paso, y tu ficha se divide en dos.
tutorial-lessons-jump-title = Saltar
tutorial-lessons-jump-task = Toca la ficha roja y luego un aro a dos casillas.
tutorial-lessons-jump-moral = Un salto llega más lejos, pero no crea otra ficha.
tutorial-lessons-capture-title = Capturar
tutorial-lessons-capture-task = Aterriza junto a cuatro fichas azules.
tutorial-lessons-capture-moral = Las fichas azules junto a donde caes se vuelven rojas.
tutorial-lessons-hole-title = El hueco
tutorial-lessons-hole-task = Azul saltó y dejó un hueco. ¡Salta dentro!
tutorial-lessons-hole-moral = ¡Ocho de una vez! Ojo con los huecos que dejan tus saltos.
tutorial-lessons-barriers-title = Barreras
tutorial-lessons-barriers-task = Nadie puede caer en una barrera. Sáltala y captura tres.
tutorial-lessons-barriers-moral = Las barreras frenan los clones, pero no los saltos.
tutorial-lessons-end-title = El final
tutorial-lessons-end-task = Llena la última casilla con un clon.
tutorial-lessons-end-moral = Tablero lleno: gana quien tiene más fichas. ¡Ya sabes las reglas!
tutorial-lessons-punishHole-task = Aterriza donde toques más fichas azules.
tutorial-lessons-lastSquares-task = Llena las últimas casillas para terminar con más fichas.
tutorial-lessons-safeCapture-task = La captura más grande es una trampa. Captura menos y pierde menos.
tutorial-lessons-closeHole-task = Azul quiere caer en el hueco entre tus fichas. Llega tú antes.
tutorial-lessons-quietClone-task = Azul podría recuperar lo que captures. Crece sin capturar nada.
tutorial-lessons-wallOff-task = Que Azul no llegue a las casillas vacías detrás de tus fichas.
tutorial-lessons-forcePass-task = Encuentra la jugada que deja a Azul sin poder mover.
tutorial-lessons-wipeOut-task = A Azul le quedan pocas fichas. Captúralas todas en una jugada.
tutorial-wrong = Casi. Prueba otra vez y te enseño cómo.
tutorial-next = Siguiente
tutorial-strategy = Ver estrategias
tutorial-done = Jugar

unrated-title = ¿Usar ayuda?

newParty-howMany = Número de jugadores
newParty-players = { $n } jugadores
newParty-seat =
    { $side ->
        [red] Quién juega con Rojo
        [blue] Quién juega con Azul
        [green] Quién juega con Verde
       *[yellow] Quién juega con Amarillo
    }
newParty-person = Persona
newParty-barriers = Barreras { $number }
newParty-yourPlace =
    { $place ->
        [1] Primer puesto
        [2] Segundo puesto
        [3] Tercer puesto
       *[4] Cuarto puesto
    }
