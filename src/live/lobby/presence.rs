//! Handles players who join, leave, lose their connection and come back.

use std::time::Instant;

use super::{
    Change, ClientId, CloseReason, Ending, Event, Key, Lobby, Member, Presence, Refusal, key,
};

/// Arrivals and departures are announced only up to this many members. In a larger lobby they would
/// be noise.
const MAX_MEMBERS_FOR_ARRIVALS: usize = 20;

impl Lobby {
    /// Lets a player in without a profile, so that nothing about them is saved.
    pub fn admit_guest(&mut self, client: ClientId) {
        self.add_client(client, "you");
    }

    /// Handles a lost connection. A member who is at a game or has been challenged keeps their
    /// place for a while, and any other member is removed at once.
    pub fn disconnect(&mut self, client: ClientId, now: Instant) {
        self.now = now;
        let Some(who) = self.clients.remove(&client) else { return };
        let room = self.members[&who].room;
        if room.is_none() && self.challengers(&who).is_empty() {
            return self.remove_member(&who);
        }
        self.members
            .entry(who.clone())
            .and_modify(|member| member.presence = Presence::Dropped(now));
        self.withdraw_challenge(&who, false);
        self.roster_has_changed = true;
        let Some(id) = room else { return };
        if let Some(absence) = self.dropped_event(&who) {
            self.tell_room(Some(id), absence);
        }
        self.broadcast_occupants(id);
    }

    /// Records whether writes to the store are failing, and tells every client if that has changed.
    pub fn set_saving_fails(&mut self, is_failing: bool) {
        if std::mem::replace(&mut self.is_saving_failing, is_failing) != is_failing {
            for client in self.clients.keys().copied().collect::<Vec<_>>() {
                self.tell_client(client, Event::Saving { is_failing });
            }
        }
    }

    /// Lets a client in under a name. A new name gets a profile, whose code is `offer` or else a
    /// random one. A known name needs its code, in either `code` or `offer`. If `code` is `None`
    /// and `offer` does not match, the client is asked for the code, and the result is `Ok`
    /// although it has not joined.
    pub(super) fn join(
        &mut self,
        client: ClientId,
        name: &str,
        code: Option<&str>,
        offer: Option<&str>,
    ) -> Result<(), Refusal> {
        let code_to_send = match (self.profiles.get(&key(name)), code, offer) {
            // A client that gives a code, and offers none, is returning with a mistyped name.
            (None, Some(_), None) => return Err(Refusal::NoSuchName),
            (None, ..) => Some(self.register(name, offer)?),
            (Some(profile), Some(code), _) if profile.has_code(code) => None,
            (Some(profile), _, Some(offer)) if profile.has_code(offer) => Some(offer.to_owned()),
            (Some(_), Some(_), _) => return Err(Refusal::WrongCode),
            (Some(profile), None, _) => {
                self.tell_client(client, Event::NeedCode { name: profile.name.clone() });
                return Ok(());
            }
        };
        self.welcome(client, &key(name), code_to_send);
        Ok(())
    }

    /// Resigns the player's game, if one is under way, says goodbye and removes the player.
    pub(super) fn quit(&mut self, client: ClientId, who: &Key) {
        if let Ok((id, side)) = self.game_and_side(who) {
            self.finish_game(id, Ending::Resigned(side));
        }
        self.unseen_results.remove(who);
        self.tell(who, Event::Bye(CloseReason::Quit));
        self.clients.remove(&client);
        self.remove_member(who);
    }

    /// Removes a member from the lobby and from their room, and calls off their challenges.
    pub(super) fn remove_member(&mut self, who: &Key) {
        let was_in_lobby = self.members[who].room.is_none();
        self.call_off_challenges(who);
        self.leave_room(who);
        if let Some(Member { name, .. }) = self.members.remove(who)
            && was_in_lobby
            && self.members.len() < MAX_MEMBERS_FOR_ARRIVALS
        {
            self.tell_room(None, Event::Left { name });
        }
    }

    /// Attaches a client to a player, and sends it the current state: the profile, the game or the
    /// roster, and the open challenges.
    fn welcome(&mut self, client: ClientId, who: &Key, code: Option<String>) {
        let profile = self.profiles[who].clone();
        self.announce_arrival(who, &profile.name);
        self.add_client(client, &profile.name);
        let room = self.members[who].room;
        let unseen = self.unseen_results.remove(who);
        self.tell(
            who,
            Event::Welcome { profile, code, clocks: self.clocks, is_at_game: room.is_some() },
        );
        if self.is_saving_failing {
            self.tell(who, Event::Saving { is_failing: true });
        }
        if let Some(id) = room {
            let _ = self.send_view(who, Change::Shown);
            self.broadcast_occupants(id);
            self.send_deadlines(who, id);
        } else {
            if let Some(missed) = unseen {
                self.tell(who, Event::Missed(missed));
            }
            self.tell(who, Event::Who(self.roster()));
        }
        self.resend_challenges(who);
    }

    /// Announces that a player is joining. If the player is already connected, the old connection
    /// is closed. If they had dropped from a game, its room is told. A newcomer is announced to the
    /// lobby.
    fn announce_arrival(&mut self, who: &Key, name: &str) {
        let name = name.to_owned();
        match self.members.get(who).map(|member| member.presence) {
            // The old connection may have died unnoticed.
            Some(Presence::Connected(old)) => {
                self.clients.remove(&old);
                self.tell_client(old, Event::Bye(CloseReason::Replaced));
            }
            Some(Presence::Dropped(_)) => {
                if let Ok((id, _)) = self.game_and_side(who) {
                    self.tell_room(Some(id), Event::Back { name });
                }
            }
            None if self.members.len() < MAX_MEMBERS_FOR_ARRIVALS => {
                self.tell_room(None, Event::Arrived { name })
            }
            None => {}
        }
    }

    /// Attaches a connection to the member of this name, and adds the member if there is none.
    fn add_client(&mut self, client: ClientId, name: &str) {
        self.add_member(name, Presence::Connected(client));
        self.clients.insert(client, key(name));
    }

    /// Sets a member's presence, and adds the member if there is none of this name.
    pub(super) fn add_member(&mut self, name: &str, presence: Presence) {
        let newcomer = Member {
            name: name.to_owned(),
            presence,
            room: None,
            challenging: None,
            awaited_inviter: None,
            last_game: None,
        };
        let member = self.members.entry(key(name)).or_insert(newcomer);
        member.presence = presence;
        // An invitation belongs to one browser tab, which sends `Call` again if it still waits.
        member.awaited_inviter = None;
        self.roster_has_changed = true;
    }
}
