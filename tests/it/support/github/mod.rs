//! A stateful fake of GitHub's issues, on loopback. Its faults are switches on [`Hub`].

mod routes;
pub mod shapes;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
};

use tokio::runtime::Runtime;

use super::trap::Trap;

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
    pub created_at: jiff::Timestamp,
    /// The reason, if it is closed.
    pub closed: Option<String>,
    pub comments: Vec<(User, String)>,
    pub is_pull_request: bool,
    pub is_locked: bool,
    /// A lagging list: whether it shows the issue, whatever the truth.
    pub listed: Option<bool>,
    /// 301 if it was transferred, 410 if deleted.
    pub gone: Option<u16>,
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
    /// Release files, by path.
    pub downloads: HashMap<String, Vec<u8>>,
}

impl Hub {
    pub fn issue(&mut self, number: u64) -> &mut Issue {
        &mut self.issues[number as usize - 1]
    }

    pub fn open(&mut self, user: &User, title: &str) -> u64 {
        let number = self.issues.len() as u64 + 1;
        let (title, user) = (title.to_owned(), Some(user.clone()));
        self.issues.push(Issue {
            number,
            title,
            user,
            created_at: jiff::Timestamp::now(),
            ..Issue::default()
        });
        number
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
            downloads: HashMap::new(),
        }));
        let app = axum::Router::new().fallback(routes::serve).with_state(hub.clone());
        server.spawn(axum::serve(listener, app).into_future());
        Self { hub, _server: server }
    }

    pub fn hub(&self) -> MutexGuard<'_, Hub> {
        self.hub.lock().unwrap()
    }
}
