# Simplified Chinese. Machine-written: corrections are welcome. en.ftl explains the messages.


## The README block

heading = 海战棋
intro = **点击格子**并按 Create，向隐藏的舰队开炮。
intro-marked = 有舰船起火了，**点击带标记的格子**并按 Create 开炮。
intro-compact = **点击格子开炮**
intro-compact-marked = **点击带标记的格子开炮**
paused-notice = **游戏已暂停**，暂时不能开炮。
last-day = **{ $day }** 结束（UTC）前的操作有效。
link-rules = 规则
link-body = 按 Create 即可，约半分钟后回复。
sunk-so-far = 已击沉 { $sunk }/{ $goal }
scene-alt = 地平线上的敌方舰队。未沉没：{ $ships }。
scene-alt-all-sunk = 敌方舰队已全部沉没。
badge-shots = 玩家开炮次数
badge-games = 对局数
badge-players = 玩家
badge-alt = { $label }：{ $number }
victory = { $player } 拿下了第 { $game } 局，所有人共开 { $shots } 炮。
link-new-game = 开始新一局
heat-map = 舰船可能在哪里
heat-map-alt = 每个格子的命中概率（百分比）
recent-moves = 最近战况
recent-miss = { $player } 在 **{ $cell }** 未中
recent-hit = { $player } 命中 **{ $cell }**
recent-sunk = { $player } 在 **{ $cell }** 击沉{ $ship }
earlier-miss = { $player } 在 **{ $cell }** 未中（第 { $game } 局）
earlier-hit = { $player } 命中 **{ $cell }**（第 { $game } 局）
earlier-sunk = { $player } 在 **{ $cell }** 击沉{ $ship }（第 { $game } 局）
leaders = 前 { $count } 名
season-leaders = { $season } 赛季前 { $count } 名
no-leaders = 还没有人上榜，命中一次就能领先。
leader = { $shots } 炮 { $hits } 中
duellist = { $won } 胜 { $lost } 负
hall-of-fame = 名人堂
champions = 历届冠军
champion = { $season }： { $player }，命中 { $hits } 次
crew = **船员：** { $more ->
        [0] { $players }
       *[other] { $players } 及另外 { $more } 人
    }
found-and-sunk-by = { $ship }：由 { $player } 发现并击沉
found-by-and-sunk-by = { $ship }：由 { $finder } 发现，由 { $player } 击沉
sunk-by = { $ship }：由 { $player } 击沉
column-player = 玩家
column-hits = 命中
column-shots = 炮数
best-game = **最佳一局：** { $shots } 炮，{ $game }，由 { $player } 拿下
link-best-game = 第 { $game } 局
link-duel = 对决
link-past-games = 历史对局
link-stats = 你的战绩
duel-offer = 与电脑**对决**（{ $easy }、{ $normal }、{ $hard }），或{ $anyone }。
link-challenge-anyone = 挑战其他访客
link-challenge-owner = 向我挑战
listed-challenge = { $player } 于 { $since } 发起了公开挑战。
listed-challenge-to = { $player } 于 { $since } 向 { $rival } 发起了挑战。
link-accept = 应战
listed-duel = { $duel }： { $first } 对阵 { $second }。{ $since } 轮到了 { $next }。
best-duellists = 对决高手
standings = 完整排名
podium-alt = 前三名的领奖台
results-title = 海战棋的获胜者


## Boards and fleets

square-water = { $cell } 海面
square-miss = { $cell } 未中
square-hit = { $cell } 命中
square-sunk = { $cell } 击沉{ $ship }
square-ship = { $cell } { $ship }
square-latest = { $square }，最新一炮
square-marked = { $square }，已标记为很可能命中
square-scouted = { $square }，侦察机所射
text-board-legend = . 海面   o 未中   X 命中   # 击沉   [ ] 最新一炮
text-board-legend-revealed = . 海面   o 未中   X 命中   # 击沉   S 未中弹   [ ] 最新一炮
boards-as-text = { $boards ->
       *[other] 文字版棋盘
    }
progress = **第 { $game } 局** · { $shots ->
        [0] 尚未开炮
       *[other] { $shots } 炮
    }
fleet-afloat = **未沉没：** { $ships }
fleet-sunk = **已击沉：** { $ships }
fleet-never-hit = **舰船未中弹的格子：** { $squares }
open-hit = **有艘船已中弹，但还没沉。**
open-hit-at = **有艘船已中弹，但还没沉。** 试试 { $cell } 旁边。
fleet-goal = 击沉 { $goal } 艘即可获胜。


## Names

game-name = 第 { $game } 局
duel-name = 第 { $duel } 场对决
level-easy = 简单
level-normal = 普通
level-hard = 困难
computer = 电脑
computer-at = 电脑（{ $level }）
scout = 侦察机
anonymous = 匿名玩家
the-rival = 对手
ship-carrier = 航空母舰
ship-battleship = 战列舰
ship-cruiser = 巡洋舰
ship-submarine = 潜艇
ship-destroyer = 驱逐舰
ship-dinghy = 小艇
ship-dot = 迷你艇
link-back-to-profile = 返回 { $owner } 的主页
link-back-to-repository = 返回 { $repository }
link-back-to-readme = 返回 README
end-of-the-words = 正文到此结束。以下是供浏览器显示的图片和链接。


## The odds of a shot

percent = { $percent }%
percent-estimated = 约 { $percent }%
odds-certain = 判断准确：那一格必定命中。
odds-best = 瞄得好：命中概率 { $chance }，是棋盘上最好的格子之一。
odds-lucky = 大胆的一炮，赌对了：命中概率只有 { $chance }。
odds-aside = 那一格的命中概率是 { $chance }。


## Replies about the shared game

shot-miss = { $cell } 未中。搜索范围又缩小了！
shot-hit = { $cell } 命中！
shot-sunk = 你在 { $cell } 击沉了{ $ship }！
shot-won-game = 你在 { $cell } 击沉了{ $ship }，赢下了第 { $game } 局！
hunt-ruled-out = 你帮大家排除了 { $misses } 个格子。
scout-found = 侦察机用 { $shots } 炮在 **{ $cell }** 发现了一艘舰船。
hunt-marked = 最可能命中的 { $count } 个格子：{ $squares }。
hunt-ships-left = { $ships ->
        [1] 再击沉一艘就赢了！
       *[other] 大家还要击沉 { $ships } 艘船。
    }
game-length = 总共用了 { $shots } 炮。
game-ended-since = 第 { $game } 局现已结束。
game-started = 第 { $game } 局开始了。
list-hits = { $hits ->
        [0] { $shots } 炮均未命中。
       *[other] { $shots } 炮命中 { $hits } 次！
    }
list-sunk = 你击沉了 { $ships } 艘船！
own-rank = 你的排名是 **{ $place }**，{ $shots } 炮命中 { $hits } 次。
own-season-rank = 本赛季你的排名是 **{ $place }**，{ $shots } 炮命中 { $hits } 次。
place = { $players } 人中的第 { $rank } 名
reply-to-follow = 也可以回复 `follow`，本局结束时会通知你结果。
reply-to-duel = 想和电脑单独来一局，请回复 `duel`。
following = 第 { $game } 局结束时会提及 { $player }。
not-following = 第 { $game } 局结束时不会提及 { $player }。
followers-told = 你关注的那一局已结束： { $players }
link-replay = 观看回放


## Lists of squares

reply-or-click = { $max ->
        [1] 在这里回复一个格子，如 `{ $example }`，或点击下方的格子。
       *[other] 在这里回复最多 { $max } 个格子，如 `{ $example }`，或点击下方的格子。
    }
reply-to-fire = { $max ->
        [1] 在这里回复一个格子，如 `{ $example }`。
       *[other] 在这里回复最多 { $max } 个格子，如 `{ $example }`。
    }
click-to-fire = 点击下方的格子开炮。
title-to-fire = 开炮的标题形如 `{ $title }`。
result-miss = { $cell } 未中
result-hit = **{ $cell } 命中**
result-sinking = **{ $cell } 击沉{ $ship }**
passed-over = { $count ->
       *[other] { $squares } 已经打过，因此跳过。
    }
left-over = { $count ->
       *[other] 本局已结束，因此没有向 { $squares } 开炮。
    }


## Replies about duels. Both players read them, so they say "you" to neither.

challenge-to-anyone = { $player } 发起了对决挑战，谁都可以应战。
challenge-to = { $player } 向 { $rival } 发起了对决挑战。
challenge-made = { $player } 发起过挑战，现已不能应战。
challenge-withdrawn = { $player } 撤回了挑战。
accept-by-reply = 在这里回复 `accept` 即可应战。
accept-by-rival-reply = { $rival } 在这里回复 `accept` 即可应战。
rival-not-told = 机器人没有通知 { $rival }。请把这个链接发给对方： { $link }
accept-by-title = 标题为 `{ $title }` 的 issue 可以应战。
challenge-terms = 挑战有效期至 { $until }。有人应战时会提及 { $player }，并由其先开炮。
link-withdraw = 撤回挑战
duel-began = 第 { $duel } 场对决开始了。
duel-began-detail = { $player } 对阵 { $rival }。双方舰队随机布置，结束前不会公开。
duel-miss = { $player } 向 { $cell } 开炮，未中。
duel-hit = { $player } 命中了 { $cell }！
duel-sunk = { $player } 在 { $cell } 击沉了 { $rival } 的{ $ship }！
duel-list-sunk = { $player } 击沉了 { $rival } 的 { $ships } 艘船！
duel-list-hits = { $hits ->
        [0] { $player } 开了 { $shots } 炮，均未命中。
       *[other] { $player } 开了 { $shots } 炮，命中 { $hits } 次！
    }
shots-of = { $player }：{ $results }
orders-given = { $player } 列出的格子正在排队等待开炮。
orders-replaced = 它们取代了此前仍在等待的格子：{ $squares }。
orders-waiting = { $player } 已列出 { $squares }，轮到时会依次开炮。
orders-wait = 双方现在都可以列出格子，轮到各自的回合时就会开炮。
duel-next = **第 { $duel } 场对决** · 轮到 { $player } 开炮，截至 { $until }。
turns-until-miss = 一方可以连续开炮，直到未命中为止。
turns-salvo = 每回合是一轮齐射，己方每有一艘未沉的船就能开一炮。本轮还剩 { $left } 炮。
fleet-of = **{ $owner } 的舰队**，由 { $shooter } 炮击
link-resign = 认输
duel-won = { $winner } 赢得了第 { $duel } 场对决！
duel-resigned = { $player } 在第 { $duel } 场对决中认输。
duel-called-off = { $player } 取消了第 { $duel } 场对决。
duel-called-off-detail = 双方都没有开炮，因此与 { $rival } 的这场对决不计成绩。
duel-ended-since = 第 { $duel } 场对决现已结束。
win-unranked = 开炮次数太少，这场胜利不计入排名。
duel-began-alone = 第 { $duel } 场对决开始：你对阵电脑（{ $level }）。
duel-your-turn = **第 { $duel } 场对决** · 轮到你了，最迟 { $until }。
duel-miss-alone = 你在 { $cell } 未命中。
ships-lost = 电脑击沉了你的{ $ships }。
your-shots = 你： { $results }
your-fleet = **你的舰队**
duel-won-alone = 你赢得了第 { $duel } 场对决！
duel-lost-alone = 电脑赢得了第 { $duel } 场对决。
duel-resigned-alone = 你在第 { $duel } 场对决中认输了。
how-to-place = 开炮之前，可用 `shuffle` 重新布阵，或像 `place { $places }` 这样回复来移动舰船。
link-shuffle = 重新布阵
fleet-placed = 你的舰队已就位。
fleet-unchanged = 你的舰船仍在原位。
fleet-is-fixed = 第一炮之后不能再移动舰船。
fleet-is-hidden = 两人对决时，双方舰队都随机布置。
fleet-is-hidden-detail = 评论是公开的，对手会看到位置。没有任何改动。
misplaced-unread = { $ship }需要一个格子，以及 `across` 或 `down`。
misplaced-edge = { $ship }会超出棋盘。
misplaced-overlap = { $ship }会与{ $other }重叠。
misplaced-touch = { $ship }会碰到{ $other }。
misplaced-count = 位置比舰船多：舰队只有 { $ships } 艘。
rematch-by-reply = 在这里回复 `rematch` 即可再战一场。
link-duel-again = 再战一场
ended-sunk = { $winner } 在第 { $duel } 场对决中战胜了 { $loser }。
ended-resigned = { $loser } 在第 { $duel } 场对决中认输， { $winner } 获胜。
ended-lapsed = 第 { $duel } 场对决已超时： { $loser } 未按时开炮，输给了 { $winner }。
ended-unplayed = { $first } 与 { $second } 的对决 { $duel } 因无人开炮而取消。


## A player's record

record = { $player } 的战绩
record-shared-games = 公共对局
record-rank = 排名
record-no-rank = 暂无
record-sinkings = 击沉
record-best-streak = 最长连中
record-duels = **对决：** { $won } 胜 { $lost } 负，排在 { $place }
record-unranked-duels = **对决：** { $won } 胜 { $lost } 负
record-short-duels = **对决：** 赢过，但开炮太少，未计入
record-no-duels = **对决：** 还没有完成过
record-medals = **勋章：** { $earned }/{ $all }
record-still-to-earn = 尚未获得
medal-earned = 你获得了一枚勋章！{ $medal }。
medal-earned-by = { $player } 获得了一枚勋章！{ $medal }。
medal-first-blood = 🩸 **第一滴血**：打出一局公共对局的首次命中
medal-finishing-shot = 🏁 **致胜一击**：打出赢下公共对局的一炮
medal-long-shot = 🍀 **神来一炮**：在概率不超过 { $percent }% 时命中
medal-hot-streak = 🎯 **弹无虚发**：连续命中 { $hits } 次
medal-wrecker = 🧨 **舰船克星**：在一局公共对局中击沉 { $sinkings } 艘船
medal-old-salt = 🧂 **老水手**：在公共对局中累计开 { $shots } 炮
medal-duellist = ⚔️ **决斗者**：在对决中击沉另一位玩家的舰队
medal-giant-killer = 👑 **巨人杀手**：战胜困难级别的电脑
forgotten = 你的名字已从游戏中移除。
forgotten-detail = 成绩、棋盘和回放中都不再有你的名字，你正在进行的对决也已结束。你开过的炮仍计入总数。你的 issue、评论以及 git 历史仍会保留。如果再来玩，你将从零开始。


## Putting the game on a player's own profile

link-project = 获取此游戏
link-install = 把这个游戏放到 { $player } 的主页
link-paste = 或自己粘贴
install = 你自己的游戏
install-commit = 在 { $player }/{ $player } 中 **{ $editor }**，然后按 **Commit changes**。大约一分钟后，棋盘就会出现在你的主页上。
link-editor = 打开现成的工作流
install-issues-off = 该仓库关闭了 issue，而游戏操作要靠 issue 完成。请先在 Settings > General > Features 中开启。
install-no-profile = 个人主页显示的是与账号同名的公开仓库中的 README。请{ $form } 并添加 README，然后{ $again }。
link-new-repository = 创建 { $player }/{ $player }
link-ask-again = 再次请求
install-manual = { $manual }也提供这个工作流，还有各项设置以及用于其他仓库的步骤。
link-set-up = 安装说明页
install-off = 这个棋盘没有提供安装游戏的链接。
install-unreleased = 这个游戏还没有发布版本。
install-unreleased-detail = 在此之前，副本的每一步都要花几分钟，所以没有安装链接。请稍后再试。如果仍想安装，步骤见{ $manual }。


## Help

help = 玩法
help-rules =
    大家向同一支隐藏的舰队开炮。舰船横放或竖放，{ $spacing ->
       *[touching] 可以相邻
        [apart] 互不相邻，连角也不相接
    }。一艘船的所有格子都被命中就会沉没，随后{ $sinking ->
       *[shown] 公布船名和位置
        [named] 公布船名，但不显示位置
    }。{ $goal ->
        [all] 击沉最后一艘即获胜
       *[other] 击沉 { $goal } 艘即获胜
    }，排行榜按命中次数排名。
help-scout = 没有舰船受伤时，侦察机会一直开炮，直到命中一艘。它从不击沉，也不得分。随后棋盘会标出最可能命中的格子，其他格子同样可以开炮。
help-comments =
    在机器人回复过的任何帖子里，评论也算一步操作。{ $max ->
        [1] 写下一个格子，如 `{ $example }`，就会开炮
       *[other] 写下最多 { $max } 个格子，如 `{ $example }`，就会依次开炮
    }：在对决帖里算作该场对决，在别处则算作公共对局。对决帖里还可以用 `accept`、`resign` 和 `rematch`，任何帖子里都可以用 `duel`、`challenge anyone`、`help`、`stats`、`follow` 和 `unfollow`。新建 issue 时可用以下标题：
help-shoot = `battleship|shoot|A1` 向一个格子开炮，范围是 A1 到 { $last }。
help-new = `battleship|new` 开始下一局。对局进行中时，只有仓库所有者可以使用。
help-challenge = `battleship|challenge|computer` 开始一场对决（需仓库所有者允许）。`battleship|challenge|anyone` 向其他访客发起挑战，`battleship|challenge|@LOGIN` 挑战其中一位，`battleship|accept|LOGIN` 用于应战。
help-duel = `battleship|duel|A1` 在对决中开炮，`battleship|resign` 认输。
help-place = 对战电脑时，在第一炮之前可用 `battleship|shuffle` 重新随机布阵，或用 `battleship|place|A1 across, A2 down` 依次放置舰船。两者也可以写在评论里。
help-rematch = `battleship|rematch` 再次挑战上一位对手。
help-follow = `battleship|follow` 让机器人在公共对局结束时提及你一次，`battleship|unfollow` 取消关注。
help-stats = `battleship|stats` 显示自己的战绩和勋章。
help-install = `battleship|install` 会回复一个链接，用来把这个游戏放到自己的主页。
help-forget = `battleship|forget` 将自己的名字和成绩从游戏中永久移除。
help-help = `battleship|help` 显示本帮助。
help-issues = 机器人读取时 issue 仍是打开的，操作就会执行。之后再关闭也不会撤销。


## Titles with no clear meaning

mistake-not-a-command = 这个标题不是游戏操作。
mistake-unknown-action = 游戏中没有这种操作。
mistake-no-square = 这一炮没有指定格子。
mistake-not-a-square = 这不是格子的名称。
mistake-several-squares = 请一次只指定一个格子。
mistake-after-word = `{ $word }` 后面不能有其他内容。
mistake-no-rival = 挑战对象只能是电脑、任何人或某一个账号。
mistake-not-a-list = 这不是格子列表。
mistake-no-duel-square = 对决中的每一炮要指定一个格子。
mistake-no-challenger = 请说明你要接受谁的挑战。
remedy-shot = 未执行任何操作。开炮的标题形如 `battleship|shoot|A1`，需指定 A1 到 { $last } 中的一个格子。`battleship|help` 会列出其他标题。
remedy-challenge = 未执行任何操作。可用的标题有 `battleship|challenge|anyone`、`battleship|challenge|@LOGIN` 和 `battleship|challenge|computer`，最后一个的末尾也可以写成 `computer-easy`、`computer-normal` 或 `computer-hard`。
remedy-list = 没有开炮。列表形如 `{ $example }`，格子范围是 A1 到 { $last }。
hint = 未执行任何操作：如果这是给游戏的指令，请只回复 `{ $comment }`。
remedy-accept = 未执行任何操作。要接受挑战，标题应为 `battleship|accept|LOGIN`。
remedy-duel-shot = 未执行任何操作。标题形如 `battleship|duel|A1`。


## Refusals. Each has a headline, and a detail under it.

off-board = 这个棋盘上没有 { $square } 这一格。
off-board-detail = 没有开炮。格子范围是 A1 到 { $last }。
taken = { $cell } 已经打过了。
taken-detail = 最先打这一格的是 { $player }。你没有任何损失，换一格吧。
taken-in-issue-detail = 最先打这一格的是 { $player }（见 { $issue } ）。你没有任何损失，换一格吧。
all-spent = 这些格子都已经打过了。
all-spent-detail = 没有开炮。请选其他格子。
too-many = { $max ->
        [1] 一条评论只能写一个格子。
       *[other] 一条评论最多写 { $max } 个格子。
    }
too-many-detail = 没有开炮。请缩短列表后重新回复。
not-shown = 本帖还没显示过正在进行的对局。
not-shown-detail = 因此没有开炮。下面就是这一局，请重新发送格子。
too-fast = { $player } 发得太快了。
too-fast-detail = 每个账号可以连续发 25 条，之后每分钟一条。这一条不会执行，其他发得太快的也不会得到回复。
stale = 那个链接属于第 { $game } 局。
stale-detail = 页面已过时，因此未执行任何操作。现在是第 { $game } 局。
game-over = 第 { $game } 局已结束。
game-over-detail = 你没有任何损失。任何人都可以用 `battleship|new` 开始下一局。
owner-only = 第 { $game } 局仍在进行。
owner-only-detail = 只有仓库所有者或管理员才能重开。你可以帮忙打完这一局。
already-new = 第 { $game } 局已经是新的一局了。
already-new-detail = 不需要再开一局。
too-soon = 你的大炮还在装填。
too-soon-minutes = 你没有任何损失。{ $minutes } 分钟后可以再次开炮。
too-soon-hours = 你没有任何损失。{ $hours } 小时后可以再次开炮。
too-soon-days = 你没有任何损失。{ $days } 天后可以再次开炮。
followers-full = 本局的关注人数已满。
followers-full-detail = 一条评论最多只能通知 { $max } 人。
paused = 游戏已暂停。
paused-detail = 未执行任何操作。游戏之后会从当前进度继续，暂停期间对决不会超时。
ended = 游戏已于 { $day } 结束。
ended-detail = 因此未执行任何操作。感谢参与！
move-waits = **你的这一步正在等待**。游戏停止了，已在 { $issue } 中通知所有者。恢复后会执行等待中的各步并回复，无需重新发送。同一账号一次最多发送 25 条，之后每分钟一条，超出的不会执行。
blocked = 这个账号不能在这里玩。
blocked-detail = 仓库所有者已禁止该账号参与游戏。
deleted-account = 创建这个 issue 的账号已不存在。
deleted-commenter = 发表那条评论的账号已不存在。
deleted-account-detail = 成绩无法记到任何人名下，因此未执行任何操作。
duels-off = 这里已关闭对决。
duels-off-detail = 公共对局人人都可以参加。
duels-full = 对决名额已满。
duels-full-detail = 最多同时进行 { $max } 场，包括等待应战的挑战。请等其中一场结束后再试。
already-duelling = { $player } 已经在第 { $duel } 场对决中了。
already-duelling-detail = 需要先打完那一场，或用 `battleship|resign` 认输。
already-challenging = { $player } 的挑战仍在等待应战。
already-challenging-detail = 需要先等人应战或将其撤回。用 `battleship|resign` 可以撤回。
own-challenge = 不能和自己对决。
own-challenge-detail = 挑战要由别人来接受。
no-such-challenge = 这个名字下没有等待应战的挑战。
no-challenge-here = 本帖没有等待应战的挑战。
no-such-challenge-detail = 挑战可能已被接受、撤回或已过期。创建标题为 `battleship|challenge|anyone` 的 issue 即可发起新挑战。
not-the-rival = 这个挑战不是发给 { $player } 的。
not-the-rival-detail = 只有被指名的账号才能应战。创建标题为 `battleship|challenge|anyone` 的 issue 即可发起新挑战。
not-challenging = { $player } 没有这样的挑战可撤回。
not-challenging-detail = 挑战可能已被接受、撤回或已过期。没有任何改动。
not-in-this-thread = 本帖没有进行中的对决。
not-in-this-thread-detail = 未执行任何操作。标题为 `battleship|challenge|computer` 的 issue 可以发起对决。
thread-is-taken = 这个讨论里已经有对决或挑战了。
not-begun = 这场对决还没开始。
not-begun-detail = 没有开炮。有人应战后才能列出格子。
no-rematch = { $player } 在这里没有可以再战的对决。
no-rematch-detail = 再战只针对玩家最近完成的一场对决。创建标题为 `battleship|challenge|@LOGIN` 的 issue 可以挑战任意对手。
no-duel = { $player } 没有进行中的对决。
no-duel-detail = 对决或挑战搁置 { $days } 天就会过期。用 `battleship|challenge|computer` 可以开始一场。
not-your-duel = { $player } 没有参加第 { $duel } 场对决。
not-your-duel-detail = 只有对决双方才能操作。README 上的公共对局人人都可以参加。
duel-over = 第 { $duel } 场对决已结束。
duel-over-detail = 没有开炮。对决搁置 { $days } 天后，轮到开炮的一方判负；如果双方都没开过炮，则对决取消。
gives-way = 名额已满时，没有开过炮的对决会在一天后取消。
out-of-turn = 还没轮到 { $player }。
out-of-turn-detail = 没有开炮。轮到某位玩家时，机器人会提及该玩家。
superseded = { $player } 已经发了更新的列表。
superseded-detail = 这一条到得更晚，所以没有开炮。
repeat = { $player } 已经打过 { $cell } 了。
repeat-detail = 没有开炮。请换一格。


## Replays

replay-alt = 逐炮回放
caption-person = { $player } 的炮击
caption-computer = 电脑的炮击（{ $level }）
result-finished = 由 { $player } 拿下，所有人共开 { $shots } 炮。
result-restarted = 在 { $shots } 炮后重开。
result-sunk = { $winner } 以 { $shots } 炮获胜，对手 { $loser } 开了 { $answers } 炮。
result-resigned = { $winner } 获胜，对手 { $loser } 认输。
result-lapsed = { $winner } 获胜，对手 { $loser } 超时。
sharpest-shot = **最精准的一炮：** { $player } 打向 { $cell }，第 { $number } 炮。{ $odds }
luckiest-shot = **最幸运的一炮：** { $player } 打向 { $cell }，第 { $number } 炮。{ $odds }
par = **作为对比**，赛后让困难级别的电脑攻打同一支舰队，用了 { $shots } 炮。
par-in-duel = **作为对比**，赛后让困难级别的电脑攻打 { $player } 所炮击的那支舰队，用了 { $shots } 炮。
who-sank-what = 谁击沉了哪艘船
moves = 炮击记录
moves-in-duel = 炮击记录（双方分别编号）
link-thread = 对决帖
column-ship = 舰船
column-shot = 炮击
column-chance = 概率
link-all-past-games = 全部历史对局
past-games = 历史对局，第 { $page } 页
link-newer-games = 较新的对局
link-older-games = 较早的对局
