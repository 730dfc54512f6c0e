//! Where the next run starts to read. The times are GitHub's own, so a runner's clock cannot skip a post.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::readme::github::Closed;

/// A list can show a post late. So the next run reads this much time again,
const MAX_OVERLAP: SignedDuration = SignedDuration::from_hours(1);
/// or this many posts, whichever is less.
const MAX_OVERLAPPING_POSTS: usize = 20;
/// For how long a comment that no list showed is still played by the run that it started.
const REMEMBERED_FOR: SignedDuration = SignedDuration::from_hours(24);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cursors {
    /// The issues that last changed before this time have been read.
    pub issues: Timestamp,
    /// The comments that were written before this time have been read.
    pub comments: Timestamp,
    /// Nothing is remembered of older posts. Of those, only an open issue can be a move.
    pub remembered_from: Timestamp,
}

impl Cursors {
    /// The cursors of a game that starts now.
    pub fn starting(now: Timestamp) -> Self {
        let start = now - MAX_OVERLAP;
        Self { issues: Timestamp::UNIX_EPOCH, comments: start, remembered_from: start }
    }

    /// Whether the closed issues are worth reading. An old repository can have very many.
    pub fn closed_issues(self) -> Closed {
        if self.issues < self.remembered_from { Closed::LeftOut } else { Closed::Included }
    }

    /// These cursors, moved on to those times.
    pub fn advanced(self, issues: Timestamp, comments: Timestamp) -> Self {
        let (issues, comments) = (issues.max(self.issues), comments.max(self.comments));
        let forgotten = issues.min(comments).checked_sub(REMEMBERED_FOR).unwrap_or(Timestamp::MIN);
        Self { issues, comments, remembered_from: forgotten.max(self.remembered_from) }
    }
}

/// The cursor of a list that showed posts of these times, and was read up to the time `until`.
pub fn after_reading(times: impl Iterator<Item = Timestamp>, until: Timestamp) -> Timestamp {
    let mut times: Vec<_> = times.filter(|&time| time <= until).collect();
    times.sort_unstable();
    let left_behind = times.iter().nth_back(MAX_OVERLAPPING_POSTS);
    let by_count = left_behind.map(|&time| (time + SignedDuration::from_secs(1)).min(until));
    by_count.unwrap_or(Timestamp::MIN).max(until - MAX_OVERLAP)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_hour_or_twenty_posts_are_read_again_but_no_second_that_is_still_running() {
        let at = |second| Timestamp::from_second(second).unwrap();
        let cursor =
            |times: Vec<i64>| after_reading(times.into_iter().map(at), at(9000)).as_second();
        assert_eq!(cursor(vec![8000; 20]), 5400);
        assert_eq!(cursor((8000..8100).collect()), 8080);
        assert_eq!(cursor(vec![8000; 3000]), 8001);
        assert_eq!(cursor(vec![9000; 3000]), 9000);
    }
}
