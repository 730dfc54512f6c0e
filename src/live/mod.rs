//! Live play: games in the terminal, over `nc` and in a browser.
//!
//! - `terminal` and `server` are the two ways to play, and do all of the I/O.
//! - `dialogue` is the typed conversation that they share. It reads each line with `input`, as
//!   `fleet_file` does for the lines of a file.
//! - `render` turns events into text and JSON.
//! - [`lobby`] holds the players and their games.

mod dialogue;
mod fleet_file;
mod input;
pub mod lobby;
mod render;
mod server;
mod terminal;

pub use fleet_file::read_fleet_file;
pub use server::{Limits, Server, Store};
pub use terminal::{Screen, Terminal};
