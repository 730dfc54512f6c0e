//! What the README game and live play both draw with: themes, tiles, the text board, and the
//! escaping of untrusted text. It does no I/O.

mod colours;
mod fleet_entry;
mod image;
mod numbers;
pub mod odds;
pub mod square;
mod style;
mod text;
mod text_board;
pub mod theme;

pub use colours::{Colour, Colours};
pub use fleet_entry::FleetEntry;
pub use image::Image;
pub use numbers::{count, percent, thousands};
pub use style::Style;
pub use text::{attribute, one_line};
pub use text_board::{Mark, TextBoard};
pub use theme::{OWN_TILES, Theme};
