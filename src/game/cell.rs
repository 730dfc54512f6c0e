//! A cell's position and its name, such as `B4`. Neither depends on the size of the board.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// The longest side a board may have: ten padded rows of ten take 110 of a bitboard's 128 bits.
pub(super) const MAX_SIDE: u8 = 10;

/// A square, written as a column letter and a row number from 1 at the top.
///
/// ```
/// use readme_battleship::game::Cell;
///
/// let cell: Cell = "B4".parse()?;
/// assert_eq!((cell.column(), cell.row()), (1, 3));
/// # Ok::<(), readme_battleship::game::ParseCellError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Cell {
    // Row first, so that cells sort in reading order.
    row: u8,
    column: u8,
}

/// The text is not the name of a cell.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a cell from A1 to J10")]
pub struct ParseCellError(String);

impl Cell {
    /// Returns the cell at a zero-based position, or `None` if the largest board has no such cell.
    pub fn new(column: u8, row: u8) -> Option<Self> {
        (column < MAX_SIDE && row < MAX_SIDE).then_some(Self { row, column })
    }

    /// Returns the column, from 0 at the left.
    pub fn column(self) -> u8 {
        self.column
    }

    /// Returns the row, from 0 at the top.
    pub fn row(self) -> u8 {
        self.row
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.column), self.row + 1)
    }
}

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let (letter, number) = text.split_at_checked(1)?;
            let column = letter.as_bytes()[0].to_ascii_uppercase().checked_sub(b'A')?;
            // `u8::from_str` would also take a sign.
            if !number.bytes().all(|byte| byte.is_ascii_digit()) {
                return None;
            }
            let number: u8 = number.parse().ok()?;
            Self::new(column, number.checked_sub(1)?)
        };
        parse().ok_or_else(|| ParseCellError(text.to_owned()))
    }
}

impl TryFrom<String> for Cell {
    type Error = ParseCellError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Cell> for String {
    fn from(cell: Cell) -> Self {
        cell.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_round_trip_in_either_case() {
        for name in ["A1", "B4", "J10"] {
            let cell: Cell = name.to_lowercase().parse().unwrap();
            assert_eq!(cell.to_string(), name);
        }
    }

    #[test]
    fn anything_else_is_refused() {
        for text in ["", "A", "A0", "K1", "A11", "4B", "A+1", "é1", "A256", "11"] {
            assert!(text.parse::<Cell>().is_err(), "{text}");
        }
    }
}
