//! The state of one duel, and its stored form. The challenger is the first side.

use jiff::Timestamp;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{CommentId, Contender, Effect, FiredShot, IssueNumber, Player, ShotOdds};
use crate::game::{Battle, Cell, Fleet, Layout, Rules, Shot, Side, Turns, WrittenShot};

/// How many shots each side has to fire before a win by resignation or lapse counts in the
/// standings. With fewer shots the duel still has a winner, but the win is unranked. A very small
/// board needs fewer shots.
const SHOTS_FOR_A_WIN: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredDuel", into = "StoredDuel")]
pub struct Duel {
    pub number: u32,
    /// When the duel began, or its last shot was played.
    pub moved: Timestamp,
    /// The issue that shows the duel's latest boards, or `None` if that issue is locked or deleted.
    pub thread: Option<IssueNumber>,
    /// The newest comment in which each side has listed squares.
    pub(super) lists: [Option<CommentId>; 2],
    pub(super) sides: [Contender; 2],
    battle: Battle,
    /// The player's own fleet, in a duel against the computer. The computer is given only a
    /// `Sight`, so this fleet does not have to be hidden.
    pub(super) open_fleet: Option<Fleet>,
    /// The odds of each of the battle's shots.
    odds: Vec<Option<ShotOdds>>,
    /// The squares that each side is to fire at as its turns come, in order.
    orders: [Vec<Cell>; 2],
}

impl Duel {
    pub(super) fn new(number: u32, sides: [Contender; 2], battle: Battle, now: Timestamp) -> Self {
        Self {
            number,
            moved: now,
            thread: None,
            lists: [None; 2],
            sides,
            battle,
            open_fleet: None,
            odds: Vec::new(),
            orders: Default::default(),
        }
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    pub fn contender(&self, side: Side) -> &Contender {
        &self.sides[side.index()]
    }

    pub fn open_fleet(&self) -> Option<&Fleet> {
        self.open_fleet.as_ref()
    }

    /// Returns the newest comment in which either side has listed squares.
    pub fn latest_list(&self) -> Option<CommentId> {
        self.lists.into_iter().max()?
    }

    pub fn is_between_people(&self) -> bool {
        self.people().count() == 2
    }

    /// Returns the player's side, or `None` if the player is not in this duel.
    pub fn side_of(&self, player: &Player) -> Option<Side> {
        let is_theirs = |&side: &Side| self.contender(side).person().is_some_and(|p| p.is(player));
        Side::BOTH.into_iter().find(is_theirs)
    }

    pub(super) fn people(&self) -> impl Iterator<Item = &Player> {
        self.sides.iter().filter_map(Contender::person)
    }

    /// Returns every shot with its side and its odds, oldest first.
    pub(super) fn moves(&self) -> impl Iterator<Item = (Side, Shot, Option<ShotOdds>)> {
        self.battle.shots().iter().zip(&self.odds).map(|(&(side, shot), &odds)| (side, shot, odds))
    }

    /// Returns the squares that this side has listed, and that wait for its turns.
    pub fn orders(&self, side: Side) -> &[Cell] {
        &self.orders[side.index()]
    }

    /// Returns `true` if neither side has fired or listed a square.
    pub(super) fn is_unplayed(&self) -> bool {
        self.battle.shots().is_empty() && self.orders.iter().all(Vec::is_empty)
    }

    /// Returns `true` if both sides have fired enough for a resignation or a lapse to count as a
    /// win. Without this minimum, two accounts could collect wins by resigning to each other.
    pub(super) fn has_enough_shots_for_a_win(&self) -> bool {
        let cell_count = self.battle.rules().grid().cells().count();
        let enough = SHOTS_FOR_A_WIN.min(cell_count / 3).max(1);
        Side::BOTH.into_iter().all(|side| self.battle.sight(side).shots().len() >= enough)
    }

    /// Replaces a side's orders with `cells`. Returns the earlier orders that are not among
    /// `cells`.
    pub(super) fn give_orders(&mut self, side: Side, cells: Vec<Cell>) -> Vec<Cell> {
        let mut earlier = std::mem::replace(&mut self.orders[side.index()], cells);
        earlier.retain(|cell| !self.orders(side).contains(cell));
        earlier
    }

    /// Fires the sides' orders until the duel is won, or until it is the turn of a person who has
    /// no orders. Returns the shots that each side fired. The computer chooses `volley` squares at
    /// a time, before it sees any of their results.
    pub(super) fn fire_orders(
        &mut self,
        targets: &[Fleet; 2],
        volley: usize,
        rng: &mut impl Rng,
    ) -> [Vec<FiredShot>; 2] {
        let mut fired: [Vec<FiredShot>; 2] = Default::default();
        let mut computers_orders = Vec::new();
        while self.battle.winner().is_none() {
            let side = self.battle.turn();
            let orders = match self.sides[side.index()] {
                Contender::Person(_) => &mut self.orders[side.index()],
                Contender::Computer(level) => {
                    if computers_orders.is_empty() {
                        computers_orders = level.volley(self.battle.sight(side), volley, rng);
                    }
                    &mut computers_orders
                }
            };
            if orders.is_empty() {
                return fired;
            }
            // Orders are checked when they are given, so only a damaged order can fail here. Such
            // an order is dropped.
            let Ok(shot) = self.battle.fire(&targets[side.index()], orders.remove(0)) else {
                continue;
            };
            let sight = self.battle.sight(side);
            let odds = match self.contender(side) {
                Contender::Person(_) => ShotOdds::of_latest_shot(sight, rng),
                Contender::Computer(_) => None,
            };
            self.odds.push(odds);
            fired[side.index()].push(FiredShot {
                cell: shot.cell,
                effect: Effect::of(shot.outcome, sight),
                odds,
            });
        }
        self.orders = Default::default();
        fired
    }
}

#[derive(Serialize, Deserialize)]
struct StoredDuel {
    number: u32,
    moved: Timestamp,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    thread: Option<IssueNumber>,
    #[serde(default)]
    lists: [Option<CommentId>; 2],
    sides: [Contender; 2],
    rules: Rules,
    turns: Turns,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    open_fleet: Option<Layout>,
    /// The shots of both sides, in order. Who fired each follows from the turn rule.
    shots: Vec<StoredShot>,
    #[serde(default, skip_serializing_if = "has_no_orders")]
    orders: [Vec<Cell>; 2],
}

fn has_no_orders(orders: &[Vec<Cell>; 2]) -> bool {
    orders.iter().all(Vec::is_empty)
}

#[derive(Serialize, Deserialize)]
struct StoredShot {
    #[serde(flatten)]
    shot: WrittenShot,
    #[serde(skip_serializing_if = "Option::is_none")]
    odds: Option<ShotOdds>,
}

impl From<Duel> for StoredDuel {
    fn from(duel: Duel) -> Self {
        let rules = duel.battle.rules().clone();
        let turns = duel.battle.turns();
        let stored = |(_, shot, odds)| StoredShot { shot: WrittenShot::new(shot, &rules), odds };
        let shots = duel.moves().map(stored).collect();
        let open_fleet = duel.open_fleet().map(|fleet| Layout::of(fleet, rules.grid()));
        let Duel { number, moved, thread, lists, sides, orders, .. } = duel;
        Self { number, moved, thread, lists, sides, rules, turns, open_fleet, shots, orders }
    }
}

impl TryFrom<StoredDuel> for Duel {
    type Error = String;

    fn try_from(stored: StoredDuel) -> Result<Self, String> {
        let battle = Battle::new(stored.rules, stored.turns);
        let mut duel = Self::new(stored.number, stored.sides, battle, stored.moved);
        duel.thread = stored.thread;
        duel.lists = stored.lists;
        duel.orders = stored.orders;
        for StoredShot { shot, odds } in stored.shots {
            let shot = shot.read(duel.battle.rules())?;
            duel.battle.record(shot).map_err(|error| error.to_string())?;
            duel.odds.push(odds);
        }
        if let Some(layout) = stored.open_fleet {
            let sight = duel.battle.sight(Side::Second);
            let fleet = layout.to_fleet(sight.rules()).ok().filter(|fleet| fleet.explains(sight));
            duel.open_fleet =
                Some(fleet.ok_or("a player's fleet does not agree with its rules and shots")?);
        }
        Ok(duel)
    }
}
