//! Plays through numbered issues and their comments, as visitors do.

use super::*;
use crate::readme::{
    parse::comment,
    referee::{Duel, Input},
};

/// The repository's owner, whose login [`Harness`] gives to the referee.
pub const OWNER: i64 = 0;
pub const AMY: i64 = 1;
pub const BOB: i64 = 2;
pub const STRANGER: i64 = 3;

pub fn refused(refusal: DuelRefusal) -> Ruling {
    Ruling::Refused(Refusal::Duel(refusal))
}

/// A game and its issues, which are numbered from 1.
pub struct Issues {
    pub harness: Harness,
    issues: u64,
    comments: u64,
}

impl Issues {
    /// Returns a game on the [`full_board`].
    pub fn new() -> Self {
        Self::with_rules(full_board())
    }

    pub fn with_rules(rules: Rules) -> Self {
        Self { harness: Harness::new(rules, 0), issues: 0, comments: 0 }
    }

    pub fn settings(&mut self) -> &mut Settings {
        &mut self.harness.settings
    }

    pub fn state(&self) -> &State {
        &self.harness.games.state
    }

    /// Returns the request of a new issue with this action in its title.
    pub fn issue(&mut self, id: i64, action: &str) -> Request {
        self.issues += 1;
        let address = Some(Address::of_issue(IssueNumber(self.issues)));
        Request { address, ..self.harness.request(id, action) }
    }

    /// Returns the request of a new comment, or `None` if the comment is only chat.
    pub fn comment(&mut self, issue: u64, id: i64, text: &str) -> Option<Request> {
        self.comments += 1;
        Some(Request {
            input: Input { command: comment::parse(text)?, origin: None },
            player: Some(player(id)),
            address: Some(Address::of_comment(IssueNumber(issue), CommentId(self.comments))),
            at: self.harness.now,
        })
    }

    /// Returns the ruling on a new issue.
    pub fn open(&mut self, id: i64, action: &str) -> Ruling {
        let request = self.issue(id, action);
        self.harness.batch(&[request]).remove(0)
    }

    /// Returns the ruling on a new issue whose link was made for `origin`.
    pub fn follow_link(&mut self, id: i64, action: &str, origin: Origin) -> Ruling {
        let mut request = self.issue(id, action);
        request.input.origin = Some(origin);
        self.harness.batch(&[request]).remove(0)
    }

    /// Returns the ruling on a comment that gets a reply.
    pub fn say(&mut self, issue: u64, id: i64, text: &str) -> Ruling {
        self.say_at_once(issue, &[(id, text)]).remove(0)
    }

    /// Returns the rulings on comments that are all written before any is answered.
    pub fn say_at_once(&mut self, issue: u64, comments: &[(i64, &str)]) -> Vec<Ruling> {
        let requests: Vec<_> =
            comments.iter().map(|&(id, text)| self.comment(issue, id, text).unwrap()).collect();
        self.harness.batch(&requests)
    }

    /// Starts a duel in a new issue. Amy fires first, and Bob second.
    pub fn start_duel(&mut self) {
        self.open(AMY, "challenge|anyone");
        self.say(self.issues, BOB, "accept");
    }

    /// Returns the numbers of the duels under way.
    pub fn live_duels(&self) -> Vec<u32> {
        self.state().duels.live.iter().map(|duel| duel.number).collect()
    }

    /// Returns the squares that each side of the oldest duel under way has fired at.
    pub fn fired_in_the_duel(&self) -> [String; 2] {
        let duel: &Duel = &self.state().duels.live[0];
        Side::BOTH.map(|side| squares(duel.battle().sight(side)))
    }

    pub fn fired_in_the_shared_game(&self) -> String {
        squares(self.state().shared.sight())
    }
}

fn squares(sight: &Sight) -> String {
    sight.shots().iter().map(|shot| shot.cell.to_string()).collect::<Vec<_>>().join(" ")
}
