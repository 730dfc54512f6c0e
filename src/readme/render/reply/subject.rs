//! Which game a reply shows. The next comment in its thread is taken to be for that game, so a reply
//! to a comment never changes what the thread is about.

use super::ReplyContext;
use crate::readme::{
    referee::{
        Challenge, Duel, DuelEvent, Finished, Game, Mistake, Origin, Refusal, Report, Ruling,
    },
    render::View,
};

#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Shared,
    Duel(&'a Duel),
    Challenge(&'a Challenge),
    FinishedDuel(&'a Finished),
    /// A duel or a challenge that is over, of which there is nothing to show.
    Past(Option<Origin>),
}

impl<'a> Subject<'a> {
    pub fn of(context: ReplyContext<'a>, report: &Report) -> Self {
        let (view, duels) = (context.view, &context.view.state.duels);
        let own_duel = context.player.and_then(|player| duels.of(player));
        let own_thread = context.thread().map(Origin::Challenge);
        match &report.ruling {
            Ruling::Fired { .. } | Ruling::Started { .. } => Self::Shared,
            Ruling::Install | Ruling::Forgotten => Self::Past(None),
            Ruling::Duel { event: DuelEvent::Challenged { thread }, .. } => {
                let own = context.player.and_then(|player| duels.challenge_of(player));
                let origin = thread.map(Origin::Challenge).or(own_thread);
                own.map_or_else(|| Self::current(view, origin), Self::Challenge)
            }
            Ruling::Duel { event, .. } => match event.duel() {
                Some(number) => Self::numbered(view, number),
                None if context.answers_a_comment() => Self::current(view, own_thread),
                None => Self::Shared,
            },
            _ if context.answers_a_comment() => match report.origin {
                None | Some(Origin::Game(_)) => Self::Shared,
                Some(Origin::Duel(number)) if duels.numbered(number).is_none() => {
                    // A rematch may have taken the place of the duel that the comment was written for.
                    Self::current(
                        view,
                        context
                            .thread()
                            .and_then(|thread| duels.subject_of(thread))
                            .or(report.origin),
                    )
                }
                origin => Self::current(view, origin),
            },
            Ruling::Refused(Refusal::Duel(_) | Refusal::Unclear(Mistake::NoDuelCell)) => {
                own_duel.map_or(Self::Shared, Self::Duel)
            }
            // A duel that cannot be played in its thread is found again by asking for one's stats.
            Ruling::Stats => {
                own_duel.filter(|duel| duel.thread.is_none()).map_or(Self::Shared, Self::Duel)
            }
            Ruling::Help | Ruling::Following { .. } | Ruling::Refused(_) => Self::Shared,
        }
    }

    /// What a comment that follows the reply is for.
    pub fn origin(self, view: View) -> Option<Origin> {
        match self {
            Self::Shared => Some(view.shared_origin()),
            Self::Duel(_) | Self::FinishedDuel(_) => {
                self.duel().map(|duel| Origin::Duel(duel.number))
            }
            Self::Challenge(challenge) => challenge.thread.map(Origin::Challenge),
            Self::Past(origin) => origin,
        }
    }

    /// The duel that is shown, whether it is under way or finished.
    pub fn duel(self) -> Option<&'a Duel> {
        match self {
            Self::Duel(duel) => Some(duel),
            Self::FinishedDuel(Finished { game: Game::Duel { duel, .. }, .. }) => Some(duel),
            _ => None,
        }
    }

    /// The live duel or the open challenge that an origin stands for.
    fn current(view: View<'a>, origin: Option<Origin>) -> Self {
        let duels = &view.state.duels;
        let challenge = match origin {
            Some(Origin::Challenge(thread)) => duels.challenge_in(thread).map(Self::Challenge),
            _ => None,
        };
        challenge
            .or(origin.and_then(|origin| duels.shown(origin)).map(Self::Duel))
            .unwrap_or(Self::Past(origin))
    }

    fn numbered(view: View<'a>, number: u32) -> Self {
        let finished = view.finished.into_iter().flatten().map(Self::FinishedDuel);
        let mut known = view.state.duels.live.iter().map(Self::Duel).chain(finished);
        known
            .find(|subject| subject.duel().is_some_and(|duel| duel.number == number))
            .unwrap_or(Self::Past(Some(Origin::Duel(number))))
    }
}
