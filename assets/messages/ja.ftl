# Japanese. Machine-written: corrections are welcome. en.ftl explains the messages.


## The README block

heading = 海戦ゲーム
intro = **マスをクリック**し、開いたページで Create を押すと、隠れた艦隊を砲撃できます。
intro-marked = 艦が炎上中！**印のあるマスをクリック**し、Create を押して砲撃しましょう。
intro-compact = **マスをクリックして砲撃**
intro-compact-marked = **印のあるマスをクリックして砲撃**
paused-notice = **ゲームは一時停止中です**。今は誰も砲撃できません。
first-day = 開始: **{ $day }**
last-day = 終了: **{ $day }**
link-rules = ルール
link-body = Create を押すと実行され、約30秒でボットが返信します。
sunk-so-far = { $goal }隻中{ $sunk }隻撃沈
scene-alt = 水平線上の敵艦隊。残存：{ $ships }。
scene-alt-all-sunk = すべて撃沈された敵艦隊。
badge-shots = プレイヤーの砲撃
badge-games = ゲーム数
badge-players = 参加者
badge-alt = { $label }：{ $number }
victory = { $player } がゲーム{ $game }に勝利しました（全員で計{ $shots }発）。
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
no-leaders = まだ命中した人はいません。一番乗りしよう！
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
best-game = **最短のゲーム：** { $game }（計{ $shots }発で { $player } が勝利）
link-best-game = ゲーム{ $game }
link-duel = 対戦
link-past-games = 過去のゲーム
link-stats = あなたの成績
duel-offer = **自分だけのゲーム**でコンピューター（{ $easy }、{ $normal }、{ $hard }）と対戦するか、{ $anyone }こともできます。
link-challenge-anyone = ほかの訪問者に挑戦する
link-challenge-owner = 私に挑戦する
listed-challenge = { $player } が { $since } から対戦相手を募集しています。
listed-challenge-to = { $player } が { $since } に { $rival } に挑戦しました。
link-accept = 受けて立つ
listed-duel = { $duel }： { $first } 対 { $second }。{ $since } から { $next } の番です。
best-duellists = 対戦ランキング
standings = 全体の順位表
podium-alt = 上位3人の表彰台
results-title = 海戦ゲームの結果発表
results-title-of = { $season } の入賞者
results-corrected = 入賞者が変わりました。訂正後の結果は次のとおりです。
nobody-scored = 命中させた人はいませんでした。
tie-break = 命中数が同じ場合は、先にその数に達した人が上位になります。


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
fleet-goal = このうち{ $goal }隻を沈めれば勝利です。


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
end-of-the-words = この下の長い行はブラウザー用の画像です。返信はその後に続きます。


## The odds of a shot

percent = { $percent }%
percent-estimated = 約{ $percent }%
odds-certain = よく見抜きました！必ず当たるマスでした。
odds-best = いい狙いです！命中確率{ $chance }で、最も有望なマスの一つでした。
odds-lucky = 幸運な一発です！そのマスの命中確率はわずか{ $chance }でした。
odds-aside = そのマスの命中確率は{ $chance }でした。


## Replies about the shared game

shot-miss = { $cell } ははずれです。
shot-hit = { $cell } に命中！
shot-sunk = { $cell } で{ $ship }を撃沈しました！
shot-won-game = { $cell } で{ $ship }を撃沈し、ゲーム{ $game }に勝利しました！
scout-found = コンピューターの偵察機が{ $shots }発目に **{ $cell }** で艦を見つけました。
hunt-ships-left = { $ships ->
        [1] **残りはあと1隻！** 沈めた人がこのゲームの勝者です。
       *[other] **お見事！** 沈める艦はあと{ $ships }隻です。
    }
game-length = これが最後の1隻でした。このゲームは全部で{ $shots }発かかりました。
game-ended-since = あなたの手の後に、ゲーム{ $game }は終了しました。
game-started = ゲーム{ $game }が始まりました。
list-hits = { $hits ->
        [0] { $shots }発すべてはずれました。
       *[other] { $shots }発中{ $hits }発命中！
    }
list-sunk = { $ships }隻を撃沈しました！
own-rank = あなたは{ $shots }発中{ $hits }発命中で、**{ $place }** です。
own-season-rank = { $season } でのあなたは{ $shots }発中{ $hits }発命中で、**{ $place }** です。
place = { $players }人中{ $rank }位
other-ways = ほかの遊び方
reply-to-follow = `follow` と返信すると、このゲームの終了時に通知が届きます。
reply-to-duel = `duel` と返信すると、コンピューターと1対1で遊べます。
following = ゲーム{ $game }の終了時に { $player } に通知します。
not-following = ゲーム{ $game }の終了時に { $player } には通知しません。
followers-told = { $players } ：フォロー中のゲームが終了しました。
link-replay = リプレイを見る
new-by-reply = もう一度遊ぶには、`new` と返信するか、こちらをクリックしてください： { $link }


## Lists of squares

reply-or-click = { $max ->
        [1] マスをクリックするか、`{ $example }` のように1マス返信すると砲撃できます。
       *[other] マスをクリックするか、`{ $example }` のように最大{ $max }マス返信すると砲撃できます。
    }
reply-to-fire = { $max ->
        [1] `{ $example }` のようにマスを1つ返信すると砲撃できます。
       *[other] `{ $example }` のように最大{ $max }マス返信すると砲撃できます。
    }
click-to-fire = 下のマスをクリックすると砲撃できます。
title-to-fire = 砲撃するには、タイトルを `{ $title }` のように書いてください。
wait-until = **{ $time }** までお待ちください。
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
accept-by-reply = 挑戦を受けるには、`accept` と返信してください。
accept-by-rival-reply = { $rival } は `accept` と返信すると挑戦を受けられます。
rival-not-told = { $rival } には通知が届いていないため、このリンクを送ってください： { $link }
accept-by-title = 挑戦を受けるには、`{ $title }` というタイトルの issue を作成してください。
challenge-terms = 挑戦の受付は { $until } までです。対戦が成立すると、先攻の { $player } に通知が届きます。
link-withdraw = 挑戦を取り下げる
duel-began = 対戦{ $duel }が始まりました。
duel-began-detail = { $player } 対 { $rival } です。両艦隊はランダムに配置され、最後まで公開されません。
duel-miss = { $player } の { $cell } への砲撃ははずれました。
duel-hit = { $player } の砲撃が { $cell } に命中！
duel-sunk = { $player } が { $cell } で { $rival } の{ $ship }を撃沈しました！
duel-list-sunk = { $player } が { $rival } の艦を{ $ships }隻撃沈しました！
duel-both-sunk = { $player } と { $rival } がどちらも艦を撃沈しました！
duel-list-hits = { $hits ->
        [0] { $player } は{ $shots }発すべてはずしました。
       *[other] { $player } は{ $shots }発中{ $hits }発命中！
    }
shots-of = { $player }：{ $results }
orders-given = { $player } が指定したマスを保存しました。
orders-replaced = まだ砲撃していなかったマス（{ $squares }）は、新しいリストに置き換わります。
orders-waiting = { $player } の番が来るたびに、{ $squares } を自動で順に砲撃します。
duel-invitation = 次は { $player } の番です。マスをクリックするか、`{ $example }` のように返信してください。
orders-invitation = 次は { $rival } の番です。 { $player } も `{ $example }` のように先にマスを返信できます。
fires-next = 次は { $player } の番です。
duel-next = **対戦{ $duel }** · { $player } の砲撃期限は { $until }
turns-until-miss = はずれるまで続けて砲撃できます。
turns-salvo = 1回の手番で、残っている自分の艦1隻につき1発撃てます。この手番はあと{ $left }発です。
fires-here = **{ $player } が砲撃する盤面**
link-resign = 降参する
duel-won = { $winner } が対戦{ $duel }に勝利しました！
duel-resigned = { $player } が対戦{ $duel }で降参しました。
duel-called-off = { $player } が対戦{ $duel }を中止しました。
duel-called-off-detail = どちらも砲撃していなかったため、 { $rival } との対戦に勝者はいません。
duel-ended-since = その手の後に、対戦{ $duel }は終了しました。
win-unranked = 砲撃数が少なすぎるため、この勝利はランキングに反映されません。
duel-began-alone = コンピューター（{ $level }）との対戦{ $duel }が始まりました。
duel-your-turn = **対戦{ $duel }** · 砲撃期限は { $until }
duel-miss-alone = { $cell } ははずれでした。
ships-lost = コンピューターがあなたの{ $ships }を撃沈しました。
both-sunk-alone = あなたもコンピューターも撃沈しました！
enemy-fleet = **敵の艦隊**
your-fleet = **あなたの艦隊**
duel-won-alone = 対戦{ $duel }に勝利しました！
duel-lost-alone = 対戦{ $duel }はコンピューターの勝ちです。
duel-resigned-alone = 対戦{ $duel }で降参しました。
how-to-move-ships = 砲撃の前に艦を動かすには、`shuffle` と返信するか、下の行を書き換えて送ってください。
fleet-placed = 艦隊を配置しました。
fleet-unchanged = 艦の位置は変わっていません。
fleet-is-fixed = 最初の砲撃の後は艦を動かせません。
fleet-is-hidden = 人どうしの対戦では艦を動かせません。
fleet-is-hidden-detail = コメントは公開されるため、艦の位置が相手に読まれてしまいます。両艦隊ともランダムに配置されます。
misplaced-unread = { $ship }の位置を `A1 across` や `A1 down` のように指定してください。
misplaced-name = 不明な艦名があるか、同じ艦名が2回使われています。
misplaced-ends = { $ship }には、縦か横に一列に並んだ{ $length }マスが必要です。
misplaced-edge = { $ship }が盤面からはみ出します。
misplaced-overlap = { $ship }が{ $other }と重なります。
misplaced-touch = { $ship }が{ $other }に接します。
misplaced-count = 指定した位置の数が艦の数を超えています。艦は{ $ships }隻です。
rematch-by-reply = もう一度対戦するには、`rematch` と返信してください。
link-duel-again = もう一度対戦する
ended-sunk = { $winner } が対戦{ $duel }で { $loser } に勝利しました。
ended-resigned = { $loser } が対戦{ $duel }で降参し、 { $winner } が勝利しました。
ended-lapsed = { $loser } が期限までに砲撃しなかったため、 { $winner } が対戦{ $duel }に勝利しました。
ended-unplayed = { $first } と { $second } の対戦{ $duel }は、どちらも砲撃しなかったため中止になりました。


## A player's record

record = { $player } の成績
record-shared-games = 協力ゲーム（通算）
record-rank = 順位
record-no-rank = まだなし
record-sinkings = 撃沈数
record-best-streak = 最多連続命中
record-duels = **対戦：** { $won }勝{ $lost }敗、{ $place }
record-unranked-duels = **対戦：** { $won }勝{ $lost }敗
record-short-duels = **対戦：** 勝利しましたが、砲撃が少ないためランキングの対象外です
record-no-duels = **対戦：** 終了した対戦はまだありません
record-medals = **勲章：** { $all }個中{ $earned }個
record-still-to-earn = 未獲得の勲章
medal-earned = 勲章を獲得しました！{ $medal }。
medal-earned-by = { $player } が勲章を獲得しました！{ $medal }。
medal-first-blood = 🩸 **一番槍**：協力ゲームで誰よりも先に命中
medal-finishing-shot = 🏁 **とどめの一撃**：協力ゲームの勝利を決めた砲撃
medal-long-shot = 🍀 **大穴**：確率{ $percent }%以下のマスに命中
medal-hot-streak = 🎯 **絶好調**：{ $hits }発連続で命中
medal-wrecker = 🧨 **撃沈王**：1回の協力ゲームで{ $sinkings }隻撃沈
medal-old-salt = 🧂 **海の古強者**：協力ゲームで通算{ $shots }発砲撃
medal-duellist = ⚔️ **決闘者**：対戦でほかのプレイヤーの艦隊を撃沈
medal-giant-killer = 👑 **大物食い**：上級のコンピューターに勝利
forgotten = あなたの名前をゲームから削除しました。
forgotten-detail = スコア、盤面、リプレイのすべてから名前が消え、参加中の対戦も終了しました。あなたの砲撃は合計数に残ります。issue とコメント、git の履歴は削除されません。また遊ぶ場合は、スコアなしからのスタートです。


## Putting the game on a player's own profile

link-project = このゲームを使う
link-install = このゲームを自分のプロフィールに置く
link-paste = または自分で貼り付ける
install = あなた専用のゲーム
install-commit = { $player }/{ $player } で **{ $editor }** を選び、**Commit changes** を押してください。約1分後、プロフィールに盤面が表示されます。
link-editor = 完成済みのワークフローを開く
install-issues-off = このゲームには issue が必要ですが、そのリポジトリでは無効になっています。先に Settings > General > Features で有効にしてください。
install-no-profile = まずプロフィール用の README が必要です。これはアカウントと同じ名前の公開リポジトリに置きます。README 付きで { $form }してから、{ $again }してください。
link-new-repository = { $player }/{ $player } を作成
link-ask-again = もう一度リクエスト
install-manual = { $manual }には、同じワークフローと、ほかのリポジトリでの手順が載っています。
link-set-up = セットアップページ
install-off = この盤面のオーナーは、導入用のリンクを無効にしています。
install-unreleased = このゲームはまだリリースされていません。
install-unreleased-detail = リリースがないと、導入したゲームでは1手ごとに数分かかります。後でもう一度お試しください。それでも導入する場合の手順は{ $manual }にあります。


## Help

help = 遊び方
help-rules =
    隠れた同じ艦隊をみんなで砲撃します。艦は縦か横に置かれ、{ $spacing ->
       *[touching] 互いに接することもあります
        [apart] 斜めも含めて互いに接しません
    }。すべてのマスに命中すると艦は沈み、盤面に{ $sinking ->
       *[shown] その艦が表示されます
        [named] 艦名が表示されますが、位置は表示されません
    }。{ $goal ->
        [all] 最後の1隻を沈めた人が勝者です
       *[other] { $goal }隻沈めると勝利です
    }。ランキングは命中数で決まります。
help-scout = 炎上中の艦がないときは、コンピューターの偵察機が艦を見つけるまで砲撃します。偵察機は撃沈も得点もしません。その後、命中しそうなマスに印がつきますが、どのマスを砲撃してもかまいません。
help-comments =
    ボットに返信して遊ぶこともできます。{ $max ->
        [1] `{ $example }` のようにマスを1つ書いてください
       *[other] `{ $example }` のように最大{ $max }マスを書いてください
    }。`board` と書くと盤面を、`stats` と書くと自分の成績を表示します。ゲーム終了時の通知は `follow` で受け取り、`unfollow` で解除できます。
help-duel-comments = 自分だけのゲームで遊ぶには、コンピューターが相手なら `duel`、人が相手なら `challenge anyone` か `challenge @LOGIN` と返信します。挑戦を受ける人は `accept` と返信します。対戦が終わるまで、そのスレッドに書いたマスは自分の対戦での砲撃になります。`resign` で降参し、`rematch` で再戦できます。
help-titles = issue のタイトルで遊ぶ
help-shoot = `battleship|shoot|A1` で、A1 から { $last } までのマスを1つ砲撃します。
help-new = `battleship|new` で次のゲームを始めます。進行中のゲームをやり直せるのはオーナーだけです。
help-challenge = `battleship|challenge|computer` でコンピューターとの対戦を始めます。`battleship|challenge|anyone` で訪問者から相手を募集し、`battleship|challenge|@LOGIN` で特定のアカウントに挑戦します。`battleship|accept|LOGIN` でその人の挑戦を受けます。
help-duel = `battleship|duel|A1` で自分の対戦で砲撃し、`battleship|resign` で降参します。
help-place = コンピューター戦の最初の砲撃の前なら、`battleship|shuffle` で艦をランダムに配置し直し、`battleship|place|destroyer A1-B1` で名前を指定した艦を動かせます。どちらも返信でも使えます。
help-rematch = `battleship|rematch` で前回の相手にもう一度挑戦します。
help-follow = `battleship|follow` で協力ゲームの終了時に一度だけ通知を受け取り、`battleship|unfollow` で解除します。
help-stats = `battleship|stats` で自分の成績と勲章を表示します。
help-install = `battleship|install` で、このゲームを自分のプロフィールに置くためのリンクが届きます。
help-forget = `battleship|forget` で自分の名前とスコアをゲームから削除します。元には戻せません。
help-help = `battleship|help` でこのルールを、`battleship|board` で盤面だけを表示します。
help-issues = 手を取り消すには、ボットが読む前にその issue を閉じてください。読まれた後に閉じても何も変わりません。


## Titles with no clear meaning

mistake-not-a-command = そのタイトルはゲームの操作ではありません。
mistake-unknown-action = このゲームにそのコマンドはありません。
mistake-no-square = そのタイトルには砲撃するマスがありません。
mistake-not-a-square = それはマスの名前ではありません。
mistake-several-squares = タイトルで砲撃できるのは1マスだけです。
mistake-after-word = タイトルは `{ $word }` で終える必要があります。
mistake-no-rival = 誰に挑戦するのかが書かれていません。
mistake-not-a-list = それはマスのリストではありません。
mistake-no-duel-square = 対戦の砲撃では、マスを1つだけ指定してください。
mistake-no-challenger = そのタイトルには、誰の挑戦を受けるのかが書かれていません。
remedy-shot = マスをクリックするか、`battleship|shoot|A1` のようなタイトルの issue を作成してください。マスは A1 から { $last } までです。ほかのタイトルは `battleship|help` で確認できます。
remedy-challenge = `battleship|challenge|anyone`、`battleship|challenge|@LOGIN`、`battleship|challenge|computer` のいずれかのタイトルで issue を作成してください。難易度を選ぶには、`computer-easy` か `computer-hard` と書きます。
remedy-list = 砲撃は行っていません。A1 から { $last } までのマスを、`{ $example }` のように返信してください。
remedy-accept = 挑戦者のユーザー名を入れて、`battleship|accept|LOGIN` というタイトルの issue を作成してください。
remedy-duel-shot = マスをクリックするか、`battleship|duel|A1` のようなタイトルの issue を作成してください。


## Hints, for a comment that is not quite a command. $words is a list of commands.

hint-squares = 何も実行していません。砲撃するには、`{ $example }` のようにマスだけを返信してください。ここでは次のコマンドも使えます：{ $words }。
hint-words = 何も実行していません。次のうち1つだけを返信してください：{ $words }。
hint-placing = 何も実行していません。艦を動かすには、`shuffle` と返信するか、`place { $places }` を書き換えて送ってください。先頭の単語なしでマスを送ると砲撃になり、その後は艦を動かせません。
hint-challenged = 何も実行していません。挑戦を受けるには、`accept` とだけ返信してください。断る場合、返信は不要です。
hint-challenger = 何も実行していません。あなたの挑戦はまだ受付中です。取り下げるには、`resign` とだけ返信してください。


## Refusals. Each has a headline, and a detail under it.

off-board = { $square } はこの盤面にないマスです。
off-board-detail = 砲撃は行っていません。マスは A1 から { $last } までです。
taken = { $cell } は砲撃済みです。
taken-detail = 先に { $player } が砲撃しました。今回は砲撃数に数えません。
taken-in-issue-detail = 先に { $player } が { $issue } で砲撃しました。今回は砲撃数に数えません。
all-spent = どのマスも砲撃済みです。
all-spent-detail = 砲撃は行っておらず、今回は砲撃数に数えません。
too-many = { $max ->
        [1] 一度に砲撃できるのは1マスだけです。
       *[other] 一度に砲撃できるのは{ $max }マスまでです。
    }
too-many-detail = 砲撃は行っていません。マスを減らして送ってください。
not-shown = まだ砲撃は行っていません。こちらが盤面です。
not-shown-detail = 投稿の時点では、このスレッドにこの盤面はまだ表示されていませんでした。盤面を見てから、もう一度マスを送ってください。
too-fast = { $player } の投稿が速すぎます。
too-fast-detail = この投稿は実行していません。1つのアカウントが続けて投稿できるのは25回までで、その後は1分に1回です。今後、この上限を超えた投稿には返信しません。
stale = ゲーム{ $game }は終了したため、砲撃は行っていません。
stale-won = ゲーム{ $game }は { $player } が勝利したため、砲撃は行っていません。
stale-detail = この盤面はゲーム{ $game }です。
game-over = ゲーム{ $game }は終了しました。
game-over-detail = 何も実行していません。誰でも次のゲームを始められます。
owner-only = ゲーム{ $game }はまだ進行中です。
owner-only-detail = やり直せるのはリポジトリのオーナーか管理者だけで、`battleship|new` というタイトルの issue を使います。
already-new = ゲーム{ $game }は始まったばかりです。
already-new-detail = まだ誰も砲撃していないため、やり直す必要はありません。
too-soon = 次の砲撃にはまだ早すぎます。
too-soon-minutes = 砲撃は行っていません。{ $minutes }分後にまた砲撃できます。
too-soon-hours = 砲撃は行っていません。{ $hours }時間後にまた砲撃できます。
too-soon-days = 砲撃は行っていません。{ $days }日後にまた砲撃できます。
followers-full = このゲームのフォロワーは上限に達しています。
followers-full-detail = GitHub が1つのコメントで通知できるのは{ $max }人までです。
paused = ゲームは一時停止中です。
paused-detail = 何も実行していません。ゲームは今の状態から再開します。停止中に対戦が時間切れになることはありません。
not-started = ゲームはまだ始まっていません。
not-started-detail = 何もプレイされていません。開始時刻の **{ $day }** にまた来てください。
ended = ゲームは { $day } に終了しました。
ended-detail = 何も実行していません。お立ち寄りありがとうございました！
move-waits = **あなたの手は待機中です**。ゲームが止まっており、オーナーには { $issue } で知らせました。復旧するとボットが実行するので、送り直す必要はありません。1つのアカウントにつき続けて25件、その後は1分に1件を実行し、それを超えた分は破棄します。
blocked = このアカウントはここでは遊べません。
blocked-detail = リポジトリのオーナーが、このアカウントをゲームからブロックしています。
deleted-account = この issue を作成したアカウントは削除されています。
deleted-commenter = そのコメントを書いたアカウントは削除されています。
deleted-account-detail = 何も実行していません。
duels-off = ここでは対戦が無効になっています。
duels-off-detail = 協力ゲームでは引き続き砲撃できます。
duels-full = 対戦の枠に空きがありません。
duels-full-detail = 対戦と受付中の挑戦は、合わせて同時に{ $max }件までです。どれかが終わったら、もう一度お試しください。
already-duelling = { $player } はすでに対戦{ $duel }に参加しています。
already-duelling-detail = 先にその対戦を終えるか、`battleship|resign` というタイトルの issue で降参してください。
already-challenging = { $player } には、すでに受付中の挑戦があります。
already-challenging-detail = 誰かが受けるのを待つか、`battleship|resign` というタイトルの issue で取り下げてください。
own-challenge = 自分自身とは対戦できません。
own-challenge-detail = あなたの挑戦は、ほかの人に受けてもらう必要があります。
no-such-challenge = そのプレイヤーに受付中の挑戦はありません。
no-challenge-here = このスレッドに受付中の挑戦はありません。
no-such-challenge-detail = すでに成立したか、取り下げられたか、期限切れの可能性があります。自分から挑戦するには、`challenge anyone` と返信してください。
not-the-rival = その挑戦は { $player } 宛てではありません。
not-the-rival-detail = 受けられるのは、挑戦されたプレイヤーだけです。
not-challenging = { $player } がここで取り下げられる挑戦はありません。
not-challenging-detail = 何も変更していません。挑戦はすでに成立したか、取り下げられたか、期限切れの可能性があります。
not-in-this-thread = このスレッドに { $player } の対戦はありません。
not-in-this-thread-detail = 何も実行していません。対戦を続けるには、その盤面が表示されているスレッドに返信してください。
thread-is-taken = このスレッドには、すでに受付中の挑戦があります。
thread-is-taken-detail = 別の挑戦をするには、`battleship|challenge|anyone` か `battleship|challenge|@LOGIN` というタイトルの issue を作成してください。
not-begun = この対戦はまだ始まっていません。
not-begun-detail = 何も実行していません。対戦は、相手が挑戦を受けると始まります。
no-rematch = { $player } が再戦できる対戦はありません。
no-rematch-detail = 再戦は、最後に終えた対戦をもう一度行うものです。新しく始めるには、`duel` か `challenge @LOGIN` と返信してください。
no-duel = { $player } に進行中の対戦はありません。
no-duel-detail = 対戦や挑戦は、{ $days }日間動きがないと期限切れになります。
not-your-duel = { $player } は対戦{ $duel }に参加していません。
not-your-duel-detail = 操作できるのは対戦している両者だけです。協力ゲームでは誰でも砲撃できます。
duel-over = 対戦{ $duel }は終了しました。
duel-over-detail = 砲撃は行っていません。対戦は、{ $days }日間動きがない場合にも終了します。
out-of-turn = 今は { $player } の番ではありません。
out-of-turn-detail = 砲撃は行っていません。手番が来たプレイヤーには通知が届きます。
superseded = { $player } は、より新しいリストを送っています。
superseded-detail = この古いリストは後から届いたため、砲撃は行っていません。
repeat = { $player } はすでに { $cell } を砲撃しています。
repeat-detail = 砲撃は行っておらず、手番もそのままです。


## Replays

replay-alt = 1発ずつ振り返るリプレイ
caption-person = { $player } の砲撃
caption-computer = コンピューター（{ $level }）の砲撃
result-finished = { $player } が勝利しました。このゲームは全部で{ $shots }発かかりました。
result-restarted = { $shots }発の時点でやり直しになりました。
result-sunk = { $winner } が{ $shots }発で勝利しました。 { $loser } は{ $answers }発撃ちました。
result-resigned = { $loser } の降参により、 { $winner } が勝利しました。
result-lapsed = { $loser } が期限までに砲撃しなかったため、 { $winner } が勝利しました。
sharpest-shot = **最も狙いのよい一発：** { $player } の { $cell }（{ $number }発目）。{ $odds }
luckiest-shot = **最も幸運な一発：** { $player } の { $cell }（{ $number }発目）。{ $odds }
par = **参考までに**、上級のコンピューターは同じ艦隊を{ $shots }発で沈めました。
par-in-duel = **参考までに**、上級のコンピューターは { $player } が砲撃した艦隊を{ $shots }発で沈めました。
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
