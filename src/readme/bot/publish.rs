//! Pushing a save with its copy, and telling an owner why that fails.

use anyhow::{Error, Result};

use super::{Site, copy::GameCopy};
use crate::{
    log,
    readme::{
        files::Edit,
        git::{COPY_REF, CommitId, Git, GitError, PushError, RefUpdate},
        store::StoreError,
    },
};

/// A push that `origin` has turned down, with what the owner can do about that.
#[derive(Debug, thiserror::Error)]
#[error("cannot push: {remedy}")]
pub struct PushRefused {
    remedy: String,
    /// git's own words, which can name the server.
    source: GitError,
}

/// What `origin` has after a push.
pub struct Pushed {
    /// The tip of the game's branch.
    pub tip: Option<CommitId>,
    /// Whether the ref has a copy of the game at that tip.
    pub has_copy: bool,
}

impl Site {
    /// Commits the edits, and moves the branch and the ref in one atomic push. If either has moved meanwhile,
    /// it fails with [`StoreError::Conflict`]: a move that is rebased could have been played on the wrong board.
    pub(super) fn push(&self, git: &Git, edits: &[Edit], message: &str) -> Result<Pushed> {
        let commit = self.files.commit(edits, message)?;
        let saved = commit.map(|commit| git.files_of(&commit)).transpose()?;
        let saved = saved.as_ref().unwrap_or(&self.files);
        let copy = GameCopy::of(saved, &self.branch)?;
        let tip = saved.id().cloned();
        if tip == self.tip && self.copy.as_ref().is_some_and(|old| old.is_the_same_as(&copy)) {
            return Ok(Pushed { tip, has_copy: true });
        }

        let updates = [
            RefUpdate {
                name: format!("refs/heads/{}", self.branch),
                from: self.tip.clone(),
                to: tip.clone(),
            },
            RefUpdate {
                name: COPY_REF.to_owned(),
                from: self.copy.as_ref().and_then(|old| old.files.id().cloned()),
                to: copy.files.id().cloned(),
            },
        ];
        let has_copy = match git.push(&updates) {
            Ok(()) => true,
            // A server that refuses the ref refuses the whole push, so each is tried alone.
            Err(PushError::Failed(error)) if is_rejected(&error) => {
                git.push(&updates[..1]).map_err(|error| self.explain(error))?;
                git.push(&updates[1..]).is_ok()
            }
            Err(error) => return Err(self.explain(error)),
        };
        Ok(Pushed { tip, has_copy })
    }

    fn explain(&self, error: PushError) -> Error {
        let PushError::Failed(error) = error else { return StoreError::Conflict.into() };
        match remedy(&error, &self.branch, self.config.branch.is_some()) {
            Some(remedy) => PushRefused { remedy, source: error }.into(),
            None => Error::from(error).context("cannot push. Waiting moves stay open"),
        }
    }
}

/// Deletes the ref of a game that has been removed. A failure is only a warning, as the next run tries again.
pub fn delete_copy(git: &Git, commit: CommitId) {
    let deletion = RefUpdate { name: COPY_REF.to_owned(), from: Some(commit), to: None };
    if let Err(error) = git.push(&[deletion]) {
        log::note(&format!("warning: cannot delete {COPY_REF}: {error}"));
    }
}

/// Whether the server answered the push with a no, as against not being reached.
fn is_rejected(error: &GitError) -> bool {
    matches!(error, GitError::Failed { output, .. } if output.contains("rejected") || output.contains("--atomic"))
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
