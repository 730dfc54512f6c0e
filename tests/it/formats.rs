//! Stored games: every released format opens whole, and a damaged one stops the game.
//!
//! The fixtures were written by the release that brought in their format. Never edit one.

use mongodb::bson::{Document, doc};
use serde_json::{Value, json};

use crate::support::{process::command, *};

fn folder(format: u8) -> String {
    format!("{}/tests/fixtures/format-{format}", env!("CARGO_MANIFEST_DIR"))
}

fn fixture(format: u8, name: &str) -> String {
    std::fs::read_to_string(format!("{}/{name}", folder(format))).unwrap()
}

fn install(profile: &Profile, format: u8, files: &str) {
    profile.push(|checkout| {
        let mut copy = command("cp", folder(format).as_ref());
        process::finish(copy.args(["-R", files]).arg(checkout.path.join(".battleship"))).ok();
        checkout.write("README.md", MARKERS);
    });
}

fn from_the_repository(format: u8) -> Profile {
    let profile = Profile::new();
    install(&profile, format, "repository");
    profile
}

fn from_a_backup(format: u8) -> Profile {
    let profile = Profile::new();
    let checkout = profile.checkout();
    checkout.write("README.md", MARKERS);
    checkout.commit();
    checkout.import(&fixture(format, "backup.json"), &[]).ok();
    checkout.push();
    profile
}

fn from_mongodb(format: u8) -> Profile {
    let profile = Profile::on_mongodb();
    install(&profile, format, "link");
    for collection in ["state", "players", "games"] {
        let lines = fixture(format, &format!("mongodb/{collection}.jsonl"));
        let documents: Vec<Document> =
            lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        profile
            .mongod()
            .unwrap()
            .command("battleship", doc! { "insert": collection, "documents": documents });
    }
    profile
}

/// Opens the fixture's issues again, so that the run sends every reply of its outbox. Gives the
/// replies' headlines, and the README.
fn resend(profile: &Profile, inbox: &Value) -> String {
    let issues = inbox["handled"][0][1].as_u64().unwrap();
    for _ in 0..issues {
        profile.open(&ALICE, "battleship|help");
    }
    profile.drain();
    let replies = (1..=issues).flat_map(|issue| profile.replies(issue));
    let headlines: Vec<_> = replies.map(|reply| as_read(reply.lines().next().unwrap())).collect();
    format!("{}\n{}", headlines.join("\n"), without_tiles(&profile.readme()))
}

/// Asserts that the store has all that this backup of format 1 or 2 has. The outbox's reports have
/// changed shape, and are checked by the replies that they give.
fn assert_holds(profile: &Profile, backup: &Value) {
    let (mut old, mut new): (_, Value) =
        (backup.clone(), serde_json::from_str(&profile.checkout().export()).unwrap());
    let ledger = old["state"].as_object_mut().unwrap().remove("ledger").unwrap();
    let owed = |inbox: &Value| {
        let entries = inbox["outbox"].as_array().unwrap().iter();
        entries
            .map(|entry| json!([entry["issue"], entry["comment"], entry["player"]]))
            .collect::<Value>()
    };
    assert_eq!(
        (owed(&new["inbox"]), &new["inbox"]["handled"]),
        (owed(&ledger), &ledger["handled"])
    );
    for (stored, field) in [(&mut old, "is_followed"), (&mut new, "lists")] {
        remove_everywhere(stored, field);
    }
    assert_eq!((&new["state"], &new["archive"]), (&old["state"], &old["archive"]));
}

fn remove_everywhere(value: &mut Value, field: &str) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| remove_everywhere(item, field)),
        Value::Object(fields) => {
            fields.remove(field);
            fields.values_mut().for_each(|value| remove_everywhere(value, field));
        }
        _ => {}
    }
}

/// Nothing is lost, every waiting reply can be sent, and the games go on.
fn assert_format_1_opens_whole(profile: &Profile) {
    let mut backup: Value = serde_json::from_str(&fixture(1, "backup.json")).unwrap();
    // The migration finds these two threads.
    backup["state"]["duels"]["live"][0]["thread"] = 55.into();
    backup["state"]["duels"]["challenges"][0]["thread"] = 58.into();
    assert_holds(profile, &backup);
    profile.verify();
    insta::assert_snapshot!("format_1", resend(profile, &backup["state"]["ledger"]));

    profile.play(&BOB, &shoot("H8"));
    assert_eq!(profile.status()["totals"]["shots"], backup["state"]["shots"].as_u64().unwrap() + 1);
    assert_has(&profile.play(&ALICE, &duel("H8")), "Duel 4");
    assert_has(&profile.say(55, &ALICE, "A8 B8"), "Duel 4");
    assert_has(&profile.say(58, &OWNER, "accept"), "Duel 5 has begun");
    assert_has(&profile.file(STATE), r#""format": 4"#);
    profile.verify();
}

fn assert_format_2_opens_whole(profile: &Profile) {
    let backup = serde_json::from_str(&fixture(2, "backup.json")).unwrap();
    assert_holds(profile, &backup);
    profile.verify();
    insta::assert_snapshot!("format_2", resend(profile, &backup["state"]["ledger"]));

    // Alice's list was waiting for her turns.
    let thread = profile.status()["duels"][0]["issue"].as_u64().unwrap();
    assert_has(
        &as_read(&profile.say(thread, &BOB, "A1 B1")),
        "**alice-demo fires here**\n💥 **B1 hit** · 💥 **C1 hit**",
    );
    // Her score does not list her games.
    profile.play(&ALICE, "battleship|forget");
    crate::forgetting::assert_alice_is_nowhere(profile);
    profile.verify();
}

/// For format 3 or a later one.
fn assert_opens_whole(format: u8, profile: &Profile) {
    let mut backup: Value = serde_json::from_str(&fixture(format, "backup.json")).unwrap();
    // A hint that is still owed no longer repeats the comment. It says what can be written instead.
    for entry in backup["inbox"]["outbox"].as_array_mut().unwrap() {
        if let Some(hint) = entry.pointer_mut("/ruling/hint") {
            *hint = json!({});
        }
    }
    let exported: Value = serde_json::from_str(&profile.checkout().export()).unwrap();
    for part in ["/state", "/archive", "/inbox/outbox", "/inbox/handled"] {
        assert_eq!(exported.pointer(part).unwrap(), backup.pointer(part).unwrap(), "{part}");
    }
    profile.verify();
    insta::assert_snapshot!(format!("format_{format}"), resend(profile, &backup["inbox"]));
    assert_has(&profile.play(&BOB, &duel("A1")), "Duel 1");
    profile.verify();
}

#[test]
fn what_format_2_answered_without_saving_stays_decided_and_what_waited_is_played() {
    let profile = from_the_repository(2);
    for issue in 1..=9 {
        profile.open(&ALICE, "battleship|help");
        profile.hub().close(issue, &github::ACTIONS);
    }
    let refusal = |to: &str| {
        format!("### Paused\n\n<!-- battleship:sender 7 -->\n<!-- battleship:reply{to} -->")
    };
    let (issue, comment) = (profile.open(&BOB, &shoot("C1")), profile.comment(1, &BOB, "C1"));
    profile.comment(issue, &github::ACTIONS, &refusal(""));
    profile.hub().close(issue, &github::ACTIONS);
    profile.comment(1, &github::ACTIONS, &refusal(&format!(" comment {comment}")));
    let shots = profile.status()["totals"]["shots"].as_u64().unwrap();
    let waiting = (profile.comment(1, &BOB, "D1"), profile.open(&BOB, "battleship|stats"));

    profile.drain();
    profile.hub().reopen(issue);
    profile.drain();
    assert_has(&profile.reply_to(1, waiting.0), "at D1");
    profile.reply(waiting.1);
    assert_eq!(profile.status()["totals"]["shots"], shots + 1);
    assert_has(&profile.reply(issue), "Paused");
}

#[test]
fn every_format_opens_from_the_repository() {
    assert_format_1_opens_whole(&from_the_repository(1));
    assert_format_2_opens_whole(&from_the_repository(2));
    for format in [3, 4] {
        assert_opens_whole(format, &from_the_repository(format));
    }
}

#[test]
fn an_event_of_format_4_opens_whole() {
    let text = fixture(4, "event-backup.json");
    let checkout = Profile::new().checkout();
    checkout.import(&text, &[]).ok();
    let [before, after]: [Value; 2] =
        [text, checkout.export()].map(|text| serde_json::from_str(&text).unwrap());
    for part in ["/state", "/archive", "/inbox/hinted", "/inbox/announced", "/inbox/winners_issue"]
    {
        assert_eq!(after.pointer(part).unwrap(), before.pointer(part).unwrap(), "{part}");
    }
    assert_has(
        &checkout.battleship(&["standings", "--season", "Cup"]).ok(),
        "1. alice-demo: 2 hits",
    );
}

#[test]
fn every_format_opens_from_a_backup() {
    assert_format_1_opens_whole(&from_a_backup(1));
    assert_format_2_opens_whole(&from_a_backup(2));
    for format in [3, 4] {
        assert_opens_whole(format, &from_a_backup(format));
    }
}

#[test]
#[ignore = "needs mongod"]
fn every_format_opens_from_mongodb() {
    let profile = from_mongodb(1);
    assert_format_1_opens_whole(&profile);
    let format = profile.mongod().unwrap().documents("state")[0].get_i64("format").unwrap();
    assert_eq!(format, 4, "or an older release would take the document for its own");
    assert_format_2_opens_whole(&from_mongodb(2));
    for format in [3, 4] {
        assert_opens_whole(format, &from_mongodb(format));
    }
}

/// Puts format 3's game on a branch of its own, as that release left it.
fn put_format_3_on(profile: &Profile, branch: &str) {
    let checkout = profile.checkout();
    checkout.git(&["switch", "--orphan", branch]);
    let mut copy = command("cp", folder(3).as_ref());
    process::finish(copy.args(["-R", "repository"]).arg(checkout.path.join(".battleship"))).ok();
    checkout.write("README.md", MARKERS);
    checkout.write(".battleship/board.svg", "<svg/>");
    checkout.commit();
    checkout.git(&["push", "origin", branch]);
}

#[test]
fn a_game_of_format_3_is_found_wherever_the_upgrade_puts_the_branch() {
    let shots =
        serde_json::from_str::<Value>(&fixture(3, "backup.json")).unwrap()["state"]["shots"]
            .clone();
    for settings in ["", "branch = 'battleship'", "branch = 'sea'"] {
        // The default branch has an old copy, with more moves from before a fresh start.
        let profile = from_the_repository(1);
        put_format_3_on(&profile, "battleship");
        profile.configure(settings);
        profile.run().ok();
        assert_eq!(profile.status()["totals"]["shots"], shots, "{settings}");
        profile.verify();
    }
}

#[test]
fn a_clone_from_before_the_upgrade_cannot_take_the_game_back() {
    let profile = from_the_repository(3);
    let clone = profile.full_clone();
    profile.run().ok();
    profile.rewrite(|backup| backup["state"]["followers"] = json!([{"login": "carol-demo"}]));
    profile.run().ok();
    clone.force_push();
    profile.run().ok();
    assert_has(&profile.file(STATE), "carol-demo");
}

#[test]
fn damaged_or_newer_files_stop_the_game_and_change_nothing() {
    let profile = Profile::new();
    profile.configure(ALL_HITS);
    profile.play(&ALICE, &shoot("A1"));
    let (sound, rewind, files) = (profile.file(STATE), profile.save_point(), profile.files());
    let scores = files.lines().find(|path| path.contains("players")).unwrap();

    for (path, content, cause) in [
        (
            STATE,
            Some(r#"{"format": 5, "anything": []}"#.to_owned()),
            "has format 5, from a newer version",
        ),
        (
            STATE,
            Some(sound.replace(" \"state\"", "<<<<<<< HEAD\n \"state\"")),
            "state.json is damaged: key must be a string at line 6",
        ),
        (STATE, Some(String::new()), "state.json is damaged"),
        (STATE, Some(sound.replace("\"A1\"", "\"J9\"")), "J9 is off the board"),
        (STATE, Some(sound.replace("\"width\": 3", "\"width\": 30")), "from 1 to 10"),
        (STATE, Some(sound.replace("\"hit\"", "\"miss\"")), "no layout of the fleet agrees"),
        (STATE, None, "it is missing, though scores remain"),
        (scores, Some("{".to_owned()), ".jsonl is damaged"),
        (scores, Some(String::new()), "its score for alice-demo"),
        (scores, None, "it has 0 files of scores, not 1"),
    ] {
        rewind();
        profile.push(|checkout| match content {
            Some(content) => checkout.write(path, content),
            None => drop(checkout.git(&["rm", path])),
        });
        profile.assert_stops(cause);
    }
}
