//! Adding the game to a checkout, and finding what would stop it there.

mod check;
mod init;
mod review;
mod stray_settings;
pub mod workflow;

pub use check::check;
pub use init::init;
pub use review::{Findings, review};
