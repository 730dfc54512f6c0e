//! The replies that are still to be sent. Each reply is saved with its decision, so any later run
//! can send it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::readme::referee::{Address, Forgetting, Player, Report};

/// How many runs try to send a reply. After that, the move stands without it.
const MAX_TRIES: u8 = 3;
/// How many replies are kept, so that the state stays small enough to store. Older moves stand
/// without a reply.
const MAX_ENTRIES: usize = 10_000;

/// The replies that are not yet known to have been sent, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outbox(Vec<Entry>);

/// One reply in the outbox: where it goes, and the result that it reports.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    #[serde(flatten)]
    pub address: Address,
    /// When the post was decided. No earlier comment can be the reply.
    pub(super) at: Timestamp,
    /// How many runs have failed to send the reply.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    failures: Option<u8>,
    #[serde(flatten)]
    pub report: Report,
}

impl Outbox {
    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    pub fn add(&mut self, address: Address, at: Timestamp, report: Report) {
        self.0.push(Entry { address, at, failures: None, report });
    }

    /// Removes the replies for which `is_done` returns `true`.
    pub fn remove(&mut self, is_done: impl Fn(&Entry) -> bool) {
        self.0.retain(|entry| !is_done(entry));
    }

    /// Removes a forgotten player's name from the replies. `forgetting` is `None` for a player who
    /// is in no game, and so has no stand-in.
    pub fn forget(&mut self, player: &Player, forgetting: Option<&Forgetting>) {
        if let Some(forgetting) = forgetting {
            forgetting.apply(self);
        }
        for entry in &mut self.0 {
            entry.report.player.take_if(|named| named.is(player));
        }
    }

    pub(super) fn has(&self, address: Address) -> bool {
        self.0.iter().any(|entry| entry.address == address)
    }

    /// Drops the oldest replies that are beyond the limit.
    pub(super) fn trim(&mut self) {
        self.0.drain(..self.0.len().saturating_sub(MAX_ENTRIES));
    }

    /// Counts a failed attempt to send a reply, and drops the reply after `MAX_TRIES` failures.
    pub(super) fn count_failure(&mut self, address: Address) {
        for entry in self.0.iter_mut().filter(|entry| entry.address == address) {
            entry.failures = Some(entry.failures.unwrap_or(0).saturating_add(1));
        }
        self.remove(|entry| entry.failures >= Some(MAX_TRIES));
    }
}
