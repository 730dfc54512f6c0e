//! What both wings draw with: themes, tiles and the text board. No I/O.

mod image;
pub mod odds;
pub mod square;
pub mod theme;
mod theme_name;

pub use image::Image;
pub use theme::{OWN_TILES, Theme};
pub use theme_name::ThemeName;
