//! Reading one comment, and posting one just once.

use http::Method;
use jiff::Timestamp;
use serde_json::json;
use tokio::time::sleep;

use super::{
    ApiError, Comment, GitHub,
    lists::{COMMENTS_A_PAGE, Reach},
    model::{User, last_line},
};
use crate::readme::referee::{CommentId, IssueNumber};

impl GitHub {
    pub async fn comment(&self, CommentId(id): CommentId) -> Result<Comment, ApiError> {
        Ok(self.get(&format!("{}/comments/{id}", self.issues)).await?.1)
    }

    /// Posts a comment. GitHub has no key against repeats, so its last line serves as one: before any
    /// further try, the thread is searched for that line from `since` on.
    pub async fn post_once(
        &self,
        thread: IssueNumber,
        body: &str,
        since: Timestamp,
    ) -> Result<(), ApiError> {
        let (path, mut has_tried) = (self.thread_path(thread), false);
        self.with_retries(async || {
            if std::mem::replace(&mut has_tried, true) {
                sleep(self.time_to_settle()).await;
                if self.has_posted(thread, last_line(body), since).await? {
                    return Ok(());
                }
            }
            self.write(Method::POST, &path, json!({ "body": body })).await.map(drop)
        })
        .await
    }

    /// Whether the bot has written a comment with this last line in a thread, from this time on.
    pub async fn has_posted(
        &self,
        thread: IssueNumber,
        last_line: &str,
        since: Timestamp,
    ) -> Result<bool, ApiError> {
        let (path, written) = (self.thread_path(thread), |comment: &Comment| comment.created_at);
        for comment in self.list(&path, COMMENTS_A_PAGE, since, Reach::Whole, written).await?.items
        {
            if comment.last_line() == last_line && self.is_the_bot(comment.user.as_ref()).await? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether an author may be the bot. An app's token cannot ask who it is, so any app may be.
    pub async fn is_the_bot(&self, author: Option<&User>) -> Result<bool, ApiError> {
        let Some(author) = author else { return Ok(false) };
        let ask = async || match self.get::<User>("/user").await {
            Ok((_, us)) => Ok(us.id),
            Err(ApiError::Forbidden(_) | ApiError::Gone(_) | ApiError::Rejected(..)) => Ok(None),
            Err(error) => Err(error),
        };
        Ok(author.is_an_app()
            || (author.id.is_some() && *self.own_id.get_or_try_init(ask).await? == author.id))
    }

    fn thread_path(&self, issue: IssueNumber) -> String {
        format!("{}/{}/comments", self.issues, issue.0)
    }
}
