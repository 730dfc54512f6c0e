//! The game on a branch of its own.

use crate::{
    controls::play_with_alice_everywhere,
    summaries::summary,
    support::{preview::Preview, process::git, profile::BIO, *},
};

on_both_stores![
    a_protected_project_gets_a_game_and_not_one_commit,
    a_running_game_moves_there_and_back_with_its_scores,
];

const ON_A_BRANCH: &str = "branch = 'battleship'\n";
const ROOT: &str = "https://github.example/octo-demo/octo-demo";
const PICTURE: &str = "battleship:.battleship/board.svg";

fn a_protected_project_gets_a_game_and_not_one_commit(profile: &Profile) {
    profile.configure(&format!("{ON_A_BRANCH}{ALL_HITS}"));
    profile.hook("update", r#"test "$1" != refs/heads/main"#);
    let tip = profile.tip();
    let snippet = format!("({ROOT}/raw/battleship/.battleship/board.svg)]({ROOT}/tree/battleship)");
    let first = summary(profile);
    assert!(
        first.contains(&snippet) && first.contains("/edit/main/") && first.contains("/new/main?")
    );

    let empty = profile.git(&["show", PICTURE]);
    assert_eq!(profile.requests_of(|| profile.play(&ALICE, &shoot("A1"))), 4);
    assert_ne!(profile.git(&["show", PICTURE]), empty);
    let reply = profile.say(1, &ALICE, "B1 C1");
    let pages = profile.git(&["grep", "-h", "", "battleship", "--", "*.md"]);
    for text in [&reply, &pages] {
        assert!(
            text.contains("/tree/battleship\"")
                && !text.contains("/main")
                && !text.contains(&format!("{ROOT}\""))
        );
    }
    assert_has(&reply, "/raw/battleship/.battleship/img/");
    assert_has(&pages, "A1 water");
    assert_eq!((profile.tip(), profile.readme()), (tip, BIO.to_owned()));
    assert_eq!(
        profile.git(&["rev-list", "--max-parents=0", "main", "battleship"]).lines().count(),
        2
    );
    assert!(!summary(profile).contains("paste this"));
    assert_has(&profile.checkout().battleship(&["check"]).stdout, &snippet.replace(ROOT, "../.."));
}

#[test]
fn every_command_works_from_a_clone() {
    let profile = &Profile::new();
    profile.configure(ON_A_BRANCH);
    profile.push(|checkout| drop(checkout.battleship(&["init", "--action", "maker/game@v1"]).ok()));
    assert_eq!(profile.files(), format!("{CONFIG}\n{WORKFLOW}\nREADME.md"));
    profile.play(&ALICE, &shoot("A1"));

    let (checkout, tip) = (profile.checkout(), profile.tip());
    let publish = || {
        checkout.git(&["push", "origin", "battleship"]);
        profile.run().ok();
    };
    assert_eq!(checkout.status()["totals"]["shots"], 1);
    profile.play(&BOB, &shoot("B1"));
    let backup = checkout.export();
    let moved = checkout.battleship(&["move", &shoot("C1"), "--player", "carol"]);
    assert_has(&moved.stderr, "`git push origin battleship`, and then run the workflow");
    checkout.battleship(&["forget", "alice-demo"]).ok();
    publish();
    assert!(!profile.git(&["grep", "", COPY]).contains("alice"));
    assert_has(&profile.verify(), "3 shots, 0 finished games and 2 players");
    checkout.import(&backup, &["--force"]).ok();
    publish();
    profile.play(&BOB, &shoot("D1"));
    assert_eq!(profile.shot_issues(), [1, 2, 3]);

    checkout.battleship(&["check"]).ok();
    let preview = Preview::start(&checkout);
    let page = ureq::get(&preview.url).call().unwrap().body_mut().read_to_string().unwrap();
    assert!(page.contains("H8 water") && !page.contains("I build boats"));
    assert_eq!(page.contains("D1 water"), profile.mongod().is_some());
    assert_eq!(
        (checkout.git(&["status", "--porcelain"]), checkout.git(&["rev-parse", "HEAD"])),
        (String::new(), tip)
    );
    assert_has(&checkout.battleship(&["remove"]).ok(), "--delete battleship");
}

fn a_running_game_moves_there_and_back_with_its_scores(profile: &Profile) {
    play_with_alice_everywhere(profile);
    let mut shots = profile.status()["totals"]["shots"].as_u64().unwrap();
    let mut squares = ["B1", "C1", "A1"].into_iter().cycle();
    let branches = ["battleship", "games/sea", "battleship", "main", "battleship", "main"];
    for (step, branch) in branches.into_iter().enumerate() {
        let setting =
            if branch == "main" { String::new() } else { format!("branch = '{branch}'\n") };
        profile.configure(&format!("{setting}{ALL_HITS}"));
        // The last time, the run that the commit starts is cancelled.
        if step < branches.len() - 1 {
            profile.run_by_hand(&profile.checkout()).ok();
        }
        profile.play(&BOB, &shoot(squares.next().unwrap()));
        profile.run_by_hand(&profile.checkout()).ok();
        shots += 1;
        assert_has(&profile.verify(), &format!(": {shots} shots"));
        assert_has(
            &profile.git(&["show", &format!("{branch}:README.md")]),
            &format!("shots-{shots}-"),
        );
        let replay = profile.git(&["show", &format!("{branch}:.battleship/replays/0/1.md")]);
        assert_eq!(replay.contains(&format!("/tree/{branch}")), branch != "main");
    }
    assert!(profile.readme().starts_with(BIO));
}

#[test]
fn a_branch_that_is_not_the_games_is_never_written_to() {
    let profile = Profile::new();
    profile.play(&ALICE, &shoot("A1"));
    profile.git(&["branch", "develop", "main"]);
    let develop = profile.git(&["rev-parse", "develop"]);
    for name in ["develop", "main"] {
        profile.configure(&format!("branch = '{name}'"));
        profile.assert_stops(&format!("the branch {name} is not the game's"));
        let checkout = profile.checkout();
        checkout
            .battleship(&["move", &shoot("C1"), "--player", "carol"])
            .fails_with("not the game's");
        assert_has(&checkout.battleship(&["check"]).stdout, "not the game's");
    }
    assert_eq!(profile.git(&["rev-parse", "develop"]), develop);
}

#[test]
fn the_remedy_for_a_protected_branch_gets_the_waiting_move_played() {
    let profile = Profile::new();
    let protect =
        || profile.hook("update", r#"test "$1" != refs/heads/main || { echo GH006 >&2; exit 1; }"#);
    protect();
    profile.assert_stops(ON_A_BRANCH.replace('\'', "\"").trim());
    profile.hook("update", "exit 0");
    profile.configure(ON_A_BRANCH);
    protect();
    profile.run().ok();
    assert_eq!((profile.shot_issues(), profile.hub().open_count()), (vec![1], 0));
}

#[test]
fn commits_that_origin_has_overtaken_and_a_checkout_of_the_branch_are_refused() {
    let profile = Profile::new();
    profile.configure(ON_A_BRANCH);
    profile.run().ok();
    let checkout = profile.checkout();
    let fire = || checkout.battleship(&["move", &shoot("C1"), "--player", "carol"]);
    fire().ok();
    profile.play(&ALICE, &shoot("A1"));
    fire().fails_with("`git branch -D battleship`");
    git(&checkout.path, &["switch", "battleship"]);
    fire().fails_with("Switch to the default branch");
    for command in ["check", "remove", "status"] {
        checkout.battleship(&[command]).fails_with("Switch to the default branch");
    }
}

#[test]
fn deleting_the_settings_does_not_install_the_game_on_the_default_branch() {
    let profile = Profile::new();
    profile.configure(ON_A_BRANCH);
    profile.play(&ALICE, &shoot("A1"));
    profile.push(|checkout| drop(checkout.git(&["rm", CONFIG])));
    assert_has(&summary(&profile), "stays so");
    assert_eq!(profile.files(), "README.md");
    assert_eq!(profile.refs(), "refs/heads/battleship\nrefs/heads/main");
    assert_has(&summary(&profile), "stays so");

    profile.configure("");
    profile.play(&BOB, &shoot("B1"));
    assert_eq!(profile.shot_issues(), [1, 2]);
}

#[test]
fn a_refusal_of_the_games_own_branch_has_its_own_remedy() {
    let profile = Profile::new();
    profile.configure(ON_A_BRANCH);
    profile.git(&["branch", "battleship/setup", "main"]);
    profile.assert_stops("Set `branch` to another name");
    profile.hook("pre-receive", "echo GH013 >&2; exit 1");
    profile.assert_stops("Leave it out of that rule");
}
