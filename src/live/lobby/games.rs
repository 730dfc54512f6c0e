//! Handles the requests that begin, play and end games.

use std::sync::Arc;

use rand::RngExt;

use super::{
    Change, Contender, Ending, Event, GameId, Job, Key, LiveGame, Lobby, Missed, Output, Phase,
    Presence, Refusal, Save, Summary, Task, key, rooms::TurnClock,
};
use crate::game::{Cell, Side, Sight};

impl Lobby {
    /// Begins a game between a member and the computer, or a solo game.
    pub(super) fn begin_against(&mut self, who: &Key, rival: Contender) -> Result<(), Refusal> {
        self.check_is_free(who)?;
        self.begin_game([Contender::Person(self.members[who].name.clone()), rival])
    }

    /// Begins a game. Unless it is between people, the second side's fleet is placed at once.
    pub(super) fn begin_game(&mut self, sides: [Contender; 2]) -> Result<(), Refusal> {
        let mut game = LiveGame::new(&self.variant, sides);
        match (&game.sides[1], self.fixed_fleet.clone()) {
            (Contender::Person(_), _) => {}
            (Contender::Nobody, Some(fleet)) => {
                game.set_fleet(Side::Second, fleet);
                game.is_ranked = false;
            }
            (_, own) => {
                game.set_fleet(Side::Second, self.deal(self.variant.rules.clone())?);
                if let Some(fleet) = own {
                    game.set_fleet(Side::First, fleet);
                }
            }
        }
        self.open_room(game);
        Ok(())
    }

    /// Challenges the rival of the player's last game or, if that was not a person, begins a new
    /// game of the same kind.
    pub(super) fn again(&mut self, who: &Key) -> Result<(), Refusal> {
        let last = self.members[who].last_game.clone().ok_or(Refusal::NoSuchGame)?;
        let side = last.side_of(who).ok_or(Refusal::NoSuchGame)?;
        match &last.sides[side.other().index()] {
            Contender::Person(name) => {
                self.challenge(who, &key(name)).map_err(|refusal| match refusal {
                    Refusal::NotOnline => Refusal::RivalHasLeft { name: name.clone() },
                    other => other,
                })
            }
            rival => self.begin_against(who, rival.clone()),
        }
    }

    /// Restarts the game under way, or else the last one, with the same fleets.
    pub(super) fn reset(&mut self, who: &Key) -> Result<(), Refusal> {
        let current = self.game_and_side(who).ok().map(|(id, _)| id);
        let game =
            current.map(|id| &self.rooms[&id].game).or(self.members[who].last_game.as_deref());
        let restarted = game.ok_or(Refusal::NoGame)?.restarted();
        if restarted.is_between_people() {
            return Err(Refusal::Unfair);
        }
        if let Some(id) = current {
            self.count_as_lost(who, self.rooms[&id].game.clone());
        }
        let company = current.map(|id| self.rooms[&id].occupants.clone()).unwrap_or_default();
        for other in company.iter().filter(|other| *other != who) {
            self.leave_room(other);
            self.tell(other, Event::InLobby);
        }
        self.open_room(restarted);
        Ok(())
    }

    pub(super) fn fire(&mut self, who: &Key, cell: Cell) -> Result<(), Refusal> {
        let (id, side) = self.game_and_side(who)?;
        self.game_mut(id)?.fire(side, cell)?;
        self.after_shot(id);
        Ok(())
    }

    /// Plays the computer's shot, unless the game ended while the shot was being chosen. The
    /// computer resigns if it has no valid shot.
    pub(super) fn computer_fires(&mut self, id: GameId, cell: Option<Cell>) {
        let Ok(game) = self.game_mut(id) else { return };
        match cell.map(|cell| game.fire(Side::Second, cell)) {
            Some(Ok(())) => self.after_shot(id),
            _ => self.finish_game(id, Ending::Resigned(Side::Second)),
        }
    }

    /// Asks the engine for a hint or the odds in the player's game.
    pub(super) fn request_advice(&mut self, who: &Key, task: Task) -> Result<(), Refusal> {
        let sight = self.game_allowing_help(who)?.battle.sight(Side::First).clone();
        self.queue_job(task, sight);
        Ok(())
    }

    /// Reveals the hidden fleet to the player, and makes the game unranked.
    pub(super) fn cheat(&mut self, who: &Key) -> Result<(), Refusal> {
        let game = self.game_allowing_help(who)?;
        let before = game.clone();
        game.is_revealed = true;
        game.is_ranked = false;
        self.count_as_lost(who, before);
        self.send_view(who, Change::Revealed)
    }

    pub(super) fn resign(&mut self, who: &Key) -> Result<(), Refusal> {
        let (id, side) = self.game_and_side(who)?;
        self.finish_game(id, Ending::Resigned(side));
        Ok(())
    }

    /// Sends a member their own view of the game that they play in or watch.
    pub(super) fn send_view(&mut self, who: &Key, change: Change) -> Result<(), Refusal> {
        let id = self.members[who].room.ok_or(Refusal::NoGame)?;
        let game = &self.rooms[&id].game;
        self.tell(who, Event::Game(change, Box::new(game.view(game.side_of(who)))));
        Ok(())
    }

    /// Sends everyone at a game their own view of it.
    pub(super) fn broadcast_view(&mut self, id: GameId, change: Change) {
        for who in self.rooms[&id].occupants.clone() {
            let _ = self.send_view(&who, change);
        }
    }

    /// Ends a game, saves it for its players and announces the result. Whatever `ending` says,
    /// there is no winner while fleets are being placed, or before the first shot unless two people
    /// play.
    pub(super) fn finish_game(&mut self, id: GameId, ending: Ending) {
        let Ok(game) = self.game_mut(id) else { return };
        let has_begun = game.phase() == Phase::Firing
            && (game.is_between_people() || !game.battle.shots().is_empty());
        let ending = if has_begun { ending } else { ending.early() };
        game.ending = Some(ending);
        let game = Arc::new(game.clone());
        let is_recorded = ending.winner().is_some() || !game.battle.shots().is_empty();
        for who in self.rooms[&id].occupants.clone() {
            let Some(side) = game.side_of(&who) else { continue };
            if is_recorded {
                self.record_result(&who, &game, side);
            }
            let was_away = matches!(self.members[&who].presence, Presence::Dropped(_));
            if is_recorded || was_away {
                let game = Summary::of(&game, side, self.time);
                self.unseen_results.insert(who.clone(), Missed { game, ending, side, was_away });
            }
            self.members.entry(who).and_modify(|member| member.last_game = Some(game.clone()));
        }
        self.broadcast_view(id, Change::Over);
        self.roster_has_changed = true;
    }

    /// Returns the game under way that a member plays in, and their side.
    pub(super) fn game_and_side(&self, who: &Key) -> Result<(GameId, Side), Refusal> {
        let id = self.members.get(who).and_then(|member| member.room).ok_or(Refusal::NoGame)?;
        let game = &self.rooms[&id].game;
        if game.ending.is_some() {
            return Err(Refusal::NoGame);
        }
        let side = game.side_of(who).ok_or(Refusal::NoGame)?;
        Ok((id, side))
    }

    /// Returns `Refusal::InAGame` if the member is playing a game. A spectator counts as free.
    pub(super) fn check_is_free(&self, who: &Key) -> Result<(), Refusal> {
        if self.game_and_side(who).is_ok() { Err(Refusal::InAGame) } else { Ok(()) }
    }

    /// Returns a game, if it is still under way.
    pub(super) fn game_mut(&mut self, id: GameId) -> Result<&mut LiveGame, Refusal> {
        let game = self.rooms.get_mut(&id).map(|room| &mut room.game);
        game.filter(|game| game.ending.is_none()).ok_or(Refusal::NoGame)
    }

    /// Adds a finished game to a player's profile and saves both. For a guest, it outputs the
    /// result.
    fn record_result(&mut self, who: &Key, game: &LiveGame, side: Side) {
        let summary = Summary::of(game, side, self.time);
        let output = match self.profiles.get_mut(who) {
            None => Output::GuestResult(summary),
            Some(profile) => {
                let number = profile.record_game(summary);
                let finished = Box::new(game.to_finished());
                Output::Save(Save::Profile(profile.clone(), Some((number, finished))))
            }
        };
        self.outputs.push(output);
    }

    /// Records a ranked game against the computer as lost, before it becomes unranked. Otherwise a
    /// player could make any game vanish that was going badly.
    fn count_as_lost(&mut self, who: &Key, mut game: LiveGame) {
        if game.is_ranked
            && matches!(game.sides[1], Contender::Computer(_))
            && !game.battle.shots().is_empty()
        {
            game.ending = Some(Ending::Resigned(Side::First));
            self.record_result(who, &game, Side::First);
            self.tell(who, Event::CountedAsLost);
        }
    }

    /// Returns the player's game if it allows `hint`, `odds` and `cheat`: the rival is not a
    /// person, and the fleets are placed.
    fn game_allowing_help(&mut self, who: &Key) -> Result<&mut LiveGame, Refusal> {
        let (id, _) = self.game_and_side(who)?;
        let game = self.game_mut(id)?;
        if game.is_between_people() {
            return Err(Refusal::Unfair);
        }
        match game.phase() {
            Phase::Placing { .. } => Err(Refusal::StillPlacing),
            Phase::Firing | Phase::Over(_) => Ok(game),
        }
    }

    /// Restarts the turn clock, shows the shot to everyone at the game, and advances the game.
    fn after_shot(&mut self, id: GameId) {
        self.rooms.entry(id).and_modify(|room| room.turn_clock = TurnClock::Reset);
        self.broadcast_view(id, Change::Shot);
        self.advance_game(id);
    }

    /// Ends a game if it is won, or asks for the computer's shot if that is next.
    pub(super) fn advance_game(&mut self, id: GameId) {
        let LiveGame { battle, sides, .. } = &self.rooms[&id].game;
        match (battle.winner(), &sides[battle.turn().index()]) {
            (Some(winner), _) => self.finish_game(id, Ending::Won(winner)),
            (None, Contender::Computer(level)) => {
                self.queue_job(Task::Aim(id, *level), battle.sight(Side::Second).clone())
            }
            (None, _) => {}
        }
    }

    fn queue_job(&mut self, task: Task, sight: Sight) {
        self.outputs.push(Output::Work(Job { task, sight, seed: self.rng.random() }));
    }
}
