//! Stored games: every released format opens whole, and a damaged one stops the game.
//!
//! The fixtures were written by the release that brought in their format. Never edit one.

use mongodb::bson::{Document, doc};

use crate::support::{process::command, *};

const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1");

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{FORMAT_1}/{name}")).unwrap()
}

fn install(profile: &Profile, folder: &str) {
    profile.push(|checkout| {
        process::finish(
            command("cp", FORMAT_1.as_ref())
                .args(["-R", folder])
                .arg(checkout.path.join(".battleship")),
        )
        .ok();
        checkout.write("README.md", "<!-- battleship:start -->\n<!-- battleship:end -->\n");
    });
}

/// Nothing is lost, every waiting reply can be sent, and the game goes on.
fn assert_opens_whole(profile: &Profile) {
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let backup = json(&fixture("backup.json"));
    assert_eq!(json(&profile.checkout().export()), backup);

    profile.verify();

    let waiting = backup["state"]["ledger"]["outbox"].as_array().unwrap().len() as u64;
    for _ in 0..waiting {
        profile.open(&ALICE, "battleship|help");
    }
    profile.run().ok();
    let mut headlines: Vec<_> = (1..=waiting)
        .map(|issue| profile.reply(issue).lines().next().unwrap().to_owned())
        .collect();
    headlines.push(without_tiles(&profile.readme()));
    insta::assert_snapshot!("format_1", headlines.join("\n"));

    profile.play(&BOB, &shoot("H8"));
    assert_eq!(profile.status()["totals"]["shots"], backup["state"]["shots"].as_u64().unwrap() + 1);
    assert_has(&profile.play(&ALICE, &duel("H8")), "Duel 4");
    profile.verify();
}

#[test]
fn format_1_opens_from_the_repository() {
    let profile = Profile::new();
    install(&profile, "repository");
    assert_opens_whole(&profile);
}

#[test]
fn format_1_opens_from_a_backup() {
    let profile = Profile::new();
    let checkout = profile.checkout();
    checkout.write("README.md", "<!-- battleship:start -->\n<!-- battleship:end -->\n");
    checkout.commit();
    checkout.import(&fixture("backup.json"), &[]).ok();
    checkout.push();
    assert_opens_whole(&profile);
}

#[test]
#[ignore = "needs mongod"]
fn format_1_opens_from_mongodb() {
    let profile = Profile::on_mongodb();
    install(&profile, "link");
    for collection in ["state", "players", "games"] {
        let lines = fixture(&format!("mongodb/{collection}.jsonl"));
        let documents: Vec<Document> =
            lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        profile
            .mongod()
            .unwrap()
            .command("battleship", doc! { "insert": collection, "documents": documents });
    }
    assert_opens_whole(&profile);
}

#[test]
fn damaged_or_newer_files_stop_the_game_and_change_nothing() {
    let profile = Profile::new();
    profile.configure(ALL_HITS);
    profile.play(&ALICE, &shoot("A1"));
    let (sound, tip, files) = (profile.file(STATE), profile.tip(), profile.files());
    let scores = files.lines().find(|path| path.contains("players")).unwrap();

    for (path, content, cause) in [
        (
            STATE,
            Some(r#"{"format": 2, "anything": []}"#.to_owned()),
            "has format 2, from a newer version",
        ),
        (
            STATE,
            Some(sound.replace(" \"state\"", "<<<<<<< HEAD\n \"state\"")),
            "state.json is damaged: key must be a string at line 4",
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
        profile.git(&["update-ref", "refs/heads/main", &tip]);
        profile.push(|checkout| match content {
            Some(content) => checkout.write(path, content),
            None => drop(checkout.git(&["rm", path])),
        });
        profile.assert_stops(cause);
    }
}
