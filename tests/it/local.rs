//! `move` and `status`, away from GitHub.

use std::fs;

use serde_json::json;

use crate::support::{process::finish, *};

on_both_stores![a_move_is_applied_committed_and_printed, the_first_run_adopts_a_local_game];

fn fire(checkout: &Checkout, cell: &str, player: &str) -> Outcome {
    checkout.battleship(&["move", &shoot(cell), "--player", player])
}

fn a_move_is_applied_committed_and_printed(profile: &Profile) {
    profile.configure(ALL_HITS);
    let checkout = profile.checkout();
    assert_has(&fire(&checkout, "A1", "Alice").ok(), "Hit at A1!");
    assert_has(&fire(&checkout, "B1", "alice").ok(), "with 2 hits in 2 shots");

    assert_eq!(checkout.git(&["log", "-1", "--format=%s"]), "alice fired at B1: hit");
    assert_eq!(checkout.git(&["status", "--porcelain"]), "");
    assert_has(
        &checkout.read("README.md"),
        r#"href="../../issues/new?title=battleship%7Cshoot%7CC1&amp;"#,
    );
    let status = checkout.status();
    assert_eq!(status["shots"][0]["issue"], json!(null));
    assert_eq!(
        status["leaderboard"],
        json!([{"login": "alice", "id": null, "hits": 2, "shots": 2}])
    );
    insta::assert_snapshot!("status", checkout.battleship(&["status"]).ok());

    let head = checkout.git(&["rev-parse", "HEAD"]);
    assert_has(&fire(&checkout, "B1", "bob").ok(), "already fired at");
    assert_has(
        &checkout.battleship(&["move", "Typo in your bio", "--player", "bob"]).stderr,
        "nothing changed",
    );
    assert_eq!(checkout.git(&["rev-parse", "HEAD"]), head);
}

fn the_first_run_adopts_a_local_game(profile: &Profile) {
    let checkout = profile.checkout();
    fire(&checkout, "A1", "alice").ok();
    checkout.push();
    profile.play(&BOB, &shoot("B1"));
    assert_eq!(profile.status()["totals"]["shots"], 2);
    assert_has(&profile.file(STATE), r#""repository": 500"#);
    assert!(!profile.readme().contains("../.."));
}

#[test]
fn this_projects_own_readme_can_be_played() {
    let checkout = Profile::new().checkout();
    let project = env!("CARGO_MANIFEST_DIR");
    // Only the page and its settings, since the real game may be kept in a database.
    for path in ["README.md", CONFIG] {
        checkout.write(path, std::fs::read(format!("{project}/{path}")).unwrap());
    }
    checkout.commit();

    let (title, _) = crate::playing::first_link(
        &checkout.read("README.md").replace("../..", "https://github.example"),
    );
    checkout.battleship(&["move", &title, "--player", "you"]).ok();
    assert_eq!(checkout.status()["totals"]["shots"], 1);
}

#[test]
fn the_environment_stands_in_for_the_arguments() {
    let checkout = Profile::new().checkout();
    let event = [
        ("EVENT_ISSUE_TITLE", "battleship|shoot|28"),
        ("EVENT_USER", "bob"),
        ("EVENT_USER_ID", "77"),
    ];
    finish(checkout.command(&["move"]).envs(event)).ok();
    let status = checkout.status();
    assert_eq!(
        (&status["shots"][0]["cell"], &status["leaderboard"][0]["id"]),
        (&json!("B4"), &json!(77))
    );
}

#[test]
fn links_lead_to_the_named_repository_or_to_origin() {
    let checkout = Profile::new().checkout();
    checkout.git(&[
        "remote",
        "set-url",
        "origin",
        "https://me:secret@github.example/octo/game.git",
    ]);
    fire(&checkout, "A1", "alice").ok();
    assert_has(
        &checkout.read("README.md"),
        r#"href="https://github.example/octo/game/issues/new?"#,
    );
    checkout.battleship(&["move", "battleship|new", "--player", "ann", "--repo", "ann/ann"]).ok();
    assert_has(&checkout.read("README.md"), r#"href="https://github.example/ann/ann/issues/new?"#);
    assert_eq!(checkout.status()["game"], 2);
}

#[test]
fn a_move_works_from_a_subfolder_of_a_repository_with_no_commit() {
    let checkout = Profile::new().checkout();
    checkout.git(&["switch", "--orphan", "empty"]);
    fs::create_dir(checkout.path.join("inner")).unwrap();
    finish(
        checkout
            .command(&["move", "battleship|help", "--player", "a"])
            .current_dir(checkout.path.join("inner")),
    )
    .ok();
    assert!(checkout.read("README.md").starts_with("<!-- battleship:start -->"));
}

#[test]
fn a_login_stays_text_everywhere() {
    let checkout = Profile::new().checkout();
    let reply = fire(&checkout, "A1", "::x @ann <i>|*\u{1b}[2J\n##[error] fixes #1").ok();
    let log = checkout.git(&["log", "-1", "--format=%B"]);
    for page in [&reply, &checkout.read("README.md")] {
        assert!(
            !["@ann", "<i>", "|*", "\u{1b}", "##["].iter().any(|bad| page.contains(bad)),
            "{page}"
        );
    }
    assert!(!["@ann", "\n", "\u{1b}", "#1"].iter().any(|bad| log.contains(bad)), "{log}");
    let status = checkout.battleship(&["status"]).ok();
    assert!(!status.contains('\u{1b}') && !status.contains("##["), "{status}");
}

#[test]
fn a_wrong_call_exits_with_2_and_a_failure_with_1() {
    let checkout = Profile::new().checkout();
    for (arguments, cause) in [
        (&["move"][..], "give a title"),
        (&["move", "battleship|help"], "--player"),
        (&["move", "battleship|help", "--player", "a", "--repo", "a"], "OWNER/NAME"),
        (&["run"], "GITHUB_TOKEN is not set"),
        (&["run", "--write-pause", "nan"], "seconds"),
    ] {
        let outcome = checkout.battleship(arguments);
        assert_eq!(outcome.code, Some(2));
        assert_has(&outcome.stderr, cause);
    }
    checkout.battleship(&["status"]).fails_with("no game here yet");
    fs::remove_dir_all(checkout.path.join(".git")).unwrap();
    let ceiling = checkout.scratch.path();
    finish(checkout.command(&["status"]).env("GIT_CEILING_DIRECTORIES", ceiling))
        .fails_with("inside a git checkout");
}

#[test]
fn a_terminal_gets_the_reply_as_text() {
    let checkout = Profile::new().checkout();
    checkout.write(CONFIG, ALL_HITS);
    let terminal = nix::pty::openpty(None, None).unwrap();
    let mut fire = checkout.command(&["move", &shoot("A1"), "--player", "alice"]);
    assert!(fire.stdout(terminal.slave).status().unwrap().success());
    drop(fire);

    let mut shown = Vec::new();
    // Linux ends the reading of a closed terminal with an error.
    let _ = std::io::Read::read_to_end(&mut fs::File::from(terminal.master), &mut shown);
    let shown = String::from_utf8(shown).unwrap().replace('\r', "");
    insta::assert_snapshot!(shown.replace("shoot|C1", "shoot|B1"));
}
