//! Reading what has been posted since the cursors. GitHub cancels waiting runs, so no run reads just
//! the post that started it.

use std::collections::BTreeMap;

use anyhow::{Context as _, Result, anyhow};
use jiff::Timestamp;

use super::{
    Inbox,
    cursors::{Cursors, after_reading},
    signature,
};
use crate::readme::{
    github::{ApiError, Comment, GitHub, Issue},
    referee::{Address, CommentId, IssueNumber},
};

/// The most pages of each list that are read at a time.
const MAX_PAGES: usize = 20;

pub struct Arrivals {
    pub(super) issues: BTreeMap<IssueNumber, Issue>,
    /// The bot's own issues about an outage, open or closed.
    pub(super) outages: Vec<Issue>,
    /// Everybody's comments but the bot's.
    pub(super) comments: BTreeMap<CommentId, Comment>,
    /// When each reply of the bot's was written, by its thread and its signature.
    pub(super) replies: BTreeMap<(IssueNumber, String), Timestamp>,
    /// The time and the text of the bot's latest reply.
    pub latest_reply: Option<(Timestamp, String)>,
    /// The cursors from which all this was read, and those for the next run.
    pub(super) cursors: [Cursors; 2],
    /// The time at which a list was broken off. Later posts wait for the next reading, except the run's own.
    pub unread_from: Option<Timestamp>,
    pub pages: usize,
}

/// `own` is the post that started the run, which is fetched if no list shows it. A new inbox
/// starts at `start`, or else now.
pub async fn read(
    github: &GitHub,
    inbox: &Inbox,
    own: Option<Address>,
    start: Option<Timestamp>,
) -> Result<Arrivals> {
    let max_pages = if inbox.outbox.is_full() { 0 } else { MAX_PAGES };
    let first = || Cursors::starting(github.now().min(start.unwrap_or(Timestamp::MAX)));
    let cursors = inbox.cursors.unwrap_or_else(first);
    let issues = github.issues(cursors.issues, cursors.closed_issues(), max_pages).await;
    let mut issues = issues.map_err(explain).context("cannot list the issues")?;
    // Only now is GitHub's time known.
    let (cursors, now) = (inbox.cursors.unwrap_or_else(first), github.now());
    let mut comments =
        github.comments(cursors.comments, max_pages).await.context("cannot list the comments")?;

    let unread_from = issues.unread_from.into_iter().chain(comments.unread_from).min();
    let until = unread_from.unwrap_or(now);
    let next = cursors.advanced(
        after_reading(issues.items.iter().filter_map(|issue| issue.updated_at), until),
        after_reading(comments.items.iter().filter_map(|comment| comment.created_at), until),
    );
    if let Some(own @ Address { thread, .. }) = own {
        // A comment can be written before its issue is listed, and so be the first to tell of it.
        if !inbox.handled.contains(thread)
            && issues.items.iter().all(|issue| issue.number != thread)
        {
            issues.items.extend(unless_deleted(github.issue(thread).await, own)?);
        }
        let is_missing = |id: &CommentId| {
            !inbox.recent.contains(own) && comments.items.iter().all(|comment| comment.id != *id)
        };
        if let Some(id) = own.comment.filter(is_missing) {
            comments.items.extend(unless_deleted(github.comment(id).await, own)?);
        }
    }

    let mut arrivals = Arrivals {
        pages: issues.pages + comments.pages,
        issues: BTreeMap::new(),
        outages: Vec::new(),
        comments: BTreeMap::new(),
        replies: BTreeMap::new(),
        latest_reply: None,
        cursors: [cursors, next],
        unread_from,
    };
    for issue in issues.items {
        match github.has_opened(&issue, signature::OUTAGE).await? {
            true => arrivals.outages.push(issue),
            false => _ = arrivals.issues.insert(issue.number, issue),
        }
    }
    for comment in comments.items {
        let is_a_reply = comment.last_line().starts_with(signature::OPENING)
            && github.is_the_bot(comment.user.as_ref()).await?;
        match comment.thread().zip(comment.created_at).filter(|_| is_a_reply) {
            Some((thread, at)) => {
                arrivals.replies.insert((thread, comment.last_line().to_owned()), at);
                arrivals.latest_reply = comment.body.map(|body| (at, body));
            }
            None => _ = arrivals.comments.insert(comment.id, comment),
        }
    }

    Ok(arrivals)
}

impl Arrivals {
    /// When the bot answered this post, if the list has shown that.
    pub(super) fn answered(&self, address: Address) -> Option<Timestamp> {
        self.replies.get(&(address.thread, signature::of(address))).copied()
    }
}

fn unless_deleted<T>(read: Result<T, ApiError>, post: Address) -> Result<Option<T>> {
    match read {
        Err(ApiError::Gone(_)) => Ok(None),
        other => other
            .map(Some)
            .with_context(|| format!("cannot read {post}, which waits for the next run")),
    }
}

fn explain(error: ApiError) -> anyhow::Error {
    match error {
        ApiError::Gone(status) => anyhow!(
            "GitHub answered {status}. Check that issues are turned on under Settings > General > Features, \
             and that the workflow has the permission `issues: write`. If the repository has just been \
             renamed, the next run carries on"
        ),
        other => other.into(),
    }
}
