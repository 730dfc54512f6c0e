//! The comments that are waiting to be played.
//!
//! Every run reads the repository's comments from a little before where the last one stopped, since
//! that list can lag. A comment is for the game that the bot last showed in its thread, so the thread
//! itself is read if that reply is not among them.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use jiff::{SignedDuration, Timestamp};

use super::issues::Issues;
use crate::{
    log,
    readme::{
        bot::{Pass, Retry},
        github::{ApiError, Comment, GitHub, Trigger},
        referee::{
            Address, Command, CommentId, CommentLog, Input, IssueNumber, Origin, Player, Request,
            comment::{self, signature::Signature},
        },
    },
};

/// The most pages of the repository's comments that one pass reads.
const MAX_PAGES: usize = 60;
/// The most pages of a thread that are searched, from its end, for the bot's last reply.
const MAX_THREAD_PAGES: usize = 10;
/// How far back the next run reads again: this many comments or this long, whichever is less.
const OVERLAP: (usize, SignedDuration) = (20, SignedDuration::from_hours(1));
/// How far the runner's clock may be ahead of GitHub's when comments are first read.
const CLOCK_MARGIN: SignedDuration = SignedDuration::from_mins(5);

#[derive(Default)]
pub struct Comments {
    /// The comments to play, oldest first.
    pub requests: Vec<Request>,
    /// The time before which the next run need not read, once those have been played.
    pub read_to: Option<Timestamp>,
    /// Whether there may be a comment that could not be read.
    pub has_gaps: bool,
    /// Why the comment that started the run could not be read.
    pub unread_trigger: Option<anyhow::Error>,
    /// The comment that started the run.
    trigger: Option<CommentId>,
    commands: BTreeMap<CommentId, Typed>,
    /// The bot's own replies, each with its thread.
    replies: BTreeMap<CommentId, (IssueNumber, Signature)>,
    /// The id of every comment that has been read, conversation included.
    read: BTreeSet<CommentId>,
}

/// A comment that holds a command.
struct Typed {
    thread: IssueNumber,
    written: Timestamp,
    author: Option<Player>,
    command: Command,
}

/// The way to GitHub.
#[derive(Clone, Copy)]
struct Reader<'a> {
    github: &'a GitHub,
    retry: &'a Retry,
}

impl Comments {
    pub async fn gather(
        github: &GitHub,
        retry: &Retry,
        pass: &mut Pass<'_>,
        issues: &Issues,
        trigger: Option<Trigger>,
    ) -> Result<Self> {
        let own =
            trigger.and_then(|trigger| Some((trigger.address.thread, trigger.address.comment()?)));
        let mut comments = Self { trigger: own.map(|(_, id)| id), ..Self::default() };
        let (reader, is_first) = (Reader { github, retry }, pass.comment_log().is_none());
        let start =
            trigger.and_then(|trigger| trigger.written).unwrap_or(retry.now() - CLOCK_MARGIN);
        let listed =
            comments.read_list(reader, pass.comment_log().map_or(start, CommentLog::since)).await;
        // A first run plays only its trigger and what follows. It knows which those are without the list.
        if is_first && (listed.is_ok() || own.is_some()) {
            let before_the_trigger = own.map(|(_, CommentId(id))| CommentId(id.saturating_sub(1)));
            let last_uninvited = before_the_trigger.or(comments.read.last().copied());
            pass.start_reading_comments(CommentLog::starting(start, last_uninvited));
        }
        if let Err(error) = listed {
            comments.note_failure(error, "the comments", own.is_some())?;
            return Ok(comments);
        }

        let is_ours = |thread| pass.is_handled(thread) || issues.is_ours(thread);
        let unlisted = own.filter(|&(thread, id)| is_ours(thread) && !comments.read.contains(&id));
        let mut threads: BTreeSet<_> = (comments.new_commands(pass))
            .filter(|&(id, typed)| {
                pass.is_handled(typed.thread) && comments.reply_before(typed.thread, id).is_none()
            })
            .map(|(_, typed)| typed.thread)
            .collect();
        threads.extend(unlisted.map(|(thread, _)| thread));
        for thread in threads {
            let wanted = unlisted.filter(|&(own_thread, _)| own_thread == thread).map(|(_, id)| id);
            if let Err(error) = comments.read_thread(reader, pass, thread, wanted).await {
                // Its comments wait, since they might be fired in the wrong game.
                comments.commands.retain(|_, typed| typed.thread != thread);
                if !matches!(error, ApiError::Gone(_)) {
                    comments.note_failure(
                        error,
                        &thread.to_string(),
                        own.is_some_and(|(own, _)| own == thread),
                    )?;
                }
            }
        }

        let waiting = comments.new_commands(pass).filter(|(_, typed)| is_ours(typed.thread));
        comments.requests =
            waiting.map(|(id, typed)| comments.request(id, typed, pass, issues)).collect();
        Ok(comments)
    }

    /// The addresses whose replies have been seen.
    pub fn answered(&self) -> impl Iterator<Item = Address> {
        self.replies.values().map(|&(thread, signature)| Address { thread, to: signature.to })
    }

    /// The commands that are neither old, nor played, nor answered. One can have been answered and yet
    /// be unknown to the ledger, if an older backup has been restored.
    fn new_commands(&self, pass: &Pass<'_>) -> impl Iterator<Item = (CommentId, &Typed)> {
        let answered: BTreeSet<_> = self.answered().filter_map(Address::comment).collect();
        let commands = self.commands.iter().map(|(&id, typed)| (id, typed));
        commands.filter(move |&(id, typed)| {
            let is_new = |log: &CommentLog| log.is_new(id, typed.written, self.trigger == Some(id));
            pass.comment_log().is_some_and(is_new) && !answered.contains(&id)
        })
    }

    fn reply_before(&self, thread: IssueNumber, comment: CommentId) -> Option<Signature> {
        self.replies
            .range(..comment)
            .rev()
            .find(|(_, (own, _))| *own == thread)
            .map(|(_, &(_, signature))| signature)
    }

    fn request(&self, id: CommentId, typed: &Typed, pass: &Pass<'_>, issues: &Issues) -> Request {
        // A comment can come before the first reply, and is then for whatever its issue asks for.
        let of_the_issue = issues.request(typed.thread).and_then(|issue| match issue.input {
            Input { command: Command::Duel(_), origin: None | Some(Origin::Game(_)) } => {
                Some(Origin::Challenge(typed.thread))
            }
            Input { origin, .. } => origin,
        });
        let shown = self.reply_before(typed.thread, id).and_then(|reply| reply.shows);
        Request {
            input: Input {
                command: typed.command.clone(),
                origin: shown.or(of_the_issue).or(Some(pass.shared_origin())),
            },
            player: typed.author.clone(),
            address: Some(Address::of_comment(typed.thread, id)),
            at: typed.written,
        }
    }

    async fn read_list(&mut self, reader: Reader<'_>, since: Timestamp) -> Result<(), ApiError> {
        let (mut cursor, mut times) = (None, Vec::new());
        for _ in 0..MAX_PAGES {
            let page = reader
                .retry
                .with_retries(async || reader.github.comments(since, cursor.as_ref()).await)
                .await?;
            times.extend(page.items.iter().filter_map(|comment| comment.created_at));
            self.add(reader, page.items).await?;
            cursor = page.next;
            if cursor.is_none() {
                break;
            }
        }
        self.has_gaps = cursor.is_some();
        times.sort();
        let by_count = times.iter().nth_back(OVERLAP.0).copied();
        self.read_to =
            times.last().and_then(|newest| newest.checked_sub(OVERLAP.1).ok()).max(by_count);
        Ok(())
    }

    /// Reads a thread from its end until each new command in it follows a reply. `wanted` is a comment
    /// that has to be there, though the list did not show it.
    async fn read_thread(
        &mut self,
        reader: Reader<'_>,
        pass: &Pass<'_>,
        thread: IssueNumber,
        wanted: Option<CommentId>,
    ) -> Result<(), ApiError> {
        let Reader { github, retry } = reader;
        // Only the first page says how many there are. It is kept aside, or its replies would pass for the latest.
        let first = retry.with_retries(async || github.thread(thread, 1).await).await?;
        for page in (2..=first.last).rev().take(MAX_THREAD_PAGES) {
            let page = retry.with_retries(async || github.thread(thread, page).await).await?;
            self.add(reader, page.items).await?;
            let mut own = self.new_commands(pass).filter(|(_, typed)| typed.thread == thread);
            if own.all(|(id, _)| self.reply_before(thread, id).is_some()) {
                break;
            }
        }
        self.add(reader, first.items).await?;
        if let Some(id) = wanted.filter(|id| !self.read.contains(id)) {
            match retry.with_retries(async || github.comment(id).await).await {
                Err(ApiError::Gone(_)) => {}
                comment => self.add(reader, vec![comment?]).await?,
            }
        }
        Ok(())
    }

    async fn add(&mut self, reader: Reader<'_>, comments: Vec<Comment>) -> Result<(), ApiError> {
        for comment in comments {
            self.read.insert(comment.id);
            let Some((thread, written)) = comment.thread().zip(comment.created_at) else {
                continue;
            };
            if let Some(command) = comment.body.as_deref().and_then(comment::parse) {
                let author = comment.user.as_ref().and_then(|user| user.player());
                self.commands.insert(comment.id, Typed { thread, written, author, command });
            } else if let Some(signature) = reader
                .retry
                .with_retries(async || reader.github.signature_of(&comment).await)
                .await?
            {
                self.replies.insert(comment.id, (thread, signature));
            }
        }
        Ok(())
    }

    /// The other moves need not wait for comments that cannot be read, and only the run that a comment
    /// started fails for it. A rate limit stops everything.
    fn note_failure(&mut self, error: ApiError, what: &str, has_the_trigger: bool) -> Result<()> {
        if matches!(error, ApiError::RateLimited(_)) {
            return Err(error.into());
        }
        (self.has_gaps, self.read_to) = (true, None);
        let error = anyhow::Error::from(error)
            .context(format!("cannot read {what}; moves there wait for the next run"));
        if has_the_trigger {
            self.unread_trigger = Some(error);
        } else {
            log::note(&format!("warning: {error:#}"));
        }
        Ok(())
    }
}
