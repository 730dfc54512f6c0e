//! Chat over a bad link.

use super::page::{ENTER, PHONE, Page};
use crate::{
    lobby::start,
    support::{
        assert_has,
        proxy::{Network, Proxy},
    },
};

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn messages_that_are_sent_before_the_first_is_answered_stay_apart() {
    let (server, _data) = start(&[]);
    let ann = Page::open(&server.url, PHONE).join("ann");
    let mut ben = server.join("ben");
    // No answer can arrive while a script runs.
    let type_and_send = "for (const text of ['hi', 'play?', 'play?']) { message.value += text; say.requestSubmit(); }";
    ann.browser.script(type_and_send, &[]);
    assert_has(&ben.until("play?\n"), "<ann> hi\n[lobby] <ann> play?\n");
    ben.until("<ann> play?\n");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn messages_that_are_lost_with_the_connection_are_given_back_apart() {
    let (server, _data) = start(&[]);
    let proxy = Proxy::to(&server.url);
    let ann = Page::open(&proxy.url, PHONE).join("ann");
    // The messages go nowhere, and the connection looks sound.
    ann.value("void (WebSocket.prototype.send = () => {})");
    ann.browser.fill("#message", &format!("hi{ENTER}play?{ENTER}"));
    proxy.set(Network::Cut);
    ann.wait_to_read("This may not have been sent: play?");
    assert_eq!(ann.value("message.value"), "hi");
}
