//! Deciding requests, one at a time, in memory.

use std::time::Duration;

use jiff::Timestamp;
use rand::Rng;
use serde::Deserialize;

use super::{
    Command, Effect, Finished, Layout, Player, Refusal, Report, Request, Round, Ruling, Standings,
    State, Target,
};
use crate::game::{DealError, Fleet, Outcome, Rules, ShotError, deal};

/// What the owner decides about play.
#[derive(Clone, Debug, Default)]
pub struct HouseRules {
    /// The rules of the next game to start.
    pub rules: Rules,
    pub next_game: NextGame,
    /// The least time between one player's shots.
    pub pause: Duration,
    /// Logins, or ids in decimal.
    pub blocked: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NextGame {
    #[default]
    Automatic,
    OnRequest,
}

/// The game in play: what was loaded, with every change since.
#[derive(Debug)]
pub struct Arena {
    pub state: State,
    pub fleet: Fleet,
    pub standings: Standings,
    /// The games that have ended since loading.
    pub finished: Vec<Finished>,
}

pub struct Referee<'a, R> {
    pub house: &'a HouseRules,
    /// The login of the repository's owner, where it is known.
    pub owner: Option<&'a str>,
    pub now: Timestamp,
    pub rng: &'a mut R,
}

impl<R: Rng> Referee<'_, R> {
    /// Plays or refuses a request, and enters its issue in the ledger.
    pub fn decide(&mut self, arena: &mut Arena, request: &Request) -> Result<Report, DealError> {
        let ruling = match &request.player {
            None => Ruling::Refused(Refusal::DeletedAccount),
            Some(player) => self.rule(arena, request, player)?,
        };
        let report = Report { player: request.player.clone(), ruling };
        if let Some(issue) = request.issue {
            arena.state.ledger.record(issue, self.now, report.clone());
        }
        Ok(report)
    }

    /// Starts the next game if this one is won and nobody has to ask for it.
    pub fn carry_on(&mut self, arena: &mut Arena) -> Result<(), DealError> {
        if arena.state.round.sight().is_won() && self.house.next_game == NextGame::Automatic {
            self.start_next(arena)?;
        }
        Ok(())
    }

    fn rule(
        &mut self,
        arena: &mut Arena,
        request: &Request,
        player: &Player,
    ) -> Result<Ruling, DealError> {
        let stale = request.order.game.filter(|&game| game != arena.state.round.number());
        let refusal = match (&request.order.command, stale) {
            _ if self.is_blocked(player) => Refusal::Blocked,
            (Command::Help, _) => return Ok(Ruling::Help),
            (Command::Unclear(mistake), _) => Refusal::Unclear(*mistake),
            (Command::New, _) => return self.restart(arena, player, stale),
            (Command::Shoot(_), Some(game)) => Refusal::Stale { game },
            (Command::Shoot(target), None) => match self.shoot(arena, request, player, target) {
                Ok(ruling) => return self.carry_on(arena).map(|()| ruling),
                Err(refusal) => refusal,
            },
        };
        Ok(Ruling::Refused(refusal))
    }

    fn shoot(
        &self,
        arena: &mut Arena,
        request: &Request,
        player: &Player,
        target: &Target,
    ) -> Result<Ruling, Refusal> {
        let Arena { state, fleet, standings, .. } = arena;
        let game = state.round.number();
        let off_board = || Refusal::OffBoard { target: target.to_string() };
        let cell = target.on(state.round.sight().rules().grid()).ok_or_else(off_board)?;

        // Timed by when the issues were opened, so that a backlog makes nobody look hasty.
        if let Some(score) = standings.of(player) {
            let waited = request.at.duration_since(score.last_shot).unsigned_abs();
            if let Some(left) = self.house.pause.checked_sub(waited).filter(|left| !left.is_zero())
            {
                return Err(Refusal::TooSoon { seconds_left: left.as_secs() });
            }
        }

        let shot = state.round.fire(fleet, cell, player, request.issue).map_err(|error| {
            let first = state.round.moves().find(|played| played.shot.cell == cell);
            match (error, first) {
                (ShotError::Repeat(_), Some(first)) => {
                    Refusal::Taken { cell, by: first.player.clone(), issue: first.issue }
                }
                _ => Refusal::GameOver { game },
            }
        })?;
        state.shots = state.shots.saturating_add(1);
        let serial = state.shots;
        let hits = u64::from(shot.outcome != Outcome::Miss);
        standings.credit(&mut state.ranks, player, hits, serial, request.at);

        let sight = state.round.sight();
        let name = |ship: usize| sight.rules().ships()[ship].name().to_owned();
        let effect = match shot.outcome {
            Outcome::Miss => Effect::Miss,
            Outcome::Hit => Effect::Hit,
            Outcome::Sunk { ship, .. } if sight.is_won() => {
                Effect::Won { ship: name(ship), shots: sight.shots().len() }
            }
            Outcome::Sunk { ship, .. } => Effect::Sunk { ship: name(ship) },
        };
        if sight.is_won() {
            state.games = state.games.saturating_add(1);
            self.finish(arena);
        }
        Ok(Ruling::Fired { game, cell, effect, serial })
    }

    fn restart(
        &mut self,
        arena: &mut Arena,
        player: &Player,
        stale: Option<u32>,
    ) -> Result<Ruling, DealError> {
        let (game, sight) = (arena.state.round.number(), arena.state.round.sight());
        if !sight.is_won() {
            // Two people who ask at once get one game between them.
            if sight.shots().is_empty() && *sight.rules() == self.house.rules {
                return Ok(Ruling::Refused(Refusal::AlreadyNew { game }));
            }
            if let Some(game) = stale {
                return Ok(Ruling::Refused(Refusal::Stale { game }));
            }
            if !self.owner.is_some_and(|owner| player.is_called(owner)) {
                return Ok(Ruling::Refused(Refusal::OwnerOnly { game }));
            }
            self.finish(arena);
        }
        self.start_next(arena)?;
        Ok(Ruling::Started { game: arena.state.round.number() })
    }

    fn finish(&self, arena: &mut Arena) {
        let round = arena.state.round.clone();
        let fleet = Layout::of(&arena.fleet, round.sight().rules().grid());
        let finished = Finished { round, ended: self.now, fleet };
        arena.finished.push(finished.clone());
        arena.state.previous = Some(finished);
    }

    fn start_next(&mut self, arena: &mut Arena) -> Result<(), DealError> {
        let number = arena.state.round.number().saturating_add(1);
        let round = Round::new(number, self.house.rules.clone(), self.now);
        arena.fleet = deal(round.sight(), self.rng)?;
        arena.state.round = round;
        Ok(())
    }

    fn is_blocked(&self, player: &Player) -> bool {
        let key = player.key().to_string();
        self.house.blocked.iter().any(|name| player.is_called(name) || *name == key)
    }
}
