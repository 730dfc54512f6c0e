//! The player's own fleet, in a duel with the computer.

use rand::Rng;

use super::{
    Asked, Games, NotPlayed, Referee, RefereeError, challenges::check_is_about_duels,
    duels::own_duel,
};
use crate::{
    game::{Side, deal},
    readme::referee::{DuelEvent, DuelRefusal, Placing, own_fleet::arrange},
};

impl<R: Rng> Referee<'_, R> {
    /// Puts the player's ships in these places, or deals them again if none are given.
    pub(super) fn place(
        &mut self,
        games: &mut Games,
        asked: Asked,
        ships: Option<&[Placing]>,
    ) -> Result<DuelEvent, NotPlayed> {
        check_is_about_duels(asked)?;
        let (mut duel, _) = own_duel(&games.state.duels, asked)?;
        let sight = duel.battle().sight(Side::Second);
        let fleet = match ships {
            _ if duel.is_between_people() => return Err(DuelRefusal::FleetIsHidden.into()),
            _ if !duel.battle().shots().is_empty() => return Err(DuelRefusal::FleetIsFixed.into()),
            Some(ships) => arrange(ships, duel.open_fleet(), sight.rules())?,
            None => deal(sight, self.rng).map_err(RefereeError::DuelFleet)?,
        };
        (duel.open_fleet, duel.thread) = (Some(fleet), asked.request.thread().or(duel.thread));
        games.state.duels.update(&duel);
        Ok(DuelEvent::Placed { duel: duel.number })
    }

    /// Shows the player's fleet in each duel with the computer that has not shown it yet.
    pub(super) fn open_fleets(&mut self, games: &mut Games) -> Result<(), RefereeError> {
        for duel in &mut games.state.duels.live {
            if duel.open_fleet.is_none() && !duel.is_between_people() {
                let [_, own] = self.targets(&mut games.duel_fleets, duel)?;
                duel.open_fleet = Some(own);
            }
        }
        Ok(())
    }
}
