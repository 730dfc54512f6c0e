# Every sentence of the README block, the replies and the replay pages, in Project Fluent.
#
# The text is Markdown, and a terminal gets it without the ** marks. Names and links arrive ready to
# show. Each message is whole, so that a translation can put its parts in any order.


## The README block

heading = Battleship
intro = **Click a square to fire**, then press Create on the issue that opens. { $rules }
link-rules = Rules
# The body of the issue that a link opens. The game adds its own marker after it.
link-body = Press Create to play.
badge-shots = shots
badge-games = games finished
badge-players = players
badge-alt = { $label }: { $number }
victory = { $player } finished game { $game } in { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }.
link-new-game = Start a new game
heat-map = Where the ships are likely to be
heat-map-alt = The chance of a hit on each square, in percent
recent-moves = Recent moves
recent-miss = { $player } missed at **{ $cell }**
recent-hit = { $player } hit at **{ $cell }**
recent-sunk = { $player } sank the { $ship } at **{ $cell }**
earlier-miss = { $player } missed at **{ $cell }** in game { $game }
earlier-hit = { $player } hit at **{ $cell }** in game { $game }
earlier-sunk = { $player } sank the { $ship } at **{ $cell }** in game { $game }
leaders = Top { $count }
column-player = Player
column-hits = Hits
column-shots = Shots
column-accuracy = Accuracy
column-won = Won
column-lost = Lost
best-game = **Best game:** { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }, in { $game }, finished by { $player }
link-best-game = game { $game }
link-latest-replay = Latest replay
link-past-games = Past games
link-stats = Your stats
duel-offer = **Duel** the computer ({ $easy }, { $normal }, { $hard }) or { $anyone }.
link-challenge-anyone = challenge a visitor
open-challenges = **Accept a challenge:** { $challenges }
best-duellists = Best duellists


## Boards and fleets

square-water = { $cell } water
square-miss = { $cell } miss
square-hit = { $cell } hit
square-sunk = { $cell } sunk { $ship }
square-latest = { $square }, latest shot
text-board-legend = . water   o miss   X hit   # sunk   [ ] latest shot
progress = **Game { $game }** · { $shots ->
        [0] no shots yet
        [one] { $shots } shot
       *[other] { $shots } shots
    }
fleet-afloat = **Afloat:** { $ships }
fleet-sunk = **Sunk:** { $ships }
fleet-goal = Sink { $goal } to win.


## Names

game-name = Game { $game }
duel-name = Duel { $duel }
level-easy = easy
level-normal = normal
level-hard = hard
computer = the computer
computer-at = the computer ({ $level })
link-back-to-profile = Back to { $owner }'s profile
link-back-to-repository = Back to { $repository }
link-back-to-readme = Back to the README


## The odds of a shot

percent = { $percent }%
percent-estimated = about { $percent }%
odds-none = No ship could have been there. The best square had a chance of { $best }.
odds-certain = That square was sure to hit.
odds-best = The chance of a hit there was { $chance }. No square was likelier.
odds-best-estimated = The chance of a hit there was { $chance }. No square was clearly likelier.
odds-nearly-best = The chance of a hit there was { $chance }. The best square was barely likelier.
odds-worse = The chance of a hit there was { $chance }. The best square had { $best }.


## Replies about the shared game

shot-miss = Miss at { $cell }.
shot-hit = Hit at { $cell }!
shot-sunk = You sank the { $ship } at { $cell }!
shot-won-game = You sank the { $ship } at { $cell } and won game { $game }!
game-length = It took { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    } in all.
game-ended-since = Game { $game } has ended since.
game-started = Game { $game } has started.
click-to-fire = click a square to fire
own-rank = You rank **{ $place }**, with { $hits ->
        [one] { $hits } hit
       *[other] { $hits } hits
    } in { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }.
place = { NUMBER($rank, type: "ordinal") ->
        [one] { $rank }st
        [two] { $rank }nd
        [few] { $rank }rd
       *[other] { $rank }th
    } of { $players }
replay-file = The replay is in { $path }
link-replay = Every move, and how the computer did


## Replies about duels

challenge-open = Your challenge is open.
challenge-open-detail = It stays on the README for { $days ->
        [one] { $days } day
       *[other] { $days } days
    }. When somebody accepts, you will be mentioned, and fire first. `battleship|resign` withdraws it.
challenge-withdrawn = Your challenge is withdrawn.
duel-began = Duel { $duel } has begun.
duel-began-detail = You face { $rival }. Both fleets are dealt at random, and stay hidden until the end.
duel-ended-since = Duel { $duel } has ended since.
shot-won-duel = You sank the { $ship } at { $cell } and won duel { $duel }!
duel-resigned = You resigned duel { $duel }.
duel-your-turn = **Duel { $duel }** · your turn
duel-your-turn-click = **Duel { $duel }** · your turn: click a square
duel-next = **Duel { $duel }** · { $player } fires next
duel-next-click = **Duel { $duel }** · { $player } fires next: click a square
duel-shots-by = Shots by { $player }:
computer-miss = The computer fired at **{ $cell }** and missed.
computer-hit = The computer fired at **{ $cell }** and hit.
computer-sunk = The computer fired at **{ $cell }** and sank your { $ship }.
computer-won = The computer fired at **{ $cell }** and sank your { $ship }. **It wins the duel.**
duel-ends-with = That ends duel { $duel } with { $rival }.
link-resign = Resign
link-duel-again = Duel again


## A player's record

record = The record of { $player }
record-shared-games = Shared games
record-rank = Rank
record-no-rank = none yet
record-sinkings = Sinkings
record-best-streak = Best streak
record-duels = **Duels:** { $won } won, { $lost } lost, ranked { $place }
record-no-duels = **Duels:** none finished yet
record-medals = **Medals:** { $earned } of { $all }
record-still-to-earn = Still to earn
medal-earned = You earned a medal! { $medal }.
medal-first-blood = 🩸 **First blood**: the first hit of a shared game
medal-finishing-shot = 🏁 **Finishing shot**: the shot that won a shared game
medal-long-shot = 🍀 **Long shot**: a hit with a chance of { $percent }% or less
medal-hot-streak = 🎯 **Hot streak**: { $hits } hits in a row
medal-wrecker = 🧨 **Wrecker**: { $sinkings } sinkings in one shared game
medal-old-salt = 🧂 **Old salt**: { $shots } shots in shared games
medal-duellist = ⚔️ **Duellist**: another player's fleet sunk in a duel
medal-giant-killer = 👑 **Giant killer**: the computer beaten at hard


## Help

help = How to play
help-rules =
    Everyone fires at one hidden fleet. Ships lie across or down, and { $spacing ->
       *[touching] may touch
        [apart] never touch, even at a corner
    }. A ship sinks when all its squares are hit, and then { $sinking ->
       *[shown] is named and shown
        [named] is named, but not shown
    }. { $goal ->
        [all] The last sinking wins
        [one] Sinking { $goal } ship wins
       *[other] Sinking { $goal } ships wins
    }, and the leaderboard counts hits.
help-shoot = `battleship|shoot|A1` fires at a square, from A1 to { $last }.
help-new = `battleship|new` starts the next game. While one is under way, only the owner can.
help-challenge = `battleship|challenge|computer` starts a duel, where the owner allows them. `battleship|challenge|anyone` offers one to other visitors, and `battleship|accept|LOGIN` takes one up.
help-duel = `battleship|duel|A1` fires in your duel, and `battleship|resign` gives it up.
help-stats = `battleship|stats` shows your record and medals.
help-help = `battleship|help` shows this.
help-issues = An issue is played if it is open when the bot reads it. Closing it afterwards undoes nothing.


## Titles with no clear meaning

mistake-not-a-command = That title is not a move.
mistake-unknown-action = The game has no such action.
mistake-no-square = That shot names no square.
mistake-not-a-square = That is not the name of a square.
mistake-several-squares = One square at a time, please.
mistake-after-word = Nothing may follow `{ $word }`.
mistake-no-rival = A challenge is to the computer, or to anyone.
mistake-no-duel-square = A shot in a duel names one square.
mistake-no-challenger = Say whose challenge you accept.
remedy-shot = Nothing was played. A shot is titled like `battleship|shoot|A1`, with one square from A1 to { $last }. `battleship|help` lists the other titles.
remedy-challenge = Nothing was played. The titles are `battleship|challenge|anyone` and `battleship|challenge|computer`, which can also be `computer-easy`, `computer-normal` or `computer-hard`.
remedy-accept = Nothing was played. The title is `battleship|accept|LOGIN`, for a challenge on the README.
remedy-duel-shot = Nothing was played. It is titled like `battleship|duel|A1`.


## Refusals. Each has a headline, and a detail under it.

off-board = { $square } is not a square of this board.
off-board-detail = That cost you nothing. The squares run from A1 to { $last }.
taken = { $cell } was already fired at.
taken-detail = The first shot there was by { $player }. That cost you nothing, so pick another square.
taken-in-issue-detail = The first shot there was by { $player }, in { $issue }. That cost you nothing, so pick another square.
stale = That link was for game { $game }.
stale-detail = The page was out of date, so nothing was played. This is game { $game }.
game-over = Game { $game } is over.
game-over-detail = That cost you nothing. Anyone can start the next with `battleship|new`.
owner-only = Game { $game } is still under way.
owner-only-detail = Only the repository's owner can restart it. You can help to finish it.
already-new = Game { $game } is new already.
already-new-detail = There was no need to start another.
too-soon = Your gun is still reloading.
too-soon-detail = That cost you nothing. You can fire again in { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
blocked = This account cannot play here.
blocked-detail = The repository's owner has blocked it from the game.
deleted-account = The account that opened this issue is gone.
deleted-account-detail = Nothing was played, since there is nobody to credit.
duels-off = Duels are turned off here.
duels-off-detail = That cost you nothing. The shared game is open to everyone.
duels-full = There is no room for another duel.
duels-full-detail = That cost you nothing. There can be { $most } at once, open challenges included. Try again when one has ended.
already-duelling = You are in duel { $duel } already.
already-duelling-detail = That cost you nothing. Finish it first, or give it up with `battleship|resign`.
already-challenging = Your challenge is still open.
already-challenging-detail = That cost you nothing. Wait for somebody to accept it, or withdraw it with `battleship|resign`.
own-challenge = That is your own challenge.
own-challenge-detail = That cost you nothing. It stays open for somebody else. `battleship|resign` withdraws it.
no-such-challenge = Nobody of that name has a challenge open.
no-such-challenge-detail = That cost you nothing. It may have been accepted, withdrawn or left to lapse. `battleship|challenge|anyone` offers your own.
no-duel = You have no duel under way.
no-duel-detail = That cost you nothing. A duel or a challenge lapses once it is left for { $days ->
        [one] { $days } day
       *[other] { $days } days
    }. `battleship|challenge|computer` starts one.
not-your-duel = Duel { $duel } is somebody else's.
not-your-duel-detail = That cost you nothing. Only its two sides can play in it.
duel-over = Duel { $duel } is over.
duel-over-detail = That cost you nothing. A duel or a challenge lapses once it is left for { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
out-of-turn = It is not your turn.
out-of-turn-detail = That cost you nothing. You will be mentioned when it is.
repeat = You have already fired at { $cell }.
repeat-detail = That cost you nothing. Pick another square.


## Replays

replay-alt = The replay, shot by shot
caption-person = Shots by { $player }
caption-computer = Computer's shots ({ $level })
result-finished = Finished by { $player } in { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }.
result-restarted = Restarted after { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }.
result-sunk = Won by { $winner } against { $loser } in { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }.
result-resigned = Won by { $winner } against { $loser }, who resigned.
result-lapsed = Won by { $winner } against { $loser }, whose time ran out.
sharpest-shot = **Sharpest shot:** { $player } at { $cell }, shot { $number }. { $odds }
luckiest-shot = **Luckiest shot:** { $player } at { $cell }, shot { $number }. { $odds }
par = **The computer**, at hard, needed { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    } for the same fleet.
par-in-duel = **The computer**, at hard, needed { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    } for the fleet that { $player } fired at.
who-sank-what = Who sank what
moves = Moves
column-ship = Ship
column-shot = Shot
column-chance = Chance
link-all-past-games = All past games
past-games = Past games, page { $page }
link-newer-games = Newer games
link-older-games = Older games
