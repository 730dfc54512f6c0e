//! Makes and accepts challenges, and starts rematches.

use jiff::SignedDuration;
use rand::Rng;

use super::{Games, NotPlayed, PlayerRequest, Referee};
use crate::{
    engine::Level,
    readme::referee::{
        Challenge, Contender, Duel, DuelEvent, DuelRefusal, IssueNumber, LastDuel, Origin, Player,
        duels::Duels,
    },
};

/// How long a duel in which nobody has played is safe from being ended to make room for another.
const IDLE_GRACE_PERIOD: SignedDuration = SignedDuration::from_hours(24);

/// What may be removed to make room when the limit on duels and challenges is reached.
#[derive(PartialEq)]
enum Evictable {
    UnplayedDuels,
    /// Unplayed duels, and open challenges too. Challenges that nobody accepts must not keep out a
    /// duel that can start at once.
    UnplayedDuelsAndChallenges,
}

impl<R: Rng> Referee<'_, R> {
    pub(super) fn challenge_computer(
        &mut self,
        games: &mut Games,
        asked: PlayerRequest,
        level: Level,
    ) -> Result<DuelEvent, NotPlayed> {
        self.check_may_challenge(&games.state.duels, asked.player)?;
        self.make_room(games, Evictable::UnplayedDuelsAndChallenges)?;
        let rival = Contender::Computer(level);
        let sides = [Contender::Person(asked.player.clone()), rival.clone()];
        let duel = self.start_duel(games, sides, asked.request.thread())?;
        Ok(DuelEvent::Began { duel, rival, thread: None })
    }

    /// Challenges `rival`, or anyone if `rival` is `None`. If the rival has already challenged the
    /// player by name, their duel starts at once.
    pub(super) fn challenge(
        &mut self,
        games: &mut Games,
        asked: PlayerRequest,
        rival: Option<Player>,
        thread: Option<IssueNumber>,
    ) -> Result<DuelEvent, NotPlayed> {
        let duels = &games.state.duels;
        let player = asked.player;
        let challenge = Challenge { player: player.clone(), since: self.now, rival, thread };
        let is_mutual =
            |other: &&Challenge| other.has_rival(player) && challenge.has_rival(&other.player);
        if let Some(theirs) = duels.challenges.iter().find(is_mutual).cloned() {
            return self.accept(games, asked, Some(theirs));
        }
        self.check_may_challenge(duels, player)?;
        if thread.is_some_and(|thread| duels.challenge_in(thread).is_some()) {
            return Err(DuelRefusal::ThreadIsTaken.into());
        }
        if challenge.has_rival(player) {
            return Err(DuelRefusal::OwnChallenge.into());
        }
        self.make_room(games, Evictable::UnplayedDuels)?;
        games.state.duels.challenges.push(challenge);
        Ok(DuelEvent::Challenged { thread })
    }

    /// Challenges the rival of the player's last duel, provided that the request was made for that
    /// duel.
    pub(super) fn rematch(
        &mut self,
        games: &mut Games,
        asked: PlayerRequest,
    ) -> Result<DuelEvent, NotPlayed> {
        let duels = &games.state.duels;
        self.check_can_start_duel(duels, asked.player)?;
        let offered =
            challenge_shown(duels, asked).filter(|offered| offered.has_rival(asked.player));
        if offered.is_some() {
            return self.accept(games, asked, offered);
        }
        let last = games.standings.of(asked.player)?.and_then(|score| score.last_duel.clone());
        // A link under the boards of one duel must not start a rematch of another.
        let is_meant = |last: &LastDuel| match asked.origin {
            Some(Origin::Duel(shown)) => shown == last.number || asked.request.is_comment(),
            _ => true,
        };
        let last = last.filter(is_meant).ok_or(DuelRefusal::NoRematch)?;
        match last.rival {
            Contender::Computer(level) => self.challenge_computer(games, asked, level),
            Contender::Person(rival) => {
                // The rival's own score has their latest login. The old login may now belong to a
                // stranger.
                let rivals_score = games.standings.of(&rival).ok().flatten();
                let rival = rivals_score.map_or(rival, |score| score.player.clone());
                self.challenge(games, asked, Some(rival), asked.request.thread())
            }
        }
    }

    /// Accepts the open challenge of the player with this login.
    pub(super) fn accept_from(
        &mut self,
        games: &mut Games,
        asked: PlayerRequest,
        login: &str,
    ) -> Result<DuelEvent, NotPlayed> {
        let mut challenges = games.state.duels.challenges.iter();
        let challenge =
            challenges.find(|challenge| challenge.player.matches_title_login(login)).cloned();
        self.accept(games, asked, challenge)
    }

    /// Accepts the open challenge that the request's link or thread is about.
    pub(super) fn accept_here(
        &mut self,
        games: &mut Games,
        asked: PlayerRequest,
    ) -> Result<DuelEvent, NotPlayed> {
        self.accept(games, asked, challenge_shown(&games.state.duels, asked))
    }

    /// Starts the duel of a challenge. Any challenge that the accepting player has made is
    /// withdrawn, because that player now has a duel.
    fn accept(
        &mut self,
        games: &mut Games,
        asked: PlayerRequest,
        challenge: Option<Challenge>,
    ) -> Result<DuelEvent, NotPlayed> {
        let duels = &mut games.state.duels;
        let player = asked.player;
        self.check_can_start_duel(duels, player)?;
        let challenge = challenge.ok_or(DuelRefusal::NoSuchChallenge)?;
        if challenge.player.is(player) {
            return Err(DuelRefusal::OwnChallenge.into());
        }
        if challenge.rival.is_some() && !challenge.has_rival(player) {
            return Err(DuelRefusal::NotTheRival.into());
        }
        duels.withdraw_challenge(&challenge.player);
        duels.withdraw_challenge(player);
        let rival = Contender::Person(challenge.player);
        let thread = asked.request.thread().or(challenge.thread);
        let sides = [rival.clone(), Contender::Person(player.clone())];
        let duel = self.start_duel(games, sides, thread)?;
        Ok(DuelEvent::Began { duel, rival, thread: challenge.thread })
    }

    /// Refuses if duels are turned off, or if the player is already in a duel.
    fn check_can_start_duel(&self, duels: &Duels, player: &Player) -> Result<(), DuelRefusal> {
        if !self.settings.duels.enabled {
            return Err(DuelRefusal::TurnedOff);
        }
        match duels.of(player) {
            Some(duel) => Err(DuelRefusal::AlreadyDuelling { duel: duel.number }),
            None => Ok(()),
        }
    }

    /// Refuses if the player cannot start a duel, or already has an open challenge.
    fn check_may_challenge(&self, duels: &Duels, player: &Player) -> Result<(), DuelRefusal> {
        self.check_can_start_duel(duels, player)?;
        match duels.challenge_of(player) {
            Some(_) => Err(DuelRefusal::AlreadyChallenging),
            None => Ok(()),
        }
    }

    /// Makes room for one more duel or challenge, or refuses if there is none to make. At the limit
    /// it ends the oldest idle duel, or else drops the oldest challenge if `displacing` allows
    /// that.
    fn make_room(&mut self, games: &mut Games, evictable: Evictable) -> Result<(), NotPlayed> {
        let duels = &mut games.state.duels;
        let taken = duels.live.len() + duels.challenges.len();
        let max = self.settings.duels.max;
        if taken < max {
            return Ok(());
        }
        if taken > max {
            return Err(DuelRefusal::Full { max }.into());
        }
        let is_idle = |duel: &&Duel| {
            duel.is_unplayed() && self.now.duration_since(duel.moved) >= IDLE_GRACE_PERIOD
        };
        if let Some(duel) = duels.live.iter().find(is_idle).cloned() {
            self.end_abandoned_duel(games, duel)?;
        } else if evictable == Evictable::UnplayedDuelsAndChallenges && !duels.challenges.is_empty()
        {
            duels.challenges.remove(0);
        } else {
            return Err(DuelRefusal::Full { max }.into());
        }
        Ok(())
    }
}

/// Refuses a duel's command that was typed under the shared game.
pub(super) fn check_is_about_duels(asked: PlayerRequest) -> Result<(), DuelRefusal> {
    let is_under_the_shared_game =
        asked.request.is_comment() && matches!(asked.origin, None | Some(Origin::Game(_)));
    if is_under_the_shared_game { Err(DuelRefusal::NotInThisThread) } else { Ok(()) }
}

/// Returns the open challenge that the player is looking at, or else the one in the request's own
/// thread.
pub(super) fn challenge_shown(duels: &Duels, asked: PlayerRequest) -> Option<Challenge> {
    let thread = match asked.origin {
        Some(Origin::Challenge(thread)) => thread,
        _ => asked.request.thread()?,
    };
    duels.challenge_in(thread).cloned()
}
