//! Records the last day's posts, and works out each account's allowance, which is its rate limit.
//!
//! GitHub gives a repository 500 writes and 1,000 requests an hour, which all its visitors share. A
//! post is judged by when it was written and by the posts before it, so the result does not depend
//! on when the post is read.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::readme::referee::{Address, CommentId, IssueNumber, Player};

/// How many posts an account can make in one burst. The 50 writes for that many posts fit in
/// GitHub's limit of 80 a minute.
const MAX_BURST: i32 = 25;
/// The time in which an account earns one more post.
const REFILL_INTERVAL: SignedDuration = SignedDuration::from_mins(1);

/// A short hash of an account. Many accounts share each value, so the hash can be kept even for a
/// forgotten account.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sender(pub(super) u32);

/// The posts of the last day, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RecentPosts(Vec<RecentPost>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct RecentPost {
    #[serde(flatten)]
    id: PostId,
    at: Timestamp,
    /// Whose allowance the post counts against, or `None` if the server has no rate limit.
    by: Option<Sender>,
    /// Whether the post was over the allowance, and its sender was told so.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    told: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum PostId {
    Issue(IssueNumber),
    Comment(CommentId),
    /// A workflow run that was started from this thread but found no new post, as after an edit or
    /// a withdrawn post. The run counts against its sender's allowance as a post would.
    Run(IssueNumber),
}

/// Where an account stands with its rate limit at one moment: whether it has used up its posts, and
/// whether it has been told so.
#[derive(Clone, Copy, Default)]
pub struct Allowance {
    pub is_used_up: bool,
    /// Whether the account has been told of the allowance since the allowance was last full.
    pub is_told: bool,
}

impl Allowance {
    /// Returns `true` if a post is dropped without a reply. Only the first command over the
    /// allowance gets a reply, and other posts over the allowance never do.
    pub fn drops(self, is_a_command: bool) -> bool {
        self.is_used_up && (self.is_told || !is_a_command)
    }
}

impl Sender {
    /// Hashes an account. All deleted accounts, which are `None`, count as one sender.
    pub fn of(player: Option<&Player>) -> Self {
        let key = player.map(|player| player.key().to_string()).unwrap_or_default();
        let digest = Sha256::digest(key);
        Self(u32::from_be_bytes([0, digest[0], digest[1], digest[2]]))
    }
}

impl RecentPosts {
    pub fn contains(&self, address: Address) -> bool {
        self.0.iter().any(|post| post.id == id(address))
    }

    /// Returns a sender's allowance for a post that was written at this time.
    pub fn allowance(&self, sender: Sender, at: Timestamp) -> Allowance {
        // When the allowance will be full again. Each accepted post puts that off by `REFILL_INTERVAL`.
        let mut full_at = Timestamp::MIN;
        let mut is_told = false;
        for post in self.0.iter().filter(|post| post.by == Some(sender) && post.at <= at) {
            is_told = post.told || (is_told && full_at > post.at);
            if !post.told {
                full_at =
                    full_at.max(post.at).checked_add(REFILL_INTERVAL).unwrap_or(Timestamp::MAX);
            }
        }
        let time_until_full = full_at.duration_since(at);
        Allowance {
            is_used_up: time_until_full > REFILL_INTERVAL * (MAX_BURST - 1),
            is_told: is_told && time_until_full.is_positive(),
        }
    }

    /// Returns `true` if this post has been recorded with this time or a later one.
    pub fn has_counted(&self, address: Address, at: Timestamp) -> bool {
        self.0.iter().any(|post| post.id == id(address) && post.at >= at)
    }

    pub fn add(&mut self, address: Address, at: Timestamp, by: Option<Sender>, told: bool) {
        self.insert(RecentPost { id: id(address), at, by, told });
    }

    /// Counts a run that found no new post.
    pub fn add_run(&mut self, thread: IssueNumber, at: Timestamp, by: Sender, told: bool) {
        self.insert(RecentPost { id: PostId::Run(thread), at, by: Some(by), told });
    }

    fn insert(&mut self, new: RecentPost) {
        let index = self.0.partition_point(|post| post.at <= new.at);
        self.0.insert(index, new);
    }

    pub fn forget_before(&mut self, time: Timestamp) {
        self.0.retain(|post| post.at >= time);
    }
}

fn id(address: Address) -> PostId {
    address.comment.map_or(PostId::Issue(address.thread), PostId::Comment)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns how many posts at these seconds are accepted, and how often their sender is told of
    /// the allowance.
    fn fates(seconds: impl Iterator<Item = i64>) -> (usize, usize) {
        let mut recent = RecentPosts::default();
        let sender = Sender::of(None);
        for at in seconds.map(|second| Timestamp::from_second(second).unwrap()) {
            let Allowance { is_used_up, is_told } = recent.allowance(sender, at);
            if !(is_used_up && is_told) {
                recent.add(Address::of_issue(IssueNumber(1)), at, Some(sender), is_used_up);
            }
        }
        let told = recent.0.iter().filter(|post| post.told).count();
        (recent.0.len() - told, told)
    }

    #[test]
    fn a_keen_player_is_never_held_up_and_a_flood_gets_85_moves_in_its_first_hour() {
        assert_eq!(fates((0..37).map(|post| post * 20)), (37, 0));
        assert_eq!(fates((0..600).map(|post| post * 60)), (600, 0));
        assert_eq!(fates(0..=3600), (85, 1));
    }

    #[test]
    fn a_later_post_that_is_read_first_takes_nothing_from_earlier_ones() {
        assert_eq!(fates((0..40).rev().map(|post| post * 120)), (40, 0));
    }

    #[test]
    fn a_second_flood_is_told_again() {
        assert_eq!(fates([0; 60].into_iter().chain([3600; 60])), (50, 2));
    }
}
