//! Decides which game a request is for, and which game its reply shows.

use serde::{Deserialize, Serialize};

use super::{
    Address, Command, CommentId, DuelEvent, Duels, IssueNumber, Mistake, Origin, Player, Refusal,
    Request, Ruling, Standings, State,
};

/// The maximum length of each list in `Threads`. A thread whose entry is dropped only has to be
/// shown its board again.
const MAX_ENTRIES: usize = 200;

/// What the bot's replies have shown in each thread.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Threads {
    /// The games that have been shown, oldest first. A thread has an entry for the last shared game
    /// that it showed, and one for each duel under way that it has shown.
    #[serde(rename = "threads")]
    shown: Vec<ShownGame>,
    /// The threads whose latest reply is a hint.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hinted: Vec<IssueNumber>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct ShownGame {
    issue: IssueNumber,
    #[serde(flatten)]
    game: Origin,
    /// The newest comment that was written before the thread showed the game, or `None` if every
    /// comment in the thread counts as written afterwards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    after: Option<CommentId>,
}

impl Threads {
    /// Returns the game that a request is for, or `None` for an issue that names none.
    ///
    /// A comment is for its writer's duel if that duel is played in the thread. Otherwise a duel
    /// command or a near miss is for the thread's open challenge, and anything else is for the
    /// shared game.
    pub(super) fn game_of(
        &self,
        request: &Request,
        state: &State,
        standings: &Standings,
    ) -> Option<Origin> {
        let Some(address @ Address { thread: issue, comment: Some(_), .. }) = request.address
        else {
            return request.input.origin;
        };
        if let Some(writer) = &request.player
            && let Some(duel) = self.duel_of(writer, address, state, standings)
        {
            return Some(duel);
        }
        let may_be_about_a_duel =
            matches!(request.input.command, Command::Duel(_) | Command::NearMiss(_));
        if may_be_about_a_duel && state.duels.challenge_in(issue).is_some() {
            return Some(Origin::Challenge(issue));
        }
        Some(self.shared_game_in(issue).unwrap_or(Origin::Game(state.shared.number())))
    }

    /// Returns the writer's duel in a thread. A comment that was written under a duel which has
    /// just ended is still for that duel, so that it fires neither in a rematch nor in the shared
    /// game.
    fn duel_of(
        &self,
        writer: &Player,
        address: Address,
        state: &State,
        standings: &Standings,
    ) -> Option<Origin> {
        let live = state.duels.of(writer);
        let score = standings.of(writer).ok().flatten();
        let last = score.and_then(|score| score.last_duel.as_ref());
        let numbers = [live.map(|duel| duel.number), last.map(|duel| duel.number)];
        let mut duels = numbers.into_iter().flatten().map(Origin::Duel);
        if let Some(seen) = duels.find(|&duel| self.had_shown(address, duel)) {
            return Some(seen);
        }
        let live = live.filter(|duel| duel.thread == Some(address.thread))?;
        Some(Origin::Duel(live.number))
    }

    /// Returns the last shared game that a thread has shown, if it has shown one.
    fn shared_game_in(&self, issue: IssueNumber) -> Option<Origin> {
        let mut in_the_thread = self.shown.iter().filter(|shown| shown.issue == issue);
        Some(in_the_thread.find(|shown| shown.game.is_shared())?.game)
    }

    /// Returns `true` if a thread had shown this game by the time that a comment was written.
    pub(super) fn had_shown(&self, comment: Address, game: Origin) -> bool {
        self.shown.iter().any(|shown| {
            shown.issue == comment.thread && shown.game == game && comment.comment > shown.after
        })
    }

    /// Returns `true` if the bot's latest reply in a thread is a hint.
    pub(super) fn last_reply_is_hint(&self, issue: IssueNumber) -> bool {
        self.hinted.contains(&issue)
    }

    /// Records what the reply to a request shows. `newest` is the newest comment that has been
    /// read.
    pub(super) fn record(
        &mut self,
        request: &Request,
        ruling: &Ruling,
        shows: Option<Origin>,
        newest: Option<CommentId>,
    ) {
        // A duel can be played in the thread of its challenge, wherever that was accepted.
        if let Ruling::Duel { event: DuelEvent::Began { duel, thread: Some(issue), .. }, .. } =
            *ruling
        {
            self.add(issue, Origin::Duel(duel), None);
        }
        let Some(issue) = request.thread() else { return };
        self.hinted.retain(|&hinted| hinted != issue);
        if let Ruling::Hint { .. } = ruling {
            self.hinted.push(issue);
        }
        if let Some(game @ (Origin::Game(_) | Origin::Duel(_))) = shows {
            // A comment can be written before the issue's first reply. Such a comment is for the
            // game that the issue asks for.
            let is_a_refused_duel =
                matches!(request.input.command, Command::Duel(_)) && game.is_shared();
            let shows_what_the_issue_asked = !request.is_comment() && !is_a_refused_duel;
            let after = if shows_what_the_issue_asked { None } else { newest };
            self.add(issue, game, after);
        }
    }

    /// Records that a thread has shown a game, unless that is recorded already. A shared game
    /// replaces the thread's previous shared game.
    fn add(&mut self, issue: IssueNumber, game: Origin, after: Option<CommentId>) {
        if self.shown.iter().any(|shown| shown.issue == issue && shown.game == game) {
            return;
        }
        if game.is_shared() {
            self.shown.retain(|shown| shown.issue != issue || !shown.game.is_shared());
        }
        self.shown.push(ShownGame { issue, game, after });
    }

    /// Records that the threads in `showing_shared` are about to get a reply with the current
    /// shared game. Then drops the entries of duels that are over, and the oldest entries beyond
    /// the limit.
    pub(super) fn end_batch(
        &mut self,
        state: &State,
        showing_shared: &[IssueNumber],
        newest: Option<CommentId>,
    ) {
        for &issue in showing_shared {
            self.add(issue, Origin::Game(state.shared.number()), newest);
        }
        self.shown.retain(|shown| shown.game.is_shared() || state.duels.is_under_way(shown.game));
        self.shown.drain(..self.shown.len().saturating_sub(MAX_ENTRIES));
        self.hinted.drain(..self.hinted.len().saturating_sub(MAX_ENTRIES));
    }
}

/// Returns the game that the reply to a request shows, or `None` if it shows no board. `origin` is
/// the game that the request was for, and `game` the number of the shared game before the request.
pub(super) fn game_in_reply(
    duels: &Duels,
    request: &Request,
    origin: Option<Origin>,
    game: u32,
    ruling: &Ruling,
) -> Option<Origin> {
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
        Ruling::Duel { event: DuelEvent::CalledOff { .. }, .. }
        | Ruling::Fired { .. }
        | Ruling::Started { .. } => None,
        Ruling::Duel { event, .. } => event.duel(),
        _ if request.is_comment() => {
            if origin.is_some_and(|origin| duels.is_under_way(origin)) {
                return origin;
            }
            own_duel.filter(|duel| duel.thread == request.thread()).map(|duel| duel.number)
        }
        Ruling::Refused(Refusal::Duel(_) | Refusal::Unclear(Mistake::NoDuelCell)) => {
            own_duel.map(|duel| duel.number)
        }
        // A duel that has lost its thread is found again by asking for one's stats.
        Ruling::Stats => own_duel.filter(|duel| duel.thread.is_none()).map(|duel| duel.number),
        _ => None,
    };
    let shared = origin.filter(|origin| origin.is_shared()).unwrap_or(Origin::Game(game));
    Some(duel.map_or(shared, Origin::Duel))
}
