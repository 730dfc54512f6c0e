//! Estimates which cells belong to a small hitting set, which is a set of shots that meets every
//! placement of a ship.
//!
//! A smallest set is costly to find and there are many, so this module estimates how often a cell
//! is in a nearly smallest one. The method is belief propagation. In each round, every hull sends
//! each of its cells a message that says how safely the cell can be left out. The message is based
//! on the messages that the hull's other cells have had from other hulls.

use super::scores::Scores;
use crate::game::Bitboard;

/// The odds against a cell's being in the hitting set, before any message. Higher odds favour
/// smaller sets.
const PRIOR_ODDS_AGAINST: f64 = 24.5;
/// The factor on a set's weight for each hull that it fails to meet.
const UNMET_HULL_WEIGHT: f64 = 0.02;
/// How many times the messages are updated.
const ROUNDS: usize = 16;

/// Returns, for each cell, the probability that the cell is in a small hitting set of `hulls`.
/// Every hull must have `length` cells.
pub fn membership(hulls: impl Iterator<Item = Bitboard>, length: usize) -> Scores {
    let cells: Vec<usize> = hulls.flat_map(Bitboard::indices).collect();
    // Each hull's message to each of its cells is a factor on the odds against that cell.
    let mut messages = vec![1.0; cells.len()];
    let mut against = Scores::all(PRIOR_ODDS_AGAINST);
    let mut left_out = vec![0.0; length];
    for _ in 0..ROUNDS {
        let mut next = Scores::all(PRIOR_ODDS_AGAINST);
        for (cells, messages) in cells.chunks(length).zip(messages.chunks_mut(length)) {
            // A hull must not count its own earlier message.
            for ((left_out, &cell), message) in left_out.iter_mut().zip(cells).zip(&*messages) {
                *left_out = against[cell] / (against[cell] + message);
            }
            let all_left_out: f64 = left_out.iter().product();
            for ((left_out, &cell), message) in left_out.iter().zip(cells).zip(messages) {
                // Move only halfway to the new value, or the messages would oscillate.
                *message = f64::midpoint(
                    *message,
                    1.0 - (1.0 - UNMET_HULL_WEIGHT) * all_left_out / left_out,
                );
                next[cell] *= *message;
            }
        }
        against = next;
    }
    let mut membership = Scores::all(0.0);
    cells.iter().for_each(|&cell| membership[cell] = 1.0 / (1.0 + against[cell]));
    membership
}
