//! Answering the moves that are saved: comment once, and then close the issue if it was the move.

use anyhow::{Context as _, Result, bail};

use super::{
    Retry,
    pass::{Pass, Reply},
    queue::{Memory, Queue, Reader},
};
use crate::{
    log,
    readme::{
        github::{ApiError, Closing, GitHub, Order, Search},
        referee::{Address, ReplyTo, Report, Ruling, UnrecordedReply},
        render::reply::OwnProfile,
    },
};

/// The most issues of blocked accounts that one run closes: a fifth of the writes of an hour.
const MAX_CLOSED_UNANSWERED: usize = 100;

/// How many requests a move may take.
const REQUESTS_A_MOVE: usize = 5;

/// What a run has done about replies, over all its passes.
#[derive(Default)]
pub struct Replies {
    pub memory: Memory,
    failures: Vec<String>,
    /// How many requests the run may make in all, for the moves that it has answered or is answering.
    request_budget: usize,
    has_failed_to_look_up: bool,
}

/// What one address is to get.
struct Answer {
    address: Address,
    /// The reply, or `None` if an issue was answered so long ago that its report is gone.
    reply: Option<Reply>,
    /// Whether the reply could be there already.
    may_be_sent: bool,
    /// Whether the thread is an open issue whose title is still meant for the game.
    is_ours: bool,
    /// All the labels that the issue is to have once it is closed, if they change.
    labels: Option<Vec<String>>,
}

impl Replies {
    /// Answers all that is played and unanswered, and says whether there was time for it all.
    pub async fn send(
        &mut self,
        Reader { github, retry }: Reader<'_>,
        pass: &Pass<'_>,
        queue: &Queue,
        label: Option<&str>,
    ) -> Result<bool> {
        let (new, mut due) = (pass.decided_addresses().collect::<Vec<_>>(), queue.unanswered(pass));
        due.retain(|address| !self.memory.tried.contains(address));
        let is_new = |address: &Address| match address.to {
            ReplyTo::OtherIssue(issue) => new.contains(&Address::of_issue(issue)),
            _ => new.contains(address),
        };
        // Those left by an earlier run may be failing again, so they must not come first. Within a
        // thread, though, replies keep their order.
        let is_urgent = |address: &Address| {
            is_new(address) || new.iter().any(|new| new.thread == address.thread)
        };
        due.sort_by_key(|address| (!is_urgent(address), pass.place_in_outbox(*address)));

        self.request_budget += REQUESTS_A_MOVE
            * due.iter().filter(|address| !matches!(address.to, ReplyTo::OtherIssue(_))).count();
        for (index, &address) in due.iter().enumerate() {
            if !retry.has_time() {
                return Ok(false);
            }
            self.memory.tried.insert(address);
            let writes_left = due[index..].iter().map(|&address| writes(address)).sum();
            let own_profile = self.look_up(github, pass, address, writes_left).await;
            let (reply, is_ours) =
                (pass.reply_to(address, &own_profile)?, queue.is_ours(address.thread));
            let labels = label.and_then(|label| queue.labels_with(address.thread, label));
            let sender = reply.as_ref().and_then(|reply| reply.unrecorded);
            let may_be_sent =
                !is_new(&address) || (sender.is_some() && !queue.has_searched(address));
            let sent =
                Answer { address, reply, may_be_sent, is_ours, labels }.send(github, retry).await;
            let Err(error) = sent else {
                self.memory.unrecorded.extend(sender.map(|_| UnrecordedReply {
                    address,
                    sender,
                    at: queue.now,
                }));
                continue;
            };
            if matches!(error, ApiError::Gone(_)) {
                log::note(&format!("{} was deleted or moved; its move stands", address.thread));
            } else if !concerns_one_issue(&error, github).await {
                return Err(error).with_context(|| format!("cannot answer {address}"));
            } else if is_new(&address) || new.is_empty() {
                self.failures.push(format!("{address}: {error}"));
            } else {
                // A failed run is mailed to the player who started it, whose own move went well.
                log::note(&format!("warning: {address} still cannot be answered: {error}"));
            }
        }
        Ok(true)
    }

    /// The player's own profile repository, if the reply offers the game for it. Unless they asked for
    /// that, it is looked up only where a request can be spared.
    async fn look_up(
        &mut self,
        github: &GitHub,
        pass: &Pass<'_>,
        address: Address,
        writes_left: usize,
    ) -> OwnProfile {
        let Some(Report { player: Some(player), ruling, .. }) = pass.offer_at(address) else {
            return OwnProfile::Unknown;
        };
        let can_be_spared = ruling.serial().is_some()
            && !matches!(address.to, ReplyTo::OtherIssue(_))
            && !self.has_failed_to_look_up
            && github.requests() + writes_left < self.request_budget;
        if *ruling != Ruling::Install && !can_be_spared {
            return OwnProfile::Unknown;
        }
        let profile = github.profile_of(&player.login).await;
        self.has_failed_to_look_up = matches!(profile, OwnProfile::Unknown);
        profile
    }

    /// Closes the issues of blocked accounts, without a word. Only the owner's own runs do that, or a
    /// blocked account could still use up everybody's writes.
    pub async fn close_blocked(
        &mut self,
        Reader { github, retry }: Reader<'_>,
        queue: &Queue,
    ) -> Result<()> {
        for issue in
            queue.blocked_issues().take(MAX_CLOSED_UNANSWERED).take_while(|_| retry.has_time())
        {
            retry.before_write().await;
            match retry
                .with_retries(async || github.close(issue, Closing::NotPlanned, None).await)
                .await
            {
                Err(ApiError::Gone(_)) => {}
                closed => closed.with_context(|| format!("cannot close {issue}"))?,
            }
        }
        Ok(())
    }

    /// An error if anything could not be answered.
    pub fn finish(&self) -> Result<()> {
        if !self.failures.is_empty() {
            bail!(
                "the next run will answer these, and no move is lost:\n{}",
                self.failures.join("\n")
            );
        }
        Ok(())
    }
}

impl Answer {
    async fn send(self, github: &GitHub, retry: &Retry) -> Result<(), ApiError> {
        let Self { address, reply, may_be_sent, is_ours, labels } = self;
        let is_overdue = reply.as_ref().is_some_and(|reply| reply.is_overdue);
        let is_refused = reply.as_ref().is_some_and(|reply| reply.is_a_refusal);
        let closing = if is_refused { Closing::NotPlanned } else { Closing::Completed };
        let mut was_posted = false;
        let post = async || {
            let Some(Reply { text, not_sent_before, unrecorded, .. }) = &reply else {
                return Ok(false);
            };
            let search = unrecorded.map_or(Search::Thorough, |_| Search::Ends);
            // A request whose answer was lost may still take effect.
            if was_posted {
                retry.wait_for_lost_write().await;
            }
            if (may_be_sent || was_posted)
                && github
                    .has_replied(
                        address,
                        Some(*not_sent_before).filter(|_| address.to != ReplyTo::Issue),
                        search,
                    )
                    .await?
            {
                return Ok(false);
            }
            retry.before_write().await;
            was_posted = true;
            github.post_comment(address.thread, text).await.map(|()| true)
        };
        let posted = match retry.with_retries(post).await {
            Err(error) if is_final(&error, is_overdue) => {
                log::note(&format!("{address} goes without a reply: {error}"));
                true
            }
            other => other?,
        };
        // An answered issue that was given another title has become an ordinary one.
        if address.to != ReplyTo::Issue || (!posted && !is_ours) {
            return Ok(());
        }
        let close = async |labels| {
            retry.before_write().await;
            github.close(address.thread, closing, labels).await
        };
        match retry.with_retries(async || close(labels.as_deref()).await).await {
            // A label that GitHub does not take must not keep the issue open.
            Err(error @ ApiError::Rejected(..)) if labels.is_some() => {
                log::note(&format!("warning: {address} goes without its label: {error}"));
                retry.with_retries(async || close(None).await).await
            }
            closed => closed,
        }
    }
}

/// How many writes answering an address takes: a comment, and for an issue its closing.
fn writes(address: Address) -> usize {
    if address.to == ReplyTo::Issue { 2 } else { 1 }
}

/// Whether the issue will never take a comment.
fn is_final(error: &ApiError, is_overdue: bool) -> bool {
    matches!((error, is_overdue), (ApiError::Locked, _) | (ApiError::Rejected(..), true))
}

async fn concerns_one_issue(error: &ApiError, github: &GitHub) -> bool {
    match error {
        // Each silence takes half a minute, so go on only if GitHub answers something else.
        ApiError::NoAnswer(_) => github.open_issues(Order::Oldest, None).await.is_ok(),
        _ => error.is_transient() || matches!(error, ApiError::Rejected(..) | ApiError::Locked),
    }
}
