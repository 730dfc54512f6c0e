//! The `[rules]` table: a preset, and changes to it.

use serde::{Deserialize, Deserializer};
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
    #[serde(deserialize_with = "super::in_any_case")]
    preset: Preset,
    size: Option<Spanned<Value>>,
    fleet: Option<Spanned<Fleet>>,
    gap: Option<Spanned<bool>>,
    #[serde(deserialize_with = "sinking")]
    sunk: Option<Sinking>,
    goal: Option<Spanned<usize>>,
}

/// Each ship keeps its place in the file, so that a mistake in a long fleet has its own line.
#[derive(Deserialize)]
#[serde(transparent)]
struct Fleet(#[serde(deserialize_with = "list_of_ships")] Vec<Spanned<Value>>);

const HOW_TO_WRITE_A_FLEET: &str =
    r#"write the fleet as [4, 3, 2] or as [{ name = "tug", length = 2 }]"#;

impl RulesTable {
    pub fn check(self) -> Result<Rules, Flaw> {
        let changes = RuleChanges {
            grid: self.size.as_ref().map(grid).transpose()?,
            ships: self.fleet.as_ref().map(ships).transpose()?,
            gap: self.gap.as_ref().map(|gap| *gap.get_ref()),
            sinking: self.sunk,
            goal: self.goal.as_ref().map(|goal| *goal.get_ref()),
        };
        let ships = changes.ships.clone().unwrap_or_default();
        self.preset.with(changes).map_err(|error| {
            // Every preset is sound, so the fault lies with one of the keys that change it.
            let goal =
                self.goal.filter(|_| matches!(error, ChangeError::Rules(RulesError::Goal(_))));
            let ship = self.fleet.as_ref().zip(ship_at_fault(&error, &ships));
            let span = (goal.map(|goal| goal.span()))
                .or(ship.map(|(fleet, ship)| fleet.get_ref().0[ship].span()))
                .or(self.fleet.map(|fleet| fleet.span()))
                .or(self.size.map(|size| size.span()))
                .or(self.gap.map(|gap| gap.span()));
            Flaw { offset: span.map_or(0, |span| span.start), message: error.to_string() }
        })
    }
}

fn ship_at_fault(error: &ChangeError, ships: &[Ship]) -> Option<usize> {
    use RulesError::{Length, Name, SameName};
    let ChangeError::Rules(Length(name) | Name(name) | SameName(name)) = error else { return None };
    ships.iter().rposition(|ship| ship.name() == name)
}

fn grid(size: &Spanned<Value>) -> Result<Grid, Flaw> {
    let text = match size.get_ref() {
        Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    RuleChanges::read_size(&text).map_err(|error| Flaw::at(size, error.to_string()))
}

fn sinking<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Sinking>, D::Error> {
    super::in_any_case(input).map(Some)
}

fn list_of_ships<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Spanned<Value>>, D::Error> {
    Vec::deserialize(input).map_err(|_| serde::de::Error::custom(HOW_TO_WRITE_A_FLEET))
}

fn ships(fleet: &Spanned<Fleet>) -> Result<Vec<Ship>, Flaw> {
    let Fleet(ships) = fleet.get_ref();
    if ships.first().is_some_and(|ship| ship.get_ref().is_table()) {
        return ships.iter().map(read_ship).collect();
    }
    Ok(Ship::named_by_length(&ships.iter().map(read_ship).collect::<Result<Vec<_>, _>>()?))
}

/// Reads a ship as a length, or as a name and a length.
fn read_ship<T: serde::de::DeserializeOwned>(ship: &Spanned<Value>) -> Result<T, Flaw> {
    ship.get_ref().clone().try_into().map_err(|_| {
        let mut keys = ship.get_ref().as_table().into_iter().flat_map(|table| table.keys());
        match keys.find(|key| !matches!(key.as_str(), "name" | "length")) {
            Some(key) => {
                Flaw::at(ship, format!("a ship has a `name` and a `length`, but no `{key}`"))
            }
            None => Flaw::at(ship, HOW_TO_WRITE_A_FLEET),
        }
    })
}
