//! What is on the screen is still true, and all of it can be read.

use serde_json::json;
use tempfile::TempDir;

use super::page::{
    DESKTOP, ENTER, Open, PHONE, Page, SMALL_PHONE, against_the_computer, begin_against,
};
use crate::support::{
    assert_has,
    proxy::{Network, Proxy},
    server::{ALL_HITS, Server},
};

in_both_browsers![a_salvo_on_a_slow_link_is_fired_and_reported_whole];

const ESCAPE: &str = "\u{e00c}";
const TOAST: &str = "document.getElementById('toast').textContent";

fn a_salvo_on_a_slow_link_is_fired_and_reported_whole(open: Open) {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &["--turns", "salvo"]);
    let proxy = Proxy::to(&server.url);
    let ann = open(&proxy.url, PHONE).join("ann");
    ann.tap("#levels [value=hard]");
    ann.get_ready();
    ann.wait_for_status("Your turn: 5 left");
    proxy.set(Network::Slow);
    ann.value(
        "void (window.busy = [], boards.onclick = ({ target }) => busy.push(target.ariaBusy))",
    );
    let squares = ["A1", "D2", "G3", "B5", "E7"]
        .map(|cell| ann.centre(&format!("#boards [data-cell={cell}]")));
    squares.into_iter().for_each(|point| ann.browser.drag(ann.pointer, point, point));
    assert_eq!((ann.sent("fire"), ann.value("busy")), (5, json!(["true"; 5].to_vec())));
    ann.wait_for(
        "report.textContent.startsWith('the computer') && game.innerText.includes('Your turn')",
    );
    assert_eq!(ann.text("report.textContent").split(", ").count(), 5);
    assert_eq!(ann.value("document.querySelectorAll('[aria-busy=true]').length"), 0);
    ann.look("salvo");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_toast_goes_with_its_cause_and_the_address_works_without_a_connection() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), ALL_HITS);
    let proxy = Proxy::to(&server.url);
    let (ann, mut ben) = (Page::open(&proxy.url, PHONE).join("ann"), server.join("ben"));
    begin_against(&ann, &mut ben, "ben");
    ann.keep_toasts();
    ann.fire("A1");
    ann.tap("#boards [data-cell=C1]");
    assert_eq!(ann.value(TOAST), "It is not your turn.");
    ben.send("A1\n");
    ann.wait_for_status("Your turn");
    assert_eq!(ann.value(TOAST), "");

    ben.send("resign\n");
    ann.wait_for_status("Victory!");
    proxy.set(Network::Cut);
    ann.wait_to_read("Reconnecting");
    ann.value("document.getElementById('see-replay').click()");
    assert_has(&ann.text(TOAST), "no connection");
    assert_eq!(ann.value("location.hash"), "#game");
    ann.tap("#to-profile");
    ann.wait_for_screen("profile");
    proxy.set(Network::Working);
    ann.wait_for(&format!("!{TOAST} && games.innerText.includes('Won against ben')"));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_chat_the_theme_and_the_day_follow_what_has_happened() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), ALL_HITS);
    let ann = Page::open(&server.url, DESKTOP).join("ann");
    // One of these two is always a day away from UTC.
    let is_late = jiff::Timestamp::now().as_second() % 86_400 >= 11 * 3600;
    let (zone, hours) = if is_late { ("Etc/GMT-14", 14) } else { ("Etc/GMT+12", -12) };
    ann.browser.command("Emulation.setTimezoneOverride", json!({ "timezoneId": zone }));
    let mut crowd: Vec<_> = (0..16).map(|number| server.join(&format!("p{number}"))).collect();
    ann.tap("#to-profile");
    crowd[1].ask("say hello", "hello");
    ann.wait_for("log.textContent.includes('hello')");
    ann.tap("#profile-back");
    ann.wait_for("log.scrollTop > 0 && log.scrollHeight - log.scrollTop - log.clientHeight < 8");

    begin_against(&ann, &mut crowd[0], "p0");
    ann.browser.fill("#message", &format!("good luck{ENTER}"));
    crowd[0].until("good luck");
    crowd[0].send("resign\n");
    ann.wait_for_status("Victory!");
    ann.tap("#to-profile");
    ann.tap("#themes [value=paper]");
    ann.wait_for("document.querySelector('[value=paper][aria-pressed=true]')");
    let local = jiff::Timestamp::now() + jiff::SignedDuration::from_hours(hours);
    assert_has(&ann.text("games.innerText"), &local.strftime("%F").to_string());
    ann.tap("#profile-back");
    ann.wait_for("boards.innerHTML.includes('/paper/') && !boards.innerHTML.includes('/ocean/')");

    crowd[2].send("challenge ann\n");
    ann.answer("Accept");
    ann.wait_to_read("Read by p2.");
    assert_eq!(ann.value("log.innerText"), "");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn on_a_phone_the_boards_swap_long_names_fit_and_the_controls_say_what_they_do() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &["--close-calls"]);
    let long = "W".repeat(16);
    let (ann, mut rival) = (Page::open(&server.url, SMALL_PHONE).join("ann"), server.join(&long));
    begin_against(&ann, &mut rival, &long);
    ann.fire("A1");
    ann.wait_for_status(&format!("Waiting for {long}"));
    assert_has(&ann.text("rules.textContent"), "yellow");
    let cut = "[...document.querySelectorAll('#status, #boards h3')].filter(line => line.scrollWidth > line.clientWidth).map(line => line.outerHTML)";
    assert_eq!(ann.value(cut), json!([]));
    ann.look("long-name");

    let own = "#boards .waters + .waters [data-cell=D4]";
    ann.tap(own);
    assert!(ann.place_of(own)["width"].as_f64().unwrap() > 28.0);
    ann.look("swapped");
    rival.send("A1\n");
    ann.wait_for("!boards.classList.contains('swapped')");
    ann.tap(own);
    ann.tap("#boards [data-cell=D4]");
    ann.wait_for("!boards.classList.contains('swapped')");
    assert_eq!(ann.sent("fire"), 1);

    ann.tap("#open-chat");
    ann.browser.keys(ESCAPE);
    ann.wait_for("!chat.checkVisibility()");
    ann.tap("#mute");
    assert_eq!(ann.value("mute.textContent"), "Unmute");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_summary_of_a_salvo_keeps_its_close_calls() {
    let (server, _data) = crate::lobby::start(&[
        "--size",
        "6",
        "--fleet",
        "2,2,2",
        "--turns",
        "salvo",
        "--close-calls",
    ]);
    let ann = Page::open(&server.url, PHONE).join("ann");
    let mut ben = server.join("ben");
    ann.tap("[aria-label='Challenge ben']");
    ben.until("challenges you");
    ben.ask("accept\nA1 across\nA2 across\nA3 across", "Your fleet is ready");
    ann.get_ready();
    for (cell, left) in [("A1", 3), ("C1", 2), ("F6", 1)] {
        ann.wait_for_status(&format!("Your turn: {left} left"));
        ann.tap(&format!("#boards [data-cell={cell}]"));
    }
    ann.wait_for_status("Waiting for ben");
    let summary = ann.text("report.textContent").replace('\u{a0}', " ");
    assert_eq!(summary, "You: A1 hit, C1 close call, F6 miss");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_game_of_dots_offers_no_turning_and_counts_towards_its_goal() {
    let (_server, _data, ann) = against_the_computer(&["--rules", "dots", "--size", "5x4"]);
    assert!(!ann.text("report.textContent").contains("turn"));
    ann.get_ready();
    ann.fire("A1");
    ann.wait_to_read("you 1\u{a0}of\u{a0}3");
    ann.look("dots-progress");
}
