//! Parses a square, or the positions of a fleet's ships.

use super::words::{Word, texts};
use crate::{
    game::CellName,
    readme::referee::{Direction, Mistake, Placing, Target},
};

/// Parses words as one square, which is given by its name or by its index.
pub fn parse_target(words: &[Word]) -> Result<Target, Mistake> {
    match words {
        [] => Err(Mistake::NoCell),
        [at, _, ..] if at.text == "at" => parse_target(&words[1..]),
        [word] => match word.text.parse::<i32>() {
            Ok(index) => Ok(Target::Index(if word.is_negated() { -index } else { index })),
            Err(_) => cell_name(&word.text).ok_or(Mistake::NotACell),
        },
        // "B 4" and "B-4" are one square, but "B1 0" is not.
        [a, b] if a.is_a_letter() || b.is_a_letter() => {
            cell_name(&texts(words).concat()).ok_or(Mistake::NotACell)
        }
        _ if words.iter().all(|word| cell_name(&word.text).is_some()) => Err(Mistake::SeveralCells),
        _ => Err(Mistake::NotACell),
    }
}

fn cell_name(text: &str) -> Option<Target> {
    CellName::read(text).map(Target::Name)
}

/// Parses ship positions such as "A1 across, destroyer C3-C4". Returns `None` if the words have no
/// square.
pub fn parse_placings(words: &[Word]) -> Option<Vec<Placing>> {
    let mut placings: Vec<Placing> = Vec::new();
    let mut name = String::new();
    let mut follows_to = false;
    for word in words {
        if word.gap.contains([',', ';']) {
            name.clear();
        }
        // After a ship's name, all its squares can be listed, as in "destroyer A1 B1".
        let lists_its_squares = word.gap == " "
            && name.is_empty()
            && placings.last().is_some_and(|last| {
                !last.name.is_empty() && matches!(last.direction, None | Some(Direction::To(_)))
            });
        let unfinished =
            placings.last_mut().filter(|last| last.direction.is_none() || lists_its_squares);
        let is_an_end =
            follows_to || lists_its_squares || (word.gap.contains('-') && name.is_empty());
        follows_to = word.text == "to";
        match (CellName::read(&word.text), direction(&word.text), unfinished) {
            (Some(end), _, Some(last)) if is_an_end => last.direction = Some(Direction::To(end)),
            (Some(square), _, _) => {
                placings.push(Placing { name: std::mem::take(&mut name), square, direction: None });
            }
            (None, Some(direction), Some(last)) => _ = last.direction.get_or_insert(direction),
            _ if ["and", "at", "from", "to"].contains(&word.text.as_str()) => {}
            _ => name += &word.text,
        }
    }
    if placings.is_empty() { None } else { Some(placings) }
}

fn direction(word: &str) -> Option<Direction> {
    match word {
        "across" | "right" | "horizontal" => Some(Direction::Across),
        "down" | "vertical" => Some(Direction::Down),
        _ => None,
    }
}
