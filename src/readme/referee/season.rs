//! Seasons: a leaderboard that starts again, beside the all-time scores.
//!
//! A score holds only its latest season, and the season holds its own leaders and ranks. So neither a
//! move nor the start of a season has to read every player.

use std::cmp::Reverse;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{MAX_LEADERS, Player, Ranks, Score, Settings};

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
    /// The winner of each past season that had a hit, oldest first.
    pub champions: Vec<Champion>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Season {
    pub name: String,
    is_monthly: bool,
    /// Most hits first, and of equals whoever got there first.
    pub leaders: Vec<Leader>,
    pub ranks: Ranks,
}

/// A row of a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leader {
    pub player: Player,
    pub hits: u64,
    pub shots: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Champion {
    pub season: String,
    pub player: Player,
    pub hits: u64,
}

/// A player's part in the last season in which they fired.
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
        score.season.filter(|own| own.number == self.begun && self.current.is_some())
    }

    /// Ends the season if the settings call for another at this time, and starts that one.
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
        if goes_on {
            return;
        }
        if let Some(Season { name, leaders, .. }) = self.current.take() {
            let winner = leaders
                .into_iter()
                .find(|leader| !settings.blocks(&leader.player) && !leader.player.is_a_stand_in());
            self.champions.extend(winner.map(|Leader { player, hits, .. }| Champion {
                season: name,
                player,
                hits,
            }));
        }
        self.begun = self.begun.saturating_add(due.is_some().into());
        self.current = due.map(|(name, is_monthly)| Season {
            name,
            is_monthly,
            leaders: Vec::new(),
            ranks: Ranks::default(),
        });
    }

    /// Counts one shot, if a season is under way.
    pub(super) fn count(&mut self, score: &mut Score, is_a_hit: bool) {
        let (before, number) = (self.score_of(score), self.begun);
        let Some(Season { leaders, ranks, .. }) = &mut self.current else { return };
        let (hits, shots) = before.map_or((0, 0), |before| (before.hits, before.shots));
        let (hits, shots) = (hits.saturating_add(is_a_hit.into()), shots.saturating_add(1));
        score.season = Some(SeasonScore { number, hits, shots });
        ranks.shift(before.map(|before| before.hits), hits);

        let leader = Leader { player: score.player.clone(), hits, shots };
        match leaders.iter_mut().find(|known| known.player.is(&score.player)) {
            Some(known) => *known = leader,
            None => leaders.extend(is_a_hit.then_some(leader)),
        }
        // A stable sort lifts a player only past those who now have fewer hits.
        leaders.sort_by_key(|leader| Reverse(leader.hits));
        leaders.truncate(MAX_LEADERS);
    }
}
