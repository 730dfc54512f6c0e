//! Handles the phase in which both sides place their ships, at the same time and in secret.

use super::{Change, Key, Lobby, Phase, Placement, Refusal};
use crate::game::{Bitboard, Fleet, Rules, Sight, deal};

impl Lobby {
    /// Places the player's next ship. Placing the last one makes the fleet ready.
    pub(super) fn place(&mut self, who: &Key, placement: Placement) -> Result<(), Refusal> {
        let mut draft = self.draft_mut(who)?.clone();
        let rules = self.rules_for(who)?;
        // A full draft is a shuffled fleet, which was only a preview, so start again.
        if draft.len() == rules.ships().len() {
            draft.clear();
        }
        draft.push(placement.next_hull(&draft, &rules).map_err(Refusal::BadPlacement)?);
        self.set_draft(who, draft)
    }

    pub(super) fn undo(&mut self, who: &Key) -> Result<(), Refusal> {
        self.draft_mut(who)?.pop();
        self.send_view(who, Change::Arranged)
    }

    pub(super) fn place_fleet(&mut self, who: &Key, ships: &[Placement]) -> Result<(), Refusal> {
        self.draft_mut(who)?;
        let hulls = Placement::place_all(ships, &self.rules_for(who)?);
        self.set_draft(who, hulls.map_err(Refusal::BadPlacement)?)
    }

    pub(super) fn place_random(&mut self, who: &Key) -> Result<(), Refusal> {
        self.draft_mut(who)?;
        let fleet = self.deal(self.rules_for(who)?)?;
        self.set_draft(who, fleet.hulls().to_vec())
    }

    /// Shows the player a random fleet, without making it ready.
    pub(super) fn shuffle(&mut self, who: &Key) -> Result<(), Refusal> {
        self.draft_mut(who)?;
        *self.draft_mut(who)? = self.deal(self.rules_for(who)?)?.hulls().to_vec();
        self.send_view(who, Change::Arranged)
    }

    /// Returns a random fleet for these rules.
    pub(super) fn deal(&mut self, rules: Rules) -> Result<Fleet, Refusal> {
        deal(&Sight::new(rules), &mut self.rng).map_err(|_| Refusal::BoardTooCrowded)
    }

    /// Returns the rules of a player's game. They can differ from the lobby's if the game began
    /// before a restart.
    fn rules_for(&self, who: &Key) -> Result<Rules, Refusal> {
        let (id, _) = self.game_and_side(who)?;
        Ok(self.rooms[&id].game.battle.rules().clone())
    }

    /// Sets the ships that a player has placed, and makes the fleet ready if they complete it.
    fn set_draft(&mut self, who: &Key, hulls: Vec<Bitboard>) -> Result<(), Refusal> {
        let (id, side) = self.game_and_side(who)?;
        self.draft_mut(who)?.clone_from(&hulls);
        let Ok(fleet) = Fleet::new(&self.rules_for(who)?, hulls) else {
            return self.send_view(who, Change::Arranged);
        };
        self.game_mut(id)?.set_fleet(side, fleet);
        self.broadcast_view(id, Change::Ready(side));
        Ok(())
    }

    /// Returns the ships that a player has placed, or refuses if they can no longer be moved.
    fn draft_mut(&mut self, who: &Key) -> Result<&mut Vec<Bitboard>, Refusal> {
        let (id, side) = self.game_and_side(who)?;
        let game = self.game_mut(id)?;
        match game.phase() {
            Phase::Placing { ready } if !ready[side.index()] => Ok(&mut game.drafts[side.index()]),
            _ => Err(Refusal::NotPlacing),
        }
    }
}
