//! Works out what a shooter sees in each cell of the board.

use crate::game::{Bitboard, Cell, Outcome, Sight};

/// What a square shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Water,
    /// Water that is marked as one of the likeliest squares to hit.
    Marked,
    Miss,
    Hit,
    ScoutsMiss,
    ScoutsHit,
    /// The shot here sank a ship, and the rules name the ship without showing where it lay.
    Wreck,
    /// A sunk ship of one cell lies here.
    Boat,
    /// This section of a longer sunk ship lies here.
    Hull(Section, Heading),
    /// A ship of the reader's own lies here, and is not hit. `None` is for a ship of one cell,
    /// which has no sections.
    Intact(Option<(Section, Heading)>),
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

/// One cell of a board, with all that is needed to draw and describe it.
pub struct Square<'a> {
    pub cell: Cell,
    pub face: Face,
    /// The name of the ship that is known to lie here.
    pub ship: Option<&'a str>,
    /// Whether the latest shot was fired here.
    pub is_latest: bool,
}

/// What a board shows in addition to the shots and their results.
#[derive(Clone, Default)]
pub struct Annotations {
    /// The cells that the scout has fired at.
    pub scouted: Bitboard,
    /// The cells to mark as the likeliest to hit.
    pub marked: Bitboard,
    /// The ships that the reader may see, in the order of the rules.
    pub ships: Vec<Bitboard>,
}

/// Returns every square of the board, in reading order.
pub fn squares<'a>(sight: &'a Sight, annotations: &Annotations) -> Vec<Square<'a>> {
    let grid = sight.rules().grid();
    let latest = sight.shots().last().map(|shot| shot.cell);
    let square =
        |cell| Square { cell, face: Face::Water, ship: None, is_latest: latest == Some(cell) };
    let mut squares: Vec<_> = grid.cells().map(square).collect();
    let mut show = |cell: Cell, face, ship| {
        let index = usize::from(cell.row() * grid.width() + cell.column());
        squares[index] = Square { face, ship, ..squares[index] };
    };

    for cell in grid.cells_of(annotations.marked) {
        show(cell, Face::Marked, None);
    }
    for (&hull, ship) in annotations.ships.iter().zip(sight.rules().ships()) {
        let cells: Vec<_> = grid.cells_of(hull).collect();
        for &cell in &cells {
            show(cell, Face::Intact(section_of(&cells, cell)), Some(ship.name()));
        }
    }
    for shot in sight.shots() {
        let is_by_scout = annotations.scouted.meets(grid.bit(shot.cell));
        match shot.outcome {
            Outcome::Miss if is_by_scout => show(shot.cell, Face::ScoutsMiss, None),
            Outcome::Hit if is_by_scout => show(shot.cell, Face::ScoutsHit, None),
            Outcome::Miss => show(shot.cell, Face::Miss, None),
            Outcome::Hit => show(shot.cell, Face::Hit, None),
            Outcome::Sunk { ship, hull } => {
                let name = Some(sight.rules().ships()[ship].name());
                show(shot.cell, Face::Wreck, name);
                let known_hull = hull.or(annotations.ships.get(ship).copied()).unwrap_or_default();
                let cells: Vec<_> = grid.cells_of(known_hull).collect();
                for &cell in &cells {
                    let face = match section_of(&cells, cell) {
                        Some((section, heading)) => Face::Hull(section, heading),
                        None => Face::Boat,
                    };
                    show(cell, face, name);
                }
            }
        }
    }
    squares
}

/// Returns which section of `hull` a cell is, and which way the hull runs. Returns `None` for a
/// hull of one cell.
fn section_of(hull: &[Cell], cell: Cell) -> Option<(Section, Heading)> {
    let [first, .., last] = *hull else { return None };
    let heading = if first.row() == last.row() { Heading::Across } else { Heading::Down };
    let section = if cell == first {
        Section::Stern
    } else if cell == last {
        Section::Bow
    } else {
        Section::Middle
    };
    Some((section, heading))
}
