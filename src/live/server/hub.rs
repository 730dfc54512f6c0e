//! Shares the lobby between connections. Nothing waits while the lobby is locked: events go to each
//! client's queue, saves go to a writer thread, and the engine's work goes back to the connection
//! that caused it.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc as std_mpsc},
    thread,
    time::Instant,
};

use anyhow::Result;
use jiff::Timestamp;
use tokio::sync::{Semaphore, mpsc, watch};

use super::{
    Limits, Store,
    limits::{MAX_CONNECTIONS_PER_ADDRESS, MAX_QUEUED_EVENTS},
};
use crate::{
    game::Grid,
    live::lobby::{ClientId, CloseReason, Event, Lobby, Output, Refusal, Request, Save, Situation},
    log,
};

/// The lobby, the store and the clients' queues, which all connections share.
pub struct Hub {
    pub limits: Limits,
    pub grid: Grid,
    /// How many saves the writer thread has finished with, including any that failed.
    pub saves_written: watch::Receiver<u64>,
    /// How many connections are still open, so that a stopping server can wait for them.
    pub open_links: watch::Sender<usize>,
    shared: Mutex<Shared>,
    store: Arc<Store>,
    /// Limits how much slow work runs at once. This leaves a core for the sockets, however many
    /// games the computer is playing.
    engine_permits: Semaphore,
}

/// The state that the hub's lock guards.
struct Shared {
    lobby: Lobby,
    queues: HashMap<ClientId, Queue>,
    /// How many clients have ever been admitted, which is also the id of the latest.
    admitted: u64,
    is_closed: bool,
    /// The channel to the writer thread.
    saves: std_mpsc::Sender<Save>,
    /// How many saves have ever been sent to the writer thread.
    saves_queued: u64,
}

/// The hub's end of one client's queue of events.
struct Queue {
    sender: mpsc::Sender<QueuedEvent>,
    address: IpAddr,
    /// Whether the client is sent every change to the roster. Only a browser shows such changes,
    /// and waking the other clients for them would delay shots.
    is_subscribed_to_roster: bool,
    /// The situation that the client was last sent, or `None` if the client is not sent situations.
    situation: Option<Situation>,
}

/// An event that is waiting to be sent to a client.
pub struct QueuedEvent {
    pub event: Arc<Event>,
    /// The event is held back until this many saves are written, so that nobody is told of
    /// something that a crash could still lose.
    pub after_saves: u64,
}

impl Hub {
    /// Creates the hub, and starts the thread that writes to the store.
    pub fn new(lobby: Lobby, store: Store, limits: Limits) -> Self {
        let store = Arc::new(store);
        let (saves, waiting) = std_mpsc::channel();
        let (written, saves_written) = watch::channel(0);
        let writer = store.clone();
        thread::spawn(move || writer.run_writer(&waiting, &written));
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Self {
            limits,
            grid: lobby.variant().rules.grid(),
            saves_written,
            open_links: watch::Sender::new(0),
            shared: Mutex::new(Shared {
                lobby,
                queues: HashMap::new(),
                admitted: 0,
                is_closed: false,
                saves,
                saves_queued: 0,
            }),
            store,
            engine_permits: Semaphore::new(cores.saturating_sub(1).max(1)),
        }
    }

    /// Gives a new client its id and its queue, unless the server is full or closing.
    pub fn admit(
        &self,
        address: IpAddr,
    ) -> Result<(ClientId, mpsc::Receiver<QueuedEvent>), CloseReason> {
        let mut shared = self.lock();
        let from_same_address =
            || shared.queues.values().filter(|queue| queue.address == address).count();
        if shared.is_closed {
            return Err(CloseReason::Closing { grace: shared.lobby.clocks.grace });
        }
        if shared.queues.len() >= self.limits.connections
            || (!address.is_loopback() && from_same_address() >= MAX_CONNECTIONS_PER_ADDRESS)
        {
            return Err(CloseReason::Full);
        }
        shared.admitted += 1;
        let client = ClientId(shared.admitted);
        let (sender, queue) = mpsc::channel(MAX_QUEUED_EVENTS);
        shared.queues.insert(
            client,
            Queue { sender, address, is_subscribed_to_roster: false, situation: None },
        );
        Ok((client, queue))
    }

    /// Carries out a request, and returns once every event that follows from it is queued,
    /// including the computer's shots.
    pub async fn request(&self, client: ClientId, request: Request) {
        let mut slow = self.update(|shared| {
            if shared.queues.contains_key(&client) && !shared.is_closed {
                shared.lobby.request(client, request);
            }
        });
        while let Some(output) = slow.pop() {
            let _permit = self.engine_permits.acquire().await;
            match output {
                Output::Work(job) => {
                    if let Ok(answer) = tokio::task::spawn_blocking(|| job.run()).await {
                        slow.extend(self.update(|shared| {
                            if !shared.is_closed {
                                shared.lobby.answer(answer);
                            }
                        }));
                    }
                }
                Output::LoadReplay { client, name, number } => {
                    self.tell(client, self.load_replay(name, number).await)
                }
                Output::Tell(..) | Output::Save(_) | Output::GuestResult(_) => {}
            }
        }
    }

    /// Sends this client every change to the roster from now on.
    pub fn subscribe_to_roster(&self, client: ClientId) {
        self.lock().queues.entry(client).and_modify(|queue| queue.is_subscribed_to_roster = true);
    }

    /// Sends this client its situation whenever that changes, from now on.
    pub fn subscribe_to_situation(&self, client: ClientId) {
        self.lock()
            .queues
            .entry(client)
            .and_modify(|queue| queue.situation = Some(Situation::default()));
    }

    /// Returns true if the idle timeout does not apply to a client just now. That is so while it
    /// waits for a rival. A client with a heartbeat is also exempt unless it is playing a person.
    pub fn is_exempt_from_idle_timeout(&self, client: ClientId, has_heartbeat: bool) -> bool {
        let lobby = &self.lock().lobby;
        lobby.is_waiting_for_rival(client) || (has_heartbeat && !lobby.is_playing_a_person(client))
    }

    pub fn tell(&self, client: ClientId, event: Event) {
        self.update(|shared| shared.enqueue(client, Arc::new(event), 0));
    }

    pub fn disconnect(&self, client: ClientId) {
        self.update(|shared| shared.drop_client(client));
    }

    pub fn release_name(&self, name: &str) {
        self.update(|shared| shared.lobby.release_name(name));
    }

    /// Runs the lobby's timeouts, and sends every situation that has changed. Call it once a
    /// second.
    pub fn tick(&self) {
        self.update(|Shared { lobby, .. }| {
            lobby.time = Some(Timestamp::now());
            lobby.set_saving_fails(self.store.is_failing());
            lobby.tick(Instant::now());
        });
        // Some changes come with no event, as when an invited friend leaves or a second passes.
        self.update(|shared| shared.send_situations(shared.queues.keys().copied().collect()));
    }

    /// Saves the games under way and anything else that is unsaved, and disconnects every client
    /// with a message that says whether the save worked.
    pub async fn close(&self) -> Result<()> {
        self.update(|shared| {
            shared.is_closed = true;
            shared.lobby.close();
        });
        let saves_queued = self.lock().saves_queued;
        let _ = self.saves_written.clone().wait_for(|&written| written >= saves_queued).await;
        let saved = self.store.save([]);
        let grace = self.lock().lobby.clocks.grace;
        let reason = if saved.is_ok() {
            CloseReason::Closing { grace }
        } else {
            CloseReason::ClosingUnsaved
        };
        self.update(|shared| {
            for client in shared.queues.keys().copied().collect::<Vec<_>>() {
                shared.enqueue(client, Arc::new(Event::Bye(reason)), 0);
            }
        });
        saved
    }

    /// Reads one of a player's finished games from the store, on a thread that may block. Returns
    /// the replay as an event, or a refusal if the game cannot be read.
    async fn load_replay(&self, name: String, number: u64) -> Event {
        let store = self.store.clone();
        let view = tokio::task::spawn_blocking(move || {
            let finished = store.game(&name, number).inspect_err(|error| {
                log::note(&format!("warning: game {number} of {name}: {error:#}"))
            });
            finished.ok()?.view(&name)
        });
        match view.await {
            Ok(Some(view)) => Event::Replay(Box::new(view)),
            Ok(None) | Err(_) => Event::Refused(Refusal::CannotRead),
        }
    }

    /// Makes a change under the lock, and queues the events and saves that result. Returns the slow
    /// outputs, which have to be carried out without the lock.
    fn update(&self, change: impl FnOnce(&mut Shared)) -> Vec<Output> {
        let mut shared = self.lock();
        change(&mut shared);
        let mut slow = Vec::new();
        let mut after_saves = 0;
        // Dropping a client that has fallen behind makes outputs of its own.
        while let outputs = shared.lobby.take_outputs()
            && !outputs.is_empty()
        {
            // The situation goes first, so that a page can check each event against it.
            let receivers = outputs.iter().filter_map(|output| match output {
                Output::Tell(client, _) => Some(*client),
                _ => None,
            });
            shared.send_situations(receivers.collect());
            for output in outputs {
                match output {
                    Output::Tell(client, event) => shared.enqueue(client, event, after_saves),
                    Output::GuestResult(_) => {}
                    Output::Save(save) => {
                        if shared.saves.send(save).is_ok() {
                            shared.saves_queued += 1;
                        }
                        after_saves = shared.saves_queued;
                    }
                    Output::Work(_) | Output::LoadReplay { .. } => slow.push(output),
                }
            }
        }
        slow
    }

    fn lock(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Queue {
    /// Returns true if the queue is more than half full.
    fn is_behind(&self) -> bool {
        self.sender.capacity() < MAX_QUEUED_EVENTS / 2
    }
}

impl Shared {
    /// Queues an event for a client. Drops the client if its queue is full or the event is `Bye`.
    fn enqueue(&mut self, client: ClientId, event: Arc<Event>, after_saves: u64) {
        let Some(queue) = self.queues.get(&client) else { return };
        if matches!(*event, Event::Roster(_)) && !queue.is_subscribed_to_roster {
            return;
        }
        // Otherwise other people's chat could fill a slow reader's queue and get it dropped.
        if event.is_skippable() && queue.is_behind() {
            return;
        }
        let is_last = matches!(*event, Event::Bye(_));
        if queue.sender.try_send(QueuedEvent { event, after_saves }).is_err() || is_last {
            self.drop_client(client);
        }
    }

    /// Queues the situation of each of these clients that is sent situations, if it has changed. A
    /// client that is falling behind is skipped until a later tick.
    fn send_situations(&mut self, mut clients: Vec<ClientId>) {
        clients.retain(|client| {
            self.queues
                .get(client)
                .is_some_and(|queue| queue.situation.is_some() && !queue.is_behind())
        });
        for (client, situation) in self.lobby.situations(&clients) {
            let Some(queue) = self.queues.get_mut(&client) else { continue };
            if queue.situation.as_ref() != Some(&situation) {
                queue.situation = Some(situation.clone());
                self.enqueue(client, Arc::new(Event::Situation(situation)), 0);
            }
        }
    }

    fn drop_client(&mut self, client: ClientId) {
        self.queues.remove(&client);
        self.lobby.disconnect(client, Instant::now());
    }
}

#[cfg(test)]
mod tests {
    use std::{net::Ipv4Addr, time::Duration};

    use super::*;
    use crate::live::lobby::Variant;

    fn hub() -> (Hub, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        let lobby = Lobby::new(Variant::default(), Vec::new(), rand::make_rng());
        let limits = Limits { connections: 100, idle: Duration::MAX };
        (Hub::new(lobby, Store::open(folder.path()).unwrap().0, limits), folder)
    }

    #[test]
    fn a_client_that_falls_behind_misses_chatter_and_then_is_dropped() {
        let (hub, _folder) = hub();
        let (client, queue) = hub.admit(Ipv4Addr::LOCALHOST.into()).unwrap();
        for _ in 0..1000 {
            hub.tell(client, Event::Arrived { name: String::new() });
        }
        assert!(!queue.is_closed() && queue.len() < MAX_QUEUED_EVENTS);
        for _ in 0..MAX_QUEUED_EVENTS {
            hub.tell(client, Event::InLobby);
        }
        assert!(queue.is_closed());
    }

    #[test]
    fn one_address_cannot_take_every_connection_unless_it_is_this_machine() {
        let (hub, _folder) = hub();
        let admitted =
            |address: Ipv4Addr| (0..50).filter(|_| hub.admit(address.into()).is_ok()).count();
        assert_eq!(
            [admitted(Ipv4Addr::new(192, 0, 2, 1)), admitted(Ipv4Addr::LOCALHOST)],
            [MAX_CONNECTIONS_PER_ADDRESS, 50]
        );
    }
}
