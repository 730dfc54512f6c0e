//! Which comments have been played.
//!
//! A comment is never closed, and its id cannot be folded into a range, so only the recent ones are
//! remembered, and all before them count as done. The times are GitHub's own, from its list of
//! comments, so a runner's wrong clock cannot skip one.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::readme::referee::CommentId;

/// For how long a comment that the list never showed is still played by the run that it started.
const REMEMBERED_FOR: SignedDuration = SignedDuration::from_hours(24);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CommentLog {
    /// The time from which the list of comments has to be read.
    since: Timestamp,
    /// No comment that was written before this time is played.
    earliest: Timestamp,
    /// The comments from `earliest` on that are done with, and when each was written.
    handled: Vec<(CommentId, Timestamp)>,
}

impl CommentLog {
    /// A log that plays the comments from this time on, apart from those that are `old`.
    pub fn starting(at: Timestamp, old: Vec<(CommentId, Timestamp)>) -> Self {
        Self { since: at, earliest: at, handled: old }
    }

    pub fn since(&self) -> Timestamp {
        self.since
    }

    /// Whether a comment that was written at this time is still to be played.
    pub fn is_new(&self, comment: CommentId, written: Timestamp) -> bool {
        written >= self.earliest && self.handled.iter().all(|&(handled, _)| handled != comment)
    }

    pub(super) fn record(&mut self, comment: CommentId, written: Timestamp) {
        self.handled.push((comment, written));
    }

    /// Notes that the list need not be read before this time, and forgets what is a day older.
    pub(super) fn advance(&mut self, since: Timestamp) {
        self.since = self.since.max(since);
        self.earliest =
            self.earliest.max(self.since.checked_sub(REMEMBERED_FOR).unwrap_or(self.earliest));
        self.handled.retain(|&(_, written)| written >= self.earliest);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_last_day_is_kept_and_nothing_older_is_new() {
        let hour = |hours: u64| Timestamp::UNIX_EPOCH + SignedDuration::from_hours(hours as i64);
        let mut log = CommentLog::starting(hour(0), Vec::new());
        for id in (0..1000).step_by(2) {
            log.record(CommentId(id), hour(id));
            log.advance(hour(id));
        }
        assert_eq!(log.handled.len(), 13);
        let new: Vec<_> = (0..980).filter(|&id| log.is_new(CommentId(id), hour(id))).collect();
        assert_eq!(new, [975, 977, 979]);
    }
}
