//! Renders the state as the README block, replies, SVG and text. This module does no I/O.
//!
//! The sentences of the block, the replies and the replays are in the catalogue of messages. Commit
//! messages and `status` are for the owner, and are written here in English.

pub mod block;
mod board;
mod canvas;
pub mod commit;
pub mod heat;
pub mod images;
mod links;
mod markup;
mod messages;
pub mod notes;
pub mod outage;
mod phrases;
pub mod picture;
mod plain_text;
pub mod replay;
pub mod reply;
pub mod results;
pub mod rules;
mod shown;
pub mod status;
mod victory;
pub mod workflow;

pub use board::marked;
pub use links::{Links, ReadmePageKind, Repository};
use messages::say;
pub use messages::{Language, Messages, OwnMessages};

use crate::{
    art::Theme,
    game::Cell,
    readme::referee::{Finished, Settings, Standings, State},
};

/// Everything that the renderer draws from. A view holds no hidden ship, so nothing that is drawn
/// from it can leak one.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub state: &'a State,
    pub standings: &'a Standings,
    /// The finished games that a reply may have to show.
    pub finished: [&'a [Finished]; 2],
    /// The squares that the shared board marks.
    pub marked: &'a [Cell],
    pub settings: &'a Settings,
    pub links: &'a Links,
    /// The file that holds the game, if the settings name one.
    pub readme: Option<&'a str>,
    /// Whether the owner allows the links to the project and to installing it.
    pub gives_credit: bool,
    pub theme: &'a Theme,
    pub messages: &'a Messages,
}
