//! Reports an outage, which is an error that stops every run until the owner fixes it.

use anyhow::{Error, Result};

use super::{Remote, Run, refusal::Refused, retry::TooManyConflicts};
use crate::{
    log,
    readme::{config::Config, git::GitError, github::ApiError, inbox::outage},
};

impl Run {
    /// Tells the owner and the visitor if this error is an outage. Returns `true` if the run can
    /// then exit successfully. GitHub mails a failed run to whoever started it, which helps only if
    /// that person can fix the cause.
    pub async fn report_outage(&self, error: &Error) -> bool {
        let Some(cause) = cause_of_outage(error) else { return false };
        let Remote { git, default_branch, .. } = &self.remote;
        let config =
            git.fetched(default_branch).map(|files| Config::salvage(&files)).unwrap_or_default();
        let can_fix =
            |player| config.settings.is_owner_or_admin(&player, self.remote.links.owner());
        let is_started_by_visitor =
            self.trigger.as_ref().is_some_and(|trigger| !trigger.author().is_some_and(can_fix));
        // The allowances are in the store, so they cannot be checked now. A flood of posts must not
        // use up the requests that the run after the fix will need.
        if is_started_by_visitor && self.github.is_hour_busy().await {
            return true;
        }
        if let Err(error) = self.post_outage_notices(&cause, &config).await {
            log::note(&format!("warning: cannot tell of this in an issue: {error}"));
            return false;
        }
        is_started_by_visitor
    }

    /// Opens or updates the outage's issue, and replies to the post that started the run.
    async fn post_outage_notices(&self, cause: &str, config: &Config) -> Result<(), ApiError> {
        let issue =
            outage::tell_the_owner(&self.github, self.remote.links.owner(), config, cause).await?;
        let Some(trigger) = &self.trigger else { return Ok(()) };
        match outage::tell_the_visitor(&self.github, trigger, config, issue).await {
            Err(error) if error.is_thread_unusable() => Ok(()),
            result => result,
        }
    }
}

/// Returns the error's text for a public issue, or `None` if the error comes from GitHub or the
/// network and may be temporary.
fn cause_of_outage(error: &Error) -> Option<String> {
    if let Some(refused) = error.downcast_ref::<Refused>() {
        return Some(refused.to_string());
    }
    let is_from_git = error.chain().any(|cause| {
        cause.downcast_ref().is_some_and(|error| !matches!(error, GitError::Files(_)))
    });
    if is_from_git || error.is::<ApiError>() || error.is::<TooManyConflicts>() {
        return None;
    }
    Some(format!("{error:#}"))
}
