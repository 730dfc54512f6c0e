//! Lists who is online.

use super::{Activity, Event, Key, Lobby, Member, Presence, Roster, key};

/// How many players a list names. A roster counts the rest.
pub const MAX_LISTED_PLAYERS: usize = 100;

impl Lobby {
    pub(super) fn roster(&self) -> Roster {
        self.list(self.members.iter())
    }

    /// Tells a player who has this text in their name. The one with exactly that name comes first,
    /// so that a long list cannot leave them out.
    pub(super) fn find(&mut self, who: &Key, sought: String) {
        let part = key(&sought);
        let others = self.members.iter().filter(|(who, _)| who.contains(&part) && **who != part);
        let roster = self.list(self.members.get_key_value(&part).into_iter().chain(others));
        self.tell(
            who,
            Event::Found { sought, roster, is_known: self.profiles.contains_key(&part) },
        );
    }

    fn list<'a>(&self, members: impl Iterator<Item = (&'a Key, &'a Member)>) -> Roster {
        let mut here = members.filter(|(_, member)| matches!(member.presence, Presence::Here(_)));
        let players: Vec<_> = (here.by_ref().take(MAX_LISTED_PLAYERS))
            .map(|(who, member)| (member.name.clone(), self.activity(who, member)))
            .collect();
        Roster { online: players.len() + here.count(), players }
    }

    fn activity(&self, who: &Key, member: &Member) -> Activity {
        match member.room.map(|id| &self.rooms[&id].game).filter(|game| game.ending.is_none()) {
            None => Activity::Free,
            Some(game) if game.side_of(who).is_some() => Activity::Playing,
            Some(_) => Activity::Watching,
        }
    }
}
