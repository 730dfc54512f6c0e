//! What an owner can do from a browser: pausing the game, and blocking an account.

use jiff::{SignedDuration, Timestamp};

use crate::support::*;

on_both_stores![a_blocked_leader_is_gone_from_all_that_is_drawn_until_unblocked,];

#[test]
fn a_paused_board_takes_no_move_and_its_duels_keep_their_time() {
    let profile = &Profile::new();
    profile.play(&ALICE, "battleship|challenge|computer");
    profile.say(1, &ALICE, "A1");
    profile.configure("paused = true");
    assert_has(&profile.play(&BOB, &shoot("B4")), "The game is paused.");
    assert_has(&profile.say(1, &ALICE, "B1"), "The game is paused.");
    assert_has(&profile.play(&ALICE, "battleship|stats"), "alice-demo's record");
    let readme = profile.readme();
    assert_has(&readme, "**The game is paused.**");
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

/// Alice leads, has won a shared game and a duel against Bob, and has fired in the game under way.
pub fn play_with_alice_everywhere(profile: &Profile) {
    profile.configure(ALL_HITS);
    for (user, title) in [
        (ALICE, "shoot|A1"),
        (BOB, "shoot|B1"),
        (ALICE, "shoot|C1"),
        (ALICE, "shoot|A1"),
        (ALICE, "challenge|anyone"),
        (BOB, "accept|alice-demo"),
        (ALICE, "duel|A1"),
        (BOB, "duel|A1"),
        (ALICE, "duel|B1"),
        (BOB, "duel|B1"),
        (ALICE, "duel|C1"),
    ] {
        profile.open(&user, &format!("battleship|{title}"));
    }
    profile.run().ok();
}

fn a_blocked_leader_is_gone_from_all_that_is_drawn_until_unblocked(profile: &Profile) {
    play_with_alice_everywhere(profile);
    let drawn = || profile.git(&["grep", "", "main", "--", "README.md", ".battleship/replays"]);
    let before = drawn();
    profile.configure(&format!("blocked = [1001]\n{ALL_HITS}"));
    let reply = profile.play(&BOB, &shoot("A1"));
    assert_has(&reply, "Anonymous fired there first");
    assert_has(&profile.play(&BOB, "battleship|stats"), "1st of 1");
    assert!(!(drawn() + &reply).contains("alice") && !drawn().contains("u/1001"));
    assert_has(&as_read(&profile.readme()), "1.  bob-demo");
    profile.verify();

    profile.configure(ALL_HITS);
    profile.run().ok();
    assert_eq!(drawn(), before);
}

#[test]
fn a_player_without_a_hit_is_not_in_the_top_five() {
    let checkout = Profile::new().checkout();
    let has_hit = |square: &String| {
        let reply = checkout.battleship(&["move", &shoot(square), "--player", square]).ok();
        reply.contains("You rank")
    };
    let mut squares = cells();
    let hit = squares.find(has_hit).unwrap();
    squares.find(|square| !has_hit(square)).unwrap();
    let status = checkout.battleship(&["status"]).ok();
    assert!(status.contains(&format!("1. {hit}:")) && !status.contains("0 hits"), "{status}");
}
