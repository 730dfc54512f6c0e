//! Live play's ways in: the terminal, `nc` and the browser. The game itself is in `lobby/`.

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
