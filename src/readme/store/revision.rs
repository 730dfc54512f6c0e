//! The number that tells a stale copy of `state.json` from the latest.

use serde::{Deserialize, Serialize};

/// Counts the saves of runs. A command in a checkout leaves it as it is, so no amount of work in a stale
/// clone can outrank the moves that visitors have made since.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Revision(u64);

impl Revision {
    /// The revision of a game that was made in a checkout, and that no run has saved.
    pub const UNSAVED: Self = Self(0);
    /// The revision of every game from before format 4.
    pub const MIGRATED: Self = Self(1);

    /// The revision of a run's next save.
    pub fn next(self) -> Self {
        Self(self.max(Self::MIGRATED).0.saturating_add(1))
    }
}
