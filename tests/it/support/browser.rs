//! Chromium or Firefox, driven over WebDriver.

use std::{
    env,
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
};

use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::process::{Running, command, free_port, wait_until, write};

pub struct Browser {
    session: String,
    _driver: Running,
    _home: TempDir,
}

impl Browser {
    pub fn start() -> Self {
        Self::chromium(&[])
    }

    /// Starts Chromium with reduced motion. Drawing the board's animations would take most of the
    /// CPU time of a test that only measures or clicks.
    pub fn start_still() -> Self {
        Self::chromium(&["--force-prefers-reduced-motion"])
    }

    fn chromium(extra_flags: &[&str]) -> Self {
        let home = TempDir::new().unwrap();
        let quiet = "--headless --disable-gpu --disable-software-rasterizer --disable-quic \
                     --no-first-run --disable-background-networking \
                     --disable-component-update --disable-sync --hide-scrollbars --window-size=1000,1400";
        let mut flags: Vec<_> = quiet.split_whitespace().collect();
        flags.push("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        // Over a pipe, the browser ends with its driver, even if a wrapper script started it.
        flags.push("--remote-debugging-pipe");
        flags.extend(extra_flags);
        // Chromium's sandbox does not work for root.
        flags.extend((home.path().metadata().unwrap().uid() == 0).then_some("--no-sandbox"));
        let mut options = json!({ "args": flags });
        // The shell has no user interface to load, and takes half the CPU time of the whole browser.
        if let Some(shell) = find_on_path(&["chromium-headless-shell"]) {
            options["binary"] = json!(shell);
        }
        Self::drive("chromedriver", home, json!({ "goog:chromeOptions": options }))
    }

    /// It lacks what needs Chromium's own protocol: [`Self::command`] and its users.
    pub fn firefox() -> Self {
        let binary = find_on_path(&["firefox-esr", "firefox"]).expect("Firefox is on PATH");
        // Every name is this machine, so that Firefox calls nobody.
        let prefs = json!({"network.dns.forceResolve": "127.0.0.1", "network.proxy.type": 0});
        let options = json!({"binary": binary, "args": ["-headless"], "prefs": prefs});
        Self::drive(
            "geckodriver",
            TempDir::new().unwrap(),
            json!({ "moz:firefoxOptions": options }),
        )
    }

    fn drive(program: &str, home: TempDir, capabilities: Value) -> Self {
        let port = free_port();
        let mut command = command(program, home.path());
        command.env("HOME", home.path()).arg(format!("--port={port}"));
        if program == "geckodriver" {
            // Its usual second port may belong to another test.
            command.arg("--websocket-port=0");
        }
        let driver = Running::start(&mut command);
        let url = format!("http://127.0.0.1:{port}");
        wait_until("the driver answers", || ureq::get(format!("{url}/status")).call().is_ok());
        let wanted = json!({"capabilities": {"alwaysMatch": capabilities}});
        let id = post(&format!("{url}/session"), wanted)["sessionId"].take();
        Self {
            session: format!("{url}/session/{}", id.as_str().unwrap()),
            _driver: driver,
            _home: home,
        }
    }

    pub fn open(&self, url: &str) {
        self.post("url", json!({ "url": url }));
    }

    pub fn reload(&self) {
        self.post("refresh", json!({}));
    }

    pub fn back(&self) {
        self.post("back", json!({}));
    }

    /// Opens another tab and goes to it. Gives the tab that was current, and the new one.
    pub fn new_tab(&self) -> [Value; 2] {
        let mut answer = ureq::get(format!("{}/window", self.session)).call().unwrap();
        let old = answer.body_mut().read_json::<Value>().unwrap()["value"].take();
        let new = self.post("window/new", json!({"type": "tab"}))["handle"].take();
        self.go_to_tab(&new);
        [old, new]
    }

    pub fn go_to_tab(&self, tab: &Value) {
        self.post("window", json!({ "handle": tab }));
    }

    pub fn resize_window(&self, width: u32, height: u32) {
        self.post("window/rect", json!({"width": width, "height": height}));
    }

    /// Runs the body of a function in the page, and waits for any promise that it returns.
    pub fn script(&self, script: &str, arguments: &[Value]) -> Value {
        self.post("execute/sync", json!({"script": script, "args": arguments}))
    }

    pub fn text(&self) -> String {
        self.script("return document.querySelector('main').innerText", &[])
            .as_str()
            .unwrap()
            .to_owned()
    }

    /// Clicks with the mouse, and waits for the next page.
    pub fn click(&self, selector: &str) {
        self.script("window.isOld = true", &[]);
        self.press(selector);
        let has_loaded = "return !window.isOld && document.readyState === 'complete'";
        wait_until("the next page loads", || self.script(has_loaded, &[]) == true);
    }

    /// Clicks with the mouse, on a page that stays.
    pub fn press(&self, selector: &str) {
        self.post(&format!("{}/click", self.element(selector)), json!({}));
    }

    /// Moves a `mouse` or a `touch` from one point of the window to another, pressed.
    pub fn drag(&self, pointer: &str, from: [i64; 2], to: [i64; 2]) {
        let go = |[x, y]: [i64; 2]| json!({"type": "pointerMove", "x": x, "y": y});
        let half_way = [0, 1].map(|axis| from[axis].midpoint(to[axis]));
        let moves = if from == to { Vec::new() } else { vec![go(half_way), go(to)] };
        let actions = [
            vec![go(from), json!({"type": "pointerDown", "button": 0})],
            moves,
            vec![json!({"type": "pointerUp", "button": 0})],
        ];
        let source = json!({"type": "pointer", "id": pointer, "parameters": {"pointerType": pointer}, "actions": actions.concat()});
        self.post("actions", json!({ "actions": [source] }));
    }

    /// Presses keys, wherever the focus is.
    pub fn keys(&self, keys: &str) {
        let actions = keys
            .chars()
            .flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({"type": kind, "value": key})));
        self.post("actions", json!({"actions": [{"type": "key", "id": "keys", "actions": actions.collect::<Value>()}]}));
    }

    /// A command of Chromium's own protocol.
    pub fn command(&self, command: &str, parameters: Value) {
        self.post("goog/cdp/execute", json!({"cmd": command, "params": parameters}));
    }

    pub fn fill(&self, selector: &str, text: &str) {
        let element = self.element(selector);
        self.post(&format!("{element}/clear"), json!({}));
        self.post(&format!("{element}/value"), json!({ "text": text }));
    }

    pub fn emulate(&self, feature: &str, value: &str) {
        self.command(
            "Emulation.setEmulatedMedia",
            json!({"features": [{"name": feature, "value": value}]}),
        );
    }

    /// Saves a picture of the page under `target/tmp/screenshots`, for a person to look at.
    pub fn screenshot(&self, name: &str) {
        save(name, self.pixels());
    }

    /// Saves a picture of one element, however tall it is.
    pub fn screenshot_of(&self, selector: &str, name: &str) {
        let find = "const { x, y, width, height } = [...document.querySelectorAll(arguments[0])].at(-1).getBoundingClientRect();
            return { x: x + scrollX - 8, y: y + scrollY - 8, width: width + 16, height: height + 16, scale: 1 }";
        let parameters =
            json!({"clip": self.script(find, &[selector.into()]), "captureBeyondViewport": true});
        let picture = self.post(
            "goog/cdp/execute",
            json!({"cmd": "Page.captureScreenshot", "params": parameters}),
        );
        save(name, STANDARD.decode(picture["data"].as_str().unwrap()).unwrap());
    }

    /// The page, as a PNG.
    pub fn pixels(&self) -> Vec<u8> {
        let answer: Value = ureq::get(format!("{}/screenshot", self.session))
            .call()
            .unwrap()
            .body_mut()
            .read_json()
            .unwrap();
        STANDARD.decode(answer["value"].as_str().unwrap()).unwrap()
    }

    fn element(&self, selector: &str) -> String {
        let found = self.post("element", json!({"using": "css selector", "value": selector}));
        format!("element/{}", found.as_object().unwrap().values().next().unwrap().as_str().unwrap())
    }

    fn post(&self, path: &str, body: Value) -> Value {
        post(&format!("{}/{path}", self.session), body)
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // Ends the browser, which killing the driver would not.
        let _ = ureq::delete(&self.session).call();
    }
}

/// Returns the first program on `PATH` that has one of these names.
fn find_on_path(names: &[&str]) -> Option<PathBuf> {
    env::split_paths(&env::var_os("PATH")?)
        .flat_map(|folder| names.iter().map(move |name| folder.join(name)))
        .find(|program| program.exists())
}

fn save(name: &str, picture: Vec<u8>) {
    write(&Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("screenshots/{name}.png")), picture);
}

fn post(url: &str, body: Value) -> Value {
    let mut response =
        ureq::post(url).config().http_status_as_error(false).build().send_json(body).unwrap();
    let mut answer: Value = response.body_mut().read_json().unwrap();
    assert!(response.status().is_success(), "{url}: {}", answer["value"]["message"]);
    answer["value"].take()
}
