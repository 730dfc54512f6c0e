//! No push loses a move that has been answered.

use crate::{
    controls::play_with_alice_everywhere,
    forgetting::assert_alice_is_nowhere,
    summaries::summary,
    support::{process::finish, profile::BIO, *},
};

on_both_stores![
    a_force_push_from_a_stale_clone_keeps_the_moves_and_the_edit,
    a_force_push_from_before_the_first_game_brings_it_back_with_its_first_settings,
    the_copy_loses_a_forgotten_name,
];

fn force_push_an_edit(clone: &Checkout) {
    clone.write("README.md", format!("An edit.\n\n{}", clone.read("README.md")));
    clone.commit();
    clone.force_push();
}

fn a_force_push_from_a_stale_clone_keeps_the_moves_and_the_edit(profile: &Profile) {
    profile.configure(ALL_HITS);
    profile.play(&ALICE, &shoot("A1"));
    let clone = profile.full_clone();
    let comment = profile.comment(1, &BOB, "B1 C1");
    profile.play(&ALICE, &shoot("A1"));
    let before = profile.status();

    force_push_an_edit(&clone);
    assert_has(&summary(profile), "The game was restored");
    assert_has(&profile.git(&["log", "-2", "--format=%s"]), "Restore Battleship");
    assert_eq!(profile.status(), before);
    assert!(profile.readme().starts_with("An edit.") && profile.readme().contains("shots-3-"));
    assert_has(&profile.files(), "replays/0/1.svg");
    profile.reply_to(1, comment);
    profile.reply(2);
    profile.verify();
    assert_eq!(summary(profile), "");
}

fn a_force_push_from_before_the_first_game_brings_it_back_with_its_first_settings(
    profile: &Profile,
) {
    let run =
        || finish(profile.workflow(&profile.checkout()).env("BATTLESHIP_STARTER", "true")).ok();
    profile.push_file(WORKFLOW, "on: issues");
    let clone = profile.full_clone();
    run();
    profile.open(&ALICE, "battleship|challenge|computer");
    run();
    let (status, settings) = (profile.status(), profile.file(CONFIG));

    clone.git(&["commit", "--amend", "--message", "Amended by another action"]);
    clone.force_push();
    run();
    assert_eq!((profile.status(), profile.file(CONFIG)), (status, settings));
    assert!(profile.readme().starts_with(BIO));
    profile.reply(1);
}

fn the_copy_loses_a_forgotten_name(profile: &Profile) {
    play_with_alice_everywhere(profile);
    let (stale, clone) = (profile.full_clone(), profile.full_clone());
    clone.battleship(&["forget", "alice-demo"]).ok();
    clone.push();
    summary(profile);
    assert!(!profile.git(&["grep", "", COPY]).contains("alice"));

    force_push_an_edit(&stale);
    summary(profile);
    assert_alice_is_nowhere(profile);
}

#[test]
fn commands_in_a_stale_clone_never_outrank_the_visitors_moves() {
    let profile = Profile::new();
    profile.play(&ALICE, &shoot("A1"));
    let clone = profile.full_clone();
    profile.play(&BOB, &shoot("B1"));
    for cell in ["C1", "D1", "E1"] {
        clone.battleship(&["move", &shoot(cell), "--player", "carol"]).ok();
    }
    clone.force_push();
    assert_has(&summary(&profile), "run that command again");
    assert_eq!(profile.shot_issues(), [1, 2]);
}

#[test]
fn a_force_push_from_the_clone_that_ran_init_is_restored() {
    let profile = Profile::new();
    let clone = profile.full_clone();
    clone.battleship(&["init", "--action", "maker/game@v1"]).ok();
    clone.commit();
    clone.push();
    profile.play(&ALICE, "battleship|challenge|computer");
    force_push_an_edit(&clone);
    assert_has(&profile.say(1, &ALICE, "A1"), "Duel 1");
}

#[test]
fn an_old_deletion_that_is_pushed_again_does_not_end_the_new_game() {
    let profile = Profile::new();
    profile.play(&ALICE, &shoot("A1"));
    let clone = profile.full_clone();
    clone.git(&["rm", "-r", STATE, ".battleship/players"]);
    clone.commit();
    clone.push();
    profile.play(&BOB, &shoot("B1"));
    force_push_an_edit(&clone);
    profile.play(&BOB, &shoot("C1"));
    assert_eq!(profile.shot_issues(), [2, 3]);
}

#[test]
fn a_history_that_is_squashed_with_the_latest_game_needs_no_restoring() {
    let profile = Profile::new();
    profile.play(&ALICE, &shoot("A1"));
    let clone = profile.full_clone();
    clone.git(&["checkout", "--orphan", "squashed"]);
    clone.commit();
    clone.force_push();
    let tip = profile.tip();
    assert_eq!((summary(&profile), profile.tip()), (String::new(), tip));
}

#[test]
fn another_repositorys_older_and_longer_game_does_not_replace_this_one() {
    let (theirs, ours) = (Profile::new(), Profile::new());
    theirs.hub().repository = "maker/game".to_owned();
    theirs.hub().repository_id = 501;
    for cell in ["A1", "B1", "C1"] {
        theirs.play(&BOB, &shoot(cell));
    }
    ours.play(&ALICE, &shoot("H8"));
    theirs.git(&["push", "--force", ours.remote().to_str().unwrap(), "main"]);
    ours.play(&ALICE, &shoot("G8"));
    assert_eq!(ours.shot_issues(), [1, 2]);
}

#[test]
fn a_force_push_in_the_middle_of_a_run_is_kept() {
    let profile = Profile::new();
    profile.play(&ALICE, &shoot("A1"));
    profile.git(&["branch", "rewound", "main"]);
    profile.push_file("secret.txt", "purged");
    let rewind = "git update-ref refs/heads/main rewound && git update-ref -d refs/heads/rewound";
    profile.hook("pre-receive", &format!("unset GIT_QUARANTINE_PATH\n{rewind}\nexit 0"));
    profile.play(&BOB, &shoot("B1"));
    assert_eq!(profile.shot_issues(), [1, 2]);
    assert!(!profile.git(&["log", "--all", "--name-only"]).contains("secret"));
}

#[test]
fn the_copy_has_no_parent_and_no_file_of_the_owners() {
    let profile = Profile::new();
    for path in
        [".battleship/players/notes.txt", ".battleship/games/0/notes.txt", ".battleship/notes.txt"]
    {
        profile.push_file(path, "mine");
    }
    play_with_alice_everywhere(&profile);
    let stored =
        regex::Regex::new(r"^\.battleship/(state|players/..|games/0/\d+)\.jsonl?$").unwrap();
    let files = profile.files();
    let expected: Vec<_> = files.lines().filter(|path| stored.is_match(path)).collect();
    assert_eq!(profile.git(&["ls-tree", "-r", "--name-only", COPY]), expected.join("\n"));
    assert_eq!(profile.git(&["rev-list", "--count", COPY]), "1");
}

#[test]
fn where_the_ref_is_refused_the_game_plays_on_and_nobody_is_answered_twice() {
    let profile = Profile::new();
    profile.refuse_the_copy();
    profile.play(&ALICE, &shoot("A1"));
    let clone = profile.full_clone();
    profile.say(1, &BOB, "B1");
    let tip = profile.tip();
    assert_has(&summary(&profile), "a force-push could lose moves");
    assert_eq!((profile.tip(), profile.refs()), (tip, "refs/heads/main".to_owned()));

    force_push_an_edit(&clone);
    profile.play(&ALICE, &shoot("C1"));
    assert_eq!(profile.replies(1).len(), 2);
}

#[test]
fn a_copy_in_a_repository_of_another_name_is_told_how_to_bring_the_scores() {
    let profile = Profile::new();
    profile.play(&ALICE, &shoot("A1"));
    profile.git(&["update-ref", "-d", COPY]);
    profile.hub().repository = "octo-demo/another".to_owned();
    profile.hub().repository_id = 501;
    profile.hub().issues.clear();
    let summary = summary(&profile);
    assert_eq!(profile.status()["totals"]["shots"], 0);

    let clone = profile.full_clone();
    let commands = summary.split("```sh\n").nth(1).unwrap().split("```").next().unwrap();
    let commands = commands.replace("battleship ", &format!("{} ", process::BATTLESHIP));
    finish(process::command("sh", &clone.path).args(["-ec", &commands])).ok();
    profile.play(&BOB, &shoot("B1"));
    assert_eq!(profile.status()["totals"]["players"], 2);
}

#[test]
fn a_merge_or_a_revert_that_drops_the_game_is_undone() {
    let drops: [(bool, &[&str]); 3] = [
        (false, &["pull", "--no-rebase", "--no-edit", "--strategy=ours"]),
        (true, &["pull", "--no-rebase", "--no-edit", "--strategy=ours"]),
        (true, &["restore", "--source=before", "."]),
    ];
    for (has_run_init, drop) in drops {
        let profile = Profile::new();
        let clone = profile.full_clone();
        if has_run_init {
            clone.battleship(&["init", "--action", "maker/game@v1"]).ok();
            clone.commit();
            clone.push();
        }
        clone.git(&["tag", "before"]);
        profile.play(&ALICE, &shoot("A1"));
        if drop[0] == "restore" {
            clone.git(&["pull"]);
        }
        clone.write("notes.txt", "An edit.");
        clone.commit();
        clone.git(drop);
        clone.write("more.txt", "Another.");
        clone.commit();
        clone.push();
        assert_has(&summary(&profile), "The game was restored");
        assert_eq!(profile.status()["totals"]["shots"], 1, "{drop:?}");
    }
}

#[test]
fn a_mirror_push_that_deletes_the_ref_is_reported() {
    let profile = Profile::new();
    profile.play(&ALICE, &shoot("A1"));
    profile.full_clone().git(&["push", "--force", "--mirror"]);
    assert_has(&summary(&profile), "was missing");
    assert_eq!(summary(&profile), "");
}
