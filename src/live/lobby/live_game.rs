//! One live game, including its hidden ships. A player is only ever sent a [`View`] of it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Contender, Ending, Phase, Refusal, View};
use crate::game::{Battle, Bitboard, Cell, Fleet, Layout, Rules, ShotError, Side, Turns};

/// The rules that a lobby begins its games with.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant {
    pub rules: Rules,
    pub turns: Turns,
    /// Whether a miss beside a ship is reported as a close call.
    pub close_calls: bool,
}

#[derive(Clone, Debug)]
pub struct LiveGame {
    variant: Variant,
    pub sides: [Contender; 2],
    /// The shots so far. The battle is shared with views, and is copied only if a view is still
    /// held at the next shot.
    pub battle: Arc<Battle>,
    /// The ships that each side has placed so far.
    pub drafts: [Vec<Bitboard>; 2],
    /// Each side's final fleet, once that side is ready.
    fleets: [Option<Fleet>; 2],
    pub ending: Option<Ending>,
    /// Whether the player has cheated, and so may see the hidden fleet.
    pub is_revealed: bool,
    /// Whether the result counts towards the players' records.
    pub is_ranked: bool,
}

/// A finished game, as it is stored. The outcomes of its shots are left out, because they follow
/// from the fleets.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finished {
    variant: Variant,
    #[serde(rename = "seats")]
    sides: [Contender; 2],
    fleets: [Option<Layout>; 2],
    shots: Vec<Cell>,
    #[serde(rename = "end")]
    ending: Option<Ending>,
    ranked: bool,
}

/// A game that was under way when the server stopped, as it is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Unfinished {
    game: Finished,
    drafts: [Layout; 2],
    revealed: bool,
}

impl LiveGame {
    pub fn new(variant: &Variant, sides: [Contender; 2]) -> Self {
        let rules = variant.rules.clone();
        let is_solo = sides[1] == Contender::Nobody;
        let battle = if is_solo { Battle::solo(rules) } else { Battle::new(rules, variant.turns) };
        Self {
            battle: Arc::new(battle),
            variant: variant.clone(),
            sides,
            drafts: Default::default(),
            fleets: Default::default(),
            ending: None,
            is_revealed: false,
            is_ranked: true,
        }
    }

    /// Returns this game with the same fleets and no shots. It is unranked, because the player may
    /// know where the ships lie.
    pub fn restarted(&self) -> Self {
        let battle = Arc::new(self.battle.after(0));
        Self { battle, ending: None, is_revealed: false, is_ranked: false, ..self.clone() }
    }

    /// Returns the side that the person of this name plays, or `None` if they do not play.
    pub fn side_of(&self, name: &str) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| {
            let person = self.sides[side.index()].person();
            person.is_some_and(|person| person.eq_ignore_ascii_case(name))
        })
    }

    pub fn is_between_people(&self) -> bool {
        matches!(self.sides[1], Contender::Person(_))
    }

    pub fn phase(&self) -> Phase {
        let is_solo = self.sides[1] == Contender::Nobody;
        let ready = [is_solo || self.fleets[0].is_some(), self.fleets[1].is_some()];
        match self.ending {
            Some(ending) => Phase::Over(ending),
            None if ready == [true, true] => Phase::Firing,
            None => Phase::Placing { ready },
        }
    }

    /// Makes a fleet final, so that its side is ready.
    pub fn set_fleet(&mut self, side: Side, fleet: Fleet) {
        self.drafts[side.index()] = fleet.hulls().to_vec();
        self.fleets[side.index()] = Some(fleet);
    }

    pub fn fire(&mut self, side: Side, cell: Cell) -> Result<(), Refusal> {
        if self.phase() != Phase::Firing {
            return Err(Refusal::StillPlacing);
        }
        let target = self.fleets[side.other().index()].as_ref().ok_or(Refusal::StillPlacing)?;
        if self.battle.turn() != side {
            return Err(Refusal::OutOfTurn);
        }
        match Arc::make_mut(&mut self.battle).fire(target, cell) {
            Ok(_) => Ok(()),
            Err(ShotError::Repeat(cell)) => Err(Refusal::Repeat(cell)),
            Err(_) => Err(Refusal::OffBoard(self.variant.rules.grid())),
        }
    }

    /// Returns the game as the player of this side may see it or, given `None`, as a spectator may.
    pub fn view(&self, you: Option<Side>) -> View {
        let may_see = |side| {
            self.ending.is_some() || you == Some(side) || (you.is_some() && self.is_revealed)
        };
        View {
            sides: self.sides.clone(),
            you,
            phase: self.phase(),
            battle: self.battle.clone(),
            turns: self.variant.turns,
            tells_close_calls: self.variant.close_calls,
            close_calls: Side::BOTH.map(|side| self.close_calls(side)),
            ships: Side::BOTH.map(|side| {
                if may_see(side) { self.drafts[side.index()].clone() } else { Vec::new() }
            }),
            is_ranked: self.is_ranked,
        }
    }

    pub fn to_finished(&self) -> Finished {
        let layout =
            |fleet: &Option<Fleet>| Some(Layout::of(fleet.as_ref()?, self.variant.rules.grid()));
        Finished {
            variant: self.variant.clone(),
            sides: self.sides.clone(),
            fleets: self.fleets.each_ref().map(layout),
            shots: self.battle.shots().iter().map(|(_, shot)| shot.cell).collect(),
            ending: self.ending,
            ranked: self.is_ranked,
        }
    }

    pub fn to_unfinished(&self) -> Unfinished {
        let grid = self.variant.rules.grid();
        Unfinished {
            game: self.to_finished(),
            drafts: self.drafts.each_ref().map(|hulls| Layout::of_hulls(hulls, grid)),
            revealed: self.is_revealed,
        }
    }

    /// Returns this side's misses that lie beside a ship, if the variant reports them.
    fn close_calls(&self, side: Side) -> Bitboard {
        if !self.variant.close_calls {
            return Bitboard::EMPTY;
        }
        let ships = self.drafts[side.other().index()].iter().copied().collect();
        self.battle.sight(side).misses() & self.variant.rules.grid().beside(ships)
    }
}

impl Finished {
    /// Returns the game as this player saw it at the end, or `None` if it is damaged.
    pub fn view(&self, name: &str) -> Option<View> {
        self.replayed().map(|game| game.view(game.side_of(name)))
    }

    /// Rebuilds the game by firing its stored shots again. Returns `None` if a fleet or a shot
    /// breaks the rules.
    fn replayed(&self) -> Option<LiveGame> {
        let mut game = LiveGame::new(&self.variant, self.sides.clone());
        for (side, layout) in Side::BOTH.into_iter().zip(&self.fleets) {
            if let Some(layout) = layout {
                game.set_fleet(side, layout.to_fleet(&self.variant.rules).ok()?);
            }
        }
        for &cell in &self.shots {
            game.fire(game.battle.turn(), cell).ok()?;
        }
        game.ending = self.ending;
        game.is_ranked = self.ranked;
        Some(game)
    }
}

impl Unfinished {
    /// Returns the names of the people who were playing.
    pub fn players(&self) -> Vec<&str> {
        self.game.sides.iter().filter_map(Contender::person).collect()
    }

    /// Returns the game as it was, or `None` if it is damaged.
    pub(super) fn resumed(&self) -> Option<LiveGame> {
        let grid = self.game.variant.rules.grid();
        let drafts = self.drafts.each_ref().map(|layout| layout.hulls(grid));
        Some(LiveGame { drafts, is_revealed: self.revealed, ..self.game.replayed()? })
    }
}
