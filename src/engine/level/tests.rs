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

/// Returns every cell that the level picks in many tries.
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

fn all_kinds_of_rules() -> [Rules; 8] {
    [
        Preset::Readme.rules(),
        Preset::Classic.rules(),
        Preset::Dots.rules(),
        rules(1, &[1], Spacing::Apart, Sinking::Named),
        rules(4, &[4, 4, 3, 3, 2], Spacing::Touching, Sinking::Named),
        rules(5, &[3, 2, 2, 1, 1], Spacing::Apart, Sinking::Shown),
        rules(10, &[10, 10, 9, 1], Spacing::Apart, Sinking::Named),
        rules(10, &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1], Spacing::Apart, Sinking::Named),
    ]
}

#[test]
fn every_level_wins_under_all_kinds_of_rules() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for rules in all_kinds_of_rules() {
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
        let simulation = Simulation { rules: Preset::Classic.rules(), level, volley: 1, seed: 7 };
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

#[test]
fn a_volley_is_as_many_different_unfired_cells_as_were_asked_for_or_are_left() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(4);
    let no_water = rules(4, &[2; 8], Spacing::Touching, Sinking::Named);
    for rules in all_kinds_of_rules().into_iter().chain([Preset::Quick.rules(), no_water]) {
        let fleet = deal(&Sight::new(rules.clone()), rng).unwrap();
        for (level, count) in LEVELS.into_iter().flat_map(|l| [2, 5, 100].map(|count| (l, count))) {
            let mut sight = Sight::new(rules.clone());
            assert_eq!(level.volley(&sight, 0, rng), []);
            // After a first volley of five, a hundred cells are more than any board has left.
            let mut asked = count.min(5);
            while !sight.is_won() {
                let cells = level.volley(&sight, asked, rng);
                let set: Bitboard = cells.iter().map(|&cell| rules.grid().bit(cell)).collect();
                let expected = asked.min(sight.unfired().len());
                assert_eq!((cells.len(), set.len()), (expected, expected), "{level} on {rules:?}");
                assert!(sight.unfired().covers(set), "{level} on {rules:?}");
                for cell in cells {
                    assert!(fleet.fire(&mut sight, cell).is_ok() || sight.is_won());
                }
                asked = count;
            }
            assert_eq!(level.volley(&sight, count, rng), []);
        }
    }
}

#[test]
fn a_record_that_no_fleet_explains_still_gets_a_whole_volley() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(5);
    let sight = after(&[("A1", Outcome::Hit), ("A2", Outcome::Miss), ("B1", Outcome::Miss)]);
    for level in LEVELS {
        assert_eq!(level.volley(&sight, 5, rng).len(), 5, "{level}");
    }
}

#[test]
fn a_volley_of_one_is_the_aimed_shot_and_draws_the_same_numbers() {
    for level in LEVELS {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(6);
        let mut sight = Sight::new(Rules::default());
        let fleet = deal(&sight, rng).unwrap();
        while !sight.is_won() {
            let twin = &mut rng.clone();
            let cell = level.aim(&sight, rng).unwrap();
            assert_eq!(level.volley(&sight, 1, twin), [cell], "{level}");
            assert_eq!(twin, rng, "{level}");
            fleet.fire(&mut sight, cell).unwrap();
        }
    }
}

#[test]
fn each_level_needs_fewer_volleys_than_the_one_below() {
    let mean = |level| {
        let simulation = Simulation { rules: Rules::default(), level, volley: 5, seed: 7 };
        simulation.run(60, || {}).unwrap().in_moves(5).mean()
    };
    let [easy, normal, hard] = LEVELS.map(mean);
    assert!(easy > normal && normal > hard + 0.4 && hard < 8.0, "{easy} {normal} {hard}");
}

#[test]
fn hard_opens_a_volley_with_its_likeliest_hit() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(8);
    let sight = after(&[("A1", Outcome::Hit), ("A2", Outcome::Miss)]);
    assert_eq!(Level::Hard.volley(&sight, 5, rng)[0].to_string(), "B1");
}
