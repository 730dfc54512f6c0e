//! Decides requests, one at a time, in memory.

mod challenges;
mod duels;
mod forget;
mod placing;
mod schedule;
mod shared;
mod talk;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use jiff::Timestamp;
use rand::Rng;

use super::{
    Address, Command, CommentId, DuelRefusal, Finished, Forgetting, Game, IssueNumber, Medal,
    Moment, Origin, Player, PlayerKey, Refusal, Report, Request, Ruling, ScoreNotLoaded, Settings,
    Standings, State, Target, Threads, finished::Revealed, scoring, threads::game_in_reply,
};
use crate::game::{Cell, DealError, Fleet, Sight};

/// The games in play, as they were loaded and with every change since.
#[derive(Debug)]
pub struct Games {
    pub state: State,
    /// The hidden fleet of the shared game.
    pub fleet: Fleet,
    pub duel_fleets: DuelFleets,
    pub standings: Standings,
    /// The stored games of the players who ask to be forgotten in this batch.
    pub past: Vec<Finished>,
    /// The games that have ended since loading.
    pub finished: Vec<Finished>,
    /// The players who have been forgotten since loading, and whom older records still name.
    pub forgettings: Vec<Forgetting>,
    /// The notices of lapsed duels that are still to be sent, each with its address if the duel has
    /// a thread.
    pub notices: Vec<(Option<Address>, Report)>,
}

/// The fleet that each side fires at, by duel number. Missing fleets are dealt when they are
/// needed.
pub type DuelFleets = BTreeMap<u32, [Fleet; 2]>;

/// Applies the rules to one batch of requests.
pub struct Referee<'a, R> {
    pub settings: &'a Settings,
    /// The login of the repository's owner, where it is known.
    pub owner: Option<&'a str>,
    pub now: Timestamp,
    /// The time up to which all requests have been read. No duel lapses at a later time, because an
    /// unread request could be the move that keeps the duel alive.
    pub all_read_until: Timestamp,
    pub threads: &'a mut Threads,
    /// The newest comment that has been read. Its writer cannot have seen any reply of this batch.
    pub newest_comment: Option<CommentId>,
    pub rng: &'a mut R,
}

/// A request from an account that exists, with the game that it is for.
#[derive(Clone, Copy)]
struct PlayerRequest<'a> {
    request: &'a Request,
    player: &'a Player,
    origin: Option<Origin>,
}

/// Why a request was not played.
enum NotPlayed {
    Refused(Refusal),
    Failed(RefereeError),
}

/// An error that stops the batch. Unlike a refusal, it is not the player's fault.
#[derive(Debug, thiserror::Error)]
pub enum RefereeError {
    #[error(
        "a stored duel is damaged: {0}. Restore it from an earlier commit; or to go on without that duel, run `battleship export rescued.json` and `battleship import --force rescued.json`, and push"
    )]
    DuelFleet(DealError),
    #[error("the next game cannot start: {0}")]
    NextFleet(DealError),
    #[error(
        ".battleship/config.toml: `ends` is {ends}, but a move was played after that, at {latest_shot}. Correct `ends`"
    )]
    EndsBeforeAMove { ends: Moment, latest_shot: Timestamp },
    #[error(transparent)]
    Score(#[from] ScoreNotLoaded),
}

impl Games {
    /// Creates the games with no scores loaded yet.
    pub fn new(state: State, fleet: Fleet, duel_fleets: DuelFleets) -> Self {
        Self {
            state,
            fleet,
            duel_fleets,
            standings: Standings::loaded_for(&[], []),
            past: Vec::new(),
            finished: Vec::new(),
            forgettings: Vec::new(),
            notices: Vec::new(),
        }
    }
}

/// Returns the players whose scores these requests could change, which have to be loaded first.
pub fn players_to_load(
    state: &State,
    settings: &Settings,
    requests: &[Request],
    now: Timestamp,
) -> Vec<PlayerKey> {
    let duelling = requests.iter().any(|request| {
        matches!(request.input.command, Command::Duel(_) | Command::FireList(_) | Command::Forget)
    });
    let mut players: Vec<&Player> =
        requests.iter().filter_map(|request| request.player.as_ref()).collect();
    for duel in &state.duels.live {
        let may_end = duelling || settings.is_overdue(duel.moved, now);
        if may_end {
            players.extend(duel.people());
        }
    }
    if duelling {
        players.extend(state.duels.challenges.iter().map(|challenge| &challenge.player));
    }
    if let Some(shooter) = schedule::latest_shooter(state, settings, now) {
        players.push(shooter);
    }
    players.into_iter().map(Player::key).collect()
}

impl<R: Rng> Referee<'_, R> {
    /// Begins a batch by applying changed settings to the board and the season.
    pub fn begin_batch(&mut self, games: &mut Games) -> Result<(), RefereeError> {
        self.apply_schedule(games)?;
        self.start_game_if_due(games)
    }

    /// Ends a batch: updates the season, lets the scout fire, and ends the duels that have lapsed.
    /// `showing_shared` lists the threads whose replies show the shared game.
    pub fn end_batch(
        &mut self,
        games: &mut Games,
        showing_shared: &[IssueNumber],
    ) -> Result<(), RefereeError> {
        self.update_season(&mut games.state, self.now);
        games.state.ended = self.known_end(&games.state);
        self.scout(games);
        self.reveal_own_fleets(games)?;
        self.expire_overdue(games, self.now)?;
        self.threads.end_batch(&games.state, showing_shared, self.newest_comment);
        Ok(())
    }

    /// Plays or refuses a request. Returns `None` if the request is only chat, which gets no reply.
    pub fn decide(
        &mut self,
        games: &mut Games,
        request: &Request,
    ) -> Result<Option<Report>, RefereeError> {
        // Use the time of the request, so that no duel lapses while its move waits in the queue.
        self.expire_overdue(games, request.at)?;
        self.update_season(&mut games.state, request.at);
        let origin = self.threads.game_of(request, &games.state, &games.standings);
        let near_miss = talk::near_miss(&games.state, request);
        if let Some(near_miss) = near_miss {
            let is_hinted =
                request.thread().is_some_and(|issue| self.threads.last_reply_is_hint(issue));
            if is_hinted || !talk::deserves_a_hint(games, request, origin, near_miss) {
                return Ok(None);
            }
        }
        let game = games.state.shared.number();
        let is_first = request.player.as_ref().is_some_and(|player| {
            let duels = &games.state.duels;
            matches!(games.standings.of(player), Ok(None))
                && duels.of(player).is_none()
                && duels.challenge_of(player).is_none()
        });
        let ruling = match &request.player {
            None => Ruling::Refused(Refusal::DeletedAccount),
            Some(_) if near_miss.is_some() => self.hint(&games.state, request, origin),
            Some(player) => {
                match self.play_command(games, PlayerRequest { request, player, origin }) {
                    Ok(ruling) => ruling,
                    Err(NotPlayed::Refused(refusal)) => Ruling::Refused(refusal),
                    Err(NotPlayed::Failed(error)) => return Err(error),
                }
            }
        };
        let is_open = !self.settings.is_paused && self.settings.ended_by(self.now).is_none();
        // The reply of a game that is paused or over has no board.
        let shows = if is_open {
            game_in_reply(&games.state.duels, request, origin, game, &ruling)
        } else {
            None
        };
        self.threads.record(request, &ruling, shows, self.newest_comment);
        let player = if ruling == Ruling::Forgotten { None } else { request.player.clone() };
        let mut next_shot_at = self.settings.starts.map(Moment::start);
        if let Some(player) = &player {
            next_shot_at = next_shot_at.max(self.end_of_pause(games, player)?);
        }
        let next_shot_at = next_shot_at.filter(|&time| time > self.now);
        Ok(Some(Report { player, shows, is_first, next_shot_at, ruling }))
    }

    /// Returns the hint for a near miss. The hint names `origin` only if that game can be played
    /// from the comment's thread.
    fn hint(&self, state: &State, comment: &Request, origin: Option<Origin>) -> Ruling {
        let is_playable = |&game: &Origin| match game {
            Origin::Game(number) => {
                number == state.shared.number() && self.had_shown(comment, game)
            }
            Origin::Duel(_) | Origin::Challenge(_) => state.duels.is_under_way(game),
        };
        Ruling::Hint { about: origin.filter(is_playable) }
    }

    /// Returns `true` if a comment's thread had shown this game by the time that the comment was
    /// written.
    fn had_shown(&self, comment: &Request, game: Origin) -> bool {
        comment.address.is_some_and(|address| self.threads.had_shown(address, game))
    }

    /// Checks that a command is allowed now, and plays it. The order of the match arms decides
    /// which commands still work for a blocked player, after the end of play, and during a pause.
    fn play_command(
        &mut self,
        games: &mut Games,
        asked: PlayerRequest,
    ) -> Result<Ruling, NotPlayed> {
        games.state.update_login(asked.player);
        if games.standings.of(asked.player)?.is_some_and(|score| score.player != *asked.player) {
            games.standings.edit(asked.player)?;
        }
        let event = match &asked.request.input.command {
            Command::Forget => return self.forget(games, asked.player),
            _ if self.settings.blocks(asked.player) => return Err(Refusal::Blocked.into()),
            Command::PastTheAllowance => return Err(Refusal::PastTheAllowance.into()),
            Command::Help => return Ok(Ruling::Help),
            Command::Board => return Ok(Ruling::Board),
            Command::Install => return Ok(Ruling::Install),
            Command::Follow(false) => {
                return Ok(shared::follow(&mut games.state, asked.player, false)?);
            }
            Command::Stats => return Ok(Ruling::Stats),
            _ if let Some(ends) = self.settings.ended_by(asked.request.at) => {
                return Err(Refusal::Ended { ends }.into());
            }
            Command::Follow(true) => {
                return Ok(shared::follow(&mut games.state, asked.player, true)?);
            }
            _ if self.settings.is_paused => return Err(Refusal::Paused.into()),
            _ if let Some(starts) = self.settings.starts_after(asked.request.at) => {
                return Err(Refusal::NotStarted { starts }.into());
            }
            Command::NearMiss(_) => {
                return Ok(self.hint(&games.state, asked.request, asked.origin));
            }
            Command::Unclear(mistake) => return Err(Refusal::Unclear(mistake.clone()).into()),
            Command::New => return self.restart(games, asked),
            Command::Shoot(target) => {
                return self.shoot(games, asked, std::slice::from_ref(target));
            }
            Command::FireList(targets) if targets.len() > self.settings.volley => {
                return Err(Refusal::TooManySquares { max: self.settings.volley }.into());
            }
            Command::FireList(targets) => match asked.origin {
                Some(game) if !self.had_shown(asked.request, game) => {
                    return Err(Refusal::NotShown.into());
                }
                None | Some(Origin::Game(_)) => return self.shoot(games, asked, targets),
                Some(Origin::Duel(_) | Origin::Challenge(_)) => {
                    self.give_orders(games, asked, targets)?
                }
            },
            Command::Duel(command) => self.play_duel_command(games, asked, command)?,
        };
        games.state.duels.moves = games.state.duels.moves.saturating_add(1);
        Ok(Ruling::Duel { event, serial: games.state.moves() })
    }

    /// Records a finished game with its fleets. Returns the replay number, and the medals that
    /// ending the game earns.
    fn record_finished_game(
        &mut self,
        games: &mut Games,
        game: Game,
        fleets: &[Fleet],
    ) -> Result<(u32, Vec<Medal>), RefereeError> {
        let fleets =
            fleets.iter().map(|fleet| Revealed::new(fleet, game.rules(), self.rng)).collect();
        let replay = games.state.games_finished.saturating_add(1);
        let finished = Finished { replay, ended: self.now, game, fleets };
        let medals =
            scoring::count_finished_game(&mut games.state, &mut games.standings, &finished)?;
        games.finished.push(finished);
        Ok((replay, medals))
    }
}

/// Splits a list into the cells that can be fired at and the cells that have been fired at before.
/// Fails with the first square that is off the board, in which case nothing is fired.
fn split_unfired_and_spent<'a>(
    targets: &'a [Target],
    sight: &Sight,
) -> Result<(Vec<Cell>, Vec<Cell>), &'a Target> {
    let grid = sight.rules().grid();
    let cells = targets
        .iter()
        .map(|target| target.on(grid).ok_or(target))
        .collect::<Result<Vec<_>, _>>()?;
    Ok(cells.into_iter().partition(|&cell| sight.unfired().meets(grid.bit(cell))))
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
