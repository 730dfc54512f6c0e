//! What was decided stays decided, whatever is later deleted, edited, reopened or posted by another app.

use crate::support::{
    github::Lag,
    process::finish,
    trap::{Fault, Place},
    *,
};

on_both_stores![a_refusal_costs_what_a_move_does_and_a_run_with_nothing_to_do_commits_nothing,];

const ANOTHER_APP: User = User::new("tidy[bot]", 77);

fn a_refusal_costs_what_a_move_does_and_a_run_with_nothing_to_do_commits_nothing(
    profile: &Profile,
) {
    profile.play(&ALICE, &shoot("B4"));
    for text in ["help", "stats", "shoot|B4", "shoot|Z9"].map(|text| format!("battleship|{text}")) {
        assert_eq!(profile.requests_of(|| profile.play(&BOB, &text)), 4);
        assert_eq!(profile.requests_of(|| profile.say(2, &BOB, &text)), 3);
        let stored = || (profile.tip(), profile.mongod().map(mongo::Mongod::dump));
        let before = stored();
        profile.run().ok();
        assert_eq!(stored(), before);
    }
    assert_eq!(profile.replies(2).len(), 5);
}

#[test]
fn a_refused_issue_is_not_played_once_it_could_be() {
    let profile = &Profile::new();
    profile.configure(ALL_HITS);
    profile.play(&ALICE, &shoot("A1"));
    // No list shows the refusals, and one goes on showing the issue as open.
    profile.hub().lag = Lag::InTheRepository;
    let [lagging, reopened] = [(); 2].map(|()| {
        assert_has(&profile.play(&BOB, &shoot("A1")), "already fired at");
        profile.hub().issues.len() as u64
    });
    profile.hub().lag = Lag::None;
    profile.play(&OWNER, "battleship|new");
    profile.hub().issue(lagging).listed = Some(true);
    profile.hub().reopen(reopened);
    profile.run().ok();
    assert!(profile.shot_issues().is_empty());
    profile.reply(lagging);
    profile.reply(reopened);
}

#[test]
fn a_refusal_stands_though_its_reply_is_deleted() {
    let profile = &Profile::new();
    profile.configure("pause = '1h'");
    profile.play(&ALICE, &shoot("A1"));
    assert_has(&profile.say(1, &ALICE, "B1"), "too soon to fire again");
    for settings in ["pause = '2h'", ""] {
        profile.hub().issue(1).comments.retain(|comment| comment.author == ALICE);
        profile.configure(settings);
        profile.wait("3h");
        profile.play(&BOB, "battleship|stats");
    }
    assert_eq!(profile.shot_issues(), [1]);
}

#[test]
fn another_apps_copy_of_a_signature_loses_no_move() {
    let profile = &Profile::new();
    profile.play(&ALICE, &shoot("A1"));
    let comment = profile.comment(1, &ALICE, "B1");
    profile.comment(1, &ANOTHER_APP, &format!("<!-- battleship:reply comment {comment} -->"));
    profile.run().ok();
    assert_has(&profile.reply_to(1, comment), "at B1");
}

#[test]
fn issues_that_are_reopened_or_retitled_at_once_are_written_at_once() {
    let profile = &Profile::new();
    profile.configure("pause = '1h'");
    profile.run().ok();
    for (player, cells) in [(ALICE, ["A1", "B1", "C1"]), (BOB, ["A2", "B2", "C2"])] {
        let issues = cells.map(|cell| {
            profile.wait("2h");
            let issue = profile.open(&player, "Hello");
            if player == ALICE {
                profile.hub().issue(issue).title = shoot(cell);
                profile.hub().close(issue, &player);
            }
            profile.run().ok();
            issue
        });
        for (issue, cell) in issues.into_iter().zip(cells) {
            match player == ALICE {
                true => profile.hub().reopen(issue),
                false => profile.hub().change(issue).title = shoot(cell),
            }
        }
        profile.run().ok();
    }
    assert_eq!(profile.shot_issues(), [1, 4]);
}

#[test]
fn only_its_authors_closing_withdraws_a_move() {
    let profile = &Profile::new();
    profile.play(&BOB, "battleship|help");
    let [withdrawn, tidied] = [("A1", ALICE), ("B1", ANOTHER_APP)].map(|(cell, closer)| {
        let issue = profile.open(&ALICE, &shoot(cell));
        profile.hub().close(issue, &closer);
        issue
    });
    profile.play(&BOB, "battleship|stats");
    assert_has(&profile.reply(tidied), "at B1");
    assert!(profile.replies(withdrawn).is_empty());

    profile.hub().reopen(withdrawn);
    profile.run().ok();
    assert_eq!(profile.shot_issues(), [tidied, withdrawn]);
}

#[test]
fn talk_that_is_edited_into_a_move_is_not_played_later() {
    let profile = &Profile::new();
    profile.play(&ALICE, &shoot("A1"));
    let comment = profile.comment(1, &ALICE, "Nice game");
    profile.run().ok();
    for _ in 0..2 {
        profile.hub().edit_comment(comment, "B1");
        profile.wait("72h");
        profile.play(&BOB, "battleship|stats");
    }
    assert_eq!(profile.shot_issues(), [1]);
}

#[test]
fn a_list_that_is_listed_late_does_not_replace_a_newer_one() {
    let profile = &Profile::new();
    profile.play(&ALICE, "battleship|challenge|anyone");
    profile.say(1, &BOB, "accept");
    profile.hub().lag = Lag::InTheRepository;
    let older = profile.comment(1, &BOB, "A1");
    profile.hub().lag = Lag::None;
    profile.say(1, &BOB, "B1");
    profile.hub().end_lag();
    profile.say(1, &ALICE, "H8");
    assert_has(&profile.reply_to(1, older), "has sent a newer list");
    assert_eq!(profile.status()["duels"][0]["sides"][1]["shots"][0]["cell"], "B1");
}

#[test]
fn a_run_that_fails_at_any_request_leaves_one_reply_though_the_list_lags() {
    let profile = Profile::new();
    profile.play(&ALICE, &shoot("B4"));
    let checkout = profile.checkout();
    profile.hub().lag = Lag::InTheRepository;
    for fault in Fault::ALL {
        for step in 0.. {
            let issue = profile.open(&BOB, "battleship|help");
            let is_caught = profile.run_into(&checkout, Place::GitHub, step, fault);
            finish(&mut profile.workflow(&checkout)).ok();
            profile.reply(issue);
            if !is_caught {
                break;
            }
        }
    }
}

#[test]
fn a_reply_by_a_persons_token_starts_a_run_that_commits_nothing() {
    let profile = Profile::new();
    profile.hub().token_owner = OWNER;
    profile.play(&ALICE, &shoot("B4"));
    let (tip, reply) = (profile.tip(), profile.hub().issue(1).comments[0].clone());
    profile.hub().commented = Some((1, reply));
    profile.run().ok();
    assert_eq!((profile.tip(), profile.replies(1).len()), (tip, 1));
}
