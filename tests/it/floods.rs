//! More posts than one run, one account's allowance or GitHub's limits can take.

use crate::support::{process::finish, *};

on_both_stores![a_visitor_is_answered_beside_a_backlog_and_the_owners_runs_do_the_rest,];

const MALLORY: User = User::new("mallory-demo", 666);

/// Opens issues that all hit, if they are played in order.
fn flood(profile: &Profile, issues: usize, player: impl Fn(usize) -> User, gap: &str) {
    profile.configure(ALL_HITS);
    profile.run().ok();
    for index in 0..issues {
        profile.open(&player(index), &shoot(["A1", "B1", "C1"][index % 3]));
        profile.wait(gap);
    }
}

fn a_visitor_is_answered_beside_a_backlog_and_the_owners_runs_do_the_rest(profile: &Profile) {
    flood(profile, 750, |index| User::numbered(index % 30), "1s");
    profile.wait("168h");
    for (visitor, cell) in [(ALICE, "A1"), (BOB, "B1")] {
        assert!(profile.requests_of(|| profile.play(&visitor, &shoot(cell))) <= 60);
    }
    profile.drain();
    (1..=752).for_each(|issue| assert_has(&profile.reply(issue), " at "));
    assert_eq!(
        profile.status()["totals"],
        serde_json::json!({"shots": 752, "games": 250, "players": 32})
    );
    assert_eq!(profile.hub().limits.refused, 0);
    assert_eq!(profile.requests_of(|| profile.play(&ALICE, &shoot("C1"))), 4);
}

#[test]
fn what_is_past_the_allowance_is_never_fired() {
    let profile = &Profile::new();
    flood(profile, 60, |_| MALLORY, "0s");
    profile.run().ok();
    assert_has(&as_read(&profile.reply(26)), "mallory-demo is posting too fast");
    assert_eq!(profile.requests_of(|| profile.run().ok()), 0);

    profile.wait("24h");
    profile.play(&ALICE, "battleship|help");
    assert_eq!((&profile.status()["totals"]["shots"], profile.hub().open_count()), (&25.into(), 0));
    assert!((27..=60).all(|issue| profile.replies(issue).is_empty()));
    profile.hub().reopen(60);
    profile.play(&MALLORY, &shoot("B1"));
    assert_eq!(profile.status()["totals"]["shots"], 26);
}

#[test]
fn moves_at_a_fair_pace_during_an_outage_are_all_played() {
    let profile = &Profile::new();
    flood(profile, 40, |_| ALICE, "2m");
    profile.run().ok();
    assert_eq!(profile.status()["totals"]["shots"], 40);
    profile.run().ok();
    (1..=40).for_each(|issue| assert_has(&profile.reply(issue), " at "));
}

#[test]
fn what_the_time_budget_leaves_is_for_the_next_run() {
    let profile = &Profile::new();
    flood(profile, 24, User::numbered, "0s");
    let checkout = profile.checkout();
    // At this pace a run that keeps to its pause cannot get through the 48 writes.
    let outcome =
        finish(profile.workflow(&checkout).args(["--write-pause", "0.5", "--time-budget", "2"]));
    assert_has(&outcome.stderr, "waits for the next");
    outcome.ok();
    assert!(profile.hub().open_count() >= 14);

    profile.drain();
    (1..=24).for_each(|issue| drop(profile.reply(issue)));
    assert_eq!(profile.status()["totals"]["shots"], 24);
}

#[test]
fn a_backlog_that_is_longer_than_one_reading_is_played_in_order() {
    let profile = Profile::new();
    profile.configure("[rules]\nsize = '10x1'\nfleet = [10]\n");
    profile.play(&ALICE, "battleship|help");
    profile.play(&BOB, "battleship|help");
    let first = profile.comment(1, &ALICE, "A1");
    profile.wait("1s");
    for index in 0..3000 {
        profile.comment(2, &User::numbered(index), "Good luck");
        profile.wait("1s");
    }
    let second = profile.open(&ALICE, &shoot("B1"));
    assert!(profile.requests_of(|| profile.play(&BOB, &shoot("C1"))) <= 60);
    profile.drain();
    assert_eq!(profile.shot_issues(), [1, 4, second]);
    profile.reply_to(1, first);
}

/// What one account sends again and again.
#[derive(Clone, Copy)]
enum Flood {
    Shots,
    Help,
    Comments,
    Conversation,
    OrdinaryIssues,
}

/// A game, and one checkout for all its runs.
fn started() -> (Profile, Checkout) {
    let profile = Profile::new();
    profile.configure("[rules]\nsize = '10x1'\nfleet = [10]\n");
    for _ in 0..3 {
        profile.play(&ALICE, "battleship|help");
    }
    let checkout = profile.checkout();
    (profile, checkout)
}

fn square(index: usize) -> String {
    format!("{}1", char::from(b'A' + (index % 10) as u8))
}

/// Each of the first hundred posts starts a run, and then one in ten does, as when GitHub's queue is full. A
/// visitor comes after each nineteenth of the flood. Returns the requests of the flood's own runs, and the commits.
fn flood_with_visitors(kind: Flood, posts: usize, gap: &str) -> (usize, usize) {
    let (profile, checkout) = started();
    let run = || {
        profile.wait(gap);
        profile.requests_of(|| finish(&mut profile.workflow(&checkout)).ok())
    };
    let mut requests = 0;
    for index in 0..posts {
        // A thread takes only 2,500 comments.
        let thread = 1 + index as u64 % 2;
        match kind {
            Flood::Shots => profile.open(&MALLORY, &shoot(&square(index))),
            Flood::Help => profile.open(&MALLORY, "battleship|help"),
            Flood::Comments => profile.comment(thread, &MALLORY, &square(index)),
            Flood::Conversation => profile.comment(thread, &MALLORY, "Me again"),
            Flood::OrdinaryIssues => profile.open(&MALLORY, "I like Battleship"),
        };
        if index < 100 || index % 10 == 9 {
            requests += run();
        } else {
            profile.wait(gap);
        }
        if index % posts.div_ceil(19).max(40) == 39 {
            let issue = profile.open(&User::numbered(index), &shoot(&square(index)));
            assert!(run() <= 60);
            profile.reply(issue);
            let comment = profile.comment(1, &BOB, "stats");
            assert!(run() <= 60);
            profile.reply_to(1, comment);
        }
    }
    let (commits, shots) =
        (profile.git(&["rev-list", "--count", "main"]), profile.status()["totals"].clone());

    profile.drain();
    assert_eq!(profile.status()["totals"], shots, "the flood went on after its end");
    let hub = profile.hub();
    let replies = hub.issues.iter().flat_map(|issue| &issue.comments);
    let told = replies.filter(|reply| reply.body.contains("is posting too fast")).count();
    let is_play = matches!(kind, Flood::Shots | Flood::Help | Flood::Comments);
    assert_eq!((told, hub.limits.refused), (is_play.into(), 0));
    assert!(!is_play || hub.open_count() == 0);
    println!("{posts} posts: {requests} requests, {commits} commits");
    (requests, commits.parse().unwrap())
}

#[test]
fn a_flood_holds_up_only_its_sender_and_its_runs_soon_cost_nothing() {
    for kind in [Flood::Shots, Flood::Comments, Flood::Conversation, Flood::OrdinaryIssues] {
        let (requests, commits) = flood_with_visitors(kind, 60, "0s");
        assert!(requests <= 120 && commits <= 42, "{requests} requests, {commits} commits");
    }
}

#[test]
#[ignore = "starts hundreds of runs"]
fn visitors_are_answered_by_their_own_runs_during_a_flood_of_issues() {
    for (kind, posts, gap) in [(Flood::Help, 600, "2s"), (Flood::Shots, 2900, "1s")] {
        let (requests, commits) = flood_with_visitors(kind, posts, gap);
        assert!(requests < posts / 2 && commits < posts / 4);
    }
}

#[test]
#[ignore = "starts hundreds of runs"]
fn visitors_are_answered_by_their_own_runs_during_a_flood_of_comments() {
    for (kind, posts, gap) in [(Flood::Conversation, 600, "2s"), (Flood::Comments, 2900, "1s")] {
        let (requests, commits) = flood_with_visitors(kind, posts, gap);
        assert!(requests < posts / 2 && commits < posts / 4);
    }
}

#[test]
fn a_move_every_twenty_seconds_for_ten_minutes_is_never_held_up() {
    let (profile, checkout) = started();
    for index in 0..=30 {
        let issue = profile.open(&BOB, &shoot(&square(index)));
        finish(&mut profile.workflow(&checkout)).ok();
        assert_has(&profile.reply(issue), " at ");
        profile.wait("18s");
    }
}

/// One account starts a run every second with this kind of post, and no list shows a new move for it.
fn assert_is_held_to_the_allowance(post: impl Fn(&Profile)) {
    let (profile, checkout) = started();
    let requests: Vec<_> = (0..60)
        .map(|_| {
            profile.wait("1s");
            post(&profile);
            profile.requests_of(|| finish(&mut profile.workflow(&checkout)).ok())
        })
        .collect();
    assert!(requests[55..].iter().sum::<usize>() <= 3, "{requests:?}");
    assert_has(&profile.play(&BOB, &shoot("A1")), "at A1");
}

#[test]
fn issues_that_are_closed_at_once_count_against_the_allowance() {
    assert_is_held_to_the_allowance(|profile| {
        let issue = profile.open(&MALLORY, &shoot("A1"));
        profile.hub().close(issue, &MALLORY);
    });
}

#[test]
fn comments_that_are_deleted_at_once_count_against_the_allowance() {
    assert_is_held_to_the_allowance(|profile| {
        let comment = profile.comment(1, &MALLORY, "A1");
        profile.hub().delete_comment(comment);
    });
}

#[test]
fn comments_by_another_bot_count_against_the_allowance() {
    assert_is_held_to_the_allowance(|profile| {
        profile.comment(1, &User::new("helper[bot]", 667), "Labelled");
    });
}
