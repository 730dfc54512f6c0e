//! What the owner decides about play.

use std::time::Duration;

use jiff::Timestamp;
use serde::Deserialize;

use super::{Moment, Player, SeasonRule, UserId};
use crate::game::{Rules, Turns};

/// The most duels and open challenges at once. They are part of the state that every move loads, so they must be few.
pub const MAX_DUELS: usize = 20;

/// How many squares a comment can list, unless the owner says otherwise.
const USUAL_VOLLEY: usize = 5;

#[derive(Clone, Debug)]
pub struct Settings {
    /// The rules of the next game or duel to start.
    pub rules: Rules,
    pub next_game: NextGame,
    /// The least time between one player's shots in the shared game.
    pub pause: Duration,
    /// Whether the board takes no moves, and nothing lapses.
    pub is_paused: bool,
    pub starts: Option<Moment>,
    pub ends: Option<Moment>,
    pub blocked: Vec<Account>,
    /// Who may do what the repository's owner may. An organisation opens no issue itself.
    pub admins: Vec<Account>,
    /// Who may play, but is in no ranking.
    pub unranked: Vec<Account>,
    pub duels: DuelSettings,
    /// When the leaderboard starts again, if it ever does.
    pub season: Option<SeasonRule>,
    /// The most squares in one comment.
    pub volley: usize,
    /// Whether the computer finds the next ship whenever none is wounded.
    pub scout: bool,
}

/// An account, as the owner names it in the settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Account {
    Login(String),
    Id(UserId),
}

/// When the next shared game starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NextGame {
    #[default]
    Automatic,
    OnRequest,
}

#[derive(Clone, Copy, Debug)]
pub struct DuelSettings {
    /// Whether a duel can start. Those under way can always be finished.
    pub enabled: bool,
    pub turns: Turns,
    /// For how many days a duel or a challenge may be left.
    pub days: usize,
    /// The most duels and open challenges at once.
    pub max: usize,
    /// Whether the owner invites challenges, and is mentioned in them.
    pub owner: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let (rules, next_game, pause, blocked, admins, duels) = Default::default();
        Self {
            rules,
            next_game,
            pause,
            is_paused: false,
            starts: None,
            ends: None,
            blocked,
            admins,
            unranked: Vec::new(),
            duels,
            season: None,
            volley: USUAL_VOLLEY,
            scout: false,
        }
    }
}

impl DuelSettings {
    /// The last second of a duel or a challenge that was last touched at this time. The day that the
    /// players are told counts whole, in UTC.
    pub fn deadline(&self, since: Timestamp) -> Timestamp {
        const DAY: i64 = 24 * 60 * 60;
        let last_day = since.as_second().div_euclid(DAY) + self.days as i64;
        Timestamp::from_second((last_day + 1) * DAY - 1).unwrap_or(Timestamp::MAX)
    }
}

impl Default for DuelSettings {
    fn default() -> Self {
        Self { enabled: true, turns: Turns::default(), days: 7, max: MAX_DUELS, owner: false }
    }
}

impl Settings {
    /// Returns the start of play if it is still to come at this time, and otherwise `None`.
    pub fn starts_after(&self, at: Timestamp) -> Option<Moment> {
        self.starts.filter(|starts| at < starts.start())
    }

    /// Returns the end of play if it has passed by this time, and otherwise `None`.
    pub fn ended_by(&self, at: Timestamp) -> Option<Moment> {
        self.ends.filter(|ends| ends.end() < at)
    }

    /// Returns this time, or the last second of play if that is earlier.
    pub(super) fn within_play(&self, at: Timestamp) -> Timestamp {
        self.ends.map_or(at, |ends| ends.end().min(at))
    }

    /// Whether a duel or a challenge that was last touched at `since` has lapsed by the time `at`.
    pub(super) fn is_overdue(&self, since: Timestamp, at: Timestamp) -> bool {
        let is_waiting = self.is_paused || self.starts_after(at).is_some();
        !is_waiting && self.within_play(at) > self.duels.deadline(since)
    }

    pub fn blocks(&self, player: &Player) -> bool {
        self.blocked.iter().any(|account| account.is(player))
    }

    /// Whether a player can have a place in a ranking.
    pub fn ranks(&self, player: &Player) -> bool {
        !self.blocks(player) && !self.is_unranked(player) && !player.is_a_stand_in()
    }

    pub fn is_unranked(&self, player: &Player) -> bool {
        self.unranked.iter().any(|account| account.is(player))
    }

    /// Whether a player who is known only by login could be one that is blocked by id.
    pub fn may_block(&self, player: &Player) -> bool {
        player.id.is_none() && self.blocked.iter().any(|account| matches!(account, Account::Id(_)))
    }

    /// Whether a player is the repository's owner, who has this login, or an admin.
    pub fn is_in_charge(&self, player: &Player, owner: Option<&str>) -> bool {
        owner.is_some_and(|owner| player.is_called(owner))
            || self.admins.iter().any(|account| account.is(player))
    }
}

impl Account {
    fn is(&self, player: &Player) -> bool {
        match self {
            Self::Login(login) => player.is_called(login),
            Self::Id(id) => player.id == Some(*id),
        }
    }
}
