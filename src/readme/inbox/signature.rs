//! The hidden last line of all that the bot writes, which keeps it from being sent twice.

use jiff::civil::Date;

use super::allowance::Sender;
use crate::readme::referee::{Address, CommentId, IssueNumber};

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

/// The last line of the issue that announces the winners as of this day.
pub fn of_results(day: Date) -> String {
    format!("<!-- battleship:results {day} -->")
}
