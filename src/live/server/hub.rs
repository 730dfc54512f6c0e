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
    Limits, Vault,
    limits::{MOST_FROM_ONE, MOST_WAITING},
    store::Deposit,
};
use crate::{
    game::Grid,
    live::lobby::{ClientId, Event, Farewell, Lobby, Output, Problem, Request},
    log,
};

pub struct Hub {
    pub limits: Limits,
    pub grid: Grid,
    /// How many deposits have been written.
    pub stored: watch::Receiver<u64>,
    /// How many connections have not ended.
    pub open: watch::Sender<usize>,
    shared: Mutex<Shared>,
    vault: Arc<Vault>,
    /// Leaves a core for the sockets, however many games the computer is in.
    thinkers: Semaphore,
}

struct Shared {
    lobby: Lobby,
    queues: HashMap<ClientId, Queue>,
    admitted: u64,
    is_closed: bool,
    deposits: std_mpsc::Sender<Deposit>,
    deposited: u64,
}

struct Queue {
    posts: mpsc::Sender<Post>,
    address: IpAddr,
    /// Only a page shows the roster unasked, and waking everyone else for it would delay shots.
    follows_roster: bool,
}

pub struct Post {
    pub event: Arc<Event>,
    /// Not to be sent until this many deposits are written.
    pub after: u64,
}

impl Hub {
    pub fn new(lobby: Lobby, vault: Vault, limits: Limits) -> Self {
        let (vault, (deposits, waiting), (written, stored)) =
            (Arc::new(vault), std_mpsc::channel(), watch::channel(0));
        let writer = vault.clone();
        thread::spawn(move || write(&writer, &waiting, &written));
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Self {
            limits,
            grid: lobby.variant().rules.grid(),
            stored,
            open: watch::Sender::new(0),
            shared: Mutex::new(Shared {
                lobby,
                queues: HashMap::new(),
                admitted: 0,
                is_closed: false,
                deposits,
                deposited: 0,
            }),
            vault,
            thinkers: Semaphore::new(cores.saturating_sub(1).max(1)),
        }
    }

    pub fn admit(&self, address: IpAddr) -> Result<(ClientId, mpsc::Receiver<Post>), Farewell> {
        let mut shared = self.lock();
        let neighbours = || shared.queues.values().filter(|queue| queue.address == address).count();
        if shared.is_closed {
            return Err(Farewell::Closing);
        }
        if shared.queues.len() >= self.limits.connections
            || (!address.is_loopback() && neighbours() >= MOST_FROM_ONE)
        {
            return Err(Farewell::Full);
        }
        shared.admitted += 1;
        let (client, (posts, queue)) = (ClientId(shared.admitted), mpsc::channel(MOST_WAITING));
        shared.queues.insert(client, Queue { posts, address, follows_roster: false });
        Ok((client, queue))
    }

    /// Ends when all that comes of it is queued, the computer's answer included.
    pub async fn request(&self, client: ClientId, request: Request) {
        let mut slow = self.with(|shared| {
            if shared.queues.contains_key(&client) {
                shared.lobby.request(client, request);
            }
        });
        while let Some(output) = slow.pop() {
            let _turn = self.thinkers.acquire().await;
            match output {
                Output::Work(job) => {
                    if let Ok(answer) = tokio::task::spawn_blocking(|| job.run()).await {
                        slow.extend(self.with(|shared| shared.lobby.answer(answer)));
                    }
                }
                Output::Recall { client, name, game } => {
                    self.tell(client, self.recall(name, game).await)
                }
                Output::Tell(..) | Output::Save(..) => {}
            }
        }
    }

    pub fn follow_roster(&self, client: ClientId) {
        self.lock().queues.entry(client).and_modify(|queue| queue.follows_roster = true);
    }

    pub fn is_kept_waiting(&self, client: ClientId) -> bool {
        self.lock().lobby.is_kept_waiting(client)
    }

    pub fn tell(&self, client: ClientId, event: Event) {
        self.with(|shared| shared.post(client, Arc::new(event), 0));
    }

    pub fn disconnect(&self, client: ClientId) {
        self.with(|shared| shared.drop_client(client));
    }

    pub fn tick(&self) {
        self.with(|shared| shared.lobby.tick(Instant::now()));
    }

    /// Calls off the games, tells everyone, and waits until all is saved.
    pub async fn close(&self) {
        self.with(|shared| {
            shared.is_closed = true;
            shared.lobby.close();
        });
        let mut deposited = 0;
        self.with(|shared| {
            deposited = shared.deposited;
            for client in shared.queues.keys().copied().collect::<Vec<_>>() {
                shared.post(client, Arc::new(Event::Bye(Farewell::Closing)), deposited);
            }
        });
        let _ = self.stored.clone().wait_for(|&stored| stored >= deposited).await;
    }

    async fn recall(&self, name: String, game: u64) -> Event {
        let vault = self.vault.clone();
        let view = tokio::task::spawn_blocking(move || {
            let saved = vault.game(&name, game).inspect_err(|error| {
                log::note(&format!("warning: game {game} of {name}: {error:#}"))
            });
            saved.ok()?.view(&name)
        });
        view.await
            .ok()
            .flatten()
            .map_or(Event::Refused(Problem::NoSuchGame), |view| Event::Replay(Box::new(view)))
    }

    /// Makes a change, and carries out what is quick. Gives the rest.
    fn with(&self, change: impl FnOnce(&mut Shared)) -> Vec<Output> {
        let mut shared = self.lock();
        change(&mut shared);
        let (mut slow, mut after) = (Vec::new(), 0);
        // Dropping a client that has fallen behind makes outputs of its own.
        while let outputs = shared.lobby.take_outputs()
            && !outputs.is_empty()
        {
            for output in outputs {
                match output {
                    Output::Tell(client, event) => shared.post(client, event, after),
                    Output::Save(profile, game) => {
                        shared.deposited +=
                            u64::from(shared.deposits.send((profile, game)).is_ok());
                        after = shared.deposited;
                    }
                    Output::Work(_) | Output::Recall { .. } => slow.push(output),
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
    fn post(&mut self, client: ClientId, event: Arc<Event>, after: u64) {
        let Some(Queue { posts, follows_roster, .. }) = self.queues.get(&client) else { return };
        if matches!(*event, Event::Roster(_)) && !follows_roster {
            return;
        }
        // Or a crowd that chatters could get a slow reader dropped.
        if event.is_chatter() && posts.capacity() < MOST_WAITING / 2 {
            return;
        }
        let is_last = matches!(*event, Event::Bye(_));
        if posts.try_send(Post { event, after }).is_err() || is_last {
            self.drop_client(client);
        }
    }

    fn drop_client(&mut self, client: ClientId) {
        self.queues.remove(&client);
        self.lobby.disconnect(client, Instant::now());
    }
}

/// Writes all that is waiting in one commit, so that many games ending at once cost one sync.
fn write(vault: &Vault, waiting: &std_mpsc::Receiver<Deposit>, written: &watch::Sender<u64>) {
    while let Ok(first) = waiting.recv() {
        let batch: Vec<_> = [first].into_iter().chain(waiting.try_iter()).collect();
        // Play goes on: a full disk should not freeze every game.
        if let Err(error) = vault.store(&batch) {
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
        (Hub::new(lobby, Vault::open(folder.path()).unwrap(), limits), folder)
    }

    #[test]
    fn a_client_that_falls_behind_misses_chatter_and_then_is_dropped() {
        let (hub, _folder) = hub();
        let (client, queue) = hub.admit(Ipv4Addr::LOCALHOST.into()).unwrap();
        (0..1000).for_each(|_| hub.tell(client, Event::Arrived { name: String::new() }));
        assert!(!queue.is_closed() && queue.len() < MOST_WAITING);
        (0..MOST_WAITING).for_each(|_| hub.tell(client, Event::InLobby));
        assert!(queue.is_closed());
    }

    #[test]
    fn one_address_cannot_take_every_connection_unless_it_is_this_machine() {
        let (hub, _folder) = hub();
        let admitted =
            |address: Ipv4Addr| (0..50).filter(|_| hub.admit(address.into()).is_ok()).count();
        assert_eq!(
            [admitted(Ipv4Addr::new(192, 0, 2, 1)), admitted(Ipv4Addr::LOCALHOST)],
            [MOST_FROM_ONE, 50]
        );
    }
}
