# Every sentence of the README block, the replies and the replay pages, in Project Fluent.
#
# The text is Markdown, and a terminal gets it without the ** marks. Names and links arrive ready to
# show. Each message is whole, so that a translation can put its parts in any order.


## The README block

heading = Battleship
intro = **Click a square** and press Create to fire at the hidden fleet.
intro-marked = A ship is burning, so **click a marked square** and press Create to fire.
intro-compact = **Click a square to fire**
intro-compact-marked = **Click a marked square to fire**
paused-notice = **The game is paused**, so the board takes no shots for now.
last-day = Moves count up to the end of **{ $day }**, in UTC.
link-rules = Rules
# The body of the issue that a link opens. The game adds its own marker after it.
link-body = Press Create to play. A reply comes in about half a minute.
sunk-so-far = { $sunk } of { $goal } sunk
# The alt text of the scene above a board.
scene-alt = The enemy's fleet on the horizon. Afloat: { $ships }.
scene-alt-all-sunk = The enemy's fleet, with every ship sunk.
badge-shots = players' shots
badge-games = games
badge-players = players
badge-alt = { $label }: { $number }
victory = { $player } finished game { $game }, which took everyone { $shots ->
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
season-leaders = Top { $count } of { $season }
no-leaders = Nobody yet. One hit takes the lead.
leader = { $hits ->
        [one] { $hits } hit
       *[other] { $hits } hits
    } in { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }
duellist = { $won } won, { $lost } lost
hall-of-fame = Hall of fame
champions = Past champions
champion = { $season }: { $player }, with { $hits ->
        [one] { $hits } hit
       *[other] { $hits } hits
    }
crew = **Crew:** { $more ->
        [0] { $players }
       *[other] { $players } and { $more } more
    }
found-and-sunk-by = The { $ship }: found and sunk by { $player }
found-by-and-sunk-by = The { $ship }: found by { $finder }, sunk by { $player }
sunk-by = The { $ship }: sunk by { $player }
column-player = Player
column-hits = Hits
column-shots = Shots
best-game = **Best game:** { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }, in { $game }, finished by { $player }
link-best-game = game { $game }
link-duel = Duel
link-past-games = Past games
link-stats = Your stats
duel-offer = **Duel** the computer ({ $easy }, { $normal }, { $hard }) or { $anyone }.
link-challenge-anyone = challenge a visitor
link-challenge-owner = Challenge me
listed-challenge = { $player } challenged anyone on { $since }.
listed-challenge-to = { $player } challenged { $rival } on { $since }.
link-accept = Accept
listed-duel = { $duel }: { $first } against { $second }. The turn passed to { $next } on { $since }.
best-duellists = Best duellists
standings = Full standings
podium-alt = The podium, with the first three players
results-title = The winners of the Battleship game


## Boards and fleets

square-water = { $cell } water
square-miss = { $cell } miss
square-hit = { $cell } hit
square-sunk = { $cell } sunk { $ship }
square-ship = { $cell } { $ship }
square-latest = { $square }, latest shot
square-marked = { $square }, marked as likely to hit
square-scouted = { $square }, by the scout
text-board-legend = . water   o miss   X hit   # sunk   [ ] latest shot
text-board-legend-revealed = . water   o miss   X hit   # sunk   S never hit   [ ] latest shot
boards-as-text = { $boards ->
        [one] The board as text
       *[other] The boards as text
    }
progress = **Game { $game }** · { $shots ->
        [0] no shots yet
        [one] { $shots } shot
       *[other] { $shots } shots
    }
fleet-afloat = **Afloat:** { $ships }
fleet-sunk = **Sunk:** { $ships }
fleet-never-hit = **Squares of ships, never hit:** { $squares }
open-hit = **A ship is hit and still afloat.**
open-hit-at = **A ship is hit and still afloat.** Try next to { $cell }.
fleet-goal = Sink { $goal } to win.


## Names

game-name = Game { $game }
duel-name = Duel { $duel }
level-easy = easy
level-normal = normal
level-hard = hard
computer = Computer
computer-at = Computer ({ $level })
scout = Scout
# A player who is blocked, or who has asked to be forgotten.
anonymous = Anonymous
the-rival = The rival
# The ships that the game itself names. A number may follow.
ship-carrier = carrier
ship-battleship = battleship
ship-cruiser = cruiser
ship-submarine = submarine
ship-destroyer = destroyer
ship-dinghy = dinghy
ship-dot = dot
link-back-to-profile = Back to { $owner }'s profile
link-back-to-repository = Back to { $repository }
link-back-to-readme = Back to the README
# Only a reply that is read as a plain mail shows this.
end-of-the-words = That is all. What follows is pictures and links, for a browser.


## The odds of a shot

percent = { $percent }%
percent-estimated = about { $percent }%
odds-certain = Well read: that square was sure to hit.
odds-best = Well aimed: at { $chance }, that was one of the best squares on the board.
odds-lucky = A bold shot, and it paid off: its chance was { $chance }.
odds-aside = That square had a chance of { $chance }.


## Replies about the shared game

shot-miss = Miss at { $cell }. The hunt narrows!
shot-hit = Hit at { $cell }!
shot-sunk = You sank the { $ship } at { $cell }!
shot-won-game = You sank the { $ship } at { $cell } and won game { $game }!
hunt-ruled-out = You have ruled out { $misses ->
        [one] a square
       *[other] { $misses } squares
    } for everyone.
scout-found = The scout found a ship at **{ $cell }**, { $shots ->
        [one] with its first shot
       *[other] in { $shots } shots
    }.
hunt-marked = { $count ->
        [one] The likeliest square is { $squares }.
       *[other] The likeliest squares are { $squares }.
    }
hunt-ships-left = { $ships ->
        [one] One more sinking wins the game!
       *[other] The crew has { $ships } ships still to sink.
    }
game-length = It took { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    } in all.
game-ended-since = Game { $game } has ended since.
game-started = Game { $game } has started.
list-hits = { $hits ->
        [0] No hit in { $shots } shots.
        [one] { $hits } hit in { $shots } shots!
       *[other] { $hits } hits in { $shots } shots!
    }
list-sunk = You sank { $ships } ships!
own-rank = You rank **{ $place }**, with { $hits ->
        [one] { $hits } hit
       *[other] { $hits } hits
    } in { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }.
own-season-rank = This season you rank **{ $place }**, with { $hits ->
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
reply-to-follow = Or reply `follow`, to be told how this game ends.
reply-to-duel = For a game of your own against the computer, reply `duel`.
following = { $player } will be mentioned when game { $game } ends.
not-following = { $player } will not be mentioned when game { $game } ends.
followers-told = The game that you followed has ended: { $players }
link-replay = Watch the replay


## Lists of squares

reply-or-click = { $max ->
        [1] Reply here with a square, such as `{ $example }`, or click one below.
       *[other] Reply here with up to { $max } squares, such as `{ $example }`, or click one below.
    }
reply-to-fire = { $max ->
        [1] Reply here with a square, such as `{ $example }`.
       *[other] Reply here with up to { $max } squares, such as `{ $example }`.
    }
click-to-fire = Click a square below to fire.
title-to-fire = A shot is titled like `{ $title }`.
result-miss = { $cell } miss
result-hit = **{ $cell } hit**
result-sinking = **{ $cell } sank the { $ship }**
passed-over = { $count ->
        [one] { $squares } was already fired at, and was passed over.
       *[other] { $squares } were already fired at, and were passed over.
    }
left-over = { $count ->
        [one] { $squares } was not fired, as the game was over.
       *[other] { $squares } were not fired, as the game was over.
    }


## Replies about duels. Both players read them, so they say "you" to neither.

challenge-to-anyone = { $player } challenges anyone to a duel.
challenge-to = { $player } challenges { $rival } to a duel.
challenge-made = { $player } made a challenge, which is no longer open.
challenge-withdrawn = { $player } has withdrawn the challenge.
accept-by-reply = To take it up, reply here with `accept`.
accept-by-rival-reply = { $rival } can take it up by replying here with `accept`.
rival-not-told = The bot has not told { $rival }. Send them this link: { $link }
accept-by-title = An issue titled `{ $title }` takes it up.
challenge-terms = It is open until { $until }. { $player } will be mentioned when it is accepted, and fires first.
link-withdraw = Withdraw the challenge
duel-began = Duel { $duel } has begun.
duel-began-detail = { $player } faces { $rival }. Both fleets are dealt at random, and stay hidden until the end.
duel-miss = { $player } missed at { $cell }.
duel-hit = { $player } hit at { $cell }!
duel-sunk = { $player } sank the { $ship } of { $rival } at { $cell }!
duel-list-sunk = { $player } sank { $ships } ships of { $rival }!
duel-list-hits = { $hits ->
        [0] { $player } had no hit in { $shots } shots.
        [one] { $player } had { $hits } hit in { $shots } shots!
       *[other] { $player } had { $hits } hits in { $shots } shots!
    }
shots-of = { $player }: { $results }
orders-given = The squares of { $player } are waiting for their turns.
orders-replaced = They take the place of those that were still waiting: { $squares }.
orders-waiting = { $player } has listed { $squares }, which will be fired as the turns come.
orders-wait = Both players can list squares now. Each is fired when its player's turn comes.
duel-next = **Duel { $duel }** · { $player } fires next, by { $until }.
turns-until-miss = A side goes on firing until it misses.
turns-salvo = A turn is a salvo, of one shot for each of that side's ships afloat. { $left ->
        [one] { $left } shot is
       *[other] { $left } shots are
    } left in this one.
fleet-of = **The fleet of { $owner }**, under fire from { $shooter }
link-resign = Resign
duel-won = { $winner } won duel { $duel }!
duel-resigned = { $player } resigned duel { $duel }.
duel-called-off = { $player } called off duel { $duel }.
duel-called-off-detail = Nobody had fired, so the duel with { $rival } counts for nothing.
duel-ended-since = Duel { $duel } has ended since.
win-unranked = Too few shots were fired for this to count as a win in the ranking.
# Against the computer there is one reader, so these say "you".
duel-began-alone = Duel { $duel } has begun: you against the computer ({ $level }).
duel-your-turn = **Duel { $duel }** · Your turn, by { $until }.
duel-miss-alone = You missed at { $cell }.
ships-lost = The computer sank your { $ships }.
your-shots = You: { $results }
your-fleet = **Your fleet**
duel-won-alone = You won duel { $duel }!
duel-lost-alone = The computer won duel { $duel }.
duel-resigned-alone = You resigned duel { $duel }.
how-to-place = Until you fire, `shuffle` deals your ships again, and a reply like `place { $places }` moves them.
link-shuffle = Shuffle
fleet-placed = Your fleet is in place.
fleet-unchanged = Your ships stay where they were.
fleet-is-fixed = Ships cannot move after the first shot.
fleet-is-hidden = Between two people, both fleets are dealt at random.
fleet-is-hidden-detail = Comments are public, so a rival could read the places. Nothing has changed.
misplaced-unread = The { $ship } needs a square, and `across` or `down`.
misplaced-edge = The { $ship } would run off the board.
misplaced-overlap = The { $ship } would lie on the { $other }.
misplaced-touch = The { $ship } would touch the { $other }.
misplaced-count = That is more places than ships: the fleet has { $ships }.
rematch-by-reply = Reply here with `rematch` to play again.
link-duel-again = Duel again
ended-sunk = { $winner } won duel { $duel } against { $loser }.
ended-resigned = { $loser } resigned duel { $duel }, so { $winner } won.
ended-lapsed = Duel { $duel } lapsed: { $loser } did not fire in time, and lost to { $winner }.
ended-unplayed = Duel { $duel } between { $first } and { $second } is called off, since nobody fired.


## A player's record

record = The record of { $player }
record-shared-games = Shared games
record-rank = Rank
record-no-rank = none yet
record-sinkings = Sinkings
record-best-streak = Best streak
record-duels = **Duels:** { $won } won, { $lost } lost, ranked { $place }
record-unranked-duels = **Duels:** { $won } won, { $lost } lost
record-short-duels = **Duels:** won, but with too few shots to count
record-no-duels = **Duels:** none finished yet
record-medals = **Medals:** { $earned } of { $all }
record-still-to-earn = Still to earn
medal-earned = You earned a medal! { $medal }.
medal-earned-by = { $player } earned a medal! { $medal }.
medal-first-blood = 🩸 **First blood**: the first hit of a shared game
medal-finishing-shot = 🏁 **Finishing shot**: the shot that won a shared game
medal-long-shot = 🍀 **Long shot**: a hit with a chance of { $percent }% or less
medal-hot-streak = 🎯 **Hot streak**: { $hits } hits in a row
medal-wrecker = 🧨 **Wrecker**: { $sinkings } sinkings in one shared game
medal-old-salt = 🧂 **Old salt**: { $shots } shots in shared games
medal-duellist = ⚔️ **Duellist**: another player's fleet sunk in a duel
medal-giant-killer = 👑 **Giant killer**: the computer beaten at hard
forgotten = Your name is out of the game.
forgotten-detail = No score, board or replay names you any more, and any duel of yours has ended. Your shots still count in the totals. Your issues and comments remain, as does git's history. If you play again, you start from nothing.


## Putting the game on a player's own profile

link-project = Get this game
link-install = Put this game on { $player }'s profile
link-paste = or paste it yourself
install = Your own game
install-commit = **{ $editor }** in { $player }/{ $player }, and press **Commit changes**. The board appears on your profile about a minute later.
link-editor = Open the finished workflow
install-issues-off = Issues are off in that repository, and moves are issues. Turn them on first, under Settings > General > Features.
install-no-profile = A profile shows the README of a public repository that is named after its account. { $form }, with a README, and then { $again }.
link-new-repository = Create { $player }/{ $player }
link-ask-again = ask again
install-manual = { $manual } has the workflow too, with the settings and the steps for any other repository.
link-set-up = The set-up page
install-off = This board has no link for installing the game.
install-unreleased = This game has no release yet.
install-unreleased-detail = Until it has, a copy would take minutes for every move, so no link installs it. Please ask again later. { $manual } has the steps, if you want it all the same.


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
help-scout = Whenever no ship is wounded, the scout fires until it hits one. It never sinks or scores. The board then marks the squares that are most likely to hit, and any other can be fired at too.
help-comments =
    In any thread that the bot has answered, a comment is a move too. { $max ->
        [1] A square, such as `{ $example }`, is fired
       *[other] Up to { $max } squares, such as `{ $example }`, are fired in order
    }: in a duel's thread in that duel, and elsewhere in the shared game. A duel's thread also takes `accept`, `resign` and `rematch`, and any thread `duel`, `challenge anyone`, `help`, `stats`, `follow` and `unfollow`. These are the titles for a new issue:
help-shoot = `battleship|shoot|A1` fires at a square, from A1 to { $last }.
help-new = `battleship|new` starts the next game. While one is under way, only the owner can.
help-challenge = `battleship|challenge|computer` starts a duel, where the owner allows them. `battleship|challenge|anyone` offers one to other visitors, `battleship|challenge|@LOGIN` to one of them, and `battleship|accept|LOGIN` takes one up.
help-duel = `battleship|duel|A1` fires in a duel, and `battleship|resign` gives it up.
help-place = `battleship|shuffle` deals your fleet again, before your first shot against the computer. `battleship|place|A1 across, A2 down` places its ships in their order. Both work as comments too.
help-rematch = `battleship|rematch` challenges the last rival again.
help-follow = `battleship|follow` asks for one mention when the shared game ends, and `battleship|unfollow` takes that back.
help-stats = `battleship|stats` shows a player's own record and medals.
help-install = `battleship|install` replies with the link that puts this game on a player's own profile.
help-forget = `battleship|forget` takes a player's own name and score out of the game, for good.
help-help = `battleship|help` shows this.
help-issues = Closing your issue before the bot reads it withdraws the move. Closing it afterwards undoes nothing.


## Titles with no clear meaning

mistake-not-a-command = That title is not a move.
mistake-unknown-action = The game has no such action.
mistake-no-square = That shot names no square.
mistake-not-a-square = That is not the name of a square.
mistake-several-squares = One square at a time, please.
mistake-after-word = Nothing may follow `{ $word }`.
mistake-no-rival = A challenge is to the computer, to anyone, or to one account.
mistake-not-a-list = That is not a list of squares.
mistake-no-duel-square = A shot in a duel names one square.
mistake-no-challenger = Say whose challenge you accept.
remedy-shot = Nothing was played. A shot is titled like `battleship|shoot|A1`, with one square from A1 to { $last }. `battleship|help` lists the other titles.
remedy-challenge = Nothing was played. The titles are `battleship|challenge|anyone`, `battleship|challenge|@LOGIN` and `battleship|challenge|computer`, which can also be `computer-easy`, `computer-normal` or `computer-hard`.
remedy-list = Nothing was fired. A list looks like `{ $example }`, with squares from A1 to { $last }.
hint = Nothing was played: if you meant that for the game, reply with just `{ $comment }`.
remedy-accept = Nothing was played. The title is `battleship|accept|LOGIN`.
remedy-duel-shot = Nothing was played. It is titled like `battleship|duel|A1`.


## Refusals. Each has a headline, and a detail under it.

off-board = { $square } is not a square of this board.
off-board-detail = Nothing was fired. The squares run from A1 to { $last }.
taken = { $cell } was already fired at.
taken-detail = The first shot there was by { $player }. That cost you nothing, so pick another square.
taken-in-issue-detail = The first shot there was by { $player }, in { $issue }. That cost you nothing, so pick another square.
all-spent = All those squares were already fired at.
all-spent-detail = Nothing was fired. Pick other squares.
too-many = { $max ->
        [1] A comment takes one square.
       *[other] A comment takes up to { $max } squares.
    }
too-many-detail = Nothing was fired. Reply again with a shorter list.
not-shown = This thread had not shown the game under way.
not-shown-detail = So nothing was fired. Here it is: send your squares again.
too-fast = { $player } has posted too fast.
too-fast-detail = An account can post 25 times at once, and then once a minute. This post is not played. Nor is any other that is too fast, and those get no reply.
# $game is the old game in `stale`, and the current one in its detail.
stale = That link was for game { $game }.
stale-detail = The page was out of date, so nothing was played. This is game { $game }.
game-over = Game { $game } is over.
game-over-detail = That cost you nothing. Anyone can start the next with `battleship|new`.
owner-only = Game { $game } is still under way.
owner-only-detail = Only the repository's owner or an admin can restart it. You can help to finish it.
already-new = Game { $game } is new already.
already-new-detail = There was no need to start another.
too-soon = Your gun is still reloading.
too-soon-minutes = That cost you nothing. You can fire again in { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
too-soon-hours = That cost you nothing. You can fire again in { $hours ->
        [one] { $hours } hour
       *[other] { $hours } hours
    }.
too-soon-days = That cost you nothing. You can fire again in { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
followers-full = This game has all the followers that it can take.
followers-full-detail = One comment can notify only { $max } people.
paused = The game is paused.
paused-detail = Nothing was played. The game will go on from where it stands, and no duel runs out of time meanwhile.
ended = Play ended on { $day }.
ended-detail = It is over, so nothing was played. Thank you for coming by!
move-waits = **Your move is waiting.** The game has stopped, and its owner has been told in { $issue }. When it is back, the bot plays the waiting moves and answers them, so there is no need to send yours again. It drops what one account sends beyond 25 at once and then one a minute.
blocked = This account cannot play here.
blocked-detail = The repository's owner has blocked it from the game.
deleted-account = The account that opened this issue is gone.
deleted-commenter = The account that wrote that comment is gone.
deleted-account-detail = Nothing was played, since there is nobody to credit.
duels-off = Duels are turned off here.
duels-off-detail = The shared game is open to everyone.
duels-full = There is no room for another duel.
duels-full-detail = There can be { $max } at once, open challenges included. Try again when one has ended.
already-duelling = { $player } is in duel { $duel } already.
already-duelling-detail = It has to be finished first, or given up with `battleship|resign`.
already-challenging = The challenge of { $player } is still open.
already-challenging-detail = It has to be accepted or withdrawn first. `battleship|resign` withdraws it.
own-challenge = Nobody can duel with themselves.
own-challenge-detail = A challenge is for somebody else to accept.
no-such-challenge = Nobody of that name has a challenge open.
no-challenge-here = No challenge is open in this thread.
no-such-challenge-detail = It may have been accepted, withdrawn or left to lapse. An issue titled `battleship|challenge|anyone` makes a new one.
not-the-rival = That challenge is not for { $player }.
not-the-rival-detail = Only the account that it names can accept it. An issue titled `battleship|challenge|anyone` makes a new one.
not-challenging = { $player } has no such challenge to withdraw.
not-challenging-detail = It may have been accepted, withdrawn or left to lapse. Nothing has changed.
not-in-this-thread = This thread has no duel under way.
not-in-this-thread-detail = Nothing was played. An issue titled `battleship|challenge|computer` starts a duel.
thread-is-taken = This thread has a duel or a challenge already.
not-begun = This duel has not begun.
not-begun-detail = Nothing was fired. Squares can be listed once the challenge is accepted.
no-rematch = { $player } has no duel here to play again.
no-rematch-detail = A rematch follows a player's latest finished duel. An issue titled `battleship|challenge|@LOGIN` challenges any rival.
no-duel = { $player } has no duel under way.
no-duel-detail = A duel or a challenge lapses once it is left for { $days ->
        [one] { $days } day
       *[other] { $days } days
    }. `battleship|challenge|computer` starts one.
not-your-duel = { $player } is not playing in duel { $duel }.
not-your-duel-detail = Only its two sides can play in it. The shared game on the README is open to everyone.
duel-over = Duel { $duel } is over.
duel-over-detail = Nothing was fired. A duel that is left for { $days ->
        [one] { $days } day
       *[other] { $days } days
    } is lost by whoever was to move, or is called off if nobody has fired in it.
gives-way = When all places are taken, a duel without a shot is called off after a day.
out-of-turn = It is not the turn of { $player }.
out-of-turn-detail = Nothing was fired. A player is mentioned when their turn comes.
superseded = { $player } has sent a newer list.
superseded-detail = This one reached the game after it, and was not fired.
repeat = { $player } has already fired at { $cell }.
repeat-detail = Nothing was fired. Pick another square.


## Replays

replay-alt = The replay, shot by shot
caption-person = Shots by { $player }
caption-computer = Computer's shots ({ $level })
result-finished = Finished by { $player }. It took everyone { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }.
result-restarted = Restarted after { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }.
result-sunk = Won by { $winner }, who fired { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }, against { $loser }, who fired { $answers }.
result-resigned = Won by { $winner } against { $loser }, who resigned.
result-lapsed = Won by { $winner } against { $loser }, whose time ran out.
sharpest-shot = **Sharpest shot:** { $player } at { $cell }, shot { $number }. { $odds }
luckiest-shot = **Luckiest shot:** { $player } at { $cell }, shot { $number }. { $odds }
par = **For comparison**, the computer was given the same fleet afterwards, and needed { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    } at hard.
par-in-duel = **For comparison**, the computer was given the fleet that { $player } fired at afterwards, and needed { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    } at hard.
who-sank-what = Who sank what
moves = Moves
moves-in-duel = Moves, numbered for each side
link-thread = The duel's thread
column-ship = Ship
column-shot = Shot
column-chance = Chance
link-all-past-games = All past games
past-games = Past games, page { $page }
link-newer-games = Newer games
link-older-games = Older games
