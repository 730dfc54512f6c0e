//! A stateful fake of GitHub's issues and comments, on loopback. Its faults are switches on [`Hub`].

pub mod limits;
mod routes;
pub mod shapes;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
};

use jiff::{SignedDuration, Timestamp};
use tokio::runtime::Runtime;

use super::{
    git_server::{Exchange, GitServer},
    trap::Trap,
};

pub const TOKEN: &str = "token-for-tests";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct User {
    pub login: std::borrow::Cow<'static, str>,
    pub id: u64,
}

pub const OWNER: User = User::new("octo-demo", 1000);
pub const ALICE: User = User::new("alice-demo", 1001);
pub const BOB: User = User::new("bob-demo", 1002);
pub const ACTIONS: User = User::new("github-actions[bot]", 41_898_282);

impl User {
    pub const fn new(login: &'static str, id: u64) -> Self {
        Self { login: std::borrow::Cow::Borrowed(login), id }
    }

    pub fn numbered(number: usize) -> Self {
        Self { login: format!("player-{number}").into(), id: 2000 + number as u64 }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Issue {
    pub number: u64,
    pub title: String,
    pub body: Option<String>,
    pub user: Option<User>,
    pub created_at: Timestamp,
    /// When it last changed, if it has.
    pub changed_at: Option<Timestamp>,
    /// The reason, if it is closed.
    pub closed: Option<String>,
    pub closed_by: Option<User>,
    pub was_reopened: bool,
    pub renamed_at: Option<Timestamp>,
    pub comments: Vec<Comment>,
    pub is_pull_request: bool,
    pub is_locked: bool,
    pub labels: Vec<String>,
    /// A lagging list: whether it shows the issue, whatever the truth.
    pub listed: Option<bool>,
    /// 301 if it was transferred, 410 if deleted.
    pub gone: Option<u16>,
}

impl Issue {
    pub fn updated_at(&self) -> Timestamp {
        self.changed_at.unwrap_or(self.created_at)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    pub id: u64,
    pub author: User,
    pub body: String,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
    /// Which lists have yet to show it.
    pub lag: Lag,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lag {
    #[default]
    None,
    /// The repository's list of comments.
    InTheRepository,
    /// That, and its own thread's.
    Everywhere,
}

/// An answer that is given in place of the true one.
#[derive(Clone, Default)]
pub struct Override {
    /// The start of "METHOD PATH", with the path from `/issues` on.
    pub request: &'static str,
    pub times: usize,
    /// 0 never answers.
    pub status: u16,
    pub message: &'static str,
    pub headers: Vec<(&'static str, String)>,
}

pub struct Hub {
    pub url: String,
    pub repository: String,
    pub repository_id: u64,
    /// Issue `n` is at `n - 1`.
    pub issues: Vec<Issue>,
    /// Who the token belongs to.
    pub token_owner: User,
    /// "METHOD PATH" of every request.
    pub requests: Vec<String>,
    pub overrides: Vec<Override>,
    pub trap: Trap,
    /// Other repositories, by OWNER/NAME, as their JSON.
    pub repositories: HashMap<String, serde_json::Value>,
    /// Release files, by path.
    pub downloads: HashMap<String, Vec<u8>>,
    /// How far GitHub's clock is ahead of this machine's.
    pub ahead: SignedDuration,
    pub limits: limits::Limits,
    /// The lag of every comment from now on.
    pub lag: Lag,
    /// The issue and the comment that the next run is for, if a comment is newer than every issue.
    pub commented: Option<(u64, Comment)>,
    pub git: GitServer,
    /// The time that is added to every request.
    pub latency: std::time::Duration,
    pub exchanges: Vec<Exchange>,
    last_comment_id: u64,
}

impl Hub {
    pub fn issue(&mut self, number: u64) -> &mut Issue {
        &mut self.issues[number as usize - 1]
    }

    pub fn open(&mut self, user: &User, title: &str) -> u64 {
        let number = self.issues.len() as u64 + 1;
        let (title, user) = (title.to_owned(), Some(user.clone()));
        self.issues.push(Issue { number, title, user, created_at: self.now(), ..Issue::default() });
        self.commented = None;
        number
    }

    pub fn rename(&mut self, number: u64, title: &str) {
        let issue = self.change(number);
        issue.title = title.to_owned();
        issue.renamed_at = issue.changed_at;
    }

    /// An issue that somebody is changing now.
    pub fn change(&mut self, number: u64) -> &mut Issue {
        self.issue(number).changed_at = Some(self.now());
        self.issue(number)
    }

    pub fn close(&mut self, number: u64, user: &User) {
        let issue = self.change(number);
        (issue.closed, issue.closed_by) = (Some("completed".to_owned()), Some(user.clone()));
    }

    pub fn reopen(&mut self, number: u64) {
        let issue = self.change(number);
        (issue.closed, issue.was_reopened) = (None, true);
    }

    /// GitHub's time, which has whole seconds.
    pub fn now(&self) -> Timestamp {
        Timestamp::from_second((Timestamp::now() + self.ahead).as_second()).unwrap()
    }

    /// Somebody comments, which is the event of the next run. Gives the comment's id.
    pub fn comment(&mut self, number: u64, author: &User, body: &str) -> u64 {
        let comment = self.add_comment(number, author, body);
        self.commented = Some((number, comment));
        self.last_comment_id
    }

    pub fn comment_by_id(&mut self, id: u64) -> Option<(u64, &mut Comment)> {
        self.issues.iter_mut().find_map(|issue| {
            Some((issue.number, issue.comments.iter_mut().find(|comment| comment.id == id)?))
        })
    }

    pub fn edit_comment(&mut self, id: u64, body: &str) {
        let now = self.now();
        let (_, comment) = self.comment_by_id(id).unwrap();
        (comment.body, comment.updated_at) = (body.to_owned(), now);
    }

    pub fn delete_comment(&mut self, id: u64) {
        self.issues.iter_mut().for_each(|issue| issue.comments.retain(|comment| comment.id != id));
    }

    /// The lists catch up.
    pub fn end_lag(&mut self) {
        self.lag = Lag::None;
        self.issues
            .iter_mut()
            .flat_map(|issue| &mut issue.comments)
            .for_each(|comment| comment.lag = Lag::None);
    }

    fn add_comment(&mut self, number: u64, author: &User, body: &str) -> Comment {
        // The rest of GitHub takes the ids in between.
        self.last_comment_id += 997;
        let (id, now, author, body) =
            (self.last_comment_id, self.now(), author.clone(), body.to_owned());
        let comment = Comment { id, author, body, created_at: now, updated_at: now, lag: self.lag };
        self.change(number).comments.push(comment.clone());
        comment
    }

    pub fn open_count(&self) -> usize {
        self.issues.iter().filter(|issue| issue.closed.is_none()).count()
    }
}

pub struct FakeGitHub {
    hub: Arc<Mutex<Hub>>,
    _server: Runtime,
}

impl FakeGitHub {
    pub fn start() -> Self {
        let server = tokio::runtime::Builder::new_multi_thread()
            .worker_threads(1)
            .enable_all()
            .build()
            .unwrap();
        let listener = server.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let hub = Arc::new(Mutex::new(Hub {
            url: format!("http://{}", listener.local_addr().unwrap()),
            repository: "octo-demo/octo-demo".to_owned(),
            repository_id: 500,
            issues: Vec::new(),
            token_owner: ACTIONS,
            requests: Vec::new(),
            overrides: Vec::new(),
            trap: Trap::default(),
            repositories: HashMap::new(),
            downloads: HashMap::new(),
            ahead: SignedDuration::ZERO,
            limits: limits::Limits::default(),
            lag: Lag::None,
            commented: None,
            git: GitServer::default(),
            latency: std::time::Duration::ZERO,
            exchanges: Vec::new(),
            last_comment_id: 6_000_000_000,
        }));
        let app = axum::Router::new()
            .fallback(routes::serve)
            .layer(axum::extract::DefaultBodyLimit::disable())
            .with_state(hub.clone());
        server.spawn(axum::serve(listener, app).into_future());
        Self { hub, _server: server }
    }

    pub fn hub(&self) -> MutexGuard<'_, Hub> {
        self.hub.lock().unwrap()
    }
}
