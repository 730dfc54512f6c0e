//! A leaderboard that starts again.

use serde_json::json;

use crate::{summaries::summary, support::*};

on_both_stores![a_season_whose_name_is_changed_back_has_lost_nothing,];

const LONG_SHIP: &str = "[rules]\nsize = '10x1'\nfleet = [10]\n";

#[test]
fn a_newcomer_can_lead_a_new_season_and_all_time_scores_stay_whole() {
    let profile = &Profile::new();
    profile.configure(&format!("season = 'Spring <cup>'\n{LONG_SHIP}"));
    profile.play(&ALICE, &shoot("A1"));
    profile.say(1, &ALICE, "B1 C1");
    profile.configure(&format!("season = 'Summer'\n{LONG_SHIP}"));
    assert_has(
        &profile.play(&BOB, &shoot("D1")),
        "In Summer you rank **1st of 1**, with 1 hit in 1 shot.",
    );
    assert_has(
        &profile.play(&ALICE, &shoot("E1")),
        "In Summer you rank **1st of 2**, with 1 hit in 1 shot.",
    );
    let page = as_read(&profile.readme());
    assert_has(&page, "Top 5 of Summer\n\n1.  bob-demo · 1 hit in 1 shot\n\n1.  alice-demo");
    assert_has(&page, "Spring &#60;cup&#62;: alice-demo, with 3 hits");
    assert_eq!(
        profile.status()["leaderboard"][0],
        json!({"login": "alice-demo", "id": 1001, "hits": 4, "shots": 4})
    );

    profile.configure(LONG_SHIP);
    assert_has(
        &profile.play(&ALICE, &shoot("F1")),
        "You rank **1st of 2**, with 5 hits in 5 shots.",
    );
    assert_has(&as_read(&profile.readme()), "Summer: bob-demo, with 1 hit");
    profile.play(&BOB, "battleship|forget");
    assert!(!(profile.readme() + &profile.checkout().export()).contains("bob"));
    profile.verify();
}

#[test]
fn a_monthly_season_turns_with_the_month_in_which_a_shot_was_asked_for() {
    let profile = Profile::new();
    profile.configure(&format!("season = 'Monthly'\n{LONG_SHIP}"));
    profile.run().ok();
    let earlier = profile.hub().now();
    profile.open(&ALICE, &shoot("A1"));
    let listed_late = profile.open(&OWNER, &shoot("C1"));
    profile.hub().issue(listed_late).listed = Some(false);
    let its_own_checkout = profile.checkout();
    let mut its_own_run = profile.workflow(&its_own_checkout);
    profile.wait("960h");
    profile.play(&BOB, &shoot("B1"));
    process::finish(&mut its_own_run).ok();
    assert_has(
        &as_read(&profile.readme()),
        &format!("{}: alice-demo, with 1 hit", earlier.strftime("%Y-%m")),
    );
    assert_eq!(profile.status()["season"]["leaderboard"].as_array().unwrap().len(), 2);
}

fn a_season_whose_name_is_changed_back_has_lost_nothing(profile: &Profile) {
    let mut squares = ('A'..='J').map(|column| shoot(&format!("{column}1")));
    let mut fire = |user: &User| profile.play(user, &squares.next().unwrap());
    for (name, slip) in [("'Spring'", "season = 'Sprnig'"), ("'monthly'", "")] {
        let set = |line: &str| profile.configure(&format!("{line}\n{LONG_SHIP}"));
        set(&format!("season = {name}"));
        fire(&ALICE);
        fire(&BOB);
        let before = profile.status()["season"].clone();

        set(slip);
        assert_has(&summary(profile), "has ended. If that was not meant");
        fire(&ALICE);
        set(&format!("season = {name}"));
        profile.run().ok();
        assert_eq!(profile.status()["season"], before);
        let title = format!("{}: alice-demo", before["name"].as_str().unwrap());
        assert!(!as_read(&profile.readme()).contains(&title));
        assert_has(&fire(&ALICE), "you rank **1st of 2**, with 2 hits in 2 shots.");
    }
    profile.verify();
}

#[test]
fn staff_play_and_are_in_no_ranking() {
    for season in ["", "season = 'Spring'"] {
        let profile = Profile::new();
        let staff = format!("unranked = ['Alice-Demo', 1000]\n{LONG_SHIP}");
        profile.configure(&format!("{season}\n{staff}"));
        assert!(!profile.play(&ALICE, &shoot("A1")).contains("rank"));
        profile.say(1, &ALICE, "B1 C1");
        profile.play(&OWNER, &shoot("D1"));
        assert_has(&profile.play(&BOB, &shoot("E1")), "**1st of 1**");
        profile.play(&ALICE, "battleship|challenge|computer-easy");
        profile.say(4, &ALICE, "A1 B1 C1 D1 E1");
        assert_has(&profile.say(4, &ALICE, "F1 G1 H1 I1 J1"), "You won duel 1");
        let record = profile.play(&ALICE, "battleship|stats");
        assert!(record.contains("1 won, 0 lost") && !record.contains("1st"), "{record}");
        assert_eq!(profile.status()["leaderboard"].as_array().unwrap().len(), 1);
        assert_has(&profile.checkout().battleship(&["status"]).ok(), " 1. bob-demo");

        let page = as_read(&profile.readme());
        assert!(page.contains("1.  bob-demo") && !page.contains(".  alice-demo"), "{page}");
        profile.configure(&staff);
        profile.run().ok();
        assert_eq!(as_read(&profile.readme()).contains("Spring: bob-demo"), !season.is_empty());

        profile.configure(&format!("theme = 'none such'\n{staff}"));
        assert_eq!(profile.status()["leaderboard"][0]["login"], "bob-demo");
    }
}
