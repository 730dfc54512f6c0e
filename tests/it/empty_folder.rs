//! A run with no checkout, against the real `git http-backend`.

use std::{env, fs, time::Duration};

use base64::{Engine, engine::general_purpose::STANDARD};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    controls::play_with_alice_everywhere,
    forgetting::assert_alice_is_nowhere,
    support::{
        git_server::round_trips_before_the_reply,
        github::TOKEN,
        process::{finish, script},
        *,
    },
};

on_both_stores![a_private_repository_is_installed_played_restored_and_moved];

/// Somebody opens an issue, and the workflow runs in an empty folder. Returns the reply.
#[track_caller]
fn play(profile: &Profile, user: &User, title: &str) -> String {
    let issue = profile.open(user, title);
    profile.run_without_checkout().ok();
    profile.reply(issue)
}

/// What one run costs: the bytes that git downloads, its fetches, and the round trips before the reply.
fn cost(profile: &Profile) -> (usize, usize, usize) {
    {
        let mut hub = profile.hub();
        (hub.git.bytes_sent, hub.git.fetches) = (0, 0);
        hub.exchanges.clear();
        // Requests that are made at once then overlap, however busy the machine is.
        hub.latency = Duration::from_millis(200);
    }
    profile.run_without_checkout().ok();
    let mut hub = profile.hub();
    hub.latency = Duration::ZERO;
    (hub.git.bytes_sent, hub.git.fetches, round_trips_before_the_reply(&hub.exchanges))
}

fn add_a_large_file(profile: &Profile) {
    let mut noise = vec![0; 1 << 20];
    Xoshiro256PlusPlus::seed_from_u64(0).fill_bytes(&mut noise);
    profile.push_file("banner.gif", noise);
}

fn a_private_repository_is_installed_played_restored_and_moved(profile: &Profile) {
    profile.hub().git.is_private = true;
    profile.configure(ALL_HITS);
    play(profile, &ALICE, &shoot("A1"));
    let stale = profile.full_clone();
    play(profile, &BOB, &shoot("B1"));
    assert_has(&play(profile, &ALICE, &shoot("C1")), "won game 1");

    stale.force_push();
    play(profile, &BOB, &shoot("A1"));
    profile.configure(&format!("branch = 'battleship'\n{ALL_HITS}"));
    play(profile, &BOB, &shoot("B1"));
    assert_has(&profile.verify(), "5 shots, 1 finished game and 2 players");
    assert_has(&profile.git(&["ls-tree", "-r", "battleship"]), "replays/0/1.svg");
}

#[test]
fn a_move_on_a_profile_downloads_only_the_game_in_two_fetches() {
    let profile = Profile::new();
    add_a_large_file(&profile);
    profile.push_file(WORKFLOW, "on: issues");
    play_with_alice_everywhere(&profile);
    // A hit, a win, and a comment that has to load a rival's score.
    profile.play(&BOB, "battleship|challenge|anyone");
    for step in 0..3 {
        match step {
            0 => profile.open(&BOB, &shoot("B1")),
            1 => profile.open(&User::numbered(1), &shoot("C1")),
            _ => profile.comment(1, &ALICE, "A1"),
        };
        let (bytes, fetches, trips) = cost(&profile);
        assert!(
            bytes < 30_000 && fetches == 2 && trips <= 8,
            "{bytes} B, {fetches} fetches, {trips} trips"
        );
    }
}

#[test]
fn a_move_in_a_project_downloads_only_the_game_in_three_fetches() {
    let profile = Profile::new();
    add_a_large_file(&profile);
    profile.configure("branch = 'battleship'");
    play(&profile, &ALICE, &shoot("A1"));
    profile.open(&BOB, &shoot("B1"));
    let (bytes, fetches, trips) = cost(&profile);
    assert!(
        bytes < 30_000 && fetches == 3 && trips <= 11,
        "{bytes} B, {fetches} fetches, {trips} trips"
    );
}

#[test]
fn a_run_with_nothing_to_do_and_the_owners_tiles_fetch_no_file_alone() {
    let profile = Profile::new();
    let tile = r#"<svg xmlns="http://www.w3.org/2000/svg"><title>NAME</title></svg>"#;
    for name in ["water", "hit", "miss"] {
        profile.push_file(&format!("art/{name}.svg"), tile.replace("NAME", name));
    }
    profile.configure("tiles = 'art'");
    play(&profile, &ALICE, &shoot("A1"));
    profile.hub().git.fetches = 0;
    profile.run_without_checkout().ok();
    assert_eq!(profile.hub().git.fetches, 3);
}

#[test]
fn a_player_is_forgotten_and_a_removed_game_stays_removed() {
    let profile = Profile::new();
    profile.push_file(WORKFLOW, "on: issues");
    play_with_alice_everywhere(&profile);
    play(&profile, &ALICE, "battleship|forget");
    assert_alice_is_nowhere(&profile);

    profile.push(|checkout| drop(checkout.git(&["rm", "-r", ".battleship"])));
    profile.push_file("README.md", profile::BIO);
    for _ in 0..2 {
        assert_has(&profile.run_without_checkout().stderr, "stays so");
    }
    assert_eq!(profile.refs(), "refs/heads/main");
}

#[test]
fn the_token_reaches_no_file_command_line_or_log() {
    let profile = Profile::new();
    let issue = profile.open(&ALICE, &shoot("B4"));
    let folder = profile.empty_folder();
    let scratch = folder.scratch.path();
    // After each call, this notes its arguments and all that the repository's folder holds.
    let spy = format!(
        "PATH=${{PATH#*:}}\ngit \"$@\"\ncode=$?\n{{ echo \"$*\"; find . -type f -exec cat {{}} +; }} >>{}/seen\nexit $code",
        scratch.display()
    );
    script(&scratch.join("bin/git"), &spy);
    let path = format!("{}/bin:{}", scratch.display(), env::var("PATH").unwrap());
    let outcome = finish(profile.workflow(&folder).env("PATH", path).env("GIT_TRACE", "1"));
    profile.reply(issue);

    let seen = String::from_utf8_lossy(&fs::read(scratch.join("seen")).unwrap()).into_owned();
    assert_has(&seen, " push ");
    let everything = [seen, outcome.stdout, outcome.stderr, folder.summary()].concat();
    for secret in [TOKEN.to_owned(), STANDARD.encode(format!("x-access-token:{TOKEN}"))] {
        assert!(!everything.contains(&secret));
    }
    assert_eq!(fs::read_dir(&folder.path).unwrap().count(), 0);
    assert!(
        fs::read_dir(scratch).unwrap().all(|entry| !entry
            .unwrap()
            .file_name()
            .to_string_lossy()
            .starts_with("battleship-"))
    );
}

#[test]
fn a_refused_token_is_named_and_loses_no_move() {
    let profile = Profile::new();
    let issue = profile.open(&ALICE, &shoot("B4"));
    let folder = profile.empty_folder();
    finish(profile.workflow(&folder).env("GITHUB_TOKEN", "expired"))
        .fails_with("does not accept the token");
    profile.assert_untouched(issue);

    profile.hub().git.is_read_only = true;
    profile.run_without_checkout().ok();
    assert_has(&profile.own_open_issue(), "the token may not write");
    profile.assert_waits(issue);

    profile.hub().git.is_read_only = false;
    profile.run_without_checkout().ok();
    assert_has(&profile.reply(issue), "at B4");
}

#[test]
fn a_server_that_ignores_filters_is_fetched_from_once() {
    let profile = Profile::new();
    profile.hub().git.ignores_filters = true;
    play(&profile, &ALICE, &shoot("A1"));
    profile.hub().git.fetches = 0;
    play(&profile, &BOB, &shoot("B1"));
    assert_eq!(profile.hub().git.fetches, 1);
    assert_eq!(profile.shot_issues(), [1, 2]);
}

#[test]
fn a_fetch_that_is_cut_off_is_tried_again_and_is_never_taken_for_a_missing_file() {
    let profile = Profile::new();
    profile.push_file("art/water.svg", r#"<svg xmlns="http://www.w3.org/2000/svg"/>"#);
    profile.configure("tiles = 'art'");
    play(&profile, &ALICE, &shoot("A1"));
    // The commits, the game's files, and the tiles.
    for (whole, cell) in ["B", "C", "D"].into_iter().enumerate() {
        profile.hub().git.cuts = (whole, 1);
        play(&profile, &BOB, &shoot(&format!("{cell}1")));

        profile.hub().git.cuts = (whole, usize::MAX);
        let (issue, tip) = (profile.open(&BOB, &shoot(&format!("{cell}2"))), profile.tip());
        profile.run_without_checkout().fails_with(if whole == 0 {
            "cannot fetch"
        } else {
            "cannot download"
        });
        profile.assert_untouched(issue);
        assert_eq!((profile.tip(), profile.own_issues().len()), (tip, 0));
    }
    profile.hub().git.cuts = (0, 0);
    profile.run_without_checkout().ok();
    assert_eq!(profile.shot_issues(), Vec::from_iter(1..=7));
}

#[test]
fn an_empty_folder_inside_another_checkout_leaves_that_alone() {
    let (profile, other) = (Profile::new(), Profile::new());
    let (outer, tip) = (other.checkout(), other.tip());
    fs::create_dir(outer.path.join("runner")).unwrap();
    let issue = profile.open(&ALICE, &shoot("B4"));
    finish(profile.workflow(&profile.empty_folder()).current_dir(outer.path.join("runner"))).ok();
    profile.reply(issue);
    assert_eq!(other.tip(), tip);
}
