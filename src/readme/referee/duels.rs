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
    /// How many duels ended before anybody fired, and so left no game behind.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub called_off: u64,
    /// Requests about duels that were played and not refused.
    pub moves: u64,
    /// When play ended, or a run first found the game paused, if it is still so.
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
    /// The only account that can accept, if it is not open to anyone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival: Option<Player>,
    /// The issue in which it can be accepted, and its duel is then played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thread: Option<IssueNumber>,
}

impl Challenge {
    /// Whether it names this player as its rival: by id after a duel, and otherwise by login.
    pub(super) fn names(&self, player: &Player) -> bool {
        self.rival.as_ref().is_some_and(|rival| {
            if rival.id.is_some() { rival.is(player) } else { player.is_called(&rival.login) }
        })
    }
}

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
    pub fn numbered(&self, number: u32) -> Option<&Duel> {
        self.live.iter().find(|duel| duel.number == number)
    }

    /// The player's one live duel.
    pub fn of(&self, player: &Player) -> Option<&Duel> {
        self.live.iter().find(|duel| duel.side_of(player).is_some())
    }

    /// The player's one open challenge.
    pub fn challenge_of(&self, player: &Player) -> Option<&Challenge> {
        self.challenges.iter().find(|challenge| challenge.player.is(player))
    }

    pub fn challenge_in(&self, thread: IssueNumber) -> Option<&Challenge> {
        self.challenges.iter().find(|challenge| challenge.thread == Some(thread))
    }

    /// Whether this is a live duel or an open challenge.
    pub fn is_under_way(&self, origin: Origin) -> bool {
        match origin {
            Origin::Duel(number) => self.numbered(number).is_some(),
            Origin::Challenge(thread) => self.challenge_in(thread).is_some(),
            Origin::Game(_) => false,
        }
    }

    /// Puts a changed copy of a live duel in its place.
    pub(super) fn update(&mut self, duel: &Duel) {
        self.live
            .iter_mut()
            .filter(|live| live.number == duel.number)
            .for_each(|live| live.clone_from(duel));
    }

    /// Ends a duel that nobody has played, with no winner and no record.
    pub(super) fn call_off(&mut self, number: u32) {
        self.live.retain(|duel| duel.number != number);
        self.called_off = self.called_off.saturating_add(1);
    }

    /// Stops every duel's and challenge's clock while play is stopped, and gives the time back afterwards.
    pub(super) fn keep_time(&mut self, stopped_at: Option<Timestamp>, now: Timestamp) {
        if let Some(at) = stopped_at {
            self.paused_since.get_or_insert(at);
        } else if let Some(since) = self.paused_since.take() {
            let challenges = self.challenges.iter_mut().map(|challenge| &mut challenge.since);
            for time in self.live.iter_mut().map(|duel| &mut duel.moved).chain(challenges) {
                *time = time.checked_add(now.duration_since(since)).unwrap_or(now).min(now);
            }
        }
    }

    /// Stops leading to these threads.
    pub fn forget_threads(&mut self, is_gone: impl Fn(IssueNumber) -> bool) {
        let challenges = self.challenges.iter_mut().map(|challenge| &mut challenge.thread);
        for thread in self.live.iter_mut().map(|duel| &mut duel.thread).chain(challenges) {
            thread.take_if(|thread| is_gone(*thread));
        }
    }

    pub(super) fn withdraw(&mut self, player: &Player) {
        self.challenges.retain(|challenge| !challenge.player.is(player));
    }

    pub(super) fn update_login(&mut self, player: &Player) {
        let duelling =
            self.live.iter_mut().flat_map(|duel| &mut duel.sides).filter_map(|side| match side {
                Contender::Person(person) => Some(person),
                Contender::Computer(_) => None,
            });
        let challenging = self.challenges.iter_mut().map(|challenge| &mut challenge.player);
        for known in duelling.chain(challenging).filter(|known| known.is(player)) {
            known.clone_from(player);
        }
        if let Some(row) = self.champions.row_of(player) {
            self.champions.update(RankedDuellist { player: player.clone(), ..*row });
        }
    }
}
