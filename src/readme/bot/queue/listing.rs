//! Paging through one of GitHub's lists, without reading the whole of a flood.
//!
//! A list is read oldest first. If the ledger knows of a flood, and enough of it has been seen to keep
//! its senders busy, the reading goes on from the newest item back to the flood's end. That is where
//! everybody else's requests are.

use std::{collections::BTreeMap, ops::Range};

use jiff::Timestamp;

use crate::readme::{
    github::{Cursor, Order},
    referee::Sender,
};

/// How many waiting requests of one account make a flood.
pub const FLOOD: usize = 20;
/// How many of a list's newest items the next run reads again, since a list can lag.
pub const OVERLAP: usize = 20;

/// An issue or a comment, whether or not it is a request.
#[derive(Clone, Copy)]
pub struct Post {
    /// The number, or the comment's id.
    pub id: u64,
    pub sender: Sender,
    pub at: Timestamp,
}

pub struct Listing {
    flood_end: Option<u64>,
    pages_left: usize,
    /// The page to read next. Without a cursor it is the first in its order.
    next: Option<(Order, Option<Cursor>)>,
    posts: BTreeMap<u64, Post>,
    /// The ids that have not been read. It has no end if the list's newest items are among them.
    unread: Range<u64>,
}

impl Listing {
    pub fn new(flood_end: Option<u64>, max_pages: usize) -> Self {
        let next = Some((Order::Oldest, None));
        Self { flood_end, pages_left: max_pages, next, posts: BTreeMap::new(), unread: 0..u64::MAX }
    }

    pub fn next_page(&self) -> Option<(Order, Option<&Cursor>)> {
        let (order, cursor) = self.next.as_ref().filter(|_| self.pages_left > 0)?;
        Some((*order, cursor.as_ref()))
    }

    /// Takes in a page. `waiting` is how many unplayed requests the pages so far have held.
    pub fn add_page(&mut self, posts: Vec<Post>, next: Option<Cursor>, waiting: usize) {
        let Some((order, _)) = self.next.take() else { return };
        let (first, last) =
            (posts.first().map_or(0, |post| post.id), posts.last().map_or(0, |post| post.id));
        // Gitea has one order for each list, whatever is asked for.
        let is_in_the_flood =
            self.is_in_the_flood(last) && (first <= last) == (order == Order::Oldest);
        self.pages_left -= 1;
        self.posts.extend(posts.into_iter().map(|post| (post.id, post)));
        match (order, next) {
            (_, None) => self.unread = 0..0,
            (Order::Oldest, next) => {
                self.unread.start = last.saturating_add(1);
                let skips = is_in_the_flood && waiting >= FLOOD;
                self.next = Some(if skips { (Order::Newest, None) } else { (order, next) });
            }
            (Order::Newest, _) if is_in_the_flood => self.unread.end = last,
            (Order::Newest, next) => self.next = Some((order, next)),
        }
    }

    pub fn is_in_the_flood(&self, id: u64) -> bool {
        Some(id) <= self.flood_end
    }

    /// Whether the list's newest items were not reached.
    pub fn is_cut_off(&self) -> bool {
        self.unread.end == u64::MAX
    }

    pub fn has_skipped_a_flood(&self) -> bool {
        !self.unread.is_empty() && !self.is_cut_off()
    }

    /// Whether nothing with an id in this range can have been left unread.
    pub fn covers(&self, first: u64, last: u64) -> bool {
        self.unread.is_empty() || last < self.unread.start || first >= self.unread.end
    }

    /// What has been read, oldest first.
    pub fn posts(&self) -> impl DoubleEndedIterator<Item = &Post> {
        self.posts.values()
    }

    /// How far a flood is now known to reach. `others` are the ids of the requests that are still open,
    /// and that come from accounts which are not flooding.
    pub fn flood_end(&self, others: impl Iterator<Item = u64>) -> Option<u64> {
        let mut read =
            self.posts.keys().filter(|&&id| !self.is_cut_off() || id < self.unread.start);
        let before_the_others =
            others.filter(|&id| !self.is_in_the_flood(id)).min().map(|id| id.saturating_sub(1));
        read.nth_back(OVERLAP)
            .map(|&end| end.min(before_the_others.unwrap_or(end)))
            .max(self.flood_end)
    }
}
