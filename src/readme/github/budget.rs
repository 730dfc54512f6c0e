//! How many requests a run may spend on work other than answering its own post.

use http::Method;

use super::GitHub;

/// No run writes anything optional once the hour has seen this many requests. That leaves half of GitHub's
/// 500 writes an hour for the posts that start runs of their own.
const BUSY_HOUR: u64 = 250;

#[derive(Clone, Copy)]
pub struct Budget(usize);

impl Budget {
    /// For a run that a post has started. With the answer to that post, it stays within 60 requests.
    pub const VISITOR: Self = Self(53);
    /// For a run that a push, a schedule or the owner's button has started.
    pub const OWNER: Self = Self(250);
}

impl GitHub {
    /// Whether the run may read another page. Reading comes before other work, so it stops later in the hour.
    pub(super) fn may_read_on(&self) -> bool {
        self.requests.get() < self.budget.0
            && !self.time_left().is_zero()
            && self.used_this_hour() < 2 * BUSY_HOUR
    }

    /// Whether the run may answer or close a post other than its own.
    pub fn may_work_on_backlog(&self) -> bool {
        self.may_read_on() && self.used_this_hour() < BUSY_HOUR
    }

    /// Whether the hour is too busy for optional work. It asks the one endpoint that costs no request.
    pub async fn is_hour_busy(&self) -> bool {
        // Only the answer's headers matter, and a server without limits has no such endpoint.
        let _ = self.send(Method::GET, "/rate_limit", None).await;
        self.used_this_hour() >= BUSY_HOUR
    }

    /// How many requests of all runs count against this hour's limit, as of the latest answer.
    pub fn used_this_hour(&self) -> u64 {
        self.used_this_hour.get().unwrap_or(0)
    }
}
