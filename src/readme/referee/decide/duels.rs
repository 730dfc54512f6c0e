//! Starting, playing and ending duels.

use std::collections::btree_map::Entry;

use jiff::{SignedDuration, Timestamp};
use rand::Rng;

use super::{DuelFleets, Games, NotPlayed, Referee, RefereeError};
use crate::{
    game::{Battle, Fleet, Side, deal},
    readme::referee::{
        Contender, Duel, DuelCommand, DuelEnd, DuelEvent, DuelRefusal, Effect, Ending, Game,
        Origin, Player, Target,
        duels::{Challenge, Duels},
        title,
    },
};

impl<R: Rng> Referee<'_, R> {
    /// Ends what had been left too long by this time. Whoever was to move loses.
    pub fn lapse(&mut self, games: &mut Games, at: Timestamp) -> Result<(), RefereeError> {
        games.state.duels.challenges.retain(|Challenge { player, since }| {
            self.settings.duels.enabled
                && !self.settings.blocks(player)
                && !self.is_overdue(*since, at)
        });
        let overdue = games.state.duels.live.iter().filter(|duel| self.is_overdue(duel.moved, at));
        for duel in overdue.cloned().collect::<Vec<_>>() {
            let idle = duel.battle().turn();
            self.end(games, duel, idle, Ending::Lapsed, idle)?;
        }
        Ok(())
    }

    pub(super) fn is_overdue(&self, since: Timestamp, at: Timestamp) -> bool {
        at.duration_since(since) >= SignedDuration::from_hours(24 * self.settings.duels.days as i64)
    }

    pub(super) fn duel(
        &mut self,
        games: &mut Games,
        player: &Player,
        command: &DuelCommand,
        origin: Option<Origin>,
    ) -> Result<DuelEvent, NotPlayed> {
        let duels = &mut games.state.duels;
        let person = Contender::Person(player.clone());
        match command {
            DuelCommand::ChallengeComputer(level) => {
                self.check_may_challenge(duels, player)?;
                let rival = Contender::Computer(*level);
                Ok(DuelEvent::Began { duel: self.begin(games, [person, rival.clone()])?, rival })
            }
            DuelCommand::ChallengeAnyone => {
                self.check_may_challenge(duels, player)?;
                duels.challenges.push(Challenge { player: player.clone(), since: self.now });
                Ok(DuelEvent::Challenged { days: self.settings.duels.days })
            }
            DuelCommand::Accept(login) => {
                self.check_is_free(duels, player)?;
                let rival = Contender::Person(take_challenge(duels, player, login)?);
                Ok(DuelEvent::Began { duel: self.begin(games, [rival.clone(), person])?, rival })
            }
            DuelCommand::Fire(target) => {
                let (duel, side) = self.own_duel(duels, player, origin)?;
                self.fire(games, duel, side, target)
            }
            // The link to resign an old duel must not withdraw a new challenge.
            DuelCommand::Resign
                if duels.has_challenged(player) && !matches!(origin, Some(Origin::Duel(_))) =>
            {
                duels.withdraw(player);
                Ok(DuelEvent::Withdrew)
            }
            DuelCommand::Resign => {
                let (duel, side) = self.own_duel(duels, player, origin)?;
                let number = duel.number;
                Ok(DuelEvent::Resigned {
                    duel: number,
                    end: self.end(games, duel, side, Ending::Resigned, side)?,
                })
            }
        }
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
        let most = self.settings.duels.most;
        if duels.has_challenged(player) {
            Err(DuelRefusal::AlreadyChallenging)
        } else if duels.live.len() + duels.challenges.len() >= most {
            Err(DuelRefusal::Full { most })
        } else {
            Ok(())
        }
    }

    /// A copy of the player's duel, unless the link that they followed was made for another.
    fn own_duel(
        &self,
        duels: &Duels,
        player: &Player,
        origin: Option<Origin>,
    ) -> Result<(Duel, Side), DuelRefusal> {
        let days = self.settings.duels.days;
        let duel = match origin {
            Some(Origin::Duel(duel)) => {
                duels.numbered(duel).ok_or(DuelRefusal::Over { duel, days })?
            }
            _ => duels.of(player).ok_or(DuelRefusal::NoDuel { days })?,
        };
        let side = duel.side_of(player).ok_or(DuelRefusal::NotYours { duel: duel.number })?;
        Ok((duel.clone(), side))
    }

    /// Starts a duel, and gives its number.
    fn begin(&mut self, games: &mut Games, sides: [Contender; 2]) -> Result<u32, RefereeError> {
        let duels = &mut games.state.duels;
        duels.begun = duels.begun.saturating_add(1);
        let battle = Battle::new(self.settings.rules.clone(), self.settings.duels.turns);
        let duel = Duel::new(duels.begun, sides, battle, self.now);
        self.targets(&mut games.duel_fleets, &duel)?;
        duels.live.push(duel);
        Ok(duels.begun)
    }

    fn fire(
        &mut self,
        games: &mut Games,
        mut duel: Duel,
        side: Side,
        target: &Target,
    ) -> Result<DuelEvent, NotPlayed> {
        if duel.battle().turn() != side {
            return Err(DuelRefusal::OutOfTurn.into());
        }
        let off_board = || DuelRefusal::OffBoard { target: target.to_string() };
        let cell = target.on(duel.battle().rules().grid()).ok_or_else(off_board)?;
        let targets = self.targets(&mut games.duel_fleets, &duel)?;
        let (shot, odds) =
            duel.fire(&targets, cell, self.rng).map_err(|_| DuelRefusal::Repeat { cell })?;
        let effect = Effect::of(shot.outcome, duel.battle().sight(side));
        let mut answers = Vec::new();
        while let Some(answer) = duel.answer(&targets, self.rng) {
            answers
                .push((answer.cell, Effect::of(answer.outcome, duel.battle().sight(side.other()))));
        }
        // From now and not from the request, since the rival has not been told before.
        duel.moved = self.now;

        let number = duel.number;
        if let Some(live) = games.state.duels.live.iter_mut().find(|live| live.number == number) {
            live.clone_from(&duel);
        }
        let winner = duel.battle().winner();
        let end = winner.map(|winner| self.end(games, duel, winner.other(), Ending::Sunk, side));
        Ok(DuelEvent::Fired { duel: number, cell, effect, odds, answers, end: end.transpose()? })
    }

    /// Ends a duel, and gives its end as the side `told` is to hear of it.
    fn end(
        &mut self,
        games: &mut Games,
        duel: Duel,
        loser: Side,
        ending: Ending,
        told: Side,
    ) -> Result<DuelEnd, RefereeError> {
        let targets = self.targets(&mut games.duel_fleets, &duel)?;
        games.duel_fleets.remove(&duel.number);
        games.state.duels.live.retain(|live| live.number != duel.number);
        let rival = duel.contender(told.other()).clone();
        let game = Game::Duel { duel: Box::new(duel), winner: loser.other(), ending };
        let (replay, medals) = self.finish(games, game, &targets)?;
        Ok(DuelEnd { rival, replay, medals })
    }

    fn targets(
        &mut self,
        fleets: &mut DuelFleets,
        duel: &Duel,
    ) -> Result<[Fleet; 2], RefereeError> {
        let mut dealt =
            |side| deal(duel.battle().sight(side), self.rng).map_err(RefereeError::DuelFleet);
        Ok(match fleets.entry(duel.number) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(place) => {
                place.insert([dealt(Side::First)?, dealt(Side::Second)?]).clone()
            }
        })
    }
}

/// Removes the challenge of this login, and any of the player's own, and gives the challenger.
fn take_challenge(duels: &mut Duels, player: &Player, login: &str) -> Result<Player, DuelRefusal> {
    let mut challengers = duels.challenges.iter().map(|challenge| &challenge.player);
    let challenger =
        challengers.find(|challenger| title::rival::as_read(&challenger.login) == login);
    let challenger = challenger.cloned().ok_or(DuelRefusal::NoSuchChallenge)?;
    if challenger.is(player) {
        return Err(DuelRefusal::OwnChallenge);
    }
    duels.withdraw(&challenger);
    duels.withdraw(player);
    Ok(challenger)
}
