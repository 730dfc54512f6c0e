//! The `[rules]` table: a preset, and changes to it.

use serde::Deserialize;
use toml::{Spanned, Value};

use super::Flaw;
use crate::game::{ChangeError, Grid, Preset, RuleChanges, Rules, RulesError, Ship, Sinking};

#[derive(Default, Deserialize)]
#[serde(
    default,
    deny_unknown_fields,
    expecting = "a [rules] table, with a line such as preset = \"classic\""
)]
pub struct RulesTable {
    preset: Preset,
    size: Option<Spanned<Value>>,
    fleet: Option<Spanned<Value>>,
    gap: Option<Spanned<bool>>,
    sunk: Option<Sinking>,
    goal: Option<Spanned<usize>>,
}

impl RulesTable {
    pub fn check(self) -> Result<Rules, Flaw> {
        let changes = RuleChanges {
            grid: self.size.as_ref().map(grid).transpose()?,
            ships: self.fleet.as_ref().map(ships).transpose()?,
            gap: self.gap.as_ref().map(|gap| *gap.get_ref()),
            sinking: self.sunk,
            goal: self.goal.as_ref().map(|goal| *goal.get_ref()),
        };
        self.preset.with(changes).map_err(|error| {
            // Every preset is sound, so the fault lies with one of the keys that change it.
            let goal =
                self.goal.filter(|_| matches!(error, ChangeError::Rules(RulesError::Goal(_))));
            let span = (goal.map(|goal| goal.span()))
                .or(self.fleet.or(self.size).map(|value| value.span()))
                .or(self.gap.map(|gap| gap.span()));
            Flaw { offset: span.map_or(0, |span| span.start), message: error.to_string() }
        })
    }
}

fn grid(size: &Spanned<Value>) -> Result<Grid, Flaw> {
    let text = match size.get_ref() {
        Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    RuleChanges::read_size(&text).map_err(|error| Flaw::at(size, error.to_string()))
}

fn ships(fleet: &Spanned<Value>) -> Result<Vec<Ship>, Flaw> {
    let value = || fleet.get_ref().clone();
    (value().try_into().map(|lengths: Vec<u8>| Ship::named_by_length(&lengths)))
        .or_else(|_| value().try_into())
        .map_err(|_| {
            Flaw::at(fleet, r#"write the fleet as [4, 3, 2] or as [{ name = "tug", length = 2 }]"#)
        })
}
