//! Battleship on a GitHub profile README, played through issues.
//!
//! The product is the `battleship` binary. The library offers only [`game`], the rules themselves,
//! and [`engine`], the odds and the computer's shots.

#![warn(missing_docs)]

mod art;
mod cli;
pub mod engine;
pub mod game;
mod live;
mod log;
mod readme;

pub use cli::main;
