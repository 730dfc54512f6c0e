//! The posts of the last day, and whether an account may make another.
//!
//! GitHub gives a repository 500 writes and 1,000 requests an hour, which all its visitors share. A post
//! is judged by when it was written and by the posts before it, so it fares the same whenever it is read.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::readme::referee::{Address, CommentId, IssueNumber, Player};

/// How many posts an account can make at once. Their 50 writes fit in GitHub's 80 a minute.
const AT_ONCE: i32 = 25;
/// The time in which an account earns one more post.
const REFILL: SignedDuration = SignedDuration::from_mins(1);

/// A short hash of an account. Many accounts share each value, so it can be kept for one that is forgotten.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sender(pub(super) u32);

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RecentPosts(Vec<RecentPost>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct RecentPost {
    #[serde(flatten)]
    id: PostId,
    at: Timestamp,
    /// Whose allowance it counts against, if the server has limits.
    by: Option<Sender>,
    /// Whether it was past that allowance, and its sender was told so.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    told: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum PostId {
    Issue(IssueNumber),
    Comment(CommentId),
    /// A run in this thread that found no new post, as after an edit or a post that was withdrawn.
    Run(IssueNumber),
}

/// An account's allowance at some time.
#[derive(Clone, Copy, Default)]
pub struct Allowance {
    pub is_used_up: bool,
    /// Whether the account has been told of the allowance since that was last whole.
    pub is_told: bool,
}

impl Allowance {
    /// Whether a post gets no reply. Only the first command over the allowance gets one, and talk never does.
    pub fn drops(self, is_a_command: bool) -> bool {
        self.is_used_up && (self.is_told || !is_a_command)
    }
}

impl Sender {
    /// All deleted accounts are one sender.
    pub fn of(player: Option<&Player>) -> Self {
        let digest =
            Sha256::digest(player.map(|player| player.key().to_string()).unwrap_or_default());
        Self(u32::from_be_bytes([0, digest[0], digest[1], digest[2]]))
    }
}

impl RecentPosts {
    pub fn contains(&self, address: Address) -> bool {
        self.0.iter().any(|post| post.id == id(address))
    }

    /// What a sender had left for a post that was written at this time.
    pub fn allowance(&self, sender: Sender, at: Timestamp) -> Allowance {
        let (mut whole_at, mut is_told) = (Timestamp::MIN, false);
        for post in self.0.iter().filter(|post| post.by == Some(sender) && post.at <= at) {
            is_told = post.told || (is_told && whole_at > post.at);
            if !post.told {
                whole_at = whole_at.max(post.at).checked_add(REFILL).unwrap_or(Timestamp::MAX);
            }
        }
        let owed = whole_at.duration_since(at);
        Allowance {
            is_used_up: owed > REFILL * (AT_ONCE - 1),
            is_told: is_told && owed.is_positive(),
        }
    }

    /// Whether this post has been counted at this time or later.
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
        self.0.insert(self.0.partition_point(|post| post.at <= new.at), new);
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

    /// How many posts at these seconds are let through, and how often their sender is told.
    fn fates(seconds: impl Iterator<Item = i64>) -> (usize, usize) {
        let (mut recent, sender) = (RecentPosts::default(), Sender::of(None));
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
