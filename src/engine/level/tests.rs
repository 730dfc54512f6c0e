use std::collections::BTreeSet;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;
use crate::{
    engine::{Odds, Simulation},
    game::{
        Outcome, Preset, Shot, Sinking, Spacing,
        cases::{Case, rules},
        deal,
    },
};

const LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];

/// Every cell that the level picks in many tries.
fn picks(level: Level, sight: &Sight) -> Vec<String> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(0);
    let cells: BTreeSet<_> = (0..100).filter_map(|_| level.aim(sight, rng)).collect();
    cells.into_iter().map(String::from).collect()
}

fn after(shots: &[(&str, Outcome)]) -> Sight {
    let mut sight = Sight::new(Preset::Classic.rules());
    for &(cell, outcome) in shots {
        sight.record(Shot { cell: cell.parse().unwrap(), outcome }).unwrap();
    }
    sight
}

#[test]
fn every_level_wins_under_all_kinds_of_rules() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for rules in [
        Preset::Readme.rules(),
        Preset::Classic.rules(),
        Preset::Dots.rules(),
        rules(1, &[1], Spacing::Apart, Sinking::Named),
        rules(4, &[4, 4, 3, 3, 2], Spacing::Touching, Sinking::Named),
        rules(5, &[3, 2, 2, 1, 1], Spacing::Apart, Sinking::Shown),
        rules(10, &[10, 10, 9, 1], Spacing::Apart, Sinking::Named),
        rules(10, &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1], Spacing::Apart, Sinking::Named),
    ] {
        for level in LEVELS.repeat(5) {
            let mut sight = Sight::new(rules.clone());
            let fleet = deal(&sight, rng).unwrap();
            while let Some(cell) = level.aim(&sight, rng) {
                fleet.fire(&mut sight, cell).unwrap();
            }
            assert!(sight.is_won(), "{level} on {rules:?}");
        }
    }
}

#[test]
fn each_level_beats_the_one_below() {
    let mean = |level| {
        let simulation = Simulation { rules: Preset::Classic.rules(), level, seed: 7 };
        simulation.run(300, || {}).unwrap().mean()
    };
    let [easy, normal, hard] = LEVELS.map(mean);
    assert!(easy > normal + 5.0 && normal > hard && hard < 45.0, "{easy} {normal} {hard}");
}

#[test]
fn no_level_has_a_fixed_opening() {
    for level in LEVELS {
        assert!(picks(level, &after(&[])).len() >= 4, "{level}");
    }
}

#[test]
fn easy_fires_around_a_hit_and_then_along_the_line() {
    assert_eq!(picks(Level::Easy, &after(&[("J5", Outcome::Hit)])), ["J4", "I5", "J6"]);
    let line = [("E5", Outcome::Hit), ("E6", Outcome::Hit)];
    assert_eq!(picks(Level::Easy, &after(&line)), ["E4", "E7"]);
}

#[test]
fn a_sunk_ship_leaves_no_open_hit() {
    let sunk = Outcome::Sunk { ship: 4, hull: None };
    let sight = after(&[("A1", Outcome::Hit), ("J10", Outcome::Hit), ("A2", sunk)]);
    assert_eq!(picks(Level::Easy, &sight), ["J9", "I10"]);
    assert_eq!(picks(Level::Normal, &sight), ["J8", "H10"]);
}

#[test]
fn hard_never_fires_where_no_ship_can_be() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(2);
    for case in Case::all() {
        let sight = case.sight();
        let cell = Level::Hard.aim(&sight, rng).unwrap();
        assert!(case.occupancy(cell) > 0, "{} {cell}", case.name);
    }
}

#[test]
fn the_rough_count_is_close_to_the_exact_one() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(3);
    for sight in [after(&[]), after(&[("E5", Outcome::Miss), ("C3", Outcome::Hit)])] {
        let odds = Odds::of(&sight, rng).unwrap();
        let ships = crate::engine::count::roughly(&sight).unwrap();
        let layouts: f64 = ships[0].iter().map(|(_, ways)| ways).sum();
        let rough = scores::Scores::covering(ships.into_iter().flatten());
        let grid = sight.rules().grid();
        for cell in grid.cells() {
            assert!((rough[grid.index(cell)] / layouts - odds.chance(cell)).abs() < 0.01, "{cell}");
        }
    }
}
