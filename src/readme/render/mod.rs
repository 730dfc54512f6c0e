//! State to README block, replies, SVG and text. Every sentence that a player reads is here. No I/O.

mod board;
mod canvas;
pub mod commit;
pub mod heat;
mod markup;
mod phrases;
pub mod readme;
pub mod replay;
pub mod reply;
mod site;
pub mod splice;
pub mod status;

pub use markup::Medium;
pub use site::{Repository, Site};

use crate::{
    art::Theme,
    readme::referee::{Standings, State},
};

/// All that there is to draw. It holds no hidden ship, so nothing drawn from it can leak one.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub state: &'a State,
    pub standings: &'a Standings,
    pub site: &'a Site,
    pub theme: &'a Theme,
}
