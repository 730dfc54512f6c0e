//! GitHub as it really behaves.

use crate::support::{
    github::{Issue, Override},
    process::finish,
    *,
};

fn fail(
    profile: &Profile,
    request: &'static str,
    times: usize,
    status: u16,
    message: &'static str,
) {
    profile.hub().overrides.push(Override { request, times, status, message, headers: Vec::new() });
}

fn change(profile: &Profile, issue: u64, change: impl FnOnce(&mut Issue)) {
    change(profile.hub().change(issue));
}

#[test]
fn moves_are_found_among_pages_of_other_issues_and_pull_requests() {
    let profile = &Profile::new();
    let pull_request = profile.open(&BOB, &shoot("B4"));
    change(profile, pull_request, |issue| issue.is_pull_request = true);
    let moves = ["B4", "C4"].map(|cell| {
        for _ in 0..110 {
            profile.open(&BOB, "Typo in your bio");
        }
        profile.open(&ALICE, &shoot(cell))
    });
    profile.run().ok();
    assert_eq!(profile.shot_issues(), moves);
    assert_eq!(profile.hub().open_count(), 221);
    profile.assert_untouched(pull_request);
}

#[test]
fn moves_that_the_list_shows_late_are_played_then() {
    let profile = &Profile::new();
    let issues: Vec<_> = cells().take(6).map(|cell| profile.open(&ALICE, &shoot(&cell))).collect();
    for &issue in &issues[1..] {
        change(profile, issue, |issue| issue.listed = Some(false));
    }
    profile.run().ok();
    assert_eq!(profile.shot_issues(), [1, 6]);
    profile.wait("50m");
    issues.iter().for_each(|&issue| change(profile, issue, |issue| issue.listed = None));
    profile.run().ok();
    assert_eq!((profile.shot_issues(), profile.hub().open_count()), (vec![1, 6, 2, 3, 4, 5], 0));
}

#[test]
fn a_closed_issue_that_is_listed_again_or_reopened_is_not_played_again() {
    let profile = &Profile::new();
    profile.play(&ALICE, &shoot("B4"));
    change(profile, 1, |issue| issue.listed = Some(true));
    profile.run().ok();
    profile.wait("100h");
    profile.play(&BOB, "battleship|help");
    change(profile, 1, |issue| {
        (issue.closed, issue.listed, issue.title) = (None, None, shoot("C4"))
    });
    profile.run().ok();
    assert_has(&profile.reply(1), "at B4");

    change(profile, 1, |issue| (issue.closed, issue.title) = (None, "A question for you".into()));
    profile.run().ok();
    assert_eq!((profile.shot_issues(), profile.hub().open_count()), (vec![1], 1));
}

#[test]
fn deleted_accounts_are_refused_and_bots_may_play() {
    let profile = &Profile::new();
    let null = profile.open(&ALICE, &shoot("A1"));
    change(profile, null, |issue| issue.user = None);
    let ghost = profile.open(&User::new("ghost", 10137), &shoot("A1"));
    profile.play(&User::new("some_app[bot]", 9), &shoot("A1"));
    for issue in [null, ghost] {
        assert_has(&profile.reply(issue), "account that opened this issue has been deleted");
    }
    assert_has(&profile.readme(), r#"/apps/some_app">some&#95;app&#91;bot&#93;</a>"#);
    assert_eq!(profile.shot_issues(), [3]);
}

#[test]
fn an_issue_is_read_with_the_title_that_it_has_now() {
    let profile = &Profile::new();
    let issue = profile.open(&ALICE, &shoot("A1"));
    let checkout = profile.checkout();
    let mut workflow = profile.workflow(&checkout);
    change(profile, issue, |issue| (issue.title, issue.listed) = (shoot("H8"), Some(false)));
    finish(&mut workflow).ok();
    assert_has(&profile.reply(issue), "at H8");
}

#[test]
fn one_bad_issue_does_not_hold_up_the_rest() {
    let profile = &Profile::new();
    let [locked, deleted, transferred, broken, plain] =
        ["A1", "B1", "C1", "D1", "E1"].map(|cell| profile.open(&ALICE, &shoot(cell)));
    change(profile, locked, |issue| issue.is_locked = true);
    change(profile, deleted, |issue| (issue.gone, issue.listed) = (Some(410), Some(true)));
    change(profile, transferred, |issue| (issue.gone, issue.listed) = (Some(301), Some(true)));
    fail(profile, "POST /issues/4/comments", usize::MAX, 500, "Server Error");

    profile.run_by_hand(&profile.checkout()).fails_with("#4: GitHub failed with 500");
    profile.reply(plain);
    profile.assert_untouched(broken);
    assert!(profile.hub().issue(locked).closed.is_some());

    profile.hub().overrides.clear();
    profile.run().ok();
    assert_has(&profile.reply(broken), "at D1");
    assert_eq!(profile.shot_issues(), [1, 2, 3, 4, 5]);
}

#[test]
fn a_move_that_cannot_be_read_fails_the_run_and_waits() {
    let profile = &Profile::new();
    let [listed, unlisted] = ["A1", "B1"].map(|cell| profile.open(&ALICE, &shoot(cell)));
    change(profile, unlisted, |issue| issue.listed = Some(false));
    fail(profile, "GET /issues/2", 3, 500, "Server Error");
    profile.run().fails_with("cannot read #2");
    profile.run().ok();
    assert_eq!(profile.shot_issues(), [listed, unlisted]);
}

fn rate_limit(
    profile: &Profile,
    request: &'static str,
    status: u16,
    headers: &[(&'static str, i64)],
) {
    let headers = headers.iter().map(|&(name, value)| (name, value.to_string())).collect();
    profile.hub().overrides.push(Override {
        request,
        times: 1,
        status,
        message: "Slow down",
        headers,
    });
}

#[test]
fn both_forms_of_rate_limit_are_waited_out() {
    let profile = &Profile::new();
    let reset = jiff::Timestamp::now().as_second() + 1;
    rate_limit(
        profile,
        "GET /issues",
        403,
        &[("x-ratelimit-remaining", 0), ("x-ratelimit-reset", reset)],
    );
    rate_limit(profile, "POST", 429, &[("retry-after", 1)]);
    rate_limit(profile, "PATCH", 403, &[("retry-after", 1)]);
    assert_has(&profile.play(&ALICE, &shoot("B4")), "at B4");
    assert!(profile.hub().overrides.iter().all(|limit| limit.times == 0));
}

#[test]
fn a_rate_limit_that_outlasts_the_run_leaves_the_rest_open() {
    let profile = &Profile::new();
    let issues = ["A1", "B1", "C1"].map(|cell| profile.open(&ALICE, &shoot(cell)));
    rate_limit(profile, "POST /issues/2", 403, &[("retry-after", 3600)]);
    profile.run().fails_with("rate limit");
    assert_eq!(profile.hub().requests.last().unwrap(), "POST /issues/2/comments", "it pressed on");

    profile.run().ok();
    for issue in issues {
        profile.reply(issue);
    }
    assert_eq!(profile.shot_issues(), issues);
}

#[test]
fn a_comment_that_was_submitted_too_quickly_holds_back_the_others() {
    let profile = Profile::new();
    let issues = ["A1", "B1", "C1"].map(|cell| profile.open(&ALICE, &shoot(cell)));
    let (request, message) = ("POST", "was submitted too quickly");
    let too_quick = Override { request, times: 1, status: 422, message, headers: Vec::new() };
    profile.hub().overrides.push(too_quick);
    finish(profile.workflow(&profile.checkout()).args(["--time-budget", "30"]))
        .fails_with("rate limit");
    assert_eq!(profile.hub().requests.iter().filter(|sent| sent.starts_with("POST")).count(), 1);

    profile.run().ok();
    issues.into_iter().for_each(|issue| assert_has(&profile.reply(issue), " at "));
}

/// The run fails with this remedy, in the job summary and as an annotation too.
fn assert_owner_is_told(profile: &Profile, remedy: &str) {
    let checkout = profile.checkout();
    let outcome = finish(&mut profile.workflow(&checkout)).fails_with(remedy);
    assert_has(&checkout.summary(), remedy);
    assert_has(outcome.stdout.lines().find(|line| line.starts_with("::error")).unwrap(), remedy);
}

#[test]
fn a_push_that_is_refused_says_what_to_change() {
    let profile = &Profile::new();
    let issue = profile.open(&OWNER, &shoot("B4"));
    for (refusal, remedy) in [
        ("error: GH006: Protected branch update failed for refs/heads/main.", "main is protected"),
        (
            "error: GH013: Repository rule violations found. Commits must have verified signatures.",
            "Require signed commits",
        ),
        (
            "Permission to octo-demo/octo-demo.git denied to github-actions[bot].",
            "may not write. Give the workflow the permission `contents: write`",
        ),
    ] {
        profile.hook("pre-receive", &format!("echo '{refusal}' >&2; exit 1"));
        assert_owner_is_told(profile, remedy);
        assert_has(&profile.own_open_issue(), remedy);
        profile.assert_waits(issue);
    }
}

#[test]
fn a_token_that_cannot_comment_says_what_to_change() {
    let profile = &Profile::new();
    let issue = profile.open(&ALICE, &shoot("B4"));
    fail(profile, "POST", 1, 403, "Resource not accessible by integration");
    assert_owner_is_told(profile, "`issues: write`");
    fail(profile, "GET", 1, 401, "Bad credentials");
    assert_owner_is_told(profile, "`token` input");
    profile.run().ok();
    assert_has(&profile.reply(issue), "at B4");
}

#[test]
fn disabled_issues_say_what_to_change() {
    let profile = &Profile::new();
    fail(profile, "GET /issues", 1, 410, "Issues are disabled for this repo");
    assert_owner_is_told(profile, "Settings > General > Features");

    let checkout = profile.checkout();
    let mut workflow = profile.workflow(&checkout);
    checkout.write("../event.json", r#"{"repository": {"has_issues": false}}"#);
    finish(&mut workflow).fails_with("issues are disabled");
}

#[test]
fn a_renamed_repository_carries_on() {
    let profile = &Profile::new();
    profile.play(&ALICE, &shoot("A1"));
    profile.hub().repository = "squid-demo/game".to_owned();
    assert_has(&profile.play(&ALICE, &shoot("B1")), "Back to squid-demo/game");
    assert_eq!(profile.shot_issues(), [1, 2]);
    assert!(!profile.readme().contains("octo-demo"));
}

#[test]
fn a_forged_marker_does_not_stand_in_for_the_reply() {
    let profile = &Profile::new();
    // The workflow's token, and then a person's, whose comments look like anybody's.
    for (cell, token_owner) in [("A1", github::ACTIONS), ("B1", OWNER)] {
        profile.hub().token_owner = token_owner;
        let issue = profile.open(&ALICE, &shoot(cell));
        for _ in 0..120 {
            profile.comment(issue, &BOB, "<!-- battleship:reply -->");
        }
        profile.hub().commented = None;
        fail(profile, "POST", 1, 502, "Server Error");
        fail(profile, "PATCH", 1, 422, "Validation Failed");
        profile.run().fails_with("422");
        profile.run().ok();
        assert_has(&profile.reply(issue), &format!("at {cell}"));
    }
}

#[test]
fn a_request_that_is_never_answered_is_made_again() {
    let profile = &Profile::new();
    fail(profile, "POST", 1, 0, "");
    let issue = profile.open(&ALICE, &shoot("B4"));
    let outcome = profile.run();
    assert_has(&outcome.stderr, "GitHub did not answer");
    outcome.ok();
    assert_has(&profile.reply(issue), "at B4");
}

#[test]
fn nothing_in_a_title_reaches_a_reply_a_commit_or_the_log() {
    let profile = &Profile::new();
    let tails = [
        "shoot|@payload",
        "<payload>",
        "shoot|`payload`",
        "new\n::payload::",
        "shoot|##[payload]",
        "help|[a](payload)",
    ];
    let issues = tails.map(|tail| profile.open(&ALICE, &format!("battleship|{tail}")));
    let Outcome { stdout, stderr, .. } = profile.run();
    let replies = issues.map(|issue| profile.reply(issue)).concat();
    let everything = [stdout, stderr, replies, profile.git(&["log", "--patch"])].concat();
    assert!(!everything.contains("payload"));
}

#[test]
fn a_server_that_is_not_there_leaves_everything_as_it_was() {
    let profile = Profile::new();
    let (tip, checkout) = (profile.tip(), profile.checkout());
    let nowhere = format!("http://127.0.0.1:{}", process::free_port());
    let outcome = finish(profile.workflow(&checkout).env("GITHUB_API_URL", nowhere))
        .fails_with("did not answer");
    assert!(!outcome.stderr.contains(github::TOKEN));
    assert_eq!(profile.tip(), tip);
}

#[test]
fn issues_that_get_no_answer_do_not_hold_up_the_rest() {
    let profile = Profile::new();
    let [.., plain] = ["A1", "B1", "C1"].map(|cell| profile.open(&ALICE, &shoot(cell)));
    for request in ["POST /issues/1/", "POST /issues/2/"] {
        fail(&profile, request, 2, 502, "Server Error");
        fail(&profile, request, 1, 0, "");
    }
    profile.run_by_hand(&profile.checkout()).fails_with("#2: GitHub did not answer");
    profile.reply(plain);
}
