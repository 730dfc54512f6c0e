//! The table of commands. The parsers, the links and the help all read it.

use std::fmt::Display;

use super::{
    place::{parse_placings, parse_target},
    rival,
    words::{Word, texts},
};
use crate::readme::referee::{Command, DuelCommand, Mistake};

/// One row of the table.
pub struct CommandSpec {
    /// The words that name the command. Links use the first word. An entry of several words is
    /// never played as a command, and only gets a hint.
    pub words: &'static [&'static str],
    /// The key of the command's help message. The build fails if the catalogue has no such message.
    pub help: &'static str,
    /// The command that a comment gives if it consists of just one of `words`, or `None` if the
    /// word alone is not a command in a comment.
    pub comment_command: Option<Command>,
    /// Parses the rest of a title whose action is one of `words`.
    pub(super) parse: fn(&Arguments) -> Result<Command, Mistake>,
}

/// A title, split at the word that names its command.
pub(super) struct Arguments<'a> {
    pub title: &'a str,
    pub action: &'a Word,
    pub rest: &'a [Word],
}

/// Every command, in the order of the help. Adjacent commands may share a help message.
pub static COMMANDS: [&CommandSpec; 16] = [
    &SHOOT, &NEW, &CHALLENGE, &ACCEPT, &DUEL, &RESIGN, &PLACE, &SHUFFLE, &REMATCH, &FOLLOW,
    &UNFOLLOW, &STATS, &INSTALL, &FORGET, &BOARD, &HELP,
];

/// The commands that are about duels.
pub static DUEL_COMMANDS: [&CommandSpec; 7] =
    [&CHALLENGE, &ACCEPT, &DUEL, &RESIGN, &PLACE, &SHUFFLE, &REMATCH];

pub static SHOOT: CommandSpec = CommandSpec {
    words: &["shoot", "shot", "fire"],
    help: "help-shoot",
    comment_command: None,
    parse: |arguments| parse_target(arguments.rest).map(Command::Shoot),
};

pub static NEW: CommandSpec = CommandSpec {
    words: &["new"],
    help: "help-new",
    comment_command: Some(Command::New),
    parse: |arguments| match texts(arguments.rest)[..] {
        [] | ["game"] => Ok(Command::New),
        _ => Err(NEW.unexpected_argument()),
    },
};

pub static CHALLENGE: CommandSpec = CommandSpec {
    words: &["challenge"],
    help: "help-challenge",
    comment_command: None,
    parse: |arguments| rival::challenge(arguments.rest, arguments.title).map(Command::Duel),
};

pub static ACCEPT: CommandSpec = CommandSpec {
    words: &["accept"],
    help: "help-challenge",
    comment_command: Some(Command::Duel(DuelCommand::AcceptHere)),
    parse: |arguments| rival::accept(arguments).map(Command::Duel),
};

pub static DUEL: CommandSpec = CommandSpec {
    words: &["duel"],
    help: "help-duel",
    comment_command: None,
    parse: |arguments| {
        parse_target(arguments.rest).map(|target| Command::Duel(DuelCommand::Fire(target)))
    },
};

pub static RESIGN: CommandSpec = CommandSpec {
    words: &["resign", "give up"],
    help: "help-duel",
    comment_command: Some(Command::Duel(DuelCommand::Resign)),
    parse: |arguments| {
        arguments
            .require_no_arguments(Command::Duel(DuelCommand::Resign), RESIGN.unexpected_argument())
    },
};

pub static PLACE: CommandSpec = CommandSpec {
    words: &["place"],
    help: "help-place",
    comment_command: None,
    parse: |arguments| {
        parse_placings(arguments.rest)
            .map(|ships| Command::Duel(DuelCommand::Place(ships)))
            .ok_or(Mistake::UnknownAction)
    },
};

pub static SHUFFLE: CommandSpec = CommandSpec {
    words: &["shuffle"],
    help: "help-place",
    comment_command: Some(Command::Duel(DuelCommand::Shuffle)),
    parse: |arguments| {
        arguments.require_no_arguments(
            Command::Duel(DuelCommand::Shuffle),
            SHUFFLE.unexpected_argument(),
        )
    },
};

pub static REMATCH: CommandSpec = CommandSpec {
    words: &["rematch"],
    help: "help-rematch",
    comment_command: Some(Command::Duel(DuelCommand::Rematch)),
    parse: |arguments| {
        arguments.require_no_arguments(
            Command::Duel(DuelCommand::Rematch),
            REMATCH.unexpected_argument(),
        )
    },
};

pub static STATS: CommandSpec = CommandSpec {
    words: &["stats"],
    help: "help-stats",
    comment_command: Some(Command::Stats),
    parse: |arguments| arguments.require_no_arguments(Command::Stats, STATS.unexpected_argument()),
};

pub static FOLLOW: CommandSpec = CommandSpec {
    words: &["follow"],
    help: "help-follow",
    comment_command: Some(Command::Follow(true)),
    parse: |arguments| {
        arguments.require_no_arguments(Command::Follow(true), FOLLOW.unexpected_argument())
    },
};

pub static UNFOLLOW: CommandSpec = CommandSpec {
    words: &["unfollow"],
    help: "help-follow",
    comment_command: Some(Command::Follow(false)),
    parse: |arguments| {
        arguments.require_no_arguments(Command::Follow(false), UNFOLLOW.unexpected_argument())
    },
};

pub static INSTALL: CommandSpec = CommandSpec {
    words: &["install"],
    help: "help-install",
    comment_command: None,
    parse: |arguments| {
        arguments.require_no_arguments(Command::Install, INSTALL.unexpected_argument())
    },
};

pub static FORGET: CommandSpec = CommandSpec {
    words: &["forget"],
    help: "help-forget",
    comment_command: None,
    parse: |arguments| match texts(arguments.rest)[..] {
        [] | ["me"] => Ok(Command::Forget),
        _ => Err(FORGET.unexpected_argument()),
    },
};

pub static BOARD: CommandSpec = CommandSpec {
    words: &["board"],
    help: "help-help",
    comment_command: Some(Command::Board),
    // "Battleship board" is an ordinary issue.
    parse: |arguments| {
        if arguments.action.follows_bar() {
            arguments.require_no_arguments(Command::Board, BOARD.unexpected_argument())
        } else {
            Err(Mistake::UnknownAction)
        }
    },
};

pub static HELP: CommandSpec = CommandSpec {
    words: &["help"],
    help: "help-help",
    comment_command: Some(Command::Help),
    // Help does no harm, so anything may follow it in a title that is clearly meant for the game.
    parse: |arguments| {
        if arguments.action.follows_bar() && !arguments.is_a_subtitle() {
            Ok(Command::Help)
        } else {
            arguments.require_no_arguments(Command::Help, Mistake::UnknownAction)
        }
    },
};

impl CommandSpec {
    /// Returns the title that gives this command.
    pub fn title(&self) -> String {
        format!("battleship|{}", self.words[0])
    }

    /// Returns the title that gives this command with a square or a rival.
    pub fn title_with(&self, argument: impl Display) -> String {
        format!("{}|{argument}", self.title())
    }

    /// Returns `true` if `words` contains one of the command's words or phrases.
    pub(in crate::readme::parse) fn is_named_in(&self, words: &[Word]) -> bool {
        let text = format!(" {} ", texts(words).join(" "));
        self.words.iter().any(|word| text.contains(&format!(" {word} ")))
    }

    /// Returns the mistake of a title that has more text after this command's word.
    fn unexpected_argument(&self) -> Mistake {
        Mistake::AfterWord(self.words[0].to_owned())
    }
}

impl Arguments<'_> {
    /// Returns `command` if nothing follows the action word, and otherwise `mistake`.
    fn require_no_arguments(&self, command: Command, mistake: Mistake) -> Result<Command, Mistake> {
        if self.rest.is_empty() { Ok(command) } else { Err(mistake) }
    }
}
