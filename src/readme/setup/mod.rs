//! Adds the game to a checkout, checks the checkout for problems, and removes the game again.

mod check;
mod init;
mod remove;
mod review;
mod stray_settings;
pub mod workflow;

pub(crate) use check::check;
pub(crate) use init::init;
pub use remove::{Removed, remove};
pub use review::{Findings, REVIEWED_PATHS, review};
