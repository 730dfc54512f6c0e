//! The `[rules]` table: a preset, and changes to it.

use serde::{Deserialize, Deserializer};
use toml::{Spanned, Value};

use super::SpannedError;
use crate::game::{ChangeError, Grid, Preset, RuleChanges, Rules, RulesError, Ship, Sinking};

#[derive(Default, Deserialize)]
#[serde(
    default,
    deny_unknown_fields,
    expecting = "a [rules] table, with a line such as preset = \"classic\""
)]
pub struct RulesTable {
    #[serde(deserialize_with = "super::case_insensitive")]
    preset: Preset,
    size: Option<Spanned<Value>>,
    fleet: Option<Spanned<Fleet>>,
    gap: Option<Spanned<bool>>,
    #[serde(deserialize_with = "sinking")]
    sunk: Option<Sinking>,
    goal: Option<Spanned<usize>>,
}

/// The value of `fleet`. Each ship keeps its position in the file, so that a mistake in a long
/// fleet is reported on its own line.
#[derive(Deserialize)]
#[serde(transparent)]
struct Fleet(#[serde(deserialize_with = "list_of_ships")] Vec<Spanned<Value>>);

const HOW_TO_WRITE_A_FLEET: &str =
    r#"write the fleet as [4, 3, 2] or as [{ name = "tug", length = 2 }]"#;

impl RulesTable {
    /// Returns the preset's rules with the table's changes applied. Fails if the result is invalid.
    pub fn validate(self) -> Result<Rules, SpannedError> {
        let changes = RuleChanges {
            grid: self.size.as_ref().map(grid).transpose()?,
            ships: self.fleet.as_ref().map(ships).transpose()?,
            gap: self.gap.as_ref().map(|gap| *gap.get_ref()),
            sinking: self.sunk,
            goal: self.goal.as_ref().map(|goal| *goal.get_ref()),
        };
        let ships = changes.ships.clone().unwrap_or_default();
        self.preset.with(changes).map_err(|error| {
            // Every preset is valid, so the error is reported at one of the keys that change it.
            let is_about_the_goal = matches!(error, ChangeError::Rules(RulesError::Goal(_)));
            let span = if is_about_the_goal && let Some(goal) = &self.goal {
                Some(goal.span())
            } else if let Some(fleet) = &self.fleet {
                match ship_at_fault(&error, &ships) {
                    Some(index) => Some(fleet.get_ref().0[index].span()),
                    None => Some(fleet.span()),
                }
            } else if let Some(size) = &self.size {
                Some(size.span())
            } else {
                self.gap.as_ref().map(Spanned::span)
            };
            SpannedError { offset: span.map_or(0, |span| span.start), message: error.to_string() }
        })
    }
}

/// Returns the index of the ship that `error` names, or `None` if the error is not about one ship.
fn ship_at_fault(error: &ChangeError, ships: &[Ship]) -> Option<usize> {
    use RulesError::{Length, Name, SameName};
    let ChangeError::Rules(Length(name) | Name(name) | SameName(name)) = error else { return None };
    ships.iter().rposition(|ship| ship.name() == name)
}

fn grid(size: &Spanned<Value>) -> Result<Grid, SpannedError> {
    let text = match size.get_ref() {
        Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    RuleChanges::parse_size(&text).map_err(|error| SpannedError::at(size, error.to_string()))
}

fn sinking<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Sinking>, D::Error> {
    super::case_insensitive(input).map(Some)
}

fn list_of_ships<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Spanned<Value>>, D::Error> {
    Vec::deserialize(input).map_err(|_| serde::de::Error::custom(HOW_TO_WRITE_A_FLEET))
}

/// Parses a fleet. The first ship decides whether all are tables with names, or plain lengths.
fn ships(fleet: &Spanned<Fleet>) -> Result<Vec<Ship>, SpannedError> {
    let Fleet(ships) = fleet.get_ref();
    if ships.first().is_some_and(|ship| ship.get_ref().is_table()) {
        return ships.iter().map(read_ship).collect();
    }
    let lengths = ships.iter().map(read_ship).collect::<Result<Vec<_>, _>>()?;
    Ok(Ship::named_by_length(&lengths))
}

/// Reads one item of `fleet` as a `T`, which is either a bare length or a [`Ship`] with a name and
/// a length. Fails if the item is not in the form that the caller asked for.
fn read_ship<T: serde::de::DeserializeOwned>(ship: &Spanned<Value>) -> Result<T, SpannedError> {
    ship.get_ref().clone().try_into().map_err(|_| {
        let mut keys = ship.get_ref().as_table().into_iter().flat_map(|table| table.keys());
        match keys.find(|key| !matches!(key.as_str(), "name" | "length")) {
            Some(key) => SpannedError::at(
                ship,
                format!("a ship has a `name` and a `length`, but no `{key}`"),
            ),
            None => SpannedError::at(ship, HOW_TO_WRITE_A_FLEET),
        }
    })
}
