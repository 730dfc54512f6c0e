//! A run that is stopped by something which only the owner can mend.

use anyhow::{Error, Result};

use super::{Remote, Run, refusal::Refused, retry::TooManyConflicts};
use crate::{
    log,
    readme::{config::Config, git::GitError, github::ApiError, inbox::outage},
};

impl Run {
    /// Tells the owner and the visitor if this error is an outage. Returns `true` if the run can then end
    /// without failing. A failed run is mailed to whoever started it, which helps only if they can mend it.
    pub async fn report_outage(&self, error: &Error) -> bool {
        let Some(cause) = cause_of_outage(error) else { return false };
        let Remote { git, default_branch, .. } = &self.remote;
        let config =
            git.fetched(default_branch).map(|files| Config::salvage(&files)).unwrap_or_default();
        let may_mend = |player| config.settings.is_in_charge(&player, self.remote.links.owner());
        let is_a_visitors =
            self.trigger.as_ref().is_some_and(|trigger| !trigger.author().is_some_and(may_mend));
        // No allowance is known now, and a flood must not use up the requests of the run that mends the game.
        if is_a_visitors && self.github.is_hour_busy().await {
            return true;
        }
        if let Err(error) = self.tell(&cause, &config).await {
            log::note(&format!("warning: cannot tell of this in an issue: {error}"));
            return false;
        }
        is_a_visitors
    }

    async fn tell(&self, cause: &str, config: &Config) -> Result<(), ApiError> {
        let issue =
            outage::tell_the_owner(&self.github, self.remote.links.owner(), config, cause).await?;
        let Some(trigger) = &self.trigger else { return Ok(()) };
        match outage::tell_the_visitor(&self.github, trigger, config, issue).await {
            Err(error) if error.is_final() => Ok(()),
            told => told,
        }
    }
}

/// An error's words for the public, or `None` if it is GitHub's or the network's and may pass by itself.
fn cause_of_outage(error: &Error) -> Option<String> {
    if let Some(refused) = error.downcast_ref::<Refused>() {
        return Some(refused.to_string());
    }
    let is_gits = error.chain().any(|cause| {
        cause.downcast_ref().is_some_and(|error| !matches!(error, GitError::Files(_)))
    });
    (!is_gits && !error.is::<ApiError>() && !error.is::<TooManyConflicts>())
        .then(|| format!("{error:#}"))
}
