//! What an owner can do from a browser: pausing the game, and blocking an account.

use jiff::{SignedDuration, Timestamp};

use crate::support::*;

on_both_stores![a_paused_board_takes_no_move_and_its_duels_keep_their_time];

fn a_paused_board_takes_no_move_and_its_duels_keep_their_time(profile: &Profile) {
    profile.play(&ALICE, "battleship|challenge|computer");
    profile.say(1, &ALICE, "A1");
    profile.configure("paused = true");
    assert_has(&profile.play(&BOB, &shoot("B4")), "The game is paused.");
    assert_has(&profile.say(1, &ALICE, "B1"), "The game is paused.");
    assert_has(&profile.play(&ALICE, "battleship|stats"), "The record of alice-demo");
    let readme = profile.readme();
    assert_has(&readme, "**The game is paused**");
    assert!(!readme.contains("%7Cshoot") && !readme.contains("%7Cchallenge"));

    // The duel had one of its seven days left when the pause began, a month ago.
    let days_ago =
        |days: i64| (Timestamp::now() - SignedDuration::from_hours(24 * days)).to_string();
    profile.rewrite(|backup| {
        backup["state"]["duels"]["paused_since"] = days_ago(30).into();
        backup["state"]["duels"]["live"][0]["moved"] = days_ago(36).into();
    });
    profile.run().ok();
    profile.configure("paused = false");
    assert_has(&profile.play(&BOB, &shoot("B4")), "at B4");
    assert_has(&profile.say(1, &ALICE, "B1"), "at B1");
}
