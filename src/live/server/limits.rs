//! What one connection may ask of a server.

use std::time::{Duration, Instant};

/// Of a typed line.
pub const MOST_LINE: usize = 256;
/// Of a browser's message, which can hold a whole fleet.
pub const MOST_MESSAGE: usize = 2048;
/// From one address, unless it is this machine's own, as a proxy's is.
pub const MOST_FROM_ONE: usize = 32;
/// Events that wait to be sent. A client that lets more pile up is dropped.
pub const MOST_WAITING: usize = 256;
pub const TO_WRITE: Duration = Duration::from_secs(10);
/// For a connection that has no name yet.
pub const TO_JOIN: Duration = Duration::from_secs(120);
/// Connections for the page's files, which are not yet WebSockets. The oldest makes room.
pub const MOST_FETCHING: usize = 512;
/// How long one of those lasts.
pub const TO_FETCH: Duration = Duration::from_secs(30);
/// Ignored messages after which a client is taken to be flooding.
pub const MOST_IGNORED: u32 = 200;

/// Those that the operator sets.
#[derive(Clone, Copy)]
pub struct Limits {
    pub connections: usize,
    pub idle: Duration,
}

/// So many at once, and then so many a second.
pub struct Allowance {
    left: f64,
    burst: f64,
    per_second: f64,
    counted: Instant,
}

impl Allowance {
    /// Enough for a whole game to be pasted at once.
    pub fn for_messages(now: Instant) -> Self {
        Self { left: 150.0, burst: 150.0, per_second: 20.0, counted: now }
    }

    /// For what reaches other people.
    pub fn for_chat(now: Instant) -> Self {
        Self { left: 8.0, burst: 8.0, per_second: 1.0, counted: now }
    }

    pub fn take(&mut self, now: Instant) -> bool {
        self.left =
            self.burst.min(self.left + (now - self.counted).as_secs_f64() * self.per_second);
        self.counted = now;
        let is_allowed = self.left >= 1.0;
        self.left -= f64::from(is_allowed);
        is_allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_allowance_comes_back_with_time_but_only_up_to_its_burst() {
        let start = Instant::now();
        let mut chat = Allowance::for_chat(start);
        let taken = [0, 0, 3, 1000].map(|seconds| {
            (0..99).filter(|_| chat.take(start + Duration::from_secs(seconds))).count()
        });
        assert_eq!(taken, [8, 0, 3, 8]);
    }
}
