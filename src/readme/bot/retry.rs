//! How long to wait, and when to give up.

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use jiff::Timestamp;
use tokio::time::sleep;

use crate::{
    log,
    readme::github::{ApiError, Wait},
};

/// The waits before the second and the third try at something that failed.
pub const RETRIES: [Duration; 2] = [Duration::from_millis(200), Duration::from_secs(1)];

/// The writes that go without a pause. With a write a second after these, a run of the usual
/// eight minutes stays under GitHub's 80 writes a minute and 500 an hour.
const UNPAUSED_WRITES: u32 = 10;

/// What GitHub asks for when it does not say how long a limit lasts.
const DEFAULT_LIMIT_WAIT: Duration = Duration::from_secs(60);

pub struct Retry {
    started: Instant,
    budget: Duration,
    write_pause: Duration,
    writes: Cell<u32>,
    clock: fn() -> Timestamp,
}

impl Retry {
    pub fn new(budget: Duration, write_pause: Duration, clock: fn() -> Timestamp) -> Self {
        Self { started: Instant::now(), budget, write_pause, writes: Cell::new(0), clock }
    }

    pub(super) fn now(&self) -> Timestamp {
        (self.clock)()
    }

    pub(super) fn has_time(&self) -> bool {
        !self.time_left().is_zero()
    }

    pub(super) async fn before_write(&self) {
        if self.writes.replace(self.writes.get().saturating_add(1)) >= UNPAUSED_WRITES
            && !self.write_pause.is_zero()
        {
            sleep(self.write_pause).await;
        }
    }

    /// Waits a moment, since GitHub's gateway can give up on a write that its back end then completes.
    pub(super) async fn wait_for_lost_write(&self) {
        sleep(self.write_pause.saturating_mul(3).min(self.time_left())).await;
    }

    /// Makes a call, and again after a passing failure or a rate limit that ends within the budget.
    pub(super) async fn with_retries<T>(
        &self,
        mut call: impl AsyncFnMut() -> Result<T, ApiError>,
    ) -> Result<T, ApiError> {
        let mut retries = RETRIES.into_iter();
        let mut limits = 0;
        loop {
            let error = match call().await {
                Ok(answer) => return Ok(answer),
                Err(error) => error,
            };
            let wait = match error {
                ApiError::RateLimited(wait) => {
                    limits += 1;
                    Some(self.length_of(wait, limits))
                }
                _ => retries.next().filter(|_| error.is_transient()),
            };
            let Some(wait) = wait.filter(|&wait| wait < self.time_left()) else {
                return Err(error);
            };
            let cause =
                if error.is_transient() { error.to_string() } else { "rate limited".to_owned() };
            log::note(&format!("warning: {cause}; trying again in {:.1} s", wait.as_secs_f64()));
            sleep(wait).await;
        }
    }

    /// How long to wait. The least doubles with each limit in a row, since pressing on risks a ban.
    fn length_of(&self, wait: Wait, limits: u32) -> Duration {
        let backoff = |first: Duration| first.saturating_mul(2u32.saturating_pow(limits - 1));
        let told = match wait {
            Wait::For(wait) => wait,
            Wait::Until(reset) => reset.duration_since(self.now()).try_into().unwrap_or_default(),
            Wait::Unknown => backoff(DEFAULT_LIMIT_WAIT),
        };
        told.max(backoff(Duration::from_secs(1)))
    }

    fn time_left(&self) -> Duration {
        self.budget.saturating_sub(self.started.elapsed())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rate_limit_is_waited_out_as_github_asks() {
        let retry = Retry::new(Duration::ZERO, Duration::ZERO, || Timestamp::UNIX_EPOCH);
        let seconds = |wait, limits| retry.length_of(wait, limits).as_secs();
        assert_eq!(seconds(Wait::For(Duration::from_secs(7)), 1), 7);
        assert_eq!(seconds(Wait::Until(Timestamp::from_second(90).unwrap()), 1), 90);
        assert_eq!(seconds(Wait::Until(Timestamp::from_second(-5).unwrap()), 3), 4);
        assert_eq!([1, 2, 3].map(|limits| seconds(Wait::Unknown, limits)), [60, 120, 240]);
    }
}
