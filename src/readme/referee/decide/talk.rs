//! Decides whether a comment that is not quite a command gets a hint, or is left alone as chat.

use super::Games;
use crate::{
    game::{Cell, Side},
    readme::referee::{Command, Duel, DuelCommand, NearMiss, Origin, Player, Request, State},
};

/// Returns the kind of near miss that a request is, or `None` if the request is a command. A "yes"
/// is a command only from the rival that the thread's challenge names.
pub fn near_miss<'a>(state: &State, request: &'a Request) -> Option<&'a NearMiss> {
    match &request.input.command {
        Command::NearMiss(near_miss) => Some(near_miss),
        Command::Duel(DuelCommand::Yes) => {
            let challenge = request.thread().and_then(|thread| state.duels.challenge_in(thread));
            let writer = request.player.as_ref();
            let accepts =
                challenge.zip(writer).is_some_and(|(open, writer)| open.has_rival(writer));
            if accepts { None } else { Some(&NearMiss::Vague) }
        }
        _ => None,
    }
}

/// Returns `true` if a near miss is meant for the game, which means that its writer plays in the
/// thread and is not chatting with a rival. `origin` is the game that the comment would be for.
pub fn deserves_a_hint(
    games: &Games,
    request: &Request,
    origin: Option<Origin>,
    near_miss: &NearMiss,
) -> bool {
    let duels = &games.state.duels;
    let Some(writer) = &request.player else { return false };
    let Some(thread) = request.thread() else { return false };
    if let Some(Origin::Duel(number)) = origin
        && let Some(duel) = duels.numbered(number)
    {
        return !duel.is_between_people() || is_attempted_command(duel, near_miss);
    }
    let challenge = duels.challenge_in(thread);
    if let Some(open) = challenge
        && (open.rival.is_none() || open.has_rival(writer) || open.player.is(writer))
    {
        return true;
    }
    let shooters = shooters_in_the_thread(&games.state, request);
    let score = games.standings.of(writer).ok().flatten();
    let last_duel = score.and_then(|score| score.last_duel.as_ref());
    if let Some(last_duel) = last_duel
        && last_duel.thread == Some(thread)
    {
        // Two people go on chatting after their duel.
        return last_duel.rival.person().is_none() || *near_miss != NearMiss::Vague;
    }
    if shooters.iter().any(|shooter| shooter.is(writer)) {
        return true;
    }
    // If nobody is known to play in the thread, anybody gets a hint there.
    let has_a_duel = duels.live.iter().any(|duel| duel.thread == Some(thread));
    shooters.is_empty() && challenge.is_none() && !has_a_duel
}

/// Returns `true` if a duellist's near miss is an attempt at a command. Mentioning a square that
/// either side has already fired at is only chat.
fn is_attempted_command(duel: &Duel, near_miss: &NearMiss) -> bool {
    let is_untouched = |cell: &Cell| {
        let mut shots = Side::BOTH.into_iter().flat_map(|side| duel.battle().sight(side).shots());
        shots.all(|shot| shot.cell != *cell)
    };
    match near_miss {
        NearMiss::Command => true,
        NearMiss::Squares(cells) => cells.iter().any(is_untouched),
        NearMiss::Vague => false,
    }
}

/// Returns the players who have fired from the request's thread, in this shared game or the one
/// before.
fn shooters_in_the_thread<'a>(state: &'a State, request: &Request) -> Vec<&'a Player> {
    let moves = state.recent_visitors_moves();
    moves.filter(|played| played.issue == request.thread()).map(|played| played.player).collect()
}
