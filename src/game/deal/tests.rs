use std::collections::HashMap;

use proptest::prelude::{any, prop_assert, proptest};
use rand::seq::SliceRandom;

use super::*;
use crate::game::{
    Bitboard, Cell, Outcome, ShipGroup, Shot, Sinking, Spacing,
    cases::{Case, rules},
};

fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

fn record(sight: &mut Sight, outcome: Outcome, cells: impl IntoIterator<Item = Cell>) {
    for cell in cells {
        sight.record(Shot { cell, outcome }).unwrap();
    }
}

/// Returns the number of ways to name the ships of one arrangement of sets.
fn namings(groups: &[ShipGroup]) -> f64 {
    groups.iter().flat_map(|group| 1..=group.ships.len()).map(|n| n as f64).product()
}

/// Fails if `seen` of `trials` is over five standard errors from probability `p`.
fn assert_likely(seen: usize, trials: usize, p: f64, what: &str) {
    let expected = trials as f64 * p;
    let allowed = 5.0 * (expected * (1.0 - p)).max(0.0).sqrt() + 1e-6;
    assert!((seen as f64 - expected).abs() <= allowed, "{what}: {seen}, expected {expected:.1}");
}

#[test]
fn draws_match_the_known_counts() {
    const DEALS: usize = 10_000;
    for case in Case::all() {
        let sight = case.sight();
        let groups = ShipGroup::all_of(&sight);
        let sampler = Sampler::of_hits(&sight, MAX_STAGES).unwrap();
        let mut rng = rng(1);
        let mut draws = 0;
        let fleets = std::iter::repeat_with(|| sampler.draw(&mut rng)).inspect(|_| draws += 1);
        let fleets: Vec<Fleet> = fleets.flatten().take(DEALS).collect();

        // The share of draws that survive is the share of arrangements that are layouts.
        let survival = case.layouts as f64 / (sampler.total() * namings(&groups));
        assert_likely(DEALS, draws, survival, &case.name);

        let occupied: Vec<Bitboard> =
            fleets.iter().map(|f| f.hulls().iter().copied().collect()).collect();
        let grid = sight.rules().grid();
        for cell in grid.cells() {
            let seen = occupied.iter().filter(|set| set.meets(grid.bit(cell))).count();
            let known = case.occupancy(cell);
            assert_likely(
                seen,
                DEALS,
                known as f64 / case.layouts as f64,
                &format!("{} {cell}", case.name),
            );
        }
        assert!(deal(&sight, &mut rng).unwrap().explains(&sight), "{}", case.name);
    }
}

#[test]
fn the_exhaustive_search_counts_the_known_layouts_exactly() {
    let small: Vec<_> = Case::all().into_iter().filter(|case| case.layouts < 2_000_000).collect();
    assert!(small.len() >= 10);
    for case in small {
        let sight = case.sight();
        let groups = ShipGroup::all_of(&sight);
        let sampler = Sampler::of_board(&sight, MAX_STAGES).unwrap();
        assert_eq!(sampler.total() * namings(&groups), case.layouts as f64, "{}", case.name);
    }
}

#[test]
fn every_whole_layout_is_equally_likely_either_way() {
    const DEALS: usize = 30_000;
    let mut sight = Sight::new(rules(3, &[2, 2, 1], Spacing::Touching, Sinking::Named));
    record(&mut sight, Outcome::Hit, ["B2".parse().unwrap()]);
    record(&mut sight, Outcome::Miss, ["A1".parse().unwrap()]);

    let grid = sight.rules().grid();
    let mut layouts = Vec::new();
    for a in grid.hulls(2) {
        for b in grid.hulls(2) {
            let fleets =
                grid.hulls(1).into_iter().flat_map(|c| Fleet::new(sight.rules(), vec![a, b, c]));
            layouts.extend(fleets.filter(|fleet| fleet.explains(&sight)));
        }
    }

    let exact = Sampler::of_board(&sight, MAX_STAGES).unwrap();
    let mut rng = rng(2);
    for exhaustive in [false, true] {
        let mut seen: HashMap<Vec<Bitboard>, usize> = HashMap::new();
        for _ in 0..DEALS {
            let fleet = if exhaustive { exact.draw(&mut rng) } else { deal(&sight, &mut rng).ok() };
            *seen.entry(fleet.unwrap().hulls).or_default() += 1;
        }
        assert_eq!(seen.len(), layouts.len());
        for layout in &layouts {
            assert_likely(seen[&layout.hulls], DEALS, 1.0 / layouts.len() as f64, "a layout");
        }
    }
}

#[test]
fn twenty_dots_are_dealt_into_the_last_twenty_cells() {
    let mut sight = Sight::new(rules(10, &[1; 20], Spacing::Touching, Sinking::Shown));
    let grid = sight.rules().grid();
    record(&mut sight, Outcome::Miss, grid.cells().take(80));
    assert!(deal(&sight, &mut rng(3)).unwrap().explains(&sight));
}

#[test]
fn a_board_with_no_water_is_dealt_by_search() {
    let rules = rules(6, &[3; 12], Spacing::Touching, Sinking::Shown);
    assert!(is_easy_to_deal(&rules));
    let fleet = deal(&Sight::new(rules.clone()), &mut rng(4)).unwrap();
    assert!(Fleet::new(&rules, fleet.hulls).is_ok());
}

#[test]
fn rules_without_room_are_told_from_rules_with_it() {
    let apart = |side, lengths| rules(side, lengths, Spacing::Apart, Sinking::Shown);
    assert!(is_easy_to_deal(&apart(10, &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1])));
    assert!(!is_easy_to_deal(&apart(5, &[5, 4, 3, 3, 2])));
    assert!(!is_easy_to_deal(&apart(10, &[3; 14])));
}

#[test]
fn a_record_that_no_fleet_explains_is_an_error() {
    let cells = |names: &[&str]| names.iter().map(|name| name.parse().unwrap()).collect::<Vec<_>>();
    let mut sight = Sight::new(Rules::default());
    record(&mut sight, Outcome::Hit, cells(&["A1"]));
    record(&mut sight, Outcome::Miss, cells(&["A2", "B1"]));
    assert_eq!(deal(&sight, &mut rng(5)), Err(DealError::Impossible));
}

proptest! {
    #![proptest_config(proptest::test_runner::Config::with_cases(24))]

    #[test]
    fn a_game_dealt_afresh_before_every_shot_ends_in_a_win(
        seed in any::<u64>(),
        lengths in proptest::collection::vec(1..=4u8, 1..=6),
        apart in any::<bool>(),
        shown in any::<bool>(),
    ) {
        let spacing = if apart { Spacing::Apart } else { Spacing::Touching };
        let rules = rules(9, &lengths, spacing, if shown { Sinking::Shown } else { Sinking::Named });
        let mut rng = rng(seed);
        let mut cells: Vec<_> = rules.grid().cells().collect();
        cells.shuffle(&mut rng);
        let mut sight = Sight::new(rules.clone());
        while !sight.is_won() {
            let fleet = deal(&sight, &mut rng).unwrap();
            prop_assert!(fleet.explains(&sight));
            prop_assert!(Fleet::new(&rules, fleet.hulls.clone()).is_ok());
            fleet.fire(&mut sight, cells.pop().unwrap()).unwrap();
        }
    }
}
