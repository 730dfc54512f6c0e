//! A game that has stopped tells its owner and its visitors, once each.

use crate::support::{github::Override, process::finish, *};

on_both_stores![a_typo_is_told_once_to_each_and_the_first_good_run_plays_and_closes,];

fn a_typo_is_told_once_to_each_and_the_first_good_run_plays_and_closes(profile: &Profile) {
    profile.play(&BOB, &shoot("A1"));
    profile.configure("theme = 'occean'");
    profile.run_by_hand(&profile.checkout()).fails_with("Did you mean `ocean`?");
    insta::allow_duplicates!(insta::assert_snapshot!("for_the_owner", profile.own_open_issue()));

    let issue = profile.open(&ALICE, &shoot("B4"));
    profile.run().ok();
    profile.run().ok();
    profile.assert_waits(issue);
    assert_has(&profile.replies(issue)[0], "its owner has been told in #2");
    let comments = ["C4", "D4", "nice game"].map(|text| {
        let comment = profile.comment(1, &BOB, text);
        profile.run().ok();
        comment
    });
    assert_eq!((profile.replies(1).len(), profile.own_issues().len()), (2, 1));

    profile.configure("theme = 'ocean'");
    profile.run_by_hand(&profile.checkout()).ok();
    assert_has(&profile.reply(issue), "at B4");
    assert_has(&profile.reply_to(1, comments[0]), "at C4");
    assert_has(&profile.reply_to(1, comments[1]), "at D4");
    assert_eq!(profile.hub().issue(2).closed.as_deref(), Some("completed"));
    assert_eq!(profile.requests_of(|| profile.play(&BOB, &shoot("H1"))), 4);

    profile.configure("them = 'ocean'");
    profile.assert_stops("Did you mean `theme`?");
    assert_eq!(profile.own_issues().len(), 2);
}

#[test]
fn an_outage_that_lasts_for_days_is_closed_too() {
    let profile = &Profile::new();
    profile.run().ok();
    profile.hook("pre-receive", "echo \"denied by $(hostname).internal\" >&2; exit 1");
    let issues = ["A1", "B1", "C1"].map(|cell| {
        let issue = profile.open(&ALICE, &shoot(cell));
        profile.run().ok();
        profile.wait("30h");
        issue
    });
    let told = profile.own_open_issue();
    assert!(told.contains("cannot push") && !told.contains(".internal"), "{told}");

    profile.hook("pre-receive", "exit 0");
    profile.run().ok();
    assert_eq!((profile.shot_issues(), profile.hub().open_count()), (issues.to_vec(), 0));
}

#[test]
fn admins_and_the_language_are_read_from_a_file_that_is_broken_elsewhere() {
    let profile = Profile::new();
    profile.configure(
        "theme = \"ocean\nadmins = ['carol-demo', 1002]\nblocked = [2001]\nlanguage = 'de'",
    );
    profile.assert_stops("config.toml, line 1");
    assert_eq!(mentions(&profile.own_open_issue()), ["octo-demo", "carol-demo", "bob-demo"]);
    assert_has(&profile.replies(1)[0], "Dein Zug wartet");

    profile.open(&BOB, &shoot("A1"));
    profile.run().fails_with("config.toml, line 1");
    for (user, title) in [(User::numbered(1), shoot("A2")), (ALICE, "Battleship is fun".into())] {
        let issue = profile.open(&user, &title);
        profile.run().ok();
        profile.assert_untouched(issue);
    }
}

#[test]
fn the_owners_words_stay_text_in_the_issue() {
    let profile = Profile::new();
    profile.configure("theme = '`` @all <b>'");
    profile.assert_stops("unknown value");
    let mut html = String::new();
    pulldown_cmark::html::push_html(
        &mut html,
        pulldown_cmark::Parser::new(&profile.own_open_issue()),
    );
    let code = html.split_once("<code>").unwrap().1.split_once("</code>").unwrap().0;
    assert_has(code, "@all &lt;b&gt;");
}

#[test]
fn a_strangers_copy_of_the_issue_stands_in_for_nothing_and_ours_is_found_behind_many() {
    let profile = Profile::new();
    let forged = profile.open(&BOB, "The Battleship game has stopped");
    profile.hub().issue(forged).body = Some("<!-- battleship:outage -->".to_owned());
    profile.configure("theme = 1");
    profile.assert_stops("line 1");
    (0..250).for_each(|_| _ = profile.open(&BOB, "An ordinary issue"));
    profile.assert_stops("line 1");
    profile.configure("");
    profile.run().ok();
    profile.assert_untouched(forged);
}

#[test]
fn a_run_fails_if_the_token_cannot_tell_anybody() {
    let profile = Profile::new();
    profile.configure("theme = 1");
    let issue = profile.open(&ALICE, &shoot("B4"));
    profile.hub().overrides.push(Override {
        request: "POST",
        times: 9,
        status: 403,
        message: "Resource not accessible by integration",
        ..Override::default()
    });
    profile.run().fails_with("config.toml, line 1");
    profile.assert_untouched(issue);
}

#[test]
fn a_lost_answer_opens_no_second_issue() {
    for step in 0..6 {
        let profile = Profile::new();
        profile.configure("theme = 1");
        let issue = profile.open(&ALICE, &shoot("B4"));
        profile.hub().trap = trap::Trap::at(step, trap::Fault::AnswerLost);
        finish(&mut profile.workflow(&profile.checkout())).ok();
        assert_eq!(profile.own_issues().len(), 1);
        profile.assert_waits(issue);
    }
}

#[test]
fn a_flood_during_an_outage_leaves_requests_for_the_run_that_mends_it() {
    let profile = Profile::new();
    profile.play(&BOB, &shoot("A1"));
    profile.configure("theme = 1");
    profile.assert_stops("line 1");
    assert_has(&profile.replies(2)[0], "25 posts in a row");
    // These put the outage's issue on the fourth page.
    for _ in 0..300 {
        profile.open(&BOB, "An ordinary issue");
    }
    let checkout = profile.checkout();
    let requests: Vec<_> = (0..45)
        .map(|_| {
            profile.open(&User::numbered(0), "battleship|help");
            profile.requests_of(|| finish(&mut profile.workflow(&checkout)).ok())
        })
        .collect();
    assert!(requests.iter().sum::<usize>() < 260 && requests[44] == 0, "{requests:?}");

    profile.configure("");
    profile.run_by_hand(&checkout).ok();
    assert_eq!((profile.shot_issues(), profile.hub().limits.refused), (vec![1, 2], 0));
}

#[test]
fn a_fault_of_githubs_in_a_push_is_tried_again_and_is_no_outage() {
    let profile = Profile::new();
    profile.run().ok();
    let faults = [
        "Internal Server Error",
        "fatal error in commit_refs",
        "Unable to determine if workflow can be created or updated due to timeout",
    ];
    for fault in faults {
        let issue = profile.open(&ALICE, "battleship|help");
        profile.hook("pre-receive", &format!("echo '{fault}' >&2; exit 1"));
        profile.run().fails_with("Waiting moves stay open");
        profile.assert_untouched(issue);

        // It fails three more times, and takes the fourth try.
        profile.hook(
            "pre-receive",
            &format!(
                "echo >>{issue}; test $(wc -l <{issue}) -gt 3 || {{ echo '{fault}' >&2; exit 1; }}"
            ),
        );
        profile.run().ok();
        profile.reply(issue);
        assert_eq!(profile.git(&["diff", "main", COPY, "--", STATE]), "");
    }
    assert!(profile.own_issues().is_empty());
}
