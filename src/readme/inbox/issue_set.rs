//! A set of issue numbers that stays small, since most of them are neighbours.

use serde::{Deserialize, Serialize};

use crate::readme::referee::IssueNumber;

/// Sorted, inclusive ranges.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct IssueSet(Vec<(u64, u64)>);

impl IssueSet {
    pub fn contains(&self, issue: IssueNumber) -> bool {
        self.place_of(issue).is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = IssueNumber> {
        self.0.iter().flat_map(|&(first, last)| first..=last).map(IssueNumber)
    }

    pub fn insert(&mut self, IssueNumber(number): IssueNumber) {
        self.0.insert(self.0.partition_point(|&(first, _)| first < number), (number, number));
        self.0.dedup_by(|next, kept| {
            let joins = next.0 <= kept.1.saturating_add(1);
            if joins {
                kept.1 = kept.1.max(next.1);
            }
            joins
        });
    }

    pub fn remove(&mut self, issue @ IssueNumber(number): IssueNumber) {
        let Some(at) = self.place_of(issue) else { return };
        let (first, last) = self.0[at];
        let parts = [
            (first < number).then(|| (first, number - 1)),
            (number < last).then(|| (number + 1, last)),
        ];
        self.0.splice(at..=at, parts.into_iter().flatten());
    }

    fn place_of(&self, IssueNumber(number): IssueNumber) -> Option<usize> {
        let at = self.0.partition_point(|&(_, last)| last < number);
        self.0.get(at).filter(|&&(first, _)| first <= number).map(|_| at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_in_any_order_fold_into_ranges_and_part_again() {
        let mut set = IssueSet::default();
        [9, 1, 3, 7, 2, 8, 2].into_iter().for_each(|number| set.insert(IssueNumber(number)));
        assert_eq!(set.0, [(1, 3), (7, 9)]);
        [2, 5, 9].into_iter().for_each(|number| set.remove(IssueNumber(number)));
        assert_eq!(set.0, [(1, 1), (3, 3), (7, 8)]);
        assert!(set.contains(IssueNumber(8)) && !set.contains(IssueNumber(2)));
    }
}
