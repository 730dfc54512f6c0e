use proptest::prelude::*;

use super::*;
use crate::{
    engine::Level,
    game::{CellName, Rules},
    readme::referee::{DuelCommand, Origin, Player},
};

const PROSE: &str = "Press Create to play.";

fn parse(title: &str, body: &str) -> Option<Input> {
    super::parse(title, body, PROSE)
}

fn body(origin: Origin) -> String {
    origin::body(PROSE, origin)
}

fn accept(login: &str) -> String {
    ACCEPT.title_with(login)
}

/// Returns the outcome of a title on the default board, in the notation of `titles.tsv`.
fn outcome(title: &str, body: &str) -> String {
    match parse(title, body).map(|input| input.command) {
        None => "ignore".into(),
        Some(Command::Stats) => "stats".into(),
        Some(Command::Duel(DuelCommand::Fire(target))) => format!("duel {target}"),
        Some(Command::Duel(command)) => format!("{command:?}"),
        Some(Command::FireList(_) | Command::PastTheAllowance | Command::NearMiss(_)) => {
            unreachable!("no title says that")
        }
        Some(Command::New) => "new".into(),
        Some(Command::Board) => "board".into(),
        Some(Command::Install) => "install".into(),
        Some(Command::Follow(follows)) => format!("follow {follows}"),
        Some(Command::Forget) => "forget".into(),
        Some(Command::Help | Command::Unclear(_)) => "help".into(),
        Some(Command::Shoot(target)) => {
            target.on(Rules::default().grid()).map_or("help".into(), |cell| format!("shot {cell}"))
        }
    }
}

fn assert_all(expected: &str, titles: &[&str]) {
    for title in titles {
        assert_eq!(outcome(title, ""), expected, "{title:?}");
    }
}

#[test]
fn the_sample_titles() {
    let samples = include_str!("../../../../tests/cases/titles.tsv");
    for (title, expected) in samples.lines().skip(1).map(|line| line.split_once('\t').unwrap()) {
        assert_all(expected, &[title]);
    }
}

#[test]
fn one_clear_meaning_is_played() {
    assert_all(
        "shot B4",
        &[
            "battleship｜shoot｜Ｂ４",
            "ＢＡＴＴＬＥＳＨＩＰ／ｓｈｏｏｔ／２８",
            "\u{feff}battleship\u{a0}|\tshoot\u{3000}|\u{200b}B\u{200e}4",
            "battleship丨shoot丨B4",
            "battleship+shoot+B4",
            "battleship%257cshoot%257c%2520B4",
            "battleship\\shoot\\B4",
            "battleship_shoot_b4",
            "battleship-shoot-28",
            "battleship - shoot - 28",
            "battleship|shoot|+28",
            "battleship||shoot||B04|",
            "`battleship|shoot|B4`!",
            "🚢 [Battleship] fire at B 4 🔥",
            "battleship|shoot|4B",
            "battleship|B4",
        ],
    );
    assert_all("new", &["Battleship: new game", "battleship｜NEW."]);
}

#[test]
fn duels_and_stats_are_read_as_loosely_as_shots() {
    assert_all("stats", &[&STATS.title(), "Battleship: Stats!"]);
    assert_all("Resign", &[&RESIGN.title(), "battleship/resign."]);
    assert_all(
        "ChallengeAnyone",
        &[&CHALLENGE.title_with(rival::ANYONE), "battleship%7Cchallenge%7Canyone"],
    );
    assert_all(
        "ChallengeComputer(Normal)",
        &["battleship|challenge|computer", "Battleship: challenge the computer"],
    );
    assert_all(
        "ChallengeComputer(Hard)",
        &[
            &CHALLENGE.title_with(rival::computer(Level::Hard)),
            "battleship challenge computer_HARD",
        ],
    );
    assert_all("Rematch", &[&REMATCH.title()]);
    assert_all(
        r#"ChallengeRival("bob-demo")"#,
        &[
            "battleship|challenge|@Bob-Demo",
            "Battleship: challenge @bob-demo!",
            "battleship%7Cchallenge%7C%40bob-demo",
        ],
    );
    assert_all("duel B4", &["battleship|duel|B4", "battleship duel b-4"]);
    assert_all(
        r#"Accept("alice-demo")"#,
        &[
            &accept("Alice-Demo"),
            "battleship | accept | @alice-demo ",
            "Battleship: accept alice-demo",
        ],
    );
    assert_all(
        r#"Accept("bob")"#,
        &["battleship accept bob", "battleship|accept bob", "battleship/accept/bob"],
    );
    assert_ne!(outcome(&accept("sam-"), ""), outcome(&accept("sam"), ""));
    for login in ["Old--Name-", "name_corp", "helper[bot]", "007"] {
        let command = parse(&accept(login), "").unwrap().command;
        let Command::Duel(DuelCommand::Accept(typed)) = command else { panic!("{command:?}") };
        assert!(Player { login: login.to_owned(), id: None }.matches_title_login(&typed));
    }
}

#[test]
fn each_mistake_is_named() {
    for (title, mistake) in [
        ("battleship|dance", Mistake::UnknownAction),
        ("battleship | dance | with me now", Mistake::UnknownAction),
        ("battleship | shooot B4", Mistake::UnknownAction),
        ("battleship/dance/B4", Mistake::UnknownAction),
        ("battleship shoot", Mistake::NoCell),
        ("battleship|shoot|B1 0", Mistake::NotACell),
        ("battleship|shoot|2.5", Mistake::NotACell),
        ("battleship|shoot|B٤", Mistake::NotACell),
        ("battleship|shoot|B4 or maybe not", Mistake::NotACell),
        ("battleship shoot B4, B5", Mistake::SeveralCells),
        ("battleship|new|B4", Mistake::AfterWord("new".into())),
        ("battleship|resign|please", Mistake::AfterWord("resign".into())),
        ("battleship|stats|bob", Mistake::AfterWord("stats".into())),
        ("battleship|challenge", Mistake::NoRival),
        ("battleship|challenge|bob", Mistake::NoRival),
        ("battleship|challenge|@bob <b>", Mistake::NoRival),
        ("battleship|challenge|@bob @eve", Mistake::NoRival),
        ("battleship|challenge|computer-impossible", Mistake::NoRival),
        ("battleship|accept", Mistake::NoChallenger),
        ("battleship|accept|alice|bob", Mistake::NoChallenger),
        ("battleship|duel|B", Mistake::NoDuelCell),
    ] {
        assert_eq!(parse(title, "").unwrap().command, Command::Unclear(mistake), "{title}");
    }
    assert_all("help", &["battleship shoot -1", "battleship|shoot|−1", "battleship|shoot|284"]);
}

#[test]
fn ordinary_issues_are_left_alone() {
    assert_all(
        "ignore",
        &[
            "",
            "Battleship 2",
            "Battleship v2",
            "Battleship 3D?",
            "Battleship | Bug report",
            "Battleship | New theme idea",
            "Battleship | help wanted: translations",
            "battleship.js",
            "Battleship: accept donations",
            "Battleship | accept more than one shot",
            "Battleship challenge ideas",
            "Battleship | Duel mode is broken",
            "Battleship stats are wrong",
            "Battleship's rules",
            "Battleship help needed",
            "Battleship: new theme",
            "Battleship: shoot B4 does nothing",
            "Battleship | the board is cut off",
            "battleshipping|shoot|B4",
        ],
    );
}

#[test]
fn a_replaced_title_is_ours_only_while_the_body_is_untouched() {
    assert_eq!(outcome("1", &body(Origin::Game(3))), "help");
    assert_eq!(outcome("1", &body(Origin::Game(3)).replace(' ', "+")), "help");
    assert_eq!(
        outcome("It is broken", &format!("{}\n\nNothing happens.", body(Origin::Game(3)))),
        "ignore"
    );
}

#[test]
fn a_link_reads_back_with_its_game() {
    let input =
        parse(&SHOOT.title_with("J10"), &format!("Hello!\r\n{}", body(Origin::Game(41)))).unwrap();
    assert_eq!(
        input,
        Input {
            command: Command::Shoot(Target::Name(CellName::read("J10").unwrap())),
            origin: Some(Origin::Game(41))
        }
    );
    assert_eq!(
        parse(&RESIGN.title(), &body(Origin::Duel(7))).unwrap().origin,
        Some(Origin::Duel(7))
    );
}

#[test]
fn the_workflow_lets_through_all_that_the_parser_takes() {
    let workflow = include_str!("../../../../.github/workflows/battleship.yml");
    for name in WORKFLOW_FILTER_WORDS {
        assert!(workflow.contains(&format!("contains(github.event.issue.title, '{name}')")));
    }
    assert!(workflow.contains("contains(github.event.issue.body, 'battleship')"));
}

proptest! {
    #[test]
    fn only_a_cell_survives_of_any_title(tail in r"(shoot|new|[|%+ @<`#:0-9a-k-]|\PC){0,12}") {
        if let Some(Command::Shoot(target)) = command(&format!("battleship|{tail}")) {
            prop_assert!(target.to_string().bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-'));
        }
    }
}
