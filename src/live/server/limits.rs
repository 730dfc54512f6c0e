//! What one connection may ask of a server.

use std::time::{Duration, Instant};

/// Of a typed line.
pub const MAX_LINE_BYTES: usize = 256;
/// Of a browser's message, which can hold a whole fleet.
pub const MAX_MESSAGE_BYTES: usize = 2048;
/// From one address, unless it is this machine's own, as a proxy's is.
pub const MAX_CONNECTIONS_PER_ADDRESS: usize = 32;
/// Events that wait to be sent. A client that lets more pile up is dropped.
pub const MAX_QUEUED_EVENTS: usize = 256;
pub const WRITE_TIMEOUT: Duration = Duration::from_secs(10);
/// For a connection that has no name yet.
pub const JOIN_TIMEOUT: Duration = Duration::from_secs(120);
/// Connections for the page's files, which are not yet WebSockets. The oldest makes room.
pub const MAX_HTTP_CONNECTIONS: usize = 512;
/// How long one of those lasts.
pub const HTTP_TIMEOUT: Duration = Duration::from_secs(30);
/// Ignored messages after which a client is taken to be flooding.
pub const MAX_IGNORED_MESSAGES: u32 = 200;

/// Those that the operator sets.
#[derive(Clone, Copy)]
pub struct Limits {
    pub connections: usize,
    pub idle: Duration,
}

/// So many at once, and then so many a second.
pub struct RateLimit {
    left: f64,
    burst: f64,
    per_second: f64,
    refilled_at: Instant,
}

impl RateLimit {
    /// Enough for a whole game to be pasted at once.
    pub fn for_messages(now: Instant) -> Self {
        Self { left: 150.0, burst: 150.0, per_second: 20.0, refilled_at: now }
    }

    /// For what reaches other people.
    pub fn for_chat(now: Instant) -> Self {
        Self { left: 8.0, burst: 8.0, per_second: 1.0, refilled_at: now }
    }

    pub fn take(&mut self, now: Instant) -> bool {
        self.left =
            self.burst.min(self.left + (now - self.refilled_at).as_secs_f64() * self.per_second);
        self.refilled_at = now;
        let is_allowed = self.left >= 1.0;
        self.left -= f64::from(is_allowed);
        is_allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rate_limit_refills_with_time_but_only_up_to_its_burst() {
        let start = Instant::now();
        let mut chat = RateLimit::for_chat(start);
        let taken = [0, 0, 3, 1000].map(|seconds| {
            (0..99).filter(|_| chat.take(start + Duration::from_secs(seconds))).count()
        });
        assert_eq!(taken, [8, 0, 3, 8]);
    }
}
