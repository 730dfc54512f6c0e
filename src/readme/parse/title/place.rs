//! The part of a title that names a square, or the places of a fleet.

use super::words::{Word, texts};
use crate::{
    game::CellName,
    readme::referee::{Mistake, Placing, Target},
};

pub fn target(words: &[Word]) -> Result<Target, Mistake> {
    match words {
        [] => Err(Mistake::NoCell),
        [at, _, ..] if at.text == "at" => target(&words[1..]),
        [word] => match word.text.parse::<i32>() {
            Ok(index) => Ok(Target::Index(if word.is_negated() { -index } else { index })),
            Err(_) => cell_name(&word.text).ok_or(Mistake::NotACell),
        },
        // "B 4" and "B-4", but not "B1 0".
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

/// Reads "A1 across, C3 down", up to the first ship that cannot be read. `None` if there is no square.
pub fn placings(words: &[Word]) -> Option<Vec<Option<Placing>>> {
    let mut placings: Vec<Option<Placing>> = Vec::new();
    for word in texts(words).into_iter().filter(|&word| word != "and") {
        let down = match word {
            "across" | "right" | "horizontal" => Some(false),
            "down" | "vertical" => Some(true),
            _ => None,
        };
        match (CellName::read(word), placings.last_mut()) {
            (Some(square), _) => placings.push(Some(Placing { square, down: None })),
            (None, Some(Some(last))) if down.is_some() && last.down.is_none() => last.down = down,
            _ => {
                // A stray word after a square is its direction, misspelt.
                placings.pop_if(|last| last.is_some_and(|last| last.down.is_none()));
                placings.push(None);
                break;
            }
        }
    }
    words.iter().any(|word| CellName::read(&word.text).is_some()).then_some(placings)
}
