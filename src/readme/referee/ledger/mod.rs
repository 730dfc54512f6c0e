//! Which issues have been played, and what each is to be told.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{IssueNumber, Report, RepositoryId};

/// How long a report is kept: far longer than GitHub's list of issues has been seen to lag.
const KEPT_FOR: SignedDuration = SignedDuration::from_hours(24);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    /// The repository whose issue numbers these are.
    repository: Option<RepositoryId>,
    /// The handled issues, as sorted, inclusive ranges. A high-water mark would skip one listed late.
    handled: Vec<(IssueNumber, IssueNumber)>,
    outbox: Vec<Entry>,
}

/// A report that was saved with its move, so that any later run can send it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub issue: IssueNumber,
    at: Timestamp,
    #[serde(flatten)]
    pub report: Report,
}

impl Entry {
    /// Whether the report was saved a day ago or more.
    pub fn is_old(&self, now: Timestamp) -> bool {
        now.duration_since(self.at) >= KEPT_FOR
    }
}

impl Ledger {
    /// Forgets the issues of any other repository, as after an import: the numbers start again.
    pub fn bind(&mut self, repository: RepositoryId) {
        if self.repository.is_some_and(|bound| bound != repository) {
            *self = Self::default();
        }
        self.repository = Some(repository);
    }

    pub fn is_handled(&self, issue: IssueNumber) -> bool {
        let at = self.handled.partition_point(|&(_, last)| last < issue);
        self.handled.get(at).is_some_and(|&(first, _)| first <= issue)
    }

    pub fn outbox(&self) -> &[Entry] {
        &self.outbox
    }

    pub fn entry(&self, issue: IssueNumber) -> Option<&Entry> {
        self.outbox.iter().rfind(|entry| entry.issue == issue)
    }

    /// Marks an issue as handled, and keeps its report until it has been sent.
    pub fn record(&mut self, issue: IssueNumber, at: Timestamp, report: Report) {
        self.outbox.push(Entry { issue, at, report });
        let place = self.handled.partition_point(|&(first, _)| first < issue);
        self.handled.insert(place, (issue, issue));
        self.handled.dedup_by(|next, kept| {
            let joins = next.0.0 <= kept.1.0.saturating_add(1);
            if joins {
                kept.1 = kept.1.max(next.1);
            }
            joins
        });
    }

    /// Drops the reports that are a day old, unless their issue still waits.
    pub fn prune(&mut self, now: Timestamp, waits: impl Fn(IssueNumber) -> bool) {
        self.outbox.retain(|entry| !entry.is_old(now) || waits(entry.issue));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::readme::referee::Ruling;

    fn ledger(issues: &[u64]) -> Ledger {
        let mut ledger = Ledger::default();
        for &issue in issues {
            let report = Report { player: None, ruling: Ruling::Help };
            ledger.record(IssueNumber(issue), Timestamp::UNIX_EPOCH, report);
        }
        ledger
    }

    #[test]
    fn issues_in_any_order_fold_into_ranges() {
        let ledger = ledger(&[9, 1, 3, 7, 2, 8]);
        let handled: Vec<_> = (0..12).filter(|&n| ledger.is_handled(IssueNumber(n))).collect();
        assert_eq!(handled, [1, 2, 3, 7, 8, 9]);
        assert_eq!(ledger.handled.len(), 2);
    }

    #[test]
    fn a_report_is_kept_for_a_day_and_for_as_long_as_its_issue_waits() {
        let mut ledger = ledger(&[1, 2]);
        ledger.prune(Timestamp::UNIX_EPOCH + SignedDuration::from_hours(23), |_| false);
        assert_eq!(ledger.outbox().len(), 2);
        ledger.prune(Timestamp::UNIX_EPOCH + KEPT_FOR, |issue| issue.0 == 2);
        assert!(ledger.entry(IssueNumber(1)).is_none() && ledger.entry(IssueNumber(2)).is_some());
        assert!(ledger.is_handled(IssueNumber(1)));
    }

    #[test]
    fn only_another_repository_clears_it() {
        let mut ledger = ledger(&[1]);
        ledger.bind(RepositoryId(5));
        ledger.bind(RepositoryId(5));
        assert!(ledger.is_handled(IssueNumber(1)));
        ledger.bind(RepositoryId(6));
        assert!(!ledger.is_handled(IssueNumber(1)));
    }
}
