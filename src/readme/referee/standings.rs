//! Scores and ranks, kept so that a move never has to read every player.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    Contender, Ending, Forgetting, IssueNumber, Medal, Player, PlayerKey,
    leaderboard::{Leaderboard, Row},
    season::SeasonScore,
};

/// The longest leaderboard that can be shown, and so the number of leaders that a store loads.
pub const MAX_LEADERS: usize = 20;

/// One player's record. Shots, and all that is counted from them, are those of the shared games.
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
    pub last_shot: Option<Timestamp>,
    // Most players fire once, so what they lack is left out of the files.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub sinkings: u64,
    /// Hits since the last miss.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub streak: u64,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub best_streak: u64,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub duels_won: u64,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub duels_lost: u64,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub medals: BTreeSet<Medal>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_duel: Option<LastDuel>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opening: Option<OpeningScore>,
    /// The last season in which the player fired.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub season: Option<SeasonScore>,
    /// Their part in every other season.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier_seasons: Vec<SeasonScore>,
    /// `None` in a score from before format 3, whose player may be in any game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub games: Option<PlayedGames>,
}

/// Where among the finished games a player is to be found, by their replays' numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayedGames {
    /// A shared game gets its number only as it ends. It is the first shared game from each of these on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shared: Vec<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub duels: Vec<u32>,
}

/// The part of a score that no stored game accounts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpeningScore {
    pub hits: u64,
    pub shots: u64,
    /// The player's place among all who have such a part, from 1.
    pub since: u64,
}

/// How a player's latest duel ended, for when they come back to it or ask for a rematch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastDuel {
    pub number: u32,
    pub replay: u32,
    pub thread: Option<IssueNumber>,
    pub rival: Contender,
    pub won: bool,
    pub ending: Ending,
}

/// How many players have each number of hits, or of wins: enough to rank anyone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<(u64, u64)>", into = "Vec<(u64, u64)>")]
pub struct Ranks(BTreeMap<u64, u64>);

/// The scores in hand: the leaders', and those of the players in this batch.
#[derive(Clone, Debug)]
pub struct Standings {
    scores: BTreeMap<PlayerKey, Score>,
    /// The players whose scores were looked up, or `None` if every score is here.
    asked_for: Option<BTreeSet<PlayerKey>>,
    changed: BTreeSet<PlayerKey>,
}

/// A score was used without being loaded. Taking it for a new player's would overwrite the stored one.
#[derive(Debug, thiserror::Error)]
#[error(
    "the score of player {0} was not loaded, which is a bug in battleship. Nothing was changed"
)]
pub struct ScoreNotLoaded(PlayerKey);

impl Score {
    pub fn new(player: Player) -> Self {
        Self {
            player,
            hits: 0,
            shots: 0,
            since: 0,
            last_shot: None,
            sinkings: 0,
            streak: 0,
            best_streak: 0,
            duels_won: 0,
            duels_lost: 0,
            medals: BTreeSet::new(),
            last_duel: None,
            opening: None,
            season: None,
            earlier_seasons: Vec::new(),
            games: Some(PlayedGames::default()),
        }
    }

    /// A score that has only its opening part.
    pub fn opened_with(player: Player, opening: OpeningScore) -> Self {
        let OpeningScore { hits, shots, since } = opening;
        Self { hits, shots, since, opening: Some(opening), ..Self::new(player) }
    }

    /// What the leaderboard ranks by. `None` for somebody who has only duelled.
    pub fn ranked_hits(&self) -> Option<u64> {
        (self.shots > 0).then_some(self.hits)
    }

    /// Returns the player's part in the season with this number, or `None` if they did not fire in it.
    pub fn in_season(&self, number: u32) -> Option<SeasonScore> {
        self.season.iter().chain(&self.earlier_seasons).find(|own| own.number == number).copied()
    }

    /// What the duels' ranking goes by. `None` until a duel is finished.
    pub fn ranked_wins(&self) -> Option<u64> {
        (self.duels_won > 0 || self.duels_lost > 0).then_some(self.duels_won)
    }
}

impl Row for &Score {
    const CAPACITY: usize = MAX_LEADERS;

    fn player(&self) -> &Player {
        &self.player
    }

    fn points(&self) -> u64 {
        self.hits
    }
}

pub(super) fn is_zero(number: &u64) -> bool {
    *number == 0
}

impl Ranks {
    pub fn players(&self) -> u64 {
        self.0.values().fold(0, |sum, &count| sum.saturating_add(count))
    }

    /// The rank of a player with this count, from 1. Players with equal counts share a rank.
    pub fn of(&self, count: u64) -> u64 {
        let better = self.0.iter().filter(|&(&theirs, _)| theirs > count);
        better.fold(1, |rank, (_, &count)| rank.saturating_add(count))
    }

    /// Whether these scores reach the top of these ranks, as they do unless a leader's is lost.
    pub fn are_led_by(&self, scores: &[Score]) -> bool {
        let mut hits: Vec<_> = scores.iter().filter_map(Score::ranked_hits).collect();
        hits.sort_unstable();
        let mut places = (1..=self.players()).take(MAX_LEADERS);
        places.all(|place| hits.pop().is_some_and(|hits| self.of(hits) <= place))
    }

    /// These ranks without one player for each of these counts.
    pub fn without(&self, counts: impl Iterator<Item = u64>) -> Self {
        let mut ranks = self.clone();
        for count in counts {
            ranks.0.entry(count).and_modify(|players| *players = players.saturating_sub(1));
        }
        ranks
    }

    /// Moves one player from one count to another. `from` is `None` for a newcomer.
    pub(super) fn shift(&mut self, from: Option<u64>, to: u64) {
        if let Some(count) = from.and_then(|hits| self.0.get_mut(&hits)) {
            *count = count.saturating_sub(1);
        }
        let count = self.0.entry(to).or_default();
        *count = count.saturating_add(1);
        self.0.retain(|_, count| *count > 0);
    }
}

impl FromIterator<u64> for Ranks {
    fn from_iter<I: IntoIterator<Item = u64>>(counts: I) -> Self {
        let mut ranks = Self::default();
        counts.into_iter().for_each(|count| *ranks.0.entry(count).or_default() += 1);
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
    /// The standings that a store gave when it was asked for these players. Those of them without a
    /// score are new. Of two scores for one player, the later stands.
    pub fn loaded_for(players: &[PlayerKey], scores: impl IntoIterator<Item = Score>) -> Self {
        Self { asked_for: Some(players.iter().cloned().collect()), ..Self::of_everyone(scores) }
    }

    /// Standings that hold every score there is.
    pub fn of_everyone(scores: impl IntoIterator<Item = Score>) -> Self {
        let scores = scores.into_iter().map(|score| (score.player.key(), score)).collect();
        Self { scores, asked_for: None, changed: BTreeSet::new() }
    }

    /// A player's score, or `None` for somebody who has not played.
    pub fn of(&self, player: &Player) -> Result<Option<&Score>, ScoreNotLoaded> {
        let key = player.key();
        match self.scores.get(&key) {
            None if self.asked_for.as_ref().is_some_and(|asked| !asked.contains(&key)) => {
                Err(ScoreNotLoaded(key))
            }
            score => Ok(score),
        }
    }

    /// The all-time leaderboard.
    pub fn leaders(&self) -> Leaderboard<&Score> {
        let mut scores: Vec<_> = self.scores.values().filter(|score| score.shots > 0).collect();
        scores.sort_by_key(|score| score.since);
        Leaderboard::of(scores)
    }

    /// The scores that differ from those that were loaded.
    pub fn changed(&self) -> impl Iterator<Item = &Score> {
        self.changed.iter().filter_map(|key| self.scores.get(key))
    }

    pub fn all(&self) -> impl Iterator<Item = &Score> {
        self.scores.values()
    }

    /// Files a player's score under their stand-in, and takes them out of the other scores in hand.
    /// Says whether they were in any.
    pub(super) fn forget(&mut self, forgetting: &Forgetting) -> Result<bool, ScoreNotLoaded> {
        self.of(&forgetting.player)?;
        self.asked_for.iter_mut().for_each(|asked| _ = asked.insert(forgetting.stand_in.key()));
        let mut was_there = false;
        for mut score in std::mem::take(&mut self.scores).into_values() {
            if forgetting.apply(&mut score) {
                self.changed.insert(score.player.key());
                was_there = true;
            }
            self.scores.insert(score.player.key(), score);
        }
        Ok(was_there)
    }

    /// A score to change, which is a fresh one for a new player.
    pub fn edit(&mut self, player: &Player) -> Result<&mut Score, ScoreNotLoaded> {
        self.of(player)?;
        self.changed.insert(player.key());
        let score = self.scores.entry(player.key()).or_insert_with(|| Score::new(player.clone()));
        score.player.clone_from(player);
        Ok(score)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_that_was_not_asked_for_cannot_be_read_or_overwritten() {
        let [new, unknown] =
            ["new", "unknown"].map(|login| Player { login: login.into(), id: None });
        let mut standings = Standings::loaded_for(&[new.key()], []);
        assert!(standings.edit(&new).is_ok());
        assert!(standings.of(&unknown).is_err() && standings.edit(&unknown).is_err());
        assert_eq!(standings.changed().count(), 1);
    }
}
