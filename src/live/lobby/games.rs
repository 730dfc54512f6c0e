//! Beginning, playing, watching and ending games.

use std::sync::Arc;

use rand::RngExt;

use super::{
    Bout, End, Event, GameId, Job, Key, Lobby, News, Output, Phase, Presence, Problem, Seat, Table,
    Task, key,
};
use crate::game::{Cell, Side, Sight};

impl Lobby {
    pub(super) fn begin_against(&mut self, who: &Key, rival: Seat) -> Result<(), Problem> {
        self.check_is_free(who)?;
        self.begin([Seat::Person(self.members[who].name.clone()), rival])
    }

    pub(super) fn begin(&mut self, seats: [Seat; 2]) -> Result<(), Problem> {
        let mut bout = Bout::new(&self.variant, seats);
        match (&bout.seats[1], self.fixed_fleet.clone()) {
            (Seat::Person(_), _) => {}
            (Seat::Nobody, Some(fleet)) => {
                bout.settle(Side::Second, fleet);
                bout.is_ranked = false;
            }
            (_, own) => {
                bout.settle(Side::Second, self.deal()?);
                own.into_iter().for_each(|fleet| bout.settle(Side::First, fleet));
            }
        }
        self.set_up(bout);
        Ok(())
    }

    pub(super) fn again(&mut self, who: &Key) -> Result<(), Problem> {
        let last = self.members[who].last_game.clone().ok_or(Problem::NoSuchGame)?;
        let side = last.side_of(who).ok_or(Problem::NoSuchGame)?;
        match &last.seats[side.other().index()] {
            Seat::Person(rival) => self.challenge(who, &key(rival)),
            rival => self.begin_against(who, rival.clone()),
        }
    }

    /// The game under way, or else the last one, from its first shot.
    pub(super) fn reset(&mut self, who: &Key) -> Result<(), Problem> {
        let current = self.seat(who).ok().map(|(game, _)| game);
        let bout =
            current.map(|game| &self.tables[&game].bout).or(self.members[who].last_game.as_deref());
        let again = bout.ok_or(Problem::NoGame)?.again();
        if again.is_between_people() {
            return Err(Problem::Unfair);
        }
        for other in current
            .map(|game| self.clear_table(game))
            .into_iter()
            .flatten()
            .filter(|other| other != who)
        {
            self.tell(&other, Event::InLobby);
        }
        self.set_up(again);
        Ok(())
    }

    pub(super) fn fire(&mut self, who: &Key, cell: Cell) -> Result<(), Problem> {
        let (game, side) = self.seat(who)?;
        self.bout(game)?.fire(side, cell)?;
        self.follow_shot(game);
        Ok(())
    }

    /// The game may have ended while the computer thought.
    pub(super) fn computer_fires(&mut self, game: GameId, cell: Option<Cell>) {
        let Ok(bout) = self.bout(game) else { return };
        match cell.map(|cell| bout.fire(Side::Second, cell)) {
            Some(Ok(())) => self.follow_shot(game),
            _ => self.finish(game, End::Resigned(Side::Second)),
        }
    }

    pub(super) fn advise(&mut self, who: &Key, task: Task) -> Result<(), Problem> {
        let sight = self.bout_with_help(who)?.battle.sight(Side::First).clone();
        self.hand_out(task, sight);
        Ok(())
    }

    pub(super) fn cheat(&mut self, who: &Key) -> Result<(), Problem> {
        let bout = self.bout_with_help(who)?;
        (bout.is_revealed, bout.is_ranked) = (true, false);
        self.show(who, News::Revealed)
    }

    pub(super) fn resign(&mut self, who: &Key) -> Result<(), Problem> {
        let (game, side) = self.seat(who)?;
        self.finish(game, End::Resigned(side));
        Ok(())
    }

    pub(super) fn watch(&mut self, who: &Key, player: &Key) -> Result<(), Problem> {
        self.check_is_free(who)?;
        let name = self.members.get(player).ok_or(Problem::NotOnline)?.name.clone();
        let (game, _) = self.seat(player).map_err(|_| Problem::NotPlaying { name })?;
        self.move_to(who, game);
        self.show(who, News::Shown)
    }

    pub(super) fn stop_watching(&mut self, who: &Key) -> Result<(), Problem> {
        self.check_is_free(who)?;
        self.leave_table(who);
        self.tell(who, Event::InLobby);
        Ok(())
    }

    pub(super) fn show(&mut self, who: &Key, news: News) -> Result<(), Problem> {
        let bout = &self.tables[&self.members[who].table.ok_or(Problem::NoGame)?].bout;
        self.tell(who, Event::Game(news, Box::new(bout.view(bout.side_of(who)))));
        Ok(())
    }

    pub(super) fn announce(&mut self, game: GameId, news: News) {
        for who in self.tables[&game].company.clone() {
            let _ = self.show(&who, news);
        }
    }

    pub(super) fn finish(&mut self, game: GameId, end: End) {
        let Ok(bout) = self.bout(game) else { return };
        let has_begun = !bout.battle.shots().is_empty();
        bout.end = Some(if bout.phase() == Phase::Firing { end } else { End::CalledOff });
        let bout = Arc::new(bout.clone());

        for who in self.tables[&game].company.clone() {
            let Some(side) = bout.side_of(&who) else { continue };
            let counts =
                has_begun || (bout.is_between_people() && bout.end != Some(End::CalledOff));
            if let Some(profile) = self.profiles.get_mut(&who).filter(|_| counts) {
                let number = profile.enter(&bout, side);
                if matches!(self.members[&who].presence, Presence::Dropped(_)) {
                    self.missed_an_end.insert(who.clone());
                }
                self.outputs
                    .push(Output::Save(profile.clone(), Some((number, Box::new(bout.saved())))));
            }
            self.members.entry(who).and_modify(|member| member.last_game = Some(bout.clone()));
        }
        self.announce(game, News::Over);
        for who in self.clear_table(game) {
            if matches!(self.members[&who].presence, Presence::Dropped(_)) {
                self.remove(&who);
            }
        }
    }

    /// The game that they play in, and their side.
    pub(super) fn seat(&self, who: &Key) -> Result<(GameId, Side), Problem> {
        let game = self.members.get(who).and_then(|member| member.table).ok_or(Problem::NoGame)?;
        Ok((game, self.tables[&game].bout.side_of(who).ok_or(Problem::NoGame)?))
    }

    pub(super) fn check_is_free(&self, who: &Key) -> Result<(), Problem> {
        self.seat(who).map_or(Ok(()), |_| Err(Problem::InAGame))
    }

    pub(super) fn bout(&mut self, game: GameId) -> Result<&mut Bout, Problem> {
        self.tables.get_mut(&game).map(|table| &mut table.bout).ok_or(Problem::NoGame)
    }

    pub(super) fn leave_table(&mut self, who: &Key) {
        let game = self.members.get_mut(who).and_then(|member| member.table.take());
        if let Some(table) = game.and_then(|game| self.tables.get_mut(&game)) {
            table.company.retain(|other| other != who);
        }
        self.roster_has_changed = true;
    }

    /// Their game, if it is one in which they may have help.
    fn bout_with_help(&mut self, who: &Key) -> Result<&mut Bout, Problem> {
        let bout = self.bout(self.seat(who)?.0)?;
        match bout.phase() {
            _ if bout.is_between_people() => Err(Problem::Unfair),
            Phase::Placing { .. } => Err(Problem::StillPlacing),
            Phase::Firing | Phase::Over(_) => Ok(bout),
        }
    }

    fn set_up(&mut self, bout: Bout) {
        self.games_begun += 1;
        let (game, seats) = (GameId(self.games_begun), bout.seats.clone());
        self.tables.insert(game, Table { bout, company: Vec::new() });
        for seat in seats {
            if let Seat::Person(name) = seat {
                self.call_off_challenges(&key(&name));
                self.move_to(&key(&name), game);
            }
        }
        self.announce(game, News::Began);
    }

    fn move_to(&mut self, who: &Key, game: GameId) {
        self.leave_table(who);
        self.members.entry(who.clone()).and_modify(|member| member.table = Some(game));
        self.tables.entry(game).and_modify(|table| table.company.push(who.clone()));
    }

    /// Gives those who were there.
    fn clear_table(&mut self, game: GameId) -> Vec<Key> {
        let company = self.tables.remove(&game).map(|table| table.company).unwrap_or_default();
        company.iter().for_each(|who| self.leave_table(who));
        company
    }

    fn follow_shot(&mut self, game: GameId) {
        self.announce(game, News::Shot);
        let Bout { battle, seats, .. } = &self.tables[&game].bout;
        match (battle.winner(), &seats[battle.turn().index()]) {
            (Some(winner), _) => self.finish(game, End::Won(winner)),
            (None, Seat::Computer(level)) => {
                self.hand_out(Task::Aim(game, *level), battle.sight(Side::Second).clone())
            }
            (None, _) => {}
        }
    }

    fn hand_out(&mut self, task: Task, sight: Sight) {
        self.outputs.push(Output::Work(Job { task, sight, seed: self.rng.random() }));
    }
}
