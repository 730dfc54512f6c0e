//! An event, from its start to its prizes.

use crate::{
    summaries::summary,
    support::{
        process::finish,
        trap::{Fault, Place},
        *,
    },
};

on_both_stores![
    moves_count_by_when_they_were_written_and_the_winners_are_told_once,
    an_events_standings_outlast_the_next_event_and_a_backup,
];

const STANDINGS: &str = ".battleship/standings.md";
const FIRST_SEASON: &str = ".battleship/seasons/1.md";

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
    assert_has(&profile.readme(), "Play ends: **");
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
        format!("/octo-demo/octo-demo/blob/main/{FIRST_SEASON}")
    );
    assert_has(
        &as_read(&profile.file(STANDINGS)),
        "| 1 | 🏆 alice-demo | 3 | 3 |\n| 2 | 🥈 bob-demo | 2 | 2 |\n\
         | 3 | 🥉 player-1 | 1 | 1 |\n| 4 | player-2 | 1 | 1 |",
    );
    assert_eq!(mentions(&profile.own_open_issue()), ["alice-demo", "bob-demo", "player-1"]);

    profile.verify();
}

#[test]
fn after_the_end_no_duel_starts() {
    let profile = Profile::new();
    play_a_cup(&profile);
    end_play(&profile);
    assert_has(&profile.say(1, &BOB, "duel"), "Play ended on");
}

#[test]
fn an_end_that_is_merely_corrected_announces_nothing_again() {
    let profile = Profile::new();
    play_a_cup(&profile);
    end_play(&profile);
    let announcement = profile.own_issues()[0].number;
    profile.hub().close(announcement, &OWNER);
    profile.configure(&ending_in(&profile, -1, "season = 'Cup'"));
    assert_has(&summary(&profile), "Play has ended");
    assert_eq!(profile.own_issues().len(), 1);
}

#[test]
fn raising_the_end_resumes_play_and_its_new_end_is_announced() {
    let profile = Profile::new();
    play_a_cup(&profile);
    end_play(&profile);
    profile.configure(&ending_in(&profile, 1, "season = 'Cup'"));
    assert_has(&profile.play(&BOB, &shoot("H1")), "Hit at H1");
    assert!(profile.readme().contains("I1 water") && !profile.files().contains(STANDINGS));
    end_play(&profile);
    assert_eq!(profile.own_issues().len(), 2);
}

#[test]
fn a_forgotten_player_leaves_the_standings() {
    let profile = Profile::new();
    play_a_cup(&profile);
    end_play(&profile);
    profile.play(&User::numbered(2), "battleship|forget");
    assert!(!profile.file(STANDINGS).contains("player-2"));
}

#[test]
fn the_winners_are_told_once_whichever_request_or_push_fails() {
    let profile = &Profile::new();
    // The issue about an earlier end is still open, and must not be taken for the new one.
    play_a_cup(profile);
    end_play(profile);
    profile.configure(&ending_in(profile, 1, "season = 'Cup'"));
    profile.play(&ALICE, &shoot("H1"));
    profile.wait("48h");
    let rewind = profile.save_point();
    let issues = profile.hub().issues.clone();
    for place in [Place::GitHub, Place::Git] {
        for fault in [Fault::AnswerLost, Fault::KilledAfter] {
            for step in 0.. {
                rewind();
                profile.hub().issues.clone_from(&issues);
                let has_struck = profile.run_into(&profile.checkout(), place, step, fault);
                finish(&mut profile.workflow(&profile.checkout())).ok();
                assert_eq!(profile.own_issues().len(), 2, "{place:?} {fault:?} {step}");
                if !has_struck {
                    break;
                }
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

/// Plays an event called "Cup" to its end. Alice has three hits, Bob two, and then two others one each.
/// Returns its settings.
fn play_a_cup(profile: &Profile) -> String {
    let settings = ending_in(profile, 1, "season = 'Cup'");
    profile.configure(&settings);
    profile.play(&ALICE, &shoot("A1"));
    let [third, fourth] = [1, 2].map(User::numbered);
    for (user, squares) in [(ALICE, "B1 C1"), (BOB, "D1 E1"), (third, "F1"), (fourth, "G1")] {
        profile.comment(1, &user, squares);
    }
    profile.run().ok();
    settings
}

fn end_play(profile: &Profile) {
    profile.wait("72h");
    profile.run_by_hand(&profile.checkout()).ok();
}

fn standings(profile: &Profile, flags: &[&str]) -> String {
    profile.checkout().battleship(&[&["standings"], flags].concat()).ok()
}

#[test]
fn before_the_start_the_page_keeps_its_links_and_a_click_is_told_when_to_come_back() {
    let profile = Profile::new();
    let day = (profile.hub().now() + jiff::SignedDuration::from_hours(48)).strftime("%F");
    profile.configure(&format!("season = 'Cup'\nstarts = {day}T18:00:00+02:00"));
    let early = profile.play(&ALICE, &shoot("A1"));
    assert_has(&early, "Cup · Play has not started yet.");
    for text in [early, profile.readme()] {
        assert_has(&text, &format!("**{day} 18:00 UTC+02:00**"));
        assert_has(&text, "battleship%7Cshoot%7CA1");
    }
    profile.wait("72h");
    assert_has(&profile.say(1, &ALICE, "A1"), "Cup · **Game 1** · 1 shot");
}

#[test]
fn an_end_in_last_year_stops_the_game_and_announces_nothing() {
    let profile = Profile::new();
    play_a_cup(&profile);
    profile.configure(&ending_in(&profile, -365, "season = 'Cup'"));
    assert_has(&profile.checkout().battleship(&["check"]).stdout, "a move was played after that");
    profile.assert_stops("Correct `ends`");
    assert_eq!(profile.own_issues().len(), 1);
}

fn an_events_standings_outlast_the_next_event_and_a_backup(profile: &Profile) {
    const CSV: &str = "rank,login,id,hits,shots\n1,alice-demo,1001,3,3\n2,bob-demo,1002,2,2\n";
    play_a_cup(profile);
    end_play(profile);
    profile.configure(&ending_in(profile, 5, "season = 'League'"));
    assert_has(&profile.play(&BOB, &shoot("A1")), "In League you rank **1st of 1**");
    profile.rewrite(|_| {});

    assert!(standings(profile, &["--season", "cup", "--csv"]).starts_with(CSV));
    assert_eq!(standings(profile, &[]).trim(), "1. bob-demo: 1 hit in 1 shot");
    assert_has(&as_read(&profile.file(FIRST_SEASON)), "| 4 | player-2 | 1 | 1 |");
    assert_has(&profile.readme(), &format!("{FIRST_SEASON}\">Cup</a>"));

    profile.play(&ALICE, "battleship|forget");
    assert!(
        !(standings(profile, &["--season", "Cup"]) + &profile.file(FIRST_SEASON)).contains("alice")
    );
    profile.verify();
}

#[test]
fn standings_names_the_seasons_when_it_is_asked_for_another() {
    let profile = Profile::new();
    play_a_cup(&profile);
    profile.checkout().battleship(&["standings", "--season", "Cap"]).fails_with(r#"are "Cup""#);
}

#[test]
fn blocking_a_medallist_corrects_the_winners_issue_and_tells_the_new_third() {
    let profile = Profile::new();
    let settings = play_a_cup(&profile);
    end_play(&profile);
    let issue = profile.own_issues().remove(0);
    assert_eq!(issue.title, "The winners of Cup");
    profile.hub().close(issue.number, &OWNER);

    profile.configure(&format!("blocked = ['player-1']\n{settings}"));
    for _ in 0..2 {
        profile.run_by_hand(&profile.checkout()).ok();
    }
    let body = profile.own_issues().remove(0).body.unwrap();
    for text in [body, profile.file(FIRST_SEASON), standings(&profile, &[])] {
        assert!(text.contains("player-2") && !text.contains("player-1"), "{text}");
    }
    assert_eq!(mentions(&profile.replies(issue.number).concat()), ["player-2"]);
}

#[test]
fn a_winner_is_mentioned_by_their_latest_login() {
    let profile = Profile::new();
    play_a_cup(&profile);
    assert_has(&profile.say(1, &User::new("alicia-demo", ALICE.id), "stats"), "all time");
    end_play(&profile);
    assert_eq!(mentions(&profile.own_open_issue()), ["alicia-demo", "bob-demo", "player-1"]);
}

#[test]
fn an_event_without_a_hit_says_so_under_its_name() {
    let profile = Profile::new();
    profile.configure(&ending_in(&profile, 1, "season = 'Cup'"));
    profile.run().ok();
    end_play(&profile);
    let files = profile.files();
    let podium = profile.file(files.lines().find(|path| path.contains("/final/")).unwrap());
    for text in [podium, profile.readme(), profile.file(STANDINGS)] {
        assert!(text.contains("Nobody scored") && text.contains("Cup"), "{text}");
    }
}

#[test]
fn an_issue_counts_only_if_it_had_its_title_before_the_end() {
    let profile = Profile::new();
    profile.configure(&ending_in(&profile, 1, ""));
    profile.run().ok();
    let (honest, retitled) = (profile.open(&ALICE, &shoot("A1")), profile.open(&BOB, "A typo"));
    profile.wait("72h");
    for issue in [honest, retitled] {
        profile.comment(issue, &OWNER, "Thank you");
    }
    profile.hub().rename(retitled, &shoot("B1"));
    profile.run_by_hand(&profile.checkout()).ok();
    assert_eq!(profile.shot_issues(), [honest]);
}

#[test]
fn after_the_end_a_run_reads_no_score_that_it_does_not_need() {
    let profile = Profile::new();
    play_a_cup(&profile);
    end_play(&profile);
    let files = profile.files();
    let scores = files.lines().filter(|path| path.contains("/players/"));
    profile.push(|checkout| scores.for_each(|path| checkout.write(path, "damaged")));
    assert_has(&summary(&profile), "Play has ended");
}

#[test]
fn the_podium_has_the_best_ranked_players_though_twenty_blocked_accounts_lead() {
    let profile = Profile::new();
    let settings = ending_in(&profile, 1, "season = 'Cup'");
    profile.configure(&settings);
    let puppets: Vec<_> = (0..20).map(User::numbered).collect();
    for (user, column) in puppets.iter().chain([&BOB, &ALICE]).zip(('A'..='J').cycle()) {
        profile.open(user, &shoot(&format!("{column}1")));
    }
    profile.run().ok();
    let ids: Vec<_> = puppets.iter().map(|puppet| puppet.id).collect();
    profile.configure(&format!("blocked = {ids:?}\n{settings}"));
    end_play(&profile);
    assert_eq!(mentions(&profile.own_open_issue()), ["bob-demo", "alice-demo"]);
}
