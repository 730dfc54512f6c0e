# German. Machine-written: corrections are welcome. en.ftl explains the messages.


## The README block

heading = Schiffe versenken
intro = **Klick auf ein Feld**, um auf die versteckte Flotte zu feuern, und auf der nächsten Seite auf Create.
intro-marked = Ein Schiff brennt! **Klick zum Feuern auf ein markiertes Feld**, dann auf Create.
intro-compact = **Klick zum Feuern auf ein Feld**
intro-compact-marked = **Klick zum Feuern auf ein markiertes Feld**
paused-notice = **Das Spiel ist pausiert.** Zurzeit kann niemand feuern.
first-day = Spielbeginn: **{ $day }**
last-day = Spielende: **{ $day }**
link-rules = Regeln
link-body = Klick zum Spielen auf Create. Der Bot antwortet in etwa 30 Sekunden.
sunk-so-far = { $sunk } von { $goal } Schiffen versenkt
scene-alt = Die feindliche Flotte am Horizont. Noch auf See: { $ships }.
scene-alt-all-sunk = Die feindliche Flotte, alle Schiffe sind versenkt.
badge-shots = Spielerschüsse
badge-games = Spiele
badge-players = Spieler
badge-alt = { $label }: { $number }
victory = { $player } hat Spiel { $game } nach insgesamt { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüssen
    } gewonnen.
link-new-game = Neues Spiel starten
heat-map = Wo die Schiffe wahrscheinlich liegen
heat-map-alt = Die Trefferchance für jedes Feld, in Prozent
recent-moves = Letzte Züge
recent-miss = { $player }: **{ $cell }** Wasser
recent-hit = { $player } traf **{ $cell }**
recent-sunk = { $player }: { $ship } versenkt, **{ $cell }**
earlier-miss = { $player }: Wasser auf **{ $cell }** in Spiel { $game }
earlier-hit = { $player } traf **{ $cell }** in Spiel { $game }
earlier-sunk = { $player }: { $ship } versenkt, **{ $cell }** in Spiel { $game }
leaders = Top { $count }
season-leaders = Top { $count } für { $season }
no-leaders = Noch hat niemand getroffen. Fang du an!
leader = { $hits } von { $shots } getroffen
duellist = { $won } gewonnen, { $lost } verloren
hall-of-fame = Ruhmeshalle
champions = Frühere Champions
champion = { $season }: { $player }, mit { $hits ->
        [one] { $hits } Treffer
       *[other] { $hits } Treffern
    }
crew = **Crew:** { $more ->
        [0] { $players }
        [one] { $players } und { $more } weitere Person
       *[other] { $players } und { $more } weitere
    }
found-and-sunk-by = { $ship }: entdeckt und versenkt von { $player }
found-by-and-sunk-by = { $ship }: entdeckt von { $finder }, versenkt von { $player }
sunk-by = { $ship }: versenkt von { $player }
column-player = Spieler
column-hits = Treffer
column-shots = Schüsse
best-game = **Kürzestes Spiel:** { $game }, gewonnen von { $player } nach { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüssen
    }
link-best-game = Spiel { $game }
link-duel = Duell
link-past-games = Frühere Spiele
link-stats = Deine Statistik
duel-offer = **Spiel dein eigenes Spiel** gegen den Computer ({ $easy }, { $normal }, { $hard }) oder { $anyone }.
link-challenge-anyone = fordere andere heraus
link-challenge-owner = Fordere mich heraus
listed-challenge = { $player } sucht seit dem { $since } einen Gegner.
listed-challenge-to = { $player } forderte am { $since } { $rival } heraus.
link-accept = Annehmen
listed-duel = { $duel }: { $first } gegen { $second }. { $next } ist seit dem { $since } am Zug.
best-duellists = Die Besten im Duell
standings = Gesamte Rangliste
podium-alt = Das Siegertreppchen mit den ersten drei
results-title = Das Ergebnis des Battleship-Spiels
results-title-of = Die Gewinner von { $season }
results-corrected = Die Gewinner haben sich geändert. Dies ist das berichtigte Ergebnis.
nobody-scored = Niemand hat getroffen.
tie-break = Bei gleich vielen Treffern liegt vorn, wer diese Zahl zuerst erreicht hat.


## Boards and fleets

square-water = { $cell } noch nicht beschossen
square-miss = { $cell } Wasser
square-hit = { $cell } Treffer
square-sunk = { $cell } { $ship } versenkt
square-ship = { $cell } { $ship }
square-latest = { $square }, letzter Schuss
square-marked = { $square }, als wahrscheinlicher Treffer markiert
square-scouted = { $square }, vom Späher
text-board-legend = . offen   o Wasser   X Treffer   # versenkt   [ ] letzter Schuss
text-board-legend-revealed = . offen   o Wasser   X Treffer   # versenkt   S nie getroffen   [ ] letzter Schuss
boards-as-text = { $boards ->
        [one] Das Spielfeld als Text
       *[other] Die Spielfelder als Text
    }
progress = **Spiel { $game }** · { $shots ->
        [0] noch kein Schuss
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    }
fleet-afloat = **Noch auf See:** { $ships }
fleet-sunk = **Versenkt:** { $ships }
fleet-never-hit = **Schiffsfelder, die nie getroffen wurden:** { $squares }
open-hit = **Ein Schiff ist getroffen und schwimmt noch.**
open-hit-at = **Getroffen, noch nicht versenkt.** Ziele neben { $cell }.
fleet-goal = Versenke { $goal } dieser Schiffe, um zu gewinnen.


## Names

game-name = Spiel { $game }
duel-name = Duell { $duel }
level-easy = leicht
level-normal = normal
level-hard = schwer
computer = Computer
computer-at = Computer ({ $level })
scout = Späher
anonymous = Anonym
the-rival = Gegner
ship-carrier = Flugzeugträger
ship-battleship = Schlachtschiff
ship-cruiser = Kreuzer
ship-submarine = U-Boot
ship-destroyer = Zerstörer
ship-dinghy = Jolle
ship-dot = Punkt
link-back-to-profile = Zurück zum Profil von { $owner }
link-back-to-repository = Zurück zu { $repository }
link-back-to-readme = Zurück zur README
end-of-the-words = Die langen Zeilen unten sind Bilder für den Browser. Danach geht die Antwort weiter.


## The odds of a shot

percent = { $percent } %
percent-estimated = etwa { $percent } %
odds-certain = Gut erkannt! Dieses Feld war ein sicherer Treffer.
odds-best = Gut gezielt! Das war eines der besten Felder, mit einer Trefferchance von { $chance }.
odds-lucky = Ein Glückstreffer! Dieses Feld hatte nur eine Trefferchance von { $chance }.
odds-aside = Dieses Feld hatte eine Trefferchance von { $chance }.


## Replies about the shared game

shot-miss = Kein Treffer auf { $cell }.
shot-hit = Treffer auf { $cell }!
shot-sunk = Dein Treffer auf { $cell }: { $ship } versenkt!
shot-won-game = { $ship } auf { $cell } versenkt: Du hast Spiel { $game } gewonnen!
scout-found = Der Späher des Computers hat { $shots ->
        [one] mit dem ersten Schuss
       *[other] nach { $shots } Schüssen
    } ein Schiff auf **{ $cell }** gefunden.
hunt-ships-left = { $ships ->
        [one] **Nur noch ein Schiff!** Wer es versenkt, gewinnt das Spiel.
       *[other] **Gut gemacht!** Es sind noch { $ships } Schiffe zu versenken.
    }
game-length = Das war das letzte Schiff. Das Spiel dauerte insgesamt { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    }.
game-ended-since = Spiel { $game } ist nach deinem Zug zu Ende gegangen.
game-started = Spiel { $game } hat begonnen.
list-hits = { $hits ->
        [0] Alle { $shots } Schüsse gingen daneben.
       *[other] { $hits } Treffer bei { $shots } Schüssen!
    }
list-sunk = Du hast { $ships } Schiffe versenkt!
own-rank = Du bist auf Platz **{ $place }**, mit { $hits ->
        [one] { $hits } Treffer
       *[other] { $hits } Treffern
    } bei { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüssen
    }.
own-season-rank = In { $season } bist du auf Platz **{ $place }**, mit { $hits ->
        [one] { $hits } Treffer
       *[other] { $hits } Treffern
    } bei { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüssen
    }.
place = { $rank } von { $players }
other-ways = Weitere Spielmöglichkeiten
reply-to-follow = Antworte mit `follow`, um am Ende dieses Spiels benachrichtigt zu werden.
reply-to-duel = Antworte mit `duel`, um ein eigenes Spiel gegen den Computer zu spielen.
following = { $player } wird benachrichtigt, wenn Spiel { $game } endet.
not-following = { $player } wird nicht benachrichtigt, wenn Spiel { $game } endet.
followers-told = { $players }: Das Spiel, dem ihr gefolgt seid, ist vorbei.
link-replay = Replay ansehen
new-by-reply = Um noch einmal zu spielen, antworte mit `new` oder klick hier: { $link }


## Lists of squares

reply-or-click = { $max ->
        [1] Klick zum Feuern auf ein Feld oder antworte mit einem, etwa `{ $example }`.
       *[other] Klick zum Feuern auf ein Feld oder antworte mit bis zu { $max }, etwa `{ $example }`.
    }
reply-to-fire = { $max ->
        [1] Antworte zum Feuern mit einem Feld, etwa `{ $example }`.
       *[other] Antworte zum Feuern mit bis zu { $max } Feldern, etwa `{ $example }`.
    }
click-to-fire = Klick zum Feuern unten auf ein Feld.
title-to-fire = Verwende zum Feuern einen Titel wie `{ $title }`.
wait-until = Warte bis **{ $time }**.
result-miss = { $cell } Wasser
result-hit = **{ $cell } Treffer**
result-sinking = **{ $cell } { $ship } versenkt**
passed-over = { $count ->
        [one] { $squares } wurde übersprungen, weil darauf schon gefeuert worden war.
       *[other] { $squares } wurden übersprungen, weil darauf schon gefeuert worden war.
    }
left-over = { $count ->
        [one] { $squares } wurde nicht beschossen, da das Spiel vorbei war.
       *[other] { $squares } wurden nicht beschossen, da das Spiel vorbei war.
    }


## Replies about duels. Both players read them, so they say "you" to neither.

challenge-to-anyone = { $player } sucht einen Gegner für ein Duell.
challenge-to = { $player } fordert { $rival } zum Duell heraus.
challenge-made = { $player } hat eine Herausforderung gestellt, aber sie ist nicht mehr offen.
challenge-withdrawn = { $player } hat die Herausforderung zurückgezogen.
accept-by-reply = Wer die Herausforderung annehmen möchte, antwortet mit `accept`.
accept-by-rival-reply = { $rival } kann mit `accept` antworten, um anzunehmen.
rival-not-told = { $rival } wurde nicht benachrichtigt. Bitte diesen Link weitergeben: { $link }
accept-by-title = Wer annehmen möchte, öffnet ein Issue mit dem Titel `{ $title }`.
challenge-terms = Die Herausforderung gilt bis { $until }. Sobald sie angenommen ist, wird { $player } benachrichtigt und feuert zuerst.
link-withdraw = Herausforderung zurückziehen
duel-began = Duell { $duel } hat begonnen.
duel-began-detail = { $player } spielt gegen { $rival }. Beide Flotten werden zufällig aufgestellt und bleiben bis zum Ende verborgen.
duel-miss = { $player }: Wasser auf { $cell }.
duel-hit = { $player }: Treffer auf { $cell }!
duel-sunk = { $player } trifft { $cell }: { $ship } von { $rival } versenkt!
duel-list-sunk = { $player } hat { $ships } Schiffe von { $rival } versenkt!
duel-both-sunk = Sowohl { $player } als auch { $rival } haben Schiffe versenkt!
duel-list-hits = { $hits ->
        [0] Alle { $shots } Schüsse von { $player } gingen daneben.
       *[other] { $player } hat mit { $shots } Schüssen { $hits } Treffer erzielt!
    }
shots-of = { $player }: { $results }
orders-given = Die Felder von { $player } sind vorgemerkt.
orders-replaced = Die neue Liste ersetzt diese Felder, auf die noch nicht gefeuert wurde: { $squares }.
orders-waiting = { $player } feuert in den nächsten Zügen automatisch auf { $squares }.
duel-invitation = { $player } ist am Zug: ein Feld anklicken oder mit Feldern wie `{ $example }` antworten.
orders-invitation = { $rival } ist am Zug. { $player } kann schon mit Feldern wie `{ $example }` antworten.
fires-next = { $player } ist am Zug.
duel-next = **Duell { $duel }** · { $player } muss bis { $until } feuern
turns-until-miss = Wer am Zug ist, feuert so lange, bis ein Schuss danebengeht.
turns-salvo = Pro Zug gibt es einen Schuss für jedes eigene Schiff, das noch schwimmt. In diesem Zug { $left ->
        [one] bleibt noch { $left } Schuss
       *[other] bleiben noch { $left } Schüsse
    }.
fires-here = **Hier feuert { $player }**
link-resign = Aufgeben
duel-won = { $winner } hat Duell { $duel } gewonnen!
duel-resigned = { $player } hat Duell { $duel } aufgegeben.
duel-called-off = { $player } hat Duell { $duel } abgesagt.
duel-called-off-detail = Niemand hatte gefeuert, daher hat das Duell mit { $rival } keinen Sieger.
duel-ended-since = Duell { $duel } ist nach diesem Zug zu Ende gegangen.
win-unranked = Dieser Sieg zählt nicht für die Rangliste, weil zu wenige Schüsse gefallen sind.
duel-began-alone = Duell { $duel } gegen den Computer ({ $level }) hat begonnen.
duel-your-turn = **Duell { $duel }** · Feuere bis { $until }
duel-miss-alone = Daneben bei { $cell }.
ships-lost = Der Computer hat bei dir versenkt: { $ships }.
both-sunk-alone = Du und der Computer habt Schiffe versenkt!
enemy-fleet = **Feindliche Flotte**
your-fleet = **Deine Flotte**
duel-won-alone = Du hast Duell { $duel } gewonnen!
duel-lost-alone = Der Computer hat Duell { $duel } gewonnen.
duel-resigned-alone = Du hast Duell { $duel } aufgegeben.
how-to-move-ships = Um deine Schiffe vor dem ersten Schuss zu versetzen, antworte mit `shuffle` oder ändere die Zeile unten und schick sie ab.
fleet-placed = Deine Flotte ist aufgestellt.
fleet-unchanged = Deine Schiffe wurden nicht versetzt.
fleet-is-fixed = Nach dem ersten Schuss lassen sich Schiffe nicht mehr versetzen.
fleet-is-hidden = In einem Duell zwischen zwei Personen lassen sich Schiffe nicht versetzen.
fleet-is-hidden-detail = Kommentare sind öffentlich, dein Gegner könnte also lesen, wo die Schiffe liegen. Beide Flotten werden zufällig aufgestellt.
misplaced-unread = Das Schiff „{ $ship }“ braucht eine Position, etwa `A1 across` oder `A1 down`.
misplaced-name = Ein Schiffsname ist unbekannt oder kommt doppelt vor.
misplaced-ends = Das Schiff „{ $ship }“ braucht { $length ->
        [one] { $length } Feld
       *[other] { $length } Felder
    } in einer Zeile oder Spalte.
misplaced-edge = { $ship }: ragt über das Spielbrett hinaus.
misplaced-overlap = { $ship } und { $other } würden sich überschneiden.
misplaced-touch = { $ship } und { $other } würden sich berühren.
misplaced-count = Es gibt mehr Positionen als Schiffe. Die Flotte hat { $ships }.
rematch-by-reply = Wer noch einmal spielen möchte, antwortet mit `rematch`.
link-duel-again = Noch ein Duell
ended-sunk = { $winner } hat Duell { $duel } gegen { $loser } gewonnen.
ended-resigned = { $loser } hat Duell { $duel } aufgegeben, damit gewinnt { $winner }.
ended-lapsed = { $winner } hat Duell { $duel } gewonnen, weil { $loser } nicht rechtzeitig gefeuert hat.
ended-unplayed = Duell { $duel } zwischen { $first } und { $second } ist abgesagt, weil niemand gefeuert hat.


## A player's record

record = Die Bilanz von { $player }
record-shared-games = Gemeinsame Spiele, insgesamt
record-rank = Platz
record-no-rank = noch keiner
record-sinkings = Versenkte Schiffe
record-best-streak = Meiste Treffer in Folge
record-duels = **Duelle:** { $won } gewonnen, { $lost } verloren, Platz { $place }
record-unranked-duels = **Duelle:** { $won } gewonnen, { $lost } verloren
record-short-duels = **Duelle:** gewonnen, aber mit zu wenigen Schüssen für die Rangliste
record-no-duels = **Duelle:** noch keins beendet
record-medals = **Medaillen:** { $earned } von { $all }
record-still-to-earn = Medaillen, die noch fehlen
medal-earned = Du hast eine Medaille verdient! { $medal }.
medal-earned-by = { $player } hat eine Medaille verdient! { $medal }.
medal-first-blood = 🩸 **Erstes Blut**: in einem gemeinsamen Spiel vor allen anderen Mitspielenden getroffen
medal-finishing-shot = 🏁 **Siegtreffer**: der Schuss, der ein gemeinsames Spiel gewann
medal-long-shot = 🍀 **Glückstreffer**: ein Treffer mit höchstens { $percent } % Chance
medal-hot-streak = 🎯 **Trefferserie**: { $hits } Treffer in Folge
medal-wrecker = 🧨 **Abwracker**: { $sinkings } versenkte Schiffe in einem gemeinsamen Spiel
medal-old-salt = 🧂 **Seebär**: { $shots } Schüsse in gemeinsamen Spielen
medal-duellist = ⚔️ **Duellant**: im Duell die Flotte einer anderen Person versenkt
medal-giant-killer = 👑 **Riesenbezwinger**: den Computer auf Stufe „schwer“ besiegt
forgotten = Dein Name wurde aus dem Spiel entfernt.
forgotten-detail = Er steht in keinem Punktestand, Spielfeld oder Replay mehr, und falls du ein Duell hattest, ist es beendet. Deine Schüsse zählen in den Summen weiter. Deine Issues, deine Kommentare und die Git-Historie werden nicht gelöscht. Spielst du wieder, fängst du bei null an.


## Putting the game on a player's own profile

link-project = Spiel holen
link-install = Dieses Spiel in dein Profil holen
link-paste = oder selbst einfügen
install = Dein eigenes Spiel
install-commit = **{ $editor }** in { $player }/{ $player } und klick auf **Commit changes**. Etwa eine Minute später erscheint das Spielfeld in deinem Profil.
link-editor = Öffne den fertigen Workflow
install-issues-off = Das Spiel braucht Issues, und die sind in diesem Repository ausgeschaltet. Schalte sie zuerst unter Settings > General > Features ein.
install-no-profile = Du brauchst zuerst eine Profil-README. Sie liegt in einem öffentlichen Repository, das so heißt wie dein Konto. { $form } mit einer README und { $again }.
link-new-repository = Erstelle { $player }/{ $player }
link-ask-again = frag dann noch einmal
install-manual = { $manual } enthält denselben Workflow und die Schritte für jedes andere Repository.
link-set-up = Die Einrichtungsseite
install-off = Der Inhaber dieses Spielfelds hat den Link zum Installieren ausgeschaltet.
install-unreleased = Von diesem Spiel gibt es noch kein Release.
install-unreleased-detail = Ohne Release würde jeder Zug in deiner Kopie Minuten dauern. Bitte frag später noch einmal. { $manual } zeigt die Schritte, falls du es trotzdem möchtest.


## Help

help = So wird gespielt
help-rules =
    Alle feuern auf dieselbe versteckte Flotte. Die Schiffe liegen waagerecht oder senkrecht und { $spacing ->
       *[touching] dürfen einander berühren
        [apart] berühren einander nie, auch nicht über Eck
    }. Ein Schiff sinkt, wenn alle seine Felder getroffen sind. Das Spielfeld { $sinking ->
       *[shown] zeigt es dann
        [named] nennt dann seinen Namen, zeigt aber nicht, wo es lag
    }. { $goal ->
        [all] Wer das letzte Schiff versenkt, gewinnt
        [one] Das Spiel ist gewonnen, wenn { $goal } Schiff versenkt ist
       *[other] Das Spiel ist gewonnen, wenn { $goal } Schiffe versenkt sind
    }, und die Rangliste ordnet die Spieler nach ihren Treffern.
help-scout = Wenn kein Schiff brennt, feuert der Späher des Computers, bis er eines findet. Er versenkt nie ein Schiff und bekommt keine Punkte. Das Spielfeld markiert dann die Felder mit der besten Trefferchance, aber du kannst auf jedes Feld feuern.
help-comments =
    Du kannst auch spielen, indem du dem Bot antwortest. { $max ->
        [1] Schreib ein Feld, etwa `{ $example }`
       *[other] Schreib bis zu { $max } Felder, etwa `{ $example }`
    }. Mit `board` siehst du das Spielfeld, mit `stats` deine Bilanz, und mit `follow` oder `unfollow` wählst du, ob du am Ende des Spiels benachrichtigt wirst.
help-duel-comments = Für ein eigenes Spiel antworte mit `duel`, um gegen den Computer zu spielen, oder mit `challenge anyone` oder `challenge @LOGIN`, um gegen eine Person zu spielen, die dann mit `accept` antwortet. Deine Felder in diesem Thread gelten danach für dein Duell, bis es endet. Mit `resign` gibst du es auf, und `rematch` startet ein neues.
help-titles = Mit Issue-Titeln spielen
help-shoot = `battleship|shoot|A1` feuert auf ein Feld, von A1 bis { $last }.
help-new = `battleship|new` startet das nächste Spiel. Ein laufendes Spiel kann nur der Inhaber neu starten.
help-challenge = `battleship|challenge|computer` startet ein Duell mit dem Computer. `battleship|challenge|anyone` fordert alle Besucher heraus, `battleship|challenge|@LOGIN` ein bestimmtes Konto. `battleship|accept|LOGIN` nimmt die Herausforderung dieser Person an.
help-duel = `battleship|duel|A1` feuert in deinem Duell, und `battleship|resign` gibt es auf.
help-place = Vor deinem ersten Schuss gegen den Computer versetzt `battleship|shuffle` deine Schiffe zufällig, und `battleship|place|destroyer A1-B1` versetzt die Schiffe, die du nennst. Beides geht auch als Antwort.
help-rematch = `battleship|rematch` fordert deinen letzten Gegner erneut heraus.
help-follow = `battleship|follow` benachrichtigt dich einmal, wenn das gemeinsame Spiel endet. `battleship|unfollow` bestellt das ab.
help-stats = `battleship|stats` zeigt deine Bilanz und deine Medaillen.
help-install = `battleship|install` gibt dir einen Link, der dieses Spiel in dein eigenes Profil holt.
help-forget = `battleship|forget` entfernt deinen Namen und Punktestand endgültig aus dem Spiel.
help-help = `battleship|help` zeigt diese Regeln, `battleship|board` nur das Spielfeld.
help-issues = Um einen Zug zurückzunehmen, schließ sein Issue, bevor der Bot es liest. Späteres Schließen ändert nichts.


## Titles with no clear meaning

mistake-not-a-command = Dieser Titel ist kein Zug.
mistake-unknown-action = Das Spiel kennt diesen Befehl nicht.
mistake-no-square = Dieser Titel nennt kein Feld als Ziel.
mistake-not-a-square = So heißt kein Feld.
mistake-several-squares = Ein Titel kann nur auf ein Feld feuern.
mistake-after-word = Der Titel muss nach `{ $word }` enden.
mistake-no-rival = Diese Herausforderung sagt nicht, wem sie gilt.
mistake-not-a-list = Das ist keine Liste von Feldern.
mistake-no-duel-square = Ein Schuss im Duell braucht genau ein Feld.
mistake-no-challenger = Dieser Titel sagt nicht, wessen Herausforderung du annimmst.
remedy-shot = Klick auf ein Feld oder öffne ein Issue mit einem Titel wie `battleship|shoot|A1`, von A1 bis { $last }. `battleship|help` listet die anderen Titel auf.
remedy-challenge = Öffne ein Issue mit dem Titel `battleship|challenge|anyone`, `battleship|challenge|@LOGIN` oder `battleship|challenge|computer`. Um eine Stufe zu wählen, schreib `computer-easy` oder `computer-hard`.
remedy-list = Es wurde nicht gefeuert. Antworte mit Feldern von A1 bis { $last }, etwa `{ $example }`.
remedy-accept = Öffne ein Issue mit dem Titel `battleship|accept|LOGIN` und setz den Login des Herausforderers ein.
remedy-duel-shot = Klick auf ein Feld oder öffne ein Issue mit einem Titel wie `battleship|duel|A1`.


## Hints, for a comment that is not quite a command. $words is a list of commands.

hint-squares = Es wurde nichts gespielt. Antworte zum Feuern nur mit Feldern, etwa `{ $example }`. Auch diese Befehle gehen hier: { $words }.
hint-words = Es wurde nichts gespielt. Antworte nur mit einem dieser Befehle: { $words }.
hint-placing = Es wurde nichts gespielt. Um deine Schiffe zu versetzen, antworte mit `shuffle` oder ändere `place { $places }` und schick es ab. Auf Felder ohne dieses Wort wird gefeuert, und danach lassen sich deine Schiffe nicht mehr versetzen.
hint-challenged = Es wurde nichts gespielt. Um die Herausforderung anzunehmen, antworte nur mit `accept`. Zum Ablehnen brauchst du nicht zu antworten.
hint-challenger = Es wurde nichts gespielt. Deine Herausforderung ist noch offen. Um sie zurückzuziehen, antworte nur mit `resign`.


## Refusals. Each has a headline, and a detail under it.

off-board = { $square } liegt nicht auf diesem Spielfeld.
off-board-detail = Es wurde nicht gefeuert. Die Felder reichen von A1 bis { $last }.
taken = Auf { $cell } wurde schon gefeuert.
taken-detail = { $player } hat zuerst dorthin gefeuert. Dieser Versuch zählt nicht als Schuss.
taken-in-issue-detail = { $player } hat zuerst dorthin gefeuert, in { $issue }. Dieser Versuch zählt nicht als Schuss.
all-spent = Auf all diese Felder wurde schon gefeuert.
all-spent-detail = Es wurde nicht gefeuert, und dieser Versuch zählt nicht als Schuss.
too-many = { $max ->
        [1] Du kannst nur auf ein Feld auf einmal feuern.
       *[other] Du kannst nur auf { $max } Felder auf einmal feuern.
    }
too-many-detail = Es wurde nicht gefeuert. Schick eine kürzere Liste.
not-shown = Es wurde noch nicht gefeuert. Hier ist das Spielfeld.
not-shown-detail = Als du geschrieben hast, war dieses Spielfeld in diesem Thread noch nicht zu sehen. Sieh es dir an und schick deine Felder noch einmal.
too-fast = { $player } schreibt zu schnell.
too-fast-detail = Dieser Beitrag wurde nicht gespielt. Ein Konto kann 25 Beiträge hintereinander schreiben, danach einen pro Minute. Weitere Beiträge über diesem Limit bekommen keine Antwort.
stale = Spiel { $game } ist vorbei, daher wurde nicht gefeuert.
stale-won = { $player } hat Spiel { $game } gewonnen, daher wurde nicht gefeuert.
stale-detail = Dieses Spielfeld gehört zu Spiel { $game }.
game-over = Spiel { $game } ist vorbei.
game-over-detail = Es wurde nichts gespielt. Alle können das nächste Spiel starten.
owner-only = Spiel { $game } läuft noch.
owner-only-detail = Nur der Inhaber des Repositorys oder ein Admin kann es neu starten, mit einem Issue mit dem Titel `battleship|new`.
already-new = Spiel { $game } hat gerade erst begonnen.
already-new-detail = Noch hat niemand gefeuert, daher ist kein Neustart nötig.
too-soon = Es ist noch zu früh für den nächsten Schuss.
too-soon-minutes = Es wurde nicht gefeuert. In { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    } kannst du wieder feuern.
too-soon-hours = Es wurde nicht gefeuert. In { $hours ->
        [one] { $hours } Stunde
       *[other] { $hours } Stunden
    } kannst du wieder feuern.
too-soon-days = Es wurde nicht gefeuert. In { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    } kannst du wieder feuern.
followers-full = Mehr Leute können diesem Spiel nicht folgen.
followers-full-detail = GitHub benachrichtigt pro Kommentar höchstens { $max } Personen.
paused = Das Spiel ist pausiert.
paused-detail = Es wurde nichts gespielt. Das Spiel geht später an derselben Stelle weiter, und bis dahin läuft kein Duell ab.
not-started = Das Spiel hat noch nicht begonnen.
not-started-detail = Es wurde nichts gespielt. Komm zum Spielbeginn wieder: **{ $day }**.
ended = Das Spiel endete am { $day }.
ended-detail = Es wurde nichts gespielt. Danke für deinen Besuch!
move-waits = **Dein Zug wartet.** Das Spiel steht still, und sein Inhaber wurde in { $issue } benachrichtigt. Du musst deinen Zug nicht noch einmal senden: Der Bot spielt ihn, sobald das Spiel wieder läuft. Pro Konto spielt er 25 Beiträge hintereinander, danach einen pro Minute, und verwirft den Rest.
blocked = Dieses Konto kann hier nicht mitspielen.
blocked-detail = Der Inhaber des Repositorys hat es für das Spiel gesperrt.
deleted-account = Das Konto, das dieses Issue geöffnet hat, wurde gelöscht.
deleted-commenter = Das Konto, das den Kommentar geschrieben hat, wurde gelöscht.
deleted-account-detail = Es wurde nichts gespielt.
duels-off = Duelle sind hier ausgeschaltet.
duels-off-detail = Im gemeinsamen Spiel kannst du trotzdem feuern.
duels-full = Für ein weiteres Duell ist kein Platz.
duels-full-detail = Es kann gleichzeitig { $max } Duelle und offene Herausforderungen geben. Versuch es wieder, wenn eins davon vorbei ist.
already-duelling = { $player } spielt schon in Duell { $duel }.
already-duelling-detail = Spiel dieses Duell erst zu Ende oder gib es mit einem Issue mit dem Titel `battleship|resign` auf.
already-challenging = { $player } hat schon eine offene Herausforderung.
already-challenging-detail = Warte, bis sie angenommen wird, oder zieh sie mit einem Issue mit dem Titel `battleship|resign` zurück.
own-challenge = Du kannst dich nicht mit dir selbst duellieren.
own-challenge-detail = Deine Herausforderung muss jemand anderes annehmen.
no-such-challenge = Diese Person hat keine offene Herausforderung.
no-challenge-here = In diesem Thread ist keine Herausforderung offen.
no-such-challenge-detail = Vielleicht wurde sie angenommen oder zurückgezogen, oder sie ist abgelaufen. Für eine eigene antworte mit `challenge anyone`.
not-the-rival = Diese Herausforderung gilt nicht für { $player }.
not-the-rival-detail = Nur wer herausgefordert wurde, kann sie annehmen.
not-challenging = { $player } hat hier keine Herausforderung zum Zurückziehen.
not-challenging-detail = Es hat sich nichts geändert. Vielleicht wurde die Herausforderung angenommen oder zurückgezogen, oder sie ist abgelaufen.
not-in-this-thread = { $player } hat in diesem Thread kein Duell.
not-in-this-thread-detail = Es wurde nichts gespielt. Um ein Duell fortzusetzen, antworte in dem Thread, der seine Spielfelder zeigt.
thread-is-taken = In diesem Thread gibt es schon eine offene Herausforderung.
thread-is-taken-detail = Für eine weitere öffne ein Issue mit dem Titel `battleship|challenge|anyone` oder `battleship|challenge|@LOGIN`.
not-begun = Dieses Duell hat noch nicht begonnen.
not-begun-detail = Es wurde nichts gespielt. Das Duell beginnt, sobald die Herausforderung angenommen ist.
no-rematch = { $player } hat kein Duell für eine Revanche.
no-rematch-detail = Eine Revanche wiederholt dein zuletzt beendetes Duell. Für ein neues antworte mit `duel` oder `challenge @LOGIN`.
no-duel = { $player } hat kein laufendes Duell.
no-duel-detail = Duelle und Herausforderungen laufen nach { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    } ohne Zug ab.
not-your-duel = { $player } spielt in Duell { $duel } nicht mit.
not-your-duel-detail = Darin können nur die beiden Beteiligten spielen. Im gemeinsamen Spiel dürfen alle feuern.
duel-over = Duell { $duel } ist vorbei.
duel-over-detail = Es wurde nicht gefeuert. Ein Duell endet auch nach { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    } ohne Zug.
out-of-turn = { $player } ist nicht am Zug.
out-of-turn-detail = Es wurde nicht gefeuert. Wer an die Reihe kommt, wird benachrichtigt.
superseded = { $player } hat eine neuere Liste geschickt.
superseded-detail = Diese ältere Liste kam erst später im Spiel an, daher wurde nicht auf ihre Felder gefeuert.
repeat = { $player } hat schon auf { $cell } gefeuert.
repeat-detail = Es wurde nicht gefeuert, und der Zug ist nicht verloren.


## Replays

replay-alt = Das Replay, Schuss für Schuss
caption-person = Schüsse: { $player }
caption-computer = Schüsse: Computer ({ $level })
result-finished = Gewonnen von { $player }. Das Spiel dauerte insgesamt { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    }.
result-restarted = Neu gestartet nach { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüssen
    }.
result-sunk = { $winner } gewann mit { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüssen
    }. { $loser } feuerte { $answers } ab.
result-resigned = { $winner } gewann, da { $loser } aufgab.
result-lapsed = { $winner } gewann, da { $loser } nicht rechtzeitig feuerte.
sharpest-shot = **Am besten gezielter Schuss:** { $player } auf { $cell }, Schuss { $number }. { $odds }
luckiest-shot = **Größter Glückstreffer:** { $player } auf { $cell }, Schuss { $number }. { $odds }
par = **Zum Vergleich:** Der Computer versenkte dieselbe Flotte auf Stufe „schwer“ mit { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüssen
    }.
par-in-duel = **Zum Vergleich:** Der Computer versenkte die Flotte, auf die { $player } gefeuert hatte, auf Stufe „schwer“ mit { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüssen
    }.
who-sank-what = Wer was versenkt hat
moves = Züge
moves-in-duel = Züge, für jeden Spieler getrennt nummeriert
link-thread = Thread des Duells
column-ship = Schiff
column-shot = Schuss
column-chance = Chance
link-all-past-games = Alle früheren Spiele
past-games = Frühere Spiele, Seite { $page }
link-newer-games = Neuere Spiele
link-older-games = Ältere Spiele
