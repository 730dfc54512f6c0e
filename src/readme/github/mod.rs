//! GitHub's issues and comments, through octocrab. Each call is one attempt: the caller knows which may be repeated.

mod comments;
mod error;
mod model;

use std::{cell::Cell, time::Duration};

use http::{
    HeaderMap, Method,
    header::{DATE, LINK},
};
use jiff::{Timestamp, fmt::rfc2822::DateTimeParser};
use octocrab::Octocrab;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::sync::OnceCell;

pub use self::{
    comments::Search,
    error::{ApiError, Wait},
    model::{Comment, Event, Issue, Trigger},
};
use crate::readme::{
    referee::{IssueNumber, UserId},
    render::{Repository, reply::OwnProfile},
};

/// How long a request may take. GitHub itself ends one after ten seconds.
const TIMEOUT: Duration = Duration::from_secs(10);

const LOOK_UP_TIMEOUT: Duration = Duration::from_secs(1);

pub struct GitHub {
    client: Octocrab,
    /// The path of the repository's issues.
    issues: String,
    /// The token's own account, once it has been asked for. An app's token has none.
    own_id: OnceCell<Option<UserId>>,
    /// The server's time, as of its latest answer.
    time: Cell<Option<Timestamp>>,
    announces_limits: Cell<bool>,
    requests: Cell<usize>,
}

/// Part of a list, and the way to the next part.
pub struct Page<T> {
    pub items: Vec<T>,
    pub next: Option<Cursor>,
    /// The number of the last page, from 1.
    pub last: usize,
}

/// A page's query string. The rest of a `Link` is not followed, so the token stays with one host.
pub struct Cursor(String);

/// The end of a list that is read first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Oldest,
    Newest,
}

impl Order {
    fn query(self) -> &'static str {
        match self {
            Self::Oldest => "sort=created&direction=asc",
            Self::Newest => "sort=created&direction=desc",
        }
    }
}

#[derive(Clone, Copy)]
pub enum Closing {
    Completed,
    NotPlanned,
}

impl GitHub {
    pub fn new(api_url: &str, token: &str, repository: &Repository) -> Result<Self, ApiError> {
        // octocrab would panic on a token that cannot be a header.
        if !token.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(ApiError::Setup(
                "GITHUB_TOKEN has a space or a character that is not ASCII",
            ));
        }
        let api =
            url::Url::parse(api_url).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        // Built without its `retry` feature, octocrab never repeats a POST by itself.
        let client = api
            .and_then(|api| Octocrab::builder().base_uri(api.as_str().trim_end_matches('/')).ok())
            .ok_or(ApiError::Setup("GITHUB_API_URL is not a URL"))?
            .personal_token(token)
            .build()
            .map_err(|_| ApiError::Setup("the system's TLS certificates cannot be loaded"))?;
        Ok(Self {
            client,
            issues: format!("/repos/{repository}/issues"),
            own_id: OnceCell::new(),
            time: Cell::default(),
            announces_limits: Cell::default(),
            requests: Cell::default(),
        })
    }

    /// The server's time, once it has answered.
    pub fn time(&self) -> Option<Timestamp> {
        self.time.get()
    }

    /// Whether the server has said that it limits requests. github.com does, and Gitea does not.
    pub fn has_limits(&self) -> bool {
        self.announces_limits.get()
    }

    /// How many requests have been made.
    pub fn requests(&self) -> usize {
        self.requests.get()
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

    /// Open issues and pull requests.
    pub async fn open_issues(
        &self,
        order: Order,
        cursor: Option<&Cursor>,
    ) -> Result<Page<Issue>, ApiError> {
        let first = format!("state=open&{}&per_page=100", order.query());
        self.page(&self.issues, cursor.map_or(&first, |cursor| &cursor.0)).await
    }

    pub async fn issue(&self, issue: IssueNumber) -> Result<Issue, ApiError> {
        parse(&self.send(Method::GET, &format!("{}/{}", self.issues, issue.0), None).await?.1)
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
        self.send(Method::PATCH, &format!("{}/{}", self.issues, issue.0), Some(body))
            .await
            .map(drop)
    }

    async fn page<T: DeserializeOwned>(
        &self,
        path: &str,
        query: &str,
    ) -> Result<Page<T>, ApiError> {
        let (headers, body) = self.send(Method::GET, &format!("{path}?{query}"), None).await?;
        let number = |cursor: Cursor| {
            cursor.0.split('&').find_map(|pair| pair.strip_prefix("page=")?.parse().ok())
        };
        let last = linked_page(&headers, "last").and_then(number).unwrap_or(1);
        Ok(Page { items: parse(&body)?, next: linked_page(&headers, "next"), last })
    }

    async fn send(
        &self,
        method: Method,
        path: &str,
        body: Option<Value>,
    ) -> Result<(HeaderMap, String), ApiError> {
        self.requests.set(self.requests() + 1);
        let exchange = async {
            let request = http::Request::builder().method(method).uri(path);
            let response =
                self.client.execute(self.client.build_request(request, body.as_ref())?).await?;
            let (status, headers) = (response.status(), response.headers().clone());
            Ok((status, headers, self.client.body_to_string(response).await?))
        };
        let answer = tokio::time::timeout(TIMEOUT, exchange).await;
        let answer = answer
            .map_err(|_| ApiError::NoAnswer(format!("nothing in {} seconds", TIMEOUT.as_secs())))?;
        let (status, headers, body) =
            answer.map_err(|error: octocrab::Error| ApiError::no_answer(&error))?;
        let date =
            headers.get(DATE).and_then(|date| DateTimeParser::new().parse_timestamp(date).ok());
        self.time.set(date.or(self.time()));
        self.announces_limits
            .set(self.has_limits() || headers.contains_key("x-ratelimit-remaining"));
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

/// The query string of the page that a `Link` header gives under this name.
fn linked_page(headers: &HeaderMap, name: &str) -> Option<Cursor> {
    let links = headers.get_all(LINK).iter().filter_map(|value| value.to_str().ok());
    let relation = format!(r#"rel="{name}""#);
    let link = links.flat_map(|links| links.split('<')).find(|link| link.contains(&relation))?;
    let (_, query) = link.split_once('>')?.0.split_once('?')?;
    Some(Cursor(query.to_owned()))
}
