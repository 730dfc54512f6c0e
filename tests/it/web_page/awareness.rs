//! The page says what is going on.

use serde_json::json;
use tempfile::TempDir;

use super::page::{PHONE, Page, SMALL_PHONE, begin_against};
use crate::support::{
    proxy::{Network, Proxy},
    server::{ALL_HITS, Server},
};

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_silent_network_and_a_stopped_server_are_told_with_what_became_of_the_game() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), ALL_HITS);
    let proxy = Proxy::to(&server.url);
    let (ann, mut ben) = (Page::open(&proxy.url, PHONE).join("ann"), server.join("ben"));
    begin_against(&ann, &mut ben, "ben");
    ann.browser.back();
    ann.wait_for("[...toasts].join().includes('Your game is still under way')");
    assert_eq!(ann.value("location.hash"), "#game");

    proxy.set(Network::Silent);
    ben.ask("resign", "You resigned");
    ann.wait_for_status("No connection");
    ann.wait_to_read("to come back");
    ann.look("silent");
    proxy.set(Network::Working);
    ann.wait_to_read("ben resigned. You won.");

    ann.tap("#leave");
    ann.tap("#levels [value=easy]");
    ann.get_ready();
    ann.wait_for_status("Your turn");
    server.interrupt();
    ann.wait_to_read("The server is shutting down");
    assert!(!ann.text("notices.innerText").contains("to come back"));
    let server = Server::start(data.path(), ALL_HITS);
    proxy.lead_to(&server.url);
    ann.fire("A1");
    drop(server);
    let server = Server::start(data.path(), ALL_HITS);
    proxy.lead_to(&server.url);
    ann.wait_for_screen("lobby");
    ann.wait_to_read("That game is no longer open");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_player_who_comes_back_too_late_is_told_the_result() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &["--grace", "0"]);
    let proxy = Proxy::to(&server.url);
    let (ann, mut ben) = (Page::open(&proxy.url, SMALL_PHONE).join("ann"), server.join("ben"));
    begin_against(&ann, &mut ben, "ben");
    proxy.set(Network::Cut);
    ben.until("You won");
    proxy.set(Network::Working);
    ann.wait_for("notices.innerText.includes('Lost against ben')");
    ann.wait_for_screen("lobby");
    ann.look("missed");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_slow_player_is_warned_and_a_waiting_one_claims_the_win() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &["--turn-limit", "1"]);
    let (ann, mut ben) = (Page::open(&server.url, SMALL_PHONE).join("ann"), server.join("ben"));
    begin_against(&ann, &mut ben, "ben");
    ann.wait_for("document.querySelector('[data-key=claim]:not(:has(button))')");
    ann.fire("A1");
    ann.wait_to_read("Claim the win");
    ann.look("claim");
    ann.answer("Claim the win");
    ann.wait_for_status("Victory!");
    assert_eq!(ann.value("notices.innerText"), "");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_notice_stays_for_as_long_as_saving_fails() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &[]);
    let ann = Page::open(&server.url, SMALL_PHONE).join("ann");
    for (failing, notices) in [(true, "The disk."), (false, "")] {
        let told = json!({"type": "saving", "failing": failing, "text": "The disk."});
        ann.browser.script("socket.onmessage({ data: arguments[0] })", &[told.to_string().into()]);
        assert_eq!(ann.text("notices.innerText").trim(), notices);
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn an_invitation_holds_until_it_is_answered_and_a_bad_one_says_so() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &[]);
    let mut ben = server.join("ben");
    ben.send("quit\n");
    let code = ben.code.clone();
    ben.rest();
    let ann = Page::open(&format!("{}/#invite=nobody", server.url), SMALL_PHONE).join("ann");
    ann.wait_to_read("nobody here is called nobody");
    ann.wait_to_read("Only this computer can open this link");
    ann.answer("OK");

    ann.browser.open(&format!("{}/#invite=ben", server.url));
    ann.wait_to_read("Waiting for ben");
    let mut ben = server.rejoin("ben", &code);
    ben.until("ann challenges you");
    ann.reload();
    ben.until("ann challenges you");
    ben.send("decline\n");
    ann.wait_for("document.title.includes('ben') && !location.hash");
    ann.assert_in_view("[data-key=outcome]");

    ben.send("challenge ann\n");
    ann.wait_for("document.title.startsWith('ben challenges you')");
    ann.assert_in_view("[data-key^=challenge] button");
    ann.look("challenge");
    drop(ben);
    ann.wait_to_read("ben has left");
    assert!(ann.sent("challenge") <= 1, "an invitation that was declined is not followed again");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn everyone_in_a_crowd_can_be_found_and_the_focus_and_the_log_stay() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &[]);
    let (ann, mut zed) = (Page::open(&server.url, PHONE).join("ann"), server.join("zed"));
    let mut ben = server.join("ben");
    ann.centre("[aria-label='Challenge ben']");
    ann.value("document.querySelector('[aria-label=\"Challenge ben\"]').focus()");
    let _crowd: Vec<_> = (0..106).map(|number| server.join(&format!("p{number}"))).collect();
    ann.wait_to_read("And 9 more");
    assert_eq!(ann.value("document.activeElement.ariaLabel"), "Challenge ben");

    ann.wait_for("log.scrollTop > 20");
    ann.value("log.scrollTop = 20");
    ben.send("say news\n");
    ann.wait_for("log.innerText.includes('news')");
    assert_eq!(ann.value("log.scrollTop"), 20);

    ann.browser.fill("#search", "ze");
    ann.wait_for("players.childElementCount === 1");
    ann.look("search");
    ann.tap("[aria-label='Challenge zed']");
    zed.until("ann challenges you");
}
