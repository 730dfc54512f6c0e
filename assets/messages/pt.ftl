# Brazilian Portuguese. Machine-written: corrections are welcome. en.ftl explains the messages.


## The README block

heading = Batalha naval
intro = **Clique em uma casa** e aperte Create para atirar na frota oculta.
intro-marked = Um navio está em chamas: **clique em uma casa marcada** e aperte Create para atirar.
intro-compact = **Clique numa casa e atire**
intro-compact-marked = **Clique numa casa marcada e atire**
paused-notice = **O jogo está pausado**, então o tabuleiro não aceita tiros por enquanto.
last-day = Valem as jogadas feitas até o fim de **{ $day }** (UTC).
link-rules = Regras
link-body = Aperte Create para jogar. A resposta leva uns 30 segundos.
sunk-so-far = Afundados: { $sunk } de { $goal }
scene-alt = A frota inimiga no horizonte. Flutuando: { $ships }.
scene-alt-all-sunk = A frota inimiga, com todos os navios afundados.
badge-shots = tiros dos jogadores
badge-games = partidas
badge-players = jogadores
badge-alt = { $label }: { $number }
victory = { $player } terminou a partida { $game }, com { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    } de todos juntos.
link-new-game = Começar outra partida
heat-map = Onde os navios devem estar
heat-map-alt = A chance de acerto em cada casa, em porcentagem
recent-moves = Últimos tiros
recent-miss = { $player } errou em **{ $cell }**
recent-hit = { $player } acertou **{ $cell }**
recent-sunk = { $player } afundou { $ship } em **{ $cell }**
earlier-miss = { $player } errou em **{ $cell }** na partida { $game }
earlier-hit = { $player } acertou **{ $cell }** na partida { $game }
earlier-sunk = { $player } afundou { $ship } em **{ $cell }** na partida { $game }
leaders = Top { $count }
season-leaders = Top { $count } de { $season }
no-leaders = Ninguém ainda. Basta um acerto para liderar.
leader = { $hits ->
        [0] { $hits } acertos
        [one] { $hits } acerto
       *[other] { $hits } acertos
    }, { $shots ->
        [0] { $shots } tiros
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }
duellist = { $won ->
        [0] { $won } vitórias
        [one] { $won } vitória
       *[other] { $won } vitórias
    }, { $lost ->
        [0] { $lost } derrotas
        [one] { $lost } derrota
       *[other] { $lost } derrotas
    }
hall-of-fame = Hall da fama
champions = Campeões anteriores
champion = { $season }: { $player }, com { $hits ->
        [0] { $hits } acertos
        [one] { $hits } acerto
       *[other] { $hits } acertos
    }
crew = **Tripulação:** { $more ->
        [0] { $players }
       *[other] { $players } e mais { $more }
    }
found-and-sunk-by = { $ship }: descoberta e afundamento por { $player }
found-by-and-sunk-by = { $ship }: descoberta por { $finder }, afundamento por { $player }
sunk-by = { $ship }: afundamento por { $player }
column-player = Jogador
column-hits = Acertos
column-shots = Tiros
best-game = **Melhor partida:** { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }, na { $game }, concluída por { $player }
link-best-game = partida { $game }
link-duel = Duelo
link-past-games = Partidas anteriores
link-stats = Suas estatísticas
duel-offer = **Duele** com o computador ({ $easy }, { $normal }, { $hard }) ou { $anyone }.
link-challenge-anyone = desafie um visitante
link-challenge-owner = Desafie-me
listed-challenge = { $player } procurou um rival em { $since }.
listed-challenge-to = { $player } desafiou { $rival } em { $since }.
link-accept = Aceitar
listed-duel = { $duel }: { $first } contra { $second }. A vez passou para { $next } em { $since }.
best-duellists = Melhores duelistas
standings = Classificação completa
podium-alt = O pódio, com os três primeiros
results-title = Os vencedores do jogo Battleship


## Boards and fleets

square-water = { $cell } ainda sem tiro
square-miss = { $cell } água
square-hit = { $cell } acerto
square-sunk = { $cell } afundado: { $ship }
square-ship = { $cell } { $ship }
square-latest = { $square }, último tiro
square-marked = { $square }, marcada como acerto provável
square-scouted = { $square }, do batedor
text-board-legend = . livre   o água   X acerto   # afundado   [ ] último tiro
text-board-legend-revealed = . livre   o água   X acerto   # afundado   S não atingido   [ ] último tiro
boards-as-text = { $boards ->
        [one] O tabuleiro em texto
       *[other] Os tabuleiros em texto
    }
progress = **Partida { $game }** · { $shots ->
        [0] nenhum tiro ainda
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }
fleet-afloat = **Flutuando:** { $ships }
fleet-sunk = **Afundados:** { $ships }
fleet-never-hit = **Casas de navios não atingidas:** { $squares }
open-hit = **Um navio atingido ainda flutua.**
open-hit-at = **Há um navio atingido.** Mire junto a { $cell }.
fleet-goal = Afunde { $goal } para vencer.


## Names

game-name = Partida { $game }
duel-name = Duelo { $duel }
level-easy = fácil
level-normal = normal
level-hard = difícil
computer = Computador
computer-at = Computador ({ $level })
scout = Batedor
anonymous = Anônimo
the-rival = Rival
ship-carrier = porta-aviões
ship-battleship = encouraçado
ship-cruiser = cruzador
ship-submarine = submarino
ship-destroyer = destróier
ship-dinghy = bote
ship-dot = ponto
link-back-to-profile = Voltar ao perfil de { $owner }
link-back-to-repository = Voltar para { $repository }
link-back-to-readme = Voltar ao README
end-of-the-words = É só isso. O que segue são imagens e links, para um navegador.


## The odds of a shot

percent = { $percent }%
percent-estimated = cerca de { $percent }%
odds-certain = Boa leitura: essa casa era acerto garantido.
odds-best = Boa mira: com { $chance }, essa era uma das melhores casas do tabuleiro.
odds-lucky = Um tiro ousado, e valeu a pena: a chance era de { $chance }.
odds-aside = Essa casa tinha { $chance } de chance.


## Replies about the shared game

shot-miss = Água em { $cell }. O cerco está se fechando!
shot-hit = Acertou em { $cell }!
shot-sunk = Você afundou o navio “{ $ship }” em { $cell }!
shot-won-game = Você afundou o navio “{ $ship }” em { $cell } e venceu a partida { $game }!
hunt-ruled-out = Você descartou { $misses ->
        [0] { $misses } casas
        [one] uma casa
       *[other] { $misses } casas
    } para todo mundo.
scout-found = O batedor achou um navio em **{ $cell }**, { $shots ->
        [one] no primeiro tiro
       *[other] com { $shots } tiros
    }.
hunt-marked = { $count ->
        [one] A casa mais provável é { $squares }.
       *[other] As casas mais prováveis são { $squares }.
    }
hunt-ships-left = { $ships ->
        [one] Só falta afundar um navio para vencer!
       *[other] A tripulação ainda tem { $ships } navios para afundar.
    }
game-length = Ao todo, { $shots ->
        [one] foi { $shots } tiro
       *[other] foram { $shots } tiros
    }.
game-ended-since = A partida { $game } já terminou.
game-started = A partida { $game } começou.
list-hits = { $hits ->
        [0] Nenhum acerto em { $shots } tiros.
        [one] { $hits } acerto em { $shots } tiros!
       *[other] { $hits } acertos em { $shots } tiros!
    }
list-sunk = Você afundou { $ships } navios!
own-rank = Você está em **{ $place }**, com { $hits ->
        [0] { $hits } acertos
        [one] { $hits } acerto
       *[other] { $hits } acertos
    } em { $shots ->
        [0] { $shots } tiros
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }.
own-season-rank = Nesta temporada você está em **{ $place }**, com { $hits ->
        [0] { $hits } acertos
        [one] { $hits } acerto
       *[other] { $hits } acertos
    } em { $shots ->
        [0] { $shots } tiros
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }.
place = { $rank }º de { $players }
reply-to-follow = Ou responda `follow` para saber como esta partida termina.
reply-to-duel = Para uma partida só sua contra o computador, responda `duel`.
following = { $player } receberá uma menção quando a partida { $game } terminar.
not-following = { $player } não receberá uma menção quando a partida { $game } terminar.
followers-told = A partida que vocês seguiam terminou: { $players }
link-replay = Ver o replay


## Lists of squares

reply-or-click = { $max ->
        [1] Responda aqui com uma casa, como `{ $example }`, ou clique em uma abaixo.
       *[other] Responda aqui com até { $max } casas, como `{ $example }`, ou clique em uma abaixo.
    }
reply-to-fire = { $max ->
        [1] Responda aqui com uma casa, como `{ $example }`.
       *[other] Responda aqui com até { $max } casas, como `{ $example }`.
    }
click-to-fire = Clique em uma casa abaixo para atirar.
title-to-fire = Um tiro tem um título como `{ $title }`.
result-miss = { $cell } água
result-hit = **{ $cell } acerto**
result-sinking = **{ $cell } afundou { $ship }**
passed-over = { $count ->
        [one] A casa { $squares } já tinha levado tiro e foi ignorada.
       *[other] As casas { $squares } já tinham levado tiro e foram ignoradas.
    }
left-over = { $count ->
        [one] A casa { $squares } ficou sem tiro, pois a partida tinha acabado.
       *[other] As casas { $squares } ficaram sem tiro, pois a partida tinha acabado.
    }


## Replies about duels. Both players read them, so they say "you" to neither.

challenge-to-anyone = { $player } desafia qualquer pessoa para um duelo.
challenge-to = { $player } desafia { $rival } para um duelo.
challenge-made = { $player } lançou um desafio, que não está mais aberto.
challenge-withdrawn = { $player } retirou o desafio.
accept-by-reply = Para aceitar, basta responder aqui com `accept`.
accept-by-rival-reply = { $rival } pode aceitar respondendo aqui com `accept`.
rival-not-told = O bot não avisou { $rival }. Envie este link: { $link }
accept-by-title = Uma issue com o título `{ $title }` o aceita.
challenge-terms = O desafio vale até { $until }. { $player } recebe uma menção quando ele for aceito e atira primeiro.
link-withdraw = Retirar o desafio
duel-began = O duelo { $duel } começou.
duel-began-detail = { $player } enfrenta { $rival }. As duas frotas são posicionadas ao acaso e ficam ocultas até o fim.
duel-miss = { $player } errou em { $cell }.
duel-hit = { $player } acertou em { $cell }!
duel-sunk = { $player } afundou o navio “{ $ship }” de { $rival } em { $cell }!
duel-list-sunk = { $player } afundou { $ships } navios de { $rival }!
duel-list-hits = { $hits ->
        [0] { $player } não teve nenhum acerto em { $shots } tiros.
        [one] { $player } teve { $hits } acerto em { $shots } tiros!
       *[other] { $player } teve { $hits } acertos em { $shots } tiros!
    }
shots-of = { $player }: { $results }
orders-given = As casas de { $player } estão esperando a vez.
orders-replaced = Elas substituem as que ainda esperavam: { $squares }.
orders-waiting = { $player } listou { $squares }, e os tiros saem a cada vez de jogar.
orders-wait = Os dois lados já podem listar casas. Cada tiro sai quando chega a vez de quem o listou.
duel-next = **Duelo { $duel }** · É a vez de { $player }, até { $until }.
turns-until-miss = Cada lado continua atirando até errar.
turns-salvo = Cada turno é uma salva, com um tiro por navio próprio ainda flutuando. Nesta, { $left ->
        [0] restam { $left } tiros
        [one] resta { $left } tiro
       *[other] restam { $left } tiros
    }.
fleet-of = **A frota de { $owner }**, sob o fogo de { $shooter }
link-resign = Desistir
duel-won = { $winner } venceu o duelo { $duel }!
duel-resigned = { $player } desistiu do duelo { $duel }.
duel-called-off = { $player } cancelou o duelo { $duel }.
duel-called-off-detail = Ninguém tinha atirado, então o duelo com { $rival } não conta.
duel-ended-since = O duelo { $duel } já terminou.
win-unranked = Foram poucos tiros para que isto conte como vitória no ranking.
duel-began-alone = Começou o duelo { $duel }: você contra o computador ({ $level }).
duel-your-turn = **Duelo { $duel }** · É a sua vez, até { $until }.
duel-miss-alone = Você errou em { $cell }.
ships-lost = O computador afundou da sua frota: { $ships }.
your-shots = Você: { $results }
your-fleet = **Sua frota**
duel-won-alone = Você venceu o duelo { $duel }!
duel-lost-alone = O computador venceu o duelo { $duel }.
duel-resigned-alone = Você desistiu do duelo { $duel }.
how-to-place = Até você atirar, `shuffle` sorteia seus navios de novo, e uma resposta como `place { $places }` os move.
link-shuffle = Sortear de novo
fleet-placed = Sua frota está posicionada.
fleet-unchanged = Seus navios continuam onde estavam.
fleet-is-fixed = Os navios não se movem depois do primeiro tiro.
fleet-is-hidden = Entre duas pessoas, as duas frotas são sorteadas.
fleet-is-hidden-detail = Os comentários são públicos, então o rival poderia ler as posições. Nada mudou.
misplaced-unread = { $ship }: falta uma casa, com `across` ou `down`.
misplaced-edge = { $ship }: sairia do tabuleiro.
misplaced-overlap = { $ship } e { $other } ficariam sobrepostos.
misplaced-touch = { $ship } e { $other } se tocariam.
misplaced-count = Há mais posições que navios: a frota tem { $ships }.
rematch-by-reply = Para a revanche, basta responder aqui com `rematch`.
link-duel-again = Duelar de novo
ended-sunk = { $winner } venceu o duelo { $duel } contra { $loser }.
ended-resigned = { $loser } desistiu do duelo { $duel }, então { $winner } venceu.
ended-lapsed = O duelo { $duel } expirou: { $loser } não atirou a tempo e perdeu para { $winner }.
ended-unplayed = O duelo { $duel } entre { $first } e { $second } foi cancelado, pois ninguém atirou.


## A player's record

record = O histórico de { $player }
record-shared-games = Partidas coletivas
record-rank = Posição
record-no-rank = nenhuma ainda
record-sinkings = Afundados
record-best-streak = Melhor sequência
record-duels = **Duelos:** { $won ->
        [0] { $won } vitórias
        [one] { $won } vitória
       *[other] { $won } vitórias
    }, { $lost ->
        [0] { $lost } derrotas
        [one] { $lost } derrota
       *[other] { $lost } derrotas
    }, em { $place }
record-unranked-duels = **Duelos:** vitórias: { $won }, derrotas: { $lost }
record-short-duels = **Duelos:** vencidos, mas com poucos tiros para contar
record-no-duels = **Duelos:** nenhum concluído ainda
record-medals = **Medalhas:** { $earned } de { $all }
record-still-to-earn = Falta conquistar
medal-earned = Você ganhou uma medalha! { $medal }.
medal-earned-by = { $player } ganhou uma medalha! { $medal }.
medal-first-blood = 🩸 **Primeiro sangue**: o primeiro acerto de uma partida coletiva
medal-finishing-shot = 🏁 **Tiro final**: o tiro que venceu uma partida coletiva
medal-long-shot = 🍀 **Tiro de sorte**: um acerto com { $percent }% de chance ou menos
medal-hot-streak = 🎯 **Mão quente**: { $hits } acertos seguidos
medal-wrecker = 🧨 **Demolidor**: { $sinkings } navios afundados em uma partida coletiva
medal-old-salt = 🧂 **Lobo do mar**: { $shots } tiros em partidas coletivas
medal-duellist = ⚔️ **Duelista**: afundar a frota de outra pessoa em um duelo
medal-giant-killer = 👑 **Mata-gigantes**: vencer o computador no difícil
forgotten = Seu nome saiu do jogo.
forgotten-detail = Você não aparece mais em nenhum placar, tabuleiro ou replay, e qualquer duelo seu foi encerrado. Seus tiros ainda contam nos totais. Suas issues e seus comentários permanecem, assim como o histórico do git. Se jogar de novo, você começa do zero.


## Putting the game on a player's own profile

link-project = Instalar o jogo
link-install = Colocar este jogo no perfil de { $player }
link-paste = ou cole você mesmo
install = Seu próprio jogo
install-commit = **{ $editor }** em { $player }/{ $player } e aperte **Commit changes**. O tabuleiro aparece no seu perfil cerca de um minuto depois.
link-editor = Abra o workflow pronto
install-issues-off = As issues estão desativadas nesse repositório, e as jogadas são issues. Ative-as primeiro em Settings > General > Features.
install-no-profile = Um perfil mostra o README de um repositório público com o mesmo nome da conta. { $form }, com um README, e depois { $again }.
link-new-repository = Crie { $player }/{ $player }
link-ask-again = peça de novo
install-manual = { $manual } também tem o workflow, com as configurações e os passos para qualquer outro repositório.
link-set-up = A página de instalação
install-off = Este tabuleiro não tem link para instalar o jogo.
install-unreleased = Este jogo ainda não tem uma versão publicada.
install-unreleased-detail = Até lá, uma cópia levaria minutos em cada jogada, então não há link para instalá-lo. Peça de novo mais tarde. { $manual } tem os passos, se você quiser mesmo assim.


## Help

help = Como jogar
help-rules =
    Todos atiram na mesma frota oculta. Os navios ficam na horizontal ou na vertical e { $spacing ->
       *[touching] podem se tocar
        [apart] nunca se tocam, nem pelos cantos
    }. Um navio afunda quando todas as suas casas são atingidas, e então { $sinking ->
       *[shown] é identificado e mostrado
        [named] é identificado, mas não mostrado
    }. { $goal ->
        [all] Vence quem afunda o último
        [one] A vitória vem ao afundar { $goal } navio
       *[other] A vitória vem ao afundar { $goal } navios
    }, e o ranking conta os acertos.
help-scout = Quando nenhum navio está atingido, o batedor atira até acertar um. Ele nunca afunda nem pontua. O tabuleiro então marca as casas mais prováveis, mas dá para atirar em qualquer outra.
help-comments =
    Em qualquer conversa que o bot tenha respondido, um comentário também é uma jogada. { $max ->
        [1] Uma casa, como `{ $example }`, leva um tiro
       *[other] Até { $max } casas, como `{ $example }`, levam tiro em ordem
    }: na conversa de um duelo, vale para esse duelo; nas outras, para a partida coletiva. A conversa de um duelo também aceita `accept`, `resign` e `rematch`, e qualquer conversa aceita `duel`, `challenge anyone`, `help`, `stats`, `follow` e `unfollow`. Estes são os títulos para uma nova issue:
help-shoot = `battleship|shoot|A1` atira em uma casa, de A1 a { $last }.
help-new = `battleship|new` começa a próxima partida. Com uma em andamento, só o proprietário pode fazer isso.
help-challenge = `battleship|challenge|computer` começa um duelo, se o proprietário permitir. `battleship|challenge|anyone` propõe um aos outros visitantes, `battleship|challenge|@LOGIN` a um deles, e `battleship|accept|LOGIN` aceita um.
help-duel = `battleship|duel|A1` atira em um duelo, e `battleship|resign` desiste dele.
help-place = `battleship|shuffle` sorteia sua frota de novo, antes do primeiro tiro contra o computador. `battleship|place|A1 across, A2 down` posiciona os navios em ordem. Os dois valem também como comentário.
help-rematch = `battleship|rematch` desafia o último rival de novo.
help-follow = `battleship|follow` pede uma menção quando a partida coletiva terminar, e `battleship|unfollow` cancela o pedido.
help-stats = `battleship|stats` mostra seu histórico e suas medalhas.
help-install = `battleship|install` responde com o link que coloca este jogo no seu perfil.
help-forget = `battleship|forget` tira seu nome e sua pontuação do jogo, para sempre.
help-help = `battleship|help` mostra esta ajuda.
help-issues = Uma issue é jogada se estiver aberta quando o bot a ler. Fechá-la depois não desfaz nada.


## Titles with no clear meaning

mistake-not-a-command = Esse título não é uma jogada.
mistake-unknown-action = O jogo não tem essa ação.
mistake-no-square = Esse tiro não indica nenhuma casa.
mistake-not-a-square = Esse não é o nome de uma casa.
mistake-several-squares = Uma casa por vez, por favor.
mistake-after-word = Nada pode vir depois de `{ $word }`.
mistake-no-rival = Um desafio é para o computador, para qualquer pessoa ou para uma conta.
mistake-not-a-list = Isso não é uma lista de casas.
mistake-no-duel-square = Um tiro em um duelo indica uma casa.
mistake-no-challenger = Diga de quem é o desafio que você aceita.
remedy-shot = Nada foi jogado. Um tiro tem um título como `battleship|shoot|A1`, com uma casa de A1 a { $last }. `battleship|help` lista os outros títulos.
remedy-challenge = Nada foi jogado. Os títulos são `battleship|challenge|anyone`, `battleship|challenge|@LOGIN` e `battleship|challenge|computer`, que também pode ser `computer-easy`, `computer-normal` ou `computer-hard`.
remedy-list = Nenhum tiro foi dado. Uma lista é assim: `{ $example }`, com casas de A1 a { $last }.
hint = Nada foi jogado: se era para o jogo, responda apenas `{ $comment }`.
remedy-accept = Nada foi jogado. O título é `battleship|accept|LOGIN`.
remedy-duel-shot = Nada foi jogado. O título é assim: `battleship|duel|A1`.


## Refusals. Each has a headline, and a detail under it.

off-board = { $square } não é uma casa deste tabuleiro.
off-board-detail = Nenhum tiro foi dado. As casas vão de A1 a { $last }.
taken = Já atiraram em { $cell }.
taken-detail = O primeiro tiro ali foi de { $player }. Isso não custou nada, então escolha outra casa.
taken-in-issue-detail = O primeiro tiro ali foi de { $player }, em { $issue }. Isso não custou nada, então escolha outra casa.
all-spent = Todas essas casas já levaram tiro.
all-spent-detail = Nenhum tiro foi dado. Escolha outras casas.
too-many = { $max ->
        [1] Um comentário aceita uma casa.
       *[other] Um comentário aceita até { $max } casas.
    }
too-many-detail = Nenhum tiro foi dado. Responda de novo com uma lista menor.
not-shown = Esta conversa ainda não tinha mostrado a partida em andamento.
not-shown-detail = Por isso nenhum tiro foi dado. Aqui está ela: envie suas casas de novo.
too-fast = { $player } escreveu rápido demais.
too-fast-detail = Uma conta pode escrever 25 vezes seguidas, e depois uma vez por minuto. Esta mensagem não é jogada, e as que vierem rápido demais também ficam sem resposta.
stale = Esse link era da partida { $game }.
stale-detail = A página estava desatualizada, então nada foi jogado. Esta é a partida { $game }.
game-over = A partida { $game } acabou.
game-over-detail = Isso não custou nada. Qualquer pessoa pode começar a próxima com `battleship|new`.
owner-only = A partida { $game } ainda está em andamento.
owner-only-detail = Só o proprietário do repositório ou um admin pode reiniciá-la. Você pode ajudar a terminá-la.
already-new = A partida { $game } já é nova.
already-new-detail = Não foi preciso começar outra.
too-soon = Seu canhão ainda está recarregando.
too-soon-minutes = Isso não custou nada. Você pode atirar de novo em { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }.
too-soon-hours = Isso não custou nada. Você pode atirar de novo em { $hours ->
        [one] { $hours } hora
       *[other] { $hours } horas
    }.
too-soon-days = Isso não custou nada. Você pode atirar de novo em { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }.
followers-full = Esta partida não comporta mais seguidores.
followers-full-detail = Um comentário só pode notificar { $max } pessoas.
paused = O jogo está pausado.
paused-detail = Nada foi jogado. O jogo vai continuar de onde parou, e nenhum duelo expira enquanto isso.
ended = O jogo terminou em { $day }.
ended-detail = Já acabou, então nada foi jogado. Obrigado pela visita!
move-waits = **Sua jogada está na espera.** O jogo parou, e quem cuida dele foi avisado em { $issue }. Quando ele voltar, as jogadas na espera serão feitas e respondidas. Não precisa enviar a sua de novo. O que uma conta enviar além de 25 de uma vez, e depois uma por minuto, é descartado.
blocked = Esta conta não pode jogar aqui.
blocked-detail = O proprietário do repositório a bloqueou no jogo.
deleted-account = A conta que abriu esta issue não existe mais.
deleted-commenter = A conta que escreveu esse comentário não existe mais.
deleted-account-detail = Nada foi jogado, pois não há a quem dar o crédito.
duels-off = Os duelos estão desativados aqui.
duels-off-detail = A partida coletiva está aberta a todos.
duels-full = Não há vaga para outro duelo.
duels-full-detail = Pode haver { $max } ao mesmo tempo, contando os desafios abertos. Tente de novo quando algum terminar.
already-duelling = { $player } já está no duelo { $duel }.
already-duelling-detail = Antes é preciso terminá-lo ou desistir com `battleship|resign`.
already-challenging = O desafio de { $player } ainda está aberto.
already-challenging-detail = Antes ele precisa ser aceito ou retirado. `battleship|resign` o retira.
own-challenge = Ninguém pode duelar consigo mesmo.
own-challenge-detail = Um desafio é para outra pessoa aceitar.
no-such-challenge = Ninguém com esse nome tem um desafio aberto.
no-challenge-here = Não há desafio aberto nesta conversa.
no-such-challenge-detail = Ele pode ter sido aceito ou retirado, ou ter expirado. Uma issue com o título `battleship|challenge|anyone` cria um novo.
not-the-rival = Esse desafio não é para { $player }.
not-the-rival-detail = Só a conta indicada pode aceitá-lo. Uma issue com o título `battleship|challenge|anyone` cria um novo.
not-challenging = { $player } não tem um desafio assim para retirar.
not-challenging-detail = Ele pode ter sido aceito ou retirado, ou ter expirado. Nada mudou.
not-in-this-thread = Não há duelo em andamento nesta conversa.
not-in-this-thread-detail = Nada foi jogado. Uma issue com o título `battleship|challenge|computer` começa um duelo.
thread-is-taken = Esta conversa já tem um duelo ou um desafio.
not-begun = Este duelo ainda não começou.
not-begun-detail = Nenhum tiro foi dado. Dá para listar casas assim que o desafio for aceito.
no-rematch = { $player } não tem aqui um duelo para repetir.
no-rematch-detail = A revanche vale para o último duelo que a pessoa concluiu. Uma issue com o título `battleship|challenge|@LOGIN` desafia qualquer rival.
no-duel = { $player } não tem duelo em andamento.
no-duel-detail = Um duelo ou desafio expira após { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    } sem atividade. `battleship|challenge|computer` começa um.
not-your-duel = { $player } não joga no duelo { $duel }.
not-your-duel-detail = Só os dois lados podem jogar nele. A partida coletiva do README está aberta a todos.
duel-over = O duelo { $duel } acabou.
duel-over-detail = Nenhum tiro foi dado. Após { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    } sem atividade, perde o duelo quem tinha a vez, ou ele é cancelado se ninguém atirou.
gives-way = Sem vagas, um duelo sem tiros é cancelado depois de um dia.
out-of-turn = Não é a vez de { $player }.
out-of-turn-detail = Nenhum tiro foi dado. Cada pessoa recebe uma menção quando chega a sua vez.
superseded = { $player } enviou uma lista mais recente.
superseded-detail = Esta chegou depois, e não foi disparada.
repeat = { $player } já atirou em { $cell }.
repeat-detail = Nenhum tiro foi dado. Escolha outra casa.


## Replays

replay-alt = O replay, tiro a tiro
caption-person = Tiros de { $player }
caption-computer = Tiros: computador ({ $level })
result-finished = Concluída por { $player }, com { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    } de todos juntos.
result-restarted = Reiniciada após { $shots ->
        [0] { $shots } tiros
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }.
result-sunk = Vitória de { $winner }, com { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }, contra { $loser }, com { $answers }.
result-resigned = Vitória de { $winner } contra { $loser }, que desistiu.
result-lapsed = Vitória de { $winner } contra { $loser }, que ficou sem tempo.
sharpest-shot = **Tiro mais bem escolhido:** { $player } em { $cell }, tiro { $number }. { $odds }
luckiest-shot = **Tiro de mais sorte:** { $player } em { $cell }, tiro { $number }. { $odds }
par = **Para comparar**, o computador enfrentou depois a mesma frota e precisou de { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    } no difícil.
par-in-duel = **Para comparar**, o computador enfrentou depois a frota em que { $player } atirou e precisou de { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    } no difícil.
who-sank-what = Quem afundou o quê
moves = Jogadas
moves-in-duel = Jogadas, numeradas por lado
link-thread = A conversa do duelo
column-ship = Navio
column-shot = Tiro
column-chance = Chance
link-all-past-games = Todas as partidas anteriores
past-games = Partidas anteriores, página { $page }
link-newer-games = Partidas mais recentes
link-older-games = Partidas mais antigas
