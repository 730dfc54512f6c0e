//! Fetches branches, and the game's copy, from `origin`.

use super::{Git, GitError, Tree, scratch::FILTER};

/// The ref on `origin` that holds a copy of the latest save.
pub const COPY_REF: &str = "refs/battleship/game";

/// The refspec that fetches the copy. It is a pattern because git fails on a plain name that
/// `origin` does not have.
const COPY_REFSPEC: &str = "+refs/battleship/*:refs/battleship-origin/*";
const FETCHED_COPY: &str = "refs/battleship-origin/game";

impl Git {
    /// Fetches a branch and the copy at once, and returns their files in that order. The copy has
    /// no commit if `origin` has no such ref.
    pub fn fetch_with_copy(&self, branch: &str) -> Result<(Tree, Tree), GitError> {
        let options: &[&str] =
            if self.is_a_checkout() { &["--prune"] } else { &["--prune", "--depth=1"] };
        self.fetch(options, &[&refspec(branch), COPY_REFSPEC])?;
        Ok((self.fetched(branch)?, self.tree(FETCHED_COPY)?))
    }

    /// Fetches the copy alone.
    pub fn fetch_copy(&self) -> Result<Tree, GitError> {
        self.fetch(&["--prune"], &[COPY_REFSPEC])?;
        self.tree(FETCHED_COPY)
    }

    /// Fetches a branch. If `origin` does not have the branch, the result has no commit and no
    /// file.
    pub fn fetch_if_exists(&self, branch: &str) -> Result<Tree, GitError> {
        let is_known = self.fetched(branch)?.id().is_some();
        let options: &[&str] =
            if !is_known && self.should_fetch_shallow()? { &["--depth=1"] } else { &[] };
        match self.fetch(options, &[&refspec(branch)]) {
            Err(GitError::Failed { output, .. }) if output.contains("couldn't find remote ref") => {
                if is_known {
                    self.run(&["update-ref", "-d", &tracking_ref(branch)])?;
                }
            }
            other => other?,
        }
        self.fetched(branch)
    }

    /// Fetches every branch but this one, and returns their names.
    pub fn fetch_other_branches(&self, except: &str) -> Result<Vec<String>, GitError> {
        let listing = self.run_remotely(&["ls-remote", "--heads", "origin"])?;
        let mut names = Vec::new();
        for line in listing.lines() {
            if let Some((_, name)) = line.split_once("\trefs/heads/")
                && name != except
            {
                names.push(name.to_owned());
            }
        }
        if !names.is_empty() {
            let options: &[&str] =
                if self.should_fetch_shallow()? { &["--prune", "--depth=1"] } else { &["--prune"] };
            self.fetch(options, &[&refspec("*"), &format!("^refs/heads/{except}")])?;
        }
        Ok(names)
    }

    /// Returns the files of one of `origin`'s branches, as of the last fetch.
    pub fn fetched(&self, branch: &str) -> Result<Tree, GitError> {
        self.tree(&tracking_ref(branch))
    }

    /// Fetches the commits of a branch that a shallow clone lacks.
    pub(super) fn fetch_history(&self, branch: &str) -> Result<(), GitError> {
        if self.is_shallow()? { self.fetch(&["--unshallow"], &[&refspec(branch)]) } else { Ok(()) }
    }

    /// Returns `true` if a new branch should be fetched without its history. That is never so in an
    /// owner's full clone, which would become shallow.
    fn should_fetch_shallow(&self) -> Result<bool, GitError> {
        Ok(!self.is_a_checkout() || self.is_shallow()?)
    }

    fn is_shallow(&self) -> Result<bool, GitError> {
        Ok(self.run(&["rev-parse", "--is-shallow-repository"])? == "true")
    }

    fn fetch(&self, options: &[&str], refspecs: &[&str]) -> Result<(), GitError> {
        let fetch = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules"];
        let filter: &[&str] = if self.is_a_checkout() { &[] } else { &[FILTER] };
        self.run_remotely(&[&fetch, filter, options, &["origin"], refspecs].concat()).map(drop)
    }
}

/// Returns the name of a branch's remote-tracking ref.
pub(super) fn tracking_ref(branch: &str) -> String {
    format!("refs/remotes/origin/{branch}")
}

fn refspec(branch: &str) -> String {
    format!("+refs/heads/{branch}:{}", tracking_ref(branch))
}
