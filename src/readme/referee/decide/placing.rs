//! The player's own fleet, in a duel with the computer.

use rand::Rng;

use super::{
    Asked, Games, NotPlayed, Referee, RefereeError, challenges::check_is_about_duels,
    duels::own_duel,
};
use crate::{
    game::{Fleet, Placement, PlacementError, Rules, Side, deal},
    readme::referee::{DuelEvent, DuelRefusal, Placing},
};

impl<R: Rng> Referee<'_, R> {
    /// Puts the player's ships in these places, or deals them again if none are given.
    pub(super) fn place(
        &mut self,
        games: &mut Games,
        asked: Asked,
        ships: Option<&[Option<Placing>]>,
    ) -> Result<DuelEvent, NotPlayed> {
        check_is_about_duels(asked)?;
        let (mut duel, _) = own_duel(&games.state.duels, asked)?;
        let sight = duel.battle().sight(Side::Second);
        let fleet = match ships {
            _ if duel.is_between_people() => return Err(DuelRefusal::FleetIsHidden.into()),
            _ if !duel.battle().shots().is_empty() => return Err(DuelRefusal::FleetIsFixed.into()),
            Some(ships) => lay(ships, sight.rules())?,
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

fn lay(placings: &[Option<Placing>], rules: &Rules) -> Result<Fleet, DuelRefusal> {
    let mut hulls = Vec::new();
    for (ship, placing) in rules.ships().iter().zip(placings) {
        let name = || ship.name().to_owned();
        let read = placing.and_then(|Placing { square, down }| {
            Some((square, down.or((ship.length() == 1).then_some(false))?))
        });
        let (square, down) = read.ok_or_else(|| DuelRefusal::NoPlace { ship: name() })?;
        let cell = square.cell().ok_or_else(|| PlacementError::Edge { ship: name() });
        hulls.push(
            cell.and_then(|cell| Placement { cell, down }.hull_after(&hulls, rules))
                .map_err(DuelRefusal::Misplaced)?,
        );
    }
    if let Some(unplaced) = rules.ships().get(hulls.len()) {
        return Err(DuelRefusal::NoPlace { ship: unplaced.name().to_owned() });
    }
    let ships = hulls.len();
    let fleet = Fleet::new(rules, hulls).ok().filter(|_| placings.len() == ships);
    fleet.ok_or(DuelRefusal::Misplaced(PlacementError::Count { ships }))
}
