//! What the scout saves visitors: `cargo bench --bench scout`.
//!
//! Each visitor fires at any one of the squares that the board marks. Without the scout they are as
//! careful, and choose among the same few squares.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use readme_battleship::{
    engine::scout,
    game::{Outcome, Rules, Sight, deal},
};

const GAMES: u32 = 2000;

fn main() {
    for (name, has_a_scout) in [("without the scout", false), ("with the scout", true)] {
        let games: Vec<_> = (0..GAMES).map(|seed| play(seed, has_a_scout)).collect();
        let mean =
            |of: &dyn Fn(&(f64, f64)) -> f64| games.iter().map(of).sum::<f64>() / f64::from(GAMES);
        let (shots, hits) = (mean(&|game| game.0), mean(&|game| game.1));
        let error = (mean(&|game| (game.0 - shots).powi(2)) / f64::from(GAMES - 1)).sqrt();
        println!(
            "{name}: {shots:.2} ± {error:.2} visitors' shots a game, {:.1}% hits",
            100.0 * hits / shots
        );
    }
}

/// The visitors' shots and hits in one game on the default board.
fn play(seed: u32, has_a_scout: bool) -> (f64, f64) {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed.into());
    let mut sight = Sight::new(Rules::default());
    let fleet = deal(&sight, rng).unwrap();
    let (mut shots, mut hits) = (0.0, 0.0);
    while !sight.is_won() {
        while has_a_scout && let Some(cell) = scout::aim(&sight, rng) {
            fleet.fire(&mut sight, cell).unwrap();
        }
        let cell = *scout::likeliest(&sight).choose(rng).unwrap();
        shots += 1.0;
        hits += f64::from(fleet.fire(&mut sight, cell).unwrap().outcome != Outcome::Miss);
    }
    (shots, hits)
}
