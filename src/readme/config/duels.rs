//! The `[duels]` table.

use serde::Deserialize;
use toml::{Spanned, Value};

use super::{count, error::SpannedError};
use crate::{
    game::Turns,
    readme::referee::{DuelSettings, MAX_DUELS},
};

const MAX_DAYS: usize = 365;

#[derive(Default, Deserialize)]
#[serde(
    default,
    deny_unknown_fields,
    expecting = "a [duels] table, where `enabled = false` turns them off"
)]
pub struct DuelsTable {
    enabled: Option<bool>,
    #[serde(deserialize_with = "super::case_insensitive")]
    turns: Turns,
    days: Option<Spanned<Value>>,
    most: Option<Spanned<Value>>,
    owner: bool,
}

impl DuelsTable {
    /// Validates the table, and fills in the defaults.
    pub fn validate(self) -> Result<DuelSettings, SpannedError> {
        let defaults = DuelSettings::default();
        Ok(DuelSettings {
            enabled: self.enabled.unwrap_or(defaults.enabled),
            turns: self.turns,
            owner: self.owner,
            days: self.days.map_or(Ok(defaults.days), |days| count(&days, MAX_DAYS))?,
            max: self.most.map_or(Ok(defaults.max), |most| count(&most, MAX_DUELS))?,
        })
    }
}
