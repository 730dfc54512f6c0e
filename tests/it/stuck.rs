//! Nothing that is stuck makes a later move dear.

use crate::support::{github::Override, *};

on_both_stores![a_locked_or_full_thread_is_given_up_at_once,];

fn a_locked_or_full_thread_is_given_up_at_once(profile: &Profile) {
    let mut squares = cells();
    for is_full in [false, true] {
        let thread = profile.open(&ALICE, "battleship|help");
        profile.run().ok();
        for player in 0..if is_full { 2500 } else { 20 } {
            profile.comment(
                thread,
                &User::numbered(player % 20),
                if player < 20 { "stats" } else { "Hi" },
            );
        }
        profile.hub().issue(thread).is_locked = !is_full;
        profile.wait("1s");
        profile.run_by_hand(&profile.checkout()).ok();
        for cell in squares.by_ref().take(2) {
            assert_eq!(profile.requests_of(|| profile.play(&BOB, &shoot(&cell))), 4);
        }
    }
}

#[test]
fn a_duel_goes_on_without_its_thread() {
    let profile = &Profile::new();
    profile.play(&ALICE, "battleship|challenge|computer");
    profile.comment(1, &ALICE, "A1");
    profile.hub().issue(1).is_locked = true;
    profile.run().ok();
    assert!(!profile.readme().contains("/issues/1"));

    assert!(!profile.play(&ALICE, &duel("B1")).contains("/issues/1"));
    assert_has(&profile.readme(), "/issues/2");
    profile.hub().issue(2).gone = Some(410);
    assert!(!profile.play(&ALICE, &duel("C1")).contains("/issues/2"));
    assert_has(&profile.readme(), "/issues/3");
    assert_eq!(profile.requests_of(|| profile.play(&BOB, &shoot("A1"))), 4);
}

#[test]
fn old_open_issues_are_read_once() {
    let profile = &Profile::new();
    for _ in 0..3500 {
        profile.open(&BOB, "Typo in your bio");
        profile.wait("1m");
    }
    let requests = ["A1", "B1", "C1", "D1"]
        .map(|cell| profile.requests_of(|| profile.play(&ALICE, &shoot(cell))));
    assert!(requests[0] <= 60 && requests[1..] == [4, 4, 4], "{requests:?}");
}

#[test]
fn a_reply_has_three_tries_and_then_its_move_stands_without_it() {
    let profile = Profile::new();
    let stuck = profile.open(&ALICE, &shoot("A1"));
    let refusal = Override {
        request: "POST /issues/1/",
        times: usize::MAX,
        status: 422,
        ..Override::default()
    };
    profile.hub().overrides.push(refusal);
    profile.run().fails_with("#1: GitHub answered 422");
    profile.play(&BOB, &shoot("B1"));
    profile.assert_untouched(stuck);

    let requests =
        ["C1", "D1", "E1"].map(|cell| profile.requests_of(|| profile.play(&BOB, &shoot(cell))));
    assert_eq!((requests, profile.hub().open_count()), ([6, 5, 4], 0));
    assert_eq!(profile.shot_issues()[0], stuck);
}
