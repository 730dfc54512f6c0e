//! What every move loads and saves.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    Moment, Player, SharedGame,
    duels::Duels,
    season::Seasons,
    standings::{Ranks, is_zero},
};
use crate::game::{Layout, Rules};

/// All that is public and in play. It holds no hidden ship.
///
/// Scores and finished games are stored beside it, so it grows only by an entry in the ranks for each
/// distinct score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    #[serde(rename = "round")]
    pub shared: SharedGame,
    /// Shots in all shared games.
    pub shots: u64,
    /// Shared games that were won, as against restarted.
    #[serde(rename = "games")]
    pub games_won: u32,
    /// The ranks by hits, of everyone who has fired in a shared game.
    pub ranks: Ranks,
    /// The shared game that ended last. It is `shared` itself while the next waits to be asked for.
    pub previous: Option<PreviousGame>,
    /// How many games have finished, shared or not, which is the number of the newest replay.
    #[serde(rename = "replays")]
    pub games_finished: u32,
    pub best: Option<BestGame>,
    #[serde(default, skip_serializing_if = "Opening::is_nothing")]
    pub opening: Opening,
    #[serde(default, skip_serializing_if = "Seasons::has_none")]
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
    /// How many of those had fired in a shared game, and so have a stand-in in the ranks.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub forgotten_shooters: u64,
    pub duels: Duels,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PreviousGame {
    pub replay: u32,
    #[serde(rename = "round")]
    pub shared: SharedGame,
    /// Where the ships lay, if the rules only named them as they sank.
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

/// The part of the totals that no stored game accounts for: what was brought over from another
/// program, or saved from a damaged store.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub shots: u64,
    pub games_won: u32,
    /// The shared games that took a number, and whose records are lost.
    pub games_lost: u32,
}

impl Opening {
    fn is_nothing(&self) -> bool {
        *self == Self::default()
    }
}

impl State {
    /// Game 1, before its first shot.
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

    /// Takes up a player's present login wherever they may be mentioned: an old one may be a stranger's by now.
    pub(super) fn update_login(&mut self, player: &Player) {
        self.duels.update_login(player);
        self.seasons.update_login(player);
        self.followers
            .iter_mut()
            .filter(|known| known.is(player))
            .for_each(|known| known.clone_from(player));
    }

    /// How many have fired in a shared game. One who is forgotten and comes back counts once.
    pub fn players(&self) -> u64 {
        self.ranks.players().saturating_sub(self.forgotten_shooters)
    }

    /// Shared shots and duels' moves together: how far play has come.
    pub fn moves(&self) -> u64 {
        self.shots.saturating_add(self.duels.moves)
    }

    /// The game before the one on the board.
    pub fn earlier(&self) -> Option<&PreviousGame> {
        self.previous.as_ref().filter(|previous| previous.shared.number() != self.shared.number())
    }
}
