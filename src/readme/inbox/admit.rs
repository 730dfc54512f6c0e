//! Chooses which of the new posts go to the referee, and marks them as decided.

use jiff::Timestamp;

use super::{
    Inbox, Trigger,
    allowance::{Allowance, Sender},
    post::Post,
    read::Arrivals,
};
use crate::readme::{
    config::Config,
    github::GitHub,
    referee::{Command, CommentId, Request, Settings},
};

/// The number of requests in an hour from which a run that finds no new post is recorded in a
/// commit of its own. Below this number, as on a quiet day, an edited post causes no commit.
const QUIET_HOUR: u64 = 50;

/// The requests that are decided together and saved in one commit.
pub struct Batch {
    /// The requests, oldest first.
    pub requests: Vec<Request>,
    pub now: Timestamp,
    /// The time up to which every post has been read. Duels can lapse only up to this time.
    pub all_read_until: Timestamp,
    pub newest_comment: Option<CommentId>,
    /// True if a post was decided, or a list had more than one page.
    pub needs_commit: bool,
}

impl Batch {
    /// Returns a batch of these requests, with no unread posts behind them.
    pub fn of(requests: impl IntoIterator<Item = Request>, now: Timestamp) -> Self {
        let requests: Vec<_> = requests.into_iter().collect();
        let newest_comment = requests.iter().filter_map(|request| request.address?.comment).max();
        let needs_commit = !requests.is_empty();
        Self { requests, now, all_read_until: now, newest_comment, needs_commit }
    }
}

impl Inbox {
    /// Returns `true` if the post that started the run is sure to get no reply, because its account
    /// is blocked or over its allowance. Such a run makes no API request at all, since a flood
    /// starts thousands of runs.
    pub fn should_skip(&self, trigger: &Trigger, config: &Config) -> bool {
        let post = trigger.post(&config.messages.link_prose());
        let is_blocked = post.as_ref().is_some_and(|post| post.is_blocked(&config.settings));
        let is_a_command = post.is_some_and(|post| post.input.is_some());
        let allowance = self.recent.allowance(Sender::of(trigger.sender.as_ref()), trigger.at);
        (is_blocked || allowance.drops(is_a_command)) && !self.outbox.has(trigger.address())
    }

    /// Marks the new posts as decided, moves the cursors, and returns the requests for the referee.
    pub fn admit(
        &mut self,
        arrivals: &Arrivals,
        trigger: Option<&Trigger>,
        config: &Config,
        github: &GitHub,
    ) -> Batch {
        self.outbox.remove(|entry| arrivals.answered_at(entry.address) >= Some(entry.at));
        self.outbox.trim();
        let mut batch = Batch {
            requests: Vec::new(),
            now: github.now(),
            all_read_until: arrivals.unread_from.unwrap_or(github.now()),
            newest_comment: arrivals.newest_comment,
            needs_commit: arrivals.had_several_pages,
        };
        for post in &arrivals.posts {
            if self.is_undecided(post) {
                let is_answered =
                    !self.is_up_to_date && arrivals.answered_at(post.address).is_some();
                let sender = github.has_rate_limit().then(|| Sender::of(post.author.as_ref()));
                self.admit_post(post, sender, is_answered, &config.settings, &mut batch);
            }
        }
        if let Some(trigger) = trigger
            && github.has_rate_limit()
            && self.count_run(trigger, arrivals.next_cursors.remembered_from)
        {
            batch.needs_commit |= github.used_this_hour() >= QUIET_HOUR;
        }
        if !self.is_up_to_date {
            for &(thread, _) in arrivals.replies.keys() {
                self.handled.insert(thread);
            }
        }
        self.update_issues_to_close(arrivals);

        self.recent.forget_before(arrivals.next_cursors.remembered_from);
        self.cursors = Some(arrivals.next_cursors);
        self.is_up_to_date |= arrivals.unread_from.is_none();
        batch
    }

    fn is_undecided(&self, post: &Post) -> bool {
        match (post.address.comment, &post.input) {
            (Some(_), _) => {
                self.handled.contains(post.address.thread) && !self.recent.contains(post.address)
            }
            (None, Some(_)) => !self.handled.contains(post.address.thread),
            (None, None) => !self.recent.contains(post.address),
        }
    }

    /// Marks a new post as decided, and adds it to the batch unless it has no command, is dropped,
    /// or has been answered already.
    fn admit_post(
        &mut self,
        post: &Post,
        sender: Option<Sender>,
        is_answered: bool,
        settings: &Settings,
        batch: &mut Batch,
    ) {
        let Post { address, at, .. } = *post;
        let allowance = self.allowance_for(post);
        // An issue with no command is no reason for a commit, unless its author is flooding the
        // repository.
        let is_ordinary = address.comment.is_none() && post.input.is_none();
        batch.needs_commit |= !is_ordinary || allowance.is_used_up;
        if address.comment.is_none() && post.input.is_some() {
            self.handled.insert(address.thread);
        }
        if post.is_blocked(settings) || allowance.drops(post.input.is_some()) {
            return;
        }
        self.recent.add(address, at, sender, allowance.is_used_up);
        if !is_answered && let Some(mut input) = post.input.clone() {
            if allowance.is_used_up {
                input.command = Command::PastTheAllowance;
            }
            batch.requests.push(Request {
                input,
                player: post.author.clone(),
                address: Some(address),
                at,
            });
        }
    }

    /// Counts a run against its sender's allowance if no post has been counted for the run, as when
    /// the post was withdrawn, deleted or only edited. Returns `true` if the run was counted.
    fn count_run(&mut self, trigger: &Trigger, remembered_from: Timestamp) -> bool {
        let address = trigger.address();
        if trigger.at < remembered_from || self.recent.has_counted(address, trigger.at) {
            return false;
        }
        let sender = Sender::of(trigger.sender.as_ref());
        let is_used_up = self.recent.allowance(sender, trigger.at).is_used_up;
        self.recent.add_run(address.thread, trigger.at, sender, is_used_up);
        true
    }

    /// Updates which of the listed issues the bot has to close: the open moves that it has handled,
    /// and the open issues about an outage. A handled issue whose title is no longer a command has
    /// become an ordinary issue, and stays open.
    fn update_issues_to_close(&mut self, arrivals: &Arrivals) {
        for &number in arrivals.issues.keys() {
            if self.handled.contains(number) && arrivals.open_moves.contains(&number) {
                self.unclosed.insert(number);
            } else {
                self.unclosed.remove(number);
            }
        }
        for outage in &arrivals.outages {
            if outage.is_open() {
                self.outages.insert(outage.number);
            } else {
                self.outages.remove(outage.number);
            }
        }
    }

    fn allowance_for(&self, post: &Post) -> Allowance {
        self.recent.allowance(Sender::of(post.author.as_ref()), post.at)
    }
}

impl Post {
    /// Returns `true` if the post's author is blocked. A request to be forgotten is never blocked.
    pub(super) fn is_blocked(&self, settings: &Settings) -> bool {
        self.author.as_ref().is_some_and(|author| settings.blocks(author))
            && self.input.as_ref().is_none_or(|input| input.command != Command::Forget)
    }
}
