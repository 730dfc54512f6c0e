//! Saves profiles and games. Whatever cannot be written is kept in memory and retried.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, RecvTimeoutError},
    },
    time::Duration,
};

use anyhow::{Context, Result};
use tokio::sync::watch;

use super::database::{Changes, Contents, Database, slot};
use crate::{
    live::lobby::{Finished, Save, key},
    log,
};

const FILE: &str = "lobby.redb";
/// How long to wait before a failed write is retried.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

pub struct Store {
    path: PathBuf,
    state: Mutex<State>,
    /// Whether the last write failed. It is outside the lock, which is held for the whole of a
    /// write.
    is_failing: AtomicBool,
}

struct State {
    /// The open database. It is `None` after a failed write, because redb then refuses everything
    /// until it is reopened.
    database: Option<Database>,
    unsaved: Changes,
}

impl Store {
    /// Opens the store in this folder, creating both if they do not exist, and reads what it holds.
    pub fn open(folder: &Path) -> Result<(Self, Contents)> {
        let path = folder.join(FILE);
        let open = || {
            fs::create_dir_all(folder)?;
            if !path.try_exists()? {
                Database::create(&path)?;
            }
            Database::open_and_check(&path)
        };
        let (database, contents) =
            open().with_context(|| format!("cannot open {}", path.display()))?;
        let state = Mutex::new(State { database: Some(database), unsaved: Changes::default() });
        Ok((Self { path, state, is_failing: AtomicBool::new(false) }, contents))
    }

    pub(super) fn is_failing(&self) -> bool {
        self.is_failing.load(Ordering::Relaxed)
    }

    /// Reads a player's game by its number. The number has to be one that the profile still lists,
    /// because the slot of an older game holds a newer one.
    pub(super) fn game(&self, name: &str, number: u64) -> Result<Finished> {
        let mut state = self.lock();
        let slot = slot(name, number);
        if let Some(game) = state.unsaved.games.get(&slot) {
            return Ok(Finished::clone(game));
        }
        let database = self.take_or_reopen(&mut state.database)?;
        state.database.insert(database).game(&slot)
    }

    /// Writes these saves, and any that have failed before, in one commit.
    pub(super) fn save(&self, saves: impl IntoIterator<Item = Save>) -> Result<()> {
        let State { database, unsaved } = &mut *self.lock();
        for save in saves {
            match save {
                Save::Unfinished(games) => unsaved.unfinished = games,
                Save::Forget(name) => _ = unsaved.profiles.insert(name, None),
                Save::Profile(profile, game) => {
                    if let Some((number, game)) = game {
                        unsaved.games.insert(slot(&profile.name, number), game);
                    }
                    unsaved.profiles.insert(key(&profile.name), Some(profile));
                }
            }
        }
        if !(unsaved.profiles.is_empty() && unsaved.unfinished.is_empty()) {
            let open = self.take_or_reopen(database)?;
            open.write(unsaved)?;
            *database = Some(open);
            *unsaved = Changes::default();
        }
        Ok(())
    }

    /// Runs the writer thread until the channel closes, and counts in `tried` the saves that it has
    /// attempted. All waiting saves go in one commit, so that many games ending at once cost one
    /// sync.
    pub(super) fn run_writer(&self, waiting: &Receiver<Save>, tried: &watch::Sender<u64>) {
        while let first = waiting.recv_timeout(RETRY_INTERVAL)
            && !matches!(first, Err(RecvTimeoutError::Disconnected))
        {
            let batch: Vec<_> = first.into_iter().chain(waiting.try_iter()).collect();
            let count = batch.len() as u64;
            let saved = self.save(batch);
            let was_failing = self.is_failing.swap(saved.is_err(), Ordering::Relaxed);
            match (was_failing, saved) {
                (false, Err(error)) => {
                    log::note(&format!("error: cannot save, and will keep trying: {error:#}"))
                }
                (true, Ok(())) => log::note("Everything is saved again."),
                _ => {}
            }
            // Failed saves are counted too, so that a full disk does not freeze every game.
            tried.send_modify(|tried| *tried += count);
        }
    }

    /// Takes the database, and opens it again if a failed write has closed it.
    fn take_or_reopen(&self, database: &mut Option<Database>) -> Result<Database> {
        database.take().map_or_else(|| Database::open(&self.path), Ok)
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
