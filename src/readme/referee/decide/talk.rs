//! Decides whether a comment that only resembles a command is talk.

use crate::readme::referee::{Command, DuelCommand, Origin, Player, Request, State};

/// Whether a request is only talk, coming from this player. `origin` is the game that it is for.
pub fn is_talk(state: &State, request: &Request, origin: Option<Origin>) -> bool {
    let writer = request.player.as_ref();
    match request.input.command {
        Command::Duel(DuelCommand::Yes) => {
            let challenge = request.thread().and_then(|thread| state.duels.challenge_in(thread));
            !challenge.zip(writer).is_some_and(|(challenge, writer)| challenge.names(writer))
        }
        Command::NearMiss(_) => {
            let players = players_in_the_thread(state, request, origin);
            let is_a_player =
                writer.is_some_and(|writer| players.iter().any(|player| player.is(writer)));
            // A thread in which nobody is known to have played is anybody's.
            !players.is_empty() && !is_a_player
        }
        _ => false,
    }
}

fn players_in_the_thread<'a>(
    state: &'a State,
    request: &Request,
    origin: Option<Origin>,
) -> Vec<&'a Player> {
    if let Some(Origin::Duel(number)) = origin {
        return state.duels.numbered(number).into_iter().flat_map(|duel| duel.people()).collect();
    }
    if let Some(challenge) = request.thread().and_then(|thread| state.duels.challenge_in(thread)) {
        return vec![&challenge.player];
    }
    let games = state.previous.iter().map(|previous| &previous.shared).chain([&state.shared]);
    let moves = games.flat_map(|game| game.visitors_moves());
    moves.filter(|played| played.issue == request.thread()).map(|played| played.player).collect()
}
