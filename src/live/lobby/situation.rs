//! Summarises how other people's actions currently affect one player. A browser draws its notices
//! from the latest summary, so a notice cannot outlive its cause.

use std::collections::HashMap;

use super::{ClientId, Contender, Key, Lobby, Presence, key, roster::MAX_LISTED_PLAYERS};

/// The challenges, invitations and absences that concern one player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Situation {
    /// Whether the player has a side in a game under way.
    pub is_playing: bool,
    /// The players who have challenged this one.
    pub challengers: Vec<String>,
    /// The player whom this one has challenged.
    pub challenged: Option<String>,
    /// The invited friends who are waiting for this player's game to end.
    pub callers: Vec<String>,
    /// The players who have lost their connection to the game that this one plays in or watches.
    /// Each has the seconds that are left before they forfeit, or `None` if their rival is not a
    /// person, in which case the game is only paused.
    pub absent: Vec<(String, Option<u64>)>,
    /// The player who has run over the turn limit in this one's game.
    pub overdue: Option<String>,
    /// A player who has gone from the finished game that this one is at to another game.
    pub moved_on: Option<String>,
}

impl Lobby {
    /// Returns the situation of each of these clients that has joined. It takes many clients at
    /// once because finding the challengers means iterating over all the members.
    pub fn situations(&self, clients: &[ClientId]) -> Vec<(ClientId, Situation)> {
        let mut situations: HashMap<&Key, (ClientId, Situation)> = HashMap::new();
        for client in clients {
            if let Some(who) = self.clients.get(client) {
                situations.entry(who).or_insert_with(|| (*client, self.own_situation(who)));
            }
        }
        if situations.is_empty() {
            return Vec::new();
        }
        for member in self.members.values() {
            if let Some(rival) = &member.challenging
                && let Some((_, situation)) = situations.get_mut(rival)
            {
                situation.challengers.push(member.name.clone());
            }
            if let Some(inviter) = &member.awaited_inviter
                && matches!(member.presence, Presence::Connected(_))
                && let Some((_, situation)) = situations.get_mut(inviter)
                && situation.is_playing
                && situation.callers.len() < MAX_LISTED_PLAYERS
            {
                situation.callers.push(member.name.clone());
            }
        }
        situations.into_values().collect()
    }

    /// Returns a member's situation without its challengers and callers.
    fn own_situation(&self, who: &Key) -> Situation {
        let member = &self.members[who];
        let mut situation = Situation {
            is_playing: self.game_and_side(who).is_ok(),
            challenged: member.challenging.as_ref().map(|rival| self.members[rival].name.clone()),
            ..Situation::default()
        };
        let Some(id) = member.room else { return situation };
        let game = &self.rooms[&id].game;
        for name in game.sides.iter().filter_map(Contender::person) {
            let player = key(name);
            if game.ending.is_some() {
                if self.game_and_side(&player).is_ok() {
                    situation.moved_on = Some(name.to_owned());
                }
            } else if let Some((name, left)) = self.time_to_return(&player) {
                situation.absent.push((name, left.map(|left| left.as_secs())));
            }
        }
        if situation.is_playing
            && let Some(side) = self.overdue_side(id)
        {
            situation.overdue = game.sides[side.index()].person().map(str::to_owned);
        }
        situation
    }
}
