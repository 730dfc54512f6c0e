//! Places the player's own fleet in a duel against the computer.

use rand::Rng;

use super::{
    Games, NotPlayed, PlayerRequest, Referee, RefereeError, challenges::check_is_about_duels,
    duels::own_duel,
};
use crate::{
    game::{Side, deal},
    readme::referee::{DuelEvent, DuelRefusal, Placing, own_fleet::arrange},
};

impl<R: Rng> Referee<'_, R> {
    /// Moves the player's ships to the typed positions, or to random positions if `ships` is
    /// `None`.
    pub(super) fn place(
        &mut self,
        games: &mut Games,
        asked: PlayerRequest,
        ships: Option<&[Placing]>,
    ) -> Result<DuelEvent, NotPlayed> {
        check_is_about_duels(asked)?;
        let (mut duel, _) = own_duel(&games.state.duels, asked)?;
        if duel.is_between_people() {
            return Err(DuelRefusal::FleetIsHidden.into());
        }
        if !duel.battle().shots().is_empty() {
            return Err(DuelRefusal::FleetIsFixed.into());
        }
        let sight = duel.battle().sight(Side::Second);
        let fleet = match ships {
            Some(ships) => arrange(ships, duel.open_fleet(), sight.rules())?,
            None => deal(sight, self.rng).map_err(RefereeError::DuelFleet)?,
        };
        duel.open_fleet = Some(fleet);
        duel.thread = asked.request.thread().or(duel.thread);
        games.state.duels.update(&duel);
        Ok(DuelEvent::Placed { duel: duel.number })
    }

    /// Copies the player's fleet into the public state, in each duel against the computer that does
    /// not have it there yet.
    pub(super) fn reveal_own_fleets(&mut self, games: &mut Games) -> Result<(), RefereeError> {
        for duel in &mut games.state.duels.live {
            if duel.open_fleet.is_none() && !duel.is_between_people() {
                let [_, own] = self.target_fleets(&mut games.duel_fleets, duel)?;
                duel.open_fleet = Some(own);
            }
        }
        Ok(())
    }
}
