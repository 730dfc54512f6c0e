//! Reads single comments, and posts comments without duplicates.

use http::Method;
use jiff::Timestamp;
use serde_json::json;
use tokio::time::sleep;

use super::{
    ApiError, Comment, GitHub,
    lists::{COMMENTS_PER_PAGE, PageLimit},
    model::{User, last_line},
};
use crate::readme::referee::{CommentId, IssueNumber};

impl GitHub {
    pub async fn comment(&self, CommentId(id): CommentId) -> Result<Comment, ApiError> {
        Ok(self.get(&format!("{}/comments/{id}", self.issues)).await?.1)
    }

    /// Posts a comment at most once. GitHub has no idempotency key, so the comment's last line
    /// serves as one: before each retry, the thread's comments from `since` on are searched for
    /// that line.
    pub async fn post_once(
        &self,
        thread: IssueNumber,
        body: &str,
        since: Timestamp,
    ) -> Result<(), ApiError> {
        let path = self.thread_path(thread);
        let mut has_tried = false;
        self.with_retries(async || {
            if has_tried {
                sleep(self.recovery_delay()).await;
                if self.has_posted(thread, last_line(body), since).await? {
                    return Ok(());
                }
            }
            has_tried = true;
            self.write(Method::POST, &path, json!({ "body": body })).await.map(drop)
        })
        .await
    }

    /// Returns `true` if the bot has written a comment with this last line in the thread, at or
    /// after `since`.
    pub async fn has_posted(
        &self,
        thread: IssueNumber,
        last_line: &str,
        since: Timestamp,
    ) -> Result<bool, ApiError> {
        let path = self.thread_path(thread);
        let created_at = |comment: &Comment| comment.created_at;
        let comments =
            self.list(&path, COMMENTS_PER_PAGE, since, PageLimit::Unlimited, created_at).await?;
        for comment in comments.items {
            if comment.last_line() == last_line && self.is_the_bot(comment.user.as_ref()).await? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Returns `true` if an author may be the bot. An app's token cannot look up its own account,
    /// so every app counts as the bot.
    pub async fn is_the_bot(&self, author: Option<&User>) -> Result<bool, ApiError> {
        let Some(author) = author else { return Ok(false) };
        if author.is_an_app() {
            return Ok(true);
        }
        if author.id.is_none() {
            return Ok(false);
        }
        let fetch_own_id = async || match self.get::<User>("/user").await {
            Ok((_, account)) => Ok(account.id),
            Err(ApiError::Forbidden(_) | ApiError::Gone(_) | ApiError::Rejected(..)) => Ok(None),
            Err(error) => Err(error),
        };
        let own_id = self.own_id.get_or_try_init(fetch_own_id).await?;
        Ok(*own_id == author.id)
    }

    fn thread_path(&self, issue: IssueNumber) -> String {
        format!("{}/{}/comments", self.issues, issue.0)
    }
}
