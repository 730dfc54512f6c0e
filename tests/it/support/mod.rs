//! The world that the tests play in.

pub mod browser;
pub mod git_server;
pub mod github;
pub mod mongo;
pub mod preview;
pub mod process;
pub mod profile;
pub mod proxy;
pub mod server;
pub mod trap;

use std::sync::LazyLock;

use regex::Regex;

pub use github::{ALICE, BOB, OWNER, User};
pub use process::Outcome;
pub use profile::{Checkout, Profile};

/// Rules under which every shot hits, and the third wins.
pub const ALL_HITS: &str = "[rules]\nsize = '3x1'\nfleet = [3]\n";

pub const MARKERS: &str = "<!-- battleship:start -->\n<!-- battleship:end -->\n";
pub const STATE: &str = ".battleship/state.json";
pub const COPY: &str = "refs/battleship/game";
pub const WORKFLOW: &str = ".github/workflows/battleship.yml";
pub const CONFIG: &str = ".battleship/config.toml";

/// The stores' contract: runs each of these functions, which take a [`Profile`], on both.
macro_rules! on_both_stores {
    ($($test:ident),* $(,)?) => {
        mod in_the_repository {
            $(#[test]
            fn $test() {
                super::$test(&crate::support::Profile::new());
            })*
        }
        mod in_mongodb {
            $(#[test]
            #[ignore = "needs mongod"]
            fn $test() {
                super::$test(&crate::support::Profile::on_mongodb());
            })*
        }
    };
}

pub fn shoot(cell: &str) -> String {
    format!("battleship|shoot|{cell}")
}

pub fn duel(cell: &str) -> String {
    format!("battleship|duel|{cell}")
}

/// The cells of the default board, in reading order.
pub fn cells() -> impl Iterator<Item = String> + Clone {
    (1..=8).flat_map(|row| ('A'..='H').map(move |column| format!("{column}{row}")))
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in:\n{text}");
}

/// The logins that a reply mentions.
pub fn mentions(reply: &str) -> Vec<&str> {
    let logins = reply.split('@').skip(1);
    logins
        .filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '-').next())
        .collect()
}

/// A reply or a page as it reads: without tiles, tags or its part for plain mail, and with its dates masked.
pub fn as_read(text: &str) -> String {
    static TAGS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"</?(a|b|table|tr|td|img|picture|kbd)\b[^>]*>|(?s:<!--\n.*?-->\n\n)").unwrap()
    });
    undated(&TAGS.replace_all(&without_tiles(text), ""))
        .replace("&nbsp;", " ")
        .replace("<br>", "\n")
        .replace("\n\n\n\n", "\n")
}

pub fn undated(text: &str) -> String {
    static DATES: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\d{4}-\d\d-\d\d").unwrap());
    DATES.replace_all(text, "DATE").into_owned()
}

/// Where the link with this text leads.
#[track_caller]
pub fn url_of(page: &str, text: &str) -> url::Url {
    let page = &page.replace("&nbsp;", " ");
    let link = page.split("href=\"").find(|link| link.contains(&format!("\">{text}</a>")));
    let link =
        link.unwrap_or_else(|| panic!("no link is called {text:?} in:\n{}", without_tiles(page)));
    url::Url::parse(&link.split('"').next().unwrap().replace("&amp;", "&")).unwrap()
}

/// The title and the body of the issue that the link with this text opens.
pub fn link_called(page: &str, text: &str) -> (String, String) {
    let url = url_of(page, text);
    let [title, body] = [0, 1].map(|index| url.query_pairs().nth(index).unwrap().1.into_owned());
    (title, body)
}

/// The text with the block's padding left out, for snapshots.
pub fn without_padding(text: &str) -> String {
    text.lines()
        .filter(|line| {
            !["<!--  ", "<!-- prettier", "<!-- markdownlint"]
                .iter()
                .any(|start| line.starts_with(start))
        })
        .collect::<Vec<_>>()
        .join("\n")
}

/// The text without the block's padding or a board's long rows.
pub fn without_tiles(text: &str) -> String {
    let text = without_padding(text);
    let lines = text.lines().filter(|line| !line.contains(r#"%" align=""#));
    lines.collect::<Vec<_>>().join("\n")
}
