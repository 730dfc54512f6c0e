//! Measures how far the game in a set of files has progressed, to find the latest of several
//! copies.

use std::cmp::Ordering;

use jiff::Timestamp;

use super::{
    Revision, RunningRepository, StoreError,
    state_file::{self, Content, StateFile, has_a_game},
};
use crate::readme::files::Files;

/// The kind of saved game that a set of files holds.
pub enum SavedGame {
    Nothing,
    Damaged,
    /// The game of another repository, whose files were copied.
    Foreign,
    Game(Version),
}

/// The progress of a saved game, for comparison with another copy of the game.
#[derive(Clone, Copy)]
pub struct Version {
    pub revision: Revision,
    /// The time up to which GitHub's posts have been read. `None` for a link to MongoDB, which does
    /// not record that time.
    read_until: Option<Timestamp>,
    moves: u64,
}

impl SavedGame {
    /// Reads `state.json` and classifies it. A damaged file is a result, and not an error.
    pub fn in_files(
        files: &dyn Files,
        here: Option<&RunningRepository>,
    ) -> Result<Self, StoreError> {
        if !has_a_game(files)? {
            return Ok(Self::Nothing);
        }
        let (header, content) = match state_file::read(files, here) {
            Ok(StateFile { header, content: Some(content), .. }) => (header, content),
            Ok(_) => return Ok(Self::Foreign),
            Err(StoreError::Damaged { .. }) => return Ok(Self::Damaged),
            Err(error) => return Err(error),
        };
        let read_until = match &content {
            Content::Game(game) => Some(game.inbox.read_until()),
            Content::Link(_) => None,
        };
        Ok(Self::Game(Version { revision: header.revision, read_until, moves: content.moves() }))
    }
}

impl Version {
    /// Returns `true` if this version was saved later than `other`. Games from before format 4 all
    /// have the same revision, so they are compared by `read_until` and then by number of moves.
    pub fn is_later_than(self, other: Self) -> bool {
        if self.revision != Revision::MIGRATED || other.revision != Revision::MIGRATED {
            return self.revision > other.revision;
        }
        let times = self.read_until.zip(other.read_until);
        let by_time = times.map_or(Ordering::Equal, |(own, others)| own.cmp(&others));
        by_time.then(self.moves.cmp(&other.moves)).is_gt()
    }
}
