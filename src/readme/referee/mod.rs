//! Titles to commands, the referee of the shared game and of duels, standings and the outbox. No I/O.

mod audit;
mod command;
mod decide;
mod duel;
mod duels;
mod finished;
mod house;
mod ids;
mod ledger;
mod medal;
mod player;
mod round;
mod ruling;
mod scoring;
mod standings;
mod state;
pub mod title;
mod verdict;

pub use audit::audit;
pub use command::{Command, DuelCommand, Mistake, Order, Origin, Request, Target};
pub use decide::{Arena, DuelFleets, Referee};
pub use duel::Duel;
pub use finished::{Ending, Finished, Game, Volley};
pub use house::{DuelRules, HouseRules, MOST_DUELS, NextGame};
pub use ids::{IssueNumber, RepositoryId, UserId};
pub use ledger::Ledger;
pub use medal::Medal;
pub use player::{Contender, Player, PlayerKey};
pub use round::{Move, Round};
pub use ruling::{DuelEnd, DuelEvent, DuelRefusal, Effect, Refusal, Report, Ruling};
pub use standings::{MOST_LEADERS, Score, Standings};
pub use state::State;
pub use verdict::Verdict;
