//! The shared game: titles to commands, the referee, standings and the outbox. No I/O.

mod command;
mod ids;
mod ledger;
mod player;
mod referee;
mod round;
mod ruling;
mod standings;
mod state;
pub mod title;

pub use command::{Command, Mistake, Order, Request, Target};
pub use ids::{IssueNumber, RepositoryId, UserId};
pub use ledger::Ledger;
pub use player::{Player, PlayerKey};
pub use referee::{Arena, HouseRules, NextGame, Referee};
pub use round::{Finished, Layout, Move, Round};
pub use ruling::{Effect, Refusal, Report, Ruling};
pub use standings::{MOST_LEADERS, Score, Standings};
pub use state::State;
