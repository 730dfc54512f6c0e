//! What one pass is given to decide.

use jiff::Timestamp;

use crate::readme::referee::{Address, Request, Sightings};

/// The requests that one pass decides, and what is known of those that it does not.
pub struct Batch<'a> {
    pub requests: Vec<&'a Request>,
    /// What an earlier pass decided, and this one may answer.
    pub unanswered: Vec<Address>,
    /// No other request that is older than this is waiting, so duels can lapse up to this time.
    pub known_until: Timestamp,
    pub seen: Sightings,
    /// Whether the ledger is saved even if nothing else changes, to spare later runs some reading.
    pub must_be_saved: bool,
}

impl<'a> Batch<'a> {
    /// One request or none, with nothing waiting behind it.
    pub fn of(request: Option<&'a Request>) -> Self {
        Self {
            requests: Vec::from_iter(request),
            unanswered: Vec::new(),
            known_until: Timestamp::MAX,
            seen: Sightings::default(),
            must_be_saved: false,
        }
    }
}
