close = Cerrar
level = Nivel { $level }
autoLevel = Auto · { $level }

board-label = Tablero
board-cells-empty = vacía
board-cells-red = roja
board-cells-blue = azul
board-cells-green = verde
board-cells-yellow = amarilla
board-cells-barrier = barrera
board-marks-selected = seleccionada
board-marks-clone = clonar aquí
board-marks-jump = saltar aquí
board-marks-jumper = puede saltar
board-marks-pending = elígela otra vez para confirmar

cast-names-sprout = Brote
cast-names-gobble = Glotón
cast-names-hopper = Saltarín
cast-names-ivy = Hiedra
cast-names-brick = Ladrillo
cast-names-dot = Puntito
cast-names-misty = Nubecita
cast-names-trixie = Pícara
cast-computer-name = Máquina
cast-lines-sprout-greeting = ¡Hola! ¿Sembramos una partida?
cast-lines-sprout-otherGreeting = Soy pequeño, ¡pero ya verás!
cast-lines-sprout-impressed = ¡Vaya, cuánto has crecido!
cast-lines-sprout-pleased = ¡Uy, hojitas nuevas!
cast-lines-sprout-won = ¡Florecí! ¿Plantamos otra?
cast-lines-sprout-lost = ¡Qué bonito te quedó el jardín!
cast-lines-sprout-drawn = ¡Como dos gotas de agua!
cast-lines-gobble-greeting = ¿Ya es hora de merendar?
cast-lines-gobble-otherGreeting = ¡Qué rico, trajiste fichas!
cast-lines-gobble-impressed = ¡Oye, déjame alguna!
cast-lines-gobble-pleased = ¡Mmm, crujientes!
cast-lines-gobble-won = ¡Qué delicia! ¿Repetimos?
cast-lines-gobble-lost = Te comiste mi merienda. ¡Bravo!
cast-lines-gobble-drawn = Mitad y mitad. ¡Es lo justo!
cast-lines-hopper-greeting = ¡Un, dos, tres, a saltar!
cast-lines-hopper-otherGreeting = ¿Caminar? ¡Mejor saltar!
cast-lines-hopper-impressed = ¡Me dejaste las orejas de punta!
cast-lines-hopper-pleased = ¡Boing!
cast-lines-hopper-won = ¡Qué carrera! ¿Otra vuelta?
cast-lines-hopper-lost = ¡Me ganaste por un salto!
cast-lines-hopper-drawn = ¡Aterrizamos a la vez!
cast-lines-ivy-greeting = Estaré aquí, junto al muro.
cast-lines-ivy-otherGreeting = Pasa, pasa. Yo voy por el borde.
cast-lines-ivy-impressed = Vaya, qué poda tan fina.
cast-lines-ivy-pleased = Solo me estiro un poquito.
cast-lines-ivy-won = Qué gusto trepar. Vuelve pronto.
cast-lines-ivy-lost = Jugaste de maravilla, tesoro.
cast-lines-ivy-drawn = Qué enredo tan encantador.
cast-lines-brick-greeting = Bien. Manos a la obra.
cast-lines-brick-otherGreeting = Ladrillo a ladrillo.
cast-lines-brick-impressed = Vaya. Encontraste la grieta.
cast-lines-brick-pleased = Esto aguantará.
cast-lines-brick-won = El muro aguantó. Buen intento.
cast-lines-brick-lost = Un trabajo sólido. En serio.
cast-lines-brick-drawn = Bien nivelado. Así me gusta.
cast-lines-dot-greeting = ¡Nos vemos en el centro!
cast-lines-dot-otherGreeting = ¡El mejor lugar es el centro!
cast-lines-dot-impressed = ¡Me hiciste girar el anillo!
cast-lines-dot-pleased = ¡Justo en el punto!
cast-lines-dot-won = ¡Qué mareo! ¿Otra vuelta?
cast-lines-dot-lost = ¡Hoy la estrella eres tú!
cast-lines-dot-drawn = ¡Justo por la mitad!
cast-lines-misty-greeting = Ah, hola. Estaba en las nubes.
cast-lines-misty-otherGreeting = Tú sigue. Yo solo floto.
cast-lines-misty-impressed = ¡Uy! Qué ráfaga de viento.
cast-lines-misty-pleased = Solo es una llovizna.
cast-lines-misty-won = ¿Gané? Qué sueño tan bonito.
cast-lines-misty-lost = Brillaste como el sol.
cast-lines-misty-drawn = Mitad sol, mitad nube. Precioso.
cast-lines-trixie-greeting = ¿Trucos? ¿Yo? Jamás.
cast-lines-trixie-otherGreeting = Mira bien por dónde pisas.
cast-lines-trixie-impressed = Uy, qué astucia. Me gusta.
cast-lines-trixie-pleased = ¿Y quién dejó eso ahí?
cast-lines-trixie-won = Ya sabes mis trucos. ¿Otra?
cast-lines-trixie-lost = ¡Caí en tu trampa! Bien jugado.
cast-lines-trixie-drawn = Somos tal para cual.
cast-says = { $name } dice: { $line }

clock-label =
    { $side ->
        [red] Reloj de Rojo
       *[blue] Reloj de Azul
    }
clock-hidden = Los relojes esperan y el tablero se oculta, como mucho { $time } más.
clock-minutes = { $minutes } min
clock-seconds = { $seconds } s
clock-both = { $minutes } min { $seconds } s

controls-label = Partida
controls-newGame = Nueva
controls-nearby = Cerca
controls-undo = Deshacer
controls-redo = Rehacer
controls-pause = Pausa
controls-resume = Seguir
controls-menu = Menú

end-youWin = ¡Ganaste!
end-wins = Gana { $name }
end-draw = Empate
end-noResult = Sin resultado
end-score = { $first }–{ $second }
end-reasons-wipeOut = { $loser } se quedó sin fichas
end-reasons-boardFull = El tablero está lleno
end-reasons-noMoves = Nadie puede mover
end-reasons-noClones = 100 turnos sin clonar
end-reasons-resigned = { $loser } se rindió
end-reasons-outOfTime = { $loser } se quedó sin tiempo
end-reasons-drawAgreed = De común acuerdo
end-reasons-abandoned = La partida se dejó sin terminar
end-rematch = Revancha
end-nextLevel = Más difícil
end-easierLevel = Más fácil
end-yours-wipeOut = Te quedaste sin fichas
end-yours-resigned = Te rendiste
end-yours-outOfTime = Te quedaste sin tiempo

extras-timeControl = { $time } + { $increment } s
extras-chosenClock = Reloj: { $clock }
extras-clockOf = { $time } por jugador, más { $increment } s por jugada

hint-label = Pista
hint-piece = Prueba con la ficha de { $from }
hint-clone = Clona de { $from } a { $to }
hint-jump = Salta de { $from } a { $to }

journey-title = Viaje
journey-goals = Metas
journey-stars = { $earned } de { $all } estrellas
journey-headStart = Ventaja
journey-movesLeft =
    { $moves ->
        [one] Queda { $moves } jugada
       *[other] Quedan { $moves } jugadas
    }
journey-starStates-missed = Perdida
journey-starStates-earned = Conseguida
journey-passed = ¡Lo lograste!
journey-notPassed = Esta vez no
journey-allStars = ¡Las tres estrellas!
journey-toPass = Meta: { $goal }
journey-forAnother = Otra estrella: { $goal }
journey-tryAgain = Otra vez
journey-next = Siguiente
journey-goal-win = Gana
journey-goal-winBy = Gana por { $count } o más
journey-goal-wipeOut = Captura todas las fichas
journey-goal-winWithin =
    { $count ->
        [one] Gana en { $count } jugada
       *[other] Gana en { $count } jugadas
    }
journey-goal-keep =
    { $count ->
        [one] Termina con { $count } ficha
       *[other] Termina con { $count } fichas
    }
journey-goal-capture = Captura { $count } a la vez
journey-goal-fewJumps =
    { $count ->
        [0] No saltes nunca
        [one] Salta una vez como mucho
       *[other] Salta { $count } veces como mucho
    }
journey-goal-timeLeft =
    { $count ->
        [one] Que te sobre { $count } segundo
       *[other] Que te sobren { $count } segundos
    }
journey-goal-noHelp = Sin pistas ni deshacer

nearby-friendHere = Hay un amigo cerca
nearby-list-continue = Continuar
nearby-game-offerDraw = Empate
nearby-game-later = Luego
nearby-game-leave = Salir
nearby-game-abandon = Terminar
nearby-game-yes = Sí
nearby-game-no = No
nearby-game-meanwhile = Contra la máquina
nearby-game-waitsForYou = { $who } te está esperando
nearby-game-hasEnded = Tu partida con { $who } terminó
nearby-game-show = Ver
nearby-game-elsewhere = { $who } salió un momento
nearby-game-away = { $who } salió de la app
nearby-game-unreachable = Reconectando…
nearby-game-withoutTheGame = El dispositivo de { $who } no tiene esta partida
nearby-game-outOfTime = { $who } se quedó sin tiempo
nearby-game-claim = Pedir victoria
nearby-game-yourClock = Te toca contra { $who }
nearby-game-theirClock = Le toca a { $who }
nearby-game-resumed = Esta es tu partida pendiente con { $who }. Cuando termine, podrás empezar otra.
nearby-game-resumedEnd = Así terminó tu última partida con { $who }.
nearby-game-offerNews-drawPassedOver = { $who } siguió jugando: no hay empate
nearby-game-offerNews-takebackPassedOver = { $who } siguió jugando: no se deshace
nearby-game-offerNews-withdrawn = Esa jugada retiró la petición de deshacer
nearby-game-offerNews-takenBack = Se deshizo la jugada
nearby-game-noAccess = Sin acceso al Wi-Fi: toca «Cerca»
nearby-game-asks-draw = { $who } ofrece un empate
nearby-game-asks-takeback = ¿Dejas que { $who } deshaga una jugada?
nearby-game-asked-draw = Ofreciste un empate
nearby-game-asked-takeback = Pediste deshacer una jugada
nearby-game-declined-draw = { $who } no quiere empatar
nearby-game-declined-takeback = { $who } no te deja deshacer
nearby-stops-illegal = Una jugada no siguió las reglas
nearby-stops-conflict = La partida no coincide en los dos dispositivos
nearby-stops-unknown = El otro dispositivo no tiene esta partida

notices-cantSave = No se guardó: { $cause }. Puedes seguir jugando.
notices-cantRead = Algunos datos guardados no se pueden leer ahora y se dejaron como estaban. { $file }: { $cause }
notices-damaged = Algunos datos guardados estaban dañados. Se recuperó lo que se pudo leer, y el archivo dañado está en { $folder }
notices-newerVersion = Algunos datos guardados son de un Ataxx más nuevo y no se tocaron. Actualiza para usarlos.
notices-openElsewhere = Tu última partida está abierta en otra ventana, así que esta es nueva.
notices-failed = No funcionó ({ $cause }).
notices-dismiss = Cerrar

party-strengths-easy = Fácil
party-strengths-medium = Medio
party-strengths-hard = Difícil
party-strengths-expert = Experto
party-isOut = Fuera
party-hasNoMove = Sin jugada
party-out = { $name } queda fuera
party-skipped = { $name } no puede mover y pasa
party-you-out = Quedas fuera
party-you-skipped = No podías mover y perdiste el turno
party-othersStuck = Nadie más puede mover
party-countdown =
    { $moves ->
        [one] La partida acaba en { $moves } turno si nadie clona
       *[other] La partida acaba en { $moves } turnos si nadie clona
    }
party-threeCounts = Rojo { $red }, Azul { $blue }, Verde { $green }.
party-fourCounts = Rojo { $red }, Azul { $blue }, Verde { $green }, Amarillo { $yellow }.
party-sharedWin = Empate en el primer puesto
party-lastColour = Solo queda un color
party-place =
    { $place ->
        [1] 1.º
        [2] 2.º
        [3] 3.º
       *[4] 4.º
    }
party-replay = Repetición

picture-share = Compartir como imagen
picture-saved = Imagen guardada.

players-you = Tú
players-toMove = Le toca
players-wins = Ganó { $games }
players-pieces =
    { $n ->
        [one] { $n } ficha
       *[other] { $n } fichas
    }

refusals-gameOver = ahí la partida ya terminó
refusals-unknownGame = la partida ya no está o no se puede leer
refusals-openElsewhere = la partida está abierta en otro programa
refusals-unsettled = una partida de «Cerca» debe terminar antes en los dos dispositivos
refusals-nearbyGame = el entrenador no ayuda durante una partida de «Cerca»
refusals-tooDeep = no puede haber más de 64 variantes una dentro de otra
refusals-noEngine = no se ha añadido ningún motor
refusals-cantStart = ese programa no se puede iniciar
refusals-noAnswer = ese programa no responde como un motor UAI
refusals-cantSave = no se puede escribir en la carpeta de datos
refusals-cantRead = no se puede leer un archivo de la carpeta de datos
refusals-illegalMove = esa jugada no está permitida
refusals-unknownStudy = no existe esa lección, acertijo o jugada
refusals-longComment = un comentario puede tener 10 000 caracteres como máximo
refusals-unknownLayout = ese diseño no existe
refusals-closedStage = esa etapa aún no está abierta
refusals-stopped = Ataxx se detuvo y hay que abrirlo otra vez

saveFaults-full = el almacenamiento está lleno
saveFaults-readOnly = la carpeta de datos es de solo lectura
saveFaults-other = no se puede escribir en la carpeta de datos

sides-red = Rojo
sides-blue = Azul
sides-green = Verde
sides-yellow = Amarillo

size-hexagon = Hexágono { $side }

spoken-counts = Rojo { $red }, Azul { $blue }.
spoken-takenBack = Jugada deshecha.
spoken-newBoard = Un tablero nuevo.
spoken-pass = { $name } pasa.
spoken-clone = { $name } clona en { $to }.
spoken-jump = { $name } salta de { $from } a { $to }.
spoken-cloneAndTake = { $name } clona en { $to } y captura { $count }: { $squares }.
spoken-jumpAndTake = { $name } salta de { $from } a { $to } y captura { $count }: { $squares }.
spoken-turn = Le toca a { $name }.

status-goal = Gana quien termine con más fichas
status-yourTurn = Te toca
status-turn = Le toca a { $name }
status-thinking = { $name } está pensando…
status-paused = En pausa
status-pieceSelected = Puntos para clonar, aros para saltar
status-chooseJumper = Toca la ficha que va a saltar
status-confirm = Toca otra vez para confirmar
status-youPass = No puedes mover, así que pasas
status-passes = { $name } no puede mover y pasa
status-stuck = { $name } no puede mover
status-finish = Completar
status-countdown =
    { $plies ->
        [one] Empate en { $plies } turno si nadie clona
       *[other] Empate en { $plies } turnos si nadie clona
    }
status-firstMove-squares =
    { $side ->
        [red] Toca una casilla junto a una ficha roja
       *[blue] Toca una casilla junto a una ficha azul
    }
status-firstMove-hexagons =
    { $side ->
        [red] Toca una casilla junto a una ficha roja
       *[blue] Toca una casilla junto a una ficha azul
    }

study-moves = Jugadas
study-start = Inicio
study-pass = pasa
study-engine-faults-cantStart = Tu motor no se puede iniciar.
study-engine-faults-noAnswer = Tu motor no respondió como pide UAI.
study-engine-faults-illegalMove = Tu motor eligió una jugada no permitida.
study-engine-standsIn = { $fault } Sigue jugando el nivel 12.
study-review-title = Repaso

systemFaults-denied = el sistema no lo permite
systemFaults-missing = no existe
systemFaults-isAFolder = es una carpeta
systemFaults-notAFolder = hay un archivo donde debería haber una carpeta
systemFaults-full = el almacenamiento está lleno
systemFaults-readOnly = el almacenamiento es de solo lectura
systemFaults-inUse = otro programa lo está usando
systemFaults-noNetwork = no hay red
systemFaults-other = el sistema informa de un error

tutorial-offer = ¿Primera vez en Ataxx?
tutorial-take = Aprender
tutorial-decline = Sin tutorial

unrated-consequence = Si usas una pista, deshaces o usas el motor, la partida no cuenta para tu puntuación. Si ganas, seguirá siendo una victoria.
unrated-no = Sin ayuda
unrated-yes = Usar ayuda
unrated-label = No puntúa
unrated-change = Puntuación { $rating } ({ $change })
unrated-rating = Puntuación { $rating }

web-saveFaults-full = el almacenamiento del navegador está lleno
web-saveFaults-readOnly = este navegador no deja que Ataxx guarde nada
web-saveFaults-other = no se puede escribir en el almacenamiento del navegador
web-needsDownload = Para eso falta una descarga más. Conéctate a internet y seguirá sola.
web-update = Hay una versión nueva.
web-takeUpdate = Actualizar
web-elsewhere-title = Ataxx está abierto en otra pestaña
web-elsewhere-reassurance = Tu partida se fue allí con todas sus jugadas.
web-elsewhere-takeBack = Jugar aquí
web-save = Guardar
web-link-copy = Copiar enlace
web-link-copied = Enlace copiado
web-nearby-title = «Cerca» necesita la app
web-nearby-adds = La app instalada encuentra sola a tus amigos en tu Wi-Fi, para jugar en dos dispositivos. Además, piensa más rápido.
web-nearby-meanwhile = Aquí, dos personas pueden compartir este dispositivo. Un amigo que tenga la app también puede invitarte con un código QR.
web-nearby-twoPlayers = Jugar en este dispositivo
