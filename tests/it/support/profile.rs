//! A profile repository: a bare remote, its issues, and perhaps a database.

use std::{
    cell::RefCell,
    env, fs,
    io::{Seek, Write},
    os::unix::fs::symlink,
    path::{Path, PathBuf},
    process::Command,
    sync::{Arc, Mutex, MutexGuard},
};

use serde_json::Value;
use tempfile::TempDir;

use super::{
    CONFIG, COPY, Outcome, User,
    github::{ACTIONS, FakeGitHub, Hub, Issue, TOKEN, shapes},
    mongo::Mongod,
    process::{BATTLESHIP, Running, command, finish, git, script, wait_until, write},
    trap::{Fault, Place, Trap},
};

pub const BIO: &str = "# Hello\n\nI build boats.\n";

/// The remote starts no maintenance after a push, and waits for no disk.
const REMOTE_CONFIG: &str = "[core]\nbare = true\nfsync = none\n[receive]\nautogc = false\n";

pub struct Profile {
    remote: TempDir,
    github: FakeGitHub,
    mongod: Option<Mongod>,
    /// The secret. Empty keeps the game in the repository.
    uri: RefCell<String>,
    /// The checkout of the latest [`Self::run`]. Cloning would be a third of a run's cost.
    runner: RefCell<Option<Checkout>>,
}

/// A clone. What a run reads and writes beside it is in the same temporary folder.
pub struct Checkout {
    pub path: PathBuf,
    pub scratch: TempDir,
    uri: String,
}

impl Profile {
    pub fn new() -> Self {
        let (remote, github) = (TempDir::new().unwrap(), FakeGitHub::start());
        git(remote.path(), &["init", "--bare", "--initial-branch=main"]);
        write(&remote.path().join("config"), REMOTE_CONFIG);
        github.hub().git.remote = remote.path().to_owned();
        let profile = Self {
            remote,
            github,
            mongod: None,
            uri: RefCell::default(),
            runner: RefCell::default(),
        };
        profile.commit_file(None, "README.md", BIO.as_bytes());
        profile
    }

    pub fn on_mongodb() -> Self {
        let mongod = Mongod::shared();
        Self { uri: mongod.uri("").into(), mongod: Some(mongod), ..Self::new() }
    }

    pub fn mongod(&self) -> Option<&Mongod> {
        self.mongod.as_ref()
    }

    pub fn set_uri(&self, uri: &str) {
        self.uri.replace(uri.to_owned());
    }

    pub fn hub(&self) -> MutexGuard<'_, Hub> {
        self.github.hub()
    }

    pub fn remote(&self) -> &Path {
        self.remote.path()
    }

    pub fn git(&self, arguments: &[&str]) -> String {
        git(self.remote(), arguments)
    }

    pub fn tip(&self) -> String {
        self.git(&["rev-parse", "main"])
    }

    pub fn files(&self) -> String {
        self.git(&["ls-tree", "-r", "--name-only", "main"])
    }

    pub fn bytes(&self, path: &str) -> Vec<u8> {
        self.bytes_if_any(path).unwrap_or_else(|| panic!("there is no {path}"))
    }

    fn bytes_if_any(&self, path: &str) -> Option<Vec<u8>> {
        let output =
            command("git", self.remote()).args(["show", &format!("main:{path}")]).output().unwrap();
        output.status.success().then_some(output.stdout)
    }

    pub fn file(&self, path: &str) -> String {
        String::from_utf8(self.bytes(path)).unwrap()
    }

    pub fn readme(&self) -> String {
        self.file("README.md")
    }

    pub fn refs(&self) -> String {
        self.git(&["for-each-ref", "--format=%(refname)"])
    }

    /// Returns a function that puts the branch and the game's copy back to where they are now.
    pub fn save_point(&self) -> impl Fn() {
        let tip = self.tip();
        let copy = self.git(&["for-each-ref", "--format=%(objectname)", COPY]);
        move || {
            self.git(&["update-ref", "refs/heads/main", &tip]);
            match copy.as_str() {
                "" => self.git(&["update-ref", "-d", COPY]),
                copy => self.git(&["update-ref", COPY, copy]),
            };
        }
    }

    /// Makes the remote refuse every ref that is not a branch.
    pub fn refuse_the_copy(&self) {
        self.hook("update", r#"case "$1" in refs/heads/*) ;; *) exit 1 ;; esac"#);
    }

    /// Shallow, as actions/checkout makes it.
    pub fn checkout(&self) -> Checkout {
        self.clone_with("--depth=1")
    }

    /// With all history and branches, as an owner makes it.
    pub fn full_clone(&self) -> Checkout {
        self.clone_with("--no-single-branch")
    }

    /// An empty folder, as a workflow of one step has it.
    pub fn empty_folder(&self) -> Checkout {
        let scratch = TempDir::new().unwrap();
        let path = scratch.path().join("work");
        fs::create_dir(&path).unwrap();
        Checkout { path, scratch, uri: self.uri.borrow().clone() }
    }

    fn clone_with(&self, option: &str) -> Checkout {
        let scratch = TempDir::new().unwrap();
        git(
            scratch.path(),
            &["clone", option, &format!("file://{}", self.remote().display()), "work"],
        );
        Checkout { path: scratch.path().join("work"), scratch, uri: self.uri.borrow().clone() }
    }

    /// The owner changes files and pushes.
    pub fn push(&self, change: impl FnOnce(&Checkout)) {
        let checkout = self.checkout();
        change(&checkout);
        checkout.commit();
        checkout.push();
    }

    /// The owner changes one file on the default branch, as GitHub's editor does.
    pub fn push_file(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let bytes = bytes.as_ref();
        assert!(self.bytes_if_any(path).is_none_or(|old| old != bytes), "{path} would not change");
        self.commit_file(Some("main^0"), path, bytes);
    }

    /// Commits one file to the remote's `main`. This takes one process, where a clone and a push
    /// take about twenty.
    fn commit_file(&self, parent: Option<&str>, path: &str, bytes: &[u8]) {
        let from = parent.map(|parent| format!("from {parent}\n")).unwrap_or_default();
        let header = format!(
            "commit refs/heads/main\ncommitter octo-demo <octo@example.com> now\ndata 5\nEdit\n\
             {from}M 644 inline {path}\ndata {}\n",
            bytes.len()
        );
        let mut stream = tempfile::tempfile().unwrap();
        stream.write_all(&[header.as_bytes(), bytes].concat()).unwrap();
        stream.rewind().unwrap();
        let import = ["-c", "fastimport.unpackLimit=0", "fast-import", "--date-format=now"];
        finish(command("git", self.remote()).args(import).stdin(stream)).ok();
    }

    pub fn configure(&self, toml: &str) {
        self.push_file(CONFIG, toml);
    }

    /// Installs a shell script as one of the remote's hooks.
    pub fn hook(&self, name: &str, commands: &str) {
        script(&self.remote().join("hooks").join(name), commands);
    }

    pub fn open(&self, user: &User, title: &str) -> u64 {
        self.hub().open(user, title)
    }

    /// Time passes on GitHub.
    pub fn wait(&self, time: &str) {
        self.hub().ahead += time.parse::<jiff::SignedDuration>().unwrap();
    }

    /// The requests so far, with the two lists, which are asked for at once, in a fixed order.
    pub fn requests(&self) -> Vec<String> {
        let mut requests = self.hub().requests.clone();
        requests[..2].sort();
        requests
    }

    /// How many requests this makes.
    pub fn requests_of<T>(&self, action: impl FnOnce() -> T) -> usize {
        self.hub().requests.clear();
        action();
        self.hub().requests.len()
    }

    /// Somebody opens an issue and the workflow runs. Gives the reply.
    #[track_caller]
    pub fn play(&self, user: &User, title: &str) -> String {
        let issue = self.open(user, title);
        self.run().ok();
        self.reply(issue)
    }

    /// Somebody follows the link with this text and creates its issue. Gives the reply.
    #[track_caller]
    pub fn follow(&self, user: &User, page: &str, text: &str) -> String {
        let (title, body) = super::link_called(page, text);
        let issue = self.open(user, &title);
        self.hub().issue(issue).body = Some(body);
        self.run().ok();
        self.reply(issue)
    }

    pub fn comment(&self, issue: u64, user: &User, text: &str) -> u64 {
        self.hub().comment(issue, user, text)
    }

    /// Somebody comments and the workflow runs. Gives the reply.
    #[track_caller]
    pub fn say(&self, issue: u64, user: &User, text: &str) -> String {
        let comment = self.comment(issue, user, text);
        self.run().ok();
        self.reply_to(issue, comment)
    }

    /// All that the bot has written in a thread.
    pub fn replies(&self, number: u64) -> Vec<String> {
        let mut hub = self.hub();
        let us = hub.token_owner.clone();
        let ours = hub.issue(number).comments.iter().filter(|comment| comment.author == us);
        ours.map(|comment| comment.body.clone()).collect()
    }

    /// The reply to an issue itself, provided that there is just one and the issue is closed.
    #[track_caller]
    pub fn reply(&self, number: u64) -> String {
        assert!(self.hub().issue(number).closed.is_some(), "#{number} is open");
        self.only_reply(number, "<!-- battleship:reply -->")
    }

    /// The reply to a comment, provided that there is just one.
    #[track_caller]
    pub fn reply_to(&self, number: u64, comment: u64) -> String {
        self.only_reply(number, &format!("<!-- battleship:reply comment {comment} -->"))
    }

    #[track_caller]
    fn only_reply(&self, number: u64, signature: &str) -> String {
        let mut replies = self.replies(number);
        replies.retain(|reply| reply.ends_with(signature));
        assert_eq!(replies.len(), 1, "replies in #{number} that end with {signature}");
        replies.remove(0)
    }

    #[track_caller]
    pub fn assert_untouched(&self, number: u64) {
        let issue = self.hub().issue(number).clone();
        assert_eq!((issue.comments, issue.closed), (Vec::new(), None), "#{number}");
    }

    /// Asserts that an issue is open, and has been told just that it waits.
    #[track_caller]
    pub fn assert_waits(&self, number: u64) {
        let replies = self.replies(number);
        let is_told = matches!(&replies[..], [only] if only.contains("<!-- battleship:waiting"));
        assert!(is_told && self.hub().issue(number).closed.is_none(), "#{number}: {replies:?}");
    }

    /// The issues that the bot has opened.
    pub fn own_issues(&self) -> Vec<Issue> {
        self.hub().issues.iter().filter(|issue| issue.user == Some(ACTIONS)).cloned().collect()
    }

    /// The text of the bot's open issue, provided that there is just one.
    #[track_caller]
    pub fn own_open_issue(&self) -> String {
        let mut issues = self.own_issues();
        issues.retain(|issue| issue.closed.is_none());
        assert_eq!(issues.len(), 1, "{issues:?}");
        issues.remove(0).body.unwrap()
    }

    /// The workflow runs for the newest issue or comment, in a shallow checkout of the branch's tip.
    pub fn run(&self) -> Outcome {
        let tip = |folder: &Path| fs::read(folder.join("refs/heads/main")).ok();
        let is_current = |checkout: &Checkout| {
            tip(&checkout.path.join(".git")).is_some_and(|own| Some(own) == tip(self.remote()))
                && checkout.path.join(".git/shallow").exists()
                && checkout.uri == *self.uri.borrow()
        };
        let checkout = self.runner.take().filter(is_current).unwrap_or_else(|| self.checkout());
        let outcome = finish(&mut self.workflow(&checkout));
        self.runner.replace(Some(checkout));
        outcome
    }

    /// The same in an empty folder, with git over HTTP.
    pub fn run_without_checkout(&self) -> Outcome {
        finish(&mut self.workflow(&self.empty_folder()))
    }

    /// The owner runs the workflow by hand.
    pub fn run_by_hand(&self, checkout: &Checkout) -> Outcome {
        let mut workflow = self.workflow(checkout);
        checkout.write("../event.json", shapes::event(&self.hub(), None).to_string());
        finish(workflow.env("GITHUB_EVENT_NAME", "workflow_dispatch"))
    }

    /// The owner runs the workflow every hour, until it has nothing to write.
    pub fn drain(&self) {
        let checkout = self.checkout();
        loop {
            self.wait("1h 1m");
            self.requests_of(|| self.run_by_hand(&checkout).ok());
            if self.hub().requests.iter().all(|request| request.starts_with("GET")) {
                return;
            }
        }
    }

    /// The workflow's step for the newest issue or comment, or else for `workflow_dispatch`.
    pub fn workflow(&self, checkout: &Checkout) -> Command {
        let hub = self.hub();
        let newest =
            hub.issues.iter().rfind(|issue| issue.user != Some(ACTIONS)).map(|issue| issue.number);
        let event = checkout.scratch.path().join("event.json");
        let (name, payload) = match &hub.commented {
            Some((issue, comment)) => {
                ("issue_comment", shapes::comment_event(&hub, *issue, comment))
            }
            None => (newest.map_or("workflow_dispatch", |_| "issues"), shapes::event(&hub, newest)),
        };
        write(&event, payload.to_string());
        // With no checkout, the run fetches from the server that its links lead to.
        let server =
            if checkout.path.join(".git").exists() { "https://github.example" } else { &hub.url };
        let mut command = checkout.command(&["run", "--write-pause", "0"]);
        command
            .env("GITHUB_ACTIONS", "true")
            .env("GITHUB_TOKEN", TOKEN)
            .env("GITHUB_API_URL", &hub.url)
            .env("GITHUB_SERVER_URL", server)
            .env("TMPDIR", checkout.scratch.path())
            .env("GITHUB_REPOSITORY", &hub.repository)
            .env("GITHUB_REPOSITORY_ID", hub.repository_id.to_string())
            .env("GITHUB_EVENT_NAME", name)
            .env("GITHUB_EVENT_PATH", event)
            .env("GITHUB_STEP_SUMMARY", checkout.scratch.path().join("summary.md"))
            // The fake has no TLS, and each of thousands of runs would decode all the system's roots.
            .env(
                "SSL_CERT_FILE",
                concat!(env!("CARGO_MANIFEST_DIR"), "/tests/it/support/root.pem"),
            );
        command
    }

    /// Runs the workflow with a fault at one step, and says whether it got that far.
    pub fn run_into(&self, checkout: &Checkout, place: Place, step: usize, fault: Fault) -> bool {
        // Or a test of every step would use up the hour's requests.
        self.wait("5m");
        let mut workflow = self.workflow(checkout);
        let database = Arc::new(Mutex::new(Trap::at(step, fault)));
        let folder = TempDir::new().unwrap();
        let calls = folder.path().join("calls");
        write(&calls, "");
        match place {
            Place::GitHub => self.hub().trap = Trap::at(step, fault),
            Place::Database => {
                workflow.env("MONGODB_URI", self.mongod().unwrap().behind(database.clone()));
            }
            Place::Git => {
                let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/it/support/faulty-git.sh");
                symlink(script, folder.path().join("git")).unwrap();
                workflow
                    .env(
                        "PATH",
                        format!("{}:{}", folder.path().display(), env::var("PATH").unwrap()),
                    )
                    .env("TRAP_CALLS", &calls)
                    .env("TRAP_STEP", step.to_string())
                    .env("TRAP_FAULT", format!("{fault:?}"));
            }
        }

        let mut run = Running::start(&mut workflow);
        let is_held = || self.hub().trap.is_holding || database.lock().unwrap().is_holding;
        wait_until("the run ends or is held", || run.has_ended() || is_held());
        run.kill();
        let outcome = run.finish();
        assert!(matches!(outcome.code, None | Some(0 | 1)), "{outcome:?}");

        let github = std::mem::take(&mut self.hub().trap);
        github.is_sprung()
            || database.lock().unwrap().is_sprung()
            || fs::read_to_string(calls).unwrap().lines().count() > step
    }

    /// Asserts that a visitor's run stops with this message, tells them and the owner, and changes nothing.
    #[track_caller]
    pub fn assert_stops(&self, message: &str) {
        let database =
            || self.mongod().map(|mongod| ["state", "players"].map(|name| mongod.documents(name)));
        let issue = self.open(&super::ALICE, "battleship|shoot|H8");
        let (before, checkout) = ((self.tip(), database()), self.checkout());
        finish(&mut self.workflow(&checkout)).ok();
        super::assert_has(&self.own_open_issue(), message);
        super::assert_has(&checkout.summary(), message);
        assert_eq!((self.tip(), database()), before);
        self.assert_waits(issue);
    }

    /// Changes what is stored, by way of a backup.
    pub fn rewrite(&self, change: impl FnOnce(&mut Value)) {
        let checkout = self.checkout();
        let mut backup = serde_json::from_str(&checkout.export()).unwrap();
        change(&mut backup);
        checkout.import(&backup.to_string(), &["--force"]).ok();
        checkout.push();
    }

    #[track_caller]
    pub fn verify(&self) -> String {
        self.checkout().battleship(&["verify"]).ok()
    }

    pub fn status(&self) -> Value {
        self.checkout().status()
    }

    /// The issue of each shot of the current game, in order.
    pub fn shot_issues(&self) -> Vec<u64> {
        self.status()["shots"]
            .as_array()
            .unwrap()
            .iter()
            .map(|shot| shot["issue"].as_u64().unwrap())
            .collect()
    }
}

impl Checkout {
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = command(BATTLESHIP, &self.path);
        command.args(arguments).env("MONGODB_URI", &self.uri);
        command
    }

    pub fn battleship(&self, arguments: &[&str]) -> Outcome {
        finish(&mut self.command(arguments))
    }

    pub fn status(&self) -> Value {
        serde_json::from_str(&self.battleship(&["status", "--json"]).ok()).unwrap()
    }

    pub fn export(&self) -> String {
        self.battleship(&["export", "-"]).ok()
    }

    pub fn import(&self, backup: &str, flags: &[&str]) -> Outcome {
        write(&self.scratch.path().join("backup.json"), backup);
        self.battleship(&[&["import", "../backup.json"], flags].concat())
    }

    pub fn git(&self, arguments: &[&str]) -> String {
        git(&self.path, arguments)
    }

    pub fn commit(&self) {
        self.git(&["add", "--all"]);
        self.git(&["commit", "--message", "Edit"]);
    }

    pub fn push(&self) {
        self.git(&["push", "origin", "HEAD:main"]);
    }

    pub fn force_push(&self) {
        self.git(&["push", "--force", "origin", "HEAD:main"]);
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        write(&self.path.join(path), bytes);
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path.join(path)).unwrap()
    }

    /// The job summary.
    pub fn summary(&self) -> String {
        self.read("../summary.md")
    }
}
