//! What a client can send to `battleship serve`, and what it cannot do to the others.

use std::{io::Write, thread};

use tempfile::TempDir;

use crate::support::{
    assert_has,
    server::{ALL_HITS, Server},
};

#[test]
fn telnet_half_lines_and_invalid_bytes_are_all_taken() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &[]);
    let mut ann = server.connect();
    ann.socket.set_nodelay(true).unwrap();
    for piece in [&b"\xff\xfd"[..], b"\x03\xff\xfa\x18\0xterm\xff", b"\xf0a", b"nn\r"] {
        ann.send(piece);
    }
    ann.until("Welcome, ann.");
    ann.send(b"\nsay caf\xc3");
    ann.send(b"\xa9 \xc3\r\0");
    ann.until("<ann> café \u{fffd}\n");
}

#[test]
fn no_name_or_chat_reaches_a_screen_as_control_codes() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &[]);
    let (mut ann, mut ben) = (server.join("ann"), server.connect());
    ann.ask("theme ocean", "Your theme");
    for name in ["\x1b[2Jben", "b\u{202e}en", "bén", "computer", "seventeen-letters", "ben smith"]
    {
        assert!(!ben.ask(name, ".\nWhat is your name?").contains("Welcome"));
    }
    ben.ask("ben", "Welcome");
    ben.send("say a\x1b[2Jb\x07\x08c\u{9b}d\u{2028}<ann> e\n");
    ann.until("<ben> a [2Jb  c d <ann> e\n");
    assert!(!ann.screen.contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn each_limit_has_its_refusal() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &["--connections", "2"]);
    let (mut ann, _ben) = (server.join("ann"), server.join("ben"));
    assert_has(&server.connect().rest(), "too many connections");
    ann.ask(&"x".repeat(5000), "The limit is 1024 bytes");
    ann.ask(&format!("say {}", "x".repeat(201)), "The limit is 200 characters");
    ann.ask(&["say hello"; 60].join("\n"), "Too many messages");
    ann.ask("quit", "Goodbye");
    server.join("cy");

    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &["--idle", "1"]);
    assert_has(&server.connect().rest(), "You were idle for 1 second");
}

#[test]
fn clients_that_flood_are_closed_and_one_that_stops_reading_holds_nobody_up() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), ALL_HITS);
    let [mut ann, mut ben] = server.pair("ann", "ben");
    let mut deaf = server.join("deaf");
    deaf.ask("watch ann", "You are watching");
    deaf.send("help\nboard\n".repeat(60));

    let floods = ["who\n", "xxxx", "\n"].map(|text| {
        let mut flooder = server.connect();
        let mut socket = flooder.socket.try_clone().unwrap();
        flooder.until("name?");
        (
            flooder,
            thread::spawn(move || while socket.write_all(text.repeat(1000).as_bytes()).is_ok() {}),
        )
    });
    ann.ask("A1", "hit!");
    ben.ask("A1", "You fired at A1");
    for (flooder, thread) in floods {
        assert_has(&flooder.rest(), "That is too fast");
        thread.join().unwrap();
    }
    ann.ask("B1", "You fired at B1");
}

#[test]
fn it_is_the_player_who_keeps_the_other_waiting_that_is_idle() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &["--idle", "6", "--grace", "0"]);
    let [mut ann, mut ben] = server.pair("ann", "ben");
    ann.ask("A1", "ben to fire");
    // So that Ann has been silent for longer than Ben.
    thread::sleep(std::time::Duration::from_secs(2));
    ben.ask("say one moment", "one moment");
    ann.until("ben did not come back, and forfeited. You won.");
}

#[test]
fn a_silent_connection_to_the_web_port_is_closed() {
    let data = TempDir::new().unwrap();
    let mut server = Server::start(data.path(), &["--idle", "1"]);
    server.address = server.url.replace("http://", "");
    assert_eq!(std::io::Read::read(&mut server.connect().socket, &mut [0]).unwrap(), 0);
}
