//! A duel in one thread, from the challenge to the rematch.

use serde_json::json;

use crate::support::*;

on_both_stores![two_people_play_from_the_challenge_to_the_rematch,];

const ANYONE: &str = "battleship|challenge|anyone";
const CAROL: User = User::new("carol-demo", 1003);
/// Two ships that fill the board, so that every shot hits.
const FULL_BOARD: &str = "[rules]\nsize = '4x2'\nfleet = [4, 4]\n";

/// Alice fires first in duel 1, whose thread is issue 1.
fn begin(profile: &Profile) {
    profile.play(&ALICE, ANYONE);
    profile.say(1, &BOB, "accept");
}

/// The squares that each side of the first duel under way has fired at.
fn fired(profile: &Profile) -> [String; 2] {
    let status = profile.status();
    [0, 1].map(|side| {
        let shots = status["duels"][0]["sides"][side]["shots"].as_array().unwrap().iter();
        shots.map(|shot| shot["cell"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
    })
}

fn two_people_play_from_the_challenge_to_the_rematch(profile: &Profile) {
    profile.configure(FULL_BOARD);
    profile.play(&ALICE, "battleship|challenge|@Bob-Demo");
    let mut pages = vec![profile.readme()];
    for (player, text) in [
        (CAROL, "accept"),
        (BOB, "I accept"),
        (BOB, "accept"),
        (BOB, "D2"),
        (BOB, "A1 A2 B1"),
        (ALICE, "A1 B1 C1 D1 A2"),
        (CAROL, "B2"),
    ] {
        profile.say(1, &player, text);
    }
    assert_eq!(fired(profile), ["A1 B1 C1 D1", "A1 A2 B1"]);
    let duel = &profile.status()["duels"][0];
    assert_eq!(
        (&duel["number"], &duel["issue"], &duel["sides"][0]["player"]),
        (&json!(1), &json!(1), &json!("alice-demo"))
    );
    assert_eq!(duel["sides"][1]["shots"][0], json!({"cell": "A1", "result": "hit", "ship": null}));
    pages.push(profile.readme());
    assert_has(&pages[1], "octo-demo/issues/1#issuecomment-");

    for (player, text) in
        [(ALICE, "A1 A2 B2 C2 D2"), (BOB, "C1 D1 B2 C2 D2"), (BOB, "rematch"), (ALICE, "rematch")]
    {
        profile.say(1, &player, text);
    }
    let status = profile.status();
    assert_eq!(
        (&status["duels"][0]["number"], &status["duels"][0]["issue"]),
        (&json!(2), &json!(1))
    );
    assert_eq!((&status["totals"]["shots"], profile.hub().issues.len()), (&json!(0), 1));
    profile.verify();

    let replies = profile.replies(1);
    let called: Vec<_> =
        replies.iter().map(|reply| mentions(reply).join(" ").replace("LOGIN", "")).collect();
    assert_eq!(called.join(","), ",,,alice-demo,,,bob-demo,,,alice-demo,alice-demo,bob-demo");
    let you = regex::Regex::new(r"(?i)\byour?\b").unwrap();
    for reply in replies.iter().filter(|reply| reply.contains("fires here")) {
        assert!(!you.is_match(reply), "{reply}");
    }
    // Which of two alike ships a sinking names is chance.
    let transcript = as_read(&replies.join("\n\n=====\n\n"))
        .replace("battleship 1", "battleship N")
        .replace("battleship 2", "battleship N");
    let listed = pages
        .iter()
        .flat_map(|page| page.lines().filter(|line| line.starts_with(['🧤', '🎯'])).map(as_read));
    let without_ids = regex::Regex::new(r"<!-- battleship:reply.*")
        .unwrap()
        .replace_all(&transcript, "")
        .into_owned();
    insta::assert_snapshot!("a_thread", listed.chain([without_ids]).collect::<Vec<_>>().join("\n"));
}

#[test]
fn hard_is_played_to_the_end_in_a_few_replies() {
    let profile = &Profile::new();
    profile.play(&ALICE, "battleship|challenge|computer-hard");
    let (mut squares, mut lists) = (cells(), 0);
    let last = loop {
        let reply = profile.say(1, &ALICE, &squares.by_ref().take(5).collect::<Vec<_>>().join(" "));
        lists += 1;
        if reply.contains("won duel 1") {
            break reply;
        }
        assert_eq!(fired(profile).map(|squares| squares.split(' ').count()), [5 * lists; 2]);
    };
    // Whoever won, the result comes first and both final boards follow.
    assert!(
        last.lines().next().unwrap().contains("won duel 1") && last.matches("<table>").count() == 2,
        "{last}"
    );
    assert_has(&profile.say(1, &ALICE, "rematch"), "Duel 2 has begun");
    assert_eq!(profile.status()["duels"][0]["sides"][1]["player"], "computer-hard");
    profile.verify();
}

#[test]
fn lists_are_fired_as_the_turns_come_under_every_rule() {
    let profile = &Profile::new();
    let rules = [
        ("alternate", ["A1 B1 C1", "A1 B1"], "fires next"),
        ("until-miss", ["A1 B1 C1", ""], "keeps firing until they miss"),
        ("salvo", ["A1 B1 C1", "A1 B1"], "1 shot is left in this turn"),
    ];
    for (turns, expected, explanation) in rules {
        profile.configure(&format!("{FULL_BOARD}[duels]\nturns = '{turns}'"));
        profile.play(&ALICE, ANYONE);
        let thread = profile.hub().issues.len() as u64;
        // Neither waits for a reply.
        profile.comment(thread, &BOB, "accept");
        profile.comment(thread, &BOB, "A1 B1");
        assert_has(&profile.say(thread, &ALICE, "A1 B1 C1"), explanation);
        assert_eq!(fired(profile), expected, "{turns}");
        assert_has(&profile.say(thread, &BOB, "resign"), "resigned duel");
    }
    profile.verify();
}

#[test]
fn the_readme_links_the_latest_boards_wherever_a_duel_is_played() {
    let profile = &Profile::new();
    profile.configure(FULL_BOARD);
    profile.play(&ALICE, ANYONE);
    let accepted = profile.follow(&BOB, &profile.readme(), "Accept");
    assert_eq!((mentions(&accepted), profile.replies(1).len()), (vec!["alice-demo"], 1));
    assert_has(&profile.readme(), "/issues/2\">Duel 1</a>");

    let list = profile.comment(1, &ALICE, "A1 B1 C1");
    profile.run().ok();
    assert_has(&profile.readme(), &format!("/issues/1#issuecomment-{list}\">Duel 1</a>"));
    assert_has(
        &as_read(&profile.play(&BOB, &duel("D2"))),
        "**alice-demo fires here**\n💥 **B1 hit**",
    );
    // The thread of that click shows the duel too, and so must not fire in the shared game.
    profile.say(3, &BOB, "C2");
    assert_eq!(
        (fired(profile), profile.shot_issues()),
        (["A1 B1 C1", "D2 C2"].map(String::from), vec![])
    );

    let ended = profile.say(1, &BOB, "resign");
    assert_has(&as_read(&ended), "Won by @alice-demo against bob-demo, who resigned.");
    assert_eq!(mentions(&profile.follow(&BOB, &ended, "Duel again")), ["alice-demo"]);
    assert_has(&profile.play(&CAROL, "battleship|accept|bob-demo"), "That challenge is not for");
    assert_has(&profile.follow(&ALICE, &ended, "Duel again"), "Duel 2 has begun");
    assert_eq!(profile.status()["duels"][0]["issue"], 6);
}

#[test]
fn a_duels_command_under_the_shared_game_is_told_why_it_does_nothing() {
    let profile = Profile::new();
    profile.open(&ALICE, "battleship|challenge|computer");
    profile.play(&ALICE, &shoot("A1"));
    assert_has(&profile.say(2, &ALICE, "resign"), "has no duel in this thread");
}

#[test]
fn the_link_that_withdraws_a_challenge_withdraws_only_that_one() {
    let profile = Profile::new();
    let first = profile.play(&ALICE, ANYONE);
    let withdraw = || profile.follow(&ALICE, &first, "Withdraw the challenge");
    assert_has(&withdraw(), "has withdrawn the challenge");
    assert_has(&profile.say(1, &BOB, "accept"), "No challenge is open in this thread");
    profile.open(&ALICE, ANYONE);
    assert_has(&withdraw(), "no challenge to withdraw");
}

#[test]
fn an_unplayed_duel_that_gives_way_is_told_so_in_its_thread() {
    let profile = Profile::new();
    profile.configure("[duels]\nmost = 1");
    profile.play(&BOB, "battleship|challenge|computer");
    let yesterday = jiff::Timestamp::now() - jiff::SignedDuration::from_hours(25);
    profile.rewrite(|backup| {
        backup["state"]["duels"]["live"][0]["moved"] = yesterday.to_string().into();
    });
    assert_has(&profile.play(&ALICE, "battleship|challenge|computer"), "Duel 2 has begun");
    assert_has(&profile.replies(1).concat(), "is cancelled, because nobody fired");
    assert_has(&profile.say(1, &BOB, "stats"), "none finished yet");
    profile.verify();
}

#[test]
fn twenty_duels_can_be_under_way_by_default() {
    let profile = Profile::new();
    for player in 0..20 {
        profile.open(&User::numbered(player), "battleship|challenge|computer");
    }
    assert_has(&profile.play(&ALICE, "battleship|challenge|computer"), "There can be 20 duels");
}

#[test]
fn a_duel_that_is_resigned_before_any_shot_has_no_replay() {
    let profile = Profile::new();
    begin(&profile);
    assert_has(&profile.say(1, &BOB, "resign"), "cancelled duel 1");
    assert!(!profile.files().contains("replays"));
    profile.verify();
}

#[test]
fn a_win_with_too_few_shots_is_said_not_to_count() {
    for (list, is_unranked) in [("A1 B1 C1 D1", true), ("A1 B1 C1 D1 E1", false)] {
        let profile = Profile::new();
        profile.open(&ALICE, ANYONE);
        for (player, text) in [(BOB, "accept"), (ALICE, list), (BOB, list)] {
            profile.comment(1, &player, text);
        }
        assert_eq!(profile.say(1, &BOB, "resign").contains("too few shots"), is_unranked, "{list}");
        profile.verify();
    }
}

#[test]
fn a_move_that_is_not_read_yet_keeps_its_duel_alive() {
    let profile = Profile::new();
    profile.play(&ALICE, "battleship|challenge|computer");
    profile.say(1, &ALICE, "A1");
    for _ in 0..2100 {
        profile.open(&BOB, "Typo in your bio");
        profile.wait("1s");
    }
    profile.open(&ALICE, &duel("B1"));
    profile.wait("500h");
    for cell in ["A1", "B1"] {
        profile.play(&BOB, &shoot(cell));
    }
    assert_eq!(fired(&profile)[0], "A1 B1");
}

#[test]
fn a_reply_fits_in_a_comment_whatever_the_names() {
    for (repository, boards) in [
        (format!("{0}/{0}", "x".repeat(32)), 1),
        (format!("{}/{}", "x".repeat(39), "y".repeat(300)), 0),
    ] {
        let profile = Profile::new();
        profile.hub().repository = repository;
        profile.configure("[rules]\npreset = 'classic'");
        begin(&profile);
        let reply = profile.say(1, &ALICE, "A1 B2 C3");
        assert_eq!(
            (reply.matches("<table>").count(), reply.matches("```text").count()),
            (boards, 2)
        );
    }
}
