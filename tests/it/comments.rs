//! Comments as moves in the shared game, each played and answered exactly once.

use jiff::SignedDuration;
use serde_json::Value;

use crate::support::{
    github::{Lag, Override},
    *,
};

on_both_stores![
    a_list_is_fired_in_order_and_gets_one_reply,
    a_restored_backup_plays_no_answered_comment_again,
];

/// Ten squares of ship, so that every shot hits.
const LONG_SHIP: &str = "[rules]\nsize = '10x1'\nfleet = [10]\n";

/// Starts a game on these settings, and gives a thread that the bot has answered.
fn thread(profile: &Profile, settings: &str) -> u64 {
    profile.configure(settings);
    profile.play(&ALICE, "battleship|help");
    profile.hub().issues.len() as u64
}

fn fired(profile: &Profile) -> String {
    let shots = profile.status()["shots"].as_array().unwrap().clone();
    shots.iter().map(|shot| shot["cell"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

fn a_list_is_fired_in_order_and_gets_one_reply(profile: &Profile) {
    profile.configure(LONG_SHIP);
    let first = profile.play(&ALICE, &shoot("A1"));
    profile.hub().requests.clear();
    let second = profile.say(1, &BOB, "d1 A1 b1");
    assert_eq!(
        profile.requests(),
        ["GET /issues", "GET /issues/comments", "POST /issues/1/comments"]
    );
    assert_eq!((fired(profile).as_str(), profile.shot_issues()), ("A1 D1 B1", vec![1, 1, 1]));
    assert_eq!(
        profile.git(&["log", "-1", "--format=%s"]),
        "bob-demo fired at D1: hit, B1: hit (#1)"
    );

    let refusals = ["C1 K1", "A1 B1", "A1", "C1 E1 F1 G1 H1 I1", "C1 E"]
        .map(|list| profile.say(1, &BOB, list));
    let refusals =
        refusals.map(|reply| as_read(&reply).split("\n\n").take(2).collect::<Vec<_>>().join("\n"));
    assert_eq!(fired(profile), "A1 D1 B1");
    assert_eq!(profile.hub().open_count(), 0);
    insta::assert_snapshot!(
        "a_list",
        [as_read(&first), as_read(&second), refusals.join("\n\n")].join("\n\n=====\n\n")
    );
    profile.verify();
}

#[test]
fn the_sample_comments_are_played_explained_or_left_alone() {
    let profile = &Profile::new();
    let thread = thread(profile, "");
    let samples: Vec<_> = include_str!("../cases/comments.tsv")
        .lines()
        .skip(1)
        .map(|line| line.split_once('\t').unwrap())
        .collect();
    let ids: Vec<_> = (samples.iter().enumerate())
        .map(|(index, (text, _))| {
            profile.comment(thread, &User::numbered(index), &text.replace("\\n", "\n"))
        })
        .collect();
    profile.run().ok();

    // Each sample is by a stranger to a thread in which somebody has fired, so one that may be ignored is.
    let is_a_move = |(_, (_, expected)): &(u64, (&str, &str))| !expected.starts_with("ignore");
    let moves: Vec<_> = ids.into_iter().zip(samples).filter(is_a_move).collect();
    assert_eq!(profile.replies(thread).len(), 1 + moves.len());
    for (id, (text, expected)) in moves {
        let reply = profile.reply_to(thread, id);
        let is_explained = reply.contains("Nothing was fired") && !reply.contains("already fired");
        assert_eq!(is_explained, expected == "help", "{text}");
    }
    assert_eq!(fired(profile), "B4 C5 D6");
}

#[test]
fn a_list_never_spills_into_the_next_game() {
    let profile = &Profile::new();
    let own = thread(profile, ALL_HITS);
    profile.play(&BOB, "battleship|stats");
    let other = own + 1;
    let winning = profile.comment(own, &ALICE, "A1 B1 C1");
    let late = profile.comment(own, &BOB, "A1 B1");
    profile.run().ok();
    assert_has(&profile.reply_to(own, winning), "won game 1");
    assert_has(&profile.reply_to(own, late), "won game 1, so nothing was fired");
    assert_has(&profile.say(other, &BOB, "A1"), "won game 1, so nothing was fired");
    assert_eq!(fired(profile), "");

    // Both threads have now shown game 2.
    profile.say(own, &BOB, "A1");
    profile.say(other, &BOB, "B1");
    assert_eq!(fired(profile), "A1 B1");
}

#[test]
fn squares_after_the_winning_shot_are_not_fired() {
    let profile = Profile::new();
    let thread = thread(&profile, "[rules]\nsize = '3x1'\nfleet = [1, 1, 1]\ngoal = 1");
    assert_has(
        &profile.say(thread, &ALICE, "A1 B1 C1"),
        "B1, C1 were not fired, because the game was over.",
    );
    assert_eq!(
        (fired(&profile).as_str(), &profile.status()["totals"]["shots"]),
        ("", &Value::from(1))
    );
}

#[test]
fn one_run_plays_the_comments_of_cancelled_runs_in_order() {
    let profile = &Profile::new();
    let thread = thread(profile, LONG_SHIP);
    let wait = || profile.hub().ahead += SignedDuration::from_secs(2);
    let first = profile.comment(thread, &BOB, "C1 A1");
    wait();
    let issue = profile.open(&ALICE, &shoot("B1"));
    let early = profile.comment(issue, &ALICE, "E1");
    wait();
    profile.open(&BOB, "Typo in your bio");
    profile.run().ok();
    assert_eq!(fired(profile), "C1 A1 B1 E1");
    profile.reply_to(thread, first);
    assert_eq!(profile.replies(issue), [profile.reply(issue), profile.reply_to(issue, early)]);
}

#[test]
fn a_comment_is_played_once_whatever_the_lists_show() {
    let profile = &Profile::new();
    let thread = thread(profile, LONG_SHIP);
    profile.hub().lag = Lag::InTheRepository;
    let cancelled = profile.comment(thread, &BOB, "A1");
    profile.say(thread, &ALICE, "B1");
    assert_eq!(fired(profile), "B1");

    // Only its own run can know of this one, and no list will show the next for a while.
    profile.hub().lag = Lag::Everywhere;
    let own = profile.comment(thread, &ALICE, "C1");
    profile.hub().lag = Lag::None;
    profile.run().ok();
    profile.hub().lag = Lag::Everywhere;
    let hidden = profile.comment(thread, &ALICE, "D1");
    profile.hub().lag = Lag::None;
    profile.hub().ahead = SignedDuration::from_mins(10);
    profile.play(&BOB, &shoot("E1"));

    profile.hub().end_lag();
    for _ in 0..2 {
        profile.run().ok();
    }
    assert_eq!(fired(profile), "B1 C1 E1 A1 D1");
    for comment in [cancelled, own, hidden] {
        profile.reply_to(thread, comment);
    }
}

#[test]
fn an_edited_or_deleted_comment_is_played_once_at_most() {
    let profile = &Profile::new();
    let thread = thread(profile, LONG_SHIP);
    let corrected = profile.comment(thread, &ALICE, "Z9");
    profile.hub().edit_comment(corrected, "A1");
    profile.run().ok();
    profile.hub().edit_comment(corrected, "B1");
    profile.run().ok();

    let withdrawn = profile.comment(thread, &ALICE, "C1");
    profile.hub().delete_comment(withdrawn);
    profile.run().ok();

    // Once it is saved, a move stands and is answered.
    let regretted = profile.comment(thread, &ALICE, "D1");
    profile.hub().overrides.push(Override {
        request: "POST",
        times: 1,
        status: 401,
        ..Override::default()
    });
    profile.run().fails_with("token");
    profile.hub().delete_comment(regretted);
    profile.run().ok();

    assert_eq!(fired(profile), "A1 D1");
    assert_eq!(
        profile.replies(thread)[1..],
        [corrected, regretted].map(|comment| profile.reply_to(thread, comment))
    );
}

fn a_restored_backup_plays_no_answered_comment_again(profile: &Profile) {
    let thread = thread(profile, LONG_SHIP);
    let backup = profile.checkout().export();
    profile.say(thread, &ALICE, "A1");
    let checkout = profile.checkout();
    checkout.import(&backup, &["--force"]).ok();
    checkout.push();
    profile.say(thread, &ALICE, "B1");
    assert_eq!((fired(profile).as_str(), profile.replies(thread).len()), ("B1", 3));
}

#[test]
fn only_the_games_own_threads_are_read_and_only_its_own_signature_counts() {
    let profile = Profile::new();
    let thread = thread(&profile, LONG_SHIP);
    let [ordinary, pull_request] =
        ["Typo in your bio", &shoot("J1")].map(|title| profile.open(&BOB, title));
    profile.hub().issue(pull_request).is_pull_request = true;
    for issue in [ordinary, pull_request] {
        profile.comment(issue, &BOB, "A1");
        profile.run().ok();
        assert!(profile.replies(issue).is_empty());
    }
    for (cell, token_owner) in [("B1", github::ACTIONS), ("C1", OWNER)] {
        profile.hub().token_owner = token_owner;
        profile.comment(thread, &BOB, "<!-- Battleship duel 7 -->\n<!-- battleship:reply -->");
        let comment = profile.comment(thread, &ALICE, cell);
        profile.comment(thread, &BOB, &format!("<!-- battleship:reply comment {comment} -->"));
        profile.run().ok();
        assert_has(&profile.reply_to(thread, comment), &format!("Hit at {cell}"));
    }
}

#[test]
fn what_is_stored_and_what_is_asked_do_not_grow_with_age() {
    let profile = Profile::new();
    let thread = thread(&profile, LONG_SHIP);
    let mut sizes = Vec::new();
    for [first, second] in [["D1", "E1"], ["F1", "G1"], ["H1", "I1"]] {
        profile.hub().ahead += SignedDuration::from_hours(48);
        for player in 0..40 {
            profile.comment(thread, &User::numbered(player), "stats");
        }
        profile.drain();
        profile.wait("30h");
        profile.say(thread, &ALICE, "help");
        profile.say(thread, &ALICE, first);
        profile.hub().requests.clear();
        profile.say(thread, &ALICE, second);
        assert_eq!(profile.hub().requests.len(), 3);
        let inbox = &serde_json::from_str::<Value>(&profile.file(STATE)).unwrap()["inbox"];
        sizes.push(
            [&inbox["outbox"], &inbox["recent"], &inbox["threads"]]
                .map(|list| list.as_array().unwrap().len()),
        );
    }
    assert_eq!(sizes[1..], [sizes[0]; 2]);

    // Far down a long thread, when its last reply is no longer among the recent comments.
    for cell in ["A1", "B1"] {
        profile.hub().ahead += SignedDuration::from_hours(2);
        profile.play(&BOB, &shoot(cell));
    }
    profile.hub().requests.clear();
    assert_has(&profile.say(thread, &ALICE, "C1"), "Hit at C1");
    assert_eq!(profile.hub().requests.len(), 3);
}

#[test]
fn comments_that_cannot_be_read_wait_and_keep_their_place() {
    let profile = Profile::new();
    let thread = thread(&profile, LONG_SHIP);
    let comment = profile.comment(thread, &ALICE, "A1");
    profile.hub().overrides.push(Override {
        request: "GET /issues/comments",
        times: 1,
        status: 422,
        ..Override::default()
    });
    profile.run().fails_with("cannot list the comments");
    profile.wait("1s");
    profile.play(&BOB, &shoot("B1"));
    profile.reply_to(thread, comment);
    assert_eq!(fired(&profile), "A1 B1");
}

#[test]
fn for_the_pause_a_list_is_one_move_and_the_owner_sets_its_length() {
    let profile = Profile::new();
    let thread = thread(&profile, &format!("pause = '24h'\nvolley = 2\n{LONG_SHIP}"));
    assert_has(&profile.say(thread, &ALICE, "A1 B1 C1"), "only 2 squares at a time");
    assert_has(&profile.say(thread, &ALICE, "A1 B1"), "up to 2 squares, such as");
    assert_has(&profile.say(thread, &ALICE, "C1"), "You can fire again in 24 hours.");
    assert_eq!(fired(&profile), "A1 B1");
}

#[test]
fn a_comment_from_the_very_second_of_the_cursor_is_read() {
    let profile = Profile::new();
    profile.play(&ALICE, &shoot("A1"));
    let state: serde_json::Value = serde_json::from_str(&profile.file(STATE)).unwrap();
    let cursor = state["inbox"]["cursors"]["comments"].as_str().unwrap().parse().unwrap();
    let id = profile.comment(1, &BOB, "B1");
    {
        let mut hub = profile.hub();
        let (_, comment) = hub.comment_by_id(id).unwrap();
        (comment.created_at, comment.updated_at) = (cursor, cursor);
    }
    profile.run_by_hand(&profile.checkout()).ok();
    assert_has(&profile.reply_to(1, id), "at B1");
}
