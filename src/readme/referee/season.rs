//! Seasons, each of which has its own leaderboard beside the all-time scores.
//!
//! Each player's score holds that player's hits and shots in every season, and a season holds only
//! its leaders and ranks. So neither a move nor the start of a season has to read every player, and
//! the full standings of any season can be rebuilt from the scores.

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use super::{
    MAX_LEADERS, Moment, Player, Ranks, Score, Settings,
    leaderboard::{Leaderboard, Row},
    standings::is_zero,
};

/// How many past seasons can be resumed, for example after a typo in the season's name.
const MAX_RESUMABLE: usize = 10;

/// When a new season starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SeasonRule {
    /// With each month, in UTC.
    Monthly,
    /// When the owner changes this name.
    Named(String),
}

/// The current season and all past seasons.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seasons {
    /// How many seasons have begun, which is the number of the newest.
    begun: u32,
    pub current: Option<Season>,
    /// The number of the current season, if that is not the newest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    resumed: Option<u32>,
    /// The latest seasons to have ended, with their numbers, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    resumable: Vec<(u32, Season)>,
    /// The numbers and names of the past seasons that can no longer be resumed, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    closed: Vec<(u32, String)>,
    /// The start of play before the last [restart](Self::restart), and the number of the season that
    /// the restart ended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    before_restart: Option<(Moment, u32)>,
    /// The winner of each past season that had a hit, oldest first.
    champions: Vec<Champion>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Season {
    pub name: String,
    pub is_monthly: bool,
    pub leaders: Leaderboard<Leader>,
    pub ranks: Ranks,
}

/// A row of a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leader {
    pub player: Player,
    pub hits: u64,
    pub shots: u64,
}

impl Row for Leader {
    const CAPACITY: usize = MAX_LEADERS;

    fn player(&self) -> &Player {
        &self.player
    }

    fn points(&self) -> u64 {
        self.hits
    }
}

/// The winner of a past season.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Champion {
    pub season: String,
    /// The season's number, which was not stored before format 4.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<u32>,
    pub player: Player,
    pub hits: u64,
}

/// A player's hits and shots in one season.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeasonScore {
    pub(super) number: u32,
    pub hits: u64,
    pub shots: u64,
    /// The sequence number of the shot that brought the player to this many hits. It is 0 in a
    /// score from before format 4.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) since: u64,
}

impl Seasons {
    /// Returns `true` if no season has ever begun.
    pub(super) fn is_empty(&self) -> bool {
        self.begun == 0
    }

    /// Returns a player's score in the current season, or `None` if they have not fired in it.
    pub fn score_of(&self, score: &Score) -> Option<SeasonScore> {
        score.in_season(self.current_number()?)
    }

    /// Returns the number of the season under way, or `None` if there is none.
    pub fn current_number(&self) -> Option<u32> {
        self.current.as_ref().map(|_| self.resumed.unwrap_or(self.begun))
    }

    /// Returns the number and the name of every season that has ended, oldest first.
    pub fn past(&self) -> impl DoubleEndedIterator<Item = (u32, &str)> {
        let closed = self.closed.iter().map(|(number, name)| (*number, name.as_str()));
        let resumable =
            self.resumable.iter().map(|(number, season)| (*number, season.name.as_str()));
        closed.chain(resumable)
    }

    /// Returns the number and the name of every season, with the one under way last.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = (u32, &str)> {
        let name = self.current.as_ref().map(|season| season.name.as_str());
        self.past().chain(self.current_number().zip(name))
    }

    /// Returns a season's leaders, or an empty list if the season can no longer be resumed.
    pub(super) fn leaders_of(&self, number: u32) -> &[Leader] {
        if let Some((_, season)) = self.resumable.iter().find(|(known, _)| *known == number) {
            return &season.leaders;
        }
        match &self.current {
            Some(season) if self.current_number() == Some(number) => &season.leaders,
            _ => &[],
        }
    }

    /// Returns the champion of each past season, oldest first. A champion who may no longer be
    /// ranked is replaced by the next player, or is left out if the season's leaders are no longer
    /// stored.
    pub fn champions(&self, settings: &Settings) -> Vec<Champion> {
        let mut champions = Vec::new();
        for stored in &self.champions {
            let by_name = self.past().rfind(|&(_, name)| name == stored.season);
            let number = stored.number.or(by_name.map(|(number, _)| number));
            let leaders = number.map_or(&[][..], |number| self.leaders_of(number));
            let champion = match leaders.iter().find(|leader| settings.ranks(&leader.player)) {
                Some(best) => Champion {
                    number,
                    player: best.player.clone(),
                    hits: best.hits,
                    ..stored.clone()
                },
                None => Champion { number, ..stored.clone() },
            };
            if settings.ranks(&champion.player) {
                champions.push(champion);
            }
        }
        champions
    }

    /// Stores a player's current login in the current season's leaderboard.
    pub(super) fn update_login(&mut self, player: &Player) {
        if let Some(Season { leaders, .. }) = &mut self.current
            && let Some(row) = leaders.row_of(player)
        {
            leaders.update(Leader { player: player.clone(), ..*row });
        }
    }

    /// Returns `true` if the settings ask for the season under way, or for one that can be resumed.
    pub(super) fn has_requested_season(&self, settings: &Settings) -> bool {
        let mut known = self.current.iter().chain(self.resumable.iter().map(|(_, season)| season));
        known.any(|season| match &settings.season {
            Some(SeasonRule::Named(name)) => season.name == *name,
            Some(SeasonRule::Monthly) => season.is_monthly,
            None => false,
        })
    }

    /// Switches to the season that the settings ask for at the time `at`. If that is not the
    /// current season, the current one ends and the other is started or resumed.
    pub(super) fn switch_if_due(&mut self, settings: &Settings, at: Timestamp) {
        let due = settings.season.as_ref().map(|rule| match rule {
            SeasonRule::Monthly => (at.strftime("%Y-%m").to_string(), true),
            SeasonRule::Named(name) => (name.clone(), false),
        });
        let goes_on = match (&self.current, &due) {
            // A move that has waited since last month does not bring that month back.
            (Some(current), Some((month, true))) => current.is_monthly && current.name >= *month,
            (Some(current), Some((name, false))) => current.name == *name,
            (None, None) => true,
            (Some(_), None) | (None, Some(_)) => false,
        };
        if !goes_on {
            self.end_current(settings);
            if let Some((name, is_monthly)) = due {
                self.start_or_resume(name, is_monthly);
            }
        }
    }

    /// Restarts the current season with an empty leaderboard. The results so far are kept as a past
    /// season, with `today` added to its name. If `is_a_rehearsal` is `true`, that past season gets
    /// no champion.
    pub(super) fn restart(
        &mut self,
        settings: &Settings,
        earlier_start: Option<Moment>,
        today: Date,
        is_a_rehearsal: bool,
    ) {
        let Some(Season { name, is_monthly, ranks, .. }) = self.current.clone() else { return };
        if ranks.players() == 0 {
            return;
        }
        let mut dated_name = format!("{name} ({today})");
        for count in 2.. {
            if self.past().all(|(_, taken)| taken != dated_name) {
                break;
            }
            dated_name = format!("{name} ({today}, {count})");
        }
        self.before_restart = earlier_start.zip(self.current_number());
        if let Some(season) = &mut self.current {
            season.name = dated_name;
            season.is_monthly = false;
        }
        let champions = self.champions.len();
        self.end_current(settings);
        if is_a_rehearsal {
            self.champions.truncate(champions);
        }
        self.start_or_resume(name, is_monthly);
    }

    /// Resumes the season that the last restart ended, if `starts` is back at its earlier value and
    /// nobody has fired since.
    pub(super) fn undo_restart(&mut self, starts: Option<Moment>) {
        if let Some((earlier_start, number)) = self.before_restart
            && starts == Some(earlier_start)
            && let Some((_, ended)) = self.resumable.iter_mut().find(|(known, _)| *known == number)
            && let Some(empty) = self.current.take_if(|season| season.ranks.players() == 0)
        {
            ended.name.clone_from(&empty.name);
            ended.is_monthly = empty.is_monthly;
            self.before_restart = None;
            self.start_or_resume(empty.name, empty.is_monthly);
        }
    }

    /// Ends the current season and records its champion. A season in which nobody has fired is
    /// dropped.
    fn end_current(&mut self, settings: &Settings) {
        let Some((number, season)) = self.current_number().zip(self.current.take()) else { return };
        if season.ranks.players() == 0 {
            return;
        }
        if let Some(winner) = season.leaders.iter().find(|leader| settings.ranks(&leader.player)) {
            self.champions.push(Champion {
                season: season.name.clone(),
                number: Some(number),
                player: winner.player.clone(),
                hits: winner.hits,
            });
        }
        self.resumable.push((number, season));
    }

    /// Resumes the season with this name, or else starts a new one.
    fn start_or_resume(&mut self, name: String, is_monthly: bool) {
        let is_wanted = |season: &Season| season.name == name && season.is_monthly == is_monthly;
        if let Some(index) = self.resumable.iter().position(|(_, season)| is_wanted(season)) {
            let (number, season) = self.resumable.remove(index);
            self.resumed = Some(number);
            self.current = Some(season);
        } else {
            self.resumed = None;
            self.current = None;
        }

        // A monthly season cannot be resumed once its month is over.
        let is_over =
            |(_, season): &mut (u32, Season)| is_monthly && season.is_monthly && season.name < name;
        let mut closed: Vec<_> = self.resumable.extract_if(.., is_over).collect();
        let excess = self.resumable.len().saturating_sub(MAX_RESUMABLE);
        closed.extend(self.resumable.drain(..excess));
        self.closed.extend(closed.into_iter().map(|(number, season)| (number, season.name)));

        if let Some(number) = self.resumed {
            self.champions.retain(|champion| match champion.number {
                Some(won) => won != number,
                None => champion.season != name,
            });
        } else {
            self.begun = self.begun.saturating_add(1);
            let leaders = Leaderboard::default();
            let ranks = Ranks::default();
            self.current = Some(Season { name, is_monthly, leaders, ranks });
        }
    }

    /// Adds one shot to the current season, if there is one. `serial` is the shot's sequence number
    /// among all shots.
    pub(super) fn count_shot(&mut self, score: &mut Score, is_a_hit: bool, serial: u64) {
        let Some((number, season)) = self.current_number().zip(self.current.as_mut()) else {
            return;
        };
        let before = score.in_season(number);
        let mut own = before.unwrap_or(SeasonScore { number, hits: 0, shots: 0, since: serial });
        own.shots = own.shots.saturating_add(1);
        if is_a_hit {
            own.hits = own.hits.saturating_add(1);
            own.since = serial;
        }
        if let Some(previous) = score.season.replace(own) {
            score.earlier_seasons.push(previous);
        }
        score.earlier_seasons.retain(|earlier| earlier.number != number);

        let SeasonScore { hits, shots, .. } = own;
        season.ranks.move_player(before.map(|before| before.hits), hits);
        season.leaders.update(Leader { player: score.player.clone(), hits, shots });
    }
}
