//! Which cells belong to a small net: a set of shots that meets every place where a ship could be.
//!
//! The smallest net is dear to find and there are many, so this asks how often a cell is in a
//! nearly smallest one. Belief propagation answers that: each hull keeps telling its cells how
//! safely they can be left out, going by what its other cells have heard from other hulls.

use super::scores::Scores;
use crate::game::Bitboard;

/// The odds against a cell's being in the net, before any hull asks for it.
const PRIOR_ODDS_AGAINST: f64 = 24.5;
/// How much a net still counts for each hull that slips through it.
const UNMET_HULL_WEIGHT: f64 = 0.02;
const ROUNDS: usize = 16;

/// For each cell, the probability that it is in the net. The hulls are of this one length.
pub fn membership(hulls: impl Iterator<Item = Bitboard>, length: usize) -> Scores {
    let cells: Vec<usize> = hulls.flat_map(Bitboard::indices).collect();
    // What each hull says to each of its cells, as a factor on the odds against it.
    let mut messages = vec![1.0; cells.len()];
    let mut against = Scores::all(PRIOR_ODDS_AGAINST);
    let mut left_out = vec![0.0; length];
    for _ in 0..ROUNDS {
        let mut next = Scores::all(PRIOR_ODDS_AGAINST);
        for (cells, messages) in cells.chunks(length).zip(messages.chunks_mut(length)) {
            // A hull must not hear its own message back.
            for ((left_out, &cell), message) in left_out.iter_mut().zip(cells).zip(&*messages) {
                *left_out = against[cell] / (against[cell] + message);
            }
            let all_left_out: f64 = left_out.iter().product();
            for ((left_out, &cell), message) in left_out.iter().zip(cells).zip(messages) {
                // Half a step at a time, or the messages would oscillate.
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
