//! Decides which game a request is for, and which game its reply shows.

use serde::{Deserialize, Serialize};

use super::{
    Address, Command, CommentId, DuelEvent, Duels, IssueNumber, Mistake, Origin, Refusal, Request,
    Ruling, Standings, State,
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
    /// Returns the game that the player was looking at, or `None` if that is not known.
    ///
    /// An issue names its game itself. A comment is for the game that its thread had shown by then,
    /// or else for the player's last duel if that ended in the thread.
    pub(super) fn game_of(&self, request: &Request, standings: &Standings) -> Option<Origin> {
        let Some(Address { thread: issue, comment: comment @ Some(_), .. }) = request.address
        else {
            return request.input.origin;
        };
        let shown = self.0.iter().find(|thread| thread.issue == issue && comment > thread.after);
        if let Some(thread) = shown {
            return Some(thread.game);
        }
        let last_duel = standings.of(request.player.as_ref()?).ok()??.last_duel.as_ref()?;
        (last_duel.thread == Some(issue)).then_some(Origin::Duel(last_duel.number))
    }

    /// Records the game that the reply to a request shows. `newest` is the newest comment that has been read.
    pub(super) fn record(
        &mut self,
        request: &Request,
        ruling: &Ruling,
        shows: Option<Origin>,
        newest: Option<CommentId>,
    ) {
        if let Ruling::Duel { event: DuelEvent::Began { duel, thread: Some(issue), .. }, .. } =
            *ruling
        {
            for thread in &mut self.0 {
                if thread.game == Origin::Challenge(issue) {
                    thread.game = Origin::Duel(duel);
                }
            }
        }
        let Some((issue, game)) = request.thread().zip(shows) else { return };
        // A comment can come before an issue's first reply, and is then for what that issue asks for.
        let is_as_asked = !request.is_a_comment()
            && !matches!((&request.input.command, game), (Command::Duel(_), Origin::Game(_)));
        if !self.0.iter().any(|thread| thread.issue == issue && thread.game == game) {
            let after = if is_as_asked { None } else { newest };
            self.0.retain(|thread| thread.issue != issue);
            self.0.push(Thread { issue, game, after });
        }
    }

    /// Drops the threads of games that are over. Those that are about to be answered will be shown the
    /// shared game as it now stands.
    pub(super) fn drop_finished(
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
}

/// Returns the game that the reply to a request shows, or `None` if it shows no board. `origin` is the
/// game that the request was for, and `game` the number of the shared game before the request.
pub(super) fn game_in_reply(
    duels: &Duels,
    request: &Request,
    origin: Option<Origin>,
    game: u32,
    ruling: &Ruling,
) -> Option<Origin> {
    let shared =
        origin.filter(|origin| matches!(origin, Origin::Game(_))).or(Some(Origin::Game(game)));
    let own_duel = request.player.as_ref().and_then(|player| duels.of(player));
    let duel = match ruling {
        Ruling::Install
        | Ruling::Hint { .. }
        | Ruling::Forgotten
        | Ruling::Refused(Refusal::PastTheAllowance) => {
            return None;
        }
        Ruling::Duel { event: DuelEvent::Challenged { thread }, .. } => {
            return thread.map(Origin::Challenge);
        }
        Ruling::Duel { event: DuelEvent::Withdrew, .. } if request.is_a_comment() => return None,
        Ruling::Duel { event, .. } => event.duel(),
        // Otherwise a comment changes nothing of what its thread is about.
        _ if request.is_a_comment() => {
            let live = origin.filter(|&origin| duels.is_under_way(origin));
            return live.or(duels.subject_of(request.thread()?)).or(origin).or(shared);
        }
        Ruling::Refused(Refusal::Duel(_) | Refusal::Unclear(Mistake::NoDuelCell)) => {
            own_duel.map(|duel| duel.number)
        }
        // A duel that has lost its thread is found again by asking for one's stats.
        Ruling::Stats => own_duel.filter(|duel| duel.thread.is_none()).map(|duel| duel.number),
        _ => None,
    };
    duel.map(Origin::Duel).or(shared)
}
