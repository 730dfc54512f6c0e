//! The sentences that say why a request was refused, or why a connection is closed.

use super::seconds;
use crate::{
    art::{count, sanitise_line},
    live::lobby::{CloseReason, MAX_NAME_CHARS, MAX_PROFILES, PlacementError, Refusal},
};

pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Unnamed => "Choose a name first.".into(),
        Refusal::AlreadyNamed => "You have a name already.".into(),
        Refusal::NameLength => format!("A name has 1 to {MAX_NAME_CHARS} characters."),
        Refusal::NameCharacter(character) => {
            let character = match character {
                ' ' => "a space".to_owned(),
                '\'' | '’' => "an apostrophe".to_owned(),
                _ if character.is_alphanumeric() || character.is_ascii_graphic() => {
                    format!("'{character}'")
                }
                _ => format!("the character U+{:04X}", u32::from(*character)),
            };
            format!("A name cannot have {character}, only the letters A to Z, digits, - and _.")
        }
        Refusal::ReservedName => {
            "That word is one of the game's own, so it cannot be a name.".into()
        }
        Refusal::BadOffer => "The code that was offered does not have the form of one.".into(),
        Refusal::LooksLikeACode => "That looks like a code. Give the name first.".into(),
        Refusal::WrongCode => "That is not the code for that name.".into(),
        Refusal::NoMoreNames => {
            format!("This server holds {MAX_PROFILES} names, and can take no new one.")
        }
        Refusal::NoSuchName => {
            "Nobody here has that name. Check its spelling, or leave the code out to take it."
                .into()
        }
        Refusal::NotOnline => "Nobody of that name is online.".into(),
        Refusal::RivalHasLeft { name } => format!("{name} has left, and so cannot play again."),
        Refusal::Yourself => "You cannot challenge yourself.".into(),
        Refusal::Busy { name } => format!("{name} is in a game. You can watch it."),
        Refusal::TooManyChallenges { name } => format!("{name} has too many challenges to answer."),
        Refusal::NotPlaying { name } => format!("{name} is not in a game."),
        Refusal::NoChallenge => "There is no such challenge.".into(),
        Refusal::WhichChallenge => "Several have challenged you. Add a name.".into(),
        Refusal::InAGame => "You are in a game. Finish it first, or resign.".into(),
        Refusal::NoGame => "You are not playing a game.".into(),
        Refusal::NoSuchGame => "There is no such finished game.".into(),
        Refusal::CannotRead => {
            "The server cannot read its saved games just now. Try again later.".into()
        }
        Refusal::NotPlacing => "Your fleet is placed already.".into(),
        Refusal::StillPlacing => "Both fleets have to be placed first.".into(),
        Refusal::BadPlacement(cause) => format!("That does not fit: {}.", placement_error(cause)),
        Refusal::OutOfTurn => "It is not your turn.".into(),
        Refusal::NothingToClaim(limit) => format!(
            "You can claim the win once another person has not fired for {}.",
            seconds(*limit)
        ),
        Refusal::OffBoard(grid) => format!(
            "That is off the board, which runs from A1 to {}, or from 0,0 to {},{}.",
            grid.cells().last().map(String::from).unwrap_or_default(),
            grid.width() - 1,
            grid.height() - 1
        ),
        Refusal::Repeat(cell) => format!("{cell} was already entered. That cost you nothing."),
        Refusal::Unfair => "That would not be fair against a person.".into(),
        Refusal::BoardTooCrowded => "The board is too crowded to work that out.".into(),
        Refusal::EmptyChat => "There is nothing to say.".into(),
        Refusal::TooLong { max } => {
            format!("That was too long, and was ignored. The limit is {max} characters.")
        }
        Refusal::TooManyBytes { max } => {
            format!("That was too long, and was ignored. The limit is {max} bytes.")
        }
        Refusal::WrongAudience => {
            "That was not sent, because those who would read it have changed.".into()
        }
        Refusal::TooFast => {
            "That is too fast: what you send is ignored until you slow down.".into()
        }
        Refusal::TooChatty => "Too many messages and challenges. Wait a second.".into(),
        Refusal::Malformed => "That message was not understood.".into(),
    }
}

/// Returns the reason why a ship does not fit, as a clause for the caller to put in a sentence.
pub fn placement_error(error: &PlacementError) -> String {
    sanitise_line(&match error {
        PlacementError::Edge { ship } => format!("the {ship} would run over the edge"),
        PlacementError::Overlap { ship, other } => {
            format!("the {ship} would lie on another ship, the {other}")
        }
        PlacementError::Touch { ship, other } => {
            format!("the {ship} would touch another ship, the {other}")
        }
        PlacementError::Count { ships } => format!("the fleet has {}", count(ships, "ship")),
    })
}

pub fn close_reason(reason: CloseReason) -> String {
    match reason {
        CloseReason::Quit => "Goodbye.".into(),
        CloseReason::Replaced => {
            "Your name has come in from somewhere else, so this connection is closed.".into()
        }
        CloseReason::Idle(time) => {
            format!("You were idle for {}, so the connection is closed.", seconds(time))
        }
        CloseReason::Flooding => "You kept sending too fast, so the connection is closed.".into(),
        CloseReason::Full => "The server has too many connections. Try again later.".into(),
        CloseReason::ClosingUnsaved => {
            "The server is shutting down, and could not save the latest names, results and games."
                .into()
        }
        CloseReason::Closing { grace } => format!(
            "The server is shutting down. Your profile and any game are saved. Once it is back, you have {} to return to a game against a person.",
            seconds(grace)
        ),
    }
}
