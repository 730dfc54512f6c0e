//! The bot: from waiting issues and comments to a saved move, a redrawn README and a reply.

mod batch;
mod edits;
mod local;
mod pass;
mod queue;
mod replies;
mod retry;
mod run;

pub use batch::Batch;
pub use edits::draw_unplayed;
pub use local::Local;
pub use pass::{Context, Pass};
pub use retry::Retry;
pub use run::{Played, Run};
