//! What a player asks for.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Address, CommentId, IssueNumber, Player};
use crate::{
    engine::Level,
    game::{Cell, CellName, Grid},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// A title's shot in the shared game.
    Shoot(Target),
    /// A comment's squares, without repeats, for whichever game its thread is about.
    FireList(Vec<Target>),
    New,
    Help,
    Board,
    Stats,
    Install,
    /// Whether to be mentioned when the shared game ends.
    Follow(bool),
    Forget,
    Duel(DuelCommand),
    /// Meant for the game, but with no one clear meaning.
    Unclear(Mistake),
    /// A comment that is no command, but may be meant for the game.
    NearMiss(NearMiss),
    /// Whatever was asked, the account has posted too fast for it to be played.
    PastTheAllowance,
}

/// What makes a comment look as if it were meant for the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NearMiss {
    /// It is a few words, of which one would be a command by itself, as in "I resign".
    Command,
    /// It is a few words with these squares, as in "I pick B4".
    Squares(Vec<Cell>),
    /// It is a question or a single word, or it has some other word from the table of commands.
    Vague,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DuelCommand {
    ChallengeComputer(Level),
    ChallengeAnyone,
    /// Challenges the account with this login, which has only letters, digits, `-` and `_`.
    ChallengeRival(String),
    /// Challenges the rival of the player's last duel.
    Rematch,
    /// Takes up the challenge that a thread is about.
    AcceptHere,
    /// The same from the rival that it names, and talk from anybody else.
    Yes,
    /// Takes up the challenge of this login, which is only ever compared, and never shown.
    Accept(String),
    Fire(Target),
    /// Moves some or all of the player's ships.
    Place(Vec<Placing>),
    Shuffle,
    Resign,
}

/// Where a ship is to go, as it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    /// The letters and digits that were typed before the square, in lower case. Empty if there were none.
    pub name: String,
    pub square: CellName,
    /// `None` if no direction was typed, which only a ship of one square can do without.
    pub direction: Option<Direction>,
}

/// Which way a ship runs from its first square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Across,
    Down,
    /// To the square at its other end.
    To(CellName),
}

/// A place as it was typed. Only the game that it reaches can say which cell that is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Name(CellName),
    /// A cell's index in the padded bitboard.
    Index(i32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mistake {
    /// The title was replaced, but the body is the one that our links fill in.
    NotACommand,
    UnknownAction,
    NoCell,
    NotACell,
    SeveralCells,
    /// Something follows this command's word, which takes nothing after it.
    AfterWord(String),
    /// A challenge that names no rival.
    NoRival,
    NoChallenger,
    /// Any slip in the square of a duel's shot.
    NoDuelCell,
    /// A comment lists squares, and something that is not one.
    NotAList,
}

/// What an issue or a comment says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub command: Command,
    /// The game that the player was looking at, if that is known.
    pub origin: Option<Origin>,
}

/// What was on the page that a link was made for, or in the reply that a comment follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Game(u32),
    Duel(u32),
    /// The challenge that was made in this thread.
    Challenge(IssueNumber),
}

/// An input, with who gave it and when.
#[derive(Clone, Debug)]
pub struct Request {
    pub input: Input,
    /// Who asked, or `None` if the account has been deleted.
    pub player: Option<Player>,
    /// Where its reply goes, or `None` away from GitHub.
    pub address: Option<Address>,
    pub at: Timestamp,
}

impl Command {
    /// Whether the comment is a command only from the right player, and is talk from anybody else.
    pub fn may_be_talk(&self) -> bool {
        matches!(self, Self::NearMiss(_) | Self::Duel(DuelCommand::Yes))
    }
}

impl Origin {
    pub fn is_shared(self) -> bool {
        matches!(self, Self::Game(_))
    }
}

impl Request {
    /// The issue that it was made in.
    pub fn thread(&self) -> Option<IssueNumber> {
        self.address.map(|address| address.thread)
    }

    pub fn comment(&self) -> Option<CommentId> {
        self.address?.comment
    }

    pub fn is_a_comment(&self) -> bool {
        self.comment().is_some()
    }
}

impl Target {
    pub fn on(&self, grid: Grid) -> Option<Cell> {
        match self {
            Self::Name(name) => name.cell().filter(|&cell| grid.contains(cell)),
            Self::Index(index) => grid.cell_at(u8::try_from(*index).ok()?),
        }
    }
}

impl std::fmt::Display for Target {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Name(name) => name.fmt(f),
            Self::Index(index) => write!(f, "{index}"),
        }
    }
}
