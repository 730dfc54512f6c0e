//! Taking the game out, by `remove` and by hand.

use crate::{
    controls::play_with_alice_everywhere,
    support::{profile::BIO, *},
};

on_both_stores![remove_leaves_just_what_is_the_owners];

fn remove_leaves_just_what_is_the_owners(profile: &Profile) {
    let owners = [
        ".battleship/img/abc123/logo.svg",
        ".battleship/replays/notes.md",
        ".github/workflows/ci.yml",
    ];
    profile.push(|checkout| {
        owners.iter().for_each(|path| checkout.write(path, "mine"));
        checkout.write(WORKFLOW, "on: issues");
        checkout.write("README.md", format!("Above\r\n{}Below\r\n", MARKERS.replace('\n', "\r\n")));
    });
    play_with_alice_everywhere(profile);
    profile.configure(&format!("theme = 'sonar'\n{ALL_HITS}[show]\nheat-map = true"));
    profile.run().ok();
    profile.configure("theme = 'a typo'");

    profile.push(|checkout| assert_has(&checkout.battleship(&["remove"]).ok(), CONFIG));
    assert_eq!(profile.files(), [&[CONFIG][..], &owners, &["README.md"]].concat().join("\n"));
    assert_eq!(profile.readme(), "Above\r\nBelow\r\n");
}

#[test]
fn remove_undoes_init_with_or_without_a_readme() {
    for has_a_readme in [true, false] {
        let checkout = Profile::new().checkout();
        if !has_a_readme {
            checkout.git(&["mv", "README.md", "notes.md"]);
            checkout.commit();
        }
        checkout.battleship(&["init", "--action", "maker/game@v1"]).ok();
        checkout.battleship(&["remove"]).ok();
        assert_eq!(checkout.git(&["status", "--porcelain"]), "");
        assert!(!checkout.path.join(".battleship").exists());
        assert_has(&checkout.battleship(&["remove"]).ok(), "Nothing changed");
    }
}

#[test]
fn remove_changes_nothing_if_it_cannot_tell_where_the_block_ends() {
    let profile = Profile::new();
    profile.run().ok();
    profile.push_file("README.md", profile.readme().replace("<!-- battleship:end -->", BIO));
    let checkout = profile.checkout();
    checkout.battleship(&["remove"]).fails_with("README.md: line 5");
    assert_eq!(checkout.git(&["status", "--porcelain"]), "");
}

#[test]
fn a_game_that_is_deleted_by_hand_stays_gone_until_its_workflow_is_added_again() {
    let delete_the_block = |checkout: &Checkout| checkout.write("README.md", BIO);
    let delete_the_files = |checkout: &Checkout| drop(checkout.git(&["rm", "-r", ".battleship"]));
    for steps in [[delete_the_block, delete_the_files], [delete_the_files, delete_the_block]] {
        let profile = Profile::new();
        profile.push_file(WORKFLOW, "on: issues");
        profile.play(&ALICE, &shoot("B4"));
        for step in steps {
            profile.push(step);
            profile.run_by_hand(&profile.checkout());
        }
        profile.push_file(WORKFLOW, "on: [issues]");
        let issue = profile.open(&ALICE, &shoot("C4"));
        assert_has(&profile.run().stderr, "stays so");
        profile.assert_untouched(issue);
        assert_eq!((profile.hub().open_count(), profile.refs().as_str()), (1, "refs/heads/main"));
        assert_eq!(
            (profile.files(), profile.readme()),
            (format!("{WORKFLOW}\nREADME.md"), BIO.into())
        );

        profile.push(|checkout| drop(checkout.git(&["rm", WORKFLOW])));
        profile.push_file(WORKFLOW, "on: issues");
        profile.run().ok();
        assert_eq!(profile.shot_issues(), [issue]);
    }
}

#[test]
fn deleting_just_the_scores_starts_afresh() {
    let profile = Profile::new();
    profile.play(&ALICE, &shoot("B4"));
    profile.push(|checkout| drop(checkout.git(&["rm", "-r", STATE, ".battleship/players"])));
    profile.play(&BOB, &shoot("B4"));
    assert_eq!(profile.shot_issues(), [2]);
}

#[test]
fn the_command_that_remove_prints_deletes_the_ref() {
    let profile = Profile::new();
    profile.play(&ALICE, &shoot("B4"));
    profile.push(|checkout| {
        let printed = checkout.battleship(&["remove"]).ok();
        let command =
            printed.split('`').find_map(|quoted| quoted.strip_prefix("git push ")).unwrap();
        checkout.git(&Vec::from_iter(["push"].into_iter().chain(command.split(' '))));
    });
    assert_eq!(profile.refs(), "refs/heads/main");
}

#[test]
fn a_game_that_is_installed_again_is_new_though_the_ref_was_left() {
    for runs_init in [false, true] {
        let profile = Profile::new();
        profile.push_file(WORKFLOW, "on: issues");
        profile.play(&ALICE, &shoot("B4"));
        profile.push(|checkout| drop(checkout.battleship(&["remove"]).ok()));
        profile.push(|checkout| match runs_init {
            true => drop(checkout.battleship(&["init", "--action", "maker/game@v1"]).ok()),
            false => checkout.write(WORKFLOW, "on: issues"),
        });
        profile.run_by_hand(&profile.checkout()).ok();
        assert_eq!(profile.status()["totals"]["shots"], 0);
        assert!(!profile.git(&["grep", "", COPY]).contains("alice"));
    }
}

#[test]
fn remove_says_to_pull_first_in_a_clone_that_is_behind() {
    let profile = Profile::new();
    profile.play(&ALICE, &shoot("B4"));
    let clone = profile.full_clone();
    profile.play(&BOB, &shoot("C5"));
    clone.battleship(&["remove"]).fails_with("Run `git pull` first");
    assert_eq!(clone.git(&["status", "--porcelain"]), "");
}

#[test]
fn the_commit_that_remove_prints_takes_none_of_the_owners_other_changes() {
    let profile = Profile::new();
    profile.push_file("notes.txt", "old");
    profile.play(&ALICE, &shoot("B4"));
    let clone = profile.full_clone();
    clone.write("notes.txt", "new");
    clone.write("backup.json", "{}");
    let printed = clone.battleship(&["remove"]).ok();
    let (_, paths) = printed.split('`').nth(1).unwrap().split_once(" -- ").unwrap();
    clone
        .git(&Vec::from_iter(["commit", "-m", "Remove", "--"].into_iter().chain(paths.split(' '))));
    assert_eq!(clone.git(&["status", "--porcelain"]).trim(), "M notes.txt\n?? backup.json");
}

#[test]
fn remove_fails_if_it_cannot_find_the_readme() {
    let profile = Profile::new();
    profile.play(&ALICE, &shoot("B4"));
    for readme in ["PLAY.md", "readme.markdown"] {
        let checkout = profile.checkout();
        checkout.write(CONFIG, format!("readme = '{readme}'"));
        checkout.battleship(&["remove"]).fails_with("cannot find the board");
        assert!(checkout.path.join(STATE).exists());
    }
}
