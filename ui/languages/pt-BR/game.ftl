close = Fechar
level = Nível { $level }
autoLevel = Auto · { $level }

board-label = Tabuleiro
board-cells-empty = vazia
board-cells-red = vermelha
board-cells-blue = azul
board-cells-green = verde
board-cells-yellow = amarela
board-cells-barrier = barreira
board-marks-selected = selecionada
board-marks-clone = clonar aqui
board-marks-jump = pular aqui
board-marks-jumper = pode pular
board-marks-pending = escolha de novo para confirmar

cast-names-sprout = Brotinho
cast-names-gobble = Comilão
cast-names-hopper = Pulinho
cast-names-ivy = Hera
cast-names-brick = Tijolo
cast-names-dot = Pontinho
cast-names-misty = Neblina
cast-names-trixie = Sapeca
cast-computer-name = Robô
cast-lines-sprout-greeting = Oi! Vamos plantar um jogo?
cast-lines-sprout-otherGreeting = Sou pequeno, mas vou crescer!
cast-lines-sprout-impressed = Uau, como você cresceu!
cast-lines-sprout-pleased = Oba, folhinhas novas!
cast-lines-sprout-won = Dei flor! Vamos plantar mais?
cast-lines-sprout-lost = Que jardim lindo você fez!
cast-lines-sprout-drawn = Duas ervilhas na mesma vagem!
cast-lines-gobble-greeting = Já é hora do lanche?
cast-lines-gobble-otherGreeting = Oba, você trouxe peças!
cast-lines-gobble-impressed = Ei, deixa um pouco pra mim!
cast-lines-gobble-pleased = Hum, crocante!
cast-lines-gobble-won = Que delícia! Posso repetir?
cast-lines-gobble-lost = Comeu meu lanche. Mandou bem!
cast-lines-gobble-drawn = Metade pra cada um. Justo!
cast-lines-hopper-greeting = Um, dois, três e… pula!
cast-lines-hopper-otherGreeting = Pra que andar se dá pra pular?
cast-lines-hopper-impressed = Fiquei de orelha em pé!
cast-lines-hopper-pleased = Tóin!
cast-lines-hopper-won = Que corrida! Mais uma volta?
cast-lines-hopper-lost = Você ganhou por um pulo!
cast-lines-hopper-drawn = Chegamos no mesmo pulo!
cast-lines-ivy-greeting = Vou ficar aqui, junto ao muro.
cast-lines-ivy-otherGreeting = Pode entrar. Eu fico na beirada.
cast-lines-ivy-impressed = Nossa, que poda caprichada.
cast-lines-ivy-pleased = Só me esticando um pouquinho.
cast-lines-ivy-won = Bela escalada. Volte sempre.
cast-lines-ivy-lost = Jogou lindamente, meu bem.
cast-lines-ivy-drawn = Nossos ramos se enroscaram.
cast-lines-brick-greeting = Certo. Mãos à obra.
cast-lines-brick-otherGreeting = Um tijolo de cada vez.
cast-lines-brick-impressed = Hum. Você achou a brecha.
cast-lines-brick-pleased = Isso deve aguentar.
cast-lines-brick-won = O muro aguentou. Boa tentativa.
cast-lines-brick-lost = Trabalho firme. Falo sério.
cast-lines-brick-drawn = Tudo nivelado. Assim que é bom.
cast-lines-dot-greeting = A gente se vê no meio!
cast-lines-dot-otherGreeting = O melhor lugar é no meio!
cast-lines-dot-impressed = Essa fez meu anel girar!
cast-lines-dot-pleased = Bem no ponto!
cast-lines-dot-won = Que giro! Vamos rodar de novo?
cast-lines-dot-lost = Hoje a estrela é você!
cast-lines-dot-drawn = Dividido bem no meio!
cast-lines-misty-greeting = Ah, oi. Eu estava nas nuvens.
cast-lines-misty-otherGreeting = Não liga, só estou flutuando.
cast-lines-misty-impressed = Ui! Que ventania foi essa?
cast-lines-misty-pleased = Foi só um chuvisco.
cast-lines-misty-won = Eu ganhei? Que sonho bom.
cast-lines-misty-lost = Você brilhou como o sol.
cast-lines-misty-drawn = Meio sol, meio nuvem. Que lindo.
cast-lines-trixie-greeting = Armadilhas? Eu? Imagina!
cast-lines-trixie-otherGreeting = Olhe bem onde pisa, viu?
cast-lines-trixie-impressed = Hum, que esperteza. Gostei.
cast-lines-trixie-pleased = Ué, quem deixou isso aí?
cast-lines-trixie-won = Já sabe meus truques. De novo?
cast-lines-trixie-lost = Caí direitinho! Belo jogo.
cast-lines-trixie-drawn = Então somos duas raposas.
cast-says = { $name } diz: { $line }

clock-label =
    { $side ->
        [red] Relógio do Vermelho
       *[blue] Relógio do Azul
    }
clock-hidden = Os relógios param e o tabuleiro fica escondido por no máximo mais { $time }.
clock-minutes = { $minutes } min
clock-seconds = { $seconds } s
clock-both = { $minutes } min { $seconds } s

controls-label = Jogo
controls-newGame = Novo jogo
controls-nearby = Por perto
controls-undo = Desfazer
controls-redo = Refazer
controls-pause = Pausar
controls-resume = Retomar
controls-menu = Menu

end-youWin = Você venceu!
end-wins = { $name } venceu
end-draw = Empate
end-noResult = Sem resultado
end-score = { $first } a { $second }
end-reasons-wipeOut = { $loser } ficou sem peças
end-reasons-boardFull = O tabuleiro está cheio
end-reasons-noMoves = Ninguém pode jogar
end-reasons-noClones = 100 jogadas sem clonar
end-reasons-resigned = { $loser } desistiu
end-reasons-outOfTime = { $loser } ficou sem tempo
end-reasons-drawAgreed = Vocês combinaram
end-reasons-abandoned = O jogo foi encerrado antes do fim
end-rematch = Revanche
end-nextLevel = Mais difícil
end-easierLevel = Mais fácil
end-yours-wipeOut = Você ficou sem peças
end-yours-resigned = Você desistiu
end-yours-outOfTime = Seu tempo acabou

extras-timeControl = { $time } + { $increment } s
extras-chosenClock = Relógio: { $clock }
extras-clockOf = { $time } para cada um, mais { $increment } s por jogada

hint-label = Dica
hint-piece = Tente a peça em { $from }
hint-clone = Clone de { $from } para { $to }
hint-jump = Pule de { $from } para { $to }

journey-title = Jornada
journey-goals = Metas
journey-stars = { $earned } de { $all } estrelas
journey-headStart = Vantagem
journey-movesLeft =
    { $moves ->
        [0] Restam { $moves } jogadas
        [one] Resta { $moves } jogada
       *[other] Restam { $moves } jogadas
    }
journey-starStates-missed = Perdida
journey-starStates-earned = Conquistada
journey-passed = Você conseguiu!
journey-notPassed = Não foi dessa vez
journey-allStars = As três estrelas!
journey-toPass = Meta: { $goal }
journey-forAnother = Próxima estrela: { $goal }
journey-tryAgain = De novo
journey-next = Próxima
journey-goal-win = Vença
journey-goal-winBy = Vença por { $count } ou mais
journey-goal-wipeOut = Capture todas as peças
journey-goal-winWithin =
    { $count ->
        [one] Vença em { $count } jogada
       *[other] Vença em { $count } jogadas
    }
journey-goal-keep =
    { $count ->
        [one] Termine com { $count } peça
       *[other] Termine com { $count } peças
    }
journey-goal-capture = Capture { $count } de uma vez
journey-goal-fewJumps =
    { $count ->
        [0] Não pule nunca
        [one] Pule no máximo uma vez
       *[other] Pule no máximo { $count } vezes
    }
journey-goal-timeLeft =
    { $count ->
        [one] Deixe sobrar { $count } segundo
       *[other] Deixe sobrar { $count } segundos
    }
journey-goal-noHelp = Sem dica nem desfazer

nearby-friendHere = Tem um amigo por perto
nearby-list-continue = Continuar
nearby-game-offerDraw = Empate
nearby-game-later = Depois
nearby-game-leave = Sair
nearby-game-abandon = Encerrar
nearby-game-yes = Sim
nearby-game-no = Não
nearby-game-meanwhile = Contra o computador
nearby-game-waitsForYou = { $who } está esperando você
nearby-game-hasEnded = Seu jogo com { $who } terminou
nearby-game-show = Ver
nearby-game-elsewhere = { $who } deu uma saidinha
nearby-game-away = { $who } saiu do app
nearby-game-unreachable = Reconectando…
nearby-game-withoutTheGame = O aparelho de { $who } não tem este jogo
nearby-game-outOfTime = { $who } ficou sem tempo
nearby-game-claim = Pedir vitória
nearby-game-yourClock = Sua vez contra { $who }
nearby-game-theirClock = Vez de { $who }
nearby-game-resumed = Este é seu jogo em andamento com { $who }. Quando ele acabar, dá para começar outro.
nearby-game-resumedEnd = Foi assim que seu último jogo com { $who } terminou.
nearby-game-offerNews-drawPassedOver = { $who } continuou: sem empate
nearby-game-offerNews-takebackPassedOver = { $who } continuou: sem desfazer
nearby-game-offerNews-withdrawn = Essa jogada cancelou o pedido para desfazer
nearby-game-offerNews-takenBack = A jogada foi desfeita
nearby-game-noAccess = Sem acesso ao Wi-Fi: toque em “Por perto”
nearby-game-asks-draw = { $who } propõe um empate
nearby-game-asks-takeback = Deixar { $who } desfazer uma jogada?
nearby-game-asked-draw = Você propôs um empate
nearby-game-asked-takeback = Você pediu para desfazer uma jogada
nearby-game-declined-draw = { $who } não quer empatar
nearby-game-declined-takeback = { $who } não deixou desfazer
nearby-stops-illegal = Uma jogada quebrou as regras
nearby-stops-conflict = O jogo está diferente nos dois aparelhos
nearby-stops-unknown = O outro aparelho não tem este jogo

notices-cantSave = Não foi salvo: { $cause }. Você pode continuar jogando.
notices-cantRead = Alguns dados salvos não podem ser lidos agora e ficaram como estavam. { $file }: { $cause }
notices-damaged = Alguns dados salvos estavam danificados. O que deu para ler foi recuperado, e o arquivo danificado está em { $folder }
notices-newerVersion = Alguns dados salvos são de um Ataxx mais novo e ficaram como estavam. Atualize para usá-los.
notices-openElsewhere = Seu último jogo está aberto em outra janela, então este é um novo.
notices-failed = Não deu certo ({ $cause }).
notices-dismiss = Fechar

party-strengths-easy = Fácil
party-strengths-medium = Médio
party-strengths-hard = Difícil
party-strengths-expert = Mestre
party-isOut = Fora
party-hasNoMove = Sem jogada
party-out = { $name } está fora
party-skipped = { $name } não tem jogada e passa a vez
party-you-out = Você está fora
party-you-skipped = Você não tinha jogada e perdeu a vez
party-othersStuck = Ninguém mais pode jogar
party-countdown =
    { $moves ->
        [one] O jogo acaba em { $moves } jogada se ninguém clonar
       *[other] O jogo acaba em { $moves } jogadas se ninguém clonar
    }
party-threeCounts = Vermelho { $red }, Azul { $blue }, Verde { $green }.
party-fourCounts = Vermelho { $red }, Azul { $blue }, Verde { $green }, Amarelo { $yellow }.
party-sharedWin = Empate no primeiro lugar
party-lastColour = Só sobrou uma cor
party-place =
    { $place ->
        [1] 1º
        [2] 2º
        [3] 3º
       *[4] 4º
    }
party-replay = Rever

picture-share = Compartilhar imagem
picture-saved = A imagem foi salva.

players-you = Você
players-toMove = Sua vez
players-wins = Venceu { $games }
players-pieces =
    { $n ->
        [0] { $n } peças
        [one] { $n } peça
       *[other] { $n } peças
    }

refusals-gameOver = ali o jogo já acabou
refusals-unknownGame = o jogo sumiu ou não pode ser lido
refusals-openElsewhere = o jogo está aberto em outro programa
refusals-unsettled = um jogo do “Por perto” precisa terminar antes nos dois aparelhos
refusals-nearbyGame = o treinador não ajuda durante um jogo do “Por perto”
refusals-tooDeep = não pode haver mais de 64 variantes uma dentro da outra
refusals-noEngine = nenhum motor foi adicionado
refusals-cantStart = não foi possível iniciar esse programa
refusals-noAnswer = esse programa não responde como um motor UAI
refusals-cantSave = não é possível gravar na pasta de dados
refusals-cantRead = não é possível ler um arquivo da pasta de dados
refusals-illegalMove = essa jogada não é permitida
refusals-unknownStudy = essa lição, enigma ou jogada não existe
refusals-longComment = um comentário pode ter no máximo 10.000 caracteres
refusals-unknownLayout = esse modelo não existe
refusals-closedStage = essa fase ainda não foi liberada
refusals-stopped = o Ataxx parou e precisa ser aberto de novo

saveFaults-full = o armazenamento está cheio
saveFaults-readOnly = a pasta de dados é somente leitura
saveFaults-other = não é possível gravar na pasta de dados

sides-red = Vermelho
sides-blue = Azul
sides-green = Verde
sides-yellow = Amarelo

size-hexagon = Hexágono { $side }

spoken-counts = Vermelho { $red }, Azul { $blue }.
spoken-takenBack = Jogada desfeita.
spoken-newBoard = Um novo tabuleiro.
spoken-pass = { $name } passa a vez.
spoken-clone = { $name } clona em { $to }.
spoken-jump = { $name } pula de { $from } para { $to }.
spoken-cloneAndTake = { $name } clona em { $to } e captura { $count }: { $squares }.
spoken-jumpAndTake = { $name } pula de { $from } para { $to } e captura { $count }: { $squares }.
spoken-turn = Vez de { $name }.

status-goal = Vence quem terminar com mais peças
status-yourTurn = Sua vez
status-turn = Vez de { $name }
status-thinking = { $name } está pensando…
status-paused = Em pausa
status-pieceSelected = Pontos para clonar, anéis para pular
status-chooseJumper = Toque na peça que vai pular
status-confirm = Toque de novo para confirmar
status-youPass = Você não tem jogada e passa a vez
status-passes = { $name } não tem jogada e passa a vez
status-stuck = { $name } não tem jogada
status-finish = Completar
status-countdown =
    { $plies ->
        [one] Empate em { $plies } jogada se ninguém clonar
       *[other] Empate em { $plies } jogadas se ninguém clonar
    }
status-firstMove-squares =
    { $side ->
        [red] Toque numa casa ao lado de uma peça vermelha
       *[blue] Toque numa casa ao lado de uma peça azul
    }
status-firstMove-hexagons =
    { $side ->
        [red] Toque numa casa ao lado de uma peça vermelha
       *[blue] Toque numa casa ao lado de uma peça azul
    }

study-moves = Jogadas
study-start = Início
study-pass = passa
study-engine-faults-cantStart = Não foi possível iniciar seu motor.
study-engine-faults-noAnswer = Seu motor não respondeu como o UAI pede.
study-engine-faults-illegalMove = Seu motor escolheu uma jogada não permitida.
study-engine-standsIn = { $fault } O nível 12 continua o jogo.
study-review-title = Revisão

systemFaults-denied = o sistema não permite
systemFaults-missing = não existe
systemFaults-isAFolder = é uma pasta
systemFaults-notAFolder = há um arquivo onde deveria haver uma pasta
systemFaults-full = o armazenamento está cheio
systemFaults-readOnly = o armazenamento é somente leitura
systemFaults-inUse = está em uso por outro programa
systemFaults-noNetwork = não há rede
systemFaults-other = o sistema informou um erro

tutorial-offer = Primeira vez no Ataxx?
tutorial-take = Aprender
tutorial-decline = Sem tutorial

unrated-consequence = Se você usar uma dica, desfazer ou usar o motor, o jogo não conta para sua pontuação. Uma vitória ainda aparece como vitória.
unrated-no = Sem ajuda
unrated-yes = Usar ajuda
unrated-label = Não pontua
unrated-change = Pontuação { $rating } ({ $change })
unrated-rating = Pontuação { $rating }

web-saveFaults-full = o armazenamento do navegador está cheio
web-saveFaults-readOnly = este navegador não deixa o Ataxx guardar nada
web-saveFaults-other = não é possível gravar no armazenamento do navegador
web-needsDownload = Para isso, falta baixar mais uma coisa. Conecte-se à internet, e o resto é automático.
web-update = Tem uma nova versão pronta.
web-takeUpdate = Atualizar
web-elsewhere-title = O Ataxx está aberto em outra aba
web-elsewhere-reassurance = Seu jogo foi para lá com todas as jogadas.
web-elsewhere-takeBack = Jogar aqui
web-save = Salvar
web-link-copy = Copiar link
web-link-copied = Link copiado
web-nearby-title = O “Por perto” precisa do app
web-nearby-adds = O app instalado acha sozinho os amigos no seu Wi-Fi, para vocês jogarem em dois aparelhos. Ele também pensa mais rápido.
web-nearby-meanwhile = Aqui, duas pessoas podem dividir este aparelho. Um amigo que tenha o app também pode convidar você com um código QR.
web-nearby-twoPlayers = Jogar neste aparelho
