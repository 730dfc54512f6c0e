//! The `[rules]` table: a preset, and changes to it.

use serde::Deserialize;
use toml::{Spanned, Value};

use super::Flaw;
use crate::game::{Grid, Preset, Rules, Ship, Sinking, Spacing, has_room};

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
        let preset = self.preset.rules();
        let grid = self.size.as_ref().map_or(Ok(preset.grid()), grid)?;
        let ships = self.fleet.as_ref().map_or_else(|| Ok(preset.ships().to_vec()), ships)?;
        let spacing = match self.gap.as_ref().map(Spanned::get_ref) {
            Some(true) => Spacing::Apart,
            Some(false) => Spacing::Touching,
            None => preset.spacing(),
        };

        // Every preset is sound, so the fault lies with one of these.
        let changed = self.fleet.as_ref().or(self.size.as_ref()).map(Spanned::span);
        let offset = changed.or(self.gap.as_ref().map(Spanned::span)).map_or(0, |span| span.start);
        let blame = |message: String| Flaw { offset, message };

        let rules = Rules::new(grid, ships, spacing, self.sunk.unwrap_or(preset.sinking()));
        let rules = rules.map_err(|error| blame(error.to_string()))?;
        if !has_room(&rules) {
            let remedy = if spacing == Spacing::Apart { ", or no gap" } else { "" };
            let (width, height) = (grid.width(), grid.height());
            return Err(blame(format!(
                "the fleet does not fit on {width}x{height}, or only just. Use a larger board or fewer ships{remedy}"
            )));
        }
        match (self.goal, self.fleet) {
            (Some(goal), _) => {
                rules.with_goal(*goal.get_ref()).map_err(|error| Flaw::at(&goal, error.to_string()))
            }
            (None, None) => {
                rules.with_goal(preset.goal()).map_err(|error| blame(error.to_string()))
            }
            (None, Some(_)) => Ok(rules),
        }
    }
}

/// The same choices from the command line, with the same checks.
pub fn rules_from_flags(
    preset: Preset,
    size: Option<String>,
    fleet: Option<Vec<u8>>,
    gap: bool,
    goal: Option<u8>,
) -> Result<Rules, String> {
    fn unplaced<T>(value: impl Into<T>) -> Spanned<T> {
        Spanned::new(0..0, value.into())
    }
    let (size, fleet, goal) = (size.map(unplaced), fleet.map(unplaced), goal.map(unplaced));
    let table = RulesTable { preset, size, fleet, gap: Some(unplaced(gap)), sunk: None, goal };
    table.check().map_err(|flaw| flaw.message)
}

fn grid(size: &Spanned<Value>) -> Result<Grid, Flaw> {
    let text = match size.get_ref() {
        Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((&text, &text));
    let grid = || Grid::new(width.trim().parse().ok()?, height.trim().parse().ok()?);
    grid().ok_or_else(|| {
        Flaw::at(size, r#"write the size as 8 or as "10x6", with each side from 1 to 10"#)
    })
}

fn ships(fleet: &Spanned<Value>) -> Result<Vec<Ship>, Flaw> {
    let value = || fleet.get_ref().clone();
    (value().try_into().map(|lengths: Vec<u8>| named(&lengths)))
        .or_else(|_| value().try_into())
        .map_err(|_| {
            Flaw::at(fleet, r#"write the fleet as [4, 3, 2] or as [{ name = "tug", length = 2 }]"#)
        })
}

/// Names ships by their lengths, with a number where there are several of a kind.
fn named(lengths: &[u8]) -> Vec<Ship> {
    let kind = |length: u8| match length {
        0 | 1 => "dinghy",
        2 => "destroyer",
        3 => "cruiser",
        4 => "battleship",
        _ => "carrier",
    };
    let ship = |(index, &length): (usize, &u8)| {
        let alike =
            |lengths: &[u8]| lengths.iter().filter(|&&other| kind(other) == kind(length)).count();
        match alike(lengths) {
            1 => Ship::new(kind(length), length),
            _ => Ship::new(format!("{} {}", kind(length), alike(&lengths[..=index])), length),
        }
    };
    lengths.iter().enumerate().map(ship).collect()
}
