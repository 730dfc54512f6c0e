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

    /// The highest chance of a long shot, in thousandths. No first shot on the default board is as low.
    pub const LONG_ODDS: u16 = 100;
    /// The hits in a row that make a hot streak.
    pub const STREAK: u64 = 5;
    /// The sinkings in one game that make a wrecker.
    pub const SINKINGS: usize = 3;
    /// The shots over all shared games that make an old salt.
    pub const SHOTS: u64 = 50;
}
