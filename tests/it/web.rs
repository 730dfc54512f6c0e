//! The browser's side of `battleship serve`, without a browser.

use std::net::TcpStream;

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket, client::IntoClientRequest};

use crate::support::{
    assert_has,
    server::{ALL_HITS, PATIENCE, Server},
};

struct Socket(WebSocket<TcpStream>);

impl Socket {
    fn open(server: &Server, origin: &str) -> Option<Self> {
        Self::open_at(server, origin, "ws")
    }

    /// Joins under a new name, on a socket such as the page opens.
    fn join_as_page(server: &Server, name: &str) -> Self {
        let mut socket = Self::open_at(server, &server.url, "ws?heartbeat").unwrap();
        socket.ask(json!({"type": "join", "name": name}), "welcome");
        socket
    }

    fn open_at(server: &Server, origin: &str, path: &str) -> Option<Self> {
        let host = server.url.trim_start_matches("http://");
        let mut request = format!("ws://{host}/{path}").into_client_request().unwrap();
        request.headers_mut().insert("origin", origin.parse().unwrap());
        let stream = TcpStream::connect(host).unwrap();
        stream.set_read_timeout(PATIENCE).unwrap();
        tungstenite::client(request, stream).ok().map(|(socket, _)| Self(socket))
    }

    /// The next event of this type.
    fn until(&mut self, kind: &str) -> Value {
        loop {
            if let Message::Text(text) = self.0.read().unwrap() {
                let event: Value = serde_json::from_str(&text).unwrap();
                if event["type"] == kind {
                    return event;
                }
            }
        }
    }

    fn ask(&mut self, request: impl ToString, kind: &str) -> Value {
        self.0.send(Message::text(request.to_string())).unwrap();
        self.until(kind)
    }
}

#[test]
fn the_page_is_built_in_and_may_load_nothing_from_elsewhere() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &[]);
    let get = |path: &str| ureq::get(format!("{}/{path}", server.url)).call();
    let page = get("").unwrap();
    assert_has(
        page.headers()["content-security-policy"].to_str().unwrap(),
        "default-src 'none'; script-src 'self'",
    );

    let assets = concat!(env!("CARGO_MANIFEST_DIR"), "/assets");
    let names = std::fs::read_dir(format!("{assets}/web"))
        .unwrap()
        .map(|file| file.unwrap().file_name().into_string().unwrap());
    let files =
        names.filter(|name| name != "protocol.js").map(|name| (format!("web/{name}"), name));
    for (file, path) in files {
        let served = get(&path).unwrap().body_mut().read_to_string().unwrap();
        assert_eq!(served, std::fs::read_to_string(format!("{assets}/{file}")).unwrap());
    }
    let tile = |name: &str| {
        get(&format!("tiles/paper/{name}.svg")).unwrap().body_mut().read_to_string().unwrap()
    };
    let red = "#b81d24";
    assert!(tile("bow").contains(red) && !tile("bow-whole").contains(red));
    assert!(
        ["tiles/neon/bow.svg", "tiles/paper/x.svg", "battleship-data/lobby.redb"]
            .map(get)
            .iter()
            .all(Result::is_err)
    );
}

#[test]
fn only_the_servers_own_page_may_open_the_socket() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &[]);
    for origin in [
        "https://example.com",
        "null",
        "http://127.0.0.1:1",
        &format!("{}.example.com", server.url),
    ] {
        assert!(Socket::open(&server, origin).is_none(), "{origin}");
    }
    assert!(Socket::open(&server, &server.url).is_some());
}

#[test]
fn a_malformed_message_gets_an_error_and_the_game_goes_on() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), ALL_HITS);
    let mut ann = Socket::open(&server, &server.url).unwrap();
    assert_eq!(ann.ask(json!({"type": "who"}), "refused")["text"], "Choose a name first.");
    ann.ask(json!({"type": "join", "name": "ann"}), "welcome");
    ann.ask(json!({"type": "computer", "level": "easy"}), "game");

    let layout = |cell| json!({"type": "layout", "ships": [{"cell": cell, "down": false}]});
    assert_has(ann.ask(layout("B1"), "refused")["text"].as_str().unwrap(), "over the edge");
    ann.ask(layout("A1"), "game");
    for message in [
        "",
        "{",
        "[]",
        r#"{"type":"win"}"#,
        r#"{"type":"fire"}"#,
        r#"{"type":"fire","cell":"Z99"}"#,
    ] {
        assert_eq!(ann.ask(message, "refused")["text"], "That message was not understood.");
    }
    assert_has(ann.ask("x".repeat(50_000), "refused")["text"].as_str().unwrap(), "too long");
    ann.0.send(Message::binary(vec![0xff])).unwrap();
    ann.until("refused");

    let shot = ann.ask(json!({"type": "fire", "cell": "B1"}), "game");
    insta::assert_snapshot!(format!("{shot:#}"));
}

#[test]
fn the_lobbys_limits_apply() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &["--connections", "1"]);
    let mut ann = Socket::open(&server, &server.url).unwrap();
    ann.ask(json!({"type": "join", "name": "ann"}), "welcome");
    assert_has(&server.connect().rest(), "too many connections");
    assert_has(
        Socket::open(&server, &server.url).unwrap().until("bye")["text"].as_str().unwrap(),
        "too many connections",
    );

    (0..300).for_each(|_| ann.0.write(Message::text(r#"{"type":"who"}"#)).unwrap());
    ann.0.flush().unwrap();
    assert_has(ann.until("refused")["text"].as_str().unwrap(), "too fast");
}

#[test]
fn a_client_that_never_heard_its_welcome_gets_in_with_the_code_that_it_offered() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &[]);
    let open = || Socket::open(&server, &server.url).unwrap();
    let join = |offer| json!({"type": "join", "name": "ann", "offer": offer});
    assert_has(open().ask(join("1"), "refused")["text"].as_str().unwrap(), "form of one");
    for _ in 0..2 {
        assert_eq!(open().ask(join("abcd-efgh-jkmn"), "welcome")["code"], "abcd-efgh-jkmn");
    }
    assert_eq!(open().ask(join("abcd-efgh-2222"), "need_code")["name"], "ann");
}

#[test]
fn a_chat_is_not_sent_to_an_audience_that_it_was_not_written_for() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &[]);
    let mut ann = Socket::open(&server, &server.url).unwrap();
    ann.ask(json!({"type": "join", "name": "ann"}), "welcome");
    let say = |to| json!({"type": "say", "text": to, "to": to});
    ann.ask(say("game"), "refused");
    assert_eq!(ann.ask(say("lobby"), "chat")["said"], "lobby");
}

#[test]
fn a_page_at_the_public_address_may_open_the_socket() {
    use tungstenite::client::IntoClientRequest;

    let (server, _data) = crate::lobby::start(&["--public-url", "https://example.com/sea"]);
    let may_open = |origin: &str| {
        let mut request =
            format!("{}/ws", server.url.replace("http", "ws")).into_client_request().unwrap();
        request.headers_mut().insert("origin", origin.parse().unwrap());
        tungstenite::connect(request).is_ok()
    };
    assert_eq!(
        ["https://example.com", &server.url, "https://example.org"].map(may_open),
        [true, true, false]
    );
}

#[test]
fn a_situation_lists_a_challenge_only_while_it_is_open() {
    let (server, _data) = crate::lobby::start(&[]);
    let mut ben = server.join("ben");
    let mut ann = Socket::join_as_page(&server, "ann");
    ben.send("challenge ann\n");
    assert_eq!(ann.until("situation")["challengers"], json!(["ben"]));
    drop(ben);
    assert_eq!(ann.until("situation")["challengers"], json!([]));
}

#[test]
fn a_situation_lists_an_invited_friend_only_while_they_wait() {
    let (server, _data) = crate::lobby::start(ALL_HITS);
    let mut bob = Socket::open(&server, &server.url).unwrap();
    bob.ask(json!({"type": "join", "name": "bob"}), "welcome");
    let mut ann = Socket::join_as_page(&server, "ann");
    ann.ask(json!({"type": "computer", "level": "easy"}), "game");
    for leaving in [json!({"type": "call", "name": null}), json!({"type": "quit"})] {
        bob.0.send(Message::text(json!({"type": "call", "name": "ann"}).to_string())).unwrap();
        assert_eq!(ann.until("situation")["callers"], json!(["bob"]));
        bob.0.send(Message::text(leaving.to_string())).unwrap();
        assert_eq!(ann.until("situation")["callers"], json!([]));
    }
}

#[test]
fn a_socket_that_is_closed_for_idling_is_given_that_reason() {
    let (server, _data) = crate::lobby::start(&["--idle", "2"]);
    // So short a limit also cuts off a handshake that is slow.
    let mut socket = (0..20).find_map(|_| Socket::open(&server, &server.url)).unwrap();
    assert_eq!(socket.until("bye")["reason"], "idle");
}
