//! What the passing of time does: it forfeits those who stay away, and lets a player claim the win
//! from a rival who does not move.

use std::time::{Duration, Instant};

use super::{
    ClientId, Ending, Event, GameId, Key, Lobby, Phase, Presence, Refusal,
    rooms::{Room, TurnClock},
};
use crate::game::Side;

/// How long a game that holds no person up waits for a player who has left it.
const PAUSE: Duration = Duration::from_secs(24 * 60 * 60);
/// How many such games may wait. Beyond that the oldest have only the grace period.
const MAX_PAUSED_GAMES: usize = 1000;

/// How long a challenge waits for one who has dropped, which is enough to reload a page.
const RELOAD: Duration = Duration::from_secs(10);

/// The times that the operator sets.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clocks {
    /// How long somebody who loses the connection keeps their place at a game.
    pub grace: Duration,
    /// How long a shot may take before the rival can claim the win.
    pub turn_limit: Duration,
}

impl Lobby {
    /// Runs the clocks, and sends the roster if it has changed. Call it about once a second.
    pub fn tick(&mut self, now: Instant) {
        self.now = now;
        self.call_off_challenges_to_the_absent();
        self.remove_those_who_stay_away();
        self.run_turn_clocks();
        if std::mem::take(&mut self.roster_has_changed) {
            self.tell_room(None, Event::Roster(self.roster()));
        }
    }

    /// Whether this client is waiting for somebody else to move or to answer a challenge.
    pub fn is_waiting_for_rival(&self, client: ClientId) -> bool {
        let Some(who) = self.clients.get(&client) else { return false };
        let Ok((id, side)) = self.game_and_side(who) else {
            return self.members[who].challenging.is_some();
        };
        let game = &self.rooms[&id].game;
        match game.phase() {
            Phase::Placing { ready } => ready[side.index()],
            Phase::Firing | Phase::Over(_) => game.battle.turn() != side,
        }
    }

    /// Whether this client is playing a game against another person.
    pub fn is_playing_a_person(&self, client: ClientId) -> bool {
        self.clients.get(&client).is_some_and(|who| self.game_with_a_person(who).is_some())
    }

    pub(super) fn claim(&mut self, who: &Key) -> Result<(), Refusal> {
        let (id, side) = self.game_and_side(who)?;
        if self.overdue_side(id) != Some(side.other()) {
            return Err(Refusal::NothingToClaim(self.clocks.turn_limit));
        }
        self.finish(id, Ending::TimedOut(side.other()));
        Ok(())
    }

    /// Tells somebody who has just come to a game who is away from it. A player is also told who has
    /// run over the turn limit.
    pub(super) fn remind_of_deadlines(&mut self, who: &Key, id: GameId) {
        let absences = self.rooms[&id].occupants.iter().filter_map(|other| self.absence(other));
        let overdue = self.overdue(id).filter(|_| self.game_and_side(who).is_ok());
        for event in absences.chain(overdue).collect::<Vec<_>>() {
            self.tell(who, event);
        }
    }

    /// Returns the event that says that a player has dropped, or `None` if the player is connected or
    /// has no game under way.
    pub(super) fn absence(&self, who: &Key) -> Option<Event> {
        let (name, grace) = self.time_to_return(who)?;
        Some(Event::Dropped { name, grace })
    }

    /// Returns the name of a player who has dropped from a game under way, with the time that is left
    /// before they forfeit to a person.
    pub(super) fn time_to_return(&self, who: &Key) -> Option<(String, Option<Duration>)> {
        let (id, _) = self.game_and_side(who).ok()?;
        let Presence::Dropped(since) = self.members[who].presence else { return None };
        let left = self.clocks.grace.saturating_sub(self.now.saturating_duration_since(since));
        let is_timed = self.rooms[&id].game.is_between_people();
        Some((self.members[who].name.clone(), is_timed.then_some(left)))
    }

    pub(super) fn game_with_a_person(&self, who: &Key) -> Option<GameId> {
        let (id, _) = self.game_and_side(who).ok()?;
        self.rooms[&id].game.is_between_people().then_some(id)
    }

    fn call_off_challenges_to_the_absent(&mut self) {
        let is_absent = |who: &&Key| matches!(self.members[*who].presence, Presence::Dropped(since) if self.now >= since + RELOAD);
        let challenged = self.members.values().filter_map(|member| member.challenging.as_ref());
        for who in challenged.filter(is_absent).cloned().collect::<Vec<_>>() {
            match self.members.get(&who).map(|member| member.room) {
                Some(None) => self.remove(&who),
                Some(Some(_)) => self.call_off_challenges(&who),
                None => {}
            }
        }
    }

    fn remove_those_who_stay_away(&mut self) {
        let mut away: Vec<_> = (self.members.iter())
            .filter_map(|(who, member)| match member.presence {
                Presence::Dropped(since) if self.now >= since + self.clocks.grace => {
                    Some((since, who.clone()))
                }
                _ => None,
            })
            .collect();
        // Of two who have both gone, the first to go loses.
        away.sort();
        let is_paused =
            |who| self.game_and_side(who).is_ok() && self.game_with_a_person(who).is_none();
        let (mut paused, mut gone): (Vec<_>, Vec<_>) =
            away.iter().partition(|(since, who)| is_paused(who) && self.now < *since + PAUSE);
        gone.extend(paused.drain(..paused.len().saturating_sub(MAX_PAUSED_GAMES)));
        for (since, who) in gone {
            if let Ok((id, side)) = self.game_and_side(who) {
                // Only a restart drops two players in one instant, and then neither was the first to go.
                let went_too =
                    |other: &Key| other != who && away.contains(&(*since, other.clone()));
                let Room { game, occupants, .. } = &self.rooms[&id];
                let have_both_gone =
                    occupants.iter().any(|other| game.side_of(other).is_some() && went_too(other));
                self.finish(
                    id,
                    if have_both_gone { Ending::CalledOff } else { Ending::Forfeited(side) },
                );
            }
            self.remove(who);
        }
    }

    fn run_turn_clocks(&mut self) {
        let mut overdue = Vec::new();
        for (&id, room) in &mut self.rooms {
            match room.turn_clock {
                _ if !room.game.is_between_people() || room.game.phase() != Phase::Firing => {}
                TurnClock::Reset => room.turn_clock = TurnClock::Since(self.now),
                TurnClock::Since(since) if self.now >= since + self.clocks.turn_limit => {
                    room.turn_clock = TurnClock::Overdue;
                    overdue.push(id);
                }
                TurnClock::Since(_) | TurnClock::Overdue => {}
            }
        }
        for id in overdue {
            for who in self.rooms[&id].occupants.clone() {
                if let (Ok(_), Some(event)) = (self.game_and_side(&who), self.overdue(id)) {
                    self.tell(&who, event);
                }
            }
        }
    }

    fn overdue(&self, id: GameId) -> Option<Event> {
        let (room, side) = (&self.rooms[&id], self.overdue_side(id)?);
        let who = room.occupants.iter().find(|who| room.game.side_of(who) == Some(side))?;
        Some(Event::Overdue { name: self.members[who].name.clone(), limit: self.clocks.turn_limit })
    }

    pub(super) fn overdue_side(&self, id: GameId) -> Option<Side> {
        let room = &self.rooms[&id];
        (room.turn_clock == TurnClock::Overdue && room.game.ending.is_none())
            .then(|| room.game.battle.turn())
    }
}
