//! Titles to commands, the referee of the shared game and of duels, standings and the outbox. No I/O.

mod audit;
mod command;
mod decide;
mod duel;
mod duels;
mod finished;
mod ids;
mod ledger;
mod medal;
mod player;
mod ruling;
mod scoring;
mod settings;
mod shared_game;
mod shot_odds;
mod standings;
mod state;
pub mod title;

pub use audit::audit;
pub use command::{Command, DuelCommand, Input, Mistake, Origin, Request, Target};
pub use decide::{DuelFleets, Games, Referee};
pub use duel::Duel;
pub use finished::{Ending, Finished, Game, LoggedShot};
pub use ids::{IssueNumber, RepositoryId, UserId};
pub use ledger::Ledger;
pub use medal::Medal;
pub use player::{Contender, Player, PlayerKey};
pub use ruling::{DuelEnd, DuelEvent, DuelRefusal, Effect, Refusal, Report, Ruling};
pub use settings::{Account, DuelSettings, MAX_DUELS, NextGame, Settings};
pub use shared_game::{Move, SharedGame};
pub use shot_odds::ShotOdds;
pub use standings::{MAX_LEADERS, Ranks, Score, ScoreNotLoaded, Standings};
pub use state::State;
