//! The README game's rules of play: the shared game, duels and scores. No I/O.

mod command;
mod decide;
mod duel;
mod duels;
mod finished;
mod forgetting;
mod ids;
mod leaderboard;
mod medal;
mod moment;
mod own_fleet;
mod player;
mod prize_order;
mod ruling;
pub mod scoring;
mod season;
mod settings;
mod shared_game;
mod shot_odds;
mod standings;
mod state;
mod threads;

pub use command::{
    Command, Direction, DuelCommand, Input, Mistake, NearMiss, Origin, Placing, Request, Target,
};
pub use decide::{DuelFleets, Games, Referee, players_to_load};
pub use duel::Duel;
pub use duels::{Challenge, Duels, RankedDuellist};
pub use finished::{Ending, Finished, Game, LoggedShot};
pub use forgetting::{Forgetting, players_in};
pub use ids::{Address, CommentId, IssueNumber, RepositoryId, UserId};
pub use medal::Medal;
pub use moment::Moment;
pub use player::{Contender, Player, PlayerKey};
pub use prize_order::{are_leaders_crowded_out, prize_order};
pub use ruling::{DuelEnd, DuelEvent, DuelRefusal, Effect, FiredShot, Refusal, Report, Ruling};
pub use season::{Champion, Leader, Season, SeasonRule, Seasons};
pub use settings::{Account, DuelSettings, MAX_DUELS, NextGame, Settings};
pub use shared_game::{Move, SharedGame};
pub use shot_odds::ShotOdds;
pub use standings::{LastDuel, MAX_LEADERS, OpeningScore, Ranks, Score, ScoreNotLoaded, Standings};
pub use state::{BestGame, Opening, PreviousGame, State};
pub use threads::Threads;
