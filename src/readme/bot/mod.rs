//! The bot: from open issues to a saved move, a redrawn README and a reply.

mod local;
mod page;
mod patience;
mod queue;
mod replies;
mod run;
mod table;

pub use local::Local;
pub use page::{draw_unplayed, find_readme};
pub use patience::Patience;
pub use run::Run;
pub use table::{Backlog, Setting, Table};
