//! Which game a player was looking at, and which one their reply shows.

use super::Games;
use crate::readme::referee::{DuelEvent, Mistake, Origin, Refusal, Request, Ruling, duels::Duels};

/// The game that a request is for. To its players, the thread in which a duel ended stays that duel's.
pub fn before(games: &Games, request: &Request) -> Option<Origin> {
    request.input.origin.or_else(|| {
        let last = games.standings.of(request.player.as_ref()?).ok()??.last_duel.as_ref()?;
        (request.is_a_comment() && last.thread == request.thread())
            .then_some(Origin::Duel(last.number))
    })
}

/// The game that the reply shows. `game` is the number of the shared game before the request.
pub fn after(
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
