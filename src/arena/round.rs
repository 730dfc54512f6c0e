//! One shared game, with who fired each shot. Its stored form names cells and ships, not bits.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{IssueNumber, Player, UserId};
use crate::game::{
    Cell, Fleet, FleetError, Grid, Outcome, Rules, Shot, ShotError, Sight, WrittenShot,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredRound", into = "StoredRound")]
pub struct Round {
    number: u32,
    started: Timestamp,
    sight: Sight,
    /// One for each of the sight's shots.
    shooters: Vec<(Player, Option<IssueNumber>)>,
}

/// A shot, and whose it was.
#[derive(Clone, Copy)]
pub struct Move<'a> {
    pub shot: Shot,
    /// The name of the ship that it sank.
    pub sank: Option<&'a str>,
    pub player: &'a Player,
    pub issue: Option<IssueNumber>,
}

/// A game that was won or restarted. Its fleet is no longer a secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    pub round: Round,
    pub ended: Timestamp,
    pub fleet: Layout,
}

/// A fleet as it is stored: each ship's cells, in the order of the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout(Vec<Vec<Cell>>);

impl Round {
    pub fn new(number: u32, rules: Rules, started: Timestamp) -> Self {
        Self { number, started, sight: Sight::new(rules), shooters: Vec::new() }
    }

    pub fn number(&self) -> u32 {
        self.number
    }

    pub fn sight(&self) -> &Sight {
        &self.sight
    }

    /// Oldest first.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move<'_>> {
        self.sight.shots().iter().zip(&self.shooters).map(|(&shot, (player, issue))| {
            let sank = match shot.outcome {
                Outcome::Sunk { ship, .. } => Some(self.sight.rules().ships()[ship].name()),
                Outcome::Miss | Outcome::Hit => None,
            };
            Move { shot, sank, player, issue: *issue }
        })
    }

    /// The move that won the game.
    pub fn winning_move(&self) -> Option<Move<'_>> {
        self.moves().next_back().filter(|_| self.sight.is_won())
    }

    pub(super) fn fire(
        &mut self,
        fleet: &Fleet,
        cell: Cell,
        player: &Player,
        issue: Option<IssueNumber>,
    ) -> Result<Shot, ShotError> {
        let shot = fleet.fire(&mut self.sight, cell)?;
        self.shooters.push((player.clone(), issue));
        Ok(shot)
    }
}

impl Layout {
    pub fn of(fleet: &Fleet, grid: Grid) -> Self {
        Self(fleet.hulls().iter().map(|&hull| grid.cells_of(hull).collect()).collect())
    }

    pub fn to_fleet(&self, rules: &Rules) -> Result<Fleet, FleetError> {
        let hull = |cells: &Vec<Cell>| cells.iter().map(|&cell| rules.grid().bit(cell)).collect();
        Fleet::new(rules, self.0.iter().map(hull).collect())
    }
}

#[derive(Serialize, Deserialize)]
struct StoredRound {
    number: u32,
    started: Timestamp,
    rules: Rules,
    shots: Vec<StoredShot>,
}

#[derive(Serialize, Deserialize)]
struct StoredShot {
    #[serde(flatten)]
    shot: WrittenShot,
    login: String,
    id: Option<UserId>,
    issue: Option<IssueNumber>,
}

impl From<Round> for StoredRound {
    fn from(round: Round) -> Self {
        let rules = round.sight.rules().clone();
        let stored = |played: Move| StoredShot {
            shot: WrittenShot::new(played.shot, &rules),
            login: played.player.login.clone(),
            id: played.player.id,
            issue: played.issue,
        };
        let shots = round.moves().map(stored).collect();
        Self { number: round.number, started: round.started, rules, shots }
    }
}

impl TryFrom<StoredRound> for Round {
    type Error = String;

    fn try_from(stored: StoredRound) -> Result<Self, String> {
        let mut round = Self::new(stored.number, stored.rules, stored.started);
        for StoredShot { shot, login, id, issue } in stored.shots {
            shot.add_to(&mut round.sight)?;
            round.shooters.push((Player { login, id }, issue));
        }
        Ok(round)
    }
}
