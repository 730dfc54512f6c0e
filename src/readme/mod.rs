//! The README game: from a visitor's issue to a saved move, a redrawn README and a reply.

pub mod bot;
pub mod config;
pub mod files;
pub mod git;
pub mod github;
pub mod inbox;
pub mod page;
pub mod parse;
pub mod preview;
pub mod referee;
pub mod render;
pub mod setup;
pub mod store;
