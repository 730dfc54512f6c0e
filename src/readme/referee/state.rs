//! What every move loads and saves.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Ledger, Player, Round, duels::Duels, standings::Ranks};
use crate::game::Rules;

/// All that is public and in play. It holds no hidden ship, and does not grow with age: scores and
/// finished games are stored beside it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub round: Round,
    /// Shots in all shared games.
    pub shots: u64,
    /// Shared games that were won, as against restarted.
    pub games: u32,
    /// By hits, of everyone who has fired in a shared game.
    pub ranks: Ranks,
    /// The shared game that ended last. It is `round` itself while the next waits to be asked for.
    pub previous: Option<Previous>,
    /// Finished games of every kind.
    pub replays: u32,
    pub best: Option<Best>,
    pub duels: Duels,
    pub ledger: Ledger,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Previous {
    pub replay: u32,
    pub round: Round,
}

/// The shortest shared game since the rules last changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub replay: u32,
    pub game: u32,
    pub shots: usize,
    pub winner: Player,
    pub rules: Rules,
}

impl State {
    /// Game 1, before its first shot.
    pub fn new(rules: Rules, now: Timestamp) -> Self {
        Self {
            round: Round::new(1, rules, now),
            shots: 0,
            games: 0,
            ranks: Ranks::default(),
            previous: None,
            replays: 0,
            best: None,
            duels: Duels::default(),
            ledger: Ledger::default(),
        }
    }

    /// Shared shots and duels' moves together: how far play has come.
    pub fn moves(&self) -> u64 {
        self.shots.saturating_add(self.duels.moves)
    }

    /// The game before the one on the board.
    pub fn earlier(&self) -> Option<&Previous> {
        self.previous.as_ref().filter(|previous| previous.round.number() != self.round.number())
    }
}
