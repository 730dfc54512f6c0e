//! What only the MongoDB store does.

use std::net::TcpListener;

use mongodb::bson::doc;

use crate::support::{
    mongo::Mongod,
    process::{Running, finish, free_port, wait_until},
    *,
};

#[test]
#[ignore = "needs mongod"]
fn the_database_holds_the_fleet_the_games_and_the_players() {
    let profile = Profile::on_mongodb();
    let mongod = profile.mongod().unwrap();
    profile.run().ok();
    let fleet = mongod.documents("state")[0].get_array("fleet").unwrap().clone();
    let cells =
        fleet.iter().flat_map(|ship| ship.as_array().unwrap()).map(|cell| cell.as_str().unwrap());
    for (index, cell) in cells.enumerate() {
        profile.open(&User::numbered(index % 7), &shoot(cell));
    }
    profile.run().ok();

    assert_has(&profile.readme(), "won game 1. It took 17 shots");
    assert_eq!(mongod.documents("players").len(), 7);
    let revealed = mongod.documents("games")[0].get_array("fleets").unwrap()[0].clone();
    assert_eq!(*revealed.as_document().unwrap().get_array("ships").unwrap(), fleet);
    assert_eq!(profile.files().matches(".json").count(), 1, "only the link is public");

    mongod.command("battleship", doc! { "profile": 2 });
    assert_eq!(profile.status()["leaderboard"].as_array().unwrap().len(), 5);
    let operations = mongod.documents("system.profile");
    let plans: Vec<_> =
        operations.iter().filter_map(|operation| operation.get_str("planSummary").ok()).collect();
    assert!(
        plans.contains(&"IXSCAN { hits: -1, since: 1 }") && !plans.contains(&"COLLSCAN"),
        "{plans:?}"
    );
}

#[test]
#[ignore = "needs mongod"]
fn setting_the_uri_carries_the_game_and_the_scores_over() {
    let (profile, mongod) = (Profile::new(), Mongod::start(&[]));
    profile.configure(ALL_HITS);
    for (user, cell) in [(ALICE, "A1"), (BOB, "B1"), (ALICE, "C1"), (BOB, "A1")] {
        profile.play(&user, &shoot(cell));
    }
    let (backup, readme) = (profile.checkout().export(), profile.readme());

    profile.set_uri(&mongod.uri("named"));
    profile.run().ok();
    assert_eq!((profile.checkout().export(), profile.readme()), (backup, readme));
    assert_has(&profile.play(&BOB, &shoot("B1")), "**1st of 2**, with 3 hits in 3 shots");
    assert_eq!(mongod.command("named", doc! { "count": "players" }).get_i32("n").unwrap(), 2);

    profile.set_uri("");
    profile.assert_stops("MONGODB_URI is not set");
}

#[test]
#[ignore = "needs mongod"]
fn a_local_move_that_carries_the_game_over_survives_a_failed_commit() {
    let (checkout, mongod) = (Profile::new().checkout(), Mongod::start(&[]));
    let play = |cell, uri: &str| {
        let mut command = checkout.command(&["move", &shoot(cell), "--player", "alice"]);
        finish(command.env("MONGODB_URI", uri))
    };
    play("A1", "").ok();
    checkout.write(".git/index.lock", "");
    play("B1", &mongod.uri("")).fails_with("cannot commit");
    std::fs::remove_file(checkout.path.join(".git/index.lock")).unwrap();
    assert_has(&play("C1", &mongod.uri("")).ok(), "**Game 1** · 3 shots");
}

#[test]
#[ignore = "needs mongod"]
fn reading_a_game_that_is_half_carried_over_writes_nothing() {
    let profile = Profile::on_mongodb();
    let mongod = profile.mongod().unwrap();
    profile.set_uri("");
    profile.play(&BOB, &shoot("A1"));
    let rewind = profile.save_point();

    // What a run leaves that dies after it has inserted the state document.
    profile.set_uri(&mongod.uri(""));
    profile.run().ok();
    rewind();
    mongod.tamper(doc! { "filling": "repository" });
    mongod.command("battleship", doc! { "drop": "players" });

    let documents = || ["state", "players"].map(|name| mongod.documents(name));
    let before = documents();
    assert_has(&profile.verify(), "1 shot, 0 finished games and 1 player");
    assert_has(&profile.checkout().export(), "bob-demo");
    assert_eq!(documents(), before);

    profile.play(&ALICE, &shoot("B1"));
    assert_eq!(mongod.documents("players").len(), 2);
}

#[test]
fn an_unusable_uri_is_a_clear_error_that_shows_no_part_of_it() {
    let profile = Profile::new();
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let issue = profile.open(&ALICE, &shoot("B4"));
    let runs = [
        (
            format!("mongodb://captain:hunter2@127.0.0.1:{}/vault", free_port()),
            "cannot reach MongoDB",
        ),
        (
            format!(
                "mongodb://captain:hunter2@{}/vault?serverSelectionTimeoutMS=900000",
                silent.local_addr().unwrap()
            ),
            "cannot reach MongoDB",
        ),
        ("mongodb://captain:hunter2@x@127.0.0.1/vault".to_owned(), "not a valid connection string"),
        (
            "mongodb://captain:hunter2@127.0.0.1/?socketTimeoutMS=5".to_owned(),
            "option socketTimeoutMS",
        ),
        ("mongodb://captain:hunter2@127.0.0.1/?vault=1".to_owned(), "an option after the ?"),
        ("captain:hunter2@127.0.0.1/vault".to_owned(), "not a valid connection string"),
    ]
    .map(|(uri, cause)| {
        let checkout = profile.checkout();
        (Running::start(profile.workflow(&checkout).env("MONGODB_URI", uri)), checkout, cause)
    });
    for (run, checkout, cause) in runs {
        let outcome = run.finish();
        assert_has(&outcome.stderr, cause);
        let issues: String =
            profile.own_issues().into_iter().filter_map(|issue| issue.body).collect();
        assert_has(&issues, "MongoDB");
        let shown = outcome.stdout + &outcome.stderr + &checkout.summary() + &issues;
        assert!(
            !["captain", "hunter2", "127.0.0.1", "vault"].iter().any(|part| shown.contains(part)),
            "{shown}"
        );
    }
    assert_eq!(profile.hub().issue(issue).closed, None);
}

#[test]
#[ignore = "needs mongod"]
fn a_wrong_password_is_named() {
    let profile = Profile::on_mongodb();
    profile.set_uri(&profile.mongod().unwrap().uri("").replace("//", "//captain:hunter2@"));
    profile.assert_stops("user name or password in MONGODB_URI was refused");
}

#[test]
#[ignore = "needs mongod"]
fn a_damaged_newer_older_or_wiped_database_stops_the_game() {
    let profile = Profile::on_mongodb();
    let mongod = profile.mongod().unwrap();
    profile.play(&ALICE, &shoot("B4"));
    let sound = mongod.documents("state").remove(0);
    for (fields, cause) in [
        (doc! { "format": 5 }, "from a newer version"),
        (doc! { "state.round": "gone" }, "the game in MongoDB is damaged"),
        (doc! { "fleet": [] }, "its fleet does not agree"),
        (doc! { "state.shots": 0 }, "it is an older copy"),
    ] {
        mongod.tamper(fields);
        profile.assert_stops(cause);
        mongod.tamper(sound.clone());
    }
    mongod.command("battleship", doc! { "drop": "players" });
    profile.assert_stops("`players` is damaged");
    mongod.wipe();
    profile.assert_stops("it was wiped");
}

#[test]
#[ignore = "needs mongod"]
fn another_repositorys_database_is_not_touched() {
    let (theirs, ours) = (Profile::on_mongodb(), Profile::new());
    let mongod = theirs.mongod().unwrap();
    theirs.play(&ALICE, &shoot("B4"));
    ours.hub().repository_id = 501;
    ours.set_uri(&mongod.uri(""));
    ours.assert_stops("holds another game");

    ours.set_uri(&mongod.uri("ours"));
    ours.run().ok();
    ours.set_uri(&mongod.uri(""));
    ours.assert_stops("holds another game");
    assert_eq!(theirs.shot_issues(), [1]);
}

#[test]
#[ignore = "needs mongod"]
fn another_programs_documents_are_never_changed_even_by_force() {
    let profile = Profile::on_mongodb();
    let mongod = profile.mongod().unwrap();
    profile.set_uri("");
    profile.play(&ALICE, &shoot("B4"));
    let backup = profile.checkout().export();
    profile.set_uri(&mongod.uri(""));

    for (collection, document) in [
        ("players", doc! { "_id": "1001", "name": "alice", "total": 9, "hit": 4 }),
        ("games", doc! { "_id": 1, "game": "chess" }),
        ("state", doc! { "_id": "shared", "format": 1 }),
        ("state", doc! { "_id": "settings" }),
    ] {
        mongod.wipe();
        mongod.command("battleship", doc! { "insert": collection, "documents": [&document] });
        let message = format!("`{collection}` holds documents that battleship did not write");
        profile.assert_stops(&message);
        for flags in [&[][..], &["--force"]] {
            profile.checkout().import(&backup, flags).fails_with(&message);
        }
        let all = ["state", "players", "games"].map(|name| mongod.documents(name)).concat();
        assert_eq!(all, [document]);
    }

    // What the message says to do.
    profile.set_uri(&mongod.uri("readme-battleship"));
    profile.run().ok();
    assert_eq!(profile.status()["totals"]["shots"], 2);
}

#[test]
#[ignore = "needs mongod"]
fn a_backlog_survives_the_death_of_a_replica_sets_primary() {
    let mut members = [(); 3].map(|()| Mongod::start(&["--replSet", "set", "--oplogSize", "50"]));
    let hosts = members.each_ref().map(|member| format!("127.0.0.1:{}", member.port));
    let listed: Vec<_> =
        (0..).zip(&hosts).map(|(id, host)| doc! { "_id": id, "host": host }).collect();
    let settings = doc! { "electionTimeoutMillis": 3000, "heartbeatIntervalMillis": 300 };
    members[0].command(
        "admin",
        doc! { "replSetInitiate": { "_id": "set", "members": listed, "settings": settings } },
    );
    let role = |member: &Mongod, role| {
        member.command("admin", doc! { "hello": 1 }).get_bool(role).unwrap()
    };
    wait_until("the set is whole", || {
        members.iter().filter(|member| role(member, "secondary")).count() == 2
    });
    // New members have no vote until the primary has seen them catch up.
    wait_until("all can vote", || {
        let status = members[0].command("admin", doc! { "replSetGetStatus": 1 });
        status.get_i32("votingMembersCount").ok() == Some(3)
            && members.iter().any(|member| role(member, "isWritablePrimary"))
    });

    let profile = Profile::new();
    profile.configure("[rules]\npreset = 'classic'");
    profile.set_uri(&format!("mongodb://{}/?replicaSet=set", hosts.join(",")));
    // Sixteen cells of the 100 cannot win, and two accounts make several batches of the rest.
    let issues: Vec<_> = (cells().take(16).cycle().take(50).enumerate())
        .map(|(index, cell)| profile.open(&[ALICE, BOB][index % 2], &shoot(&cell)))
        .collect();
    let primary = members.iter().position(|member| role(member, "isWritablePrimary")).unwrap();

    let checkout = profile.checkout();
    let mut workflow = profile.workflow(&checkout);
    let run = Running::start(&mut workflow);
    wait_until("the backlog is being answered", || profile.hub().open_count() < issues.len());
    members[primary].kill();
    assert!(profile.hub().open_count() > 0, "the backlog drained before the kill");
    run.finish();
    profile.drain();

    for &issue in &issues {
        profile.reply(issue);
    }
    assert_eq!(profile.shot_issues(), issues[..16]);
    assert_has(&profile.readme(), "shots-16-");
}
