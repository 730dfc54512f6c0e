//! Lists the repository's issues and comments since a given time.

use http::{HeaderMap, header::LINK};
use jiff::{SignedDuration, Timestamp};
use serde::de::DeserializeOwned;

use super::{ApiError, Comment, GitHub, Issue};

/// The page size for comments. A reply is about 30 KB, so a full page of 100 would double a run's
/// memory.
pub(super) const COMMENTS_PER_PAGE: &str = "per_page=50";

/// The items that have been read from a list, oldest first. An item can appear twice.
pub struct Listing<T> {
    pub items: Vec<T>,
    /// The time from which the list is still unread, or `None` if the list was read to its end.
    pub unread_from: Option<Timestamp>,
    pub pages: usize,
}

/// Whether a list of issues includes the closed ones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ClosedIssues {
    Included,
    Excluded,
}

/// How much of a list is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PageLimit {
    Unlimited,
    /// The first page, and as many more as the run's budget allows.
    WithinBudget,
}

impl GitHub {
    /// Lists the issues and pull requests that were opened or changed at or after `since`.
    pub async fn issues(
        &self,
        since: Timestamp,
        closed: ClosedIssues,
    ) -> Result<Listing<Issue>, ApiError> {
        let state = if closed == ClosedIssues::Included { "all" } else { "open" };
        let query = format!("state={state}&sort=updated&direction=asc&per_page=100");
        let updated_at = |issue: &Issue| issue.updated_at;
        self.list(&self.issues, &query, since, PageLimit::WithinBudget, updated_at).await
    }

    /// Lists the comments that were written or edited at or after `since`.
    pub async fn comments(&self, since: Timestamp) -> Result<Listing<Comment>, ApiError> {
        let path = format!("{}/comments", self.issues);
        let query = format!("sort=created&direction=asc&{COMMENTS_PER_PAGE}");
        let created_at = |comment: &Comment| comment.created_at;
        self.list(&path, &query, since, PageLimit::WithinBudget, created_at).await
    }

    /// Reads a list page by page. `time` returns the time by which the list is sorted.
    ///
    /// Where possible, each page is requested by the time at which the previous page ended. Paging
    /// by number would skip an item whenever an earlier item moved or was deleted meanwhile.
    pub(super) async fn list<T: DeserializeOwned>(
        &self,
        path: &str,
        query: &str,
        mut since: Timestamp,
        limit: PageLimit,
        time: fn(&T) -> Option<Timestamp>,
    ) -> Result<Listing<T>, ApiError> {
        let mut items = Vec::new();
        let mut pages = 0;
        // The query of the next page, when that page has to be requested by number.
        let mut numbered = None;
        while pages == 0
            || numbered.is_some()
            || limit == PageLimit::Unlimited
            || self.may_read_another_page()
        {
            let query = numbered.take().unwrap_or_else(|| query_since(query, since));
            let (headers, page): (_, Vec<T>) = self.get(&format!("{path}?{query}")).await?;
            let page_end = page.last().and_then(time);
            items.extend(page);
            pages += 1;

            let Some(next_query) = next_page(&headers) else {
                return Ok(Listing { items, unread_from: None, pages });
            };
            // Gitea has no rate limit, and only one order for each list, so on Gitea the whole
            // list is read by page number.
            match page_end {
                Some(end) if end > since && self.has_rate_limit() => since = end,
                _ => numbered = Some(next_query),
            }
        }
        Ok(Listing { items, unread_from: Some(since), pages })
    }
}

/// Returns the query with a `since` parameter added, unless the list is read from its start.
fn query_since(query: &str, since: Timestamp) -> String {
    if since <= Timestamp::UNIX_EPOCH {
        return query.to_owned();
    }
    // GitHub may leave out the exact second that it is given.
    let second_before = since - SignedDuration::from_secs(1);
    format!("{query}&since={}", second_before.strftime("%FT%TZ"))
}

/// Returns the query string of the next page, or `None` on the last page. The rest of the next
/// page's URL is ignored, so that the token is never sent to another host.
pub(super) fn next_page(headers: &HeaderMap) -> Option<String> {
    let links = headers.get_all(LINK).iter().filter_map(|value| value.to_str().ok());
    let link =
        links.flat_map(|links| links.split('<')).find(|link| link.contains(r#"rel="next""#))?;
    let (url, _) = link.split_once('>')?;
    let (_, query) = url.split_once('?')?;
    Some(query.to_owned())
}
