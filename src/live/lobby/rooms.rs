//! Keeps track of who is at which game. A room outlasts its game, until the last person leaves, so
//! that talk about a result stays among those who saw it.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Instant,
};

use super::{
    Audience, Change, Contender, Event, GameId, Key, LiveGame, Lobby, Presence, Refusal, key,
    roster::MAX_LISTED_PLAYERS,
};

/// The longest chat message that is accepted, in characters.
const MAX_CHAT_CHARS: usize = 200;

/// A game and the members who are at it.
pub struct Room {
    pub game: LiveGame,
    /// The game's players and its spectators.
    pub occupants: Vec<Key>,
    pub turn_clock: TurnClock,
}

/// How long a game has been waiting for its next shot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TurnClock {
    /// The next tick starts the clock, so a player never gets less than the limit.
    Reset,
    Since(Instant),
    Overdue,
}

impl Lobby {
    pub(super) fn watch(&mut self, who: &Key, player: &Key) -> Result<(), Refusal> {
        self.check_is_free(who)?;
        let name = self.members.get(player).ok_or(Refusal::NotOnline)?.name.clone();
        let (id, _) = self.game_and_side(player).map_err(|_| Refusal::NotPlaying { name })?;
        self.enter_room(who, id);
        self.send_view(who, Change::Shown)?;
        self.broadcast_occupants(id);
        self.send_deadlines(who, id);
        Ok(())
    }

    pub(super) fn go_to_lobby(&mut self, who: &Key) -> Result<(), Refusal> {
        self.check_is_free(who)?;
        self.leave_room(who);
        self.tell(who, Event::InLobby);
        Ok(())
    }

    /// Sends a chat message to everyone at the sender's game, or to the lobby if the sender is at
    /// none. Those at a finished game hear the lobby too, since they are free to be challenged.
    pub(super) fn say(
        &mut self,
        who: &Key,
        text: &str,
        to: Option<Audience>,
    ) -> Result<(), Refusal> {
        let from = self.members[who].name.clone();
        let room = self.members[who].room;
        let audience = if room.is_some() { Audience::Game } else { Audience::Lobby };
        if text.is_empty() {
            return Err(Refusal::EmptyChat);
        }
        if text.chars().count() > MAX_CHAT_CHARS {
            return Err(Refusal::TooLong { max: MAX_CHAT_CHARS });
        }
        if to.is_some_and(|to| to != audience) {
            return Err(Refusal::WrongAudience);
        }
        let mut readers = BTreeSet::from([room]);
        if room.is_none() {
            let finished = self.rooms.iter().filter(|(_, other)| other.game.ending.is_some());
            readers.extend(finished.map(|(&id, _)| Some(id)));
        }
        self.tell_rooms(&readers, Event::Chat { audience, from, text: text.to_owned() });
        Ok(())
    }

    /// Gives a game a room, moves its players there and calls off their challenges.
    pub(super) fn open_room(&mut self, game: LiveGame) -> GameId {
        self.games_begun += 1;
        let id = GameId(self.games_begun);
        let players: Vec<_> = game.sides.iter().filter_map(Contender::person).map(key).collect();
        self.rooms.insert(id, Room { game, occupants: Vec::new(), turn_clock: TurnClock::Reset });
        let mut old_rooms = BTreeMap::new();
        for who in &players {
            if let Some(old) = self.take_out_of_room(who) {
                old_rooms.insert(old, who);
            }
        }
        for who in &players {
            self.call_off_challenges(who);
            self.enter_room(who, id);
        }
        self.broadcast_view(id, Change::Began);
        for (&old, who) in &old_rooms {
            if self.rooms.get(&old).is_some_and(|room| room.game.side_of(who).is_some()) {
                self.tell_room(Some(old), Event::MovedOn { name: self.members[*who].name.clone() });
            }
        }
        for old in old_rooms.into_keys() {
            self.broadcast_occupants(old);
        }
        self.broadcast_occupants(id);
        id
    }

    fn enter_room(&mut self, who: &Key, id: GameId) {
        if self.members[who].room != Some(id) {
            self.leave_room(who);
            self.members.entry(who.clone()).and_modify(|member| member.room = Some(id));
            self.rooms.entry(id).and_modify(|room| room.occupants.push(who.clone()));
        }
    }

    /// Takes a member out of their room, if they are in one, and tells those who stay.
    pub(super) fn leave_room(&mut self, who: &Key) {
        let Some(id) = self.take_out_of_room(who) else { return };
        if self.rooms.get(&id).is_some_and(|room| room.game.side_of(who).is_some()) {
            self.tell_room(Some(id), Event::Left { name: self.members[who].name.clone() });
        }
        self.broadcast_occupants(id);
    }

    /// Sends everyone in a room the list of its connected players and spectators, who are the
    /// readers of its chat.
    pub(super) fn broadcast_occupants(&mut self, id: GameId) {
        let Some(Room { game, occupants, .. }) = self.rooms.get(&id) else { return };
        let members = occupants.iter().map(|who| &self.members[who]);
        let connected = members.filter(|member| matches!(member.presence, Presence::Connected(_)));
        let (players, mut watchers): (Vec<_>, Vec<_>) = connected
            .map(|member| member.name.clone())
            .partition(|name| game.side_of(name).is_some());
        watchers.truncate(MAX_LISTED_PLAYERS);
        self.tell_room(Some(id), Event::Company { players, watchers });
    }

    /// Takes a member out of their room without telling anyone, and returns which room that was.
    fn take_out_of_room(&mut self, who: &Key) -> Option<GameId> {
        self.roster_has_changed = true;
        let id = self.members.get_mut(who)?.room.take()?;
        let occupants = &mut self.rooms.get_mut(&id)?.occupants;
        occupants.retain(|other| other != who);
        if occupants.is_empty() {
            self.rooms.remove(&id);
        }
        Some(id)
    }
}
