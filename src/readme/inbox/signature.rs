//! The hidden last line of a reply, which keeps that reply from being sent twice.

use crate::readme::referee::{Address, CommentId};

pub const OPENING: &str = "<!-- battleship:reply";

/// The last line of the reply to this post.
pub fn of(address: Address) -> String {
    match (address.comment, address.lapse) {
        (Some(CommentId(id)), _) => format!("{OPENING} comment {id} -->"),
        (None, Some(duel)) => format!("{OPENING} lapse {duel} -->"),
        (None, None) => format!("{OPENING} -->"),
    }
}
