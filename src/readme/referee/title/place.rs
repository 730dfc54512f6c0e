//! The part of a title that names a square.

use super::words::{Word, texts};
use crate::readme::referee::{Mistake, Target};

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

/// One letter and a short number, either way round.
fn cell_name(text: &str) -> Option<Target> {
    let is_letter = |c: char| c.is_ascii_lowercase();
    let digits = text.strip_prefix(is_letter).or_else(|| text.strip_suffix(is_letter))?;
    let row: u16 = digits.parse().ok()?;
    let letter = text.chars().find(|&c| is_letter(c))?.to_ascii_uppercase();
    Some(Target::Name(format!("{letter}{row}")))
}
