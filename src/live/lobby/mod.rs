//! The state of live play: who is online, their challenges and their games. It does no I/O.
//!
//! The terminal and the server both send [`Request`]s to a [`Lobby`], and then carry out its
//! [`Output`]s. A game in the terminal is a lobby with one person in it.

mod challenges;
mod clocks;
mod code;
mod event;
mod games;
mod job;
mod live_game;
mod names;
mod placing;
mod presence;
mod profile;
mod request;
mod restart;
mod rooms;
mod roster;
mod situation;
#[cfg(test)]
mod tests;
mod view;

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::Arc,
    time::Instant,
};

use jiff::Timestamp;
use rand::rngs::ChaCha8Rng;

pub use self::{
    clocks::Clocks,
    event::{Activity, Change, CloseReason, Event, Missed, Refusal, Roster},
    job::{Answer, Job},
    live_game::{Finished, Unfinished, Variant},
    names::{MAX_NAME_CHARS, MAX_PROFILES},
    profile::{MAX_KEPT_GAMES, Profile, Summary},
    request::{Audience, Request},
    situation::Situation,
    view::{Contender, Ending, Phase, View},
};
use self::{job::Task, live_game::LiveGame, rooms::Room};
use crate::game::Fleet;
pub(crate) use crate::game::{Placement, PlacementError};

/// Identifies one connection. A player who reconnects has a new id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClientId(pub u64);

/// Identifies a game and its room, until the server stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(u64);

/// A player's name in lower case, so that names which differ only in case are one player.
type Key = String;

/// Something that the lobby needs its caller to do.
pub enum Output {
    /// Send this event to this client.
    Tell(ClientId, Arc<Event>),
    /// Store this change. The events that follow must not be sent until the write has been tried.
    Save(Save),
    /// A player who has no profile has finished this game.
    GuestResult(Summary),
    /// Read this player's game of this number from the store, and show it to the client.
    LoadReplay { client: ClientId, name: String, number: u64 },
    /// Run this job, and pass its result to [`Lobby::answer`].
    Work(Job),
}

/// A change to what is stored.
pub enum Save {
    /// A profile, with the number and the record of any game that it has just finished.
    Profile(Profile, Option<(u64, Box<Finished>)>),
    /// The profile of this name, which has no games, is deleted.
    Forget(Key),
    /// The games that are under way as the server stops.
    Unfinished(Vec<Unfinished>),
}

/// The players, challenges and games of one server or one terminal.
pub struct Lobby {
    variant: Variant,
    /// A fleet that is given in advance. It is the player's own against the computer, and the
    /// hidden one in a solo game.
    pub fixed_fleet: Option<Fleet>,
    pub clocks: Clocks,
    /// The wall-clock time, which is recorded as the end of any game that finishes.
    pub time: Option<Timestamp>,
    /// The time of the last tick or disconnection.
    now: Instant,
    /// Whether writes to the store are failing.
    is_saving_failing: bool,
    rng: ChaCha8Rng,
    profiles: HashMap<Key, Profile>,
    members: BTreeMap<Key, Member>,
    /// The player on each connection that has joined.
    clients: HashMap<ClientId, Key>,
    rooms: HashMap<GameId, Room>,
    /// The last result of each player who has sent nothing since that game ended, and so may not
    /// have seen it. The result is sent again when the player rejoins.
    unseen_results: HashMap<Key, Missed>,
    games_begun: u64,
    /// Whether the next tick has to send the roster. Waiting for the tick batches many changes into
    /// one event.
    roster_has_changed: bool,
    outputs: Vec<Output>,
}

/// A player who is online, or who keeps a place at a game while disconnected.
struct Member {
    name: String,
    presence: Presence,
    /// The game that the member plays in or watches, which may be over.
    room: Option<GameId>,
    /// The player whom the member has challenged, while that challenge is open.
    challenging: Option<Key>,
    /// The player who invited this member, while the member waits for that player's game to end.
    awaited_inviter: Option<Key>,
    /// The member's last finished game, which `again`, `reset` and `replay` use.
    last_game: Option<Arc<LiveGame>>,
}

/// Whether a member is connected.
#[derive(Clone, Copy)]
enum Presence {
    Connected(ClientId),
    /// The member lost the connection at this time, while at a game or challenged.
    Dropped(Instant),
}

impl Lobby {
    pub fn new(variant: Variant, profiles: Vec<Profile>, rng: ChaCha8Rng) -> Self {
        Self {
            variant,
            fixed_fleet: None,
            clocks: Clocks::default(),
            time: None,
            now: Instant::now(),
            is_saving_failing: false,
            rng,
            profiles: profiles.into_iter().map(|profile| (key(&profile.name), profile)).collect(),
            members: BTreeMap::new(),
            clients: HashMap::new(),
            rooms: HashMap::new(),
            unseen_results: HashMap::new(),
            games_begun: 0,
            roster_has_changed: false,
            outputs: Vec::new(),
        }
    }

    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// Returns the outputs that have built up since the last call, in the order to carry them out.
    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    /// Carries out a client's request. Its results, or its refusal, are added to the outputs.
    pub fn request(&mut self, client: ClientId, request: Request) {
        let result = match (self.clients.get(&client).cloned(), request) {
            (Some(who), request) => self.dispatch(client, &who, request),
            (None, Request::Join { name, code, offer }) => {
                self.join(client, name.trim(), code.as_deref(), offer.as_deref())
            }
            (None, Request::Quit) => {
                self.tell_client(client, Event::Bye(CloseReason::Quit));
                Ok(())
            }
            (None, _) => Err(Refusal::Unnamed),
        };
        if let Err(refusal) = result {
            self.tell_client(client, Event::Refused(refusal));
        }
    }

    /// Applies the result of a [`Job`] that the caller has run.
    pub fn answer(&mut self, answer: Answer) {
        match answer {
            Answer::Shot(id, cell) => self.computer_fires(id, cell),
            Answer::Advice(client, event) => self.tell_client(client, event),
        }
    }

    /// Carries out a request from a client that has joined.
    fn dispatch(&mut self, client: ClientId, who: &Key, request: Request) -> Result<(), Refusal> {
        self.unseen_results.remove(who);
        match request {
            Request::Join { .. } => return Err(Refusal::AlreadyNamed),
            Request::NewCode { offer } => self.change_code(who, offer.as_deref())?,
            Request::Find { text } => self.find(who, text),
            Request::Who => self.tell(who, Event::Who(self.roster())),
            Request::Say { text, to } => self.say(who, text.trim(), to)?,
            Request::Challenge { name } => self.challenge(who, &key(&name))?,
            Request::Call { name } => self.wait_for_inviter(who, name.as_deref().map(key)),
            Request::Accept { name } => self.accept(who, name.as_deref().map(key))?,
            Request::Decline { name } => self.decline(who, name.as_deref().map(key))?,
            Request::Computer { level } => self.begin_against(who, Contender::Computer(level))?,
            Request::Solo => self.begin_against(who, Contender::Nobody)?,
            Request::Again => self.again(who)?,
            Request::Watch { name } => self.watch(who, &key(&name))?,
            Request::Leave => self.go_to_lobby(who)?,
            Request::Place(placement) => self.place(who, placement)?,
            Request::Undo => self.undo(who)?,
            Request::PlaceFleet { ships } => self.place_fleet(who, &ships)?,
            Request::Random => self.place_random(who)?,
            Request::Shuffle => self.shuffle(who)?,
            Request::Fire { cell } => self.fire(who, cell)?,
            Request::Board => self.send_view(who, Change::Shown)?,
            Request::Hint => self.request_advice(who, Task::Hint(client))?,
            Request::Odds => self.request_advice(who, Task::Odds(client))?,
            Request::Cheat => self.cheat(who)?,
            Request::Reset => self.reset(who)?,
            Request::Resign => self.resign(who)?,
            Request::Claim => self.claim(who)?,
            Request::Profile => {
                let profile = self.profiles.get(who).ok_or(Refusal::Unnamed)?.clone();
                self.tell(who, Event::Profile(profile));
            }
            Request::Theme { theme } => {
                let profile = self.change_profile(who, |profile| profile.theme = theme)?;
                self.tell(who, Event::ThemeSet(profile));
            }
            Request::Redraw { on } => {
                self.change_profile(who, |profile| profile.redraws = on)?;
                self.tell(who, Event::RedrawSet(on));
            }
            Request::Replay { game } => self.replay(client, who, game)?,
            Request::Quit => self.quit(client, who),
        }
        Ok(())
    }

    /// Shows the stored game of this number. Without a number, it shows the game under way or else
    /// the last one.
    fn replay(&mut self, client: ClientId, who: &Key, number: Option<u64>) -> Result<(), Refusal> {
        let member = &self.members[who];
        let in_memory = member.room.map(|id| &self.rooms[&id].game).or(member.last_game.as_deref());
        if number.is_none()
            && let Some(game) = in_memory
        {
            self.tell(who, Event::Replay(Box::new(game.view(game.side_of(who)))));
            return Ok(());
        }
        let mut kept = self.profiles.get(who).into_iter().flat_map(|profile| &profile.games);
        let summary = kept
            .find(|kept| number.is_none_or(|number| number == kept.number))
            .ok_or(Refusal::NoSuchGame)?;
        self.outputs.push(Output::LoadReplay { client, name: who.clone(), number: summary.number });
        Ok(())
    }

    fn tell_client(&mut self, client: ClientId, event: Event) {
        self.outputs.push(Output::Tell(client, Arc::new(event)));
    }

    /// Sends an event to a member, unless they are disconnected.
    fn tell(&mut self, who: &Key, event: Event) {
        if let Some(Member { presence: Presence::Connected(client), .. }) = self.members.get(who) {
            self.tell_client(*client, event);
        }
    }

    /// Sends an event to everyone at this game or, given `None`, to everyone who is at no game.
    fn tell_room(&mut self, room: Option<GameId>, event: Event) {
        self.tell_rooms(&BTreeSet::from([room]), event);
    }

    /// Sends an event to every connected member in these rooms. `None` stands for the lobby.
    fn tell_rooms(&mut self, rooms: &BTreeSet<Option<GameId>>, event: Event) {
        let event = Arc::new(event);
        for member in self.members.values().filter(|member| rooms.contains(&member.room)) {
            if let Presence::Connected(client) = member.presence {
                self.outputs.push(Output::Tell(client, event.clone()));
            }
        }
    }
}

/// Returns the form of a name by which players are looked up.
pub fn key(name: &str) -> Key {
    name.trim().to_ascii_lowercase()
}
