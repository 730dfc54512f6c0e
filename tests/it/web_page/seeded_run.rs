//! A seeded run of joins, reloads, drops, takeovers and restarts, with challenges, invitations and games
//! between them. After each step, every screen has to agree with the others and with who is connected.

use std::{
    collections::BTreeSet,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use serde::Deserialize;
use tempfile::TempDir;

use super::page::{DESKTOP, Page};
use crate::support::{
    proxy::{Network, Proxy},
    server::{Client, Server},
};

const NAMES: [&str; 3] = ["ann", "bob", "cyd"];
/// The run goes on beyond this until it has shown each of [`NOTICES`]. Which buttons a step finds can
/// depend on timing, so no fixed length would be sure to.
const MIN_STEPS: usize = 80;
const NOTICES: [&str; 5] =
    ["challenges you", "is off", "has lost the connection", "is back", "has come by"];
/// No clock ends a game, however slow the machine is.
const FLAGS: &[&str] =
    &["--size", "3x1", "--fleet", "3", "--grace", "3600", "--turn-limit", "3600"];

const READ_SCREEN: &str = "({
    overlay: overlay.innerText,
    listed: lobby.hidden ? null : [...players.querySelectorAll('li > span')].map(row => row.firstChild.data),
    game: game.hidden || !again.hidden || /^(Called off|Won by)/.test(document.getElementById('status').textContent)
        ? [] : [...boards.querySelectorAll('h3')].map(caption => caption.textContent.replace('Target: ', '')),
    inviter: sessionStorage.inviter ?? '',
    errors: sessionStorage.errors ?? '',
})";

/// Makes a request on the page's socket, and is true once the server has answered it. The page has then
/// received all that earlier requests caused.
const ROUND_TRIP: &str = "window.socket?.readyState === 1 && (socket.asked === TOKEN || (
    socket.asked = TOKEN,
    socket.addEventListener('message', ({ data, target }) => data.includes(TOKEN) && (target.answered = TOKEN)),
    socket.send(JSON.stringify({ type: 'find', text: TOKEN })), true)) && socket.answered === TOKEN";

#[derive(Debug, Deserialize)]
struct Screen {
    /// The text of the notices and the toast.
    overlay: String,
    /// Who is listed as online, or `None` unless the lobby is showing.
    listed: Option<BTreeSet<String>>,
    /// The captions of the boards, if a game under way is showing.
    game: Vec<String>,
    inviter: String,
    errors: String,
}

enum Connection {
    AtTheDoor,
    OnThePage,
    /// Another device has taken over. It is held so that it stays connected.
    Elsewhere(#[expect(dead_code)] Client),
    Offline,
}

struct Player {
    name: &'static str,
    page: Page,
    proxy: Proxy,
    connection: Connection,
}

impl Player {
    fn is_on_page(&self) -> bool {
        matches!(self.connection, Connection::OnThePage)
    }

    fn is_online(&self) -> bool {
        matches!(self.connection, Connection::OnThePage | Connection::Elsewhere(_))
    }

    /// Clicks the first visible button that has one of these labels, and returns whether there was one.
    fn click(&self, labels: &[&str]) -> bool {
        let script = "const buttons = [...document.querySelectorAll('button')].filter(button => button.checkVisibility());
            const button = arguments[0].map(label => buttons.find(button => (button.ariaLabel ?? button.textContent) === label)).find(Boolean);
            button?.click();
            return Boolean(button)";
        self.page.browser.script(script, &[labels.into()]) == true
    }

    /// Takes one step for this player, and returns what it was.
    fn act(&mut self, server: &Server, rival: &str, rng: &mut ChaCha8Rng) -> String {
        let choice = rng.random_range(0..20);
        match (&self.connection, choice) {
            (Connection::AtTheDoor, _) => {
                self.page.browser.script(
                    "document.getElementById('name').value = arguments[0]; enter.click()",
                    &[self.name.into()],
                );
                self.page.wait_for_screen("lobby");
                self.connection = Connection::OnThePage;
                "joins".into()
            }
            (Connection::Offline | Connection::Elsewhere(_), _) => {
                self.proxy.set(Network::Working);
                if !self.click(&["Reconnect"]) {
                    self.page.value("dispatchEvent(new Event('online'))");
                }
                self.connection = Connection::OnThePage;
                "reconnects".into()
            }
            (_, 0..2) => {
                self.page.reload();
                "reloads".into()
            }
            (_, 2..5) => {
                self.proxy.set(Network::Cut);
                self.connection = Connection::Offline;
                "drops".into()
            }
            (_, 5..7) => {
                let mut device = server.rejoin(self.name, &self.page.code_of(self.name));
                device.ask("decline\nprofile", "Theme");
                self.page.wait_for("document.querySelector('[data-key=offline] button')");
                self.connection = Connection::Elsewhere(device);
                "is taken over, and declines there".into()
            }
            (_, 7..10) => {
                self.page.value(&format!("void (location.hash = 'invite={rival}')"));
                self.page.wait_for("!location.hash.includes('invite')");
                format!("opens the invitation of {rival}")
            }
            (_, 10..12) => {
                self.click(&["Cancel", "Decline", "Withdraw", "EasyCasual"]);
                "cancels, declines or plays the computer".into()
            }
            (_, 12..15) => {
                if self.click(&["Resign"]) {
                    self.page.value("void answers.lastChild.click()");
                } else {
                    self.click(&["Lobby", "EasyCasual"]);
                }
                "resigns, leaves or plays the computer".into()
            }
            _ => {
                let challenge = format!("Challenge {rival}");
                let watch = format!("Watch {rival}");
                self.click(&["Accept", &challenge, &watch, "Ready", "Lobby"]);
                format!("accepts, challenges or watches {rival}, or goes on")
            }
        }
    }
}

/// Returns a description of the first thing that a screen gets wrong, or `None` if all are right.
fn find_fault(players: &[Player], screens: &[Screen]) -> Option<String> {
    let online: BTreeSet<_> = players
        .iter()
        .filter(|player| player.is_online())
        .map(|player| player.name.to_owned())
        .collect();
    for (player, screen) in players.iter().zip(screens) {
        let me = player.name;
        assert_eq!(screen.errors, "");
        let listed = if player.is_on_page() { online.clone() } else { BTreeSet::new() };
        if screen.listed.as_ref().is_some_and(|shown| *shown != listed) {
            return Some(format!("{me} should list {listed:?}"));
        }
        let has_joined = !matches!(player.connection, Connection::AtTheDoor);
        if has_joined && screen.overlay.contains("Reconnect") == player.is_on_page() {
            return Some(format!("{me} is wrong about the connection"));
        }
        for (other, theirs) in players.iter().zip(screens).filter(|(other, _)| other.name != me) {
            let name = other.name;
            let says = |text: &str| screen.overlay.contains(&text.replace("NAME", name));
            let is_challenged = says("NAME challenges you");
            let is_challenging = says("You have challenged NAME");
            let they_challenge = theirs.overlay.contains(&format!("You have challenged {me}"));
            let is_away = screen.game.iter().any(|caption| caption == name) && !other.is_online();
            let is_playing = screen.game.iter().any(|caption| caption == "Your fleet");
            let is_playing_elsewhere =
                !other.is_on_page() || theirs.game.iter().any(|caption| caption == "Your fleet");
            let rules = [
                ("says nothing of others while offline", player.is_on_page() || !says("NAME")),
                (
                    "shows a challenge exactly while it is open",
                    !(player.is_on_page() && other.is_on_page()) || is_challenged == they_challenge,
                ),
                (
                    "shows no challenge from somebody who is offline",
                    !is_challenged || other.is_online(),
                ),
                (
                    "does not call an open challenge off",
                    !(is_challenged && says("from NAME is off")
                        || is_challenging && says("to NAME is off")),
                ),
                (
                    "shows an absence exactly while it lasts",
                    !player.is_on_page() || says("NAME has lost the connection") == is_away,
                ),
                (
                    "says that a player is back only while they are",
                    !says("NAME is back") || other.is_online(),
                ),
                (
                    "shows an invited friend only while they wait",
                    !says("NAME has come by")
                        || (is_playing && other.is_on_page() && theirs.inviter == me),
                ),
                (
                    "waits only for an inviter who is busy",
                    !says("Waiting for NAME") || is_playing_elsewhere,
                ),
                (
                    "offers only a game that is under way",
                    !says("NAME has begun another") || is_playing_elsewhere,
                ),
            ];
            if let Some((rule, _)) = rules.iter().find(|(_, holds)| !holds) {
                return Some(format!(
                    "about {name}, the screen of {me} breaks the rule that it {rule}"
                ));
            }
        }
    }
    None
}

/// Waits until no screen says anything false, and returns the screens. Some changes reach a page only at
/// the server's next tick. The limit only keeps a broken test from hanging.
fn wait_for_true_screens(players: &[Player], steps: &[String]) -> Vec<Screen> {
    let deadline = Instant::now() + Duration::from_secs(120);
    loop {
        let read =
            |player: &Player| serde_json::from_value(player.page.value(READ_SCREEN)).unwrap();
        let screens: Vec<_> = players.iter().map(read).collect();
        let Some(fault) = find_fault(players, &screens) else { return screens };
        assert!(Instant::now() < deadline, "{fault}\n{screens:#?}\n{}", steps.join("\n"));
        std::thread::sleep(Duration::from_millis(50));
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn no_screen_says_anything_false_through_joins_reloads_drops_takeovers_and_restarts() {
    let data = TempDir::new().unwrap();
    let mut server = Server::start(data.path(), FLAGS);
    let mut players = NAMES.map(|name| {
        let proxy = Proxy::to(&server.url);
        let page = Page::open(&proxy.url, DESKTOP);
        page.keep_toasts();
        Player { name, page, proxy, connection: Connection::AtTheDoor }
    });
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let mut steps = Vec::new();
    let mut all_notices = String::new();
    for step in 0..1000 {
        if step >= MIN_STEPS && NOTICES.iter().all(|notice| all_notices.contains(notice)) {
            return;
        }
        let actor = rng.random_range(0..NAMES.len());
        if step % 25 == 24 {
            server.interrupt().ok();
            server = Server::start(data.path(), FLAGS);
            for player in &mut players {
                player.proxy.lead_to(&server.url);
                if matches!(player.connection, Connection::Elsewhere(_)) {
                    player.connection = Connection::Offline;
                }
            }
            steps.push("the server restarts".to_owned());
        } else {
            let rival = NAMES[(actor + [1, 2].choose(rng).unwrap()) % NAMES.len()];
            let action = players[actor].act(&server, rival, rng);
            steps.push(format!("{} {action}", NAMES[actor]));
        }
        // The actor goes first, so that the others have heard of the step by the end of their turns.
        for offset in 0..players.len() {
            let player = &players[(actor + offset) % players.len()];
            if player.is_on_page() {
                player.page.wait_for(&ROUND_TRIP.replace("TOKEN", &format!("'step {step}.'")));
            }
        }
        for screen in wait_for_true_screens(&players, &steps) {
            all_notices += &screen.overlay;
        }
    }
    panic!("the run did not show each of {NOTICES:?}");
}
