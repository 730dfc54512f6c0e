//! A notice about another player goes when its cause does.

use super::page::{PHONE, Page, against_the_computer, begin_against};
use crate::{
    lobby::start,
    support::server::{ALL_HITS, Server},
};

/// Opens ann's invitation as a new player called bob.
fn invite_bob(server: &Server) -> Page {
    Page::open(&format!("{}/#invite=ann", server.url), PHONE).join("bob")
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_challenge_that_is_made_again_is_not_said_to_be_off() {
    let (server, _data) = start(&[]);
    let ann = Page::open(&server.url, PHONE).join("ann");
    ann.keep_toasts();
    let mut bob = server.join("bob");
    bob.send("challenge ann\ncancel\n");
    ann.wait_to_read("The challenge from bob is off");
    bob.send("challenge ann\n");
    ann.wait_to_read("bob challenges you");
    assert!(!ann.text("overlay.innerText").contains("is off"));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn an_invited_friend_who_cancels_is_no_longer_said_to_be_waiting() {
    let (server, _data, ann) = against_the_computer(ALL_HITS);
    let bob = invite_bob(&server);
    ann.wait_to_read("would like a game after this one");
    bob.answer("Cancel");
    ann.wait_for_no_notice("would like a game");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_page_that_is_taken_over_offers_no_challenge_and_lists_nobody() {
    let (server, _data) = start(&[]);
    let ann = Page::open(&server.url, PHONE).join("ann");
    let mut bob = server.join("bob");
    bob.send("challenge ann\n");
    ann.wait_to_read("bob challenges you");
    let _elsewhere = server.rejoin("ann", &ann.code_of("ann"));
    ann.wait_to_read("from somewhere else");
    ann.look("taken-over");
    assert!(!ann.text("overlay.innerText + players.innerText").contains("bob"));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_good_invitation_replaces_the_notice_of_a_bad_one() {
    let (server, _data) = start(&[]);
    let _ben = server.join("ben");
    let ann = Page::open(&format!("{}/#invite=nobody", server.url), PHONE).join("ann");
    ann.wait_to_read("is no good");
    ann.browser.open(&format!("{}/#invite=ben", server.url));
    ann.wait_to_read("You have challenged ben");
    assert!(!ann.text("overlay.innerText").contains("is no good"));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_rival_who_drops_again_is_no_longer_said_to_be_back() {
    let (server, _data) = start(&["--grace", "3600"]);
    let ann = Page::open(&server.url, PHONE).join("ann");
    ann.keep_toasts();
    let mut dee = server.join("dee");
    begin_against(&ann, &mut dee, "dee");
    let code = dee.code.clone();
    drop(dee);
    ann.wait_to_read("dee has lost the connection");
    let dee = server.rejoin("dee", &code);
    ann.wait_to_read("dee is back");
    drop(dee);
    ann.wait_to_read("dee has lost the connection");
    assert!(!ann.text("overlay.innerText + log.textContent").contains("is back"));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_game_against_the_computer_is_shown_as_paused_while_its_player_is_away() {
    let (server, _data) = start(ALL_HITS);
    let mut ann = server.join("ann");
    ann.ask("computer\nrandom", "Your shot");
    let cy = Page::open(&server.url, PHONE).join("cy");
    cy.tap("[aria-label='Watch ann']");
    cy.wait_for_status("Waiting for ann");
    let code = ann.code.clone();
    drop(ann);
    cy.wait_for_status("Paused");
    cy.look("paused");
    let _ann = server.rejoin("ann", &code);
    cy.wait_for_status("Waiting for ann");
    assert_eq!(cy.value("notices.innerText"), "");
}
