//! The game that everyone fires in.

use rand::Rng;

use super::{Arena, Referee, Stop};
use crate::{
    game::{DealError, ShotError, deal},
    readme::referee::{
        Effect, Game, NextGame, Origin, Player, Refusal, Request, Round, Ruling, Target, scoring,
    },
};

impl<R: Rng> Referee<'_, R> {
    /// Starts the next game if this one is won and nobody has to ask for it.
    pub fn carry_on(&mut self, arena: &mut Arena) -> Result<(), DealError> {
        if arena.state.round.sight().is_won() && self.house.next_game == NextGame::Automatic {
            self.start_next(arena)?;
        }
        Ok(())
    }

    pub(super) fn shoot(
        &mut self,
        arena: &mut Arena,
        request: &Request,
        player: &Player,
        target: &Target,
    ) -> Result<Ruling, Stop> {
        let Arena { state, fleet, standings, .. } = arena;
        let game = state.round.number();
        check_is_for(game, request.order.origin)?;
        let off_board = || Refusal::OffBoard { target: target.to_string() };
        let cell = target.on(state.round.sight().rules().grid()).ok_or_else(off_board)?;

        // Timed by when the issues were opened, so that a backlog makes nobody look hasty.
        if let Some(last_shot) = standings.of(player).and_then(|score| score.last_shot) {
            let waited = request.at.duration_since(last_shot).unsigned_abs();
            if let Some(left) = self.house.pause.checked_sub(waited).filter(|left| !left.is_zero())
            {
                return Err(Refusal::TooSoon { seconds_left: left.as_secs() }.into());
            }
        }

        let fired = state.round.fire(fleet, cell, player, request.issue, self.rng);
        let (shot, odds) = fired.map_err(|error| {
            let first = state.round.moves().find(|played| played.shot.cell == cell);
            match (error, first) {
                (ShotError::Repeat(_), Some(first)) => {
                    Refusal::Taken { cell, by: first.player.clone(), issue: first.issue }
                }
                _ => Refusal::GameOver { game },
            }
        })?;
        let round = state.round.clone();
        let medals = scoring::shot(state, standings, &round, round.sight().shots().len());
        standings.edit(player).last_shot = Some(request.at);

        let (effect, serial) = (Effect::of(shot.outcome, round.sight()), state.moves());
        let replay = round.sight().is_won().then(|| self.finish_round(arena));
        self.carry_on(arena)?;
        Ok(Ruling::Fired { game, cell, effect, odds, medals, replay, serial })
    }

    pub(super) fn restart(
        &mut self,
        arena: &mut Arena,
        player: &Player,
        origin: Option<Origin>,
    ) -> Result<Ruling, Stop> {
        let (game, sight) = (arena.state.round.number(), arena.state.round.sight());
        let mut replay = None;
        if !sight.is_won() {
            // Two people who ask at once get one game between them.
            if sight.shots().is_empty() && *sight.rules() == self.house.rules {
                return Err(Refusal::AlreadyNew { game }.into());
            }
            check_is_for(game, origin)?;
            if !self.owner.is_some_and(|owner| player.is_called(owner)) {
                return Err(Refusal::OwnerOnly { game }.into());
            }
            replay = Some(self.finish_round(arena));
        }
        self.start_next(arena)?;
        Ok(Ruling::Started { game: arena.state.round.number(), replay })
    }

    /// Gives the number of its replay.
    fn finish_round(&mut self, arena: &mut Arena) -> u32 {
        let (game, fleets) = (Game::Shared(arena.state.round.clone()), [arena.fleet.clone()]);
        self.finish(arena, game, &fleets).0
    }

    fn start_next(&mut self, arena: &mut Arena) -> Result<(), DealError> {
        let number = arena.state.round.number().saturating_add(1);
        let round = Round::new(number, self.house.rules.clone(), self.now);
        arena.fleet = deal(round.sight(), self.rng)?;
        arena.state.round = round;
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
