//! One duel. The challenger is the first side.

use jiff::Timestamp;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Contender, Player, ShotOdds};
use crate::game::{Battle, Cell, Fleet, Rules, Shot, ShotError, Side, Turns, WrittenShot};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredDuel", into = "StoredDuel")]
pub struct Duel {
    pub number: u32,
    /// When the duel began, or its last shot was played.
    pub(super) moved: Timestamp,
    pub(super) sides: [Contender; 2],
    battle: Battle,
    /// The odds of each of the battle's shots.
    odds: Vec<Option<ShotOdds>>,
}

impl Duel {
    pub(super) fn new(number: u32, sides: [Contender; 2], battle: Battle, now: Timestamp) -> Self {
        Self { number, moved: now, sides, battle, odds: Vec::new() }
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    pub fn contender(&self, side: Side) -> &Contender {
        &self.sides[side.index()]
    }

    pub fn side_of(&self, player: &Player) -> Option<Side> {
        let is_theirs = |&side: &Side| self.contender(side).person().is_some_and(|p| p.is(player));
        Side::BOTH.into_iter().find(is_theirs)
    }

    pub(super) fn people(&self) -> impl Iterator<Item = &Player> {
        self.sides.iter().filter_map(Contender::person)
    }

    /// Every shot, oldest first.
    pub(super) fn moves(&self) -> impl Iterator<Item = (Side, Shot, Option<ShotOdds>)> {
        self.battle.shots().iter().zip(&self.odds).map(|(&(side, shot), &odds)| (side, shot, odds))
    }

    /// Fires for the side whose turn it is. Only a person's shot gets a verdict.
    pub(super) fn fire(
        &mut self,
        targets: &[Fleet; 2],
        cell: Cell,
        rng: &mut impl Rng,
    ) -> Result<(Shot, Option<ShotOdds>), ShotError> {
        let side = self.battle.turn();
        let shot = self.battle.fire(&targets[side.index()], cell)?;
        let person = self.contender(side).person();
        let odds = person.and_then(|_| ShotOdds::on_latest(self.battle.sight(side), rng));
        self.odds.push(odds);
        Ok((shot, odds))
    }

    /// The computer's next shot, if the turn is its own.
    pub(super) fn answer(&mut self, targets: &[Fleet; 2], rng: &mut impl Rng) -> Option<Shot> {
        let side = self.battle.turn();
        let Contender::Computer(level) = self.contender(side) else { return None };
        let cell = level.aim(self.battle.sight(side), rng)?;
        self.fire(targets, cell, rng).ok().map(|(shot, _)| shot)
    }
}

#[derive(Serialize, Deserialize)]
struct StoredDuel {
    number: u32,
    moved: Timestamp,
    sides: [Contender; 2],
    rules: Rules,
    turns: Turns,
    /// The shots of both sides, in order. Who fired each follows from the turn rule.
    shots: Vec<StoredShot>,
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
        let (rules, turns) = (duel.battle.rules().clone(), duel.battle.turns());
        let stored = |(_, shot, odds)| StoredShot { shot: WrittenShot::new(shot, &rules), odds };
        let shots = duel.moves().map(stored).collect();
        Self { number: duel.number, moved: duel.moved, sides: duel.sides, rules, turns, shots }
    }
}

impl TryFrom<StoredDuel> for Duel {
    type Error = String;

    fn try_from(stored: StoredDuel) -> Result<Self, String> {
        let battle = Battle::new(stored.rules, stored.turns);
        let mut duel = Self::new(stored.number, stored.sides, battle, stored.moved);
        for StoredShot { shot, odds } in stored.shots {
            duel.battle
                .record(shot.read(duel.battle.rules())?)
                .map_err(|error| error.to_string())?;
            duel.odds.push(odds);
        }
        Ok(duel)
    }
}
