//! No player meets silence: hints, duels that start from a comment, and notices.

use serde_json::json;

use crate::support::*;

/// Whether the bot leaves this comment unanswered.
fn is_ignored(profile: &Profile, user: &User, text: &str) -> bool {
    let before = profile.replies(1).len();
    profile.comment(1, user, text);
    profile.run().ok();
    profile.replies(1).len() == before
}

#[test]
fn a_duel_starts_from_a_comment() {
    let profile = Profile::new();
    profile.play(&ALICE, &shoot("A1"));
    assert_has(&profile.say(1, &ALICE, "duel hard"), "Duel 1 has begun");
    assert_has(&profile.say(1, &ALICE, "B2"), "Duel 1");
    assert_eq!(profile.status()["duels"][0]["sides"][0]["shots"][0]["cell"], json!("B2"));
    assert_has(&profile.say(1, &ALICE, "I resign"), "`resign`");
}

#[test]
fn yes_accepts_only_from_the_one_who_is_challenged() {
    let profile = Profile::new();
    profile.play(&ALICE, &shoot("A1"));
    assert!(is_ignored(&profile, &BOB, "yes"));
    profile.say(1, &ALICE, "challenge @bob-demo");
    assert!(is_ignored(&profile, &OWNER, "yes"));
    assert_has(&profile.say(1, &ALICE, "yes"), "Your challenge is still open");
    assert_has(&profile.say(1, &BOB, "Yes!"), "Duel 1 has begun");
}

#[test]
fn another_bots_comments_are_neither_played_nor_answered() {
    let (profile, triage) = (Profile::new(), User::new("triage[bot]", 77));
    profile.play(&ALICE, &shoot("A1"));
    assert!(is_ignored(&profile, &triage, "A2") && is_ignored(&profile, &triage, "P1"));
    assert_eq!(profile.shot_issues(), [1]);
}

#[test]
fn every_reply_leads_on() {
    let profile = Profile::new();
    profile.configure("scout = true\n[rules]\nfleet = [5]");
    let help = profile.play(&ALICE, "battleship|help");
    let best = profile.status()["marked"][0].as_str().unwrap().to_owned();
    assert_has(&help, &format!("such as `{best} "));
    assert_has(&profile.say(1, &ALICE, &best), "Reply `duel`");

    let challenge = as_read(&profile.say(1, &ALICE, "challenge @bob-demo"));
    assert_has(
        &challenge,
        "bob-demo has not been notified, so send them this link: https://github.example/octo-demo/octo-demo/issues/1",
    );
    assert!(mentions(&challenge).is_empty());
}

#[test]
fn a_record_has_no_rank_without_a_win_and_tells_one_story() {
    let profile = Profile::new();
    profile.play(&ALICE, "battleship|challenge|anyone");
    for (player, text) in [(BOB, "accept"), (ALICE, "A1"), (BOB, "resign")] {
        profile.say(1, &player, text);
    }
    assert_has(&profile.say(1, &BOB, "stats"), "0 won, 1 lost\n");
    assert_has(&profile.say(1, &ALICE, "stats"), "won, but with too few shots to count");
}

#[test]
fn a_rematch_names_the_rival_by_their_latest_login() {
    let (profile, renamed) = (Profile::new(), User::new("robert-demo", BOB.id));
    profile.play(&ALICE, "battleship|challenge|anyone");
    for (player, text) in [(BOB, "accept"), (ALICE, "A1"), (BOB, "resign"), (renamed, "stats")] {
        profile.say(1, &player, text);
    }
    assert_eq!(mentions(&profile.say(1, &ALICE, "rematch")), ["robert-demo"]);
    profile.verify();
}
