//! The state that every move loads and saves.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    Moment, Move, Player, SharedGame,
    duels::Duels,
    season::Seasons,
    standings::{Ranks, is_zero},
};
use crate::game::{Layout, Rules};

/// The public state of the games in play. It holds no hidden ship.
///
/// Scores and finished games are stored separately, so the state grows only by an entry in the
/// ranks for each distinct score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    #[serde(rename = "round")]
    pub shared: SharedGame,
    /// Shots in all shared games.
    pub shots: u64,
    /// How many shared games were won. Restarted games are not counted.
    #[serde(rename = "games")]
    pub games_won: u32,
    /// The ranks by hits, of everyone who has fired in a shared game.
    pub ranks: Ranks,
    /// The shared game that ended last. It is the same game as `shared` until the next game starts.
    pub previous: Option<PreviousGame>,
    /// How many games have finished, shared or not, which is the number of the newest replay.
    #[serde(rename = "replays")]
    pub games_finished: u32,
    pub best: Option<BestGame>,
    #[serde(default, skip_serializing_if = "Opening::is_zero")]
    pub opening: Opening,
    #[serde(default, skip_serializing_if = "Seasons::is_empty")]
    pub seasons: Seasons,
    /// The setting `starts` as the last run saw it, so that each start clears the board only once.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub starts: Option<Moment>,
    /// The end of play, once that has passed and all the moves before it have been read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ended: Option<Moment>,
    /// Who is to be mentioned when the shared game ends.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub followers: Vec<Player>,
    /// How many players have been forgotten.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub forgotten: u64,
    /// How many of the forgotten players had fired in a shared game, and so have a stand-in in the
    /// ranks.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub forgotten_shooters: u64,
    pub duels: Duels,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PreviousGame {
    pub replay: u32,
    #[serde(rename = "round")]
    pub shared: SharedGame,
    /// The ships' positions, if the rules named each sunk ship without showing where it was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fleet: Option<Layout>,
}

/// The shortest shared game since the rules last changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestGame {
    pub replay: u32,
    pub game: u32,
    pub shots: usize,
    pub winner: Player,
    pub rules: Rules,
}

/// The part of the totals that no stored game accounts for. It was imported from another program,
/// or rescued from a damaged store.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub shots: u64,
    pub games_won: u32,
    /// How many shared games used up a number but have no stored record.
    pub games_lost: u32,
}

impl Opening {
    fn is_zero(&self) -> bool {
        *self == Self::default()
    }
}

impl State {
    /// Creates the state of game 1, before its first shot.
    pub fn new(rules: Rules, now: Timestamp) -> Self {
        Self {
            shared: SharedGame::new(1, rules, now),
            shots: 0,
            games_won: 0,
            ranks: Ranks::default(),
            previous: None,
            games_finished: 0,
            best: None,
            opening: Opening::default(),
            seasons: Seasons::default(),
            starts: None,
            ended: None,
            followers: Vec::new(),
            forgotten: 0,
            forgotten_shooters: 0,
            duels: Duels::default(),
        }
    }

    /// Stores a player's current login wherever the bot may mention them, because an old login may
    /// now belong to a stranger.
    pub(super) fn update_login(&mut self, player: &Player) {
        self.duels.update_login(player);
        self.seasons.update_login(player);
        for follower in &mut self.followers {
            if follower.is(player) {
                follower.clone_from(player);
            }
        }
    }

    /// Returns how many players have fired in a shared game. A player who is forgotten and comes
    /// back counts once.
    pub fn players(&self) -> u64 {
        self.ranks.players().saturating_sub(self.forgotten_shooters)
    }

    /// Returns the total number of moves: the shots in shared games plus the moves in duels.
    pub fn moves(&self) -> u64 {
        self.shots.saturating_add(self.duels.moves)
    }

    /// Returns the shared game before the one on the board. Returns `None` if there is none, or if
    /// the game on the board is itself the last to have ended.
    pub fn earlier(&self) -> Option<&PreviousGame> {
        self.previous.as_ref().filter(|previous| previous.shared.number() != self.shared.number())
    }

    /// Returns the visitors' moves in the previous shared game and then in the current one. A won
    /// game that is still on the board is both, so its moves come twice.
    pub(super) fn recent_visitors_moves(&self) -> impl DoubleEndedIterator<Item = Move<'_>> {
        let previous = self.previous.iter().map(|previous| &previous.shared);
        previous.chain([&self.shared]).flat_map(SharedGame::visitors_moves)
    }
}
