//! One player's browser, with the page open.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{
    assert_has,
    browser::Browser,
    process::wait_until,
    server::{Client, Server},
};

/// Keeps every error, the requests that are sent, the toasts, a count of sounds and the last tap, where a test
/// can see them. `slowClock` makes what follows happen within an instant, however slow the machine.
const SPY: &str = "if (!window.sent) {
    window.sent = [];
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) { window.socket = this; window.sent.push(JSON.parse(text)); send.call(this, text); };
    window.AudioContext = class extends AudioContext {
        constructor() { super(); window.sounds = 0; }
        createBuffer(...parts) { window.sounds++; return super.createBuffer(...parts); }
    };
    window.addEventListener('pointerup', event => window.lastTap = { x: event.clientX, y: event.clientY, at: Date.now() }, true);
    window.addEventListener('click', () => window.lastTap &&= { ...window.lastTap, at: Date.now() }, true);
    window.toasts = new Set();
    new MutationObserver(() => toasts.add(document.getElementById('toast')?.textContent)).observe(document, { childList: true, subtree: true });
    window.slowClock = () => {
        let now = performance.now();
        performance.now = () => now += 0.01;
        Object.defineProperty(Event.prototype, 'timeStamp', { configurable: true, get: () => performance.now() });
        window.normalClock = () => delete performance.now;
    };
    for (const kind of ['error', 'unhandledrejection', 'securitypolicyviolation'])
        window.addEventListener(kind, event => sessionStorage.errors += String(event.message ?? event.reason ?? event.blockedURI ?? event.target.src), true);
}";

pub const TAB: &str = "\u{e004}";
pub const ENTER: &str = "\u{e007}";
pub const LEFT: &str = "\u{e012}";
pub const UP: &str = "\u{e013}";
pub const RIGHT: &str = "\u{e014}";
pub const DOWN: &str = "\u{e015}";

pub const SMALL_PHONE: [u32; 2] = [320, 568];
pub const PHONE: [u32; 2] = [360, 640];
pub const DESKTOP: [u32; 2] = [1280, 800];

/// [`Page::open`] or [`Page::open_in_firefox`].
pub type Open = fn(&str, [u32; 2]) -> Page;

pub struct Page {
    pub browser: Browser,
    /// `mouse` or `touch`.
    pub pointer: &'static str,
    is_firefox: bool,
}

impl Page {
    /// Chromium at the door, with a touch screen if it has a phone's width.
    pub fn open(url: &str, size: [u32; 2]) -> Self {
        let pointer = if size[0] <= PHONE[0] { "touch" } else { "mouse" };
        let page = Self { browser: Browser::start(), pointer, is_firefox: false };
        page.browser.command("Page.addScriptToEvaluateOnNewDocument", json!({ "source": SPY }));
        page.browser
            .command("Emulation.setTouchEmulationEnabled", json!({"enabled": pointer == "touch"}));
        page.load(url, size)
    }

    /// Its window cannot be as narrow as a phone.
    pub fn open_in_firefox(url: &str, size: [u32; 2]) -> Self {
        Self { browser: Browser::firefox(), pointer: "mouse", is_firefox: true }.load(url, size)
    }

    fn load(self, url: &str, size: [u32; 2]) -> Self {
        self.resize(size);
        self.browser.open(url);
        self.browser.script(SPY, &[]);
        self.wait_for_screen("door");
        self
    }

    pub fn join(self, name: &str) -> Self {
        self.browser.fill("#name", &format!("{name}{ENTER}"));
        self.wait_for("document.querySelector('#players li')");
        self
    }

    /// Keeps every toast until the page finds it untrue, on this load and on later ones in Chromium.
    pub fn keep_toasts(&self) {
        let script = "window.setTimeout = (wait => (action, ms) => ms === 4000 ? 0 : wait(action, ms))(setTimeout)";
        self.browser.command("Page.addScriptToEvaluateOnNewDocument", json!({ "source": script }));
        self.browser.script(script, &[]);
    }

    /// Returns the code that the browser remembers for this name.
    pub fn code_of(&self, name: &str) -> String {
        self.text(&format!("localStorage['code:{name}']"))
    }

    /// Waits until neither a notice nor the toast has this text.
    #[track_caller]
    pub fn wait_for_no_notice(&self, text: &str) {
        self.wait_for(&format!("!overlay.innerText.includes({})", json!(text)));
    }

    pub fn reload(&self) {
        self.browser.reload();
        self.browser.script(SPY, &[]);
    }

    pub fn resize(&self, [width, height]: [u32; 2]) {
        if self.is_firefox {
            return self.browser.resize_window(width, height);
        }
        let metrics = json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": self.pointer == "touch"});
        self.browser.command("Emulation.setDeviceMetricsOverride", metrics);
        self.settle();
    }

    pub fn value(&self, expression: &str) -> Value {
        self.browser.script(&format!("return {expression}"), &[])
    }

    pub fn text(&self, expression: &str) -> String {
        self.value(expression).as_str().unwrap().to_owned()
    }

    /// How many requests of this type the page has sent since it was loaded.
    pub fn sent(&self, kind: &str) -> u64 {
        self.value(&format!("sent.filter(({{ type }}) => type === '{kind}').length"))
            .as_u64()
            .unwrap()
    }

    #[track_caller]
    pub fn wait_for(&self, condition: &str) {
        wait_until(condition, || self.value(&format!("Boolean({condition})")) == true);
    }

    #[track_caller]
    pub fn wait_to_read(&self, text: &str) {
        self.wait_for(&format!("document.body.innerText.includes({})", json!(text)));
    }

    #[track_caller]
    pub fn wait_for_screen(&self, name: &str) {
        self.wait_for(&format!("document.body.dataset.screen === '{name}'"));
    }

    #[track_caller]
    pub fn wait_for_status(&self, status: &str) {
        self.wait_for(&format!(
            "!game.hidden && document.getElementById('status').textContent === {}",
            json!(status)
        ));
    }

    #[track_caller]
    pub fn centre(&self, selector: &str) -> [i64; 2] {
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

    /// One tap, which is not the second half of a double tap.
    #[track_caller]
    pub fn tap(&self, selector: &str) {
        let point = self.centre(selector);
        self.slide(point, point);
    }

    pub fn slide(&self, from @ [x, y]: [i64; 2], to: [i64; 2]) {
        self.wait_for(&format!(
            "!window.lastTap || Date.now() - lastTap.at > 500 || Math.hypot({x} - lastTap.x, {y} - lastTap.y) > 50"
        ));
        self.browser.drag(self.pointer, from, to);
    }

    /// Two taps on one point, between which the page comes to meet this condition.
    #[track_caller]
    pub fn double_tap(&self, selector: &str, between: &str) {
        let point = self.centre(selector);
        self.wait_for("!window.lastTap || Date.now() - lastTap.at > 500");
        self.value("slowClock()");
        self.browser.drag(self.pointer, point, point);
        self.wait_for(between);
        self.browser.drag(self.pointer, point, point);
        self.settle();
        self.value("normalClock()");
    }

    /// Waits until the page has dealt with the input so far.
    pub fn settle(&self) {
        self.value("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
    }

    /// Taps the button that has this text, in a notice or a question.
    #[track_caller]
    pub fn answer(&self, text: &str) {
        let find = format!(
            "[...document.querySelectorAll('#notices button, dialog[open] button')].find(button => button.textContent === '{text}')"
        );
        self.wait_for(&find);
        self.value(&format!("void ({find}.dataset.answer = '{text}')"));
        self.tap(&format!("[data-answer='{text}']"));
    }

    /// What a tap on this button puts on the clipboard.
    #[track_caller]
    pub fn copied_by(&self, selector: &str) -> String {
        let permissions = json!({"permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"]});
        self.browser.command("Browser.grantPermissions", permissions);
        self.value("navigator.clipboard.writeText('')");
        self.tap(selector);
        let read = || self.text("navigator.clipboard.readText()");
        wait_until("the clipboard is filled", || !read().is_empty());
        read()
    }

    /// Keeps the fleet that was dealt.
    pub fn get_ready(&self) {
        self.wait_for("document.querySelector('button.ship')");
        self.tap("#ready");
    }

    /// Where an element is, and how large.
    pub fn place_of(&self, selector: &str) -> Value {
        // A hit shakes its board for a moment.
        self.wait_for(
            "!document.getAnimations().some(animation => animation.animationName === 'shudder')",
        );
        self.centre(selector);
        self.value(&format!(
            "document.querySelector('{selector}').getBoundingClientRect().toJSON()"
        ))
    }

    /// Checks that each of these is wholly on the screen, with nothing over its middle.
    #[track_caller]
    pub fn assert_in_view(&self, selector: &str) {
        let script = "const all = [...document.querySelectorAll(arguments[0])].filter(element => element.checkVisibility());
            return all.length ? all.filter(element => {
                const { left, top, right, bottom } = element.getBoundingClientRect();
                return left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5
                    || !element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
            }).map(element => element.id || element.ariaLabel || element.className) : ['nothing matches']";
        let hidden = self.browser.script(script, &[selector.into()]);
        assert_eq!(hidden, json!([]), "{selector} at {}", self.value("[innerWidth, innerHeight]"));
    }

    pub fn ship(&self, index: usize) -> String {
        self.value(&format!("document.querySelectorAll('button.ship')[{index}].ariaLabel"))
            .as_str()
            .unwrap()
            .to_owned()
    }

    /// Turns and drags each ship until it lies across from this square, one under the other.
    pub fn arrange(&self, column: char, ships: usize) {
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
            if from[0].abs_diff(to[0]) + from[1].abs_diff(to[1]) > 20 {
                self.slide(from, to);
            }
            assert_has(&self.ship(index), &format!("{column}{row} across"));
        }
    }

    pub fn fire(&self, cell: &str) {
        self.wait_for_status("Your turn");
        let square = format!("#boards [data-cell={cell}]");
        self.tap(&square);
        self.wait_for(&format!("!document.querySelector('{square}').ariaLabel.endsWith('water')"));
    }

    /// Checks that the page fits and has had no error, and keeps a picture of it.
    pub fn look(&self, name: &str) {
        self.wait_for("[...document.images].every(image => image.complete)");
        assert_eq!(
            self.value(
                "document.documentElement.scrollWidth - document.documentElement.clientWidth"
            ),
            0,
            "{name}"
        );
        assert_eq!(self.value("sessionStorage.errors"), Value::Null);
        let browser = if self.is_firefox { "firefox" } else { "web" };
        self.browser.screenshot(&format!("{browser}-{name}-{}", self.value("innerWidth")));
    }
}

impl Drop for Page {
    /// Shows what the page read when a test failed.
    fn drop(&mut self) {
        if std::thread::panicking() {
            let read = || {
                self.text("[location, sessionStorage.errors, document.body.innerText].join(' ').replace(/\\s+/g, ' ')")
            };
            let text = std::panic::catch_unwind(std::panic::AssertUnwindSafe(read));
            eprintln!("The page: {}", text.unwrap_or_default());
        }
    }
}

/// Begins a game with a player who types, with random fleets. It is then the page's turn.
pub fn begin_against(page: &Page, rival: &mut Client, name: &str) {
    page.tap(&format!("[aria-label='Challenge {name}']"));
    rival.until("challenges you");
    rival.ask("accept\nrandom", "Your fleet is ready");
    page.get_ready();
    page.wait_for_status("Your turn");
}

/// Starts a server with these flags, and returns it with a phone on which ann is placing her fleet
/// against the computer.
pub fn against_the_computer(flags: &[&str]) -> (Server, TempDir, Page) {
    let (server, data) = crate::lobby::start(flags);
    let ann = Page::open(&server.url, PHONE).join("ann");
    ann.tap("#levels [value=easy]");
    ann.wait_for("document.querySelector('button.ship')");
    (server, data, ann)
}
