use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{game::Rules, readme::referee::Settings};

/// Returns the outcome of a comment on the default board, in the notation of `comments.tsv`.
fn outcome(body: &str) -> String {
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
        Some(Command::NearMiss(_)) => "hint".into(),
        Some(command) => format!("{command:?}"),
    }
}

fn assert_all(expected: &str, bodies: &[&str]) {
    for body in bodies {
        assert_eq!(outcome(body), expected, "{body:?}");
    }
}

#[test]
fn the_sample_comments() {
    let samples = include_str!("../../../../tests/cases/comments.tsv");
    for (body, expected) in samples.lines().skip(1).map(|line| line.split_once('\t').unwrap()) {
        let outcome = outcome(&body.replace("\\n", "\n")).replace("hint", "help");
        assert!(expected.split(" | ").any(|allowed| allowed == outcome), "{body}: {outcome}");
    }
}

#[test]
fn the_sample_mails_and_dressed_comments() {
    let samples = include_str!("../../../../tests/cases/more-comments.tsv");
    for (body, allowed) in samples.lines().skip(1).map(|line| line.split_once('\t').unwrap()) {
        // The samples are for a board on which H8 is spent, and count a hint as help.
        let outcome = outcome(&body.replace("\\n", "\n").replace("\\r", "\r")).replace("H8 ", "");
        let outcome = if outcome.starts_with("hint") { "help" } else { &outcome };
        assert!(allowed.split(" | ").any(|allowed| allowed == outcome), "{body}: {outcome}");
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
            "battleship|B4 C5",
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
    assert_all("Help", &["?"]);
    assert_all("Board", &["Board, please"]);
    assert_all("New", &["new", "New game!", "battleship|new"]);
    assert_all("Duel(Yes)", &["Yes!", "ja bitte"]);
    assert_all("Duel(ChallengeComputer(Normal))", &["duel", "Hi! Duel please"]);
    assert_all(
        "Duel(ChallengeComputer(Hard))",
        &["duel hard", "rematch hard", "challenge computer-hard"],
    );
    assert_all("Duel(ChallengeRival(\"say-hi\"))", &["challenge @Say-Hi", "duel @say-hi, please"]);
    assert_all("Duel(ChallengeAnyone)", &["challenge anyone"]);
    assert_all(
        "ignore",
        &["", "10x", "@bob B4", "@help", "### B4", "> accept", "o7", "5", "Thanks!"],
    );
}

#[test]
fn what_a_mail_program_adds_is_set_aside() {
    assert_all(
        "shot B4",
        &[
            "El lun, 4 ene 2027 a las 8:05, bot (<***@***.***>)\nescribió:\n\n> A1 A2\n\nB4",
            "пн, 4 янв. 2027 г. в 08:05, bot:\r\n> A1\r\nB4",
            "On Monday, the bot wrote:\n> A1\n\nB4",
            "B4\n\nEm 04/01/27 08:05, bot escreveu:\n\nA1 A2",
            "B4Von meinem Galaxy A5 gesendet",
            "B4\n-----Ursprüngliche Nachricht-----\nA1",
            "B4\n\nKim\nRoom C5",
            "B4\n\nCONFIDENTIAL: Demo Ltd, Unit C5, London E1 6AN.",
            "B4On 5 Jan 2027, at 09:12, github-actions[bot] ***@***.***> wrote:\n\n> A1 A2",
            "B4Am 05.01.2027 um 09:12 schrieb bot ***@***.***>:\n\nA1 A2",
            "On Tue, Jan 5, 2027 at\n9:12 AM github-actions[bot] <\n***@***.***> wrote:\n\n> A1\n\nB4",
            "On Tue, Jan 5, 2027 at 9:12 AM\nthe bot <\n***@***.***> wrote:\n> A1\n\nB4",
            "B4\nOn Tue, Jan 5, 2027 at\n9:12 AM the bot wrote:\n> A1",
        ],
    );
    assert_all(
        "ignore",
        &[
            "From: kim ***@***.***>\nSubject: Re: battleship\n\nB4",
            "Out of office.\nAsk in room B4.",
        ],
    );
}

#[test]
fn squares_are_read_in_each_language_and_as_ranges() {
    assert_all(
        "shot B4 C5",
        &[
            "B4 und C5, bitte",
            "Hola, B4 y C5",
            "B4 e C5",
            "B4 и С5",
            "B4とC5お願いします",
            "请B4和C5",
        ],
    );
    assert_all("shot A8 C8", &["А8 С8"]);
    assert_all("shot B4 B5 B6", &["B4-B6", "B4 to B6", "B4 bis B6", "B4からB6"]);
    assert_all("shot C1 B1 A1 H8", &["C1–A1, H8"]);
    assert_all(
        "help",
        &["В8", "B4-C5", "B4 - B6", "B4..B6", "B4~B6", "B4:B6", "B4-6", "B4-B6-B8", "B4 to"],
    );
}

#[test]
fn a_few_words_with_squares_fire_nothing() {
    assert_all("hint", &["I pick B4", "let's try b4", "B4 was close", "Hello Octo,\n\nB4"]);
    assert_all("hint", &["B4 or C5?", "B4\nand also C5", "B4\nhmm\nC5", "I pick I9"]);
    assert_all("hint", &["A1 across", "carrier A1-A5", "battleship A2-D2", "battleship A1"]);
    assert_all("hint", &["battleship F1 down, cruiser A3 down, destroyer C6 across"]);
}

#[test]
fn a_question_a_commands_word_or_one_word_is_a_near_miss() {
    assert_all("hint", &["how do I play?", "Fun game.\nWho is winning?", "Resign?", "¿Resign"]);
    assert_all("hint", &["I accept", "Challenge accepted!", "let's duel!", "challenge bob"]);
    assert_all("hint", &["I give up", "I resign", "resign please", "resign 😂", "my stats"]);
    assert_all("hint", &["decline", "withdraw", "again", "place", "Shoot!"]);
}

#[test]
fn greetings_thanks_and_other_remarks_are_talk() {
    assert_all(
        "ignore",
        &["gg", "Hello!", "thx 🙏", "That was fun", "See https://example.com/?from=mail"],
    );
    assert_all("ignore", &["@bob resign", "@bob are you there?"]);
}

/// Ways to decorate one square. `{}` stands for the square.
const DECORATIONS: [&str; 8] =
    ["{}", "**{}**", "_{}_", "`{}`", "{} 🎯", "{} :boom:", "{} please", "{}!"];
const LAYOUTS: [(&str, &str, &str); 6] = [
    ("", " ", ""),
    ("Hi!\n\n", ", ", ""),
    ("", "\r\n", "\r\n-- \r\nA1"),
    ("- ", "\n- ", ""),
    ("1. ", "\n1. ", ""),
    ("@github-actions ", " and ", "\n\nSent from my Galaxy A5"),
];
/// Ways to quote, strike out or hide one square, so that it is not fired at.
const IGNORED_FORMS: [&str; 9] = [
    "> {}",
    ">> {}",
    "~~{}~~",
    "~{}~",
    "<del>{}</del>",
    "<blockquote>\n\n{}\n\n</blockquote>",
    "- > {}",
    "<!-- {} -->",
    "```\n> {}\n```",
];

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(2000) })]

    #[test]
    fn a_list_in_any_dress_fires_just_its_squares(
        squares in prop::sample::subsequence(vec!["B4", "C5", "D6", "E2", "F7", "H8"], 1..=5).prop_shuffle(),
        dresses in prop::array::uniform5(prop::sample::select(&DECORATIONS[..])),
        (opening, between, closing) in prop::sample::select(&LAYOUTS[..]),
        asides in prop::array::uniform2(prop::option::of(prop::sample::select(&IGNORED_FORMS[..]))),
    ) {
        let dressed: Vec<_> = squares.iter().zip(dresses).map(|(square, dress)| dress.replace("{}", square)).collect();
        let [before, after] = asides.map(|aside| aside.unwrap_or_default().replace("{}", "G1"));
        let body = format!("{before}\n\n{opening}{}{closing}\n\n{after}", dressed.join(between));
        prop_assert_eq!(outcome(&body), format!("shot {}", squares.join(" ")), "{:?}", body);
        prop_assert_eq!(outcome(&format!("{before}\n\n{after}")), "ignore");
    }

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
fn what_is_struck_out_or_hidden_is_left_alone() {
    assert_all("ignore", &["~~B3~~", "<!-- B5 -->"]);
}
