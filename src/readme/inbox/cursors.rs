//! Where the next run starts to read. The times are GitHub's own, so a wrong clock on a runner
//! cannot skip a post.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::readme::github::ClosedIssues;

/// The most time that the next run reads again, because a list can show a post late.
const MAX_OVERLAP: SignedDuration = SignedDuration::from_hours(1);
/// The most posts that the next run reads again. Of this limit and `MAX_OVERLAP`, the one that
/// reads less applies.
const MAX_OVERLAPPING_POSTS: usize = 20;
/// How long the inbox remembers posts. For this long, a comment that no list showed is still played
/// by the run that it started.
const REMEMBERED_FOR: SignedDuration = SignedDuration::from_hours(24);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cursors {
    /// The issues that last changed before this time have been read.
    pub issues: Timestamp,
    /// The comments that were written before this time have been read.
    pub comments: Timestamp,
    /// The time before which the inbox has forgotten which posts it has seen. An older comment or
    /// closed issue is therefore never played, but an older issue that is still open can be.
    pub remembered_from: Timestamp,
}

impl Cursors {
    /// Returns the cursors of a game that starts now.
    pub fn starting(now: Timestamp) -> Self {
        let start = now - MAX_OVERLAP;
        Self { issues: Timestamp::UNIX_EPOCH, comments: start, remembered_from: start }
    }

    /// Returns whether to list the closed issues. They are left out while the cursor is older than
    /// `remembered_from`, since an old repository can have very many.
    pub fn closed_issues(self) -> ClosedIssues {
        if self.issues < self.remembered_from {
            ClosedIssues::Excluded
        } else {
            ClosedIssues::Included
        }
    }

    /// Returns the cursors moved forward to these times. No cursor moves back.
    pub fn advanced(self, issues: Timestamp, comments: Timestamp) -> Self {
        let issues = issues.max(self.issues);
        let comments = comments.max(self.comments);
        let forgotten = issues.min(comments).checked_sub(REMEMBERED_FOR).unwrap_or(Timestamp::MIN);
        Self { issues, comments, remembered_from: forgotten.max(self.remembered_from) }
    }
}

/// Returns the next cursor for a list that showed posts with these times, and was read up to
/// `until`.
pub fn next_cursor(times: impl Iterator<Item = Timestamp>, until: Timestamp) -> Timestamp {
    let mut times: Vec<_> = times.filter(|&time| time <= until).collect();
    times.sort_unstable();
    let by_count = match times.iter().nth_back(MAX_OVERLAPPING_POSTS) {
        Some(&newest_not_reread) => (newest_not_reread + SignedDuration::from_secs(1)).min(until),
        None => Timestamp::MIN,
    };
    let by_time = until - MAX_OVERLAP;
    by_count.max(by_time)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_hour_or_twenty_posts_are_read_again_but_no_second_that_is_still_running() {
        let at = |second| Timestamp::from_second(second).unwrap();
        let cursor = |times: Vec<i64>| next_cursor(times.into_iter().map(at), at(9000)).as_second();
        assert_eq!(cursor(vec![8000; 20]), 5400);
        assert_eq!(cursor((8000..8100).collect()), 8080);
        assert_eq!(cursor(vec![8000; 3000]), 8001);
        assert_eq!(cursor(vec![9000; 3000]), 9000);
    }
}
