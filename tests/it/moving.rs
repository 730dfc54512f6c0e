//! Changing `branch` always carries the game.

use crate::{
    summaries::summary,
    support::{profile::BIO, *},
};

on_both_stores![one_commit_can_set_the_branch_and_delete_the_old_copy,];

const ON_A_BRANCH: &str = "branch = 'battleship'\n";

#[test]
fn a_commit_on_the_old_branch_changes_nothing() {
    let profile = &Profile::new();
    profile.configure(ON_A_BRANCH);
    profile.play(&ALICE, &shoot("A1"));
    profile.configure("");
    profile.play(&BOB, &shoot("B1"));
    let clone = profile.full_clone();
    clone.git(&["switch", "battleship"]);
    clone.write("README.md", "We have moved.");
    clone.commit();
    clone.git(&["push"]);

    let tip = profile.tip();
    assert_eq!((summary(profile), profile.tip()), (String::new(), tip));
    assert_eq!(profile.shot_issues(), [1, 2]);
}

fn one_commit_can_set_the_branch_and_delete_the_old_copy(profile: &Profile) {
    profile.play(&ALICE, &shoot("A1"));
    profile.push(|checkout| {
        checkout.git(&["rm", "-r", ".battleship"]);
        checkout.write("README.md", BIO);
        checkout.write(CONFIG, ON_A_BRANCH);
    });
    let summary = summary(profile);
    assert!(summary.contains("moved from `main`") && !summary.contains("is set up"), "{summary}");
    assert_eq!(profile.shot_issues(), [1]);

    profile.configure("");
    profile.play(&BOB, &shoot("B1"));
    assert_eq!(profile.shot_issues(), [1, 2]);
}

#[test]
fn the_game_leaves_a_branch_that_another_program_has_taken() {
    let profile = &Profile::new();
    profile.configure("branch = 'output'");
    profile.play(&ALICE, &shoot("A1"));
    profile.git(&["branch", "--force", "output", "main"]);
    profile.assert_stops("the branch output is not the game's");
    profile.configure(ON_A_BRANCH);
    assert_eq!(profile.shot_issues(), [1]);
    profile.run().ok();
    assert_eq!(profile.shot_issues(), [1, 2]);
}

#[test]
fn a_deleted_branch_is_restored_and_not_filled_from_an_old_copy() {
    let profile = Profile::new();
    profile.play(&BOB, &shoot("B1"));
    profile.configure(ON_A_BRANCH);
    profile.play(&ALICE, &shoot("A1"));
    profile.git(&["branch", "-D", "battleship"]);
    assert_has(&summary(&profile), "The game was restored");
    assert_eq!(profile.shot_issues(), [1, 2]);
}

#[test]
fn a_command_on_the_old_branch_is_carried_though_no_run_has_seen_it() {
    let profile = Profile::new();
    profile.configure(ON_A_BRANCH);
    profile.play(&ALICE, &shoot("A1"));
    let clone = profile.full_clone();
    clone.battleship(&["forget", "alice-demo"]).ok();
    clone.git(&["push", "origin", "battleship"]);
    profile.configure("");
    summary(&profile);
    assert_eq!(
        profile.status()["totals"],
        serde_json::json!({"shots": 1, "games": 0, "players": 0})
    );
}

#[test]
fn a_force_push_that_undoes_the_setting_brings_the_game_back() {
    let profile = Profile::new();
    profile.play(&ALICE, &shoot("A1"));
    let clone = profile.full_clone();
    profile.configure(ON_A_BRANCH);
    profile.play(&BOB, &shoot("B1"));
    clone.force_push();
    profile.play(&BOB, &shoot("C1"));
    assert_eq!(profile.shot_issues(), [1, 2, 3]);
}

#[test]
fn without_the_ref_the_game_is_found_among_the_branches() {
    let profile = Profile::new();
    profile.refuse_the_copy();
    let settings = ["", ON_A_BRANCH, "branch = 'sea'", "", ON_A_BRANCH];
    for (settings, cell) in settings.into_iter().zip(cells()) {
        profile.configure(settings);
        profile.play(&ALICE, &shoot(&cell));
    }
    assert_eq!(profile.shot_issues(), [1, 2, 3, 4, 5]);
}

#[test]
fn deleting_the_scores_on_the_games_branch_starts_afresh() {
    let profile = Profile::new();
    profile.play(&BOB, &shoot("B1"));
    profile.configure(ON_A_BRANCH);
    profile.play(&ALICE, &shoot("A1"));
    let clone = profile.full_clone();
    clone.git(&["switch", "battleship"]);
    clone.git(&["rm", "-r", STATE, ".battleship/players"]);
    clone.commit();
    clone.git(&["push"]);
    profile.play(&BOB, &shoot("C1"));
    assert_eq!(profile.shot_issues(), [3]);
}

#[test]
fn a_removed_game_does_not_come_back_from_a_branch_that_it_has_left() {
    let profile = Profile::new();
    profile.configure(ON_A_BRANCH);
    profile.play(&ALICE, &shoot("A1"));
    profile.configure("");
    profile.play(&BOB, &shoot("B1"));
    profile.push(|checkout| drop(checkout.git(&["rm", "-r", ".battleship"])));
    let tip = profile.git(&["rev-parse", "main"]);
    for _ in 0..2 {
        profile.run().ok();
        assert_eq!(profile.git(&["rev-parse", "main"]), tip);
    }
}

#[test]
fn forget_refuses_an_old_copy_that_the_game_is_about_to_replace() {
    let profile = Profile::new();
    profile.play(&ALICE, &shoot("A1"));
    profile.configure(ON_A_BRANCH);
    profile.play(&ALICE, &shoot("B1"));
    profile.configure("");
    let refused = profile.full_clone().battleship(&["forget", "alice-demo"]);
    assert_has(&refused.stderr, "origin has a later save");
}
