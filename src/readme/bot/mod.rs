//! The bot: load, decide, draw, save, send. `run`, `move`, `check`, `init` and `preview` differ only in
//! the files that they give it, and in what they do with its edits.

mod decide;
mod draw;
mod earlier;
mod load;
mod local;
mod outage;
pub mod own_branch;
mod own_files;
mod place;
mod publish;
mod run;
mod save;

pub use decide::{Decision, decide};
pub use draw::{draw, draw_unplayed};
pub use load::{Context, LoadedGame, load};
pub use local::{Local, ReplyFormat};
pub use own_files::own_files;
pub use place::Place;
pub use run::{Outcome, Played, Run};
pub use save::save;
