//! What a player can earn, once each.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Medal {
    FirstBlood,
    FinishingShot,
    LongShot,
    HotStreak,
    Wrecker,
    OldSalt,
    Duellist,
    GiantKiller,
}

impl Medal {
    pub const ALL: [Self; 8] = [
        Self::FirstBlood,
        Self::FinishingShot,
        Self::LongShot,
        Self::HotStreak,
        Self::Wrecker,
        Self::OldSalt,
        Self::Duellist,
        Self::GiantKiller,
    ];

    /// A long shot's chance at most, in thousandths. No first shot on the default board is as low.
    pub const LONG_ODDS: u16 = 100;
    /// Hits in a row.
    pub const STREAK: u64 = 5;
    /// Sinkings in one game.
    pub const SINKINGS: usize = 3;
    /// Shots in all.
    pub const SHOTS: u64 = 50;
}
