//! The medals. A player can earn each medal once.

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

    /// The highest chance at which a hit earns `LongShot`, in thousandths. No first shot on the
    /// default board has so low a chance.
    pub const LONG_SHOT_CHANCE: u16 = 100;
    /// How many hits in a row earn `HotStreak`.
    pub const STREAK: u64 = 5;
    /// How many ships a player has to sink in one game to earn `Wrecker`.
    pub const SINKINGS: usize = 3;
    /// How many shots, over all shared games, earn `OldSalt`.
    pub const SHOTS: u64 = 50;
}
