# Japanese. Machine-written: corrections are welcome. en.ftl explains the messages.


## The README block

heading = 海戦ゲーム
intro = **マスをクリック**して Create を押すと、隠れた艦隊を砲撃できます。
intro-marked = 艦が炎上中なので、**印のあるマスをクリック**して Create で砲撃しましょう。
intro-compact = **マスをクリックして砲撃**
intro-compact-marked = **印のあるマスをクリックして砲撃**
paused-notice = **ゲームは一時停止中です**。今は砲撃できません。
last-day = **{ $day }** の終わり（UTC）までの手が有効です。
link-rules = ルール
link-body = Create で実行。約30秒で返信します。
sunk-so-far = { $goal }隻中{ $sunk }隻撃沈
scene-alt = 水平線上の敵艦隊。残存：{ $ships }。
scene-alt-all-sunk = すべて撃沈された敵艦隊。
badge-shots = プレイヤーの砲撃
badge-games = ゲーム数
badge-players = 参加者
badge-alt = { $label }：{ $number }
victory = { $player } がゲーム{ $game }に決着をつけました（全員で計{ $shots }発）。
link-new-game = 新しいゲームを始める
heat-map = 艦がいそうな場所
heat-map-alt = 各マスの命中確率（%）
recent-moves = 最近の砲撃
recent-miss = { $player } **{ $cell }** はずれ
recent-hit = { $player } **{ $cell }** 命中
recent-sunk = { $player } **{ $cell }** で{ $ship }を撃沈
earlier-miss = { $player } **{ $cell }** はずれ（ゲーム{ $game }）
earlier-hit = { $player } **{ $cell }** 命中（ゲーム{ $game }）
earlier-sunk = { $player } **{ $cell }** で{ $ship }を撃沈（ゲーム{ $game }）
leaders = トップ{ $count }
season-leaders = { $season } のトップ{ $count }
no-leaders = まだ誰もいません。1発当てればトップです。
leader = { $shots }発中{ $hits }発命中
duellist = { $won }勝{ $lost }敗
hall-of-fame = 殿堂
champions = 歴代チャンピオン
champion = { $season }： { $player } （{ $hits }発命中）
crew = **乗組員：** { $more ->
        [0] { $players }
       *[other] { $players } ほか{ $more }人
    }
found-and-sunk-by = { $ship }： { $player } が発見して撃沈
found-by-and-sunk-by = { $ship }： { $finder } が発見、 { $player } が撃沈
sunk-by = { $ship }： { $player } が撃沈
column-player = プレイヤー
column-hits = 命中
column-shots = 砲撃
best-game = **最高記録：** { $shots }発（{ $game }、決着は { $player } ）
link-best-game = ゲーム{ $game }
link-duel = 対戦
link-past-games = 過去のゲーム
link-stats = あなたの成績
duel-offer = コンピューター（{ $easy }、{ $normal }、{ $hard }）と**対戦**するか、{ $anyone }こともできます。
link-challenge-anyone = ほかの訪問者に挑戦する
link-challenge-owner = 私に挑戦する
listed-challenge = { $player } が { $since } に対戦相手を募集しました。
listed-challenge-to = { $player } が { $since } に { $rival } に挑戦しました。
link-accept = 受けて立つ
listed-duel = { $duel }： { $first } 対 { $second }。{ $since } に { $next } の番になりました。
best-duellists = 対戦ランキング
standings = 全体の順位表
podium-alt = 上位3人の表彰台
results-title = 海戦ゲームの結果発表


## Boards and fleets

square-water = { $cell } 海
square-miss = { $cell } はずれ
square-hit = { $cell } 命中
square-sunk = { $cell } { $ship }撃沈
square-ship = { $cell } { $ship }
square-latest = { $square }、最新の砲撃
square-marked = { $square }、命中しそうな印つき
square-scouted = { $square }、偵察機の砲撃
text-board-legend = . 海   o はずれ   X 命中   # 撃沈   [ ] 最新の砲撃
text-board-legend-revealed = . 海   o はずれ   X 命中   # 撃沈   S 被弾なし   [ ] 最新の砲撃
boards-as-text = { $boards ->
       *[other] 盤面をテキストで表示
    }
progress = **ゲーム{ $game }** · { $shots ->
        [0] まだ砲撃なし
       *[other] { $shots }発
    }
fleet-afloat = **残存：** { $ships }
fleet-sunk = **撃沈：** { $ships }
fleet-never-hit = **被弾しなかった艦のマス：** { $squares }
open-hit = **被弾した艦がまだ浮いています。**
open-hit-at = **被弾した艦がいます。** { $cell } の隣を狙いましょう。
fleet-goal = { $goal }隻沈めれば勝利です。


## Names

game-name = ゲーム{ $game }
duel-name = 対戦{ $duel }
level-easy = 初級
level-normal = 中級
level-hard = 上級
computer = コンピューター
computer-at = コンピューター（{ $level }）
scout = 偵察機
anonymous = 匿名
the-rival = 対戦相手
ship-carrier = 空母
ship-battleship = 戦艦
ship-cruiser = 巡洋艦
ship-submarine = 潜水艦
ship-destroyer = 駆逐艦
ship-dinghy = ボート
ship-dot = 豆ボート
link-back-to-profile = { $owner } のプロフィールに戻る
link-back-to-repository = { $repository } に戻る
link-back-to-readme = README に戻る
end-of-the-words = 本文は以上です。この先はブラウザー用の画像とリンクです。


## The odds of a shot

percent = { $percent }%
percent-estimated = 約{ $percent }%
odds-certain = 見事な読みです。必ず当たるマスでした。
odds-best = いい狙いです。命中確率{ $chance }で、盤上で最も有望なマスの一つでした。
odds-lucky = 大胆な一発が実を結びました。命中確率は{ $chance }でした。
odds-aside = そのマスの命中確率は{ $chance }でした。


## Replies about the shared game

shot-miss = { $cell } ははずれです。範囲が絞れてきました！
shot-hit = { $cell } に命中！
shot-sunk = { $cell } で{ $ship }を撃沈しました！
shot-won-game = { $cell } で{ $ship }を撃沈し、ゲーム{ $game }に勝利しました！
hunt-ruled-out = おかげで、みんなの候補が{ $misses }マス減りました。
scout-found = 偵察機が{ $shots }発目に **{ $cell }** で艦を見つけました。
hunt-marked = 有望な{ $count }マス：{ $squares }。
hunt-ships-left = { $ships ->
        [1] あと1隻沈めれば勝利です！
       *[other] みんなで沈める艦はあと{ $ships }隻です。
    }
game-length = 全部で{ $shots }発かかりました。
game-ended-since = その後、ゲーム{ $game }は終了しました。
game-started = ゲーム{ $game }が始まりました。
list-hits = { $hits ->
        [0] { $shots }発撃って、命中はありませんでした。
       *[other] { $shots }発中{ $hits }発命中！
    }
list-sunk = { $ships }隻を撃沈しました！
own-rank = あなたは{ $shots }発中{ $hits }発命中で、**{ $place }** です。
own-season-rank = 今シーズンのあなたは{ $shots }発中{ $hits }発命中で、**{ $place }** です。
place = { $players }人中{ $rank }位
reply-to-follow = または `follow` と返信すると、このゲームの結果をお知らせします。
reply-to-duel = コンピューターと1対1で遊ぶには、`duel` と返信してください。
following = ゲーム{ $game }の終了時に { $player } をメンションします。
not-following = ゲーム{ $game }の終了時に { $player } をメンションしません。
followers-told = フォロー中のゲームが終了しました： { $players }
link-replay = リプレイを見る


## Lists of squares

reply-or-click = { $max ->
        [1] ここに `{ $example }` のようにマスを1つ返信するか、下のマスをクリックしてください。
       *[other] ここに `{ $example }` のように最大{ $max }マスを返信するか、下のマスをクリックしてください。
    }
reply-to-fire = { $max ->
        [1] ここに `{ $example }` のようにマスを1つ返信してください。
       *[other] ここに `{ $example }` のように最大{ $max }マスを返信してください。
    }
click-to-fire = 下のマスをクリックすると砲撃できます。
title-to-fire = 砲撃のタイトルは `{ $title }` のように書きます。
result-miss = { $cell } はずれ
result-hit = **{ $cell } 命中**
result-sinking = **{ $cell } { $ship }撃沈**
passed-over = { $count ->
       *[other] { $squares } は砲撃済みのため、スキップしました。
    }
left-over = { $count ->
       *[other] ゲームが終了したため、{ $squares } には砲撃しませんでした。
    }


## Replies about duels. Both players read them, so they say "you" to neither.

challenge-to-anyone = { $player } が対戦相手を募集しています。
challenge-to = { $player } が { $rival } に対戦を挑んでいます。
challenge-made = { $player } の挑戦は、すでに受付を終了しています。
challenge-withdrawn = { $player } が挑戦を取り下げました。
accept-by-reply = 挑戦を受けるには、ここに `accept` と返信してください。
accept-by-rival-reply = { $rival } がここに `accept` と返信すると、対戦が始まります。
rival-not-told = { $rival } には通知していません。このリンクを送ってください： { $link }
accept-by-title = `{ $title }` というタイトルの issue で受けられます。
challenge-terms = 受付は { $until } までです。対戦が成立すると、先攻の { $player } をメンションします。
link-withdraw = 挑戦を取り下げる
duel-began = 対戦{ $duel }が始まりました。
duel-began-detail = { $player } 対 { $rival } です。両艦隊はランダムに配置され、最後まで公開されません。
duel-miss = { $player } の { $cell } への砲撃ははずれました。
duel-hit = { $player } の砲撃が { $cell } に命中！
duel-sunk = { $player } が { $cell } で { $rival } の{ $ship }を撃沈しました！
duel-list-sunk = { $player } が { $rival } の艦を{ $ships }隻撃沈しました！
duel-list-hits = { $hits ->
        [0] { $player } は{ $shots }発撃って、命中はありませんでした。
       *[other] { $player } は{ $shots }発中{ $hits }発命中！
    }
shots-of = { $player }：{ $results }
orders-given = { $player } が予約したマスは、手番を待っています。
orders-replaced = 待機中だったマス（{ $squares }）は、新しい予約に置き換わります。
orders-waiting = { $player } は { $squares } を予約しています。手番が来るたびに順に砲撃します。
orders-wait = 両プレイヤーとも、今からマスを予約できます。それぞれの手番が来ると砲撃します。
duel-next = **対戦{ $duel }** · 次は { $player } の番です（{ $until } まで）。
turns-until-miss = はずれるまで続けて砲撃できます。
turns-salvo = 手番ごとに、自軍の残存艦1隻につき1発を斉射します。今回はあと{ $left }発です。
fleet-of = **{ $owner } の艦隊**（ { $shooter } が砲撃）
link-resign = 降参する
duel-won = { $winner } が対戦{ $duel }に勝利しました！
duel-resigned = { $player } が対戦{ $duel }で降参しました。
duel-called-off = { $player } が対戦{ $duel }を中止しました。
duel-called-off-detail = どちらも砲撃していなかったため、 { $rival } との対戦は成績に数えません。
duel-ended-since = その後、対戦{ $duel }は終了しました。
win-unranked = 砲撃数が少なすぎるため、ランキングでは勝利に数えません。
duel-began-alone = 対戦{ $duel }開始：相手はコンピューター（{ $level }）です。
duel-your-turn = **対戦{ $duel }** · あなたの番です（{ $until } まで）。
duel-miss-alone = { $cell } ははずれでした。
ships-lost = あなたの{ $ships }が撃沈されました。
your-shots = あなた： { $results }
your-fleet = **あなたの艦隊**
duel-won-alone = 対戦{ $duel }に勝利しました！
duel-lost-alone = 対戦{ $duel }はコンピューターの勝ちです。
duel-resigned-alone = 対戦{ $duel }で降参しました。
how-to-place = 砲撃するまでは、`shuffle` で配置し直すか、`place { $places }` のように返信して艦を動かせます。
link-shuffle = 配置し直す
fleet-placed = 艦隊を配置しました。
fleet-unchanged = 艦の位置は変わっていません。
fleet-is-fixed = 最初の砲撃の後は艦を動かせません。
fleet-is-hidden = 人どうしの対戦では、両艦隊ともランダムに配置されます。
fleet-is-hidden-detail = コメントは公開されるため、配置が相手に読まれてしまいます。何も変更していません。
misplaced-unread = { $ship }には、マスと `across` か `down` が必要です。
misplaced-edge = { $ship }が盤面からはみ出します。
misplaced-overlap = { $ship }が{ $other }と重なります。
misplaced-touch = { $ship }が{ $other }に接します。
misplaced-count = 位置の数が多すぎます。艦は{ $ships }隻です。
rematch-by-reply = ここに `rematch` と返信すると再戦できます。
link-duel-again = もう一度対戦する
ended-sunk = { $winner } が対戦{ $duel }で { $loser } に勝利しました。
ended-resigned = { $loser } が対戦{ $duel }で降参し、 { $winner } が勝利しました。
ended-lapsed = 対戦{ $duel }は時間切れです。 { $loser } は期限までに砲撃せず、 { $winner } に敗れました。
ended-unplayed = { $first } と { $second } の対戦{ $duel }は、どちらも砲撃しなかったため中止になりました。


## A player's record

record = { $player } の成績
record-shared-games = 協力ゲーム
record-rank = 順位
record-no-rank = まだなし
record-sinkings = 撃沈
record-best-streak = 最多連続命中
record-duels = **対戦：** { $won }勝{ $lost }敗、{ $place }
record-unranked-duels = **対戦：** { $won }勝{ $lost }敗
record-short-duels = **対戦：** 勝利しましたが、砲撃が少なく記録の対象外です
record-no-duels = **対戦：** 終了した対戦はまだありません
record-medals = **勲章：** { $all }個中{ $earned }個
record-still-to-earn = 未獲得
medal-earned = 勲章を獲得しました！{ $medal }。
medal-earned-by = { $player } が勲章を獲得しました！{ $medal }。
medal-first-blood = 🩸 **一番槍**：協力ゲームで最初に命中
medal-finishing-shot = 🏁 **とどめの一撃**：協力ゲームの勝利を決めた砲撃
medal-long-shot = 🍀 **大穴**：確率{ $percent }%以下のマスに命中
medal-hot-streak = 🎯 **絶好調**：{ $hits }発連続で命中
medal-wrecker = 🧨 **撃沈王**：1回の協力ゲームで{ $sinkings }隻撃沈
medal-old-salt = 🧂 **海の古強者**：協力ゲームで通算{ $shots }発砲撃
medal-duellist = ⚔️ **決闘者**：対戦でほかのプレイヤーの艦隊を撃沈
medal-giant-killer = 👑 **大物食い**：上級のコンピューターに勝利
forgotten = あなたの名前をゲームから削除しました。
forgotten-detail = スコア、盤面、リプレイにあなたの名前はもう表示されず、参加中の対戦も終了しました。あなたの砲撃は合計数に残ります。issue とコメント、git の履歴も残ります。また遊ぶ場合は、ゼロからのスタートです。


## Putting the game on a player's own profile

link-project = このゲームを使う
link-install = このゲームを { $player } のプロフィールに置く
link-paste = または自分で貼り付ける
install = あなた専用のゲーム
install-commit = { $player }/{ $player } で **{ $editor }** を選び、**Commit changes** を押してください。約1分後、プロフィールに盤面が表示されます。
link-editor = 完成済みのワークフローを開く
install-issues-off = 操作には issue を使いますが、そのリポジトリでは無効になっています。先に Settings > General > Features で有効にしてください。
install-no-profile = プロフィールには、アカウントと同じ名前の公開リポジトリの README が表示されます。README 付きで { $form }してから、{ $again }してください。
link-new-repository = { $player }/{ $player } を作成
link-ask-again = もう一度リクエスト
install-manual = ワークフローは{ $manual }にもあります。設定や、ほかのリポジトリでの手順も載っています。
link-set-up = セットアップページ
install-off = この盤面には、ゲームを導入するためのリンクがありません。
install-unreleased = このゲームはまだリリースされていません。
install-unreleased-detail = それまでは1手ごとに数分かかるため、導入用のリンクはありません。後でもう一度お試しください。それでも導入する場合の手順は{ $manual }にあります。


## Help

help = 遊び方
help-rules =
    隠れた1つの艦隊をみんなで砲撃します。艦は縦か横に置かれ、{ $spacing ->
       *[touching] 互いに接することもあります
        [apart] 斜めも含めて互いに接しません
    }。すべてのマスに命中すると艦は沈み、{ $sinking ->
       *[shown] 艦名と位置が公開されます
        [named] 艦名だけが公開され、位置は表示されません
    }。{ $goal ->
        [all] 最後の1隻を沈めれば勝利
       *[other] { $goal }隻沈めれば勝利
    }で、ランキングは命中数で決まります。
help-scout = 被弾中の艦がないときは、偵察機が命中するまで砲撃します。偵察機は撃沈も得点もしません。その後、命中しそうなマスに印がつきますが、ほかのマスも砲撃できます。
help-comments =
    ボットが返信したスレッドでは、コメントでも操作できます。{ $max ->
        [1] `{ $example }` のようにマスを1つ書くと砲撃します
       *[other] `{ $example }` のように最大{ $max }マスを書くと、順に砲撃します
    }。対戦のスレッドではその対戦、それ以外では協力ゲームへの砲撃になります。対戦のスレッドでは `accept`、`resign`、`rematch` も、どのスレッドでも `duel`、`challenge anyone`、`help`、`stats`、`follow`、`unfollow` も使えます。新しい issue に使えるタイトルは次のとおりです：
help-shoot = `battleship|shoot|A1` で、A1 から { $last } までのマスを1つ砲撃します。
help-new = `battleship|new` で次のゲームを始めます。ゲームの進行中はオーナーだけが使えます。
help-challenge = `battleship|challenge|computer` で対戦を始めます（オーナーが許可している場合）。`battleship|challenge|anyone` でほかの訪問者から相手を募集し、`battleship|challenge|@LOGIN` で特定の人に挑戦し、`battleship|accept|LOGIN` で挑戦を受けます。
help-duel = `battleship|duel|A1` で対戦中に砲撃し、`battleship|resign` で降参します。
help-place = コンピューター戦の最初の砲撃の前なら、`battleship|shuffle` で艦隊を配置し直し、`battleship|place|A1 across, A2 down` で艦を順に置けます。どちらもコメントでも使えます。
help-rematch = `battleship|rematch` で前回の相手にもう一度挑戦します。
help-follow = `battleship|follow` で協力ゲームの終了時に一度だけメンションを受け取り、`battleship|unfollow` で解除します。
help-stats = `battleship|stats` で自分の成績と勲章を表示します。
help-install = `battleship|install` で、このゲームを自分のプロフィールに置くためのリンクが届きます。
help-forget = `battleship|forget` で自分の名前とスコアをゲームから削除します。元には戻せません。
help-help = `battleship|help` でこの説明を表示します。
help-issues = ボットが読んだ時点で開いている issue が実行されます。後から閉じても取り消しにはなりません。


## Titles with no clear meaning

mistake-not-a-command = そのタイトルはゲームの操作ではありません。
mistake-unknown-action = このゲームにその操作はありません。
mistake-no-square = 砲撃するマスが指定されていません。
mistake-not-a-square = それはマスの名前ではありません。
mistake-several-squares = マスは1つずつ指定してください。
mistake-after-word = `{ $word }` の後には何も書けません。
mistake-no-rival = 挑戦の相手は、コンピューター、誰でも、特定のアカウント1つのいずれかです。
mistake-not-a-list = それはマスのリストではありません。
mistake-no-duel-square = 対戦の砲撃では、マスを1つ指定します。
mistake-no-challenger = 誰の挑戦を受けるか指定してください。
remedy-shot = 何も実行していません。砲撃のタイトルは `battleship|shoot|A1` のように書き、A1 から { $last } までのマスを1つ指定します。ほかのタイトルは `battleship|help` で確認できます。
remedy-challenge = 何も実行していません。使えるタイトルは `battleship|challenge|anyone`、`battleship|challenge|@LOGIN`、`battleship|challenge|computer` です。最後のものは `computer-easy`、`computer-normal`、`computer-hard` にもできます。
remedy-list = 砲撃は行っていません。リストは A1 から { $last } までのマスで、`{ $example }` のように書きます。
hint = 何も実行していませんので、ゲームへの指示であれば `{ $comment }` とだけ返信してください。
remedy-accept = 何も実行していません。挑戦を受けるタイトルは `battleship|accept|LOGIN` です。
remedy-duel-shot = 何も実行していません。タイトルは `battleship|duel|A1` のように書きます。


## Refusals. Each has a headline, and a detail under it.

off-board = { $square } はこの盤面にないマスです。
off-board-detail = 砲撃は行っていません。マスは A1 から { $last } までです。
taken = { $cell } は砲撃済みです。
taken-detail = 先に { $player } が砲撃しました。今回は数えませんので、別のマスを選んでください。
taken-in-issue-detail = 先に { $player } が { $issue } で砲撃しました。今回は数えませんので、別のマスを選んでください。
all-spent = どのマスも砲撃済みです。
all-spent-detail = 砲撃は行っていません。別のマスを選んでください。
too-many = { $max ->
        [1] 1つのコメントに書けるのは1マスだけです。
       *[other] 1つのコメントに書けるのは{ $max }マスまでです。
    }
too-many-detail = 砲撃は行っていません。マスを減らして、もう一度返信してください。
not-shown = このスレッドには、進行中のゲームがまだ表示されていませんでした。
not-shown-detail = そのため、砲撃は行っていません。こちらがその盤面です。もう一度マスを送ってください。
too-fast = { $player } の投稿が速すぎます。
too-fast-detail = 1つのアカウントが一度に投稿できるのは25回までで、その後は1分に1回です。この投稿は実行されません。これ以降の速すぎる投稿には返信もしません。
stale = そのリンクはゲーム{ $game }のものでした。
stale-detail = ページが古かったため、何も実行していません。現在はゲーム{ $game }です。
game-over = ゲーム{ $game }は終了しました。
game-over-detail = 今回は数えません。`battleship|new` で誰でも次のゲームを始められます。
owner-only = ゲーム{ $game }はまだ進行中です。
owner-only-detail = やり直せるのはリポジトリのオーナーか管理者だけです。ぜひ決着に力を貸してください。
already-new = ゲーム{ $game }は始まったばかりです。
already-new-detail = 新しく始める必要はありませんでした。
too-soon = 大砲はまだ装填中です。
too-soon-minutes = 今回は数えません。{ $minutes }分後にまた砲撃できます。
too-soon-hours = 今回は数えません。{ $hours }時間後にまた砲撃できます。
too-soon-days = 今回は数えません。{ $days }日後にまた砲撃できます。
followers-full = このゲームのフォロワーは上限に達しています。
followers-full-detail = 1つのコメントで通知できるのは{ $max }人までです。
paused = ゲームは一時停止中です。
paused-detail = 何も実行していません。ゲームは今の状態から再開します。停止中に対戦が時間切れになることはありません。
ended = ゲームは { $day } に終了しました。
ended-detail = 終了後のため、何も実行していません。ご参加ありがとうございました。
move-waits = **この手は待機中です**。ゲームが止まっており、オーナーには { $issue } で知らせました。復旧すると待機中の手を実行し、返信します。送り直す必要はありません。1つのアカウントから一度に25件、その後は1分に1件を超えた分は実行されません。
blocked = このアカウントはここでは遊べません。
blocked-detail = リポジトリのオーナーが、このアカウントをゲームからブロックしています。
deleted-account = この issue を作成したアカウントはもう存在しません。
deleted-commenter = そのコメントを書いたアカウントはもう存在しません。
deleted-account-detail = 記録するプレイヤーがいないため、何も実行していません。
duels-off = ここでは対戦が無効になっています。
duels-off-detail = 協力ゲームには誰でも参加できます。
duels-full = 対戦の枠に空きがありません。
duels-full-detail = 同時に行えるのは、受付中の挑戦を含めて{ $max }件までです。どれかが終わったら、もう一度お試しください。
already-duelling = { $player } はすでに対戦{ $duel }に参加しています。
already-duelling-detail = 先にその対戦を終えるか、`battleship|resign` で降参する必要があります。
already-challenging = { $player } の挑戦はまだ受付中です。
already-challenging-detail = 先にその挑戦が成立するか、取り下げられる必要があります。`battleship|resign` で取り下げられます。
own-challenge = 自分自身とは対戦できません。
own-challenge-detail = 挑戦は、ほかの人に受けてもらうものです。
no-such-challenge = その名前の人からの受付中の挑戦はありません。
no-challenge-here = このスレッドに受付中の挑戦はありません。
no-such-challenge-detail = すでに成立したか、取り下げられたか、期限切れの可能性があります。`battleship|challenge|anyone` というタイトルの issue で新しく挑戦できます。
not-the-rival = その挑戦は { $player } 宛てではありません。
not-the-rival-detail = 受けられるのは指名されたアカウントだけです。`battleship|challenge|anyone` というタイトルの issue で新しく挑戦できます。
not-challenging = { $player } には、該当する取り下げ可能な挑戦がありません。
not-challenging-detail = すでに成立したか、取り下げられたか、期限切れの可能性があります。何も変更していません。
not-in-this-thread = このスレッドに進行中の対戦はありません。
not-in-this-thread-detail = 何も実行していません。`battleship|challenge|computer` というタイトルの issue で対戦を始められます。
thread-is-taken = このスレッドには、すでに対戦か挑戦があります。
not-begun = この対戦はまだ始まっていません。
not-begun-detail = 砲撃は行っていません。対戦が成立すると、マスを予約できます。
no-rematch = { $player } がここで再戦できる対戦はありません。
no-rematch-detail = 再戦できるのは、最後に終えた対戦だけです。`battleship|challenge|@LOGIN` というタイトルの issue なら、好きな相手に挑戦できます。
no-duel = { $player } に進行中の対戦はありません。
no-duel-detail = 対戦や挑戦は、{ $days }日間放置すると期限切れになります。`battleship|challenge|computer` で新しく始められます。
not-your-duel = { $player } は対戦{ $duel }に参加していません。
not-your-duel-detail = 操作できるのは対戦している両者だけです。README の協力ゲームには誰でも参加できます。
duel-over = 対戦{ $duel }は終了しました。
duel-over-detail = 砲撃は行っていません。{ $days }日間放置された対戦は手番側の負けになり、どちらも砲撃していなければ中止になります。
gives-way = 枠がすべて埋まっているときは、砲撃のない対戦は1日で中止になります。
out-of-turn = 今は { $player } の番ではありません。
out-of-turn-detail = 砲撃は行っていません。手番が来たらメンションでお知らせします。
superseded = { $player } は、より新しいリストを送っています。
superseded-detail = このリストは後から届いたため、砲撃は行っていません。
repeat = { $player } はすでに { $cell } を砲撃しています。
repeat-detail = 砲撃は行っていません。別のマスを選んでください。


## Replays

replay-alt = 1発ずつ振り返るリプレイ
caption-person = { $player } の砲撃
caption-computer = コンピューター（{ $level }）の砲撃
result-finished = { $player } が決着をつけました（全員で計{ $shots }発）。
result-restarted = { $shots }発の時点でやり直しになりました。
result-sunk = { $winner } （{ $shots }発）が { $loser } （{ $answers }発）に勝利しました。
result-resigned = { $loser } の降参により、 { $winner } が勝利しました。
result-lapsed = { $loser } の時間切れにより、 { $winner } が勝利しました。
sharpest-shot = **最も鋭い一発：** { $player } の { $cell }（{ $number }発目）。{ $odds }
luckiest-shot = **最も幸運な一発：** { $player } の { $cell }（{ $number }発目）。{ $odds }
par = **参考までに**、終了後に上級のコンピューターが同じ艦隊に挑んだところ、{ $shots }発かかりました。
par-in-duel = **参考までに**、 { $player } が砲撃した艦隊に終了後、上級のコンピューターが挑んだところ、{ $shots }発かかりました。
who-sank-what = 誰が何を沈めたか
moves = 砲撃の記録
moves-in-duel = 砲撃の記録（番号はプレイヤーごと）
link-thread = 対戦のスレッド
column-ship = 艦
column-shot = 砲撃
column-chance = 確率
link-all-past-games = 過去のゲーム一覧
past-games = 過去のゲーム（{ $page }ページ目）
link-newer-games = 新しいゲームへ
link-older-games = 古いゲームへ
