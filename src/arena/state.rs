//! What every move loads and saves.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Finished, Ledger, Round, standings::Ranks};
use crate::game::Rules;

/// The public state of the shared game. It holds no hidden ship, and does not grow with age:
/// scores and older games are stored beside it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub round: Round,
    /// Shots in all games.
    pub shots: u64,
    /// Games that were won, as against restarted.
    pub games: u32,
    pub ranks: Ranks,
    /// The game that ended last. It is `round` itself while the next game waits to be asked for.
    pub previous: Option<Finished>,
    pub ledger: Ledger,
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
            ledger: Ledger::default(),
        }
    }

    /// The game before the one on the board.
    pub fn earlier_round(&self) -> Option<&Round> {
        let previous = self.previous.as_ref().map(|finished| &finished.round);
        previous.filter(|round| round.number() != self.round.number())
    }
}
