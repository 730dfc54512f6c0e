//! The board's shape, and which bit stands for which cell.
//!
//! The engine relies on the padding column too: it shifts sets by [`Grid::steps`], and indexes its
//! arrays by [`Grid::index`].

use super::{Bitboard, Cell, cell::MAX_SIDE};

/// A board of up to 10x10 cells, laid out in bits with one invalid column after each row.
///
/// A ship that ran off the right edge would cross that column, so none can wrap to the next row.
///
/// ```
/// use readme_battleship::game::Grid;
///
/// //      A   B   C   pad
/// //  1   0   1   2   (3)
/// //  2   4   5   6   (7)
/// let grid = Grid::new(3, 2).unwrap();
/// assert_eq!(grid.cell_at(5).unwrap().to_string(), "B2");
/// assert_eq!(grid.cell_at(3), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    width: u8,
    height: u8,
}

impl Grid {
    pub(super) const QUICK: Self = Self { width: 6, height: 6 };
    pub(super) const README: Self = Self { width: 8, height: 8 };
    pub(super) const LARGEST: Self = Self { width: MAX_SIDE, height: MAX_SIDE };

    /// Returns a board of this size, or `None` unless both sides are from 1 to 10.
    pub fn new(width: u8, height: u8) -> Option<Self> {
        let sides = 1..=MAX_SIDE;
        (sides.contains(&width) && sides.contains(&height)).then_some(Self { width, height })
    }

    /// Returns the number of columns.
    pub fn width(self) -> u8 {
        self.width
    }

    /// Returns the number of rows.
    pub fn height(self) -> u8 {
        self.height
    }

    /// Returns `true` if the cell is on this board.
    pub fn contains(self, cell: Cell) -> bool {
        cell.column() < self.width && cell.row() < self.height
    }

    /// Returns the cell with this padded index, `row * (width + 1) + column`, or `None` if the
    /// index is in the padding or past the last row.
    pub fn cell_at(self, index: u8) -> Option<Cell> {
        Cell::new(index % self.stride(), index / self.stride()).filter(|&cell| self.contains(cell))
    }

    /// Returns every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.stride() * self.height).filter_map(move |index| self.cell_at(index))
    }

    /// Returns the set that holds only this cell. The set is empty if the cell is off the board.
    pub fn bit(self, cell: Cell) -> Bitboard {
        Bitboard(u128::from(self.contains(cell)) << self.index(cell))
    }

    /// Returns the cells of a set, in reading order.
    pub fn cells_of(self, set: Bitboard) -> impl Iterator<Item = Cell> {
        set.indices().filter_map(move |index| self.cell_at(index as u8))
    }

    /// Returns the padded index of a cell of this board.
    pub(crate) fn index(self, cell: Cell) -> usize {
        usize::from(cell.row() * self.stride() + cell.column())
    }

    /// Returns what a step right and a step down add to a padded index. One step past the right
    /// edge is never a cell.
    pub(crate) fn steps(self) -> [usize; 2] {
        [1, self.stride().into()]
    }

    /// Returns the set of all the board's cells.
    pub(crate) fn all(self) -> Bitboard {
        let first_row = (1 << self.width) - 1;
        (0..self.height).map(|row| Bitboard(first_row << (row * self.stride()))).collect()
    }

    /// Returns every way to place one ship of this length on an empty board.
    pub(crate) fn hulls(self, length: u8) -> Vec<Bitboard> {
        if length > self.width.max(self.height) {
            return Vec::new();
        }
        // A ship of one cell lies the same way across and down.
        let directions = if length == 1 { 1 } else { 2 };
        let board = self.all();
        let mut hulls = Vec::new();
        for step in self.steps().into_iter().take(directions) {
            let parts = (0..usize::from(length)).map(|part| part * step);
            let line: Bitboard = parts.clone().map(Bitboard::from_index).collect();
            let starts = parts.fold(board, |starts, part| starts & board.shifted_lower(part));
            hulls.extend(starts.indices().map(|start| line.shifted_higher(start)));
        }
        hulls
    }

    /// Returns the cells that share a side with a cell of `set`.
    pub(crate) fn beside(self, set: Bitboard) -> Bitboard {
        let steps = self.steps().into_iter();
        let shifted: Bitboard =
            steps.map(|step| set.shifted_higher(step) | set.shifted_lower(step)).collect();
        shifted & self.all()
    }

    /// Returns `set` together with every cell that touches it, diagonals included.
    pub(super) fn with_neighbours(self, set: Bitboard) -> Bitboard {
        let wide = set.0 | set.0 << 1 | set.0 >> 1;
        Bitboard(wide | wide << self.stride() | wide >> self.stride()) & self.all()
    }

    /// Returns how many bits a row takes, with its padding.
    fn stride(self) -> u8 {
        self.width + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(grid: Grid, set: Bitboard) -> Vec<String> {
        grid.cells_of(set).map(String::from).collect()
    }

    #[test]
    fn padding_is_not_a_cell() {
        let name = |index| Grid::README.cell_at(index).map(String::from);
        assert_eq!(name(28).as_deref(), Some("B4"));
        assert_eq!(name(70).as_deref(), Some("H8"));
        assert_eq!([8, 17, 71, 72, 255].map(name), [const { None }; 5]);
    }

    #[test]
    fn no_hull_wraps_on_any_board() {
        let sides = || 1..=MAX_SIDE;
        for (width, height) in sides().flat_map(|w| sides().map(move |h| (w, h))) {
            let grid = Grid::new(width, height).unwrap();
            assert_eq!(grid.hulls(1).len(), usize::from(width * height));
            for length in 2..=11 {
                let starts = |side: u8| usize::from((side + 1).saturating_sub(length));
                let expected =
                    starts(width) * usize::from(height) + starts(height) * usize::from(width);
                assert_eq!(grid.hulls(length).len(), expected, "{length} on {width}x{height}");
            }
        }
    }

    #[test]
    fn neighbours_stop_at_the_edges() {
        let grid = Grid::new(10, 10).unwrap();
        let around =
            |name: &str| names(grid, grid.with_neighbours(grid.bit(name.parse().unwrap())));
        assert_eq!(around("A2"), ["A1", "B1", "A2", "B2", "A3", "B3"]);
        assert_eq!(around("J10"), ["I9", "J9", "I10", "J10"]);
    }
}
