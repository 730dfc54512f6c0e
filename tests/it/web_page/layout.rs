//! A game fits a phone, under every rule set and either way up.

use tempfile::TempDir;

use super::page::{PHONE, Page, SMALL_PHONE, TAB, against_the_computer};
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

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_largest_board_fills_a_short_phone_and_no_numbers_overlap() {
    let (_server, _data, ann) = against_the_computer(&["--rules", "classic"]);
    ann.get_ready();
    ann.fire("A1");
    ann.wait_for_status("Your turn");
    for (size, least) in [([360, 560], 30.0), ([320, 460], 22.0)] {
        ann.resize(size);
        ann.wait_for(&format!("innerWidth === {}", size[0]));
        ann.look("short");
        let side = ann.place_of("#boards [data-cell=A1]")["width"].as_f64().unwrap();
        assert!(side >= least, "{side} px at {size:?}");
        ann.assert_in_view("header button, #status, #report, #game .sea, #game .actions button");
        let overlapping = "[...boards.querySelectorAll('.numbers')].filter(numbers =>
            numbers.checkVisibility() && numbers.firstChild.offsetHeight * 10 > numbers.offsetHeight).length";
        assert_eq!(ann.value(overlapping), 0, "at {size:?}");
    }
}
