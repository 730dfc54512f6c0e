//! The block in every layout and language, in Chromium under the styles of github-markdown-css.

use std::{env, fs};

use serde_json::{Value, json};

use crate::{
    events::ending_in,
    languages::LANGUAGES,
    support::{browser::Browser, preview::Preview, *},
};

const STYLES: [&str; 3] = ["ocean", "sonar", "paper"];
const WIDTHS: [u32; 5] = [238, 278, 308, 578, 846];

/// Gives the last article GitHub's styles and a width, and measures it.
const MEASURE: &str = "
const sheet = new CSSStyleSheet();
sheet.replaceSync(arguments[0]);
document.adoptedStyleSheets = [sheet];
document.querySelector('link[href$=\"markdown.css\"]').disabled = true;
document.documentElement.className = arguments[1] + ' desktop';
const page = [...document.querySelectorAll('article')].at(-1);
page.style.width = arguments[2] + 'px';
const box = element => element.getBoundingClientRect();
const board = page.querySelector('table'), heading = [...page.querySelectorAll('h2')].at(-1);
const text = page.querySelector('table ~ p b, table ~ p strong');
const rows = Object.values(Object.groupBy([...board.querySelectorAll('img')].map(box), tile => Math.round(tile.top)));
const height = box(page).bottom - box(heading ?? page).top;
page.querySelectorAll('details').forEach(fold => fold.open = true);
const overflow = Math.max(...[page, ...page.querySelectorAll('table')].map(part => part.scrollWidth - part.clientWidth));
page.querySelectorAll('details').forEach(fold => fold.open = false);
return {
  height, overflow,
  top: box(page.querySelector('img')).top - box(page).top,
  small: box([...page.querySelectorAll('kbd')].at(-1)).width,
  rows: rows.length,
  stripe: Math.max(...rows.slice(1).map((row, above) => row.at(-1).top - rows[above].at(-1).bottom)),
  tile: rows[1].at(-1).width,
  isBeside: !!text && box(text).top < box(board).bottom,
  broken: [...document.querySelectorAll('img:not(source + img)')].filter(image => !image.naturalWidth).length,
  stars: page.innerText.includes('**'),
};";

struct Page {
    browser: Browser,
    preview: Preview,
    checkout: Checkout,
}

impl Page {
    fn of(profile: &Profile) -> Self {
        let checkout = profile.checkout();
        Self { browser: Browser::start_still(), preview: Preview::start(&checkout), checkout }
    }

    fn load(&self, settings: &str) {
        self.checkout.write(CONFIG, settings);
        self.browser.open(&self.preview.url);
    }

    /// Checks that the board is whole, with this many rows of squares, and that nothing scrolls sideways.
    #[track_caller]
    fn measure(&self, colours: &str, width: u32, rows: usize) -> Value {
        let package = env::var("GITHUB_MARKDOWN_CSS")
            .expect("GITHUB_MARKDOWN_CSS names the npm package's folder");
        let css = fs::read_to_string(format!("{package}/github-markdown-{colours}.css")).unwrap();
        let found = self.browser.script(MEASURE, &[css.into(), colours.into(), width.into()]);
        let place = format!("{} at {width} px: {found}", self.checkout.read(CONFIG));
        assert_eq!(
            ["rows", "overflow", "broken", "stars"].map(|key| found[key].clone()),
            [json!(rows + 1), json!(0), json!(0), json!(false)],
            "{place}"
        );
        assert!(found["stripe"].as_f64().unwrap() < 0.1, "{place}");
        found
    }

    fn comment(&self, text: &str) {
        self.browser.fill("textarea", text);
        self.browser.click("#comment");
    }

    fn comment_as(&self, login: &str, text: &str) {
        self.browser.open(&format!("{}/octo-demo/octo-demo/issues/1?as={login}", self.preview.url));
        self.comment(text);
    }

    /// Checks that the last reply's picture starts within 150 px on a phone, and returns its measurements.
    #[track_caller]
    fn check_reply(&self, name: &str) -> Value {
        let found = self.measure("light", 326, 8);
        self.browser.screenshot_of("article", &format!("reply-{name}"));
        println!("{name}: {found}");
        assert!(found["top"].as_f64().unwrap() <= 150.0, "{name}: {found}");
        found
    }

    #[track_caller]
    fn check_duel(&self, name: &str) {
        let found = self.check_reply(name);
        assert!(found["height"].as_f64().unwrap() <= 900.0, "{name}: {found}");
        assert!((170.0..200.0).contains(&found["small"].as_f64().unwrap()), "{name}: {found}");
    }

    fn look(&self, name: &str, rows: usize) {
        for (colours, width) in [("light", 846), ("light", 578), ("dark", 308)] {
            self.browser.resize_window(width + 182, 1000);
            self.measure(colours, width, rows);
            self.browser.screenshot_of("article", &format!("{name}-{width}"));
        }
        self.browser.resize_window(1280, 1000);
    }
}

fn with_a_workflow() -> Profile {
    let profile = Profile::new();
    profile.push_file(
        WORKFLOW,
        include_str!("../../assets/workflow.yml").replace("OWNER/NAME@REF", "maker/game@v1"),
    );
    profile
}

#[test]
#[ignore = "needs Chromium, chromedriver and github-markdown-css"]
fn every_layout_and_language_fits_every_width() {
    let profile = with_a_workflow();
    // A stored game, because the block's height depends on the names and the moves that it shows.
    let checkout = profile.checkout();
    checkout.import(include_str!("../fixtures/game-in-progress.json"), &[]).ok();
    checkout.push();
    let page = Page::of(&profile);
    for layout in ["wide", "column", "compact"] {
        for language in LANGUAGES {
            page.load(&format!("layout = '{layout}'\nlanguage = '{language}'"));
            for width in WIDTHS {
                let found = page.measure("light", width, 8);
                assert!(
                    found["tile"].as_f64().unwrap() >= (f64::from(width) / 10.5).min(44.0),
                    "{found}"
                );
                assert_eq!(found["isBeside"], layout == "wide" && width == 846);
                println!("{layout}, {language}, {width} px: {found}");
                if (layout, width) == ("wide", 846) {
                    assert!(found["height"].as_f64().unwrap() <= 620.0, "{language}: {found}");
                }
            }
            if language == "en" || layout == "wide" {
                page.look(&format!("{layout}-{language}"), 8);
            }
        }
    }
    page.load("width = 340\nseason = 'Winter cup'\n[colours]\nwater = '#ffd6e7'\nframe = '#8a2d5c'\nship = '#6b5b95'\nhit = '#e0115f'");
    page.look("own-colours", 8);
}

#[test]
#[ignore = "needs Chromium, chromedriver and github-markdown-css"]
fn the_widest_boards_and_the_longest_login_fit_too() {
    for (rules, rows) in [
        ("preset = 'classic'", 10),
        ("size = '9x7'", 7),
        ("preset = 'dots'", 10),
        ("preset = 'quick'", 6),
    ] {
        let (profile, settings) = (Profile::new(), format!("[rules]\n{rules}"));
        profile.configure(&settings);
        for square in cells().take(30).step_by(2) {
            profile.open(&User { login: "W".repeat(39).into(), id: 7 }, &shoot(&square));
        }
        profile.run().ok();
        let page = Page::of(&profile);
        for layout in ["compact", "column", "wide"] {
            page.load(&format!("layout = '{layout}'\n{settings}"));
            for width in WIDTHS {
                println!(
                    "{rules}, {layout}, {width} px: {}",
                    page.measure("light", width, rows)["tile"]
                );
            }
        }
        page.look(&rules.replace(|c: char| !c.is_alphanumeric(), ""), rows);
    }
}

#[test]
#[ignore = "needs Chromium, chromedriver and github-markdown-css"]
fn a_new_game_a_first_reply_and_a_win_are_fit_to_be_seen() {
    let profile = with_a_workflow();
    let page = Page::of(&profile);
    page.load("");
    page.look("new-game", 8);
    page.load("scout = true\n[duels]\nowner = true");
    page.look("first-day", 8);
    for shot in 0.. {
        page.browser.open(&format!("{}/?as=player-{}", page.preview.url, shot % 4));
        page.browser.click("img[alt*='marked']");
        page.browser.click("#create");
        if shot == 0 {
            page.look("first-reply", 8);
        }
        if shot == 9 {
            page.browser.open(&page.preview.url);
            page.look("scouted", 8);
        }
        if page.browser.text().contains("won game 1") {
            break;
        }
    }
    page.look("winning-reply", 8);
    page.browser.open(&page.preview.url);
    assert_has(&page.browser.text(), "Watch the replay");
    assert!(page.measure("light", 846, 8)["height"].as_f64().unwrap() <= 690.0);
    page.look("won", 8);
}

#[test]
#[ignore = "needs Chromium and chromedriver, with a CJK font"]
fn a_replays_captions_fit_their_boards_in_every_language() {
    const OVERLAPS: &str = "
        const captions = [...document.querySelectorAll('tspan')].filter(span => span.textContent.length > 2).map(span => span.getBBox());
        const width = document.documentElement.width.baseVal.value;
        return [new Set(captions.map(box => box.y)).size, captions.filter(box => box.x < 0 || box.x + box.width > width).length]";
    let browser = Browser::start_still();
    for (language, size) in LANGUAGES.into_iter().zip([3, 6, 8].into_iter().cycle()) {
        let (profile, player) = (
            Profile::new(),
            User { login: "W".repeat(if size == 3 { 39 } else { 8 }).into(), id: 7 },
        );
        profile.configure(&format!("language = '{language}'\n[rules]\nsize = {size}\nfleet = [3]"));
        for title in ["challenge|computer", "duel|A1", "resign"] {
            profile.open(&player, &format!("battleship|{title}"));
        }
        profile.run().ok();
        let checkout = profile.checkout();
        browser.open(&format!("file://{}/.battleship/replays/0/1.svg", checkout.path.display()));
        assert_eq!(browser.script(OVERLAPS, &[]), json!([2, 0]), "{language}");
        browser.screenshot_of("svg:root", &format!("captions-{language}"));
    }
}

#[test]
#[ignore = "needs Chromium, chromedriver and github-markdown-css"]
fn a_reply_leads_with_its_board_on_a_phone() {
    let page = Page::of(&with_a_workflow());
    page.load("scout = true");
    page.browser.click("img[alt*='marked']");
    page.browser.click("#create");
    page.check_reply("shot");
    for (name, text) in [("list", "A1 B2 C3 D4 E5"), ("refusal", "A1"), ("help", "help")] {
        page.comment(text);
        page.check_reply(name);
    }
}

#[test]
#[ignore = "needs Chromium, chromedriver and github-markdown-css"]
fn a_duel_with_the_computer_fits_a_phone() {
    let page = Page::of(&with_a_workflow());
    page.load("");
    page.browser.click("a[href*='computer-normal']");
    page.browser.click("#create");
    page.check_duel("duel-begun");
    page.comment("A1 B2 C3 D4 E5");
    page.check_duel("duel-first");
}

#[test]
#[ignore = "needs Chromium, chromedriver and github-markdown-css"]
fn a_duel_between_people_fits_a_phone() {
    let page = Page::of(&with_a_workflow());
    page.load("");
    page.browser.click("a[href*='computer-normal']");
    page.browser.fill("input[name=title]", "battleship|challenge|anyone");
    page.browser.click("#create");
    page.comment_as("bob-demo", "accept");
    page.check_duel("people-begun");
    page.comment_as("bob-demo", "A1 B2 C3 D4 E5");
    page.check_duel("people-waiting");
    page.comment_as("visitor", "A2 B3 C4 D5 E6");
    page.check_duel("people-fired");
    page.comment_as("bob-demo", "resign");
    page.measure("light", 326, 8);
}

#[test]
#[ignore = "needs Chromium, chromedriver and github-markdown-css"]
fn a_duels_replay_fits_a_phone_with_the_longest_login() {
    let (profile, player) = (Profile::new(), User { login: "W".repeat(39).into(), id: 7 });
    for title in ["challenge|computer", "duel|A1", "duel|D4", "resign"] {
        profile.open(&player, &format!("battleship|{title}"));
    }
    profile.run().ok();
    let page = Page::of(&profile);
    page.load("");
    page.browser.click("a[href*='replays/0/README.md']");
    page.browser.click("a[href*='1.md']");
    let overflow = "const page = document.querySelector('article');
        page.style.width = '326px';
        page.querySelectorAll('details').forEach(fold => fold.open = true);
        return Math.max(...[page, ...page.querySelectorAll('table')].map(part => part.scrollWidth - part.clientWidth))";
    let overflow = page.browser.script(overflow, &[]);
    page.browser.screenshot_of("article", "duel-replay");
    assert_eq!(overflow, 0);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_podium_and_the_standings_fit_a_phone() {
    const OVERFLOW: &str = "
        const page = document.querySelector('article');
        page.style.width = '278px';
        return [page, ...page.querySelectorAll('table')].map(part => part.scrollWidth - part.clientWidth)";
    let profile = with_a_workflow();
    let settings = &ending_in(&profile, 1, "season = 'Spring cup'");
    profile.configure(settings);
    let long = User { login: "w".repeat(39).into(), id: 7 };
    for (user, column) in
        [&ALICE, &ALICE, &ALICE, &long, &long, &BOB, &OWNER].into_iter().zip('A'..)
    {
        profile.open(user, &shoot(&format!("{column}1")));
    }
    profile.run().ok();
    profile.wait("72h");
    profile.run().ok();
    let page = Page::of(&profile);
    let look = |name: &str| {
        assert!(
            page.browser.script(OVERFLOW, &[]).as_array().unwrap().iter().all(|more| more == 0),
            "{name}"
        );
        page.browser.screenshot_of("article", name);
    };
    for theme in STYLES {
        page.load(&format!("theme = '{theme}'\n{settings}"));
        look(&format!("podium-{theme}"));
    }
    page.browser.click("img[alt^='The podium']");
    assert_has(&page.browser.text(), "octo-demo");
    look("standings");
}
