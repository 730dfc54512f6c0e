//! Who reads a chat, and who is told of whom, in `battleship serve`.

use std::net::Shutdown;

use crate::{
    lobby::{play_out, start},
    support::{assert_has, process::wait_until, server::ALL_HITS},
};

#[test]
fn chat_after_a_game_stays_with_those_who_were_at_it() {
    let (server, _data) = start(ALL_HITS);
    let (mut players, mut cy, mut di) =
        (server.pair("ann", "ben"), server.join("cy"), server.join("di"));
    cy.ask("watch ann", "You are watching");
    players[1].until("Watching, and reading the chat: cy");
    play_out(&mut players);
    let [mut ann, mut ben] = players;
    ann.ask("say Just between us", "[game] <ann> Just between us");
    cy.until("Just between us");
    cy.ask("leave", "You are in the lobby");
    ann.until("Nobody is watching");
    ben.ask("no", "You are in the lobby");
    ann.until("ben has left");
    ann.ask("say Alone now", "[game] <ann> Alone now");
    ben.ask("say Hello all", "[lobby] <ben> Hello all");
    assert!(!di.until("Hello all").contains("<ann>"));
    assert_has(&di.ask("who", "di\n"), "Online: ann, ben, cy, di");
}

#[test]
fn a_player_and_a_spectator_come_back_to_the_finished_game() {
    let (server, _data) = start(ALL_HITS);
    let (mut players, mut cy) = (server.pair("ann", "ben"), server.join("cy"));
    cy.ask("watch ann", "You are watching");
    play_out(&mut players);
    let [mut ann, ben] = players;
    let codes = [("ben", ben.code.clone()), ("cy", cy.code.clone())];
    drop((ben, cy));
    ann.until("Nobody is watching");
    for (name, code) in codes {
        server.rejoin(name, &code).until("ann won in 3 shots!");
    }
}

#[test]
fn a_result_that_went_into_a_dead_connection_is_told_on_return() {
    let (server, _data) = start(&["--grace", "0"]);
    let [mut ann, ben] = server.pair("ann", "ben");
    ann.ask("resign", "ben won");
    let code = ben.code.clone();
    drop(ben);
    ann.until("ben has left");
    // Which of the two sentences depends on whether the server had noticed.
    server.rejoin("ben", &code).until("Won against ann");
}

#[test]
fn declines_and_departures_are_said_and_anyone_in_a_crowd_can_be_found() {
    let (server, _data) = start(&[]);
    let (mut ann, mut ben) = (server.join("ann"), server.join("ben"));
    ann.ask("challenge ben", "You have challenged");
    ben.ask("decline\nquit", "Goodbye");
    ann.until("ben declined");
    ann.until("ben has left");
    let _crowd: Vec<_> = (0..108).map(|number| server.join(&format!("p{number:03}"))).collect();
    assert!(!ann.ask("who", "and 9 more").contains("p107"));
    ann.ask("who P107", "Online: p107\n");
    ann.ask("who zed", "Nobody with that");
}

#[test]
fn waiting_for_the_answer_to_a_challenge_is_not_idling() {
    let (server, _data) = start(&["--idle", "3"]);
    let (mut ben, mut ann) = (server.join("ben"), server.join("ann"));
    ann.ask("challenge ben", "You have challenged");
    for _ in 0..8 {
        ben.ask("who", "Online");
        std::thread::sleep(std::time::Duration::from_millis(500));
    }
    ben.send("accept\n");
    ann.until("You play ben");
}

#[test]
fn a_name_whose_code_was_never_read_can_be_chosen_again() {
    let (server, _data) = start(&[]);
    let mut ben = server.join("ben");
    let mut cut = server.connect();
    cut.until("name?\n");
    cut.send("ann\n");
    drop(cut);
    ben.until("ann has left");
    let is_free = |name| {
        let mut client = server.connect();
        client.send(format!("{name}\nquit\n"));
        client.rest().contains("Your code is")
    };
    wait_until("the name is free", || is_free("ann"));

    let mut cy = server.join("cy");
    cy.socket.shutdown(Shutdown::Write).unwrap();
    let code = std::mem::take(&mut cy.code);
    cy.rest();
    server.rejoin("cy", &code);
}

#[test]
fn players_are_told_what_their_rival_has_done() {
    let (server, _data) = start(&["--grace", "0", "--close-calls"]);
    let [mut ann, mut ben, mut cy] = ["ann", "ben", "cy"].map(|name| server.join(name));
    server.connect().ask("O'Neil", "A name cannot have an apostrophe");
    ann.ask("challenge ben", "You have challenged");
    ben.ask("accept", "marked as a close call");
    cy.ask("watch ann", "You are watching");
    ben.send("resign\n");
    ann.until("ben resigned. The game is called off.");
    ann.ask("yes", "You have challenged");
    ben.ask("accept\nrandom", "Your fleet is ready");
    cy.until("has begun another game");

    ann.ask("random", "Both fleets are ready");
    let code = ben.code.clone();
    drop(ben);
    ann.until("You won");
    ann.ask("yes", "ben has left, and so cannot play again");
    server.rejoin("ben", &code).until("You did not come back in time, and so forfeited");
}

#[test]
fn a_challenge_waits_a_moment_for_one_who_has_dropped() {
    let (server, _data) = start(&[]);
    let [mut ann, ben] = ["ann", "ben"].map(|name| server.join(name));
    ann.ask("challenge ben", "You have challenged");
    let code = ben.code.clone();
    drop(ben);
    crate::support::process::wait_until("ben is offline", || {
        !ann.ask("who\nredraw off", "follows the last").contains("ann, ben")
    });
    server.rejoin("ben", &code).until("ann challenges you");
    ann.until("Your challenge to ben is off");
    ann.until("ben has left");
}

#[test]
fn the_lobby_is_heard_at_a_finished_game_but_not_during_one() {
    let (server, _data) = start(&[]);
    let ([mut ann, _ben], mut cy) = (server.pair("ann", "ben"), server.join("cy"));
    cy.ask("say too early", "too early");
    ann.ask("resign", "You resigned");
    cy.send("say well played\n");
    ann.until("[lobby] <cy> well played");
    assert!(!ann.screen.contains("too early"));
}

#[test]
fn one_who_drops_while_placing_is_told_what_became_of_the_game() {
    let (server, _data) = start(&["--grace", "0"]);
    let [mut ann, mut ben] = ["ann", "ben"].map(|name| server.join(name));
    ann.ask("challenge ben", "You have challenged");
    ben.ask("accept", "Place your");
    let code = ben.code.clone();
    drop(ben);
    ann.until("ben did not come back. The game is called off.");
    server.rejoin("ben", &code).until("You did not come back in time.");
}

#[test]
fn a_spectator_is_told_when_the_computers_rival_drops_and_returns() {
    let (server, _data) = start(ALL_HITS);
    let [mut ann, mut cy] = ["ann", "cy"].map(|name| server.join(name));
    ann.ask("computer\nrandom", "Your shot");
    cy.ask("watch ann", "You are watching");
    let code = ann.code.clone();
    drop(ann);
    cy.until("ann has lost the connection. The game is paused");
    let _ann = server.rejoin("ann", &code);
    cy.until("ann is back");
}
