//! The game that a reply shows, as it stands when the reply is sent.

use super::ReplyContext;
use crate::readme::{
    referee::{Challenge, Duel, DuelEvent, Finished, Game, Origin, Report, Ruling},
    render::View,
};

#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Shared,
    Duel(&'a Duel),
    Challenge(&'a Challenge),
    FinishedDuel(&'a Finished),
    /// The reply shows no game, or its duel or challenge has ended since.
    Nothing,
}

impl<'a> Subject<'a> {
    pub fn of(context: ReplyContext<'a>, report: &Report) -> Self {
        let view = context.view;
        let duels = &view.state.duels;
        let current = match (report.shows, &report.ruling) {
            (_, Ruling::Duel { event: DuelEvent::Challenged { .. }, .. }) => {
                context.player.and_then(|player| duels.challenge_of(player)).map(Self::Challenge)
            }
            (Some(Origin::Game(_)), _) => Some(Self::Shared),
            (Some(Origin::Duel(number)), Ruling::Duel { .. }) => {
                Self::live_or_finished(view, number)
            }
            (Some(Origin::Duel(number)), _) => duels.numbered(number).map(Self::Duel),
            (Some(Origin::Challenge(thread)), _) => duels.challenge_in(thread).map(Self::Challenge),
            (None, _) => None,
        };
        current.unwrap_or(Self::Nothing)
    }

    /// Returns the duel that the reply shows, whether it is under way or finished.
    pub fn duel(self) -> Option<&'a Duel> {
        match self {
            Self::Duel(duel) => Some(duel),
            Self::FinishedDuel(Finished { game: Game::Duel { duel, .. }, .. }) => Some(duel),
            _ => None,
        }
    }

    fn live_or_finished(view: View<'a>, number: u32) -> Option<Self> {
        let finished = view.finished.into_iter().flatten().map(Self::FinishedDuel);
        let mut known = view.state.duels.live.iter().map(Self::Duel).chain(finished);
        known.find(|subject| subject.duel().is_some_and(|duel| duel.number == number))
    }
}
