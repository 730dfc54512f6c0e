//! A clean stop ends no game.

use tempfile::TempDir;

use crate::{
    lobby::start,
    support::{
        assert_has,
        process::{BATTLESHIP, command},
        server::{ALL_HITS, Server},
    },
};

#[test]
fn a_game_between_people_goes_on_by_its_own_rules_and_counts_once() {
    let (server, data) = start(ALL_HITS);
    let ([mut ann, ben], mut nameless) = (server.pair("ann", "ben"), server.connect());
    nameless.until("name?");
    ann.ask("A1", "You fired at A1");
    let codes = [ann.code.clone(), ben.code.clone()];
    server.interrupt().ok();
    for rest in [ann, ben, nameless].map(|client| client.rest()) {
        assert!(
            rest.contains("is shutting down") && !rest.contains("lost the connection"),
            "{rest}"
        );
    }

    // Nobody comes back to the second server.
    Server::start(data.path(), &[]).interrupt().ok();
    let mut server = Server::start(data.path(), &["--rules", "classic"]);
    let mut ben = server.rejoin("ben", &codes[1]);
    ben.until("ann has lost the connection");
    let mut ann = server.rejoin("ann", &codes[0]);
    ben.ask("D1", "C1");
    for square in ["A1", "B1"] {
        ben.ask(square, &format!("You fired at {square}"));
        ann.ask(if square == "A1" { "B1" } else { "C1" }, "You fired at");
    }
    ann.until("You won in 3 shots");
    server.process.kill();

    let server = Server::start(data.path(), &[]);
    let mut ann = server.rejoin("ann", &codes[0]);
    assert_has(&ann.ask("profile", "3 shots"), "1 won, 0 lost");
    ann.ask("solo", "A fleet is hidden");
}

#[test]
fn games_alone_and_with_the_computer_are_found_as_they_were() {
    let (server, data) = start(&["--turns", "salvo"]);
    let plays = [
        ("ann", "computer hard\nrandom\nA1\nB1", "3 left"),
        ("ben", "computer\nB2 down", "Place your battleship"),
        ("cy", "solo\nA1\ncheat", "now unranked"),
    ];
    let board = |client: &mut crate::support::server::Client| {
        client.ask("redraw off", "follows the last");
        client.ask("board\nredraw off", "follows the last")
    };
    let before = plays.map(|(name, lines, last)| {
        let mut client = server.join(name);
        client.ask(lines, last);
        (name, board(&mut client), client)
    });
    server.interrupt().ok();

    let server = Server::start(data.path(), &["--rules", "quick", "--grace", "0"]);
    let mut after = before.map(|(name, shown, client)| {
        let mut client = server.rejoin(name, &client.code);
        let lines = |text: &str| -> Vec<_> {
            text.lines().filter(|line| line.contains(" . ")).map(str::to_owned).collect()
        };
        assert!(!lines(&shown).is_empty());
        assert_eq!(lines(&board(&mut client)), lines(&shown), "{name}");
        client
    });
    after[0].ask("H8\nG8\nF8", "The computer fired");
    after[1].ask("H5 down\nrandom", "Both fleets are ready");
}

#[test]
fn after_a_restart_one_who_stays_away_forfeits_and_two_call_it_off() {
    let (server, data) = start(&[]);
    let pairs = [server.pair("ann", "ben"), server.pair("cy", "dee")];
    server.interrupt().ok();
    let server = Server::start(data.path(), &["--grace", "5"]);
    server.rejoin("ben", &pairs[0][1].code).until("ann did not come back, and forfeited");
    server.rejoin("cy", &pairs[1][0].code).until("Nobody came back in time");
    server.rejoin("dee", &pairs[1][1].code).ask("profile", "0 won, 0 lost");
}

#[test]
fn closing_the_terminal_saves_the_games_under_way() {
    let data = TempDir::new().unwrap();
    // The tests themselves may run under nohup, and a shell cannot undo that.
    let mut perl = command("perl", data.path());
    perl.args(["-e", "$SIG{HUP} = 'DEFAULT'; exec @ARGV", BATTLESHIP]);
    let server = Server::start_by(perl, ALL_HITS);
    let [mut ann, ben] = server.pair("ann", "ben");
    ann.ask("A1", "You fired at A1");
    server.signal("HUP");
    server.process.finish().ok();

    let server = Server::start(data.path(), &[]);
    assert_has(&server.rejoin("ben", &ben.code).ask("A1", "hit!"), "You fired at A1");
}

#[test]
fn a_server_under_nohup_outlives_its_terminal() {
    let data = TempDir::new().unwrap();
    let mut nohup = command("nohup", data.path());
    nohup.arg(BATTLESHIP);
    let mut server = Server::start_by(nohup, ALL_HITS);
    server.signal("HUP");
    server.pair("ann", "ben");
    assert!(!server.process.has_ended());
}

/// Stops a server with two games under way, replaces some text in the saved game of ann and ben, and
/// checks that only that game is lost. Returns what the next server logs.
fn log_after_damaging_a_game(text: &str, replacement: &str) -> String {
    use redb::{Database, ReadableTable, TableDefinition};

    let (server, data) = start(ALL_HITS);
    let [ann, _ben] = server.pair("ann", "ben");
    let [cy, _dee] = server.pair("cy", "dee");
    server.interrupt().ok();

    let database = Database::open(data.path().join("battleship-data/lobby.redb")).unwrap();
    let transaction = database.begin_write().unwrap();
    let mut table =
        transaction.open_table(TableDefinition::<u64, &str>::new("unfinished")).unwrap();
    for number in 0..2 {
        let json = table.get(number).unwrap().unwrap().value().to_owned();
        if json.contains(r#""ann""#) {
            table.insert(number, json.replace(text, replacement).as_str()).unwrap();
        }
    }
    drop(table);
    transaction.commit().unwrap();
    drop(database);

    let server = Server::start(data.path(), &[]);
    server.rejoin("ann", &ann.code).ask("board", "You are not playing");
    server.rejoin("cy", &cy.code).ask("A1", "You fired at A1");
    server.interrupt().stderr
}

#[test]
fn a_saved_game_that_cannot_be_parsed_is_called_off_and_logged() {
    assert_has(&log_after_damaging_a_game("shots", "shoes"), "cannot be read, and is called off");
}

#[test]
fn a_saved_game_that_cannot_be_replayed_is_called_off_and_logged() {
    let log = log_after_damaging_a_game(r#""shots":[]"#, r#""shots":["J10"]"#);
    assert_has(&log, "game of ann and ben cannot be replayed, and is called off");
}

#[test]
fn a_stopping_server_says_how_long_there_is_to_return() {
    let (server, _data) = start(&["--grace", "45"]);
    let [ann, _ben] = server.pair("ann", "ben");
    server.interrupt().ok();
    assert_has(&ann.rest(), "Once it is back, you have 45 seconds to return");
}

#[test]
fn a_stopping_server_says_that_a_challenge_is_off() {
    let (server, _data) = start(&[]);
    let [mut ann, _ben] = ["ann", "ben"].map(|name| server.join(name));
    ann.ask("challenge ben", "You have challenged");
    server.interrupt().ok();
    assert_has(&ann.rest(), "Your challenge to ben is off.");
}
