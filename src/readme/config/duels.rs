//! The `[duels]` table.

use serde::Deserialize;
use toml::{Spanned, Value};

use super::error::Flaw;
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
    turns: Turns,
    days: Option<Spanned<Value>>,
    most: Option<Spanned<Value>>,
}

impl DuelsTable {
    pub fn check(self) -> Result<DuelSettings, Flaw> {
        let usual = DuelSettings::default();
        Ok(DuelSettings {
            enabled: self.enabled.unwrap_or(usual.enabled),
            turns: self.turns,
            days: self.days.map_or(Ok(usual.days), |days| count(&days, MAX_DAYS))?,
            most: self.most.map_or(Ok(usual.most), |most| count(&most, MAX_DUELS))?,
        })
    }
}

fn count(value: &Spanned<Value>, most: usize) -> Result<usize, Flaw> {
    let count = value.get_ref().as_integer().and_then(|count| usize::try_from(count).ok());
    (count.filter(|count| (1..=most).contains(count)))
        .ok_or_else(|| Flaw::at(value, format!("write a number from 1 to {most}, without quotes")))
}
