//! The world that the tests play in.

pub mod browser;
pub mod github;
pub mod mongo;
pub mod preview;
pub mod process;
pub mod profile;
pub mod server;
pub mod trap;

pub use github::{ALICE, BOB, OWNER, User};
pub use process::Outcome;
pub use profile::{Checkout, Profile};

/// Rules under which every shot hits, and the third wins.
pub const ALL_HITS: &str = "[rules]\nsize = '3x1'\nfleet = [3]\n";

pub const STATE: &str = ".battleship/state.json";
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

/// The text with the block's padding left out, for snapshots.
pub fn without_padding(text: &str) -> String {
    text.lines().filter(|line| !line.starts_with("<!--  ")).collect::<Vec<_>>().join("\n")
}

/// The same, without a board's long rows either.
pub fn without_tiles(text: &str) -> String {
    let text = without_padding(text);
    let lines = text.lines().filter(|line| !line.contains(r#"align="top""#));
    lines.collect::<Vec<_>>().join("\n")
}
