//! What the page says while it has no connection, and once it has one again.

use super::page::{ENTER, PHONE, Page, SMALL_PHONE, begin_against};
use crate::{
    lobby::start,
    support::{
        assert_has,
        process::wait_until,
        proxy::{Network, Proxy},
        server::{ALL_HITS, Server},
    },
};

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_tab_that_is_taken_over_during_a_game_warns_of_the_forfeit() {
    let (server, _data) = start(&["--grace", "170"]);
    let ann = Page::open(&server.url, SMALL_PHONE).join("ann");
    let mut ben = server.join("ben");
    begin_against(&ann, &mut ben, "ben");
    let [first, _] = ann.browser.new_tab();
    ann.browser.open(&server.url);
    ann.wait_for_status("Your turn");
    ann.browser.open("about:blank");
    ann.browser.go_to_tab(&first);
    ann.wait_to_read("reconnect within 170\u{a0}s or you forfeit");
    ann.look("second-tab");
    ann.answer("Reconnect");
    ann.wait_for_status("Your turn");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_player_whose_rival_may_claim_the_win_is_promised_no_time() {
    let (server, _data) = start(&["--turn-limit", "1"]);
    let proxy = Proxy::to(&server.url);
    let ann = Page::open(&proxy.url, PHONE).join("ann");
    let mut ben = server.join("ben");
    begin_against(&ann, &mut ben, "ben");
    proxy.set(Network::Cut);
    ben.until("You may claim the win");
    ben.ask("claim", "You won");
    ann.wait_to_read("Your rival may have claimed the win");
    assert!(!ann.text("notices.innerText").contains("to come back"));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_challenger_is_told_when_a_reload_or_a_crash_has_ended_the_challenge() {
    let (server, data) = start(&[]);
    let proxy = Proxy::to(&server.url);
    let ann = Page::open(&proxy.url, PHONE).join("ann");
    let mut ben = server.join("ben");
    ann.tap("[aria-label='Challenge ben']");
    ann.wait_to_read("You have challenged ben");
    proxy.set(Network::Cut);
    ben.until("The challenge from ann is off");
    proxy.set(Network::Working);
    ann.reload();
    ann.wait_to_read("Your challenge to ben is off");
    ann.answer("OK");

    ann.tap("[aria-label='Challenge ben']");
    ann.wait_to_read("You have challenged ben");
    drop(server);
    let server = Server::start(data.path(), &[]);
    proxy.lead_to(&server.url);
    ann.wait_to_read("Your challenge to ben is off");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_spectator_who_returns_to_another_game_is_told_so() {
    let (server, _data) = start(&[ALL_HITS, &["--grace", "0"]].concat());
    let proxy = Proxy::to(&server.url);
    let [mut ann, _ben] = server.pair("ann", "ben");
    let cy = Page::open(&proxy.url, PHONE).join("cy");
    cy.tap("[aria-label='Watch ann']");
    cy.wait_for_status("Waiting for ann");
    proxy.set(Network::Cut);
    wait_until("the server has given up cy's place", || {
        let mut probe = server.connect();
        probe.send(format!("probe{}\nwatch cy\nquit\n", probe.socket.local_addr().unwrap().port()));
        probe.rest().contains("Nobody of that name")
    });
    ann.ask("resign\ncomputer\nrandom", "Both fleets are ready");
    proxy.set(Network::Working);
    cy.wait_to_read("The game that you were watching has ended");
    assert_has(&cy.text("boards.innerText"), "the computer");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_result_that_was_missed_is_told_after_a_restart() {
    let (server, data) = start(ALL_HITS);
    let proxy = Proxy::to(&server.url);
    let ann = Page::open(&proxy.url, PHONE).join("ann");
    let mut ben = server.join("ben");
    begin_against(&ann, &mut ben, "ben");
    proxy.set(Network::Cut);
    ben.ask("resign", "You resigned");
    server.interrupt().ok();
    let server = Server::start(data.path(), ALL_HITS);
    proxy.lead_to(&server.url);
    proxy.set(Network::Working);
    ann.wait_to_read("Your game ended while you were away. Won against ben");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn reconnecting_to_a_server_that_is_down_says_so_and_keeps_trying() {
    let (server, _data) = start(&[]);
    let proxy = Proxy::to(&server.url);
    let ann = Page::open(&proxy.url, PHONE).join("ann");
    let _elsewhere = server.rejoin("ann", &ann.code_of("ann"));
    ann.wait_to_read("from somewhere else");
    proxy.set(Network::Cut);
    ann.answer("Reconnect");
    ann.wait_to_read("The server cannot be reached");
    proxy.set(Network::Working);
    ann.wait_for("!notices.innerText && players.innerText.includes('ann')");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_long_wait_at_the_door_raises_no_alarm_and_the_door_still_opens() {
    let (server, _data) = start(&[]);
    let page = Page::open(&server.url, PHONE);
    page.browser.fill("#name", &format!("a b{ENTER}"));
    page.wait_to_read("cannot have a space");
    let bye = r#"{"type": "bye", "retry": false, "reason": "idle", "text": "You were idle."}"#;
    page.browser.script("socket.onmessage({ data: arguments[0] })", &[bye.into()]);
    assert_eq!(page.value("notices.innerText"), "");
    page.join("ann").wait_for_screen("lobby");
}
