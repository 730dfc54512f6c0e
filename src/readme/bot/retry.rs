//! Retries a run's work after a conflict, or after a temporary failure of git or the database.

use anyhow::{Error, Result, ensure};
use tokio::time::sleep;

use super::refusal::Refused;
use crate::{
    log,
    readme::{
        git::GitError,
        github::{GitHub, RETRY_WAITS},
        store::StoreError,
    },
};

/// The number of conflicts at which a run gives up. Each conflict means that another run has made
/// progress, so this limit only ends a race with something that never stops pushing.
const MAX_CONFLICTS: usize = 30;

#[derive(Debug, thiserror::Error)]
#[error("the game's branch keeps moving. Waiting moves stay open")]
pub struct TooManyConflicts;

/// Repeats `attempt` until it succeeds, its error is not retryable, or the retries or the run's
/// time are used up.
pub(crate) async fn retry<T>(
    github: &GitHub,
    mut attempt: impl AsyncFnMut() -> Result<T>,
) -> Result<T> {
    let mut conflicts = 0;
    let mut waits = RETRY_WAITS.into_iter().chain([github.recovery_delay()]);
    loop {
        let error = match attempt().await {
            Ok(value) => return Ok(value),
            Err(error) => error,
        };
        if matches!(error.downcast_ref(), Some(StoreError::Conflict)) {
            conflicts += 1;
            ensure!(conflicts < MAX_CONFLICTS, TooManyConflicts);
        } else if is_retryable(&error, github)
            && !github.time_left().is_zero()
            && let Some(wait) = waits.next()
        {
            log::note(&format!("warning: {error}"));
            sleep(wait).await;
        } else {
            return Err(error);
        }
    }
}

fn is_retryable(error: &Error, github: &GitHub) -> bool {
    // A refusal is seldom temporary, and each attempt spends requests on reading GitHub's lists
    // again.
    if error.is::<Refused>() {
        return github.may_work_on_backlog();
    }
    error.chain().any(|cause| cause.is::<GitError>())
        || matches!(error.downcast_ref(), Some(StoreError::Unreachable(_)))
}
