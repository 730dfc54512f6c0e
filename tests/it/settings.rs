//! `.battleship/config.toml` at work.

use crate::support::*;

#[test]
fn a_larger_boards_square_is_refused_until_the_next_game() {
    let profile = &Profile::new();
    profile.configure(ALL_HITS);
    profile.play(&ALICE, &shoot("A1"));
    profile.configure("[rules]\npreset = 'classic'");
    let [early, _, _, in_time] =
        ["J10", "B1", "C1", "108"].map(|cell| profile.open(&ALICE, &shoot(cell)));
    profile.run().ok();
    assert_has(&profile.reply(early), "J10 is not on this board");
    assert_has(&profile.reply(in_time), "at J10");
}

#[test]
fn the_next_game_can_wait_to_be_asked_for() {
    let profile = &Profile::new();
    profile.configure("next-game = 'on-request'\n[rules]\nsize = 1\nfleet = [1]");
    assert_has(&profile.play(&ALICE, &shoot("A1")), "Start a new game");
    assert_has(&profile.readme(), "won game 1. It took 1 shot in all. <b><a href=");
    assert_has(&profile.readme(), r#"alt="A1 sunk dinghy, latest shot""#);
    assert_eq!(profile.status()["finished"], true);

    assert_has(&profile.play(&BOB, &shoot("A1")), "Game 1 is over");
    profile.open(&BOB, "battleship|new");
    assert_has(&profile.play(&ALICE, "battleship|new"), "Game 2 has only just started");
    assert_eq!(profile.status()["finished"], false);
}

#[test]
fn the_pause_between_a_players_shots_expires() {
    let profile = &Profile::new();
    profile.configure("pause = '10m'");
    for (user, cell, wait) in
        [(ALICE, "A1", "3m 10s"), (ALICE, "B1", "1m"), (BOB, "C1", "6m"), (ALICE, "D1", "1h")]
    {
        profile.open(&user, &shoot(cell));
        profile.wait(wait);
    }
    profile.run().ok();
    assert_has(&profile.reply(2), "fire again in 7 minutes");
    assert_eq!(profile.shot_issues(), [1, 3, 4]);
}

#[test]
fn players_are_blocked_by_login_or_by_id() {
    let profile = Profile::new();
    profile.configure("blocked = ['ALICE-demo', 1002]");
    profile.play(&OWNER, &shoot("B1"));
    let (tip, requests) = (profile.tip(), profile.hub().requests.len());
    let issues = [ALICE, BOB].map(|user| {
        let issue = profile.open(&user, &shoot("A1"));
        profile.run().ok();
        profile.comment(1, &user, "A1");
        profile.run().ok();
        issue
    });
    assert_eq!((profile.tip(), profile.hub().requests.len()), (tip, requests));
    assert_has(&profile.play(&OWNER, &shoot("A1")), "at A1");
    assert_eq!(profile.hub().open_count(), 0);
    assert_eq!([1, issues[0], issues[1]].map(|issue| profile.replies(issue).len()), [1, 0, 0]);
}

#[test]
fn a_blocked_number_is_no_login_and_a_blocked_string_no_id() {
    let profile = Profile::new();
    profile.configure("blocked = [1003, '777']");
    assert_has(&profile.play(&User::new("1003", 777), &shoot("A1")), "at A1");
    let issue = profile.open(&User::new("777", 5), &shoot("B1"));
    assert_has(&profile.run().stderr, r#"line 1: "777" is read as a login. Write 777 for the id"#);
    profile.assert_untouched(issue);
}

#[test]
fn a_challenge_does_not_put_an_account_that_is_blocked_by_id_on_the_readme() {
    let profile = Profile::new();
    profile.configure("blocked = [1002]");
    profile.play(&ALICE, "battleship|challenge|@bob-demo");
    assert_has(&as_read(&profile.readme()), "alice-demo challenged Anonymous");
    assert!(!profile.readme().contains("bob"));
}

#[test]
fn the_owner_chooses_the_words_and_the_sections() {
    let profile = Profile::new();
    profile.configure(
        "heading = 'Sink <my> *fleet*'\nintro = \"Go on,\\n<!-- battleship:end -->\"\n\
         [show]\nbadges = false\nfleet = false\nrecent = 1\nleaders = 0\n[rules]\nsize = '3x1'\nfleet = [3]",
    );
    profile.play(&ALICE, &shoot("A1"));
    profile.play(&BOB, &shoot("B1"));
    insta::assert_snapshot!(without_tiles(&profile.readme()));
}

#[test]
fn a_new_theme_gets_new_files_and_the_old_ones_stay_for_old_replies() {
    let profile = Profile::new();
    profile.run().ok();
    let before = profile.tip();
    profile.configure("theme = 'sonar'");
    profile.run().ok();
    let changes = profile.git(&[
        "diff",
        "--name-status",
        "--no-renames",
        &before,
        "main",
        "--",
        ".battleship/img",
    ]);
    assert!(changes.lines().count() > 30 && changes.lines().all(|line| line.starts_with('A')));
    assert_has(&profile.readme(), changes.lines().last().unwrap().rsplit('/').nth(1).unwrap());
}

#[test]
fn three_sinkings_win_at_dots() {
    let profile = Profile::new();
    profile.configure("[rules]\npreset = 'dots'\nsize = '5x4'");
    assert_has(&profile.play(&ALICE, &shoot("A1")), "Sink 3 of these ships to win");
    assert_has(&profile.readme(), "1 of 3 ships sunk");
    profile.play(&ALICE, &shoot("B1"));
    assert_has(&profile.play(&ALICE, &shoot("C1")), "won game 1");
}

#[test]
fn a_mistake_stops_the_game_and_names_its_line() {
    let profile = Profile::new();
    profile.configure("# Mine\ntheme = 'occean'");
    profile.assert_stops("config.toml, line 2: unknown value `occean`");
}

#[test]
fn an_admin_restarts_a_game_as_the_owner_does() {
    let profile = Profile::new();
    profile.configure("admins = ['ALICE-demo', 1002]");
    for (user, reply) in [
        (User::numbered(7), "or an admin can restart it"),
        (ALICE, "Game 2 has"),
        (BOB, "Game 3 has"),
    ] {
        profile.play(&ALICE, &shoot("A1"));
        assert_has(&profile.play(&user, "battleship|new"), reply);
    }
}

#[test]
fn every_commit_of_the_games_begins_with_the_prefix() {
    let profile = Profile::new();
    profile.configure("commit-prefix = 'chore(game):'");
    profile.play(&ALICE, &shoot("A1"));
    profile.rewrite(|_| {});
    let subjects = profile.git(&["log", "-2", "--format=%s", "main"]);
    assert!(
        subjects.starts_with(
            "chore(game): Import Battleship's games and scores\nchore(game): alice-demo fired at A1"
        ),
        "{subjects}"
    );
}

#[test]
fn a_tile_that_will_not_show_is_named_and_the_game_goes_on() {
    let profile = Profile::new();
    profile.push(|checkout| {
        checkout.write("art/water.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>");
        checkout.write("art/hit.svg", "<svg></svg>");
        checkout.write("art/miss.png", b"\x89PNG\r\n");
        checkout.write("art/hits.jpg", "");
        checkout.write("art/avatar.png", "");
        checkout.write("art/bow.svg", "<svg xmlns='http://www.w3.org/2000/svg'><rect/>");
        checkout.write("art/boat.avif", "");
        checkout.write("art/water.psd", "");
    });
    profile.configure("tiles = 'art'");
    let issue = profile.open(&ALICE, &shoot("A1"));
    for outcome in [profile.run(), profile.checkout().battleship(&["check"])] {
        let warnings: Vec<_> =
            outcome.stderr.lines().filter_map(|line| line.strip_prefix("warning: art/")).collect();
        assert_eq!(
            warnings,
            [
                "hits.jpg is not used. Did you mean to name it `hit`?",
                "bow.svg is cut off. Save it again",
                r#"hit.svg lacks xmlns="http://www.w3.org/2000/svg". Add that to its <svg> tag"#,
                "miss.png is cut off. Save it again",
                "boat.avif is not used. Save it as SVG, PNG, JPEG, GIF or WebP",
            ]
        );
    }
    assert_has(&profile.reply(issue), "at A1");

    // Only a run of the owner's own push fails for it.
    let checkout = profile.checkout();
    process::finish(profile.workflow(&checkout).env("GITHUB_EVENT_NAME", "push"))
        .fails_with("some settings are not used");
    assert_has(&checkout.summary(), "miss.png is cut off");
}

#[test]
fn the_closing_request_adds_the_label_and_keeps_the_others() {
    let profile = Profile::new();
    profile.configure("label = 'game'");
    let issue = profile.open(&ALICE, &shoot("A1"));
    profile.hub().issue(issue).labels = vec!["triage".into()];
    profile.run().ok();
    assert_eq!(profile.hub().issue(issue).labels, ["triage", "game"]);
    assert_eq!(profile.hub().requests.len(), 4);

    let refusal =
        github::Override { request: "PATCH", times: 1, status: 422, ..Default::default() };
    profile.hub().overrides.push(refusal);
    profile.play(&ALICE, &shoot("B1"));
    assert_eq!(profile.hub().open_count(), 0);
}

#[test]
fn a_file_past_its_limit_is_refused_by_name() {
    let profile = Profile::new();
    profile.configure(&"# A comment\n".repeat(30_000));
    profile.assert_stops("config.toml, line 21846: the file is over the limit of 256 KiB");
    profile.configure("");
    profile.push_file("README.md", vec![b'x'; 17 << 20]);
    profile.assert_stops("README.md: it is over the limit of 16 MiB");

    let checkout = Profile::new().checkout();
    checkout.write(".battleship/notes", "");
    std::os::unix::fs::symlink("/dev/zero", checkout.path.join(CONFIG)).unwrap();
    checkout.battleship(&["preview"]).fails_with("config.toml: it is over the limit of 16 MiB");
}

#[test]
fn the_owners_colours_reach_the_tiles_the_badges_and_the_replays() {
    let profile = Profile::new();
    profile.configure(&format!("{ALL_HITS}[colours]\nwater = '#FBD'\nframe = '402030'"));
    for cell in ["A1", "B1", "C1"] {
        profile.open(&ALICE, &shoot(cell));
    }
    profile.run().ok();
    assert_has(&profile.readme(), "shots-3-ffbbdd?labelColor=");
    for (colour, file) in
        [("#ffbbdd", "/water-0.svg"), ("#402030", "/letters-3.svg"), ("#402030", "replays/0/1.svg")]
    {
        assert_has(&profile.git(&["grep", "-l", colour, "main"]), file);
    }
    profile.configure("[colours]\nwater = 'pink'");
    profile.assert_stops("line 2: write a colour in hex");
}
