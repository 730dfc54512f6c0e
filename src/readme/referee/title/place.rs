//! The part of a title that names a square.

use super::words::{Word, texts};
use crate::{
    game::CellName,
    readme::referee::{Mistake, Target},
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
