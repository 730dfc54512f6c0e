//! The commands that a player can give, and the request that carries one to the referee.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Address, CommentId, IssueNumber, Player};
use crate::{
    engine::Level,
    game::{Cell, CellName, Grid},
};

/// What an issue's title or a comment asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Fires one shot in the shared game. Only an issue's title gives this command.
    Shoot(Target),
    /// Fires the squares that a comment lists, in the game that the comment's thread is about. The
    /// list has no repeats.
    FireList(Vec<Target>),
    New,
    Help,
    Board,
    Stats,
    Install,
    /// Asks to be mentioned when the shared game ends (`true`), or cancels that request (`false`).
    Follow(bool),
    Forget,
    Duel(DuelCommand),
    /// A post that is meant for the game, but could not be parsed as a command.
    Unclear(Mistake),
    /// A comment that is not a command, but may be meant for the game.
    NearMiss(NearMiss),
    /// Replaces the command of an account that is over its rate limit, so that the post is refused.
    PastTheAllowance,
}

/// The reason why a comment that is not a command may still be meant for the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NearMiss {
    /// The comment is a few words, one of which would be a command by itself, as in "I resign".
    Command,
    /// The comment is a few words that include these squares, as in "I pick B4".
    Squares(Vec<Cell>),
    /// The comment is a question or a single word, or has some other word from the table of
    /// commands.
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
    /// Accepts the open challenge that the thread is about.
    AcceptHere,
    /// A "yes". It accepts the thread's challenge if that challenge names the writer as its rival.
    /// From anybody else it is chat.
    Yes,
    /// Accepts the challenge of the player with this login. The login is only compared, and never
    /// shown.
    Accept(String),
    Fire(Target),
    /// Moves some or all of the player's ships.
    Place(Vec<Placing>),
    /// Moves all of the player's ships to random positions.
    Shuffle,
    Resign,
}

/// The position that a player typed for one ship.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    /// The letters and digits that were typed before the square, in lower case. Empty if there were
    /// none.
    pub name: String,
    pub square: CellName,
    /// The direction, or `None` if none was typed. Only a ship of one square may have no direction.
    pub direction: Option<Direction>,
}

/// Which way a ship runs from its first square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Across,
    Down,
    /// The ship runs to this square, which is its other end.
    To(CellName),
}

/// A square to fire at, as it was typed. Which cell it means depends on the size of the board, so
/// it is resolved only when the game is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Name(CellName),
    /// A cell's index in the padded bitboard.
    Index(i32),
}

/// The reason why a post that is meant for the game could not be parsed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mistake {
    /// The title was replaced, but the body is the one that our links fill in.
    NotACommand,
    UnknownAction,
    NoCell,
    NotACell,
    SeveralCells,
    /// There is text after this command word, but the command takes no argument.
    AfterWord(String),
    /// A challenge that names no rival.
    NoRival,
    /// An `accept` that does not name exactly one challenger.
    NoChallenger,
    /// The square of a duel's shot is missing or malformed.
    NoDuelCell,
    /// A comment has a list of squares that includes something other than a square.
    NotAList,
}

/// A parsed issue or comment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub command: Command,
    /// The game that the player was looking at, if that is known.
    pub origin: Option<Origin>,
}

/// Identifies the game or challenge that a player was looking at: the one on the page with the
/// link, or the one in the reply that a comment follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// The shared game with this number.
    Game(u32),
    /// The duel with this number.
    Duel(u32),
    /// The challenge that was made in this thread.
    Challenge(IssueNumber),
}

/// A parsed post, with its author, its location and its time.
#[derive(Clone, Debug)]
pub struct Request {
    pub input: Input,
    /// Who asked, or `None` if the account has been deleted.
    pub player: Option<Player>,
    /// Where the reply goes, or `None` if the request did not come from GitHub.
    pub address: Option<Address>,
    pub at: Timestamp,
}

impl Command {
    /// Returns `true` if the comment may be only chat. The referee decides that from who wrote it.
    pub fn may_be_chat(&self) -> bool {
        matches!(self, Self::NearMiss(_) | Self::Duel(DuelCommand::Yes))
    }
}

impl Origin {
    pub fn is_shared(self) -> bool {
        matches!(self, Self::Game(_))
    }
}

impl Request {
    /// Returns the issue that the request was made in, or `None` if it did not come from GitHub.
    pub fn thread(&self) -> Option<IssueNumber> {
        self.address.map(|address| address.thread)
    }

    pub fn comment(&self) -> Option<CommentId> {
        self.address?.comment
    }

    pub fn is_comment(&self) -> bool {
        self.comment().is_some()
    }
}

impl Target {
    /// Returns the cell that the target means on this grid, or `None` if it is off the board.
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
