//! Comments that are for the game only if the right person writes them.

use super::Games;
use crate::readme::referee::{Command, DuelCommand, Origin, Player, Request};

impl Games {
    /// Whether a request is only talk, coming from this player, and so gets no reply.
    pub fn is_talk(&self, request: &Request) -> bool {
        let (duels, player) = (&self.state.duels, request.player.as_ref());
        let is_them = |other: &Player| player.is_some_and(|player| player.is(other));
        let challenge = request.thread().and_then(|thread| duels.challenge_in(thread));
        match request.input.command {
            Command::Duel(DuelCommand::Yes) => {
                !challenge.zip(player).is_some_and(|(challenge, player)| challenge.names(player))
            }
            Command::NearMiss(_) => {
                let players: Vec<&Player> = match (request.input.origin, challenge) {
                    (Some(Origin::Duel(number)), _) => {
                        duels.numbered(number).into_iter().flat_map(|duel| duel.people()).collect()
                    }
                    (_, Some(challenge)) => vec![&challenge.player],
                    _ => {
                        let games = self.state.previous.iter().map(|previous| &previous.shared);
                        let moves = games
                            .chain([&self.state.shared])
                            .flat_map(|game| game.visitors_moves());
                        moves
                            .filter(|played| played.issue == request.thread())
                            .map(|played| played.player)
                            .collect()
                    }
                };
                // A thread in which nobody is known to have played is anybody's.
                !players.is_empty() && !players.into_iter().any(is_them)
            }
            _ => false,
        }
    }
}
