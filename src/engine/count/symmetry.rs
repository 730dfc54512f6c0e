//! The reflections and rotations of a board.

use crate::game::{Bitboard, Cell, Grid};

/// A reflection or a rotation of the board, or a combination of them.
#[derive(Clone, Copy)]
pub struct Symmetry {
    grid: Grid,
    transposed: bool,
    left_to_right: bool,
    top_to_bottom: bool,
}

impl Symmetry {
    /// Returns the symmetries that map `set` to itself, including the identity.
    pub fn all_of(set: Bitboard, grid: Grid) -> Vec<Self> {
        let count = if grid.width() == grid.height() { 8 } else { 4 };
        let symmetries = (0..count).map(|bits| Self {
            grid,
            transposed: bits & 4 != 0,
            left_to_right: bits & 2 != 0,
            top_to_bottom: bits & 1 != 0,
        });
        symmetries.filter(|symmetry| symmetry.map_set(set) == set).collect()
    }

    /// Returns the cell to which this symmetry maps `cell`.
    pub fn map_cell(self, cell: Cell) -> Cell {
        let (x, y) = (cell.column(), cell.row());
        let (x, y) = if self.transposed { (y, x) } else { (x, y) };
        let x = if self.left_to_right { self.grid.width() - 1 - x } else { x };
        let y = if self.top_to_bottom { self.grid.height() - 1 - y } else { y };
        Cell::new(x, y).unwrap_or(cell)
    }

    /// Returns the set to which this symmetry maps `set`.
    pub fn map_set(self, set: Bitboard) -> Bitboard {
        self.grid.cells_of(set).map(|cell| self.grid.bit(self.map_cell(cell))).collect()
    }
}
