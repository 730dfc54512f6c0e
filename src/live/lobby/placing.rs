//! The phase in which both sides lay their ships, at once and in secret.

use super::{Key, Lobby, News, Phase, Placement, Problem};
use crate::game::{Bitboard, Fleet, Sight, deal};

impl Lobby {
    /// The last ship makes the fleet ready.
    pub(super) fn place(&mut self, who: &Key, placement: Placement) -> Result<(), Problem> {
        let mut draft = self.draft(who)?.clone();
        // A shuffled fleet was only there to be looked at.
        if draft.len() == self.variant.rules.ships().len() {
            draft.clear();
        }
        draft.push(placement.next_to(&draft, &self.variant.rules).map_err(Problem::Misfit)?);
        self.arrange(who, draft)
    }

    pub(super) fn undo(&mut self, who: &Key) -> Result<(), Problem> {
        self.draft(who)?.pop();
        self.show(who, News::Arranged)
    }

    pub(super) fn lay_out(&mut self, who: &Key, ships: &[Placement]) -> Result<(), Problem> {
        self.draft(who)?;
        self.arrange(who, Placement::lay_all(ships, &self.variant.rules).map_err(Problem::Misfit)?)
    }

    pub(super) fn take_random(&mut self, who: &Key) -> Result<(), Problem> {
        self.draft(who)?;
        let fleet = self.deal()?;
        self.arrange(who, fleet.hulls().to_vec())
    }

    pub(super) fn shuffle(&mut self, who: &Key) -> Result<(), Problem> {
        self.draft(who)?;
        *self.draft(who)? = self.deal()?.hulls().to_vec();
        self.show(who, News::Arranged)
    }

    pub(super) fn deal(&mut self) -> Result<Fleet, Problem> {
        deal(&Sight::new(self.variant.rules.clone()), &mut self.rng).map_err(|_| Problem::Crowded)
    }

    fn arrange(&mut self, who: &Key, hulls: Vec<Bitboard>) -> Result<(), Problem> {
        let (game, side) = self.seat(who)?;
        self.draft(who)?.clone_from(&hulls);
        let Ok(fleet) = Fleet::new(&self.variant.rules, hulls) else {
            return self.show(who, News::Arranged);
        };
        self.bout(game)?.settle(side, fleet);
        self.announce(game, News::Ready(side));
        Ok(())
    }

    /// The ships that a player has laid, while they may still be moved.
    fn draft(&mut self, who: &Key) -> Result<&mut Vec<Bitboard>, Problem> {
        let (game, side) = self.seat(who)?;
        let bout = self.bout(game)?;
        match bout.phase() {
            Phase::Placing { ready } if !ready[side.index()] => Ok(&mut bout.drafts[side.index()]),
            _ => Err(Problem::NotPlacing),
        }
    }
}
