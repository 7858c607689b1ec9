close = Fermer
level = Niveau { $level }
autoLevel = Auto · { $level }

board-label = Plateau
board-cells-empty = vide
board-cells-red = rouge
board-cells-blue = bleu
board-cells-green = vert
board-cells-yellow = jaune
board-cells-barrier = obstacle
board-marks-selected = sélectionné
board-marks-clone = cloner ici
board-marks-jump = sauter ici
board-marks-jumper = peut sauter
board-marks-pending = choisis encore pour confirmer

cast-names-sprout = Pousse
cast-names-gobble = Glouton
cast-names-hopper = Pompon
cast-names-ivy = Liane
cast-names-brick = Brico
cast-names-dot = Toupie
cast-names-misty = Brume
cast-names-trixie = Malice
cast-computer-name = Ordi
cast-lines-sprout-greeting = Coucou ! On sème une partie ?
cast-lines-sprout-otherGreeting = Attends un peu que je pousse !
cast-lines-sprout-impressed = Waouh, comme tu as grandi !
cast-lines-sprout-pleased = Oh, de nouvelles feuilles !
cast-lines-sprout-won = J’ai fleuri ! On replante ?
cast-lines-sprout-lost = Quel beau jardin tu as là !
cast-lines-sprout-drawn = Deux pois dans une cosse !
cast-lines-gobble-greeting = C’est l’heure du goûter ?
cast-lines-gobble-otherGreeting = Chouette, des pions à croquer !
cast-lines-gobble-impressed = Hé, laisse-m’en un peu !
cast-lines-gobble-pleased = Miam, ça croustille !
cast-lines-gobble-won = Un régal ! Il y a du rab ?
cast-lines-gobble-lost = Tu as tout mangé. Bravo !
cast-lines-gobble-drawn = Moitié-moitié. C’est juste !
cast-lines-hopper-greeting = À vos marques, prêts, sautez !
cast-lines-hopper-otherGreeting = Pourquoi marcher ? Je saute !
cast-lines-hopper-impressed = Mes oreilles se dressent !
cast-lines-hopper-pleased = Boing !
cast-lines-hopper-won = Quelle course ! Encore un tour ?
cast-lines-hopper-lost = Tu avais un bond d’avance !
cast-lines-hopper-drawn = On a atterri ensemble !
cast-lines-ivy-greeting = Je serai là, près du mur.
cast-lines-ivy-otherGreeting = Entre donc. Je prends le bord.
cast-lines-ivy-impressed = Oh, joli coup de sécateur.
cast-lines-ivy-pleased = Je m’étire un peu, voilà tout.
cast-lines-ivy-won = Belle escalade. Reviens me voir.
cast-lines-ivy-lost = Joliment joué, mon chou.
cast-lines-ivy-drawn = Nos tiges sont tout emmêlées.
cast-lines-brick-greeting = Bon. Au boulot.
cast-lines-brick-otherGreeting = Une brique à la fois.
cast-lines-brick-impressed = Tiens. Tu as trouvé la faille.
cast-lines-brick-pleased = Ça devrait tenir.
cast-lines-brick-won = Le mur a tenu. Bel effort.
cast-lines-brick-lost = Du solide. Vraiment.
cast-lines-brick-drawn = Même hauteur. J’aime ça.
cast-lines-dot-greeting = Rendez-vous au centre !
cast-lines-dot-otherGreeting = Rien ne vaut le centre !
cast-lines-dot-impressed = J’en ai l’anneau qui tourne !
cast-lines-dot-pleased = En plein dans le mille !
cast-lines-dot-won = Ça tourne ! On refait un tour ?
cast-lines-dot-lost = L’étoile du jour, c’est toi !
cast-lines-dot-drawn = Pile au milieu !
cast-lines-misty-greeting = Oh, bonjour. Je rêvassais.
cast-lines-misty-otherGreeting = Je ne fais que passer…
cast-lines-misty-impressed = Oh ! Quel coup de vent.
cast-lines-misty-pleased = Juste une petite averse.
cast-lines-misty-won = J’ai gagné ? Quel joli rêve.
cast-lines-misty-lost = Tu as brillé comme un soleil.
cast-lines-misty-drawn = Mi-soleil, mi-nuage. C’est beau.
cast-lines-trixie-greeting = Des pièges ? Moi ? Jamais.
cast-lines-trixie-otherGreeting = Regarde où tu mets les pieds.
cast-lines-trixie-impressed = Oh, c’est rusé. J’aime ça.
cast-lines-trixie-pleased = Tiens, qui a laissé ça là ?
cast-lines-trixie-won = Tu connais mes ruses. Encore ?
cast-lines-trixie-lost = Prise à mon piège ! Bien joué.
cast-lines-trixie-drawn = Deux renards, alors.
cast-says = { $name } dit : { $line }

clock-label =
    { $side ->
        [red] Chrono de Rouge
       *[blue] Chrono de Bleu
    }
clock-hidden = Les chronos sont arrêtés et le plateau est caché, encore { $time } au plus.
clock-minutes = { $minutes } min
clock-seconds = { $seconds } s
clock-both = { $minutes } min { $seconds } s

controls-label = Partie
controls-newGame = Nouveau
controls-nearby = À côté
controls-undo = Annuler
controls-redo = Rétablir
controls-pause = Pause
controls-resume = Reprendre
controls-menu = Menu

end-youWin = Tu as gagné !
end-wins = { $name } gagne
end-draw = Match nul
end-noResult = Sans résultat
end-score = { $first }–{ $second }
end-reasons-wipeOut = { $loser } n’a plus de pions
end-reasons-boardFull = Le plateau est plein
end-reasons-noMoves = Personne ne peut jouer
end-reasons-noClones = 100 tours sans clone
end-reasons-resigned = { $loser } a abandonné
end-reasons-outOfTime = { $loser } n’a plus de temps
end-reasons-drawAgreed = Vous étiez d’accord
end-reasons-abandoned = La partie s’est arrêtée avant la fin
end-rematch = Revanche
end-nextLevel = Plus dur
end-easierLevel = Plus facile
end-yours-wipeOut = Tu n’as plus de pions
end-yours-resigned = Tu as abandonné
end-yours-outOfTime = Ton temps est écoulé

extras-timeControl = { $time } + { $increment } s
extras-chosenClock = Chrono { $clock }
extras-clockOf = { $time } par personne, plus { $increment } s par coup

hint-label = Indice
hint-piece = Essaie le pion en { $from }
hint-clone = Clone le pion { $from } en { $to }
hint-jump = Saute de { $from } à { $to }

journey-title = Voyage
journey-goals = Objectifs
journey-stars =
    { $earned ->
        [one] { $earned } étoile sur { $all }
       *[other] { $earned } étoiles sur { $all }
    }
journey-headStart = Avance
journey-movesLeft =
    { $moves ->
        [one] Il reste { $moves } coup
       *[other] Il reste { $moves } coups
    }
journey-starStates-missed = Manquée
journey-starStates-earned = Gagnée
journey-passed = Tu as réussi !
journey-notPassed = Pas cette fois
journey-allStars = Les trois étoiles !
journey-toPass = Objectif : { $goal }
journey-forAnother = Étoile suivante : { $goal }
journey-tryAgain = Réessayer
journey-next = Suivante
journey-goal-win = Gagne
journey-goal-winBy =
    { $count ->
        [one] Gagne d’au moins { $count } pion
       *[other] Gagne d’au moins { $count } pions
    }
journey-goal-wipeOut = Capture tous les pions
journey-goal-winWithin =
    { $count ->
        [one] Gagne en { $count } coup
       *[other] Gagne en { $count } coups
    }
journey-goal-keep =
    { $count ->
        [one] Finis avec { $count } pion
       *[other] Finis avec { $count } pions
    }
journey-goal-capture =
    { $count ->
        [one] Capture { $count } pion d’un coup
       *[other] Capture { $count } pions d’un coup
    }
journey-goal-fewJumps =
    { $count ->
        [0] Ne saute jamais
        [one] Pas plus d’un saut
       *[other] Pas plus de { $count } sauts
    }
journey-goal-timeLeft =
    { $count ->
        [one] Garde { $count } seconde
       *[other] Garde { $count } secondes
    }
journey-goal-noHelp = Sans indice ni coup annulé

nearby-friendHere = Un ami est tout près
nearby-list-continue = Continuer
nearby-game-offerDraw = Match nul
nearby-game-later = Plus tard
nearby-game-leave = Quitter
nearby-game-abandon = Arrêter
nearby-game-yes = Oui
nearby-game-no = Non
nearby-game-meanwhile = Jouer contre l’ordi
nearby-game-waitsForYou = { $who } t’attend
nearby-game-hasEnded = Ta partie avec { $who } est finie
nearby-game-show = Voir
nearby-game-elsewhere = { $who } fait autre chose
nearby-game-away = { $who } a quitté l’appli
nearby-game-unreachable = Reconnexion…
nearby-game-withoutTheGame = { $who } n’a pas cette partie sur son appareil
nearby-game-outOfTime = { $who } n’a plus de temps
nearby-game-claim = Prendre la victoire
nearby-game-yourClock = À toi de jouer contre { $who }
nearby-game-theirClock = À { $who } de jouer
nearby-game-resumed = Voici ta partie en cours avec { $who }. Finissez-la pour en commencer une autre.
nearby-game-resumedEnd = Voici comment s’est finie ta dernière partie avec { $who }.
nearby-game-offerNews-drawPassedOver = { $who } a joué : pas de match nul
nearby-game-offerNews-takebackPassedOver = { $who } a joué : on n’annule pas
nearby-game-offerNews-withdrawn = Ce coup a retiré la demande d’annulation
nearby-game-offerNews-takenBack = Le coup a été annulé
nearby-game-noAccess = Pas d’accès au Wi-Fi : touche « À côté »
nearby-game-asks-draw = { $who } propose un match nul
nearby-game-asks-takeback = Laisser { $who } annuler un coup ?
nearby-game-asked-draw = Tu as proposé un match nul
nearby-game-asked-takeback = Tu as demandé à annuler un coup
nearby-game-declined-draw = { $who } refuse le match nul
nearby-game-declined-takeback = { $who } refuse d’annuler le coup
nearby-stops-illegal = Un coup n’a pas respecté les règles
nearby-stops-conflict = Les deux appareils ne sont pas d’accord sur la partie
nearby-stops-unknown = L’autre appareil n’a pas cette partie

notices-cantSave = Pas enregistré : { $cause }. Tu peux continuer à jouer.
notices-cantRead = Des données enregistrées sont illisibles pour l’instant. Elles restent telles quelles. { $file } : { $cause }
notices-damaged = Des données enregistrées étaient abîmées. Tout ce qui était lisible est récupéré, et le fichier abîmé est gardé dans { $folder }
notices-newerVersion = Des données viennent d’un Ataxx plus récent et restent telles quelles. Fais la mise à jour pour les utiliser.
notices-openElsewhere = Ta dernière partie est ouverte dans une autre fenêtre. En voici donc une nouvelle.
notices-failed = Ça n’a pas marché ({ $cause }).
notices-dismiss = Fermer

party-strengths-easy = Facile
party-strengths-medium = Moyen
party-strengths-hard = Dur
party-strengths-expert = Expert
party-isOut = Hors jeu
party-hasNoMove = Sans coup
party-out = { $name } n’a plus de pions
party-skipped = { $name } ne peut pas jouer et passe
party-you-out = Tu n’as plus de pions
party-you-skipped = Tu ne pouvais pas jouer, ton tour est passé
party-othersStuck = Personne d’autre ne peut jouer
party-countdown =
    { $moves ->
        [one] Fin de la partie dans { $moves } tour sans clone
       *[other] Fin de la partie dans { $moves } tours sans clone
    }
party-threeCounts = Rouge { $red }, Bleu { $blue }, Vert { $green }.
party-fourCounts = Rouge { $red }, Bleu { $blue }, Vert { $green }, Jaune { $yellow }.
party-sharedWin = Égalité à la première place
party-lastColour = Il ne reste qu’une couleur
party-place =
    { $place ->
        [1] 1er
        [2] 2e
        [3] 3e
       *[4] 4e
    }
party-replay = Revoir

picture-share = Partager en image
picture-saved = L’image est enregistrée.

players-you = Toi
players-toMove = Doit jouer
players-wins =
    { $games ->
        [one] { $games } victoire
       *[other] { $games } victoires
    }
players-pieces =
    { $n ->
        [one] { $n } pion
       *[other] { $n } pions
    }

refusals-gameOver = la partie est déjà finie à cet endroit
refusals-unknownGame = la partie a disparu ou est illisible
refusals-openElsewhere = la partie est ouverte dans un autre programme
refusals-unsettled = une partie « À côté » doit d’abord finir sur les deux appareils
refusals-nearbyGame = le coach n’aide pas pendant une partie « À côté »
refusals-tooDeep = les variantes ne peuvent pas s’emboîter plus de 64 fois
refusals-noEngine = aucun moteur n’a été ajouté
refusals-cantStart = ce programme ne démarre pas
refusals-noAnswer = ce programme ne répond pas comme un moteur UAI
refusals-cantSave = impossible d’écrire dans le dossier des données
refusals-cantRead = un fichier du dossier des données est illisible
refusals-illegalMove = ce coup n’est pas permis
refusals-unknownStudy = cette leçon, cette énigme ou ce coup n’existe pas
refusals-longComment = un commentaire ne peut pas dépasser 10 000 caractères
refusals-unknownLayout = ce motif n’existe pas
refusals-closedStage = cette étape n’est pas encore ouverte
refusals-stopped = Ataxx s’est arrêté, il faut le rouvrir

saveFaults-full = le stockage est plein
saveFaults-readOnly = le dossier des données est en lecture seule
saveFaults-other = impossible d’écrire dans le dossier des données

sides-red = Rouge
sides-blue = Bleu
sides-green = Vert
sides-yellow = Jaune

size-hexagon = Hexagone { $side }

spoken-counts = Rouge { $red }, Bleu { $blue }.
spoken-takenBack = Coup annulé.
spoken-newBoard = Nouveau plateau.
spoken-pass = { $name } passe son tour.
spoken-clone = { $name } clone en { $to }.
spoken-jump = { $name } saute de { $from } à { $to }.
spoken-cloneAndTake =
    { $count ->
        [one] { $name } clone en { $to } et capture { $count } pion : { $squares }.
       *[other] { $name } clone en { $to } et capture { $count } pions : { $squares }.
    }
spoken-jumpAndTake =
    { $count ->
        [one] { $name } saute de { $from } à { $to } et capture { $count } pion : { $squares }.
       *[other] { $name } saute de { $from } à { $to } et capture { $count } pions : { $squares }.
    }
spoken-turn = À { $name } de jouer.

status-goal = Pour gagner, finis avec le plus de pions
status-yourTurn = À toi de jouer
status-turn = À { $name } de jouer
status-thinking = { $name } réfléchit…
status-paused = En pause
status-pieceSelected = Un point pour cloner, un anneau pour sauter
status-chooseJumper = Touche le pion qui doit sauter
status-confirm = Touche encore pour confirmer
status-youPass = Tu ne peux pas jouer, tu passes ton tour
status-passes = { $name } ne peut pas jouer et passe
status-stuck = { $name } ne peut pas jouer
status-finish = Finir
status-countdown =
    { $plies ->
        [one] Match nul dans { $plies } tour sans clone
       *[other] Match nul dans { $plies } tours sans clone
    }
status-firstMove-squares =
    { $side ->
        [red] Touche une case à côté d’un pion rouge
       *[blue] Touche une case à côté d’un pion bleu
    }
status-firstMove-hexagons =
    { $side ->
        [red] Touche une case à côté d’un pion rouge
       *[blue] Touche une case à côté d’un pion bleu
    }

study-moves = Coups
study-start = Départ
study-pass = passe
study-engine-faults-cantStart = Ton moteur ne démarre pas.
study-engine-faults-noAnswer = Ton moteur n’a pas répondu comme le demande UAI.
study-engine-faults-illegalMove = Ton moteur a choisi un coup interdit.
study-engine-standsIn = { $fault } Le niveau 12 le remplace.
study-review-title = Bilan

systemFaults-denied = le système ne le permet pas
systemFaults-missing = c’est introuvable
systemFaults-isAFolder = c’est un dossier
systemFaults-notAFolder = il y a un fichier à la place d’un dossier
systemFaults-full = le stockage est plein
systemFaults-readOnly = le stockage est en lecture seule
systemFaults-inUse = un autre programme s’en sert
systemFaults-noNetwork = il n’y a pas de réseau
systemFaults-other = le système signale une erreur

tutorial-offer = Tu découvres Ataxx ?
tutorial-take = Apprendre
tutorial-decline = Pas de tutoriel

unrated-consequence = Avec un indice, un coup annulé ou le moteur, la partie ne compte pas pour ton classement. Mais une victoire reste une victoire.
unrated-no = Sans aide
unrated-yes = Avec aide
unrated-label = Non classée
unrated-change = Classement { $rating } ({ $change })
unrated-rating = Classement { $rating }

web-saveFaults-full = le stockage du navigateur est plein
web-saveFaults-readOnly = ce navigateur empêche Ataxx d’enregistrer quoi que ce soit
web-saveFaults-other = impossible d’écrire dans le stockage du navigateur
web-needsDownload = Il faut encore un téléchargement. Connecte-toi à Internet, et ça continuera tout seul.
web-update = Une nouvelle version est prête.
web-takeUpdate = Mettre à jour
web-elsewhere-title = Ataxx est ouvert dans un autre onglet
web-elsewhere-reassurance = Ta partie t’y attend, avec tous ses coups.
web-elsewhere-takeBack = Jouer ici
web-save = Garder
web-link-copy = Copier le lien
web-link-copied = Lien copié
web-nearby-title = Pour « À côté », il faut l’appli
web-nearby-adds = L’appli installée trouve toute seule tes amis sur ton Wi-Fi, pour jouer sur deux appareils. Elle réfléchit aussi plus vite.
web-nearby-meanwhile = Ici, vous pouvez jouer à deux sur cet appareil. Un ami qui a l’appli peut aussi t’inviter avec un code QR.
web-nearby-twoPlayers = Jouer sur cet appareil
