//! Searches a branch's history.

use super::{CommitId, Git, GitError, Tree, fetch::tracking_ref};

impl Git {
    /// Returns `true` if a commit on the branch deleted the version of `path` that `files` has, or
    /// replaced that version with new content. A merge does not count, and neither does a return to
    /// an earlier version.
    pub fn has_replaced(&self, branch: &str, path: &str, files: &Tree) -> Result<bool, GitError> {
        let Some(file) = files.entry(path)? else { return Ok(false) };
        let options = ["--full-history", "--no-merges", "--raw", "--no-abbrev", "--format="];
        let log = self.log(branch, &options, &[path])?;
        // A line has two modes, the ids from before and after the change, and a letter for the kind
        // of change.
        let changes: Vec<Vec<_>> =
            log.lines().map(|line| line.split_whitespace().skip(2).take(3).collect()).collect();
        let times_written = |id| changes.iter().filter(|change| change.get(1) == Some(&id)).count();
        Ok(changes.iter().any(|change| match change[..] {
            [before, after, kind] => {
                before == file.id && (kind == "D" || times_written(after) == 1)
            }
            _ => false,
        }))
    }

    /// Returns the files from just before the commit that last deleted `path`. Returns `None` if
    /// `path` has not been deleted since the file `since` was last added.
    pub fn before_deletion(
        &self,
        branch: &str,
        path: &str,
        since: &str,
    ) -> Result<Option<Tree>, GitError> {
        let options = ["--first-parent", "--diff-filter=AD", "--name-status", "--format=%H"];
        let mut commit = "";
        for line in self.log(branch, &options, &[path, since])?.lines() {
            match line.split_once('\t') {
                Some(("D", deleted)) if deleted == path => {
                    return self.tree(&format!("{commit}^")).map(Some);
                }
                Some(("A", added)) if added == since => break,
                None if !line.is_empty() => commit = line,
                _ => {}
            }
        }
        Ok(None)
    }

    /// Returns `true` if `commit` is `from` or a descendant of `from`.
    pub fn is_descendant_of(&self, commit: &CommitId, from: &CommitId) -> bool {
        self.run(&["merge-base", "--is-ancestor", &from.0, &commit.0]).is_ok()
    }

    /// Runs `git log` on the whole history of one of `origin`'s branches.
    fn log(&self, branch: &str, options: &[&str], paths: &[&str]) -> Result<String, GitError> {
        self.fetch_history(branch)?;
        self.run(
            &[&["log", "--no-renames"], options, &[&tracking_ref(branch), "--"], paths].concat(),
        )
    }
}
