//! Reads a fleet from a text file that has a line for each ship, such as `carrier A1 across`.

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::input;
use crate::{
    game::{Fleet, Rules, Ship},
    live::{lobby::Placement, render::placement_error},
};

/// Parses a fleet file. Returns the placements in the order of the rules, and the fleet that they
/// make. A line that names no ship places the first ship that has no place yet.
pub fn read_fleet_file(text: &str, rules: &Rules) -> Result<(Vec<Placement>, Fleet)> {
    let mut found: Vec<Option<(usize, Placement)>> = vec![None; rules.ships().len()];
    for (number, line) in (1..).zip(text.lines()) {
        let line = line.split('#').next().unwrap_or_default().trim();
        if !line.is_empty() {
            let (ship, placement) =
                parse_line(line, rules, &found).with_context(|| format!("line {number}"))?;
            found[ship] = Some((number, placement));
        }
    }

    let mut placements = Vec::new();
    let mut hulls = Vec::new();
    for (ship, found) in rules.ships().iter().zip(found) {
        let (number, placement) =
            found.with_context(|| format!("no line places the {}", ship.name()))?;
        let hull = placement
            .next_hull(&hulls, rules)
            .map_err(|cause| anyhow!("line {number}: {}", placement_error(&cause)))?;
        hulls.push(hull);
        placements.push(placement);
    }
    Ok((placements, Fleet::new(rules, hulls)?))
}

/// Returns the index of the ship that a line places, and where it goes. `found` has an entry for
/// each ship, which is `Some` if an earlier line placed it.
fn parse_line<T>(line: &str, rules: &Rules, found: &[Option<T>]) -> Result<(usize, Placement)> {
    let line = line.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
    let ships_named = rules.ships().iter().enumerate().filter_map(|(index, ship)| {
        let after_name = line.strip_prefix(&ship.name().to_lowercase())?;
        Some((index, after_name.strip_prefix([' ', ':'])?))
    });
    // If one ship's name begins with another's, the longer name wins.
    let named = ships_named.min_by_key(|(_, rest)| rest.len());
    let next = found.iter().position(Option::is_none).map(|ship| (ship, line.as_str()));
    let (ship, place) = named.or(next).context("every ship has a place already")?;
    ensure!(found[ship].is_none(), "the {} has a place already", rules.ships()[ship].name());

    let mut parsed = input::parse_placement(place);
    // A ship of one cell needs no direction.
    if parsed.is_none()
        && rules.ships()[ship].length() == 1
        && let Some(square) = input::parse_square(place.trim())
    {
        parsed = Some(square.map(|cell| Placement { cell, down: false }));
    }
    match parsed {
        Some(Some(placement)) => Ok((ship, placement)),
        Some(None) => bail!("that square is over the edge of the board"),
        None if named.is_none()
            && let Some((word, rest)) = place.split_once(' ')
            && word.len() > 2
            && input::parse_placement(rest).is_some() =>
        {
            let names: Vec<_> = rules.ships().iter().map(Ship::name).collect();
            bail!("this fleet has no {word:?}. It has {}", names.join(", "))
        }
        None => bail!(
            "expected a ship, a square and a direction, such as `{} A1 across`",
            rules.ships()[ship].name()
        ),
    }
}
