//! Seasons: a leaderboard that starts again, beside the all-time scores.
//!
//! A score holds its own part of each season, and the season holds its leaders and ranks. So neither a
//! move nor the start of a season has to read every player.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    MAX_LEADERS, Player, Ranks, Score, Settings,
    leaderboard::{Leaderboard, Row},
};

/// How many seasons that have ended can be taken up again, as after a typo in the name.
const MAX_RESUMABLE: usize = 10;

/// When a new season starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SeasonRule {
    /// With each month, in UTC.
    Monthly,
    /// When the owner changes this name.
    Named(String),
}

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
    /// The winner of each past season that had a hit, oldest first.
    pub champions: Vec<Champion>,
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Champion {
    pub season: String,
    pub player: Player,
    pub hits: u64,
}

/// A player's part in one season.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeasonScore {
    number: u32,
    pub hits: u64,
    pub shots: u64,
}

impl Seasons {
    pub(super) fn has_none(&self) -> bool {
        self.begun == 0
    }

    /// A player's part in the season under way, if they have fired in it.
    pub fn score_of(&self, score: &Score) -> Option<SeasonScore> {
        let mut parts = score.season.iter().chain(&score.earlier_seasons);
        parts.find(|own| own.number == self.number() && self.current.is_some()).copied()
    }

    fn number(&self) -> u32 {
        self.resumed.unwrap_or(self.begun)
    }

    /// Whether the settings ask for the season under way, or for one that can be resumed.
    pub(super) fn has_had(&self, settings: &Settings) -> bool {
        let mut known = self.current.iter().chain(self.resumable.iter().map(|(_, season)| season));
        known.any(|season| match &settings.season {
            Some(SeasonRule::Named(name)) => season.name == *name,
            rule => rule.is_some() && season.is_monthly,
        })
    }

    /// Ends the season if the settings call for another at this time, and starts or resumes that one.
    pub(super) fn keep_up(&mut self, settings: &Settings, at: Timestamp) {
        let due = settings.season.as_ref().map(|rule| match rule {
            SeasonRule::Monthly => (at.strftime("%Y-%m").to_string(), true),
            SeasonRule::Named(name) => (name.clone(), false),
        });
        let goes_on = match (&self.current, &due) {
            // A move that has waited since last month does not bring that month back.
            (Some(current), Some((month, true))) => current.is_monthly && current.name >= *month,
            (current, due) => {
                current.as_ref().map(|current| &current.name) == due.as_ref().map(|(name, _)| name)
            }
        };
        if !goes_on {
            let titles = self.champions.len();
            self.end(settings);
            due.into_iter().for_each(|(name, is_monthly)| self.begin(name, is_monthly, titles));
        }
    }

    fn end(&mut self, settings: &Settings) {
        let Some(season) = self.current.take().filter(|season| season.ranks.players() > 0) else {
            return;
        };
        let winner = season.leaders.iter().find(|leader| settings.ranks(&leader.player));
        self.champions.extend(winner.map(|Leader { player, hits, .. }| Champion {
            season: season.name.clone(),
            player: player.clone(),
            hits: *hits,
        }));
        self.resumable.push((self.number(), season));
    }

    /// `titles` is how many champions there were before the last season ended.
    fn begin(&mut self, name: String, is_monthly: bool, titles: usize) {
        let is_it = |season: &Season| season.name == name && season.is_monthly == is_monthly;
        let found = self.resumable.iter().position(|(_, season)| is_it(season));
        (self.resumed, self.current) = found.map(|at| self.resumable.remove(at)).unzip();
        // A month that is over never comes back.
        self.resumable
            .retain(|(_, season)| !(is_monthly && season.is_monthly && season.name < name));
        self.resumable.drain(..self.resumable.len().saturating_sub(MAX_RESUMABLE));
        if self.resumed.is_some() {
            // The season in between was a slip, so it has no champion either.
            self.champions.truncate(titles);
            let title = self.champions.iter().rposition(|champion| champion.season == name);
            title.into_iter().for_each(|at| _ = self.champions.remove(at));
        } else {
            self.begun = self.begun.saturating_add(1);
            let (leaders, ranks) = Default::default();
            self.current = Some(Season { name, is_monthly, leaders, ranks });
        }
    }

    /// Counts one shot, if a season is under way.
    pub(super) fn count(&mut self, score: &mut Score, is_a_hit: bool) {
        let (before, number) = (self.score_of(score), self.number());
        let Some(Season { leaders, ranks, .. }) = &mut self.current else { return };
        let (hits, shots) = before.map_or((0, 0), |before| (before.hits, before.shots));
        let (hits, shots) = (hits.saturating_add(is_a_hit.into()), shots.saturating_add(1));
        score.earlier_seasons.extend(score.season.replace(SeasonScore { number, hits, shots }));
        (score.earlier_seasons)
            .retain(|own| self.resumable.iter().any(|&(number, _)| number == own.number));
        ranks.shift(before.map(|before| before.hits), hits);
        leaders.update(Leader { player: score.player.clone(), hits, shots });
    }
}
