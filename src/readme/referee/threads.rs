//! Which game each thread has been shown, and so which game a comment there is for.

use serde::{Deserialize, Serialize};

use super::{
    Address, Command, CommentId, DuelEvent, IssueNumber, Origin, Report, Request, Ruling, State,
};

/// The most threads that are kept. An older one only has to be shown its board again.
const MAX_THREADS: usize = 200;

/// The threads of the games under way, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Threads(Vec<Thread>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Thread {
    issue: IssueNumber,
    #[serde(flatten)]
    game: Origin,
    /// The comments up to this one were written before the thread showed that game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    after: Option<CommentId>,
}

impl Threads {
    /// The game that the writer of a comment was looking at, if that is known.
    pub fn game_of(&self, address: Address) -> Option<Origin> {
        let thread = self.0.iter().find(|thread| thread.issue == address.thread)?;
        (address.comment > thread.after).then_some(thread.game)
    }

    /// Notes what the reply to a request will show. `newest` is the newest comment that has been read.
    pub fn note(&mut self, request: &Request, report: &Report, newest: Option<CommentId>) {
        if let Ruling::Duel { event: DuelEvent::Began { duel, thread: Some(issue), .. }, .. } =
            report.ruling
        {
            let accepted =
                self.0.iter_mut().filter(|thread| thread.game == Origin::Challenge(issue));
            accepted.for_each(|thread| thread.game = Origin::Duel(duel));
        }
        let Some((issue, game)) = request.thread().zip(report.shows) else { return };
        // A comment can come before an issue's first reply, and is then for what that issue asks for.
        let is_as_asked = !request.is_a_comment()
            && !matches!((&request.input.command, game), (Command::Duel(_), Origin::Game(_)));
        self.show(issue, game, newest.filter(|_| !is_as_asked));
    }

    /// Drops the threads of games that are over. Those that are about to be answered will be shown the
    /// shared game as it now stands.
    pub fn bring_up_to_date(
        &mut self,
        state: &State,
        answered: &[IssueNumber],
        newest: Option<CommentId>,
    ) {
        let current = Origin::Game(state.shared.number());
        for thread in self.0.iter_mut().filter(|thread| answered.contains(&thread.issue)) {
            if matches!(thread.game, Origin::Game(_)) && thread.game != current {
                (thread.game, thread.after) = (current, newest);
            }
        }
        self.0.retain(|thread| thread.game == current || state.duels.is_under_way(thread.game));
        self.0.drain(..self.0.len().saturating_sub(MAX_THREADS));
    }

    fn show(&mut self, issue: IssueNumber, game: Origin, after: Option<CommentId>) {
        if !self.0.iter().any(|thread| (thread.issue, thread.game) == (issue, game)) {
            self.0.retain(|thread| thread.issue != issue);
            self.0.push(Thread { issue, game, after });
        }
    }
}
