//! What the owner and a visitor are told when the game has stopped.

use super::{Messages, markup::mention, say};
use crate::{art::sanitise_line, readme::referee::IssueNumber};

/// The title of the outage issue. It does not begin with the game's name, so it is never parsed as
/// a move.
pub const TITLE: &str = "The Battleship game has stopped";

/// The most characters of an error that are quoted. An error can include the owner's files, which
/// may be longer than an issue can be.
const MAX_CAUSE_CHARACTERS: usize = 2000;

/// Returns the body of the outage issue, which mentions `logins`. `cause` is the error together
/// with its remedy. The cause is put in a code span, which disables markup and, unlike a code
/// block, wraps.
pub fn for_the_owner(logins: &[String], cause: &str) -> String {
    let mentions: Vec<_> = logins.iter().filter_map(|login| mention(login)).collect();
    let cause: String = sanitise_line(cause).chars().take(MAX_CAUSE_CHARACTERS).collect();
    let longest_run = cause.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    format!(
        "{}: the game cannot go on until this is mended.\n\n> Cause: {fence} {cause} {fence}\n\n\
         Moves wait meanwhile. Afterwards, run the Battleship workflow from the Actions tab, unless \
         your commit has started it. The first good run plays them, and closes this issue.",
        mentions.join(" "),
        fence = "`".repeat(longest_run + 1),
    )
}

/// Returns the reply that tells a visitor that their move is waiting, and refers to the outage
/// issue.
pub fn for_a_visitor(messages: &Messages, outage: IssueNumber) -> String {
    format!("⏳ {}", say!(messages, "move-waits", issue = outage.to_string()))
}
