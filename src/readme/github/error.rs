//! Classifies GitHub's failures by what can be done about them.

use std::{error::Error, time::Duration};

use http::{HeaderMap, StatusCode};
use jiff::Timestamp;
use serde_json::Value;

#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error("{0}")]
    Setup(&'static str),
    #[error("GitHub did not answer: {0}")]
    NoAnswer(String),
    #[error("GitHub's answer cannot be read")]
    InvalidResponse,
    #[error("GitHub failed with {0}")]
    Server(StatusCode),
    #[error("GitHub's rate limit is reached. Waiting moves stay open, and the next run plays them")]
    RateLimited(RetryAfter),
    #[error("GitHub does not accept the token. Check the action's `token` input")]
    Unauthorized,
    #[error("GitHub refused: {0}. Give the workflow the permission `issues: write`")]
    Forbidden(String),
    #[error(
        "issues are disabled in this repository. Turn them on under Settings > General > Features"
    )]
    IssuesDisabled,
    #[error("the issue is locked, or has as many comments as it can take")]
    Locked,
    /// The issue or the repository was deleted, transferred or renamed.
    #[error("GitHub answered {0}")]
    Gone(StatusCode),
    #[error("GitHub answered {0}: {1}")]
    Rejected(StatusCode, String),
}

/// How long a rate limit lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RetryAfter {
    For(Duration),
    Until(Timestamp),
    Unknown,
}

impl ApiError {
    /// Classifies a response whose status is not a success.
    pub(super) fn of(status: StatusCode, headers: &HeaderMap, body: &str) -> Self {
        let body: Value = serde_json::from_str(body).unwrap_or_default();
        let mut parts = vec![body["message"].as_str().unwrap_or("no reason given")];
        // The message of a 422 is only "Validation Failed", and the cause is in `errors`.
        if let Some(errors) = body["errors"].as_array() {
            parts.extend(errors.iter().filter_map(|error| error["message"].as_str()));
        }
        let message: String = parts.join(": ").chars().take(200).collect();
        let says = |words: &str| message.to_lowercase().contains(words);
        let wait = RetryAfter::of(headers);
        match status.as_u16() {
            429 => Self::RateLimited(wait),
            403 if wait != RetryAfter::Unknown || says("rate limit") || says("abuse") => {
                Self::RateLimited(wait)
            }
            422 if says("too quickly") => Self::RateLimited(wait),
            403 | 410 | 422 if says(" locked") || says("commenting is disabled") => Self::Locked,
            410 if says("disabled") => Self::IssuesDisabled,
            401 => Self::Unauthorized,
            // These are GitHub's words for a missing permission. Any other 403 may concern just one
            // issue.
            403 if says("not accessible") || says("permission") || says("scope") => {
                Self::Forbidden(message)
            }
            301 | 307 | 404 | 410 => Self::Gone(status),
            500.. => Self::Server(status),
            _ => Self::Rejected(status, message),
        }
    }

    /// Returns the error for a request that got no response. Only the root cause is kept, since
    /// octocrab's own text includes a backtrace.
    pub(super) fn no_answer(error: &(dyn Error + 'static)) -> Self {
        let mut root = error;
        while let Some(source) = root.source() {
            root = source;
        }
        Self::NoAnswer(root.to_string().lines().next().unwrap_or_default().to_owned())
    }

    /// Returns `true` if the issue will never accept a comment, because it is locked, full or
    /// deleted.
    pub fn is_thread_unusable(&self) -> bool {
        matches!(self, Self::Locked | Self::Gone(StatusCode::GONE))
    }

    /// Returns `true` if requests about other issues are still likely to succeed.
    pub fn concerns_one_issue(&self) -> bool {
        self.is_transient() || matches!(self, Self::Locked | Self::Gone(_) | Self::Rejected(..))
    }

    /// Returns `true` if the same request is likely to succeed in a moment.
    pub fn is_transient(&self) -> bool {
        matches!(self, Self::NoAnswer(_) | Self::InvalidResponse | Self::Server(_))
    }
}

impl RetryAfter {
    fn of(headers: &HeaderMap) -> Self {
        let number = |name| headers.get(name)?.to_str().ok()?.trim().parse::<u32>().ok();
        if let Some(seconds) = number("retry-after") {
            return Self::For(Duration::from_secs(seconds.into()));
        }
        if number("x-ratelimit-remaining") == Some(0)
            && let Some(reset) = number("x-ratelimit-reset")
            && let Ok(reset) = Timestamp::from_second(reset.into())
        {
            return Self::Until(reset);
        }
        Self::Unknown
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_failed_validation_is_known_by_its_cause() {
        let error = |cause: &str| {
            let body = json!({"message": "Validation Failed", "errors": [{"message": cause}]});
            ApiError::of(StatusCode::UNPROCESSABLE_ENTITY, &HeaderMap::new(), &body.to_string())
        };
        assert!(matches!(
            error("was submitted too quickly"),
            ApiError::RateLimited(RetryAfter::Unknown)
        ));
        assert!(
            error("body is too long").to_string().ends_with("Validation Failed: body is too long")
        );
    }
}
