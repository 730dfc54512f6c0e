//! Pushing a commit, and telling an owner why that fails.

use anyhow::{Context as _, Result};

use super::Place;
use crate::readme::{
    git::{CommitId, Git, GitError},
    store::StoreError,
};

/// A push that `origin` has turned down, with what the owner can do about that.
#[derive(Debug, thiserror::Error)]
#[error("cannot push: {remedy}")]
pub struct PushRefused {
    remedy: String,
    /// git's own words, which can name the server.
    source: GitError,
}

/// Puts a commit on the game's branch. If that has moved meanwhile, that is a conflict and the commit is
/// dropped: a move that is rebased could have been played on the wrong board.
pub fn push(
    git: &Git,
    commit: &CommitId,
    Place { branch, published, config, .. }: &Place,
) -> Result<()> {
    let Err(error) = git.push(commit, branch) else { return Ok(()) };
    // The tip says what happened more surely than git's wording does.
    match git.fetch_if_there(branch).context("cannot fetch the branch")?.id() {
        tip if tip == Some(commit) => Ok(()),
        tip if tip != published.as_ref() => Err(StoreError::Conflict.into()),
        _ => match remedy(&error, branch, config.branch.is_some()) {
            Some(remedy) => Err(PushRefused { remedy, source: error }.into()),
            None => Err(error).context("cannot push. Waiting moves stay open"),
        },
    }
}

/// `None` if the push was not refused, but lost on the way.
fn remedy(error: &GitError, branch: &str, is_the_games: bool) -> Option<String> {
    let text = error.to_string().to_lowercase();
    let says = |clues: &[&str]| clues.iter().any(|clue| text.contains(clue));
    let is_by_a_rule = says(&["protected branch", "gh006", "gh013", "rule violation"]);
    Some(if is_by_a_rule && is_the_games {
        format!(
            "a protection rule covers the game's branch, {branch}. Leave it out of that rule under Settings > Rules or Settings > Branches, or set `branch` to a name that no rule covers"
        )
    } else if says(&["exists; cannot create", "refname conflict", "directory file conflict"]) {
        format!(
            "git cannot make {branch} beside a branch whose name begins the same, with a /. Set `branch` to another name"
        )
    } else if says(&["verified signatures", "signed commits"]) {
        format!(
            "the rule \"Require signed commits\" applies to {branch}, and the game's commits are not signed. Use the setting `branch` to give the game a branch without that rule, or turn it off under Settings > Rules or Settings > Branches"
        )
    } else if is_by_a_rule {
        format!(
            "{branch} is protected, and the workflow's token cannot bypass that. Give the game a branch that no rule covers, with the setting `branch = \"battleship\"`. Or allow direct pushes to {branch}, under Settings > Rules or Settings > Branches"
        )
    } else if says(&["permission", "error: 403", "write access"]) {
        "the token may not write. Give the workflow the permission `contents: write`".to_owned()
    } else if says(&["could not read username", "authentication failed"]) {
        "git has no credentials. Leave `persist-credentials` on in the checkout step".to_owned()
    } else if says(&["remote rejected"]) {
        format!(
            "check that the workflow has the permission `contents: write`, and that {branch} is not protected"
        )
    } else {
        return None;
    })
}
