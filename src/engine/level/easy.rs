//! The `easy` level, which plays casually: it fires anywhere, then around a hit, then along a line
//! of hits.

use super::open_hits::OpenHits;
use crate::game::{Bitboard, Sight};

/// Returns the cells that `easy` rates best, all equally. Cells that are already `chosen` for a
/// volley are left out.
pub fn choices(sight: &Sight, chosen: Bitboard) -> Bitboard {
    let OpenHits { open, blocked, .. } = OpenHits::of(sight);
    let beside = |cells: Bitboard, step| cells.shifted_higher(step) | cells.shifted_lower(step);
    let steps = sight.rules().grid().steps().into_iter();
    let along = steps.clone().map(|step| beside(open & beside(open, step), step)).collect();
    let around = steps.map(|step| beside(open, step)).collect();

    let anywhere = sight.unfired() - blocked - chosen;
    let mut options = [along, around].into_iter().map(|cells: Bitboard| cells & anywhere);
    options.find(|cells| !cells.is_empty()).unwrap_or(anywhere)
}
