### The words that the first screen needs. docs/languages.md says how to translate them.

close = Close
level = Level { $level }
autoLevel = Auto · { $level }

board-label = Board
# Spoken after a square's name, as in "a7, red".
board-cells-empty = empty
board-cells-red = red
board-cells-blue = blue
board-cells-green = green
board-cells-yellow = yellow
board-cells-barrier = barrier
board-marks-selected = selected
board-marks-clone = clone here
board-marks-jump = jump here
board-marks-jumper = can jump
board-marks-pending = choose again to confirm

# The characters: a sprout, a hungry monster, a rabbit, an ivy leaf, a tower, a planet, a cloud and
# a fox. Give each a name of at most 8 letters that a child would like.
cast-names-sprout = Sprout
cast-names-gobble = Gobble
cast-names-hopper = Hopper
cast-names-ivy = Ivy
cast-names-brick = Brick
cast-names-dot = Dot
cast-names-misty = Misty
cast-names-trixie = Trixie
cast-computer-name = Computer
# What they say, each in its own voice and in at most 32 letters. "impressed" follows the player's
# big capture, and "pleased" their own. "won" and "lost" are from their side.
cast-lines-sprout-greeting = Hello! Shall we grow a game?
cast-lines-sprout-otherGreeting = I’m small now. Just you wait!
cast-lines-sprout-impressed = Wow, look how you’ve grown!
cast-lines-sprout-pleased = Ooh, new leaves!
cast-lines-sprout-won = I bloomed! Plant another?
cast-lines-sprout-lost = What a garden you grew!
cast-lines-sprout-drawn = Two peas in a pod!
cast-lines-gobble-greeting = Is it snack time yet?
cast-lines-gobble-otherGreeting = Oh good, you brought pieces!
cast-lines-gobble-impressed = Hey, save some for me!
cast-lines-gobble-pleased = Mmm, crunchy!
cast-lines-gobble-won = Delicious game. Seconds?
cast-lines-gobble-lost = You ate my lunch. Well done!
cast-lines-gobble-drawn = Half each. That’s fair!
cast-lines-hopper-greeting = Ready, steady, hop!
cast-lines-hopper-otherGreeting = Why walk when you can jump?
cast-lines-hopper-impressed = That made my ears stand up!
cast-lines-hopper-pleased = Boing!
cast-lines-hopper-won = What a race! One more lap?
cast-lines-hopper-lost = You were a hop ahead of me!
cast-lines-hopper-drawn = We landed together!
cast-lines-ivy-greeting = I’ll be over here by the wall.
cast-lines-ivy-otherGreeting = Do come in. I’ll take the edge.
cast-lines-ivy-impressed = My, what neat pruning.
cast-lines-ivy-pleased = Just stretching a little.
cast-lines-ivy-won = A lovely climb. Do visit again.
cast-lines-ivy-lost = Beautifully played, my dear.
cast-lines-ivy-drawn = We are quite entwined.
cast-lines-brick-greeting = Right. Let’s build.
cast-lines-brick-otherGreeting = One brick at a time.
cast-lines-brick-impressed = Huh. You found the gap.
cast-lines-brick-pleased = That should hold.
cast-lines-brick-won = The wall held. Good effort.
cast-lines-brick-lost = Solid work. I mean it.
cast-lines-brick-drawn = Dead level. I like level.
cast-lines-dot-greeting = Meet you in the middle!
cast-lines-dot-otherGreeting = The best seat is in the middle!
cast-lines-dot-impressed = That set my ring spinning!
cast-lines-dot-pleased = Right on the dot!
cast-lines-dot-won = What a whirl! Go round again?
cast-lines-dot-lost = You’re the star today!
cast-lines-dot-drawn = Right down the middle!
cast-lines-misty-greeting = Oh, hello. I was daydreaming.
cast-lines-misty-otherGreeting = Don’t mind me. Just drifting by.
cast-lines-misty-impressed = Oh! What a gust that was.
cast-lines-misty-pleased = Only a little shower.
cast-lines-misty-won = Did I win? What a nice dream.
cast-lines-misty-lost = You shone right through me.
cast-lines-misty-drawn = Half sun, half cloud. Lovely.
cast-lines-trixie-greeting = Traps? Me? Never.
cast-lines-trixie-otherGreeting = Do watch your step, friend.
cast-lines-trixie-impressed = Ooh, sly. I like it.
cast-lines-trixie-pleased = Now, who left that there?
cast-lines-trixie-won = Now you know my tricks. Again?
cast-lines-trixie-lost = Outfoxed! Well played.
cast-lines-trixie-drawn = Two foxes, then.
cast-says = { $name } says: { $line }

clock-label =
    { $side ->
        [red] Red’s clock
       *[blue] Blue’s clock
    }
clock-hidden = The clocks wait and the board is hidden, for at most { $time } more.
clock-minutes = { $minutes } min
clock-seconds = { $seconds } s
clock-both = { $minutes } min { $seconds } s

controls-label = Game
# The five buttons under the board share a narrow phone, so keep each near 8 letters.
controls-newGame = New game
controls-nearby = Nearby
controls-undo = Undo
controls-redo = Redo
controls-pause = Pause
controls-resume = Resume
controls-menu = Menu

end-youWin = You win!
end-wins = { $name } wins
end-draw = Draw
end-noResult = No result
# The pieces of the winner, and of the loser.
end-score = { $first }–{ $second }
end-reasons-wipeOut = { $loser } ran out of pieces
end-reasons-boardFull = The board is full
end-reasons-noMoves = Nobody can move
end-reasons-noClones = 100 turns without a clone
end-reasons-resigned = { $loser } resigned
end-reasons-outOfTime = { $loser } ran out of time
end-reasons-drawAgreed = You both agreed
end-reasons-abandoned = The game was ended early
end-rematch = Rematch
end-nextLevel = Next level
end-easierLevel = Easier level
end-yours-wipeOut = You ran out of pieces
end-yours-resigned = You resigned
end-yours-outOfTime = You ran out of time

extras-timeControl = { $time } + { $increment } s
extras-chosenClock = Clock { $clock }
extras-clockOf = { $time } each, plus { $increment } s a move

hint-label = Hint
hint-piece = Try the piece on { $from }
hint-clone = Clone from { $from } to { $to }
hint-jump = Jump from { $from } to { $to }

journey-title = Journey
journey-goals = Goals
journey-stars = { $earned } of { $all } stars
journey-headStart = Head start
journey-movesLeft =
    { $moves ->
        [one] { $moves } move left
       *[other] { $moves } moves left
    }
journey-starStates-missed = Missed
journey-starStates-earned = Earned
journey-passed = You did it!
journey-notPassed = Not this time
journey-allStars = All three stars!
journey-toPass = Goal: { $goal }
journey-forAnother = Next star: { $goal }
journey-tryAgain = Try again
journey-next = Next stage
journey-goal-win = Win
# The lead in pieces at the end.
journey-goal-winBy = Win by { $count } or more
journey-goal-wipeOut = Take every piece
journey-goal-winWithin =
    { $count ->
        [one] Win in { $count } move
       *[other] Win in { $count } moves
    }
# At least so many.
journey-goal-keep =
    { $count ->
        [one] End with { $count } piece
       *[other] End with { $count } pieces
    }
# So many pieces with one move.
journey-goal-capture = Capture { $count } at once
journey-goal-fewJumps =
    { $count ->
        [0] Never jump
        [one] Jump at most once
       *[other] Jump at most { $count } times
    }
# On the clock, at the end.
journey-goal-timeLeft =
    { $count ->
        [one] Keep { $count } second
       *[other] Keep { $count } seconds
    }
journey-goal-noHelp = No hint or undo

nearby-friendHere = A friend is nearby
nearby-list-continue = Continue
# A button that offers a draw.
nearby-game-offerDraw = Draw
nearby-game-later = Later
nearby-game-leave = Leave
# A button that ends the game without a result.
nearby-game-abandon = End
nearby-game-yes = Yes
nearby-game-no = No
nearby-game-meanwhile = Play the computer
nearby-game-waitsForYou = { $who } is waiting for you
nearby-game-hasEnded = Your game with { $who } has ended
nearby-game-show = Show
nearby-game-elsewhere = { $who } stepped away
nearby-game-away = { $who } left the app
nearby-game-unreachable = Reconnecting…
nearby-game-withoutTheGame = { $who }’s device doesn’t have this game
nearby-game-outOfTime = { $who } is out of time
nearby-game-claim = Claim the win
nearby-game-yourClock = Your move against { $who }
nearby-game-theirClock = { $who } is to move
nearby-game-resumed = This is your open game with { $who }. A new one can start once it is over.
nearby-game-resumedEnd = This is how your last game with { $who } ended.
nearby-game-offerNews-drawPassedOver = { $who } played on: no draw
nearby-game-offerNews-takebackPassedOver = { $who } played on: no undo
nearby-game-offerNews-withdrawn = That move withdrew the request to undo
nearby-game-offerNews-takenBack = The move was undone
nearby-game-noAccess = No access to the Wi-Fi: tap Nearby
nearby-game-asks-draw = { $who } offers a draw
nearby-game-asks-takeback = Let { $who } undo a move?
nearby-game-asked-draw = You offered a draw
nearby-game-asked-takeback = You asked to undo a move
nearby-game-declined-draw = No draw, says { $who }
nearby-game-declined-takeback = No undo, says { $who }
nearby-stops-illegal = A move broke the rules
nearby-stops-conflict = The two devices disagree about the game
nearby-stops-unknown = The other device doesn’t have this game

notices-cantSave = Not saved: { $cause }. You can play on.
notices-cantRead = Some saved data can’t be read just now, and was left as it is. { $file }: { $cause }
notices-damaged = Some saved data was damaged. What could be read is back, and the damaged file is kept in { $folder }
notices-newerVersion = Some saved data is from a newer Ataxx, and was left alone. Update to use it.
notices-openElsewhere = Your last game is open in another window, so this is a new one.
notices-failed = That didn’t work ({ $cause }).
notices-dismiss = Dismiss

# A game of three or four players. The strengths are the computer's, and share a narrow row.
party-strengths-easy = Easy
party-strengths-medium = Medium
party-strengths-hard = Hard
party-strengths-expert = Expert
# Under a player's name, in about 9 letters.
party-isOut = Out
party-hasNoMove = No move
party-out = { $name } is out
party-skipped = { $name } has no move and is skipped
party-you-out = You are out
party-you-skipped = You had no move and were skipped
party-othersStuck = Nobody else can move
party-countdown =
    { $moves ->
        [one] The game ends in { $moves } move without a clone
       *[other] The game ends in { $moves } moves without a clone
    }
party-threeCounts = Red { $red }, blue { $blue }, green { $green }.
party-fourCounts = Red { $red }, blue { $blue }, green { $green }, yellow { $yellow }.
party-sharedWin = First place is shared
party-lastColour = Only one colour is left
# As short as can be.
party-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[4] 4th
    }
# A button that goes through the moves of the game.
party-replay = Replay

picture-share = Share as a picture
picture-saved = The picture is saved.

players-you = You
players-toMove = To move
# The games that this player has won.
players-wins = Won { $games }
players-pieces =
    { $n ->
        [one] { $n } piece
       *[other] { $n } pieces
    }

refusals-gameOver = the game is already over there
refusals-unknownGame = the game is gone, or can’t be read
refusals-openElsewhere = the game is open in another program
refusals-unsettled = a nearby game must first end on both devices
refusals-nearbyGame = the coach does not help while a nearby game is going on
refusals-tooDeep = variations can lie at most 64 deep
refusals-noEngine = no engine has been added
refusals-cantStart = that program can’t be started
refusals-noAnswer = that program does not answer as a UAI engine
refusals-cantSave = the data folder can’t be written to
refusals-cantRead = a file in the data folder can’t be read
refusals-illegalMove = that move is not legal
refusals-unknownStudy = there is no such lesson, puzzle or move
refusals-longComment = a comment can have at most 10,000 characters
refusals-unknownLayout = there is no such layout
refusals-closedStage = that stage is not open yet
refusals-stopped = Ataxx has stopped, and must be opened again

saveFaults-full = the storage is full
saveFaults-readOnly = the data folder is read-only
saveFaults-other = the data folder can’t be written to

# Also the $name of a player who has no other.
sides-red = Red
sides-blue = Blue
sides-green = Green
sides-yellow = Yellow

# A board, by the cells along each of its sides.
size-hexagon = Hexagon { $side }

spoken-counts = Red { $red }, blue { $blue }.
spoken-takenBack = Undone.
spoken-newBoard = A new board.
spoken-pass = { $name } passes.
spoken-clone = { $name } clones to { $to }.
spoken-jump = { $name } jumps from { $from } to { $to }.
spoken-cloneAndTake = { $name } clones to { $to } and takes { $count }: { $squares }.
spoken-jumpAndTake = { $name } jumps from { $from } to { $to } and takes { $count }: { $squares }.
spoken-turn = { $name } to move.

status-goal = Win by ending with the most pieces
status-yourTurn = Your turn
status-turn = { $name } to move
status-thinking = { $name } is thinking…
status-paused = Paused
status-pieceSelected = Dots clone it, rings make it jump
status-chooseJumper = Tap the piece that should jump
status-confirm = Tap again to confirm
status-youPass = You have no move, so you pass
status-passes = { $name } has no move and passes
status-stuck = { $name } has no move
# A button that fills the rest of the board for the winner.
status-finish = Finish
status-countdown =
    { $plies ->
        [one] Draw in { $plies } turn without a clone
       *[other] Draw in { $plies } turns without a clone
    }
status-firstMove-squares =
    { $side ->
        [red] Tap a square next to a red piece
       *[blue] Tap a square next to a blue piece
    }
status-firstMove-hexagons =
    { $side ->
        [red] Tap a cell next to a red piece
       *[blue] Tap a cell next to a blue piece
    }

study-moves = Moves
# The position before the first move.
study-start = Start
study-pass = pass
study-engine-faults-cantStart = Your engine can’t be started.
study-engine-faults-noAnswer = Your engine did not answer as UAI asks.
study-engine-faults-illegalMove = Your engine chose a move that is not legal.
study-engine-standsIn = { $fault } Level 12 plays on.
study-review-title = Review

# These and the refusals are each the $cause in another message.
systemFaults-denied = the system does not allow it
systemFaults-missing = it is not there
systemFaults-isAFolder = it is a folder
systemFaults-notAFolder = a file is where a folder should be
systemFaults-full = the storage is full
systemFaults-readOnly = the storage is read-only
systemFaults-inUse = another program is using it
systemFaults-noNetwork = there is no network
systemFaults-other = the system reports an error

tutorial-offer = New to Ataxx?
tutorial-take = Learn it
tutorial-decline = No tutorial

unrated-consequence = With a hint, an undo or the engine, a game does not count for your rating. A win still shows as a win.
unrated-no = Play on alone
unrated-yes = Take help
unrated-label = Unrated
unrated-change = Rating { $rating } ({ $change })
unrated-rating = Rating { $rating }

web-saveFaults-full = the browser’s storage is full
web-saveFaults-readOnly = this browser does not let Ataxx store anything
web-saveFaults-other = the browser’s storage can’t be written to
web-needsDownload = That needs one more download. Go online, and it goes on by itself.
web-update = A new version is ready.
web-takeUpdate = Update
web-elsewhere-title = Ataxx is open in another tab
web-elsewhere-reassurance = Your game has gone there with all its moves.
web-elsewhere-takeBack = Play here
# Three buttons leave room for no more.
web-save = Save
web-link-copy = Copy link
web-link-copied = Link copied
web-nearby-title = Nearby needs the app
web-nearby-adds = The installed app finds friends on your Wi-Fi by itself, and plays them on two devices. It also thinks faster.
web-nearby-meanwhile = Here, two people can share this device. A friend who has the app can also invite you by a QR code.
web-nearby-twoPlayers = Play on this device
