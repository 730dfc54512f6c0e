//! Deciding requests, one at a time, in memory.

mod duels;
mod shared;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use jiff::Timestamp;
use rand::Rng;

use super::{
    Command, DuelRefusal, Finished, Game, HouseRules, Medal, Player, PlayerKey, Refusal, Report,
    Request, Ruling, Standings, State, finished::Revealed, scoring,
};
use crate::game::{DealError, Fleet};

/// The games in play: what was loaded, with every change since.
#[derive(Debug)]
pub struct Arena {
    pub state: State,
    /// Of the shared game.
    pub fleet: Fleet,
    pub duel_fleets: DuelFleets,
    pub standings: Standings,
    /// The games that have ended since loading.
    pub finished: Vec<Finished>,
}

/// By duel, the fleet that each side fires at. Any that are missing are dealt when they are needed.
pub type DuelFleets = BTreeMap<u32, [Fleet; 2]>;

pub struct Referee<'a, R> {
    pub house: &'a HouseRules,
    /// The login of the repository's owner, where it is known.
    pub owner: Option<&'a str>,
    pub now: Timestamp,
    pub rng: &'a mut R,
}

/// Why a request was not played.
enum Stop {
    Refused(Refusal),
    Failed(DealError),
}

impl Arena {
    pub fn new(state: State, fleet: Fleet) -> Self {
        let (duel_fleets, standings, finished) = Default::default();
        Self { state, fleet, duel_fleets, standings, finished }
    }
}

impl<R: Rng> Referee<'_, R> {
    /// Whose scores deciding these requests could change, and so have to be loaded first.
    pub fn involved(&self, state: &State, requests: &[&Request]) -> Vec<PlayerKey> {
        let duelling =
            requests.iter().any(|request| matches!(request.order.command, Command::Duel(_)));
        let duels = state.duels.live.iter();
        let may_end = duels.filter(|duel| duelling || self.is_overdue(duel.moved, self.now));
        let challenges = state.duels.challenges.iter().filter(|_| duelling);
        (requests.iter().filter_map(|request| request.player.as_ref()))
            .chain(may_end.flat_map(|duel| duel.people()))
            .chain(challenges.map(|challenge| &challenge.player))
            .map(Player::key)
            .collect()
    }

    /// Plays or refuses a request, and enters its issue in the ledger.
    pub fn decide(&mut self, arena: &mut Arena, request: &Request) -> Result<Report, DealError> {
        // As of when it was asked, so that no duel lapses while its move waits in the queue.
        self.lapse(arena, request.at.min(self.now))?;
        let ruling = match request.player.as_ref().map(|player| self.rule(arena, request, player)) {
            None => Ruling::Refused(Refusal::DeletedAccount),
            Some(Ok(ruling)) => ruling,
            Some(Err(Stop::Refused(refusal))) => Ruling::Refused(refusal),
            Some(Err(Stop::Failed(error))) => return Err(error),
        };
        let report = Report { player: request.player.clone(), ruling };
        if let Some(issue) = request.issue {
            arena.state.ledger.record(issue, self.now, report.clone());
        }
        Ok(report)
    }

    fn rule(
        &mut self,
        arena: &mut Arena,
        request: &Request,
        player: &Player,
    ) -> Result<Ruling, Stop> {
        arena.state.duels.recognise(player);
        match &request.order.command {
            _ if self.house.blocks(player) => Err(Refusal::Blocked.into()),
            Command::Unclear(mistake) => Err(Refusal::Unclear(*mistake).into()),
            Command::Help => Ok(Ruling::Help),
            Command::Stats => Ok(Ruling::Stats),
            Command::New => self.restart(arena, player, request.order.origin),
            Command::Shoot(target) => self.shoot(arena, request, player, target),
            Command::Duel(command) => {
                let event = self.duel(arena, player, command, request.order.origin)?;
                arena.state.duels.moves = arena.state.duels.moves.saturating_add(1);
                Ok(Ruling::Duel { event, serial: arena.state.moves() })
            }
        }
    }

    /// Files a game with its fleets. Gives its replay's number, and the medals that ending it earns.
    fn finish(&mut self, arena: &mut Arena, game: Game, fleets: &[Fleet]) -> (u32, Vec<Medal>) {
        let fleets =
            fleets.iter().map(|fleet| Revealed::new(fleet, game.rules(), self.rng)).collect();
        let replay = arena.state.replays.saturating_add(1);
        let finished = Finished { replay, ended: self.now, game, fleets };
        let medals = scoring::finish(&mut arena.state, &mut arena.standings, &finished);
        arena.finished.push(finished);
        (replay, medals)
    }
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<DuelRefusal> for Stop {
    fn from(refusal: DuelRefusal) -> Self {
        Self::Refused(Refusal::Duel(refusal))
    }
}

impl From<DealError> for Stop {
    fn from(error: DealError) -> Self {
        Self::Failed(error)
    }
}
