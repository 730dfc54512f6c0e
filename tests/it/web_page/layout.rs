//! A game fits a phone, under every rule set and either way up.

use tempfile::TempDir;

use super::page::{PHONE, Page, SMALL_PHONE, TAB};
use crate::support::{assert_has, server::Server};

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn twenty_dots_fit_a_phone() {
    assert_fits("dots", &["--rules", "dots"], "Sink 3 ships");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn ten_ships_fit_a_phone() {
    let flags = ["--size", "10", "--fleet", "4,3,3,2,2,2,1,1,1,1", "--gap", "--close-calls"];
    assert_fits("ten", &flags, "touch");
}

fn assert_fits(name: &str, flags: &[&str], rule: &str) {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), flags);
    let page = Page::open(&server.url, SMALL_PHONE).join(&"W".repeat(16));
    let check = |stage: &str| {
        for size @ [width, height] in [SMALL_PHONE, PHONE] {
            for size in [size, [height, width]] {
                page.resize(size);
                page.wait_for(&format!("innerWidth === {}", size[0]));
                page.settle();
                page.look(&format!("{name}-{stage}"));
                page.assert_in_view(
                    "header button, #status, #rules, #game .sea, #game .actions button",
                );
                let stretched = "[...document.querySelectorAll('#game .sea')].filter(sea =>
                    Math.abs(sea.offsetWidth - sea.offsetHeight) > 1 || Math.abs(sea.firstChild.offsetHeight - sea.offsetHeight) > 1).length";
                assert_eq!(page.value(stretched), 0, "{stage} at {size:?}");
            }
        }
        assert_has(&page.text("rules.textContent"), rule);
    };
    page.tap("#levels [value=easy]");
    page.wait_for("document.querySelector('button.ship')");
    page.browser.keys(TAB);
    assert_eq!(
        page.value("getComputedStyle(document.activeElement).outlineColor"),
        "rgb(255, 255, 255)"
    );
    check("placing");
    page.get_ready();
    page.fire("J10");
    page.wait_for_status("Your turn");
    check("firing");
    page.tap("#resign");
    page.answer("Resign");
    page.wait_for_status("Defeat");
    check("over");
}
