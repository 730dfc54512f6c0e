//! What the owner decides about play.

use std::time::Duration;

use serde::Deserialize;

use super::Player;
use crate::game::{Rules, Turns};

/// Live duels are part of the state that every move loads, so they must be few.
pub const MAX_DUELS: usize = 20;

#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The rules of the next game or duel to start.
    pub rules: Rules,
    pub next_game: NextGame,
    /// The least time between one player's shots in the shared game.
    pub pause: Duration,
    /// Logins, or ids in decimal.
    pub blocked: Vec<String>,
    pub duels: DuelSettings,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NextGame {
    #[default]
    Automatic,
    OnRequest,
}

#[derive(Clone, Copy, Debug)]
pub struct DuelSettings {
    /// Whether one can start. Those under way can always be finished.
    pub enabled: bool,
    pub turns: Turns,
    /// How long a duel or a challenge may be left.
    pub days: usize,
    /// Duels and open challenges together.
    pub most: usize,
}

impl Default for DuelSettings {
    fn default() -> Self {
        Self { enabled: true, turns: Turns::default(), days: 7, most: MAX_DUELS }
    }
}

impl Settings {
    pub(super) fn blocks(&self, player: &Player) -> bool {
        let key = player.key().to_string();
        self.blocked.iter().any(|name| player.is_called(name) || *name == key)
    }
}
