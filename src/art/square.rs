//! Works out what a shooter sees in each cell of the board.

use crate::game::{Bitboard, Cell, Outcome, Sight};

/// What a square shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Water,
    /// Water that is among the likeliest to hit.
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
    /// A ship of the reader's own lies here, and is not hit. A ship of one cell has no sections.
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

pub struct Square<'a> {
    pub cell: Cell,
    pub face: Face,
    /// The name of the ship that is known to lie here.
    pub ship: Option<&'a str>,
    /// Whether the latest shot was fired here.
    pub is_latest: bool,
}

/// What a board shows beside the shots and their results.
#[derive(Clone, Default)]
pub struct Annotations {
    /// The cells that the scout has fired at.
    pub scouted: Bitboard,
    pub marked: Bitboard,
    /// The ships that the reader may see, in the order of the rules.
    pub ships: Vec<Bitboard>,
}

/// Returns every square of the board, in reading order.
pub fn squares<'a>(sight: &'a Sight, notes: &Annotations) -> Vec<Square<'a>> {
    let grid = sight.rules().grid();
    let latest = sight.shots().last().map(|shot| shot.cell);
    let square =
        |cell| Square { cell, face: Face::Water, ship: None, is_latest: latest == Some(cell) };
    let mut squares: Vec<_> = grid.cells().map(square).collect();
    let mut show = |cell: Cell, face, ship| {
        let place = usize::from(cell.row() * grid.width() + cell.column());
        squares[place] = Square { face, ship, ..squares[place] };
    };

    grid.cells_of(notes.marked).for_each(|cell| show(cell, Face::Marked, None));
    for (&hull, ship) in notes.ships.iter().zip(sight.rules().ships()) {
        let cells: Vec<_> = grid.cells_of(hull).collect();
        cells
            .iter()
            .for_each(|&cell| show(cell, Face::Intact(part_of(&cells, cell)), Some(ship.name())));
    }
    for shot in sight.shots() {
        let is_the_scouts = notes.scouted.meets(grid.bit(shot.cell));
        match shot.outcome {
            Outcome::Miss if is_the_scouts => show(shot.cell, Face::ScoutsMiss, None),
            Outcome::Hit if is_the_scouts => show(shot.cell, Face::ScoutsHit, None),
            Outcome::Miss => show(shot.cell, Face::Miss, None),
            Outcome::Hit => show(shot.cell, Face::Hit, None),
            Outcome::Sunk { ship, hull } => {
                let name = Some(sight.rules().ships()[ship].name());
                show(shot.cell, Face::Wreck, name);
                let cells: Vec<_> = grid
                    .cells_of(hull.or(notes.ships.get(ship).copied()).unwrap_or_default())
                    .collect();
                for &cell in &cells {
                    let part = part_of(&cells, cell);
                    show(
                        cell,
                        part.map_or(Face::Boat, |(section, heading)| Face::Hull(section, heading)),
                        name,
                    );
                }
            }
        }
    }
    squares
}

fn part_of(hull: &[Cell], cell: Cell) -> Option<(Section, Heading)> {
    let [first, .., last] = *hull else { return None };
    let heading = if first.row() == last.row() { Heading::Across } else { Heading::Down };
    let section = match cell {
        _ if cell == first => Section::Stern,
        _ if cell == last => Section::Bow,
        _ => Section::Middle,
    };
    Some((section, heading))
}
