//! Each error that stops the game is provoked, and its message is followed to the letter.

use mongodb::bson::{Document, doc};
use serde_json::{Value, json};

use crate::{
    controls::play_with_alice_everywhere,
    support::{mongo::Mongod, *},
};

/// Each player's hits and shots.
fn scores(profile: &Profile) -> Value {
    let rows = profile.status()["leaderboard"].as_array().unwrap().clone();
    rows.iter().map(|row| json!([row["login"], row["hits"], row["shots"]])).collect()
}

/// Has a run stop with this message, and gives the whole of what it said.
#[track_caller]
fn stop(profile: &Profile, message: &str) -> String {
    profile.assert_stops(message);
    profile.run().stderr
}

/// Runs the `battleship` commands that a message quotes, in a fresh clone, and pushes. Gives their warnings.
#[track_caller]
fn follow(profile: &Profile, message: &str) -> String {
    let checkout = profile.checkout();
    let commands = message.split('`').filter_map(|quoted| quoted.strip_prefix("battleship "));
    let outcomes =
        commands.map(|command| checkout.battleship(&command.split(' ').collect::<Vec<_>>()));
    let warnings = outcomes
        .inspect(|outcome| assert!(matches!(outcome.code, Some(0 | 3)), "{outcome:?}"))
        .map(|outcome| outcome.stderr)
        .collect();
    checkout.push();
    warnings
}

#[track_caller]
fn partial_export(profile: &Profile) -> String {
    let outcome = profile.checkout().battleship(&["export", "-"]);
    assert_eq!(outcome.code, Some(3), "{outcome:?}");
    outcome.stdout
}

/// The scores are these, the moves that waited are answered, and a new one is played.
#[track_caller]
fn assert_goes_on(profile: &Profile, expected: &Value) {
    profile.run().ok();
    assert_eq!((&scores(profile), profile.hub().open_count()), (expected, 0));
    assert_has(&profile.play(&OWNER, &shoot("C1")), "at C1");
    profile.verify();
}

#[test]
fn every_damaged_file_can_be_restored_or_done_without() {
    let profile = Profile::new();
    play_with_alice_everywhere(&profile);
    let (rewind, issues, expected) =
        (profile.save_point(), profile.hub().issues.clone(), scores(&profile));
    let alices =
        profile.git(&["grep", "-l", "^{\"login\":\"alice", "main", "--", ".battleship/players"]);
    let (alices, state) = (alices.trim_start_matches("main:"), profile.file(STATE));
    let game = ".battleship/games/0/1.json";
    for (files, content) in [
        (&[STATE][..], Some("<<<<<<< HEAD".to_owned())),
        (&[STATE], Some(state.replace("\"hit\"", "\"miss\""))),
        (&[STATE], None),
        (&[alices], Some("{".to_owned())),
        (&[alices], None),
        (&[game, ".battleship/replays/0/2.md"], None),
    ] {
        for is_restored in [true, false] {
            rewind();
            profile.hub().issues.clone_from(&issues);
            profile.push(|checkout| match &content {
                Some(content) => checkout.write(files[0], content),
                None => drop(checkout.git(&[&["rm"], files].concat())),
            });
            let message = stop(&profile, "Restore it from an earlier commit");
            if is_restored {
                rewind();
            } else {
                assert_has(&follow(&profile, &message), "warning: ");
            }
            assert_goes_on(&profile, &expected);
        }
    }
}

#[test]
fn the_game_goes_on_once_the_settings_the_readme_or_the_branch_are_mended() {
    let profile = Profile::new();
    play_with_alice_everywhere(&profile);
    let expected = scores(&profile);
    profile.configure("theme = 'occean'");
    stop(&profile, "Did you mean `ocean`?");
    profile.configure(&format!("theme = 'ocean'\n{ALL_HITS}"));

    profile.push_file("README.md", "A new bio");
    let message = stop(&profile, "markers are gone");
    let markers = regex::Regex::new("<!--.*?-->").unwrap();
    profile.push_file(
        "README.md",
        markers
            .find_iter(&message)
            .map(|marker| format!("{}\n", marker.as_str()))
            .collect::<String>(),
    );

    profile.hook("pre-receive", "echo 'GH006: Protected branch update failed' >&2; exit 1");
    stop(&profile, "allow direct pushes");
    profile.hook("pre-receive", "exit 0");
    assert_goes_on(&profile, &expected);
}

#[test]
#[ignore = "needs mongod"]
fn an_older_dump_stops_the_game_and_can_be_gone_on_from() {
    for (title, collections, message) in [
        ("battleship|shoot|B1", 0..3, "it is an older copy"),
        ("battleship|new", 0..3, "it is an older copy"),
        ("battleship|shoot|B1", 1..2, "`players` is damaged: it is an older copy"),
    ] {
        let profile = Profile::on_mongodb();
        let mongod = profile.mongod().unwrap();
        play_with_alice_everywhere(&profile);
        let (dump, before) = (mongod.dump(), scores(&profile));
        profile.play(&OWNER, title);
        // With only the scores restored, the game still has the move.
        let expected = if collections.len() == 1 { scores(&profile) } else { before };
        mongod.restore(&dump[collections]);
        assert_has(&follow(&profile, &stop(&profile, message)), "warning: ");
        assert_goes_on(&profile, &expected);
    }
}

#[test]
#[ignore = "needs mongod"]
fn a_damaged_database_gives_up_what_it_has() {
    let profile = Profile::on_mongodb();
    let mongod = profile.mongod().unwrap();
    play_with_alice_everywhere(&profile);
    let (rewind, dump, issues, expected) =
        (profile.save_point(), mongod.dump(), profile.hub().issues.clone(), scores(&profile));
    let set = |collection: &str, fields: Document| doc! { "update": collection, "updates": [{ "q": {}, "u": { "$set": fields } }] };
    for damage in [
        set("state", doc! { "state.round": "gone" }),
        set("state", doc! { "fleet": [] }),
        set("players", doc! { "hits": "many" }),
        doc! { "drop": "players" },
        doc! { "delete": "players", "deletes": [{ "q": { "login": "bob-demo" }, "limit": 1 }] },
        doc! { "delete": "players", "deletes": [{ "q": { "login": "alice-demo" }, "limit": 1 }] },
    ] {
        rewind();
        profile.hub().issues.clone_from(&issues);
        mongod.restore(&dump);
        mongod.command("battleship", damage);
        let message = stop(&profile, "is damaged");
        assert!(!message.contains("\"many\""), "a damaged score is quoted: {message}");
        follow(&profile, &message);
        assert_goes_on(&profile, &expected);
    }
}

#[test]
#[ignore = "needs mongod"]
fn scores_from_before_a_player_was_forgotten_do_not_bring_them_back() {
    let profile = Profile::on_mongodb();
    let mongod = profile.mongod().unwrap();
    profile.configure(ALL_HITS);
    profile.play(&ALICE, &shoot("A1"));
    profile.play(&BOB, &shoot("B1"));
    let dump = mongod.dump();
    profile.play(&ALICE, "battleship|forget");
    mongod.restore(&dump[1..2]);
    assert_has(&follow(&profile, &stop(&profile, "it is an older copy")), "warning: ");
    assert_goes_on(&profile, &json!([["bob-demo", 1, 1]]));
    assert!(!format!("{:?}", mongod.documents("players")).contains("alice"));
}

#[test]
#[ignore = "needs mongod"]
fn a_document_that_is_not_whole_or_not_ours_is_left_behind_as_it_is() {
    let profile = Profile::on_mongodb();
    let mongod = profile.mongod().unwrap();
    play_with_alice_everywhere(&profile);
    let expected = scores(&profile);
    let unset = doc! { "q": { "login": "alice-demo" }, "u": { "$unset": { "login": 1 } } };
    let foreign = doc! { "_id": "zz", "shots": 5, "hits": 100 };
    mongod.command("battleship", doc! { "update": "players", "updates": [unset] });
    mongod.command("battleship", doc! { "insert": "players", "documents": [foreign] });
    stop(&profile, "name an empty database in MONGODB_URI");
    let (dump, backup) = (mongod.dump(), partial_export(&profile));
    profile.set_uri(&mongod.uri("empty"));
    let checkout = profile.checkout();
    checkout.import(&backup, &["--force"]).ok();
    checkout.push();
    assert_goes_on(&profile, &expected);
    assert_eq!(mongod.dump(), dump);
}

#[test]
#[ignore = "needs mongod"]
fn a_force_push_from_before_the_move_to_mongodb_needs_a_remedy_only_without_the_ref() {
    let profile = Profile::on_mongodb();
    profile.set_uri("");
    play_with_alice_everywhere(&profile);
    let old = profile.tip();
    profile.play(&BOB, &shoot("B1"));
    profile.set_uri(&profile.mongod().unwrap().uri(""));
    profile.play(&BOB, &shoot("C1"));
    let expected = scores(&profile);
    profile.git(&["update-ref", "refs/heads/main", &old]);
    profile.run().ok();
    assert_eq!(scores(&profile), expected);

    profile.git(&["update-ref", "refs/heads/main", &old]);
    profile.git(&["update-ref", "-d", COPY]);
    follow(&profile, &stop(&profile, "as after a force-push"));
    assert_goes_on(&profile, &expected);
}

#[test]
#[ignore = "needs mongod"]
fn a_wiped_database_a_broken_off_import_and_a_lost_secret_are_mended_as_the_messages_say() {
    let profile = Profile::on_mongodb();
    let mongod = profile.mongod().unwrap();
    play_with_alice_everywhere(&profile);
    let (expected, checkout) = (scores(&profile), profile.checkout());
    let file = checkout.scratch.path().join("saved.json").display().to_string();
    checkout.battleship(&["export", &file]).ok();

    mongod.wipe();
    follow(&profile, &stop(&profile, "it was wiped").replace("FILE", &file));
    mongod.tamper(doc! { "filling": "import" });
    stop(&profile, "did not finish");
    assert_has(&partial_export(&profile), "alice-demo");
    follow(&profile, &format!("`battleship import {file}`"));
    profile.set_uri("");
    stop(&profile, "MONGODB_URI is not set");
    profile.set_uri(&mongod.uri(""));
    assert_goes_on(&profile, &expected);
}

#[test]
#[ignore = "needs mongod"]
fn another_repositorys_game_is_not_replaced_even_by_force() {
    let (theirs, ours) = (Profile::on_mongodb(), Profile::new());
    let mongod = theirs.mongod().unwrap();
    theirs.play(&ALICE, &shoot("B4"));
    ours.hub().repository_id = 501;
    play_with_alice_everywhere(&ours);
    let (dump, backup, expected) = (mongod.dump(), ours.checkout().export(), scores(&ours));
    ours.set_uri(&mongod.uri(""));
    stop(&ours, "or an empty one");
    ours.checkout().import(&backup, &["--force"]).fails_with("holds another game");
    assert_eq!(mongod.dump(), dump);
    ours.set_uri(&mongod.uri("empty"));
    assert_goes_on(&ours, &expected);
}

#[test]
#[ignore = "needs mongod"]
fn the_original_bots_scores_are_read_and_played_on_from() {
    let (profile, mongod) = (Profile::new(), Mongod::start(&[]));
    let players = [
        doc! { "_id": "1001", "name": "alice-old", "total": 60, "hit": 4 },
        doc! { "_id": "1002", "name": "bob-demo", "total": 9.0, "hit": 4_i64 },
        doc! { "_id": "1003", "name": "carol-demo", "total": 1 },
    ];
    let data = [
        doc! { "_id": "stats", "total_moves": 75, "total_games": 3 },
        doc! { "_id": "current_game", "board": 7 },
    ];
    mongod.restore(&[("players", players.to_vec()), ("data", data.to_vec())]);
    profile.configure(ALL_HITS);
    profile.set_uri(&mongod.uri(""));
    let backup = profile.checkout().export();

    for uri in [String::new(), mongod.uri("readme-battleship")] {
        profile.set_uri(&uri);
        let checkout = profile.checkout();
        checkout.import(&backup, &["--force"]).ok();
        checkout.push();
        assert_has(&profile.verify(), "75 shots, 3 finished games and 3 players");
        assert_eq!(
            scores(&profile),
            json!([["bob-demo", 4, 9], ["alice-old", 4, 60], ["carol-demo", 0, 1]])
        );
        assert_has(&profile.play(&ALICE, &shoot("A1")), "**1st of 3**, with 5 hits in 61 shots");
        profile.play(&BOB, "battleship|forget");
        assert_has(&profile.verify(), "76 shots");
    }
    assert_eq!(
        [mongod.documents("players"), mongod.documents("data")],
        [players.to_vec(), data.to_vec()]
    );
}
