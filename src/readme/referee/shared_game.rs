//! One shared game, with who fired each shot. Its stored form names cells and ships, not bits.

use jiff::Timestamp;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Effect, FiredShot, IssueNumber, Player, ShotOdds, UserId};
use crate::{
    engine::scout,
    game::{Bitboard, Cell, Fleet, Rules, Shot, ShotError, Sight, WrittenShot},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredGame", into = "StoredGame")]
pub struct SharedGame {
    number: u32,
    started: Timestamp,
    sight: Sight,
    /// Who fired each of the sight's shots, and at what odds.
    details: Vec<ShotDetails>,
}

/// What is recorded about a shot besides its cell and its outcome.
#[derive(Clone, Debug, PartialEq, Eq)]
struct ShotDetails {
    player: Player,
    issue: Option<IssueNumber>,
    odds: Option<ShotOdds>,
}

/// A shot in the shared game, with the player who fired it.
#[derive(Clone, Copy)]
pub struct Move<'a> {
    pub shot: Shot,
    /// The name of the ship that the shot sank, if it sank one.
    pub sank: Option<&'a str>,
    pub player: &'a Player,
    pub issue: Option<IssueNumber>,
    pub odds: Option<ShotOdds>,
}

impl SharedGame {
    pub fn new(number: u32, rules: Rules, started: Timestamp) -> Self {
        Self { number, started, sight: Sight::new(rules), details: Vec::new() }
    }

    pub fn number(&self) -> u32 {
        self.number
    }

    pub fn sight(&self) -> &Sight {
        &self.sight
    }

    /// Returns every shot, oldest first.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move<'_>> {
        self.sight.shots().iter().zip(&self.details).map(|(&shot, details)| Move {
            shot,
            sank: self.sight.rules().name_of_sunk_ship(shot.outcome),
            player: &details.player,
            issue: details.issue,
            odds: details.odds,
        })
    }

    /// Returns every shot except the scout's, oldest first.
    pub fn visitors_moves(&self) -> impl DoubleEndedIterator<Item = Move<'_>> {
        self.moves().filter(|played| !played.player.is_the_scout())
    }

    /// Returns `true` if no visitor has fired.
    pub fn is_untouched(&self) -> bool {
        self.visitors_moves().next().is_none()
    }

    /// Returns the cells that the scout has fired at.
    pub fn scouted(&self) -> Bitboard {
        let grid = self.sight.rules().grid();
        let scout_moves = self.moves().filter(|played| played.player.is_the_scout());
        scout_moves.map(|played| grid.bit(played.shot.cell)).collect()
    }

    /// Fires the scout's shots until the scout stops, and returns their squares. The last square is
    /// a hit.
    pub(super) fn scout(&mut self, fleet: &Fleet, rng: &mut impl Rng) -> Vec<Cell> {
        let mut cells = Vec::new();
        while let Some(cell) = scout::aim(&self.sight, rng) {
            if fleet.fire(&mut self.sight, cell).is_err() {
                break;
            }
            self.details.push(ShotDetails { player: Player::scout(), issue: None, odds: None });
            cells.push(cell);
        }
        cells
    }

    /// Returns the move that won the game, or `None` if the game is not won.
    pub fn winning_move(&self) -> Option<Move<'_>> {
        if self.sight.is_won() { self.moves().next_back() } else { None }
    }

    /// Fires a player's shot at `fleet`, and records who fired it and at what odds.
    pub(super) fn fire(
        &mut self,
        fleet: &Fleet,
        cell: Cell,
        player: &Player,
        issue: Option<IssueNumber>,
        rng: &mut impl Rng,
    ) -> Result<FiredShot, ShotError> {
        let shot = fleet.fire(&mut self.sight, cell)?;
        let odds = ShotOdds::of_latest_shot(&self.sight, rng);
        self.details.push(ShotDetails { player: player.clone(), issue, odds });
        Ok(FiredShot { cell, effect: Effect::of(shot.outcome, &self.sight), odds })
    }
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    number: u32,
    started: Timestamp,
    rules: Rules,
    shots: Vec<StoredShot>,
}

#[derive(Serialize, Deserialize)]
struct StoredShot {
    #[serde(flatten)]
    shot: WrittenShot,
    #[serde(skip_serializing_if = "Option::is_none")]
    odds: Option<ShotOdds>,
    login: String,
    id: Option<UserId>,
    issue: Option<IssueNumber>,
}

impl From<SharedGame> for StoredGame {
    fn from(shared: SharedGame) -> Self {
        let rules = shared.sight.rules().clone();
        let stored = |played: Move| StoredShot {
            shot: WrittenShot::new(played.shot, &rules),
            odds: played.odds,
            login: played.player.login.clone(),
            id: played.player.id,
            issue: played.issue,
        };
        let shots = shared.moves().map(stored).collect();
        Self { number: shared.number, started: shared.started, rules, shots }
    }
}

impl TryFrom<StoredGame> for SharedGame {
    type Error = String;

    fn try_from(stored: StoredGame) -> Result<Self, String> {
        let mut shared = Self::new(stored.number, stored.rules, stored.started);
        for StoredShot { shot, odds, login, id, issue } in stored.shots {
            shot.record_in(&mut shared.sight)?;
            shared.details.push(ShotDetails { player: Player { login, id }, issue, odds });
        }
        Ok(shared)
    }
}
