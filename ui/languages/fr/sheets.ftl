tryAgain = Réessayer
percent = { $percent } %

about-title = À propos
about-version = Ataxx { $version }
about-promise = Ni compte, ni serveur, ni pub, ni pistage. Tes parties restent sur cet appareil, et les parties « À côté » restent sur ton réseau.
about-privacy-title = Confidentialité
about-privacy-app-1 = Ataxx ne collecte aucune donnée. Il n’envoie rien à ses créateurs, ni à personne sur Internet.
about-privacy-app-2 = Tes parties, tes progrès et tes réglages sont gardés sur cet appareil. La sauvegarde du système peut les copier, mais sur un téléphone, elle ne copie jamais ta clé pour les parties « À côté » ni ta liste d’amis.
about-privacy-app-3 = Ataxx reste hors du réseau tant que tu n’as pas ouvert « À côté ». Ensuite, les autres personnes sur ton réseau local peuvent voir qu’il est lancé. Les inconnus ne voient le nom que tu as choisi que lorsque « À côté » est ouvert. Tes adversaires gardent ce nom, ton adresse sur ce réseau et vos parties ensemble.
about-privacy-app-4 = Tu peux supprimer des parties dans « Mes parties ». Pour tout effacer, désinstalle l’appli sur un téléphone, ou supprime le dossier des données sur un ordinateur.
about-privacy-web-1 = Ataxx ne collecte aucune donnée. Il ne contacte que le serveur d’où vient cette page, et seulement pour ses propres fichiers.
about-privacy-web-2 = Tes parties, tes progrès et tes réglages sont gardés dans ce navigateur. Le lien d’une partie contient la partie elle-même, qui n’est jamais envoyée au serveur.
about-privacy-web-3 = Tu peux supprimer des parties dans « Mes parties ». Effacer les données de ce site dans le navigateur supprime tout.
about-licence = C’est un logiciel libre, sous licence MIT ou Apache 2.0. Il s’appuie sur le travail d’autres personnes, dont voici les licences.
about-translations = Les traductions ont été faites par un modèle d’IA et n’ont pas encore été relues par des locuteurs natifs. Pour en corriger une ou ajouter une langue, consulte docs/languages.md dans le code source.

cast-styles-sprout = Grandit sans arrêt
cast-styles-gobble = Avale tout
cast-styles-hopper = Adore sauter
cast-styles-ivy = Longe les bords
cast-styles-brick = Bâtit des murs
cast-styles-dot = Fonce au centre
cast-styles-misty = Flotte au loin
cast-styles-trixie = Tend des pièges
cast-computer-style = Joue sans chichis

editor-title = Éditeur
editor-open = Modifier ce plateau
editor-hint = Touche ou glisse pour peindre
editor-paint = Peindre
editor-brushes-barrier = Obstacle
editor-brushes-red = Rouge
editor-brushes-blue = Bleu
editor-brushes-empty = Gomme
editor-mirror = Miroir
editor-first = Premier
editor-missing =
    { $side ->
        [red] Il faut un pion rouge.
       *[blue] Il faut un pion bleu.
    }
editor-clear = Vider
editor-save = Enregistrer
editor-play = Jouer
editor-saveTitle = Enregistrer le motif
editor-name = Son nom
editor-savedAs = Enregistré sous le nom { $name }
editor-replace = Remplacer
editor-replaces = Ce plateau remplace { $name }.
editor-forget = Supprimer ce motif
editor-deleteTitle = Supprimer le motif ?
editor-deleting = { $name } disparaîtra de tes motifs.
editor-discardTitle = Jeter le plateau ?
editor-discarding = Le plateau que tu as peint n’est pas enregistré.
editor-discard = Jeter
editor-keep = Garder
editor-unnamed = Ce plateau
editor-over-boardFull = Le plateau est plein : la partie est déjà finie.
editor-over-noMoves = Personne ne peut jouer : la partie est déjà finie.
editor-over-noClones = 100 tours sans clone : la partie est déjà finie.

export-title = Exporter
export-what = Exporter
export-kinds-game = Partie (PGN)
export-kinds-position = Position (FEN)
export-copy = Copier
export-copied = Copié
export-tooLong = C’est trop long pour le presse-papiers. Enregistre-le dans un fichier.
export-save = Enregistrer
export-saved = Enregistré
export-nothing = Il n’y a aucune partie à exporter, donc rien n’a été enregistré.
export-notReplaced = Ce fichier n’a pas été modifié, car il contient peut-être les parties manquantes. Enregistre sous un autre nom.
export-leftOut =
    { $n ->
        [one] { $n } partie est illisible et va manquer :
       *[other] { $n } parties sont illisibles et vont manquer :
    }

extras-none = Sans
extras-headStart = Avance
extras-headStart-ours =
    { $pieces ->
        [one] Tu as { $pieces } pion en plus
       *[other] Tu as { $pieces } pions en plus
    }
extras-headStart-theirs =
    { $pieces ->
        [one] L’adversaire a { $pieces } pion en plus
       *[other] L’adversaire a { $pieces } pions en plus
    }
extras-pieces = { $player } +{ $pieces }
extras-clock = Chrono
extras-minutes = Minutes
extras-seconds = Secondes
extras-increment = Secondes par coup
extras-you = Toi
extras-computer = Ordi
extras-engine = Moteur
extras-friend = Ami

games-title = Mes parties
games-none = Tu retrouveras ici les parties que tu joues ou importes.
games-twoPlayers = À deux
games-versus = { $red } – { $blue }
games-won = Tu as gagné
games-lost = Tu as perdu
games-wonBy = { $name } a gagné
games-standings-drawn = Match nul
games-standings-unfinished = En cours
games-standings-noResult = Sans résultat
games-continue = Continuer
games-delete = Supprimer
games-deleted = Partie supprimée
games-undo = Annuler
games-exportAll = Tout exporter
games-study = Étude
games-search = Chercher par joueur
games-filters = Plus de filtres
games-noMatch = Aucune partie ne correspond.
games-result = Résultat
games-results-any = Toutes
games-results-won = Gagnées
games-results-lost = Perdues
games-results-drawn = Nulles
games-results-unfinished = En cours
games-board = Plateau
games-from = Du
games-until = Au
games-select = Choisir
games-selectAll = Tout choisir
games-selected =
    { $n ->
        [one] { $n } choisie
       *[other] { $n } choisies
    }
games-done = OK

guest-join-title = Jouer contre { $host }
guest-join-label = Ton nom
guest-join-confirm = Demander à jouer
guest-notConnected = Pas de connexion
guest-standings-connecting = Connexion…
guest-standings-connected = Connexion réussie.
guest-standings-lost = L’appareil de ton ami ne répond pas. Nouvel essai…
guest-standings-away = Ton ami a quitté l’appli. Cette page reprendra à son retour.
guest-standings-longLost = L’appareil de ton ami ne répond pas. Soyez sur le même Wi-Fi, avec Ataxx ouvert sur son écran. Cette page continue d’essayer. Si son adresse a changé ou si la partie est finie, demande-lui un nouveau code.
guest-standings-closed = Ton ami a fermé cette invitation. Pour jouer, scanne un nouveau code.
guest-standings-unknownCode = Cette adresse n’est pas valable, ou ne l’est plus. Scanne le code sur l’écran de ton ami, ou vérifie ce que tu as tapé.
guest-standings-taken = Quelqu’un d’autre a pris cette place. Demande un nouveau code à ton ami.
guest-standings-replaced = Cette partie est ouverte dans un autre onglet.
guest-playHere = Jouer ici
guest-noRematch = Pour rejouer, scanne un nouveau code. Ton ami touche « À côté », puis « Ami sans l’appli ».
guest-saveGame = Garder la partie

import-title = Importer
import-label = Colle des parties (PGN) ou une position (FEN)
import-drop = Tu peux aussi déposer un fichier sur la fenêtre.
import-choose = Choisir un fichier
import-progress = Import en cours
import-added =
    { $n ->
        [one] { $n } partie ajoutée
       *[other] { $n } parties ajoutées
    }
import-known =
    { $n ->
        [one] { $n } partie déjà là
       *[other] { $n } parties déjà là
    }
import-changed =
    { $n ->
        [one] { $n } partie déjà là, mais avec d’autres notes
       *[other] { $n } parties déjà là, mais avec d’autres notes
    }
import-updated =
    { $n ->
        [one] { $n } partie mise à jour
       *[other] { $n } parties mises à jour
    }
import-update = Mettre à jour
import-keepBoth = Tout garder
import-undo = Annuler
import-bad =
    { $n ->
        [one] { $n } partie est illisible
       *[other] { $n } parties sont illisibles
    }
import-nothing = Il n’y a ni partie ni position là-dedans.
import-stop = Arrêter
import-back = Retour
import-fault-game = Partie { $game }, ligne { $line } : { $cause }
import-fault-position = Cette position est illisible : { $cause }
import-fault-severalPositions = Le fichier contient plusieurs positions (FEN), et l’éditeur n’en prend qu’une à la fois.
import-fault-cantRead = Le fichier est illisible : { $cause }
import-fault-cantSave = L’import s’est arrêté : { $cause }.
import-notText-picture = c’est une image ({ $format }), pas du texte PGN ou FEN
import-notText-document = c’est un fichier .{ $format }, pas du PGN ou du FEN en texte brut
import-notText-unknown = ce n’est pas du texte, ou c’est de l’UTF-16 sans indicateur d’ordre des octets
import-pgn-move = coup { $number } : { $cause }
import-pgn-fen = dans la balise FEN, { $cause }
import-pgn-tag = une balise doit s’écrire { $example }
import-pgn-twoResults = la balise Result indique { $tag }, mais les coups finissent par { $moves }
import-pgn-openComment = il manque { "}" } à la fin d’un commentaire
import-pgn-openVariation = il manque { ")" } à la fin d’une variante
import-pgn-stray = { $found } n’est pas à sa place
import-pgn-text = { $found } n’est ni une balise ni un coup
import-pgn-tooDeep = les variantes s’emboîtent au-delà de la limite de 64
import-pgn-tooLong = la partie dépasse la limite de 4 Mo
import-pgn-unreadable = le système ne peut pas lire la suite du fichier
import-move-unreadable = { $found } n’est pas un coup : écris g2 pour un clone, a7c5 pour un saut et 0000 pour passer
import-move-illegal = { $move } n’est pas permis dans cette position
import-move-noJumper = aucun pion de ce genre ne peut sauter en { $square }
import-move-ambiguous = { $first } et { $second } peuvent tous les deux sauter en { $to }, et le coup ne dit pas lequel
import-move-gameOver = la partie est déjà finie
import-fen-empty = le FEN est vide
import-fen-symbol = la rangée { $row } contient { $found }, mais seuls x, o, - et les nombres sont permis
import-fen-run = la rangée { $row } a une suite de { $found } cases vides, mais une suite va de 1 à 10
import-fen-unevenRow =
    { $found ->
        [one] la rangée { $row } a { $found } case, mais la rangée 1 en a { $expected }
       *[other] la rangée { $row } a { $found } cases, mais la rangée 1 en a { $expected }
    }
import-fen-size-squares = le plateau fait { $width } de large et { $height } de haut, mais chaque côté doit faire de 5 à 10
import-fen-size-hexagons = le plateau fait { $width } de large et { $height } de haut, mais un hexagone doit faire 5, 7 ou 9 dans les deux sens
import-fen-offHexagon = { $square } est hors de l’hexagone, il faut donc l’écrire comme un obstacle
import-fen-missingSide = après le plateau, il manque le camp qui doit jouer : ajoute x ou o
import-fen-side = le camp qui doit jouer est { $found }, mais il faut x ou o
import-fen-partyColour = { $found } n’est pas une couleur de cette partie : x, o et g jouent sur un hexagone, et y en plus sur des carrés
import-fen-party = c’est une position pour trois ou quatre joueurs, et l’éditeur n’en prend que deux
import-fen-plies = le nombre de demi-coups depuis le dernier clone est { $found }, mais il faut un nombre entier
import-fen-moveNumber = le numéro du coup est { $found }, mais il faut un nombre entier
import-fen-trailing = { $found } suit le numéro du coup, là où le FEN devrait finir

journey-daily = Défi du jour
journey-stage = Étape { $number }
journey-missions-grow-name = Grandir
journey-missions-grow-idea = Chaque clone, c’est un pion de plus.
journey-missions-capture-name = Capturer
journey-missions-capture-idea = Pose-toi à côté d’un maximum de pions adverses.
journey-missions-jump-name = Sauter
journey-missions-jump-idea = Un saut va loin, mais il laisse un trou.
journey-missions-barriers-name = Obstacles
journey-missions-barriers-idea = On ne se pose pas sur un obstacle, mais on peut le sauter.
journey-missions-hexagons-name = Hexagones
journey-missions-hexagons-idea = Mêmes règles, mais chaque case a six voisines.
journey-missions-comeback-name = Remontée
journey-missions-comeback-idea = Tu pars en retard. Une belle capture peut tout changer.
journey-missions-wipeOut-name = Tout rafler
journey-missions-wipeOut-idea = Ne laisse pas un seul pion à l’adversaire.
journey-missions-fortress-name = Forteresse
journey-missions-fortress-idea = Un pion sans case vide autour de lui est à l’abri.
journey-missions-race-name = Course
journey-missions-race-idea = Chaque coup compte, alors vois grand.
journey-missions-clock-name = Top chrono
journey-missions-clock-idea = Fie-toi à tes yeux et joue vite.
journey-missions-duel-name = Duel
journey-missions-duel-idea = À armes égales. Montre ce que tu as appris.
journey-place = Étape { $number } : { $mission }
journey-closed = Pas encore ouverte
journey-whereYouAre = Étape { $number } sur { $all }
journey-finished = Te voilà au bout du voyage !
journey-dailyOpen = Un nouveau chaque jour
journey-streak =
    { $days ->
        [one] Série : { $days } jour
       *[other] Série : { $days } jours
    }
journey-youAre-red = Tu as les rouges
journey-youAre-blue = Tu as les bleus
journey-play = Jouer
journey-headStartMeans = Avec de l’avance, tu as des pions en plus, mais une seule étoile à gagner.

layouts-pebble = Caillou
layouts-well = Puits
layouts-pillars = Piliers
layouts-fountain = Fontaine
layouts-hourglass = Sablier
layouts-compass = Boussole
layouts-lagoon = Lagon
layouts-stones = Pierres
layouts-weir = Barrage
layouts-canal = Canal
layouts-harbour = Port
layouts-butterfly = Papillon
layouts-strait = Détroit
layouts-snowflake = Flocon
layouts-atoll = Atoll
layouts-islands = Îles
layouts-classic = Classique
layouts-hub = Pivot
layouts-daisy = Fleur
layouts-hive = Ruche
layouts-star = Étoile
layouts-ring = Anneau
layouts-crown = Couronne
layouts-bridge = Pont
layouts-lantern = Lanterne

learn-title = Apprendre
learn-tutorial = Apprends les règles en jouant, en une minute
learn-strategy = Six idées pour gagner
learn-puzzles = Trouve le meilleur coup, de facile à expert
learn-progress = Ton classement et tes résultats

menu-thisGame = Cette partie

nearby-list-label = Joueurs
nearby-list-you = Ton nom
nearby-list-board = Plateau
nearby-list-useBoard = Choisir ce plateau
nearby-list-friend = Ami
nearby-list-statuses-free = Disponible
nearby-list-statuses-busy = En pleine partie
nearby-list-statuses-older = Doit faire la mise à jour
nearby-list-statuses-newer = Mets Ataxx à jour pour jouer
nearby-list-statuses-absent = Pas là pour l’instant
nearby-list-invite = Inviter
nearby-list-searching = Recherche de joueurs…
nearby-list-waiting = Ton ami ouvre aussi « À côté », sur le même Wi-Fi.
nearby-list-noNetwork = Cet appareil n’est sur aucun réseau. Active le Wi-Fi ou un partage de connexion.
nearby-list-visible = Mes amis peuvent toujours me trouver
nearby-cantFind-title = Ami introuvable ?
nearby-cantFind-causes-1 = Ton ami doit aussi ouvrir « À côté ».
nearby-cantFind-causes-2 = Soyez sur le même Wi-Fi, ou sur le partage de connexion d’un téléphone. Pas besoin d’Internet.
nearby-cantFind-causes-3 = Un réseau d’invités ou d’école, un VPN ou un pare-feu peut cacher les joueurs. Utilisez alors « Créer » et « Rejoindre ».
nearby-cantFind-host = L’un de vous reçoit un code
nearby-cantFind-join = L’autre le tape
nearby-access-titles-unasked = Trouve un ami sur ton Wi-Fi
nearby-access-titles-refused = Ataxx n’a pas accès à ton Wi-Fi
nearby-access-actions-unasked = Continuer
nearby-access-actions-refused = Ouvrir les réglages
nearby-access-reason = Pour cela, Ataxx doit voir les appareils de ton réseau. Il ne parle qu’aux autres joueurs et n’envoie rien sur Internet.
nearby-access-remedy-android = Pour jouer avec un ami près de toi, ouvre Paramètres, touche « Autorisations » et autorise « Appareils à proximité ». Toutes les autres parties marchent sans cela.
nearby-access-remedy-ios = Pour jouer avec un ami près de toi, ouvre Réglages et active « Réseau local ». Toutes les autres parties marchent sans cela.
nearby-access-remedy-mac = Pour jouer avec un ami près de toi, ouvre Réglages Système et autorise Ataxx dans « Confidentialité et sécurité », « Réseau local ». Toutes les autres parties marchent sans cela.
nearby-troubles-cantListen = Les autres ne peuvent pas joindre cet appareil.
nearby-troubles-cantDiscover = La recherche ne marche pas ici.
nearby-rename-title = Ton nom
nearby-rename-label = Tout le monde sur ce réseau le voit quand « À côté » est ouvert
nearby-rename-confirm = Enregistrer
nearby-refusals-emptyName = Écris d’abord quelque chose.
nearby-refusals-longName = Un nom ne peut pas dépasser 40 caractères.
nearby-host-title = Créer
nearby-host-how = Ton ami touche « Ami introuvable ? », puis « Rejoindre », et tape ce code :
nearby-host-withoutCode = Ton ami touche « Ami introuvable ? », puis « Rejoindre », et tape l’une de ces adresses :
nearby-host-details = Détails
nearby-guest-titles-guest = Ami sans l’appli
nearby-guest-titles-reseat = Nouveau code
nearby-guest-offer = Il joue dans son navigateur
nearby-guest-code = Code QR
nearby-guest-how = Ton ami scanne ce code avec son appareil photo, sur le même Wi-Fi ou partage de connexion, et joue dans le navigateur.
nearby-guest-howToReturn = La première personne qui scanne ce code prend la place de ton ami dans cette partie.
nearby-guest-orType = Ou il tape ceci dans un navigateur :
nearby-guest-otherNetworks = Sur d’autres réseaux
nearby-guest-noNetwork = Cet appareil n’est sur aucun réseau local. Active le Wi-Fi ou un partage de connexion.
nearby-guest-inBrowser = { $who } joue dans un navigateur. Si sa page a disparu, un nouveau code lui permet de revenir.
nearby-join-title = Rejoindre
nearby-join-label = Le code, le nom ou l’adresse de ton ami
nearby-join-confirm = Inviter
nearby-join-hint = Il reçoit le code en touchant « Créer ».
nearby-invitation-incoming = Invitation
nearby-invitation-outgoing = Invitation en cours
nearby-invitation-failed = Pas de partie
nearby-invitation-asks = { $who } veut jouer
nearby-invitation-asksRematch = { $who } veut une revanche
nearby-invitation-friend = Vous avez déjà joué ensemble
nearby-invitation-stranger = Vous n’avez jamais joué ensemble
nearby-invitation-youPlay =
    { $side ->
        [red] Tu as les rouges
       *[blue] Tu as les bleus
    }
nearby-invitation-accept = Accepter
nearby-invitation-decline = Non merci
nearby-invitation-cancel = Annuler
nearby-invitation-ok = OK
nearby-invitation-searching = Recherche…
nearby-invitation-calling = On appelle { $who }…
nearby-invitation-waiting = { $who } doit encore accepter…
nearby-invitation-switchToSquares = Passer aux carrés
nearby-invitation-someone = Cette personne
nearby-invitation-youStart = Tu commences
nearby-invitation-theyStart = L’adversaire commence
nearby-setbacks-declined = { $who } ne veut pas jouer pour l’instant.
nearby-setbacks-busy = { $who } n’est pas disponible. Réessaie un peu plus tard.
nearby-setbacks-notLooking = { $who } doit d’abord ouvrir « À côté ».
nearby-setbacks-tooSoon = { $who } ne peut pas recevoir une autre invitation si vite. Attends une minute, ou demande-lui de t’inviter.
nearby-setbacks-older = { $who } doit mettre Ataxx à jour.
nearby-setbacks-newer = { $who } a un Ataxx plus récent. Mets le tien à jour pour jouer.
nearby-setbacks-noHexagons = { $who } doit mettre Ataxx à jour pour jouer sur des hexagones. Vous pouvez déjà jouer sur des carrés.
nearby-setbacks-noAnswer = { $who } n’a pas répondu au bout d’une minute.
nearby-setbacks-unreachable = { $who } est injoignable. Si ton ami est toujours là, demande-lui de t’inviter.
nearby-setbacks-notFound = Personne n’a répondu. Vérifie ce que tu as tapé, et que vous êtes sur le même Wi-Fi.
nearby-setbacks-yourself = Ça, c’est ton appareil. Tape le code de ton ami.
nearby-setbacks-ambiguous = Plusieurs joueurs portent ce nom. Lequel cherches-tu ?
nearby-later-title = Laisser tourner le chrono ?
nearby-later-warning = Ton chrono ne s’arrête pas pendant ton absence. S’il arrive à zéro, tu perds.
nearby-later-leave = Quitter quand même
nearby-resign-title = Arrêter la partie ?
nearby-resign-abandoning = { $who } n’est pas là, donc personne ne gagne. Ton adversaire le saura à votre prochaine rencontre.
nearby-resign-abandon = Arrêter la partie
nearby-details-title = Détails
nearby-details-opponent = Adversaire
nearby-details-score = Parties
nearby-details-scoreValue = Gagnées : { $won }, perdues : { $lost }, nulles : { $drawn }
nearby-details-address = Adresse
nearby-details-code = Code de sécurité
nearby-details-codeMeans = Si ton ami voit le même code, personne ne vous espionne.
nearby-details-noCode = Il n’y a un code de sécurité que pendant la connexion.
nearby-troublesBecause-cantListen = Les autres ne peuvent pas joindre cet appareil ({ $cause }).
nearby-troublesBecause-cantDiscover = La recherche ne marche pas ici ({ $cause }).
nearby-generated-name = { $animal } { $trait }
nearby-generated-traits = hardi, vaillant, léger, brillant, calme, rieur, malin, douillet, audacieux, curieux, loyal, doux, ravi, doré, heureux, jovial, futé, gentil, vif, chanceux, joyeux, costaud, agile, courageux, poli, rapide, argenté, farceur, radieux, rêveur, sage, rigolo
nearby-generated-animals = Axolotl, Blaireau, Castor, Crabe, Flamant, Dauphin, Canard, Faucon, Pinson, Renard, Hérisson, Gecko, Lièvre, Héron, Koala, Lémurien, Lynx, Triton, Narval, Écureuil, Hibou, Panda, Manchot, Macareux, Moineau, Saumon, Phoque, Poulpe, Cygne, Tigre, Lama, Colibri

newGame-title = Nouvelle partie
newGame-preview = Aperçu du plateau { $size }
newGame-tiling = Plateau
newGame-side = Taille
newGame-width = Largeur
newGame-height = Hauteur
newGame-less = { $what } : moins
newGame-more = { $what } : plus
newGame-players = Joueurs
newGame-kinds-computer = Solo
newGame-kinds-friend = À deux
newGame-kinds-party = À 3 ou 4
newGame-kinds-watch = Regarder
newGame-opponent = Adversaire
newGame-engine = Moteur
newGame-level = Niveau
newGame-autoLevel = Auto
newGame-autoLevelMeans = Le niveau suit tes résultats, pour que tu gagnes environ une partie sur deux.
newGame-sideLevel =
    { $side ->
        [red] Niveau de Rouge
       *[blue] Niveau de Bleu
    }
newGame-levelValue = { $level } sur { $most }
newGame-names-red = Nom de Rouge
newGame-names-blue = Nom de Bleu
newGame-names-green = Nom de Vert
newGame-names-yellow = Nom de Jaune
newGame-faceToFace = Face à face
newGame-faceToFaceMeans = Posez l’appareil entre vous. Chacun voit son nom et son chrono à l’endroit.
newGame-watchMeans = Deux ordis jouent l’un contre l’autre
newGame-hexagon = Hexagone
newGame-moreTitle = Plus
newGame-moreHolds = Taille, obstacles, couleur, avance, chrono
newGame-randomBarriers = { $percent } % d’obstacles
newGame-chosenColours-blue = Tu as les bleus
newGame-chosenColours-random = Couleur au hasard
newGame-done = OK
newGame-colour = Ta couleur
newGame-colours-red = Rouge
newGame-colours-blue = Bleu
newGame-colours-random = Hasard
newGame-barriers = Obstacles
newGame-barrierKinds-none = Aucun
newGame-barrierKinds-random = Hasard
newGame-barrierKinds-layout = Motifs
newGame-density = Quantité
newGame-shuffle = Mélanger les obstacles
newGame-layout = Motif
newGame-start = Jouer

picture-me = Moi
picture-iWon = J’ai gagné !

profiles-title = Joueurs
profiles-purpose = Chaque joueur a son voyage, son classement et ses énigmes.
profiles-nameless = Joueur 1
profiles-playingAs = Touche pour changer de joueur
profiles-add = Ajouter un joueur
profiles-rename = Renommer
profiles-name = Nom
profiles-save = Enregistrer
profiles-remove = Retirer
profiles-removeTitle = Retirer le joueur ?
profiles-keep = Garder
profiles-removing = { $name } perdra son voyage, son classement et ses énigmes. Ses parties restent dans « Mes parties ».

progress-title = Progrès
progress-rating = Ton classement
progress-unrated = Finis une partie contre l’ordi pour en avoir un
progress-auto = En mode Auto
progress-provisional = Ton classement provisoire
progress-climb =
    { $games ->
        [one] Ton classement est passé de { $first } à { $last } en { $games } partie
       *[other] Ton classement est passé de { $first } à { $last } en { $games } parties
    }
progress-note = Les parties avec de l’aide, de l’avance ou un départ modifié ne comptent pas pour le classement.
progress-ahead = Les niveaux qui t’attendent
progress-won =
    { $count ->
        [one] { $count } gagnée
       *[other] { $count } gagnées
    }
progress-wonWithHelp =
    { $count ->
        [one] { $count } gagnée ({ $helped } avec aide)
       *[other] { $count } gagnées ({ $helped } avec aide)
    }
progress-drawn =
    { $count ->
        [one] { $count } nulle
       *[other] { $count } nulles
    }
progress-lost =
    { $count ->
        [one] { $count } perdue
       *[other] { $count } perdues
    }

puzzles-title = Énigmes
puzzles-one = Énigme
puzzles-grade = Difficulté
puzzles-grades-easy = Facile
puzzles-grades-medium = Moyen
puzzles-grades-hard = Dur
puzzles-grades-expert = Expert
puzzles-tally =
    { $solved ->
        [one] { $solved } résolue sur { $all }
       *[other] { $solved } résolues sur { $all }
    }
puzzles-mixed = Mélange
puzzles-mistakes = Mes erreurs
puzzles-daily = Énigme du jour
puzzles-dailySolved = Résolue. Une nouvelle t’attend demain.
puzzles-dailyOpen = { $grade } · la même pour tout le monde
puzzles-youAre =
    { $side ->
        [red] Tu as les rouges
       *[blue] Tu as les bleus
    }
puzzles-win =
    { $moves ->
        [one] Gagne la partie en { $moves } coup.
       *[other] Gagne la partie en { $moves } coups.
    }
puzzles-find =
    { $moves ->
        [1] Trouve le meilleur coup.
       *[other] Trouve les { $moves } meilleurs coups à la suite.
    }
puzzles-right =
    { $left ->
        [one] Oui ! Encore { $left } coup.
       *[other] Oui ! Encore { $left } coups.
    }
puzzles-punished =
    { $side ->
        [red] Là, Rouge en capture { $count }. Il y a un meilleur coup.
       *[blue] Là, Bleu en capture { $count }. Il y a un meilleur coup.
    }
puzzles-wrong = Il y a un meilleur coup.
puzzles-tooSlow = Non, ce coup ne gagne pas assez vite.
puzzles-solved = Bravo ! { $moral }
puzzles-next = Suivante

quit-title = Quitter sans enregistrer ?
quit-unsaved = Tes derniers coups ou résultats ne sont pas enregistrés. Ataxx réessaie tant qu’il est ouvert, et tu peux les exporter dans « Mes parties ».
quit-stay = Rester
quit-anyway = Quitter
quit-unsavedBecause = Tes derniers coups ou résultats ne sont pas enregistrés : { $cause }. Ataxx réessaie tant qu’il est ouvert, et tu peux les exporter dans « Mes parties ».

resign-label = Abandonner
resign-you = Si tu abandonnes, { $winner } gagne.
resign-other = Si { $loser } abandonne, { $winner } gagne.
resign-stay = Continuer

retry-task = Trouve un meilleur coup que celui de la partie.
retry-judging = Voyons voir…
retry-best = C’est le meilleur coup !
retry-good = Bien ! Tu gardes { $percent } % de chances de gagner.
retry-weak = Il te reste { $played } %, contre { $best } % avec le meilleur coup.
retry-back = Terminé

rules-title = Règles
rules-clone-title = Cloner
rules-clone-body = Avance d’une case, et ton pion se dédouble.
rules-jump-title = Sauter
rules-jump-body = Avance de deux cases, par-dessus tout. La case que tu quittes reste vide.
rules-capture-title = Capturer
rules-capture-body = Là où tu te poses, tous les pions adverses voisins deviennent les tiens.
rules-barriers-title = Obstacles
rules-barriers-body = Personne ne se pose sur un obstacle, mais tu peux sauter par-dessus.
rules-win-title = Gagner
rules-win-body = Aie le plus de pions quand personne ne peut jouer, ou capture tous les autres.
rules-details = Rouge commence. Si tu ne peux pas jouer, tu passes ton tour. Après 100 tours sans clone, c’est match nul.
rules-party = On peut aussi jouer à trois ou à quatre. Qui ne peut pas jouer passe son tour, et qui a le plus de pions gagne.

settings-title = Réglages
settings-sound = Son
settings-haptics = Vibrations
settings-lines = Personnages bavards
settings-animation = Animations
settings-coordinates = Coordonnées
settings-confirmMoves = Confirmer les coups
settings-theme = Thème
settings-themes-system = Auto
settings-themes-light = Clair
settings-themes-dark = Sombre
settings-displaySize = Taille d’affichage
settings-displaySizes-normal = Normale
settings-displaySizes-large = Grande
settings-displaySizes-largest = Géante
settings-language = Langue
settings-systemLanguage = Auto

study-title = Étude
study-analyse = Analyser
study-back = Coup précédent
study-forward = Coup suivant
study-at = Coup { $number } sur { $last }
study-inVariation = Coup { $number }, dans une variante
study-tabs-label = Afficher
study-tabs-notes = Notes
study-tabs-review = Bilan
study-tabs-engine = Moteur
study-playOn = Jouer d’ici
study-notes-none = Joue un coup pour essayer autre chose. Tout ce que tu ajoutes est gardé.
study-notes-comment = Commentaire
study-notes-cut = Supprimer à partir de ce coup
study-notes-clock = Il reste { $time }
study-notes-mark = Signe
study-notes-noMark = Aucun
study-notes-done = OK
study-engine-depth = Profondeur { $depth }
study-engine-lines = Meilleurs coups
study-engine-count =
    { $lines ->
        [one] { $lines } ligne
       *[other] { $lines } lignes
    }
study-engine-deeper = Plus loin
study-engine-swap = Faire jouer l’autre camp
study-engine-own = Utiliser { $name }
study-engine-add = Ajouter un moteur UAI
study-engine-forget = Retirer { $name }
study-engine-thinking = Réflexion…
study-engine-outlook-wins = Gagne en { $moves }
study-engine-outlook-loses = Perd en { $moves }
study-review-progress = Bilan en cours
study-review-cancel = Annuler
study-review-summary = Résumé
study-review-stayedOpen = Personne n’a laissé filer la partie.
study-review-accuracy = Précision
study-review-accuracyOf =
    { $side ->
        [red] Précision de Rouge : { $percent }
       *[blue] Précision de Bleu : { $percent }
    }
study-review-ownCostliest = Tes plus grosses erreurs
study-review-costliest =
    { $side ->
        [red] Les plus grosses erreurs de Rouge
       *[blue] Les plus grosses erreurs de Bleu
    }
study-review-flawless = Aucun coup n’a coûté bien cher.
study-review-move = Coup { $number }
study-review-practise = S’entraîner : { $theme }
study-review-walk = Revoir la partie
study-review-graph = Chances de gagner, coup par coup
study-review-chances = Chances de gagner : Rouge { $red } %, Bleu { $blue } %
study-review-fall = { $best } % → { $played } %
study-review-better = Le coup vert est meilleur : { $move }.
study-review-next = Autre erreur
study-review-slide-named =
    { $span ->
        [move]
            { $loser ->
                [red] La partie a échappé à Rouge au coup { $first }.
               *[blue] La partie a échappé à Bleu au coup { $first }.
            }
       *[moves]
            { $loser ->
                [red] La partie a échappé à Rouge entre les coups { $first } et { $last }.
               *[blue] La partie a échappé à Bleu entre les coups { $first } et { $last }.
            }
    }
study-review-slide-ours =
    { $span ->
        [move] La partie t’a échappé au coup { $first }.
       *[moves] La partie t’a échappé entre les coups { $first } et { $last }.
    }
study-review-slide-theirs =
    { $span ->
        [move] Tu as pris le dessus au coup { $first }.
       *[moves] Tu as pris le dessus entre les coups { $first } et { $last }.
    }
study-review-cause-missesWin =
    { $moves ->
        [one] Ça laisse filer une victoire en { $moves } coup.
       *[other] Ça laisse filer une victoire en { $moves } coups.
    }
study-review-cause-allowsWin =
    { $opponent ->
        [red]
            { $moves ->
                [one] Ça laisse Rouge gagner en { $moves } coup.
               *[other] Ça laisse Rouge gagner en { $moves } coups.
            }
       *[blue]
            { $moves ->
                [one] Ça laisse Bleu gagner en { $moves } coup.
               *[other] Ça laisse Bleu gagner en { $moves } coups.
            }
    }
study-review-cause-leavesHole =
    { $opponent ->
        [red]
            { $takes ->
                [one] Ce saut laisse un trou, où Rouge capture { $takes } pion.
               *[other] Ce saut laisse un trou, où Rouge capture { $takes } pions.
            }
       *[blue]
            { $takes ->
                [one] Ce saut laisse un trou, où Bleu capture { $takes } pion.
               *[other] Ce saut laisse un trou, où Bleu capture { $takes } pions.
            }
    }
study-review-cause-allowsCapture =
    { $opponent ->
        [red]
            { $takes ->
                [one] Ça laisse Rouge capturer { $takes } pion.
               *[other] Ça laisse Rouge capturer { $takes } pions.
            }
       *[blue]
            { $takes ->
                [one] Ça laisse Bleu capturer { $takes } pion.
               *[other] Ça laisse Bleu capturer { $takes } pions.
            }
    }
study-review-cause-missesCapture =
    { $takes ->
        [one] Il y avait { $takes } pion à capturer.
       *[other] Il y avait { $takes } pions à capturer.
    }
study-review-cause-needlessJump = Cloner au lieu de sauter donnait un pion de plus.
study-review-cause-costsPieces =
    { $moves ->
        [one]
            { $pieces ->
                [one] En { $moves } coup, ça coûte { $pieces } pion d’avance.
               *[other] En { $moves } coup, ça coûte { $pieces } pions d’avance.
            }
       *[other]
            { $pieces ->
                [one] En { $moves } coups, ça coûte { $pieces } pion d’avance.
               *[other] En { $moves } coups, ça coûte { $pieces } pions d’avance.
            }
    }
study-review-cause-loosensShape =
    { $exposed ->
        [one] Ça laisse { $exposed } pion sans défense.
       *[other] Ça laisse { $exposed } pions sans défense.
    }
study-review-cause-yieldsGround =
    { $opponent ->
        [red] Ça laisse la meilleure place à Rouge.
       *[blue] Ça laisse la meilleure place à Bleu.
    }

themes-punishHole-name = Profiter du trou
themes-punishHole-moral = Cherche un trou avec plein de pions autour, et pose-toi dedans.
themes-safeCapture-name = La capture sûre
themes-safeCapture-moral = Capture moins si tu peux tout garder. Pense toujours à la réponse.
themes-closeHole-name = Boucher les trous
themes-closeHole-moral = Bouche le trou entre tes pions avant que l’adversaire s’y pose.
themes-quietClone-name = Le clone tranquille
themes-quietClone-moral = Pas besoin de capturer. Un nouveau pion à l’abri peut valoir plus.
themes-wallOff-name = Faire un mur
themes-wallOff-moral = Les cases que l’autre ne peut pas atteindre sont à toi. Garde-les pour la fin.
themes-forcePass-name = Forcer à passer
themes-forcePass-moral = Quand l’adversaire ne peut pas jouer, c’est encore à toi.
themes-wipeOut-name = Tout rafler
themes-wipeOut-moral = Capture le tout dernier pion, et tu gagnes aussitôt.
themes-lastSquares-name = Les dernières cases
themes-lastSquares-moral = Vers la fin, compte bien. Qui aura la dernière case ?

tilings-squares = Carrés
tilings-hexagons = Hexagones

tutorial-title = Tutoriel
tutorial-underTheRules = Apprends en jouant, en une minute
tutorial-step = { $number } sur { $all }
tutorial-lessons-clone-title = Cloner
tutorial-lessons-clone-task = Touche une case à côté du pion rouge.
tutorial-lessons-clone-moral = Un pas, et ton pion se dédouble.
tutorial-lessons-jump-title = Sauter
tutorial-lessons-jump-task = Touche le pion rouge, puis un anneau à deux cases de lui.
tutorial-lessons-jump-moral = Un saut va plus loin, mais ne crée pas de pion.
tutorial-lessons-capture-title = Capturer
tutorial-lessons-capture-task = Pose-toi là où tu touches quatre pions bleus.
tutorial-lessons-capture-moral = Là où tu te poses, tous les pions bleus voisins deviennent rouges.
tutorial-lessons-hole-title = Le trou
tutorial-lessons-hole-task = Bleu a sauté et a laissé un trou. Saute dedans !
tutorial-lessons-hole-moral = Huit d’un coup ! Alors gare aux trous que laissent tes sauts.
tutorial-lessons-barriers-title = Obstacles
tutorial-lessons-barriers-task = On ne se pose pas sur un obstacle. Saute-le et capture trois pions.
tutorial-lessons-barriers-moral = Les obstacles bloquent les clones, mais pas les sauts.
tutorial-lessons-end-title = La fin
tutorial-lessons-end-task = Remplis la dernière case avec un clone.
tutorial-lessons-end-moral = Le plateau est plein : qui a le plus de pions gagne. Tu sais tout !
tutorial-lessons-punishHole-task = Pose-toi là où tu touches le plus de pions bleus.
tutorial-lessons-lastSquares-task = Remplis les dernières cases pour finir avec le plus de pions.
tutorial-lessons-safeCapture-task = La plus grosse capture est un piège. Prends moins pour perdre moins.
tutorial-lessons-closeHole-task = Bleu vise le trou entre tes pions. Vas-y avant lui.
tutorial-lessons-quietClone-task = Bleu peut reprendre ce que tu captures. Grandis sans capturer.
tutorial-lessons-wallOff-task = Empêche Bleu d’atteindre les cases vides derrière tes pions.
tutorial-lessons-forcePass-task = Trouve le coup qui empêche Bleu de jouer.
tutorial-lessons-wipeOut-task = Bleu n’a presque plus de pions. Capture-les tous d’un coup.
tutorial-wrong = Pas tout à fait. Réessaie, je vais te montrer.
tutorial-next = Suivant
tutorial-strategy = Voir les astuces
tutorial-done = Jouer

unrated-title = Tu veux de l’aide ?

newParty-howMany = Nombre de joueurs
newParty-players = { $n } joueurs
newParty-seat =
    { $side ->
        [red] Qui joue Rouge
        [blue] Qui joue Bleu
        [green] Qui joue Vert
       *[yellow] Qui joue Jaune
    }
newParty-person = Humain
newParty-barriers = Obstacles { $number }
newParty-yourPlace =
    { $place ->
        [1] Première place
        [2] Deuxième place
        [3] Troisième place
       *[4] Quatrième place
    }
