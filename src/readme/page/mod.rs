//! The owner's README: finding it and its markers, putting the block in, and whether that would show.

mod markers;
mod misfit;
mod readme;
mod splice;
#[cfg(test)]
mod tests;

pub use self::{
    misfit::Misfit,
    readme::Readme,
    splice::{Unmarked, has_markers, is_markdown, lacks_the_board, splice, unsplice},
};
