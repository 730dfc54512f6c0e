//! Verdicts, the heat map, a player's card, the best game and `battleship verify`.

use serde_json::{Value, json};

use crate::support::*;

on_both_stores![verify_names_each_difference,];

#[test]
fn a_verdict_gives_the_exact_odds_and_does_not_name_the_best_square() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../cases/odds.json")).unwrap();
    let empty = cases.iter().find(|case| case["name"] == "8x8-empty-touching").unwrap();
    let percent = |at: usize| {
        100.0 * empty["occupancy"][at][at].as_f64().unwrap() / empty["layouts"].as_f64().unwrap()
    };

    let reply = Profile::new().play(&ALICE, &shoot("A1"));
    assert_has(&reply, &format!(" {:.0}%.", percent(0)));
    assert!(!reply.contains(&format!(" {:.0}%", percent(3))));
}

#[test]
fn the_verdict_for_a_large_fleet_is_said_to_be_rough() {
    let profile = Profile::new();
    profile.configure("[rules]\npreset = 'dots'");
    assert_has(&profile.play(&ALICE, &shoot("A1")), "was roughly ");
}

#[test]
fn the_heat_map_is_the_owners_choice_and_only_the_current_one_is_kept() {
    let profile = Profile::new();
    let maps = || profile.git(&["ls-tree", "-r", "--name-only", "main", ".battleship/img/odds"]);
    profile.run().ok();
    assert_eq!(maps(), "");

    profile.configure("[show]\nheat-map = true");
    profile.run().ok();
    let first = maps();
    assert_has(&profile.file(&first), ">32</text>");
    profile.play(&ALICE, &shoot("D4"));
    assert!(maps() != first && maps().lines().count() == 1);
    assert_has(&profile.readme(), &format!("likely to be</summary>\n\n<img src=\"{}\"", maps()));

    let tip = profile.tip();
    profile.run().ok();
    assert_eq!(profile.tip(), tip);

    profile.configure("");
    profile.run().ok();
    assert_eq!(maps(), "");
}

/// Alice and Bob finish a game, Alice beats the computer, and Bob fires in the next game.
fn play_a_little(profile: &Profile) -> Vec<String> {
    profile.configure(ALL_HITS);
    let titles = [
        (ALICE, shoot("A1")),
        (BOB, shoot("B1")),
        (ALICE, shoot("C1")),
        (ALICE, "battleship|challenge|computer-hard".to_owned()),
        (ALICE, duel("A1")),
        (ALICE, duel("B1")),
        (ALICE, duel("C1")),
        (BOB, shoot("B1")),
    ];
    let issues = titles.map(|(player, title)| profile.open(&player, &title));
    profile.run().ok();
    issues.map(|issue| profile.reply(issue)).into()
}

#[test]
fn a_card_shows_the_record_and_the_medals() {
    let profile = &Profile::new();
    let medal = |reply: &String| {
        reply
            .split_once("earned a medal!")
            .and_then(|(_, rest)| rest.split("**").nth(1))
            .unwrap_or("-")
            .to_owned()
    };
    let medals: Vec<_> = play_a_little(profile).iter().map(medal).collect();
    assert_eq!(
        medals,
        ["First blood", "-", "Finishing shot", "-", "-", "-", "Giant killer", "First blood"]
    );

    let cards =
        [ALICE, OWNER].map(|player| without_tiles(&profile.play(&player, "battleship|stats")));
    insta::assert_snapshot!("cards", cards.join("\n\n=====\n\n"));
    assert_eq!(profile.status()["totals"]["players"], 2);
    assert_has(&profile.readme(), "alice-demo</a> after 3 shots");
    assert_has(&profile.readme(), "<img src=\"https://github.example/alice-demo.png?size=40\"");
}

#[test]
fn on_github_an_avatar_is_found_by_id_unless_the_owner_hides_them() {
    let checkout = Profile::new().checkout();
    let play = |cell| {
        checkout
            .battleship(&["move", &shoot(cell), "--player", "alice-demo", "--player-id", "1001"])
            .ok();
        checkout.read("README.md")
    };
    checkout.write(CONFIG, ALL_HITS);
    assert_has(&play("A1"), "https://avatars.githubusercontent.com/u/1001?s=40");
    checkout.write(CONFIG, "[show]\navatars = false\nreplays = false");
    let readme = play("B1");
    assert!(!readme.contains("avatars") && !readme.contains("Past&nbsp;games"));
}

fn verify_names_each_difference(profile: &Profile) {
    play_a_little(profile);
    let agreed = "Replayed 2 games, duels included. Everything agrees: 4 shots, 1 finished game and 2 players.\n";
    assert_eq!(profile.verify(), agreed);

    profile.rewrite(|backup| {
        backup["state"]["games"] = 2.into();
        let archive = &mut backup["archive"];
        archive["games"][0]["game"]["shared"]["shots"][1]["result"] = "miss".into();
        archive["games"][1]["fleets"][1]["ships"] = json!([["A1", "C1"]]);
        archive["players"][0]["duels_lost"] = 4.into();
    });
    let (tip, checkout) = (profile.tip(), profile.checkout());
    let outcome = checkout.battleship(&["verify"]).fails_with("do not agree");
    insta::assert_snapshot!("differences", outcome.stdout);
    assert_eq!((profile.tip(), checkout.git(&["status", "--porcelain"])), (tip, String::new()));
}

#[test]
fn verify_finds_files_that_are_missing_or_were_edited() {
    let profile = Profile::new();
    profile.checkout().battleship(&["verify"]).fails_with("there is no game here yet");
    play_a_little(&profile);

    let checkout = profile.checkout();
    checkout.git(&["rm", ".battleship/games/0/2.json"]);
    checkout.write(STATE, checkout.read(STATE).replace("\"hits\":2", "\"hits\":9"));
    let found = checkout.battleship(&["verify"]).fails_with("do not agree").stdout;
    assert_has(&found, "replay 2: its game is missing");
    assert_has(&found, "row 1 of the leaderboard");

    checkout.write(".battleship/games/0/1.json", "{");
    checkout.battleship(&["verify"]).fails_with("games/0/1.json is damaged");
}
