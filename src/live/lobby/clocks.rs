//! Handles the lobby's timeouts. A player who stays disconnected forfeits, and a player can claim
//! the win from a rival who does not fire.

use std::time::{Duration, Instant};

use super::{
    ClientId, Ending, Event, GameId, Key, Lobby, Phase, Presence, Refusal,
    rooms::{Room, TurnClock},
};
use crate::game::Side;

/// How long a solo game, or a game against the computer, waits for its disconnected player.
const PAUSED_GAME_TIMEOUT: Duration = Duration::from_secs(24 * 60 * 60);
/// How many games may be paused at once. Beyond that number, the oldest get only the grace period.
const MAX_PAUSED_GAMES: usize = 1000;

/// How long a challenge stays open after the challenged player disconnects. It is long enough to
/// reload a page.
const CHALLENGE_GRACE: Duration = Duration::from_secs(10);

/// The timeouts that the operator sets.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clocks {
    /// How long somebody who loses the connection keeps their place at a game.
    pub grace: Duration,
    /// How long a shot may take before the rival can claim the win.
    pub turn_limit: Duration,
}

impl Lobby {
    /// Applies the timeouts, and sends the roster if it has changed. Call it about once a second.
    pub fn tick(&mut self, now: Instant) {
        self.now = now;
        self.expire_challenges();
        self.remove_expired_members();
        self.run_turn_clocks();
        if std::mem::take(&mut self.roster_has_changed) {
            self.tell_room(None, Event::Roster(self.roster()));
        }
    }

    /// Returns true if this client is waiting for somebody else to move or to answer a challenge.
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

    /// Returns true if this client is playing a game against another person.
    pub fn is_playing_a_person(&self, client: ClientId) -> bool {
        self.clients.get(&client).is_some_and(|who| self.game_with_a_person(who).is_some())
    }

    /// Gives the player the win, if their rival has run over the turn limit.
    pub(super) fn claim(&mut self, who: &Key) -> Result<(), Refusal> {
        let (id, side) = self.game_and_side(who)?;
        if self.overdue_side(id) != Some(side.other()) {
            return Err(Refusal::NothingToClaim(self.clocks.turn_limit));
        }
        self.finish_game(id, Ending::TimedOut(side.other()));
        Ok(())
    }

    /// Tells a member who has just come to a game which of its players are disconnected. A player
    /// of the game is also told who has run over the turn limit.
    pub(super) fn send_deadlines(&mut self, who: &Key, id: GameId) {
        let absences =
            self.rooms[&id].occupants.iter().filter_map(|other| self.dropped_event(other));
        let mut events: Vec<_> = absences.collect();
        if self.game_and_side(who).is_ok()
            && let Some(overdue) = self.overdue_event(id)
        {
            events.push(overdue);
        }
        for event in events {
            self.tell(who, event);
        }
    }

    /// Returns the `Dropped` event for a player, or `None` if the player is connected or has no
    /// game under way.
    pub(super) fn dropped_event(&self, who: &Key) -> Option<Event> {
        let (name, grace) = self.time_to_return(who)?;
        Some(Event::Dropped { name, grace })
    }

    /// Returns a disconnected player's name and the time left before they forfeit. The time is
    /// `None` if the rival is not a person. The whole result is `None` if the player is connected
    /// or has no game under way.
    pub(super) fn time_to_return(&self, who: &Key) -> Option<(String, Option<Duration>)> {
        let (id, _) = self.game_and_side(who).ok()?;
        let Presence::Dropped(since) = self.members[who].presence else { return None };
        let left = self.clocks.grace.saturating_sub(self.now.saturating_duration_since(since));
        let is_timed = self.rooms[&id].game.is_between_people();
        Some((self.members[who].name.clone(), is_timed.then_some(left)))
    }

    /// Returns the game that a member is playing, if the rival is a person.
    pub(super) fn game_with_a_person(&self, who: &Key) -> Option<GameId> {
        let (id, _) = self.game_and_side(who).ok()?;
        self.rooms[&id].game.is_between_people().then_some(id)
    }

    /// Calls off the challenges to players who have been disconnected for [`CHALLENGE_GRACE`]. Such
    /// a player is also removed, unless they are at a game.
    fn expire_challenges(&mut self) {
        let is_absent = |who: &&Key| match self.members[*who].presence {
            Presence::Dropped(since) => self.now >= since + CHALLENGE_GRACE,
            Presence::Connected(_) => false,
        };
        let challenged = self.members.values().filter_map(|member| member.challenging.as_ref());
        for who in challenged.filter(is_absent).cloned().collect::<Vec<_>>() {
            match self.members.get(&who).map(|member| member.room) {
                Some(None) => self.remove_member(&who),
                Some(Some(_)) => self.call_off_challenges(&who),
                None => {}
            }
        }
    }

    /// Removes the disconnected members whose time to come back has run out, and ends their games.
    fn remove_expired_members(&mut self) {
        let mut away = Vec::new();
        for (who, member) in &self.members {
            if let Presence::Dropped(since) = member.presence
                && self.now >= since + self.clocks.grace
            {
                away.push((since, who.clone()));
            }
        }
        // If both players of a game have disconnected, the one who did so first loses.
        away.sort();
        let is_paused =
            |who| self.game_and_side(who).is_ok() && self.game_with_a_person(who).is_none();
        let (mut paused, mut gone): (Vec<_>, Vec<_>) = away
            .iter()
            .partition(|(since, who)| is_paused(who) && self.now < *since + PAUSED_GAME_TIMEOUT);
        let excess = paused.len().saturating_sub(MAX_PAUSED_GAMES);
        gone.extend(paused.drain(..excess));
        for (since, who) in gone {
            if let Ok((id, side)) = self.game_and_side(who) {
                // Only a restart disconnects two players at the same instant. Neither left first,
                // so neither loses.
                let went_too =
                    |other: &Key| other != who && away.contains(&(*since, other.clone()));
                let Room { game, occupants, .. } = &self.rooms[&id];
                let have_both_gone =
                    occupants.iter().any(|other| game.side_of(other).is_some() && went_too(other));
                let ending =
                    if have_both_gone { Ending::CalledOff } else { Ending::Forfeited(side) };
                self.finish_game(id, ending);
            }
            self.remove_member(who);
        }
    }

    /// Starts the turn clocks that were reset, and tells both players when a turn becomes overdue.
    fn run_turn_clocks(&mut self) {
        let mut overdue = Vec::new();
        for (&id, room) in &mut self.rooms {
            if !room.game.is_between_people() || room.game.phase() != Phase::Firing {
                continue;
            }
            match room.turn_clock {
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
                if self.game_and_side(&who).is_ok()
                    && let Some(event) = self.overdue_event(id)
                {
                    self.tell(&who, event);
                }
            }
        }
    }

    /// Returns the `Overdue` event for a game, or `None` if nobody has run over the turn limit.
    fn overdue_event(&self, id: GameId) -> Option<Event> {
        let room = &self.rooms[&id];
        let side = self.overdue_side(id)?;
        let who = room.occupants.iter().find(|who| room.game.side_of(who) == Some(side))?;
        Some(Event::Overdue { name: self.members[who].name.clone(), limit: self.clocks.turn_limit })
    }

    /// Returns the side that has run over the turn limit in a game under way, if any.
    pub(super) fn overdue_side(&self, id: GameId) -> Option<Side> {
        let room = &self.rooms[&id];
        let is_overdue = room.turn_clock == TurnClock::Overdue && room.game.ending.is_none();
        is_overdue.then(|| room.game.battle.turn())
    }
}
