//! Signatures: the hidden last line of everything that the bot writes. The bot looks for a
//! signature to avoid sending the same text twice.

use super::allowance::Sender;
use crate::readme::referee::{Address, CommentId, IssueNumber, Moment};

/// The start of every reply's signature.
pub const OPENING: &str = "<!-- battleship:reply";

/// Returns the signature of the reply to this post.
pub fn of(address: Address) -> String {
    match (address.comment, address.lapse) {
        (Some(CommentId(id)), _) => format!("{OPENING} comment {id} -->"),
        (None, Some(duel)) => format!("{OPENING} lapse {duel} -->"),
        (None, None) => format!("{OPENING} -->"),
    }
}

/// The signature of the issue that tells the owner of an outage.
pub const OUTAGE: &str = "<!-- battleship:outage -->";

/// Returns the signature of the comment that tells a sender of the outage with this issue number.
pub fn of_waiting(IssueNumber(outage): IssueNumber, Sender(sender): Sender) -> String {
    format!("<!-- battleship:waiting {outage} {sender} -->")
}

/// Returns the signature of the issue that announces the winners for this end of play.
pub fn of_results(ends: Moment) -> String {
    format!("<!-- battleship:results {ends} -->")
}

/// Returns the signature of the comment that corrects the announcement to these winners.
pub fn of_correction(winners: &[Sender]) -> String {
    let winners: String = winners.iter().map(|Sender(winner)| format!(" {winner}")).collect();
    format!("<!-- battleship:correction{winners} -->")
}
