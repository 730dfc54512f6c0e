//! The owner's settings that affect play.

use std::time::Duration;

use jiff::Timestamp;
use serde::Deserialize;

use super::{Moment, Player, SeasonRule, UserId};
use crate::game::{Rules, Turns};

/// The upper limit on live duels and open challenges together. Every move loads all of them with
/// the state, so there must be few.
pub const MAX_DUELS: usize = 20;

/// How many squares a comment can list, unless the owner says otherwise.
const DEFAULT_VOLLEY: usize = 5;

#[derive(Clone, Debug)]
pub struct Settings {
    /// The rules of the next game or duel to start.
    pub rules: Rules,
    pub next_game: NextGame,
    /// The minimum time between one player's shots in the shared game.
    pub pause: Duration,
    /// `true` if play is paused: no move is accepted, and no duel or challenge lapses.
    pub is_paused: bool,
    pub starts: Option<Moment>,
    pub ends: Option<Moment>,
    pub blocked: Vec<Account>,
    /// The accounts that have the same rights as the repository's owner. An organisation needs
    /// admins, because it cannot open an issue itself.
    pub admins: Vec<Account>,
    /// The accounts that may play, but appear in no ranking.
    pub unranked: Vec<Account>,
    pub duels: DuelSettings,
    /// When a new season starts, or `None` if there are no seasons.
    pub season: Option<SeasonRule>,
    /// The maximum number of squares in one comment.
    pub volley: usize,
    /// Whether the computer finds the next ship whenever no ship is hit but still afloat.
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
    /// Whether new duels can start. Duels that are under way can always be finished.
    pub enabled: bool,
    pub turns: Turns,
    /// How many days a duel or a challenge may be idle before it lapses.
    pub days: usize,
    /// The limit on live duels and open challenges together.
    pub max: usize,
    /// Whether the owner invites challenges, and is mentioned in them.
    pub owner: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            next_game: NextGame::default(),
            pause: Duration::ZERO,
            is_paused: false,
            starts: None,
            ends: None,
            blocked: Vec::new(),
            admins: Vec::new(),
            unranked: Vec::new(),
            duels: DuelSettings::default(),
            season: None,
            volley: DEFAULT_VOLLEY,
            scout: false,
        }
    }
}

impl DuelSettings {
    /// Returns the last second before a duel or a challenge lapses, if it has been idle from the
    /// time `since`. Players are told only a date, so the deadline is the end of that day in UTC.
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

    /// Returns `at`, or the last second of play if that is earlier.
    pub(super) fn clamp_to_end(&self, at: Timestamp) -> Timestamp {
        self.ends.map_or(at, |ends| ends.end().min(at))
    }

    /// Returns `true` if a duel or a challenge that has been idle from the time `since` has lapsed
    /// by the time `at`.
    pub(super) fn is_overdue(&self, since: Timestamp, at: Timestamp) -> bool {
        let is_waiting = self.is_paused || self.starts_after(at).is_some();
        !is_waiting && self.clamp_to_end(at) > self.duels.deadline(since)
    }

    pub fn blocks(&self, player: &Player) -> bool {
        self.blocked.iter().any(|account| account.is(player))
    }

    /// Returns `true` if a player may appear in a ranking.
    pub fn ranks(&self, player: &Player) -> bool {
        !self.blocks(player) && !self.is_unranked(player) && !player.is_a_stand_in()
    }

    pub fn is_unranked(&self, player: &Player) -> bool {
        self.unranked.iter().any(|account| account.is(player))
    }

    /// Returns `true` if a player who is known only by login could be one that is blocked by id.
    pub fn may_be_blocked_by_id(&self, player: &Player) -> bool {
        player.id.is_none() && self.blocked.iter().any(|account| matches!(account, Account::Id(_)))
    }

    /// Returns `true` if a player is the repository's owner or an admin. `owner` is the owner's
    /// login.
    pub fn is_owner_or_admin(&self, player: &Player, owner: Option<&str>) -> bool {
        owner.is_some_and(|owner| player.has_login(owner))
            || self.admins.iter().any(|account| account.is(player))
    }
}

impl Account {
    fn is(&self, player: &Player) -> bool {
        match self {
            Self::Login(login) => player.has_login(login),
            Self::Id(id) => player.id == Some(*id),
        }
    }
}
