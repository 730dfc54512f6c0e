//! Who you are: in two tabs, on two devices and over a slow link.

use serde_json::json;
use tempfile::TempDir;

use super::page::{DESKTOP, ENTER, Open, Page, SMALL_PHONE, against_the_computer};
use crate::lobby::start;
use crate::support::{
    process::wait_until,
    proxy::{Network, Proxy},
    server::Server,
};

in_both_browsers![
    signing_out_in_either_tab_signs_out_both,
    a_slow_link_shows_progress_and_loses_no_code
];

fn signing_out_in_either_tab_signs_out_both(open: Open) {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &[]);
    let page = open(&server.url, DESKTOP);
    // The second tab takes the connection from the first.
    for (name, leaving) in [("ann", 1), ("bea", 0)] {
        page.browser.fill("#name", &format!("{name}{ENTER}"));
        page.wait_to_read("This is your code");
        let code = page.text("document.getElementById('told-code').value");
        let tabs = page.browser.new_tab();
        page.browser.open(&server.url);
        page.wait_for_screen("lobby");

        page.browser.go_to_tab(&tabs[leaving]);
        page.tap("#to-profile");
        page.tap("#sign-out");
        page.answer("Sign out");
        for tab in &tabs {
            page.browser.go_to_tab(tab);
            page.wait_for_screen("door");
            let kept = "JSON.stringify([localStorage, sessionStorage, [...document.querySelectorAll('input')].map(field => field.value)])";
            assert!(!page.text(kept).contains(&code));
        }
    }
}

fn a_slow_link_shows_progress_and_loses_no_code(open: Open) {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &[]);
    let proxy = Proxy::to(&server.url);
    let page = open(&proxy.url, DESKTOP);
    page.browser.fill("#name", &format!("  {ENTER}"));
    page.wait_to_read("Type a name");
    proxy.set(Network::Slow);
    page.value(
        "void enter.form.addEventListener('submit', () => window.label = enter.textContent)",
    );
    page.browser.fill("#name", &format!("ann{ENTER}{ENTER}"));
    page.wait_for_screen("lobby");
    assert_eq!((page.sent("join"), page.value("window.label")), (1, json!("Entering…")));

    page.tap("#to-profile");
    page.tap("summary");
    page.tap("#change-code");
    proxy.set(Network::OneWay);
    page.answer("Change it");
    wait_until("the code changes", || proxy.messages().iter().any(|told| told["type"] == "code"));
    proxy.set(Network::Cut);
    page.tap("#sign-out");
    page.wait_for("[...toasts].join().includes('not confirmed yet')");
    proxy.set(Network::Working);
    page.wait_for("!notices.innerText && !localStorage['offer:ann']");
    page.tap("#sign-out");
    page.wait_for("question.open");
    let question = page.text("document.getElementById('question-text').textContent");
    server.rejoin("ann", question.lines().last().unwrap());
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_second_device_takes_a_code_and_one_player_is_marked_you() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &[]);
    let code = server.join("ana").code;
    let page = Page::open(&server.url, SMALL_PHONE);
    page.tap("#have-code");
    page.browser.fill("#name", "anna");
    page.browser.fill("#code", &format!("{code}{ENTER}"));
    page.wait_to_read("Nobody here has that name");
    page.look("have-code");
    let page = page.join("ana");

    let mut elsewhere = server.rejoin("ana", &code);
    elsewhere.ask("new code", "Your new code");
    page.answer("Reconnect");
    page.wait_to_read("The code that this browser remembers no longer works");
    page.browser.fill("#name", &format!("cara{ENTER}"));
    page.wait_for("players.innerText.includes('cara') && !lobby.hidden");
    assert_eq!(page.text("players.innerText").matches("you").count(), 1);

    page.value("void (document.documentElement.style.fontSize = '32px')");
    page.wait_for(
        "(field => field.scrollWidth <= field.clientWidth)(document.getElementById('told-code'))",
    );
    page.browser.screenshot("web-big-text");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_code_that_was_typed_as_a_name_is_not_stored() {
    let (server, _data) = start(&[]);
    let code = server.join("ann").code;
    let page = Page::open(&server.url, SMALL_PHONE);
    for (name, refusal) in
        [(code.clone(), "looks like a code"), (code.replace('-', " "), "a space")]
    {
        page.browser.fill("#name", &format!("{name}{ENTER}"));
        page.wait_to_read(refusal);
        assert_eq!(page.value("localStorage.length"), 0);
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn signing_out_removes_a_code_that_an_earlier_version_stored_as_a_name() {
    let (server, _data) = start(&[]);
    let page = Page::open(&server.url, SMALL_PHONE).join("ann");
    page.value("localStorage.setItem('offer:' + localStorage['code:ann'], 'abcd-efgh-jkmn')");
    page.tap("#to-profile");
    page.tap("#sign-out");
    page.answer("Sign out");
    page.wait_for_screen("door");
    assert_eq!(page.value("localStorage.length"), 0);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_player_who_has_a_code_and_gives_none_is_asked_for_it() {
    let (server, _data) = start(&[]);
    let page = Page::open(&server.url, SMALL_PHONE);
    page.tap("#have-code");
    page.browser.fill("#name", &format!("anna{ENTER}"));
    page.wait_to_read("Type your code");
    page.look("no-code");
    assert_eq!(page.sent("join"), 0);
    page.tap("#have-code");
    page.join("anna").wait_to_read("This is your code");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_code_and_signing_out_are_in_reach_during_a_game_against_the_computer() {
    let (server, _data, ann) = against_the_computer(&[]);
    ann.get_ready();
    ann.fire("A1");
    ann.tap("#to-profile");
    ann.tap("summary");
    let code = ann.copied_by("#copy-own-code");
    ann.tap("#profile-back");
    ann.wait_for_status("Your turn");

    ann.tap("#to-profile");
    assert_eq!(ann.value("document.getElementById('sign-out').textContent"), "Sign out");
    ann.tap("#sign-out");
    ann.answer("Sign out");
    ann.wait_for_screen("door");
    server.rejoin("ann", &code).until("Your shot");
}
