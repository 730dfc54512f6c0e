//! A short list of the best players, which is kept up to date one result at a time.

use std::{cmp::Reverse, ops::Deref};

use serde::{Deserialize, Serialize};

use super::Player;

/// A player's line on a leaderboard.
pub trait Row {
    /// How many rows the leaderboard keeps.
    const CAPACITY: usize;

    fn player(&self) -> &Player;

    /// Returns the number that the leaderboard is sorted by. A player's points must never fall, so
    /// that a player outside the list can enter it only by scoring.
    fn points(&self) -> u64;
}

/// A list of rows, with the most points first. Of players with equal points, the one who reached
/// that number first is ahead.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Leaderboard<R>(Vec<R>);

impl<R: Row> Leaderboard<R> {
    /// Builds a leaderboard from these rows, which must come in the order in which they reached
    /// their points.
    pub fn of(rows: impl IntoIterator<Item = R>) -> Self {
        let mut rows = Vec::from_iter(rows);
        // The sort is stable, so a row passes only those with fewer points.
        rows.sort_by_key(|row| Reverse(row.points()));
        rows.truncate(R::CAPACITY);
        Self(rows)
    }

    /// Replaces the player's row, or adds it if it has any points.
    pub(super) fn update(&mut self, row: R) {
        let mut rows = std::mem::take(&mut self.0);
        match rows.iter_mut().find(|known| known.player().is(row.player())) {
            Some(known) => *known = row,
            None if row.points() > 0 => rows.push(row),
            None => {}
        }
        *self = Self::of(rows);
    }

    /// Returns the player's row, if they have one.
    pub(super) fn row_of(&self, player: &Player) -> Option<&R> {
        self.0.iter().find(|row| row.player().is(player))
    }
}

impl<R> Default for Leaderboard<R> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<R> Deref for Leaderboard<R> {
    type Target = [R];

    fn deref(&self) -> &[R] {
        &self.0
    }
}

impl<R> IntoIterator for Leaderboard<R> {
    type Item = R;
    type IntoIter = std::vec::IntoIter<R>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Points(Player, u64);

    impl Row for Points {
        const CAPACITY: usize = 2;

        fn player(&self) -> &Player {
            &self.0
        }

        fn points(&self) -> u64 {
            self.1
        }
    }

    fn logins_after(results: &[(&str, u64)]) -> Vec<String> {
        let mut board = Leaderboard::default();
        for &(login, points) in results {
            board.update(Points(Player { login: login.to_owned(), id: None }, points));
        }
        board.into_iter().map(|row| row.0.login).collect()
    }

    #[test]
    fn of_equals_whoever_got_there_first_is_ahead() {
        assert_eq!(logins_after(&[("ann", 1), ("bob", 2), ("ann", 2)]), ["bob", "ann"]);
    }

    #[test]
    fn a_full_list_takes_a_player_only_for_passing_somebody() {
        assert_eq!(logins_after(&[("ann", 1), ("bob", 1), ("cy", 1)]), ["ann", "bob"]);
        assert_eq!(logins_after(&[("ann", 1), ("bob", 1), ("cy", 2)]), ["cy", "ann"]);
    }

    #[test]
    fn nobody_enters_without_a_point() {
        assert!(logins_after(&[("ann", 0)]).is_empty());
    }
}
