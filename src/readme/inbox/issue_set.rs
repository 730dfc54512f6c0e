//! A set of issue numbers that stays small when stored, since most of the numbers are consecutive.

use serde::{Deserialize, Serialize};

use crate::readme::referee::IssueNumber;

/// A set of issue numbers, as sorted, inclusive ranges.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct IssueSet(Vec<(u64, u64)>);

impl IssueSet {
    pub fn contains(&self, issue: IssueNumber) -> bool {
        self.range_index(issue).is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = IssueNumber> {
        self.0.iter().flat_map(|&(first, last)| first..=last).map(IssueNumber)
    }

    pub fn insert(&mut self, IssueNumber(number): IssueNumber) {
        let index = self.0.partition_point(|&(first, _)| first < number);
        self.0.insert(index, (number, number));
        // Merge the ranges that now touch or overlap.
        self.0.dedup_by(|next, kept| {
            let joins = next.0 <= kept.1.saturating_add(1);
            if joins {
                kept.1 = kept.1.max(next.1);
            }
            joins
        });
    }

    pub fn remove(&mut self, issue: IssueNumber) {
        let Some(index) = self.range_index(issue) else { return };
        let IssueNumber(number) = issue;
        let (first, last) = self.0[index];
        let mut remaining = Vec::new();
        if first < number {
            remaining.push((first, number - 1));
        }
        if number < last {
            remaining.push((number + 1, last));
        }
        self.0.splice(index..=index, remaining);
    }

    /// Returns the index of the range that contains this issue, or `None` if no range does.
    fn range_index(&self, IssueNumber(number): IssueNumber) -> Option<usize> {
        let index = self.0.partition_point(|&(_, last)| last < number);
        let &(first, _) = self.0.get(index)?;
        (first <= number).then_some(index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_in_any_order_fold_into_ranges_and_part_again() {
        let mut set = IssueSet::default();
        for number in [9, 1, 3, 7, 2, 8, 2] {
            set.insert(IssueNumber(number));
        }
        assert_eq!(set.0, [(1, 3), (7, 9)]);
        for number in [2, 5, 9] {
            set.remove(IssueNumber(number));
        }
        assert_eq!(set.0, [(1, 1), (3, 3), (7, 8)]);
        assert!(set.contains(IssueNumber(8)) && !set.contains(IssueNumber(2)));
    }
}
