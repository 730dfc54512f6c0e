//! What the owner and a visitor are told when the game has stopped.

use super::{Messages, markup::mention, say};
use crate::{art::one_line, readme::referee::IssueNumber};

/// It does not begin with the game's name, so it is never read as a move.
pub const TITLE: &str = "The Battleship game has stopped";

/// An error can quote the owner's files, which may be longer than an issue can be.
const MAX_CAUSE: usize = 2000;

/// `cause` has its remedy. It stands in a code span, which keeps it text and, unlike a block, wraps.
pub fn for_the_owner(logins: &[String], cause: &str) -> String {
    let mentions: Vec<_> = logins.iter().filter_map(|login| mention(login)).collect();
    let cause: String = one_line(cause).chars().take(MAX_CAUSE).collect();
    let longest_run = cause.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    format!(
        "{}: the game cannot go on until this is mended.\n\n> Cause: {fence} {cause} {fence}\n\n\
         Moves wait meanwhile. Afterwards, run the Battleship workflow from the Actions tab, unless \
         your commit has started it. The first good run plays them, and closes this issue.",
        mentions.join(" "),
        fence = "`".repeat(longest_run + 1),
    )
}

pub fn for_a_visitor(messages: &Messages, outage: IssueNumber) -> String {
    format!("⏳ {}", say!(messages, "move-waits", issue = outage.to_string()))
}
