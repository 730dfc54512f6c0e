//! Reading and writing comments.

use http::Method;
use jiff::Timestamp;
use serde_json::json;

use super::{ApiError, Comment, Cursor, GitHub, Order, Page, model::User, parse};
use crate::readme::referee::{Address, CommentId, IssueNumber, comment::signature::Signature};

/// Comments to a page. A reply is some 30 KB, so a full page would double a run's memory.
const PER_PAGE: usize = 50;
/// The most pages of one thread that are searched for a reply.
const MAX_PAGES: usize = 20;

/// How much of a long thread is searched for a reply.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Search {
    Thorough,
    /// The first page and the last, which is enough for a reply that is too new for the repository's list.
    Ends,
}

impl GitHub {
    /// The comments of the whole repository that were written or edited from this time on.
    pub async fn comments(
        &self,
        since: Timestamp,
        order: Order,
        cursor: Option<&Cursor>,
    ) -> Result<Page<Comment>, ApiError> {
        let first = format!("{}&{}", query(Some(since)), order.query());
        self.page(&format!("{}/comments", self.issues), cursor.map_or(&first, |cursor| &cursor.0))
            .await
    }

    /// One page, from 1, of an issue's comments, oldest first.
    pub async fn thread(&self, issue: IssueNumber, page: usize) -> Result<Page<Comment>, ApiError> {
        self.page(&self.thread_path(issue), &format!("{}&page={page}", query(None))).await
    }

    pub async fn comment(&self, CommentId(id): CommentId) -> Result<Comment, ApiError> {
        parse(&self.send(Method::GET, &format!("{}/comments/{id}", self.issues), None).await?.1)
    }

    pub async fn post_comment(&self, issue: IssueNumber, body: &str) -> Result<(), ApiError> {
        self.send(Method::POST, &self.thread_path(issue), Some(json!({ "body": body })))
            .await
            .map(drop)
    }

    /// Whether this address has had its reply, at any time or from `since` on.
    pub async fn has_replied(
        &self,
        address: Address,
        since: Option<Timestamp>,
        search: Search,
    ) -> Result<bool, ApiError> {
        let search_page = async |number| {
            let query = format!("{}&page={number}", query(since));
            let page: Page<Comment> = self.page(&self.thread_path(address.thread), &query).await?;
            for comment in &page.items {
                if self
                    .signature_of(comment)
                    .await?
                    .is_some_and(|signature| signature.to == address.to)
                {
                    return Ok((true, page.last));
                }
            }
            Ok::<_, ApiError>((false, page.last))
        };
        let (mut is_found, last) = search_page(1).await?;
        let mut pages = (2..=last).rev().take(if search == Search::Ends { 1 } else { MAX_PAGES });
        while !is_found && let Some(number) = pages.next() {
            (is_found, _) = search_page(number).await?;
        }
        Ok(is_found)
    }

    /// A comment's signature, if it is a reply of ours. Anyone can type one, so the author counts.
    pub async fn signature_of(&self, comment: &Comment) -> Result<Option<Signature>, ApiError> {
        let signature = comment.body.as_deref().and_then(Signature::read);
        Ok(match &comment.user {
            Some(author) if signature.is_some() && self.is_us(author).await? => signature,
            _ => None,
        })
    }

    async fn is_us(&self, author: &User) -> Result<bool, ApiError> {
        if author.is_an_app() {
            return Ok(true);
        }
        // A person's token comments as that person. An app's token may not ask who it is.
        let ask = async || match self.send(Method::GET, "/user", None).await {
            Ok((_, body)) => parse::<User>(&body).map(|us| us.id),
            Err(ApiError::Forbidden(_) | ApiError::Gone(_) | ApiError::Rejected(..)) => Ok(None),
            Err(error) => Err(error),
        };
        Ok(author.id.is_some() && *self.own_id.get_or_try_init(ask).await? == author.id)
    }

    fn thread_path(&self, issue: IssueNumber) -> String {
        format!("{}/{}/comments", self.issues, issue.0)
    }
}

fn query(since: Option<Timestamp>) -> String {
    let since = since.map(|since| format!("&since={}", since.strftime("%FT%TZ")));
    format!("per_page={PER_PAGE}{}", since.unwrap_or_default())
}
