//! State to README block, replies, SVG and text. Every sentence that a player reads is here. No I/O.

mod board;
mod canvas;
pub mod commit;
pub mod heat;
mod image;
pub mod live;
mod markup;
pub mod odds;
mod phrases;
pub mod readme;
pub mod replay;
pub mod reply;
mod site;
pub mod splice;
mod square;
pub mod status;
mod theme;
pub mod trial;

pub use image::Image;
pub use markup::{Medium, attribute, one_line};
pub use site::{Repository, Site};
pub use theme::{OWN_TILES, Theme};

use crate::arena::{Standings, State};
pub use crate::theme_name::ThemeName;

/// All that there is to draw. It holds no hidden ship, so nothing drawn from it can leak one.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub state: &'a State,
    pub standings: &'a Standings,
    pub site: &'a Site,
    pub theme: &'a Theme,
}
