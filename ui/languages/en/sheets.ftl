### The words of the sheets, which are loaded after the first paint.

tryAgain = Try again
percent = { $percent }%

about-title = About
about-version = Ataxx { $version }
about-promise = No accounts, servers, ads or tracking. Your games stay on this device, and nearby play stays on your network.
about-privacy-title = Privacy
about-privacy-app-1 = Ataxx collects no data. It sends nothing to its makers, or to anyone on the internet.
about-privacy-app-2 = Your games, progress and settings are stored on this device. The system’s backup may copy them, but on a phone never your key for nearby play or your list of friends.
about-privacy-app-3 = Ataxx stays off the network until you open Nearby. From then on, others on your local network can see that it is running. Strangers see the name that you chose only while Nearby is open. Opponents keep that name, your address on that network, and your games with them.
about-privacy-app-4 = You can delete games in My games. Uninstalling deletes everything on a phone, and on a computer so does deleting the data folder.
about-privacy-web-1 = Ataxx collects no data. It asks nothing of any host but the one that this page came from, and only for its own files.
about-privacy-web-2 = Your games, progress and settings are stored in this browser. A link to a game holds the game itself, which is never sent to the host.
about-privacy-web-3 = You can delete games in My games. Clearing this site’s data in the browser deletes everything.
about-licence = It is free software, under the MIT or the Apache 2.0 licence. It is built with the work of others, whose licences follow.
about-translations = The translations are model-made, and not yet checked by native speakers. To mend one, or to add a language, see docs/languages.md in the source.

cast-styles-sprout = Grows and grows
cast-styles-gobble = Grabs the most
cast-styles-hopper = Loves to jump
cast-styles-ivy = Hugs the edges
cast-styles-brick = Builds walls
cast-styles-dot = Heads for the middle
cast-styles-misty = Drifts away
cast-styles-trixie = Sets traps
cast-computer-style = Plays it straight

editor-title = Editor
editor-open = Edit this board
editor-hint = Tap or drag to paint
editor-paint = Paint
editor-brushes-barrier = Barrier
editor-brushes-red = Red
editor-brushes-blue = Blue
editor-brushes-empty = Erase
# Whether painting is mirrored.
editor-mirror = Mirror
# Which colour moves first.
editor-first = First
editor-missing =
    { $side ->
        [red] It needs a red piece.
       *[blue] It needs a blue piece.
    }
# Empties the board.
editor-clear = Clear
editor-save = Save
editor-play = Play
editor-saveTitle = Save the layout
editor-name = Its name
editor-savedAs = Saved as { $name }
editor-replace = Replace
editor-replaces = This board takes the place of { $name }.
editor-forget = Delete this layout
editor-deleteTitle = Delete the layout?
editor-deleting = { $name } will be gone from your layouts.
editor-discardTitle = Discard the board?
editor-discarding = The board that you painted is not saved.
editor-discard = Discard
editor-keep = Keep it
editor-unnamed = This board
editor-over-boardFull = The board is full, so the game is already over.
editor-over-noMoves = Nobody can move, so the game is already over.
editor-over-noClones = 100 turns without a clone, so the game is already over.

export-title = Export
# Asks what to export.
export-what = Export
export-kinds-game = Game (PGN)
export-kinds-position = Position (FEN)
export-copy = Copy
export-copied = Copied
export-tooLong = That is too much for the clipboard. Save it as a file.
export-save = Save as file
export-saved = Saved
export-nothing = There is no game to export, so nothing was saved.
export-notReplaced = That file was left as it is, since it may hold the missing games. Save under a new name.
export-leftOut =
    { $n ->
        [one] { $n } game can’t be read, and will be missing:
       *[other] { $n } games can’t be read, and will be missing:
    }

extras-none = None
extras-headStart = Head start
extras-headStart-ours =
    { $pieces ->
        [one] You get { $pieces } extra piece
       *[other] You get { $pieces } extra pieces
    }
extras-headStart-theirs =
    { $pieces ->
        [one] They get { $pieces } extra piece
       *[other] They get { $pieces } extra pieces
    }
# A head start: who gets it, and how many pieces.
extras-pieces = { $player } +{ $pieces }
extras-clock = Clock
extras-minutes = Minutes
extras-seconds = Seconds
extras-increment = Seconds a move
extras-you = You
extras-computer = Computer
extras-engine = Engine
extras-friend = Friend

games-title = My games
games-none = The games that you play or import will be here.
games-twoPlayers = 2 players
games-versus = { $red } – { $blue }
games-won = You won
games-lost = You lost
games-wonBy = { $name } won
games-standings-drawn = Draw
games-standings-unfinished = Unfinished
games-standings-noResult = No result
games-continue = Continue
games-delete = Delete
games-deleted = Game deleted
games-undo = Undo
games-exportAll = Export all
# A position that was studied, and not played.
games-study = Study
games-search = Search by player
games-filters = More ways to search
games-noMatch = No game fits the search.
games-result = Result
games-results-any = Any
games-results-won = Won
games-results-lost = Lost
games-results-drawn = Draw
games-results-unfinished = Unfinished
games-board = Board
# The first and the last day to search.
games-from = From
games-until = Until
games-select = Select
games-selectAll = Select all
games-selected = { $n } selected
games-done = Done

guest-join-title = Play { $host }
guest-join-label = Your name
guest-join-confirm = Ask to play
guest-notConnected = Not connected
guest-standings-connecting = Connecting…
guest-standings-connected = Connected.
guest-standings-lost = Can’t reach your friend’s device. Trying again…
guest-standings-away = Your friend left the app. This page goes on when they are back.
guest-standings-longLost = Can’t reach your friend’s device. Be on the same Wi-Fi, with Ataxx open on their screen. This page keeps trying. If their address has changed, or the game is over, ask them for a new code.
guest-standings-closed = Your friend has closed this invitation. To play, scan a new code.
guest-standings-unknownCode = This address is not valid, or not any more. Scan the code on your friend’s screen, or check what you typed.
guest-standings-taken = Someone else has taken this seat. Ask your friend for a new code.
guest-standings-replaced = This game is open in another tab.
guest-playHere = Play here
guest-noRematch = To play again, scan a new code. Your friend taps Nearby, and then Friend has no app.
guest-saveGame = Save game

import-title = Import
import-label = Paste games (PGN) or a position (FEN)
import-drop = You can also drop a file on the window.
import-choose = Choose a file
import-progress = Importing
import-added =
    { $n ->
        [one] { $n } game added
       *[other] { $n } games added
    }
import-known =
    { $n ->
        [one] { $n } game already here
       *[other] { $n } games already here
    }
import-changed =
    { $n ->
        [one] { $n } game already here, but with other notes
       *[other] { $n } games already here, but with other notes
    }
import-updated =
    { $n ->
        [one] { $n } game updated
       *[other] { $n } games updated
    }
import-update = Update
import-keepBoth = Keep both
import-undo = Undo
import-bad =
    { $n ->
        [one] { $n } game can’t be read
       *[other] { $n } games can’t be read
    }
import-nothing = There is no game or position in it.
import-stop = Stop
import-back = Back
import-fault-game = Game { $game }, line { $line }: { $cause }
import-fault-position = That position can’t be read: { $cause }
import-fault-severalPositions = The file holds several positions (FEN), and the editor takes one at a time.
import-fault-cantRead = The file can’t be read: { $cause }
import-fault-cantSave = The import stopped, because { $cause }.
# These and the faults below are each the $cause of another.
import-notText-picture = it is a picture ({ $format }), not PGN or FEN text
import-notText-document = it is a .{ $format } file, not PGN or FEN as plain text
import-notText-unknown = it is not text, or it is UTF-16 without a byte order mark
import-pgn-move = move { $number }: { $cause }
import-pgn-fen = in the FEN tag, { $cause }
import-pgn-tag = a tag must be written { $example }
import-pgn-twoResults = the Result tag says { $tag }, but the moves end with { $moves }
import-pgn-openComment = a comment has no closing { "}" }
import-pgn-openVariation = a variation has no closing { ")" }
import-pgn-stray = { $found } is out of place
import-pgn-text = { $found } is neither a tag nor a move
import-pgn-tooDeep = variations are nested deeper than the limit of 64
import-pgn-tooLong = the game is longer than the limit of 4 MB
import-pgn-unreadable = the system can’t read the rest of the file
import-move-unreadable = { $found } is not a move: write a clone as g2, a jump as a7c5 and a pass as 0000
import-move-illegal = { $move } is not legal in this position
import-move-noJumper = no such piece can jump to { $square }
import-move-ambiguous = both { $first } and { $second } can jump to { $to }, and the move does not say which
import-move-gameOver = the game is already over
import-fen-empty = the FEN is empty
import-fen-symbol = row { $row } has { $found }, but only x, o, - and numbers belong there
import-fen-run = row { $row } has a run of { $found } empty squares, but a run is from 1 to 10
import-fen-unevenRow =
    { $found ->
        [one] row { $row } has { $found } square, but row 1 has { $expected }
       *[other] row { $row } has { $found } squares, but row 1 has { $expected }
    }
import-fen-size-squares = the board is { $width } wide and { $height } high, but each must be from 5 to 10
import-fen-size-hexagons = the board is { $width } wide and { $height } high, but a hexagon must be 5, 7 or 9 both ways
import-fen-offHexagon = { $square } lies outside the hexagon, so it must be written as a barrier
import-fen-missingSide = the side to move is missing after the board: add x or o
import-fen-side = the side to move is { $found }, but must be x or o
import-fen-partyColour = { $found } is no colour of this game: x, o and g play on a hexagon, and on squares also y
import-fen-party = it is a position for three or four players, and the editor takes only two
import-fen-plies = the count of plies since the last clone is { $found }, but must be a whole number
import-fen-moveNumber = the move number is { $found }, but must be a whole number
import-fen-trailing = { $found } follows the move number, where the FEN should end

journey-daily = Daily challenge
journey-stage = Stage { $number }
journey-missions-grow-name = Grow
journey-missions-grow-idea = Every clone is one more piece.
journey-missions-capture-name = Capture
journey-missions-capture-idea = Land next to as many of their pieces as you can.
journey-missions-jump-name = Jump
journey-missions-jump-idea = A jump reaches far, but it leaves a hole behind.
journey-missions-barriers-name = Barriers
journey-missions-barriers-idea = Nobody can land on a barrier, but anyone can jump it.
journey-missions-hexagons-name = Hexagons
journey-missions-hexagons-idea = The rules are the same, with six neighbours to a cell.
journey-missions-comeback-name = Comeback
journey-missions-comeback-idea = You start behind. One good capture can turn it round.
journey-missions-wipeOut-name = Wipe out
journey-missions-wipeOut-idea = Leave them not a single piece.
journey-missions-fortress-name = Fortress
journey-missions-fortress-idea = A piece with no empty neighbour can’t be taken.
journey-missions-race-name = Race
journey-missions-race-idea = Every move counts, so make each one a big one.
journey-missions-clock-name = Beat the clock
journey-missions-clock-idea = Trust your eyes, and keep moving.
journey-missions-duel-name = Duel
journey-missions-duel-idea = It’s an even game. Show what you have learned.
journey-place = Stage { $number }: { $mission }
journey-closed = Not open yet
journey-whereYouAre = Stage { $number } of { $all }
journey-finished = You have reached the end!
journey-dailyOpen = A new one every day
journey-streak =
    { $days ->
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
journey-youAre-red = You are red
journey-youAre-blue = You are blue
journey-play = Play
journey-headStartMeans = A head start gives you extra pieces, and earns one star.

# The built-in boards, named for what their barriers look like.
layouts-pebble = Pebble
layouts-well = Well
layouts-pillars = Pillars
layouts-fountain = Fountain
layouts-hourglass = Hourglass
layouts-compass = Compass
layouts-lagoon = Lagoon
layouts-stones = Stones
layouts-weir = Weir
layouts-canal = Canal
layouts-harbour = Harbour
layouts-butterfly = Butterfly
layouts-strait = Strait
layouts-snowflake = Snowflake
layouts-atoll = Atoll
layouts-islands = Islands
layouts-classic = Classic
layouts-hub = Hub
layouts-daisy = Daisy
layouts-hive = Hive
layouts-star = Star
layouts-ring = Ring
layouts-crown = Crown
layouts-bridge = Bridge
layouts-lantern = Lantern

learn-title = Learn
learn-tutorial = Learn the rules by playing, in a minute
learn-strategy = Six ideas that win games
learn-puzzles = Find the best move, from easy to expert
learn-progress = Your rating and your results

menu-thisGame = This game

nearby-list-label = Players
nearby-list-you = Your name
nearby-list-board = Board
nearby-list-useBoard = Use this board
nearby-list-friend = Friend
nearby-list-statuses-free = Ready to play
nearby-list-statuses-busy = In a game
nearby-list-statuses-older = Needs an update
nearby-list-statuses-newer = Update your Ataxx to play
nearby-list-statuses-absent = Not here now
nearby-list-invite = Invite
nearby-list-searching = Looking for players…
nearby-list-waiting = Your friend opens Nearby too, on the same Wi-Fi.
nearby-list-noNetwork = This device is on no network. Turn on Wi-Fi, or a hotspot.
nearby-list-visible = Let friends find me any time
nearby-cantFind-title = Can’t find your friend?
nearby-cantFind-causes-1 = Your friend must open Nearby too.
nearby-cantFind-causes-2 = Be on the same Wi-Fi, or on one phone’s hotspot. No internet is needed.
nearby-cantFind-causes-3 = A guest or school network, a VPN or a firewall can hide players. Then use Host and Join.
nearby-cantFind-host = One of you gets a code
nearby-cantFind-join = The other types it
nearby-access-titles-unasked = Find a friend on your Wi-Fi
nearby-access-titles-refused = Ataxx isn’t allowed on your Wi-Fi
nearby-access-actions-unasked = Continue
nearby-access-actions-refused = Open Settings
nearby-access-reason = For that, Ataxx needs to see the devices on your network. It talks only to other players, and sends nothing to the internet.
nearby-access-remedy-android = To play a friend nearby, open Settings, tap Permissions, and allow Nearby devices. All other games work without it.
nearby-access-remedy-ios = To play a friend nearby, open Settings, and turn on Local Network. All other games work without it.
nearby-access-remedy-mac = To play a friend nearby, open System Settings, and allow Ataxx under Privacy & Security, Local Network. All other games work without it.
nearby-troubles-cantListen = Others can’t call this device.
nearby-troubles-cantDiscover = Searching doesn’t work here.
nearby-rename-title = Your name
nearby-rename-label = Everyone on this network sees it while Nearby is open
nearby-rename-confirm = Save
nearby-refusals-emptyName = Type something first.
nearby-refusals-longName = A name can have at most 40 characters.
# To wait for a friend, who will join.
nearby-host-title = Host
nearby-host-how = Your friend taps “Can’t find your friend?”, then Join, and types this code:
nearby-host-withoutCode = Your friend taps “Can’t find your friend?”, then Join, and types one of these addresses:
nearby-host-details = Details
nearby-guest-titles-guest = Friend has no app
nearby-guest-titles-reseat = New code
nearby-guest-offer = They play in their browser
nearby-guest-code = QR code
nearby-guest-how = Your friend scans this with their camera, on the same Wi-Fi or hotspot, and plays in the browser.
nearby-guest-howToReturn = Whoever scans this first takes over your friend’s seat in this game.
nearby-guest-orType = Or they type this into a browser:
nearby-guest-otherNetworks = On other networks
nearby-guest-noNetwork = This device is on no local network. Turn on Wi-Fi, or a hotspot.
nearby-guest-inBrowser = { $who } plays in a browser. If they have lost the page, a new code brings them back.
nearby-join-title = Join
nearby-join-label = Your friend’s join code, name or address
nearby-join-confirm = Invite
nearby-join-hint = They get the code by tapping Host.
nearby-invitation-incoming = Invitation
nearby-invitation-outgoing = Inviting
nearby-invitation-failed = No game
nearby-invitation-asks = { $who } wants to play
nearby-invitation-asksRematch = { $who } wants a rematch
nearby-invitation-friend = You have played before
nearby-invitation-stranger = You haven’t played before
nearby-invitation-youPlay =
    { $side ->
        [red] You play red
       *[blue] You play blue
    }
nearby-invitation-accept = Accept
nearby-invitation-decline = Not now
nearby-invitation-cancel = Cancel
nearby-invitation-ok = OK
nearby-invitation-searching = Searching…
nearby-invitation-calling = Calling { $who }…
nearby-invitation-waiting = Waiting for { $who } to accept…
nearby-invitation-switchToSquares = Switch to squares
nearby-invitation-someone = That player
nearby-invitation-youStart = You start
nearby-invitation-theyStart = They start
nearby-setbacks-declined = { $who } doesn’t want to play right now.
nearby-setbacks-busy = { $who } is busy. Try again in a while.
nearby-setbacks-notLooking = Ask { $who } to open Nearby first.
nearby-setbacks-tooSoon = { $who } can’t be invited again so soon. Wait a minute, or let them invite you.
nearby-setbacks-older = { $who } needs to update Ataxx.
nearby-setbacks-newer = Update Ataxx to play with { $who }.
nearby-setbacks-noHexagons = { $who } needs to update Ataxx to play on hexagons. You can play on squares now.
nearby-setbacks-noAnswer = { $who } didn’t answer within a minute.
nearby-setbacks-unreachable = Can’t reach { $who }. If they are still there, let them invite you.
nearby-setbacks-notFound = Nobody answered. Check what you typed, and that you are both on the same Wi-Fi.
nearby-setbacks-yourself = That is this device. Type your friend’s code.
nearby-setbacks-ambiguous = More than one player has that name. Which one?
nearby-later-title = Leave the clock running?
nearby-later-warning = Your clock doesn’t stop while you are away. If it runs out, you lose.
nearby-later-leave = Leave anyway
nearby-resign-title = End the game?
nearby-resign-abandoning = { $who } isn’t here, so nobody wins. They find out when you next meet.
nearby-resign-abandon = End the game
nearby-details-title = Details
nearby-details-opponent = Opponent
# The games played against this friend.
nearby-details-score = Games
nearby-details-scoreValue = { $won } won, { $lost } lost, { $drawn } drawn
nearby-details-address = Address
nearby-details-code = Safety code
nearby-details-codeMeans = If your friend sees the same code, nobody is listening in.
nearby-details-noCode = There is a safety code only while you are connected.
nearby-troublesBecause-cantListen = Others can’t call this device ({ $cause }).
nearby-troublesBecause-cantDiscover = Searching doesn’t work here ({ $cause }).
# A player's name until they choose one. Every trait must fit every animal, so choose animals of one
# gender. Each list has 32 different entries between commas, and a name has at most 18 letters.
nearby-generated-name = { $trait } { $animal }
nearby-generated-traits = Bold, Brave, Breezy, Bright, Calm, Cheery, Clever, Cosy, Daring, Eager, Fair, Gentle, Glad, Golden, Happy, Jolly, Keen, Kind, Lively, Lucky, Merry, Mighty, Nimble, Plucky, Polite, Quick, Silver, Snappy, Sunny, Swift, Wise, Witty
nearby-generated-animals = Axolotl, Badger, Bee, Crab, Crane, Dolphin, Duck, Falcon, Finch, Fox, Frog, Gecko, Hare, Heron, Koala, Lemur, Lynx, Newt, Orca, Otter, Owl, Panda, Penguin, Puffin, Robin, Salmon, Seal, Squid, Swan, Tiger, Turtle, Wren

newGame-title = New game
newGame-preview = Preview of the { $size } board
newGame-tiling = Board
newGame-side = Size
newGame-width = Width
newGame-height = Height
# The buttons beside a number. $what is its label, such as Width.
newGame-less = Less { $what }
newGame-more = More { $what }
newGame-players = Players
newGame-kinds-computer = 1 player
newGame-kinds-friend = 2 players
# Players. The four kinds share a narrow row.
newGame-kinds-party = 3 or 4
# Watch two computers play.
newGame-kinds-watch = Watch
newGame-opponent = Opponent
newGame-engine = Engine
newGame-level = Level
newGame-autoLevel = Auto
newGame-autoLevelMeans = The level follows your results, so that you win about half of your games.
newGame-sideLevel =
    { $side ->
        [red] Red’s level
       *[blue] Blue’s level
    }
# Level 3 of 12.
newGame-levelValue = { $level } of { $most }
newGame-names-red = Red’s name
newGame-names-blue = Blue’s name
newGame-names-green = Green’s name
newGame-names-yellow = Yellow’s name
newGame-faceToFace = Face to face
newGame-faceToFaceMeans = Lay the device between you. Each name and clock faces its owner.
newGame-watchMeans = Two computers play each other
newGame-hexagon = Hexagon
newGame-moreTitle = More
newGame-moreHolds = Size, barriers, colour, head start, clock
newGame-randomBarriers = { $percent }% barriers
newGame-chosenColours-blue = You play blue
newGame-chosenColours-random = You play either colour
newGame-done = Done
newGame-colour = You play
newGame-colours-red = Red
newGame-colours-blue = Blue
newGame-colours-random = Either
newGame-barriers = Barriers
newGame-barrierKinds-none = None
newGame-barrierKinds-random = Random
newGame-barrierKinds-layout = Layouts
newGame-density = Density
newGame-shuffle = Shuffle the barriers
newGame-layout = Layout
newGame-start = Start

# Others see the picture, so it speaks as the player.
picture-me = Me
picture-iWon = I won!

profiles-title = Players
profiles-purpose = Each player has their own journey, rating and puzzles.
profiles-nameless = Player 1
profiles-playingAs = Tap to change player
profiles-add = Add a player
profiles-rename = Rename
profiles-name = Name
profiles-save = Save
profiles-remove = Remove
profiles-removeTitle = Remove the player?
profiles-keep = Keep
profiles-removing = { $name } will lose their journey, rating and puzzles. Their games stay in My games.

progress-title = Progress
progress-rating = Your rating
progress-unrated = Finish a game against the computer to get one
# The level that the automatic opponent plays at.
progress-auto = Auto plays
progress-provisional = Your rating, not yet sure
progress-climb =
    { $games ->
        [one] Your rating went from { $first } to { $last } in { $games } game
       *[other] Your rating went from { $first } to { $last } in { $games } games
    }
progress-note = Games with help, a head start or an edited start don’t count for the rating.
progress-ahead = The levels that lie ahead
# These count games.
progress-won = { $count } won
progress-wonWithHelp = { $count } won ({ $helped } with help)
progress-drawn = { $count } drawn
progress-lost = { $count } lost

puzzles-title = Puzzles
puzzles-one = Puzzle
# How hard they are.
puzzles-grade = Grade
puzzles-grades-easy = Easy
puzzles-grades-medium = Medium
puzzles-grades-hard = Hard
puzzles-grades-expert = Expert
puzzles-tally = { $solved } of { $all } solved
puzzles-mixed = Mixed
puzzles-mistakes = My own mistakes
puzzles-daily = Daily puzzle
puzzles-dailySolved = Solved. There is a new one tomorrow.
puzzles-dailyOpen = { $grade }, and the same for everyone
puzzles-youAre =
    { $side ->
        [red] You play red
       *[blue] You play blue
    }
puzzles-win =
    { $moves ->
        [one] Win the game in { $moves } move.
       *[other] Win the game in { $moves } moves.
    }
puzzles-find =
    { $moves ->
        [1] Find the best move.
       *[other] Find the best { $moves } moves in a row.
    }
puzzles-right =
    { $left ->
        [one] Right! { $left } move to go.
       *[other] Right! { $left } moves to go.
    }
# $count is the pieces that are captured.
puzzles-punished =
    { $side ->
        [red] Now red takes { $count }. There is a better move.
       *[blue] Now blue takes { $count }. There is a better move.
    }
puzzles-wrong = There is a better move.
puzzles-tooSlow = No: that does not win in time.
puzzles-solved = Solved! { $moral }
puzzles-next = Next puzzle

quit-title = Quit without saving?
quit-unsaved = Your latest moves or results are not saved. Ataxx keeps trying while it is open, and My games can export them.
quit-stay = Stay
quit-anyway = Quit anyway
quit-unsavedBecause = Your latest moves or results are not saved, because { $cause }. Ataxx keeps trying while it is open, and My games can export them.

resign-label = Resign
resign-you = If you resign, { $winner } wins.
resign-other = If { $loser } resigns, { $winner } wins.
resign-stay = Play on

retry-task = Find a better move than the one in the game.
retry-judging = Let me see…
retry-best = That is the best move!
retry-good = Good! That keeps { $percent }% winning chances.
retry-weak = That leaves { $played }%, where the best move keeps { $best }%.
retry-back = Done

rules-title = Rules
rules-clone-title = Clone
rules-clone-body = Move one step, and your piece splits in two.
rules-jump-title = Jump
rules-jump-body = Move two steps, over anything. The place that you leave is empty.
rules-capture-title = Capture
rules-capture-body = Every opposing piece next to where you land becomes yours.
rules-barriers-title = Barriers
rules-barriers-body = Nobody can land on a barrier, but you can jump over it.
rules-win-title = Win
rules-win-body = Have the most pieces when nobody can move, or take all of the others.
rules-details = Red starts. With no move, you pass. After 100 turns without a clone, it is a draw.
rules-party = Three or four can play too. Whoever has no move is skipped, and the most pieces win.

settings-title = Settings
settings-sound = Sound
settings-haptics = Vibration
settings-lines = Characters talk
settings-animation = Animation
settings-coordinates = Coordinates
settings-confirmMoves = Confirm moves
settings-theme = Theme
settings-themes-system = Auto
settings-themes-light = Light
settings-themes-dark = Dark
settings-displaySize = Display size
settings-displaySizes-normal = Normal
settings-displaySizes-large = Large
settings-displaySizes-largest = Largest
settings-language = Language
# Follow the device's language.
settings-systemLanguage = Auto

study-title = Study
study-analyse = Analyse
study-back = Previous move
study-forward = Next move
study-at = Move { $number } of { $last }
study-inVariation = Move { $number }, in a variation
study-tabs-label = Show
study-tabs-notes = Notes
study-tabs-review = Review
study-tabs-engine = Engine
study-playOn = Play from here
study-notes-none = Make a move to try another way. All that you add is kept.
study-notes-comment = Comment
study-notes-cut = Delete from this move on
study-notes-clock = { $time } left
# A sign for the move, such as ! or ?.
study-notes-mark = Mark
study-notes-noMark = None
study-notes-done = Done
study-engine-depth = Depth { $depth }
study-engine-lines = Best moves
# How many of the best moves are shown.
study-engine-count =
    { $lines ->
        [one] { $lines } line
       *[other] { $lines } lines
    }
study-engine-deeper = Deeper
study-engine-swap = Let the other side move
study-engine-own = Use { $name }
study-engine-add = Add a UAI engine
study-engine-forget = Remove { $name }
study-engine-thinking = Thinking…
study-engine-outlook-wins = Win in { $moves }
study-engine-outlook-loses = Loss in { $moves }
study-review-progress = Reviewing
study-review-cancel = Cancel
study-review-summary = Summary
study-review-stayedOpen = Neither side let the game slip away.
study-review-accuracy = Accuracy
study-review-accuracyOf =
    { $side ->
        [red] Red’s accuracy: { $percent }
       *[blue] Blue’s accuracy: { $percent }
    }
study-review-ownCostliest = Your costliest moves
study-review-costliest =
    { $side ->
        [red] Red’s costliest moves
       *[blue] Blue’s costliest moves
    }
study-review-flawless = No move lost anything that counts.
study-review-move = Move { $number }
study-review-practise = Practise: { $theme }
study-review-walk = Go through the game
study-review-graph = Winning chances, move by move
study-review-chances = Winning chances: red { $red }%, blue { $blue }%
# The winning chances before the move and after it. The arrow points the way that the text runs.
study-review-fall = { $best }% → { $played }%
# The green arrow on the board.
study-review-better = Green is better: { $move }.
# The next weak move.
study-review-next = Next slip
study-review-slide-named =
    { $span ->
        [move]
            { $loser ->
                [red] The game slipped away from red on move { $first }.
               *[blue] The game slipped away from blue on move { $first }.
            }
       *[moves]
            { $loser ->
                [red] The game slipped away from red between moves { $first } and { $last }.
               *[blue] The game slipped away from blue between moves { $first } and { $last }.
            }
    }
study-review-slide-ours =
    { $span ->
        [move] The game slipped away from you on move { $first }.
       *[moves] The game slipped away from you between moves { $first } and { $last }.
    }
study-review-slide-theirs =
    { $span ->
        [move] You got on top on move { $first }.
       *[moves] You got on top between moves { $first } and { $last }.
    }
# Why a move was weak. $takes counts pieces.
study-review-cause-missesWin =
    { $moves ->
        [one] This gives away a win in { $moves } move.
       *[other] This gives away a win in { $moves } moves.
    }
study-review-cause-allowsWin =
    { $opponent ->
        [red]
            { $moves ->
                [one] This lets red win in { $moves } move.
               *[other] This lets red win in { $moves } moves.
            }
       *[blue]
            { $moves ->
                [one] This lets blue win in { $moves } move.
               *[other] This lets blue win in { $moves } moves.
            }
    }
study-review-cause-leavesHole =
    { $opponent ->
        [red] This jump leaves a hole, where red takes { $takes }.
       *[blue] This jump leaves a hole, where blue takes { $takes }.
    }
study-review-cause-allowsCapture =
    { $opponent ->
        [red] This lets red take { $takes }.
       *[blue] This lets blue take { $takes }.
    }
study-review-cause-missesCapture = This misses a capture of { $takes }.
study-review-cause-needlessJump = This jumps where a clone would gain a piece.
study-review-cause-costsPieces =
    { $moves ->
        [one]
            { $pieces ->
                [one] Within { $moves } move, this costs { $pieces } piece of the lead.
               *[other] Within { $moves } move, this costs { $pieces } pieces of the lead.
            }
       *[other]
            { $pieces ->
                [one] Within { $moves } moves, this costs { $pieces } piece of the lead.
               *[other] Within { $moves } moves, this costs { $pieces } pieces of the lead.
            }
    }
study-review-cause-loosensShape =
    { $exposed ->
        [one] This leaves { $exposed } piece open to capture.
       *[other] This leaves { $exposed } pieces open to capture.
    }
study-review-cause-yieldsGround =
    { $opponent ->
        [red] This gives red the better place.
       *[blue] This gives blue the better place.
    }

themes-punishHole-name = Punish the hole
themes-punishHole-moral = Look for a gap with many pieces round it, and land there.
themes-safeCapture-name = The safe capture
themes-safeCapture-moral = Take fewer if you can keep them. Always look at the reply.
themes-closeHole-name = Close your own hole
themes-closeHole-moral = Fill the gap among your pieces before the other side lands in it.
themes-quietClone-name = The quiet clone
themes-quietClone-moral = You need not take. A new piece in a safe place can be worth more.
themes-wallOff-name = Wall off
themes-wallOff-moral = Squares that only you can reach are yours. Fill them last.
themes-forcePass-name = Force a pass
themes-forcePass-moral = When the other side can’t move, you go on alone.
themes-wipeOut-name = The wipe-out
themes-wipeOut-moral = Take the very last piece, and you win at once.
themes-lastSquares-name = The last squares
themes-lastSquares-moral = Near the end, count. Who will get the last square?

tilings-squares = Squares
tilings-hexagons = Hexagons

tutorial-title = Tutorial
tutorial-underTheRules = Learn by playing, in a minute
tutorial-step = { $number } of { $all }
tutorial-lessons-clone-title = Clone
tutorial-lessons-clone-task = Tap a square next to the red piece.
tutorial-lessons-clone-moral = One step, and your piece splits in two.
tutorial-lessons-jump-title = Jump
tutorial-lessons-jump-task = Tap the red piece, then a ring two squares away.
tutorial-lessons-jump-moral = A jump goes further, but makes no new piece.
tutorial-lessons-capture-title = Capture
tutorial-lessons-capture-task = Land where you touch four blue pieces.
tutorial-lessons-capture-moral = Every blue piece next to where you land turns red.
tutorial-lessons-hole-title = The hole
tutorial-lessons-hole-task = Blue has jumped, and left a hole. Jump into it!
tutorial-lessons-hole-moral = Eight at once! So mind the holes that your own jumps leave.
tutorial-lessons-barriers-title = Barriers
tutorial-lessons-barriers-task = Nobody can land on a barrier. Jump over, and take three.
tutorial-lessons-barriers-moral = Barriers block clones, but not jumps.
tutorial-lessons-end-title = The end
tutorial-lessons-end-task = Fill the last square with a clone.
tutorial-lessons-end-moral = The board is full, and the most pieces win. Those are all the rules.
tutorial-lessons-punishHole-task = Land where you touch the most blue pieces.
tutorial-lessons-lastSquares-task = Fill the last squares so that you end with the most.
tutorial-lessons-safeCapture-task = The biggest capture is a trap. Take fewer, and lose fewer.
tutorial-lessons-closeHole-task = Blue wants to land in the gap among your pieces. Get there first.
tutorial-lessons-quietClone-task = Blue could take back what you take. Grow without taking anything.
tutorial-lessons-wallOff-task = Shut blue out of the empty squares behind your pieces.
tutorial-lessons-forcePass-task = Find the move after which blue can’t move at all.
tutorial-lessons-wipeOut-task = Blue has few pieces left. Take them all in one move.
tutorial-wrong = Not quite. Try again, and I’ll show you.
tutorial-next = Next
tutorial-strategy = Learn strategy
# Leaves the tutorial for a game.
tutorial-done = Play

unrated-title = Take help?

# New game and My games, for three or four players.
newParty-howMany = Number of players
# With 3 or 4.
newParty-players = { $n } players
newParty-seat =
    { $side ->
        [red] Who plays red
        [blue] Who plays blue
        [green] Who plays green
       *[yellow] Who plays yellow
    }
# As against the computer at one of its strengths.
newParty-person = Person
# The first or the second pattern of them.
newParty-barriers = Barriers { $number }
newParty-yourPlace =
    { $place ->
        [1] You came first
        [2] You came second
        [3] You came third
       *[4] You came fourth
    }
