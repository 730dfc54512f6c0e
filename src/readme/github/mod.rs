//! Makes every request to GitHub, through octocrab, with pacing and retries.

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
    lists::ClosedIssues,
    model::{Comment, Event, Issue},
    retry::RETRY_WAITS,
};
use crate::readme::{
    referee::{IssueNumber, UserId},
    render::{Repository, reply::ProfileRepository},
};

/// The timeout for a request. GitHub itself ends a request after ten seconds.
const TIMEOUT: Duration = Duration::from_secs(10);

/// The timeout for looking up a player's profile repository.
const PROFILE_LOOKUP_TIMEOUT: Duration = Duration::from_secs(1);

/// How many writes are made without a pause. With one write a second after these, a run stays under
/// GitHub's limit of 80 a minute.
const UNPAUSED_WRITES: usize = 10;

/// A client for one repository's issues, which lasts for one run.
pub struct GitHub {
    /// The HTTP client, or `None` if it cannot be built. Loading the root certificates takes
    /// milliseconds, so the client is built on another thread while git fetches.
    client: Shared<LocalBoxFuture<'static, Option<Octocrab>>>,
    /// The API path of the repository's issues.
    issues: String,
    /// The cached id of the token's own account. An app's token has no account.
    own_id: OnceCell<Option<UserId>>,
    /// The server's time as of its latest response. Before the first response, this is the runner's
    /// time at the start.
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

/// A run's start time, its deadline, and the pause between its writes.
pub struct Timing {
    pub now: Timestamp,
    pub deadline: Instant,
    pub write_pause: Duration,
}

/// The reason that GitHub shows for a closed issue.
#[derive(Clone, Copy)]
pub enum CloseReason {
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
        let api = match url::Url::parse(api_url) {
            Ok(url) if matches!(url.scheme(), "http" | "https") => url,
            _ => return Err(ApiError::Setup("GITHUB_API_URL is not a URL")),
        };
        let token = token.to_owned();
        // Built without its `retry` feature, octocrab never repeats a POST by itself.
        let client = spawn_blocking(move || {
            let builder = Octocrab::builder().base_uri(api.as_str().trim_end_matches('/')).ok()?;
            builder.personal_token(token).build().ok()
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

    /// Returns the time by the server's clock, which is the clock that dates the issues and
    /// comments.
    pub fn now(&self) -> Timestamp {
        self.now.get()
    }

    pub fn time_left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    /// Returns `true` if the server has reported a rate limit in its headers. github.com does so,
    /// and Gitea does not.
    pub fn has_rate_limit(&self) -> bool {
        self.used_this_hour.get().is_some()
    }

    /// Looks up an account's profile repository, which has the same name as the account. A reply
    /// can do without the answer, so there is one attempt with a short timeout.
    pub async fn profile_of(&self, login: &str) -> ProfileRepository {
        let Ok(repository) = format!("{login}/{login}").parse::<Repository>() else {
            return ProfileRepository::Unknown;
        };
        let path = format!("/repos/{repository}");
        let request = self.send(Method::GET, &path, None);
        let Ok(answer) = tokio::time::timeout(PROFILE_LOOKUP_TIMEOUT, request).await else {
            return ProfileRepository::Unknown;
        };
        match answer.and_then(|(_, body)| parse::<model::Repository>(&body)) {
            Ok(model::Repository { default_branch: Some(branch), has_issues, .. }) => {
                ProfileRepository::Found { branch, has_issues: has_issues != Some(false) }
            }
            Err(ApiError::Gone(_)) => ProfileRepository::Missing,
            _ => ProfileRepository::Unknown,
        }
    }

    /// Returns the login of the account with this id, or `None` if the request fails or the account
    /// has been deleted.
    pub async fn login_of(&self, UserId(id): UserId) -> Option<String> {
        let (_, user) = self.get::<model::User>(&format!("/user/{id}")).await.ok()?;
        Some(user.player()?.login)
    }

    pub async fn issue(&self, issue: IssueNumber) -> Result<Issue, ApiError> {
        Ok(self.get(&format!("{}/{}", self.issues, issue.0)).await?.1)
    }

    /// Returns `true` if an issue's title was changed after this time. An issue with more than one
    /// page of events counts as changed.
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

    /// Closes an issue. If `labels` is given, it replaces all of the issue's labels.
    pub async fn close(
        &self,
        issue: IssueNumber,
        reason: CloseReason,
        labels: Option<&[String]>,
    ) -> Result<(), ApiError> {
        let state_reason = match reason {
            CloseReason::Completed => "completed",
            CloseReason::NotPlanned => "not_planned",
        };
        let mut body = json!({ "state": "closed", "state_reason": state_reason });
        if let Some(labels) = labels {
            body["labels"] = labels.into();
        }
        let path = format!("{}/{}", self.issues, issue.0);
        self.with_retries(async || self.write(Method::PATCH, &path, body.clone()).await)
            .await
            .map(drop)
    }

    /// Makes a GET request with retries, and returns the response's headers and parsed body.
    async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<(HeaderMap, T), ApiError> {
        self.with_retries(async || {
            let (headers, body) = self.send(Method::GET, path, None).await?;
            Ok((headers, parse(&body)?))
        })
        .await
    }

    /// Makes one attempt at a write, and returns the response's body. Pauses first if that is
    /// needed to keep to the pace that GitHub asks for.
    async fn write(&self, method: Method, path: &str, body: Value) -> Result<String, ApiError> {
        let earlier_writes = self.writes.get();
        self.writes.set(earlier_writes + 1);
        if earlier_writes >= UNPAUSED_WRITES && !self.write_pause.is_zero() {
            sleep(self.write_pause).await;
        }
        Ok(self.send(method, path, Some(body)).await?.1)
    }

    /// Returns how long to wait for a failure at GitHub to clear. The wait also lets a write appear
    /// that GitHub's gateway gave up on and its back end then completed.
    pub fn recovery_delay(&self) -> Duration {
        self.write_pause.saturating_mul(3).min(self.time_left())
    }

    /// Makes one request, and returns the response's headers and body. Records the server's time
    /// and the use of the rate limit from the headers.
    async fn send(
        &self,
        method: Method,
        path: &str,
        body: Option<Value>,
    ) -> Result<(HeaderMap, String), ApiError> {
        let Some(client) = self.client.clone().await else {
            return Err(ApiError::Setup("the system's TLS certificates cannot be loaded"));
        };
        self.requests.set(self.requests.get() + 1);
        let exchange = async {
            let request = http::Request::builder().method(method).uri(path);
            let response = client.execute(client.build_request(request, body.as_ref())?).await?;
            let status = response.status();
            let headers = response.headers().clone();
            Ok((status, headers, client.body_to_string(response).await?))
        };
        let answer = tokio::time::timeout(TIMEOUT, exchange).await;
        let answer = answer
            .map_err(|_| ApiError::NoAnswer(format!("nothing in {} seconds", TIMEOUT.as_secs())))?;
        let (status, headers, body) =
            answer.map_err(|error: octocrab::Error| ApiError::no_answer(&error))?;
        if let Some(date) = headers.get(DATE)
            && let Ok(date) = DateTimeParser::new().parse_timestamp(date)
        {
            self.now.set(date);
        }
        let number = |name| headers.get(name)?.to_str().ok()?.parse::<u64>().ok();
        if let Some(left) = number("x-ratelimit-remaining") {
            let limit = number("x-ratelimit-limit").unwrap_or(left);
            self.used_this_hour.set(Some(limit.saturating_sub(left)));
        }
        if status.is_success() {
            Ok((headers, body))
        } else {
            Err(ApiError::of(status, &headers, &body))
        }
    }
}

fn parse<T: DeserializeOwned>(body: &str) -> Result<T, ApiError> {
    serde_json::from_str(body).map_err(|_| ApiError::InvalidResponse)
}
