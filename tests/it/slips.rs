//! An owner's slips in their own files are understood, or named.

use crate::support::*;

/// Returns what `check` prints for these files, on both streams.
fn check(files: &[(&str, &str)]) -> String {
    let checkout = Profile::new().checkout();
    for (path, text) in files {
        checkout.write(path, text);
    }
    let outcome = checkout.battleship(&["check"]);
    outcome.stdout + &outcome.stderr
}

#[test]
fn accounts_can_share_one_text_or_be_addresses() {
    for blocked in [
        "bob-demo, alice-demo",
        "https://github.com/alice-demo/",
        "github.com/alice-demo?tab=stars",
    ] {
        let checkout = Profile::new().checkout();
        checkout.write(CONFIG, format!("blocked = ['{blocked}']"));
        let reply = checkout.battleship(&["move", &shoot("A1"), "--player", "alice-demo"]).ok();
        assert_has(&reply, "This account cannot play here");
    }
}

#[test]
fn a_team_among_the_accounts_is_named() {
    let report = check(&[(CONFIG, "admins = ['@demo-org/maintainers']")]);
    assert_has(&report, r#"line 1: "demo-org/maintainers" matches nobody"#);
}

#[test]
fn any_other_word_for_a_boolean_is_told_the_two_that_work() {
    for word in ["yes", "Off", "True", "'yes'", "1"] {
        assert_has(&check(&[(CONFIG, &format!("scout = {word}"))]), "write `true` or `false`");
    }
}

#[test]
fn a_code_fence_around_the_settings_is_named() {
    let report = check(&[(CONFIG, "\n```toml\nscout = true\n```\n")]);
    assert_has(&report, "line 2: the file has a Markdown code fence");
}

#[test]
fn a_backup_that_is_empty_or_fenced_is_named() {
    let checkout = Profile::new().checkout();
    checkout.import("\n", &[]).fails_with("backup.json is empty");
    checkout.import("```json\n{}\n```", &[]).fails_with("Markdown code fence");
}

#[test]
fn a_tile_in_git_lfs_is_named() {
    let pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n";
    assert_has(
        &check(&[(CONFIG, "tiles = 'art'"), ("art/water.png", pointer)]),
        "stored in Git LFS",
    );
}

#[test]
fn no_branch_is_made_for_a_ref_or_for_the_default_branch_in_another_case() {
    for (name, cause) in
        [("Main", "the default branch main"), ("refs/heads/game", "only the branch's name")]
    {
        let profile = Profile::new();
        profile.configure(&format!("branch = '{name}'"));
        assert_has(&profile.checkout().battleship(&["check"]).stdout, cause);
        profile.assert_stops(cause);
        assert_eq!(profile.refs(), "refs/heads/main");
    }
}

#[test]
fn a_mistake_in_the_settings_does_not_make_check_say_that_the_season_has_ended() {
    let profile = Profile::new();
    profile.configure("season = 'Cup'");
    profile.play(&ALICE, &shoot("A1"));
    profile.configure("season = 'Cup'\nstarts = '16/04/2027'");
    let report = profile.checkout().battleship(&["check"]).stdout;
    assert!(report.contains("line 2: write a date") && !report.contains("has ended"), "{report}");
}
