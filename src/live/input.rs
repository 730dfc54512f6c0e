//! Parses a typed line, without knowing the state of the game.

use crate::{
    art::Style,
    engine::Level,
    game::{Cell, CellName},
    live::{
        lobby::{Placement, Request},
        render::help,
    },
};

/// What a line means by itself. The dialogue decides what it means in the current game.
#[derive(Debug, PartialEq)]
pub enum Input {
    Request(Request),
    /// The line names a square, which is `None` if no board is large enough to have it.
    Square(Option<Cell>),
    /// The line is a lone number, which is a column or else the row that was asked for.
    Number(u8),
    Help,
    Yes,
    No,
    /// The line asks to place the fleet from the file at this path.
    Load(String),
    /// The line is empty.
    Empty,
    /// The line was not understood, and this is the answer to print.
    Invalid(String),
}

/// Parses a typed line. A line that is not understood becomes [`Input::Invalid`].
pub fn parse(line: &str) -> Input {
    let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    if let Some(number) = parse_number(line) {
        return Input::Number(number);
    }
    if let Some(square) = parse_square(line) {
        return Input::Square(square);
    }
    if let Some(placement) = parse_placement(line) {
        return match placement {
            Some(placement) => Input::Request(Request::Place(placement)),
            None => Input::Square(None),
        };
    }
    let (word, rest) = match line.split_once(char::is_whitespace) {
        Some((word, rest)) => (word, rest.trim()),
        None => (line, ""),
    };
    match (word.trim_start_matches('/').to_lowercase().as_str(), rest) {
        ("", "") => Input::Empty,
        ("help" | "?", _) => Input::Help,
        ("yes" | "y", "") => Input::Yes,
        ("no" | "n", "") => Input::No,
        ("load", "") => Input::Invalid(help::usage("load FILE")),
        ("load", file) => Input::Load(file.to_owned()),
        ("fire" | "shoot", place) => match parse_square(place) {
            Some(square) => Input::Square(square),
            None => Input::Invalid(help::HOW_TO_FIRE.into()),
        },
        (command, rest) => match parse_request(command, rest) {
            Some(Ok(request)) => Input::Request(request),
            Some(Err(answer)) => Input::Invalid(answer),
            None => Input::Invalid(help::unknown(line)),
        },
    }
}

/// Parses a command. Returns `None` if there is no such command, and `Err` with the answer to print
/// if its argument is wrong.
fn parse_request(command: &str, rest: &str) -> Option<Result<Request, String>> {
    let name = || (!rest.is_empty()).then(|| rest.to_owned());
    Some(Ok(match (command, rest) {
        ("say" | "chat", _) => Request::Say { text: rest.to_owned(), to: None },
        ("computer", _) => return Some(parse_computer(rest)),
        ("challenge" | "watch", "") => return Some(Err(help::usage(&format!("{command} NAME")))),
        ("challenge", _) => return Some(parse_challenge(rest)),
        ("watch", _) => Request::Watch { name: rest.to_owned() },
        ("theme", _) => return Some(parse_theme(rest)),
        ("accept", _) => Request::Accept { name: name() },
        ("decline" | "cancel", _) => Request::Decline { name: name() },
        ("replay", "") => Request::Replay { game: None },
        ("replay", number) => {
            let game = number.parse().map_err(|_| help::usage("replay, or replay NUMBER"));
            return Some(game.map(|game| Request::Replay { game: Some(game) }));
        }
        ("who", "") => Request::Who,
        ("who", _) => Request::Find { text: rest.to_owned() },
        ("claim", "") => Request::Claim,
        ("new", _) if rest.eq_ignore_ascii_case("code") => Request::NewCode { offer: None },
        ("redraw", _) => match rest.to_lowercase().as_str() {
            "on" | "" => Request::Redraw { on: true },
            "off" => Request::Redraw { on: false },
            _ => return Some(Err(help::usage("redraw on, or redraw off"))),
        },
        ("solo", "") => Request::Solo,
        ("again" | "new", "") => Request::Again,
        ("leave", "") => Request::Leave,
        ("undo", "") => Request::Undo,
        ("random", "") => Request::Random,
        ("board", "") => Request::Board,
        ("hint", "") => Request::Hint,
        ("odds", "") => Request::Odds,
        ("cheat", "") => Request::Cheat,
        ("reset", "") => Request::Reset,
        ("resign", "") => Request::Resign,
        ("profile", "") => Request::Profile,
        ("quit" | "exit" | "q", "") => Request::Quit,
        _ => return None,
    }))
}

/// Parses the argument of `challenge`. `computer`, `computer hard`, `computer-hard` and `hard` all
/// mean the computer, while `computer-fan` can be a person's name.
fn parse_challenge(rival: &str) -> Result<Request, String> {
    match rival.to_lowercase().strip_prefix("computer") {
        // No name has a space, so an unknown level after a space is a mistake and not a person.
        Some(level) if level.is_empty() || level.starts_with(' ') => parse_computer(level),
        Some(level) if level.starts_with('-') && parse_level(level).is_some() => {
            parse_computer(level)
        }
        _ if parse_level(rival).is_some() => parse_computer(rival),
        _ if rival.contains(char::is_whitespace) => Err(help::ONLY_A_NAME.into()),
        _ => Ok(Request::Challenge { name: rival.to_owned() }),
    }
}

fn parse_computer(level: &str) -> Result<Request, String> {
    parse_level(level).map(|level| Request::Computer { level }).ok_or(help::WHICH_LEVEL.into())
}

/// Parses a level's name after any spaces or dashes. No name at all means `normal`.
fn parse_level(text: &str) -> Option<Level> {
    match text.trim_start_matches([' ', '-']).to_lowercase().as_str() {
        "easy" => Some(Level::Easy),
        "normal" | "" => Some(Level::Normal),
        "hard" => Some(Level::Hard),
        _ => None,
    }
}

fn parse_theme(word: &str) -> Result<Request, String> {
    let theme = Style::ALL.into_iter().find(|theme| word.eq_ignore_ascii_case(theme.word()));
    let is_known = theme.is_some() || word.eq_ignore_ascii_case("plain");
    if is_known { Ok(Request::Theme { theme }) } else { Err(help::WHICH_THEME.into()) }
}

/// Parses a square and a direction, such as `A1 down`. Returns `None` if the text has another form,
/// and `Some(None)` if no board has that square.
pub fn parse_placement(text: &str) -> Option<Option<Placement>> {
    let (place, direction) = text.trim().rsplit_once(char::is_whitespace)?;
    let down = match direction.to_lowercase().as_str() {
        "across" | "a" | "right" | "r" | "horizontal" | "h" => false,
        "down" | "d" | "vertical" | "v" => true,
        _ => return None,
    };
    Some(parse_square(place.trim())?.map(|cell| Placement { cell, down }))
}

/// Parses a square's name, such as `B4`, or its column and row from 0, such as `1,3`. Returns
/// `None` if the text has another form, and `Some(None)` if no board has that square.
pub fn parse_square(text: &str) -> Option<Option<Cell>> {
    let text = text.trim_start_matches('(').trim_end_matches(')');
    let pair = text.split_once(',').or_else(|| text.split_once(char::is_whitespace));
    if let Some((column, row)) =
        pair.and_then(|(column, row)| parse_number(column).zip(parse_number(row)))
    {
        return Some(Cell::new(column, row));
    }
    CellName::read(text).map(CellName::cell)
}

/// Parses a whole number. A negative or huge one becomes `u8::MAX`, so that the player is told that
/// it is off the board and not that it is an unknown command.
fn parse_number(text: &str) -> Option<u8> {
    let text = text.trim();
    let digits = text.strip_prefix('-').unwrap_or(text);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(text.parse().unwrap_or(u8::MAX))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_square_has_many_forms() {
        for line in ["B4", " b4\r", "b 4", "1,3", "1, 3", "1 3", "(1,3)", "fire b4", "\u{feff}B4"] {
            assert_eq!(parse(line), Input::Square(Cell::new(1, 3)), "{line}");
        }
        for line in ["K1", "A0", "A11", "-1,3", "1,99999999999", "Z9 down"] {
            assert_eq!(parse(line), Input::Square(None), "{line}");
        }
    }

    #[test]
    fn the_computer_is_challenged_by_any_of_its_names_and_people_by_theirs() {
        for line in [
            "computer hard",
            "challenge computer HARD",
            "challenge computer-hard",
            "challenge hard",
        ] {
            assert_eq!(
                parse(line),
                Input::Request(Request::Computer { level: Level::Hard }),
                "{line}"
            );
        }
        for name in ["computer-fan", "computers", "Hardy"] {
            assert_eq!(
                parse(&format!("challenge {name}")),
                Input::Request(Request::Challenge { name: name.into() })
            );
        }
    }

    proptest! {
        #[test]
        fn what_is_said_back_holds_no_control_code(line in r"(say |theme |replay |[a-k0-9,( -]|\x1b|.){0,8}") {
            if let Input::Invalid(answer) = parse(&line) {
                prop_assert!(!answer.contains(char::is_control));
            }
        }
    }
}
