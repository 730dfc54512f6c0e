//! Distinguishes a fetch or a push that the server has refused from one that has only failed.

use anyhow::Error;

use crate::readme::git::{Git, GitError};

/// Phrases that show an internal error of GitHub's. GitHub reports those errors as
/// `[remote rejected]` too.
const SERVER_FAULTS: [&str; 5] =
    ["internal server error", "commit_refs", "(failure)", "due to timeout", "service unavailable"];
const BAD_CREDENTIALS: [&str; 2] = ["could not read username", "authentication failed"];

/// A refused fetch or push, which only the owner can fix. The message has the remedy, and never
/// names the server.
#[derive(Debug, thiserror::Error)]
#[error("cannot {action}: {remedy}")]
pub struct Refused {
    action: &'static str,
    remedy: String,
    source: GitError,
}

/// Converts a failed fetch into a [`Refused`] if access was denied, and into an ordinary error
/// otherwise.
pub fn fetch_error(error: GitError, git: &Git) -> Error {
    let is_denied = output_contains(&error, &BAD_CREDENTIALS)
        || output_contains(&error, &["error: 403", "repository not found", "' not found"]);
    if is_denied && !output_contains(&error, &SERVER_FAULTS) {
        return Refused { action: "fetch", remedy: credentials_remedy(git), source: error }.into();
    }
    Error::from(error).context("cannot fetch the branch")
}

/// Converts a failed push into a [`Refused`] if there is a known remedy, and into an ordinary error
/// otherwise. The remedy differs if the branch is the game's own.
pub fn push_error(error: GitError, git: &Git, branch: &str, is_own_branch: bool) -> Error {
    match push_remedy(&error, git, branch, is_own_branch) {
        Some(remedy) => Refused { action: "push", remedy, source: error }.into(),
        None => Error::from(error).context("cannot push. Waiting moves stay open"),
    }
}

/// Returns `true` if the server received a push and rejected it, and `false` if the server failed
/// or was not reached.
pub fn is_a_rejection(error: &GitError) -> bool {
    output_contains(error, &["rejected", "does not support --atomic"])
        && !output_contains(error, &SERVER_FAULTS)
}

/// Returns what the owner should do about a refused push, or `None` if the push is not known to
/// have been refused. An unknown cause may be temporary.
fn push_remedy(error: &GitError, git: &Git, branch: &str, is_own_branch: bool) -> Option<String> {
    let output_contains = |phrases: &[&str]| output_contains(error, phrases);
    if output_contains(&SERVER_FAULTS) {
        return None;
    }
    let is_by_a_rule = output_contains(&["protected branch", "gh006", "gh013", "repository rule"]);
    Some(if is_by_a_rule && is_own_branch {
        format!(
            "a protection rule covers the game's branch, {branch}. Leave it out of that rule under Settings > Rules or Settings > Branches, or set `branch` to a name that no rule covers"
        )
    } else if output_contains(&[
        "exists; cannot create",
        "refname conflict",
        "directory file conflict",
    ]) {
        format!(
            "git cannot make {branch} beside a branch whose name begins the same, with a /. Set `branch` to another name"
        )
    } else if output_contains(&["verified signatures", "signed commits"]) {
        format!(
            "the rule \"Require signed commits\" applies to {branch}, and the game's commits are not signed. Use the setting `branch` to give the game a branch without that rule, or turn it off under Settings > Rules or Settings > Branches"
        )
    } else if is_by_a_rule {
        format!(
            "{branch} is protected, and the workflow's token cannot bypass that. Give the game a branch that no rule covers, with the setting `branch = \"battleship\"`. Or allow direct pushes to {branch}, under Settings > Rules or Settings > Branches"
        )
    } else if output_contains(&["permission", "error: 403", "write access"]) {
        "the token may not write. Give the workflow the permission `contents: write`".to_owned()
    } else if output_contains(&BAD_CREDENTIALS) {
        credentials_remedy(git)
    } else if output_contains(&["declined"]) {
        format!(
            "check that the workflow has the permission `contents: write`, and that {branch} is not protected"
        )
    } else {
        return None;
    })
}

fn credentials_remedy(git: &Git) -> String {
    let remedy = if git.is_a_checkout() {
        "the checkout has no credentials that the server accepts. Remove the checkout step, which the game does not need, or leave `persist-credentials` on"
    } else {
        "the server does not accept the token for this repository. Check the action's `token` input, and give the workflow the permission `contents: write`"
    };
    remedy.to_owned()
}

/// Returns `true` if git's output contains any of these phrases, which must be in lower case.
fn output_contains(error: &GitError, phrases: &[&str]) -> bool {
    let GitError::Failed { output, .. } = error else { return false };
    let output = output.to_lowercase();
    phrases.iter().any(|phrase| output.contains(phrase))
}
