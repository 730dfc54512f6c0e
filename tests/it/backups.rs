//! `export` and `import`.

use serde_json::Value;

use crate::support::{mongo::Mongod, *};

on_both_stores![
    a_backup_moves_to_another_repository,
    an_import_never_overwrites_a_game_unasked,
    importing_a_backup_again_commits_nothing,
    an_owners_files_in_the_games_folders_outlast_play_and_a_forced_import,
];

/// A finished game and a started one.
fn played(profile: &Profile) -> String {
    profile.configure(ALL_HITS);
    for (user, cell) in [(ALICE, "A1"), (BOB, "B1"), (ALICE, "C1"), (BOB, "A1")] {
        profile.open(&user, &shoot(cell));
    }
    profile.run().ok();
    profile.checkout().export()
}

fn without_inbox(backup: &str) -> serde_json::Value {
    let mut backup: serde_json::Value = serde_json::from_str(backup).unwrap();
    backup.as_object_mut().unwrap().remove("inbox").unwrap();
    backup
}

fn a_backup_moves_to_another_repository(profile: &Profile) {
    let old = Profile::new();
    old.hub().repository_id = 499;
    let backup = played(&old);

    let checkout = profile.checkout();
    assert_has(&checkout.import(&backup, &[]).ok(), "4 shots, 1 finished game and 2 players");
    assert_eq!(checkout.export(), backup);
    checkout.push();
    // Issue 1 was handled in the old repository, but this is another issue 1.
    assert_has(&profile.play(&BOB, &shoot("B1")), "with 3 hits in 3 shots");
}

fn an_import_never_overwrites_a_game_unasked(profile: &Profile) {
    let backup = played(profile);
    profile.play(&OWNER, "battleship|new");
    profile.checkout().import(&backup, &[]).fails_with("--force");
    profile.play(&User::numbered(1), &shoot("B1"));
    let checkout = profile.checkout();
    let newer = checkout.export();

    checkout.import(&backup, &[]).fails_with("--force");
    assert_eq!(checkout.export(), newer);
    checkout.import(&backup, &["--force"]).ok();
    assert_eq!(checkout.export(), backup);
}

fn importing_a_backup_again_commits_nothing(profile: &Profile) {
    let (backup, checkout) = (played(&Profile::new()), profile.checkout());
    let heads = [(); 2].map(|()| {
        checkout.import(&backup, &[]).ok();
        checkout.git(&["rev-parse", "HEAD"])
    });
    assert!(heads[0] != profile.tip() && heads[1] == heads[0]);
}

#[test]
fn a_damaged_backup_is_refused() {
    let profile = &Profile::new();
    let backup = played(&Profile::new());
    let without = |list: &str| {
        let mut backup: Value = serde_json::from_str(&backup).unwrap();
        backup["archive"][list].as_array_mut().unwrap().pop();
        backup.to_string()
    };
    let checkout = profile.checkout();
    for (damaged, cause) in [
        (backup[..backup.len() / 2].to_owned(), "EOF while parsing"),
        (backup.replace("\"format\": 4", "\"format\": 5"), "newer version"),
        (backup.replace("\"hit\"", "\"miss\""), "no layout of the fleet agrees"),
        (without("players"), "do not add up"),
        (without("games"), "games from 1 to 1"),
    ] {
        checkout.import(&damaged, &["--force"]).fails_with(cause);
    }
    checkout.battleship(&["status"]).fails_with("no game here yet");
}

#[test]
fn an_export_is_written_to_a_file() {
    let profile = Profile::new();
    let (backup, checkout) = (played(&profile), profile.checkout());
    assert_has(&checkout.battleship(&["export", "out.json"]).ok(), "Exported 4 shots");
    assert_eq!(checkout.read("out.json"), backup);
    checkout
        .battleship(&["export", "nowhere/out.json"])
        .fails_with("cannot write nowhere/out.json");
}

#[test]
fn a_partial_export_replaces_no_file_and_says_what_it_lacks() {
    let profile = Profile::new();
    let (backup, checkout) = (played(&profile), profile.checkout());
    checkout.write("good.json", &backup);
    checkout.write(".battleship/games/0/1.json", "{");
    for (file, remedy) in [("good.json", "left as it is"), ("new.json", "It can be imported")] {
        let outcome = checkout.battleship(&["export", file]);
        assert_eq!(outcome.code, Some(3));
        assert_has(&outcome.stderr, "games/0/1.json is damaged");
        assert_has(&outcome.stderr, remedy);
    }
    assert_eq!(checkout.read("good.json"), backup);
    assert_has(&checkout.read("new.json"), "alice-demo");
}

#[test]
#[ignore = "needs mongod"]
fn everything_moves_between_the_stores_in_both_directions() {
    let (profile, mongod) = (Profile::new(), Mongod::shared());
    let backup = played(&profile);
    let files = profile.git(&["ls-tree", "-r", "main", ".battleship/players", ".battleship/games"]);
    for uri in [mongod.uri(""), String::new()] {
        profile.set_uri(&uri);
        let checkout = profile.checkout();
        checkout.import(&backup, &[]).ok();
        checkout.push();
        assert_eq!(profile.checkout().export(), backup);
        // The run saves the imported game, and notes that the replies which it owed have been sent.
        profile.run().ok();
        assert_eq!(without_inbox(&profile.checkout().export()), without_inbox(&backup));
    }
    assert_eq!(
        profile.git(&["ls-tree", "-r", "main", ".battleship/players", ".battleship/games"]),
        files
    );
}

#[test]
#[ignore = "needs mongod"]
fn an_export_holds_no_hidden_ship_and_restores_a_wiped_database() {
    let profile = Profile::on_mongodb();
    profile.play(&ALICE, &shoot("B4"));
    let checkout = profile.checkout();
    let backup = checkout.export();
    assert_eq!(
        cells().filter(|cell| backup.contains(&format!("\"{cell}\""))).collect::<Vec<_>>(),
        ["B4"]
    );

    profile.mongod().unwrap().wipe();
    checkout.import(&backup, &[]).ok();
    checkout.push();
    profile.play(&ALICE, &shoot("C4"));
    assert_eq!(profile.shot_issues(), [1, 2]);

    // The backup is now older than what the README has shown.
    profile.mongod().unwrap().wipe();
    profile.checkout().import(&backup, &[]).fails_with("--force");
}

fn an_owners_files_in_the_games_folders_outlast_play_and_a_forced_import(profile: &Profile) {
    let theirs = [
        "players/notes.jsonl",
        "games/0/best.json",
        "games/README.md",
        "replays/0/mine.svg",
        "replays/README.md",
        "img/odds/logo.svg",
    ]
    .map(|path| format!(".battleship/{path}"));
    profile.push(|checkout| theirs.iter().for_each(|path| checkout.write(path, "mine")));
    played(profile);
    profile.verify();

    let empty = Profile::new();
    empty.run().ok();
    let checkout = profile.checkout();
    checkout.import(&empty.checkout().export(), &["--force"]).ok();
    checkout.push();
    assert!(theirs.iter().all(|path| profile.file(path) == "mine"));
    assert!(!profile.files().contains("/0/1."), "the game's own files are gone");
}

#[test]
fn a_backup_in_utf_16_and_messages_with_bare_returns_are_read() {
    let (backup, checkout) = (played(&Profile::new()), Profile::new().checkout());
    let utf_16: Vec<_> =
        format!("\u{feff}{backup}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    checkout.write("../backup.json", utf_16);
    checkout.write(".battleship/messages.ftl", "# Mine\rheading = Ahoy\r");
    checkout.battleship(&["import", "../backup.json"]).ok();
    assert_eq!(checkout.export(), backup);
    assert_has(&checkout.read("README.md"), "## Ahoy");
}
