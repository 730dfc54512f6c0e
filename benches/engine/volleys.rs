//! The strength and speed of volleys of five.

use std::{fs, time::Duration};

use rand::seq::SliceRandom;
use readme_battleship::{
    engine::Level,
    game::{Cell, Fleet, Rules, Sight},
};

use crate::{RANDOM_GAMES, game, mean_and_error, print_times, timed};

const VOLLEY: usize = 5;
const GAMES: u64 = 10_000;
const TIMED_GAMES: u64 = 1_000;

/// Prints the moves that a level needs, as `battleship simulate --volley` counts them.
pub fn strength(rules: &Rules, level: Level) {
    let play = |number| {
        let (mut sight, fleet, mut rng) = game(rules, number);
        let mut moves = 0.0;
        while !sight.is_won() {
            fire(level.volley(&sight, VOLLEY, &mut rng), &fleet, &mut sight);
            moves += 1.0;
        }
        moves
    };
    let moves: Vec<_> = (0..GAMES).map(play).collect();
    println!("  {level}, in volleys of {VOLLEY}: {} moves", mean_and_error(&moves));
}

/// Prints how long `hard` takes to choose a volley, in its own games and after random shots.
pub fn speed(rules: &Rules) {
    let mut times = Vec::new();
    for number in 0..TIMED_GAMES {
        let (mut sight, fleet, mut rng) = game(rules, number);
        while !sight.is_won() {
            let (cells, time) = cpu_timed(|| Level::Hard.volley(&sight, VOLLEY, &mut rng));
            times.push(time);
            fire(cells, &fleet, &mut sight);
        }
    }
    print_times("hard's volley in its own games", &times);

    times.clear();
    for number in 0..RANDOM_GAMES {
        let (mut sight, fleet, mut rng) = game(rules, number);
        let mut cells: Vec<_> = rules.grid().cells().collect();
        cells.shuffle(&mut rng);
        while !sight.is_won() {
            times.push(cpu_timed(|| Level::Hard.volley(&sight, VOLLEY, &mut rng)).1);
            fleet.fire(&mut sight, cells.pop().unwrap()).unwrap();
        }
    }
    print_times("hard's volley after random shots", &times);
}

/// Fires a volley, as far as the winning shot.
fn fire(cells: Vec<Cell>, fleet: &Fleet, sight: &mut Sight) {
    for cell in cells {
        if !sight.is_won() {
            fleet.fire(sight, cell).unwrap();
        }
    }
}

/// Times some work, less the time that its thread spent waiting for a core.
fn cpu_timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let waited = || {
        let statistics = fs::read_to_string("/proc/thread-self/schedstat").unwrap();
        Duration::from_nanos(statistics.split(' ').nth(1).unwrap().parse().unwrap())
    };
    let ((result, waiting), elapsed) = timed(|| {
        let before = waited();
        (work(), waited() - before)
    });
    (result, elapsed.saturating_sub(waiting))
}
