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
    /// When comments were first read. Nobody was invited to write those before.
    began: Timestamp,
    /// The newest comment that was known to be there by then.
    last_uninvited: Option<CommentId>,
    /// The comments of the last day that have been played, and when each was written.
    handled: Vec<(CommentId, Timestamp)>,
}

impl CommentLog {
    /// A log that plays the comments which are both from this time on and after `last_uninvited`.
    pub fn starting(at: Timestamp, last_uninvited: Option<CommentId>) -> Self {
        Self { since: at, began: at, last_uninvited, handled: Vec::new() }
    }

    pub fn since(&self) -> Timestamp {
        self.since
    }

    /// Whether a comment that was written at this time is still to be played. One that started the
    /// run is never too early, since the workflow was listening for it.
    pub fn is_new(&self, comment: CommentId, written: Timestamp, started_the_run: bool) -> bool {
        let is_invited = written >= self.began && Some(comment) > self.last_uninvited;
        (is_invited || started_the_run)
            && written >= self.remembered_from()
            && self.handled.iter().all(|&(handled, _)| handled != comment)
    }

    fn remembered_from(&self) -> Timestamp {
        self.since.checked_sub(REMEMBERED_FOR).unwrap_or(self.since)
    }

    pub(super) fn record(&mut self, comment: CommentId, written: Timestamp) {
        self.handled.push((comment, written));
    }

    /// Notes that the list need not be read before this time, and forgets what is a day older.
    pub(super) fn advance(&mut self, since: Timestamp) {
        self.since = self.since.max(since);
        let earliest = self.remembered_from();
        self.handled.retain(|&(_, written)| written >= earliest);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_last_day_is_kept_and_nothing_older_is_new() {
        let hour = |hours: u64| Timestamp::UNIX_EPOCH + SignedDuration::from_hours(hours as i64);
        let mut log = CommentLog::starting(hour(0), None);
        for id in (0..1000).step_by(2) {
            log.record(CommentId(id), hour(id));
            log.advance(hour(id));
        }
        assert_eq!(log.handled.len(), 13);
        let new: Vec<_> =
            (0..980).filter(|&id| log.is_new(CommentId(id), hour(id), true)).collect();
        assert_eq!(new, [975, 977, 979]);
    }
}
