//! Handles the requests that begin, play, watch and end games.

use std::sync::Arc;

use rand::RngExt;

use super::{
    Change, Contender, Ending, Event, GameId, Job, Key, LiveGame, Lobby, Output, Phase, Presence,
    Refusal, Room, Task, key,
};
use crate::game::{Cell, Side, Sight};

impl Lobby {
    pub(super) fn begin_against(&mut self, who: &Key, rival: Contender) -> Result<(), Refusal> {
        self.check_is_free(who)?;
        self.begin([Contender::Person(self.members[who].name.clone()), rival])
    }

    /// Begins a game. Unless it is between people, the second side's fleet is placed at once.
    pub(super) fn begin(&mut self, sides: [Contender; 2]) -> Result<(), Refusal> {
        let mut game = LiveGame::new(&self.variant, sides);
        match (&game.sides[1], self.fixed_fleet.clone()) {
            (Contender::Person(_), _) => {}
            (Contender::Nobody, Some(fleet)) => {
                game.set_fleet(Side::Second, fleet);
                game.is_ranked = false;
            }
            (_, own) => {
                game.set_fleet(Side::Second, self.deal()?);
                own.into_iter().for_each(|fleet| game.set_fleet(Side::First, fleet));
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
            Contender::Person(rival) => self.challenge(who, &key(rival)),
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
        for other in
            current.map(|id| self.close_room(id)).into_iter().flatten().filter(|other| other != who)
        {
            self.tell(&other, Event::InLobby);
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
            _ => self.finish(id, Ending::Resigned(Side::Second)),
        }
    }

    /// Asks the engine for a hint or the odds in the player's game.
    pub(super) fn request_advice(&mut self, who: &Key, task: Task) -> Result<(), Refusal> {
        let sight = self.game_allowing_help(who)?.battle.sight(Side::First).clone();
        self.queue_job(task, sight);
        Ok(())
    }

    pub(super) fn cheat(&mut self, who: &Key) -> Result<(), Refusal> {
        let game = self.game_allowing_help(who)?;
        (game.is_revealed, game.is_ranked) = (true, false);
        self.show(who, Change::Revealed)
    }

    pub(super) fn resign(&mut self, who: &Key) -> Result<(), Refusal> {
        let (id, side) = self.game_and_side(who)?;
        self.finish(id, Ending::Resigned(side));
        Ok(())
    }

    pub(super) fn watch(&mut self, who: &Key, player: &Key) -> Result<(), Refusal> {
        self.check_is_free(who)?;
        let name = self.members.get(player).ok_or(Refusal::NotOnline)?.name.clone();
        let (id, _) = self.game_and_side(player).map_err(|_| Refusal::NotPlaying { name })?;
        self.enter_room(who, id);
        self.show(who, Change::Shown)
    }

    pub(super) fn stop_watching(&mut self, who: &Key) -> Result<(), Refusal> {
        self.check_is_free(who)?;
        self.leave_room(who);
        self.tell(who, Event::InLobby);
        Ok(())
    }

    /// Sends a member their own view of the game that they play in or watch.
    pub(super) fn show(&mut self, who: &Key, change: Change) -> Result<(), Refusal> {
        let game = &self.rooms[&self.members[who].room.ok_or(Refusal::NoGame)?].game;
        self.tell(who, Event::Game(change, Box::new(game.view(game.side_of(who)))));
        Ok(())
    }

    /// Sends everyone at a game their own view of it.
    pub(super) fn announce(&mut self, id: GameId, change: Change) {
        for who in self.rooms[&id].occupants.clone() {
            let _ = self.show(&who, change);
        }
    }

    /// Ends a game, saves it for its players, announces the result and closes its room. A game
    /// whose fleets were still being placed is called off, whatever `ending` says.
    pub(super) fn finish(&mut self, id: GameId, ending: Ending) {
        let Ok(game) = self.game_mut(id) else { return };
        let has_begun = !game.battle.shots().is_empty();
        game.ending = Some(if game.phase() == Phase::Firing { ending } else { Ending::CalledOff });
        let game = Arc::new(game.clone());

        for who in self.rooms[&id].occupants.clone() {
            let Some(side) = game.side_of(&who) else { continue };
            let counts =
                has_begun || (game.is_between_people() && game.ending != Some(Ending::CalledOff));
            if let Some(profile) = self.profiles.get_mut(&who).filter(|_| counts) {
                let number = profile.record_game(&game, side);
                if matches!(self.members[&who].presence, Presence::Dropped(_)) {
                    self.missed_an_ending.insert(who.clone());
                }
                self.outputs.push(Output::Save(
                    profile.clone(),
                    Some((number, Box::new(game.to_finished()))),
                ));
            }
            self.members.entry(who).and_modify(|member| member.last_game = Some(game.clone()));
        }
        self.announce(id, Change::Over);
        for who in self.close_room(id) {
            if matches!(self.members[&who].presence, Presence::Dropped(_)) {
                self.remove(&who);
            }
        }
    }

    /// Returns the game that a member plays in, and their side. A spectator has neither.
    pub(super) fn game_and_side(&self, who: &Key) -> Result<(GameId, Side), Refusal> {
        let id = self.members.get(who).and_then(|member| member.room).ok_or(Refusal::NoGame)?;
        Ok((id, self.rooms[&id].game.side_of(who).ok_or(Refusal::NoGame)?))
    }

    /// Refuses a member who is playing a game. A spectator counts as free.
    pub(super) fn check_is_free(&self, who: &Key) -> Result<(), Refusal> {
        self.game_and_side(who).map_or(Ok(()), |_| Err(Refusal::InAGame))
    }

    pub(super) fn game_mut(&mut self, id: GameId) -> Result<&mut LiveGame, Refusal> {
        self.rooms.get_mut(&id).map(|room| &mut room.game).ok_or(Refusal::NoGame)
    }

    pub(super) fn leave_room(&mut self, who: &Key) {
        let id = self.members.get_mut(who).and_then(|member| member.room.take());
        if let Some(room) = id.and_then(|id| self.rooms.get_mut(&id)) {
            room.occupants.retain(|other| other != who);
        }
        self.roster_has_changed = true;
    }

    /// Returns the player's game if it allows `hint`, `odds` and `cheat`: the rival is not a
    /// person, and the fleets are placed.
    fn game_allowing_help(&mut self, who: &Key) -> Result<&mut LiveGame, Refusal> {
        let game = self.game_mut(self.game_and_side(who)?.0)?;
        match game.phase() {
            _ if game.is_between_people() => Err(Refusal::Unfair),
            Phase::Placing { .. } => Err(Refusal::StillPlacing),
            Phase::Firing | Phase::Over(_) => Ok(game),
        }
    }

    /// Gives a game a room, moves its players there and calls off their challenges.
    fn open_room(&mut self, game: LiveGame) {
        self.games_begun += 1;
        let (id, sides) = (GameId(self.games_begun), game.sides.clone());
        self.rooms.insert(id, Room { game, occupants: Vec::new() });
        for contender in sides {
            if let Contender::Person(name) = contender {
                self.call_off_challenges(&key(&name));
                self.enter_room(&key(&name), id);
            }
        }
        self.announce(id, Change::Began);
    }

    fn enter_room(&mut self, who: &Key, id: GameId) {
        self.leave_room(who);
        self.members.entry(who.clone()).and_modify(|member| member.room = Some(id));
        self.rooms.entry(id).and_modify(|room| room.occupants.push(who.clone()));
    }

    /// Removes a game's room, and returns those who were in it.
    fn close_room(&mut self, id: GameId) -> Vec<Key> {
        let occupants = self.rooms.remove(&id).map(|room| room.occupants).unwrap_or_default();
        occupants.iter().for_each(|who| self.leave_room(who));
        occupants
    }

    /// Announces a shot. It then ends the game if it is won, or asks for the computer's shot if
    /// that is next.
    fn after_shot(&mut self, id: GameId) {
        self.announce(id, Change::Shot);
        let LiveGame { battle, sides, .. } = &self.rooms[&id].game;
        match (battle.winner(), &sides[battle.turn().index()]) {
            (Some(winner), _) => self.finish(id, Ending::Won(winner)),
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
