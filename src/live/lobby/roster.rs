//! Lists who is online.

use super::{Activity, Event, Key, Lobby, Member, Presence, Roster, key};

/// The most players that a list names. A roster only counts the rest.
pub const MAX_LISTED_PLAYERS: usize = 100;

impl Lobby {
    pub(super) fn roster(&self) -> Roster {
        self.roster_of(self.members.iter())
    }

    /// Sends a player the list of online players whose names contain `sought`. An exact match comes
    /// first, so that it is never cut from a long list.
    pub(super) fn find(&mut self, who: &Key, sought: String) {
        let part = key(&sought);
        let others = self.members.iter().filter(|(who, _)| who.contains(&part) && **who != part);
        let roster = self.roster_of(self.members.get_key_value(&part).into_iter().chain(others));
        let is_known = self.profiles.contains_key(&part);
        self.tell(who, Event::Found { sought, roster, is_known });
    }

    /// Returns a roster of those of these members who are connected.
    fn roster_of<'a>(&self, members: impl Iterator<Item = (&'a Key, &'a Member)>) -> Roster {
        let mut connected =
            members.filter(|(_, member)| matches!(member.presence, Presence::Connected(_)));
        let mut players = Vec::new();
        for (who, member) in connected.by_ref().take(MAX_LISTED_PLAYERS) {
            players.push((member.name.clone(), self.activity(who, member)));
        }
        Roster { online: players.len() + connected.count(), players }
    }

    fn activity(&self, who: &Key, member: &Member) -> Activity {
        match member.room.map(|id| &self.rooms[&id].game).filter(|game| game.ending.is_none()) {
            None => Activity::Free,
            Some(game) if game.side_of(who).is_some() => Activity::Playing,
            Some(_) => Activity::Watching,
        }
    }
}
