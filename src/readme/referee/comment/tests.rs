use proptest::prelude::*;

use super::*;
use crate::{game::Rules, readme::referee::Settings};

/// What becomes of a comment on the default board, in the words of `comments.tsv`.
fn fate(body: &str) -> String {
    match parse(body) {
        None => "ignore".into(),
        Some(Command::FireList(targets)) if targets.len() <= Settings::default().volley => {
            let cells: Option<Vec<_>> = targets
                .iter()
                .map(|target| target.on(Rules::default().grid()).map(String::from))
                .collect();
            cells.map_or("help".into(), |cells| format!("shot {}", cells.join(" ")))
        }
        Some(Command::FireList(_) | Command::Unclear(_)) => "help".into(),
        Some(command) => format!("{command:?}"),
    }
}

fn assert_all(expected: &str, bodies: &[&str]) {
    bodies.iter().for_each(|body| assert_eq!(fate(body), expected, "{body:?}"));
}

#[test]
fn the_sample_comments() {
    let samples = include_str!("../../../../tests/cases/comments.tsv");
    for (body, expected) in samples.lines().skip(1).map(|line| line.split_once('\t').unwrap()) {
        assert_all(expected, &[&body.replace("\\n", "\n")]);
    }
}

#[test]
fn a_list_is_read_as_phones_and_mail_clients_send_it() {
    assert_all(
        "shot B4 C5",
        &[
            "\u{feff}Ｂ４、Ｃ５",
            "\r\n  b-4; c 5.\r\n-- \r\nD6",
            "Fire at B4 and C5!",
            "**B4\u{a0}C5** 🔥",
            "battleship|shoot|B4 C5",
            "battleship B4 C5",
            "4B then 5C",
        ],
    );
    assert_all("shot B4", &["battleship|shoot|28"]);
    assert_all("help", &["B4 C", "B4 5", "B4C5", "B4 C5x", "fire 28", "Z9"]);
}

#[test]
fn a_commands_word_counts_only_alone() {
    assert_all("Duel(AcceptHere)", &["accept", "Accept!", "/accept"]);
    assert_all("Duel(Resign)", &["resign\n\n> quoted", "battleship|resign"]);
    assert_all("Duel(Rematch)", &["Rematch?"]);
    assert_all("Help", &["help"]);
    assert_all("Stats", &["`stats`"]);
    assert_all(
        "ignore",
        &[
            "",
            "I resign",
            "help wanted",
            "new",
            "challenge",
            "Shoot!",
            "fire away",
            "B4 was close",
            "B4 or C5?",
            "10x",
            "@bob B4",
            "### B4",
            "Hi\nB4",
            "battleship|new",
            "> accept",
        ],
    );
}

proptest! {
    #[test]
    fn only_squares_survive_of_any_comment(body in r"(fire|battleship|[|%+ @<`#>\n0-9a-k-]|\PC){0,12}") {
        if let Some(Command::FireList(targets)) = parse(&body) {
            prop_assert!(!targets.is_empty());
            for target in targets {
                prop_assert!(target.to_string().bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-'));
            }
        }
    }
}

#[test]
fn a_taunt_and_what_is_struck_out_or_hidden_are_left_alone() {
    assert_all("ignore", &["Resign?", "resign?!", "~~B3~~", "<!-- B5 -->"]);
}
