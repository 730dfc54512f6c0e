# Russian. Machine-written: corrections are welcome. en.ftl explains the messages.


## The README block

heading = Морской бой
intro = **Выберите клетку** для выстрела по скрытому флоту и нажмите Create на новой странице.
intro-marked = Корабль горит! **Выберите отмеченную клетку** для выстрела и нажмите Create.
intro-compact = **Нажмите на клетку, чтобы выстрелить**
intro-compact-marked = **Стреляйте по отмеченной клетке**
paused-notice = **Игра приостановлена.** Стрелять пока нельзя.
first-day = Начало игры: **{ $day }**
last-day = Конец игры: **{ $day }**
link-rules = Правила
link-body = Нажмите Create. Бот ответит примерно через полминуты.
sunk-so-far = Потоплено кораблей: { $sunk } из { $goal }
scene-alt = Вражеский флот на горизонте. На плаву: { $ships }.
scene-alt-all-sunk = Вражеский флот, все корабли потоплены.
badge-shots = выстрелы игроков
badge-games = игры
badge-players = игроки
badge-alt = { $label }: { $number }
victory = { $player } выигрывает игру { $game }. Всего — { $shots ->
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
no-leaders = Попаданий пока нет. Откройте счёт!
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
best-game = **Самая короткая игра:** { $game }, всего { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }, победитель — { $player }
link-best-game = игра { $game }
link-duel = Дуэль
link-past-games = Прошлые игры
link-stats = Ваша статистика
duel-offer = **Сыграйте свою партию** с компьютером ({ $easy }, { $normal }, { $hard }) или { $anyone }.
link-challenge-anyone = бросьте вызов посетителю
link-challenge-owner = Вызовите меня
listed-challenge = { $player } ищет соперника с { $since }.
listed-challenge-to = { $since }: вызов от { $player } для { $rival }.
link-accept = Принять
listed-duel = { $duel }: { $first } против { $second }. С { $since } ход за игроком { $next }.
best-duellists = Лучшие дуэлянты
standings = Полная таблица результатов
podium-alt = Пьедестал с тремя лучшими игроками
results-title = Победители игры «Морской бой»
results-title-of = Победители: { $season }
results-corrected = Победители изменились. Вот исправленные итоги.
nobody-scored = Никто не попал.
tie-break = При равном числе попаданий выше тот, кто набрал его первым.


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
fleet-never-hit = **Клетки кораблей, в которые не попали:** { $squares }
open-hit = **Корабль ранен, но ещё на плаву.**
open-hit-at = **Корабль ранен, не убит.** Бейте рядом с { $cell }.
fleet-goal = Для победы потопите { $goal } из этих кораблей.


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
end-of-the-words = Длинные строки ниже — это картинки для браузера. После них ответ продолжается.


## The odds of a shot

percent = { $percent }%
percent-estimated = примерно { $percent }%
odds-certain = Верно подмечено! В этой клетке точно был корабль.
odds-best = Хороший выбор! Это была одна из лучших клеток: шанс попасть — { $chance }.
odds-lucky = Повезло! Шанс попасть в этой клетке был всего { $chance }.
odds-aside = Шанс попасть в этой клетке был { $chance }.


## Replies about the shared game

shot-miss = { $cell } — мимо.
shot-hit = { $cell } — ранен!
shot-sunk = { $cell } — ваш выстрел, и { $ship } идёт ко дну!
shot-won-game = { $cell } — { $ship } идёт ко дну, и вы выигрываете игру { $game }!
scout-found = Разведчик компьютера нашёл корабль на **{ $cell }** с { $shots }-го выстрела.
hunt-ships-left = { $ships ->
        [1] **Остался один корабль!** Кто его потопит, тот и выиграет.
        [one] **Отлично!** Осталось потопить { $ships } корабль.
        [few] **Отлично!** Осталось потопить { $ships } корабля.
       *[many] **Отлично!** Осталось потопить { $ships } кораблей.
    }
game-length = Это был последний корабль. Всего игра заняла { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }.
game-ended-since = Игра { $game } закончилась после вашего хода.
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
own-season-rank = Ваше место в сезоне «{ $season }» — **{ $place }**: { $hits ->
        [one] { $hits } попадание
        [few] { $hits } попадания
       *[many] { $hits } попаданий
    } за { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }.
place = { $rank }-е из { $players }
other-ways = Как ещё можно играть
reply-to-follow = Ответьте `follow`, чтобы получить уведомление, когда эта игра закончится.
reply-to-duel = Ответьте `duel`, чтобы сыграть свою партию с компьютером.
following = { $player } получит уведомление, когда закончится игра { $game }.
not-following = { $player } не получит уведомления, когда закончится игра { $game }.
followers-told = { $players }: игра, за которой вы следили, закончилась.
link-replay = Смотреть повтор
new-by-reply = Чтобы сыграть ещё раз, ответьте `new` или нажмите сюда: { $link }


## Lists of squares

reply-or-click = { $max ->
        [1] Для выстрела нажмите на клетку или напишите её в ответ, например `{ $example }`.
       *[other] Для выстрела нажмите на клетку или напишите в ответ до { $max }, например `{ $example }`.
    }
reply-to-fire = { $max ->
        [1] Для выстрела напишите в ответ клетку, например `{ $example }`.
       *[other] Для выстрела напишите в ответ клетки (до { $max }), например `{ $example }`.
    }
click-to-fire = Нажмите на клетку ниже, чтобы выстрелить.
title-to-fire = Чтобы выстрелить, укажите заголовок вида `{ $title }`.
wait-until = Подождите до **{ $time }**.
result-miss = { $cell } мимо
result-hit = **{ $cell } ранен**
result-sinking = **{ $cell } убит: { $ship }**
passed-over = { $count ->
        [1] Клетка { $squares } пропущена, потому что по ней уже стреляли.
       *[other] Клетки { $squares } пропущены, потому что по ним уже стреляли.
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
accept-by-reply = Чтобы принять вызов, нужно ответить `accept`.
accept-by-rival-reply = { $rival } может принять вызов, ответив `accept`.
rival-not-told = Игроку { $rival } не пришло уведомление, поэтому нужно переслать эту ссылку: { $link }
accept-by-title = Чтобы принять вызов, нужно открыть issue с заголовком `{ $title }`.
challenge-terms = Вызов действует до { $until }. Когда его примут, { $player } получит уведомление и сделает первый выстрел.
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
duel-both-sunk = И { $player }, и { $rival } топят корабли!
duel-list-hits = { $hits ->
        [0] { $player }: ни одного попадания из { $shots }.
        [one] { $player }: { $hits } попадание из { $shots }!
        [few] { $player }: { $hits } попадания из { $shots }!
       *[many] { $player }: { $hits } попаданий из { $shots }!
    }
shots-of = { $player }: { $results }
orders-given = Клетки игрока { $player } сохранены.
orders-replaced = Новый список заменяет клетки, по которым ещё не было выстрела: { $squares }.
orders-waiting = { $player } выстрелит по { $squares } автоматически, когда будет подходить очередь.
duel-invitation = Стреляет { $player }: можно нажать на клетку или написать их в ответ, например `{ $example }`.
orders-invitation = Стреляет { $rival }. { $player } уже может написать клетки в ответ, например `{ $example }`.
fires-next = Теперь стреляет { $player }.
duel-next = **Дуэль { $duel }** · Игроку { $player } нужно выстрелить до { $until }
turns-until-miss = Игрок стреляет до первого промаха.
turns-salvo = За ход игрок делает по выстрелу за каждый свой корабль на плаву. В этом ходу { $left ->
        [one] остался { $left } выстрел
        [few] осталось { $left } выстрела
       *[many] осталось { $left } выстрелов
    }.
fires-here = **Сюда стреляет { $player }**
link-resign = Сдаться
duel-won = { $winner } выигрывает дуэль { $duel }!
duel-resigned = { $player } сдаётся в дуэли { $duel }.
duel-called-off = { $player } отменяет дуэль { $duel }.
duel-called-off-detail = Никто не стрелял, поэтому в дуэли с игроком { $rival } нет победителя.
duel-ended-since = Дуэль { $duel } закончилась после этого хода.
win-unranked = Эта победа не идёт в рейтинг, потому что выстрелов было слишком мало.
duel-began-alone = Началась дуэль { $duel } с компьютером ({ $level }).
duel-your-turn = **Дуэль { $duel }** · Сделайте выстрел до { $until }
duel-miss-alone = Мимо: { $cell }.
ships-lost = Ваши потери: { $ships }.
both-sunk-alone = И вы, и компьютер потопили корабли!
enemy-fleet = **Флот противника**
your-fleet = **Ваш флот**
duel-won-alone = Вы выиграли дуэль { $duel }!
duel-lost-alone = Компьютер выиграл дуэль { $duel }.
duel-resigned-alone = Вы сдались в дуэли { $duel }.
how-to-move-ships = Чтобы переставить корабли до первого выстрела, ответьте `shuffle` или измените и отправьте строку ниже.
fleet-placed = Ваш флот расставлен.
fleet-unchanged = Ваши корабли остались на местах.
fleet-is-fixed = После первого выстрела корабли не двигаются.
fleet-is-hidden = В дуэли двух людей переставлять корабли нельзя.
fleet-is-hidden-detail = Комментарии видны всем, и соперник узнал бы, где стоят корабли. Оба флота расставляются случайно.
misplaced-unread = { $ship }: нужно указать место, например `A1 across` или `A1 down`.
misplaced-name = Название корабля не распознано или указано дважды.
misplaced-ends = { $ship }: нужно указать { $length ->
        [one] { $length } клетку
        [few] { $length } клетки
       *[many] { $length } клеток
    } в одной строке или одном столбце.
misplaced-edge = { $ship }: выходит за край поля.
misplaced-overlap = { $ship } и { $other } пересекаются.
misplaced-touch = { $ship } и { $other } соприкасаются.
misplaced-count = Мест указано больше, чем кораблей. Кораблей во флоте — { $ships }.
rematch-by-reply = Чтобы сыграть ещё раз, достаточно ответить `rematch`.
link-duel-again = Ещё одна дуэль
ended-sunk = { $winner } выигрывает дуэль { $duel } у игрока { $loser }.
ended-resigned = { $loser } сдаётся в дуэли { $duel }, побеждает { $winner }.
ended-lapsed = { $winner } выигрывает дуэль { $duel }, потому что у игрока { $loser } вышло время на выстрел.
ended-unplayed = Дуэль { $duel } между игроками { $first } и { $second } отменена, потому что никто не стрелял.


## A player's record

record = Статистика игрока { $player }
record-shared-games = Общие игры, за всё время
record-rank = Место
record-no-rank = пока нет
record-sinkings = Потоплено кораблей
record-best-streak = Рекорд попаданий подряд
record-duels = **Дуэли:** побед — { $won }, поражений — { $lost }, место — { $place }
record-unranked-duels = **Дуэли:** побед — { $won }, поражений — { $lost }
record-short-duels = **Дуэли:** победа есть, но выстрелов слишком мало для рейтинга
record-no-duels = **Дуэли:** завершённых пока нет
record-medals = **Медали:** { $earned } из { $all }
record-still-to-earn = Ещё не полученные медали
medal-earned = Вы получили медаль! { $medal }.
medal-earned-by = { $player } получает медаль! { $medal }.
medal-first-blood = 🩸 **Первая кровь**: попадание раньше всех игроков в общей игре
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
forgotten-detail = Его больше нет ни в результатах, ни на полях, ни в повторах, а ваша дуэль, если она шла, закончена. Ваши выстрелы по-прежнему входят в общие итоги. Ваши issue, комментарии и история git не удаляются. Если сыграете снова, то начнёте с нуля.


## Putting the game on a player's own profile

link-project = Установить игру
link-install = Добавить эту игру в свой профиль
link-paste = или вставить вручную
install = Ваша собственная игра
install-commit = **{ $editor }** в { $player }/{ $player } и нажмите **Commit changes**. Примерно через минуту поле появится в вашем профиле.
link-editor = Откройте готовый workflow
install-issues-off = Игре нужны issue, а в том репозитории они отключены. Сначала включите их в Settings > General > Features.
install-no-profile = Сначала вам нужен README профиля. Он хранится в публичном репозитории, названном так же, как ваш аккаунт. { $form } с файлом README, а затем { $again }.
link-new-repository = Создайте { $player }/{ $player }
link-ask-again = повторите запрос
install-manual = { $manual } содержит тот же workflow и шаги для любого другого репозитория.
link-set-up = Страница установки
install-off = Владелец этого поля отключил ссылку для установки.
install-unreleased = У этой игры ещё нет релиза.
install-unreleased-detail = Без релиза каждый ход в вашей копии занимал бы несколько минут. Пожалуйста, повторите запрос позже. Если игра нужна вам уже сейчас, { $manual } описывает шаги.


## Help

help = Как играть
help-rules =
    Все стреляют по одному и тому же скрытому флоту. Корабли стоят по горизонтали или вертикали и { $spacing ->
       *[touching] могут соприкасаться
        [apart] не соприкасаются даже углами
    }. Корабль тонет, когда подбиты все его клетки. После этого { $sinking ->
       *[shown] он появляется на поле
        [named] видно его название, но не место, где он стоял
    }. { $goal ->
        [all] Побеждает тот, кто потопит последний корабль
        [one] Для победы нужно потопить { $goal } корабль
        [few] Для победы нужно потопить { $goal } корабля
       *[many] Для победы нужно потопить { $goal } кораблей
    }, а место в рейтинге зависит от числа попаданий.
help-scout = Когда ни один корабль не горит, разведчик компьютера стреляет, пока не найдёт корабль. Он никого не топит и не получает очков. Затем на поле отмечаются клетки, где попадание вероятнее всего, но стрелять можно по любой.
help-comments =
    Играть можно и отвечая боту. { $max ->
        [1] Напишите одну клетку, например `{ $example }`
       *[other] Напишите клетки (до { $max }), например `{ $example }`
    }. Напишите `board`, чтобы увидеть поле, `stats` — чтобы увидеть свою статистику, а `follow` или `unfollow` — чтобы включить или отключить уведомление о конце игры.
help-duel-comments = Чтобы сыграть свою партию с компьютером, ответьте `duel`. Чтобы сыграть с человеком, ответьте `challenge anyone` или `challenge @LOGIN`, а соперник ответит `accept`. После этого клетки, которые вы пишете в том обсуждении, идут в вашу дуэль, пока она не закончится. `resign` позволяет сдаться, а `rematch` начинает новую дуэль.
help-titles = Игра через заголовки issue
help-shoot = `battleship|shoot|A1` — выстрел по клетке, от A1 до { $last }.
help-new = `battleship|new` начинает следующую игру. Перезапустить идущую игру может только владелец.
help-challenge = `battleship|challenge|computer` начинает дуэль с компьютером. `battleship|challenge|anyone` бросает вызов любому посетителю, а `battleship|challenge|@LOGIN` — одному аккаунту. `battleship|accept|LOGIN` принимает вызов этого игрока.
help-duel = `battleship|duel|A1` — выстрел в вашей дуэли, а `battleship|resign` позволяет сдаться.
help-place = До вашего первого выстрела в дуэли с компьютером `battleship|shuffle` переставляет ваши корабли случайно, а `battleship|place|destroyer A1-B1` — те корабли, которые вы назовёте. Обе команды работают и в ответах.
help-rematch = `battleship|rematch` снова вызывает вашего последнего соперника.
help-follow = `battleship|follow` один раз уведомит вас, когда закончится общая игра. `battleship|unfollow` отменяет уведомление.
help-stats = `battleship|stats` показывает вашу статистику и медали.
help-install = `battleship|install` присылает ссылку, которая добавит эту игру в ваш профиль.
help-forget = `battleship|forget` навсегда удаляет из игры ваше имя и результаты.
help-help = `battleship|help` показывает эти правила, а `battleship|board` — только поле.
help-issues = Чтобы отменить ход, закройте его issue, пока бот его не прочитал. Если закрыть позже, ничего не изменится.


## Titles with no clear meaning

mistake-not-a-command = Этот заголовок — не ход.
mistake-unknown-action = Игра не знает такой команды.
mistake-no-square = В этом заголовке нет клетки для выстрела.
mistake-not-a-square = Это не название клетки.
mistake-several-squares = В заголовке можно указать только одну клетку.
mistake-after-word = Заголовок должен заканчиваться на `{ $word }`.
mistake-no-rival = В этом вызове не указано, кому он адресован.
mistake-not-a-list = Это не список клеток.
mistake-no-duel-square = Для выстрела в дуэли нужна ровно одна клетка.
mistake-no-challenger = В этом заголовке не указано, чей вызов вы принимаете.
remedy-shot = Нажмите на клетку или откройте issue с заголовком вида `battleship|shoot|A1`, указав клетку от A1 до { $last }. Остальные заголовки покажет `battleship|help`.
remedy-challenge = Откройте issue с заголовком `battleship|challenge|anyone`, `battleship|challenge|@LOGIN` или `battleship|challenge|computer`. Чтобы выбрать уровень, напишите `computer-easy` или `computer-hard`.
remedy-list = Выстрелов не было. Напишите в ответ клетки от A1 до { $last }, например `{ $example }`.
remedy-accept = Откройте issue с заголовком `battleship|accept|LOGIN`, подставив логин того, кто бросил вызов.
remedy-duel-shot = Нажмите на клетку или откройте issue с заголовком вида `battleship|duel|A1`.


## Hints, for a comment that is not quite a command. $words is a list of commands.

hint-squares = Ход не сделан. Чтобы выстрелить, напишите в ответ только клетки, например `{ $example }`. Здесь также работают команды: { $words }.
hint-words = Ход не сделан. Напишите в ответ только одну из этих команд: { $words }.
hint-placing = Ход не сделан. Чтобы переставить корабли, ответьте `shuffle` или измените и отправьте `place { $places }`. Без первого слова по клеткам будут сделаны выстрелы, и переставить корабли будет уже нельзя.
hint-challenged = Ход не сделан. Чтобы принять вызов, ответьте просто `accept`. Чтобы отказаться, отвечать не нужно.
hint-challenger = Ход не сделан. Ваш вызов ещё действует. Чтобы отозвать его, ответьте просто `resign`.


## Refusals. Each has a headline, and a detail under it.

off-board = На этом поле нет клетки { $square }.
off-board-detail = Выстрела не было. Клетки идут от A1 до { $last }.
taken = По { $cell } уже стреляли.
taken-detail = Вас опередил игрок { $player }. Эта попытка не считается выстрелом.
taken-in-issue-detail = Вас опередил игрок { $player } в { $issue }. Эта попытка не считается выстрелом.
all-spent = По всем этим клеткам уже стреляли.
all-spent-detail = Выстрелов не было, и эта попытка не засчитывается.
too-many = { $max ->
        [1] За один раз можно выстрелить только по одной клетке.
        [one] За один раз можно выстрелить только по { $max } клетке.
       *[other] За один раз можно выстрелить только по { $max } клеткам.
    }
too-many-detail = Выстрелов не было. Отправьте список покороче.
not-shown = Выстрелов пока не было. Вот поле.
not-shown-detail = Когда вы писали, этого поля в обсуждении ещё не было. Посмотрите на него и отправьте клетки ещё раз.
too-fast = { $player } пишет слишком часто.
too-fast-detail = Ход из этого сообщения не сделан. Один аккаунт может отправить 25 сообщений подряд, а затем по одному в минуту. Следующие сообщения сверх этого лимита останутся без ответа.
stale = Игра { $game } окончена, поэтому выстрела не было.
stale-won = В игре { $game } уже есть победитель, { $player }, поэтому выстрела не было.
stale-detail = Это поле игры { $game }.
game-over = Игра { $game } окончена.
game-over-detail = Ход не сделан. Начать следующую игру может любой.
owner-only = Игра { $game } ещё идёт.
owner-only-detail = Начать её заново может только владелец или администратор репозитория, открыв issue с заголовком `battleship|new`.
already-new = Игра { $game } только что началась.
already-new-detail = Никто ещё не стрелял, поэтому начинать её заново не нужно.
too-soon = Стрелять снова пока рано.
too-soon-minutes = Выстрела не было. Снова выстрелить можно через { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[many] { $minutes } минут
    }.
too-soon-hours = Выстрела не было. Снова выстрелить можно через { $hours ->
        [one] { $hours } час
        [few] { $hours } часа
       *[many] { $hours } часов
    }.
too-soon-days = Выстрела не было. Снова выстрелить можно через { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }.
followers-full = У этой игры уже максимум подписчиков.
followers-full-detail = Об одном комментарии GitHub уведомляет не более { $max ->
        [one] { $max } человека
       *[other] { $max } человек
    }.
paused = Игра приостановлена.
paused-detail = Ход не сделан. Игра продолжится с того же места, а время в дуэлях за паузу не истечёт.
not-started = Игра ещё не началась.
not-started-detail = Ход не сделан. Возвращайтесь к началу игры: **{ $day }**.
ended = Игра закончилась { $day }.
ended-detail = Ход не сделан. Спасибо, что заглянули!
move-waits = **Ваш ход ждёт очереди.** Игра остановилась, владельцу сообщили об этом в { $issue }. Отправлять ход заново не нужно: бот сделает его, когда игра заработает. От одного аккаунта он принимает 25 сообщений подряд, затем по одному в минуту, а остальные отбрасывает.
blocked = Этот аккаунт не может здесь играть.
blocked-detail = Владелец репозитория закрыл ему доступ к игре.
deleted-account = Аккаунт, открывший этот issue, удалён.
deleted-commenter = Аккаунт, оставивший этот комментарий, удалён.
deleted-account-detail = Ход не сделан.
duels-off = Дуэли здесь отключены.
duels-off-detail = Вы по-прежнему можете стрелять в общей игре.
duels-full = Для ещё одной дуэли нет места.
duels-full-detail = Дуэлей и открытых вызовов одновременно может быть не больше { $max }. Попробуйте снова, когда место освободится.
already-duelling = { $player } уже участвует в дуэли { $duel }.
already-duelling-detail = Сначала доиграйте эту дуэль или сдайтесь, открыв issue с заголовком `battleship|resign`.
already-challenging = У игрока { $player } уже есть открытый вызов.
already-challenging-detail = Подождите, пока его примут, или отзовите его, открыв issue с заголовком `battleship|resign`.
own-challenge = Нельзя устроить дуэль с самим собой.
own-challenge-detail = Ваш вызов должен принять кто-то другой.
no-such-challenge = У этого игрока нет открытого вызова.
no-challenge-here = В этом обсуждении нет открытого вызова.
no-such-challenge-detail = Возможно, он принят, отозван или истёк. Чтобы бросить свой вызов, ответьте `challenge anyone`.
not-the-rival = Этот вызов — не для игрока { $player }.
not-the-rival-detail = Принять его может только тот игрок, которого вызвали.
not-challenging = У игрока { $player } здесь нет вызова, который можно отозвать.
not-challenging-detail = Ничего не изменилось. Возможно, вызов принят, отозван или истёк.
not-in-this-thread = У игрока { $player } нет дуэли в этом обсуждении.
not-in-this-thread-detail = Ход не сделан. Чтобы продолжить дуэль, ответьте в том обсуждении, где показаны её поля.
thread-is-taken = В этом обсуждении уже есть открытый вызов.
thread-is-taken-detail = Чтобы бросить ещё один, откройте issue с заголовком `battleship|challenge|anyone` или `battleship|challenge|@LOGIN`.
not-begun = Эта дуэль ещё не началась.
not-begun-detail = Ход не сделан. Дуэль начнётся, когда вызов примут.
no-rematch = У игрока { $player } нет дуэли для реванша.
no-rematch-detail = Реванш повторяет вашу последнюю завершённую дуэль. Чтобы начать новую, ответьте `duel` или `challenge @LOGIN`.
no-duel = { $player } сейчас не участвует в дуэли.
no-duel-detail = Дуэль или вызов истекает через { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    } без ходов.
not-your-duel = { $player } не участвует в дуэли { $duel }.
not-your-duel-detail = В ней играют только двое её участников. В общей игре стрелять может любой.
duel-over = Дуэль { $duel } окончена.
duel-over-detail = Выстрела не было. Дуэль заканчивается и тогда, когда в ней нет ходов { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }.
out-of-turn = Сейчас не очередь игрока { $player }.
out-of-turn-detail = Выстрела не было. Игрок получает уведомление, когда наступает его ход.
superseded = От { $player } уже есть более новый список.
superseded-detail = Этот, более старый список дошёл до игры позже, поэтому выстрелов по нему не было.
repeat = Выстрел по { $cell } у игрока { $player } уже был.
repeat-detail = Выстрела не было, и ход не потерян.


## Replays

replay-alt = Повтор, выстрел за выстрелом
caption-person = Стреляет { $player }
caption-computer = Ходы компьютера ({ $level })
result-finished = Побеждает { $player }. Всего игра заняла { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }.
result-restarted = Игра начата заново после { $shots ->
        [one] { $shots } выстрела
       *[other] { $shots } выстрелов
    }.
result-sunk = { $winner } побеждает за { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }. Выстрелов у игрока { $loser } — { $answers }.
result-resigned = Побеждает { $winner }: { $loser } сдаётся.
result-lapsed = Побеждает { $winner }: у игрока { $loser } вышло время на выстрел.
sharpest-shot = **Лучший выбор клетки:** { $player }, { $cell }, выстрел № { $number }. { $odds }
luckiest-shot = **Самый удачливый выстрел:** { $player }, { $cell }, выстрел № { $number }. { $odds }
par = **Для сравнения:** компьютер на сложном уровне потопил тот же флот за { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }.
par-in-duel = **Для сравнения:** компьютер на сложном уровне потопил флот, бывший целью игрока { $player }, за { $shots ->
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
