//! The table of commands. The parsers, the links and the help all read it.

use std::fmt::Display;

use super::{
    place::{placings, target},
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
    pub in_a_comment: Option<Command>,
    /// Parses the rest of a title whose action is one of `words`.
    pub(super) read: fn(&Arguments) -> Result<Command, Mistake>,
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
    in_a_comment: None,
    read: |arguments| target(arguments.rest).map(Command::Shoot),
};

pub static NEW: CommandSpec = CommandSpec {
    words: &["new"],
    help: "help-new",
    in_a_comment: Some(Command::New),
    read: |arguments| match texts(arguments.rest)[..] {
        [] | ["game"] => Ok(Command::New),
        _ => Err(NEW.after_word()),
    },
};

pub static CHALLENGE: CommandSpec = CommandSpec {
    words: &["challenge"],
    help: "help-challenge",
    in_a_comment: None,
    read: |arguments| rival::challenge(arguments.rest, arguments.title).map(Command::Duel),
};

pub static ACCEPT: CommandSpec = CommandSpec {
    words: &["accept"],
    help: "help-challenge",
    in_a_comment: Some(Command::Duel(DuelCommand::AcceptHere)),
    read: |arguments| rival::accept(arguments).map(Command::Duel),
};

pub static DUEL: CommandSpec = CommandSpec {
    words: &["duel"],
    help: "help-duel",
    in_a_comment: None,
    read: |arguments| target(arguments.rest).map(|target| Command::Duel(DuelCommand::Fire(target))),
};

pub static RESIGN: CommandSpec = CommandSpec {
    words: &["resign", "give up"],
    help: "help-duel",
    in_a_comment: Some(Command::Duel(DuelCommand::Resign)),
    read: |arguments| arguments.alone(Command::Duel(DuelCommand::Resign), RESIGN.after_word()),
};

pub static PLACE: CommandSpec = CommandSpec {
    words: &["place"],
    help: "help-place",
    in_a_comment: None,
    read: |arguments| {
        placings(arguments.rest)
            .map(|ships| Command::Duel(DuelCommand::Place(ships)))
            .ok_or(Mistake::UnknownAction)
    },
};

pub static SHUFFLE: CommandSpec = CommandSpec {
    words: &["shuffle"],
    help: "help-place",
    in_a_comment: Some(Command::Duel(DuelCommand::Shuffle)),
    read: |arguments| arguments.alone(Command::Duel(DuelCommand::Shuffle), SHUFFLE.after_word()),
};

pub static REMATCH: CommandSpec = CommandSpec {
    words: &["rematch"],
    help: "help-rematch",
    in_a_comment: Some(Command::Duel(DuelCommand::Rematch)),
    read: |arguments| arguments.alone(Command::Duel(DuelCommand::Rematch), REMATCH.after_word()),
};

pub static STATS: CommandSpec = CommandSpec {
    words: &["stats"],
    help: "help-stats",
    in_a_comment: Some(Command::Stats),
    read: |arguments| arguments.alone(Command::Stats, STATS.after_word()),
};

pub static FOLLOW: CommandSpec = CommandSpec {
    words: &["follow"],
    help: "help-follow",
    in_a_comment: Some(Command::Follow(true)),
    read: |arguments| arguments.alone(Command::Follow(true), FOLLOW.after_word()),
};

pub static UNFOLLOW: CommandSpec = CommandSpec {
    words: &["unfollow"],
    help: "help-follow",
    in_a_comment: Some(Command::Follow(false)),
    read: |arguments| arguments.alone(Command::Follow(false), UNFOLLOW.after_word()),
};

pub static INSTALL: CommandSpec = CommandSpec {
    words: &["install"],
    help: "help-install",
    in_a_comment: None,
    read: |arguments| arguments.alone(Command::Install, INSTALL.after_word()),
};

pub static FORGET: CommandSpec = CommandSpec {
    words: &["forget"],
    help: "help-forget",
    in_a_comment: None,
    read: |arguments| match texts(arguments.rest)[..] {
        [] | ["me"] => Ok(Command::Forget),
        _ => Err(FORGET.after_word()),
    },
};

pub static BOARD: CommandSpec = CommandSpec {
    words: &["board"],
    help: "help-help",
    in_a_comment: Some(Command::Board),
    // "Battleship board" is an ordinary issue.
    read: |arguments| {
        if arguments.action.follows_bar() {
            arguments.alone(Command::Board, BOARD.after_word())
        } else {
            Err(Mistake::UnknownAction)
        }
    },
};

pub static HELP: CommandSpec = CommandSpec {
    words: &["help"],
    help: "help-help",
    in_a_comment: Some(Command::Help),
    // Help does no harm, so anything may follow it in a title that is clearly meant for the game.
    read: |arguments| {
        if arguments.action.follows_bar() && !arguments.is_a_subtitle() {
            Ok(Command::Help)
        } else {
            arguments.alone(Command::Help, Mistake::UnknownAction)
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
    fn after_word(&self) -> Mistake {
        Mistake::AfterWord(self.words[0].to_owned())
    }
}

impl Arguments<'_> {
    /// Returns `command` if nothing follows the action word, and otherwise `mistake`.
    fn alone(&self, command: Command, mistake: Mistake) -> Result<Command, Mistake> {
        if self.rest.is_empty() { Ok(command) } else { Err(mistake) }
    }
}
