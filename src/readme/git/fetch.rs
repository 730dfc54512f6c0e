//! Fetching branches, and the game's copy, from `origin`.

use super::{Git, GitError, Tree, scratch::FILTER};

/// The ref on `origin` that holds a copy of the latest save.
pub const COPY_REF: &str = "refs/battleship/game";

/// A pattern, because git fails on a plain name that `origin` does not have.
const COPY_REFSPEC: &str = "+refs/battleship/*:refs/battleship-origin/*";
const FETCHED_COPY: &str = "refs/battleship-origin/game";

impl Git {
    /// Fetches a branch and the copy at once. The copy has no commit if `origin` has no such ref.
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

    /// Fetches a branch. If `origin` does not have it, the result has no commit and no file.
    pub fn fetch_if_there(&self, branch: &str) -> Result<Tree, GitError> {
        let is_known = self.fetched(branch)?.id().is_some();
        let options: &[&str] =
            if !is_known && self.needs_only_tips()? { &["--depth=1"] } else { &[] };
        match self.fetch(options, &[&refspec(branch)]) {
            Err(GitError::Failed { output, .. }) if output.contains("couldn't find remote ref") => {
                if is_known {
                    self.run(&["update-ref", "-d", &tracking(branch)])?;
                }
            }
            other => other?,
        }
        self.fetched(branch)
    }

    /// Fetches every branch but this one, and returns their names.
    pub fn fetch_other_branches(&self, except: &str) -> Result<Vec<String>, GitError> {
        let listing = self.run_remotely(&["ls-remote", "--heads", "origin"])?;
        let names = listing.lines().filter_map(|line| Some(line.split_once("\trefs/heads/")?.1));
        let names: Vec<_> = names.filter(|&name| name != except).map(str::to_owned).collect();
        if !names.is_empty() {
            let options: &[&str] =
                if self.needs_only_tips()? { &["--prune", "--depth=1"] } else { &["--prune"] };
            self.fetch(options, &[&refspec("*"), &format!("^refs/heads/{except}")])?;
        }
        Ok(names)
    }

    /// The files of one of `origin`'s branches, as it was when it was last fetched.
    pub fn fetched(&self, branch: &str) -> Result<Tree, GitError> {
        self.tree(&tracking(branch))
    }

    /// Fetches the commits of a branch that a shallow clone lacks.
    pub(super) fn fetch_history(&self, branch: &str) -> Result<(), GitError> {
        if self.is_shallow()? { self.fetch(&["--unshallow"], &[&refspec(branch)]) } else { Ok(()) }
    }

    /// Whether a new branch is fetched without its history. That would make an owner's full clone shallow.
    fn needs_only_tips(&self) -> Result<bool, GitError> {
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

/// The ref that holds what has been fetched of a branch.
pub(super) fn tracking(branch: &str) -> String {
    format!("refs/remotes/origin/{branch}")
}

fn refspec(branch: &str) -> String {
    format!("+refs/heads/{branch}:{}", tracking(branch))
}
