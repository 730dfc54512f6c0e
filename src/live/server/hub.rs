//! The lobby as connections share it. Nothing waits while it is locked: events go to each client's
//! queue, saves to a thread, and the engine's work back to whoever caused it.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc as std_mpsc},
    thread,
    time::Instant,
};

use tokio::sync::{Semaphore, mpsc, watch};

use super::{
    Limits, Store,
    limits::{MAX_CONNECTIONS_PER_ADDRESS, MAX_QUEUED_EVENTS},
    store::PendingSave,
};
use crate::{
    game::Grid,
    live::lobby::{ClientId, CloseReason, Event, Lobby, Output, Refusal, Request},
    log,
};

pub struct Hub {
    pub limits: Limits,
    pub grid: Grid,
    /// How many deposits have been written.
    pub saves_written: watch::Receiver<u64>,
    /// How many connections have not ended.
    pub open_links: watch::Sender<usize>,
    shared: Mutex<Shared>,
    store: Arc<Store>,
    /// Leaves a core for the sockets, however many games the computer is in.
    engine_permits: Semaphore,
}

struct Shared {
    lobby: Lobby,
    queues: HashMap<ClientId, Queue>,
    admitted: u64,
    is_closed: bool,
    saves: std_mpsc::Sender<PendingSave>,
    saves_queued: u64,
}

struct Queue {
    sender: mpsc::Sender<QueuedEvent>,
    address: IpAddr,
    /// Only a page shows the roster unasked, and waking everyone else for it would delay shots.
    follows_roster: bool,
}

pub struct QueuedEvent {
    pub event: Arc<Event>,
    /// Not to be sent until this many deposits are written.
    pub after_saves: u64,
}

impl Hub {
    pub fn new(lobby: Lobby, store: Store, limits: Limits) -> Self {
        let (store, (saves, waiting), (written, saves_written)) =
            (Arc::new(store), std_mpsc::channel(), watch::channel(0));
        let writer = store.clone();
        thread::spawn(move || write_saves(&writer, &waiting, &written));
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

    pub fn admit(
        &self,
        address: IpAddr,
    ) -> Result<(ClientId, mpsc::Receiver<QueuedEvent>), CloseReason> {
        let mut shared = self.lock();
        let from_same_address =
            || shared.queues.values().filter(|queue| queue.address == address).count();
        if shared.is_closed {
            return Err(CloseReason::Closing);
        }
        if shared.queues.len() >= self.limits.connections
            || (!address.is_loopback() && from_same_address() >= MAX_CONNECTIONS_PER_ADDRESS)
        {
            return Err(CloseReason::Full);
        }
        shared.admitted += 1;
        let (client, (sender, queue)) =
            (ClientId(shared.admitted), mpsc::channel(MAX_QUEUED_EVENTS));
        shared.queues.insert(client, Queue { sender, address, follows_roster: false });
        Ok((client, queue))
    }

    /// Ends when all that comes of it is queued, the computer's answer included.
    pub async fn request(&self, client: ClientId, request: Request) {
        let mut slow = self.update(|shared| {
            if shared.queues.contains_key(&client) {
                shared.lobby.request(client, request);
            }
        });
        while let Some(output) = slow.pop() {
            let _permit = self.engine_permits.acquire().await;
            match output {
                Output::Work(job) => {
                    if let Ok(answer) = tokio::task::spawn_blocking(|| job.run()).await {
                        slow.extend(self.update(|shared| shared.lobby.answer(answer)));
                    }
                }
                Output::LoadReplay { client, name, number } => {
                    self.tell(client, self.load_replay(name, number).await)
                }
                Output::Tell(..) | Output::Save(..) => {}
            }
        }
    }

    pub fn follow_roster(&self, client: ClientId) {
        self.lock().queues.entry(client).and_modify(|queue| queue.follows_roster = true);
    }

    pub fn is_waiting_for_rival(&self, client: ClientId) -> bool {
        self.lock().lobby.is_waiting_for_rival(client)
    }

    pub fn tell(&self, client: ClientId, event: Event) {
        self.update(|shared| shared.enqueue(client, Arc::new(event), 0));
    }

    pub fn disconnect(&self, client: ClientId) {
        self.update(|shared| shared.drop_client(client));
    }

    pub fn tick(&self) {
        self.update(|shared| shared.lobby.tick(Instant::now()));
    }

    /// Calls off the games, tells everyone, and waits until all is saved.
    pub async fn close(&self) {
        self.update(|shared| {
            shared.is_closed = true;
            shared.lobby.close();
        });
        let mut saves_queued = 0;
        self.update(|shared| {
            saves_queued = shared.saves_queued;
            for client in shared.queues.keys().copied().collect::<Vec<_>>() {
                shared.enqueue(client, Arc::new(Event::Bye(CloseReason::Closing)), saves_queued);
            }
        });
        let _ = self
            .saves_written
            .clone()
            .wait_for(|&saves_written| saves_written >= saves_queued)
            .await;
    }

    async fn load_replay(&self, name: String, number: u64) -> Event {
        let store = self.store.clone();
        let view = tokio::task::spawn_blocking(move || {
            let finished = store.game(&name, number).inspect_err(|error| {
                log::note(&format!("warning: game {number} of {name}: {error:#}"))
            });
            finished.ok()?.view(&name)
        });
        view.await
            .ok()
            .flatten()
            .map_or(Event::Refused(Refusal::NoSuchGame), |view| Event::Replay(Box::new(view)))
    }

    /// Makes a change, and carries out what is quick. Gives the rest.
    fn update(&self, change: impl FnOnce(&mut Shared)) -> Vec<Output> {
        let mut shared = self.lock();
        change(&mut shared);
        let (mut slow, mut after_saves) = (Vec::new(), 0);
        // Dropping a client that has fallen behind makes outputs of its own.
        while let outputs = shared.lobby.take_outputs()
            && !outputs.is_empty()
        {
            for output in outputs {
                match output {
                    Output::Tell(client, event) => shared.enqueue(client, event, after_saves),
                    Output::Save(profile, game) => {
                        shared.saves_queued +=
                            u64::from(shared.saves.send((profile, game)).is_ok());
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

impl Shared {
    fn enqueue(&mut self, client: ClientId, event: Arc<Event>, after_saves: u64) {
        let Some(Queue { sender, follows_roster, .. }) = self.queues.get(&client) else { return };
        if matches!(*event, Event::Roster(_)) && !follows_roster {
            return;
        }
        // Or a crowd that chatters could get a slow reader dropped.
        if event.is_skippable() && sender.capacity() < MAX_QUEUED_EVENTS / 2 {
            return;
        }
        let is_last = matches!(*event, Event::Bye(_));
        if sender.try_send(QueuedEvent { event, after_saves }).is_err() || is_last {
            self.drop_client(client);
        }
    }

    fn drop_client(&mut self, client: ClientId) {
        self.queues.remove(&client);
        self.lobby.disconnect(client, Instant::now());
    }
}

/// Writes all that is waiting in one commit, so that many games ending at once cost one sync.
fn write_saves(
    store: &Store,
    waiting: &std_mpsc::Receiver<PendingSave>,
    written: &watch::Sender<u64>,
) {
    while let Ok(first) = waiting.recv() {
        let batch: Vec<_> = [first].into_iter().chain(waiting.try_iter()).collect();
        // Play goes on: a full disk should not freeze every game.
        if let Err(error) = store.save(&batch) {
            log::note(&format!("error: profiles and games are not being saved: {error:#}"));
        }
        written.send_modify(|written| *written += batch.len() as u64);
    }
}

#[cfg(test)]
mod tests {
    use std::{net::Ipv4Addr, time::Duration};

    use super::*;
    use crate::live::lobby::Variant;

    fn hub() -> (Hub, tempfile::TempDir) {
        let (folder, lobby) = (
            tempfile::tempdir().unwrap(),
            Lobby::new(Variant::default(), Vec::new(), rand::make_rng()),
        );
        let limits = Limits { connections: 100, idle: Duration::MAX };
        (Hub::new(lobby, Store::open(folder.path()).unwrap(), limits), folder)
    }

    #[test]
    fn a_client_that_falls_behind_misses_chatter_and_then_is_dropped() {
        let (hub, _folder) = hub();
        let (client, queue) = hub.admit(Ipv4Addr::LOCALHOST.into()).unwrap();
        (0..1000).for_each(|_| hub.tell(client, Event::Arrived { name: String::new() }));
        assert!(!queue.is_closed() && queue.len() < MAX_QUEUED_EVENTS);
        (0..MAX_QUEUED_EVENTS).for_each(|_| hub.tell(client, Event::InLobby));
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
