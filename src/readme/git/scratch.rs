//! A temporary repository for a run that has no checkout. It fetches commits without their files, and then
//! downloads only the files that are read.

use std::{
    collections::BTreeSet,
    process::Command,
    sync::{Arc, Mutex},
};

use base64::{Engine, engine::general_purpose::STANDARD};
use tempfile::TempDir;

use super::{Git, GitError, MAX_REMOTE_LIMIT, Tree};

/// Leaves every file's content out of a fetch.
pub(super) const FILTER: &str = "--filter=blob:none";

/// The variable that gives git the token, which thus reaches no file and no command line.
const HEADER_VARIABLE: &str = "BATTLESHIP_GIT_HEADER";

pub(super) struct Scratch {
    _folder: TempDir,
    url: String,
    authorization: String,
    /// The ids of the objects that are known to be here.
    present: Mutex<BTreeSet<String>>,
}

impl Scratch {
    /// Tells a git command where `origin` is, how to sign in there, and to download nothing unasked.
    pub(super) fn configure(&self, command: &mut Command) {
        command
            .args(["-c", &format!("remote.origin.url={}", self.url)])
            // Told of the commits that are here, the server would take their files to be here too.
            .args(["-c", "fetch.negotiationAlgorithm=noop"])
            // To send a file as a delta, a push would first download its earlier version.
            .args(["-c", "pack.window=0"])
            // No helper of the machine's may answer in the token's place, or store it.
            .args(["-c", "credential.helper="])
            .arg(format!("--config-env=http.{}.extraHeader={HEADER_VARIABLE}", self.url))
            .env(HEADER_VARIABLE, &self.authorization);
    }
}

impl Git {
    /// Makes an empty repository whose `origin` is at this address. It is deleted when it is dropped.
    pub fn scratch(url: &str, token: &str) -> Result<Self, GitError> {
        let folder = tempfile::Builder::new().prefix("battleship-").tempdir()?;
        let plain =
            Self { root: folder.path().to_owned(), remote_limit: MAX_REMOTE_LIMIT, scratch: None };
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

    /// Whether this is a checkout, with its own credentials, and not a temporary repository.
    pub fn is_a_checkout(&self) -> bool {
        self.scratch.is_none()
    }

    /// Downloads these files of these commits in one fetch. A path that has no file is passed over.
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

    /// Fetches those of these blobs that are not here. git would fetch a missing one by itself when it is
    /// read, but with no timeout, and a failure would look like a file that does not exist.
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
