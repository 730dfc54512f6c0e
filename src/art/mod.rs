//! The drawing code that the README game and live play share: themes, tiles, the text board, and
//! the escaping of untrusted text. It does no I/O.

mod colour;
mod colours;
pub mod drawings;
mod fleet_entry;
mod image;
mod motion;
mod numbers;
pub mod odds;
pub mod palette;
pub mod scene;
pub mod square;
mod style;
mod text;
mod text_board;
pub mod theme;
mod theme_name;
pub mod tile;

pub use colour::Colour;
pub use colours::Colours;
pub use drawings::REPLACEABLE_TILES;
pub use fleet_entry::FleetEntry;
pub use image::Image;
pub use numbers::{count, percent, thousands};
pub use style::Style;
pub use text::{escape_html, sanitise_line};
pub use text_board::{Mark, TextBoard};
pub use theme::Theme;
pub use theme_name::ThemeName;
