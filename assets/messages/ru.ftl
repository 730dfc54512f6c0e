# Russian. Machine-written: corrections are welcome. en.ftl explains the messages.


## The README block

heading = Морской бой
intro = **Выберите клетку** и нажмите Create, чтобы выстрелить по скрытому флоту.
intro-marked = Корабль горит: **выберите отмеченную клетку** и нажмите Create, чтобы выстрелить.
intro-compact = **Нажмите на клетку, чтобы выстрелить**
intro-compact-marked = **Стреляйте по отмеченной клетке**
paused-notice = **Игра приостановлена**, стрелять пока нельзя.
last-day = Засчитываются ходы до конца дня **{ $day }** (UTC).
link-rules = Правила
link-body = Нажмите Create. Ответ — через полминуты.
sunk-so-far = Потоплено { $sunk } из { $goal }
scene-alt = Вражеский флот на горизонте. На плаву: { $ships }.
scene-alt-all-sunk = Вражеский флот, все корабли потоплены.
badge-shots = выстрелы игроков
badge-games = игры
badge-players = игроки
badge-alt = { $label }: { $number }
victory = { $player } завершает игру { $game }. На всех — { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }.
link-new-game = Начать новую игру
heat-map = Где вероятнее всего стоят корабли
heat-map-alt = Шанс попадания для каждой клетки, в процентах
recent-moves = Свежие ходы
recent-miss = { $player }: **{ $cell }** — мимо
recent-hit = { $player }: **{ $cell }** — ранен
recent-sunk = { $player }: **{ $cell }** — убит ({ $ship })
earlier-miss = { $player }: **{ $cell }** — мимо (игра { $game })
earlier-hit = { $player }: **{ $cell }** — ранен (игра { $game })
earlier-sunk = { $player }: **{ $cell }** — { $ship } тонет (игра { $game })
leaders = Топ-{ $count }
season-leaders = Топ-{ $count } сезона { $season }
no-leaders = Пока никого. Одно попадание — и вы лидер.
leader = { $hits } из { $shots } в цель
duellist = побед: { $won }, поражений: { $lost }
hall-of-fame = Зал славы
champions = Чемпионы прошлых сезонов
champion = { $season }: { $player }, { $hits ->
        [one] { $hits } попадание
        [few] { $hits } попадания
       *[many] { $hits } попаданий
    }
crew = **Экипаж:** { $more ->
        [0] { $players }
       *[other] { $players } и ещё { $more }
    }
found-and-sunk-by = { $ship }: первое и последнее попадание — { $player }
found-by-and-sunk-by = { $ship }: первое попадание — { $finder }, последнее — { $player }
sunk-by = { $ship }: последний выстрел — { $player }
column-player = Игрок
column-hits = Попадания
column-shots = Выстрелы
best-game = **Лучшая игра:** { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }, { $game }, финал: { $player }
link-best-game = игра { $game }
link-duel = Дуэль
link-past-games = Прошлые игры
link-stats = Ваша статистика
duel-offer = **Дуэль:** сразитесь с компьютером ({ $easy }, { $normal }, { $hard }) или { $anyone }.
link-challenge-anyone = бросьте вызов посетителю
link-challenge-owner = Вызовите меня
listed-challenge = { $since }: открытый вызов от { $player }.
listed-challenge-to = { $since }: вызов от { $player } для { $rival }.
link-accept = Принять
listed-duel = { $duel }: { $first } против { $second }. { $since } ход перешёл к { $next }.
best-duellists = Лучшие дуэлянты
standings = Полная таблица результатов
podium-alt = Пьедестал с тремя лучшими игроками
results-title = Победители игры «Морской бой»


## Boards and fleets

square-water = { $cell } вода
square-miss = { $cell } мимо
square-hit = { $cell } ранен
square-sunk = { $cell } убит: { $ship }
square-ship = { $cell } { $ship }
square-latest = { $square }, последний выстрел
square-marked = { $square }, отмечена: попадание вероятно
square-scouted = { $square }, выстрел разведчика
text-board-legend = . вода   o мимо   X ранен   # убит   [ ] новый ход
text-board-legend-revealed = . вода   o мимо   X ранен   # убит   S не задет   [ ] новый ход
boards-as-text = { $boards ->
        [1] Поле в виде текста
       *[other] Поля в виде текста
    }
progress = **Игра { $game }** · { $shots ->
        [0] выстрелов пока нет
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }
fleet-afloat = **На плаву:** { $ships }
fleet-sunk = **Потоплены:** { $ships }
fleet-never-hit = **Уцелевшие клетки кораблей:** { $squares }
open-hit = **Корабль ранен, но ещё на плаву.**
open-hit-at = **Корабль ранен, не убит.** Бейте рядом с { $cell }.
fleet-goal = Для победы потопите { $goal }.


## Names

game-name = Игра { $game }
duel-name = Дуэль { $duel }
level-easy = лёгкий
level-normal = средний
level-hard = сложный
computer = Компьютер
computer-at = Компьютер ({ $level })
scout = Разведчик
anonymous = Аноним
the-rival = Соперник
ship-carrier = авианосец
ship-battleship = линкор
ship-cruiser = крейсер
ship-submarine = подлодка
ship-destroyer = эсминец
ship-dinghy = шлюпка
ship-dot = точка
link-back-to-profile = Назад к профилю { $owner }
link-back-to-repository = Назад к { $repository }
link-back-to-readme = Назад к README
end-of-the-words = Это всё. Дальше идут картинки и ссылки для браузера.


## The odds of a shot

percent = { $percent }%
percent-estimated = примерно { $percent }%
odds-certain = Точный расчёт: здесь нельзя было промахнуться.
odds-best = Хороший выбор: шанс { $chance }, одна из лучших клеток на поле.
odds-lucky = Смелый выстрел, и риск оправдался: шанс был { $chance }.
odds-aside = Шанс попасть в этой клетке был { $chance }.


## Replies about the shared game

shot-miss = { $cell } — мимо. Круг поисков сужается!
shot-hit = { $cell } — ранен!
shot-sunk = { $cell } — ваш выстрел, и { $ship } идёт ко дну!
shot-won-game = { $cell } — { $ship } идёт ко дну, и вы выигрываете игру { $game }!
hunt-ruled-out = Вы помогли всем, исключив { $misses ->
        [1] одну клетку
        [one] { $misses } клетку
        [few] { $misses } клетки
       *[many] { $misses } клеток
    }.
scout-found = Разведчик нашёл корабль на **{ $cell }** с { $shots }-го выстрела.
hunt-marked = { $count ->
        [one] Самая вероятная клетка: { $squares }.
       *[other] Самые вероятные клетки: { $squares }.
    }
hunt-ships-left = { $ships ->
        [1] Ещё один потопленный корабль — и победа!
        [one] Экипажу осталось потопить { $ships } корабль.
        [few] Экипажу осталось потопить { $ships } корабля.
       *[many] Экипажу осталось потопить { $ships } кораблей.
    }
game-length = Всего { $shots ->
        [one] понадобился { $shots } выстрел
        [few] понадобилось { $shots } выстрела
       *[many] понадобилось { $shots } выстрелов
    }.
game-ended-since = Игра { $game } с тех пор закончилась.
game-started = Игра { $game } началась.
list-hits = { $hits ->
        [0] Ни одного попадания из { $shots }.
        [one] { $hits } попадание из { $shots }!
        [few] { $hits } попадания из { $shots }!
       *[many] { $hits } попаданий из { $shots }!
    }
list-sunk = Вы потопили { $ships ->
        [one] { $ships } корабль
        [few] { $ships } корабля
       *[many] { $ships } кораблей
    }!
own-rank = Ваше место — **{ $place }**: { $hits ->
        [one] { $hits } попадание
        [few] { $hits } попадания
       *[many] { $hits } попаданий
    } за { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }.
own-season-rank = Ваше место в этом сезоне — **{ $place }**: { $hits ->
        [one] { $hits } попадание
        [few] { $hits } попадания
       *[many] { $hits } попаданий
    } за { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }.
place = { $rank }-е из { $players }
reply-to-follow = Или ответьте `follow`, чтобы узнать, чем закончится игра.
reply-to-duel = Чтобы сыграть свою партию против компьютера, ответьте `duel`.
following = { $player } получит упоминание, когда закончится игра { $game }.
not-following = { $player } не получит упоминания, когда закончится игра { $game }.
followers-told = Игра, за которой вы следили, закончилась: { $players }
link-replay = Смотреть повтор


## Lists of squares

reply-or-click = { $max ->
        [1] Напишите в ответ клетку, например `{ $example }`, или нажмите на клетку ниже.
       *[other] Напишите в ответ клетки (до { $max }), например `{ $example }`, или нажмите на клетку ниже.
    }
reply-to-fire = { $max ->
        [1] Напишите в ответ клетку, например `{ $example }`.
       *[other] Напишите в ответ клетки (до { $max }), например `{ $example }`.
    }
click-to-fire = Нажмите на клетку ниже, чтобы выстрелить.
title-to-fire = Заголовок для выстрела выглядит так: `{ $title }`.
result-miss = { $cell } мимо
result-hit = **{ $cell } ранен**
result-sinking = **{ $cell } убит: { $ship }**
passed-over = { $count ->
        [1] По клетке { $squares } уже стреляли, она пропущена.
       *[other] По клеткам { $squares } уже стреляли, они пропущены.
    }
left-over = { $count ->
        [1] Выстрела по { $squares } не было: игра уже закончилась.
       *[other] Выстрелов по { $squares } не было: игра уже закончилась.
    }


## Replies about duels. Both players read them, so they say "you" to neither.

challenge-to-anyone = { $player } вызывает на дуэль любого желающего.
challenge-to = { $player } вызывает { $rival } на дуэль.
challenge-made = Вызов от { $player } больше не действует.
challenge-withdrawn = { $player } отзывает вызов.
accept-by-reply = Чтобы принять его, нужно ответить здесь `accept`.
accept-by-rival-reply = { $rival } может принять его, ответив здесь `accept`.
rival-not-told = Бот не отправлял уведомление для { $rival }. Перешлите эту ссылку: { $link }
accept-by-title = Принять его можно через issue с заголовком `{ $title }`.
challenge-terms = Вызов действует до { $until }. Когда его примут, { $player } получит упоминание и сделает первый выстрел.
link-withdraw = Отозвать вызов
duel-began = Дуэль { $duel } началась.
duel-began-detail = Сражаются { $player } и { $rival }. Оба флота расставлены случайно и скрыты до самого конца.
duel-miss = { $player } стреляет по { $cell } — мимо.
duel-hit = { $player } стреляет по { $cell } — попадание!
duel-sunk = { $player } стреляет по { $cell } — { $ship } игрока { $rival } идёт ко дну!
duel-list-sunk = { $player } топит { $ships ->
        [one] { $ships } корабль
        [few] { $ships } корабля
       *[many] { $ships } кораблей
    } игрока { $rival }!
duel-list-hits = { $hits ->
        [0] { $player }: ни одного попадания из { $shots }.
        [one] { $player }: { $hits } попадание из { $shots }!
        [few] { $player }: { $hits } попадания из { $shots }!
       *[many] { $player }: { $hits } попаданий из { $shots }!
    }
shots-of = { $player }: { $results }
orders-given = Клетки игрока { $player } ждут своей очереди.
orders-replaced = Они заменяют те, что ещё оставались в очереди: { $squares }.
orders-waiting = В очереди у игрока { $player }: { $squares }. Выстрелы будут сделаны, когда придёт их черёд.
orders-wait = Оба игрока уже могут перечислить клетки. Каждый выстрел будет сделан в ход своего игрока.
duel-next = **Дуэль { $duel }** · Стреляет { $player }, срок — до { $until }.
turns-until-miss = Игрок стреляет до первого промаха.
turns-salvo = Ход — это залп: по выстрелу за каждый свой корабль на плаву. В этом залпе { $left ->
        [one] остался { $left } выстрел
        [few] осталось { $left } выстрела
       *[many] осталось { $left } выстрелов
    }.
fleet-of = **Флот игрока { $owner }**, огонь ведёт { $shooter }
link-resign = Сдаться
duel-won = { $winner } выигрывает дуэль { $duel }!
duel-resigned = { $player } сдаётся в дуэли { $duel }.
duel-called-off = { $player } отменяет дуэль { $duel }.
duel-called-off-detail = Никто не стрелял, поэтому дуэль с игроком { $rival } не засчитывается.
duel-ended-since = Дуэль { $duel } с тех пор закончилась.
win-unranked = Выстрелов было слишком мало, чтобы засчитать победу в рейтинге.
duel-began-alone = Дуэль { $duel } началась: вы против компьютера ({ $level }).
duel-your-turn = **Дуэль { $duel }** · Ваш ход, срок — по { $until }.
duel-miss-alone = Мимо: { $cell }.
ships-lost = Ваши потери: { $ships }.
your-shots = Вы: { $results }
your-fleet = **Ваш флот**
duel-won-alone = Вы выиграли дуэль { $duel }!
duel-lost-alone = Компьютер выиграл дуэль { $duel }.
duel-resigned-alone = Вы сдались в дуэли { $duel }.
how-to-place = До первого выстрела `shuffle` расставит корабли заново, а ответ вида `place { $places }` передвинет их.
link-shuffle = Переставить
fleet-placed = Ваш флот расставлен.
fleet-unchanged = Ваши корабли остались на местах.
fleet-is-fixed = После первого выстрела корабли не двигаются.
fleet-is-hidden = В дуэли двух людей оба флота расставляются случайно.
fleet-is-hidden-detail = Комментарии открыты, и соперник прочёл бы расстановку. Ничего не изменилось.
misplaced-unread = { $ship }: нужна клетка и `across` или `down`.
misplaced-edge = { $ship }: выходит за край поля.
misplaced-overlap = { $ship } и { $other } пересекаются.
misplaced-touch = { $ship } и { $other } соприкасаются.
misplaced-count = Мест больше, чем кораблей: их во флоте { $ships }.
rematch-by-reply = Чтобы сыграть ещё раз, достаточно ответить здесь `rematch`.
link-duel-again = Ещё одна дуэль
ended-sunk = { $winner } выигрывает дуэль { $duel } у игрока { $loser }.
ended-resigned = { $loser } сдаётся в дуэли { $duel }, побеждает { $winner }.
ended-lapsed = Время дуэли { $duel } вышло: { $loser } не стреляет в срок, побеждает { $winner }.
ended-unplayed = Дуэль { $duel } — { $first } и { $second } — отменена: никто не стрелял.


## A player's record

record = Статистика игрока { $player }
record-shared-games = Общие игры
record-rank = Место
record-no-rank = пока нет
record-sinkings = Потоплено
record-best-streak = Лучшая серия
record-duels = **Дуэли:** побед — { $won }, поражений — { $lost }, место — { $place }
record-unranked-duels = **Дуэли:** побед — { $won }, поражений — { $lost }
record-short-duels = **Дуэли:** победа есть, но выстрелов слишком мало для зачёта
record-no-duels = **Дуэли:** завершённых пока нет
record-medals = **Медали:** { $earned } из { $all }
record-still-to-earn = Ещё не получены
medal-earned = Вы получили медаль! { $medal }.
medal-earned-by = { $player } получает медаль! { $medal }.
medal-first-blood = 🩸 **Первая кровь**: первое попадание в общей игре
medal-finishing-shot = 🏁 **Решающий выстрел**: выстрел, принёсший победу в общей игре
medal-long-shot = 🍀 **На удачу**: попадание с шансом не выше { $percent }%
medal-hot-streak = 🎯 **В ударе**: { $hits ->
        [one] { $hits } попадание
        [few] { $hits } попадания
       *[many] { $hits } попаданий
    } подряд
medal-wrecker = 🧨 **Гроза морей**: { $sinkings ->
        [one] { $sinkings } потопленный корабль
        [few] { $sinkings } потопленных корабля
       *[many] { $sinkings } потопленных кораблей
    } за одну общую игру
medal-old-salt = 🧂 **Морской волк**: { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    } в общих играх
medal-duellist = ⚔️ **Дуэлянт**: флот другого игрока потоплен в дуэли
medal-giant-killer = 👑 **Победитель гигантов**: победа над компьютером на сложном уровне
forgotten = Ваше имя удалено из игры.
forgotten-detail = Вашего имени больше нет ни в результатах, ни на полях, ни в повторах, а ваша дуэль, если она шла, закончена. Ваши выстрелы по-прежнему входят в общие итоги. Ваши issue и комментарии остаются, как и история git. Если сыграете снова, то начнёте с нуля.


## Putting the game on a player's own profile

link-project = Установить игру
link-install = Добавить эту игру в профиль { $player }
link-paste = или вставить вручную
install = Ваша собственная игра
install-commit = **{ $editor }** в { $player }/{ $player } и нажмите **Commit changes**. Примерно через минуту поле появится в вашем профиле.
link-editor = Откройте готовый workflow
install-issues-off = В том репозитории отключены issue, а ходы делаются через них. Сначала включите их в Settings > General > Features.
install-no-profile = В профиле показывается README публичного репозитория, названного так же, как аккаунт. { $form } с файлом README, а затем { $again }.
link-new-repository = Создайте { $player }/{ $player }
link-ask-again = повторите запрос
install-manual = { $manual } тоже содержит этот workflow, а также параметры и шаги для любого другого репозитория.
link-set-up = Страница установки
install-off = У этого поля нет ссылки для установки игры.
install-unreleased = У этой игры ещё нет релиза.
install-unreleased-detail = До релиза каждый ход в копии занимал бы минуты, поэтому ссылки для установки нет. Спросите позже. { $manual } описывает шаги, если игра нужна вам уже сейчас.


## Help

help = Как играть
help-rules =
    Все стреляют по одному скрытому флоту. Корабли стоят по горизонтали или вертикали и { $spacing ->
       *[touching] могут соприкасаться
        [apart] не соприкасаются даже углами
    }. Корабль тонет, когда подбиты все его клетки, и тогда { $sinking ->
       *[shown] его называют и показывают
        [named] его называют, но не показывают
    }. { $goal ->
        [all] Для победы нужно потопить последний корабль
        [one] Для победы нужно потопить { $goal } корабль
        [few] Для победы нужно потопить { $goal } корабля
       *[many] Для победы нужно потопить { $goal } кораблей
    }, а в рейтинге считаются попадания.
help-scout = Пока нет раненых кораблей, разведчик стреляет до первого попадания. Он никого не топит и не получает очков. Затем на поле отмечаются самые вероятные клетки, но стрелять можно и по любой другой.
help-comments =
    В любом обсуждении, где ответил бот, комментарий — тоже ход. { $max ->
        [1] Напишите клетку, например `{ $example }`, и по ней будет сделан выстрел
       *[other] Напишите клетки (до { $max }), например `{ $example }`, и выстрелы пойдут по порядку
    }: в обсуждении дуэли — в этой дуэли, а в остальных — в общей игре. В обсуждении дуэли также работают `accept`, `resign` и `rematch`, а в любом — `duel`, `challenge anyone`, `help`, `stats`, `follow` и `unfollow`. Вот заголовки для нового issue:
help-shoot = `battleship|shoot|A1` — выстрел по клетке, от A1 до { $last }.
help-new = `battleship|new` начинает следующую игру. Пока идёт текущая, это может только владелец.
help-challenge = `battleship|challenge|computer` начинает дуэль, если владелец их разрешил. `battleship|challenge|anyone` бросает вызов другим посетителям, `battleship|challenge|@LOGIN` — одному из них, а `battleship|accept|LOGIN` принимает вызов.
help-duel = `battleship|duel|A1` — выстрел в дуэли, а `battleship|resign` позволяет сдаться.
help-place = `battleship|shuffle` заново расставляет ваш флот до первого выстрела против компьютера. `battleship|place|A1 across, A2 down` ставит корабли по порядку. То же работает и в комментарии.
help-rematch = `battleship|rematch` снова вызывает последнего соперника.
help-follow = `battleship|follow` запрашивает одно упоминание в конце общей игры, а `battleship|unfollow` отменяет его.
help-stats = `battleship|stats` показывает вашу статистику и медали.
help-install = `battleship|install` присылает ссылку, которая добавит эту игру в ваш профиль.
help-forget = `battleship|forget` навсегда удаляет из игры ваше имя и результаты.
help-help = `battleship|help` показывает эту справку.
help-issues = Ход делается, если issue открыт, когда бот его читает. Если закрыть его позже, ход не отменится.


## Titles with no clear meaning

mistake-not-a-command = Этот заголовок — не ход.
mistake-unknown-action = В игре нет такого действия.
mistake-no-square = В выстреле не указана клетка.
mistake-not-a-square = Это не название клетки.
mistake-several-squares = Пожалуйста, по одной клетке за раз.
mistake-after-word = После `{ $word }` ничего не должно быть.
mistake-no-rival = Вызвать можно компьютер, любого желающего или один аккаунт.
mistake-not-a-list = Это не список клеток.
mistake-no-duel-square = Для выстрела в дуэли нужно указать одну клетку.
mistake-no-challenger = Укажите, чей вызов вы принимаете.
remedy-shot = Ход не сделан. Заголовок для выстрела выглядит как `battleship|shoot|A1`, с одной клеткой от A1 до { $last }. Остальные заголовки покажет `battleship|help`.
remedy-challenge = Ход не сделан. Подходят заголовки `battleship|challenge|anyone`, `battleship|challenge|@LOGIN` и `battleship|challenge|computer`, где также можно указать `computer-easy`, `computer-normal` или `computer-hard`.
remedy-list = Выстрелов не было. Список выглядит как `{ $example }`, с клетками от A1 до { $last }.
hint = Ход не сделан: если это было для игры, ответьте просто `{ $comment }`.
remedy-accept = Ход не сделан. Чтобы принять вызов, нужен заголовок `battleship|accept|LOGIN`.
remedy-duel-shot = Ход не сделан. Заголовок выглядит так: `battleship|duel|A1`.


## Refusals. Each has a headline, and a detail under it.

off-board = На этом поле нет клетки { $square }.
off-board-detail = Выстрела не было. Клетки идут от A1 до { $last }.
taken = По { $cell } уже стреляли.
taken-detail = Первый выстрел туда — на счету игрока { $player }. Вы ничего не потеряли, выберите другую клетку.
taken-in-issue-detail = Первый выстрел туда — на счету игрока { $player }, в { $issue }. Вы ничего не потеряли, выберите другую клетку.
all-spent = По всем этим клеткам уже стреляли.
all-spent-detail = Выстрелов не было. Выберите другие клетки.
too-many = { $max ->
        [1] В комментарии можно указать одну клетку.
        [one] В комментарии можно указать до { $max } клетки.
       *[other] В комментарии можно указать до { $max } клеток.
    }
too-many-detail = Выстрелов не было. Ответьте ещё раз, сократив список.
not-shown = В этом обсуждении текущая игра ещё не показывалась.
not-shown-detail = Поэтому выстрела не было. Вот она: отправьте клетки ещё раз.
too-fast = Слишком частые сообщения от { $player }.
too-fast-detail = Можно отправить 25 сообщений подряд, а затем по одному в минуту. Это сообщение не сыграно, а на следующие слишком частые не будет и ответа.
stale = Эта ссылка была для игры { $game }.
stale-detail = Страница устарела, поэтому ход не сделан. Сейчас идёт игра { $game }.
game-over = Игра { $game } окончена.
game-over-detail = Вы ничего не потеряли. Любой может начать следующую с помощью `battleship|new`.
owner-only = Игра { $game } ещё идёт.
owner-only-detail = Начать её заново может только владелец или администратор репозитория. А вы можете помочь её закончить.
already-new = Игра { $game } и так новая.
already-new-detail = Начинать ещё одну не понадобилось.
too-soon = Ваше орудие ещё перезаряжается.
too-soon-minutes = Вы ничего не потеряли. Снова выстрелить можно через { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[many] { $minutes } минут
    }.
too-soon-hours = Вы ничего не потеряли. Снова выстрелить можно через { $hours ->
        [one] { $hours } час
        [few] { $hours } часа
       *[many] { $hours } часов
    }.
too-soon-days = Вы ничего не потеряли. Снова выстрелить можно через { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }.
followers-full = У этой игры уже максимум подписчиков.
followers-full-detail = Один комментарий может уведомить не более { $max ->
        [one] { $max } человека
       *[other] { $max } человек
    }.
paused = Игра приостановлена.
paused-detail = Ход не сделан. Игра продолжится с того же места, а время в дуэлях за паузу не истечёт.
ended = Игра закончилась { $day }.
ended-detail = Поэтому ход не сделан. Спасибо, что заглянули!
move-waits = **Ваш ход ждёт очереди.** Игра остановилась, владельцу сообщили об этом в { $issue }. Когда она заработает, бот сделает ожидающие ходы и ответит на них. Отправлять свой заново не нужно. Всё, что один аккаунт отправит сверх 25 сообщений подряд и затем одного в минуту, не будет сыграно.
blocked = Этот аккаунт не может здесь играть.
blocked-detail = Владелец репозитория закрыл ему доступ к игре.
deleted-account = Аккаунта, открывшего этот issue, больше нет.
deleted-commenter = Аккаунта, оставившего этот комментарий, больше нет.
deleted-account-detail = Ход не сделан: его некому засчитать.
duels-off = Дуэли здесь отключены.
duels-off-detail = Общая игра открыта для всех.
duels-full = Для ещё одной дуэли нет места.
duels-full-detail = Одновременно их может быть не больше { $max }, считая открытые вызовы. Попробуйте снова, когда одна закончится.
already-duelling = { $player } уже участвует в дуэли { $duel }.
already-duelling-detail = Сначала нужно доиграть её или сдаться с помощью `battleship|resign`.
already-challenging = Вызов от { $player } ещё действует.
already-challenging-detail = Сначала он должен быть принят или отозван. Отозвать его можно с помощью `battleship|resign`.
own-challenge = Нельзя устроить дуэль с самим собой.
own-challenge-detail = Вызов должен принять кто-то другой.
no-such-challenge = От игрока с таким именем нет открытого вызова.
no-challenge-here = В этом обсуждении нет открытого вызова.
no-such-challenge-detail = Возможно, он принят, отозван или истёк. Бросить новый можно через issue с заголовком `battleship|challenge|anyone`.
not-the-rival = Этот вызов — не для игрока { $player }.
not-the-rival-detail = Принять его может только указанный в нём аккаунт. Бросить новый можно через issue с заголовком `battleship|challenge|anyone`.
not-challenging = У игрока { $player } нет такого вызова, отзывать нечего.
not-challenging-detail = Возможно, он принят, отозван или истёк. Ничего не изменилось.
not-in-this-thread = В этом обсуждении сейчас нет дуэли.
not-in-this-thread-detail = Ход не сделан. Дуэль начинает issue с заголовком `battleship|challenge|computer`.
thread-is-taken = В этой ветке уже есть дуэль или вызов.
not-begun = Эта дуэль ещё не началась.
not-begun-detail = Выстрела не было. Перечислить клетки можно, когда вызов будет принят.
no-rematch = У игрока { $player } здесь нет дуэли для реванша.
no-rematch-detail = Реванш возможен после последней завершённой дуэли игрока. Вызвать любого соперника можно через issue с заголовком `battleship|challenge|@LOGIN`.
no-duel = { $player } сейчас не участвует в дуэли.
no-duel-detail = Дуэль или вызов истекает через { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    } бездействия. `battleship|challenge|computer` начинает новую дуэль.
not-your-duel = { $player } не участвует в дуэли { $duel }.
not-your-duel-detail = В ней играют только двое её участников. Общая игра в README открыта для всех.
duel-over = Дуэль { $duel } окончена.
duel-over-detail = Выстрела не было. Через { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    } бездействия проигрывает тот, чей был ход, а если никто не стрелял, дуэль отменяется.
gives-way = Когда все места заняты, дуэль без выстрелов отменяется через сутки.
out-of-turn = { $player } сейчас не ходит.
out-of-turn-detail = Выстрела не было. Игрок получает упоминание, когда наступает его ход.
superseded = От { $player } уже есть более новый список.
superseded-detail = Этот дошёл до игры позже, и выстрелов по нему не было.
repeat = Выстрел по { $cell } у игрока { $player } уже был.
repeat-detail = Выстрела не было. Выберите другую клетку.


## Replays

replay-alt = Повтор, выстрел за выстрелом
caption-person = Стреляет { $player }
caption-computer = Ходы компьютера ({ $level })
result-finished = { $player } завершает игру. На всех — { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }.
result-restarted = Игра начата заново после { $shots ->
        [one] { $shots } выстрела
       *[other] { $shots } выстрелов
    }.
result-sunk = Побеждает { $winner } ({ $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }), проигрывает { $loser } ({ $answers }).
result-resigned = Побеждает { $winner }: { $loser } сдаётся.
result-lapsed = Побеждает { $winner }: у игрока { $loser } вышло время.
sharpest-shot = **Лучший выбор клетки:** { $player }, { $cell }, выстрел № { $number }. { $odds }
luckiest-shot = **Самый удачливый выстрел:** { $player }, { $cell }, выстрел № { $number }. { $odds }
par = **Для сравнения:** после игры тот же флот дали компьютеру, и на сложном уровне он справился за { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }.
par-in-duel = **Для сравнения:** после игры компьютеру дали флот, бывший целью игрока { $player }, и на сложном уровне он справился за { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }.
who-sank-what = Кто что потопил
moves = Ходы
moves-in-duel = Ходы, у каждой стороны своя нумерация
link-thread = Обсуждение дуэли
column-ship = Корабль
column-shot = Выстрел
column-chance = Шанс
link-all-past-games = Все прошлые игры
past-games = Прошлые игры, страница { $page }
link-newer-games = Более новые игры
link-older-games = Более ранние игры
