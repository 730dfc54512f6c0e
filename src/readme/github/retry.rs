//! Which failures are tried again, and after how long.

use std::time::Duration;

use jiff::Timestamp;
use tokio::time::sleep;

use super::{ApiError, GitHub, error::Wait};
use crate::log;

/// The waits before the second and the third try at something that failed.
pub const RETRY_WAITS: [Duration; 2] = [Duration::from_millis(200), Duration::from_secs(1)];

/// What GitHub asks for when it does not say how long a limit lasts.
const DEFAULT_LIMIT_WAIT: Duration = Duration::from_secs(60);

impl GitHub {
    /// Makes a call, and again after a passing failure or a rate limit that ends before the deadline.
    pub(super) async fn with_retries<T>(
        &self,
        mut call: impl AsyncFnMut() -> Result<T, ApiError>,
    ) -> Result<T, ApiError> {
        let (mut waits, mut limits) = (RETRY_WAITS.into_iter(), 0);
        loop {
            let error = match call().await {
                Ok(answer) => return Ok(answer),
                Err(error) => error,
            };
            let (wait, cause) = match error {
                ApiError::RateLimited(wait) => {
                    limits += 1;
                    (Some(length_of(wait, limits, self.now())), "rate limited".to_owned())
                }
                _ => (waits.next().filter(|_| error.is_transient()), error.to_string()),
            };
            let wait = wait.filter(|&wait| wait < self.time_left()).ok_or(error)?;
            log::note(&format!("warning: {cause}; trying again in {:.1} s", wait.as_secs_f64()));
            sleep(wait).await;
        }
    }
}

/// How long to wait. The least doubles with each limit in a row, since pressing on risks a ban.
fn length_of(wait: Wait, limits: u32, now: Timestamp) -> Duration {
    let backoff = |first: Duration| first.saturating_mul(2u32.saturating_pow(limits - 1));
    let told = match wait {
        Wait::For(wait) => wait,
        Wait::Until(reset) => reset.duration_since(now).try_into().unwrap_or_default(),
        Wait::Unknown => backoff(DEFAULT_LIMIT_WAIT),
    };
    told.max(backoff(Duration::from_secs(1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rate_limit_is_waited_out_as_github_asks() {
        let seconds = |wait, limits| length_of(wait, limits, Timestamp::UNIX_EPOCH).as_secs();
        assert_eq!(seconds(Wait::For(Duration::from_secs(7)), 1), 7);
        assert_eq!(seconds(Wait::Until(Timestamp::from_second(90).unwrap()), 1), 90);
        assert_eq!(seconds(Wait::Until(Timestamp::from_second(-5).unwrap()), 3), 4);
        assert_eq!([1, 2, 3].map(|limits| seconds(Wait::Unknown, limits)), [60, 120, 240]);
    }
}
