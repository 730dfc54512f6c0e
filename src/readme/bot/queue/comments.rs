//! The comments that are waiting to be played.
//!
//! Every run reads the repository's comments from a little before where the last one stopped, since
//! that list can lag. A comment is for the game that the bot last showed in its thread, so the thread
//! itself is read if that reply is not among them.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use jiff::{SignedDuration, Timestamp};

use super::{
    Reader,
    issues::Issues,
    listing::{Listing, OVERLAP, Post},
};
use crate::{
    log,
    readme::{
        bot::Pass,
        github::{ApiError, Comment, Trigger},
        referee::{
            Address, Command, CommentId, CommentLog, Input, IssueNumber, Origin, Player, Request,
            Sender, UnrecordedReply,
            comment::{self, signature::Signature},
        },
    },
};

/// The most pages of the repository's comments that one pass reads.
const MAX_PAGES: usize = 60;
/// The most pages of a thread that are searched, from its end, for the bot's last reply.
const MAX_THREAD_PAGES: usize = 10;
/// The longest time that the next run reads again.
const MAX_OVERLAP: SignedDuration = SignedDuration::from_hours(1);
/// How far the runner's clock may be ahead of GitHub's when comments are first read.
const CLOCK_MARGIN: SignedDuration = SignedDuration::from_mins(5);

pub struct Comments {
    pub listing: Listing,
    /// Whether some comments that may be moves could not be read.
    pub has_failed: bool,
    /// Why the comment that started the run could not be read.
    pub unread_trigger: Option<anyhow::Error>,
    /// The comment that started the run, with its thread.
    trigger: Option<(IssueNumber, CommentId)>,
    commands: BTreeMap<CommentId, Typed>,
    replies: BTreeMap<CommentId, OwnReply>,
    /// The id of every comment that has been read, conversation included.
    read: BTreeSet<CommentId>,
    threads_read: BTreeSet<IssueNumber>,
}

/// A comment that holds a command.
struct Typed {
    thread: IssueNumber,
    written: Timestamp,
    is_edited: bool,
    author: Option<Player>,
    command: Command,
}

/// A comment of the bot's.
struct OwnReply {
    address: Address,
    written: Timestamp,
    signature: Signature,
}

impl Comments {
    /// Reads the repository's list.
    pub async fn list(
        reader: Reader<'_>,
        pass: &mut Pass<'_>,
        trigger: Option<&Trigger>,
    ) -> Result<Self> {
        let own =
            trigger.and_then(|trigger| Some((trigger.address.thread, trigger.address.comment()?)));
        let mut comments = Self {
            listing: Listing::new(pass.ledger().flood.last_comment, MAX_PAGES),
            has_failed: false,
            unread_trigger: None,
            trigger: own,
            commands: BTreeMap::new(),
            replies: BTreeMap::new(),
            read: BTreeSet::new(),
            threads_read: BTreeSet::new(),
        };
        let written = own.and(trigger).and_then(|trigger| trigger.written);
        let start = written.unwrap_or(reader.retry.now() - CLOCK_MARGIN);
        let since = pass.ledger().comments.as_ref().map(CommentLog::since);
        let listed = comments.read_list(reader, pass, since.unwrap_or(start)).await;
        // A first run plays only its trigger and what follows. It knows which those are without the list.
        if since.is_none() && (listed.is_ok() || own.is_some()) {
            let before_the_trigger = own.map(|(_, CommentId(id))| CommentId(id.saturating_sub(1)));
            let last_uninvited = before_the_trigger.or(comments.read.last().copied());
            pass.start_reading_comments(CommentLog::starting(start, last_uninvited));
        }
        if let Err(error) = listed {
            comments.commands.clear();
            comments.trigger = None;
            comments.note_failure(error, "the comments", own.is_some())?;
        }
        Ok(comments)
    }

    /// The comments to play, oldest first.
    pub fn requests(&self, pass: &Pass<'_>, issues: &Issues) -> Vec<Request> {
        let answered: BTreeSet<_> = self.answered().map(|address| address.thread).collect();
        let is_ours = |thread| {
            pass.ledger().is_handled(thread) || issues.is_ours(thread) || answered.contains(&thread)
        };
        let waiting = self.new_commands(pass).filter(|(_, typed)| is_ours(typed.thread));
        waiting.map(|(id, typed)| self.request(id, typed, pass, issues)).collect()
    }

    /// The addresses whose replies have been seen.
    pub fn answered(&self) -> impl Iterator<Item = Address> {
        self.replies.values().map(|reply| reply.address)
    }

    /// The replies that say that their requests changed nothing.
    pub fn unrecorded(&self) -> impl Iterator<Item = UnrecordedReply> {
        let replies = self.replies.values().filter(|reply| reply.signature.unrecorded.is_some());
        replies.map(|reply| UnrecordedReply {
            address: reply.address,
            sender: reply.signature.unrecorded,
            at: reply.written,
        })
    }

    pub fn is_edited(&self, comment: CommentId) -> bool {
        self.commands.get(&comment).is_some_and(|typed| typed.is_edited)
    }

    /// The time before which the next run need not read, once all that was read has been played.
    pub fn read_to(&self) -> Option<Timestamp> {
        let unbroken = self.listing.posts().filter(|post| self.listing.covers(0, post.id));
        let times: Vec<_> = unbroken.filter(|_| !self.has_failed).map(|post| post.at).collect();
        let by_time = times.iter().max().and_then(|newest| newest.checked_sub(MAX_OVERLAP).ok());
        by_time.max(times.iter().nth_back(OVERLAP).copied())
    }

    /// Reads the threads that the list has not shown enough of, and says whether there were any: those
    /// of these requests, and that of the run's own comment.
    pub async fn read_threads(
        &mut self,
        reader: Reader<'_>,
        pass: &Pass<'_>,
        issues: &Issues,
        requests: &[&Request],
    ) -> Result<bool> {
        let is_new = |id| self.new_commands(pass).any(|(new, _)| new == id);
        let own = self.trigger.filter(|&(_, id)| !self.read.contains(&id) || is_new(id));
        let comments = requests
            .iter()
            .filter_map(|request| Some((request.thread()?, request.address?.comment()?)));
        let mut threads: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (thread, id) in comments.chain(own) {
            // An issue that is still to be played has no reply to look for.
            let has_none = issues.is_ours(thread) && !pass.ledger().is_handled(thread);
            if !self.read.contains(&id) || !(has_none || self.follows_a_known_reply(thread, id)) {
                threads.entry(thread).or_default().push(id);
            }
        }
        threads.retain(|&thread, _| self.threads_read.insert(thread));
        for (&thread, wanted) in &threads {
            if let Err(error) = self.read_thread(reader, thread, wanted).await {
                // Its comments wait, since they might be fired in the wrong game.
                self.commands.retain(|_, typed| typed.thread != thread);
                if !matches!(error, ApiError::Gone(_)) {
                    let has_the_trigger = own.is_some_and(|(own, _)| own == thread);
                    self.note_failure(error, &thread.to_string(), has_the_trigger)?;
                }
            }
        }
        Ok(!threads.is_empty())
    }

    /// The commands that are neither old, nor played, nor answered. One can have been answered and yet
    /// be unknown to the ledger, if it changed nothing or an older backup has been restored.
    fn new_commands(&self, pass: &Pass<'_>) -> impl Iterator<Item = (CommentId, &Typed)> {
        let answered: BTreeSet<_> = self.answered().filter_map(Address::comment).collect();
        let commands = self.commands.iter().map(|(&id, typed)| (id, typed));
        commands.filter(move |&(id, typed)| {
            let is_new = |log: &CommentLog| {
                log.is_new(id, typed.written, self.trigger == Some((typed.thread, id)))
            };
            pass.ledger().comments.as_ref().is_some_and(is_new) && !answered.contains(&id)
        })
    }

    fn reply_before(
        &self,
        thread: IssueNumber,
        comment: CommentId,
    ) -> Option<(&CommentId, &OwnReply)> {
        self.replies.range(..comment).rfind(|(_, reply)| reply.address.thread == thread)
    }

    /// Whether the list has shown the last reply before this comment.
    fn follows_a_known_reply(&self, thread: IssueNumber, comment: CommentId) -> bool {
        self.reply_before(thread, comment)
            .is_some_and(|(reply, _)| self.listing.covers(reply.0, comment.0))
    }

    fn request(&self, id: CommentId, typed: &Typed, pass: &Pass<'_>, issues: &Issues) -> Request {
        // A comment can come before the first reply, and is then for whatever its issue asks for.
        let of_the_issue = issues.request(typed.thread).and_then(|issue| match issue.input {
            Input { command: Command::Duel(_), origin: None | Some(Origin::Game(_)) } => {
                Some(Origin::Challenge(typed.thread))
            }
            Input { origin, .. } => origin,
        });
        let shown =
            self.reply_before(typed.thread, id).and_then(|(_, reply)| reply.signature.shows);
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

    async fn read_list(
        &mut self,
        reader: Reader<'_>,
        pass: &Pass<'_>,
        since: Timestamp,
    ) -> Result<(), ApiError> {
        while let Some((order, cursor)) = self.listing.next_page() {
            let page = reader
                .retry
                .with_retries(async || reader.github.comments(since, order, cursor).await)
                .await?;
            let post = |comment: &Comment| {
                Some(Post {
                    id: comment.id.0,
                    sender: Sender::of(comment.author().as_ref()),
                    at: comment.created_at?,
                })
            };
            let posts = page.items.iter().filter_map(post).collect();
            self.add(reader, page.items).await?;
            let waiting = self.new_commands(pass).count();
            self.listing.add_page(posts, page.next, waiting);
        }
        Ok(())
    }

    /// Reads a thread from its end until each of these comments follows a reply. A flood's comments
    /// make do with the first page, since the rest of the flood lies between them and the end.
    async fn read_thread(
        &mut self,
        reader: Reader<'_>,
        thread: IssueNumber,
        wanted: &[CommentId],
    ) -> Result<(), ApiError> {
        let Reader { github, retry } = reader;
        // Only the first page says how many there are. It is kept aside, or its replies would pass for the latest.
        let first = retry.with_retries(async || github.thread(thread, 1).await).await?;
        let oldest = wanted.iter().copied().filter(|id| !self.listing.is_in_the_flood(id.0)).min();
        for page in (2..=first.last).rev().take(oldest.map_or(0, |_| MAX_THREAD_PAGES)) {
            let page = retry.with_retries(async || github.thread(thread, page).await).await?;
            let start = page.items.first().map(|comment| comment.id);
            self.add(reader, page.items).await?;
            if oldest
                .and_then(|id| self.reply_before(thread, id))
                .is_some_and(|(&reply, _)| Some(reply) >= start)
            {
                break;
            }
        }
        self.add(reader, first.items).await?;
        if let Some(&id) = wanted.iter().find(|id| !self.read.contains(id)) {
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
                let (author, is_edited) = (comment.author(), comment.updated_at > Some(written));
                self.commands
                    .insert(comment.id, Typed { thread, written, is_edited, author, command });
            } else if let Some(signature) = reader
                .retry
                .with_retries(async || reader.github.signature_of(&comment).await)
                .await?
            {
                let address = Address { thread, to: signature.to };
                self.replies.insert(comment.id, OwnReply { address, written, signature });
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
        self.has_failed = true;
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
