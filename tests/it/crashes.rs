//! Every step of a run fails, before and after it takes effect, and the process is killed at each.

use crate::support::{
    process::finish,
    trap::{Fault, Place},
    *,
};

on_both_stores![
    at_every_git_command,
    at_every_request,
    at_every_git_command_of_a_duel,
    at_every_git_command_of_a_comment,
    at_every_request_of_a_comment
];

/// What the run with the fault sets out to do.
#[derive(Clone, Copy, Debug)]
enum Scene {
    /// The first run of all, which makes the store.
    Start,
    /// A move that ends a game, and so writes all that a move can write.
    Win,
    /// The same, on the run that first has a database.
    CarryOver,
    /// The shot that wins a duel.
    Duel,
    /// A comment whose list ends a game.
    Comment,
}

/// Plays the scene once for each step and each fault. One more run must put everything right.
fn survive(profile: &Profile, scene: Scene, place: Place) {
    profile.configure(ALL_HITS);
    let uri = profile.mongod().map(|mongod| mongod.uri("")).unwrap_or_default();
    let shots = match scene {
        Scene::Start => 1,
        Scene::Duel => {
            profile.set_uri("");
            profile.open(&ALICE, "battleship|challenge|anyone");
            profile.open(&BOB, "battleship|accept|alice-demo");
            for (player, cell) in [(ALICE, "A1"), (BOB, "A1"), (ALICE, "B1"), (BOB, "B1")] {
                profile.open(&player, &duel(cell));
            }
            profile.run().ok();
            profile.set_uri(&uri);
            0
        }
        Scene::Comment => {
            profile.set_uri("");
            profile.play(&BOB, &shoot("A1"));
            profile.set_uri(&uri);
            3
        }
        Scene::Win | Scene::CarryOver => {
            profile.set_uri("");
            profile.play(&BOB, &shoot("A1"));
            profile.play(&ALICE, &shoot("B1"));
            profile.set_uri(&uri);
            3
        }
    };
    if profile.mongod().is_some() && matches!(scene, Scene::Win | Scene::Duel | Scene::Comment) {
        // This run carries the game over, so that the run with the fault does not.
        profile.run().ok();
    }
    let rewind = profile.save_point();
    let issues = profile.hub().issues.clone();
    let dump = profile.mongod().map(|mongod| (mongod, mongod.dump()));

    for fault in Fault::ALL {
        for step in 0.. {
            rewind();
            profile.hub().issues.clone_from(&issues);
            if let Some((mongod, dump)) = &dump {
                mongod.restore(dump);
            }
            println!("{scene:?}: {fault:?} at step {step} of {place:?}");

            let (issue, comment) = match scene {
                Scene::Comment => (1, Some(profile.comment(1, &ALICE, "C1 B1"))),
                Scene::Duel => (profile.open(&ALICE, &duel("C1")), None),
                _ => (profile.open(&ALICE, &shoot("C1")), None),
            };
            let answers =
                || profile.replies(issue).concat().matches("<!-- battleship:reply").count();
            let answers_before = answers();
            let checkout = profile.checkout();
            if !profile.run_into(&checkout, place, step, fault) {
                assert!(step >= 3, "the trap caught only {step} steps");
                break;
            }
            let drawn = || {
                profile.readme().contains(&format!("shots-{shots}-"))
                    && (shots == 1 || profile.files().contains("replays/0/1.svg"))
            };
            assert!(answers() == answers_before || drawn(), "a reply came before the push");

            // In the same checkout, with whatever the first run left there.
            finish(&mut profile.workflow(&checkout)).ok();
            let reply =
                comment.map_or_else(|| profile.reply(issue), |id| profile.reply_to(issue, id));
            assert_has(reply.split("**Game").next().unwrap(), "C1");
            assert!(drawn() && profile.own_issues().iter().all(|outage| outage.closed.is_some()));
            assert_eq!(profile.git(&["log", "--format=%B"]).matches("fired at C1").count(), 1);
            assert_has(&checkout.battleship(&["verify"]).ok(), &format!("agrees: {shots} shot"));
            if let Some(mongod) = profile.mongod() {
                let filed = ["players", "games"].map(|name| mongod.documents(name).len());
                assert_eq!(filed, if shots == 1 { [1, 0] } else { [2, 1] });
            }
        }
    }
}

fn at_every_git_command(profile: &Profile) {
    survive(profile, Scene::Win, Place::Git);
}

fn at_every_request(profile: &Profile) {
    survive(profile, Scene::Win, Place::GitHub);
}

#[test]
#[ignore = "needs mongod"]
fn at_every_database_command_of_a_move() {
    survive(&Profile::on_mongodb(), Scene::Win, Place::Database);
}

fn at_every_git_command_of_a_duel(profile: &Profile) {
    survive(profile, Scene::Duel, Place::Git);
}

#[test]
#[ignore = "needs mongod"]
fn at_every_database_command_of_a_duel() {
    survive(&Profile::on_mongodb(), Scene::Duel, Place::Database);
}

fn at_every_git_command_of_a_comment(profile: &Profile) {
    survive(profile, Scene::Comment, Place::Git);
}

fn at_every_request_of_a_comment(profile: &Profile) {
    survive(profile, Scene::Comment, Place::GitHub);
}

#[test]
#[ignore = "needs mongod"]
fn at_every_database_command_of_a_comment() {
    survive(&Profile::on_mongodb(), Scene::Comment, Place::Database);
}

#[test]
#[ignore = "needs mongod"]
fn at_every_database_command_of_the_first_run() {
    survive(&Profile::on_mongodb(), Scene::Start, Place::Database);
}

#[test]
#[ignore = "needs mongod"]
fn at_every_database_command_of_carrying_a_game_over() {
    survive(&Profile::on_mongodb(), Scene::CarryOver, Place::Database);
}

#[test]
#[ignore = "needs mongod"]
fn a_first_run_that_could_not_push_is_known_by_the_repositorys_id() {
    let profile = Profile::on_mongodb();
    let issue = profile.open(&ALICE, &shoot("B4"));
    profile.hook("pre-receive", "exit 1");
    assert_has(&profile.run().stderr, "cannot push");
    profile.assert_waits(issue);

    profile.hook("pre-receive", "exit 0");
    profile.run().ok();
    assert_has(&profile.reply(issue), "at B4");
    assert_eq!(profile.shot_issues(), [issue]);
}
