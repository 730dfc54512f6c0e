//! The scout, and what else serves a profile with few visitors.

use serde_json::{Value, json};

use crate::support::{process::finish, *};

on_both_stores![new_rules_apply_at_once_to_an_untouched_board,];

fn marked(status: &Value) -> Vec<&str> {
    status["marked"].as_array().unwrap().iter().map(|cell| cell.as_str().unwrap()).collect()
}

/// The results of the scout's shots in the current game.
fn scouted(status: &Value) -> Vec<&str> {
    let shots = status["shots"].as_array().unwrap().iter();
    let its_own = shots.filter(|shot| shot["player"] == "computer-scout");
    its_own.map(|shot| shot["result"].as_str().unwrap()).collect()
}

#[test]
fn every_visitor_meets_a_burning_ship() {
    let profile = &Profile::new();
    profile.configure("scout = true\n[rules]\npreset = 'quick'");
    profile.run().ok();
    assert_has(&profile.readme(), "Click a marked square");
    let mut visitors = 0;
    while let status = profile.status()
        && status["game"] == 1
    {
        let (marked, page) = (marked(&status), profile.readme());
        assert!((1..=4).contains(&marked.len()) && !scouted(&status).contains(&"sunk"), "{status}");
        assert_eq!(scouted(&status).last(), Some(&"hit"));
        assert_eq!(page.matches("marked as likely to hit").count(), marked.len());
        assert_eq!(
            page.matches("miss, by the scout").count(),
            scouted(&status).iter().filter(|&&result| result == "miss").count()
        );
        assert_eq!(status["totals"]["shots"], visitors);

        let before = profile.tip();
        let reply = profile.play(&User::numbered(visitors % 3), &shoot(marked[0]));
        let after = profile.status();
        let has_scouted = after["game"] == 2 || scouted(&after).len() > scouted(&status).len();
        assert_eq!(reply.contains("scout found a ship at"), has_scouted, "{reply}");
        assert_eq!(profile.git(&["rev-list", "--count", &format!("{before}..main")]).trim(), "1");
        visitors += 1;
    }
    let status = profile.status();
    assert_eq!(status["totals"], json!({"shots": visitors, "games": 1, "players": 3}));
    assert!(!status["leaderboard"].to_string().contains("scout") && !marked(&status).is_empty());
    assert_has(&profile.readme(), "Crew:");
    assert_has(&profile.file(".battleship/replays/0/1.svg"), "href=\"#x\"");
    assert_has(&profile.file(".battleship/replays/0/1.md"), "Scout");
    profile.verify();
}

#[test]
fn a_list_is_finished_before_the_scout_moves() {
    let profile = Profile::new();
    profile.configure("scout = true\nvolley = 6\n[rules]\nsize = '2x3'\nfleet = [2, 2, 2]");
    profile.play(&ALICE, "battleship|help");
    profile.say(1, &ALICE, "A1 B1 A2 B2 A3 B3");
    let status = profile.status();
    assert_eq!(status["totals"], json!({"shots": 5, "games": 1, "players": 1}));
}

#[test]
fn the_settings_say_when_the_scout_cannot_help() {
    let profile = Profile::new();
    profile.configure("\nscout = true\n[rules]\npreset = 'dots'");
    assert_has(&profile.run().stderr, "line 2: the scout sinks no ship");
    assert_eq!(profile.status()["shots"], json!([]));
}

fn new_rules_apply_at_once_to_an_untouched_board(profile: &Profile) {
    profile.configure("scout = true");
    profile.run().ok();
    profile.configure(ALL_HITS);
    profile.run().ok();
    assert!(!profile.readme().contains("D1") && !profile.files().contains("replays"));
    assert_has(&profile.play(&ALICE, &shoot("A1")), "Game 1");

    profile.configure("");
    profile.run().ok();
    assert!(!profile.readme().contains("D1"), "a visitor has fired");
    profile.verify();
}

#[test]
fn only_a_new_install_gets_the_starter() {
    let run = |profile: &Profile| {
        let checkout = profile.checkout();
        let variables = [("BATTLESHIP_STARTER", "true"), ("BATTLESHIP_ACTION", "maker/game@v1")];
        finish(profile.workflow(&checkout).envs(variables)).ok();
        checkout
    };
    let new = Profile::new();
    assert_has(&run(&new).summary(), "/edit/main/.battleship/config.toml");
    assert!(new.file(CONFIG).contains("\nscout = true\n") && !marked(&new.status()).is_empty());

    assert_has(&new.file(CONFIG), "maker/game/blob/v1/docs/gallery.md");

    // Each line that is offered is a valid setting.
    let offered = regex::Regex::new(r"(?m)^# (\w+ = )").unwrap();
    new.configure(&offered.replace_all(&new.file(CONFIG), "$1"));
    run(&new);
    assert_has(&new.readme(), "Sink my fleet");

    new.push(|checkout| drop(checkout.git(&["rm", CONFIG])));
    run(&new);
    assert!(!new.files().contains(CONFIG));

    let configured = Profile::new();
    configured.configure("");
    run(&configured);
    assert_eq!(
        (configured.file(CONFIG), &configured.status()["shots"]),
        (String::new(), &json!([]))
    );
}

#[test]
fn the_rules_are_a_page_that_no_shot_changes() {
    const RULES: &str = ".battleship/rules.md";
    let profile = Profile::new();
    profile.configure("scout = true");
    profile.run().ok();
    let page = profile.file(RULES);
    assert!(url_of(&profile.readme(), "Rules").path().ends_with(RULES));
    assert_has(&page, "scout fires until it finds one");
    profile.play(&ALICE, &shoot(marked(&profile.status())[0]));
    assert_eq!(profile.file(RULES), page);
}

#[test]
fn the_owner_is_mentioned_only_if_they_invite_challenges() {
    let profile = Profile::new();
    let challenge = |name: &str| format!("battleship|challenge|@{name}");
    assert!(mentions(&profile.play(&ALICE, &challenge(&OWNER.login))).is_empty());
    assert!(!profile.readme().contains("Challenge me"));

    profile.configure("[duels]\nowner = true");
    assert!(mentions(&profile.play(&User::numbered(1), &challenge("bob-demo"))).is_empty());
    assert_eq!(mentions(&profile.follow(&BOB, &profile.readme(), "Challenge me")), ["octo-demo"]);
}

#[test]
fn time_alone_makes_nothing_on_the_page_false() {
    let profile = Profile::new();
    profile.play(&ALICE, "battleship|challenge|anyone");
    profile.say(1, &BOB, "accept");
    profile.play(&OWNER, "battleship|challenge|anyone");
    let (page, today) =
        (profile.readme(), jiff::Timestamp::now() + jiff::SignedDuration::from_hours(1));
    let dates = regex::Regex::new(r"\d{4}-\d\d-\d\d").unwrap();
    let is_past: Vec<_> =
        dates.find_iter(&page).map(|date| date.as_str() <= today.to_string().as_str()).collect();
    assert_eq!(is_past, [true, true]);
}
