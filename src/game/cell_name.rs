//! Parses a cell's name as people type it.

use std::fmt;

use super::Cell;

/// A letter and a number, which need not name a cell of any board. It can be shown without
/// escaping.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellName {
    /// A capital ASCII letter.
    letter: u8,
    number: u16,
}

impl CellName {
    /// Parses a name such as `B4`, or returns `None` if the text is not a letter and a number. The
    /// letter may have either case and come first or last, with any spaces or a hyphen in between.
    pub fn read(text: &str) -> Option<Self> {
        let is_letter = |c: char| c.is_ascii_alphabetic();
        let is_gap = |c: char| c.is_whitespace() || c == '-';
        let digits = match text.strip_prefix(is_letter) {
            Some(rest) => rest.trim_start_matches(is_gap),
            None => text.strip_suffix(is_letter)?.trim_end_matches(is_gap),
        };
        // `u16::from_str` would also take a sign.
        if digits.starts_with('+') {
            return None;
        }
        let number = digits.parse().ok()?;
        let letter = text.bytes().find(u8::is_ascii_alphabetic)?.to_ascii_uppercase();
        Some(Self { letter, number })
    }

    /// Returns the cell with this name, or `None` if the largest board has no such cell.
    pub fn cell(self) -> Option<Cell> {
        let row = self.number.checked_sub(1)?.try_into().ok()?;
        Cell::new(self.letter - b'A', row)
    }
}

impl fmt::Display for CellName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(self.letter), self.number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_read_loosely_and_need_not_be_on_a_board() {
        for text in ["B4", "b4", "b 4", "B-4", "4b", "B04"] {
            assert_eq!(CellName::read(text).and_then(CellName::cell), Cell::new(1, 3), "{text}");
        }
        for text in ["Z9", "A0", "A11", "A300"] {
            let name = CellName::read(text).unwrap();
            assert_eq!((name.to_string().as_str(), name.cell()), (text, None));
        }
        for text in ["", "B", "4", "BB4", "B4B", "B+4", "-4b", "é4", "B99999"] {
            assert_eq!(CellName::read(text), None, "{text}");
        }
    }
}
