//! The bot's pipeline: load, decide, draw, save and send.
//!
//! The commands `run`, `move`, `check`, `init` and `preview` all use this pipeline. They differ
//! only in the files that they give it, and in what they do with the edits that it returns.

mod carry;
mod copy;
mod decide;
mod download;
mod draw;
mod load;
mod local;
mod locate;
mod outage;
pub mod own_branch;
mod own_files;
mod publish;
mod refusal;
mod retry;
mod run;
mod save;
mod workspace;

pub(crate) use decide::{Decision, decide};
pub use draw::{draw, draw_unplayed};
pub(crate) use load::{Context, LoadedGame, load};
pub use local::{LocalGame, ReplyFormat};
pub use own_files::own_files;
pub use run::{Outcome, Run, RunResult};
pub(crate) use save::save;
pub use workspace::{Remote, Workspace};
