//! Builds a fleet from the ship positions that a player typed.

use super::{Direction, DuelRefusal, Placing};
use crate::game::{Cell, Fleet, Layout, Placement, PlacementError, Rules, Ship};

/// Returns the fleet with its ships in the typed positions.
///
/// If every placing has a ship's name or two ends, the ships that are not listed stay where they
/// are in `current`. A list that relies on the order of the ships has to be complete.
pub(super) fn arrange(
    placings: &[Placing],
    current: Option<&Fleet>,
    rules: &Rules,
) -> Result<Fleet, DuelRefusal> {
    let goes_by_order = placings.iter().any(|placing| priority(placing) == Priority::InOrder);
    let current = current.map(|fleet| Layout::of(fleet, rules.grid()));

    let mut hulls = Vec::new();
    for (index, placing) in assign(placings, rules.ships())?.into_iter().enumerate() {
        let ship = &rules.ships()[index];
        let placement = match (placing, &current) {
            (Some(placing), _) => placement_of(placing, ship)?,
            (None, Some(current)) if !goes_by_order => placement_over(&current.0[index]),
            (None, _) => return Err(DuelRefusal::NoPlace { ship: ship.name().to_owned() }),
        };
        hulls.push(placement.next_hull(&hulls, rules).map_err(DuelRefusal::Misplaced)?);
    }
    Fleet::new(rules, hulls).map_err(|_| wrong_ship_count(rules.ships()))
}

/// How a placing identifies its ship. Placings of an earlier variant are assigned their ships
/// first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    ByName,
    ByLength,
    InOrder,
}

fn priority(placing: &Placing) -> Priority {
    if !placing.name.is_empty() {
        return Priority::ByName;
    }
    match placing.direction {
        Some(Direction::To(_)) => Priority::ByLength,
        _ => Priority::InOrder,
    }
}

/// Returns each ship's placing, or `None` for a ship that was given none.
fn assign<'a>(
    placings: &'a [Placing],
    ships: &[Ship],
) -> Result<Vec<Option<&'a Placing>>, DuelRefusal> {
    let mut placings = Vec::from_iter(placings);
    placings.sort_by_key(|placing| priority(placing));

    let mut assigned = vec![None; ships.len()];
    for placing in placings {
        let free = (0..ships.len()).filter(|&index| assigned[index].is_none());
        let index = if placing.name.is_empty() {
            // A placing that fits no ship goes to the next free ship, so that the refusal states
            // that ship's length.
            let fitting =
                free.clone().find(|&index| length(placing) == Some(ships[index].length()));
            fitting.or(free.min()).ok_or_else(|| wrong_ship_count(ships))?
        } else {
            let best = ships
                .iter()
                .map(|ship| matched_name_length(&placing.name, ship))
                .max()
                .unwrap_or(0);
            let named = free.filter(|&index| {
                best > 0 && matched_name_length(&placing.name, &ships[index]) == best
            });
            named.min().ok_or(DuelRefusal::NoSuchShip)?
        };
        assigned[index] = Some(placing);
    }
    Ok(assigned)
}

/// Returns the length of the part of a ship's name that `typed` contains. That part is the whole
/// name, the name without its number, or nothing.
fn matched_name_length(typed: &str, ship: &Ship) -> usize {
    let name = ship.name().to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let kind = name.trim_end_matches(char::is_numeric);
    [&name, kind].into_iter().find(|part| typed.contains(part)).map_or(0, str::len)
}

/// Returns the two ends of a placing, the top or left one first. Returns `None` unless the placing
/// has two ends in one row or column.
fn ends(placing: &Placing) -> Option<[Cell; 2]> {
    let Some(Direction::To(end)) = placing.direction else { return None };
    let mut ends = [placing.square.cell()?, end.cell()?];
    ends.sort_by_key(|cell| (cell.row(), cell.column()));
    let is_straight = ends[0].row() == ends[1].row() || ends[0].column() == ends[1].column();
    is_straight.then_some(ends)
}

/// Returns how many squares a placing covers, or `None` unless it has two ends in one row or
/// column.
fn length(placing: &Placing) -> Option<u8> {
    let [first, last] = ends(placing)?;
    Some(last.row() - first.row() + last.column() - first.column() + 1)
}

/// Converts a typed placing to this ship's placement, or refuses one that does not suit the ship.
fn placement_of(placing: &Placing, ship: &Ship) -> Result<Placement, DuelRefusal> {
    let name = ship.name().to_owned();
    let down = match placing.direction {
        Some(Direction::To(_)) => {
            return match ends(placing) {
                Some(ends) if length(placing) == Some(ship.length()) => Ok(placement_over(&ends)),
                _ => Err(DuelRefusal::WrongEnds { ship: name, length: ship.length() }),
            };
        }
        None if ship.length() > 1 => return Err(DuelRefusal::NoPlace { ship: name }),
        Some(Direction::Across) | None => false,
        Some(Direction::Down) => true,
    };
    match placing.square.cell() {
        Some(cell) => Ok(Placement { cell, down }),
        None => Err(DuelRefusal::Misplaced(PlacementError::Edge { ship: name })),
    }
}

/// Returns the placement of a ship that covers these cells, which start at its top or left end.
fn placement_over(cells: &[Cell]) -> Placement {
    Placement { cell: cells[0], down: cells.iter().any(|cell| cell.row() != cells[0].row()) }
}

fn wrong_ship_count(ships: &[Ship]) -> DuelRefusal {
    DuelRefusal::Misplaced(PlacementError::Count { ships: ships.len() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        game::{Sinking, Spacing, cases::rules},
        readme::{
            parse::comment,
            referee::{Command, DuelCommand},
        },
    };

    const IN_ROWS: &str = "place A1 across, A2 across, A3 across, A4 across, A5 across";

    fn fleet(text: &str, current: Option<&Fleet>, rules: &Rules) -> Result<Fleet, DuelRefusal> {
        let Some(Command::Duel(DuelCommand::Place(placings))) = comment::parse(text) else {
            panic!("{text} places nothing");
        };
        arrange(&placings, current, rules)
    }

    /// Applies a comment to the default fleet, which has a ship in each of the first rows.
    fn moved(text: &str) -> Result<Fleet, DuelRefusal> {
        let rules = Rules::default();
        fleet(text, Some(&fleet(IN_ROWS, None, &rules)?), &rules)
    }

    #[test]
    fn ships_are_placed_by_name_in_any_order_or_by_their_ends() {
        let expected = moved("place H1 down, G1 down, F1 down, E1 down, A8 across").unwrap();
        for text in [
            "place destroyer A8-B8, carrier H1 down, submarine E1-E3, cruiser F1 down, battleship G1-G4",
            "place carrier H1 H2 H3 H4 H5, battleship G1 G4, F1-F3, E1-E3, destroyer A8 B8",
            "place H1-H5, G1-G4, F1-F3, E1-E3, A8-B8",
            "place B8-A8, F3 to F1, E1 - E3, H1-H5, G1 down",
            "Place:\n- Carrier: H1–H5\n- Battleship: G1–G4\n- Cruiser: F1–F3\n- Submarine: E1–E3\n- Destroyer: A8–B8",
            "place the carrier at H1 down and my battleship from G1 to G4, F1 down, E1 down, A8 across. Thanks!",
        ] {
            assert_eq!(moved(text).as_ref(), Ok(&expected), "{text}");
        }
    }

    #[test]
    fn ships_that_are_not_named_stay_where_they_are() {
        let expected = moved("place A1 across, A2 across, A3 across, H6 down, A5 across");
        assert!(expected.is_ok());
        assert_eq!(moved("place submarine H6-H8"), expected);
    }

    #[test]
    fn a_ship_with_a_number_is_found_with_or_without_it() {
        let rules = rules(4, &[1, 1], Spacing::Touching, Sinking::Shown);
        let [first, second] = [0, 1].map(|index| rules.ships()[index].name());
        let kind = first.trim_end_matches(char::is_numeric);
        let expected = fleet("place A1, C3", None, &rules);
        assert!(expected.is_ok());
        assert_eq!(fleet(&format!("place {second} C3, {first} A1"), None, &rules), expected);
        assert_eq!(fleet(&format!("place {kind} A1, {kind} C3"), None, &rules), expected);
    }

    #[test]
    fn an_unknown_name_or_a_name_that_is_used_twice_is_refused() {
        for text in ["place yacht H1-H2", "place destroyer H1-H2, destroyer G1-G2"] {
            assert_eq!(moved(text), Err(DuelRefusal::NoSuchShip), "{text}");
        }
    }

    #[test]
    fn ends_that_do_not_fit_the_ship_are_refused_with_its_length() {
        for text in ["place carrier H1-H4", "place carrier D4-H8", "place carrier H1-Z99"] {
            let refusal = DuelRefusal::WrongEnds { ship: "carrier".to_owned(), length: 5 };
            assert_eq!(moved(text), Err(refusal), "{text}");
        }
    }
}
