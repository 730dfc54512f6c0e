//! Battleship on a GitHub profile README, played through issues.
//!
//! The product is the `battleship` binary. The library offers only [`game`], the rules themselves,
//! and [`engine`], the odds and the computer's shots.

#![warn(missing_docs)]

mod arena;
mod bot;
mod cli;
mod config;
pub mod engine;
mod files;
pub mod game;
mod git;
mod github;
mod live;
mod lobby;
mod log;
mod preview;
mod render;
mod setup;
mod store;
mod theme_name;

pub use cli::main;
