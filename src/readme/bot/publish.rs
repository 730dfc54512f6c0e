//! Pushes a save, together with its copy.

use anyhow::{Error, Result};

use super::{Workspace, copy::GameCopy, refusal};
use crate::{
    log,
    readme::{
        files::Edit,
        git::{COPY_REF, CommitId, Git, PushError, RefUpdate},
        store::StoreError,
    },
};

/// What `origin` has after a push.
pub struct Pushed {
    /// The tip of the game's branch.
    pub tip: Option<CommitId>,
    /// Whether the copy's ref has the game as it is at that tip.
    pub has_copy: bool,
}

impl Workspace {
    /// Commits the edits, and moves the branch and the copy's ref in one atomic push. If the server
    /// refuses that push, pushes the branch and then the copy's ref alone, and only the branch has
    /// to succeed. Fails with [`StoreError::Conflict`] if either had moved before the atomic push.
    /// The commit is never rebased, since its moves could then have been played on the wrong board.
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
            // A server that refuses the copy's ref refuses the whole push, so the branch and the
            // ref are each tried alone.
            Err(PushError::Failed(error)) if refusal::is_a_rejection(&error) => {
                git.push(&updates[..1]).map_err(|error| self.classify_push_error(error, git))?;
                git.push(&updates[1..]).is_ok()
            }
            Err(error) => return Err(self.classify_push_error(error, git)),
        };
        Ok(Pushed { tip, has_copy })
    }

    /// Converts a failed push into the error that the run retries or reports.
    fn classify_push_error(&self, error: PushError, git: &Git) -> Error {
        match error {
            PushError::Conflict => StoreError::Conflict.into(),
            PushError::Failed(error) => {
                refusal::push_error(error, git, &self.branch, self.config.branch.is_some())
            }
        }
    }
}

/// Deletes the copy's ref after the game has been removed. A failure is only a warning, since the
/// next run tries again.
pub fn delete_copy(git: &Git, commit: CommitId) {
    let deletion = RefUpdate { name: COPY_REF.to_owned(), from: Some(commit), to: None };
    if let Err(error) = git.push(&[deletion]) {
        log::note(&format!("warning: cannot delete {COPY_REF}: {error}"));
    }
}
