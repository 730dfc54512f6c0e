//! Scores and ranks, kept so that a move never has to read every player.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Player, PlayerKey};

/// The longest leaderboard that can be shown, and so the number of leaders that a store loads.
pub const MOST_LEADERS: usize = 20;

/// One player's record in the shared games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    #[serde(flatten)]
    pub player: Player,
    pub hits: u64,
    pub shots: u64,
    /// The serial of the shot that brought the player to this many hits. Ties go to whoever got
    /// there first. Unlike accuracy, that never lets a player fall, so nobody outside the loaded
    /// leaders can enter the leaderboard without moving.
    pub since: u64,
    pub last_shot: Timestamp,
}

/// How many players have each number of hits: enough to rank anyone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<(u64, u64)>", into = "Vec<(u64, u64)>")]
pub struct Ranks(BTreeMap<u64, u64>);

/// The scores in hand: the leaders', and those of the players in this batch.
#[derive(Clone, Debug, Default)]
pub struct Standings {
    scores: BTreeMap<PlayerKey, Score>,
    changed: BTreeSet<PlayerKey>,
}

impl Ranks {
    pub fn players(&self) -> u64 {
        self.0.values().fold(0, |sum, &count| sum.saturating_add(count))
    }

    /// From 1. Players with equal hits share a rank.
    pub fn of(&self, score: &Score) -> u64 {
        let better = self.0.iter().filter(|&(&hits, _)| hits > score.hits);
        better.fold(1, |rank, (_, &count)| rank.saturating_add(count))
    }

    fn shift(&mut self, from: Option<u64>, to: u64) {
        if let Some(count) = from.and_then(|hits| self.0.get_mut(&hits)) {
            *count = count.saturating_sub(1);
        }
        let count = self.0.entry(to).or_default();
        *count = count.saturating_add(1);
        self.0.retain(|_, count| *count > 0);
    }
}

impl<'a> FromIterator<&'a Score> for Ranks {
    fn from_iter<I: IntoIterator<Item = &'a Score>>(scores: I) -> Self {
        let mut ranks = Self::default();
        for score in scores {
            *ranks.0.entry(score.hits).or_default() += 1;
        }
        ranks
    }
}

impl From<Vec<(u64, u64)>> for Ranks {
    fn from(pairs: Vec<(u64, u64)>) -> Self {
        Self(pairs.into_iter().collect())
    }
}

impl From<Ranks> for Vec<(u64, u64)> {
    fn from(ranks: Ranks) -> Self {
        ranks.0.into_iter().collect()
    }
}

impl Standings {
    pub fn of(&self, player: &Player) -> Option<&Score> {
        self.scores.get(&player.key())
    }

    /// The best players, best first.
    pub fn leaders(&self, count: usize) -> Vec<&Score> {
        let mut scores: Vec<_> = self.scores.values().collect();
        scores.sort_by_key(|score| (Reverse(score.hits), score.since));
        scores.truncate(count.min(MOST_LEADERS));
        scores
    }

    /// The scores that differ from those that were loaded.
    pub fn changed(&self) -> impl Iterator<Item = &Score> {
        self.changed.iter().filter_map(|key| self.scores.get(key))
    }

    /// Counts one shot, which scored `hits`, to its player.
    pub(super) fn credit(
        &mut self,
        ranks: &mut Ranks,
        player: &Player,
        hits: u64,
        serial: u64,
        at: Timestamp,
    ) {
        let before = self.of(player);
        let score = Score {
            player: player.clone(),
            hits: before.map_or(0, |score| score.hits).saturating_add(hits),
            shots: before.map_or(0, |score| score.shots).saturating_add(1),
            since: before.filter(|_| hits == 0).map_or(serial, |score| score.since),
            last_shot: at,
        };
        ranks.shift(before.map(|score| score.hits), score.hits);
        self.changed.insert(player.key());
        self.scores.insert(player.key(), score);
    }
}

impl FromIterator<Score> for Standings {
    /// Of two scores for one player, the later stands.
    fn from_iter<I: IntoIterator<Item = Score>>(scores: I) -> Self {
        let scores = scores.into_iter().map(|score| (score.player.key(), score)).collect();
        Self { scores, changed: BTreeSet::new() }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::arena::UserId;

    proptest! {
        #[test]
        fn the_leaders_and_the_mover_are_all_that_a_move_needs(
            shots in proptest::collection::vec((0..30i64, 0..=1u64), 1..150)
        ) {
            let (mut everyone, mut all_ranks) = (Standings::default(), Ranks::default());
            let (mut leaders, mut ranks) = (Vec::new(), Ranks::default());
            for (serial, (id, hits)) in (1..).zip(shots) {
                let player = Player { login: format!("p{id}"), id: Some(UserId(id)) };
                let mut loaded: Standings = leaders.drain(..).chain(everyone.of(&player).cloned()).collect();
                loaded.credit(&mut ranks, &player, hits, serial, Timestamp::UNIX_EPOCH);
                everyone.credit(&mut all_ranks, &player, hits, serial, Timestamp::UNIX_EPOCH);
                prop_assert_eq!(loaded.leaders(5), everyone.leaders(5));
                leaders.extend(loaded.leaders(5).into_iter().cloned());
            }
            prop_assert_eq!(ranks.players(), everyone.scores.len() as u64);
            for score in everyone.scores.values() {
                let better = everyone.scores.values().filter(|other| other.hits > score.hits);
                prop_assert_eq!(ranks.of(score), better.count() as u64 + 1);
            }
        }
    }
}
