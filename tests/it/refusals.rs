//! Help, stats and refusals change nothing, so they commit nothing. Each is still answered once.

use crate::support::{
    github::Lag,
    process::finish,
    trap::{Fault, Place},
    *,
};

on_both_stores![
    they_make_no_commit_and_at_most_five_requests,
    a_refused_request_is_not_played_once_it_could_be
];

fn they_make_no_commit_and_at_most_five_requests(profile: &Profile) {
    profile.play(&ALICE, &shoot("B4"));
    let stored = || (profile.tip(), profile.mongod().map(mongo::Mongod::dump));
    let before = stored();
    for text in ["help", "stats", "shoot|B4", "shoot|Z9"] {
        profile.hub().requests.clear();
        profile.play(&BOB, &format!("battleship|{text}"));
        assert_eq!(profile.hub().requests.len(), 5);
        profile.say(2, &BOB, &format!("battleship|{text}"));
        profile.run().ok();
    }
    assert_eq!(stored(), before);
    assert_has(&profile.say(2, &BOB, "C4"), "at C4");
    profile.run().ok();
    assert_eq!(profile.replies(2).len(), 6);
}

fn a_refused_request_is_not_played_once_it_could_be(profile: &Profile) {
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
    profile.hub().issue(reopened).closed = None;
    profile.run().ok();
    assert!(profile.shot_issues().is_empty());
    profile.reply(lagging);
    profile.reply(reopened);
}

#[test]
fn a_run_that_fails_at_any_request_leaves_one_reply() {
    let profile = Profile::new();
    profile.play(&ALICE, &shoot("B4"));
    let (tip, checkout) = (profile.tip(), profile.checkout());
    profile.hub().lag = Lag::InTheRepository;
    for fault in Fault::ALL {
        for step in 0.. {
            profile.hub().issues.truncate(1);
            let issue = profile.open(&BOB, "battleship|help");
            let is_caught = profile.run_into(&checkout, Place::GitHub, step, fault);
            finish(&mut profile.workflow(&checkout)).ok();
            profile.reply(issue);
            if !is_caught {
                break;
            }
        }
    }
    assert_eq!(profile.tip(), tip);
}
