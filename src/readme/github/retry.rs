//! Decides which failed requests are retried, and after how long.

use std::time::Duration;

use jiff::Timestamp;
use tokio::time::sleep;

use super::{ApiError, GitHub, error::RetryAfter};
use crate::log;

/// The waits before the first and the second retry.
pub const RETRY_WAITS: [Duration; 2] = [Duration::from_millis(200), Duration::from_secs(1)];

/// The wait that GitHub asks for when it does not say how long a rate limit lasts.
const DEFAULT_LIMIT_WAIT: Duration = Duration::from_secs(60);

impl GitHub {
    /// Makes a call, and retries it after a transient failure or after a rate limit that ends
    /// before the run's deadline.
    pub(super) async fn with_retries<T>(
        &self,
        mut call: impl AsyncFnMut() -> Result<T, ApiError>,
    ) -> Result<T, ApiError> {
        let mut waits = RETRY_WAITS.into_iter();
        let mut limits = 0;
        loop {
            let error = match call().await {
                Ok(answer) => return Ok(answer),
                Err(error) => error,
            };
            let wait;
            let cause;
            if let ApiError::RateLimited(asked) = error {
                limits += 1;
                wait = rate_limit_delay(asked, limits, self.now());
                cause = "rate limited".to_owned();
            } else if error.is_transient()
                && let Some(next_wait) = waits.next()
            {
                wait = next_wait;
                cause = error.to_string();
            } else {
                return Err(error);
            }
            if wait >= self.time_left() {
                return Err(error);
            }
            log::note(&format!("warning: {cause}; trying again in {:.1} s", wait.as_secs_f64()));
            sleep(wait).await;
        }
    }
}

/// Returns how long to wait for a rate limit. `limits` counts the rate limits that this call has
/// met. The minimum wait doubles with each one, since retrying too soon risks a ban.
fn rate_limit_delay(wait: RetryAfter, limits: u32, now: Timestamp) -> Duration {
    let backoff = |first: Duration| first.saturating_mul(2u32.saturating_pow(limits - 1));
    let told = match wait {
        RetryAfter::For(wait) => wait,
        RetryAfter::Until(reset) => reset.duration_since(now).try_into().unwrap_or_default(),
        RetryAfter::Unknown => backoff(DEFAULT_LIMIT_WAIT),
    };
    told.max(backoff(Duration::from_secs(1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rate_limit_is_waited_out_as_github_asks() {
        let seconds =
            |wait, limits| rate_limit_delay(wait, limits, Timestamp::UNIX_EPOCH).as_secs();
        assert_eq!(seconds(RetryAfter::For(Duration::from_secs(7)), 1), 7);
        assert_eq!(seconds(RetryAfter::Until(Timestamp::from_second(90).unwrap()), 1), 90);
        assert_eq!(seconds(RetryAfter::Until(Timestamp::from_second(-5).unwrap()), 3), 4);
        assert_eq!([1, 2, 3].map(|limits| seconds(RetryAfter::Unknown, limits)), [60, 120, 240]);
    }
}
