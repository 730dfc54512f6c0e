//! State to README block, replies, SVG and text. Every sentence that a player reads is here. No I/O.

pub mod block;
mod board;
mod canvas;
pub mod commit;
pub mod heat;
mod links;
mod markup;
mod phrases;
pub mod replay;
pub mod reply;
pub mod splice;
pub mod status;

pub use links::{Links, Repository};
pub use markup::Medium;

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
}
