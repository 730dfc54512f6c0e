//! One live game, with its secrets. Only a [`View`] of it ever leaves the lobby.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{End, Phase, Problem, Seat, View};
use crate::game::{Battle, Bitboard, Cell, Fleet, Layout, Rules, ShotError, Side, Turns};

/// The rules of live play.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant {
    pub rules: Rules,
    pub turns: Turns,
    /// Whether a miss beside a ship says so.
    pub close_calls: bool,
}

#[derive(Clone, Debug)]
pub struct Bout {
    variant: Variant,
    pub seats: [Seat; 2],
    /// Shared with its views, and copied only if one of them is still held at the next shot.
    pub battle: Arc<Battle>,
    /// The ships that each side has laid so far.
    pub drafts: [Vec<Bitboard>; 2],
    /// The fleet that each side has settled on.
    fleets: [Option<Fleet>; 2],
    pub end: Option<End>,
    pub is_revealed: bool,
    pub is_ranked: bool,
}

/// A finished game, as it is stored. Its results follow from the fleets.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Saved {
    variant: Variant,
    seats: [Seat; 2],
    fleets: [Option<Layout>; 2],
    shots: Vec<Cell>,
    end: Option<End>,
    ranked: bool,
}

impl Bout {
    pub fn new(variant: &Variant, seats: [Seat; 2]) -> Self {
        let rules = variant.rules.clone();
        let is_solo = seats[1] == Seat::Nobody;
        Self {
            battle: Arc::new(if is_solo {
                Battle::solo(rules)
            } else {
                Battle::new(rules, variant.turns)
            }),
            variant: variant.clone(),
            seats,
            drafts: Default::default(),
            fleets: Default::default(),
            end: None,
            is_revealed: false,
            is_ranked: true,
        }
    }

    /// The same fleets from the start. Knowing where they lie, the player cannot be ranked.
    pub fn again(&self) -> Self {
        let (battle, end) = (Arc::new(self.battle.after(0)), None);
        Self { battle, end, is_revealed: false, is_ranked: false, ..self.clone() }
    }

    pub fn side_of(&self, name: &str) -> Option<Side> {
        let is_theirs =
            |seat: &Seat| matches!(seat, Seat::Person(seated) if seated.eq_ignore_ascii_case(name));
        Side::BOTH.into_iter().find(|side| is_theirs(&self.seats[side.index()]))
    }

    pub fn is_between_people(&self) -> bool {
        matches!(self.seats[1], Seat::Person(_))
    }

    pub fn phase(&self) -> Phase {
        let is_solo = self.seats[1] == Seat::Nobody;
        match (self.end, [is_solo || self.fleets[0].is_some(), self.fleets[1].is_some()]) {
            (Some(end), _) => Phase::Over(end),
            (None, [true, true]) => Phase::Firing,
            (None, ready) => Phase::Placing { ready },
        }
    }

    pub fn settle(&mut self, side: Side, fleet: Fleet) {
        self.drafts[side.index()] = fleet.hulls().to_vec();
        self.fleets[side.index()] = Some(fleet);
    }

    pub fn fire(&mut self, side: Side, cell: Cell) -> Result<(), Problem> {
        let target =
            self.fleets[side.other().index()].as_ref().filter(|_| self.phase() == Phase::Firing);
        let target = target.ok_or(Problem::StillPlacing)?;
        if self.battle.turn() != side {
            return Err(Problem::NotYourTurn);
        }
        match Arc::make_mut(&mut self.battle).fire(target, cell) {
            Ok(_) => Ok(()),
            Err(ShotError::Repeat(cell)) => Err(Problem::Repeat(cell)),
            Err(_) => Err(Problem::OffBoard(self.variant.rules.grid())),
        }
    }

    pub fn view(&self, you: Option<Side>) -> View {
        let may_see =
            |side| self.end.is_some() || you == Some(side) || (you.is_some() && self.is_revealed);
        View {
            seats: self.seats.clone(),
            you,
            phase: self.phase(),
            battle: self.battle.clone(),
            close_calls: Side::BOTH.map(|side| self.close_calls(side)),
            ships: Side::BOTH.map(|side| {
                if may_see(side) { self.drafts[side.index()].clone() } else { Vec::new() }
            }),
            is_ranked: self.is_ranked,
        }
    }

    pub fn saved(&self) -> Saved {
        let layout =
            |fleet: &Option<Fleet>| Some(Layout::of(fleet.as_ref()?, self.variant.rules.grid()));
        Saved {
            variant: self.variant.clone(),
            seats: self.seats.clone(),
            fleets: self.fleets.each_ref().map(layout),
            shots: self.battle.shots().iter().map(|(_, shot)| shot.cell).collect(),
            end: self.end,
            ranked: self.is_ranked,
        }
    }

    fn close_calls(&self, side: Side) -> Bitboard {
        if !self.variant.close_calls {
            return Bitboard::EMPTY;
        }
        let ships = self.drafts[side.other().index()].iter().copied().collect();
        self.battle.sight(side).misses() & self.variant.rules.grid().beside(ships)
    }
}

impl Saved {
    /// As this player saw it at the end. `None` if it is damaged.
    pub fn view(&self, name: &str) -> Option<View> {
        let mut bout = Bout::new(&self.variant, self.seats.clone());
        for (side, layout) in Side::BOTH.into_iter().zip(&self.fleets) {
            if let Some(layout) = layout {
                bout.settle(side, layout.to_fleet(&self.variant.rules).ok()?);
            }
        }
        for &cell in &self.shots {
            bout.fire(bout.battle.turn(), cell).ok()?;
        }
        (bout.end, bout.is_ranked) = (self.end, self.ranked);
        Some(bout.view(bout.side_of(name)))
    }
}
