//! Why a request changed nothing, or a connection ends.

use crate::{
    art::{count, one_line},
    live::lobby::{Farewell, MOST_NAME, MOST_NAMES, Misfit, Problem},
};

pub fn problem(problem: &Problem) -> String {
    match problem {
        Problem::Unnamed => "Choose a name first.".into(),
        Problem::AlreadyNamed => "You have a name already.".into(),
        Problem::BadName => format!(
            "A name is 1 to {MOST_NAME} letters, digits, - or _, and not a word of the game's own."
        ),
        Problem::LooksLikeACode => "That looks like a code. Give the name first.".into(),
        Problem::WrongCode => "That is not the code for that name.".into(),
        Problem::NoMoreNames => {
            format!("This server holds {MOST_NAMES} names, and can take no new one.")
        }
        Problem::NotOnline => "Nobody of that name is online.".into(),
        Problem::Yourself => "You cannot challenge yourself.".into(),
        Problem::Busy { name } => format!("{name} is in a game. You can watch it."),
        Problem::InDemand { name } => format!("{name} has too many challenges to answer."),
        Problem::NotPlaying { name } => format!("{name} is not in a game."),
        Problem::NoChallenge => "There is no such challenge.".into(),
        Problem::WhichChallenge => "Several have challenged you. Add a name.".into(),
        Problem::InAGame => "You are in a game. Finish it first, or resign.".into(),
        Problem::NoGame => "You are not playing a game.".into(),
        Problem::NoSuchGame => "There is no such finished game.".into(),
        Problem::NotPlacing => "Your fleet is placed already.".into(),
        Problem::StillPlacing => "Both fleets have to be placed first.".into(),
        Problem::Misfit(cause) => format!("That does not fit: {}.", misfit(cause)),
        Problem::NotYourTurn => "It is not your turn.".into(),
        Problem::OffBoard(grid) => format!(
            "That is off the board, which runs from A1 to {}, or from 0,0 to {},{}.",
            grid.cells().last().map(String::from).unwrap_or_default(),
            grid.width() - 1,
            grid.height() - 1
        ),
        Problem::Repeat(cell) => format!("{cell} was already entered. That cost you nothing."),
        Problem::Unfair => "That would not be fair against a person.".into(),
        Problem::Crowded => "The board is too crowded to work that out.".into(),
        Problem::EmptyChat => "There is nothing to say.".into(),
        Problem::TooLong { most } => {
            format!("That was too long, and was ignored. The limit is {most} characters.")
        }
        Problem::TooFast => {
            "That is too fast: what you send is ignored until you slow down.".into()
        }
        Problem::TooChatty => "Too many messages and challenges. Wait a second.".into(),
        Problem::Malformed => "That message was not understood.".into(),
    }
}

pub fn misfit(misfit: &Misfit) -> String {
    one_line(&match misfit {
        Misfit::Edge { ship } => format!("the {ship} would run over the edge"),
        Misfit::Overlap { ship, other } => {
            format!("the {ship} would lie on another ship, the {other}")
        }
        Misfit::Touch { ship, other } => {
            format!("the {ship} would touch another ship, the {other}")
        }
        Misfit::Count { ships } => format!("the fleet has {}", count(ships, "ship")),
    })
}

pub fn farewell(farewell: Farewell) -> String {
    match farewell {
        Farewell::Quit => "Goodbye.".into(),
        Farewell::Replaced => {
            "Your name has come in from somewhere else, so this connection is closed.".into()
        }
        Farewell::Idle(time) => format!(
            "You were idle for {}, so the connection is closed.",
            count(time.as_secs(), "second")
        ),
        Farewell::Flooding => "You kept sending too fast, so the connection is closed.".into(),
        Farewell::Full => "The server has too many connections. Try again later.".into(),
        Farewell::Closing => {
            "The server is shutting down. Your profile and games are saved.".into()
        }
    }
}
