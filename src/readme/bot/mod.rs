//! The bot: from open issues to a saved move, a redrawn README and a reply.

mod edits;
mod local;
mod pass;
mod queue;
mod replies;
mod retry;
mod run;

pub use edits::{draw_unplayed, find_readme};
pub use local::Local;
pub use pass::{Batch, Context, Pass};
pub use retry::Retry;
pub use run::Run;
