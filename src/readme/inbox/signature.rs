//! The hidden last line of all that the bot writes, which keeps it from being sent twice.

use super::allowance::Sender;
use crate::readme::referee::{Address, CommentId, IssueNumber, Moment};

pub const OPENING: &str = "<!-- battleship:reply";

/// The last line of the reply to this post.
pub fn of(address: Address) -> String {
    match (address.comment, address.lapse) {
        (Some(CommentId(id)), _) => format!("{OPENING} comment {id} -->"),
        (None, Some(duel)) => format!("{OPENING} lapse {duel} -->"),
        (None, None) => format!("{OPENING} -->"),
    }
}

/// The last line of the issue that tells the owner of an outage.
pub const OUTAGE: &str = "<!-- battleship:outage -->";

/// The last line of the comment that tells a sender of the outage in this issue.
pub fn of_waiting(IssueNumber(outage): IssueNumber, Sender(sender): Sender) -> String {
    format!("<!-- battleship:waiting {outage} {sender} -->")
}

/// The last line of the issue that announces the winners as of this end of play.
pub fn of_results(ends: Moment) -> String {
    format!("<!-- battleship:results {ends} -->")
}

/// The last line of the comment that corrects that issue to these winners.
pub fn of_correction(winners: &[Sender]) -> String {
    let winners: String = winners.iter().map(|Sender(winner)| format!(" {winner}")).collect();
    format!("<!-- battleship:correction{winners} -->")
}
