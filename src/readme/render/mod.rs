//! State to README block, replies, SVG and text. No I/O.
//!
//! The sentences of the block, the replies and the replays are in the catalogue of messages. Commit
//! messages and `status` are for the owner, and are written here in English.

pub mod block;
mod board;
mod canvas;
pub mod commit;
pub mod heat;
mod links;
mod markup;
mod messages;
mod phrases;
pub mod replay;
pub mod reply;
pub mod splice;
pub mod status;

pub use links::{Links, Repository};
pub use markup::Medium;
pub use messages::Messages;
use messages::say;

use crate::{
    art::Theme,
    readme::referee::{Standings, State},
};

/// All that there is to draw. It holds no hidden ship, so nothing drawn from it can leak one.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub state: &'a State,
    pub standings: &'a Standings,
    pub links: &'a Links,
    pub theme: &'a Theme,
    pub messages: &'a Messages,
}

impl<'a> View<'a> {
    pub fn new(
        state: &'a State,
        standings: &'a Standings,
        links: &'a Links,
        theme: &'a Theme,
        medium: Medium,
    ) -> Self {
        Self { state, standings, links, theme, messages: Messages::english(medium) }
    }
}
