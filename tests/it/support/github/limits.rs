//! GitHub's rate limits, on the fake's own clock.

use axum::response::Response;
use jiff::{SignedDuration, Timestamp};

use super::routes::failure;

const MINUTE: SignedDuration = SignedDuration::from_mins(1);
const HOUR: SignedDuration = SignedDuration::from_hours(1);
const REQUESTS_AN_HOUR: usize = 1000;

#[derive(Default)]
pub struct Limits {
    /// When each request was let through, and whether it was a write.
    requests: Vec<(Timestamp, bool)>,
    pub refused: usize,
}

impl Limits {
    /// Counts a request, or gives its refusal.
    pub fn refuse(&mut self, now: Timestamp, is_a_write: bool) -> Option<Response> {
        self.requests.retain(|&(at, _)| now.duration_since(at) < HOUR);
        let writes = |within| {
            self.requests
                .iter()
                .filter(|&&(at, wrote)| wrote && now.duration_since(at) < within)
                .count()
        };
        let is_over = self.requests.len() >= REQUESTS_AN_HOUR
            || (is_a_write && (writes(MINUTE) >= 80 || writes(HOUR) >= 500));
        if !is_over {
            self.requests.push((now, is_a_write));
            return None;
        }
        self.refused += 1;
        // No run waits that long, and a shorter wait would be on the machine's clock and not on this one.
        let mut refusal = failure(403, "You have exceeded a rate limit");
        refusal.headers_mut().insert("retry-after", 3600.into());
        Some(refusal)
    }

    pub fn announce(&self, now: Timestamp, response: &mut Response) {
        let used = self.requests.iter().filter(|&&(at, _)| now.duration_since(at) < HOUR).count();
        let headers = response.headers_mut();
        headers.insert("x-ratelimit-limit", REQUESTS_AN_HOUR.into());
        headers.entry("x-ratelimit-remaining").or_insert((REQUESTS_AN_HOUR - used).into());
    }
}
