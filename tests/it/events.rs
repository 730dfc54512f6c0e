//! Play that ends on a day.

use crate::{
    summaries::summary,
    support::{
        trap::{Fault, Place},
        *,
    },
};

on_both_stores![
    moves_count_by_when_they_were_written_and_the_winners_are_told_once,
    the_winners_are_told_once_whichever_request_or_push_fails,
];

const STANDINGS: &str = ".battleship/standings.md";

/// Settings under which every shot hits, and play ends this many days from now.
pub fn ending_in(profile: &Profile, days: i32, more: &str) -> String {
    let day = profile.hub().now() + jiff::SignedDuration::from_hours(24) * days;
    format!("ends = {}\n{more}\n[rules]\nsize = '10x1'\nfleet = [10]\n", day.strftime("%F"))
}

/// Moves GitHub's clock on to this time of the next day.
fn wait_until_tomorrow_at(profile: &Profile, hour: i64, minute: i64) {
    let past_midnight = profile.hub().now().as_second() % 86_400;
    profile.wait(&format!("{}s", 86_400 - past_midnight + hour * 3600 + minute * 60));
}

fn moves_count_by_when_they_were_written_and_the_winners_are_told_once(profile: &Profile) {
    let (carol, dave) = (User::numbered(1), User::numbered(2));
    let settings = ending_in(profile, 1, "season = 'monthly'\nunranked = ['octo-demo']");
    wait_until_tomorrow_at(profile, 23, 50);
    profile.configure(&settings);
    profile.play(&ALICE, &shoot("A1"));
    assert_has(&profile.readme(), "Last day of play");
    profile.say(1, &ALICE, "B1 C1");
    profile.say(1, &OWNER, "D1 E1 F1");
    profile.say(1, &BOB, "G1 H1");
    let in_time = [profile.open(&carol, &shoot("I1")), profile.open(&dave, &shoot("J1"))];
    profile.wait("10m");
    let late = profile.open(&dave, &shoot("A1"));
    profile.wait("960h");
    profile.run().ok();

    assert_has(&profile.reply(in_time[1]), "won game 1");
    assert_has(&profile.reply(late), "Play ended on");
    let page = as_read(&profile.readme());
    assert_has(
        &page,
        "🏆 alice-demo · 3 hits in 3 shots\n🥈 bob-demo · 2 hits in 2 shots\n🥉 player-1",
    );
    assert!(page.matches('🏆').count() == 1 && !profile.readme().contains("issues/new"), "{page}");
    assert_eq!(
        url_of(&profile.readme(), "Full standings").path(),
        format!("/octo-demo/octo-demo/blob/main/{STANDINGS}")
    );
    let standings = as_read(&profile.file(STANDINGS));
    let rows = standings
        .lines()
        .filter(|line| line.contains(" hit"))
        .filter_map(|line| line.split(" ·").next());
    assert_eq!(
        Vec::from_iter(rows),
        ["1. 🏆 alice-demo", "2. 🥈 bob-demo", "3. 🥉 player-1", "3. player-2"]
    );
    assert_eq!(mentions(&profile.own_open_issue()), ["alice-demo", "bob-demo", "player-1"]);

    let announcement = profile.own_issues()[0].number;
    profile.hub().close(announcement, &OWNER);
    assert_has(&profile.say(1, &BOB, "duel"), "Play ended on");
    profile.play(&dave, "battleship|forget");
    assert!(!profile.file(STANDINGS).contains("player-2"));
    profile.configure(&ending_in(profile, -1, ""));
    assert_has(&summary(profile), "Play has ended");
    assert_eq!(profile.own_issues().len(), 1);

    profile.configure(&ending_in(profile, 1, ""));
    assert_has(&profile.play(&BOB, &shoot("A1")), "Hit at A1");
    assert!(profile.readme().contains("B1 water") && !profile.files().contains(STANDINGS));
    profile.wait("72h");
    profile.run().ok();
    assert_eq!(profile.own_issues().len(), 2);
    profile.verify();
}

fn the_winners_are_told_once_whichever_request_or_push_fails(profile: &Profile) {
    let mut squares = ('A'..='J').cycle().map(|column| shoot(&format!("{column}1")));
    let faults = [Place::GitHub, Place::Git]
        .map(|place| [Fault::AnswerLost, Fault::KilledAfter].map(|fault| (place, fault)));
    for (place, fault) in faults.concat() {
        for step in 0.. {
            let before = profile.own_issues().len();
            profile.configure(&ending_in(profile, 1, ""));
            profile.play(&ALICE, &squares.next().unwrap());
            profile.wait("48h");
            let has_struck = profile.run_into(&profile.checkout(), place, step, fault);
            profile.run().ok();
            assert_eq!(profile.own_issues().len(), before + 1, "{place:?} {fault:?} {step}");
            if !has_struck {
                break;
            }
        }
    }
}

#[test]
fn no_duel_lapses_while_play_is_over() {
    let profile = Profile::new();
    profile.configure(&ending_in(&profile, 1, ""));
    profile.play(&ALICE, "battleship|challenge|computer");
    profile.say(1, &ALICE, "A1");
    profile.wait("720h");
    profile.run().ok();
    assert!(profile.own_issues().is_empty(), "nobody has a hit in the shared game");
    profile.configure("");
    profile.run().ok();
    assert_has(&profile.say(1, &ALICE, "B1"), "Fire by");
}

#[test]
fn a_slip_in_the_seasons_name_does_not_empty_the_podium_for_good() {
    let profile = Profile::new();
    let settings = ending_in(&profile, 1, "season = 'Cup'");
    let name = |name: &str| {
        profile.configure(&settings.replace("Cup", name));
        profile.run().ok();
        as_read(&profile.readme()).contains("🏆 alice-demo")
    };
    name("Cup");
    profile.play(&ALICE, &shoot("A1"));
    name("Cpu");
    profile.wait("72h");
    profile.run().ok();
    assert!(profile.own_issues().is_empty());
    assert_eq!(["Cup", "Next cup"].map(name), [true, true]);
    assert_eq!(mentions(&profile.own_open_issue()), ["alice-demo"]);
}
