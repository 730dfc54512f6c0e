//! Nothing is done that the player did not choose.

use serde_json::json;
use tempfile::TempDir;

use super::page::{
    DOWN, ENTER, LEFT, PHONE, Page, SMALL_PHONE, against_the_computer, begin_against,
};
use crate::support::{
    proxy::{Network, Proxy},
    server::{ALL_HITS, Server},
};

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_lost_connection_moves_neither_the_board_nor_the_focus() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &["--grace", "170"]);
    let proxy = Proxy::to(&server.url);
    let name = "W".repeat(16);
    let (ann, mut rival) = (Page::open(&proxy.url, SMALL_PHONE).join("ann"), server.join(&name));
    begin_against(&ann, &mut rival, &name);
    let aim = ann.place_of("#boards [data-cell=D5]");

    let code = rival.code.clone();
    drop(rival);
    ann.wait_to_read("has lost the connection. They have");
    let countdown = ann.value("notices.innerText");
    ann.wait_for(&format!("notices.innerText !== {countdown}"));
    ann.assert_in_view("#status, #resign, #boards .waters:first-child .square");
    ann.look("absence");
    assert_eq!(ann.place_of("#boards [data-cell=D5]"), aim);
    let mut rival = server.rejoin(&name, &code);
    ann.fire("D5");
    assert_eq!(ann.place_of("#boards [data-cell=D5]"), aim);
    rival.ask("A1", "You fired at A1");

    ann.tap("#open-chat");
    ann.browser.keys("one");
    proxy.set(Network::Cut);
    ann.wait_to_read("Reconnecting… You have up to");
    ann.browser.keys(ENTER);
    proxy.set(Network::Working);
    ann.wait_for_status("Your turn");
    ann.browser.keys(&format!(" two{ENTER}"));
    rival.until("<ann> one two");
    assert_eq!(ann.sent("fire"), 1);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_double_tap_or_a_held_key_is_one_action() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), ALL_HITS);
    let ann = Page::open(&server.url, PHONE).join("ann");
    let ben = server.join("ben");
    ann.wait_for("players.innerText.includes('ben')");
    let _cy = server.join("cy");
    ann.wait_for("players.innerText.includes('cy')");

    // The row of cy comes to where that of ben was.
    let point = ann.centre("[aria-label='Challenge ben']");
    ann.value("slowClock()");
    ann.slide(point, point);
    ann.wait_to_read("You have challenged ben");
    drop(ben);
    ann.wait_for("!players.innerText.includes('ben')");
    ann.browser.drag("touch", point, point);
    ann.settle();
    ann.value("normalClock()");
    assert_eq!(ann.sent("challenge"), 1);

    ann.tap("#levels [value=easy]");
    ann.wait_for("document.querySelector('button.ship')");
    ann.value("ready.focus()");
    let enter = |kind: &str, is_repeat: bool| {
        let key = json!({"type": kind, "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 13, "autoRepeat": is_repeat});
        ann.browser.command("Input.dispatchKeyEvent", key);
    };
    enter("keyDown", false);
    ann.wait_for("document.activeElement.dataset.cell === 'A1'");
    (0..3).for_each(|_| enter("keyDown", true));
    enter("keyUp", false);
    assert_eq!((ann.sent("layout"), ann.sent("fire")), (1, 0));

    // The second tap comes when it is the player's turn again.
    ann.double_tap("#boards [data-cell=A1]", "report.textContent.includes('The computer fired')");
    assert_eq!(ann.value("[...toasts].join().includes('already')"), false);
    ann.fire("B1");
    ann.wait_for_status("Your turn");
    ann.double_tap("#boards [data-cell=C1]", "!again.hidden");
    ann.wait_for_status("Victory!");
    assert_eq!(ann.sent("again"), 0);
    ann.double_tap("#again", "document.querySelector('button.ship')");
    ann.double_tap("#ready", "placing.hidden");
    assert_eq!(["again", "layout", "fire"].map(|kind| ann.sent(kind)), [1, 2, 3]);
    assert_eq!(ann.value("question.open || chat.checkVisibility()"), false);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_tap_during_the_computers_salvo_is_refused_at_once() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &["--turns", "salvo", "--fleet", "5,5"]);
    let ann = Page::open(&server.url, SMALL_PHONE).join("ann");
    ann.tap("#levels [value=easy]");
    ann.get_ready();
    ann.wait_for_status("Your turn: 2 left");
    ann.tap("#boards [data-cell=A1]");
    ann.wait_for_status("Your turn: 1 left");
    // While the date stands still, the page holds the computer's shots back.
    ann.value("void ([window.realNow, window.lastTap, Date.now] = [Date.now, null, (now => () => now)(Date.now())])");
    ann.tap("#boards [data-cell=H1]");
    ann.wait_for_status("Waiting for the computer (easy)");
    ann.tap("#boards [data-cell=D8]");
    ann.wait_for("toasts.has('It is not your turn.')");
    ann.value("void (Date.now = realNow)");
    ann.wait_for_status("Your turn: 2 left");
    assert_eq!(ann.sent("fire"), 2);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_ship_turns_for_a_tap_that_slides_and_says_why_it_cannot() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &["--size", "6x4", "--fleet", "5,2", "--gap"]);
    let ann = Page::open(&server.url, PHONE).join("ann");
    ann.tap("#levels [value=easy]");
    ann.wait_for("document.querySelector('button.ship')");
    ann.tap("button.ship");
    ann.wait_to_read("too long to lie down");

    let (before, [x, y]) = (ann.ship(1), ann.centre("button.ship + .ship img"));
    for kind in ["mousePressed", "mouseReleased"] {
        let click = json!({"type": kind, "x": x, "y": y, "button": "right", "clickCount": 1});
        ann.browser.command("Input.dispatchMouseEvent", click);
    }
    assert_eq!(ann.ship(1), before);
    ann.slide([x, y], [x + 7, y]);
    assert_ne!(ann.ship(1).contains("down"), before.contains("down"));

    ann.arrange('A', 2);
    ann.wait_to_read("Ships may not touch");
    assert_eq!(ann.value("ready.disabled"), true);
    ann.look("touching");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_tap_on_the_small_board_swaps_and_never_fires_on_a_phone_held_sideways() {
    let (_server, _data, ann) = against_the_computer(&[]);
    ann.get_ready();
    ann.wait_for_status("Your turn");
    for size in [[780, 280], [844, 340], [568, 320], PHONE] {
        ann.resize(size);
        ann.wait_for(&format!("innerWidth === {}", size[0]));
        ann.tap("#boards .waters + .waters [data-cell=D4]");
        ann.wait_for("boards.classList.contains('swapped')");
        ann.look("swapped");
        ann.tap("#boards [data-cell=D4]");
        ann.wait_for("!boards.classList.contains('swapped')");
    }
    assert_eq!(ann.sent("fire"), 0);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_ship_that_is_turned_twice_is_back_where_it_lay() {
    let (_server, _data, ann) = against_the_computer(&["--fleet", "5"]);
    ann.value("document.querySelector('button.ship').focus()");
    if ann.ship(0).contains("down") {
        ann.browser.keys(" ");
    }
    ann.browser.keys(&[LEFT.repeat(7), DOWN.repeat(7)].concat());
    for place in ["A4 down", "A8 across"] {
        ann.browser.keys(" ");
        assert_eq!(ann.ship(0), format!("carrier, {place}"));
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn back_does_not_open_a_replay_that_was_closed() {
    let (server, _data) = crate::lobby::start(ALL_HITS);
    let ann = Page::open(&server.url, PHONE).join("ann");
    server
        .rejoin("ann", &ann.code_of("ann"))
        .ask("solo\nA1\nB1\nC1\nleave", "You are in the lobby");
    ann.answer("Reconnect");
    ann.tap("#to-profile");
    ann.tap("#games button");
    ann.tap("#replay-back");
    ann.wait_for_screen("profile");
    ann.browser.back();
    ann.wait_for_screen("lobby");
}
