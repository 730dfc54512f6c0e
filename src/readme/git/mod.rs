//! Runs git as a subprocess.
//!
//! Files are read from a commit, and new commits are built without the working tree. So a run
//! cannot commit or discard anybody's unfinished work, and a run that is killed leaves nothing half
//! written.

mod commit;
mod fetch;
mod history;
mod push;
mod remote;
mod scratch;
mod tree;

use std::{
    fmt, io,
    path::{Path, PathBuf},
    process::{Command, Output, Stdio},
    sync::Arc,
    time::Duration,
};

pub use fetch::COPY_REF;
pub use push::{PushError, RefUpdate};
pub use tree::Tree;

use self::scratch::Scratch;
use crate::readme::files::Folder;

/// The shortest timeout for a command that talks to `origin`. Even a run with no time to spare
/// saves one batch, and needs this long to do so.
const MIN_REMOTE_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_REMOTE_TIMEOUT: Duration = Duration::from_secs(120);

#[derive(Debug, thiserror::Error)]
pub enum GitError {
    #[error("cannot run git")]
    Io(#[from] io::Error),
    /// Something in the repository's files is in the way of an edit.
    #[error(transparent)]
    Files(io::Error),
    #[error("`git {arguments}` got no answer from origin in {seconds} s")]
    TimedOut { arguments: String, seconds: u64 },
    #[error("`git {arguments}` failed: {output}")]
    Failed { arguments: String, output: String },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommitId(String);

impl fmt::Display for CommitId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A checkout, or a temporary repository that stands in for one.
#[derive(Clone)]
pub struct Git {
    root: PathBuf,
    /// The timeout for a command that talks to `origin`.
    remote_timeout: Duration,
    /// The temporary repository, or `None` for a checkout.
    scratch: Option<Arc<Scratch>>,
}

impl Git {
    /// Returns the checkout that contains this folder.
    pub fn discover(folder: &Path) -> Result<Self, GitError> {
        let git =
            Self { root: folder.to_owned(), remote_timeout: MAX_REMOTE_TIMEOUT, scratch: None };
        let root = git.run(&["rev-parse", "--show-toplevel"])?.into();
        Ok(Self { root, ..git })
    }

    /// Sets the timeout for commands that talk to `origin`, so that a short run gives up sooner.
    pub fn with_timeout(self, budget: Duration) -> Self {
        Self { remote_timeout: budget.clamp(MIN_REMOTE_TIMEOUT, MAX_REMOTE_TIMEOUT), ..self }
    }

    pub fn working_tree(&self) -> Folder {
        Folder(self.root.clone())
    }

    /// Returns the branch that is checked out, or `None` for a detached `HEAD` or a temporary
    /// repository.
    pub fn branch(&self) -> Option<String> {
        if !self.is_a_checkout() {
            return None;
        }
        let name = self.run(&["symbolic-ref", "--quiet", "HEAD"]).ok()?;
        name.strip_prefix("refs/heads/").map(str::to_owned)
    }

    /// Returns the paths under these pathspecs that differ from the last commit.
    pub fn uncommitted(&self, pathspecs: &[&str]) -> Result<Vec<String>, GitError> {
        let arguments =
            [&["status", "--porcelain", "--untracked-files=normal", "--"], pathspecs].concat();
        let status = self.run(&arguments)?;
        // A line has two status letters and a space before its path.
        let paths = status.lines().filter_map(|line| line.get(3..));
        Ok(paths.map(str::to_owned).collect())
    }

    /// Returns the ignore rule that keeps one of the game's files under these paths from being
    /// added, as `FILE:LINE:PATTERN`, or `None` if there is no such rule.
    pub fn matching_ignore_rule(&self, paths: &[&str]) -> Result<Option<String>, GitError> {
        let list = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--"];
        let ignored = self.run(&[&list, paths].concat())?;
        // A desktop's own files, such as .DS_Store, are rightly ignored.
        let is_ours = |path: &&str| {
            [".svg", ".json", ".toml", ".yml"].iter().any(|ending| path.ends_with(ending))
        };
        let Some(path) = ignored.split('\0').find(is_ours) else { return Ok(None) };
        let explanation = self.run(&["check-ignore", "--verbose", "--", path])?;
        Ok(explanation.split('\t').next().map(str::to_owned))
    }

    /// Returns `true` if the checkout has more than about 2,000 files, judging by the size of its
    /// index.
    pub fn has_many_files(&self) -> bool {
        self.root.join(".git/index").metadata().is_ok_and(|index| index.len() > 200_000)
    }

    /// Fast-forwards the checkout to a commit. git refuses if that would lose anything.
    pub fn fast_forward(&self, commit: &CommitId) -> Result<(), GitError> {
        let careful =
            ["--ff-only", "--no-autostash", "--no-overwrite-ignore", "--no-verify-signatures"];
        self.run(&[&["merge", "--quiet"], &careful[..], &[&commit.0]].concat()).map(drop)
    }

    /// Points a branch that is not checked out at this commit.
    pub fn set_branch(&self, branch: &str, commit: &CommitId) -> Result<(), GitError> {
        self.run(&["branch", "--force", branch, &commit.0]).map(drop)
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new("git");
        if let Some(scratch) = &self.scratch {
            scratch.configure(&mut command);
        }
        command
            .current_dir(&self.root)
            // Give up on a server that has stalled for 30 seconds, and run no automatic
            // maintenance.
            .args(["-c", "http.lowSpeedLimit=1", "-c", "http.lowSpeedTime=30"])
            .args(["-c", "maintenance.auto=false"])
            // A checkout's hooks are for its owner's commits.
            .args(["-c", "core.hooksPath=/dev/null"])
            .args(arguments)
            .env("GIT_TERMINAL_PROMPT", "0")
            // Some failures are recognised by their English wording.
            .env("LC_ALL", "C")
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    /// Runs a git command with no timeout, and returns its standard output.
    fn run(&self, arguments: &[&str]) -> Result<String, GitError> {
        stdout(arguments, &self.command(arguments).output()?)
    }
}

/// Returns a command's standard output without the final line break, or an error with its standard
/// error if the command failed.
fn stdout(arguments: &[&str], output: &Output) -> Result<String, GitError> {
    let text = |bytes| String::from_utf8_lossy(bytes).trim_end_matches(['\r', '\n']).to_owned();
    if output.status.success() {
        return Ok(text(&output.stdout));
    }
    Err(GitError::Failed { arguments: arguments.join(" "), output: text(&output.stderr) })
}
