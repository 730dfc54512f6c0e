//! Battleship on a GitHub profile README, played through issues.
//!
//! The product is the `battleship` binary. The library offers only [`game`], the rules themselves,
//! and [`engine`], the odds and the computer's shots. With `default-features = false` it is just
//! those, and needs no HTTP, database or command-line crate.

#![warn(missing_docs)]
#![cfg_attr(
    not(all(feature = "readme", feature = "live")),
    allow(
        dead_code,
        unused_imports,
        reason = "the shared modules have parts that only one wing uses"
    )
)]

#[cfg(feature = "cli")]
mod art;
#[cfg(feature = "cli")]
mod cli;
pub mod engine;
pub mod game;
#[cfg(feature = "cli")]
mod input_file;
#[cfg(feature = "live")]
mod live;
#[cfg(feature = "cli")]
mod log;
#[cfg(feature = "readme")]
mod readme;

#[cfg(feature = "cli")]
pub use cli::main;
