//! Works out what a shooter sees in each cell of the board.

use crate::game::{Cell, Outcome, Sight};

/// What a square shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Water,
    Miss,
    Hit,
    /// The shot here sank a ship, and the rules name the ship without showing where it lay.
    Wreck,
    /// A sunk ship of one cell lies here.
    Boat,
    /// This section of a longer sunk ship lies here.
    Hull(Section, Heading),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Stern,
    Middle,
    Bow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Across,
    Down,
}

pub struct Square<'a> {
    pub cell: Cell,
    pub face: Face,
    /// The name of the sunk ship that is known to lie here.
    pub ship: Option<&'a str>,
    /// Whether the latest shot was fired here.
    pub is_latest: bool,
}

/// Returns every square of the board, in reading order.
pub fn squares(sight: &Sight) -> Vec<Square<'_>> {
    let grid = sight.rules().grid();
    let latest = sight.shots().last().map(|shot| shot.cell);
    let square =
        |cell| Square { cell, face: Face::Water, ship: None, is_latest: latest == Some(cell) };
    let mut squares: Vec<_> = grid.cells().map(square).collect();
    let mut show = |cell: Cell, face, ship| {
        let place = usize::from(cell.row() * grid.width() + cell.column());
        squares[place] = Square { face, ship, ..squares[place] };
    };

    for shot in sight.shots() {
        match shot.outcome {
            Outcome::Miss => show(shot.cell, Face::Miss, None),
            Outcome::Hit => show(shot.cell, Face::Hit, None),
            Outcome::Sunk { ship, hull } => {
                let name = Some(sight.rules().ships()[ship].name());
                show(shot.cell, Face::Wreck, name);
                let cells: Vec<_> = grid.cells_of(hull.unwrap_or_default()).collect();
                for &cell in &cells {
                    show(cell, part_of(&cells, cell), name);
                }
            }
        }
    }
    squares
}

fn part_of(hull: &[Cell], cell: Cell) -> Face {
    let [first, .., last] = *hull else { return Face::Boat };
    let heading = if first.row() == last.row() { Heading::Across } else { Heading::Down };
    let section = match cell {
        _ if cell == first => Section::Stern,
        _ if cell == last => Section::Bow,
        _ => Section::Middle,
    };
    Face::Hull(section, heading)
}
