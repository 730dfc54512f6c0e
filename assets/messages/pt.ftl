# Brazilian Portuguese. Machine-written: corrections are welcome. en.ftl explains the messages.


## The README block

heading = Batalha naval
intro = **Clique em uma casa** para atirar na frota oculta e aperte Create na página que abrir.
intro-marked = Um navio está em chamas! **Clique numa casa marcada** para atirar e aperte Create.
intro-compact = **Clique numa casa e atire**
intro-compact-marked = **Clique numa casa marcada e atire**
paused-notice = **O jogo está pausado.** Ninguém pode atirar por enquanto.
first-day = Início do jogo: **{ $day }**
last-day = Fim do jogo: **{ $day }**
link-rules = Regras
link-body = Aperte Create para jogar. O bot responde em uns 30 segundos.
sunk-so-far = { $sunk } de { $goal } navios afundados
scene-alt = A frota inimiga no horizonte. Flutuando: { $ships }.
scene-alt-all-sunk = A frota inimiga, com todos os navios afundados.
badge-shots = tiros dos jogadores
badge-games = partidas
badge-players = jogadores
badge-alt = { $label }: { $number }
victory = { $player } venceu a partida { $game }, após { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    } ao todo.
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
no-leaders = Ninguém acertou ainda. Saia na frente!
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
best-game = **Partida mais curta:** { $game }, vencida por { $player } após { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }
link-best-game = partida { $game }
link-duel = Duelo
link-past-games = Partidas anteriores
link-stats = Suas estatísticas
duel-offer = **Jogue sua própria partida** contra o computador ({ $easy }, { $normal }, { $hard }) ou { $anyone }.
link-challenge-anyone = desafie um visitante
link-challenge-owner = Desafie-me
listed-challenge = { $player } procura um rival desde { $since }.
listed-challenge-to = { $player } desafiou { $rival } em { $since }.
link-accept = Aceitar
listed-duel = { $duel }: { $first } contra { $second }. É a vez de { $next } atirar desde { $since }.
best-duellists = Melhores duelistas
standings = Classificação completa
podium-alt = O pódio, com os três primeiros
results-title = Os vencedores do jogo Battleship
results-title-of = Os vencedores de { $season }
results-corrected = Os vencedores mudaram. Estes são os resultados corrigidos.
nobody-scored = Ninguém acertou.
tie-break = Com o mesmo número de acertos, fica à frente quem chegou a ele primeiro.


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
fleet-never-hit = **Casas de navios que nunca foram atingidas:** { $squares }
open-hit = **Um navio atingido ainda flutua.**
open-hit-at = **Há um navio atingido.** Mire junto a { $cell }.
fleet-goal = Afunde { $goal } destes navios para vencer.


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
end-of-the-words = As linhas longas abaixo são imagens para um navegador. A resposta continua depois delas.


## The odds of a shot

percent = { $percent }%
percent-estimated = cerca de { $percent }%
odds-certain = Bem observado! Essa casa era acerto garantido.
odds-best = Boa mira! Essa era uma das melhores casas, com { $chance } de chance de acerto.
odds-lucky = Um tiro de sorte! Essa casa tinha só { $chance } de chance de acerto.
odds-aside = Essa casa tinha { $chance } de chance de acerto.


## Replies about the shared game

shot-miss = Errou em { $cell }.
shot-hit = Acertou em { $cell }!
shot-sunk = Você afundou o navio “{ $ship }” em { $cell }!
shot-won-game = Você afundou o navio “{ $ship }” em { $cell } e venceu a partida { $game }!
scout-found = O batedor do computador achou um navio em **{ $cell }** { $shots ->
        [one] no primeiro tiro
       *[other] com { $shots } tiros
    }.
hunt-ships-left = { $ships ->
        [one] **Só falta um navio!** Quem o afundar vence a partida.
       *[other] **Muito bem!** Falta afundar { $ships } navios.
    }
game-length = Esse era o último navio. A partida durou { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    } ao todo.
game-ended-since = A partida { $game } terminou depois da sua jogada.
game-started = A partida { $game } começou.
list-hits = { $hits ->
        [0] Você errou todos os { $shots } tiros.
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
own-season-rank = Em { $season } você está em **{ $place }**, com { $hits ->
        [0] { $hits } acertos
        [one] { $hits } acerto
       *[other] { $hits } acertos
    } em { $shots ->
        [0] { $shots } tiros
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }.
place = { $rank }º de { $players }
other-ways = Mais formas de jogar
reply-to-follow = Responda `follow` para receber um aviso quando esta partida terminar.
reply-to-duel = Responda `duel` para jogar sua própria partida contra o computador.
following = { $player } receberá um aviso quando a partida { $game } terminar.
not-following = { $player } não receberá um aviso quando a partida { $game } terminar.
followers-told = { $players }: a partida que vocês seguiam terminou.
link-replay = Ver o replay
new-by-reply = Para jogar de novo, responda `new` ou clique aqui: { $link }


## Lists of squares

reply-or-click = { $max ->
        [1] Para atirar, clique em uma casa ou responda com uma, como `{ $example }`.
       *[other] Para atirar, clique em uma casa ou responda com até { $max }, como `{ $example }`.
    }
reply-to-fire = { $max ->
        [1] Para atirar, responda com uma casa, como `{ $example }`.
       *[other] Para atirar, responda com até { $max } casas, como `{ $example }`.
    }
click-to-fire = Clique em uma casa abaixo para atirar.
title-to-fire = Para atirar, use um título como `{ $title }`.
wait-until = Espere até **{ $time }**.
result-miss = { $cell } água
result-hit = **{ $cell } acerto**
result-sinking = **{ $cell } afundou { $ship }**
passed-over = { $count ->
        [one] A casa { $squares } foi ignorada, porque já tinha levado tiro.
       *[other] As casas { $squares } foram ignoradas, porque já tinham levado tiro.
    }
left-over = { $count ->
        [one] A casa { $squares } ficou sem tiro, pois a partida tinha acabado.
       *[other] As casas { $squares } ficaram sem tiro, pois a partida tinha acabado.
    }


## Replies about duels. Both players read them, so they say "you" to neither.

challenge-to-anyone = { $player } desafia qualquer pessoa para um duelo.
challenge-to = { $player } desafia { $rival } para um duelo.
challenge-made = { $player } lançou um desafio, mas ele não está mais aberto.
challenge-withdrawn = { $player } retirou o desafio.
accept-by-reply = Para aceitar o desafio, basta responder `accept`.
accept-by-rival-reply = { $rival } pode aceitar respondendo `accept`.
rival-not-told = { $rival } não recebeu nenhum aviso, então é preciso enviar-lhe este link: { $link }
accept-by-title = Para aceitar, basta abrir uma issue com o título `{ $title }`.
challenge-terms = O desafio vale até { $until }. Quando ele for aceito, { $player } recebe um aviso e atira primeiro.
link-withdraw = Retirar o desafio
duel-began = O duelo { $duel } começou.
duel-began-detail = { $player } joga contra { $rival }. As duas frotas são posicionadas ao acaso e ficam ocultas até o fim.
duel-miss = { $player } errou em { $cell }.
duel-hit = { $player } acertou em { $cell }!
duel-sunk = { $player } afundou o navio “{ $ship }” de { $rival } em { $cell }!
duel-list-sunk = { $player } afundou { $ships } navios de { $rival }!
duel-both-sunk = Tanto { $player } quanto { $rival } afundaram navios!
duel-list-hits = { $hits ->
        [0] { $player } errou todos os { $shots } tiros.
        [one] { $player } teve { $hits } acerto em { $shots } tiros!
       *[other] { $player } teve { $hits } acertos em { $shots } tiros!
    }
shots-of = { $player }: { $results }
orders-given = As casas de { $player } foram salvas.
orders-replaced = A nova lista substitui estas casas, que ainda não tinham levado tiro: { $squares }.
orders-waiting = { $player } vai atirar em { $squares } automaticamente, nos próximos turnos.
duel-invitation = É a vez de { $player }: basta clicar numa casa ou responder com algumas, como `{ $example }`.
orders-invitation = É a vez de { $rival }. { $player } já pode responder com casas, como `{ $example }`.
fires-next = É a vez de { $player } atirar.
duel-next = **Duelo { $duel }** · { $player } precisa atirar até { $until }
turns-until-miss = Cada jogador continua atirando até errar.
turns-salvo = Em cada turno, o jogador tem um tiro para cada navio próprio que ainda flutua. Neste turno, { $left ->
        [0] restam { $left } tiros
        [one] resta { $left } tiro
       *[other] restam { $left } tiros
    }.
fires-here = **{ $player } atira aqui**
link-resign = Desistir
duel-won = { $winner } venceu o duelo { $duel }!
duel-resigned = { $player } desistiu do duelo { $duel }.
duel-called-off = { $player } cancelou o duelo { $duel }.
duel-called-off-detail = Ninguém tinha atirado, então o duelo com { $rival } não tem vencedor.
duel-ended-since = O duelo { $duel } terminou depois dessa jogada.
win-unranked = Esta vitória não conta no ranking, porque foram dados poucos tiros.
duel-began-alone = Começou o duelo { $duel } contra o computador ({ $level }).
duel-your-turn = **Duelo { $duel }** · Atire até { $until }
duel-miss-alone = Você errou em { $cell }.
ships-lost = O computador afundou da sua frota: { $ships }.
both-sunk-alone = Você e o computador afundaram navios!
enemy-fleet = **Frota inimiga**
your-fleet = **Sua frota**
duel-won-alone = Você venceu o duelo { $duel }!
duel-lost-alone = O computador venceu o duelo { $duel }.
duel-resigned-alone = Você desistiu do duelo { $duel }.
how-to-move-ships = Para mover seus navios antes de atirar, responda `shuffle`, ou edite e envie a linha abaixo.
fleet-placed = Sua frota está posicionada.
fleet-unchanged = Seus navios não foram movidos.
fleet-is-fixed = Os navios não se movem depois do primeiro tiro.
fleet-is-hidden = Não é possível mover os navios em um duelo entre duas pessoas.
fleet-is-hidden-detail = Os comentários são públicos, então seu rival poderia ler onde eles estão. As duas frotas são posicionadas ao acaso.
misplaced-unread = O navio “{ $ship }” precisa de uma posição, como `A1 across` ou `A1 down`.
misplaced-name = O nome de um navio é desconhecido ou está repetido.
misplaced-ends = O navio “{ $ship }” precisa de { $length ->
        [one] { $length } casa
       *[other] { $length } casas
    } em uma mesma linha ou coluna.
misplaced-edge = { $ship }: sairia do tabuleiro.
misplaced-overlap = { $ship } e { $other } ficariam sobrepostos.
misplaced-touch = { $ship } e { $other } se tocariam.
misplaced-count = Há mais posições que navios. A frota tem { $ships }.
rematch-by-reply = Para jogar de novo, basta responder `rematch`.
link-duel-again = Duelar de novo
ended-sunk = { $winner } venceu o duelo { $duel } contra { $loser }.
ended-resigned = { $loser } desistiu do duelo { $duel }, então { $winner } venceu.
ended-lapsed = { $winner } venceu o duelo { $duel }, porque { $loser } não atirou a tempo.
ended-unplayed = O duelo { $duel } entre { $first } e { $second } foi cancelado, pois ninguém atirou.


## A player's record

record = O histórico de { $player }
record-shared-games = Partidas coletivas, no total
record-rank = Posição
record-no-rank = nenhuma ainda
record-sinkings = Navios afundados
record-best-streak = Mais acertos seguidos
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
record-short-duels = **Duelos:** vencidos, mas com poucos tiros para contar no ranking
record-no-duels = **Duelos:** nenhum concluído ainda
record-medals = **Medalhas:** { $earned } de { $all }
record-still-to-earn = Medalhas a conquistar
medal-earned = Você ganhou uma medalha! { $medal }.
medal-earned-by = { $player } ganhou uma medalha! { $medal }.
medal-first-blood = 🩸 **Primeiro sangue**: ser a primeira pessoa a acertar em uma partida coletiva
medal-finishing-shot = 🏁 **Tiro final**: o tiro que venceu uma partida coletiva
medal-long-shot = 🍀 **Tiro de sorte**: um acerto com { $percent }% de chance ou menos
medal-hot-streak = 🎯 **Mão quente**: { $hits } acertos seguidos
medal-wrecker = 🧨 **Demolidor**: { $sinkings } navios afundados em uma partida coletiva
medal-old-salt = 🧂 **Lobo do mar**: { $shots } tiros em partidas coletivas
medal-duellist = ⚔️ **Duelista**: afundar a frota de outra pessoa em um duelo
medal-giant-killer = 👑 **Mata-gigantes**: vencer o computador no nível difícil
forgotten = Seu nome foi removido do jogo.
forgotten-detail = Ele não aparece mais em nenhum placar, tabuleiro ou replay, e qualquer duelo seu foi encerrado. Seus tiros ainda contam nos totais. Suas issues, seus comentários e o histórico do git não são apagados. Se jogar de novo, você começa do zero.


## Putting the game on a player's own profile

link-project = Instalar o jogo
link-install = Colocar este jogo no seu perfil
link-paste = ou cole você mesmo
install = Seu próprio jogo
install-commit = **{ $editor }** em { $player }/{ $player } e aperte **Commit changes**. O tabuleiro aparece no seu perfil cerca de um minuto depois.
link-editor = Abra o workflow pronto
install-issues-off = O jogo precisa das issues, que estão desativadas nesse repositório. Ative-as primeiro em Settings > General > Features.
install-no-profile = Primeiro você precisa de um README de perfil, que fica em um repositório público com o mesmo nome da sua conta. { $form } com um README e depois { $again }.
link-new-repository = Crie { $player }/{ $player }
link-ask-again = peça de novo
install-manual = { $manual } tem o mesmo workflow e os passos para qualquer outro repositório.
link-set-up = A página de instalação
install-off = O proprietário deste tabuleiro desativou o link de instalação.
install-unreleased = Este jogo ainda não tem uma versão publicada.
install-unreleased-detail = Sem uma versão publicada, cada jogada na sua cópia levaria minutos. Peça de novo mais tarde. { $manual } tem os passos, se você quiser mesmo assim.


## Help

help = Como jogar
help-rules =
    Todos atiram na mesma frota oculta. Os navios ficam na horizontal ou na vertical e { $spacing ->
       *[touching] podem encostar uns nos outros
        [apart] nunca encostam uns nos outros, nem pelos cantos
    }. Um navio afunda quando todas as suas casas são atingidas. O tabuleiro então { $sinking ->
       *[shown] o mostra
        [named] diz qual é, mas não mostra onde ele estava
    }. { $goal ->
        [all] Vence quem afunda o último navio
        [one] A partida é vencida quando { $goal } navio é afundado
       *[other] A partida é vencida quando { $goal } navios são afundados
    }, e o ranking classifica os jogadores pelos acertos.
help-scout = Quando nenhum navio está em chamas, o batedor do computador atira até achar um. Ele nunca afunda navios nem pontua. O tabuleiro então marca as casas com mais chance de acerto, mas você pode atirar em qualquer casa.
help-comments =
    Você também pode jogar respondendo ao bot. { $max ->
        [1] Escreva uma casa, como `{ $example }`
       *[other] Escreva até { $max } casas, como `{ $example }`
    }. Escreva `board` para ver o tabuleiro, `stats` para ver seu histórico, e `follow` ou `unfollow` para escolher se recebe um aviso quando a partida terminar.
help-duel-comments = Para uma partida só sua, responda `duel` para jogar contra o computador, ou `challenge anyone` ou `challenge @LOGIN` para jogar contra uma pessoa, que responde `accept`. A partir daí, as casas que você escrever nessa conversa valem para o seu duelo, até ele terminar. Com `resign` você desiste, e com `rematch` começa outro.
help-titles = Jogar pelo título de uma issue
help-shoot = `battleship|shoot|A1` atira em uma casa, de A1 a { $last }.
help-new = `battleship|new` começa a próxima partida. Só o proprietário pode reiniciar uma partida em andamento.
help-challenge = `battleship|challenge|computer` começa um duelo com o computador. `battleship|challenge|anyone` desafia qualquer visitante, e `battleship|challenge|@LOGIN`, uma conta específica. `battleship|accept|LOGIN` aceita o desafio desse jogador.
help-duel = `battleship|duel|A1` atira no seu duelo, e `battleship|resign` desiste dele.
help-place = Antes do seu primeiro tiro contra o computador, `battleship|shuffle` move seus navios ao acaso, e `battleship|place|destroyer A1-B1` move os navios que você indicar. Os dois valem também como resposta.
help-rematch = `battleship|rematch` desafia seu último rival de novo.
help-follow = `battleship|follow` avisa você uma vez, quando a partida coletiva terminar. `battleship|unfollow` cancela o aviso.
help-stats = `battleship|stats` mostra seu histórico e suas medalhas.
help-install = `battleship|install` dá a você um link que coloca este jogo no seu próprio perfil.
help-forget = `battleship|forget` tira seu nome e sua pontuação do jogo, para sempre.
help-help = `battleship|help` mostra estas regras, e `battleship|board`, só o tabuleiro.
help-issues = Para retirar uma jogada, feche a issue dela antes que o bot a leia. Fechá-la depois não muda nada.


## Titles with no clear meaning

mistake-not-a-command = Esse título não é uma jogada.
mistake-unknown-action = O jogo não conhece esse comando.
mistake-no-square = Esse título não diz em qual casa atirar.
mistake-not-a-square = Esse não é o nome de uma casa.
mistake-several-squares = Um título só pode atirar em uma casa.
mistake-after-word = O título precisa terminar depois de `{ $word }`.
mistake-no-rival = Esse desafio não diz para quem é.
mistake-not-a-list = Isso não é uma lista de casas.
mistake-no-duel-square = Um tiro em um duelo precisa de exatamente uma casa.
mistake-no-challenger = Esse título não diz de quem é o desafio que você aceita.
remedy-shot = Clique em uma casa ou abra uma issue com um título como `battleship|shoot|A1`, de A1 a { $last }. `battleship|help` lista os outros títulos.
remedy-challenge = Abra uma issue com o título `battleship|challenge|anyone`, `battleship|challenge|@LOGIN` ou `battleship|challenge|computer`. Para escolher um nível, escreva `computer-easy` ou `computer-hard`.
remedy-list = Nenhum tiro foi dado. Responda com casas de A1 a { $last }, como `{ $example }`.
remedy-accept = Abra uma issue com o título `battleship|accept|LOGIN`, usando o login de quem lançou o desafio.
remedy-duel-shot = Clique em uma casa ou abra uma issue com um título como `battleship|duel|A1`.


## Hints, for a comment that is not quite a command. $words is a list of commands.

hint-squares = Nada foi jogado. Para atirar, responda apenas com casas, como `{ $example }`. Estes comandos também valem aqui: { $words }.
hint-words = Nada foi jogado. Responda apenas com um destes comandos: { $words }.
hint-placing = Nada foi jogado. Para mover seus navios, responda `shuffle`, ou edite e envie `place { $places }`. Se enviar casas sem essa palavra, você atira nelas, e depois não pode mais mover seus navios.
hint-challenged = Nada foi jogado. Para aceitar o desafio, responda apenas `accept`. Para recusar, não precisa responder.
hint-challenger = Nada foi jogado. Seu desafio ainda está aberto. Para retirá-lo, responda apenas `resign`.


## Refusals. Each has a headline, and a detail under it.

off-board = { $square } não fica neste tabuleiro.
off-board-detail = Nenhum tiro foi dado. As casas vão de A1 a { $last }.
taken = Já atiraram em { $cell }.
taken-detail = { $player } atirou ali primeiro. Esta tentativa não conta como tiro.
taken-in-issue-detail = { $player } atirou ali primeiro, em { $issue }. Esta tentativa não conta como tiro.
all-spent = Todas essas casas já levaram tiro.
all-spent-detail = Nenhum tiro foi dado, e esta tentativa não conta como tiro.
too-many = { $max ->
        [1] Você só pode atirar em uma casa por vez.
       *[other] Você só pode atirar em { $max } casas por vez.
    }
too-many-detail = Nenhum tiro foi dado. Envie uma lista menor.
not-shown = Nenhum tiro foi dado ainda. Aqui está o tabuleiro.
not-shown-detail = Quando você escreveu, esta conversa ainda não tinha mostrado este tabuleiro. Dê uma olhada nele e envie suas casas de novo.
too-fast = { $player } está escrevendo rápido demais.
too-fast-detail = Esta mensagem não foi jogada. Uma conta pode escrever 25 vezes seguidas, e depois uma vez por minuto. As próximas mensagens acima desse limite ficam sem resposta.
stale = A partida { $game } acabou, então nenhum tiro foi dado.
stale-won = { $player } venceu a partida { $game }, então nenhum tiro foi dado.
stale-detail = Este tabuleiro é o da partida { $game }.
game-over = A partida { $game } acabou.
game-over-detail = Nada foi jogado. Qualquer pessoa pode começar a próxima partida.
owner-only = A partida { $game } ainda está em andamento.
owner-only-detail = Só o proprietário do repositório ou um admin pode reiniciá-la, abrindo uma issue com o título `battleship|new`.
already-new = A partida { $game } acabou de começar.
already-new-detail = Ninguém atirou ainda, então não é preciso reiniciá-la.
too-soon = Ainda é cedo para atirar de novo.
too-soon-minutes = Nenhum tiro foi dado. Você pode atirar de novo em { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }.
too-soon-hours = Nenhum tiro foi dado. Você pode atirar de novo em { $hours ->
        [one] { $hours } hora
       *[other] { $hours } horas
    }.
too-soon-days = Nenhum tiro foi dado. Você pode atirar de novo em { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }.
followers-full = Esta partida não comporta mais seguidores.
followers-full-detail = O GitHub notifica no máximo { $max } pessoas por comentário.
paused = O jogo está pausado.
paused-detail = Nada foi jogado. O jogo vai continuar de onde parou, e nenhum duelo expira enquanto isso.
not-started = O jogo ainda não começou.
not-started-detail = Nada foi jogado. Volte quando o jogo começar: **{ $day }**.
ended = O jogo terminou em { $day }.
ended-detail = Nada foi jogado. Obrigado pela visita!
move-waits = **Sua jogada está na espera.** O jogo parou, e o proprietário foi avisado em { $issue }. Não precisa enviar sua jogada de novo: o bot a fará quando o jogo voltar. De uma mesma conta, ele joga 25 mensagens seguidas e depois uma por minuto, e descarta o resto.
blocked = Esta conta não pode jogar aqui.
blocked-detail = O proprietário do repositório a bloqueou no jogo.
deleted-account = A conta que abriu esta issue foi excluída.
deleted-commenter = A conta que escreveu esse comentário foi excluída.
deleted-account-detail = Nada foi jogado.
duels-off = Os duelos estão desativados aqui.
duels-off-detail = Você ainda pode atirar na partida coletiva.
duels-full = Não há vaga para outro duelo.
duels-full-detail = Pode haver { $max } duelos e desafios abertos ao mesmo tempo. Tente de novo quando algum terminar.
already-duelling = { $player } já está jogando o duelo { $duel }.
already-duelling-detail = Termine esse duelo primeiro, ou desista dele abrindo uma issue com o título `battleship|resign`.
already-challenging = { $player } já tem um desafio aberto.
already-challenging-detail = Espere até ele ser aceito, ou retire-o abrindo uma issue com o título `battleship|resign`.
own-challenge = Você não pode duelar contra si.
own-challenge-detail = Outra pessoa precisa aceitar o seu desafio.
no-such-challenge = Esse jogador não tem nenhum desafio aberto.
no-challenge-here = Não há desafio aberto nesta conversa.
no-such-challenge-detail = Ele pode ter sido aceito ou retirado, ou ter expirado. Para lançar o seu, responda `challenge anyone`.
not-the-rival = Esse desafio não é para { $player }.
not-the-rival-detail = Só a pessoa desafiada pode aceitá-lo.
not-challenging = { $player } não tem aqui um desafio para retirar.
not-challenging-detail = Nada mudou. O desafio pode ter sido aceito ou retirado, ou ter expirado.
not-in-this-thread = { $player } não tem duelo nesta conversa.
not-in-this-thread-detail = Nada foi jogado. Para continuar um duelo, responda na conversa que mostra os tabuleiros dele.
thread-is-taken = Esta conversa já tem um desafio aberto.
thread-is-taken-detail = Para lançar outro, abra uma issue com o título `battleship|challenge|anyone` ou `battleship|challenge|@LOGIN`.
not-begun = Este duelo ainda não começou.
not-begun-detail = Nada foi jogado. O duelo começa quando o desafio for aceito.
no-rematch = { $player } não tem um duelo para repetir.
no-rematch-detail = A revanche repete seu último duelo concluído. Para começar um novo, responda `duel` ou `challenge @LOGIN`.
no-duel = { $player } não tem duelo em andamento.
no-duel-detail = Um duelo ou desafio expira após { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    } sem jogadas.
not-your-duel = { $player } não joga no duelo { $duel }.
not-your-duel-detail = Só os dois jogadores do duelo podem jogar nele. Qualquer pessoa pode atirar na partida coletiva.
duel-over = O duelo { $duel } acabou.
duel-over-detail = Nenhum tiro foi dado. Um duelo também termina após { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    } sem jogadas.
out-of-turn = Não é a vez de { $player }.
out-of-turn-detail = Nenhum tiro foi dado. Cada jogador recebe um aviso quando chega a sua vez.
superseded = { $player } enviou uma lista mais recente.
superseded-detail = Esta lista mais antiga chegou ao jogo depois, então seus tiros não foram dados.
repeat = { $player } já atirou em { $cell }.
repeat-detail = Nenhum tiro foi dado, e a vez não foi perdida.


## Replays

replay-alt = O replay, tiro a tiro
caption-person = Tiros de { $player }
caption-computer = Tiros: computador ({ $level })
result-finished = Vitória de { $player }. A partida durou { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    } ao todo.
result-restarted = Reiniciada após { $shots ->
        [0] { $shots } tiros
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }.
result-sunk = Vitória de { $winner } com { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }. { $loser } deu { $answers }.
result-resigned = Vitória de { $winner } contra { $loser }, que desistiu.
result-lapsed = Vitória de { $winner } contra { $loser }, que não atirou a tempo.
sharpest-shot = **Tiro de melhor mira:** { $player } em { $cell }, tiro { $number }. { $odds }
luckiest-shot = **Tiro de mais sorte:** { $player } em { $cell }, tiro { $number }. { $odds }
par = **Para comparar**, o computador no nível difícil afundou a mesma frota com { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }.
par-in-duel = **Para comparar**, o computador no nível difícil precisou de { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    } para afundar a frota em que { $player } atirou.
who-sank-what = Quem afundou o quê
moves = Jogadas
moves-in-duel = Jogadas, numeradas separadamente para cada jogador
link-thread = A conversa do duelo
column-ship = Navio
column-shot = Tiro
column-chance = Chance
link-all-past-games = Todas as partidas anteriores
past-games = Partidas anteriores, página { $page }
link-newer-games = Partidas mais recentes
link-older-games = Partidas mais antigas
