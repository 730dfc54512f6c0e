//! The tiles, the duels and the replays in Chromium. `layouts` has the block as a whole.

use serde_json::Value;

use crate::{
    pictures::THEMES,
    support::{browser::Browser, preview::Preview, *},
};

const SCROLLING_TABLES: &str = "
    return [...document.querySelectorAll('table')].filter(table => table.scrollWidth > table.clientWidth).length";

/// Draws tiles at a phone's size, and gives each one's pixels in grey, or null if it is see-through.
const IN_GREY: &str = "
    const folder = document.querySelector('td img').src.replace(/[^/]*$/, '');
    return Promise.all(arguments[0].map(async name => {
        const image = Object.assign(new Image(), { src: folder + name + '.svg' });
        await image.decode();
        const canvas = new OffscreenCanvas(28, 28).getContext('2d');
        canvas.drawImage(image, 0, 0, 28, 28);
        const { data } = canvas.getImageData(0, 0, 28, 28), grey = [];
        for (let at = 0; at < data.length; at += 4) {
            if (data[at + 3] < 255) return null;
            grey.push(0.2126 * data[at] + 0.7152 * data[at + 1] + 0.0722 * data[at + 2]);
        }
        return grey;
    }));";

fn open(config: &str) -> (Browser, Preview, Checkout) {
    open_in(Browser::start_still(), config)
}

fn open_in(browser: Browser, config: &str) -> (Browser, Preview, Checkout) {
    let checkout = Profile::new().checkout();
    checkout.write(CONFIG, config);
    let preview = Preview::start(&checkout);
    browser.open(&preview.url);
    (browser, preview, checkout)
}

fn switch(browser: &Browser, value: &str) {
    browser.click(&format!("header button[value='{value}']"));
}

/// Clicks a square and submits its issue. Gives the text of the page with the reply.
fn fire(browser: &Browser, player: &str, square: &str) -> String {
    browser.fill("[name=player]", player);
    browser.click("header form:last-child button");
    browser.click(square);
    browser.click("#create");
    browser.text()
}

/// Starts a duel of alice-demo's from the page of rules.
fn challenge(browser: &Browser, rival: &str) {
    browser.click("header > a");
    browser.click("a[href*='rules.md']");
    fire(browser, "alice-demo", &format!("a[href*='{rival}']"));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn tiles_are_opaque_and_differ_without_colour() {
    let (browser, _preview, _checkout) = open("");
    let names =
        ["water-0", "marked", "miss", "hit", "wreck", "middle", "middle-whole", "miss-latest"];
    for theme in THEMES {
        switch(&browser, theme);
        let tiles: Vec<Option<Vec<f64>>> =
            serde_json::from_value(browser.script(IN_GREY, &[Value::from(&names[..])])).unwrap();
        let tiles: Vec<_> =
            tiles.into_iter().map(|tile| tile.expect("a dark page would show through")).collect();
        for a in 0..names.len() {
            for b in 0..a {
                let differing =
                    tiles[a].iter().zip(&tiles[b]).filter(|(a, b)| (*a - *b).abs() > 40.0).count();
                assert!(
                    differing >= 50,
                    "{theme}: {} and {} differ in {differing} pixels of 784",
                    names[a],
                    names[b]
                );
            }
        }
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_latest_shot_is_still_under_reduced_motion() {
    let (browser, _preview, _checkout) = open_in(Browser::start(), "");
    fire(&browser, "alice-demo", "td a img");
    let tile =
        browser.script("return document.querySelector('img[alt$=\"latest shot\"]').src", &[]);
    for (preference, is_animated) in [("no-preference", true), ("reduce", false)] {
        browser.emulate("prefers-reduced-motion", preference);
        browser.open(tile.as_str().unwrap());
        let count = "return [...document.querySelectorAll('*')].filter(part => getComputedStyle(part).animationName !== 'none').length";
        assert_eq!(browser.script(count, &[]) != 0, is_animated);
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn duels_are_clicked_through_on_a_phone() {
    let (browser, _preview, _checkout) = open("[rules]\nsize = 3\nfleet = [3]");
    switch(&browser, "phone");
    challenge(&browser, "anyone");
    browser.click("header > a");
    assert_has(&fire(&browser, "bob-demo", "a[href*='accept']"), "@alice-demo fires next");
    assert_has(&fire(&browser, "bob-demo", "td a img"), "It is not bob-demo's turn");

    for (shot, player) in ["alice-demo", "bob-demo"].into_iter().cycle().enumerate() {
        let reply = fire(&browser, player, "td a img");
        assert_eq!(browser.script(SCROLLING_TABLES, &[]), 0);
        if shot == 3 {
            browser.screenshot("duel-phone");
        }
        if reply.contains("won duel 1") {
            break;
        }
    }
    browser.screenshot("duel-won");
    browser.click("a[href*='replays/0/1.md']");
    assert_has(&browser.text(), "Who sank what");
    browser.click("a[href^='README.md']");
    assert_has(&browser.text(), "Duel 1");

    challenge(&browser, "computer-hard");
    assert_has(&fire(&browser, "alice-demo", "td a img"), "Computer: ");
    assert_has(&fire(&browser, "alice-demo", "a[href*='resign']"), "You resigned duel 2");
    browser.click("header > a");
    browser.click("a[href*='rules.md']");
    assert_has(&fire(&browser, "bob-demo", "a[href*='stats']"), "bob-demo's record");
}

/// Writes a comment in the thread that is open, as this player. Gives the text of the newest post.
fn say(browser: &Browser, player: &str, text: &str) -> String {
    browser.fill("[name=player]", player);
    browser.click("header form:last-child button");
    browser.fill("textarea", text);
    browser.click("#comment");
    let newest = "return [...document.querySelectorAll('article')].at(-1).innerText";
    browser.script(newest, &[]).as_str().unwrap().to_owned()
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_duel_is_played_in_one_thread_on_a_phone() {
    let (browser, _preview, _checkout) = open("[rules]\nsize = 4\nfleet = [4, 3]");
    switch(&browser, "phone");
    challenge(&browser, "anyone");
    assert_has(&say(&browser, "bob-demo", "accept"), "@alice-demo fires next");

    let squares: Vec<_> =
        (1..=4).flat_map(|row| ('A'..='D').map(move |column| format!("{column}{row}"))).collect();
    let lists = squares
        .chunks(5)
        .flat_map(|list| ["alice-demo", "bob-demo"].map(|player| (player, list.join(" "))));
    for (number, (player, list)) in lists.enumerate() {
        let reply = say(&browser, player, &list);
        assert_eq!(browser.script(SCROLLING_TABLES, &[]), 0);
        if [1, 2].contains(&number) {
            browser.screenshot(&format!("thread-{number}-phone"));
        }
        if reply.contains("won duel 1") {
            break;
        }
    }
    browser.screenshot("thread-won-phone");
    say(&browser, "bob-demo", "rematch");
    assert_has(&say(&browser, "alice-demo", "accept"), "Duel 2 has begun");
    browser.click("header > a");
    assert_has(&browser.text(), "Duel 2: bob-demo against alice-demo");
    browser.screenshot("duel-listed-phone");
    browser.click("header nav a");
    browser.screenshot("issues-phone");
    browser.click(".issues a");
    assert_has(&browser.text(), "Add a comment as alice-demo");
}

/// Stops every animation at a moment, and counts the marks that show.
const MARKS_AT: &str = "
    for (const animation of document.getAnimations()) {
        animation.pause();
        animation.currentTime = arguments[0];
    }
    return [...document.querySelectorAll('#shots > use')].filter(mark => getComputedStyle(mark).opacity === '1').length";

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_replay_plays_shot_by_shot_and_is_still_under_reduced_motion() {
    let (browser, _preview, _checkout) =
        open_in(Browser::start(), "[rules]\nsize = '5x1'\nfleet = [5]");
    (0..5).for_each(|_| drop(fire(&browser, "alice-demo", "td a img")));
    browser.click("a[href*='replays/0/1.md']");
    // Inside the page's <img>, only the pixels can tell. Nothing else there moves.
    let first = browser.pixels();
    process::wait_until("the replay moves", || browser.pixels() != first);

    let source =
        browser.script("return document.querySelector('img[alt^=\"The replay\"]').src", &[]);
    let moments = [0, 500, 1000, 1400, 1900, 2300, 6000, 6800];
    for (preference, marks) in [("no-preference", [0, 1, 2, 3, 4, 5, 5, 0]), ("reduce", [5; 8])] {
        browser.emulate("prefers-reduced-motion", preference);
        browser.open(source.as_str().unwrap());
        assert_eq!(moments.map(|moment| browser.script(MARKS_AT, &[moment.into()])), marks);
    }
}
