//! A temporary repository for a run that has no checkout. The repository fetches commits without
//! their files, and then downloads only the files that are read.

use std::{
    collections::BTreeSet,
    process::Command,
    sync::{Arc, Mutex},
};

use base64::{Engine, engine::general_purpose::STANDARD};
use tempfile::TempDir;

use super::{Git, GitError, MAX_REMOTE_TIMEOUT, Tree};

/// The option that leaves every file's content out of a fetch.
pub(super) const FILTER: &str = "--filter=blob:none";

/// The environment variable that passes the token to git, so that the token is in no file and on no
/// command line.
const HEADER_VARIABLE: &str = "BATTLESHIP_GIT_HEADER";

pub(super) struct Scratch {
    _folder: TempDir,
    url: String,
    authorization: String,
    /// The ids of the objects that are known to be in this repository.
    present: Mutex<BTreeSet<String>>,
}

impl Scratch {
    /// Configures a git command with the URL of `origin` and the credentials for it, and keeps the
    /// command from downloading anything unasked.
    pub(super) fn configure(&self, command: &mut Command) {
        command
            .args(["-c", &format!("remote.origin.url={}", self.url)])
            // If the server were told which commits this repository has, it would assume that their
            // files are here too.
            .args(["-c", "fetch.negotiationAlgorithm=noop"])
            // To send a file as a delta, a push would first download its earlier version.
            .args(["-c", "pack.window=0"])
            // No credential helper on the machine may replace the token or store it.
            .args(["-c", "credential.helper="])
            .arg(format!("--config-env=http.{}.extraHeader={HEADER_VARIABLE}", self.url))
            .env(HEADER_VARIABLE, &self.authorization);
    }
}

impl Git {
    /// Creates an empty temporary repository whose `origin` is at this URL. The repository is
    /// deleted when the last handle to it is dropped.
    pub fn scratch(url: &str, token: &str) -> Result<Self, GitError> {
        let folder = tempfile::Builder::new().prefix("battleship-").tempdir()?;
        let plain = Self {
            root: folder.path().to_owned(),
            remote_timeout: MAX_REMOTE_TIMEOUT,
            scratch: None,
        };
        plain.run(&["init", "--quiet", "--template="])?;
        let credentials = STANDARD.encode(format!("x-access-token:{token}"));
        let scratch = Scratch {
            _folder: folder,
            url: url.to_owned(),
            authorization: format!("Authorization: Basic {credentials}"),
            present: Mutex::default(),
        };
        Ok(Self { scratch: Some(Arc::new(scratch)), ..plain })
    }

    /// Returns `true` for a checkout, which has its own credentials, and `false` for a temporary
    /// repository.
    pub fn is_a_checkout(&self) -> bool {
        self.scratch.is_none()
    }

    /// Downloads these files of these commits in one fetch. A path that has no file is skipped.
    pub fn download(&self, wanted: &[(&Tree, &[String])]) -> Result<(), GitError> {
        if self.is_a_checkout() {
            return Ok(());
        }
        let mut ids = BTreeSet::new();
        for (files, paths) in wanted {
            ids.extend(files.blob_ids(paths)?);
        }
        self.download_blobs(ids)
    }

    /// Fetches those of these blobs that are missing. git would fetch a missing blob by itself when
    /// the blob is read, but with no timeout, and a failure would look like a file that does not
    /// exist.
    pub(super) fn download_blobs(&self, mut ids: BTreeSet<String>) -> Result<(), GitError> {
        let Some(scratch) = &self.scratch else { return Ok(()) };
        let mut present = scratch.present.lock().expect("no thread panics with the lock");
        if ids.is_subset(&present) {
            return Ok(());
        }
        // A server may have ignored the filter, and the run's own commits add blobs too.
        let listing =
            self.run(&["cat-file", "--batch-all-objects", "--batch-check=%(objectname)"])?;
        present.extend(listing.lines().map(str::to_owned));
        ids.retain(|id| !present.contains(id));
        if !ids.is_empty() {
            let arguments = ["fetch", "--quiet", "--no-tags", FILTER, "--stdin", "origin"];
            let input: String = ids.iter().map(|id| format!("{id}\n")).collect();
            self.run_remotely_with_input(&arguments, &input)?;
            present.extend(ids);
        }
        Ok(())
    }
}
