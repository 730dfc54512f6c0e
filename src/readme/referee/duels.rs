//! The duels under way, the open challenges, and the duels' own ranking.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    Contender, Duel, IssueNumber, Origin, Player,
    leaderboard::{Leaderboard, Row},
    standings::{Ranks, is_zero},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duels {
    /// How many duels have begun, which is the number of the newest.
    pub begun: u32,
    /// How many duels ended before anybody fired. Such a duel leaves no finished game.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub called_off: u64,
    /// How many requests about duels were played, not counting refused ones.
    pub moves: u64,
    /// When the duels' clocks were stopped, or `None` while they run. This is the end of play, or
    /// the time at which a run first found the game paused.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paused_since: Option<Timestamp>,
    pub challenges: Vec<Challenge>,
    pub live: Vec<Duel>,
    /// The ranks by wins, of everyone who has finished a duel.
    pub ranks: Ranks,
    /// The players with the most wins.
    pub champions: Leaderboard<RankedDuellist>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub player: Player,
    pub since: Timestamp,
    /// The only account that can accept the challenge, or `None` if anyone can.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival: Option<Player>,
    /// The issue in which the challenge can be accepted, and in which the duel is then played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thread: Option<IssueNumber>,
}

impl Challenge {
    /// Returns `true` if the challenge names this player as its rival. A rematch knows its rival by
    /// id, and any other challenge only by login.
    pub(super) fn has_rival(&self, player: &Player) -> bool {
        self.rival.as_ref().is_some_and(|rival| {
            if rival.id.is_some() { rival.is(player) } else { player.has_login(&rival.login) }
        })
    }
}

/// A row of the duels' leaderboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RankedDuellist {
    pub player: Player,
    pub won: u64,
    pub lost: u64,
}

impl Row for RankedDuellist {
    const CAPACITY: usize = 5;

    fn player(&self) -> &Player {
        &self.player
    }

    fn points(&self) -> u64 {
        self.won
    }
}

impl Duels {
    /// Returns the live duel with this number, or `None` if there is no such duel.
    pub fn numbered(&self, number: u32) -> Option<&Duel> {
        self.live.iter().find(|duel| duel.number == number)
    }

    /// Returns the player's live duel, if there is one. A player has at most one.
    pub fn of(&self, player: &Player) -> Option<&Duel> {
        self.live.iter().find(|duel| duel.side_of(player).is_some())
    }

    /// Returns the open challenge that the player has made, if there is one. A player has at most
    /// one.
    pub fn challenge_of(&self, player: &Player) -> Option<&Challenge> {
        self.challenges.iter().find(|challenge| challenge.player.is(player))
    }

    pub fn challenge_in(&self, thread: IssueNumber) -> Option<&Challenge> {
        self.challenges.iter().find(|challenge| challenge.thread == Some(thread))
    }

    /// Returns `true` if `origin` is a live duel or an open challenge.
    pub fn is_under_way(&self, origin: Origin) -> bool {
        match origin {
            Origin::Duel(number) => self.numbered(number).is_some(),
            Origin::Challenge(thread) => self.challenge_in(thread).is_some(),
            Origin::Game(_) => false,
        }
    }

    /// Replaces the live duel that has the same number as `duel`.
    pub(super) fn update(&mut self, duel: &Duel) {
        for live in &mut self.live {
            if live.number == duel.number {
                live.clone_from(duel);
            }
        }
    }

    /// Ends a duel that nobody has played, with no winner and no record.
    pub(super) fn call_off(&mut self, number: u32) {
        self.live.retain(|duel| duel.number != number);
        self.called_off = self.called_off.saturating_add(1);
    }

    /// Pauses the clocks of all duels and challenges if `stopped_at` is set, and resumes them if it
    /// is `None`. Resuming moves each clock forward by the length of the pause.
    pub(super) fn pause_or_resume_clocks(&mut self, stopped_at: Option<Timestamp>, now: Timestamp) {
        if let Some(at) = stopped_at {
            self.paused_since.get_or_insert(at);
        } else if let Some(since) = self.paused_since.take() {
            let duel_times = self.live.iter_mut().map(|duel| &mut duel.moved);
            let challenge_times = self.challenges.iter_mut().map(|challenge| &mut challenge.since);
            for time in duel_times.chain(challenge_times) {
                *time = time.checked_add(now.duration_since(since)).unwrap_or(now).min(now);
            }
        }
    }

    /// Clears the thread of every duel and challenge for which `is_gone` returns `true`, so that
    /// nothing links to that thread any more.
    pub fn unlink_threads(&mut self, is_gone: impl Fn(IssueNumber) -> bool) {
        let duel_threads = self.live.iter_mut().map(|duel| &mut duel.thread);
        let challenge_threads = self.challenges.iter_mut().map(|challenge| &mut challenge.thread);
        for thread in duel_threads.chain(challenge_threads) {
            thread.take_if(|thread| is_gone(*thread));
        }
    }

    /// Removes the open challenge that the player has made, if there is one.
    pub(super) fn withdraw_challenge(&mut self, player: &Player) {
        self.challenges.retain(|challenge| !challenge.player.is(player));
    }

    /// Stores the player's current login in their duel, their challenge and the duels' leaderboard.
    pub(super) fn update_login(&mut self, player: &Player) {
        for side in self.live.iter_mut().flat_map(|duel| &mut duel.sides) {
            if let Contender::Person(person) = side
                && person.is(player)
            {
                person.clone_from(player);
            }
        }
        for challenge in &mut self.challenges {
            if challenge.player.is(player) {
                challenge.player.clone_from(player);
            }
        }
        if let Some(row) = self.champions.row_of(player) {
            self.champions.update(RankedDuellist { player: player.clone(), ..*row });
        }
    }
}
