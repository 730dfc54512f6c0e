//! Who reads a chat, and who can use a name.

use tempfile::TempDir;

use super::page::{ENTER, PHONE, Page, SMALL_PHONE, begin_against};
use crate::support::{
    assert_has,
    process::wait_until,
    proxy::{Network, Proxy},
    server::{ALL_HITS, Server},
};

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn chat_stays_with_a_finished_game_and_says_who_reads_it() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), ALL_HITS);
    let ann = Page::open(&server.url, PHONE).join("ann");
    let [mut ben, mut cy, mut dee] = ["ben", "cy", "dee"].map(|name| server.join(name));
    ann.wait_to_read("Everyone in the lobby reads this.");
    begin_against(&ann, &mut ben, "ben");
    cy.ask("watch ann", "You are watching");
    ann.wait_to_read("Watching: cy");
    ben.send("resign\n");
    ann.wait_for_status("Victory!");

    ann.tap("#open-chat");
    ann.wait_to_read("Read by ben, cy (watching).");
    ann.browser.keys(&format!("a secret{ENTER}"));
    ben.until("<ann> a secret");
    ann.wait_for("log.innerText.includes('a secret') && !message.value");
    ann.browser.keys("half a secret");
    ann.look("chat");
    ann.reload();
    ann.wait_for_status("Victory!");
    assert_eq!(ann.value("document.activeElement.value"), "half a secret");
    assert_has(&ann.text("log.innerText"), "a secret");

    ann.browser.back();
    ann.wait_to_read("Everyone in the lobby reads this.");
    assert_eq!(ann.value("message.value"), "");
    ann.browser.fill("#message", &format!("hello all{ENTER}"));
    assert!(!dee.until("<ann> hello all").contains("secret"));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_code_survives_a_cut_is_told_once_can_be_changed_and_is_forgotten_on_signing_out() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &[]);
    let proxy = Proxy::to(&server.url);
    let lose_the_answer = |kind: &str, request: &dyn Fn()| {
        proxy.set(Network::OneWay);
        request();
        wait_until(kind, || proxy.messages().iter().any(|message| message["type"] == kind));
        proxy.set(Network::Working);
    };
    let page = Page::open(&proxy.url, SMALL_PHONE);
    page.browser.fill("#name", &format!("José{ENTER}"));
    page.wait_for("document.getElementById('door-refusal').textContent");
    page.look("refused");

    page.browser.fill("#name", "ann");
    lose_the_answer("welcome", &|| page.browser.keys(ENTER));
    page.wait_to_read("This is your code");
    let first = page.text("document.getElementById('told-code').value");
    page.assert_in_view("#told-code, #copy-told-code, header button");
    page.look("code");
    assert_eq!(page.copied_by("#copy-told-code"), first);
    page.tap("#code-kept");
    page.reload();
    page.wait_for_screen("lobby");
    assert!(!page.browser.text().contains("This is your code"));
    assert_has(&page.copied_by("#copy"), "/#invite=ann");

    page.tap("#to-profile");
    page.tap("summary");
    page.tap("#change-code");
    lose_the_answer("code", &|| page.answer("Change it"));
    page.wait_for(&format!("document.getElementById('own-code').value !== '{first}'"));
    let second = page.text("document.getElementById('own-code').value");
    assert_eq!(page.copied_by("#copy-own-code"), second);

    page.tap("#sign-out");
    page.wait_to_read(&second);
    page.look("sign-out");
    page.answer("Sign out");
    page.wait_for_screen("door");
    assert!(!page.text("JSON.stringify([localStorage, sessionStorage])").contains(&second));
    page.browser.fill("#name", &format!("ann{ENTER}"));
    page.wait_to_read("That name is taken");
    page.browser.fill("#code", &format!("{first}{ENTER}"));
    page.wait_to_read("That is not the code");
    page.browser.fill("#code", &format!("{second}{ENTER}"));
    page.wait_for_screen("lobby");
}
