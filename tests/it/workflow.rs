//! The workflow file and the action, under `act`.

use std::env;

use crate::support::{
    github::{TOKEN, shapes},
    process::{command, finish, write},
    *,
};

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");

/// A profile that is a copy of this project, as a fork would be.
fn fork() -> Profile {
    let profile = Profile::new();
    let parts = ["Cargo.toml", "Cargo.lock", "action.yml", "action", "assets", "src", ".github"];
    profile.push(|checkout| {
        finish(command("cp", PROJECT.as_ref()).arg("-R").args(parts).arg(&checkout.path)).ok();
    });
    profile
}

fn act(profile: &Profile, issue: Option<u64>) -> Outcome {
    let checkout = profile.checkout();
    let scratch = checkout.scratch.path();
    let mut act = command("act", &checkout.path);
    {
        let hub = profile.hub();
        write(&scratch.join("event.json"), shapes::event(&hub, issue).to_string());
        act.arg(if issue.is_some() { "issues" } else { "workflow_dispatch" })
            .args(["-e", "../event.json", "-W", ".github/workflows/battleship.yml"])
            .args([
                "-P",
                "ubuntu-latest=-self-hosted",
                "--action-offline-mode",
                "--no-cache-server",
            ])
            .args(["--secret", &format!("GITHUB_TOKEN={TOKEN}")])
            .args(["--env", &format!("GITHUB_API_URL={}", hub.url)])
            .args(["--env", &format!("GITHUB_SERVER_URL={}", hub.url)])
            .args(["--env", &format!("GITHUB_REPOSITORY={}", hub.repository)]);
    }
    // cargo needs this machine's settings. The build is kept, since it takes minutes.
    act.envs(
        env::vars()
            .filter(|(name, _)| ["HOME", "CARGO_HOME", "RUSTUP_HOME"].contains(&name.as_str())),
    );
    act.env("CARGO_TARGET_DIR", concat!(env!("CARGO_TARGET_TMPDIR"), "/act"))
        .env("CARGO_NET_OFFLINE", "true");
    finish(
        act.env("XDG_CACHE_HOME", scratch)
            .env("XDG_CONFIG_HOME", scratch)
            .env("ACT_DISABLE_VERSION_CHECK", "1"),
    )
}

#[test]
#[ignore = "needs act, and builds the project"]
fn the_workflow_starts_a_game_plays_a_move_and_skips_an_ordinary_issue() {
    let profile = fork();
    act(&profile, None).ok();
    assert_has(&profile.readme(), "no shots yet");

    let issue = profile.open(&ALICE, "(BATTLESHIP|shoot|B4)\"; exit 1; '");
    act(&profile, Some(issue)).ok();
    assert_has(&profile.reply(issue), "not the name of a square");
    let issue = profile.open(&ALICE, &shoot("B4"));
    act(&profile, Some(issue)).ok();
    assert_has(&profile.reply(issue), "at B4");
    assert_eq!(profile.shot_issues(), [issue]);

    profile.hub().requests.clear();
    let issue = profile.open(&ALICE, "Typo in your bio");
    act(&profile, Some(issue)).ok();
    assert!(profile.hub().requests.is_empty(), "the job ran");
}
