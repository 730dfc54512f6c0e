//! The table of commands. The parser, the links and the help all read it.

use std::fmt::Display;

use super::{
    place::target,
    rival,
    words::{Word, texts},
};
use crate::readme::referee::{Command, DuelCommand, Mistake};

/// One row of the table.
pub struct CommandSpec {
    /// The words that name the command in a title. Links use the first.
    pub words: &'static [&'static str],
    /// The key of the message that explains it. The build fails if the catalogue has no such message.
    pub help: &'static str,
    /// Reads the rest of a title that has one of those words.
    pub(super) read: fn(&Arguments) -> Result<Command, Mistake>,
}

/// A title, split at the word that names its command.
pub(super) struct Arguments<'a> {
    pub title: &'a str,
    pub action: &'a Word,
    pub rest: &'a [Word],
}

/// Every command, in the order of the help. Neighbours may share a message.
pub const COMMANDS: [CommandSpec; 8] = [SHOOT, NEW, CHALLENGE, ACCEPT, DUEL, RESIGN, STATS, HELP];

pub const SHOOT: CommandSpec = CommandSpec {
    words: &["shoot", "shot", "fire"],
    help: "help-shoot",
    read: |arguments| target(arguments.rest).map(Command::Shoot),
};

pub const NEW: CommandSpec = CommandSpec {
    words: &["new"],
    help: "help-new",
    read: |arguments| match texts(arguments.rest)[..] {
        [] | ["game"] => Ok(Command::New),
        _ => Err(Mistake::AfterNew),
    },
};

pub const CHALLENGE: CommandSpec = CommandSpec {
    words: &["challenge"],
    help: "help-challenge",
    read: |arguments| rival::challenge(arguments).map(Command::Duel),
};

pub const ACCEPT: CommandSpec = CommandSpec {
    words: &["accept"],
    help: "help-challenge",
    read: |arguments| rival::accept(arguments).map(Command::Duel),
};

pub const DUEL: CommandSpec = CommandSpec {
    words: &["duel"],
    help: "help-duel",
    read: |arguments| target(arguments.rest).map(|target| Command::Duel(DuelCommand::Fire(target))),
};

pub const RESIGN: CommandSpec = CommandSpec {
    words: &["resign"],
    help: "help-duel",
    read: |arguments| arguments.alone(Command::Duel(DuelCommand::Resign), Mistake::AfterResign),
};

pub const STATS: CommandSpec = CommandSpec {
    words: &["stats"],
    help: "help-stats",
    read: |arguments| arguments.alone(Command::Stats, Mistake::AfterStats),
};

pub const HELP: CommandSpec = CommandSpec {
    words: &["help"],
    help: "help-help",
    // Help does no harm, so anything may follow it in a title that is clearly meant for the game.
    read: |arguments| match arguments.action.follows_bar() && !arguments.is_a_subtitle() {
        true => Ok(Command::Help),
        false => arguments.alone(Command::Help, Mistake::UnknownAction),
    },
};

impl CommandSpec {
    /// The title that gives this command.
    pub fn title(&self) -> String {
        format!("battleship|{}", self.words[0])
    }

    /// The title that gives this command with a square or a rival.
    pub fn title_with(&self, argument: impl Display) -> String {
        format!("{}|{argument}", self.title())
    }
}

impl Arguments<'_> {
    /// The command if nothing follows its word, and otherwise the mistake.
    fn alone(&self, command: Command, mistake: Mistake) -> Result<Command, Mistake> {
        if self.rest.is_empty() { Ok(command) } else { Err(mistake) }
    }
}
