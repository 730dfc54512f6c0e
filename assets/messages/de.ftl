# German. Machine-written: corrections are welcome. en.ftl explains the messages.


## The README block

heading = Schiffe versenken
intro = **Klick auf ein Feld** und dann auf Create, um auf die versteckte Flotte zu feuern.
intro-marked = Ein Schiff brennt: **Klick auf ein markiertes Feld** und dann auf Create, um zu feuern.
intro-compact = **Klick zum Feuern auf ein Feld**
intro-compact-marked = **Klick zum Feuern auf ein markiertes Feld**
paused-notice = **Das Spiel ist pausiert**, Schüsse sind gerade nicht möglich.
last-day = Züge zählen bis zum Ende des **{ $day }** (UTC).
link-rules = Regeln
link-body = Klick zum Spielen auf Create. Antwort in ca. 30 Sekunden.
sunk-so-far = { $sunk } von { $goal } versenkt
scene-alt = Die feindliche Flotte am Horizont. Noch auf See: { $ships }.
scene-alt-all-sunk = Die feindliche Flotte, alle Schiffe sind versenkt.
badge-shots = Spielerschüsse
badge-games = Spiele
badge-players = Spieler
badge-alt = { $label }: { $number }
victory = { $player } hat Spiel { $game } beendet. Alle zusammen: { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    }.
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
no-leaders = Noch niemand. Ein Treffer reicht für die Führung.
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
best-game = **Bestes Spiel:** { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    }, in { $game }, beendet von { $player }
link-best-game = Spiel { $game }
link-duel = Duell
link-past-games = Frühere Spiele
link-stats = Deine Statistik
duel-offer = **Duelliere dich** mit dem Computer ({ $easy }, { $normal }, { $hard }) oder { $anyone }.
link-challenge-anyone = fordere andere heraus
link-challenge-owner = Fordere mich heraus
listed-challenge = { $player } suchte am { $since } einen Gegner.
listed-challenge-to = { $player } forderte am { $since } { $rival } heraus.
link-accept = Annehmen
listed-duel = { $duel }: { $first } gegen { $second }. Am { $since } kam { $next } an die Reihe.
best-duellists = Die Besten im Duell
standings = Gesamte Rangliste
podium-alt = Das Siegertreppchen mit den ersten drei
results-title = Das Ergebnis des Battleship-Spiels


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
fleet-never-hit = **Nie getroffene Schiffsfelder:** { $squares }
open-hit = **Ein Schiff ist getroffen und schwimmt noch.**
open-hit-at = **Getroffen, noch nicht versenkt.** Ziele neben { $cell }.
fleet-goal = Versenke { $goal }, um zu gewinnen.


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
end-of-the-words = Das war alles. Es folgen Bilder und Links für den Browser.


## The odds of a shot

percent = { $percent } %
percent-estimated = etwa { $percent } %
odds-certain = Gut erkannt: Das Feld war ein sicherer Treffer.
odds-best = Gut gezielt: Mit { $chance } war das eines der besten Felder.
odds-lucky = Ein gewagter Schuss, der sich gelohnt hat: Die Chance lag bei { $chance }.
odds-aside = Die Chance auf diesem Feld lag bei { $chance }.


## Replies about the shared game

shot-miss = Wasser auf { $cell }. Der Kreis wird enger!
shot-hit = Treffer auf { $cell }!
shot-sunk = Dein Treffer auf { $cell }: { $ship } versenkt!
shot-won-game = { $ship } auf { $cell } versenkt: Du hast Spiel { $game } gewonnen!
hunt-ruled-out = Du hast { $misses ->
        [one] ein Feld
       *[other] { $misses } Felder
    } für alle ausgeschlossen.
scout-found = Der Späher hat bei **{ $cell }** ein Schiff gefunden, { $shots ->
        [one] mit dem ersten Schuss
       *[other] nach { $shots } Schüssen
    }.
hunt-marked = { $count ->
        [one] Die beste Chance hat { $squares }.
       *[other] Die beste Chance haben { $squares }.
    }
hunt-ships-left = { $ships ->
        [one] Noch ein Schiff bis zum Sieg!
       *[other] Die Crew muss noch { $ships } Schiffe versenken.
    }
game-length = Insgesamt { $shots ->
        [one] fiel { $shots } Schuss
       *[other] fielen { $shots } Schüsse
    }.
game-ended-since = Spiel { $game } ist inzwischen vorbei.
game-started = Spiel { $game } hat begonnen.
list-hits = { $hits ->
        [0] Kein Treffer bei { $shots } Schüssen.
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
own-season-rank = In dieser Saison bist du auf Platz **{ $place }**, mit { $hits ->
        [one] { $hits } Treffer
       *[other] { $hits } Treffern
    } bei { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüssen
    }.
place = { $rank } von { $players }
reply-to-follow = Oder antworte mit `follow`, um zu erfahren, wie das Spiel ausgeht.
reply-to-duel = Für ein eigenes Spiel gegen den Computer antworte mit `duel`.
following = { $player } wird erwähnt, wenn Spiel { $game } endet.
not-following = { $player } wird nicht erwähnt, wenn Spiel { $game } endet.
followers-told = Das Spiel, dem ihr gefolgt seid, ist vorbei: { $players }
link-replay = Replay ansehen


## Lists of squares

reply-or-click = { $max ->
        [1] Antworte hier mit einem Feld, etwa `{ $example }`, oder klick unten auf eins.
       *[other] Antworte hier mit bis zu { $max } Feldern, etwa `{ $example }`, oder klick unten auf eins.
    }
reply-to-fire = { $max ->
        [1] Antworte hier mit einem Feld, etwa `{ $example }`.
       *[other] Antworte hier mit bis zu { $max } Feldern, etwa `{ $example }`.
    }
click-to-fire = Klick zum Feuern unten auf ein Feld.
title-to-fire = Ein Schuss hat einen Titel wie `{ $title }`.
result-miss = { $cell } Wasser
result-hit = **{ $cell } Treffer**
result-sinking = **{ $cell } { $ship } versenkt**
passed-over = { $count ->
        [one] { $squares } war schon beschossen und wurde übersprungen.
       *[other] { $squares } waren schon beschossen und wurden übersprungen.
    }
left-over = { $count ->
        [one] { $squares } wurde nicht beschossen, da das Spiel vorbei war.
       *[other] { $squares } wurden nicht beschossen, da das Spiel vorbei war.
    }


## Replies about duels. Both players read them, so they say "you" to neither.

challenge-to-anyone = { $player } sucht einen Gegner für ein Duell.
challenge-to = { $player } fordert { $rival } zum Duell heraus.
challenge-made = Die Herausforderung von { $player } ist nicht mehr offen.
challenge-withdrawn = { $player } hat die Herausforderung zurückgezogen.
accept-by-reply = Zum Annehmen hier mit `accept` antworten.
accept-by-rival-reply = { $rival } kann zum Annehmen hier mit `accept` antworten.
rival-not-told = Der Bot hat { $rival } nicht benachrichtigt. Schick diesen Link weiter: { $link }
accept-by-title = Ein Issue mit dem Titel `{ $title }` nimmt sie an.
challenge-terms = Sie gilt bis { $until }. { $player } wird bei der Annahme erwähnt und feuert zuerst.
link-withdraw = Herausforderung zurückziehen
duel-began = Duell { $duel } hat begonnen.
duel-began-detail = { $player } tritt gegen { $rival } an. Beide Flotten werden zufällig aufgestellt und bleiben bis zum Ende verborgen.
duel-miss = { $player }: Wasser auf { $cell }.
duel-hit = { $player }: Treffer auf { $cell }!
duel-sunk = { $player } trifft { $cell }: { $ship } von { $rival } versenkt!
duel-list-sunk = { $player } hat { $ships } Schiffe von { $rival } versenkt!
duel-list-hits = { $hits ->
        [0] { $player } hatte keinen Treffer bei { $shots } Schüssen.
       *[other] { $player } hatte { $hits } Treffer bei { $shots } Schüssen!
    }
shots-of = { $player }: { $results }
orders-given = Die Felder von { $player } warten, bis sie an der Reihe sind.
orders-replaced = Sie ersetzen die bisher vorgemerkten: { $squares }.
orders-waiting = { $player } hat { $squares } vorgemerkt. Gefeuert wird Zug um Zug.
orders-wait = Beide können jetzt Felder vormerken. Gefeuert wird, sobald die jeweilige Seite am Zug ist.
duel-next = **Duell { $duel }** · { $player } ist am Zug, bis { $until }.
turns-until-miss = Eine Seite feuert weiter, bis sie danebenschießt.
turns-salvo = Ein Zug ist eine Salve: ein Schuss pro eigenem Schiff, das noch schwimmt. In dieser { $left ->
        [one] bleibt noch { $left } Schuss
       *[other] bleiben noch { $left } Schüsse
    }.
fleet-of = **Die Flotte von { $owner }**, unter Beschuss von { $shooter }
link-resign = Aufgeben
duel-won = { $winner } hat Duell { $duel } gewonnen!
duel-resigned = { $player } hat Duell { $duel } aufgegeben.
duel-called-off = { $player } hat Duell { $duel } abgesagt.
duel-called-off-detail = Niemand hatte gefeuert, daher zählt das Duell mit { $rival } nicht.
duel-ended-since = Duell { $duel } ist inzwischen vorbei.
win-unranked = Es fielen zu wenige Schüsse, daher zählt der Sieg nicht für die Rangliste.
duel-began-alone = Duell { $duel } hat begonnen: du gegen den Computer ({ $level }).
duel-your-turn = **Duell { $duel }** · Du bist am Zug, bis { $until }.
duel-miss-alone = Daneben bei { $cell }.
ships-lost = Der Computer hat bei dir versenkt: { $ships }.
your-shots = Du: { $results }
your-fleet = **Deine Flotte**
duel-won-alone = Du hast Duell { $duel } gewonnen!
duel-lost-alone = Der Computer hat Duell { $duel } gewonnen.
duel-resigned-alone = Du hast Duell { $duel } aufgegeben.
how-to-place = Bis zu deinem ersten Schuss stellt `shuffle` deine Schiffe neu auf, und eine Antwort wie `place { $places }` versetzt sie.
link-shuffle = Neu aufstellen
fleet-placed = Deine Flotte ist aufgestellt.
fleet-unchanged = Deine Schiffe bleiben, wo sie waren.
fleet-is-fixed = Nach dem ersten Schuss lassen sich Schiffe nicht mehr versetzen.
fleet-is-hidden = Zwischen zwei Personen werden beide Flotten zufällig aufgestellt.
fleet-is-hidden-detail = Kommentare sind öffentlich, der Gegner könnte die Plätze also lesen. Nichts hat sich geändert.
misplaced-unread = { $ship }: Es fehlt ein Feld mit `across` oder `down`.
misplaced-edge = { $ship }: ragt über das Spielbrett hinaus.
misplaced-overlap = { $ship } und { $other } würden sich überschneiden.
misplaced-touch = { $ship } und { $other } würden sich berühren.
misplaced-count = Das sind mehr Plätze als Schiffe: Die Flotte hat { $ships }.
rematch-by-reply = Für eine Revanche hier mit `rematch` antworten.
link-duel-again = Noch ein Duell
ended-sunk = { $winner } hat Duell { $duel } gegen { $loser } gewonnen.
ended-resigned = { $loser } hat Duell { $duel } aufgegeben, damit gewinnt { $winner }.
ended-lapsed = Duell { $duel } ist abgelaufen: { $loser } hat nicht rechtzeitig gefeuert und gegen { $winner } verloren.
ended-unplayed = Duell { $duel } zwischen { $first } und { $second } ist abgesagt, weil niemand gefeuert hat.


## A player's record

record = Die Bilanz von { $player }
record-shared-games = Gemeinsame Spiele
record-rank = Platz
record-no-rank = noch keiner
record-sinkings = Versenkt
record-best-streak = Beste Serie
record-duels = **Duelle:** { $won } gewonnen, { $lost } verloren, Platz { $place }
record-unranked-duels = **Duelle:** { $won } gewonnen, { $lost } verloren
record-short-duels = **Duelle:** gewonnen, aber mit zu wenigen Schüssen für die Wertung
record-no-duels = **Duelle:** noch keins beendet
record-medals = **Medaillen:** { $earned } von { $all }
record-still-to-earn = Noch zu holen
medal-earned = Du hast eine Medaille verdient! { $medal }.
medal-earned-by = { $player } hat eine Medaille verdient! { $medal }.
medal-first-blood = 🩸 **Erstes Blut**: der erste Treffer in einem gemeinsamen Spiel
medal-finishing-shot = 🏁 **Siegtreffer**: der Schuss, der ein gemeinsames Spiel gewann
medal-long-shot = 🍀 **Glückstreffer**: ein Treffer mit höchstens { $percent } % Chance
medal-hot-streak = 🎯 **Trefferserie**: { $hits } Treffer in Folge
medal-wrecker = 🧨 **Abwracker**: { $sinkings } versenkte Schiffe in einem gemeinsamen Spiel
medal-old-salt = 🧂 **Seebär**: { $shots } Schüsse in gemeinsamen Spielen
medal-duellist = ⚔️ **Duellant**: im Duell die Flotte einer anderen Person versenkt
medal-giant-killer = 👑 **Riesenbezwinger**: den Computer auf Stufe „schwer“ besiegt
forgotten = Dein Name ist aus dem Spiel entfernt.
forgotten-detail = Kein Punktestand, Spielfeld oder Replay nennt dich mehr, und ein laufendes Duell von dir ist beendet. Deine Schüsse zählen in den Summen weiter. Deine Issues und Kommentare bleiben, ebenso die Git-Historie. Spielst du wieder, fängst du bei null an.


## Putting the game on a player's own profile

link-project = Spiel holen
link-install = Dieses Spiel ins Profil von { $player } holen
link-paste = oder selbst einfügen
install = Dein eigenes Spiel
install-commit = **{ $editor }** in { $player }/{ $player } und klick auf **Commit changes**. Etwa eine Minute später erscheint das Spielfeld in deinem Profil.
link-editor = Öffne den fertigen Workflow
install-issues-off = In dem Repository sind Issues aus, aber Züge sind Issues. Schalte sie zuerst unter Settings > General > Features ein.
install-no-profile = Ein Profil zeigt die README eines öffentlichen Repositorys, das wie sein Konto heißt. { $form } mit einer README und { $again }.
link-new-repository = Erstelle { $player }/{ $player }
link-ask-again = frag dann noch einmal
install-manual = { $manual } enthält den Workflow ebenfalls, samt Einstellungen und den Schritten für jedes andere Repository.
link-set-up = Die Einrichtungsseite
install-off = Dieses Spielfeld hat keinen Link zum Installieren des Spiels.
install-unreleased = Von diesem Spiel gibt es noch kein Release.
install-unreleased-detail = Bis dahin bräuchte eine Kopie für jeden Zug Minuten, deshalb gibt es keinen Link zum Installieren. Frag später noch einmal. { $manual } zeigt die Schritte, falls du es trotzdem möchtest.


## Help

help = So wird gespielt
help-rules =
    Alle feuern auf eine versteckte Flotte. Die Schiffe liegen waagerecht oder senkrecht und { $spacing ->
       *[touching] dürfen sich berühren
        [apart] berühren sich nie, auch nicht über Eck
    }. Ein Schiff sinkt, wenn alle seine Felder getroffen sind, und wird dann { $sinking ->
       *[shown] genannt und gezeigt
        [named] genannt, aber nicht gezeigt
    }. { $goal ->
        [all] Wer das letzte Schiff versenkt, gewinnt
        [one] { $goal } versenktes Schiff bringt den Sieg
       *[other] { $goal } versenkte Schiffe bringen den Sieg
    }, und die Rangliste zählt Treffer.
help-scout = Ist kein Schiff angeschlagen, feuert der Späher, bis er eines trifft. Er versenkt nie und bekommt keine Punkte. Das Spielbrett markiert dann die Felder mit der besten Chance, doch jedes andere geht auch.
help-comments =
    In jedem Thread, in dem der Bot geantwortet hat, ist auch ein Kommentar ein Zug. { $max ->
        [1] Ein Feld, etwa `{ $example }`, wird beschossen
       *[other] Bis zu { $max } Felder, etwa `{ $example }`, werden der Reihe nach beschossen
    }: im Thread eines Duells in diesem Duell, sonst im gemeinsamen Spiel. Im Thread eines Duells gehen auch `accept`, `resign` und `rematch`, in jedem Thread `duel`, `challenge anyone`, `help`, `stats`, `follow` und `unfollow`. Das sind die Titel für ein neues Issue:
help-shoot = `battleship|shoot|A1` feuert auf ein Feld, von A1 bis { $last }.
help-new = `battleship|new` startet das nächste Spiel. Solange eins läuft, darf das nur der Inhaber.
help-challenge = `battleship|challenge|computer` startet ein Duell, sofern der Inhaber Duelle erlaubt. `battleship|challenge|anyone` bietet allen anderen eins an, `battleship|challenge|@LOGIN` einer bestimmten Person, und `battleship|accept|LOGIN` nimmt eins an.
help-duel = `battleship|duel|A1` feuert in einem Duell, `battleship|resign` gibt es auf.
help-place = `battleship|shuffle` stellt deine Flotte vor dem ersten Schuss gegen den Computer neu auf. `battleship|place|A1 across, A2 down` setzt ihre Schiffe der Reihe nach. Beides geht auch als Kommentar.
help-rematch = `battleship|rematch` fordert den letzten Gegner erneut heraus.
help-follow = `battleship|follow` bittet um eine Erwähnung, wenn das gemeinsame Spiel endet, `battleship|unfollow` nimmt das zurück.
help-stats = `battleship|stats` zeigt die eigene Bilanz und die Medaillen.
help-install = `battleship|install` antwortet mit dem Link, der dieses Spiel ins eigene Profil holt.
help-forget = `battleship|forget` entfernt den eigenen Namen und Punktestand endgültig aus dem Spiel.
help-help = `battleship|help` zeigt diese Hilfe.
help-issues = Ein Issue wird gespielt, wenn es offen ist, während der Bot es liest. Späteres Schließen macht nichts rückgängig.


## Titles with no clear meaning

mistake-not-a-command = Dieser Titel ist kein Zug.
mistake-unknown-action = Diese Aktion gibt es im Spiel nicht.
mistake-no-square = Dieser Schuss nennt kein Feld.
mistake-not-a-square = So heißt kein Feld.
mistake-several-squares = Bitte nur ein Feld auf einmal.
mistake-after-word = Nach `{ $word }` darf nichts folgen.
mistake-no-rival = Eine Herausforderung geht an den Computer, an alle oder an ein Konto.
mistake-not-a-list = Das ist keine Liste von Feldern.
mistake-no-duel-square = Ein Schuss im Duell nennt genau ein Feld.
mistake-no-challenger = Gib an, wessen Herausforderung du annimmst.
remedy-shot = Es wurde nichts gespielt. Ein Schuss hat einen Titel wie `battleship|shoot|A1`, mit einem Feld von A1 bis { $last }. `battleship|help` listet die anderen Titel auf.
remedy-challenge = Es wurde nichts gespielt. Die Titel sind `battleship|challenge|anyone`, `battleship|challenge|@LOGIN` und `battleship|challenge|computer`, auch mit `computer-easy`, `computer-normal` oder `computer-hard`.
remedy-list = Es wurde nicht gefeuert. Eine Liste sieht so aus: `{ $example }`, mit Feldern von A1 bis { $last }.
hint = Es wurde nichts gespielt: Wenn das fürs Spiel gedacht war, antworte nur mit `{ $comment }`.
remedy-accept = Es wurde nichts gespielt. Der Titel lautet `battleship|accept|LOGIN`.
remedy-duel-shot = Es wurde nichts gespielt. Der Titel sieht so aus: `battleship|duel|A1`.


## Refusals. Each has a headline, and a detail under it.

off-board = { $square } liegt nicht auf diesem Spielfeld.
off-board-detail = Es wurde nicht gefeuert. Die Felder reichen von A1 bis { $last }.
taken = Auf { $cell } wurde schon gefeuert.
taken-detail = Der erste Schuss dorthin kam von { $player }. Das hat dich nichts gekostet, also wähl ein anderes Feld.
taken-in-issue-detail = Der erste Schuss dorthin kam von { $player }, in { $issue }. Das hat dich nichts gekostet, also wähl ein anderes Feld.
all-spent = Auf all diese Felder wurde schon gefeuert.
all-spent-detail = Es wurde nicht gefeuert. Wähl andere Felder.
too-many = { $max ->
        [1] Pro Kommentar geht nur ein Feld.
       *[other] Pro Kommentar gehen bis zu { $max } Felder.
    }
too-many-detail = Es wurde nicht gefeuert. Antworte noch einmal mit einer kürzeren Liste.
not-shown = Dieser Thread hatte das laufende Spiel noch nicht gezeigt.
not-shown-detail = Darum wurde nicht gefeuert. Hier ist es: Schicke deine Felder noch einmal.
too-fast = { $player } hat zu schnell geschrieben.
too-fast-detail = Ein Konto kann 25 Beiträge auf einmal schreiben, danach einen pro Minute. Dieser wird nicht gespielt, und weitere, die zu schnell kommen, bleiben auch ohne Antwort.
stale = Dieser Link galt für Spiel { $game }.
stale-detail = Die Seite war veraltet, daher wurde nichts gespielt. Dies ist Spiel { $game }.
game-over = Spiel { $game } ist vorbei.
game-over-detail = Das hat dich nichts gekostet. Alle können mit `battleship|new` das nächste starten.
owner-only = Spiel { $game } läuft noch.
owner-only-detail = Nur der Inhaber des Repositorys oder ein Admin kann es neu starten. Du kannst helfen, es zu Ende zu spielen.
already-new = Spiel { $game } ist noch ganz neu.
already-new-detail = Ein weiteres war nicht nötig.
too-soon = Deine Kanone lädt noch nach.
too-soon-minutes = Das hat dich nichts gekostet. In { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    } kannst du wieder feuern.
too-soon-hours = Das hat dich nichts gekostet. In { $hours ->
        [one] { $hours } Stunde
       *[other] { $hours } Stunden
    } kannst du wieder feuern.
too-soon-days = Das hat dich nichts gekostet. In { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    } kannst du wieder feuern.
followers-full = Mehr Leute können diesem Spiel nicht folgen.
followers-full-detail = Ein Kommentar kann nur { $max } Personen benachrichtigen.
paused = Das Spiel ist pausiert.
paused-detail = Es wurde nichts gespielt. Das Spiel geht später an derselben Stelle weiter, und bis dahin läuft kein Duell ab.
ended = Das Spiel endete am { $day }.
ended-detail = Es ist vorbei, deshalb wurde nichts gespielt. Danke für deinen Besuch!
move-waits = **Dein Zug wartet.** Das Spiel steht still, und die Zuständigen wurden in { $issue } benachrichtigt. Sobald es wieder läuft, werden die wartenden Züge gespielt und beantwortet. Du musst deinen nicht noch einmal senden. Was ein Konto über 25 Beiträge auf einmal und danach einen pro Minute hinaus sendet, verfällt.
blocked = Dieses Konto kann hier nicht mitspielen.
blocked-detail = Der Inhaber des Repositorys hat es für das Spiel gesperrt.
deleted-account = Das Konto, das dieses Issue geöffnet hat, gibt es nicht mehr.
deleted-commenter = Das Konto, das den Kommentar geschrieben hat, gibt es nicht mehr.
deleted-account-detail = Es wurde nichts gespielt, da der Zug niemandem angerechnet werden kann.
duels-off = Duelle sind hier ausgeschaltet.
duels-off-detail = Das gemeinsame Spiel steht allen offen.
duels-full = Für ein weiteres Duell ist kein Platz.
duels-full-detail = Das Limit liegt bei { $max } gleichzeitig, offene Herausforderungen mitgezählt. Versuch es wieder, wenn eins vorbei ist.
already-duelling = { $player } spielt schon in Duell { $duel }.
already-duelling-detail = Es muss erst beendet oder mit `battleship|resign` aufgegeben werden.
already-challenging = Die Herausforderung von { $player } ist noch offen.
already-challenging-detail = Sie muss erst angenommen oder zurückgezogen werden. `battleship|resign` zieht sie zurück.
own-challenge = Niemand kann sich mit sich selbst duellieren.
own-challenge-detail = Eine Herausforderung muss jemand anderes annehmen.
no-such-challenge = Niemand mit diesem Namen hat eine offene Herausforderung.
no-challenge-here = In diesem Thread ist keine Herausforderung offen.
no-such-challenge-detail = Vielleicht wurde sie angenommen, zurückgezogen oder ist abgelaufen. Ein Issue mit dem Titel `battleship|challenge|anyone` erstellt eine neue.
not-the-rival = Diese Herausforderung gilt nicht für { $player }.
not-the-rival-detail = Nur das genannte Konto kann sie annehmen. Ein Issue mit dem Titel `battleship|challenge|anyone` erstellt eine neue.
not-challenging = { $player } hat keine solche Herausforderung zum Zurückziehen.
not-challenging-detail = Vielleicht wurde sie angenommen, zurückgezogen oder ist abgelaufen. Es hat sich nichts geändert.
not-in-this-thread = In diesem Thread läuft kein Duell.
not-in-this-thread-detail = Es wurde nichts gespielt. Ein Issue mit dem Titel `battleship|challenge|computer` startet ein Duell.
thread-is-taken = In diesem Thread gibt es schon ein Duell oder eine Herausforderung.
not-begun = Dieses Duell hat noch nicht begonnen.
not-begun-detail = Es wurde nicht gefeuert. Felder lassen sich vormerken, sobald die Herausforderung angenommen ist.
no-rematch = { $player } hat hier kein Duell für eine Revanche.
no-rematch-detail = Eine Revanche folgt auf das eigene zuletzt beendete Duell. Ein Issue mit dem Titel `battleship|challenge|@LOGIN` fordert einen beliebigen Gegner heraus.
no-duel = { $player } hat kein laufendes Duell.
no-duel-detail = Duelle und Herausforderungen laufen nach { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    } ohne Aktivität ab. `battleship|challenge|computer` startet ein Duell.
not-your-duel = { $player } spielt in Duell { $duel } nicht mit.
not-your-duel-detail = Dort spielen nur die beiden Seiten. Das gemeinsame Spiel in der README steht allen offen.
duel-over = Duell { $duel } ist vorbei.
duel-over-detail = Es wurde nicht gefeuert. Ruht ein Duell { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } lang, verliert, wer am Zug war. Hat noch niemand gefeuert, wird es abgesagt.
gives-way = Sind alle Plätze belegt, wird ein Duell ohne Schuss nach einem Tag abgesagt.
out-of-turn = { $player } ist nicht am Zug.
out-of-turn-detail = Es wurde nicht gefeuert. Wer an die Reihe kommt, wird erwähnt.
superseded = { $player } hat eine neuere Liste geschickt.
superseded-detail = Diese kam erst danach an und wurde nicht gefeuert.
repeat = { $player } hat schon auf { $cell } gefeuert.
repeat-detail = Es wurde nicht gefeuert. Wähl ein anderes Feld.


## Replays

replay-alt = Das Replay, Schuss für Schuss
caption-person = Schüsse: { $player }
caption-computer = Schüsse: Computer ({ $level })
result-finished = Beendet von { $player }. Alle zusammen: { $shots ->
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
    } gegen { $loser } mit { $answers }.
result-resigned = { $winner } gewann, da { $loser } aufgab.
result-lapsed = { $winner } gewann, da für { $loser } die Zeit ablief.
sharpest-shot = **Klügster Schuss:** { $player } auf { $cell }, Schuss { $number }. { $odds }
luckiest-shot = **Größter Glückstreffer:** { $player } auf { $cell }, Schuss { $number }. { $odds }
par = **Zum Vergleich** bekam der Computer danach dieselbe Flotte und brauchte { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    } auf Stufe „schwer“.
par-in-duel = **Zum Vergleich** bekam der Computer danach die Flotte, auf die { $player } gefeuert hatte, und brauchte { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    } auf Stufe „schwer“.
who-sank-what = Wer was versenkt hat
moves = Züge
moves-in-duel = Züge, je Seite nummeriert
link-thread = Thread des Duells
column-ship = Schiff
column-shot = Schuss
column-chance = Chance
link-all-past-games = Alle früheren Spiele
past-games = Frühere Spiele, Seite { $page }
link-newer-games = Neuere Spiele
link-older-games = Ältere Spiele
