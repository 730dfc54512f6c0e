//! Games from the door to the end.

use serde_json::{Value, json};
use tempfile::TempDir;

use super::page::{DESKTOP, DOWN, ENTER, LEFT, PHONE, Page, RIGHT, TAB, UP};
use crate::support::{
    assert_has,
    proxy::{Network, Proxy},
    server::Server,
};

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_desktop_and_a_phone_play_a_whole_game_and_see_no_hidden_ship() {
    play_a_whole_game(Page::open);
}

#[test]
#[ignore = "needs Firefox, geckodriver, Chromium and chromedriver"]
fn firefox_and_a_phone_play_a_whole_game_and_see_no_hidden_ship() {
    play_a_whole_game(Page::open_in_firefox);
}

fn play_a_whole_game(open_desktop: super::page::Open) {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &[]);
    let proxies = [(); 2].map(|()| Proxy::to(&server.url));
    let ann = open_desktop(&proxies[1].url, DESKTOP);
    assert_eq!(ann.value("window.sounds"), Value::Null, "no sound before a tap");
    ann.look("door");
    let ann = ann.join("ann");
    let invitation = ann.text("invitation.value").replace(&proxies[1].url, &proxies[0].url);
    let ben = Page::open(&invitation, PHONE).join("ben");
    ben.browser.emulate("prefers-color-scheme", "dark");
    ben.wait_to_read("You have challenged ann");
    ann.wait_for("players.innerText.includes('ben')");
    [&ann, &ben].into_iter().for_each(|page| page.look("lobby"));
    ann.answer("Accept");

    for (page, column) in [(&ann, 'A'), (&ben, 'C')] {
        page.wait_for("document.querySelector('button.ship')");
        page.arrange(column, 5);
        page.reload();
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
            ben.reload();
            ben.wait_for_status("Waiting for ann");
        }
        if shot == 10 {
            ann.wait_for_status("Your turn");
            [&ann, &ben].into_iter().for_each(|page| page.look("firing"));
            ann.resize([768, 1024]);
            ann.look("firing");
            ann.resize(DESKTOP);
        }
        ann.fire(&target);
    }
    ann.wait_for_status("Victory!");
    ben.wait_for_status("Defeat");
    [&ann, &ben].into_iter().for_each(|page| page.look("over"));
    assert_has(
        ben.value("announcer.textContent").as_str().unwrap(),
        "ann fired at D5: sank your destroyer!",
    );

    for (own, proxy) in proxies.iter().enumerate() {
        let frames = proxy.messages();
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
        // Ann's destroyer starts on A5, at which nobody fired. So may a ship that Ben was dealt.
        let mut frames: Vec<_> = secret.into_iter().cloned().collect();
        for frame in frames.iter_mut().filter(|frame| frame["view"]["ready"][0] == false) {
            frame["view"]["ships"][0].take();
        }
        assert_eq!(frames.iter().any(|frame| frame.to_string().contains("\"A5\"")), own == 1);
    }

    ben.tap("#to-profile");
    ben.tap("#themes [value=sonar]");
    ben.wait_for("document.querySelector('#themes [value=sonar]').ariaPressed === 'true'");
    ben.wait_to_read("Lost against ann, 17 shots");
    ben.wait_for(r"/Game 1, \d{4}-\d\d-\d\d/.test(games.innerText)");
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
    ben.reload();
    ben.wait_to_read(&format!("Shot {} of 34", paused + 1));
    ben.browser.back();
    ben.wait_for_screen("profile");

    ann.reload();
    ann.wait_for_status("Victory!");
    ann.tap("#see-replay");
    ann.wait_for("moment.valueAsNumber >= 1");
    ann.look("replay");
    ann.browser.back();
    ann.wait_for_status("Victory!");
    ann.tap("#leave");
    ann.wait_for_screen("lobby");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_keyboard_plays_a_tcp_client_through_a_dropped_connection() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), &["--size", "4", "--fleet", "2"]);
    let proxy = Proxy::to(&server.url);
    let (ann, mut ben) = (Page::open(&proxy.url, DESKTOP).join("ann"), server.join("ben"));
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

    proxy.set(Network::Cut);
    ben.until("ann has lost the connection");
    proxy.set(Network::Working);
    ben.until("ann is back");
    ann.wait_for_status("Waiting for ben");
    assert_eq!(ann.value("document.activeElement.dataset.cell"), "B2");
    let code = ben.code.clone();
    drop(ben);
    ann.wait_to_read("ben has lost the connection");
    let mut ben = server.rejoin("ben", &code);
    ben.ask("B3", "You fired at B3: hit!");
    ann.wait_for_status("Your turn");
    ann.wait_for("!notices.hasChildNodes()");

    ann.tap("#mute");
    let sounds = ann.value("sounds");
    assert!(sounds.as_u64() > Some(0));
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
    let ann = Page::open(&server.url, PHONE).join(&"W".repeat(16));
    ann.tap("#levels [value=hard]");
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

    let ben = Page::open(&server.url, [768, 1024]).join("ben");
    ben.tap("[aria-label^='Watch']");
    ben.wait_for("document.querySelectorAll('#boards [aria-label$=water]').length === 194");
    ann.wait_to_read("Watching: ben");
    ben.reload();
    ben.wait_for_screen("game");
    ben.look("watching");
    ben.tap("#leave");
    ben.wait_for_screen("lobby");
    ann.wait_for("!watchers.textContent");
}
