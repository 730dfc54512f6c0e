//! An issue or a comment, as the game sees it.

use jiff::Timestamp;

use crate::readme::{
    github::{Comment, Event, Issue},
    parse::{comment, title},
    referee::{Address, Input, IssueNumber, Player},
};

pub struct Post {
    pub address: Address,
    /// The post's author, or `None` if the account has been deleted.
    pub author: Option<Player>,
    /// When the post was written. For an issue that became a move later, this is when it changed.
    pub at: Timestamp,
    /// The command in the post, or `None` for ordinary conversation.
    pub input: Option<Input>,
}

/// The issue or the comment that started a run, as the event's payload has it.
pub struct Trigger {
    issue: Issue,
    comment: Option<Comment>,
    /// Who started the run. This need not be the post's author, since others can edit or reopen an
    /// issue.
    pub(super) sender: Option<Player>,
    /// When the sender started the run.
    pub(super) at: Timestamp,
}

impl Post {
    /// Parses an issue. Returns `None` if the issue is no command and would not start a run, or has
    /// no creation time. `link_prose` is the text that the game's links put in an issue's body.
    /// `read_to` is the time up to which the issues have been read before, and only helps to choose
    /// the post's time.
    pub fn of_issue(issue: &Issue, link_prose: &str, read_to: Timestamp) -> Option<Self> {
        // An issue that is reopened or retitled becomes a move only at that moment. A comment, a
        // label or a closing also changes the issue's `updated_at`, but must not make a move look
        // later than it was.
        let has_another_cause =
            issue.comments > Some(0) || !issue.labels().is_empty() || !issue.is_open();
        let created = issue.created_at?;
        let was_a_move_at_once = has_another_cause && !issue.was_reopened() && created >= read_to;
        let title = issue.title.as_deref().unwrap_or_default();
        let body = issue.body.as_deref().unwrap_or_default();
        let input = title::parse(title, body, link_prose);
        if input.is_none() && !title::passes_workflow_filter(title, body) {
            return None;
        }
        let at = if was_a_move_at_once { created } else { issue.updated_at.unwrap_or(created) };
        Some(Self { address: Address::of_issue(issue.number), author: issue.author(), at, input })
    }

    /// Parses a comment. Returns `None` for a bot's comment, since "P1" from a triage bot is not
    /// meant for the game.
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
    /// Returns the event's issue or comment, or `None` if a push, a schedule or the owner's button
    /// started the run.
    pub fn of(event: Event) -> Option<Self> {
        let Event { action, sender, issue, comment, .. } = event;
        let issue = issue?;
        let at = match &comment {
            Some(comment) => comment.created_at,
            None if action.as_deref() == Some("opened") => issue.created_at,
            None => issue.updated_at,
        };
        let mut trigger = Self { issue, comment, sender: None, at: at.unwrap_or_default() };
        trigger.sender = match sender {
            Some(sender) => sender.player(),
            None => trigger.author(),
        };
        Some(trigger)
    }

    pub fn address(&self) -> Address {
        Address {
            thread: self.issue.number,
            comment: self.comment.as_ref().map(|comment| comment.id),
            lapse: None,
        }
    }

    /// Returns who wrote the issue or the comment, or `None` if the account has been deleted.
    pub fn author(&self) -> Option<Player> {
        match &self.comment {
            Some(comment) => comment.author(),
            None => self.issue.author(),
        }
    }

    pub(super) fn thread_opened(&self) -> Option<Timestamp> {
        self.issue.created_at
    }

    /// Returns the post if the title of its thread is a command, and `None` otherwise. The title is
    /// only a guide: the inbox alone knows for sure which threads belong to the game.
    pub(super) fn post_in_game_thread(&self, link_prose: &str) -> Option<Post> {
        let opening = Post::of_issue(&self.issue, link_prose, Timestamp::MIN)?;
        if opening.input.is_some() { self.post(link_prose) } else { None }
    }

    pub(super) fn post(&self, link_prose: &str) -> Option<Post> {
        match &self.comment {
            Some(comment) => Post::of_comment(self.issue.number, comment),
            None => Post::of_issue(&self.issue, link_prose, Timestamp::MIN),
        }
    }
}
