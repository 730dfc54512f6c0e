//! Choosing which of the posts that have arrived go to the referee, and marking them as decided.

use jiff::Timestamp;

use super::{
    Inbox, Trigger,
    allowance::{Allowance, Sender},
    post::Post,
    read::Arrivals,
};
use crate::readme::{
    config::Config,
    referee::{Address, Command, CommentId, Input, Request, Settings},
};

/// What is decided at once, and saved in one commit.
pub struct Batch {
    /// Oldest first.
    pub requests: Vec<Request>,
    pub now: Timestamp,
    /// No older post than this is still unread, so duels can lapse up to this time.
    pub known_until: Timestamp,
    pub newest_comment: Option<CommentId>,
    /// Whether the inbox has learnt anything that the next run could not find again as cheaply.
    pub is_worth_saving: bool,
}

impl Batch {
    /// These requests, with nothing waiting behind them.
    pub fn of(requests: impl IntoIterator<Item = Request>, now: Timestamp) -> Self {
        let requests: Vec<_> = requests.into_iter().collect();
        let newest_comment = requests.iter().filter_map(|request| request.address?.comment).max();
        Self {
            is_worth_saving: !requests.is_empty(),
            requests,
            now,
            known_until: now,
            newest_comment,
        }
    }
}

impl Inbox {
    /// Whether the post that started a run is sure to get no reply. Such a run makes no request at
    /// all, since a flood starts thousands of them.
    pub fn ignores(&self, trigger: &Trigger, config: &Config) -> bool {
        let Some(post) = trigger.post(&config.messages.link_prose()) else { return false };
        let is_dropped =
            post.is_blocked(&config.settings) || post.is_dropped_under(self.allowance_for(&post));
        is_dropped && !self.outbox.has(post.address)
    }

    /// Whether the post that started a run is part of a flood.
    pub fn is_flooded_by(&self, trigger: &Trigger) -> bool {
        trigger.post("").is_some_and(|post| self.allowance_for(&post).is_told)
    }

    /// Takes in what has been read. `has_limits` says whether accounts have an allowance on this server.
    pub fn admit(
        &mut self,
        arrivals: &Arrivals,
        own: Option<Address>,
        config: &Config,
        has_limits: bool,
        now: Timestamp,
    ) -> Batch {
        self.outbox.remove(|entry| arrivals.answered(entry.address) >= Some(entry.at));
        let mut batch = Batch {
            known_until: arrivals.unread_from.unwrap_or(now),
            newest_comment: arrivals.comments.keys().next_back().copied(),
            is_worth_saving: arrivals.pages > 2,
            ..Batch::of([], now)
        };
        let link_prose = config.messages.link_prose();
        for post in arrivals.posts(own, &link_prose) {
            if self.is_undecided(&post) {
                let is_answered = !self.is_up_to_date && arrivals.answered(post.address).is_some();
                let sender = has_limits.then(|| Sender::of(post.author.as_ref()));
                self.take(post, sender, is_answered, &config.settings, &mut batch);
            }
        }
        if !self.is_up_to_date {
            arrivals.replies.keys().for_each(|&(thread, _)| self.handled.insert(thread));
        }
        for (&number, issue) in
            arrivals.issues.iter().filter(|(number, _)| self.handled.contains(**number))
        {
            // One that has been given another title has become an ordinary issue.
            let is_a_move =
                || Post::of_issue(issue, &link_prose, now).is_some_and(|post| post.input.is_some());
            match issue.is_open() && is_a_move() {
                true => self.unclosed.insert(number),
                false => self.unclosed.remove(number),
            }
        }
        for outage in &arrivals.outages {
            match outage.is_open() {
                true => self.outages.insert(outage.number),
                false => self.outages.remove(outage.number),
            }
        }
        let [_, next] = arrivals.cursors;
        self.recent.forget_before(next.remembered_from);
        self.cursors = Some(next);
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

    /// Marks a new post as decided, and adds it to the batch unless it is talk or is dropped.
    fn take(
        &mut self,
        post: Post,
        sender: Option<Sender>,
        is_answered: bool,
        settings: &Settings,
        batch: &mut Batch,
    ) {
        let allowance = self.allowance_for(&post);
        let is_dropped = post.is_blocked(settings) || post.is_dropped_under(allowance);
        let Post { address, author: player, at, input } = post;
        // Somebody's ordinary issue is no reason for a commit, until there is a flood of them.
        let is_ordinary = address.comment.is_none() && input.is_none();
        batch.is_worth_saving |= !is_ordinary || allowance.is_used_up;
        if address.comment.is_none() && input.is_some() {
            self.handled.insert(address.thread);
        }
        if is_dropped {
            return;
        }
        self.recent.add(address, at, sender, allowance.is_used_up);
        let input = input.filter(|_| !is_answered).map(|input| match allowance.is_used_up {
            true => Input { command: Command::PastTheAllowance, ..input },
            false => input,
        });
        batch.requests.extend(input.map(|input| Request {
            input,
            player,
            address: Some(address),
            at,
        }));
    }

    fn allowance_for(&self, post: &Post) -> Allowance {
        self.recent.allowance(Sender::of(post.author.as_ref()), post.at)
    }
}

impl Arrivals {
    /// The posts whose turn it is, oldest first. At a tie, an issue comes before a comment.
    fn posts(&self, own: Option<Address>, link_prose: &str) -> Vec<Post> {
        let [from, _] = self.cursors;
        let has_its_turn =
            |time: Option<Timestamp>| self.unread_from.is_none_or(|unread| time < Some(unread));
        let issues = self.issues.values().filter(|issue| {
            // Only its author's closing withdraws a move.
            let stands = issue.is_open()
                || (issue.was_closed_by_another()
                    && issue.created_at >= Some(from.remembered_from));
            let is_own = own.is_some_and(|own| own.thread == issue.number);
            stands && !issue.is_a_pull_request() && (is_own || has_its_turn(issue.created_at))
        });
        let comments = self.comments.values().filter(|comment| {
            // An older one is listed because it has been edited.
            match own.is_some_and(|own| own.comment == Some(comment.id)) {
                true => comment.created_at >= Some(from.remembered_from),
                false => {
                    comment.created_at >= Some(from.comments) && has_its_turn(comment.created_at)
                }
            }
        });
        let mut posts: Vec<_> = (issues
            .filter_map(|issue| Post::of_issue(issue, link_prose, from.issues)))
        .chain(comments.filter_map(|comment| Post::of_comment(comment.thread()?, comment)))
        .filter(|post| post.input.is_some() || post.at >= from.remembered_from)
        .collect();
        // An issue goes before its own comments, however late it became a move.
        let place = |post: &Post| {
            let commented = self
                .issues
                .get(&post.address.thread)
                .filter(|issue| post.address.comment.is_none() && issue.comments > Some(0));
            commented.and_then(|issue| issue.created_at).unwrap_or(post.at)
        };
        posts.sort_by_key(|post| (place(post), post.address.comment, post.address.thread));
        posts
    }
}

impl Post {
    /// Even a blocked account can ask to be forgotten.
    pub(super) fn is_blocked(&self, settings: &Settings) -> bool {
        self.author.as_ref().is_some_and(|author| settings.blocks(author))
            && self.input.as_ref().is_none_or(|input| input.command != Command::Forget)
    }

    /// The first command that is past an allowance is told so, and nothing else that is past it is.
    fn is_dropped_under(&self, allowance: Allowance) -> bool {
        allowance.is_used_up && (allowance.is_told || self.input.is_none())
    }
}
