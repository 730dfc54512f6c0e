//! Getting the binary: the workflow and the action under `act`, a release, and `cargo install`.

use std::{env, fs, path::Path, process::Command, sync::Mutex};

use crate::support::{
    github::{TOKEN, shapes},
    process::{BATTLESHIP, command, finish, script, write},
    *,
};

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The builds share a folder, which is kept, since filling it takes minutes.
const BUILDS: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/builds");
static BUILDING: Mutex<()> = Mutex::new(());

/// A copy of this project, as a fresh fork would be.
fn fork() -> Profile {
    let profile = Profile::new();
    let parts = "Cargo.toml Cargo.lock LICENSE action.yml action assets benches src .github";
    profile.push(|checkout| {
        finish(
            command("cp", PROJECT.as_ref()).arg("-R").args(parts.split(' ')).arg(&checkout.path),
        )
        .ok();
    });
    profile
}

/// Adds what cargo needs of this machine's settings.
fn with_cargo(mut command: Command) -> Command {
    command.envs(
        env::vars()
            .filter(|(name, _)| ["HOME", "CARGO_HOME", "RUSTUP_HOME"].contains(&name.as_str())),
    );
    command.env("CARGO_TARGET_DIR", BUILDS);
    command
}

/// Runs the profile's workflow for the newest comment, or else for this issue. `action` is the checkout that stands for `maker/game`.
fn act(profile: &Profile, issue: Option<u64>, action: Option<&Checkout>) -> Outcome {
    let checkout = profile.checkout();
    let scratch = checkout.scratch.path();
    // act does not know `queue`, and has only one run to order.
    write(
        &scratch.join("workflow.yml"),
        checkout.read(WORKFLOW).replace("  queue: max", "  # queue: max"),
    );
    let mut act = with_cargo(command("act", &checkout.path));
    {
        let hub = profile.hub();
        let (name, event) = match &hub.commented {
            Some((issue, comment)) => {
                ("issue_comment", shapes::comment_event(&hub, *issue, comment))
            }
            None => (issue.map_or("workflow_dispatch", |_| "issues"), shapes::event(&hub, issue)),
        };
        write(&scratch.join("event.json"), event.to_string());
        act.arg(name)
            .args(["-e", "../event.json", "-W", "../workflow.yml"])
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
    if let Some(action) = action {
        act.args([
            "--local-repository",
            &format!("maker/game@v{VERSION}={}", action.path.display()),
        ]);
    }
    if let Some(mongod) = profile.mongod() {
        act.args(["--secret", &format!("MONGODB_URI={}", mongod.uri(""))]);
    }
    finish(
        act.env("XDG_CACHE_HOME", scratch)
            .env("XDG_CONFIG_HOME", scratch)
            .env("ACT_DISABLE_VERSION_CHECK", "1"),
    )
}

/// Releases the binary under test as the release workflow would, with a `gh` that only takes notes.
fn release() -> Checkout {
    let project = fork();
    let checkout = project.checkout();
    project.push_file("moved.txt", "The branch moves during the build.");
    for machine in ["x86_64", "aarch64"] {
        let target = format!("{machine}-unknown-linux-musl");
        finish(command("bash", &checkout.path).args([
            "action/pack.sh",
            BATTLESHIP,
            &target,
            "../dist",
        ]))
        .ok();
    }
    script(&checkout.scratch.path().join("bin/gh"), r#"echo "$@" >../gh.log"#);
    let path = format!("{}/bin:{}", checkout.scratch.path().display(), env::var("PATH").unwrap());
    let variables =
        [("PATH", path.as_str()), ("GITHUB_REPOSITORY", "maker/game"), ("GITHUB_REF_NAME", "main")];
    finish(command("bash", &checkout.path).args(["action/publish.sh", "../dist"]).envs(variables))
        .ok();

    assert_has(&checkout.read("../gh.log"), &format!("release create v{VERSION} "));
    for revision in [format!("v{VERSION}"), "main".to_owned()] {
        let checksums = project.git(&["show", &format!("{revision}:action/checksums.txt")]);
        assert_has(&checksums, checkout.read("../dist/SHA256SUMS").trim());
    }
    checkout
}

#[test]
#[ignore = "needs act and mongod"]
fn one_pasted_file_downloads_the_release_checks_it_and_plays() {
    let (action, profile) = (release(), Profile::on_mongodb());
    for file in fs::read_dir(action.scratch.path().join("dist")).unwrap().map(Result::unwrap) {
        let path =
            format!("/maker/game/releases/download/v{VERSION}/{}", file.file_name().display());
        profile.hub().downloads.insert(path, fs::read(file.path()).unwrap());
    }
    profile.push_file(".github/workflows/battleship.yml", action.read("../dist/battleship.yml"));
    let run = |issue| act(&profile, issue, Some(&action));

    assert!(!run(None).ok().contains("Compiling"));
    assert!(
        profile.readme().starts_with(profile::BIO) && profile.readme().contains("no shots yet")
    );

    let hostile = profile.open(&BOB, "(BATTLESHIP|shoot|B4)\"; exit 1; '");
    run(Some(hostile)).ok();
    assert_has(&profile.reply(hostile), "not the name of a square");
    let wide = profile.open(&ALICE, "ｂａｔｔｌｅｓｈｉｐ｜ｓｈｏｏｔ｜Ｂ４");
    run(Some(wide)).ok();
    assert_has(&profile.reply(wide), "at B4");
    assert_eq!(profile.mongod().unwrap().documents("players").len(), 1);

    let comment = profile.comment(wide, &BOB, "C4 D4");
    run(None).ok();
    assert_has(&profile.reply_to(wide, comment), "D4");

    profile.hub().requests.clear();
    for (title, is_pull_request) in
        [("Typo", false), ("Battleship is fun", false), ("battleship|shoot|B4", true)]
    {
        let issue = profile.open(&ALICE, title);
        profile.hub().issue(issue).is_pull_request = is_pull_request;
        profile.comment(issue, &BOB, "B4");
        run(None).ok();
    }
    run(Some(profile.open(&ALICE, "Typo in your bio"))).ok();
    assert!(profile.hub().requests.is_empty(), "the job ran for an ordinary issue or its comment");

    for bytes in profile.hub().downloads.values_mut() {
        bytes.push(0);
    }
    let waiting = profile.open(&ALICE, &shoot("E4"));
    let outcome = run(Some(waiting));
    assert_eq!(outcome.code, Some(1));
    assert_has(&outcome.stdout, "It was not unpacked");
    profile.assert_untouched(waiting);
}

#[test]
#[ignore = "needs act, and builds the project"]
fn a_fork_with_no_release_builds_from_source_and_warns() {
    let _one_at_a_time = BUILDING.lock();
    let profile = fork();
    // It has the original's checksums, but none of its releases.
    let checksums = ["x86_64", "aarch64"]
        .map(|machine| format!("00  battleship-v{VERSION}-{machine}-unknown-linux-musl.tar.gz\n"));
    profile.push_file("action/checksums.txt", checksums.concat());
    let issue = profile.open(&ALICE, &shoot("B4"));
    assert_has(
        &act(&profile, Some(issue), None).ok(),
        "cannot be downloaded from octo-demo/octo-demo, so it is built from source",
    );
    assert_has(&profile.reply(issue), "at B4");
}

#[test]
#[ignore = "builds the project"]
fn it_installs_from_git_and_from_its_package_and_plays_elsewhere() {
    let _one_at_a_time = BUILDING.lock();
    let project = fork();
    let checkout = project.checkout();
    let cargo = |arguments: &[&str]| {
        finish(with_cargo(command("cargo", &checkout.path)).args(arguments).arg("--locked")).ok()
    };
    cargo(&["package", "--no-verify"]);
    let name = format!("readme-battleship-{VERSION}");
    finish(
        command("tar", checkout.scratch.path())
            .arg("-xzf")
            .arg(Path::new(BUILDS).join(format!("package/{name}.crate"))),
    )
    .ok();

    for source in [
        ["--git", &format!("file://{}", project.remote().display())],
        ["--path", &format!("../{name}")],
    ] {
        let elsewhere = Profile::new().checkout();
        let root = elsewhere.scratch.path().to_str().unwrap();
        cargo(&[&["install", "--debug", "--root", root], &source[..]].concat());
        let mut installed = command(&format!("{root}/bin/battleship"), &elsewhere.path);
        assert_has(
            &finish(installed.args(["move", &shoot("B4"), "--player", "alice"])).ok(),
            "at B4",
        );
        assert_has(&elsewhere.git(&["ls-files"]), "water.svg");
    }
}
