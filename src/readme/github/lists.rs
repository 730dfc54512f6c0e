//! Reading the repository's issues and comments from a time on.

use http::{HeaderMap, header::LINK};
use jiff::{SignedDuration, Timestamp};
use serde::de::DeserializeOwned;

use super::{ApiError, Comment, GitHub, Issue};

/// A reply is some 30 KB, so a full page of 100 would double a run's memory.
pub(super) const COMMENTS_A_PAGE: &str = "per_page=50";

/// What has been read of a list, oldest first. An item can be in it twice.
pub struct Listing<T> {
    pub items: Vec<T>,
    /// The time at which the reading was broken off, if it was.
    pub unread_from: Option<Timestamp>,
    pub pages: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Closed {
    Included,
    LeftOut,
}

/// How much of a list is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    Whole,
    /// The first page, and as many more as the run's budget allows.
    WithinBudget,
}

impl GitHub {
    /// The issues and pull requests that were opened or changed from this time on.
    pub async fn issues(
        &self,
        since: Timestamp,
        closed: Closed,
    ) -> Result<Listing<Issue>, ApiError> {
        let state = if closed == Closed::Included { "all" } else { "open" };
        let query = format!("state={state}&sort=updated&direction=asc&per_page=100");
        self.list(&self.issues, &query, since, Reach::WithinBudget, |issue: &Issue| {
            issue.updated_at
        })
        .await
    }

    /// The comments that were written or edited from this time on.
    pub async fn comments(&self, since: Timestamp) -> Result<Listing<Comment>, ApiError> {
        let (path, query) = (
            format!("{}/comments", self.issues),
            format!("sort=created&direction=asc&{COMMENTS_A_PAGE}"),
        );
        self.list(&path, &query, since, Reach::WithinBudget, |comment: &Comment| comment.created_at)
            .await
    }

    /// Each page is asked for by the time at which the last one ended. By number, an item would be
    /// skipped whenever an earlier one moved or was deleted meanwhile.
    pub(super) async fn list<T: DeserializeOwned>(
        &self,
        path: &str,
        query: &str,
        mut since: Timestamp,
        reach: Reach,
        time: fn(&T) -> Option<Timestamp>,
    ) -> Result<Listing<T>, ApiError> {
        let (mut items, mut pages, mut numbered) = (Vec::new(), 0, None);
        while pages == 0 || numbered.is_some() || reach == Reach::Whole || self.may_read_on() {
            let query = numbered.take().unwrap_or_else(|| match since > Timestamp::UNIX_EPOCH {
                // GitHub may leave out the very second that it is given.
                true => format!(
                    "{query}&since={}",
                    (since - SignedDuration::from_secs(1)).strftime("%FT%TZ")
                ),
                false => query.to_owned(),
            });
            let (headers, page): (_, Vec<T>) = self.get(&format!("{path}?{query}")).await?;
            // Gitea has no limits, and one order for each list, so there the whole list is read.
            let end = page.last().and_then(time).filter(|&end| end > since && self.has_limits());
            items.extend(page);
            pages += 1;
            match (next_page(&headers), end) {
                (None, _) => return Ok(Listing { items, unread_from: None, pages }),
                (_, Some(end)) => since = end,
                (next, None) => numbered = next,
            }
        }
        Ok(Listing { items, unread_from: Some(since), pages })
    }
}

/// The next page's query string. The rest of its address is not followed, so the token stays with one host.
pub(super) fn next_page(headers: &HeaderMap) -> Option<String> {
    let links = headers.get_all(LINK).iter().filter_map(|value| value.to_str().ok());
    let link =
        links.flat_map(|links| links.split('<')).find(|link| link.contains(r#"rel="next""#))?;
    Some(link.split_once('>')?.0.split_once('?')?.1.to_owned())
}
