//! `init`, `check` and the completions.

use crate::support::{process::finish, profile::BIO, *};

fn init(checkout: &Checkout) -> Outcome {
    checkout.battleship(&["init", "--repo", "octo-demo/octo-demo", "--action", "maker/game@v1"])
}

fn set_up() -> Checkout {
    let checkout = Profile::new().checkout();
    init(&checkout).ok();
    checkout
}

#[test]
fn init_writes_a_game_that_the_first_run_takes_up_and_a_second_call_changes_nothing() {
    let profile = Profile::new();
    let checkout = profile.checkout();
    checkout.write("README.md", format!("{BIO}Not committed yet.\n"));
    init(&checkout).ok();
    assert!(
        checkout
            .read("README.md")
            .starts_with(&format!("{BIO}Not committed yet.\n\n<!-- battleship:start -->"))
    );
    assert_has(&checkout.read(WORKFLOW), "- uses: maker/game@v1\n");
    assert_has(&checkout.battleship(&["check"]).ok(), "Nothing in this checkout");

    checkout.commit();
    assert_has(&init(&checkout).ok(), "Nothing changed");
    assert_eq!(checkout.git(&["status", "--porcelain"]), "");
    checkout.push();
    profile.play(&ALICE, &shoot("B4"));
    assert!(!profile.git(&["show", "--name-only"]).contains(".svg"), "init left out some tiles");
}

#[test]
fn init_keeps_an_edited_workflow_and_writes_nothing_if_it_cannot_finish() {
    let checkout = set_up();
    checkout.write(WORKFLOW, "# mine");
    assert_has(&init(&checkout).stderr, "is kept");
    assert_eq!(checkout.read(WORKFLOW), "# mine");

    let checkout = Profile::new().checkout();
    checkout.write("README.md", "<!-- battleship:start -->");
    init(&checkout).fails_with("README.md: line 1");
    assert_eq!(checkout.git(&["status", "--porcelain"]), " M README.md");
    let outcome = checkout.battleship(&["init"]);
    assert!(outcome.code == Some(2) && outcome.stderr.contains("--action"));
}

#[test]
fn check_finds_every_problem_at_once_each_with_its_remedy() {
    let checkout = set_up();
    checkout.write(
        "README.md",
        checkout.read("README.md").replace("battleship:start", "battleship:strat"),
    );
    checkout.write(CONFIG, "[rules]\nsise = 9");
    checkout.write(".github/ISSUE_TEMPLATE/config.yml", "blank_issues_enabled: false # tidy");
    let workflow = checkout
        .read(WORKFLOW)
        .replace("issues: write", "issues: read")
        .replace("issue_comment:", "# issue_comment:");
    checkout.write(
        WORKFLOW,
        workflow
            .replace(
                "steps:",
                "steps:\n    - uses: actions/checkout@v7\n      with: {persist-credentials: false}",
            )
            .replace("maker/game@v1", "OWNER/NAME@REF"),
    );

    let uri = format!("mongodb://127.0.0.1:{}/?serverSelectionTimeoutMS=100", process::free_port());
    let outcome =
        finish(checkout.command(&["check"]).env("MONGODB_URI", uri)).fails_with("would stop");
    insta::assert_snapshot!(outcome.stdout);
}

#[test]
fn check_finds_a_workflow_of_any_name_and_style() {
    let steps =
        "    steps:\n      - uses: actions/checkout@v7\n      - uses: maker/readme-battleship@v1\n";
    let both = "permissions: { contents: write, issues: write }";
    for (workflow, problem) in [
        (format!("on: [issues, issue_comment]\n{both}\njobs:\n  a:\n{steps}"), None),
        (
            format!("on: [issue_comment, issues]\npermissions: write-all\njobs:\n  a:\n{steps}"),
            None,
        ),
        (
            format!(
                "on: [issues, issue_comment]\njobs:\n  a:\n    permissions: {{ issues: write }}\n{steps}"
            ),
            Some("`contents: write`"),
        ),
        (
            format!(
                "on: [issues, issue_comment]\n{both}\njobs:\n  a:\n{}",
                steps.replace("      - uses: actions/checkout@v7\n", "")
            ),
            None,
        ),
        ("on: push".to_owned(), Some("Run `battleship init`")),
    ] {
        let checkout = Profile::new().checkout();
        checkout.write(".github/workflows/game.yaml", &workflow);
        let outcome = checkout.battleship(&["check"]);
        assert_eq!(
            outcome.code,
            Some(i32::from(problem.is_some())),
            "{workflow}\n{}",
            outcome.stdout
        );
        assert_has(&outcome.stdout, problem.unwrap_or("Nothing"));
    }
}

#[test]
#[ignore = "needs mongod"]
fn a_game_in_mongodb_is_checked_with_the_uri_and_left_alone_without_it() {
    let profile = Profile::on_mongodb();
    profile.play(&ALICE, &shoot("B4"));
    let checkout = profile.checkout();
    init(&checkout).ok();
    assert_eq!(checkout.git(&["status", "--porcelain"]), "?? .github/");
    checkout.battleship(&["check"]).ok();

    profile.mongod().unwrap().wipe();
    assert_has(&checkout.battleship(&["check"]).stdout, "it was wiped");
    assert_has(
        &finish(checkout.command(&["check"]).env_remove("MONGODB_URI")).stderr,
        "Set MONGODB_URI here",
    );
}

#[test]
fn the_owners_tiles_are_read_from_the_commit() {
    let profile = Profile::new();
    profile.push(|checkout| {
        checkout.write(CONFIG, "tiles = 'my art'");
        checkout.write("my art/water.svg", "<svg/>");
    });
    profile.run().ok();
    let files = profile.files();
    let tile = files
        .lines()
        .find(|path| path.starts_with(".battleship") && path.ends_with("/water-0.svg"))
        .unwrap();
    assert_has(&profile.file(tile), "data:image/svg+xml;base64,PHN2Zy8+");
}

#[test]
fn the_example_in_the_docs_is_a_valid_config() {
    let page = include_str!("../../docs/configuration.md");
    let checkout = set_up();
    checkout.write(CONFIG, page.split_once("```toml").unwrap().1.split_once("```").unwrap().0);
    checkout.battleship(&["check"]).ok();
}

#[test]
fn every_command_has_an_example_and_completions() {
    let checkout = Profile::new().checkout();
    let script = checkout.battleship(&["completions", "bash"]).ok();
    for name in
        ["preview", "init", "check", "run", "move", "status", "export", "import", "completions"]
    {
        assert_has(&checkout.battleship(&[name, "--help"]).ok(), "Example");
        assert_has(&script, &format!("battleship,{name})"));
    }
}

#[test]
fn check_and_the_job_summary_name_what_keeps_the_board_from_being_seen() {
    let profile = Profile::new();
    profile.hub().repository = "octo-demo/boats".to_owned();
    profile.push(|checkout| drop(init(checkout).ok()));
    let checkout = profile.checkout();
    finish(&mut profile.workflow(&checkout)).ok();
    assert!(!checkout.summary().contains("needs your attention"));

    profile.push(|checkout| {
        checkout.write("README.md", MARKERS);
        checkout.write(".github/README.md", BIO);
        checkout.write("_config.yml", "theme: minima");
    });
    let checkout = profile.checkout();
    let report = checkout.battleship(&["check"]).fails_with("would stop").stdout;
    assert_has(&report, "- README.md: there is no board between the markers");
    finish(&mut profile.workflow(&checkout)).ok();
    assert_has(&profile.readme(), "A1 water");
    for advice in ["GitHub shows .github/README.md", "`include: [.battleship]`"] {
        assert_has(&report, advice);
        assert_has(&checkout.summary(), advice);
    }
    checkout.write("_config.yml", "include: [.battleship]");
    checkout.write(CONFIG, "readme = 'README.md'");
    assert!(!checkout.battleship(&["check"]).ok().contains("warning"));
}

#[test]
fn files_that_git_ignores_are_named_with_their_rule() {
    let checkout = Profile::new().checkout();
    checkout.write(".gitignore", "*.log\nimg/\n");
    assert_has(&init(&checkout).stderr, ".gitignore:2:img/");
    checkout.commit();
    assert_has(
        &checkout.battleship(&["check"]).fails_with("would stop").stdout,
        "git add --force .battleship",
    );
    checkout.git(&["add", "--force", ".battleship", WORKFLOW]);
    checkout.battleship(&["check"]).ok();
}

#[test]
fn check_fails_for_a_workflow_that_github_would_never_run_for_a_click() {
    let workflow = set_up().read(WORKFLOW);
    for (name, text, cause) in [
        ("battleship.yml.txt", workflow.clone(), "Rename it to battleship.yml"),
        (
            "battleship.yml",
            workflow.replace("  issues: {types", "  label: {types"),
            "a new issue starts no run",
        ),
        ("battleship.yml", workflow.replace("[opened, ", "["), "a new issue starts no run"),
        ("battleship.yml", workflow.replace("\n    runs-on", "\n\truns-on"), "not valid YAML"),
    ] {
        let checkout = Profile::new().checkout();
        checkout.write(&format!(".github/workflows/{name}"), text);
        assert_has(&checkout.battleship(&["check"]).fails_with("would stop").stdout, cause);
    }
}

#[test]
fn check_only_warns_of_a_workflow_that_comments_do_not_start() {
    let checkout = set_up();
    let workflow = checkout.read(WORKFLOW);
    checkout.write(WORKFLOW, workflow.replace("  issue_comment: {types: [created]}\n", ""));
    assert_has(&checkout.battleship(&["check"]).ok(), "comments start no run");
}
