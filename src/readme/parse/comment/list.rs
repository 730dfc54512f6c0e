//! Reading words as a list of squares.

use super::dress::is_among;
use crate::{
    game::{Cell, CellName},
    readme::parse::title::{SHOOT, words::Word},
};

const JOINERS: &str = "at and then und dann y luego e depois и затем と 和 然后";
const RANGES: &str = "to through bis a al hasta até до по から 到 至";

/// What the words of one line hold.
#[derive(Default)]
pub struct List {
    pub squares: Vec<CellName>,
    /// How many words are about something else.
    pub other_words: usize,
    /// Whether there is something like a square or a range that has no one meaning.
    pub is_unclear: bool,
}

impl List {
    pub fn read(words: &[Word]) -> Self {
        let (mut list, mut rest) = (Self::default(), words);
        let (mut has_a_verb, mut is_in_a_range) = (false, false);
        while let [word, after @ ..] = rest {
            rest = after;
            let mut text = in_latin_letters(&word.text);
            // "B 4" and "B-4" are one square.
            if let [number, after @ ..] = rest
                && word.is_a_letter()
                && number.text.parse::<u16>().is_ok()
            {
                (text, rest) = (text + &number.text, after);
            }
            let is_in_a_list = has_a_verb || !list.squares.is_empty();
            // "10x" and "4k" are remarks, while "Z9" is a square that is off the board.
            let square = CellName::read(&text)
                .filter(|name| name.cell().is_some() || !text.starts_with(char::is_numeric));
            list.is_unclear |= word.gap.contains('~')
                || (!list.squares.is_empty() && word.gap.contains(['→', '…', '〜', ':']));
            match square {
                Some(square)
                    if !list.squares.is_empty()
                        && (word.gap.contains('-') || word.gap.contains("..")) =>
                {
                    list.extend_to(
                        square,
                        word.gap == "-" && rest.first().is_none_or(|next| next.gap != "-"),
                    );
                }
                Some(square) if std::mem::take(&mut is_in_a_range) => list.extend_to(square, true),
                Some(square) => list.squares.push(square),
                None if SHOOT.words.contains(&text.as_str()) => has_a_verb = true,
                None if is_among(JOINERS, &word.text) && !rest.is_empty() => {}
                None if is_among(RANGES, &word.text) && !list.squares.is_empty() => {
                    is_in_a_range = true
                }
                None if is_like_squares(&text) => list.is_unclear = true,
                None if is_in_a_list && (word.is_a_letter() || text.contains(char::is_numeric)) => {
                    list.is_unclear = true
                }
                None => list.other_words += 1,
            }
        }
        list.is_unclear |= is_in_a_range;
        list
    }

    /// Adds the squares from the last one up to this. `is_plain` says that nothing else can be meant.
    fn extend_to(&mut self, end: CellName, is_plain: bool) {
        let ends = self.squares.last().and_then(|start| start.cell()).zip(end.cell());
        match ends.filter(|_| is_plain).and_then(|(start, end)| line(start, end)) {
            Some(cells) => self
                .squares
                .extend(cells.iter().filter_map(|cell| CellName::read(&cell.to_string()))),
            None => self.is_unclear = true,
        }
    }
}

/// The cells from one to another, if the two are in a row or a column.
fn line(start: Cell, end: Cell) -> Option<Vec<Cell>> {
    let span = |a: u8, b: u8| a.min(b)..=a.max(b);
    let cells = span(start.row(), end.row()).flat_map(|row| {
        span(start.column(), end.column()).map(move |column| Cell::new(column, row))
    });
    let mut cells: Vec<_> = cells.flatten().collect();
    if cells.first() != Some(&start) {
        cells.reverse();
    }
    (start.row() == end.row() || start.column() == end.column()).then_some(cells)
}

/// Cyrillic А, С and Н can only mean the Latin letters that they look like. В and Е cannot be told:
/// in the Russian game they are the third and the sixth column.
fn in_latin_letters(word: &str) -> String {
    match word.contains(char::is_numeric) {
        true => word.replace('а', "a").replace('с', "c").replace('н', "h"),
        false => word.to_owned(),
    }
}

/// Whether a word is single letters, each with a number after it, as "b4c5" and the Cyrillic "в8" are.
fn is_like_squares(word: &str) -> bool {
    let mut letters = word.split(char::is_numeric);
    word.starts_with(char::is_alphabetic)
        && word.ends_with(char::is_numeric)
        && letters.all(|letters| letters.chars().count() <= 1)
}
