//! The lobby's page in Chromium.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{assert_has, browser::Browser, process::wait_until, server::Server};

/// Keeps every frame that the page receives, every error, and its socket, where a test can see them.
const SPY: &str = "
    const note = (list, item) => sessionStorage[list] = JSON.stringify([...JSON.parse(sessionStorage[list] ?? '[]'), item]);
    window.WebSocket = class extends WebSocket {
        constructor(url) {
            super(url);
            window.socket = this;
            this.addEventListener('message', ({ data }) => note('frames', JSON.parse(data)));
        }
    };
    window.AudioContext = class extends AudioContext {
        constructor() { super(); window.sounds = 0; }
        createBuffer(...parts) { window.sounds++; return super.createBuffer(...parts); }
    };
    for (const kind of ['error', 'unhandledrejection', 'securitypolicyviolation'])
        addEventListener(kind, event => note('errors', String(event.message ?? event.reason ?? event.blockedURI ?? event.target.src)), true);";

const TAB: &str = "\u{e004}";
const ENTER: &str = "\u{e007}";
const LEFT: &str = "\u{e012}";
const UP: &str = "\u{e013}";
const RIGHT: &str = "\u{e014}";
const DOWN: &str = "\u{e015}";

struct Page {
    browser: Browser,
    /// `mouse` or `touch`.
    pointer: &'static str,
}

impl Page {
    fn open(url: &str, pointer: &'static str, width: u32, name: &str) -> Self {
        let page = Self { browser: Browser::start(), pointer };
        page.browser.command("Page.addScriptToEvaluateOnNewDocument", json!({ "source": SPY }));
        page.browser
            .command("Emulation.setTouchEmulationEnabled", json!({"enabled": pointer == "touch"}));
        page.resize(width);
        page.browser.open(url);
        page.wait_for("window.socket?.readyState === 1");
        assert_eq!(page.value("window.sounds"), Value::Null, "no sound before a tap");
        page.look("door");
        page.browser.fill("#name", name);
        page.tap("#join button");
        page.wait_for("document.querySelector('#players li')");
        page
    }

    fn resize(&self, width: u32) {
        let metrics = json!({"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": self.pointer == "touch"});
        self.browser.command("Emulation.setDeviceMetricsOverride", metrics);
    }

    fn value(&self, expression: &str) -> Value {
        self.browser.script(&format!("return {expression}"), &[])
    }

    #[track_caller]
    fn wait_for(&self, condition: &str) {
        wait_until(condition, || self.value(&format!("Boolean({condition})")) == true);
    }

    #[track_caller]
    fn wait_to_read(&self, text: &str) {
        self.wait_for(&format!("document.body.innerText.includes({})", json!(text)));
    }

    #[track_caller]
    fn wait_for_status(&self, status: &str) {
        self.wait_for(&format!(
            "!game.hidden && document.getElementById('status').textContent === {}",
            json!(status)
        ));
    }

    fn centre(&self, selector: &str) -> [i64; 2] {
        let element = format!("document.querySelector({})", json!(selector));
        self.wait_for(&format!(
            "{element}?.checkVisibility() && !{element}.getAnimations().length"
        ));
        let script = format!(
            "{element}.scrollIntoView({{block: 'nearest'}}); const box = {element}.getBoundingClientRect();
             return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round)"
        );
        serde_json::from_value(self.browser.script(&script, &[])).unwrap()
    }

    fn tap(&self, selector: &str) {
        let point = self.centre(selector);
        self.browser.drag(self.pointer, point, point);
    }

    fn ship(&self, index: usize) -> String {
        self.value(&format!("document.querySelectorAll('button.ship')[{index}].ariaLabel"))
            .as_str()
            .unwrap()
            .to_owned()
    }

    /// Turns and drags each ship until it lies across from this square, one under the other.
    fn arrange(&self, column: char, ships: usize) {
        for (index, row) in (0..ships).zip(1..) {
            // A ship that lies over this one would take the pointer.
            let ship = format!("button.ship:nth-of-type({})", index + 1);
            self.browser.script("document.querySelectorAll('button.ship').forEach((ship, at) => ship.style.zIndex = at === arguments[0] ? 9 : '')", &[index.into()]);
            if self.ship(index).contains("down") {
                self.tap(&ship);
                self.wait_for(&format!("!document.querySelector('{ship}').getAnimations().length"));
            }
            let to = self.centre(&format!("#placing [data-cell={column}{row}]"));
            self.wait_for(&format!("!document.querySelector('{ship}').getAnimations().length"));
            let from = self.centre(&format!("{ship} img"));
            if from[0].abs_diff(to[0]) + from[1].abs_diff(to[1]) > 10 {
                self.browser.drag(self.pointer, from, to);
            }
            assert_has(&self.ship(index), &format!("{column}{row} across"));
        }
    }

    fn fire(&self, cell: &str) {
        self.wait_for_status("Your turn");
        let square = format!("#boards [data-cell={cell}]");
        self.tap(&square);
        self.wait_for(&format!("!document.querySelector('{square}').ariaLabel.endsWith('water')"));
    }

    /// Checks that the page fits and has had no error, and keeps a picture of it.
    fn look(&self, name: &str) {
        self.wait_for("[...document.images].every(image => image.complete)");
        assert_eq!(
            self.value(
                "document.documentElement.scrollWidth - document.documentElement.clientWidth"
            ),
            0,
            "{name}"
        );
        assert_eq!(self.value("sessionStorage.errors"), Value::Null);
        self.browser.screenshot(&format!("web-{name}-{}", self.value("innerWidth")));
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_desktop_and_a_phone_play_a_whole_game_and_see_no_hidden_ship() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &[]);
    let ann = Page::open(&server.url, "mouse", 1280, "ann");
    let invitation = ann.value("invitation.value");
    let ben = Page::open(invitation.as_str().unwrap(), "touch", 360, "ben");
    ben.browser.emulate("prefers-color-scheme", "dark");
    ben.wait_to_read("You have challenged ann");
    ann.wait_for("players.innerText.includes('ben')");
    [&ann, &ben].into_iter().for_each(|page| page.look("lobby"));
    ann.tap("#challenges .primary");

    for (page, column) in [(&ann, 'A'), (&ben, 'C')] {
        page.wait_for("document.querySelector('button.ship')");
        page.arrange(column, 5);
        page.browser.open(&server.url);
        page.wait_for("document.querySelector('button.ship')");
        assert_has(&page.ship(4), &format!("{column}5 across"));
        page.look("placing");
        page.tap("#ready");
    }
    let targets = (1..)
        .zip([5, 4, 3, 3, 2])
        .flat_map(|(row, length)| ('C'..).take(length).map(move |column| format!("{column}{row}")));
    for (shot, (target, answer)) in targets.zip(crate::support::cells().step_by(3)).enumerate() {
        ben.fire(&answer);
        if shot == 6 {
            ben.browser.open(&server.url);
            ann.wait_for("log.innerText.split('ben is back').length === 3");
            ben.wait_for_status("Waiting for ann");
        }
        if shot == 10 {
            ann.wait_for_status("Your turn");
            [&ann, &ben].into_iter().for_each(|page| page.look("firing"));
            ann.resize(768);
            ann.look("firing");
            ann.resize(1280);
        }
        ann.fire(&target);
    }
    ann.wait_for_status("Victory!");
    ben.wait_for_status("Defeat");
    [&ann, &ben].into_iter().for_each(|page| page.look("over"));
    assert_has(
        ben.value("announcer.textContent").as_str().unwrap(),
        "ann fired at D5: sunk your destroyer!",
    );
    assert!(ann.value("sounds").as_u64() > Some(0));

    for (page, own) in [(&ben, 0), (&ann, 1)] {
        let frames: Vec<Value> =
            serde_json::from_str(page.value("sessionStorage.frames").as_str().unwrap()).unwrap();
        let secret: Vec<_> = frames.iter().take_while(|frame| frame["news"] != "over").collect();
        assert!(secret.len() > 34);
        for view in secret.iter().filter_map(|frame| frame.get("view")) {
            assert_eq!((&view["you"], &view["ships"][1 - own]), (&json!(own), &json!([])));
            assert!(
                view["shots"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .all(|shot| shot["place"].is_null() || shot["result"] == "sunk")
            );
        }
        // Ann's destroyer starts on A5, at which nobody fired.
        assert_eq!(secret.iter().any(|frame| frame.to_string().contains("\"A5\"")), own == 1);
    }

    ben.tap("#to-profile");
    ben.tap("#themes [value=sonar]");
    ben.wait_for("document.querySelector('#themes [value=sonar]').ariaPressed === 'true'");
    ben.wait_to_read("Lost against ann, 17 shots");
    ben.look("profile");
    ben.tap("#games button");
    ben.wait_for("moment.valueAsNumber >= 2");
    ben.tap("#play-pause");
    ben.wait_for("document.getElementById('play-pause').textContent === 'Play'");
    let paused = ben.value("moment.valueAsNumber").as_u64().unwrap();
    ben.tap("#step");
    ben.wait_to_read(&format!("Shot {} of 34", paused + 1));
    ben.wait_for("document.querySelector('#replay .ship img').src.includes('/sonar/')");
    ben.look("replay");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_keyboard_plays_a_tcp_client_through_a_dropped_connection() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &["--size", "4", "--fleet", "2"]);
    let (ann, mut ben) = (Page::open(&server.url, "mouse", 1280, "ann"), server.join("ben"));
    ben.send("say <img src=x onerror=alert(1)> & hello\n");
    ann.wait_to_read("<img src=x onerror=alert(1)> & hello");
    ann.browser.fill("#message", &format!("Hi <b>ben</b>{ENTER}"));
    ben.until("<ann> Hi <b>ben</b>");
    ann.tap("[aria-label='Challenge ben']");
    ben.until("ann challenges you");
    ben.ask("accept\nB2 down", "Waiting for ann");

    ann.wait_for("document.querySelector('button.ship')");
    ann.browser.keys(&[TAB, &LEFT.repeat(3), &UP.repeat(3)].concat());
    if ann.ship(0).contains("down") {
        ann.browser.keys(" ");
    }
    ann.browser.keys(&[DOWN, RIGHT, " "].concat());
    assert_eq!(ann.ship(0), "destroyer, B2 down");
    ann.browser.keys(&[TAB, TAB, ENTER].concat());
    ann.wait_for_status("Your turn");
    ann.wait_for("document.activeElement.dataset.cell === 'A1'");
    ann.browser.keys(&[RIGHT, DOWN, ENTER].concat());
    ben.until("ann fired at B2: hit!");

    ann.browser.script("socket.close()", &[]);
    ben.until("ann has lost the connection");
    ben.until("ann is back");
    let code = ben.code.clone();
    drop(ben);
    ann.wait_to_read("ben has lost the connection");
    let mut ben = server.rejoin("ben", &code);
    ben.ask("B3", "You fired at B3: hit!");
    ann.wait_for_status("Your turn");
    ann.wait_for("absence.hidden");

    ann.tap("#mute");
    let sounds = ann.value("sounds");
    ann.fire("B3");
    ben.until("ann won in 2 shots!");
    assert_eq!(ann.value("sounds"), sounds);
    ann.look("against-nc");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_largest_board_fits_a_phone_against_the_computer_and_can_be_watched() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &["--rules", "classic", "--close-calls"]);
    let ann = Page::open(&server.url, "touch", 360, &"W".repeat(16));
    ann.tap("[data-level=hard]");
    ann.wait_for("document.querySelector('button.ship')");
    ann.tap("#shuffle");
    ann.tap("#ready");
    ["A1", "E5", "J10"].into_iter().for_each(|cell| ann.fire(cell));
    ann.wait_for_status("Your turn");
    assert_has(ann.value("report.textContent").as_str().unwrap(), "The computer fired at");
    assert!(
        ann.value("document.querySelector('#boards .square').clientWidth").as_u64() >= Some(28)
    );
    ann.look("classic");

    let ben = Page::open(&server.url, "mouse", 768, "ben");
    ben.tap("[aria-label^='Watch']");
    ben.wait_for("document.querySelectorAll('#boards [aria-label$=water]').length === 194");
    ben.look("watching");
    ben.tap("#leave");
    ben.wait_for("!lobby.hidden");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn an_invitation_waits_for_its_sender_and_a_browser_keeps_every_name() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &[]);
    let page = Page::open(&format!("{}/#invite=ben", server.url), "mouse", 1280, "ann");
    page.wait_to_read("Waiting for ben");
    let mut ben = server.join("ben");
    ben.until("ann challenges you");

    let come_in = |name| {
        page.tap("#to-profile");
        page.browser.click("#rename");
        page.browser.fill("#name", &format!("{name}{ENTER}"));
    };
    come_in("ben");
    page.wait_to_read("That name is taken");
    page.browser.fill("#code", &format!("{}{ENTER}", ben.code));
    assert_has(&ben.rest(), "from somewhere else");
    come_in("ann");
    page.wait_for("!lobby.hidden && invitation.value.endsWith('=ann')");
}
