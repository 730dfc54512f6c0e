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

/// One player's record. Shots, hits, sinkings and streaks count only the shared games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    #[serde(flatten)]
    pub player: Player,
    pub hits: u64,
    pub shots: u64,
    /// The sequence number of the shot that brought the player to this many hits. A tie goes to
    /// whoever got there first. Unlike a tie-break by accuracy, this never moves a player down by
    /// their own shot, so a player outside the loaded leaders can enter the leaderboard only by
    /// moving.
    pub since: u64,
    pub last_shot: Option<Timestamp>,
    // Most players fire only once, so fields that are zero or empty are left out of the files.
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
    /// The player's score in the last season in which they fired.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub season: Option<SeasonScore>,
    /// The player's score in every other season.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier_seasons: Vec<SeasonScore>,
    /// The finished games that the player is in. It is `None` in a score from before format 3,
    /// whose player may be in any game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub games: Option<PlayedGames>,
}

/// The finished games that a player is in: the duels by their replay numbers, and the shared games
/// by a lower bound for theirs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayedGames {
    /// A lower bound for the replay number of each shared game. A shared game gets its number only
    /// when it ends, so each entry means the first shared game with that number or a higher one.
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
    /// The player's position among all players who have an opening score, from 1.
    pub since: u64,
}

/// How a player's latest duel ended. It is needed when the player comes back to that duel or asks
/// for a rematch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastDuel {
    pub number: u32,
    pub replay: u32,
    pub thread: Option<IssueNumber>,
    pub rival: Contender,
    pub won: bool,
    pub ending: Ending,
}

/// A histogram of how many players have each number of hits, or of wins. It is enough to work out
/// any player's rank.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<(u64, u64)>", into = "Vec<(u64, u64)>")]
pub struct Ranks(BTreeMap<u64, u64>);

/// The scores that are loaded: those of the leaders, and those of the players in this batch.
#[derive(Clone, Debug)]
pub struct Standings {
    scores: BTreeMap<PlayerKey, Score>,
    /// The players whose scores were requested from the store, or `None` if every score is loaded.
    asked_for: Option<BTreeSet<PlayerKey>>,
    changed: BTreeSet<PlayerKey>,
}

/// The error of using a score that was not loaded. Treating the player as new would overwrite the
/// stored score.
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

    /// Creates a score that consists only of an opening score.
    pub fn opened_with(player: Player, opening: OpeningScore) -> Self {
        let OpeningScore { hits, shots, since } = opening;
        Self { hits, shots, since, opening: Some(opening), ..Self::new(player) }
    }

    /// Returns the hits by which the leaderboard ranks the player, or `None` if the player has
    /// never fired in a shared game.
    pub fn ranked_hits(&self) -> Option<u64> {
        (self.shots > 0).then_some(self.hits)
    }

    /// Returns the player's score in the season with this number, or `None` if they did not fire in
    /// it.
    pub fn in_season(&self, number: u32) -> Option<SeasonScore> {
        self.season.iter().chain(&self.earlier_seasons).find(|own| own.number == number).copied()
    }

    /// Returns the wins by which the duels' leaderboard ranks the player, or `None` if no duel has
    /// counted for the player yet.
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
    /// Returns how many players are ranked.
    pub fn players(&self) -> u64 {
        self.0.values().fold(0, |sum, &count| sum.saturating_add(count))
    }

    /// Returns the rank of a player with this many hits or wins, from 1. Players with equal counts
    /// share a rank.
    pub fn of(&self, count: u64) -> u64 {
        let mut rank: u64 = 1;
        for (&their_count, &players) in &self.0 {
            if their_count > count {
                rank = rank.saturating_add(players);
            }
        }
        rank
    }

    /// Returns `true` if `scores` has a score for each of the top ranks. `false` means that a
    /// leader's score has been lost.
    pub fn has_all_leaders_in(&self, scores: &[Score]) -> bool {
        let mut hits: Vec<_> = scores.iter().filter_map(Score::ranked_hits).collect();
        hits.sort_unstable();
        let mut places = (1..=self.players()).take(MAX_LEADERS);
        places.all(|place| hits.pop().is_some_and(|hits| self.of(hits) <= place))
    }

    /// Returns a copy of the ranks with one player removed for each of `counts`.
    pub fn without(&self, counts: impl Iterator<Item = u64>) -> Self {
        let mut ranks = self.clone();
        for count in counts {
            ranks.0.entry(count).and_modify(|players| *players = players.saturating_sub(1));
        }
        ranks
    }

    /// Moves one player from one count to another. `from` is `None` for a newcomer.
    pub(super) fn move_player(&mut self, from: Option<u64>, to: u64) {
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
        for count in counts {
            *ranks.0.entry(count).or_default() += 1;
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
    /// Creates standings from the scores that a store returned when it was asked for `players`. Any
    /// of those players who has no score is new. If a player has two scores, the later one is kept.
    pub fn loaded_for(players: &[PlayerKey], scores: impl IntoIterator<Item = Score>) -> Self {
        Self { asked_for: Some(players.iter().cloned().collect()), ..Self::of_everyone(scores) }
    }

    /// Creates standings from the scores of all players.
    pub fn of_everyone(scores: impl IntoIterator<Item = Score>) -> Self {
        let scores = scores.into_iter().map(|score| (score.player.key(), score)).collect();
        Self { scores, asked_for: None, changed: BTreeSet::new() }
    }

    /// Returns a player's score, or `None` for somebody who has not played. Fails if the score was
    /// not loaded.
    pub fn of(&self, player: &Player) -> Result<Option<&Score>, ScoreNotLoaded> {
        let key = player.key();
        let score = self.scores.get(&key);
        let was_asked_for = self.asked_for.as_ref().is_none_or(|asked| asked.contains(&key));
        if score.is_none() && !was_asked_for {
            return Err(ScoreNotLoaded(key));
        }
        Ok(score)
    }

    /// Returns the all-time leaderboard.
    pub fn leaders(&self) -> Leaderboard<&Score> {
        let mut scores: Vec<_> = self.scores.values().filter(|score| score.shots > 0).collect();
        scores.sort_by_key(|score| score.since);
        Leaderboard::of(scores)
    }

    /// Returns the scores that have been changed since loading.
    pub fn changed(&self) -> impl Iterator<Item = &Score> {
        self.changed.iter().filter_map(|key| self.scores.get(key))
    }

    pub fn all(&self) -> impl Iterator<Item = &Score> {
        self.scores.values()
    }

    /// Moves a player's score to their stand-in, and replaces the player in the other loaded
    /// scores. Returns `true` if the player was in any score.
    pub(super) fn forget(&mut self, forgetting: &Forgetting) -> Result<bool, ScoreNotLoaded> {
        self.of(&forgetting.player)?;
        if let Some(asked_for) = &mut self.asked_for {
            asked_for.insert(forgetting.stand_in.key());
        }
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

    /// Returns a player's score for editing, and marks it as changed. A new player gets an empty
    /// score. The score's login is updated too.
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
