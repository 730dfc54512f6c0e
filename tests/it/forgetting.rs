//! `battleship|forget`, and the owner's `battleship forget`.

use crate::{
    controls::play_with_alice_everywhere,
    support::{
        trap::{Fault, Place},
        *,
    },
};

on_both_stores![
    a_player_who_asks_is_in_no_file_or_document_and_can_start_again,
    a_blocked_player_who_asks_is_forgotten,
    the_owner_forgets_a_blocked_player_by_an_earlier_login
];

#[track_caller]
pub fn assert_alice_is_nowhere(profile: &Profile) {
    let files =
        profile.git(&["grep", "", "main", COPY, "--", "README.md", ".battleship", ":!*.toml"]);
    let documents = profile.mongod().map(mongo::Mongod::dump);
    let everything = format!("{files}{documents:?}{}", profile.git(&["log", "-1", "--format=%B"]));
    let trace = regex::Regex::new(r"alice|\b1001\b").unwrap();
    assert_eq!(everything.lines().find(|line| trace.is_match(line)), None);
    profile.verify();
}

fn a_player_who_asks_is_in_no_file_or_document_and_can_start_again(profile: &Profile) {
    play_with_alice_everywhere(profile);
    let thread = profile.open(&ALICE, "battleship|challenge|anyone");
    profile.open(&BOB, "battleship|accept|alice-demo");
    profile.open(&ALICE, &duel("A1"));
    profile.play(&OWNER, "battleship|challenge|@alice-demo");
    let totals = profile.status()["totals"].clone();

    assert_has(
        &profile.play(&ALICE, "battleship|forget"),
        "Your name has been removed from the game.",
    );
    assert_alice_is_nowhere(profile);
    assert_eq!(
        (&profile.status()["totals"]["shots"], &totals["players"]),
        (&totals["shots"], &2.into())
    );
    assert_eq!(profile.status()["totals"]["players"], 1);
    assert_eq!(profile.status()["leaderboard"][0]["login"], "bob-demo");
    assert_has(&profile.say(thread + 2, &BOB, "A1"), "Anonymous resigned duel 2");

    profile.open(&BOB, "battleship|forget");
    assert_has(&profile.play(&BOB, &shoot("B1")), "1 hit in 1 shot");
    profile.verify();
}

fn the_owner_forgets_a_blocked_player_by_an_earlier_login(profile: &Profile) {
    play_with_alice_everywhere(profile);
    profile.play(&User::new("alice-renamed", 1001), &shoot("B1"));
    profile.configure("blocked = [1001]");
    let checkout = profile.checkout();
    checkout.battleship(&["forget", "carol"]).fails_with("nobody in the game is called");
    checkout.battleship(&["forget", "@Alice-demo"]).ok();
    checkout.push();
    profile.run_by_hand(&checkout).ok();
    assert_alice_is_nowhere(profile);
}

fn a_blocked_player_who_asks_is_forgotten(profile: &Profile) {
    play_with_alice_everywhere(profile);
    profile.configure("blocked = [1001]");
    assert_has(
        &profile.play(&ALICE, "battleship|forget"),
        "Your name has been removed from the game.",
    );
    assert_alice_is_nowhere(profile);
}

#[test]
#[ignore = "needs mongod"]
fn forgetting_survives_a_kill_at_every_database_command() {
    let profile = Profile::on_mongodb();
    let mongod = profile.mongod().unwrap();
    play_with_alice_everywhere(&profile);
    let (rewind, dump, issues) =
        (profile.save_point(), mongod.dump(), profile.hub().issues.clone());
    for step in 0.. {
        rewind();
        mongod.restore(&dump);
        profile.hub().issues.clone_from(&issues);
        let issue = profile.open(&ALICE, "battleship|forget");
        let is_caught =
            profile.run_into(&profile.checkout(), Place::Database, step, Fault::KilledAfter);
        profile.run().ok();
        profile.reply(issue);
        assert_alice_is_nowhere(&profile);
        if !is_caught {
            break;
        }
    }
}

#[test]
fn forgetting_adds_no_player_and_reads_no_game_that_is_far_from_the_players_own() {
    let profile = Profile::new();
    profile.configure("[rules]\nsize = 1\nfleet = [1]");
    for _ in 0..51 {
        profile.open(&BOB, &shoot("A1"));
        profile.wait("1m");
    }
    profile.drain();
    let first = ".battleship/games/0/1.json";
    let sound = profile.file(first);
    profile.push_file(first, "unreadable");
    for _ in 0..3 {
        assert_has(&profile.play(&ALICE, &shoot("A1")), "**2nd of 2**");
        profile.play(&ALICE, "battleship|forget");
    }
    assert_has(&profile.readme(), "badge/players-1-");
    profile.push_file(first, sound);
    profile.play(&ALICE, "battleship|forget");
    assert_alice_is_nowhere(&profile);
}
