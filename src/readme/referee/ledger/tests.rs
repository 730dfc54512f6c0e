use super::*;
use crate::readme::referee::Ruling;

const START: Timestamp = Timestamp::UNIX_EPOCH;

fn record(ledger: &mut Ledger, address: Address) {
    ledger.record(
        address,
        START,
        START,
        Report { player: None, origin: None, is_first: false, ruling: Ruling::Help },
    );
}

fn issue(number: u64) -> Address {
    Address::of_issue(IssueNumber(number))
}

fn ledger(issues: &[u64]) -> Ledger {
    let mut ledger = Ledger::default();
    issues.iter().for_each(|&number| record(&mut ledger, issue(number)));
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
    let open = |issues: Vec<_>| Sightings { open_issues: Some(issues), ..Sightings::default() };
    ledger.take_note(START + SignedDuration::from_hours(23), &open(Vec::new()));
    assert_eq!(ledger.outbox().len(), 2);
    ledger.take_note(START + KEPT_FOR, &open(vec![IssueNumber(2)]));
    assert!(ledger.entry(issue(1)).is_none() && ledger.entry(issue(2)).is_some());
    assert!(ledger.is_handled(IssueNumber(1)));
}

#[test]
fn a_comments_report_is_kept_until_its_reply_is_seen_or_has_failed_again_and_again() {
    let mut ledger = Ledger::default();
    let [seen, stuck] = [1, 2].map(|id| Address::of_comment(IssueNumber(1), CommentId(id)));
    [seen, stuck].into_iter().for_each(|address| record(&mut ledger, address));
    let sightings = Sightings { answered: vec![seen], ..Sightings::default() };
    (0..10).for_each(|_| ledger.take_note(START, &sightings));
    (0..MAX_LATE_TRIES).for_each(|_| ledger.take_note(START + KEPT_FOR, &sightings));
    assert_eq!(Vec::from_iter(ledger.unconfirmed()), [stuck]);
    ledger.take_note(START + KEPT_FOR, &sightings);
    assert!(ledger.outbox().is_empty());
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
