//! Live play: games in the terminal, over `nc` and in a browser.
//!
//! - `terminal` and `server` are the two ways to play, and do all of the I/O. The terminal reads
//!   from `keyboard`, and keeps a player's results in `records`.
//! - `dialogue` is the text interface that the terminal and the server share.
//! - `input` parses a typed line, and `fleet_file` parses a file of ship placements.
//! - `render` turns events into text and JSON.
//! - [`lobby`] holds the players and their games.

mod dialogue;
mod fleet_file;
mod input;
mod keyboard;
pub mod lobby;
mod records;
mod render;
mod server;
mod terminal;

pub use fleet_file::read_fleet_file;
pub use keyboard::Keyboard;
pub use records::Records;
pub use server::{Limits, Server, Store};
pub use terminal::{Screen, Terminal};
