# Spanish. Machine-written: corrections are welcome. en.ftl explains the messages.


## The README block

heading = Batalla naval
intro = **Haz clic en una casilla** y pulsa Create para disparar a la flota oculta.
intro-marked = Arde un barco: **haz clic en una casilla marcada** y pulsa Create para disparar.
intro-compact = **Elige una casilla y dispara**
intro-compact-marked = **Elige una casilla marcada y dispara**
paused-notice = **El juego está en pausa**: por ahora el tablero no acepta disparos.
last-day = Cuentan las jugadas hechas hasta el final del **{ $day }** (UTC).
link-rules = Reglas
link-body = Pulsa Create para jugar. Respuesta en unos 30 segundos.
sunk-so-far = Hundidos: { $sunk } de { $goal }
scene-alt = La flota enemiga en el horizonte. A flote: { $ships }.
scene-alt-all-sunk = La flota enemiga, con todos sus barcos hundidos.
badge-shots = tiros de jugadores
badge-games = partidas
badge-players = jugadores
badge-alt = { $label }: { $number }
victory = { $player } terminó la partida { $game }, con { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    } entre todos.
link-new-game = Empezar otra partida
heat-map = Dónde es probable que estén los barcos
heat-map-alt = La probabilidad de acertar en cada casilla, en porcentaje
recent-moves = Últimos tiros
recent-miss = { $player } falló en **{ $cell }**
recent-hit = { $player } acertó en **{ $cell }**
recent-sunk = { $player } hundió «{ $ship }» en **{ $cell }**
earlier-miss = { $player } falló en **{ $cell }** en la partida { $game }
earlier-hit = { $player } tocó **{ $cell }** en la partida { $game }
earlier-sunk = { $player } hundió «{ $ship }» en **{ $cell }** en la partida { $game }
leaders = Top { $count }
season-leaders = Top { $count } de { $season }
no-leaders = Nadie todavía. Basta un acierto para ir en cabeza.
leader = { $hits ->
        [one] { $hits } acierto
       *[other] { $hits } aciertos
    }, { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }
duellist = { $won ->
        [one] { $won } victoria
       *[other] { $won } victorias
    }, { $lost ->
        [one] { $lost } derrota
       *[other] { $lost } derrotas
    }
hall-of-fame = Salón de la fama
champions = Campeones anteriores
champion = { $season }: { $player }, con { $hits ->
        [one] { $hits } acierto
       *[other] { $hits } aciertos
    }
crew = **Tripulación:** { $more ->
        [0] { $players }
       *[other] { $players } y { $more } más
    }
found-and-sunk-by = { $ship }: { $player } encontró y hundió este barco
found-by-and-sunk-by = { $ship }: { $finder } encontró este barco y { $player } lo hundió
sunk-by = { $ship }: { $player } hundió este barco
column-player = Jugador
column-hits = Aciertos
column-shots = Tiros
best-game = **Mejor partida:** { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }, en la { $game }, terminada por { $player }
link-best-game = partida { $game }
link-duel = Duelo
link-past-games = Partidas anteriores
link-stats = Tus estadísticas
duel-offer = **Reta a duelo** a la máquina ({ $easy }, { $normal }, { $hard }) o { $anyone }.
link-challenge-anyone = desafía a un visitante
link-challenge-owner = Desafíame
listed-challenge = { $player } buscó rival el { $since }.
listed-challenge-to = { $player } desafió a { $rival } el { $since }.
link-accept = Aceptar
listed-duel = { $duel }: { $first } contra { $second }. El turno pasó a { $next } el { $since }.
best-duellists = Mejores duelistas
standings = Clasificación completa
podium-alt = El podio, con los tres primeros
results-title = Los ganadores del juego Battleship


## Boards and fleets

square-water = { $cell } sin disparar
square-miss = { $cell } agua
square-hit = { $cell } tocado
square-sunk = { $cell } hundido: { $ship }
square-ship = { $cell } { $ship }
square-latest = { $square }, último tiro
square-marked = { $square }, marcada como acierto probable
square-scouted = { $square }, del explorador
text-board-legend = . libre   o agua   X tocado   # hundido   [ ] último tiro
text-board-legend-revealed = . libre   o agua   X tocado   # hundido   S sin tocar   [ ] último tiro
boards-as-text = { $boards ->
        [one] El tablero en texto
       *[other] Los tableros en texto
    }
progress = **Partida { $game }** · { $shots ->
        [0] aún sin tiros
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }
fleet-afloat = **A flote:** { $ships }
fleet-sunk = **Hundidos:** { $ships }
fleet-never-hit = **Casillas de barcos sin tocar:** { $squares }
open-hit = **Un barco tocado sigue a flote.**
open-hit-at = **Un barco tocado sigue a flote.** Tira junto a { $cell }.
fleet-goal = Hunde { $goal } para ganar.


## Names

game-name = Partida { $game }
duel-name = Duelo { $duel }
level-easy = fácil
level-normal = normal
level-hard = difícil
computer = Máquina
computer-at = Máquina ({ $level })
scout = Explorador
anonymous = Anónimo
the-rival = Rival
ship-carrier = portaaviones
ship-battleship = acorazado
ship-cruiser = crucero
ship-submarine = submarino
ship-destroyer = destructor
ship-dinghy = bote
ship-dot = punto
link-back-to-profile = Volver al perfil de { $owner }
link-back-to-repository = Volver a { $repository }
link-back-to-readme = Volver al README
end-of-the-words = Eso es todo. Lo que sigue son imágenes y enlaces, para un navegador.


## The odds of a shot

percent = { $percent } %
percent-estimated = cerca de { $percent } %
odds-certain = Bien visto: esa casilla era un acierto seguro.
odds-best = Buena puntería: con { $chance }, era una de las mejores casillas del tablero.
odds-lucky = Un tiro audaz que salió bien: tenía { $chance } de probabilidad.
odds-aside = Esa casilla tenía { $chance } de probabilidad.


## Replies about the shared game

shot-miss = Agua en { $cell }. ¡El cerco se estrecha!
shot-hit = ¡Tocado en { $cell }!
shot-sunk = ¡Hundiste el barco «{ $ship }» en { $cell }!
shot-won-game = ¡Hundiste el barco «{ $ship }» en { $cell } y ganaste la partida { $game }!
hunt-ruled-out = Has descartado { $misses ->
        [one] una casilla
       *[other] { $misses } casillas
    } para todos.
scout-found = El explorador encontró un barco en **{ $cell }**, { $shots ->
        [one] al primer tiro
       *[other] con { $shots } tiros
    }.
hunt-marked = { $count ->
        [one] La casilla más probable es { $squares }.
       *[other] Las casillas más probables son { $squares }.
    }
hunt-ships-left = { $ships ->
        [one] ¡Solo falta hundir un barco para ganar!
       *[other] A la tripulación le quedan { $ships } barcos por hundir.
    }
game-length = En total { $shots ->
        [one] hizo falta { $shots } tiro
       *[other] hicieron falta { $shots } tiros
    }.
game-ended-since = La partida { $game } ya terminó.
game-started = Empezó la partida { $game }.
list-hits = { $hits ->
        [0] Ningún acierto en { $shots } tiros.
        [one] ¡{ $hits } acierto en { $shots } tiros!
       *[other] ¡{ $hits } aciertos en { $shots } tiros!
    }
list-sunk = ¡Hundiste { $ships } barcos!
own-rank = Estás en el puesto **{ $place }**, con { $hits ->
        [one] { $hits } acierto
       *[other] { $hits } aciertos
    } en { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }.
own-season-rank = Esta temporada estás en el puesto **{ $place }**, con { $hits ->
        [one] { $hits } acierto
       *[other] { $hits } aciertos
    } en { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }.
place = { $rank } de { $players }
reply-to-follow = O responde `follow` para enterarte de cómo termina esta partida.
reply-to-duel = Para jugar tu propia partida contra la máquina, responde `duel`.
following = { $player } recibirá una mención cuando termine la partida { $game }.
not-following = { $player } no recibirá una mención cuando termine la partida { $game }.
followers-told = { $players }: terminó la partida que seguías.
link-replay = Ver la repetición


## Lists of squares

reply-or-click = { $max ->
        [1] Responde aquí con una casilla, como `{ $example }`, o haz clic en una abajo.
       *[other] Responde aquí con hasta { $max } casillas, como `{ $example }`, o haz clic en una abajo.
    }
reply-to-fire = { $max ->
        [1] Responde aquí con una casilla, como `{ $example }`.
       *[other] Responde aquí con hasta { $max } casillas, como `{ $example }`.
    }
click-to-fire = Haz clic en una casilla de abajo para disparar.
title-to-fire = Un tiro lleva un título como `{ $title }`.
result-miss = { $cell } agua
result-hit = **{ $cell } tocado**
result-sinking = **{ $cell } hundido: { $ship }**
passed-over = { $count ->
        [one] Ya se había disparado a { $squares }, así que se omitió.
       *[other] Ya se había disparado a { $squares }, así que se omitieron.
    }
left-over = { $count ->
        [one] No se disparó a la casilla { $squares }, porque la partida había terminado.
       *[other] No se disparó a las casillas { $squares }, porque la partida había terminado.
    }


## Replies about duels. Both players read them, so they say "you" to neither.

challenge-to-anyone = { $player } desafía a cualquiera a un duelo.
challenge-to = { $player } desafía a { $rival } a un duelo.
challenge-made = { $player } lanzó un desafío, que ya no está abierto.
challenge-withdrawn = { $player } retiró el desafío.
accept-by-reply = Para aceptarlo, basta responder aquí con `accept`.
accept-by-rival-reply = { $rival } puede aceptarlo respondiendo aquí con `accept`.
rival-not-told = El bot no ha avisado a { $rival }. Envíale este enlace: { $link }
accept-by-title = Un issue con el título `{ $title }` lo acepta.
challenge-terms = Está abierto hasta el { $until }. { $player } recibirá una mención cuando se acepte y disparará primero.
link-withdraw = Retirar el desafío
duel-began = Empezó el duelo { $duel }.
duel-began-detail = { $player } se enfrenta a { $rival }. Ambas flotas se colocan al azar y quedan ocultas hasta el final.
duel-miss = { $player } falló en { $cell }.
duel-hit = ¡{ $player } acertó en { $cell }!
duel-sunk = ¡{ $player } hundió el barco «{ $ship }» de { $rival } en { $cell }!
duel-list-sunk = ¡{ $player } hundió { $ships } barcos de { $rival }!
duel-list-hits = { $hits ->
        [0] { $player } no logró ningún acierto en { $shots } tiros.
        [one] ¡{ $player } logró { $hits } acierto en { $shots } tiros!
       *[other] ¡{ $player } logró { $hits } aciertos en { $shots } tiros!
    }
shots-of = { $player }: { $results }
orders-given = Las casillas de { $player } esperan su turno.
orders-replaced = Reemplazan a las que seguían en espera: { $squares }.
orders-waiting = { $player } anotó { $squares }, para disparar según lleguen sus turnos.
orders-wait = Ambos bandos ya pueden anotar casillas. Se dispara a cada una cuando le llega el turno a su bando.
duel-next = **Duelo { $duel }** · Le toca a { $player }, hasta el { $until }.
turns-until-miss = Cada bando sigue disparando hasta que falla.
turns-salvo = Cada turno es una salva, con un tiro por cada barco propio a flote. En esta { $left ->
        [one] queda { $left } tiro
       *[other] quedan { $left } tiros
    }.
fleet-of = **La flota de { $owner }**, bajo el fuego de { $shooter }
link-resign = Rendirse
duel-won = ¡{ $winner } ganó el duelo { $duel }!
duel-resigned = { $player } se rindió en el duelo { $duel }.
duel-called-off = { $player } canceló el duelo { $duel }.
duel-called-off-detail = Nadie había disparado, así que el duelo con { $rival } no cuenta.
duel-ended-since = El duelo { $duel } ya terminó.
win-unranked = Hubo muy pocos tiros para que cuente como victoria en la clasificación.
duel-began-alone = Empieza el duelo { $duel }: tú contra la máquina ({ $level }).
duel-your-turn = **Duelo { $duel }** · Te toca, hasta el { $until }.
duel-miss-alone = Fallaste en { $cell }.
ships-lost = La máquina te hundió: { $ships }.
your-shots = Tú: { $results }
your-fleet = **Tu flota**
duel-won-alone = ¡Ganaste el duelo { $duel }!
duel-lost-alone = La máquina ganó el duelo { $duel }.
duel-resigned-alone = Te rendiste en el duelo { $duel }.
how-to-place = Hasta que dispares, `shuffle` recoloca tus barcos al azar, y una respuesta como `place { $places }` los mueve.
link-shuffle = Recolocar
fleet-placed = Tu flota está colocada.
fleet-unchanged = Tus barcos siguen donde estaban.
fleet-is-fixed = Los barcos no se mueven tras el primer tiro.
fleet-is-hidden = Entre dos personas, ambas flotas se colocan al azar.
fleet-is-hidden-detail = Los comentarios son públicos, así que el rival podría leer las posiciones. Nada ha cambiado.
misplaced-unread = { $ship }: falta una casilla, con `across` o `down`.
misplaced-edge = { $ship }: se saldría del tablero.
misplaced-overlap = { $ship } y { $other } se solaparían.
misplaced-touch = { $ship } y { $other } se tocarían.
misplaced-count = Hay más posiciones que barcos: la flota tiene { $ships }.
rematch-by-reply = Para la revancha, basta responder aquí con `rematch`.
link-duel-again = Otro duelo
ended-sunk = { $winner } ganó el duelo { $duel } contra { $loser }.
ended-resigned = { $loser } se rindió en el duelo { $duel }, así que ganó { $winner }.
ended-lapsed = El duelo { $duel } caducó: { $loser } no disparó a tiempo y perdió contra { $winner }.
ended-unplayed = Se cancela el duelo { $duel } entre { $first } y { $second }, porque nadie disparó.


## A player's record

record = El historial de { $player }
record-shared-games = Partidas compartidas
record-rank = Puesto
record-no-rank = aún ninguno
record-sinkings = Hundidos
record-best-streak = Mejor racha
record-duels = **Duelos:** { $won ->
        [one] { $won } victoria
       *[other] { $won } victorias
    }, { $lost ->
        [one] { $lost } derrota
       *[other] { $lost } derrotas
    }, puesto { $place }
record-unranked-duels = **Duelos:** victorias: { $won }, derrotas: { $lost }
record-short-duels = **Duelos:** ganados, pero con muy pocos tiros para contar
record-no-duels = **Duelos:** aún ninguno terminado
record-medals = **Medallas:** { $earned } de { $all }
record-still-to-earn = Por conseguir
medal-earned = ¡Ganaste una medalla! { $medal }.
medal-earned-by = ¡{ $player } ganó una medalla! { $medal }.
medal-first-blood = 🩸 **Primera sangre**: el primer acierto de una partida compartida
medal-finishing-shot = 🏁 **Tiro de gracia**: el tiro que ganó una partida compartida
medal-long-shot = 🍀 **Golpe de suerte**: un acierto con { $percent } % de probabilidad o menos
medal-hot-streak = 🎯 **En racha**: { $hits } aciertos seguidos
medal-wrecker = 🧨 **Demoledor**: { $sinkings } barcos hundidos en una partida compartida
medal-old-salt = 🧂 **Lobo de mar**: { $shots } tiros en partidas compartidas
medal-duellist = ⚔️ **Duelista**: hundir la flota de otra persona en un duelo
medal-giant-killer = 👑 **Matagigantes**: vencer a la máquina en difícil
forgotten = Tu nombre ya no está en el juego.
forgotten-detail = Ya no apareces en ninguna puntuación, tablero ni repetición, y si tenías un duelo, terminó. Tus tiros siguen contando en los totales. Tus issues y comentarios permanecen, igual que el historial de git. Si vuelves a jugar, empiezas de cero.


## Putting the game on a player's own profile

link-project = Instalar el juego
link-install = Poner este juego en el perfil de { $player }
link-paste = o pégalo tú
install = Tu propio juego
install-commit = **{ $editor }** en { $player }/{ $player } y pulsa **Commit changes**. El tablero aparecerá en tu perfil en más o menos un minuto.
link-editor = Abre el workflow ya preparado
install-issues-off = Ese repositorio tiene los issues desactivados, y las jugadas son issues. Actívalos primero en Settings > General > Features.
install-no-profile = Un perfil muestra el README de un repositorio público que se llama igual que su cuenta. { $form }, con un README, y luego { $again }.
link-new-repository = Crea { $player }/{ $player }
link-ask-again = vuelve a pedirlo
install-manual = { $manual } también tiene el workflow, con los ajustes y los pasos para cualquier otro repositorio.
link-set-up = La página de instalación
install-off = Este tablero no tiene enlace para instalar el juego.
install-unreleased = Este juego aún no tiene una versión publicada.
install-unreleased-detail = Hasta entonces, una copia tardaría minutos en cada jugada, así que no hay enlace para instalarlo. Vuelve a pedirlo más tarde. { $manual } tiene los pasos, si lo quieres de todos modos.


## Help

help = Cómo jugar
help-rules =
    Todos disparan a una misma flota oculta. Los barcos van en horizontal o en vertical y { $spacing ->
       *[touching] pueden tocarse
        [apart] nunca se tocan, ni por las esquinas
    }. Un barco se hunde al acertar en todas sus casillas, y entonces { $sinking ->
       *[shown] se dice cuál es y se muestra
        [named] se dice cuál es, pero no se muestra
    }. { $goal ->
        [all] Gana quien hunde el último
        [one] Se gana al hundir { $goal } barco
       *[other] Se gana al hundir { $goal } barcos
    }, y la clasificación cuenta los aciertos.
help-scout = Cuando ningún barco está tocado, el explorador dispara hasta acertar en uno. Nunca hunde ni puntúa. El tablero marca entonces las casillas más probables, aunque puedes disparar a cualquier otra.
help-comments =
    En cualquier hilo donde haya respondido el bot, un comentario también es una jugada. { $max ->
        [1] Se dispara a una casilla, como `{ $example }`
       *[other] Se dispara en orden a un máximo de { $max } casillas, como `{ $example }`
    }: en el hilo de un duelo, en ese duelo; en los demás, en la partida compartida. El hilo de un duelo también admite `accept`, `resign` y `rematch`, y cualquier hilo, `duel`, `challenge anyone`, `help`, `stats`, `follow` y `unfollow`. Estos son los títulos para un issue nuevo:
help-shoot = `battleship|shoot|A1` dispara a una casilla, de A1 a { $last }.
help-new = `battleship|new` empieza la siguiente partida. Si hay una en curso, solo puede hacerlo el propietario.
help-challenge = `battleship|challenge|computer` empieza un duelo, si el propietario los permite. `battleship|challenge|anyone` se lo propone a otros visitantes, `battleship|challenge|@LOGIN` a uno en concreto, y `battleship|accept|LOGIN` lo acepta.
help-duel = `battleship|duel|A1` dispara en un duelo y `battleship|resign` lo abandona.
help-place = `battleship|shuffle` recoloca tu flota al azar, antes de tu primer tiro contra la máquina. `battleship|place|A1 across, A2 down` coloca sus barcos en orden. Ambos valen también como comentario.
help-rematch = `battleship|rematch` vuelve a desafiar al último rival.
help-follow = `battleship|follow` pide una mención cuando termine la partida compartida y `battleship|unfollow` la cancela.
help-stats = `battleship|stats` muestra tu historial y tus medallas.
help-install = `battleship|install` responde con el enlace que pone este juego en tu perfil.
help-forget = `battleship|forget` borra tu nombre y tu puntuación del juego, para siempre.
help-help = `battleship|help` muestra esta ayuda.
help-issues = Un issue se juega si está abierto cuando el bot lo lee. Cerrarlo después no deshace nada.


## Titles with no clear meaning

mistake-not-a-command = Ese título no es una jugada.
mistake-unknown-action = El juego no tiene esa acción.
mistake-no-square = Ese tiro no indica ninguna casilla.
mistake-not-a-square = Ese no es el nombre de una casilla.
mistake-several-squares = Una casilla a la vez, por favor.
mistake-after-word = No puede ir nada después de `{ $word }`.
mistake-no-rival = Se desafía a la máquina, a cualquiera o a una cuenta.
mistake-not-a-list = Eso no es una lista de casillas.
mistake-no-duel-square = Un tiro en un duelo indica una casilla.
mistake-no-challenger = Indica de quién es el desafío que aceptas.
remedy-shot = No se jugó nada. Un tiro lleva un título como `battleship|shoot|A1`, con una casilla de A1 a { $last }. `battleship|help` muestra los demás títulos.
remedy-challenge = No se jugó nada. Los títulos son `battleship|challenge|anyone`, `battleship|challenge|@LOGIN` y `battleship|challenge|computer`, que también admite `computer-easy`, `computer-normal` o `computer-hard`.
remedy-list = No hubo disparo. Una lista se escribe como `{ $example }`, con casillas de A1 a { $last }.
hint = No se jugó nada: si era para el juego, responde solo `{ $comment }`.
remedy-accept = No se jugó nada. El título es `battleship|accept|LOGIN`.
remedy-duel-shot = No se jugó nada. Lleva un título como `battleship|duel|A1`.


## Refusals. Each has a headline, and a detail under it.

off-board = { $square } no es una casilla de este tablero.
off-board-detail = No hubo disparo. Las casillas van de A1 a { $last }.
taken = Ya se disparó a { $cell }.
taken-detail = El primer tiro ahí fue de { $player }. No te costó nada, así que elige otra casilla.
taken-in-issue-detail = El primer tiro ahí fue de { $player }, en { $issue }. No te costó nada, así que elige otra casilla.
all-spent = Ya se disparó a todas esas casillas.
all-spent-detail = No hubo disparo. Elige otras casillas.
too-many = { $max ->
        [1] Un comentario admite una casilla.
       *[other] Un comentario admite hasta { $max } casillas.
    }
too-many-detail = No hubo disparo. Responde de nuevo con una lista más corta.
not-shown = Este hilo aún no había mostrado la partida en curso.
not-shown-detail = Por eso no hubo disparo. Aquí está: envía tus casillas de nuevo.
too-fast = { $player } ha escrito demasiado rápido.
too-fast-detail = Una cuenta puede escribir 25 veces seguidas, y después una vez por minuto. Este mensaje no se juega, y los que lleguen demasiado rápido tampoco tendrán respuesta.
stale = Ese enlace era de la partida { $game }.
stale-detail = La página estaba desactualizada, así que no se jugó nada. Esta es la partida { $game }.
game-over = La partida { $game } terminó.
game-over-detail = No te costó nada. Cualquiera puede empezar la siguiente con `battleship|new`.
owner-only = La partida { $game } sigue en curso.
owner-only-detail = Solo el propietario del repositorio o un administrador puede reiniciarla. Tú puedes ayudar a terminarla.
already-new = La partida { $game } ya es nueva.
already-new-detail = No hacía falta empezar otra.
too-soon = Tu cañón aún se está recargando.
too-soon-minutes = No te costó nada. Podrás volver a disparar en { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }.
too-soon-hours = No te costó nada. Podrás volver a disparar en { $hours ->
        [one] { $hours } hora
       *[other] { $hours } horas
    }.
too-soon-days = No te costó nada. Podrás volver a disparar en { $days ->
        [one] { $days } día
       *[other] { $days } días
    }.
followers-full = Esta partida no admite más seguidores.
followers-full-detail = Un comentario solo puede avisar a { $max } personas.
paused = El juego está en pausa.
paused-detail = No se jugó nada. El juego seguirá donde quedó y, mientras tanto, ningún duelo caduca.
ended = El juego terminó el { $day }.
ended-detail = Ya se acabó, así que no se jugó nada. ¡Gracias por pasar!
move-waits = **Tu jugada está en espera.** El juego se detuvo y ya se avisó a su responsable en { $issue }. Cuando vuelva, las jugadas en espera se harán y tendrán respuesta. No hace falta que envíes la tuya otra vez. Se descarta lo que una cuenta envíe más allá de 25 seguidas y luego una por minuto.
blocked = Esta cuenta no puede jugar aquí.
blocked-detail = El propietario del repositorio la bloqueó en el juego.
deleted-account = La cuenta que abrió este issue ya no existe.
deleted-commenter = La cuenta que escribió ese comentario ya no existe.
deleted-account-detail = No se jugó nada, porque no hay a quién atribuirlo.
duels-off = Aquí los duelos están desactivados.
duels-off-detail = La partida compartida está abierta a todos.
duels-full = No hay lugar para otro duelo.
duels-full-detail = Puede haber { $max } a la vez, contando los desafíos abiertos. Vuelve a intentarlo cuando termine alguno.
already-duelling = { $player } ya está en el duelo { $duel }.
already-duelling-detail = Primero hay que terminarlo o rendirse con `battleship|resign`.
already-challenging = El desafío de { $player } sigue abierto.
already-challenging-detail = Primero tiene que aceptarse o retirarse. `battleship|resign` lo retira.
own-challenge = Nadie puede batirse en duelo consigo mismo.
own-challenge-detail = Un desafío tiene que aceptarlo otra persona.
no-such-challenge = Nadie con ese nombre tiene un desafío abierto.
no-challenge-here = No hay ningún desafío abierto en este hilo.
no-such-challenge-detail = Quizá se aceptó, se retiró o caducó. Un issue con el título `battleship|challenge|anyone` crea uno nuevo.
not-the-rival = Ese desafío no es para { $player }.
not-the-rival-detail = Solo puede aceptarlo la cuenta indicada. Un issue con el título `battleship|challenge|anyone` crea uno nuevo.
not-challenging = { $player } no tiene un desafío así que pueda retirar.
not-challenging-detail = Quizá se aceptó, se retiró o caducó. No cambió nada.
not-in-this-thread = No hay ningún duelo en curso en este hilo.
not-in-this-thread-detail = No se jugó nada. Un issue con el título `battleship|challenge|computer` empieza un duelo.
thread-is-taken = Este hilo ya tiene un duelo o un desafío.
not-begun = Este duelo aún no ha empezado.
not-begun-detail = No hubo disparo. Se podrán anotar casillas cuando se acepte el desafío.
no-rematch = { $player } no tiene aquí ningún duelo que repetir.
no-rematch-detail = La revancha corresponde al último duelo que terminó cada quien. Un issue con el título `battleship|challenge|@LOGIN` desafía a cualquier rival.
no-duel = { $player } no tiene ningún duelo en curso.
no-duel-detail = Un duelo o un desafío caduca tras { $days ->
        [one] { $days } día
       *[other] { $days } días
    } sin actividad. `battleship|challenge|computer` empieza uno.
not-your-duel = { $player } no juega en el duelo { $duel }.
not-your-duel-detail = Solo pueden jugarlo sus dos bandos. La partida compartida del README está abierta a todos.
duel-over = El duelo { $duel } terminó.
duel-over-detail = No hubo disparo. Tras { $days ->
        [one] { $days } día
       *[other] { $days } días
    } sin actividad, el duelo lo pierde quien tenía el turno, o se cancela si nadie ha disparado.
gives-way = Si no quedan plazas, un duelo sin tiros se cancela al cabo de un día.
out-of-turn = No es el turno de { $player }.
out-of-turn-detail = No hubo disparo. Cada quien recibe una mención cuando llega su turno.
superseded = { $player } ha enviado una lista más reciente.
superseded-detail = Esta llegó después, y no se disparó.
repeat = { $player } ya disparó a { $cell }.
repeat-detail = No hubo disparo. Elige otra casilla.


## Replays

replay-alt = La repetición, tiro a tiro
caption-person = Tiros de { $player }
caption-computer = Tiros: máquina ({ $level })
result-finished = Terminada por { $player }, con { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    } entre todos.
result-restarted = Reiniciada tras { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }.
result-sunk = Ganó { $winner }, con { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }, contra { $loser }, con { $answers }.
result-resigned = Ganó { $winner } contra { $loser }, que se rindió.
result-lapsed = Ganó { $winner } contra { $loser }, que se quedó sin tiempo.
sharpest-shot = **Tiro mejor elegido:** { $player } en { $cell }, tiro { $number }. { $odds }
luckiest-shot = **Tiro con más suerte:** { $player } en { $cell }, tiro { $number }. { $odds }
par = **Para comparar**, la máquina jugó después contra la misma flota y necesitó { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    } en difícil.
par-in-duel = **Para comparar**, la máquina jugó después contra la flota a la que disparó { $player } y necesitó { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    } en difícil.
who-sank-what = Quién hundió qué
moves = Jugadas
moves-in-duel = Jugadas, numeradas por bando
link-thread = El hilo del duelo
column-ship = Barco
column-shot = Tiro
column-chance = Probabilidad
link-all-past-games = Todas las partidas anteriores
past-games = Partidas anteriores, página { $page }
link-newer-games = Partidas más recientes
link-older-games = Partidas más antiguas
