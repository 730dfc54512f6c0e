//! The number that distinguishes a stale copy of `state.json` from the latest.

use serde::{Deserialize, Serialize};

/// A counter that goes up each time a run saves. A command in a checkout does not change it, so
/// work in a stale clone can never outrank the moves that visitors have made since.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Revision(u64);

impl Revision {
    /// The revision of a game that was made in a checkout, and that no run has saved.
    pub const UNSAVED: Self = Self(0);
    /// The revision of every game from before format 4.
    pub const MIGRATED: Self = Self(1);

    /// Returns the revision of a run's next save, which is always above `MIGRATED`.
    pub fn next(self) -> Self {
        Self(self.max(Self::MIGRATED).0.saturating_add(1))
    }
}
