//! Deciding requests, one at a time, in memory.

mod duels;
mod shared;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use jiff::Timestamp;
use rand::Rng;

use super::{
    Command, DuelRefusal, Finished, Game, Medal, Player, PlayerKey, Refusal, Report, Request,
    Ruling, ScoreNotLoaded, Settings, Standings, State, finished::Revealed, scoring,
};
use crate::game::{DealError, Fleet};

/// The games in play: what was loaded, with every change since.
#[derive(Debug)]
pub struct Games {
    pub state: State,
    /// The hidden fleet of the shared game.
    pub fleet: Fleet,
    pub duel_fleets: DuelFleets,
    pub standings: Standings,
    /// The games that have ended since loading.
    pub finished: Vec<Finished>,
}

/// The fleet that each side fires at, by duel. Any that are missing are dealt when they are needed.
pub type DuelFleets = BTreeMap<u32, [Fleet; 2]>;

pub struct Referee<'a, R> {
    pub settings: &'a Settings,
    /// The login of the repository's owner, where it is known.
    pub owner: Option<&'a str>,
    pub now: Timestamp,
    pub rng: &'a mut R,
}

/// Why a request was not played.
enum NotPlayed {
    Refused(Refusal),
    Failed(RefereeError),
}

/// Why the referee cannot go on. Unlike a refusal, it is no fault of the player's.
#[derive(Debug, thiserror::Error)]
pub enum RefereeError {
    #[error("a stored duel is damaged: {0}. Restore it from an earlier commit or a backup")]
    DuelFleet(DealError),
    #[error("the next game cannot start: {0}")]
    NextFleet(DealError),
    #[error(transparent)]
    Score(#[from] ScoreNotLoaded),
}

impl Games {
    /// Games with no score loaded yet.
    pub fn new(state: State, fleet: Fleet, duel_fleets: DuelFleets) -> Self {
        Self {
            state,
            fleet,
            duel_fleets,
            standings: Standings::loaded_for(&[], []),
            finished: Vec::new(),
        }
    }
}

impl<R: Rng> Referee<'_, R> {
    /// Whose scores deciding these requests could change, and so have to be loaded first.
    pub fn involved(&self, state: &State, requests: &[&Request]) -> Vec<PlayerKey> {
        let duelling =
            requests.iter().any(|request| matches!(request.input.command, Command::Duel(_)));
        let duels = state.duels.live.iter();
        let may_end = duels.filter(|duel| duelling || self.is_overdue(duel.moved, self.now));
        let challenges = state.duels.challenges.iter().filter(|_| duelling);
        (requests.iter().filter_map(|request| request.player.as_ref()))
            .chain(may_end.flat_map(|duel| duel.people()))
            .chain(challenges.map(|challenge| &challenge.player))
            .map(Player::key)
            .collect()
    }

    /// Plays or refuses a request.
    pub fn decide(&mut self, games: &mut Games, request: &Request) -> Result<Report, RefereeError> {
        // As of when it was asked, so that no duel lapses while its move waits in the queue.
        self.lapse(games, request.at.min(self.now))?;
        let ruling = match request.player.as_ref().map(|player| self.rule(games, request, player)) {
            None => Ruling::Refused(Refusal::DeletedAccount),
            Some(Ok(ruling)) => ruling,
            Some(Err(NotPlayed::Refused(refusal))) => Ruling::Refused(refusal),
            Some(Err(NotPlayed::Failed(error))) => return Err(error),
        };
        Ok(Report { player: request.player.clone(), ruling })
    }

    fn rule(
        &mut self,
        games: &mut Games,
        request: &Request,
        player: &Player,
    ) -> Result<Ruling, NotPlayed> {
        games.state.duels.update_login(player);
        match &request.input.command {
            _ if self.settings.blocks(player) => Err(Refusal::Blocked.into()),
            Command::Unclear(mistake) => Err(Refusal::Unclear(*mistake).into()),
            Command::Help => Ok(Ruling::Help),
            Command::Stats => Ok(Ruling::Stats),
            Command::New => self.restart(games, player, request.input.origin),
            Command::Shoot(target) => self.shoot(games, request, player, target),
            Command::Duel(command) => {
                let event = self.duel(games, player, command, request.input.origin)?;
                games.state.duels.moves = games.state.duels.moves.saturating_add(1);
                Ok(Ruling::Duel { event, serial: games.state.moves() })
            }
        }
    }

    /// Files a game with its fleets. Gives its replay's number, and the medals that ending it earns.
    fn finish(
        &mut self,
        games: &mut Games,
        game: Game,
        fleets: &[Fleet],
    ) -> Result<(u32, Vec<Medal>), RefereeError> {
        let fleets =
            fleets.iter().map(|fleet| Revealed::new(fleet, game.rules(), self.rng)).collect();
        let replay = games.state.games_finished.saturating_add(1);
        let finished = Finished { replay, ended: self.now, game, fleets };
        let medals = scoring::finish(&mut games.state, &mut games.standings, &finished)?;
        games.finished.push(finished);
        Ok((replay, medals))
    }
}

impl From<Refusal> for NotPlayed {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<DuelRefusal> for NotPlayed {
    fn from(refusal: DuelRefusal) -> Self {
        Self::Refused(Refusal::Duel(refusal))
    }
}

impl From<ScoreNotLoaded> for NotPlayed {
    fn from(error: ScoreNotLoaded) -> Self {
        Self::Failed(error.into())
    }
}

impl From<RefereeError> for NotPlayed {
    fn from(error: RefereeError) -> Self {
        Self::Failed(error)
    }
}
