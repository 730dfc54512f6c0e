# Simplified Chinese. Machine-written: corrections are welcome. en.ftl explains the messages.


## The README block

heading = 海战棋
intro = **点击格子**向隐藏的舰队开炮，然后在打开的页面上按 Create。
intro-marked = 有舰船起火了！**点击带标记的格子**开炮，然后按 Create。
intro-compact = **点击格子开炮**
intro-compact-marked = **点击带标记的格子开炮**
paused-notice = **游戏已暂停**。暂时谁都不能开炮。
first-day = 开始时间: **{ $day }**
last-day = 结束时间: **{ $day }**
link-rules = 规则
link-body = 按 Create 即可，机器人约半分钟后回复。
sunk-so-far = 已击沉 { $sunk }/{ $goal } 艘
scene-alt = 地平线上的敌方舰队。未沉没：{ $ships }。
scene-alt-all-sunk = 敌方舰队已全部沉没。
badge-shots = 玩家开炮次数
badge-games = 对局数
badge-players = 玩家
badge-alt = { $label }：{ $number }
victory = { $player } 赢得了第 { $game } 局，全局共开 { $shots } 炮。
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
no-leaders = 还没有人命中，来当第一个吧！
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
best-game = **最短一局：** { $game }，共开 { $shots } 炮，由 { $player } 获胜
link-best-game = 第 { $game } 局
link-duel = 对决
link-past-games = 历史对局
link-stats = 你的战绩
duel-offer = **自己开一局**，对战电脑（{ $easy }、{ $normal }、{ $hard }），或{ $anyone }。
link-challenge-anyone = 挑战其他访客
link-challenge-owner = 向我挑战
listed-challenge = { $player } 从 { $since } 起一直在寻找对手。
listed-challenge-to = { $player } 于 { $since } 向 { $rival } 发起了挑战。
link-accept = 应战
listed-duel = { $duel }： { $first } 对阵 { $second }。从 { $since } 起轮到 { $next } 开炮。
best-duellists = 对决高手
standings = 完整排名
podium-alt = 前三名的领奖台
results-title = 海战棋的获胜者
results-title-of = { $season } 的获胜者
results-corrected = 获胜者有变动。以下是更正后的结果。
nobody-scored = 没有人命中。
tie-break = 命中数相同时，先达到该数的玩家排名靠前。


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
fleet-goal = 击沉其中 { $goal } 艘即可获胜。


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
end-of-the-words = 下面的长行是供浏览器显示的图片，之后还有回复内容。


## The odds of a shot

percent = { $percent }%
percent-estimated = 约 { $percent }%
odds-certain = 好眼力！那一格必定命中。
odds-best = 瞄得好！那是最好的格子之一，命中概率为 { $chance }。
odds-lucky = 运气真好！那一格的命中概率只有 { $chance }。
odds-aside = 那一格的命中概率是 { $chance }。


## Replies about the shared game

shot-miss = { $cell } 未中。
shot-hit = { $cell } 命中！
shot-sunk = 你在 { $cell } 击沉了{ $ship }！
shot-won-game = 你在 { $cell } 击沉了{ $ship }，赢下了第 { $game } 局！
scout-found = 电脑的侦察机用 { $shots } 炮在 **{ $cell }** 发现了一艘舰船。
hunt-ships-left = { $ships ->
        [1] **只剩一艘了！** 谁击沉它，谁就赢得本局。
       *[other] **打得好！** 还要击沉 { $ships } 艘船。
    }
game-length = 这是最后一艘船。本局总共用了 { $shots } 炮。
game-ended-since = 在你这一步之后，第 { $game } 局结束了。
game-started = 第 { $game } 局开始了。
list-hits = { $hits ->
        [0] { $shots } 炮均未命中。
       *[other] { $shots } 炮命中 { $hits } 次！
    }
list-sunk = 你击沉了 { $ships } 艘船！
own-rank = 你的排名是 **{ $place }**，{ $shots } 炮命中 { $hits } 次。
own-season-rank = 你在 { $season } 的排名是 **{ $place }**，{ $shots } 炮命中 { $hits } 次。
place = { $players } 人中的第 { $rank } 名
other-ways = 更多玩法
reply-to-follow = 回复 `follow`，本局结束时就会通知你。
reply-to-duel = 回复 `duel`，就能和电脑单独来一局。
following = 第 { $game } 局结束时会通知 { $player }。
not-following = 第 { $game } 局结束时不会通知 { $player }。
followers-told = { $players } ：你关注的那一局已结束。
link-replay = 观看回放
new-by-reply = 想再玩一局，请回复 `new` 或点击这里： { $link }


## Lists of squares

reply-or-click = { $max ->
        [1] 要开炮，请点击格子，或回复一个格子，如 `{ $example }`。
       *[other] 要开炮，请点击格子，或回复最多 { $max } 个格子，如 `{ $example }`。
    }
reply-to-fire = { $max ->
        [1] 要开炮，请回复一个格子，如 `{ $example }`。
       *[other] 要开炮，请回复最多 { $max } 个格子，如 `{ $example }`。
    }
click-to-fire = 点击下方的格子开炮。
title-to-fire = 要开炮，请使用 `{ $title }` 这样的标题。
wait-until = 请等到 **{ $time }**。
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
challenge-made = { $player } 发起过挑战，但现在已不能应战。
challenge-withdrawn = { $player } 撤回了挑战。
accept-by-reply = 要接受挑战，请回复 `accept`。
accept-by-rival-reply = { $rival } 回复 `accept` 即可应战。
rival-not-told = { $rival } 没有收到通知，请把这个链接发给对方： { $link }
accept-by-title = 要应战，请创建标题为 `{ $title }` 的 issue。
challenge-terms = 挑战有效期至 { $until }。有人应战后， { $player } 会收到通知并先开炮。
link-withdraw = 撤回挑战
duel-began = 第 { $duel } 场对决开始了。
duel-began-detail = { $player } 对阵 { $rival }。双方舰队随机布置，结束前不会公开。
duel-miss = { $player } 向 { $cell } 开炮，未中。
duel-hit = { $player } 命中了 { $cell }！
duel-sunk = { $player } 在 { $cell } 击沉了 { $rival } 的{ $ship }！
duel-list-sunk = { $player } 击沉了 { $rival } 的 { $ships } 艘船！
duel-both-sunk = { $player } 和 { $rival } 都击沉了对方的船！
duel-list-hits = { $hits ->
        [0] { $player } 开了 { $shots } 炮，均未命中。
       *[other] { $player } 开了 { $shots } 炮，命中 { $hits } 次！
    }
shots-of = { $player }：{ $results }
orders-given = { $player } 列出的格子已保存。
orders-replaced = 新列表取代了这些尚未开炮的格子：{ $squares }。
orders-waiting = 轮到 { $player } 时，会自动依次向 { $squares } 开炮。
duel-invitation = 轮到 { $player } 开炮：请点击格子，或回复几个格子，如 `{ $example }`。
orders-invitation = 轮到 { $rival } 开炮。 { $player } 可以提前回复格子，如 `{ $example }`。
fires-next = 轮到 { $player } 开炮。
duel-next = **第 { $duel } 场对决** · { $player } 最迟须在 { $until } 开炮
turns-until-miss = 一方可以连续开炮，直到未命中为止。
turns-salvo = 每个回合，玩家有几艘未沉的船，就能开几炮。本回合还剩 { $left } 炮。
fires-here = **{ $player } 向这里开炮**
link-resign = 认输
duel-won = { $winner } 赢得了第 { $duel } 场对决！
duel-resigned = { $player } 在第 { $duel } 场对决中认输。
duel-called-off = { $player } 取消了第 { $duel } 场对决。
duel-called-off-detail = 双方都没有开炮，因此与 { $rival } 的这场对决没有胜者。
duel-ended-since = 在那一步之后，第 { $duel } 场对决结束了。
win-unranked = 开炮次数太少，这场胜利不计入排名。
duel-began-alone = 第 { $duel } 场对决开始了，对手是电脑（{ $level }）。
duel-your-turn = **第 { $duel } 场对决** · 最迟请在 { $until } 开炮
duel-miss-alone = 你在 { $cell } 未命中。
ships-lost = 电脑击沉了你的{ $ships }。
both-sunk-alone = 你和电脑都击沉了战舰！
enemy-fleet = **敌方舰队**
your-fleet = **你的舰队**
duel-won-alone = 你赢得了第 { $duel } 场对决！
duel-lost-alone = 电脑赢得了第 { $duel } 场对决。
duel-resigned-alone = 你在第 { $duel } 场对决中认输了。
how-to-move-ships = 想在开炮前移动舰船，请回复 `shuffle`，或修改下面这一行后发送。
fleet-placed = 你的舰队已就位。
fleet-unchanged = 你的舰船仍在原位。
fleet-is-fixed = 第一炮之后不能再移动舰船。
fleet-is-hidden = 两人对决时不能移动舰船。
fleet-is-hidden-detail = 评论是公开的，对手会看到舰船的位置。双方舰队都随机布置。
misplaced-unread = { $ship }需要一个位置，如 `A1 across` 或 `A1 down`。
misplaced-name = 有船名无法识别，或被用了两次。
misplaced-ends = { $ship }需要同一行或同一列中的 { $length } 个格子。
misplaced-edge = { $ship }会超出棋盘。
misplaced-overlap = { $ship }会与{ $other }重叠。
misplaced-touch = { $ship }会碰到{ $other }。
misplaced-count = 给出的位置比舰船多。舰队只有 { $ships } 艘船。
rematch-by-reply = 想再战一场，请回复 `rematch`。
link-duel-again = 再战一场
ended-sunk = { $winner } 在第 { $duel } 场对决中战胜了 { $loser }。
ended-resigned = { $loser } 在第 { $duel } 场对决中认输， { $winner } 获胜。
ended-lapsed = { $loser } 未按时开炮，因此 { $winner } 赢得了第 { $duel } 场对决。
ended-unplayed = { $first } 与 { $second } 的第 { $duel } 场对决因无人开炮而取消。


## A player's record

record = { $player } 的战绩
record-shared-games = 公共对局（累计）
record-rank = 排名
record-no-rank = 暂无
record-sinkings = 击沉舰船数
record-best-streak = 最多连续命中
record-duels = **对决：** { $won } 胜 { $lost } 负，排在 { $place }
record-unranked-duels = **对决：** { $won } 胜 { $lost } 负
record-short-duels = **对决：** 赢过，但开炮太少，未计入排名
record-no-duels = **对决：** 还没有完成过
record-medals = **勋章：** { $earned }/{ $all }
record-still-to-earn = 尚未获得的勋章
medal-earned = 你获得了一枚勋章！{ $medal }。
medal-earned-by = { $player } 获得了一枚勋章！{ $medal }。
medal-first-blood = 🩸 **第一滴血**：在一局公共对局中第一个命中
medal-finishing-shot = 🏁 **致胜一击**：打出赢下公共对局的一炮
medal-long-shot = 🍀 **神来一炮**：在概率不超过 { $percent }% 时命中
medal-hot-streak = 🎯 **弹无虚发**：连续命中 { $hits } 次
medal-wrecker = 🧨 **舰船克星**：在一局公共对局中击沉 { $sinkings } 艘船
medal-old-salt = 🧂 **老水手**：在公共对局中累计开 { $shots } 炮
medal-duellist = ⚔️ **决斗者**：在对决中击沉另一位玩家的舰队
medal-giant-killer = 👑 **巨人杀手**：战胜困难级别的电脑
forgotten = 你的名字已从游戏中移除。
forgotten-detail = 所有成绩、棋盘和回放中都不再有你的名字，你正在进行的对决也已结束。你开过的炮仍计入总数。你的 issue、评论以及 git 历史不会被删除。如果再来玩，你的成绩将从零开始。


## Putting the game on a player's own profile

link-project = 获取此游戏
link-install = 把这个游戏放到你的主页
link-paste = 或自己粘贴
install = 你自己的游戏
install-commit = 在 { $player }/{ $player } 中 **{ $editor }**，然后按 **Commit changes**。大约一分钟后，棋盘就会出现在你的主页上。
link-editor = 打开现成的工作流
install-issues-off = 游戏需要用到 issue，但该仓库关闭了这项功能。请先在 Settings > General > Features 中开启。
install-no-profile = 你需要先有一个主页 README，它放在与你的账号同名的公开仓库中。请{ $form } 并添加 README，然后{ $again }。
link-new-repository = 创建 { $player }/{ $player }
link-ask-again = 再次请求
install-manual = { $manual }提供同样的工作流，以及用于其他仓库的步骤。
link-set-up = 安装说明页
install-off = 这个棋盘的所有者关闭了安装链接。
install-unreleased = 这个游戏还没有发布版本。
install-unreleased-detail = 没有发布版本时，你安装的游戏每一步都要花几分钟。请稍后再试。如果仍想安装，步骤见{ $manual }。


## Help

help = 玩法
help-rules =
    大家向同一支隐藏的舰队开炮。舰船横放或竖放，{ $spacing ->
       *[touching] 可以彼此相邻
        [apart] 互不相邻，连角也不相接
    }。一艘船的所有格子都被命中就会沉没，随后棋盘会{ $sinking ->
       *[shown] 显示这艘船
        [named] 公布船名，但不显示它的位置
    }。{ $goal ->
        [all] 谁击沉最后一艘船，谁就获胜
       *[other] 击沉 { $goal } 艘船即获胜
    }，排行榜按玩家的命中次数排名。
help-scout = 没有舰船起火时，电脑的侦察机会一直开炮，直到发现一艘。它从不击沉舰船，也不得分。随后棋盘会标出最可能命中的格子，但你可以向任何格子开炮。
help-comments =
    你也可以通过回复机器人来玩。{ $max ->
        [1] 写下一个格子，如 `{ $example }`
       *[other] 写下最多 { $max } 个格子，如 `{ $example }`
    }。写 `board` 可查看棋盘，写 `stats` 可查看你的战绩，写 `follow` 或 `unfollow` 可选择是否在本局结束时收到通知。
help-duel-comments = 想自己开一局，可以回复 `duel` 对战电脑，或回复 `challenge anyone` 或 `challenge @LOGIN` 挑战真人，对方回复 `accept` 即可应战。此后直到对决结束，你在该帖里写的格子都算在你的对决中。回复 `resign` 可以认输，回复 `rematch` 可以再战一场。
help-titles = 用 issue 标题来玩
help-shoot = `battleship|shoot|A1` 向一个格子开炮，范围是 A1 到 { $last }。
help-new = `battleship|new` 开始下一局。只有仓库所有者才能重开进行中的对局。
help-challenge = `battleship|challenge|computer` 开始一场与电脑的对决。`battleship|challenge|anyone` 挑战任意访客，`battleship|challenge|@LOGIN` 挑战指定账号。`battleship|accept|LOGIN` 接受该玩家的挑战。
help-duel = `battleship|duel|A1` 在你的对决中开炮，`battleship|resign` 认输。
help-place = 对战电脑时，在你开第一炮之前，可用 `battleship|shuffle` 随机移动舰船，或用 `battleship|place|destroyer A1-B1` 移动你指定的舰船。两者也可以写在回复里。
help-rematch = `battleship|rematch` 再次挑战上一位对手。
help-follow = `battleship|follow` 会在公共对局结束时通知你一次，`battleship|unfollow` 取消该通知。
help-stats = `battleship|stats` 显示你的战绩和勋章。
help-install = `battleship|install` 会给你一个链接，用来把这个游戏放到你自己的主页。
help-forget = `battleship|forget` 将你的名字和成绩从游戏中永久移除。
help-help = `battleship|help` 显示这些规则，`battleship|board` 只显示棋盘。
help-issues = 要撤回一步操作，请在机器人读取之前关闭对应的 issue。之后再关闭就没有作用了。


## Titles with no clear meaning

mistake-not-a-command = 这个标题不是游戏操作。
mistake-unknown-action = 游戏无法识别这条指令。
mistake-no-square = 这个标题没有写要向哪一格开炮。
mistake-not-a-square = 这不是格子的名称。
mistake-several-squares = 一个标题只能向一个格子开炮。
mistake-after-word = 标题必须以 `{ $word }` 结尾。
mistake-no-rival = 这个挑战没有写明要挑战谁。
mistake-not-a-list = 这不是格子列表。
mistake-no-duel-square = 对决中的每一炮必须指定一个格子，且只能一个。
mistake-no-challenger = 这个标题没有写明你要接受谁的挑战。
remedy-shot = 请点击格子，或创建标题形如 `battleship|shoot|A1` 的 issue，格子范围是 A1 到 { $last }。`battleship|help` 会列出其他标题。
remedy-challenge = 请创建标题为 `battleship|challenge|anyone`、`battleship|challenge|@LOGIN` 或 `battleship|challenge|computer` 的 issue。要选择难度，请写 `computer-easy` 或 `computer-hard`。
remedy-list = 没有开炮。请回复 A1 到 { $last } 之间的格子，如 `{ $example }`。
remedy-accept = 请创建标题为 `battleship|accept|LOGIN` 的 issue，并填入挑战者的用户名。
remedy-duel-shot = 请点击格子，或创建标题形如 `battleship|duel|A1` 的 issue。


## Hints, for a comment that is not quite a command. $words is a list of commands.

hint-squares = 未执行任何操作。要开炮，请只回复格子，如 `{ $example }`。这里还可以用这些指令：{ $words }。
hint-words = 未执行任何操作。请只回复以下指令中的一条：{ $words }。
hint-placing = 未执行任何操作。要移动舰船，请回复 `shuffle`，或修改 `place { $places }` 后发送。如果不带开头那个词，就会向这些格子开炮，之后舰船便不能再移动。
hint-challenged = 未执行任何操作。要接受挑战，请只回复 `accept`。如果不想应战，无需回复。
hint-challenger = 未执行任何操作。你的挑战仍在等待应战。要撤回，请只回复 `resign`。


## Refusals. Each has a headline, and a detail under it.

off-board = 这个棋盘上没有 { $square } 这一格。
off-board-detail = 没有开炮。格子范围是 A1 到 { $last }。
taken = { $cell } 已经打过了。
taken-detail = { $player } 先打了这一格。这次不计入炮数。
taken-in-issue-detail = { $player } 先打了这一格（见 { $issue } ）。这次不计入炮数。
all-spent = 这些格子都已经打过了。
all-spent-detail = 没有开炮，这次也不计入炮数。
too-many = { $max ->
        [1] 一次只能向一个格子开炮。
       *[other] 一次最多只能向 { $max } 个格子开炮。
    }
too-many-detail = 没有开炮。请少写几个格子再发送。
not-shown = 还没有开炮。请先看棋盘。
not-shown-detail = 你留言时，本帖还没显示过这个棋盘。请看过之后重新发送格子。
too-fast = { $player } 发得太快了。
too-fast-detail = 这一条没有执行。每个账号可以连续发 25 条，之后每分钟一条。再有超出限制的内容，将不会得到回复。
stale = 第 { $game } 局已结束，因此没有开炮。
stale-won = { $player } 已赢得第 { $game } 局，因此没有开炮。
stale-detail = 这是第 { $game } 局的棋盘。
game-over = 第 { $game } 局已结束。
game-over-detail = 未执行任何操作。任何人都可以开始下一局。
owner-only = 第 { $game } 局仍在进行。
owner-only-detail = 只有仓库所有者或管理员才能重开，方法是创建标题为 `battleship|new` 的 issue。
already-new = 第 { $game } 局才刚刚开始。
already-new-detail = 还没有人开炮，因此不需要重开。
too-soon = 现在还不能再次开炮。
too-soon-minutes = 没有开炮。{ $minutes } 分钟后可以再次开炮。
too-soon-hours = 没有开炮。{ $hours } 小时后可以再次开炮。
too-soon-days = 没有开炮。{ $days } 天后可以再次开炮。
followers-full = 本局的关注人数已满。
followers-full-detail = GitHub 的一条评论最多只能通知 { $max } 人。
paused = 游戏已暂停。
paused-detail = 未执行任何操作。游戏之后会从当前进度继续，暂停期间对决不会超时。
not-started = 游戏还没有开始。
not-started-detail = 本次操作未生效。请在开始时间 **{ $day }** 再来。
ended = 游戏已于 { $day } 结束。
ended-detail = 未执行任何操作。感谢光临！
move-waits = **你的这一步正在等待执行**。游戏停止了，已在 { $issue } 中通知所有者。你无需重新发送，游戏恢复后机器人会执行这一步。对同一账号，机器人会连续执行 25 条，之后每分钟一条，其余的将被丢弃。
blocked = 这个账号不能在这里玩。
blocked-detail = 仓库所有者已禁止该账号参与游戏。
deleted-account = 创建这个 issue 的账号已被删除。
deleted-commenter = 发表那条评论的账号已被删除。
deleted-account-detail = 未执行任何操作。
duels-off = 这里已关闭对决。
duels-off-detail = 你仍然可以在公共对局中开炮。
duels-full = 对决名额已满。
duels-full-detail = 对决和等待应战的挑战合计最多 { $max } 场。请等其中一场结束后再试。
already-duelling = { $player } 已经在第 { $duel } 场对决中了。
already-duelling-detail = 请先打完那一场，或创建标题为 `battleship|resign` 的 issue 认输。
already-challenging = { $player } 已有一个等待应战的挑战。
already-challenging-detail = 请等人应战，或创建标题为 `battleship|resign` 的 issue 将其撤回。
own-challenge = 你不能和自己对决。
own-challenge-detail = 你的挑战要由别人来接受。
no-such-challenge = 该玩家没有等待应战的挑战。
no-challenge-here = 本帖没有等待应战的挑战。
no-such-challenge-detail = 挑战可能已被接受、撤回或已过期。要自己发起挑战，请回复 `challenge anyone`。
not-the-rival = 这个挑战不是发给 { $player } 的。
not-the-rival-detail = 只有被挑战的玩家才能应战。
not-challenging = { $player } 在这里没有可撤回的挑战。
not-challenging-detail = 没有任何改动。挑战可能已被接受、撤回或已过期。
not-in-this-thread = { $player } 在本帖没有对决。
not-in-this-thread-detail = 未执行任何操作。要继续对决，请在显示该对决棋盘的帖子里回复。
thread-is-taken = 本帖已有一个等待应战的挑战。
thread-is-taken-detail = 要另外发起挑战，请创建标题为 `battleship|challenge|anyone` 或 `battleship|challenge|@LOGIN` 的 issue。
not-begun = 这场对决还没开始。
not-begun-detail = 未执行任何操作。有人应战后，对决才会开始。
no-rematch = { $player } 没有可以再战的对决。
no-rematch-detail = 再战是把你最近完成的对决再打一场。要开始新的对决，请回复 `duel` 或 `challenge @LOGIN`。
no-duel = { $player } 没有进行中的对决。
no-duel-detail = 对决或挑战 { $days } 天无人操作就会过期。
not-your-duel = { $player } 没有参加第 { $duel } 场对决。
not-your-duel-detail = 只有对决双方才能操作。任何人都可以在公共对局中开炮。
duel-over = 第 { $duel } 场对决已结束。
duel-over-detail = 没有开炮。对决 { $days } 天无人操作也会结束。
out-of-turn = 还没轮到 { $player }。
out-of-turn-detail = 没有开炮。轮到某位玩家时，该玩家会收到通知。
superseded = { $player } 已经发了更新的列表。
superseded-detail = 这份较旧的列表到得更晚，所以没有按它开炮。
repeat = { $player } 已经打过 { $cell } 了。
repeat-detail = 没有开炮，也不会失去这个回合。


## Replays

replay-alt = 逐炮回放
caption-person = { $player } 的炮击
caption-computer = 电脑的炮击（{ $level }）
result-finished = { $player } 获胜。本局总共用了 { $shots } 炮。
result-restarted = 在 { $shots } 炮后重开。
result-sunk = { $winner } 以 { $shots } 炮获胜，对手 { $loser } 开了 { $answers } 炮。
result-resigned = { $winner } 获胜，对手 { $loser } 认输。
result-lapsed = { $winner } 获胜，对手 { $loser } 未按时开炮。
sharpest-shot = **瞄得最好的一炮：** { $player } 打向 { $cell }，第 { $number } 炮。{ $odds }
luckiest-shot = **最幸运的一炮：** { $player } 打向 { $cell }，第 { $number } 炮。{ $odds }
par = **作为对比**，困难级别的电脑用 { $shots } 炮击沉了同一支舰队。
par-in-duel = **作为对比**，困难级别的电脑用 { $shots } 炮击沉了 { $player } 所炮击的那支舰队。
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
