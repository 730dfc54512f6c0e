//! Duels, against the computer and between visitors.

use crate::support::{process::Running, *};

on_both_stores![
    two_visitors_play_a_whole_duel,
    what_is_left_too_long_lapses,
    a_live_duel_shows_no_ship_and_survives_a_backup,
    of_many_who_accept_at_once_the_first_gets_the_duel,
];

const ANYONE: &str = "battleship|challenge|anyone";
const ACCEPT_ALICE: &str = "battleship|accept|alice-demo";
const RESIGN: &str = "battleship|resign";

fn duel_links(reply: &str) -> usize {
    reply.matches("title=battleship%7Cduel%7C").count()
}

/// Alice fires first in duel 1.
fn begin(profile: &Profile) {
    profile.play(&ALICE, ANYONE);
    profile.play(&BOB, ACCEPT_ALICE);
}

fn two_visitors_play_a_whole_duel(profile: &Profile) {
    profile.configure(ALL_HITS);
    let mut replies = vec![profile.play(&ALICE, ANYONE)];
    let listing = "title=battleship%7Caccept%7Calice-demo";
    assert_has(&profile.readme(), listing);
    replies.push(profile.play(&BOB, ACCEPT_ALICE));
    assert!(!profile.readme().contains(listing));
    for (player, cell) in [(ALICE, "A1"), (BOB, "B1"), (ALICE, "B1"), (BOB, "C1"), (ALICE, "C1")] {
        replies.push(profile.play(&player, &duel(cell)));
    }

    let called: Vec<_> = replies.iter().map(|reply| mentions(reply).join(" ")).collect();
    assert_eq!(
        called,
        ["", "alice-demo", "bob-demo", "alice-demo", "bob-demo", "alice-demo", "bob-demo"]
    );
    assert_eq!(
        replies.iter().map(|reply| duel_links(reply)).collect::<Vec<_>>(),
        [0, 3, 3, 2, 2, 1, 0]
    );
    let shown = [0, 1, 3, 6].map(|step| undated(&without_tiles(&replies[step])));
    insta::assert_snapshot!("a_duel", shown.join("\n\n=====\n\n"));

    let status = profile.status();
    assert_eq!(status["totals"], serde_json::json!({"shots": 0, "games": 0, "players": 0}));
    assert_eq!(status["leaderboard"], serde_json::json!([]));
    assert_has(&profile.readme(), "alice-demo</a> · 1 won, 0 lost");
    assert_has(
        &profile.git(&["log", "-1", "--format=%s"]),
        "alice-demo fired at C1 in duel 1: sank",
    );
    assert_has(&profile.verify(), "Replayed 1 game");
}

#[test]
fn the_computer_answers_in_the_same_reply() {
    let profile = &Profile::new();
    assert_has(&profile.play(&ALICE, "battleship|challenge|computer-hard"), "the computer (hard)");
    let reply = profile.play(&ALICE, &duel("D4"));
    assert_has(&reply, "chance of a hit was 32%");
    assert_has(&reply, "\nComputer: ");
    assert_eq!((duel_links(&reply), reply.matches("<table>").count()), (63, 2));
    assert_eq!(mentions(&reply), [""; 0]);

    let reply = profile.play(&ALICE, RESIGN);
    assert_has(&reply, "/blob/main/.battleship/replays/0/1.md");
    assert_has(&reply, "0 won, 1 lost");
    assert_has(&profile.file(".battleship/replays/0/1.md"), "Won by Computer (hard) against");
    profile.verify();
}

#[test]
fn a_refused_request_costs_nothing_and_mentions_nobody() {
    let profile = &Profile::new();
    profile.configure(ALL_HITS);
    let carol = User::numbered(3);
    let mut headlines = Vec::new();
    let mut refuse = |player: &User, title: &str, body: &str| {
        let duels = || {
            let stored: serde_json::Value = serde_json::from_str(&profile.file(STATE)).unwrap();
            stored["state"]["duels"].clone()
        };
        let (before, issue) = (duels(), profile.open(player, title));
        profile.hub().issue(issue).body = Some(body.to_owned());
        profile.run().ok();
        let reply = profile.reply(issue);
        assert_eq!((duels(), mentions(&reply)), (before, Vec::new()), "{title}");
        assert_has(&reply, " water\"");
        headlines.push(as_read(&reply).split("\n\n").take(2).collect::<Vec<_>>().join("\n"));
    };

    profile.play(&ALICE, ANYONE);
    refuse(&ALICE, ACCEPT_ALICE, "");
    refuse(&ALICE, ANYONE, "");
    refuse(&BOB, "battleship|accept|@octo-demo", "");
    refuse(&BOB, "battleship|challenge|@bob-demo", "");
    refuse(&BOB, &duel("A1"), "");
    profile.play(&BOB, ACCEPT_ALICE);
    refuse(&BOB, &duel("A1"), "");
    refuse(&ALICE, &duel("D1"), "");
    refuse(&ALICE, &duel("B"), "");
    refuse(&ALICE, "battleship|challenge|computer", "");
    profile.play(&carol, "battleship|challenge|computer");
    refuse(&carol, &duel("A1"), "Battleship duel 1");
    refuse(&carol, RESIGN, "Battleship duel 1");
    profile.play(&carol, &duel("A1"));
    refuse(&carol, &duel("A1"), "Battleship duel 2");
    profile.play(&ALICE, &duel("A1"));
    assert_eq!(mentions(&profile.play(&BOB, RESIGN)), ["alice-demo"]);
    refuse(&ALICE, &duel("A1"), "Battleship duel 1");
    insta::assert_snapshot!("refusals", headlines.join("\n\n"));
}

fn what_is_left_too_long_lapses(profile: &Profile) {
    profile.configure(ALL_HITS);
    begin(profile);
    profile.play(&ALICE, &duel("A1"));
    profile.play(&BOB, &duel("A1"));
    profile.play(&OWNER, ANYONE);
    profile.rewrite(|backup| {
        let duels = &mut backup["state"]["duels"];
        duels["live"][0]["moved"] = "2020-01-01T00:00:00Z".into();
        duels["challenges"][0]["since"] = "2020-01-01T00:00:00Z".into();
    });
    assert_has(&profile.readme(), "looking for a rival since 2020-01-01.");

    profile.run().ok();
    assert!(!profile.readme().contains("looking for a rival"));
    assert_eq!(profile.git(&["log", "-1", "--format=%s"]), "Duel 1 lapsed (#4)");
    profile.run().ok();
    let notices: Vec<_> =
        profile.replies(4).into_iter().filter(|reply| reply.contains("in time")).collect();
    assert_eq!(mentions(&notices.concat()), ["bob-demo", "alice-demo"]);
    assert_has(
        &profile.file(".battleship/replays/0/1.md"),
        "alice-demo</a>, who did not fire in time.",
    );
    assert_has(&profile.play(&BOB, "battleship|stats"), "1 won, 0 lost, ranked 1st of 2");
    let lapsed = "bob-demo won duel 1, because alice-demo did not fire in time.";
    assert_has(&as_read(&profile.say(4, &ALICE, "B1")), lapsed);
    assert_has(&as_read(&profile.play(&ALICE, &duel("B1"))), lapsed);
    profile.verify();
}

#[test]
fn a_player_who_fires_again_after_a_hit_is_the_one_mentioned() {
    let profile = &Profile::new();
    profile.configure(&format!("{ALL_HITS}[duels]\nturns = 'until-miss'"));
    begin(profile);
    assert_eq!(mentions(&profile.play(&ALICE, &duel("A1"))), ["alice-demo"]);
}

#[test]
fn a_challenge_past_the_owners_limit_is_told_that_limit() {
    let profile = Profile::new();
    profile.configure("[duels]\nmost = 2");
    profile.open(&ALICE, ANYONE);
    profile.open(&BOB, ANYONE);
    assert_has(&profile.play(&OWNER, ANYONE), "There can be 2 duels");
}

#[test]
fn duels_that_are_turned_off_leave_the_readme_and_a_challenger_is_told() {
    let profile = Profile::new();
    profile.configure("[duels]\nenabled = false");
    assert_has(&profile.play(&ALICE, ANYONE), "Duels are turned off");
    assert!(!profile.readme().contains("challenge"));
}

#[test]
fn a_duel_that_is_won_after_duels_were_turned_off_offers_no_rematch() {
    let profile = Profile::new();
    profile.configure(ALL_HITS);
    profile.play(&ALICE, "battleship|challenge|computer");
    profile.configure("[duels]\nenabled = false");
    let reply = profile.say(1, &ALICE, "A1 B1 C1");
    assert_has(&reply, "won duel 1");
    assert!(!reply.contains("rematch"), "{reply}");
}

fn a_live_duel_shows_no_ship_and_survives_a_backup(profile: &Profile) {
    begin(profile);
    profile.play(&ALICE, &duel("B4"));
    let fleets =
        || Some(profile.mongod()?.documents("state")[0].get("duel_fleets").cloned().unwrap());
    let dealt = fleets();
    profile.play(&BOB, &duel("C5"));
    assert_eq!(fleets(), dealt);

    let stored = profile.checkout().export() + &profile.file(STATE);
    let named: Vec<_> = cells().filter(|cell| stored.contains(&format!("\"{cell}\""))).collect();
    assert_eq!(named, ["B4", "C5"]);

    profile.rewrite(|_| {});
    assert_has(&profile.play(&ALICE, &duel("B4")), "has already fired at B4");
    assert_has(&profile.play(&ALICE, &duel("H8")), "@bob-demo fires next");
    profile.verify();
}

fn of_many_who_accept_at_once_the_first_gets_the_duel(profile: &Profile) {
    profile.play(&ALICE, ANYONE);
    let issues: Vec<_> =
        (0..6).map(|player| profile.open(&User::numbered(player), ACCEPT_ALICE)).collect();
    let checkouts = [(); 3].map(|()| profile.checkout());
    for run in checkouts.each_ref().map(|checkout| Running::start(&mut profile.workflow(checkout)))
    {
        run.finish().ok();
    }
    for (place, issue) in issues.into_iter().enumerate() {
        let expected =
            if place == 0 { "Duel 1 has begun" } else { "That player has no open challenge" };
        let comments = profile.hub().issue(issue).comments.clone();
        assert!(!comments.is_empty() && comments.iter().all(|reply| reply.body.contains(expected)));
    }
}

#[test]
fn only_a_players_present_login_is_mentioned_and_never_part_of_one() {
    let profile = Profile::new();
    begin(&profile);
    profile.play(&User { login: "robert-demo".into(), ..BOB }, "battleship|stats");
    assert_eq!(mentions(&profile.play(&ALICE, &duel("A1"))), ["robert-demo"]);

    profile.play(&User { login: "octo-demo[bot]".into(), ..ALICE }, "battleship|stats");
    assert_eq!(mentions(&profile.play(&BOB, &duel("A1"))), [""; 0]);
}

#[test]
fn a_withdrawn_challenge_leaves_the_readme() {
    let profile = Profile::new();
    profile.play(&ALICE, ANYONE);
    assert_has(&profile.play(&ALICE, RESIGN), "has withdrawn the challenge");
    assert!(!profile.readme().contains("looking for a rival"));
}
