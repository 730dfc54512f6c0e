//! Every request to GitHub, through octocrab, with its pace and its retries.

mod budget;
mod comments;
mod error;
mod lists;
mod model;
mod own_issues;
mod retry;

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use futures_util::{
    FutureExt,
    future::{LocalBoxFuture, Shared},
};
use http::{HeaderMap, Method, header::DATE};
use jiff::{Timestamp, fmt::rfc2822::DateTimeParser};
use octocrab::Octocrab;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::{sync::OnceCell, task::spawn_blocking, time::sleep};

pub use self::{
    budget::Budget,
    error::ApiError,
    lists::Closed,
    model::{Comment, Event, Issue},
    retry::RETRY_WAITS,
};
use crate::readme::{
    referee::{IssueNumber, UserId},
    render::{Repository, reply::OwnProfile},
};

/// How long a request may take. GitHub itself ends one after ten seconds.
const TIMEOUT: Duration = Duration::from_secs(10);

const LOOK_UP_TIMEOUT: Duration = Duration::from_secs(1);

/// The writes that go without a pause. With one a second after these, a run stays under GitHub's 80 a minute.
const UNPAUSED_WRITES: usize = 10;

pub struct GitHub {
    /// Loading the root certificates takes milliseconds, so it is done on a thread while git fetches.
    client: Shared<LocalBoxFuture<'static, Option<Octocrab>>>,
    /// The path of the repository's issues.
    issues: String,
    /// The token's own account, once it has been asked for. An app's token has none.
    own_id: OnceCell<Option<UserId>>,
    /// The server's time, as of its latest answer, or else the runner's at the start.
    now: Cell<Timestamp>,
    /// The requests that all runs have made in this hour, if the server counts them.
    used_this_hour: Cell<Option<u64>>,
    requests: Cell<usize>,
    budget: Budget,
    writes: Cell<usize>,
    write_pause: Duration,
    /// When the run's time is up.
    deadline: Instant,
}

/// How a run spends its time.
pub struct Timing {
    pub now: Timestamp,
    pub deadline: Instant,
    pub write_pause: Duration,
}

#[derive(Clone, Copy)]
pub enum Closing {
    Completed,
    NotPlanned,
}

impl GitHub {
    pub fn new(
        api_url: &str,
        token: &str,
        repository: &Repository,
        timing: Timing,
        budget: Budget,
    ) -> Result<Self, ApiError> {
        // octocrab would panic on a token that cannot be a header.
        if !token.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(ApiError::Setup(
                "GITHUB_TOKEN has a space or a character that is not ASCII",
            ));
        }
        let api =
            url::Url::parse(api_url).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let api = api.ok_or(ApiError::Setup("GITHUB_API_URL is not a URL"))?;
        let token = token.to_owned();
        // Built without its `retry` feature, octocrab never repeats a POST by itself.
        let client = spawn_blocking(move || {
            Octocrab::builder()
                .base_uri(api.as_str().trim_end_matches('/'))
                .ok()?
                .personal_token(token)
                .build()
                .ok()
        });
        Ok(Self {
            client: client.map(|built| built.ok().flatten()).boxed_local().shared(),
            issues: format!("/repos/{repository}/issues"),
            own_id: OnceCell::new(),
            now: timing.now.into(),
            used_this_hour: Cell::default(),
            requests: Cell::default(),
            budget,
            writes: Cell::default(),
            write_pause: timing.write_pause,
            deadline: timing.deadline,
        })
    }

    /// The time by the clock that dates the issues and comments.
    pub fn now(&self) -> Timestamp {
        self.now.get()
    }

    pub fn time_left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    /// Whether the server has said that it limits requests. github.com does, and Gitea does not.
    pub fn has_limits(&self) -> bool {
        self.used_this_hour.get().is_some()
    }

    /// Looks up the repository that is named after an account. A reply can do without the answer, so
    /// there is one short try.
    pub async fn profile_of(&self, login: &str) -> OwnProfile {
        let Ok(repository) = format!("{login}/{login}").parse::<Repository>() else {
            return OwnProfile::Unknown;
        };
        let answer = tokio::time::timeout(
            LOOK_UP_TIMEOUT,
            self.send(Method::GET, &format!("/repos/{repository}"), None),
        )
        .await;
        match answer.map(|answer| parse::<model::Repository>(&answer?.1)) {
            Ok(Ok(model::Repository { default_branch: Some(branch), has_issues, .. })) => {
                OwnProfile::Found { branch, has_issues: has_issues != Some(false) }
            }
            Ok(Err(ApiError::Gone(_))) => OwnProfile::Missing,
            _ => OwnProfile::Unknown,
        }
    }

    /// The login of the account with this id, if the server tells that.
    pub async fn login_of(&self, UserId(id): UserId) -> Option<String> {
        Some(self.get::<model::User>(&format!("/user/{id}")).await.ok()?.1.player()?.login)
    }

    pub async fn issue(&self, issue: IssueNumber) -> Result<Issue, ApiError> {
        Ok(self.get(&format!("{}/{}", self.issues, issue.0)).await?.1)
    }

    /// Whether an issue's title was changed after this time. More than a page of events counts as a change.
    pub async fn was_renamed_after(
        &self,
        issue: IssueNumber,
        time: Timestamp,
    ) -> Result<bool, ApiError> {
        let path = format!("{}/{}/events?per_page=100", self.issues, issue.0);
        let (headers, events): (_, Vec<model::IssueEvent>) = match self.get(&path).await {
            // Gitea has no such list.
            Err(ApiError::Gone(_)) => return Ok(false),
            listed => listed?,
        };
        let is_late =
            |event: &model::IssueEvent| event.event == "renamed" && event.created_at > time;
        Ok(events.iter().any(is_late) || lists::next_page(&headers).is_some())
    }

    /// Closes an issue. Any `labels` take the place of all that it has.
    pub async fn close(
        &self,
        issue: IssueNumber,
        closing: Closing,
        labels: Option<&[String]>,
    ) -> Result<(), ApiError> {
        let reason = match closing {
            Closing::Completed => "completed",
            Closing::NotPlanned => "not_planned",
        };
        let mut body = json!({ "state": "closed", "state_reason": reason });
        if let Some(labels) = labels {
            body["labels"] = labels.into();
        }
        let path = format!("{}/{}", self.issues, issue.0);
        self.with_retries(async || self.write(Method::PATCH, &path, body.clone()).await)
            .await
            .map(drop)
    }

    async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<(HeaderMap, T), ApiError> {
        self.with_retries(async || {
            let (headers, body) = self.send(Method::GET, path, None).await?;
            Ok((headers, parse(&body)?))
        })
        .await
    }

    /// One try at a write, at the pace that GitHub asks for.
    async fn write(&self, method: Method, path: &str, body: Value) -> Result<String, ApiError> {
        if self.writes.replace(self.writes.get() + 1) >= UNPAUSED_WRITES
            && !self.write_pause.is_zero()
        {
            sleep(self.write_pause).await;
        }
        Ok(self.send(method, path, Some(body)).await?.1)
    }

    /// How long to wait for a fault of GitHub's to pass. Its gateway can also give up on a write that its
    /// back end then completes.
    pub fn time_to_settle(&self) -> Duration {
        self.write_pause.saturating_mul(3).min(self.time_left())
    }

    async fn send(
        &self,
        method: Method,
        path: &str,
        body: Option<Value>,
    ) -> Result<(HeaderMap, String), ApiError> {
        let client = self
            .client
            .clone()
            .await
            .ok_or(ApiError::Setup("the system's TLS certificates cannot be loaded"))?;
        self.requests.set(self.requests.get() + 1);
        let exchange = async {
            let request = http::Request::builder().method(method).uri(path);
            let response = client.execute(client.build_request(request, body.as_ref())?).await?;
            let (status, headers) = (response.status(), response.headers().clone());
            Ok((status, headers, client.body_to_string(response).await?))
        };
        let answer = tokio::time::timeout(TIMEOUT, exchange).await;
        let answer = answer
            .map_err(|_| ApiError::NoAnswer(format!("nothing in {} seconds", TIMEOUT.as_secs())))?;
        let (status, headers, body) =
            answer.map_err(|error: octocrab::Error| ApiError::no_answer(&error))?;
        let date =
            headers.get(DATE).and_then(|date| DateTimeParser::new().parse_timestamp(date).ok());
        self.now.set(date.unwrap_or(self.now()));
        let number = |name| headers.get(name)?.to_str().ok()?.parse::<u64>().ok();
        if let Some(left) = number("x-ratelimit-remaining") {
            self.used_this_hour
                .set(Some(number("x-ratelimit-limit").unwrap_or(left).saturating_sub(left)));
        }
        if status.is_success() {
            Ok((headers, body))
        } else {
            Err(ApiError::of(status, &headers, &body))
        }
    }
}

fn parse<T: DeserializeOwned>(body: &str) -> Result<T, ApiError> {
    serde_json::from_str(body).map_err(|_| ApiError::Garbled)
}
