//! More requests than one batch, one run or GitHub's limits can take.

use std::collections::BTreeSet;

use jiff::SignedDuration;

use crate::support::{process::finish, *};

on_both_stores![
    a_thousand_issues_drain_in_batches,
    one_account_cannot_starve_the_others,
    what_the_time_budget_leaves_is_for_the_next_run
];

fn flood(profile: &Profile, issues: usize, players: usize) {
    profile.configure(ALL_HITS);
    for index in 0..issues {
        profile.open(&User::numbered(index % players), &shoot(["A1", "B1", "C1"][index % 3]));
    }
}

fn a_thousand_issues_drain_in_batches(profile: &Profile) {
    flood(profile, 1000, 100);
    profile.run().ok();
    for issue in 1..=1000 {
        profile.reply(issue);
    }
    assert_eq!(
        profile.status()["totals"],
        serde_json::json!({"shots": 1000, "games": 333, "players": 100})
    );
    assert_eq!(
        profile.git(&["log", "--format=%s"]).matches("Play 50 Battleship moves").count(),
        20
    );
    assert_eq!(
        profile.hub().requests.iter().filter(|request| !request.starts_with("GET")).count(),
        2000
    );
}

fn one_account_cannot_starve_the_others(profile: &Profile) {
    flood(profile, 60, 1);
    profile.play(&ALICE, "battleship|help");
    let hub = profile.hub();
    let mut replies = hub.requests.iter().filter(|request| request.starts_with("POST"));
    assert_eq!(replies.nth(10).unwrap(), "POST /issues/61/comments");
    assert_eq!(hub.open_count(), 0);
}

fn what_the_time_budget_leaves_is_for_the_next_run(profile: &Profile) {
    flood(profile, 60, 20);
    let checkout = profile.checkout();
    // At this pace a run that keeps to its pause cannot get through the 120 writes.
    let outcome =
        finish(profile.workflow(&checkout).args(["--write-pause", "0.5", "--time-budget", "2"]));
    assert_has(&outcome.stderr, "The time is up");
    outcome.ok();
    assert!(profile.hub().open_count() >= 50);

    profile.run().ok();
    for issue in 1..=60 {
        profile.reply(issue);
    }
    assert_eq!(profile.status()["totals"]["shots"], 60);
}

/// What one account sends again and again.
#[derive(Clone, Copy, PartialEq)]
enum Flood {
    Shots,
    Help,
    Comments,
    Conversation,
}

const MALLORY: User = User::new("mallory-demo", 666);

/// A game on a server with GitHub's limits, and one checkout for all its runs.
fn with_limits() -> (Profile, Checkout) {
    let profile = Profile::new();
    profile.configure("[rules]\nsize = '10x1'\nfleet = [10]\n");
    profile.hub().limits = Some(Default::default());
    profile.play(&ALICE, "battleship|help");
    let checkout = profile.checkout();
    (profile, checkout)
}

fn square(index: usize) -> String {
    format!("{}1", char::from(b'A' + (index % 10) as u8))
}

/// Every post starts a run, and a visitor comes after each nineteenth of the flood.
fn flood_with_visitors(kind: Flood, posts: usize, seconds_apart: i64) -> (Profile, Checkout) {
    let (profile, checkout) = with_limits();
    let run = || {
        finish(&mut profile.workflow(&checkout)).ok();
        profile.hub().ahead += SignedDuration::from_secs(seconds_apart);
    };
    for index in 0..posts {
        match kind {
            Flood::Shots => profile.open(&MALLORY, &shoot(&square(index))),
            Flood::Help => profile.open(&MALLORY, "battleship|help"),
            Flood::Comments => profile.comment(1, &MALLORY, &square(index)),
            Flood::Conversation => profile.comment(1, &MALLORY, "Me again"),
        };
        run();
        if index % posts.div_ceil(19).max(20) == 19 {
            let issue = profile.open(&User::numbered(index), &shoot(&square(index)));
            run();
            profile.reply(issue);
            let comment = profile.comment(1, &BOB, "stats");
            run();
            profile.reply_to(1, comment);
        }
    }
    assert_eq!(profile.hub().limits.as_ref().unwrap().refused, 0);
    (profile, checkout)
}

/// Runs every half hour until each of the flood's posts has had its one reply.
fn assert_drains(profile: &Profile, checkout: &Checkout) {
    let answers = || profile.hub().issues.iter().map(|issue| issue.comments.len()).sum::<usize>();
    loop {
        let before = answers();
        profile.hub().ahead += SignedDuration::from_mins(30);
        profile.run_by_hand(checkout).ok();
        if answers() == before {
            break;
        }
    }
    let issues = profile.hub().issues.clone();
    for issue in &issues {
        profile.reply(issue.number);
    }
    let (replies, comments): (Vec<_>, Vec<_>) =
        issues[0].comments.iter().partition(|comment| comment.author == github::ACTIONS);
    let answered: BTreeSet<_> =
        replies.iter().filter_map(|reply| reply.body.lines().last()).collect();
    assert_eq!((replies.len(), answered.len()), (comments.len() + 1, comments.len() + 1));
    profile.verify();
}

#[test]
fn a_flood_of_issues_holds_up_only_its_sender() {
    let (profile, checkout) = flood_with_visitors(Flood::Shots, 60, 1);
    assert!(profile.hub().open_count() > 30);
    assert_drains(&profile, &checkout);
}

#[test]
#[ignore = "starts thousands of runs"]
fn visitors_are_answered_by_their_own_runs_during_a_flood_of_issues() {
    for (kind, posts, seconds_apart) in [(Flood::Help, 600, 6), (Flood::Shots, 2900, 1)] {
        let (profile, checkout) = flood_with_visitors(kind, posts, seconds_apart);
        assert_drains(&profile, &checkout);
    }
}

#[test]
#[ignore = "starts thousands of runs"]
fn visitors_are_answered_by_their_own_runs_during_a_flood_of_comments() {
    flood_with_visitors(Flood::Conversation, 600, 2);
    let (profile, checkout) = flood_with_visitors(Flood::Comments, 2900, 1);
    assert_drains(&profile, &checkout);
}

#[test]
fn a_move_every_twenty_seconds_for_ten_minutes_is_never_held_up() {
    let (profile, checkout) = with_limits();
    for index in 0..=30 {
        let issue = profile.open(&ALICE, &shoot(&square(index)));
        finish(&mut profile.workflow(&checkout)).ok();
        profile.reply(issue);
        profile.hub().ahead += SignedDuration::from_secs(20);
    }
}

#[test]
fn one_accounts_backlog_is_not_listed_again_for_every_batch() {
    let profile = Profile::new();
    profile.configure(ALL_HITS);
    for _ in 0..500 {
        profile.open(&MALLORY, &shoot("A1"));
    }
    profile.run().ok();
    let hub = profile.hub();
    assert_eq!(hub.open_count(), 0);
    // Five pages at first, and then at most the two ends for each batch of ten.
    assert!(hub.requests.iter().filter(|request| *request == "GET /issues").count() <= 5 + 2 * 50);
}
