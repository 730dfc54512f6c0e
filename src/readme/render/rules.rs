//! The page that the block's link to the rules leads to.

use super::{View, reply::help, say};
use crate::game::Sight;

pub const PATH: &str = ".battleship/rules.md";

/// It changes only with the rules and the settings, and not with each shot.
pub fn page(view: View) -> String {
    let sight = Sight::new(view.state.shared.sight().rules().clone());
    let (title, fleet) = (say!(view.messages, "help"), view.messages.fleet(&sight));
    format!(
        "# {title}\n\n{}\n\n{fleet}\n\n{}\n{}",
        say!(view.messages, "intro"),
        help(view, &sight, "A1"),
        view.way_home()
    )
}
