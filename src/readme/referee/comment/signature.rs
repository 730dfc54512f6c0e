//! The hidden lines that end every reply. By them a later run knows what has been answered, and which
//! game a thread was last shown. They are protocol, and never change.

use crate::readme::referee::{CommentId, IssueNumber, Origin, ReplyTo, Sender, title::origin};

const OPENING: &str = "<!-- battleship:reply";
const SENDER: &str = "<!-- battleship:sender ";

/// What a reply says about itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signature {
    pub to: ReplyTo,
    /// The game that the reply shows.
    pub shows: Option<Origin>,
    /// Whose request it answers, if that changed nothing and so has only this reply as its record.
    pub unrecorded: Option<Sender>,
}

impl Signature {
    pub fn write(self) -> String {
        let shows = self.shows.map(|shows| format!("<!-- {} -->\n", origin::marker(shows)));
        let to = match self.to {
            ReplyTo::Issue => String::new(),
            ReplyTo::Comment(CommentId(id)) => format!(" comment {id}"),
            ReplyTo::OtherIssue(IssueNumber(number)) => format!(" issue {number}"),
        };
        let sender = self.unrecorded.map(|Sender(tag)| format!("{SENDER}{tag} -->\n"));
        format!("{}{}{OPENING}{to} -->", sender.unwrap_or_default(), shows.unwrap_or_default())
    }

    /// The signature in a comment's last line. Anyone can type one, so its author has to be checked.
    pub fn read(body: &str) -> Option<Self> {
        let (before, last) = body.trim_end().rsplit_once('\n').unwrap_or(("", body.trim_end()));
        let words: Vec<_> =
            last.strip_prefix(OPENING)?.strip_suffix("-->")?.split_whitespace().collect();
        let to = match words[..] {
            [] => ReplyTo::Issue,
            ["comment", id] => ReplyTo::Comment(CommentId(id.parse().ok()?)),
            ["issue", number] => ReplyTo::OtherIssue(IssueNumber(number.parse().ok()?)),
            _ => return None,
        };
        // A reply of format 1 has no line for its game, but its last link names that too.
        let shows =
            before.rmatch_indices("Battleship").find_map(|(at, _)| origin::named_in(&before[at..]));
        let tag =
            before.rsplit_once(SENDER).and_then(|(_, rest)| rest.split_once(' ')?.0.parse().ok());
        Some(Self { to, shows, unrecorded: tag.map(Sender) })
    }
}
