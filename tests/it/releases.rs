//! The release scripts, against a real remote and a `gh` that keeps its releases in a folder.

use std::{env, fs};

use crate::{
    support::{
        github::shapes,
        process::{command, finish, script},
        *,
    },
    workflow::{Server, VERSION, fork},
};

/// Stands in for `gh release`, and fails the command that `$FAIL` names. The first `edit` misses a new draft.
const GH: &str = r#"
[ "$2" != "$FAIL" ] || exit 1
release=$(git remote get-url origin | sed s,file://,,)/release
case $2 in
list) test ! -d "$release" || cat "$release/tag" ;;
delete) rm -r "$release" ;;
create) mkdir "$release" && cp ../dist/* "$release" && touch "$release/draft" && echo "$3" >"$release/tag" ;;
edit) test -e "$release/listed" || { touch "$release/listed"; exit 1; }; test -d "$release" && rm -f "$release/draft" ;;
esac"#;

/// Packs a binary as the x86-64 build job would. The archive for arm64 is a copy that is padded to
/// have another checksum.
pub fn archives(checkout: &Checkout, binary: &str) {
    let pack = ["action/pack.sh", binary, "x86_64-unknown-linux-musl", "../dist"];
    finish(command("bash", &checkout.path).args(pack)).ok();
    let [packed, copy] = ["x86_64", "aarch64"].map(|machine| {
        let name = format!("dist/battleship-v{VERSION}-{machine}-unknown-linux-musl.tar.gz");
        checkout.scratch.path().join(name)
    });
    fs::write(copy, [fs::read(packed).unwrap(), vec![0]].concat()).unwrap();
}

/// Returns a `PATH` that begins with the stand-ins for `gh` and `sleep`.
fn path_with_stand_ins(checkout: &Checkout) -> String {
    script(&checkout.scratch.path().join("bin/gh"), GH);
    script(&checkout.scratch.path().join("bin/sleep"), "");
    format!("{}/bin:{}", checkout.scratch.path().display(), env::var("PATH").unwrap())
}

/// Runs the last step of the release workflow, with this `gh release` command failing.
pub fn publish(checkout: &Checkout, failing: &str) -> Outcome {
    let path = path_with_stand_ins(checkout);
    let variables = [
        ("PATH", path.as_str()),
        ("FAIL", failing),
        ("GITHUB_REPOSITORY", "maker/game"),
        ("GITHUB_REF_NAME", "main"),
    ];
    finish(command("bash", &checkout.path).args(["action/publish.sh", "../dist"]).envs(variables))
}

/// A fresh checkout with archives of its own, whose checksums no other build has.
fn build(project: &Profile) -> Checkout {
    let checkout = project.checkout();
    let binary = checkout.scratch.path().join("battleship");
    script(&binary, &format!("echo battleship {VERSION} # {}", binary.display()));
    archives(&checkout, binary.to_str().unwrap());
    checkout
}

fn is_released(project: &Profile) -> String {
    let checkout = project.checkout();
    let path = path_with_stand_ins(&checkout);
    finish(command("bash", &checkout.path).arg("action/is-released.sh").env("PATH", path)).ok()
}

// The release job runs on Linux, and its scripts use GNU's sed and sha256sum.
#[cfg(target_os = "linux")]
#[test]
fn a_release_that_fails_at_any_step_can_be_run_again() {
    let tag = format!("v{VERSION}");
    for failing in
        ["create", &format!("refs/tags/{tag}"), "edit", "refs/heads/main", "refs/tags/v1"]
    {
        let project = fork();
        project.hook("update", &format!(r#"test "$1" != {failing}"#));
        assert_eq!(publish(&build(&project), failing).code, Some(1), "{failing}");
        assert_eq!(is_released(&project), "false\n");

        project.hook("update", "exit 0");
        let second = build(&project);
        project.push_file("README.md", project.readme() + "A move during the build.\n");
        publish(&second, "").ok();
        assert_eq!(is_released(&project), "true\n");
        assert!(
            !project.remote().join("release/draft").exists()
                && project.readme().ends_with("during the build.\n")
        );
        let released = fs::read_to_string(project.remote().join("release/SHA256SUMS")).unwrap();
        for revision in [&tag, "v1", "main"] {
            let file = |path| project.git(&["show", &format!("{revision}:{path}")]);
            assert_has(&file("action/checksums.txt"), released.trim());
            let docs = file("docs/setup.md") + &file("README.md");
            assert_has(&docs, "- uses: maker/game@v1\n");
            assert!(!docs.contains("OWNER/NAME") && !docs.contains("no release yet"));
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_release_needs_only_the_x86_64_linux_archive() {
    let workflow = include_str!("../../.github/workflows/release.yml");
    assert_has(workflow, "continue-on-error: ${{ matrix.target != 'x86_64-unknown-linux-musl' }}");
    let project = fork();
    let checkout = build(&project);
    let arm = format!("dist/battleship-v{VERSION}-aarch64-unknown-linux-musl.tar.gz");
    fs::remove_file(checkout.scratch.path().join(arm)).unwrap();
    publish(&checkout, "").ok();
    assert_eq!(is_released(&project), "true\n");
}

#[cfg(target_os = "linux")]
#[test]
fn a_copy_that_has_the_tags_and_no_release_makes_its_own() {
    let project = fork();
    publish(&build(&project), "").ok();
    fs::remove_dir_all(project.remote().join("release")).unwrap();
    assert_eq!(is_released(&project), "false\n");

    publish(&build(&project), "").ok();
    assert_eq!(is_released(&project), "true\n");
    let released = fs::read_to_string(project.remote().join("release/SHA256SUMS")).unwrap();
    assert_has(&project.git(&["show", "v1:action/checksums.txt"]), released.trim());
}

#[test]
#[ignore = "needs act"]
fn a_push_starts_a_release_only_on_the_default_branch() {
    let project = fork();
    let plan = |branch: &str| {
        let (checkout, hub) = (project.checkout(), project.hub());
        checkout.git(&["checkout", "-B", branch]);
        let server =
            Server { api: &hub.url, web: &hub.url, token: "none", repository: "maker/game" };
        let mut act = server.act(
            &checkout.path,
            ".github/workflows/release.yml",
            "push",
            shapes::event(&hub, None),
            None,
        );
        finish(act.args(["--job", "plan"]).env("PATH", path_with_stand_ins(&checkout))).ok()
    };
    assert_has(&plan("main"), "released=false");
    assert!(!plan("draft").contains("released="));
    publish(&build(&project), "").ok();
    assert_has(&plan("main"), "released=true");
}

#[cfg(target_os = "linux")]
#[test]
fn the_action_hands_on_only_a_release_of_its_own_repository() {
    let named = |project: &Profile, repository: &str| {
        let checkout = project.checkout();
        let (scratch, output) = (checkout.scratch.path(), checkout.scratch.path().join("output"));
        // Neither finds a binary, which this does not need.
        ["curl", "cargo"].iter().for_each(|name| script(&scratch.join("bin").join(name), "exit 1"));
        let mut get = command("bash", &checkout.path);
        get.arg("action/get.sh")
            .env("PATH", format!("{}/bin:{}", scratch.display(), env::var("PATH").unwrap()))
            .envs([("ACTION_REPOSITORY", repository), ("GITHUB_SERVER_URL", "")])
            .envs([
                ("GITHUB_ACTION_PATH", checkout.path.as_path()),
                ("RUNNER_TEMP", scratch),
                ("GITHUB_OUTPUT", &output),
            ]);
        finish(&mut get);
        fs::read_to_string(output).unwrap()
    };
    let project = fork();
    project.push_file("action/checksums.txt", "# None yet\n");
    assert_eq!(named(&project, "maker/game"), "action=maker/game@HEAD\n");
    publish(&build(&project), "").ok();
    project.push_file("Cargo.toml", "version = \"9.0.0\"\n");
    assert_eq!(named(&project, "maker/game"), "action=maker/game@v1\n");
    assert_eq!(named(&project, "forker/game"), "action=forker/game@HEAD\n");
}
