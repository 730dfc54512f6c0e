//! The yardstick for exact odds: try every layout.

use readme_battleship::game::{Bitboard, Cell, Grid, Rules};

/// The layouts of an empty board whose ships may touch, in all and for each cell in reading order.
pub fn enumerate(rules: &Rules) -> (u64, Vec<u64>) {
    let grid = rules.grid();
    let mut ships: Vec<Vec<_>> = (rules.ships().iter())
        .map(|ship| hulls(grid, ship.length()).map(|hull| (hull, 0)).collect())
        .collect();
    let layouts = lay(&mut ships, Bitboard::EMPTY);
    let on = |cell| ships.iter().flatten().filter(move |(hull, _)| hull.meets(grid.bit(cell)));
    (layouts, grid.cells().map(|cell| on(cell).map(|(_, layouts)| layouts).sum()).collect())
}

fn lay(ships: &mut [Vec<(Bitboard, u64)>], taken: Bitboard) -> u64 {
    let Some((ship, others)) = ships.split_first_mut() else { return 1 };
    let mut all = 0;
    for (hull, layouts) in ship {
        let more = match others {
            [] => u64::from(!hull.meets(taken)),
            _ if hull.meets(taken) => 0,
            _ => lay(others, taken | *hull),
        };
        *layouts += more;
        all += more;
    }
    all
}

fn hulls(grid: Grid, length: u8) -> impl Iterator<Item = Bitboard> {
    let line = move |start: Cell, (right, down): (u8, u8)| -> Bitboard {
        let cell = |part| Cell::new(start.column() + part * right, start.row() + part * down);
        (0..length).filter_map(cell).map(|cell| grid.bit(cell)).collect()
    };
    let lines = grid.cells().flat_map(move |start| [(1, 0), (0, 1)].map(|step| line(start, step)));
    lines.filter(move |hull| hull.len() == usize::from(length))
}
