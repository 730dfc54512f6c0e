//! The page tells of what other people do.

use tempfile::TempDir;

use super::page::{PHONE, Page, SMALL_PHONE, begin_against};
use crate::support::{
    proxy::Proxy,
    server::{ALL_HITS, Server},
};

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn an_invitation_reaches_both_through_their_games_and_is_used_once() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), ALL_HITS);
    let [ann, bob] = ["ann", "bob"].map(|name| Page::open(&server.url, PHONE).join(name));
    let mut cy = server.join("cy");
    for page in [&ann, &bob] {
        page.tap("#levels [value=easy]");
        page.get_ready();
        page.wait_for_status("Your turn");
    }
    let resign = |page: &Page| {
        page.tap("#resign");
        page.answer("Resign");
    };
    bob.browser.open("about:blank");
    bob.browser.open(&format!("{}/#invite=ann", server.url));
    bob.wait_to_read("ann invites you. Finish or resign this game first.");
    bob.look("invited-in-a-game");
    resign(&bob);
    bob.answer("Play");
    bob.wait_to_read("Waiting for ann");
    ann.wait_to_read("bob has come by your invitation");

    bob.tap("[aria-label='Challenge cy']");
    cy.until("bob challenges you");
    resign(&ann);
    bob.wait_for("document.querySelector('[aria-label=\"Challenge ann\"]')");
    cy.send("decline\n");
    ann.wait_to_read("bob challenges you");
    ann.reload();
    ann.answer("Accept");
    ann.get_ready();
    bob.wait_to_read("ann is ready.");
    resign(&ann);
    bob.wait_to_read("ann resigned. The game is called off.");

    let challenges = bob.sent("challenge");
    bob.browser.back();
    bob.wait_for_screen("lobby");
    let earlier = "navigation.entries().map(({ url }) => url).join()";
    assert!(!bob.text(earlier).contains("invite") && bob.sent("challenge") == challenges);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_spectator_follows_a_rematch_and_sees_the_lobbys_chat_arrive() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), ALL_HITS);
    let ([mut ann, mut ben], mut dee) = (server.pair("ann", "ben"), server.join("dee"));
    let cy = Page::open(&server.url, SMALL_PHONE).join("cy");
    dee.send("say anybody?\n");
    cy.wait_to_read("Lobby chat: 1 new");
    cy.look("unread");
    cy.tap("#unread");
    cy.wait_for("unread.hidden");

    cy.tap("[aria-label='Watch ann']");
    cy.wait_for_status("Waiting for ann");
    ann.ask("resign\nyes", "You have challenged");
    ben.send("accept\n");
    cy.wait_to_read("has begun another game");
    cy.look("follow");
    cy.answer("Watch");
    cy.wait_for_status("The fleets are being placed");
    ann.send("quit\n");
    cy.wait_to_read("ann has left this game.");
    dee.send("say still here\n");
    cy.wait_to_read("Lobby chat: 1 new");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn an_invitation_leads_to_the_public_address() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &["--public-url", "https://example.com/sea"]);
    let ann = Page::open(&server.url, PHONE).join("ann");
    assert_eq!(ann.value("invitation.value"), "https://example.com/sea/#invite=ann");
    assert!(!ann.browser.text().contains("Only this computer"));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_spectator_is_back_at_the_game_after_a_restart() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), ALL_HITS);
    let (proxy, players) = (Proxy::to(&server.url), server.pair("ann", "ben"));
    let cy = Page::open(&proxy.url, PHONE).join("cy");
    cy.tap("[aria-label='Watch ann']");
    cy.wait_for_status("Waiting for ann");
    server.interrupt().ok();
    cy.wait_for_status("No connection");
    let server = Server::start(data.path(), ALL_HITS);
    server.rejoin("ann", &players[0].code).ask("A1", "You fired");
    proxy.lead_to(&server.url);
    cy.wait_for_status("Waiting for ben");
    assert!(!cy.text("notices.innerText").contains("no longer open"));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_game_that_began_elsewhere_has_neither_the_old_chat_nor_an_invitation_from_its_rival() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), ALL_HITS);
    let bob = Page::open(&server.url, PHONE).join("bob");
    let code = bob.text("document.getElementById('told-code').value");
    let [mut ana, mut cy] = ["ana", "cy"].map(|name| server.join(name));
    begin_against(&bob, &mut ana, "ana");
    ana.ask("say only for bob\nresign", "You resigned");
    bob.wait_for("log.textContent.includes('only for bob')");

    let mut elsewhere = server.rejoin("bob", &code);
    elsewhere.ask("challenge cy", "You have challenged");
    cy.ask("accept", "Place your");
    bob.answer("Reconnect");
    bob.wait_for_status("Place your fleet");
    bob.browser.open(&format!("{}/#invite=cy", server.url));
    bob.wait_for("location.hash === '#game'");
    assert_eq!(bob.text("log.textContent + notices.innerText"), "");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn punctuation_after_an_invitation_is_not_part_of_the_name() {
    let (server, _data) = crate::lobby::start(&[]);
    let mut alice = server.join("Alice_");
    let _bob = Page::open(&format!("{}/#invite=Alice_).", server.url), PHONE).join("bob");
    alice.until("bob challenges you");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_invitation_is_selected_and_copied_over_plain_http() {
    let (server, _data) = crate::lobby::start(&[]);
    let ann = Page::open(&server.url, PHONE).join("ann");
    ann.wait_to_read("--public-url");
    ann.value("void (delete Navigator.prototype.clipboard, document.oncopy = () => window.copied = String(getSelection()))");
    ann.tap("#copy");
    ann.wait_for("toasts.has('The link is copied.')");
    assert_eq!(ann.text("window.copied"), format!("{}/#invite=ann", server.url));
}
