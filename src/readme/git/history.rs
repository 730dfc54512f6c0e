//! Questions about a branch's history. A run asks them only when the branch has no game that a run saved.

use super::{CommitId, Git, GitError, Tree, fetch::tracking};

impl Git {
    /// Whether a commit on the branch has had this file exactly as `version` has it.
    pub fn has_had(&self, branch: &str, path: &str, version: &Tree) -> Result<bool, GitError> {
        let Some(file) = version.entry(path)? else { return Ok(false) };
        let changes =
            self.log(branch, &["--full-history", "--raw", "--no-abbrev", "--format="], &[path])?;
        Ok(changes.contains(&file.id))
    }

    /// Returns the files from just before the commit that last deleted `path`. It is `None` if no commit
    /// has deleted that since `marker` was last added.
    pub fn before_deletion(
        &self,
        branch: &str,
        path: &str,
        marker: &str,
    ) -> Result<Option<Tree>, GitError> {
        let options = ["--first-parent", "--diff-filter=AD", "--name-status", "--format=%H"];
        let mut commit = "";
        for line in self.log(branch, &options, &[path, marker])?.lines() {
            match line.split_once('\t') {
                Some(("D", deleted)) if deleted == path => {
                    return self.tree(&format!("{commit}^")).map(Some);
                }
                Some(("A", added)) if added == marker => break,
                None if !line.is_empty() => commit = line,
                _ => {}
            }
        }
        Ok(None)
    }

    /// Whether a commit is this one, or follows it.
    pub fn descends(&self, commit: &CommitId, from: &CommitId) -> bool {
        self.run(&["merge-base", "--is-ancestor", &from.0, &commit.0]).is_ok()
    }

    /// Runs `git log` on the whole history of one of `origin`'s branches.
    fn log(&self, branch: &str, options: &[&str], paths: &[&str]) -> Result<String, GitError> {
        self.fetch_history(branch)?;
        self.run(&[&["log", "--no-renames"], options, &[&tracking(branch), "--"], paths].concat())
    }
}
