# Every sentence of the README block, the replies and the replay pages, in Project Fluent.
#
# The text is Markdown, and a terminal gets it without the ** marks. Names and links arrive ready to
# show. Each message is whole, so that a translation can put its parts in any order.


## The README block

heading = Battleship
intro = **Click a square** to fire at the hidden fleet, then press Create on the page that opens.
intro-marked = A ship is burning! **Click a marked square** to fire, then press Create.
intro-compact = **Click a square to fire**
intro-compact-marked = **Click a marked square to fire**
paused-notice = **The game is paused.** Nobody can fire for now.
first-day = Play starts: **{ $day }**
last-day = Play ends: **{ $day }**
link-rules = Rules
# The body of the issue that a link opens. The game adds its own marker after it.
link-body = Press Create to play. The bot replies in about half a minute.
sunk-so-far = { $sunk } of { $goal } ships sunk
# The alt text of the scene above a board.
scene-alt = The enemy's fleet on the horizon. Afloat: { $ships }.
scene-alt-all-sunk = The enemy's fleet, with every ship sunk.
badge-shots = players' shots
badge-games = games
badge-players = players
badge-alt = { $label }: { $number }
victory = { $player } won game { $game }. It took { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    } in all.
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
no-leaders = Nobody has a hit yet. Be the first!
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
best-game = **Shortest game:** { $game }, won by { $player } after { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }
link-best-game = game { $game }
link-duel = Duel
link-past-games = Past games
link-stats = Your stats
duel-offer = **Play your own game** against the computer ({ $easy }, { $normal }, { $hard }), or { $anyone }.
link-challenge-anyone = challenge a visitor
link-challenge-owner = Challenge me
listed-challenge = { $player } has been looking for a rival since { $since }.
listed-challenge-to = { $player } challenged { $rival } on { $since }.
link-accept = Accept
listed-duel = { $duel }: { $first } against { $second }. { $next } has been next to fire since { $since }.
best-duellists = Best duellists
standings = Full standings
podium-alt = The podium, with the first three players
results-title = The winners of the Battleship game
results-title-of = The winners of { $season }
results-corrected = The winners have changed. These are the corrected results.
nobody-scored = Nobody scored.
tie-break = Of players with the same number of hits, whoever reached that number first is ahead.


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
fleet-never-hit = **Ship squares that were never hit:** { $squares }
open-hit = **A ship is hit and still afloat.**
open-hit-at = **A ship is hit and still afloat.** Try next to { $cell }.
fleet-goal = Sink { $goal } of these ships to win.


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
# Only a reply that is read as a plain-text mail shows this, below the board as text.
end-of-the-words = The long lines below are pictures for a browser. The reply continues after them.


## The odds of a shot

percent = { $percent }%
percent-estimated = roughly { $percent }%
odds-certain = Well spotted! That square was certain to hit.
odds-best = Well aimed! That was one of the best squares. Its chance of a hit was { $chance }.
odds-lucky = A lucky shot! Its chance of a hit was only { $chance }.
odds-aside = That square's chance of a hit was { $chance }.


## Replies about the shared game

shot-miss = Miss at { $cell }.
shot-hit = Hit at { $cell }!
shot-sunk = You sank the { $ship } at { $cell }!
shot-won-game = You sank the { $ship } at { $cell } and won game { $game }!
scout-found = The computer's scout found a ship at **{ $cell }** { $shots ->
        [one] with its first shot
       *[other] in { $shots } shots
    }.
hunt-ships-left = { $ships ->
        [one] **Only one ship to go!** Whoever sinks it wins the game.
       *[other] **Well done!** { $ships } ships are left to sink.
    }
game-length = That was the last ship. The game took { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    } in all.
game-ended-since = Game { $game } ended after your move.
game-started = Game { $game } has started.
list-hits = { $hits ->
        [0] All { $shots } shots missed.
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
own-season-rank = In { $season } you rank **{ $place }**, with { $hits ->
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
other-ways = More ways to play
reply-to-follow = Reply `follow` to be notified when this game ends.
reply-to-duel = Reply `duel` to play your own game against the computer.
following = { $player } will be notified when game { $game } ends.
not-following = { $player } will not be notified when game { $game } ends.
followers-told = { $players }: the game that you followed has ended.
link-replay = Watch the replay
new-by-reply = To play again, reply `new` or click here: { $link }


## Lists of squares

reply-or-click = { $max ->
        [1] To fire, click a square or reply with one, such as `{ $example }`.
       *[other] To fire, click a square or reply with up to { $max } squares, such as `{ $example }`.
    }
reply-to-fire = { $max ->
        [1] To fire, reply with a square, such as `{ $example }`.
       *[other] To fire, reply with up to { $max } squares, such as `{ $example }`.
    }
click-to-fire = Click a square below to fire.
title-to-fire = To fire, use a title such as `{ $title }`.
wait-until = Wait until **{ $time }**.
result-miss = { $cell } miss
result-hit = **{ $cell } hit**
result-sinking = **{ $cell } sank the { $ship }**
passed-over = { $count ->
        [one] { $squares } was skipped, because it had already been fired at.
       *[other] { $squares } were skipped, because they had already been fired at.
    }
left-over = { $count ->
        [one] { $squares } was not fired, because the game was over.
       *[other] { $squares } were not fired, because the game was over.
    }


## Replies about duels. Both players read them, so they say "you" to neither.

challenge-to-anyone = { $player } challenges anyone to a duel.
challenge-to = { $player } challenges { $rival } to a duel.
challenge-made = { $player } made a challenge, but it is no longer open.
challenge-withdrawn = { $player } has withdrawn the challenge.
accept-by-reply = To accept the challenge, reply `accept`.
accept-by-rival-reply = { $rival } can accept by replying `accept`.
rival-not-told = { $rival } has not been notified, so send them this link: { $link }
accept-by-title = To accept, open an issue titled `{ $title }`.
challenge-terms = The challenge is open until { $until }. When it is accepted, { $player } is notified and fires first.
link-withdraw = Withdraw the challenge
duel-began = Duel { $duel } has begun.
duel-began-detail = { $player } plays against { $rival }. Both fleets are placed at random, and stay hidden until the end.
duel-miss = { $player } missed at { $cell }.
duel-hit = { $player } hit at { $cell }!
duel-sunk = { $player } sank { $rival }'s { $ship } at { $cell }!
duel-list-sunk = { $player } sank { $ships } of { $rival }'s ships!
duel-both-sunk = { $player } and { $rival } both sank ships!
duel-list-hits = { $hits ->
        [0] { $player } missed with all { $shots } shots.
        [one] { $player } scored { $hits } hit in { $shots } shots!
       *[other] { $player } scored { $hits } hits in { $shots } shots!
    }
shots-of = { $player }: { $results }
orders-given = { $player }'s squares are saved.
orders-replaced = The new list replaces these squares, which had not been fired yet: { $squares }.
orders-waiting = { $player } will fire at { $squares } automatically, when their turns come.
duel-invitation = { $player } fires next: click a square, or reply with squares such as `{ $example }`.
orders-invitation = { $rival } fires next. { $player } can already reply with squares, such as `{ $example }`.
fires-next = { $player } fires next.
duel-next = **Duel { $duel }** · { $player } must fire by { $until }
turns-until-miss = A player keeps firing until they miss.
turns-salvo = In each turn, a player has one shot for each of their ships afloat. { $left ->
        [one] { $left } shot is
       *[other] { $left } shots are
    } left in this turn.
fires-here = **{ $player } fires here**
link-resign = Resign
duel-won = { $winner } won duel { $duel }!
duel-resigned = { $player } resigned duel { $duel }.
duel-called-off = { $player } cancelled duel { $duel }.
duel-called-off-detail = Nobody had fired, so the duel with { $rival } has no winner.
duel-ended-since = Duel { $duel } ended after that move.
win-unranked = This win does not count in the ranking, because too few shots were fired.
# Against the computer there is one reader, so these say "you".
duel-began-alone = Duel { $duel } has begun against the computer ({ $level }).
duel-your-turn = **Duel { $duel }** · Fire by { $until }
duel-miss-alone = You missed at { $cell }.
ships-lost = The computer sank your { $ships }.
both-sunk-alone = You and the computer both sank ships!
enemy-fleet = **Enemy fleet**
your-fleet = **Your fleet**
duel-won-alone = You won duel { $duel }!
duel-lost-alone = The computer won duel { $duel }.
duel-resigned-alone = You resigned duel { $duel }.
how-to-move-ships = To move your ships before you fire, reply `shuffle`, or edit and send the line below.
fleet-placed = Your fleet is in place.
fleet-unchanged = Your ships have not moved.
fleet-is-fixed = Ships cannot move after the first shot.
fleet-is-hidden = Ships cannot be moved in a duel between two people.
fleet-is-hidden-detail = Comments are public, so your rival could read where they are. Both fleets are placed at random.
misplaced-unread = The { $ship } needs a place, such as `A1 across` or `A1 down`.
misplaced-name = A ship's name is unknown, or is used twice.
misplaced-ends = The { $ship } needs { $length ->
        [one] { $length } square
       *[other] { $length } squares
    } in one row or column.
misplaced-edge = The { $ship } would run off the board.
misplaced-overlap = The { $ship } would overlap the { $other }.
misplaced-touch = The { $ship } would touch the { $other }.
misplaced-count = There are more places than ships. The fleet has { $ships }.
rematch-by-reply = To play again, reply `rematch`.
link-duel-again = Duel again
ended-sunk = { $winner } won duel { $duel } against { $loser }.
ended-resigned = { $loser } resigned duel { $duel }, so { $winner } won.
ended-lapsed = { $winner } won duel { $duel }, because { $loser } did not fire in time.
ended-unplayed = Duel { $duel } between { $first } and { $second } is cancelled, because nobody fired.


## A player's record

record = { $player }'s record
record-shared-games = Shared games, all time
record-rank = Rank
record-no-rank = none yet
record-sinkings = Ships sunk
record-best-streak = Most hits in a row
record-duels = **Duels:** { $won } won, { $lost } lost, ranked { $place }
record-unranked-duels = **Duels:** { $won } won, { $lost } lost
record-short-duels = **Duels:** won, but with too few shots to count in the ranking
record-no-duels = **Duels:** none finished yet
record-medals = **Medals:** { $earned } of { $all }
record-still-to-earn = Medals still to earn
medal-earned = You earned a medal! { $medal }.
medal-earned-by = { $player } earned a medal! { $medal }.
medal-first-blood = 🩸 **First blood**: the first player to score a hit in a shared game
medal-finishing-shot = 🏁 **Finishing shot**: the shot that won a shared game
medal-long-shot = 🍀 **Long shot**: a hit with a chance of { $percent }% or less
medal-hot-streak = 🎯 **Hot streak**: { $hits } hits in a row
medal-wrecker = 🧨 **Wrecker**: { $sinkings } ships sunk in one shared game
medal-old-salt = 🧂 **Old salt**: { $shots } shots in shared games
medal-duellist = ⚔️ **Duellist**: sank another player's fleet in a duel
medal-giant-killer = 👑 **Giant killer**: beat the computer on its hard level
forgotten = Your name has been removed from the game.
forgotten-detail = It is gone from every score, board and replay, and any duel of yours has ended. Your shots still count in the totals. Your issues, your comments and the git history are not deleted. If you play again, you start with no score.


## Putting the game on a player's own profile

link-project = Get this game
link-install = Put this game on your profile
link-paste = or paste it yourself
install = Your own game
install-commit = **{ $editor }** in { $player }/{ $player }, and press **Commit changes**. The board appears on your profile about a minute later.
link-editor = Open the finished workflow
install-issues-off = The game needs issues, which are turned off in that repository. Turn them on first, under Settings > General > Features.
install-no-profile = You first need a profile README, which lives in a public repository with the same name as your account. { $form } with a README, and then { $again }.
link-new-repository = Create { $player }/{ $player }
link-ask-again = ask again
install-manual = { $manual } has the same workflow, and the steps for any other repository.
link-set-up = The set-up page
install-off = The owner of this board has turned off the install link.
install-unreleased = This game has no release yet.
install-unreleased-detail = Without a release, every move in your copy would take minutes. Please ask again later. If you want it anyway, { $manual } has the steps.


## Help

help = How to play
help-rules =
    Everyone fires at the same hidden fleet. Ships lie across or down, and { $spacing ->
       *[touching] may touch each other
        [apart] never touch each other, even at a corner
    }. A ship sinks when all its squares are hit. The board then { $sinking ->
       *[shown] shows it
        [named] names it, but does not show where it lay
    }. { $goal ->
        [all] Whoever sinks the last ship wins
        [one] The game is won when { $goal } ship is sunk
       *[other] The game is won when { $goal } ships are sunk
    }, and the leaderboard ranks players by their hits.
help-scout = When no ship is burning, the computer's scout fires until it finds one. It never sinks a ship or scores. The board then marks the squares that are most likely to hit, but you can fire at any square.
help-comments =
    You can also play by replying to the bot. { $max ->
        [1] Write one square, such as `{ $example }`
       *[other] Write up to { $max } squares, such as `{ $example }`
    }. Write `board` to see the board, `stats` for your record, and `follow` or `unfollow` to choose whether you are notified when the game ends.
help-duel-comments = For a game of your own, reply `duel` to play the computer, or `challenge anyone` or `challenge @LOGIN` to play a person, who replies `accept`. Your squares in that thread then go to your duel until it ends. `resign` gives it up, and `rematch` starts another.
help-titles = Playing by issue title
help-shoot = `battleship|shoot|A1` fires at a square, from A1 to { $last }.
help-new = `battleship|new` starts the next game. Only the owner can restart a game that is under way.
help-challenge = `battleship|challenge|computer` starts a duel with the computer. `battleship|challenge|anyone` challenges any visitor, and `battleship|challenge|@LOGIN` one account. `battleship|accept|LOGIN` accepts that player's challenge.
help-duel = `battleship|duel|A1` fires in your duel, and `battleship|resign` gives it up.
help-place = Before your first shot against the computer, `battleship|shuffle` moves your ships at random, and `battleship|place|destroyer A1-B1` moves the ships that you name. Both work as replies too.
help-rematch = `battleship|rematch` challenges your last rival again.
help-follow = `battleship|follow` notifies you once, when the shared game ends. `battleship|unfollow` cancels that.
help-stats = `battleship|stats` shows your record and medals.
help-install = `battleship|install` gives you a link that puts this game on your own profile.
help-forget = `battleship|forget` removes your name and score from the game permanently.
help-help = `battleship|help` shows these rules, and `battleship|board` only the board.
help-issues = To withdraw a move, close its issue before the bot reads it. Closing it later changes nothing.


## Titles with no clear meaning

mistake-not-a-command = That title is not a move.
mistake-unknown-action = The game does not know that command.
mistake-no-square = That title has no square to fire at.
mistake-not-a-square = That is not the name of a square.
mistake-several-squares = A title can fire at only one square.
mistake-after-word = The title has to end after `{ $word }`.
mistake-no-rival = That challenge does not say who it is for.
mistake-not-a-list = That is not a list of squares.
mistake-no-duel-square = A shot in a duel needs exactly one square.
mistake-no-challenger = That title does not say whose challenge you accept.
remedy-shot = Click a square, or open an issue titled like `battleship|shoot|A1`, from A1 to { $last }. `battleship|help` lists the other titles.
remedy-challenge = Open an issue titled `battleship|challenge|anyone`, `battleship|challenge|@LOGIN` or `battleship|challenge|computer`. To choose a level, write `computer-easy` or `computer-hard`.
remedy-list = Nothing was fired. Reply with squares from A1 to { $last }, such as `{ $example }`.
remedy-accept = Open an issue titled `battleship|accept|LOGIN`, with the challenger's login.
remedy-duel-shot = Click a square, or open an issue titled like `battleship|duel|A1`.


## Hints, for a comment that is not quite a command. $words is a list of commands.

hint-squares = Nothing was played. To fire, reply with only squares, such as `{ $example }`. These also work here: { $words }.
hint-words = Nothing was played. Reply with just one of these: { $words }.
hint-placing = Nothing was played. To move your ships, reply `shuffle`, or edit and send `place { $places }`. If you send only squares, you fire at them, and your ships can no longer move.
hint-challenged = Nothing was played. To accept the challenge, reply with just `accept`. To decline, you need not reply.
hint-challenger = Nothing was played. Your challenge is still open. To withdraw it, reply with just `resign`.


## Refusals. Each has a headline, and a detail under it.

off-board = { $square } is not on this board.
off-board-detail = Nothing was fired. The squares run from A1 to { $last }.
taken = { $cell } was already fired at.
taken-detail = { $player } fired there first. This attempt does not count as a shot.
taken-in-issue-detail = { $player } fired there first, in { $issue }. This attempt does not count as a shot.
all-spent = All those squares were already fired at.
all-spent-detail = Nothing was fired, and this attempt does not count as a shot.
too-many = { $max ->
        [1] You can fire at only one square at a time.
       *[other] You can fire at only { $max } squares at a time.
    }
too-many-detail = Nothing was fired. Send a shorter list.
not-shown = Nothing was fired yet. Here is the board.
not-shown-detail = This thread had not shown this board when you wrote. Look at it, and send your squares again.
too-fast = { $player } is posting too fast.
too-fast-detail = This post was not played. An account can post 25 times in a row, and then once a minute. Further posts over that limit get no reply.
# $game is the old game in `stale` and `stale-won`, and the current one in its detail.
stale = Game { $game } is over, so nothing was fired.
stale-won = { $player } won game { $game }, so nothing was fired.
stale-detail = This board is game { $game }.
game-over = Game { $game } is over.
game-over-detail = Nothing was played. Anyone can start the next game.
owner-only = Game { $game } is still under way.
owner-only-detail = Only the repository's owner or an admin can restart it, with an issue titled `battleship|new`.
already-new = Game { $game } has only just started.
already-new-detail = Nobody has fired yet, so there is no need to restart it.
too-soon = It is too soon to fire again.
too-soon-minutes = Nothing was fired. You can fire again in { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
too-soon-hours = Nothing was fired. You can fire again in { $hours ->
        [one] { $hours } hour
       *[other] { $hours } hours
    }.
too-soon-days = Nothing was fired. You can fire again in { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
followers-full = This game cannot take more followers.
followers-full-detail = GitHub notifies at most { $max } people from one comment.
paused = The game is paused.
paused-detail = Nothing was played. The game will continue where it stopped, and no duel runs out of time until then.
not-started = Play has not started yet.
not-started-detail = Nothing was played. Come back at **{ $day }**, when play starts.
ended = Play ended on { $day }.
ended-detail = Nothing was played. Thank you for coming by!
move-waits = **Your move is waiting.** The game has stopped, and its owner has been told in { $issue }. You do not need to send your move again: the bot plays it when the game is back. From one account, it plays 25 posts in a row and then one a minute, and drops the rest.
blocked = This account cannot play here.
blocked-detail = The repository's owner has blocked it from the game.
deleted-account = The account that opened this issue has been deleted.
deleted-commenter = The account that wrote that comment has been deleted.
deleted-account-detail = Nothing was played.
duels-off = Duels are turned off here.
duels-off-detail = You can still fire in the shared game.
duels-full = There is no room for another duel.
duels-full-detail = There can be { $max } duels and open challenges at once. Try again when one has ended.
already-duelling = { $player } is already playing duel { $duel }.
already-duelling-detail = Finish that duel first, or give it up with an issue titled `battleship|resign`.
already-challenging = { $player } already has an open challenge.
already-challenging-detail = Wait until it is accepted, or withdraw it with an issue titled `battleship|resign`.
own-challenge = You cannot duel against yourself.
own-challenge-detail = Somebody else has to accept your challenge.
no-such-challenge = That player has no open challenge.
no-challenge-here = No challenge is open in this thread.
no-such-challenge-detail = It may have been accepted or withdrawn, or have expired. To make your own, reply `challenge anyone`.
not-the-rival = That challenge is not for { $player }.
not-the-rival-detail = Only the player who was challenged can accept it.
not-challenging = { $player } has no challenge to withdraw here.
not-challenging-detail = Nothing has changed. The challenge may have been accepted or withdrawn, or have expired.
not-in-this-thread = { $player } has no duel in this thread.
not-in-this-thread-detail = Nothing was played. To continue a duel, reply in the thread that shows its boards.
thread-is-taken = This thread already has an open challenge.
thread-is-taken-detail = To make another, open an issue titled `battleship|challenge|anyone` or `battleship|challenge|@LOGIN`.
not-begun = This duel has not begun.
not-begun-detail = Nothing was played. The duel begins when the challenge is accepted.
no-rematch = { $player } has no duel to play again.
no-rematch-detail = A rematch repeats your last finished duel. To start a new one, reply `duel` or `challenge @LOGIN`.
no-duel = { $player } has no duel under way.
no-duel-detail = A duel or a challenge expires after { $days ->
        [one] { $days } day
       *[other] { $days } days
    } without a move.
not-your-duel = { $player } is not playing in duel { $duel }.
not-your-duel-detail = Only its two players can play in it. Anyone can fire in the shared game.
duel-over = Duel { $duel } is over.
duel-over-detail = Nothing was fired. A duel also ends after { $days ->
        [one] { $days } day
       *[other] { $days } days
    } without a move.
out-of-turn = It is not { $player }'s turn.
out-of-turn-detail = Nothing was fired. Players are notified when their turn comes.
superseded = { $player } has sent a newer list.
superseded-detail = This older list reached the game later, so it was not fired.
repeat = { $player } has already fired at { $cell }.
repeat-detail = Nothing was fired, and the turn is not lost.


## Replays

replay-alt = The replay, shot by shot
caption-person = Shots by { $player }
caption-computer = Computer's shots ({ $level })
result-finished = Won by { $player }. The game took { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    } in all.
result-restarted = Restarted after { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }.
result-sunk = Won by { $winner } in { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }. { $loser } fired { $answers }.
result-resigned = Won by { $winner } against { $loser }, who resigned.
result-lapsed = Won by { $winner } against { $loser }, who did not fire in time.
sharpest-shot = **Best-aimed shot:** { $player } at { $cell }, shot { $number }. { $odds }
luckiest-shot = **Luckiest shot:** { $player } at { $cell }, shot { $number }. { $odds }
par = **For comparison**, the computer on its hard level sank the same fleet in { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }.
par-in-duel = **For comparison**, the computer on its hard level sank the fleet that { $player } fired at in { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }.
who-sank-what = Who sank what
moves = Moves
moves-in-duel = Moves, numbered separately for each player
link-thread = The duel's thread
column-ship = Ship
column-shot = Shot
column-chance = Chance
link-all-past-games = All past games
past-games = Past games, page { $page }
link-newer-games = Newer games
link-older-games = Older games
