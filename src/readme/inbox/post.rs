//! An issue or a comment, as the game sees it.

use jiff::Timestamp;

use crate::readme::{
    github::{Comment, Event, Issue},
    parse::{comment, title},
    referee::{Address, Input, IssueNumber, Player},
};

pub struct Post {
    pub address: Address,
    /// `None` if the account has been deleted.
    pub author: Option<Player>,
    /// When it came to say what it says.
    pub at: Timestamp,
    /// What it asks for, or `None` for talk.
    pub input: Option<Input>,
}

/// The issue or the comment that started a run, as the event has it.
pub struct Trigger {
    issue: Issue,
    comment: Option<Comment>,
    /// Who started the run. Somebody other than its author can edit or reopen an issue.
    pub(super) sender: Option<Player>,
    /// When they did so.
    pub(super) at: Timestamp,
}

impl Post {
    /// `read_to` is the time up to which the issues have been read before.
    pub fn of_issue(issue: &Issue, link_prose: &str, read_to: Timestamp) -> Option<Self> {
        // A reopening or a new title makes a move of an issue only then. A comment, a label or a
        // closing changes the issue's time too, but must not make a move look later than it was.
        let has_another_cause =
            issue.comments > Some(0) || !issue.labels().is_empty() || !issue.is_open();
        let created = issue.created_at?;
        let was_a_move_at_once = has_another_cause && !issue.was_reopened() && created >= read_to;
        let [title, body] =
            [&issue.title, &issue.body].map(|text| text.as_deref().unwrap_or_default());
        let input = title::parse(title, body, link_prose);
        (input.is_some() || title::starts_a_run(title, body)).then(|| Self {
            address: Address::of_issue(issue.number),
            author: issue.author(),
            at: issue.updated_at.filter(|_| !was_a_move_at_once).unwrap_or(created),
            input,
        })
    }

    /// Another bot's comment is no post: "P1" from a triage bot is not meant for the game.
    pub fn of_comment(thread: IssueNumber, written: &Comment) -> Option<Self> {
        if written.is_by_an_app() {
            return None;
        }
        let command = written.body.as_deref().and_then(comment::parse);
        Some(Self {
            address: Address::of_comment(thread, written.id),
            author: written.author(),
            at: written.created_at?,
            input: command.map(|command| Input { command, origin: None }),
        })
    }
}

impl Trigger {
    /// `None` if a push, a schedule or the owner's button started the run.
    pub fn of(event: Event) -> Option<Self> {
        let Event { action, sender, issue, comment, .. } = event;
        let issue = issue?;
        let at = match &comment {
            Some(comment) => comment.created_at,
            None if action.as_deref() == Some("opened") => issue.created_at,
            None => issue.updated_at,
        };
        let mut trigger = Self { issue, comment, sender: None, at: at.unwrap_or_default() };
        trigger.sender = sender.map_or_else(|| trigger.author(), |sender| sender.player());
        Some(trigger)
    }

    pub fn address(&self) -> Address {
        Address {
            thread: self.issue.number,
            comment: self.comment.as_ref().map(|comment| comment.id),
            lapse: None,
        }
    }

    /// Who wrote it, or `None` if the account has been deleted.
    pub fn author(&self) -> Option<Player> {
        self.comment.as_ref().map_or_else(|| self.issue.author(), Comment::author)
    }

    pub(super) fn thread_opened(&self) -> Option<Timestamp> {
        self.issue.created_at
    }

    /// The post, if the title of its thread is meant for the game. Only the inbox knows that for sure.
    pub(super) fn post_in_a_move(&self, link_prose: &str) -> Option<Post> {
        Post::of_issue(&self.issue, link_prose, Timestamp::MIN)?.input?;
        self.post(link_prose)
    }

    pub(super) fn post(&self, link_prose: &str) -> Option<Post> {
        match &self.comment {
            Some(comment) => Post::of_comment(self.issue.number, comment),
            None => Post::of_issue(&self.issue, link_prose, Timestamp::MIN),
        }
    }
}
