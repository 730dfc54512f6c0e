//! Live play's ways in: the terminal, `nc` and the browser. The game itself is in `lobby/`.

mod accept;
mod dialogue;
mod hub;
mod layout;
mod limits;
mod link;
pub mod lobby;
mod render;
mod server;
mod tcp;
mod telnet;
mod terminal;
mod vault;
mod web;
mod words;

pub use layout::read_layout;
pub use limits::Limits;
pub use server::Server;
pub use terminal::{Screen, Terminal};
pub use vault::Vault;
