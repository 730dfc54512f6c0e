//! The issues that the bot opens itself. The bot recognises each one by its last line.

use http::Method;
use serde_json::json;
use tokio::time::sleep;

use super::{ApiError, CloseReason, GitHub, Issue, lists::next_page, model::last_line, parse};
use crate::readme::referee::IssueNumber;

/// How many pages of open issues are searched for one of the bot's.
const MAX_PAGES: usize = 30;

impl GitHub {
    /// Opens an issue and returns its number. If the bot already has an open issue with the same
    /// last line, that issue's body is updated instead.
    pub async fn open_once(&self, title: &str, body: &str) -> Result<IssueNumber, ApiError> {
        let mut has_tried = false;
        self.with_retries(async || {
            if has_tried {
                sleep(self.recovery_delay()).await;
            }
            has_tried = true;
            let Some(open) = self.find_own_issue(last_line(body)).await? else {
                let issue = json!({ "title": title, "body": body });
                let opened = self.write(Method::POST, &self.issues, issue).await?;
                return Ok(parse::<Issue>(&opened)?.number);
            };
            if open.body.as_deref() != Some(body) {
                self.replace_body(open.number, body).await?;
            }
            Ok(open.number)
        })
        .await
    }

    /// Replaces the text of an issue, open or closed.
    pub async fn edit(&self, issue: IssueNumber, body: &str) -> Result<(), ApiError> {
        self.with_retries(async || self.replace_body(issue, body).await).await
    }

    async fn replace_body(&self, issue: IssueNumber, body: &str) -> Result<(), ApiError> {
        let path = format!("{}/{}", self.issues, issue.0);
        self.write(Method::PATCH, &path, json!({ "body": body })).await.map(drop)
    }

    /// Closes the bot's open issue with this last line, if there is one.
    pub async fn close_own_issue(&self, last_line: &str) -> Result<(), ApiError> {
        let Some(open) = self.find_own_issue(last_line).await? else { return Ok(()) };
        self.close(open.number, CloseReason::NotPlanned, None).await
    }

    /// Returns `true` if the bot opened this issue and the issue ends with this line.
    pub async fn has_opened(&self, issue: &Issue, last_line: &str) -> Result<bool, ApiError> {
        Ok(issue.last_line() == last_line && self.is_the_bot(issue.user.as_ref()).await?)
    }

    /// Returns the bot's newest open issue with this last line, or `None` if none is found.
    async fn find_own_issue(&self, last_line: &str) -> Result<Option<Issue>, ApiError> {
        let mut query = Some("state=open&per_page=100".to_owned());
        for _ in 0..MAX_PAGES {
            let Some(page) = query else { break };
            let (headers, issues): (_, Vec<Issue>) =
                self.get(&format!("{}?{page}", self.issues)).await?;
            for issue in issues {
                if self.has_opened(&issue, last_line).await? {
                    return Ok(Some(issue));
                }
            }
            query = next_page(&headers);
        }
        Ok(None)
    }
}
