//! Getting the binary: the workflow and the action under `act`, a release, and `cargo install`.

use std::{env, fs, path::Path, process::Command, sync::Mutex};

use serde_json::Value;

use crate::releases::{archives, publish};
use crate::support::{
    github::{TOKEN, shapes},
    process::{BATTLESHIP, command, finish, write},
    *,
};

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Where the builds leave their binaries, apart from the one under test.
const BUILDS: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/builds");
/// The tests' own build folder. The builds find their dependencies there, which saves minutes.
const DEPENDENCIES: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/..");
static BUILDING: Mutex<()> = Mutex::new(());

/// A copy of this project, as a fresh fork would be.
pub fn fork() -> Profile {
    let profile = Profile::new();
    let parts =
        "Cargo.toml Cargo.lock LICENSE action.yml README.md action assets benches docs src .github";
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
    command.env("CARGO_TARGET_DIR", BUILDS).env("CARGO_BUILD_BUILD_DIR", DEPENDENCIES);
    // Nothing here is built twice, and one move needs no optimising, which would take minutes.
    command.env("CARGO_INCREMENTAL", "0").env("CARGO_PROFILE_DEV_OPT_LEVEL", "0");
    command
}

/// Runs the profile's workflow for the newest comment, or else for this issue, or else for a push. `action` is the checkout that stands for `maker/game`.
fn act(profile: &Profile, issue: Option<u64>, action: Option<&Checkout>) -> Outcome {
    let checkout = profile.checkout();
    // act does not know `$/`, which is this same repository at the running commit.
    checkout.write(WORKFLOW, checkout.read(WORKFLOW).replace("$/.", "octo-demo/octo-demo@main"));
    let hub = profile.hub();
    let (name, event) = match &hub.commented {
        Some((issue, comment)) => ("issue_comment", shapes::comment_event(&hub, *issue, comment)),
        None => (issue.map_or("push", |_| "issues"), shapes::event(&hub, issue)),
    };
    let server = Server { api: &hub.url, web: &hub.url, token: TOKEN, repository: &hub.repository };
    let mut act = server.act(&checkout.path, WORKFLOW, name, event, action);
    drop(hub);
    act.args([
        "--local-repository",
        &format!("octo-demo/octo-demo@main={}", checkout.path.display()),
    ]);
    if let Some(mongod) = profile.mongod() {
        act.args(["--secret", &format!("MONGODB_URI={}", mongod.uri(""))]);
    }
    finish(&mut act)
}

/// Where a workflow runs.
pub struct Server<'a> {
    pub api: &'a str,
    pub web: &'a str,
    pub token: &'a str,
    pub repository: &'a str,
}

impl Server<'_> {
    /// The command that runs a clone's workflow for an event. It keeps its own files beside the clone.
    pub fn act(
        &self,
        clone: &Path,
        workflow: &str,
        name: &str,
        mut event: Value,
        action: Option<&Checkout>,
    ) -> Command {
        let scratch = clone.parent().unwrap();
        // act knows neither of these keys, and has no use for them.
        write(
            &scratch.join("workflow.yml"),
            fs::read_to_string(clone.join(workflow))
                .unwrap()
                .replace("  queue: max", "  # queue: max")
                .replace("  artifact-metadata:", "  # artifact-metadata:"),
        );
        event["ref"] =
            format!("refs/heads/{}", process::git(clone, &["branch", "--show-current"])).into();
        write(&scratch.join("event.json"), event.to_string());
        let mut act = with_cargo(command("act", clone));
        act.arg(name)
            .args(["-e", "../event.json", "-W", "../workflow.yml"])
            .args([
                "-P",
                "ubuntu-latest=-self-hosted",
                "--action-offline-mode",
                "--no-cache-server",
            ])
            .args(["--secret", &format!("GITHUB_TOKEN={}", self.token)])
            .args(["--env", &format!("GITHUB_API_URL={}", self.api)])
            .args(["--env", &format!("GITHUB_SERVER_URL={}", self.web)])
            .args(["--env", &format!("GITHUB_REPOSITORY={}", self.repository)]);
        for (tag, action) in
            [&format!("v{VERSION}"), "v1"].into_iter().flat_map(|tag| Some(tag).zip(action))
        {
            act.args([
                "--local-repository",
                &format!("maker/game@{tag}={}", action.path.display()),
            ]);
        }
        act.env("XDG_CACHE_HOME", scratch)
            .env("XDG_CONFIG_HOME", scratch)
            .env("ACT_DISABLE_VERSION_CHECK", "1");
        act
    }
}

/// Releases the binary under test, and gives the checkout that did it.
pub fn release() -> Checkout {
    let project = fork();
    let checkout = project.checkout();
    archives(&checkout, BATTLESHIP);
    publish(&checkout, "").ok();
    checkout
}

/// Releases the binary under test, and pastes that release's workflow into the profile. Returns the action.
fn paste_the_workflow(profile: &Profile) -> Checkout {
    let action = release();
    for file in fs::read_dir(action.scratch.path().join("dist")).unwrap().map(Result::unwrap) {
        let path =
            format!("/maker/game/releases/download/v{VERSION}/{}", file.file_name().display());
        profile.hub().downloads.insert(path, fs::read(file.path()).unwrap());
    }
    profile.push_file(WORKFLOW, action.read("../dist/battleship.yml"));
    profile.hub().git.is_private = true;
    action
}

#[test]
#[ignore = "needs act and mongod"]
fn one_pasted_file_downloads_the_release_and_plays() {
    let profile = Profile::on_mongodb();
    let action = paste_the_workflow(&profile);
    let run = |issue| act(&profile, issue, Some(&action));

    assert!(!run(None).ok().contains("Compiling"));
    assert!(
        profile.readme().starts_with(profile::BIO) && profile.readme().contains("marked square")
    );
    // Other rules take the starter's place, so that the scout has fired at none of the squares below.
    profile.configure("[rules]\nsize = 9");

    assert_has(&profile.readme(), "/maker/game\">Get&nbsp;this&nbsp;game");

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

    // The workflow of earlier releases has a checkout step, whose credentials are then used.
    let standard = profile.file(WORKFLOW);
    profile
        .push_file(WORKFLOW, standard.replace("steps:", "steps:\n    - uses: actions/checkout@v7"));
    let fetches = profile.hub().git.fetches;
    let behind_a_checkout = profile.open(&BOB, &shoot("A9"));
    run(Some(behind_a_checkout)).ok();
    profile.reply(behind_a_checkout);
    assert_eq!(profile.hub().git.fetches, fetches);
}

#[test]
#[ignore = "needs act"]
fn the_job_does_not_run_for_an_ordinary_issue_a_pull_request_or_their_comments() {
    let profile = Profile::new();
    profile.push_file(
        WORKFLOW,
        include_str!("../../assets/workflow.yml").replace("OWNER/NAME@REF", "maker/game@v1"),
    );
    let action = fork().checkout();
    let run = |issue| act(&profile, issue, Some(&action));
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
}

#[test]
#[ignore = "needs act"]
fn a_download_with_a_wrong_checksum_is_not_unpacked() {
    let profile = Profile::new();
    let action = paste_the_workflow(&profile);
    for bytes in profile.hub().downloads.values_mut() {
        bytes.push(0);
    }
    let waiting = profile.open(&ALICE, &shoot("E4"));
    let outcome = act(&profile, Some(waiting), Some(&action));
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
        assert_has(&elsewhere.git(&["ls-files"]), "water-0.svg");
    }
}

#[test]
#[ignore = "needs act"]
fn the_sweep_watches_the_run_that_it_started_and_fails_with_it() {
    let profile = Profile::new();
    profile.push_file("sweep.yml", include_str!("../../assets/sweep.yml"));
    let (checkout, hub) = (profile.checkout(), profile.hub());
    let bin = checkout.scratch.path().join("bin");
    // The calls go to a file, because act can lose the last output of a step that fails.
    let calls = checkout.scratch.path().join("calls");
    process::script(
        &bin.join("gh"),
        &format!(
            r#"echo "gh $*" >>'{}'; test "$1" = workflow && echo /o/r/actions/runs/77"#,
            calls.display()
        ),
    );
    let server = Server { api: &hub.url, web: &hub.url, token: TOKEN, repository: &hub.repository };
    let mut act =
        server.act(&checkout.path, "sweep.yml", "schedule", shapes::event(&hub, None), None);
    let outcome =
        finish(act.env("PATH", format!("{}:{}", bin.display(), env::var("PATH").unwrap())));
    assert_eq!(outcome.code, Some(1));
    assert_eq!(
        fs::read_to_string(calls).unwrap(),
        "gh workflow run battleship.yml --ref main\ngh run watch --exit-status --interval 60 77\n"
    );
}

#[test]
fn on_githubs_runner_ci_installs_only_the_fonts_and_with_sudo() {
    let bin = tempfile::TempDir::new().unwrap();
    let programs = [
        ("id", "echo 1001"),
        ("sudo", r#"echo "sudo $*""#),
        ("chromedriver", ""),
        ("firefox", ""),
        ("fc-list", ""),
    ];
    for (name, commands) in programs {
        process::script(&bin.path().join(name), commands);
    }
    let bash = finish(command("sh", bin.path()).args(["-c", "command -v bash"])).ok();
    let mut install = command(bash.trim(), PROJECT.as_ref());
    assert_eq!(
        finish(install.arg(".ci/browsers.sh").env("PATH", bin.path())).ok(),
        "sudo apt-get update -qq\n\
         sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes fontconfig fonts-noto-cjk fonts-noto-color-emoji\n"
    );
}
