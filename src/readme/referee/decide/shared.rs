//! The game that everyone fires in.

use rand::Rng;

use super::{Games, NotPlayed, Referee, RefereeError};
use crate::{
    game::{ShotError, deal},
    readme::referee::{
        Effect, Game, NextGame, Origin, Player, Refusal, Request, Ruling, SharedGame, Target,
        scoring,
    },
};

impl<R: Rng> Referee<'_, R> {
    /// Starts the next game if this one is won and nobody has to ask for it.
    pub fn start_next_if_won(&mut self, games: &mut Games) -> Result<(), RefereeError> {
        if games.state.shared.sight().is_won() && self.settings.next_game == NextGame::Automatic {
            self.start_next(games)?;
        }
        Ok(())
    }

    pub(super) fn shoot(
        &mut self,
        games: &mut Games,
        request: &Request,
        player: &Player,
        target: &Target,
    ) -> Result<Ruling, NotPlayed> {
        let Games { state, fleet, standings, .. } = games;
        let game = state.shared.number();
        check_is_for(game, request.input.origin)?;
        let off_board = || Refusal::OffBoard { target: target.to_string() };
        let cell = target.on(state.shared.sight().rules().grid()).ok_or_else(off_board)?;

        // Timed by when the issues were opened, so that a backlog makes nobody look hasty.
        if let Some(last_shot) = standings.of(player)?.and_then(|score| score.last_shot) {
            let waited = request.at.duration_since(last_shot).unsigned_abs();
            if let Some(left) =
                self.settings.pause.checked_sub(waited).filter(|left| !left.is_zero())
            {
                return Err(Refusal::TooSoon { seconds_left: left.as_secs() }.into());
            }
        }

        let fired = state.shared.fire(fleet, cell, player, request.issue, self.rng);
        let (shot, odds) = fired.map_err(|error| {
            let first = state.shared.moves().find(|played| played.shot.cell == cell);
            match (error, first) {
                (ShotError::Repeat(_), Some(first)) => {
                    Refusal::Taken { cell, by: first.player.clone(), issue: first.issue }
                }
                _ => Refusal::GameOver { game },
            }
        })?;
        let shared = state.shared.clone();
        let medals = scoring::shot(state, standings, &shared, shared.sight().shots().len())?;
        standings.edit(player)?.last_shot = Some(request.at);

        let (effect, serial) = (Effect::of(shot.outcome, shared.sight()), state.moves());
        let replay = shared.sight().is_won().then(|| self.finish_shared(games)).transpose()?;
        self.start_next_if_won(games)?;
        Ok(Ruling::Fired { game, cell, effect, odds, medals, replay, serial })
    }

    pub(super) fn restart(
        &mut self,
        games: &mut Games,
        player: &Player,
        origin: Option<Origin>,
    ) -> Result<Ruling, NotPlayed> {
        let (game, sight) = (games.state.shared.number(), games.state.shared.sight());
        let mut replay = None;
        if !sight.is_won() {
            // Two people who ask at once get one game between them.
            if sight.shots().is_empty() && *sight.rules() == self.settings.rules {
                return Err(Refusal::AlreadyNew { game }.into());
            }
            check_is_for(game, origin)?;
            if !self.owner.is_some_and(|owner| player.is_called(owner)) {
                return Err(Refusal::OwnerOnly { game }.into());
            }
            replay = Some(self.finish_shared(games)?);
        }
        self.start_next(games)?;
        Ok(Ruling::Started { game: games.state.shared.number(), replay })
    }

    /// Files the shared game, and gives the number of its replay.
    fn finish_shared(&mut self, games: &mut Games) -> Result<u32, RefereeError> {
        let (game, fleets) = (Game::Shared(games.state.shared.clone()), [games.fleet.clone()]);
        Ok(self.finish(games, game, &fleets)?.0)
    }

    fn start_next(&mut self, games: &mut Games) -> Result<(), RefereeError> {
        let number = games.state.shared.number().saturating_add(1);
        let shared = SharedGame::new(number, self.settings.rules.clone(), self.now);
        games.fleet = deal(shared.sight(), self.rng).map_err(RefereeError::NextFleet)?;
        games.state.shared = shared;
        Ok(())
    }
}

/// Refuses a link from the page of another shared game.
fn check_is_for(current: u32, origin: Option<Origin>) -> Result<(), Refusal> {
    match origin {
        Some(Origin::Game(game)) if game != current => Err(Refusal::Stale { game }),
        _ => Ok(()),
    }
}
