//! Parses words as a list of squares.

use super::courtesies::is_in_word_list;
use crate::{
    game::{Cell, CellName},
    readme::parse::title::{SHOOT, words::Word},
};

/// The words that can stand between two squares of a list.
const JOINING_WORDS: &str = "at and then und dann y luego e depois и затем と 和 然后";
/// The words that make two squares the ends of a range, as in "B4 to B6".
const RANGE_WORDS: &str = "to through bis a al hasta até до по から 到 至";

/// The squares in one line, and a summary of the line's other words.
#[derive(Default)]
pub struct SquareList {
    pub squares: Vec<CellName>,
    /// How many words are not part of the list.
    pub other_words: usize,
    /// `true` if the line has something that looks like a square or a range, but is ambiguous.
    pub is_unclear: bool,
}

impl SquareList {
    pub fn parse(words: &[Word]) -> Self {
        let mut list = Self::default();
        let mut rest = words;
        let mut has_a_verb = false;
        let mut is_in_a_range = false;
        while let [word, after @ ..] = rest {
            rest = after;
            let mut text = to_latin_letters(&word.text);
            // "B 4" and "B-4" are one square.
            if let [number, after @ ..] = rest
                && word.is_a_letter()
                && number.text.parse::<u16>().is_ok()
            {
                text += &number.text;
                rest = after;
            }
            let is_in_a_list = has_a_verb || !list.squares.is_empty();
            // "10x" and "4k" are remarks, while "Z9" is a square that is off the board.
            let square = CellName::read(&text)
                .filter(|name| name.cell().is_some() || !text.starts_with(char::is_numeric));
            let has_a_square = !list.squares.is_empty();
            if word.gap.contains('~') || (has_a_square && word.gap.contains(['→', '…', '〜', ':']))
            {
                list.is_unclear = true;
            }
            let follows_a_range_mark = word.gap.contains('-') || word.gap.contains("..");
            match square {
                Some(square) if has_a_square && follows_a_range_mark => {
                    // "B4-B6" is a range, but "B4 - B6", "B4..B6" and "B4-B6-B8" are ambiguous.
                    let is_plain =
                        word.gap == "-" && rest.first().is_none_or(|next| next.gap != "-");
                    list.extend_to(square, is_plain);
                }
                Some(square) if is_in_a_range => {
                    is_in_a_range = false;
                    list.extend_to(square, true);
                }
                Some(square) => list.squares.push(square),
                None if SHOOT.words.contains(&text.as_str()) => has_a_verb = true,
                None if is_in_word_list(JOINING_WORDS, &word.text) && !rest.is_empty() => {}
                None if is_in_word_list(RANGE_WORDS, &word.text) && has_a_square => {
                    is_in_a_range = true
                }
                None if looks_like_squares(&text) => list.is_unclear = true,
                None if is_in_a_list && (word.is_a_letter() || text.contains(char::is_numeric)) => {
                    list.is_unclear = true
                }
                None => list.other_words += 1,
            }
        }
        list.is_unclear |= is_in_a_range;
        list
    }

    /// Adds the range from the list's last square to `end`. Marks the list as unclear instead if
    /// the range is not in one row or column, or if `is_plain` is `false`, which means that the
    /// text might not be a range.
    fn extend_to(&mut self, end: CellName, is_plain: bool) {
        let start = self.squares.last().and_then(|start| start.cell());
        if is_plain
            && let Some(start) = start
            && let Some(end) = end.cell()
            && let Some(cells) = cells_in_line(start, end)
        {
            let names = cells.iter().filter_map(|cell| CellName::read(&cell.to_string()));
            self.squares.extend(names);
        } else {
            self.is_unclear = true;
        }
    }
}

/// Returns the cells from `start` to `end`, or `None` if the two are not in one row or column.
fn cells_in_line(start: Cell, end: Cell) -> Option<Vec<Cell>> {
    if start.row() != end.row() && start.column() != end.column() {
        return None;
    }
    let span = |a: u8, b: u8| a.min(b)..=a.max(b);
    let mut cells = Vec::new();
    for row in span(start.row(), end.row()) {
        for column in span(start.column(), end.column()) {
            if let Some(cell) = Cell::new(column, row) {
                cells.push(cell);
            }
        }
    }
    if cells.first() != Some(&start) {
        cells.reverse();
    }
    Some(cells)
}

/// Replaces the Cyrillic А, С and Н with the Latin letters that they look like, in a word that has
/// a digit. В and Е are left alone because they are ambiguous: in the Russian game they are the
/// third and the sixth column.
fn to_latin_letters(word: &str) -> String {
    if word.contains(char::is_numeric) {
        word.replace('а', "a").replace('с', "c").replace('н', "h")
    } else {
        word.to_owned()
    }
}

/// Returns `true` if a word consists of single letters that are each followed by a number, such as
/// "b4c5" or the Cyrillic "в8".
fn looks_like_squares(word: &str) -> bool {
    let mut letters = word.split(char::is_numeric);
    word.starts_with(char::is_alphabetic)
        && word.ends_with(char::is_numeric)
        && letters.all(|letters| letters.chars().count() <= 1)
}
