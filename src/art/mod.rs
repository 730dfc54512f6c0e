//! What both wings draw with: themes, tiles, the text board, and keeping text text. No I/O.

mod image;
mod numbers;
pub mod odds;
mod ship_group;
pub mod square;
mod text;
mod text_board;
pub mod theme;
mod theme_name;

pub use image::Image;
pub use numbers::{count, percent, thousands};
pub use ship_group::ShipGroup;
pub use text::{attribute, one_line};
pub use text_board::{Mark, TextBoard};
pub use theme::{OWN_TILES, Theme};
pub use theme_name::ThemeName;
