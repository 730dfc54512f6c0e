//! Two sides, each firing at the other's fleet.

use serde::{Deserialize, Serialize};

use super::{Cell, Fleet, Outcome, Rules, Shot, ShotError, Sight};

/// One of the two players of a [`Battle`]. `First` has the first turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Side {
    First,
    Second,
}

/// When the turn passes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Turns {
    /// After every shot
    #[default]
    Alternate,
    /// After a miss
    UntilMiss,
    /// After a shot for each of one's own ships afloat
    Salvo,
}

/// The public record of both sides. Like a [`Sight`], it holds no hidden ship.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Battle {
    turns: Turns,
    sights: [Sight; 2],
    shots: Vec<(Side, Shot)>,
    /// Whose turn it is. After a win the turn stays with the winner, whose sight refuses more
    /// shots.
    turn: Side,
    /// Whether the first side plays alone, so that the second never fires.
    is_solo: bool,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// Returns this side's index in an array that has one element for each side.
    pub fn index(self) -> usize {
        self as usize
    }
}

impl Battle {
    pub fn new(rules: Rules, turns: Turns) -> Self {
        let sights = [rules.clone(), rules].map(Sight::new);
        Self { turns, sights, shots: Vec::new(), turn: Side::First, is_solo: false }
    }

    /// Returns a battle in which only the first side fires.
    pub fn solo(rules: Rules) -> Self {
        Self { is_solo: true, ..Self::new(rules, Turns::Alternate) }
    }

    /// Returns the battle as it was after this many shots.
    pub fn after(&self, shots: usize) -> Self {
        let mut earlier =
            Self { is_solo: self.is_solo, ..Self::new(self.rules().clone(), self.turns) };
        for &(side, shot) in self.shots.iter().take(shots) {
            earlier.sights[side.index()].push(shot);
            earlier.log_and_pass_turn(shot);
        }
        earlier
    }

    pub fn rules(&self) -> &Rules {
        self.sights[0].rules()
    }

    /// Returns the rule for when the turn passes.
    pub fn turns(&self) -> Turns {
        self.turns
    }

    /// Returns what this side knows of the other side's fleet.
    pub fn sight(&self, side: Side) -> &Sight {
        &self.sights[side.index()]
    }

    /// Returns the shots of both sides, oldest first.
    pub fn shots(&self) -> &[(Side, Shot)] {
        &self.shots
    }

    /// Returns the side that fires next, or the winner once the battle is over.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// Returns how many shots are left in this turn, or `None` unless the rule is [`Turns::Salvo`].
    pub fn salvo(&self) -> Option<usize> {
        if self.turns != Turns::Salvo {
            return None;
        }
        let losses = self.sight(self.turn.other());
        let afloat = (0..self.rules().ships().len()).filter(|&ship| !losses.is_sunk(ship));
        let fired = self.shots.iter().rev().take_while(|&&(side, _)| side == self.turn);
        Some(afloat.count().saturating_sub(fired.count()))
    }

    pub fn winner(&self) -> Option<Side> {
        self.sight(self.turn).is_won().then_some(self.turn)
    }

    /// Fires for the side whose turn it is. `target` is the other side's fleet.
    pub fn fire(&mut self, target: &Fleet, cell: Cell) -> Result<Shot, ShotError> {
        let shot = target.fire(&mut self.sights[self.turn.index()], cell)?;
        self.log_and_pass_turn(shot);
        Ok(shot)
    }

    /// Adds a shot whose outcome is known, for the side whose turn it is.
    pub fn record(&mut self, shot: Shot) -> Result<(), ShotError> {
        self.sights[self.turn.index()].record(shot)?;
        self.log_and_pass_turn(shot);
        Ok(())
    }

    /// Appends a shot to the battle's list, and passes the turn if the rule says so. The shot must
    /// already be in its side's sight.
    fn log_and_pass_turn(&mut self, shot: Shot) {
        self.shots.push((self.turn, shot));
        let keeps_turn = match self.turns {
            Turns::Alternate => false,
            Turns::UntilMiss => shot.outcome != Outcome::Miss,
            Turns::Salvo => self.salvo() != Some(0),
        };
        if !keeps_turn && !self.is_solo && self.winner().is_none() {
            self.turn = self.turn.other();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Sinking, Spacing, cases::rules};

    /// Plays these cells with both fleets on A1 and B1. Returns whose turn it is after each shot,
    /// and the battle.
    fn play(turns: Turns, cells: &str) -> (String, Battle) {
        let rules = rules(3, &[2], Spacing::Touching, Sinking::Shown);
        let fleet = Fleet::new(&rules, vec![rules.grid().hulls(2)[0]]).unwrap();
        let mut battle = Battle::new(rules, turns);
        let turns = cells.split(' ').map(|cell| {
            let refused = battle.fire(&fleet, cell.parse().unwrap()).is_err();
            if refused { '-' } else { ['1', '2'][battle.turn().index()] }
        });
        (turns.collect(), battle)
    }

    #[test]
    fn turns_alternate_and_a_refused_shot_keeps_the_turn() {
        let (turns, battle) = play(Turns::Alternate, "A1 C3 A1 B1 C2");
        assert_eq!((turns.as_str(), battle.winner()), ("21-1-", Some(Side::First)));
    }

    #[test]
    fn a_salvo_shrinks_with_the_fleet_that_fires_it() {
        let rules = rules(3, &[1, 1, 1], Spacing::Touching, Sinking::Shown);
        let fleet = Fleet::new(&rules, rules.grid().hulls(1)[..3].into()).unwrap();
        let mut battle = Battle::new(rules, Turns::Salvo);
        let left = ["A1", "A2", "A3", "B2", "B3", "B2"].map(|cell| {
            battle.fire(&fleet, cell.parse().unwrap()).unwrap();
            (battle.turn().index(), battle.salvo().unwrap())
        });
        assert_eq!(left, [(0, 2), (0, 1), (1, 2), (1, 1), (0, 3), (0, 2)]);
        assert_eq!((battle.after(6), battle.after(3).salvo()), (battle, Some(2)));
    }

    #[test]
    fn a_hit_can_keep_the_turn() {
        let (turns, battle) = play(Turns::UntilMiss, "A1 C3 A1 B1");
        assert_eq!((turns.as_str(), battle.winner()), ("1222", Some(Side::Second)));
    }
}
