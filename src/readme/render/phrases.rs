//! The names, links and sentences that the README block, the replies and the replays share.

use jiff::{SignedDuration, Timestamp};

use super::{
    Messages, View,
    markup::{escape, escape_login, link, mention, paragraph},
    say,
};
use crate::{
    art::{FleetEntry, percent},
    engine::Level,
    game::{Side, Sight},
    readme::{
        parse::title,
        referee::{
            Contender, Duel, Ending, Game, IssueNumber, Medal, Origin, Player, Score, SharedGame,
            ShotOdds,
        },
    },
};

impl<'a> View<'a> {
    /// Returns the name of the season under way, not yet escaped.
    pub(super) fn season_name(self) -> Option<&'a str> {
        Some(&self.state.seasons.current.as_ref()?.name)
    }

    /// Returns this Markdown with the season's name in front of it, if there is a season.
    pub(super) fn with_season_name(self, markdown: String) -> String {
        match self.season_name() {
            Some(name) => format!("{} · {markdown}", escape(name)),
            None => markdown,
        }
    }

    /// Returns a ship's name, translated and escaped.
    pub(super) fn ship(self, name: &str) -> String {
        escape(&self.messages.ship(name))
    }

    /// Returns a player's name as a link to their profile, or as text for the scout or a hidden
    /// player. The name is never a mention, which would notify the player at every later move.
    pub(super) fn player(self, player: &Player) -> String {
        if self.is_hidden(player) || player.is_the_scout() {
            return escape(&self.name(player));
        }
        link(&self.links.profile_of(&player.login), &escape_login(&player.login))
    }

    /// Returns the name of one side of a duel: a player's link, or the computer with its level.
    pub(super) fn contender(self, contender: &Contender) -> String {
        match contender {
            Contender::Person(player) => self.player(player),
            Contender::Computer(level) => {
                say!(self.messages, "computer-at", level = self.messages.level(*level))
            }
        }
    }

    /// Returns a mention that notifies the player, or the ordinary name if they cannot be
    /// mentioned. Do not mention a player who has not joined the duel that the reply is about.
    pub(super) fn mention(self, contender: &Contender) -> String {
        let player = contender.person().filter(|player| !self.is_hidden(player));
        player
            .and_then(|player| mention(&player.login))
            .unwrap_or_else(|| self.contender(contender))
    }

    /// Returns a link that opens an issue with this title, for the game that `origin` names.
    pub(super) fn issue_link(self, title: &str, origin: Origin, markup: &str) -> String {
        link(&self.links.new_issue(title, &self.link_body(origin)), markup)
    }

    /// Returns the body of the issue that a link opens.
    pub(super) fn link_body(self, origin: Origin) -> String {
        title::origin::body(&self.messages.link_prose(), origin)
    }

    /// Returns a link to a thread, with the thread's number as its text.
    pub(super) fn thread_link(self, thread: IssueNumber) -> String {
        link(&self.links.thread(thread), &thread.to_string())
    }

    /// Returns the formatted deadline of a duel or a challenge that was last active at `since`.
    /// It is never after the end of play.
    pub(super) fn deadline(self, since: Timestamp) -> String {
        let deadline = self.settings.duels.deadline(since);
        match self.settings.ends {
            Some(ends) if ends.end() < deadline => ends.end_text(),
            _ => minute(deadline),
        }
    }

    /// Returns the number of the current shared game as an `Origin`. A link puts it in the issue's
    /// body, so that a move from an out-of-date page can be recognised.
    pub(super) fn shared_origin(self) -> Origin {
        Origin::Game(self.state.shared.number())
    }

    /// Returns the link that starts the next game, which is shown while a won game is still on the
    /// board.
    pub(super) fn new_game_link(self) -> String {
        let text = say!(self.messages, "link-new-game");
        format!("<b>{}</b>", self.issue_link(&title::NEW.title(), self.shared_origin(), &text))
    }

    pub(super) fn paused_notice(self) -> String {
        format!("⏸️ {}", say!(self.messages, "paused-notice"))
    }

    /// Returns the URL of the project's page, or `None` if it is unknown or the owner has turned
    /// the credit off.
    pub(super) fn project(self) -> Option<String> {
        if self.gives_credit { self.links.project() } else { None }
    }

    /// Returns the link back to the page that shows the README.
    pub(super) fn readme_link(self) -> String {
        let (url, text) = self.readme_page();
        link(&url, &text)
    }

    /// Returns the link back to the README as the last paragraph of a separate page. Returns an
    /// empty string without a repository, since the link would then be relative to the README and
    /// not to that page.
    pub(super) fn back_link_paragraph(self) -> String {
        if self.links.owner().is_some() {
            format!("\n← {}\n", self.readme_link())
        } else {
            String::new()
        }
    }

    /// Returns the URL of the page that shows the README, and the text for a link to it.
    pub(super) fn readme_page(self) -> (String, String) {
        match self.readme {
            Some(path) => (self.links.blob(path), say!(self.messages, "link-back-to-readme")),
            None => self.links.readme_page(self.messages),
        }
    }

    /// Returns the sentence on who won a shared game and in how many shots, or `None` if nobody has
    /// won it.
    pub(super) fn victory(self, game: &SharedGame) -> Option<String> {
        let player = self.player(game.winning_move()?.player);
        let shots = game.sight().shots().len();
        Some(say!(self.messages, "victory", player = player, game = game.number(), shots = shots))
    }
}

impl Messages {
    pub(super) fn level(&self, level: Level) -> String {
        match level {
            Level::Easy => say!(self, "level-easy"),
            Level::Normal => say!(self, "level-normal"),
            Level::Hard => say!(self, "level-hard"),
        }
    }

    /// Returns a ship's name, not yet escaped. Built-in names are translated, and keep any number
    /// that follows them.
    pub(super) fn ship(&self, name: &str) -> String {
        let plain = self.plain();
        let number_start = name.rfind(' ').filter(|&at| name[at + 1..].parse::<u8>().is_ok());
        let (kind, number) = name.split_at(number_start.unwrap_or(name.len()));
        let kind = match kind {
            "carrier" => say!(plain, "ship-carrier"),
            "battleship" => say!(plain, "ship-battleship"),
            "cruiser" => say!(plain, "ship-cruiser"),
            "submarine" => say!(plain, "ship-submarine"),
            "destroyer" => say!(plain, "ship-destroyer"),
            "dinghy" => say!(plain, "ship-dinghy"),
            "dot" => say!(plain, "ship-dot"),
            own => own.to_owned(),
        };
        kind + number
    }

    pub(super) fn game_name(&self, game: &Game) -> String {
        match game {
            Game::Shared(shared) => say!(self, "game-name", game = shared.number()),
            Game::Duel { duel, .. } => say!(self, "duel-name", duel = duel.number),
        }
    }

    /// Returns the sentence on who won a duel, and how. `name` gives each side's name.
    pub(super) fn duel_result(
        &self,
        duel: &Duel,
        winner: Side,
        ending: Ending,
        name: impl Fn(Side) -> String,
    ) -> String {
        let sides = [winner, winner.other()];
        let [shots, answers] = sides.map(|side| duel.battle().sight(side).shots().len());
        let [winner, loser] = sides.map(name);
        match ending {
            Ending::Sunk => say!(
                self,
                "result-sunk",
                winner = winner,
                loser = loser,
                shots = shots,
                answers = answers
            ),
            Ending::Resigned => say!(self, "result-resigned", winner = winner, loser = loser),
            Ending::Lapsed => say!(self, "result-lapsed", winner = winner, loser = loser),
        }
    }

    /// Returns the share of a player's shots that hit, to the nearest percent.
    pub(super) fn accuracy(&self, score: &Score) -> String {
        let percent = (100.0 * score.hits as f64 / score.shots.max(1) as f64).round();
        say!(self, "percent", percent = percent)
    }

    /// Returns a shared game's number and its count of shots, such as "Game 3 · 12 shots".
    pub(super) fn progress(&self, game: &SharedGame) -> String {
        say!(self, "progress", game = game.number(), shots = game.sight().shots().len())
    }

    /// Returns a line each for the ships afloat, the ships sunk, and the goal if that is not the
    /// whole fleet.
    pub(super) fn fleet(&self, sight: &Sight) -> String {
        let goal = sight.rules().goal();
        let ships = sight.rules().ships().len();
        let lines = [
            self.afloat(sight),
            self.ships(&FleetEntry::sunk(sight))
                .map(|ships| say!(self, "fleet-sunk", ships = ships)),
            (goal < ships).then(|| say!(self, "fleet-goal", goal = goal)),
        ];
        paragraph(lines.into_iter().flatten())
    }

    /// Returns the alt text of the scene above a board, not yet escaped.
    pub(super) fn scene(&self, sight: &Sight) -> String {
        let name =
            |entry: &FleetEntry| FleetEntry { name: &self.ship(entry.name), ..*entry }.to_string();
        let afloat: Vec<_> = FleetEntry::afloat(sight).iter().map(name).collect();
        if afloat.is_empty() {
            say!(self, "scene-alt-all-sunk")
        } else {
            say!(self, "scene-alt", ships = afloat.join(", "))
        }
    }

    /// Returns the line that lists the ships afloat, or `None` if all are sunk.
    pub(super) fn afloat(&self, sight: &Sight) -> Option<String> {
        self.ships(&FleetEntry::afloat(sight))
            .map(|ships| say!(self, "fleet-afloat", ships = ships))
    }

    /// Returns a list of the ships with their lengths, or `None` if `entries` is empty.
    fn ships(&self, entries: &[FleetEntry]) -> Option<String> {
        let name = |entry: &FleetEntry| {
            let name = FleetEntry { name: &self.ship(entry.name), ..*entry }.to_string();
            // The space does not break, so that a phone keeps each length with its ship.
            format!("{}&nbsp;({})", escape(&name), entry.length)
        };
        (!entries.is_empty()).then(|| entries.iter().map(name).collect::<Vec<_>>().join(", "))
    }

    /// Returns the chance that a shot had of hitting, such as "21%".
    pub(super) fn chance(&self, odds: ShotOdds) -> String {
        let percent = percent(f64::from(odds.chance) / f64::from(ShotOdds::CERTAIN));
        if odds.estimate {
            say!(self, "percent-estimated", percent = percent)
        } else {
            say!(self, "percent", percent = percent)
        }
    }

    /// Returns praise for a shot that was well aimed or a lucky hit, and `None` for any other.
    pub(super) fn praise(&self, odds: ShotOdds, is_a_hit: bool) -> Option<String> {
        let chance = self.chance(odds);
        match odds.chance {
            0 => None,
            ShotOdds::CERTAIN => Some(say!(self, "odds-certain")),
            // This range includes every square that the board marks.
            own if own >= odds.best - odds.best / 4 => {
                Some(say!(self, "odds-best", chance = chance))
            }
            own if is_a_hit && own <= odds.best / 2 => {
                Some(say!(self, "odds-lucky", chance = chance))
            }
            _ => None,
        }
    }

    /// Returns a remark on a shot's odds. The remark never points out that there was a better
    /// square.
    pub(super) fn odds(&self, odds: ShotOdds, is_a_hit: bool) -> String {
        self.praise(odds, is_a_hit)
            .unwrap_or_else(|| say!(self, "odds-aside", chance = self.chance(odds)))
    }

    /// Returns the sentence that a ship is hit and still afloat, or `None` if no ship is. The
    /// sentence names the square unless the rules hide which hits belong to sunk ships.
    pub(super) fn open_hit(&self, sight: &Sight) -> Option<String> {
        if !sight.has_a_wounded_ship() {
            return None;
        }
        let open = sight.hits() - sight.wrecks();
        let latest =
            sight.shots().iter().rfind(|shot| open.meets(sight.rules().grid().bit(shot.cell)));
        let are_wrecks_known = sight.wrecks().len() == sight.sunk_cells();
        Some(match latest {
            Some(shot) if are_wrecks_known => {
                say!(self, "open-hit-at", cell = shot.cell.to_string())
            }
            _ => say!(self, "open-hit"),
        })
    }

    /// Returns a medal's name, and what earns it.
    pub(super) fn medal(&self, medal: Medal) -> String {
        match medal {
            Medal::FirstBlood => say!(self, "medal-first-blood"),
            Medal::FinishingShot => say!(self, "medal-finishing-shot"),
            Medal::LongShot => {
                say!(self, "medal-long-shot", percent = Medal::LONG_SHOT_CHANCE / 10)
            }
            Medal::HotStreak => say!(self, "medal-hot-streak", hits = Medal::STREAK),
            Medal::Wrecker => say!(self, "medal-wrecker", sinkings = Medal::SINKINGS),
            Medal::OldSalt => say!(self, "medal-old-salt", shots = Medal::SHOTS),
            Medal::Duellist => say!(self, "medal-duellist"),
            Medal::GiantKiller => say!(self, "medal-giant-killer"),
        }
    }
}

/// Formats a time as its date in UTC, such as "2027-01-07".
pub fn day(time: Timestamp) -> String {
    time.strftime("%Y-%m-%d").to_string()
}

/// Formats a time to the minute, such as "2027-01-07 23:59 UTC".
fn minute(time: Timestamp) -> String {
    time.strftime("%Y-%m-%d %H:%M UTC").to_string()
}

/// Formats a time like [`minute`], but rounds it up to a whole minute.
pub fn minute_rounded_up(time: Timestamp) -> String {
    minute(time.checked_add(SignedDuration::from_secs(59)).unwrap_or(time))
}

/// Returns the name of a board's last square, as in "from A1 to H8".
pub fn last_square(sight: &Sight) -> String {
    sight.rules().grid().cells().last().map(String::from).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_odds_praise_a_good_shot_and_never_scold() {
        let said = |chance, best, is_a_hit| {
            Messages::default().odds(ShotOdds { chance, best, estimate: false }, is_a_hit)
        };
        assert_eq!(said(1000, 1000, true), "Well spotted! That square was certain to hit.");
        let marked = "Well aimed! That was one of the best squares. Its chance of a hit was 28%.";
        assert_eq!(said(276, 344, true), marked);
        assert_eq!(said(1, 999, true), "A lucky shot! Its chance of a hit was only 1%.");
        assert_eq!(said(120, 344, false), "That square's chance of a hit was 12%.");
    }
}
