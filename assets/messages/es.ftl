# Spanish. Machine-written: corrections are welcome. en.ftl explains the messages.


## The README block

heading = Batalla naval
intro = **Haz clic en una casilla** para disparar a la flota oculta y pulsa Create en la página que se abre.
intro-marked = ¡Arde un barco! **Haz clic en una casilla marcada** para disparar y pulsa Create.
intro-compact = **Elige una casilla y dispara**
intro-compact-marked = **Elige una casilla marcada y dispara**
paused-notice = **El juego está en pausa.** Por ahora nadie puede disparar.
first-day = Inicio del juego: **{ $day }**
last-day = Fin del juego: **{ $day }**
link-rules = Reglas
link-body = Pulsa Create para jugar. El bot responde en unos 30 segundos.
sunk-so-far = { $sunk } de { $goal } barcos hundidos
scene-alt = La flota enemiga en el horizonte. A flote: { $ships }.
scene-alt-all-sunk = La flota enemiga, con todos sus barcos hundidos.
badge-shots = tiros de jugadores
badge-games = partidas
badge-players = jugadores
badge-alt = { $label }: { $number }
victory = { $player } ganó la partida { $game }, tras { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    } en total.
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
no-leaders = Nadie ha acertado aún. ¡Empieza tú!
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
best-game = **Partida más corta:** { $game }, ganada por { $player } tras { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }
link-best-game = partida { $game }
link-duel = Duelo
link-past-games = Partidas anteriores
link-stats = Tus estadísticas
duel-offer = **Juega tu propia partida** contra la máquina ({ $easy }, { $normal }, { $hard }) o { $anyone }.
link-challenge-anyone = desafía a un visitante
link-challenge-owner = Desafíame
listed-challenge = { $player } busca rival desde el { $since }.
listed-challenge-to = { $player } desafió a { $rival } el { $since }.
link-accept = Aceptar
listed-duel = { $duel }: { $first } contra { $second }. Le toca disparar a { $next } desde el { $since }.
best-duellists = Mejores duelistas
standings = Clasificación completa
podium-alt = El podio, con los tres primeros
results-title = Los ganadores del juego Battleship
results-title-of = Los ganadores de { $season }
results-corrected = Los ganadores han cambiado. Estos son los resultados corregidos.
nobody-scored = Nadie acertó.
tie-break = Con el mismo número de aciertos, va delante quien lo alcanzó primero.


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
fleet-never-hit = **Casillas de barcos que nadie acertó:** { $squares }
open-hit = **Un barco tocado sigue a flote.**
open-hit-at = **Un barco tocado sigue a flote.** Tira junto a { $cell }.
fleet-goal = Hunde { $goal } de estos barcos para ganar.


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
end-of-the-words = Las líneas largas de abajo son imágenes para un navegador. La respuesta continúa después de ellas.


## The odds of a shot

percent = { $percent } %
percent-estimated = cerca de { $percent } %
odds-certain = ¡Bien visto! Esa casilla era un acierto seguro.
odds-best = ¡Buena puntería! Era una de las mejores casillas, con { $chance } de probabilidad de acertar.
odds-lucky = ¡Un tiro con suerte! Esa casilla solo tenía { $chance } de probabilidad de acertar.
odds-aside = Esa casilla tenía { $chance } de probabilidad de acertar.


## Replies about the shared game

shot-miss = Fallaste en { $cell }.
shot-hit = ¡Tocado en { $cell }!
shot-sunk = ¡Hundiste el barco «{ $ship }» en { $cell }!
shot-won-game = ¡Hundiste el barco «{ $ship }» en { $cell } y ganaste la partida { $game }!
scout-found = El explorador de la máquina encontró un barco en **{ $cell }** { $shots ->
        [one] al primer tiro
       *[other] con { $shots } tiros
    }.
hunt-ships-left = { $ships ->
        [one] **¡Solo falta un barco!** Quien lo hunda gana la partida.
       *[other] **¡Bien hecho!** Quedan { $ships } barcos por hundir.
    }
game-length = Ese era el último barco. La partida duró { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    } en total.
game-ended-since = La partida { $game } terminó después de tu jugada.
game-started = Empezó la partida { $game }.
list-hits = { $hits ->
        [0] Fallaste los { $shots } tiros.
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
own-season-rank = En { $season } estás en el puesto **{ $place }**, con { $hits ->
        [one] { $hits } acierto
       *[other] { $hits } aciertos
    } en { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }.
place = { $rank } de { $players }
other-ways = Más formas de jugar
reply-to-follow = Responde `follow` para recibir un aviso cuando termine esta partida.
reply-to-duel = Responde `duel` para jugar tu propia partida contra la máquina.
following = { $player } recibirá un aviso cuando termine la partida { $game }.
not-following = { $player } no recibirá un aviso cuando termine la partida { $game }.
followers-told = { $players }: terminó la partida que seguías.
link-replay = Ver la repetición
new-by-reply = Para volver a jugar, responde `new` o haz clic aquí: { $link }


## Lists of squares

reply-or-click = { $max ->
        [1] Para disparar, haz clic en una casilla o responde con una, como `{ $example }`.
       *[other] Para disparar, haz clic en una casilla o responde con hasta { $max }, como `{ $example }`.
    }
reply-to-fire = { $max ->
        [1] Para disparar, responde con una casilla, como `{ $example }`.
       *[other] Para disparar, responde con hasta { $max } casillas, como `{ $example }`.
    }
click-to-fire = Haz clic en una casilla de abajo para disparar.
title-to-fire = Para disparar, usa un título como `{ $title }`.
wait-until = Espera hasta el **{ $time }**.
result-miss = { $cell } agua
result-hit = **{ $cell } tocado**
result-sinking = **{ $cell } hundido: { $ship }**
passed-over = { $count ->
        [one] Se omitió { $squares }, porque ya se había disparado ahí.
       *[other] Se omitieron { $squares }, porque ya se había disparado ahí.
    }
left-over = { $count ->
        [one] No se disparó a la casilla { $squares }, porque la partida había terminado.
       *[other] No se disparó a las casillas { $squares }, porque la partida había terminado.
    }


## Replies about duels. Both players read them, so they say "you" to neither.

challenge-to-anyone = { $player } desafía a cualquiera a un duelo.
challenge-to = { $player } desafía a { $rival } a un duelo.
challenge-made = { $player } lanzó un desafío, pero ya no está abierto.
challenge-withdrawn = { $player } retiró el desafío.
accept-by-reply = Para aceptar el desafío, basta responder `accept`.
accept-by-rival-reply = { $rival } puede aceptar respondiendo `accept`.
rival-not-told = { $rival } no ha recibido ningún aviso, así que hay que enviarle este enlace: { $link }
accept-by-title = Para aceptar, basta abrir un issue con el título `{ $title }`.
challenge-terms = El desafío está abierto hasta el { $until }. Cuando se acepte, { $player } recibirá un aviso y disparará primero.
link-withdraw = Retirar el desafío
duel-began = Empezó el duelo { $duel }.
duel-began-detail = { $player } juega contra { $rival }. Ambas flotas se colocan al azar y quedan ocultas hasta el final.
duel-miss = { $player } falló en { $cell }.
duel-hit = ¡{ $player } acertó en { $cell }!
duel-sunk = ¡{ $player } hundió el barco «{ $ship }» de { $rival } en { $cell }!
duel-list-sunk = ¡{ $player } hundió { $ships } barcos de { $rival }!
duel-both-sunk = ¡Tanto { $player } como { $rival } hundieron barcos!
duel-list-hits = { $hits ->
        [0] { $player } falló los { $shots } tiros.
        [one] ¡{ $player } logró { $hits } acierto en { $shots } tiros!
       *[other] ¡{ $player } logró { $hits } aciertos en { $shots } tiros!
    }
shots-of = { $player }: { $results }
orders-given = Las casillas de { $player } están guardadas.
orders-replaced = La nueva lista reemplaza estas casillas, a las que aún no se había disparado: { $squares }.
orders-waiting = { $player } disparará a { $squares } automáticamente, cuando lleguen sus turnos.
duel-invitation = Dispara { $player }: puede hacer clic en una casilla o responder con varias, como `{ $example }`.
orders-invitation = Dispara { $rival }. { $player } ya puede responder con casillas, como `{ $example }`.
fires-next = Le toca disparar a { $player }.
duel-next = **Duelo { $duel }** · { $player } tiene hasta el { $until } para disparar
turns-until-miss = Cada jugador sigue disparando hasta que falla.
turns-salvo = En cada turno, un jugador tiene un tiro por cada barco suyo a flote. En este turno { $left ->
        [one] queda { $left } tiro
       *[other] quedan { $left } tiros
    }.
fires-here = **{ $player } dispara aquí**
link-resign = Rendirse
duel-won = ¡{ $winner } ganó el duelo { $duel }!
duel-resigned = { $player } se rindió en el duelo { $duel }.
duel-called-off = { $player } canceló el duelo { $duel }.
duel-called-off-detail = Nadie había disparado, así que el duelo con { $rival } no tiene ganador.
duel-ended-since = El duelo { $duel } terminó después de esa jugada.
win-unranked = Esta victoria no cuenta en la clasificación, porque hubo muy pocos tiros.
duel-began-alone = Empezó el duelo { $duel } contra la máquina ({ $level }).
duel-your-turn = **Duelo { $duel }** · Tienes hasta el { $until } para disparar
duel-miss-alone = Fallaste en { $cell }.
ships-lost = La máquina te hundió: { $ships }.
both-sunk-alone = ¡Tú y la máquina han hundido barcos!
enemy-fleet = **Flota enemiga**
your-fleet = **Tu flota**
duel-won-alone = ¡Ganaste el duelo { $duel }!
duel-lost-alone = La máquina ganó el duelo { $duel }.
duel-resigned-alone = Te rendiste en el duelo { $duel }.
how-to-move-ships = Para mover tus barcos antes de disparar, responde `shuffle`, o edita y envía la línea de abajo.
fleet-placed = Tu flota está colocada.
fleet-unchanged = Tus barcos no se han movido.
fleet-is-fixed = Los barcos no se mueven tras el primer tiro.
fleet-is-hidden = En un duelo entre dos personas no se pueden mover los barcos.
fleet-is-hidden-detail = Los comentarios son públicos, así que tu rival podría leer dónde están. Ambas flotas se colocan al azar.
misplaced-unread = El barco «{ $ship }» necesita una posición, como `A1 across` o `A1 down`.
misplaced-name = El nombre de un barco es desconocido o está repetido.
misplaced-ends = El barco «{ $ship }» necesita { $length ->
        [one] { $length } casilla
       *[other] { $length } casillas
    } en una misma fila o columna.
misplaced-edge = { $ship }: se saldría del tablero.
misplaced-overlap = { $ship } y { $other } se solaparían.
misplaced-touch = { $ship } y { $other } se tocarían.
misplaced-count = Hay más posiciones que barcos. La flota tiene { $ships }.
rematch-by-reply = Para volver a jugar, basta responder `rematch`.
link-duel-again = Otro duelo
ended-sunk = { $winner } ganó el duelo { $duel } contra { $loser }.
ended-resigned = { $loser } se rindió en el duelo { $duel }, así que ganó { $winner }.
ended-lapsed = { $winner } ganó el duelo { $duel }, porque { $loser } no disparó a tiempo.
ended-unplayed = Se cancela el duelo { $duel } entre { $first } y { $second }, porque nadie disparó.


## A player's record

record = El historial de { $player }
record-shared-games = Partidas compartidas, en total
record-rank = Puesto
record-no-rank = aún ninguno
record-sinkings = Barcos hundidos
record-best-streak = Más aciertos seguidos
record-duels = **Duelos:** { $won ->
        [one] { $won } victoria
       *[other] { $won } victorias
    }, { $lost ->
        [one] { $lost } derrota
       *[other] { $lost } derrotas
    }, puesto { $place }
record-unranked-duels = **Duelos:** victorias: { $won }, derrotas: { $lost }
record-short-duels = **Duelos:** ganados, pero con muy pocos tiros para contar en la clasificación
record-no-duels = **Duelos:** aún ninguno terminado
record-medals = **Medallas:** { $earned } de { $all }
record-still-to-earn = Medallas por conseguir
medal-earned = ¡Ganaste una medalla! { $medal }.
medal-earned-by = ¡{ $player } ganó una medalla! { $medal }.
medal-first-blood = 🩸 **Primera sangre**: ser la primera persona en acertar en una partida compartida
medal-finishing-shot = 🏁 **Tiro de gracia**: el tiro que ganó una partida compartida
medal-long-shot = 🍀 **Golpe de suerte**: un acierto con { $percent } % de probabilidad o menos
medal-hot-streak = 🎯 **En racha**: { $hits } aciertos seguidos
medal-wrecker = 🧨 **Demoledor**: { $sinkings } barcos hundidos en una partida compartida
medal-old-salt = 🧂 **Lobo de mar**: { $shots } tiros en partidas compartidas
medal-duellist = ⚔️ **Duelista**: hundir la flota de otra persona en un duelo
medal-giant-killer = 👑 **Matagigantes**: vencer a la máquina en el nivel difícil
forgotten = Tu nombre se ha borrado del juego.
forgotten-detail = Ya no aparece en ninguna puntuación, tablero ni repetición, y si tenías un duelo, terminó. Tus tiros siguen contando en los totales. Tus issues, tus comentarios y el historial de git no se borran. Si vuelves a jugar, empiezas de cero.


## Putting the game on a player's own profile

link-project = Instalar el juego
link-install = Poner este juego en tu perfil
link-paste = o pégalo tú
install = Tu propio juego
install-commit = **{ $editor }** en { $player }/{ $player } y pulsa **Commit changes**. El tablero aparecerá en tu perfil en más o menos un minuto.
link-editor = Abre el workflow ya preparado
install-issues-off = El juego necesita los issues, que están desactivados en ese repositorio. Actívalos primero en Settings > General > Features.
install-no-profile = Primero necesitas un README de perfil, que se guarda en un repositorio público con el mismo nombre que tu cuenta. { $form } con un README y luego { $again }.
link-new-repository = Crea { $player }/{ $player }
link-ask-again = vuelve a pedirlo
install-manual = { $manual } tiene el mismo workflow y los pasos para cualquier otro repositorio.
link-set-up = La página de instalación
install-off = El propietario de este tablero ha desactivado el enlace de instalación.
install-unreleased = Este juego aún no tiene una versión publicada.
install-unreleased-detail = Sin una versión publicada, cada jugada tardaría minutos en tu copia. Vuelve a pedirlo más tarde. { $manual } tiene los pasos, si lo quieres de todos modos.


## Help

help = Cómo jugar
help-rules =
    Todos disparan a la misma flota oculta. Los barcos van en horizontal o en vertical y { $spacing ->
       *[touching] pueden tocarse entre sí
        [apart] nunca se tocan entre sí, ni por las esquinas
    }. Un barco se hunde al acertar en todas sus casillas. Entonces el tablero { $sinking ->
       *[shown] lo muestra
        [named] dice cuál es, pero no muestra dónde estaba
    }. { $goal ->
        [all] Gana quien hunde el último barco
        [one] La partida se gana al hundir { $goal } barco
       *[other] La partida se gana al hundir { $goal } barcos
    }, y la clasificación ordena a los jugadores por sus aciertos.
help-scout = Cuando no arde ningún barco, el explorador de la máquina dispara hasta encontrar uno. Nunca hunde barcos ni puntúa. El tablero marca entonces las casillas con más probabilidad de acertar, pero puedes disparar a cualquiera.
help-comments =
    También puedes jugar respondiendo al bot. { $max ->
        [1] Escribe una casilla, como `{ $example }`
       *[other] Escribe hasta { $max } casillas, como `{ $example }`
    }. Escribe `board` para ver el tablero, `stats` para ver tu historial, y `follow` o `unfollow` para elegir si recibes un aviso cuando termine la partida.
help-duel-comments = Para tener tu propia partida, responde `duel` y jugarás contra la máquina, o `challenge anyone` o `challenge @LOGIN` y jugarás contra una persona, que debe responder `accept`. Desde entonces, las casillas que escribas en ese hilo van a tu duelo hasta que termine. Con `resign` te rindes y con `rematch` empiezas otro.
help-titles = Jugar con el título de un issue
help-shoot = `battleship|shoot|A1` dispara a una casilla, de A1 a { $last }.
help-new = `battleship|new` empieza la siguiente partida. Solo el propietario puede reiniciar una partida en curso.
help-challenge = `battleship|challenge|computer` empieza un duelo con la máquina. `battleship|challenge|anyone` desafía a cualquier visitante, y `battleship|challenge|@LOGIN`, a una cuenta concreta. `battleship|accept|LOGIN` acepta el desafío de ese jugador.
help-duel = `battleship|duel|A1` dispara en tu duelo y `battleship|resign` lo abandona.
help-place = Antes de tu primer tiro contra la máquina, `battleship|shuffle` mueve tus barcos al azar y `battleship|place|destroyer A1-B1` mueve los barcos que nombres. Ambos valen también como respuesta.
help-rematch = `battleship|rematch` vuelve a desafiar a tu último rival.
help-follow = `battleship|follow` te avisa una vez, cuando termine la partida compartida. `battleship|unfollow` cancela el aviso.
help-stats = `battleship|stats` muestra tu historial y tus medallas.
help-install = `battleship|install` te da un enlace que pone este juego en tu propio perfil.
help-forget = `battleship|forget` borra tu nombre y tu puntuación del juego, para siempre.
help-help = `battleship|help` muestra estas reglas, y `battleship|board`, solo el tablero.
help-issues = Para retirar una jugada, cierra su issue antes de que el bot lo lea. Cerrarlo después no cambia nada.


## Titles with no clear meaning

mistake-not-a-command = Ese título no es una jugada.
mistake-unknown-action = El juego no conoce ese comando.
mistake-no-square = Ese título no indica a qué casilla disparar.
mistake-not-a-square = Ese no es el nombre de una casilla.
mistake-several-squares = Un título solo puede disparar a una casilla.
mistake-after-word = El título tiene que terminar después de `{ $word }`.
mistake-no-rival = Ese desafío no dice para quién es.
mistake-not-a-list = Eso no es una lista de casillas.
mistake-no-duel-square = Un tiro en un duelo necesita exactamente una casilla.
mistake-no-challenger = Ese título no dice de quién es el desafío que aceptas.
remedy-shot = Haz clic en una casilla o abre un issue con un título como `battleship|shoot|A1`, de A1 a { $last }. `battleship|help` muestra los demás títulos.
remedy-challenge = Abre un issue con el título `battleship|challenge|anyone`, `battleship|challenge|@LOGIN` o `battleship|challenge|computer`. Para elegir un nivel, escribe `computer-easy` o `computer-hard`.
remedy-list = No hubo disparo. Responde con casillas de A1 a { $last }, como `{ $example }`.
remedy-accept = Abre un issue con el título `battleship|accept|LOGIN`, con el nombre de usuario de quien lanzó el desafío.
remedy-duel-shot = Haz clic en una casilla o abre un issue con un título como `battleship|duel|A1`.


## Hints, for a comment that is not quite a command. $words is a list of commands.

hint-squares = No se jugó nada. Para disparar, responde solo con casillas, como `{ $example }`. Aquí también valen estos comandos: { $words }.
hint-words = No se jugó nada. Responde solo con uno de estos comandos: { $words }.
hint-placing = No se jugó nada. Para mover tus barcos, responde `shuffle`, o edita y envía `place { $places }`. Si envías casillas sin esa palabra, disparas a ellas, y después ya no puedes mover tus barcos.
hint-challenged = No se jugó nada. Para aceptar el desafío, responde solo `accept`. Para rechazarlo, no hace falta que respondas.
hint-challenger = No se jugó nada. Tu desafío sigue abierto. Para retirarlo, responde solo `resign`.


## Refusals. Each has a headline, and a detail under it.

off-board = { $square } no está en este tablero.
off-board-detail = No hubo disparo. Las casillas van de A1 a { $last }.
taken = Ya se disparó a { $cell }.
taken-detail = { $player } disparó ahí primero. Este intento no cuenta como tiro.
taken-in-issue-detail = { $player } disparó ahí primero, en { $issue }. Este intento no cuenta como tiro.
all-spent = Ya se disparó a todas esas casillas.
all-spent-detail = No hubo disparo, y este intento no cuenta como tiro.
too-many = { $max ->
        [1] Solo puedes disparar a una casilla a la vez.
       *[other] Solo puedes disparar a { $max } casillas a la vez.
    }
too-many-detail = No hubo disparo. Envía una lista más corta.
not-shown = Aún no hubo disparo. Aquí está el tablero.
not-shown-detail = Cuando escribiste, este hilo aún no había mostrado este tablero. Míralo y envía tus casillas de nuevo.
too-fast = { $player } está escribiendo demasiado rápido.
too-fast-detail = Este mensaje no se jugó. Una cuenta puede escribir 25 veces seguidas, y después una vez por minuto. Los siguientes mensajes que superen ese límite no tendrán respuesta.
stale = La partida { $game } terminó, así que no hubo disparo.
stale-won = { $player } ganó la partida { $game }, así que no hubo disparo.
stale-detail = Este tablero es el de la partida { $game }.
game-over = La partida { $game } terminó.
game-over-detail = No se jugó nada. Cualquiera puede empezar la siguiente partida.
owner-only = La partida { $game } sigue en curso.
owner-only-detail = Solo el propietario del repositorio o un administrador puede reiniciarla, con un issue titulado `battleship|new`.
already-new = La partida { $game } acaba de empezar.
already-new-detail = Nadie ha disparado aún, así que no hace falta reiniciarla.
too-soon = Aún es pronto para volver a disparar.
too-soon-minutes = No hubo disparo. Podrás volver a disparar en { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }.
too-soon-hours = No hubo disparo. Podrás volver a disparar en { $hours ->
        [one] { $hours } hora
       *[other] { $hours } horas
    }.
too-soon-days = No hubo disparo. Podrás volver a disparar en { $days ->
        [one] { $days } día
       *[other] { $days } días
    }.
followers-full = Esta partida no admite más seguidores.
followers-full-detail = GitHub avisa como máximo a { $max } personas por comentario.
paused = El juego está en pausa.
paused-detail = No se jugó nada. El juego seguirá donde quedó y, mientras tanto, ningún duelo caduca.
not-started = El juego aún no ha empezado.
not-started-detail = No se jugó nada. Vuelve cuando empiece el juego: **{ $day }**.
ended = El juego terminó el { $day }.
ended-detail = No se jugó nada. ¡Gracias por pasar!
move-waits = **Tu jugada está en espera.** El juego se detuvo y ya se avisó a su propietario en { $issue }. No hace falta que envíes tu jugada otra vez: el bot la hará cuando vuelva el juego. De una misma cuenta, juega 25 mensajes seguidos y luego uno por minuto, y descarta el resto.
blocked = Esta cuenta no puede jugar aquí.
blocked-detail = El propietario del repositorio la bloqueó en el juego.
deleted-account = La cuenta que abrió este issue ha sido eliminada.
deleted-commenter = La cuenta que escribió ese comentario ha sido eliminada.
deleted-account-detail = No se jugó nada.
duels-off = Aquí los duelos están desactivados.
duels-off-detail = Aún puedes disparar en la partida compartida.
duels-full = No hay lugar para otro duelo.
duels-full-detail = Puede haber { $max } duelos y desafíos abiertos a la vez. Vuelve a intentarlo cuando termine alguno.
already-duelling = { $player } ya está jugando el duelo { $duel }.
already-duelling-detail = Termina primero ese duelo, o ríndete con un issue titulado `battleship|resign`.
already-challenging = { $player } ya tiene un desafío abierto.
already-challenging-detail = Espera a que lo acepten, o retíralo con un issue titulado `battleship|resign`.
own-challenge = No puedes jugar un duelo contra ti.
own-challenge-detail = Tu desafío tiene que aceptarlo otra persona.
no-such-challenge = Ese jugador no tiene ningún desafío abierto.
no-challenge-here = No hay ningún desafío abierto en este hilo.
no-such-challenge-detail = Quizá se aceptó, se retiró o caducó. Para lanzar el tuyo, responde `challenge anyone`.
not-the-rival = Ese desafío no es para { $player }.
not-the-rival-detail = Solo puede aceptarlo la persona desafiada.
not-challenging = { $player } no tiene aquí ningún desafío que retirar.
not-challenging-detail = No cambió nada. Quizá el desafío se aceptó, se retiró o caducó.
not-in-this-thread = { $player } no tiene ningún duelo en este hilo.
not-in-this-thread-detail = No se jugó nada. Para continuar un duelo, responde en el hilo que muestra sus tableros.
thread-is-taken = Este hilo ya tiene un desafío abierto.
thread-is-taken-detail = Para lanzar otro, abre un issue con el título `battleship|challenge|anyone` o `battleship|challenge|@LOGIN`.
not-begun = Este duelo aún no ha empezado.
not-begun-detail = No se jugó nada. El duelo empieza cuando se acepta el desafío.
no-rematch = { $player } no tiene ningún duelo que repetir.
no-rematch-detail = La revancha repite tu último duelo terminado. Para empezar uno nuevo, responde `duel` o `challenge @LOGIN`.
no-duel = { $player } no tiene ningún duelo en curso.
no-duel-detail = Un duelo o un desafío caduca tras { $days ->
        [one] { $days } día
       *[other] { $days } días
    } sin jugadas.
not-your-duel = { $player } no juega en el duelo { $duel }.
not-your-duel-detail = Solo pueden participar sus dos jugadores. Cualquiera puede disparar en la partida compartida.
duel-over = El duelo { $duel } terminó.
duel-over-detail = No hubo disparo. Un duelo también termina tras { $days ->
        [one] { $days } día
       *[other] { $days } días
    } sin jugadas.
out-of-turn = No es el turno de { $player }.
out-of-turn-detail = No hubo disparo. Cada jugador recibe un aviso cuando llega su turno.
superseded = { $player } ha enviado una lista más reciente.
superseded-detail = Esta lista anterior llegó más tarde al juego, así que no se disparó a sus casillas.
repeat = { $player } ya disparó a { $cell }.
repeat-detail = No hubo disparo, y no se pierde el turno.


## Replays

replay-alt = La repetición, tiro a tiro
caption-person = Tiros de { $player }
caption-computer = Tiros: máquina ({ $level })
result-finished = Ganó { $player }. La partida duró { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    } en total.
result-restarted = Reiniciada tras { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }.
result-sunk = Ganó { $winner } con { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }. { $loser } hizo { $answers }.
result-resigned = Ganó { $winner } contra { $loser }, que se rindió.
result-lapsed = Ganó { $winner } contra { $loser }, que no disparó a tiempo.
sharpest-shot = **Tiro mejor apuntado:** { $player } en { $cell }, tiro { $number }. { $odds }
luckiest-shot = **Tiro con más suerte:** { $player } en { $cell }, tiro { $number }. { $odds }
par = **Para comparar**, la máquina en el nivel difícil hundió la misma flota con { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }.
par-in-duel = **Para comparar**, la máquina en el nivel difícil necesitó { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    } para hundir la flota a la que disparó { $player }.
who-sank-what = Quién hundió qué
moves = Jugadas
moves-in-duel = Jugadas, numeradas por separado para cada jugador
link-thread = El hilo del duelo
column-ship = Barco
column-shot = Tiro
column-chance = Probabilidad
link-all-past-games = Todas las partidas anteriores
past-games = Partidas anteriores, página { $page }
link-newer-games = Partidas más recientes
link-older-games = Partidas más antiguas
