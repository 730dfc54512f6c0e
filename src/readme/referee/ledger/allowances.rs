//! How many requests each account may still make.
//!
//! GitHub gives a repository 500 writes and 1,000 requests an hour, which all its visitors share. An
//! account that has used its allowance waits, so it can take at most 85 moves of those in an hour.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::readme::referee::Sender;

/// How many requests an account can make at once. Their 50 writes fit in GitHub's 80 a minute.
pub const ALLOWANCE: usize = 25;
/// The time in which an account earns one more request.
const REFILL: SignedDuration = SignedDuration::from_mins(1);
/// The time in which an account earns its whole allowance.
pub const REFILL_ALL: SignedDuration = SignedDuration::from_mins(ALLOWANCE as i64);
/// How long an account waits that has started run after run with nothing to play.
const SUSPENSION: SignedDuration = SignedDuration::from_mins(10);

/// For each account that has played lately, the time at which its allowance is whole again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Allowances(Vec<(Sender, Timestamp)>);

impl Allowances {
    /// How many requests this account may make now.
    pub fn left(&self, sender: Sender, now: Timestamp) -> usize {
        let owed = self.whole_at(sender).map_or(0, |whole| whole.duration_since(now).as_secs());
        ALLOWANCE
            .saturating_sub(usize::try_from(owed).unwrap_or(0).div_ceil(REFILL.as_secs() as usize))
    }

    /// Counts a request that was answered at this time.
    pub fn spend(&mut self, sender: Sender, at: Timestamp) {
        self.set(sender, self.whole_at(sender).map_or(at, |whole| whole.max(at)), REFILL);
    }

    pub fn suspend(&mut self, sender: Sender, now: Timestamp) {
        self.set(sender, now, REFILL_ALL + SUSPENSION);
    }

    /// Drops the accounts whose allowance is whole, and any that a wrong clock has put far ahead.
    pub fn prune(&mut self, now: Timestamp) {
        self.0.retain(|&(_, whole)| whole > now && whole.duration_since(now) < REFILL_ALL * 4);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn whole_at(&self, sender: Sender) -> Option<Timestamp> {
        self.0.iter().find(|&&(known, _)| known == sender).map(|&(_, whole)| whole)
    }

    fn set(&mut self, sender: Sender, from: Timestamp, wait: SignedDuration) {
        self.0.retain(|&(known, _)| known != sender);
        self.0.push((sender, from.checked_add(wait).unwrap_or(from)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of an account's requests are let through, if it makes one every `gap` seconds.
    fn let_through(requests: i64, gap: i64) -> i64 {
        let (mut allowances, sender) = (Allowances::default(), Sender::of(None));
        let times = (0..requests).map(|request| Timestamp::from_second(request * gap).unwrap());
        times.fold(0, |count, now| {
            let is_allowed = allowances.left(sender, now) > 0;
            if is_allowed {
                allowances.spend(sender, now);
            }
            count + i64::from(is_allowed)
        })
    }

    #[test]
    fn a_keen_player_is_never_held_up_and_a_flood_gets_85_moves_in_its_first_hour() {
        assert_eq!(let_through(37, 20), 37);
        assert_eq!(let_through(600, 60), 600);
        assert_eq!(let_through(3601, 1), 85);
    }
}
