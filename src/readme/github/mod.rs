//! GitHub's issues, through octocrab. Each call is one attempt: the caller knows which may be repeated.

mod error;
mod model;

use std::time::Duration;

use http::{HeaderMap, Method, header::LINK};
use octocrab::Octocrab;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use self::model::{Comment, User};
pub use self::{
    error::{ApiError, Wait},
    model::{Event, Issue},
};
use crate::readme::{referee::IssueNumber, render::Repository};

/// How long a request may take. GitHub itself ends one after ten seconds.
const TIMEOUT: Duration = Duration::from_secs(10);
const MAX_COMMENT_PAGES: usize = 10;

pub struct GitHub {
    client: Octocrab,
    /// The path of the repository's issues.
    issues: String,
}

/// Part of a list, and the way to the next part.
pub struct Page<T> {
    pub items: Vec<T>,
    pub next: Option<Cursor>,
}

/// A page's query string. The rest of a `Link` is not followed, so the token stays with one host.
pub struct Cursor(String);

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
        Ok(Self { client, issues: format!("/repos/{repository}/issues") })
    }

    /// Open issues and pull requests, oldest first.
    pub async fn open_issues(&self, cursor: Option<&Cursor>) -> Result<Page<Issue>, ApiError> {
        let first = "state=open&sort=created&direction=asc&per_page=100";
        self.page(&self.issues, cursor.map_or(first, |cursor| &cursor.0)).await
    }

    pub async fn issue(&self, issue: IssueNumber) -> Result<Issue, ApiError> {
        parse(&self.send(Method::GET, &format!("{}/{}", self.issues, issue.0), None).await?.1)
    }

    /// Whether we have left a comment with this marker. Anyone can type the marker, so the author counts.
    pub async fn has_commented(&self, issue: IssueNumber, marker: &str) -> Result<bool, ApiError> {
        let path = format!("{}/{}/comments", self.issues, issue.0);
        let mut authors: Vec<User> = Vec::new();
        let mut cursor = Cursor("per_page=100".to_owned());
        for _ in 0..MAX_COMMENT_PAGES {
            let page: Page<Comment> = self.page(&path, &cursor.0).await?;
            let marked = page.items.into_iter().filter(|comment| comment.has(marker));
            authors.extend(marked.filter_map(|comment| comment.user));
            let Some(next) = page.next else { break };
            cursor = next;
        }
        if authors.is_empty() || authors.iter().any(User::is_an_app) {
            return Ok(!authors.is_empty());
        }
        // A person's token comments as that person. An app's token may not ask who it is.
        match self.send(Method::GET, "/user", None).await {
            Ok((_, body)) => {
                parse::<User>(&body).map(|us| authors.iter().any(|author| author.id == us.id))
            }
            Err(ApiError::Forbidden(_) | ApiError::Gone(_) | ApiError::Rejected(..)) => Ok(false),
            Err(error) => Err(error),
        }
    }

    pub async fn comment(&self, issue: IssueNumber, body: &str) -> Result<(), ApiError> {
        let path = format!("{}/{}/comments", self.issues, issue.0);
        self.send(Method::POST, &path, Some(json!({ "body": body }))).await.map(drop)
    }

    pub async fn close(&self, issue: IssueNumber, closing: Closing) -> Result<(), ApiError> {
        let reason = match closing {
            Closing::Completed => "completed",
            Closing::NotPlanned => "not_planned",
        };
        let body = json!({ "state": "closed", "state_reason": reason });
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
        Ok(Page { items: parse(&body)?, next: next_page(&headers) })
    }

    async fn send(
        &self,
        method: Method,
        path: &str,
        body: Option<Value>,
    ) -> Result<(HeaderMap, String), ApiError> {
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

fn next_page(headers: &HeaderMap) -> Option<Cursor> {
    let links = headers.get_all(LINK).iter().filter_map(|value| value.to_str().ok());
    let next =
        links.flat_map(|links| links.split('<')).find(|link| link.contains(r#"rel="next""#))?;
    let (_, query) = next.split_once('>')?.0.split_once('?')?;
    Some(Cursor(query.to_owned()))
}
