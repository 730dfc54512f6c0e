use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};

use super::*;
use crate::game::{
    Bitboard, Fleet, Outcome, Preset, Rules, Shot, Sinking, Spacing,
    cases::{Case, fleet, rules},
};

fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// Returns every legal fleet, found with none of the engine's code.
fn every_fleet(rules: &Rules) -> Vec<Fleet> {
    let mut layouts: Vec<Vec<Bitboard>> = vec![Vec::new()];
    for ship in rules.ships() {
        let hulls = rules.grid().hulls(ship.length());
        let longer = |laid: &Vec<Bitboard>| -> Vec<Vec<Bitboard>> {
            let taken = laid.iter().map(|&hull| rules.claim(hull)).collect();
            let clear = hulls.iter().filter(|hull| !hull.meets(taken));
            clear.map(|&hull| [laid.as_slice(), &[hull]].concat()).collect()
        };
        layouts = layouts.iter().flat_map(longer).collect();
    }
    layouts.into_iter().map(|hulls| Fleet::new(rules, hulls).unwrap()).collect()
}

/// Returns random rules with few enough layouts to list.
fn small_rules(rng: &mut impl Rng, sinking: Sinking) -> Rules {
    loop {
        let grid = Grid::new(rng.random_range(1..=6), rng.random_range(1..=5)).unwrap();
        let lengths: Vec<u8> =
            (0..rng.random_range(1..=5)).map(|_| rng.random_range(1..=4)).collect();
        let spacing = *[Spacing::Touching, Spacing::Apart].choose(rng).unwrap();
        let size: usize = lengths.iter().map(|&length| grid.hulls(length).len()).product();
        let most = if spacing == Spacing::Apart { 4_000_000 } else { 100_000 };
        match Rules::new(grid, fleet(&lengths), spacing, sinking) {
            Ok(rules) if (most / 200..most).contains(&size) || lengths.len() < 3 => return rules,
            _ => {}
        }
    }
}

#[test]
fn the_known_counts_are_matched_to_the_last_digit() {
    for case in Case::all() {
        let sight = case.sight();
        let odds = Odds::of(&sight, &mut rng(0)).unwrap();
        assert!(odds.is_exact());
        assert_eq!(odds.layouts(), case.layouts, "{}", case.name);
        for cell in sight.rules().grid().cells() {
            assert_eq!(odds.occupancy(cell), case.occupancy(cell), "{} {cell}", case.name);
        }
    }
}

#[test]
fn brute_force_agrees_after_every_shot_of_random_games() {
    let mut games_by_ships = [0; 6];
    for seed in 0..300 {
        let rng = &mut rng(seed);
        let rules = small_rules(rng, if seed % 2 == 0 { Sinking::Shown } else { Sinking::Named });
        let mut fleets = every_fleet(&rules);
        let mut sight = Sight::new(rules.clone());
        let Some(hidden) = fleets.choose(rng).cloned() else {
            assert_eq!(Odds::of(&sight, rng), Err(DealError::Impossible), "seed {seed}");
            continue;
        };
        games_by_ships[rules.ships().len()] += 1;
        let mut cells: Vec<_> = rules.grid().cells().collect();
        cells.shuffle(rng);
        loop {
            let mut counts = Counts { layouts: fleets.len() as u64, ..Counts::NONE };
            for &hull in fleets.iter().flat_map(Fleet::hulls) {
                counts.add(hull, 1);
            }
            assert_eq!(Odds::of(&sight, rng).unwrap().counts, counts, "seed {seed}");
            let Some(Ok(_)) = cells.pop().map(|cell| hidden.fire(&mut sight, cell)) else { break };
            fleets.retain(|fleet| fleet.explains(&sight));
        }
    }
    assert!(games_by_ships[1..].iter().all(|&games| games >= 5), "{games_by_ships:?}");
}

#[test]
fn the_largest_counts_do_not_overflow() {
    let dots = Sight::new(rules(10, &[1; 5], Spacing::Touching, Sinking::Shown));
    assert_eq!(Odds::of(&dots, &mut rng(0)).unwrap().layouts(), 100 * 99 * 98 * 97 * 96);

    // A count that had wrapped would break the balance between the layouts and their cells.
    for lengths in [[2; 5], [10; 5], [10, 9, 2, 2, 2]] {
        let sight = Sight::new(rules(10, &lengths, Spacing::Touching, Sinking::Shown));
        let odds = Odds::of(&sight, &mut rng(0)).unwrap();
        let covered: u64 = sight.rules().grid().cells().map(|cell| odds.occupancy(cell)).sum();
        assert_eq!(covered, odds.layouts() * u64::from(lengths.iter().sum::<u8>()));
    }
}

#[test]
fn a_larger_fleet_is_estimated() {
    let odds = Odds::of(&Sight::new(Preset::Dots.rules()), &mut rng(1)).unwrap();
    assert!(!odds.is_exact());
    assert_eq!(odds.layouts(), DEALS);
    // Twenty ships on a hundred cells; the margin is five standard errors.
    assert!(odds.grid.cells().all(|cell| (odds.chance(cell) - 0.2).abs() < 0.02));
}

#[test]
fn the_first_contradiction_is_found_in_small_and_large_fleets() {
    for lengths in [&[3, 2][..], &[3, 2, 2, 2, 2, 2]] {
        let mut sight = Sight::new(rules(8, lengths, Spacing::Touching, Sinking::Named));
        for (cell, outcome) in [
            ("A1", Outcome::Hit),
            ("A2", Outcome::Miss),
            ("E5", Outcome::Miss),
            ("B1", Outcome::Miss),
            ("H8", Outcome::Hit),
        ] {
            sight.record(Shot { cell: cell.parse().unwrap(), outcome }).unwrap();
        }
        assert_eq!(Odds::of(&sight, &mut rng(2)), Err(DealError::Impossible));
        assert_eq!(first_contradiction(&sight, &mut rng(2)), 4);
        assert_eq!(first_contradiction(&sight.after(4), &mut rng(2)), 4);
    }
    let cramped = Sight::new(rules(3, &[3, 3, 3], Spacing::Apart, Sinking::Named));
    assert_eq!(first_contradiction(&cramped, &mut rng(2)), 0);
}
