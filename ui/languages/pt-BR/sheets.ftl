tryAgain = Tentar de novo
percent = { $percent }%

about-title = Sobre
about-version = Ataxx { $version }
about-promise = Sem contas, servidores, anúncios nem rastreamento. Seus jogos ficam neste aparelho, e os do “Por perto” não saem da sua rede.
about-privacy-title = Privacidade
about-privacy-app-1 = O Ataxx não coleta dados. Ele não envia nada a quem o criou nem a ninguém na internet.
about-privacy-app-2 = Seus jogos, seu progresso e suas configurações ficam guardados neste aparelho. O backup do sistema pode copiá-los, mas no celular ele nunca copia sua chave do “Por perto” nem sua lista de amigos.
about-privacy-app-3 = O Ataxx fica fora da rede até você abrir o “Por perto”. Daí em diante, outras pessoas na sua rede local podem ver que ele está aberto. Desconhecidos só veem o nome que você escolheu enquanto o “Por perto” está aberto. Os adversários guardam esse nome, seu endereço nessa rede e os jogos que fizeram com você.
about-privacy-app-4 = Você pode excluir jogos em “Meus jogos”. No celular, desinstalar apaga tudo; no computador, basta excluir a pasta de dados.
about-privacy-web-1 = O Ataxx não coleta dados. Ele só acessa o servidor de onde esta página veio, e só para buscar os próprios arquivos.
about-privacy-web-2 = Seus jogos, seu progresso e suas configurações ficam guardados neste navegador. O link de um jogo contém o próprio jogo, que nunca é enviado ao servidor.
about-privacy-web-3 = Você pode excluir jogos em “Meus jogos”. Limpar os dados deste site no navegador apaga tudo.
about-licence = É um software livre, sob a licença MIT ou Apache 2.0. Foi feito com o trabalho de outras pessoas, cujas licenças vêm a seguir.
about-translations = As traduções foram feitas por um modelo de IA e ainda não foram revisadas por falantes nativos. Para corrigir uma delas ou adicionar um idioma, veja docs/languages.md no código-fonte.

cast-styles-sprout = Cresce sem parar
cast-styles-gobble = Come tudo o que vê
cast-styles-hopper = Adora pular
cast-styles-ivy = Vai pelas beiradas
cast-styles-brick = Constrói muros
cast-styles-dot = Vai para o meio
cast-styles-misty = Flutua para longe
cast-styles-trixie = Monta armadilhas
cast-computer-style = Joga sem truques

editor-title = Editor
editor-open = Editar este tabuleiro
editor-hint = Toque ou arraste para pintar
editor-paint = Pintar
editor-brushes-barrier = Barreira
editor-brushes-red = Vermelho
editor-brushes-blue = Azul
editor-brushes-empty = Apagar
editor-mirror = Espelho
editor-first = Começa
editor-missing =
    { $side ->
        [red] Falta uma peça vermelha.
       *[blue] Falta uma peça azul.
    }
editor-clear = Limpar
editor-save = Salvar
editor-play = Jogar
editor-saveTitle = Salvar o modelo
editor-name = Nome
editor-savedAs = Salvo como { $name }
editor-replace = Substituir
editor-replaces = Este tabuleiro fica no lugar de { $name }.
editor-forget = Excluir este modelo
editor-deleteTitle = Excluir o modelo?
editor-deleting = { $name } vai sumir dos seus modelos.
editor-discardTitle = Descartar o tabuleiro?
editor-discarding = O tabuleiro que você pintou não foi salvo.
editor-discard = Descartar
editor-keep = Manter
editor-unnamed = O atual
editor-over-boardFull = O tabuleiro está cheio, então o jogo já acabou.
editor-over-noMoves = Ninguém pode jogar, então o jogo já acabou.
editor-over-noClones = Foram 100 jogadas sem clonar, então o jogo já acabou.

export-title = Exportar
export-what = Exportar
export-kinds-game = Jogo (PGN)
export-kinds-position = Posição (FEN)
export-copy = Copiar
export-copied = Copiado
export-tooLong = É muita coisa para a área de transferência. Salve como arquivo.
export-save = Salvar arquivo
export-saved = Salvo
export-nothing = Não há jogo para exportar, então nada foi salvo.
export-notReplaced = Esse arquivo ficou como estava, pois pode ter os jogos que faltam. Salve com outro nome.
export-leftOut =
    { $n ->
        [one] { $n } jogo não pode ser lido e vai ficar de fora:
       *[other] { $n } jogos não podem ser lidos e vão ficar de fora:
    }

extras-none = Não
extras-headStart = Vantagem
extras-headStart-ours =
    { $pieces ->
        [one] Você ganha { $pieces } peça a mais
       *[other] Você ganha { $pieces } peças a mais
    }
extras-headStart-theirs =
    { $pieces ->
        [one] O outro lado ganha { $pieces } peça a mais
       *[other] O outro lado ganha { $pieces } peças a mais
    }
extras-pieces = { $player } +{ $pieces }
extras-clock = Relógio
extras-minutes = Minutos
extras-seconds = Segundos
extras-increment = Segundos por jogada
extras-you = Você
extras-computer = Computador
extras-engine = Motor
extras-friend = Amigo

games-title = Meus jogos
games-none = Os jogos que você jogar ou importar vão aparecer aqui.
games-twoPlayers = 2 jogadores
games-versus = { $red } × { $blue }
games-won = Você venceu
games-lost = Você perdeu
games-wonBy = { $name } venceu
games-standings-drawn = Empate
games-standings-unfinished = Inacabado
games-standings-noResult = Sem resultado
games-continue = Continuar
games-delete = Excluir
games-deleted = Jogo excluído
games-undo = Desfazer
games-exportAll = Exportar tudo
games-study = Estudo
games-search = Buscar por jogador
games-filters = Mais jeitos de buscar
games-noMatch = Nenhum jogo combina com a busca.
games-result = Resultado
games-results-any = Todos
games-results-won = Vitória
games-results-lost = Derrota
games-results-drawn = Empate
games-results-unfinished = Inacabado
games-board = Tabuleiro
games-from = De
games-until = Até
games-select = Marcar
games-selectAll = Marcar todos
games-selected =
    { $n ->
        [0] { $n } marcados
        [one] { $n } marcado
       *[other] { $n } marcados
    }
games-done = Pronto

guest-join-title = Jogue com { $host }
guest-join-label = Seu nome
guest-join-confirm = Pedir para jogar
guest-notConnected = Sem conexão
guest-standings-connecting = Conectando…
guest-standings-connected = Conectado.
guest-standings-lost = Sem conexão com o aparelho do seu amigo. Tentando de novo…
guest-standings-away = Seu amigo saiu do app. Esta página continua quando ele voltar.
guest-standings-longLost = Sem conexão com o aparelho do seu amigo. Fiquem no mesmo Wi-Fi, com o Ataxx aberto na tela dele. Esta página continua tentando. Se o endereço dele mudou ou o jogo acabou, peça um novo código.
guest-standings-closed = Seu amigo fechou este convite. Para jogar, escaneie um novo código.
guest-standings-unknownCode = Este endereço está errado ou não vale mais. Escaneie o código na tela do seu amigo ou confira o que você digitou.
guest-standings-taken = Outra pessoa pegou este lugar. Peça um novo código ao seu amigo.
guest-standings-replaced = Este jogo está aberto em outra aba.
guest-playHere = Jogar aqui
guest-noRematch = Para jogar de novo, escaneie um novo código. Seu amigo toca em “Por perto” e depois em “Amigo sem o app”.
guest-saveGame = Salvar jogo

import-title = Importar
import-label = Cole jogos (PGN) ou uma posição (FEN)
import-drop = Você também pode arrastar um arquivo para a janela.
import-choose = Escolher arquivo
import-progress = Importando
import-added =
    { $n ->
        [0] { $n } jogos adicionados
        [one] { $n } jogo adicionado
       *[other] { $n } jogos adicionados
    }
import-known =
    { $n ->
        [one] { $n } jogo já estava aqui
       *[other] { $n } jogos já estavam aqui
    }
import-changed =
    { $n ->
        [one] { $n } jogo já estava aqui, mas com outras notas
       *[other] { $n } jogos já estavam aqui, mas com outras notas
    }
import-updated =
    { $n ->
        [one] { $n } jogo atualizado
       *[other] { $n } jogos atualizados
    }
import-update = Atualizar
import-keepBoth = Manter ambos
import-undo = Desfazer
import-bad =
    { $n ->
        [one] { $n } jogo não pode ser lido
       *[other] { $n } jogos não podem ser lidos
    }
import-nothing = Não há nenhum jogo nem posição aí.
import-stop = Parar
import-back = Voltar
import-fault-game = Jogo { $game }, linha { $line }: { $cause }
import-fault-position = Não é possível ler essa posição: { $cause }
import-fault-severalPositions = O arquivo tem várias posições (FEN), e o editor só aceita uma por vez.
import-fault-cantRead = Não é possível ler o arquivo: { $cause }
import-fault-cantSave = A importação parou porque { $cause }.
import-notText-picture = é uma imagem ({ $format }), não um texto PGN ou FEN
import-notText-document = é um arquivo .{ $format }, não PGN ou FEN em texto simples
import-notText-unknown = não é texto, ou é UTF-16 sem marca de ordem de bytes
import-pgn-move = jogada { $number }: { $cause }
import-pgn-fen = na tag FEN, { $cause }
import-pgn-tag = uma tag deve ser escrita assim: { $example }
import-pgn-twoResults = a tag Result diz { $tag }, mas as jogadas terminam com { $moves }
import-pgn-openComment = falta fechar um comentário com { "}" }
import-pgn-openVariation = falta fechar uma variante com { ")" }
import-pgn-stray = { $found } está fora do lugar
import-pgn-text = { $found } não é uma tag nem uma jogada
import-pgn-tooDeep = as variantes, uma dentro da outra, passam do limite de 64
import-pgn-tooLong = o jogo passa do limite de 4 MB
import-pgn-unreadable = o sistema não consegue ler o resto do arquivo
import-move-unreadable = { $found } não é uma jogada: escreva um clone como g2, um pulo como a7c5 e uma passagem de vez como 0000
import-move-illegal = a jogada { $move } não é permitida nesta posição
import-move-noJumper = não há uma peça assim que possa pular para { $square }
import-move-ambiguous = tanto { $first } quanto { $second } podem pular para { $to }, e a jogada não diz qual
import-move-gameOver = o jogo já acabou
import-fen-empty = o FEN está vazio
import-fen-symbol = a fileira { $row } tem { $found }, mas ali só valem x, o, - e números
import-fen-run = a fileira { $row } tem uma sequência de { $found } casas vazias, mas uma sequência vai de 1 a 10
import-fen-unevenRow =
    { $found ->
        [0] a fileira { $row } tem { $found } casas, mas a fileira 1 tem { $expected }
        [one] a fileira { $row } tem { $found } casa, mas a fileira 1 tem { $expected }
       *[other] a fileira { $row } tem { $found } casas, mas a fileira 1 tem { $expected }
    }
import-fen-size-squares = o tabuleiro tem { $width } de largura e { $height } de altura, mas cada medida deve ser de 5 a 10
import-fen-size-hexagons = o tabuleiro tem { $width } de largura e { $height } de altura, mas um hexágono deve ter 5, 7 ou 9 nas duas direções
import-fen-offHexagon = { $square } fica fora do hexágono, então deve ser escrita como barreira
import-fen-missingSide = depois do tabuleiro falta dizer de quem é a vez: adicione x ou o
import-fen-side = a vez é de { $found }, mas deve ser x ou o
import-fen-partyColour = { $found } não é uma cor deste jogo: no hexágono jogam x, o e g, e nos quadrados também y
import-fen-party = é uma posição para três ou quatro jogadores, e o editor só aceita dois
import-fen-plies = a contagem de jogadas desde o último clone é { $found }, mas deve ser um número inteiro
import-fen-moveNumber = o número da jogada é { $found }, mas deve ser um número inteiro
import-fen-trailing = { $found } vem depois do número da jogada, onde o FEN deveria terminar

journey-daily = Desafio do dia
journey-stage = Fase { $number }
journey-missions-grow-name = Cresça
journey-missions-grow-idea = Cada clone é uma peça a mais.
journey-missions-capture-name = Capture
journey-missions-capture-idea = Caia ao lado do maior número de peças rivais.
journey-missions-jump-name = Pule
journey-missions-jump-idea = Um pulo vai longe, mas deixa um buraco.
journey-missions-barriers-name = Barreiras
journey-missions-barriers-idea = Ninguém para numa barreira, mas dá para pular por cima.
journey-missions-hexagons-name = Hexágonos
journey-missions-hexagons-idea = As regras são as mesmas, mas cada casa tem seis vizinhas.
journey-missions-comeback-name = Virada
journey-missions-comeback-idea = Você começa atrás. Uma boa captura pode virar o jogo.
journey-missions-wipeOut-name = Limpeza geral
journey-missions-wipeOut-idea = Não deixe nenhuma peça para o outro lado.
journey-missions-fortress-name = Fortaleza
journey-missions-fortress-idea = Uma peça sem casa vazia ao lado não pode ser capturada.
journey-missions-race-name = Corrida
journey-missions-race-idea = Cada jogada conta, então capriche em todas.
journey-missions-clock-name = Contra o tempo
journey-missions-clock-idea = Confie nos seus olhos e não pare.
journey-missions-duel-name = Duelo
journey-missions-duel-idea = É de igual para igual. Mostre o que você aprendeu.
journey-place = Fase { $number }: { $mission }
journey-closed = Ainda não liberada
journey-whereYouAre = Fase { $number } de { $all }
journey-finished = Você chegou ao fim!
journey-dailyOpen = Um novo a cada dia
journey-streak =
    { $days ->
        [one] Sequência: { $days } dia
       *[other] Sequência: { $days } dias
    }
journey-youAre-red = Suas peças são as vermelhas
journey-youAre-blue = Suas peças são as azuis
journey-play = Jogar
journey-headStartMeans = A vantagem dá peças a mais e vale só uma estrela.

layouts-pebble = Pedrinha
layouts-well = Poço
layouts-pillars = Pilares
layouts-fountain = Chafariz
layouts-hourglass = Ampulheta
layouts-compass = Bússola
layouts-lagoon = Lagoa
layouts-stones = Pedras
layouts-weir = Represa
layouts-canal = Canal
layouts-harbour = Porto
layouts-butterfly = Borboleta
layouts-strait = Estreito
layouts-snowflake = Floco
layouts-atoll = Atol
layouts-islands = Ilhas
layouts-classic = Clássico
layouts-hub = Eixo
layouts-daisy = Margarida
layouts-hive = Colmeia
layouts-star = Estrela
layouts-ring = Anel
layouts-crown = Coroa
layouts-bridge = Ponte
layouts-lantern = Lanterna

learn-title = Aprender
learn-tutorial = Aprenda as regras jogando, em um minuto
learn-strategy = Seis ideias para vencer
learn-puzzles = Ache a melhor jogada, do fácil ao mestre
learn-progress = Sua pontuação e seus resultados

menu-thisGame = Este jogo

nearby-list-label = Jogadores
nearby-list-you = Seu nome
nearby-list-board = Tabuleiro
nearby-list-useBoard = Usar este tabuleiro
nearby-list-friend = Amigo
nearby-list-statuses-free = Pode jogar
nearby-list-statuses-busy = Jogando
nearby-list-statuses-older = Precisa atualizar
nearby-list-statuses-newer = Atualize seu Ataxx para jogar
nearby-list-statuses-absent = Não está aqui agora
nearby-list-invite = Convidar
nearby-list-searching = Procurando jogadores…
nearby-list-waiting = Seu amigo também abre o “Por perto”, no mesmo Wi-Fi.
nearby-list-noNetwork = Este aparelho não está em nenhuma rede. Ligue o Wi-Fi ou um ponto de acesso.
nearby-list-visible = Meus amigos podem me achar sempre
nearby-cantFind-title = Não achou seu amigo?
nearby-cantFind-causes-1 = Seu amigo também precisa abrir o “Por perto”.
nearby-cantFind-causes-2 = Fiquem no mesmo Wi-Fi ou no ponto de acesso de um dos celulares. Não precisa de internet.
nearby-cantFind-causes-3 = Uma rede de visitantes ou da escola, uma VPN ou um firewall podem esconder os jogadores. Nesse caso, usem “Criar” e “Entrar”.
nearby-cantFind-host = Um de vocês recebe um código
nearby-cantFind-join = O outro digita
nearby-access-titles-unasked = Ache um amigo no seu Wi-Fi
nearby-access-titles-refused = O Ataxx não tem permissão para usar seu Wi-Fi
nearby-access-actions-unasked = Continuar
nearby-access-actions-refused = Abrir Configurações
nearby-access-reason = Para isso, o Ataxx precisa ver os aparelhos da sua rede. Ele só conversa com outros jogadores e não envia nada para a internet.
nearby-access-remedy-android = Para jogar com um amigo por perto, abra as Configurações, toque em Permissões e permita Dispositivos por perto. Os outros jogos funcionam sem isso.
nearby-access-remedy-ios = Para jogar com um amigo por perto, abra os Ajustes e ative Rede Local. Os outros jogos funcionam sem isso.
nearby-access-remedy-mac = Para jogar com um amigo por perto, abra os Ajustes do Sistema e permita o Ataxx em Privacidade e Segurança, Rede Local. Os outros jogos funcionam sem isso.
nearby-troubles-cantListen = Os outros não conseguem chamar este aparelho.
nearby-troubles-cantDiscover = A busca não funciona aqui.
nearby-rename-title = Seu nome
nearby-rename-label = Todos nesta rede veem o nome enquanto o “Por perto” está aberto
nearby-rename-confirm = Salvar
nearby-refusals-emptyName = Digite alguma coisa primeiro.
nearby-refusals-longName = Um nome pode ter no máximo 40 caracteres.
nearby-host-title = Criar
nearby-host-how = Seu amigo toca em “Não achou seu amigo?”, depois em “Entrar”, e digita este código:
nearby-host-withoutCode = Seu amigo toca em “Não achou seu amigo?”, depois em “Entrar”, e digita um destes endereços:
nearby-host-details = Detalhes
nearby-guest-titles-guest = Amigo sem o app
nearby-guest-titles-reseat = Novo código
nearby-guest-offer = Ele joga pelo navegador
nearby-guest-code = Código QR
nearby-guest-how = Seu amigo escaneia isto com a câmera, no mesmo Wi-Fi ou ponto de acesso, e joga pelo navegador.
nearby-guest-howToReturn = Quem escanear isto primeiro fica com o lugar do seu amigo neste jogo.
nearby-guest-orType = Ou ele digita isto no navegador:
nearby-guest-otherNetworks = Em outras redes
nearby-guest-noNetwork = Este aparelho não está em nenhuma rede local. Ligue o Wi-Fi ou um ponto de acesso.
nearby-guest-inBrowser = { $who } joga pelo navegador. Se perdeu a página, pode voltar com um novo código.
nearby-join-title = Entrar
nearby-join-label = Código, nome ou endereço do seu amigo
nearby-join-confirm = Convidar
nearby-join-hint = Seu amigo vê o código ao tocar em “Criar”.
nearby-invitation-incoming = Convite
nearby-invitation-outgoing = Convidando
nearby-invitation-failed = Não deu jogo
nearby-invitation-asks = { $who } quer jogar
nearby-invitation-asksRematch = { $who } quer uma revanche
nearby-invitation-friend = Vocês já jogaram antes
nearby-invitation-stranger = Vocês nunca jogaram antes
nearby-invitation-youPlay =
    { $side ->
        [red] Suas peças são as vermelhas
       *[blue] Suas peças são as azuis
    }
nearby-invitation-accept = Aceitar
nearby-invitation-decline = Agora não
nearby-invitation-cancel = Cancelar
nearby-invitation-ok = OK
nearby-invitation-searching = Procurando…
nearby-invitation-calling = Chamando { $who }…
nearby-invitation-waiting = Esperando { $who } aceitar…
nearby-invitation-switchToSquares = Usar quadrados
nearby-invitation-someone = Essa pessoa
nearby-invitation-youStart = Você começa
nearby-invitation-theyStart = O outro lado começa
nearby-setbacks-declined = { $who } não quer jogar agora.
nearby-setbacks-busy = { $who } não pode agora. Tente daqui a pouco.
nearby-setbacks-notLooking = Peça para { $who } abrir o “Por perto” primeiro.
nearby-setbacks-tooSoon = { $who } não pode receber outro convite tão cedo. Espere um minuto ou deixe que convide você.
nearby-setbacks-older = { $who } precisa atualizar o Ataxx.
nearby-setbacks-newer = Atualize o Ataxx para jogar com { $who }.
nearby-setbacks-noHexagons = { $who } precisa atualizar o Ataxx para jogar com hexágonos. Por enquanto, vocês podem jogar com quadrados.
nearby-setbacks-noAnswer = { $who } não respondeu em um minuto.
nearby-setbacks-unreachable = { $who } está fora de alcance. Se ainda estiver por aí, deixe que convide você.
nearby-setbacks-notFound = Ninguém respondeu. Confira o que você digitou e se vocês estão no mesmo Wi-Fi.
nearby-setbacks-yourself = Esse é o seu próprio aparelho. Digite o código do seu amigo.
nearby-setbacks-ambiguous = Mais de um jogador tem esse nome. Qual deles?
nearby-later-title = Deixar o relógio correndo?
nearby-later-warning = Seu relógio não para enquanto você está fora. Se o tempo acabar, você perde.
nearby-later-leave = Sair mesmo assim
nearby-resign-title = Encerrar o jogo?
nearby-resign-abandoning = { $who } não está aqui, então ninguém vence. Vai ficar sabendo quando vocês se encontrarem de novo.
nearby-resign-abandon = Encerrar o jogo
nearby-details-title = Detalhes
nearby-details-opponent = Adversário
nearby-details-score = Jogos
nearby-details-scoreValue = Vitórias: { $won }, derrotas: { $lost }, empates: { $drawn }
nearby-details-address = Endereço
nearby-details-code = Código de segurança
nearby-details-codeMeans = Se seu amigo vê o mesmo código, ninguém está espiando.
nearby-details-noCode = Só há código de segurança enquanto vocês estão conectados.
nearby-troublesBecause-cantListen = Os outros não conseguem chamar este aparelho ({ $cause }).
nearby-troublesBecause-cantDiscover = A busca não funciona aqui ({ $cause }).
nearby-generated-name = { $animal } { $trait }
nearby-generated-traits = Audaz, Valente, Maneiro, Brilhante, Calmo, Risonho, Esperto, Fofo, Ousado, Curioso, Justo, Gentil, Contente, Dourado, Feliz, Simpático, Atento, Bondoso, Animado, Sortudo, Alegre, Forte, Ágil, Corajoso, Educado, Rápido, Prateado, Ligeiro, Radiante, Veloz, Sábio, Genial
nearby-generated-animals = Axolote, Texugo, Castor, Siri, Flamingo, Golfinho, Pavão, Falcão, Canário, Lobo, Sapo, Tatu, Coelho, Tucano, Coala, Lêmure, Lince, Jacaré, Boto, Quati, Esquilo, Panda, Pinguim, Canguru, Sabiá, Salmão, Urso, Polvo, Cisne, Tigre, Jabuti, Leão

newGame-title = Novo jogo
newGame-preview = Prévia do tabuleiro { $size }
newGame-tiling = Tabuleiro
newGame-side = Tamanho
newGame-width = Largura
newGame-height = Altura
newGame-less = { $what }: menos
newGame-more = { $what }: mais
newGame-players = Jogadores
newGame-kinds-computer = 1 jogador
newGame-kinds-friend = 2 jogadores
newGame-kinds-party = 3 ou 4
newGame-kinds-watch = Assistir
newGame-opponent = Adversário
newGame-engine = Motor
newGame-level = Nível
newGame-autoLevel = Auto
newGame-autoLevelMeans = O nível acompanha seus resultados, para você vencer mais ou menos metade dos jogos.
newGame-sideLevel =
    { $side ->
        [red] Nível do Vermelho
       *[blue] Nível do Azul
    }
newGame-levelValue = { $level } de { $most }
newGame-names-red = Nome do Vermelho
newGame-names-blue = Nome do Azul
newGame-names-green = Nome do Verde
newGame-names-yellow = Nome do Amarelo
newGame-faceToFace = Frente a frente
newGame-faceToFaceMeans = Ponham o aparelho entre vocês. Cada nome e relógio fica virado para o seu dono.
newGame-watchMeans = Dois computadores jogam entre si
newGame-hexagon = Hexágono
newGame-moreTitle = Mais
newGame-moreHolds = Tamanho, barreiras, cor, vantagem, relógio
newGame-randomBarriers = { $percent }% de barreiras
newGame-chosenColours-blue = Suas peças são as azuis
newGame-chosenColours-random = Sua cor é sorteada
newGame-done = Pronto
newGame-colour = Sua cor
newGame-colours-red = Vermelho
newGame-colours-blue = Azul
newGame-colours-random = Sortear
newGame-barriers = Barreiras
newGame-barrierKinds-none = Nenhuma
newGame-barrierKinds-random = Sortear
newGame-barrierKinds-layout = Modelos
newGame-density = Quantidade
newGame-shuffle = Embaralhar as barreiras
newGame-layout = Modelo
newGame-start = Começar

picture-me = Eu
picture-iWon = Eu venci!

profiles-title = Jogadores
profiles-purpose = Cada jogador tem sua própria jornada, sua pontuação e seus enigmas.
profiles-nameless = Jogador 1
profiles-playingAs = Toque para trocar de jogador
profiles-add = Adicionar jogador
profiles-rename = Renomear
profiles-name = Nome
profiles-save = Salvar
profiles-remove = Remover
profiles-removeTitle = Remover o jogador?
profiles-keep = Manter
profiles-removing = { $name } vai perder a jornada, a pontuação e os enigmas. Os jogos continuam em “Meus jogos”.

progress-title = Progresso
progress-rating = Sua pontuação
progress-unrated = Termine um jogo contra o computador para ter uma
progress-auto = Auto joga no
progress-provisional = Sua pontuação, ainda provisória
progress-climb =
    { $games ->
        [one] Sua pontuação foi de { $first } para { $last } em { $games } jogo
       *[other] Sua pontuação foi de { $first } para { $last } em { $games } jogos
    }
progress-note = Jogos com ajuda, vantagem ou início editado não contam para a pontuação.
progress-ahead = Os níveis que vêm pela frente
progress-won =
    { $count ->
        [one] { $count } vitória
       *[other] { $count } vitórias
    }
progress-wonWithHelp =
    { $count ->
        [one] { $count } vitória ({ $helped } com ajuda)
       *[other] { $count } vitórias ({ $helped } com ajuda)
    }
progress-drawn =
    { $count ->
        [one] { $count } empate
       *[other] { $count } empates
    }
progress-lost =
    { $count ->
        [one] { $count } derrota
       *[other] { $count } derrotas
    }

puzzles-title = Enigmas
puzzles-one = Enigma
puzzles-grade = Dificuldade
puzzles-grades-easy = Fácil
puzzles-grades-medium = Médio
puzzles-grades-hard = Difícil
puzzles-grades-expert = Mestre
puzzles-tally = Resolvidos: { $solved } de { $all }
puzzles-mixed = Variados
puzzles-mistakes = Meus erros
puzzles-daily = Enigma do dia
puzzles-dailySolved = Resolvido. Amanhã tem outro.
puzzles-dailyOpen = { $grade }, e igual para todo mundo
puzzles-youAre =
    { $side ->
        [red] Suas peças são as vermelhas
       *[blue] Suas peças são as azuis
    }
puzzles-win =
    { $moves ->
        [one] Vença o jogo em { $moves } jogada.
       *[other] Vença o jogo em { $moves } jogadas.
    }
puzzles-find =
    { $moves ->
        [1] Ache a melhor jogada.
       *[other] Ache as { $moves } melhores jogadas seguidas.
    }
puzzles-right =
    { $left ->
        [one] Isso! Falta { $left } jogada.
       *[other] Isso! Faltam { $left } jogadas.
    }
puzzles-punished =
    { $side ->
        [red] Agora o Vermelho captura { $count }. Há uma jogada melhor.
       *[blue] Agora o Azul captura { $count }. Há uma jogada melhor.
    }
puzzles-wrong = Há uma jogada melhor.
puzzles-tooSlow = Não: assim não dá para vencer a tempo.
puzzles-solved = Resolvido! { $moral }
puzzles-next = Próximo

quit-title = Sair sem salvar?
quit-unsaved = Suas últimas jogadas ou resultados não foram salvos. O Ataxx continua tentando enquanto está aberto, e você pode exportá-los em “Meus jogos”.
quit-stay = Ficar
quit-anyway = Sair mesmo assim
quit-unsavedBecause = Suas últimas jogadas ou resultados não foram salvos porque { $cause }. O Ataxx continua tentando enquanto está aberto, e você pode exportá-los em “Meus jogos”.

resign-label = Desistir
resign-you = Se você desistir, { $winner } vence.
resign-other = Se { $loser } desistir, { $winner } vence.
resign-stay = Continuar

retry-task = Ache uma jogada melhor que a do jogo.
retry-judging = Deixa eu ver…
retry-best = Essa é a melhor jogada!
retry-good = Boa! Assim você mantém { $percent }% de chance de vencer.
retry-weak = Assim você fica com { $played }%; com a melhor jogada, { $best }%.
retry-back = Pronto

rules-title = Regras
rules-clone-title = Clonar
rules-clone-body = Dê um passo, e sua peça se divide em duas.
rules-jump-title = Pular
rules-jump-body = Dê dois passos, por cima de qualquer coisa. A casa de onde você sai fica vazia.
rules-capture-title = Capturar
rules-capture-body = Todas as peças rivais ao lado de onde você cai viram suas.
rules-barriers-title = Barreiras
rules-barriers-body = Ninguém pode parar numa barreira, mas você pode pular por cima.
rules-win-title = Vencer
rules-win-body = Tenha mais peças quando ninguém puder jogar, ou capture todas as do outro lado.
rules-details = O Vermelho começa. Se não tiver jogada, você passa a vez. Depois de 100 jogadas sem clonar, dá empate.
rules-party = Também dá para jogar em três ou quatro. Quem não tem jogada perde a vez, e vence quem tiver mais peças.

settings-title = Configurações
settings-sound = Som
settings-haptics = Vibração
settings-lines = Falas dos personagens
settings-animation = Animação
settings-coordinates = Coordenadas
settings-confirmMoves = Confirmar jogadas
settings-theme = Tema
settings-themes-system = Auto
settings-themes-light = Claro
settings-themes-dark = Escuro
settings-displaySize = Tamanho da exibição
settings-displaySizes-normal = Normal
settings-displaySizes-large = Grande
settings-displaySizes-largest = Enorme
settings-language = Idioma
settings-systemLanguage = Auto

study-title = Estudo
study-analyse = Analisar
study-back = Jogada anterior
study-forward = Próxima jogada
study-at = Jogada { $number } de { $last }
study-inVariation = Jogada { $number }, em uma variante
study-tabs-label = Mostrar
study-tabs-notes = Notas
study-tabs-review = Revisão
study-tabs-engine = Motor
study-playOn = Jogar daqui
study-notes-none = Faça uma jogada para tentar outro caminho. Tudo o que você adicionar fica salvo.
study-notes-comment = Comentário
study-notes-cut = Excluir desta jogada em diante
study-notes-clock = Tempo restante: { $time }
study-notes-mark = Sinal
study-notes-noMark = Nenhum
study-notes-done = Pronto
study-engine-depth = Profundidade { $depth }
study-engine-lines = Melhores jogadas
study-engine-count =
    { $lines ->
        [one] { $lines } linha
       *[other] { $lines } linhas
    }
study-engine-deeper = Mais fundo
study-engine-swap = Dar a vez ao outro lado
study-engine-own = Usar { $name }
study-engine-add = Adicionar um motor UAI
study-engine-forget = Remover { $name }
study-engine-thinking = Pensando…
study-engine-outlook-wins = Vence em { $moves }
study-engine-outlook-loses = Perde em { $moves }
study-review-progress = Revisando
study-review-cancel = Cancelar
study-review-summary = Resumo
study-review-stayedOpen = Ninguém deixou o jogo escapar.
study-review-accuracy = Precisão
study-review-accuracyOf =
    { $side ->
        [red] Precisão do Vermelho: { $percent }
       *[blue] Precisão do Azul: { $percent }
    }
study-review-ownCostliest = As jogadas que mais custaram a você
study-review-costliest =
    { $side ->
        [red] As jogadas que mais custaram ao Vermelho
       *[blue] As jogadas que mais custaram ao Azul
    }
study-review-flawless = Nenhuma jogada perdeu nada de importante.
study-review-move = Jogada { $number }
study-review-practise = Treine: { $theme }
study-review-walk = Rever o jogo
study-review-graph = Chances de vencer, jogada a jogada
study-review-chances = Chances de vencer: Vermelho { $red }%, Azul { $blue }%
study-review-fall = { $best }% → { $played }%
study-review-better = A seta verde é melhor: { $move }.
study-review-next = Próximo erro
study-review-slide-named =
    { $span ->
        [move]
            { $loser ->
                [red] O Vermelho deixou o jogo escapar na jogada { $first }.
               *[blue] O Azul deixou o jogo escapar na jogada { $first }.
            }
       *[moves]
            { $loser ->
                [red] O Vermelho deixou o jogo escapar entre as jogadas { $first } e { $last }.
               *[blue] O Azul deixou o jogo escapar entre as jogadas { $first } e { $last }.
            }
    }
study-review-slide-ours =
    { $span ->
        [move] Você deixou o jogo escapar na jogada { $first }.
       *[moves] Você deixou o jogo escapar entre as jogadas { $first } e { $last }.
    }
study-review-slide-theirs =
    { $span ->
        [move] Você passou à frente na jogada { $first }.
       *[moves] Você passou à frente entre as jogadas { $first } e { $last }.
    }
study-review-cause-missesWin =
    { $moves ->
        [one] Isso deixa escapar uma vitória em { $moves } jogada.
       *[other] Isso deixa escapar uma vitória em { $moves } jogadas.
    }
study-review-cause-allowsWin =
    { $opponent ->
        [red]
            { $moves ->
                [one] Isso deixa o Vermelho vencer em { $moves } jogada.
               *[other] Isso deixa o Vermelho vencer em { $moves } jogadas.
            }
       *[blue]
            { $moves ->
                [one] Isso deixa o Azul vencer em { $moves } jogada.
               *[other] Isso deixa o Azul vencer em { $moves } jogadas.
            }
    }
study-review-cause-leavesHole =
    { $opponent ->
        [red] Este pulo deixa um buraco, onde o Vermelho captura { $takes }.
       *[blue] Este pulo deixa um buraco, onde o Azul captura { $takes }.
    }
study-review-cause-allowsCapture =
    { $opponent ->
        [red] Isso deixa o Vermelho capturar { $takes }.
       *[blue] Isso deixa o Azul capturar { $takes }.
    }
study-review-cause-missesCapture = Isso perde a chance de capturar { $takes }.
study-review-cause-needlessJump = Aqui, clonar em vez de pular daria uma peça a mais.
study-review-cause-costsPieces =
    { $moves ->
        [one]
            { $pieces ->
                [one] Em { $moves } jogada, isso custa { $pieces } peça de vantagem.
               *[other] Em { $moves } jogada, isso custa { $pieces } peças de vantagem.
            }
       *[other]
            { $pieces ->
                [one] Em { $moves } jogadas, isso custa { $pieces } peça de vantagem.
               *[other] Em { $moves } jogadas, isso custa { $pieces } peças de vantagem.
            }
    }
study-review-cause-loosensShape =
    { $exposed ->
        [one] Isso deixa { $exposed } peça em risco de captura.
       *[other] Isso deixa { $exposed } peças em risco de captura.
    }
study-review-cause-yieldsGround =
    { $opponent ->
        [red] Isso dá o melhor lugar ao Vermelho.
       *[blue] Isso dá o melhor lugar ao Azul.
    }

themes-punishHole-name = Aproveite o buraco
themes-punishHole-moral = Procure um buraco com muitas peças em volta e caia nele.
themes-safeCapture-name = A captura segura
themes-safeCapture-moral = Capture menos, se puder ficar com elas. Pense sempre na resposta.
themes-closeHole-name = Tape o buraco
themes-closeHole-moral = Tape o buraco entre suas peças antes que o outro lado caia nele.
themes-quietClone-name = O clone quietinho
themes-quietClone-moral = Não precisa capturar. Uma peça nova e protegida pode valer mais.
themes-wallOff-name = Levante um muro
themes-wallOff-moral = As casas que só você alcança são suas. Preencha-as por último.
themes-forcePass-name = Faça passar a vez
themes-forcePass-moral = Quando o outro lado fica sem jogada, só você joga.
themes-wipeOut-name = Limpeza geral
themes-wipeOut-moral = Capture a última peça e vença na hora.
themes-lastSquares-name = As últimas casas
themes-lastSquares-moral = Perto do fim, conte. Quem vai ficar com a última casa?

tilings-squares = Quadrados
tilings-hexagons = Hexágonos

tutorial-title = Tutorial
tutorial-underTheRules = Aprenda jogando, em um minuto
tutorial-step = { $number } de { $all }
tutorial-lessons-clone-title = Clonar
tutorial-lessons-clone-task = Toque numa casa ao lado da peça vermelha.
tutorial-lessons-clone-moral = Um passo, e sua peça se divide em duas.
tutorial-lessons-jump-title = Pular
tutorial-lessons-jump-task = Toque na peça vermelha e depois num anel a duas casas dela.
tutorial-lessons-jump-moral = O pulo vai mais longe, mas não cria uma peça nova.
tutorial-lessons-capture-title = Capturar
tutorial-lessons-capture-task = Caia ao lado de quatro peças azuis.
tutorial-lessons-capture-moral = Toda peça azul ao lado de onde você cai fica vermelha.
tutorial-lessons-hole-title = O buraco
tutorial-lessons-hole-task = O Azul pulou e deixou um buraco. Pule nele!
tutorial-lessons-hole-moral = Oito de uma vez! Cuidado com os buracos que seus pulos deixam.
tutorial-lessons-barriers-title = Barreiras
tutorial-lessons-barriers-task = Ninguém para numa barreira. Pule por cima e capture três.
tutorial-lessons-barriers-moral = As barreiras bloqueiam os clones, mas não os pulos.
tutorial-lessons-end-title = O fim
tutorial-lessons-end-task = Preencha a última casa com um clone.
tutorial-lessons-end-moral = Tabuleiro cheio: vence quem tem mais peças. As regras são só essas!
tutorial-lessons-punishHole-task = Caia ao lado do maior número de peças azuis.
tutorial-lessons-lastSquares-task = Preencha as últimas casas para terminar com mais peças.
tutorial-lessons-safeCapture-task = A maior captura é uma armadilha. Capture menos e perca menos.
tutorial-lessons-closeHole-task = O Azul quer cair no buraco entre suas peças. Chegue lá antes.
tutorial-lessons-quietClone-task = O Azul pode retomar o que você capturar. Cresça sem capturar nada.
tutorial-lessons-wallOff-task = Não deixe o Azul chegar às casas vazias atrás das suas peças.
tutorial-lessons-forcePass-task = Ache a jogada que deixa o Azul sem ter como jogar.
tutorial-lessons-wipeOut-task = O Azul tem poucas peças. Capture todas em uma jogada.
tutorial-wrong = Quase! Tente de novo, que eu mostro.
tutorial-next = Próximo
tutorial-strategy = Ver estratégias
tutorial-done = Jogar

unrated-title = Usar ajuda?

newParty-howMany = Número de jogadores
newParty-players = { $n } jogadores
newParty-seat =
    { $side ->
        [red] Quem joga com o Vermelho
        [blue] Quem joga com o Azul
        [green] Quem joga com o Verde
       *[yellow] Quem joga com o Amarelo
    }
newParty-person = Pessoa
newParty-barriers = Barreiras { $number }
newParty-yourPlace =
    { $place ->
        [1] Primeiro lugar
        [2] Segundo lugar
        [3] Terceiro lugar
       *[4] Quarto lugar
    }
