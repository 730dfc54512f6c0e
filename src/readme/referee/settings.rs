//! What the owner decides about play.

use std::time::Duration;

use serde::Deserialize;

use super::{Player, UserId};
use crate::game::{Rules, Turns};

/// The most duels and open challenges at once. They are part of the state that every move loads, so they must be few.
pub const MAX_DUELS: usize = 20;

#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The rules of the next game or duel to start.
    pub rules: Rules,
    pub next_game: NextGame,
    /// The least time between one player's shots in the shared game.
    pub pause: Duration,
    pub blocked: Vec<Account>,
    pub duels: DuelSettings,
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
    pub most: usize,
}

impl Default for DuelSettings {
    fn default() -> Self {
        Self { enabled: true, turns: Turns::default(), days: 7, most: MAX_DUELS }
    }
}

impl Settings {
    pub(super) fn blocks(&self, player: &Player) -> bool {
        self.blocked.iter().any(|account| match account {
            Account::Login(login) => player.is_called(login),
            Account::Id(id) => player.id == Some(*id),
        })
    }
}
