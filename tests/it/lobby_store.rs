//! What `battleship serve` keeps on disk, and what it does when the disk fails it.

use std::fs;

use tempfile::TempDir;

use crate::{
    lobby::start,
    support::{
        assert_has,
        process::{BATTLESHIP, Running, command, finish, wait_until, write},
        server::{Client, Server},
    },
};

// Only Linux can change the limits of another process.
#[cfg(target_os = "linux")]
#[test]
fn saving_resumes_with_nothing_dropped_and_the_exit_code_is_true() {
    use crate::{lobby::play_out, support::server::ALL_HITS};

    let data = TempDir::new().unwrap();
    let start = || {
        // With the signal ignored, a write past the limit fails as it would on a full disk.
        let mut shell = command("sh", data.path());
        shell.args(["-c", r#"trap '' XFSZ; exec "$0" "$@""#, BATTLESHIP]);
        Server::start_by(shell, ALL_HITS)
    };
    let limit_files = |server: &Server, bytes| {
        let id = server.process.id().try_into().unwrap();
        rlimit::prlimit(id, rlimit::Resource::FSIZE, Some((bytes, rlimit::INFINITY)), None)
            .unwrap();
    };

    let mut server = start();
    limit_files(&server, 2048);
    server.join("cy").until("cannot save");
    let mut players = server.pair("ann", "ben");
    play_out(&mut players);
    players[0].ask("replay 1", "Press Enter");
    limit_files(&server, rlimit::INFINITY);
    players[0].until("saved everything again");
    server.process.kill();

    let server = start();
    let mut ben = server.rejoin("ben", &players[1].code);
    ben.ask("profile", "0 won, 1 lost");
    ben.ask("replay 1", "ann won in 3 shots");
    limit_files(&server, 1);
    ben.ask("theme paper", "Your theme is paper");
    ben.ask("replay 1", "cannot read its saved games just now");
    limit_files(&server, 2048);
    server.interrupt().fails_with("could not be saved");
    assert_has(&ben.rest(), "could not save the latest");
}

#[test]
fn a_damaged_store_opens_whole_or_gives_a_remedy() {
    let (server, data) = start(&[]);
    let code = server.join("ann").code;
    server.interrupt().ok();
    let whole = fs::read(data.path().join("battleship-data/lobby.redb")).unwrap();
    let used =
        whole.chunks(4096).enumerate().filter(|(_, page)| page.iter().any(|&byte| byte != 0));
    let zeroed = used.map(|(page, bytes)| {
        let mut damaged = whole.clone();
        damaged[page * 4096..][..bytes.len()].fill(0);
        damaged
    });
    let mut refused = 0;
    for damaged in
        zeroed.chain([0, 100, 5000, whole.len() / 2].map(|length| whole[..length].to_vec()))
    {
        let folder = TempDir::new().unwrap();
        write(&folder.path().join("battleship-data/lobby.redb"), damaged);
        let mut process =
            Running::start(command(BATTLESHIP, folder.path()).args(["serve", "--listen", "0"]));
        wait_until("the server starts or stops", || {
            process.has_ended() || !process.stdout().is_empty()
        });
        if process.has_ended() {
            let outcome = process.finish();
            assert!(!outcome.stderr.contains("panicked"), "{outcome:?}");
            outcome.fails_with("Restore it from a backup");
            refused += 1;
        } else {
            process.kill();
            Server::start(folder.path(), &[]).rejoin("ann", &code);
        }
    }
    assert!(refused > 4);
}

#[test]
fn a_crash_while_the_store_is_first_made_leaves_nothing_in_the_way() {
    let data = TempDir::new().unwrap();
    write(&data.path().join("battleship-data/lobby.new"), [0; 5000]);
    Server::start(data.path(), &[]).join("ann");
    assert_eq!(fs::read_dir(data.path().join("battleship-data")).unwrap().count(), 1);
}

#[test]
fn a_store_or_a_port_that_cannot_be_used_is_an_error() {
    let (server, data) = start(&[]);
    let serve = |flags: &[&str]| finish(command(BATTLESHIP, data.path()).arg("serve").args(flags));
    serve(&["--listen", &server.address, "--data", "other"])
        .fails_with("cannot listen on 127.0.0.1");
    serve(&["--listen", "0"]).fails_with("another server is using it");

    let damaged = data.path().join("damaged/lobby.redb");
    write(&damaged, "not a database");
    serve(&["--listen", "0", "--data", "damaged"]).fails_with("cannot open damaged/lobby.redb");
    assert_eq!(fs::read_to_string(damaged).unwrap(), "not a database");
}

/// A fixture was written by the release that brought in its format. Never edit one.
fn open_fixture(format: u32) -> (Client, Server, TempDir) {
    let folder = TempDir::new().unwrap();
    let fixture = format!("{}/tests/fixtures/format-{format}/lobby", env!("CARGO_MANIFEST_DIR"));
    finish(command("tar", folder.path()).args(["-xzf", &format!("{fixture}/data.tar.gz")])).ok();
    let server = Server::start(folder.path(), &[]);
    (
        server.rejoin("ann", &fs::read_to_string(format!("{fixture}/code.txt")).unwrap()),
        server,
        folder,
    )
}

fn profile_and_replays(format: u32, games: u32) -> String {
    let (mut ann, _server, _folder) = open_fixture(format);
    ann.until("Type help for more.\n");
    let mut shown = ann.ask("profile\ntheme plain", "Your theme is plain");
    (1..=games).for_each(|game| shown += &ann.ask(&format!("replay {game}"), "Press Enter"));
    shown
}

#[test]
fn format_1_of_the_store_opens_whole() {
    insta::assert_snapshot!(profile_and_replays(1, 5));
}

#[test]
fn format_2_of_the_store_opens_whole() {
    insta::assert_snapshot!(profile_and_replays(2, 1).replace("\x1b[2J\x1b[H", "(cleared)"));
}

#[test]
fn format_3_of_the_store_opens_whole_with_its_games_under_way() {
    let (mut ann, _server, _folder) = open_fixture(3);
    let board = ann.until("ben has lost the connection");
    ann.until("to come back.");
    insta::assert_snapshot!(board + &ann.ask("profile\nreplay 1", "Press Enter"));
    ann.ask("resign", "You resigned");
    ann.ask("watch cy", "The fleets are being placed");
}
