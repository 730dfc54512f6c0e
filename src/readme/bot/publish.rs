//! Pushing a commit, and telling an owner why that fails.

use anyhow::{Context as _, Result};

use crate::readme::{
    git::{CommitId, Git, GitError, Tree},
    store::StoreError,
};

/// Puts a child of `base` on a branch. If the branch has moved, that is a conflict and the commit is
/// dropped: a move that is rebased could have been played on the wrong board.
pub fn push(git: &Git, branch: &str, commit: &CommitId, base: &Tree) -> Result<()> {
    let Err(error) = git.push(commit, branch) else { return Ok(()) };
    // The tip says what happened more surely than git's wording does.
    match git.fetch(branch).context("cannot fetch the branch")?.id() {
        tip if tip == Some(commit) => Ok(()),
        tip if tip != base.id() => Err(StoreError::Conflict.into()),
        _ => {
            let context =
                format!("cannot push: {}. Waiting moves stay open", remedy(&error, branch));
            Err(error).context(context)
        }
    }
}

fn remedy(error: &GitError, branch: &str) -> String {
    let text = error.to_string().to_lowercase();
    let says = |clues: &[&str]| clues.iter().any(|clue| text.contains(clue));
    if matches!(error, GitError::TimedOut { .. }) {
        "run the workflow again once origin answers".to_owned()
    } else if says(&["verified signatures", "signed commits"]) {
        format!(
            "the rule \"Require signed commits\" applies to {branch}, and the game's commits are not signed. Turn it off under Settings > Rules or Settings > Branches"
        )
    } else if says(&["protected branch", "gh006", "gh013", "rule violation"]) {
        format!(
            "{branch} is protected, and the workflow's token cannot bypass that. Allow direct pushes to it under Settings > Rules or Settings > Branches"
        )
    } else if says(&["permission", "error: 403", "write access"]) {
        "the token may not write. Give the workflow the permission `contents: write`".to_owned()
    } else if says(&["could not read username", "authentication failed"]) {
        "git has no credentials. Leave `persist-credentials` on in the checkout step".to_owned()
    } else {
        format!(
            "check that the workflow has the permission `contents: write`, and that {branch} is not protected"
        )
    }
}
