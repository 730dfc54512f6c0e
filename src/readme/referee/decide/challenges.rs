//! Making, accepting and withdrawing challenges.

use jiff::SignedDuration;
use rand::Rng;

use super::{Asked, Games, NotPlayed, Referee};
use crate::{
    engine::Level,
    readme::referee::{
        Challenge, Contender, Duel, DuelEvent, DuelRefusal, IssueNumber, LastDuel, Origin, Player,
        duels::Duels,
    },
};

/// How long a duel in which nobody has played is sure of its place.
const IDLE: SignedDuration = SignedDuration::from_hours(24);

/// What gives way to a newcomer when there is no room.
#[derive(PartialEq)]
enum Displacing {
    UnplayedDuels,
    /// Challenges that nobody takes up must not keep out a duel that can start at once.
    ChallengesToo,
}

impl<R: Rng> Referee<'_, R> {
    pub(super) fn challenge_computer(
        &mut self,
        games: &mut Games,
        asked: Asked,
        level: Level,
    ) -> Result<DuelEvent, NotPlayed> {
        self.check_may_challenge(&games.state.duels, asked.player)?;
        self.make_room(games, Displacing::ChallengesToo)?;
        let (rival, thread) = (Contender::Computer(level), asked.request.thread());
        let duel =
            self.begin(games, [Contender::Person(asked.player.clone()), rival.clone()], thread)?;
        Ok(DuelEvent::Began { duel, rival, thread: None })
    }

    /// Challenges one account, or anyone. Two who name each other have agreed to play.
    pub(super) fn challenge(
        &mut self,
        games: &mut Games,
        asked: Asked,
        rival: Option<Player>,
        thread: Option<IssueNumber>,
    ) -> Result<DuelEvent, NotPlayed> {
        let (duels, player) = (&games.state.duels, asked.player);
        let challenge = Challenge { player: player.clone(), since: self.now, rival, thread };
        let is_mutual = |other: &&Challenge| other.names(player) && challenge.names(&other.player);
        if let Some(theirs) = duels.challenges.iter().find(is_mutual).cloned() {
            return self.accept(games, asked, Some(theirs));
        }
        self.check_may_challenge(duels, player)?;
        if thread.is_some_and(|thread| duels.challenge_in(thread).is_some()) {
            return Err(DuelRefusal::ThreadIsTaken.into());
        }
        if challenge.names(player) {
            return Err(DuelRefusal::OwnChallenge.into());
        }
        self.make_room(games, Displacing::UnplayedDuels)?;
        games.state.duels.challenges.push(challenge);
        Ok(DuelEvent::Challenged { thread })
    }

    /// Challenges the rival of the player's last duel, provided that the request was made for that duel.
    pub(super) fn rematch(
        &mut self,
        games: &mut Games,
        asked: Asked,
    ) -> Result<DuelEvent, NotPlayed> {
        let (duels, own_thread) = (&games.state.duels, asked.request.thread());

        self.check_is_free(duels, asked.player)?;
        let offered = challenge_shown(duels, asked).filter(|offered| offered.names(asked.player));
        if offered.is_some() {
            return self.accept(games, asked, offered);
        }
        let last = games.standings.of(asked.player)?.and_then(|score| score.last_duel.clone());
        // A link under the boards of one duel must not start a rematch of another.
        let is_meant = |last: &LastDuel| match asked.origin {
            Some(Origin::Duel(shown)) => shown == last.number || asked.request.is_a_comment(),
            _ => true,
        };
        let last = last.filter(is_meant).ok_or(DuelRefusal::NoRematch)?;
        match last.rival {
            Contender::Computer(level) => self.challenge_computer(games, asked, level),
            Contender::Person(rival) => {
                // Their own score has their latest login. The old one may now be a stranger's.
                let latest =
                    games.standings.of(&rival).ok().flatten().map(|score| score.player.clone());
                self.challenge(games, asked, latest.or(Some(rival)), own_thread)
            }
        }
    }

    pub(super) fn accept_from(
        &mut self,
        games: &mut Games,
        asked: Asked,
        login: &str,
    ) -> Result<DuelEvent, NotPlayed> {
        let mut challenges = games.state.duels.challenges.iter();
        let challenge =
            challenges.find(|challenge| challenge.player.is_named_in_a_title(login)).cloned();
        self.accept(games, asked, challenge)
    }

    pub(super) fn accept_here(
        &mut self,
        games: &mut Games,
        asked: Asked,
    ) -> Result<DuelEvent, NotPlayed> {
        self.accept(games, asked, challenge_shown(&games.state.duels, asked))
    }

    /// Starts the duel of a challenge. A challenge of the player's own goes, since they now have a duel.
    fn accept(
        &mut self,
        games: &mut Games,
        asked: Asked,
        challenge: Option<Challenge>,
    ) -> Result<DuelEvent, NotPlayed> {
        let (duels, player) = (&mut games.state.duels, asked.player);
        self.check_is_free(duels, player)?;
        let challenge = challenge.ok_or(DuelRefusal::NoSuchChallenge)?;
        if challenge.player.is(player) {
            return Err(DuelRefusal::OwnChallenge.into());
        }
        if challenge.rival.is_some() && !challenge.names(player) {
            return Err(DuelRefusal::NotTheRival.into());
        }
        duels.withdraw(&challenge.player);
        duels.withdraw(player);
        let (rival, thread) =
            (Contender::Person(challenge.player), asked.request.thread().or(challenge.thread));
        let duel = self.begin(games, [rival.clone(), Contender::Person(player.clone())], thread)?;
        Ok(DuelEvent::Began { duel, rival, thread: challenge.thread })
    }

    fn check_is_free(&self, duels: &Duels, player: &Player) -> Result<(), DuelRefusal> {
        match duels.of(player) {
            _ if !self.settings.duels.enabled => Err(DuelRefusal::TurnedOff),
            Some(duel) => Err(DuelRefusal::AlreadyDuelling { duel: duel.number }),
            None => Ok(()),
        }
    }

    fn check_may_challenge(&self, duels: &Duels, player: &Player) -> Result<(), DuelRefusal> {
        self.check_is_free(duels, player)?;
        match duels.challenge_of(player) {
            Some(_) => Err(DuelRefusal::AlreadyChallenging),
            None => Ok(()),
        }
    }

    /// Makes room for one more duel or challenge. Of those that can give way, the oldest does.
    fn make_room(&mut self, games: &mut Games, displacing: Displacing) -> Result<(), NotPlayed> {
        let duels = &mut games.state.duels;
        let (taken, max) = (duels.live.len() + duels.challenges.len(), self.settings.duels.max);
        let is_idle =
            |duel: &&Duel| duel.is_unplayed() && self.now.duration_since(duel.moved) >= IDLE;
        let unplayed = duels.live.iter().find(is_idle).cloned();
        let may_drop_a_challenge =
            displacing == Displacing::ChallengesToo && !duels.challenges.is_empty();
        match unplayed {
            _ if taken < max => {}
            Some(duel) if taken == max => self.end_as_left(games, duel)?,
            None if taken == max && may_drop_a_challenge => drop(duels.challenges.remove(0)),
            _ => return Err(DuelRefusal::Full { max }.into()),
        }
        Ok(())
    }
}

/// Refuses a duel's command that was typed under the shared game.
pub(super) fn check_is_about_duels(asked: Asked) -> Result<(), DuelRefusal> {
    let is_under_the_shared_game =
        asked.request.is_a_comment() && matches!(asked.origin, None | Some(Origin::Game(_)));
    if is_under_the_shared_game { Err(DuelRefusal::NotInThisThread) } else { Ok(()) }
}

/// The open challenge that the player is looking at, or else the one in the request's own thread.
pub(super) fn challenge_shown(duels: &Duels, asked: Asked) -> Option<Challenge> {
    let thread = match asked.origin {
        Some(Origin::Challenge(thread)) => thread,
        _ => asked.request.thread()?,
    };
    duels.challenge_in(thread).cloned()
}
