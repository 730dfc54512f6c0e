//! Limits the requests that a run spends on work other than answering the post that started it.

use http::Method;

use super::GitHub;

/// The number of requests in an hour after which no run makes optional writes. That leaves half of
/// GitHub's 500 writes an hour for the posts that start runs of their own.
const BUSY_HOUR: u64 = 250;

/// The number of requests after which a run stops its optional work.
#[derive(Clone, Copy)]
pub struct Budget(usize);

impl Budget {
    /// The budget of a run that a post has started. Including the answer to that post, the run
    /// stays within 60 requests.
    pub const VISITOR: Self = Self(53);
    /// The budget of a run that a push, a schedule or the owner's button has started.
    pub const OWNER: Self = Self(250);
}

impl GitHub {
    /// Returns `true` if the run may read another page of a list. Reading matters more than other
    /// work, so its hourly limit is higher.
    pub(super) fn may_read_another_page(&self) -> bool {
        self.requests.get() < self.budget.0
            && !self.time_left().is_zero()
            && self.used_this_hour() < 2 * BUSY_HOUR
    }

    /// Returns `true` if the run may answer or close a post other than the one that started it.
    pub fn may_work_on_backlog(&self) -> bool {
        self.may_read_another_page() && self.used_this_hour() < BUSY_HOUR
    }

    /// Returns `true` if this hour has had too many requests for optional work. The answer comes
    /// from the one endpoint that does not count against the rate limit.
    pub async fn is_hour_busy(&self) -> bool {
        // Only the answer's headers matter, and a server without limits has no such endpoint.
        let _ = self.send(Method::GET, "/rate_limit", None).await;
        self.used_this_hour() >= BUSY_HOUR
    }

    /// Returns how many requests, from all runs, count against this hour's rate limit, as of the
    /// latest response.
    pub fn used_this_hour(&self) -> u64 {
        self.used_this_hour.get().unwrap_or(0)
    }
}
