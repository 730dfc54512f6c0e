//! Handles challenges between people. A player can have made at most one open challenge.

use super::{Contender, Event, Key, Lobby, Presence, Refusal};

/// How many open challenges one player may have received. A challenge's event is never skipped, so
/// without a limit a crowd could fill the player's queue and get them dropped.
const MAX_CHALLENGES_TO_ONE: usize = 16;

impl Lobby {
    /// Challenges a rival, replacing any earlier challenge by this player. If the rival has already
    /// challenged this player, their game begins.
    pub(super) fn challenge(&mut self, who: &Key, rival: &Key) -> Result<(), Refusal> {
        self.check_is_free(who)?;
        let other = self
            .members
            .get(rival)
            .filter(|other| matches!(other.presence, Presence::Connected(_)));
        let other = other.ok_or(Refusal::NotOnline)?;
        let from = self.members[who].name.clone();
        let to = other.name.clone();
        if who == rival {
            return Err(Refusal::Yourself);
        }
        if self.game_and_side(rival).is_ok() {
            return Err(Refusal::Busy { name: to });
        }
        if other.challenging.as_ref() == Some(who) {
            self.take_challenge(rival);
            return self.begin_game([to, from].map(Contender::Person));
        }
        if self.members[who].challenging.as_ref() != Some(rival) {
            if self.challengers(rival).len() >= MAX_CHALLENGES_TO_ONE {
                return Err(Refusal::TooManyChallenges { name: to });
            }
            self.withdraw_challenge(who, false);
            self.tell(rival, Event::Challenge { from: from.clone(), to: to.clone() });
        }
        self.members
            .entry(who.clone())
            .and_modify(|member| member.challenging = Some(rival.clone()));
        self.tell(who, Event::Challenge { from, to });
        Ok(())
    }

    /// Records that a player is waiting for an inviter's game to end, and tells the inviter. `None`
    /// ends the wait.
    pub(super) fn wait_for_inviter(&mut self, who: &Key, inviter: Option<Key>) {
        if let Some(inviter) = &inviter {
            self.tell(inviter, Event::Called { name: self.members[who].name.clone() });
        }
        self.members.entry(who.clone()).and_modify(|member| member.awaited_inviter = inviter);
    }

    pub(super) fn accept(&mut self, who: &Key, rival: Option<Key>) -> Result<(), Refusal> {
        self.challenge(who, &self.challenger(who, rival)?)
    }

    /// Declines a challenge to the player or, if none matches, withdraws the player's own.
    pub(super) fn decline(&mut self, who: &Key, rival: Option<Key>) -> Result<(), Refusal> {
        let own = self.members[who].challenging.as_ref();
        let is_own = own.is_some() && (rival.is_none() || rival.as_ref() == own);
        match self.challenger(who, rival) {
            Ok(challenger) => self.withdraw_challenge(&challenger, true),
            Err(Refusal::NoChallenge) if is_own => self.withdraw_challenge(who, false),
            Err(refusal) => return Err(refusal),
        }
        Ok(())
    }

    /// Calls off the challenge that a player has made, and all that they have received.
    pub(super) fn call_off_challenges(&mut self, who: &Key) {
        self.withdraw_challenge(who, false);
        for challenger in self.challengers(who) {
            self.withdraw_challenge(&challenger, false);
        }
    }

    /// Sends a player's open challenges again, because a new connection has not heard of them.
    pub(super) fn resend_challenges(&mut self, who: &Key) {
        let own = self.members[who].challenging.clone().map(|rival| (who.clone(), rival));
        let incoming =
            self.challengers(who).into_iter().map(|challenger| (challenger, who.clone()));
        for (from, to) in incoming.chain(own) {
            let [from, to] = [from, to].map(|who| self.members[&who].name.clone());
            self.tell(who, Event::Challenge { from, to });
        }
    }

    /// Calls off the challenge that a player has made, and tells both sides.
    pub(super) fn withdraw_challenge(&mut self, who: &Key, is_declined: bool) {
        let Some(rival) = self.take_challenge(who) else { return };
        for told in [who, &rival] {
            let [from, to] = [who, &rival].map(|who| self.members[who].name.clone());
            self.tell(told, Event::ChallengeOff { from, to, is_declined });
        }
    }

    /// Removes a player's challenge without telling anyone, and returns whom it was for.
    fn take_challenge(&mut self, who: &Key) -> Option<Key> {
        self.members.get_mut(who)?.challenging.take()
    }

    /// Returns the player's challenger of this name or, without a name, their only challenger.
    fn challenger(&self, who: &Key, named: Option<Key>) -> Result<Key, Refusal> {
        let mut challengers = self.challengers(who);
        challengers.retain(|challenger| named.as_ref().is_none_or(|named| named == challenger));
        match challengers.as_slice() {
            [] => Err(Refusal::NoChallenge),
            [only] => Ok(only.clone()),
            _ => Err(Refusal::WhichChallenge),
        }
    }

    /// Returns the players who have an open challenge to this one.
    pub(super) fn challengers(&self, who: &Key) -> Vec<Key> {
        let challenging =
            self.members.iter().filter(|(_, member)| member.challenging.as_ref() == Some(who));
        challenging.map(|(challenger, _)| challenger.clone()).collect()
    }
}
