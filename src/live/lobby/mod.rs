//! The state of live play: who is online, their challenges and their games. It does no I/O.
//!
//! The terminal and the server both put [`Request`]s to a [`Lobby`], and then carry out its
//! [`Output`]s. A game in the terminal is a lobby with one person in it.

mod challenges;
mod event;
mod games;
mod job;
mod live_game;
mod placement;
mod placing;
mod presence;
mod profile;
mod request;
#[cfg(test)]
mod tests;
mod view;

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::Arc,
    time::{Duration, Instant},
};

use rand::rngs::ChaCha8Rng;

pub use self::{
    event::{Activity, Change, CloseReason, Event, Refusal, Roster},
    job::{Answer, Job},
    live_game::{Finished, Variant},
    placement::{Placement, PlacementError},
    presence::{MAX_NAME_CHARS, MAX_PROFILES},
    profile::{MAX_KEPT_GAMES, Profile, Summary},
    request::Request,
    view::{Contender, Ending, Phase, View},
};
use self::{job::Task, live_game::LiveGame};
use crate::game::Fleet;

/// The longest chat message that is accepted, in characters.
const MAX_CHAT_CHARS: usize = 200;

/// Identifies one connection. A player who reconnects has a new id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClientId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(u64);

/// A player's name in lower case, so that names which differ only in case are one player.
type Key = String;

/// Something that the lobby needs its caller to do.
pub enum Output {
    /// Send this event to this client.
    Tell(ClientId, Arc<Event>),
    /// Store this profile, with the number and the record of any game that it has just finished.
    /// The events that follow must not be sent until that is done.
    Save(Profile, Option<(u64, Box<Finished>)>),
    /// Read this player's game of this number from the store, and show it to the client.
    LoadReplay { client: ClientId, name: String, number: u64 },
    /// Run this job, and pass its result to [`Lobby::answer`].
    Work(Job),
}

pub struct Lobby {
    variant: Variant,
    /// A fleet that is given in advance. It is the player's own against the computer, and the
    /// hidden one in a solo game.
    pub fixed_fleet: Option<Fleet>,
    /// How long a player who loses the connection has to come back before forfeiting.
    pub grace: Duration,
    rng: ChaCha8Rng,
    profiles: HashMap<Key, Profile>,
    members: BTreeMap<Key, Member>,
    /// The player on each connection that has joined.
    clients: HashMap<ClientId, Key>,
    rooms: HashMap<GameId, Room>,
    /// The players who were disconnected when their last game ended, and have yet to be told.
    missed_an_ending: HashSet<Key>,
    games_begun: u64,
    /// Whether the next tick has to send the roster. Waiting for it turns many changes into one
    /// event.
    roster_has_changed: bool,
    outputs: Vec<Output>,
}

/// A player who is online, or whose game is waiting for them to reconnect.
struct Member {
    name: String,
    presence: Presence,
    /// The game that the member plays in or watches.
    room: Option<GameId>,
    /// The player whom the member has challenged, while that challenge is open.
    challenging: Option<Key>,
    /// The member's last finished game, which `again`, `reset` and `replay` use.
    last_game: Option<Arc<LiveGame>>,
}

#[derive(Clone, Copy)]
enum Presence {
    Here(ClientId),
    /// The member lost the connection at this time, during a game.
    Dropped(Instant),
}

/// A game under way, and the people who are at it.
struct Room {
    game: LiveGame,
    /// The game's players and its spectators.
    occupants: Vec<Key>,
}

impl Lobby {
    pub fn new(variant: Variant, profiles: Vec<Profile>, rng: ChaCha8Rng) -> Self {
        Self {
            variant,
            fixed_fleet: None,
            grace: Duration::ZERO,
            rng,
            profiles: profiles.into_iter().map(|profile| (key(&profile.name), profile)).collect(),
            members: BTreeMap::new(),
            clients: HashMap::new(),
            rooms: HashMap::new(),
            missed_an_ending: HashSet::new(),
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
            (None, Request::Join { name, code }) => self.join(client, name.trim(), code.as_deref()),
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

    /// Takes the result of a [`Job`] that the caller has run.
    pub fn answer(&mut self, answer: Answer) {
        match answer {
            Answer::Shot(id, cell) => self.computer_fires(id, cell),
            Answer::Advice(client, event) => self.tell_client(client, event),
        }
    }

    /// Carries out a request from a client that has joined.
    fn dispatch(&mut self, client: ClientId, who: &Key, request: Request) -> Result<(), Refusal> {
        match request {
            Request::Join { .. } => return Err(Refusal::AlreadyNamed),
            Request::Who => self.tell(who, Event::Who(self.roster())),
            Request::Say { text } => self.say(who, text.trim())?,
            Request::Challenge { name } => self.challenge(who, &key(&name))?,
            Request::Accept { name } => self.accept(who, name.as_deref().map(key))?,
            Request::Decline { name } => self.decline(who, name.as_deref().map(key))?,
            Request::Computer { level } => self.begin_against(who, Contender::Computer(level))?,
            Request::Solo => self.begin_against(who, Contender::Nobody)?,
            Request::Again => self.again(who)?,
            Request::Watch { name } => self.watch(who, &key(&name))?,
            Request::Leave => self.stop_watching(who)?,
            Request::Place(placement) => self.place(who, placement)?,
            Request::Undo => self.undo(who)?,
            Request::PlaceFleet { ships } => self.place_fleet(who, &ships)?,
            Request::Random => self.place_random(who)?,
            Request::Shuffle => self.shuffle(who)?,
            Request::Fire { cell } => self.fire(who, cell)?,
            Request::Board => self.show(who, Change::Shown)?,
            Request::Hint => self.request_advice(who, Task::Hint(client))?,
            Request::Odds => self.request_advice(who, Task::Odds(client))?,
            Request::Cheat => self.cheat(who)?,
            Request::Reset => self.reset(who)?,
            Request::Resign => self.resign(who)?,
            Request::Profile => self
                .tell(who, Event::Profile(self.profiles.get(who).ok_or(Refusal::Unnamed)?.clone())),
            Request::Theme { theme } => {
                let profile = self.profiles.get_mut(who).ok_or(Refusal::Unnamed)?;
                profile.theme = theme;
                let profile = profile.clone();
                self.outputs.push(Output::Save(profile.clone(), None));
                self.tell(who, Event::ThemeSet(profile));
            }
            Request::Replay { game } => self.replay(client, who, game)?,
            Request::Quit => self.quit(client, who),
        }
        Ok(())
    }

    /// Sends a chat message to everyone at the sender's game, or to the lobby if the sender is at
    /// none.
    fn say(&mut self, who: &Key, text: &str) -> Result<(), Refusal> {
        match text.chars().count() {
            0 => return Err(Refusal::EmptyChat),
            length if length > MAX_CHAT_CHARS => {
                return Err(Refusal::TooLong { max: MAX_CHAT_CHARS });
            }
            _ => {}
        }
        let Member { name, room, .. } = &self.members[who];
        self.tell_room(*room, Event::Chat { from: name.clone(), text: text.to_owned() });
        Ok(())
    }

    /// Shows the stored game of this number. Without a number, it shows the game under way or else
    /// the last one.
    fn replay(&mut self, client: ClientId, who: &Key, number: Option<u64>) -> Result<(), Refusal> {
        let member = &self.members[who];
        let in_memory = member.room.map(|id| &self.rooms[&id].game).or(member.last_game.as_deref());
        if let (None, Some(game)) = (number, in_memory) {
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
        if let Some(Member { presence: Presence::Here(client), .. }) = self.members.get(who) {
            self.tell_client(*client, event);
        }
    }

    /// Sends an event to everyone at this game or, given `None`, to everyone who is at no game.
    fn tell_room(&mut self, room: Option<GameId>, event: Event) {
        let event = Arc::new(event);
        for member in self.members.values().filter(|member| member.room == room) {
            if let Presence::Here(client) = member.presence {
                self.outputs.push(Output::Tell(client, event.clone()));
            }
        }
    }
}

/// Returns the form of a name by which players are looked up.
pub fn key(name: &str) -> Key {
    name.trim().to_ascii_lowercase()
}
