//! A casual player: fires anywhere, then around a hit, then along a line of hits.

use super::leads::Leads;
use crate::game::{Bitboard, Sight};

/// The cells that it likes equally well.
pub fn choices(sight: &Sight) -> Bitboard {
    let Leads { open, wrecks, .. } = Leads::of(sight);
    let beside = |cells: Bitboard, step| cells.forward(step) | cells.back(step);
    let steps = sight.rules().grid().steps().into_iter();
    let along = steps.clone().map(|step| beside(open & beside(open, step), step)).collect();
    let around = steps.map(|step| beside(open, step)).collect();

    let anywhere = sight.unfired() - wrecks;
    let mut plans = [along, around].into_iter().map(|cells: Bitboard| cells & anywhere);
    plans.find(|cells| !cells.is_empty()).unwrap_or(anywhere)
}
