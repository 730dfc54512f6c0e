//! Finds the owner's README and its markers, puts the game's block between the markers, and checks
//! that the block would render there.

mod markers;
mod misfit;
mod readme;
mod splice;
#[cfg(test)]
mod tests;

pub use self::{
    misfit::PlacementProblem,
    readme::Readme,
    splice::{Unmarked, has_markers, is_board_missing, is_markdown, splice, unsplice},
};
