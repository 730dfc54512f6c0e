//! Plays the shared game, in which every visitor fires at the same fleet.

use jiff::Timestamp;
use rand::Rng;

use super::{Games, NotPlayed, PlayerRequest, Referee, RefereeError, split_unfired_and_spent};
use crate::{
    game::{Cell, deal},
    readme::referee::{
        Game, Move, NextGame, Origin, Player, Refusal, Ruling, ScoreNotLoaded, SharedGame, State,
        Target, scoring,
    },
};

/// The maximum number of followers. GitHub notifies only about this many of the people whom one
/// comment mentions.
const MAX_FOLLOWERS: usize = 50;

impl<R: Rng> Referee<'_, R> {
    /// Starts a new board if the settings call for one. Changed rules apply at once if no visitor
    /// has fired, and a won game is followed by the next one if games start automatically.
    pub(super) fn start_game_if_due(&mut self, games: &mut Games) -> Result<(), RefereeError> {
        let shared = &games.state.shared;
        if shared.is_untouched() && *shared.sight().rules() != self.settings.rules {
            self.start_shared_game(games, shared.number())?;
        } else if shared.sight().is_won() && self.settings.next_game == NextGame::Automatic {
            self.start_shared_game(games, shared.number().saturating_add(1))?;
        }
        Ok(())
    }

    /// Starts the next game, unless no visitor has fired in the current one. A game that is under
    /// way is recorded as restarted.
    pub(super) fn clear_the_board(&mut self, games: &mut Games) -> Result<(), RefereeError> {
        if games.state.shared.is_untouched() {
            return Ok(());
        }
        if !games.state.shared.sight().is_won() {
            self.finish_shared(games)?;
        }
        self.start_shared_game(games, games.state.shared.number().saturating_add(1))
    }

    /// Lets the scout find a ship, if the scout is turned on and no ship is hit but still afloat.
    /// Returns the squares that the scout fired at.
    pub(super) fn scout(&mut self, games: &mut Games) -> Vec<Cell> {
        if self.settings.scout {
            games.state.shared.scout(&games.fleet, self.rng)
        } else {
            Vec::new()
        }
    }

    /// Fires a title's square or a comment's list, in order, until the game is won.
    pub(super) fn shoot(
        &mut self,
        games: &mut Games,
        asked: PlayerRequest,
        targets: &[Target],
    ) -> Result<Ruling, NotPlayed> {
        let PlayerRequest { request, player, origin } = asked;
        let game = games.state.shared.number();
        check_is_current_game(game, origin)?;
        let (cells, spent) = split_unfired_and_spent(targets, games.state.shared.sight())
            .map_err(|target| Refusal::OffBoard { target: target.to_string() })?;
        if games.state.shared.sight().is_won() {
            return Err(Refusal::GameOver { game }.into());
        }
        self.check_pause_is_over(games, asked)?;
        check_can_fire(&games.state.shared, &cells, &spent)?;

        let mut shots = Vec::new();
        let mut medals = Vec::new();
        let mut left_over = Vec::new();
        for cell in cells {
            // The cells are unfired and on the board, so only the end of the game can refuse one.
            match games.state.shared.fire(&games.fleet, cell, player, request.thread(), self.rng) {
                Ok(shot) => shots.push(shot),
                Err(_) => {
                    left_over.push(cell);
                    continue;
                }
            }
            let shared = games.state.shared.clone();
            let move_number = shared.sight().shots().len();
            let earned =
                scoring::count_shot(&mut games.state, &mut games.standings, &shared, move_number)?;
            medals.extend(earned);
        }
        games.standings.edit(player)?.last_shot = Some(request.at);

        let serial = games.state.moves();
        let mut replay = None;
        let mut followers = Vec::new();
        if games.state.shared.sight().is_won() {
            replay = Some(self.finish_shared(games)?);
            followers = std::mem::take(&mut games.state.followers);
        }
        self.start_game_if_due(games)?;
        let scouted = self.scout(games);
        Ok(Ruling::Fired {
            game,
            shots,
            spent,
            left_over,
            medals,
            replay,
            followers,
            scouted,
            serial,
        })
    }

    /// Refuses a shot that comes too soon after the player's last shot. The pause is measured
    /// between the times at which the requests were made, so that a backlog does not cause
    /// refusals.
    fn check_pause_is_over(&self, games: &Games, asked: PlayerRequest) -> Result<(), NotPlayed> {
        let last_shot = games.standings.of(asked.player)?.and_then(|score| score.last_shot);
        let Some(last_shot) = last_shot else { return Ok(()) };
        let waited = asked.request.at.duration_since(last_shot).unsigned_abs();
        let left = self.settings.pause.saturating_sub(waited);
        if !left.is_zero() {
            return Err(Refusal::TooSoon { seconds_left: left.as_secs() }.into());
        }
        Ok(())
    }

    /// Returns when the pause after the player's last shot ends, or `None` if there is no such
    /// pause.
    pub(super) fn end_of_pause(
        &self,
        games: &Games,
        player: &Player,
    ) -> Result<Option<Timestamp>, ScoreNotLoaded> {
        if self.settings.pause.is_zero() {
            return Ok(None);
        }
        let last_shot = games.standings.of(player)?.and_then(|score| score.last_shot);
        Ok(last_shot.and_then(|last_shot| last_shot.checked_add(self.settings.pause).ok()))
    }

    /// Starts the next shared game on request. Anybody can do so after a win, but only the owner or
    /// an admin can end a game that is under way.
    pub(super) fn restart(
        &mut self,
        games: &mut Games,
        PlayerRequest { request, player, origin }: PlayerRequest,
    ) -> Result<Ruling, NotPlayed> {
        let game = games.state.shared.number();
        let mut replay = None;
        if !games.state.shared.sight().is_won() {
            // If two people ask at the same time, only one new game starts.
            if games.state.shared.is_untouched() {
                return Err(Refusal::AlreadyNew { game }.into());
            }
            check_is_current_game(game, origin)?;
            // One word in a comment is too easy a way to end everybody's game.
            if request.is_comment() || !self.settings.is_owner_or_admin(player, self.owner) {
                return Err(Refusal::OwnerOnly { game }.into());
            }
            replay = Some(self.finish_shared(games)?);
        }
        self.start_shared_game(games, game.saturating_add(1))?;
        let followers = std::mem::take(&mut games.state.followers);
        Ok(Ruling::Started { game: games.state.shared.number(), replay, followers })
    }

    /// Records the shared game as finished, and returns its replay number.
    fn finish_shared(&mut self, games: &mut Games) -> Result<u32, RefereeError> {
        let game = Game::Shared(games.state.shared.clone());
        let fleets = [games.fleet.clone()];
        let (replay, _medals) = self.record_finished_game(games, game, &fleets)?;
        Ok(replay)
    }

    /// Replaces the shared game with an empty one that has this number, and deals its fleet.
    fn start_shared_game(&mut self, games: &mut Games, number: u32) -> Result<(), RefereeError> {
        let shared = SharedGame::new(number, self.settings.rules.clone(), self.now);
        games.fleet = deal(shared.sight(), self.rng).map_err(RefereeError::NextFleet)?;
        games.state.shared = shared;
        Ok(())
    }
}

/// Adds a player to the shared game's followers if `follows` is `true`, and otherwise removes the
/// player.
pub(super) fn follow(state: &mut State, player: &Player, follows: bool) -> Result<Ruling, Refusal> {
    let game = state.shared.number();
    let position = state.followers.iter().position(|known| known.is(player));
    if follows && position.is_none() {
        if state.shared.sight().is_won() {
            return Err(Refusal::GameOver { game });
        }
        if state.followers.len() >= MAX_FOLLOWERS {
            return Err(Refusal::TooManyFollowers { max: MAX_FOLLOWERS });
        }
        state.followers.push(player.clone());
    } else if !follows && let Some(index) = position {
        state.followers.remove(index);
    }
    Ok(Ruling::Following { game, follows })
}

/// Refuses a list that would fire no shot.
fn check_can_fire(game: &SharedGame, cells: &[Cell], spent: &[Cell]) -> Result<(), Refusal> {
    if !cells.is_empty() {
        return Ok(());
    }
    // If the list is a single square, the refusal says who fired at that square.
    match game.moves().find(|played| spent == [played.shot.cell]) {
        Some(Move { shot, player, issue, .. }) => {
            Err(Refusal::Taken { cell: shot.cell, by: player.clone(), issue })
        }
        None => Err(Refusal::AllSpent),
    }
}

/// Refuses a link or a comment that was made for another shared game.
fn check_is_current_game(current: u32, origin: Option<Origin>) -> Result<(), Refusal> {
    match origin {
        Some(Origin::Game(game)) if game != current => Err(Refusal::Stale { game }),
        _ => Ok(()),
    }
}
