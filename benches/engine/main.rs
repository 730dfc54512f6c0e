//! The engine's strength and speed, on one core: `cargo bench --bench engine`. Add
//! `-- volleys` to measure only the volleys. It reads /proc, so it needs Linux.

mod plain;
mod volleys;

use std::{
    env, fs,
    hint::black_box,
    time::{Duration, Instant},
};

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};
use readme_battleship::{
    engine::{Level, Odds},
    game::{Fleet, Grid, Rules, Sight, Sinking, Spacing, deal},
};

/// No weight was tuned on this seed.
const SEED: u64 = 20_261_225;
const GAMES: u64 = 40_000;
const RANDOM_GAMES: u64 = 100;
const LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];

fn main() {
    let readme = Rules::default();
    let (grid, ships) = (Grid::new(10, 10).unwrap(), readme.ships().to_vec());
    let classic = Rules::new(grid, ships, Spacing::Touching, Sinking::Named).unwrap();
    let only_volleys = env::args().any(|argument| argument == "volleys");
    for (name, rules) in [("readme (8x8)", readme), ("classic (10x10)", classic)] {
        println!("{name}");
        if !only_volleys {
            empty_board(&rules);
            random_games(&rules);
            LEVELS.into_iter().for_each(|level| strength(&rules, level));
        }
        if rules == Rules::default() {
            LEVELS.into_iter().for_each(|level| volleys::strength(&rules, level));
        }
        volleys::speed(&rules);
    }
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    println!("peak memory of the whole benchmark: {}", peak.trim());
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (black_box(work()), start.elapsed())
}

/// The same fleets and ties as `battleship simulate --seed`.
fn game(rules: &Rules, number: u64) -> (Sight, Fleet, ChaCha8Rng) {
    let mut rng = ChaCha8Rng::seed_from_u64(SEED);
    rng.set_stream(number);
    let sight = Sight::new(rules.clone());
    let fleet = deal(&sight, &mut rng).unwrap();
    (sight, fleet, rng)
}

fn empty_board(rules: &Rules) {
    let (sight, _, mut rng) = game(rules, 0);
    let mut runs: Vec<_> =
        (0..101).map(|_| timed(|| Odds::of(&sight, &mut rng).unwrap())).collect();
    runs.sort_by_key(|&(_, time)| time);
    let (odds, time) = &runs[50];

    let (counts, plain_time) = timed(|| plain::enumerate(rules));
    let occupancy = rules.grid().cells().map(|cell| odds.occupancy(cell)).collect();
    assert_eq!(counts, (odds.layouts(), occupancy));
    println!("  odds of the empty board: {time:.2?}; by plain enumeration: {plain_time:.2?}");
}

/// Visitors leave hits lying about, which the computer's own games never do.
fn random_games(rules: &Rules) {
    let (mut odds, mut moves) = (Vec::new(), Vec::new());
    for number in 0..RANDOM_GAMES {
        let (mut sight, fleet, mut rng) = game(rules, number);
        let mut cells: Vec<_> = rules.grid().cells().collect();
        cells.shuffle(&mut rng);
        while cells.pop().is_some_and(|cell| fleet.fire(&mut sight, cell).is_ok()) {
            odds.push(timed(|| Odds::of(&sight, &mut rng).unwrap()).1);
            moves.push(timed(|| Level::Hard.aim(&sight, &mut rng)).1);
        }
    }
    print_times("odds after random shots", &odds);
    print_times("hard's move after random shots", &moves);
}

fn strength(rules: &Rules, level: Level) {
    let (mut total, mut slowest) = (Duration::ZERO, Duration::ZERO);
    let mut lengths = Vec::new();
    for number in 0..GAMES {
        let (mut sight, fleet, mut rng) = game(rules, number);
        while let (Some(cell), time) = timed(|| level.aim(&sight, &mut rng)) {
            (total, slowest) = (total + time, slowest.max(time));
            fleet.fire(&mut sight, cell).unwrap();
        }
        lengths.push(sight.shots().len() as f64);
    }
    println!(
        "  {level}: {} shots, {:.2?} a game, slowest move {slowest:.2?}",
        mean_and_error(&lengths),
        total.div_f64(GAMES as f64),
    );
}

/// The mean length of some games and its standard error, as "32.64 ± 0.024".
fn mean_and_error(lengths: &[f64]) -> String {
    let games = lengths.len() as f64;
    let mean = lengths.iter().sum::<f64>() / games;
    let squares: f64 = lengths.iter().map(|length| (length - mean).powi(2)).sum();
    format!("{mean:.2} ± {:.3}", (squares / (games - 1.0) / games).sqrt())
}

fn print_times(what: &str, times: &[Duration]) {
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    let slowest = times.iter().max().unwrap();
    println!("  {what}: mean {mean:.2?}, slowest {slowest:.2?}");
}
