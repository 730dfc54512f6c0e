//! The limits that keep one client from using up the server.

use std::time::{Duration, Instant};

/// The longest typed line that is accepted, in bytes. It has room for the longest chat in any
/// script.
pub const MAX_LINE_BYTES: usize = 1024;
/// The longest message that is accepted from a browser, in bytes. It has room for a whole fleet.
pub const MAX_MESSAGE_BYTES: usize = 2048;
/// How many connections one address may have. Loopback is exempt, because every visitor behind a
/// proxy comes from there.
pub const MAX_CONNECTIONS_PER_ADDRESS: usize = 32;
/// How many events may wait to be sent to one client. A client that lets more pile up is dropped.
pub const MAX_QUEUED_EVENTS: usize = 256;
/// How long one write may take before the connection is closed.
pub const WRITE_TIMEOUT: Duration = Duration::from_secs(10);
/// How often a browser that has asked for a heartbeat is sent one, with a ping.
pub const HEARTBEAT: Duration = Duration::from_secs(2);
/// How many pings in a row may go unanswered before the connection counts as lost.
pub const MAX_UNANSWERED_PINGS: u32 = 5;
/// How long a client that has no name yet may stay silent.
pub const JOIN_TIMEOUT: Duration = Duration::from_secs(120);
/// How many HTTP connections may be open, not counting WebSockets. The oldest is closed to make
/// room for a new one.
pub const MAX_HTTP_CONNECTIONS: usize = 512;
/// How long an HTTP connection may last, unless it becomes a WebSocket.
pub const HTTP_TIMEOUT: Duration = Duration::from_secs(30);
/// How many of a client's messages may be ignored before it is disconnected for flooding.
pub const MAX_IGNORED_MESSAGES: u32 = 200;

/// The limits that the operator sets with flags.
#[derive(Clone, Copy)]
pub struct Limits {
    /// How many clients may be connected at once.
    pub connections: usize,
    /// How long a client may stay silent.
    pub idle: Duration,
}

/// A token bucket, which allows `burst` actions at once and then `per_second` each second.
pub struct RateLimit {
    left: f64,
    burst: f64,
    per_second: f64,
    refilled_at: Instant,
}

impl RateLimit {
    /// Returns the limit on all of a client's messages. Its burst lets a whole game be pasted at
    /// once.
    pub fn for_messages(now: Instant) -> Self {
        Self { left: 150.0, burst: 150.0, per_second: 20.0, refilled_at: now }
    }

    /// Returns the stricter limit on chats, challenges and declines, which reach other people.
    pub fn for_chat(now: Instant) -> Self {
        Self { left: 8.0, burst: 8.0, per_second: 1.0, refilled_at: now }
    }

    /// Takes one token from the bucket. Returns false if there is none, so the action is not
    /// allowed.
    pub fn take(&mut self, now: Instant) -> bool {
        let refill = (now - self.refilled_at).as_secs_f64() * self.per_second;
        self.left = self.burst.min(self.left + refill);
        self.refilled_at = now;
        let is_allowed = self.left >= 1.0;
        if is_allowed {
            self.left -= 1.0;
        }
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
