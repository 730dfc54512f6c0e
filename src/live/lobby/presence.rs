//! Handles players who join, leave, lose their connection and come back.

use std::time::Instant;

use super::{
    Activity, Change, ClientId, CloseReason, Ending, Event, Key, Lobby, Member, Output, Phase,
    Presence, Profile, Refusal, Roster, key,
};

pub const MAX_NAME_CHARS: usize = 16;
/// How many profiles a server keeps. There is a limit because every profile is held in memory.
pub const MAX_PROFILES: usize = 20_000;

/// Words that cannot be names, because commands and sentences use them where a name could stand.
const RESERVED: [&str; 9] =
    ["computer", "easy", "normal", "hard", "you", "help", "quit", "exit", "who"];
/// Arrivals are announced only up to this many members, beyond which they would be noise.
const MAX_MEMBERS_FOR_ARRIVALS: usize = 20;
/// How many players a roster names. It only counts the rest.
const MAX_LISTED_PLAYERS: usize = 100;

impl Lobby {
    /// Lets a player in without a profile, so that nothing about them is saved.
    pub fn admit_guest(&mut self, client: ClientId) {
        self.add_client(client, "you");
    }

    /// Notes that a connection has gone. A player in a game keeps their place for the grace period,
    /// and anyone else leaves at once.
    pub fn disconnect(&mut self, client: ClientId, now: Instant) {
        let Some(who) = self.clients.remove(&client) else { return };
        let Ok((id, _)) = self.game_and_side(&who) else { return self.remove(&who) };
        if let Some(member) = self.members.get_mut(&who) {
            member.presence = Presence::Dropped(now);
            let dropped = Event::Dropped { name: member.name.clone(), grace: self.grace };
            self.tell_room(Some(id), dropped);
        }
        self.roster_has_changed = true;
    }

    /// Whether this client's game is waiting for the other side, in which case the client's silence
    /// does not count as idling.
    pub fn is_waiting_for_rival(&self, client: ClientId) -> bool {
        let playing = self.clients.get(&client).and_then(|who| self.game_and_side(who).ok());
        playing.is_some_and(|(id, side)| {
            let game = &self.rooms[&id].game;
            match game.phase() {
                Phase::Placing { ready } => ready[side.index()],
                Phase::Firing | Phase::Over(_) => game.battle.turn() != side,
            }
        })
    }

    /// Forfeits the games of players whose grace period is over, and sends the roster if it has
    /// changed. Call it about once a second.
    pub fn tick(&mut self, now: Instant) {
        let mut overdue: Vec<_> = (self.members.iter())
            .filter_map(|(who, member)| match member.presence {
                Presence::Dropped(since) if now >= since + self.grace => Some((since, who.clone())),
                _ => None,
            })
            .collect();
        // Of two who have both gone, the first to go loses.
        overdue.sort();
        for (_, who) in overdue {
            if let Ok((id, side)) = self.game_and_side(&who) {
                self.finish(id, Ending::Forfeited(side));
            }
        }
        if std::mem::take(&mut self.roster_has_changed) {
            self.tell_room(None, Event::Roster(self.roster()));
        }
    }

    /// Calls off every game, so that each is saved and nobody loses.
    pub fn close(&mut self) {
        for id in self.rooms.keys().copied().collect::<Vec<_>>() {
            self.finish(id, Ending::CalledOff);
        }
    }

    /// Lets a client in under a name. A new name gets a profile and a code, and a known name needs
    /// its code.
    pub(super) fn join(
        &mut self,
        client: ClientId,
        name: &str,
        code: Option<&str>,
    ) -> Result<(), Refusal> {
        let who = key(name);
        let is_plain =
            name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        if !is_plain
            || !(1..=MAX_NAME_CHARS).contains(&name.len())
            || RESERVED.contains(&who.as_str())
        {
            return Err(Refusal::BadName);
        }
        // Typed in the wrong place, a code would be shown to everyone.
        if name.split('-').map(str::len).eq([4, 4, 4]) {
            return Err(Refusal::LooksLikeACode);
        }
        let (profile, code) = match (self.profiles.get(&who), code) {
            (Some(profile), Some(code)) if profile.has_code(code) => (profile.clone(), None),
            (Some(_), Some(_)) => return Err(Refusal::WrongCode),
            (Some(profile), None) => {
                self.tell_client(client, Event::NeedCode { name: profile.name.clone() });
                return Ok(());
            }
            (None, _) if self.profiles.len() >= MAX_PROFILES => return Err(Refusal::NoMoreNames),
            (None, _) => {
                let (profile, code) = Profile::new(name, &mut self.rng);
                self.profiles.insert(who.clone(), profile.clone());
                self.outputs.push(Output::Save(profile.clone(), None));
                (profile, Some(code))
            }
        };

        let name = profile.name.clone();
        self.announce_arrival(&who, &name);
        self.add_client(client, &name);
        let missed = self.missed_an_ending.take(&who).and(profile.games.first().cloned());
        self.tell(&who, Event::Welcome { profile, code });
        missed.into_iter().for_each(|game| self.tell(&who, Event::Missed(game)));
        if self.show(&who, Change::Shown).is_err() {
            self.tell(&who, Event::Who(self.roster()));
        }
        self.remind_of_challenges(&who);
        self.remind_of_absence(&who);
        Ok(())
    }

    pub(super) fn quit(&mut self, client: ClientId, who: &Key) {
        if let Ok((id, side)) = self.game_and_side(who) {
            self.finish(id, Ending::Resigned(side));
        }
        self.tell(who, Event::Bye(CloseReason::Quit));
        self.clients.remove(&client);
        self.remove(who);
    }

    pub(super) fn remove(&mut self, who: &Key) {
        self.call_off_challenges(who);
        self.leave_room(who);
        self.members.remove(who);
        self.roster_has_changed = true;
    }

    pub(super) fn roster(&self) -> Roster {
        let activity = |who: &Key, member: &Member| match (member.room, self.game_and_side(who)) {
            (None, _) => Activity::Free,
            (Some(_), Ok(_)) => Activity::Playing,
            (Some(_), Err(_)) => Activity::Watching,
        };
        let here =
            self.members.iter().filter(|(_, member)| matches!(member.presence, Presence::Here(_)));
        let players = here
            .take(MAX_LISTED_PLAYERS)
            .map(|(who, member)| (member.name.clone(), activity(who, member)));
        Roster { players: players.collect(), online: self.clients.len() }
    }

    /// Tells those who should know that a player is joining: the player's old connection, which is
    /// dismissed, or the game that was waiting for them, or else the lobby.
    fn announce_arrival(&mut self, who: &Key, name: &str) {
        let name = name.to_owned();
        match self.members.get(who).map(|member| (member.presence, member.room)) {
            // Their old connection may be dead without our knowing it.
            Some((Presence::Here(old), _)) => {
                self.clients.remove(&old);
                self.tell_client(old, Event::Bye(CloseReason::Replaced));
            }
            Some((Presence::Dropped(_), room)) => self.tell_room(room, Event::Back { name }),
            None if self.members.len() < MAX_MEMBERS_FOR_ARRIVALS => {
                self.tell_room(None, Event::Arrived { name })
            }
            None => {}
        }
    }

    /// Attaches a connection to the member of this name, and adds the member if there is none.
    fn add_client(&mut self, client: ClientId, name: &str) {
        let presence = Presence::Here(client);
        let newcomer = Member {
            name: name.to_owned(),
            presence,
            room: None,
            challenging: None,
            last_game: None,
        };
        self.members.entry(key(name)).or_insert(newcomer).presence = presence;
        self.clients.insert(client, key(name));
        self.roster_has_changed = true;
    }

    /// Tells a player who has just reconnected if their rival is disconnected too.
    fn remind_of_absence(&mut self, who: &Key) {
        let occupants = self.members[who].room.iter().flat_map(|id| &self.rooms[id].occupants);
        let mut members = occupants.map(|other| &self.members[other]);
        if let Some(absent) = members.find(|member| matches!(member.presence, Presence::Dropped(_)))
        {
            self.tell(who, Event::Dropped { name: absent.name.clone(), grace: self.grace });
        }
    }
}
