//! What the bot does, and does not do, to a checkout and its remote.

use std::net::TcpListener;

use crate::support::{process::finish, *};

#[test]
fn a_run_commits_only_its_own_files_and_leaves_all_work_alone() {
    let profile = Profile::new();
    profile.run().ok();
    let checkout = profile.checkout();
    checkout.write("unpushed.txt", "committed");
    checkout.commit();
    checkout.write("staged.txt", "staged");
    checkout.git(&["add", "staged.txt"]);
    checkout.write("README.md", "a draft");
    checkout.write(".battleship/notes.txt", "untracked");
    let work = || {
        (
            checkout.git(&["status", "--porcelain"]),
            checkout.git(&["rev-parse", "HEAD"]),
            checkout.read("README.md"),
        )
    };
    let before = work();

    let issue = profile.open(&ALICE, &shoot("B4"));
    finish(&mut profile.workflow(&checkout)).ok();

    profile.reply(issue);
    assert_eq!(work(), before);
    assert!(!profile.files().contains(".txt") && !profile.readme().contains("a draft"));
}

#[test]
fn a_run_brings_the_checkout_forward_around_unrelated_work() {
    let profile = Profile::new();
    let checkout = profile.checkout();
    checkout.write("staged.txt", "staged");
    checkout.git(&["add", "staged.txt"]);
    finish(&mut profile.workflow(&checkout)).ok();
    assert_eq!(checkout.read("README.md"), profile.readme());
    assert_eq!(checkout.git(&["status", "--porcelain"]), "A  staged.txt");
}

#[test]
fn a_large_checkout_is_left_behind_and_told_so() {
    let profile = Profile::new();
    let checkout = profile.checkout();
    (0..1000).for_each(|file| checkout.write(&format!("{file:0200}"), ""));
    checkout.commit();
    checkout.push();
    let outcome = finish(&mut profile.workflow(&checkout));
    assert_has(&outcome.stderr, "The checkout is large");
    assert!(profile.readme().contains("A1 water") && !checkout.read("README.md").contains("A1"));
}

#[test]
fn a_move_refuses_to_write_over_uncommitted_work() {
    let checkout = Profile::new().checkout();
    let fire = || checkout.battleship(&["move", &shoot("A1"), "--player", "alice"]);
    checkout.write("README.md", "a draft");
    fire().fails_with("uncommitted changes to README.md");
    assert_eq!(checkout.read("README.md"), "a draft");

    checkout.commit();
    checkout.write("staged.txt", "staged");
    checkout.git(&["add", "staged.txt"]);
    checkout.write(CONFIG, ALL_HITS);
    assert_has(&fire().ok(), "cruiser");
    assert_eq!(
        checkout.git(&["status", "--porcelain"]),
        "A  staged.txt\n?? .battleship/config.toml"
    );
}

#[test]
fn moves_are_played_on_the_default_branch_whatever_is_checked_out() {
    let profile = Profile::new();
    for (cell, switch) in
        [("A1", &["switch", "--create", "side"][..]), ("B1", &["switch", "--detach"])]
    {
        let checkout = profile.checkout();
        checkout.git(switch);
        profile.open(&ALICE, &shoot(cell));
        finish(&mut profile.workflow(&checkout)).ok();
    }
    assert_eq!(profile.shot_issues(), [1, 2]);
    assert_eq!(profile.refs(), format!("{COPY}\nrefs/heads/main"));
}

#[test]
fn a_file_or_a_folder_in_the_games_way_is_named_and_kept() {
    for (path, message) in [
        (".battleship", "a plain folder at .battleship,"),
        (".battleship/img", "a plain folder at .battleship/img,"),
        (".battleship/state.json/notes", "a plain file at .battleship/state.json,"),
    ] {
        let profile = Profile::new();
        profile.push_file(path, "mine");
        profile.assert_stops(message);
        profile.push(|checkout| drop(checkout.git(&["mv", path, "moved"])));
        profile.run().ok();
        assert_eq!(profile.shot_issues(), [1]);
    }
}

#[test]
fn an_origin_that_accepts_and_says_nothing_is_given_up() {
    let (profile, silent) = (Profile::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let (issue, checkout) = (profile.open(&ALICE, &shoot("B4")), profile.checkout());
    let url = format!("git://{}/game", silent.local_addr().unwrap());
    checkout.git(&["remote", "set-url", "origin", &url]);
    finish(profile.workflow(&checkout).args(["--time-budget", "10"]))
        .fails_with("got no answer from origin in 10 s");
    profile.assert_untouched(issue);
}

#[test]
fn the_bot_runs_no_hooks() {
    let profile = Profile::new();
    let checkout = profile.checkout();
    for hook in ["pre-push", "post-merge", "reference-transaction"] {
        process::script(&checkout.path.join(".git/hooks").join(hook), "touch ../hooked; exit 1");
    }
    let issue = profile.open(&ALICE, &shoot("B4"));
    finish(&mut profile.workflow(&checkout)).ok();
    profile.reply(issue);
    checkout.battleship(&["move", &shoot("C4"), "--player", "bob"]).ok();
    assert!(!checkout.scratch.path().join("hooked").exists());
}
