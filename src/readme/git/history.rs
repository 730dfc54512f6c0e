//! Reading commits that are not the newest.

use jiff::Timestamp;

use super::{CommitId, Git, GitError, Tree, remote::tracking};

/// What one commit did to one file.
pub struct Change {
    pub commit: CommitId,
    pub path: String,
    pub kind: ChangeKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChangeKind {
    Added,
    Changed,
    Deleted,
}

impl Git {
    /// The changes to these files, newest first, on a branch that has been fetched. A shallow checkout
    /// is deepened by this many commits, and its oldest commit counts as adding all that it has.
    pub fn history(
        &self,
        branch: &str,
        paths: &[&str],
        commits: usize,
    ) -> Result<Vec<Change>, GitError> {
        if self.is_shallow()? {
            self.fetch_with(&[&format!("--deepen={commits}")], branch)?;
        }
        let options = ["log", "--first-parent", "--no-renames", "--name-status", "--format=%H"];
        let log = self.run(&[&options[..], &[&tracking(branch), "--"], paths].concat())?;
        let (mut commit, mut changes) = ("", Vec::new());
        for line in log.lines().filter(|line| !line.is_empty()) {
            let (kind, path) = match line.split_once('\t') {
                Some(("A", path)) => (ChangeKind::Added, path),
                Some(("D", path)) => (ChangeKind::Deleted, path),
                Some((_, path)) => (ChangeKind::Changed, path),
                None => {
                    commit = line;
                    continue;
                }
            };
            changes.push(Change {
                commit: CommitId(commit.to_owned()),
                path: path.to_owned(),
                kind,
            });
        }
        Ok(changes)
    }

    /// The files as they were before this commit.
    pub fn files_before(&self, commit: &CommitId) -> Result<Tree, GitError> {
        self.tree(&format!("{commit}^"))
    }

    /// When a commit was made, to the second.
    pub fn time_of(&self, commit: &CommitId) -> Result<Option<Timestamp>, GitError> {
        Ok(self.run(&["log", "-1", "--format=%cI", &commit.0])?.parse().ok())
    }

    /// Whether a commit is this one, or follows it.
    pub fn descends(&self, commit: &CommitId, from: &CommitId) -> bool {
        self.run(&["merge-base", "--is-ancestor", &from.0, &commit.0]).is_ok()
    }
}
