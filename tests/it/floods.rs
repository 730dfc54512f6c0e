//! More issues than one batch, or one run, can take.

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
