//! How far the game in a set of files has been played, which tells the latest of several copies.

use std::cmp::Ordering;

use jiff::Timestamp;

use super::{
    Revision, RunningRepository, StoreError,
    state_file::{self, Content, StateFile, has_a_game},
};
use crate::readme::files::Files;

/// What a set of files holds.
pub enum Found {
    Nothing,
    Damaged,
    /// The game of another repository, whose files were copied.
    Foreign,
    Game(Version),
}

#[derive(Clone, Copy)]
pub struct Version {
    pub revision: Revision,
    /// The time up to which GitHub has been read. A link to MongoDB does not say.
    read_until: Option<Timestamp>,
    moves: u64,
}

impl Found {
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
    /// Whether this version was saved later than another. Games from before format 4 share one revision,
    /// so for those it compares how much of GitHub each has read, and then their moves.
    pub fn is_later_than(self, other: Self) -> bool {
        if self.revision != Revision::MIGRATED || other.revision != Revision::MIGRATED {
            return self.revision > other.revision;
        }
        let times = self.read_until.zip(other.read_until);
        let by_time = times.map_or(Ordering::Equal, |(own, others)| own.cmp(&others));
        by_time.then(self.moves.cmp(&other.moves)).is_gt()
    }
}
