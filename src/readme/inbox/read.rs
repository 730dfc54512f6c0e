//! Reads everything that has been posted since the cursors. GitHub cancels waiting runs, so a run
//! cannot read only the post that started it.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context as _, Result, anyhow};
use futures_util::future::join;
use jiff::Timestamp;

use super::{
    Inbox, Trigger,
    cursors::{Cursors, next_cursor},
    post::Post,
    signature,
};
use crate::readme::{
    config::Config,
    github::{ApiError, Comment, GitHub, Issue},
    referee::{Address, CommentId, IssueNumber},
};

/// The result of reading GitHub's lists of issues and comments once.
pub struct Arrivals {
    /// The posts that can be decided now, parsed, oldest first. Some may have been decided before.
    pub(super) posts: Vec<Post>,
    pub(super) issues: BTreeMap<IssueNumber, Issue>,
    /// The issues that are open and whose titles are commands.
    pub(super) open_moves: BTreeSet<IssueNumber>,
    /// The bot's own issues about an outage, open or closed.
    pub(super) outages: Vec<Issue>,
    /// When each of the bot's replies was written, keyed by its thread and its signature.
    pub(super) replies: BTreeMap<(IssueNumber, String), Timestamp>,
    pub(super) newest_comment: Option<CommentId>,
    /// The cursors from which the lists were read.
    cursors: Cursors,
    pub(super) next_cursors: Cursors,
    /// The time from which a list is still unread, or `None` if both were read to their ends. Later
    /// posts wait for the next run, except the post that started this run.
    pub(super) unread_from: Option<Timestamp>,
    /// Whether a list had more than one page.
    pub(super) had_several_pages: bool,
}

/// Lists the new issues and comments, and fetches the run's own post if no list shows it.
pub(crate) async fn read(
    github: &GitHub,
    inbox: &Inbox,
    trigger: Option<&Trigger>,
    config: &Config,
) -> Result<Arrivals> {
    let own = trigger.map(Trigger::address);
    let cursors = inbox.cursors.unwrap_or_else(|| Cursors::starting(github.now()));
    let (issues, comments) = join(
        github.issues(cursors.issues, cursors.closed_issues()),
        github.comments(cursors.comments),
    )
    .await;
    let mut issues = issues.map_err(explain_list_error).context("cannot list the issues")?;
    let mut comments = comments.context("cannot list the comments")?;

    // A new inbox's cursors come from GitHub's clock, which is known only after the first response.
    let cursors = inbox.cursors.unwrap_or_else(|| Cursors::starting(github.now()));
    let unread_from = issues.unread_from.into_iter().chain(comments.unread_from).min();
    let until = unread_from.unwrap_or(github.now());
    let issue_times = issues.items.iter().filter_map(|issue| issue.updated_at);
    let comment_times = comments.items.iter().filter_map(|comment| comment.created_at);
    let next_cursors =
        cursors.advanced(next_cursor(issue_times, until), next_cursor(comment_times, until));
    if let Some(own) = own {
        fetch_if_unlisted(github, inbox, own, &mut issues.items, &mut comments.items).await?;
    }

    let mut arrivals = Arrivals {
        posts: Vec::new(),
        issues: BTreeMap::new(),
        open_moves: BTreeSet::new(),
        outages: Vec::new(),
        replies: BTreeMap::new(),
        newest_comment: None,
        cursors,
        next_cursors,
        unread_from,
        had_several_pages: issues.pages + comments.pages > 2 || unread_from.is_some(),
    };
    // A list can show an item twice. The later copy is the newer.
    let issues: BTreeMap<_, _> =
        issues.items.into_iter().map(|issue| (issue.number, issue)).collect();
    let comments: BTreeMap<_, _> =
        comments.items.into_iter().map(|comment| (comment.id, comment)).collect();
    let link_prose = config.messages.link_prose();
    for issue in issues.into_values() {
        if github.has_opened(&issue, signature::OUTAGE).await? {
            arrivals.outages.push(issue);
        } else {
            arrivals.add_issue(issue, own, &link_prose);
        }
    }
    for comment in comments.values() {
        let is_signed = comment.last_line().starts_with(signature::OPENING);
        if is_signed && github.is_the_bot(comment.user.as_ref()).await? {
            arrivals.add_reply(comment);
        } else {
            arrivals.add_comment(comment, own);
        }
    }
    if let Some(ends) = config.settings.ends {
        redate_late_renames(github, inbox, &mut arrivals, ends.end()).await?;
    }
    arrivals.sort_posts();
    Ok(arrivals)
}

/// Dates each new issue that was retitled after the end of play by its last change. This needs the
/// issue's events, since the list alone cannot tell a new title from a comment or a label.
async fn redate_late_renames(
    github: &GitHub,
    inbox: &Inbox,
    arrivals: &mut Arrivals,
    end: Timestamp,
) -> Result<()> {
    for post in &mut arrivals.posts {
        let Address { thread, comment, .. } = post.address;
        let is_a_new_move =
            comment.is_none() && post.input.is_some() && !inbox.handled.contains(thread);
        if !is_a_new_move || post.at > end {
            continue;
        }
        let Some(changed) = arrivals.issues.get(&thread).and_then(|issue| issue.updated_at) else {
            continue;
        };
        if changed <= end {
            continue;
        }
        let was_renamed =
            github.was_renamed_after(thread, end).await.context("cannot read an issue's events")?;
        if was_renamed {
            post.at = changed;
        }
    }
    Ok(())
}

/// Fetches the issue and the comment that started the run, if they are undecided and the lists lack
/// them.
async fn fetch_if_unlisted(
    github: &GitHub,
    inbox: &Inbox,
    own: Address,
    issues: &mut Vec<Issue>,
    comments: &mut Vec<Comment>,
) -> Result<()> {
    // A comment can be written before its issue is listed, so a comment's run may need the issue
    // too.
    if !inbox.handled.contains(own.thread)
        && issues.iter().all(|issue| issue.number != own.thread)
        && let Some(issue) = none_if_deleted(github.issue(own.thread).await, own)?
    {
        issues.push(issue);
    }
    if let Some(id) = own.comment
        && !inbox.recent.contains(own)
        && comments.iter().all(|comment| comment.id != id)
        && let Some(comment) = none_if_deleted(github.comment(id).await, own)?
    {
        comments.push(comment);
    }
    Ok(())
}

impl Arrivals {
    /// Returns when the bot answered this post, or `None` if the list showed no reply.
    pub(super) fn answered_at(&self, address: Address) -> Option<Timestamp> {
        self.replies.get(&(address.thread, signature::of(address))).copied()
    }

    fn add_issue(&mut self, issue: Issue, own: Option<Address>, link_prose: &str) {
        if let Some(post) = Post::of_issue(&issue, link_prose, self.cursors.issues) {
            if issue.is_open() && post.input.is_some() {
                self.open_moves.insert(issue.number);
            }
            // A closed move is withdrawn only if its own author closed it.
            let is_recent = issue.created_at >= Some(self.cursors.remembered_from);
            let is_still_valid = issue.is_open() || (issue.was_closed_by_another() && is_recent);
            let is_own = own.is_some_and(|own| own.thread == issue.number);
            if is_still_valid
                && !issue.is_a_pull_request()
                && (is_own || self.is_read_up_to(issue.created_at))
            {
                self.add_post(post);
            }
        }
        self.issues.insert(issue.number, issue);
    }

    fn add_comment(&mut self, comment: &Comment, own: Option<Address>) {
        self.newest_comment = self.newest_comment.max(Some(comment.id));
        // A comment from before the cursor is listed only because it has been edited.
        let is_due = if own.is_some_and(|own| own.comment == Some(comment.id)) {
            comment.created_at >= Some(self.cursors.remembered_from)
        } else {
            comment.created_at >= Some(self.cursors.comments)
                && self.is_read_up_to(comment.created_at)
        };
        if is_due
            && let Some(thread) = comment.thread()
            && let Some(post) = Post::of_comment(thread, comment)
        {
            self.add_post(post);
        }
    }

    fn add_reply(&mut self, reply: &Comment) {
        if let Some(thread) = reply.thread()
            && let Some(at) = reply.created_at
        {
            self.replies.insert((thread, reply.last_line().to_owned()), at);
        }
    }

    /// Adds a post, unless it has no command and is older than the posts that the inbox remembers.
    fn add_post(&mut self, post: Post) {
        if post.input.is_some() || post.at >= self.cursors.remembered_from {
            self.posts.push(post);
        }
    }

    /// Returns `true` if both lists have been read up to this time, so that no earlier post is
    /// still to come.
    fn is_read_up_to(&self, time: Option<Timestamp>) -> bool {
        self.unread_from.is_none_or(|unread| time < Some(unread))
    }

    /// Sorts the posts by time. An issue goes before its own comments, however late it became a
    /// move.
    fn sort_posts(&mut self) {
        self.posts.sort_by_key(|post| {
            let Address { thread, comment, .. } = post.address;
            let time = match self.issues.get(&thread) {
                Some(issue) if comment.is_none() && issue.comments > Some(0) => issue.created_at,
                _ => None,
            };
            (time.unwrap_or(post.at), comment, thread)
        });
    }
}

/// Returns the fetched issue or comment, or `None` if it has been deleted.
fn none_if_deleted<T>(read: Result<T, ApiError>, post: Address) -> Result<Option<T>> {
    match read {
        Err(ApiError::Gone(_)) => Ok(None),
        other => other
            .map(Some)
            .with_context(|| format!("cannot read {post}, which waits for the next run")),
    }
}

/// Converts an error from listing the issues, and adds advice if GitHub could not find the list.
fn explain_list_error(error: ApiError) -> anyhow::Error {
    match error {
        ApiError::Gone(status) => anyhow!(
            "GitHub answered {status}. Check that issues are turned on under Settings > General > Features, \
             and that the workflow has the permission `issues: write`. If the repository has just been \
             renamed, the next run carries on"
        ),
        other => other.into(),
    }
}
