//! Playing and ending duels.

use std::collections::btree_map::Entry;

use jiff::Timestamp;
use rand::Rng;

use super::{
    Asked, DuelFleets, Games, NotPlayed, Referee, RefereeError,
    challenges::{challenge_shown, check_is_about_duels},
    sort_list,
};
use crate::{
    game::{Battle, Fleet, Side, deal},
    readme::referee::{
        Address, Challenge, Contender, Duel, DuelCommand, DuelEnd, DuelEvent, DuelRefusal, Ending,
        Game, IssueNumber, Origin, Player, Refusal, Report, Ruling, Target, duels::Duels,
    },
};

impl<R: Rng> Referee<'_, R> {
    /// Ends what had been left too long by this time. Whoever was to move loses.
    pub(super) fn lapse(&mut self, games: &mut Games, at: Timestamp) -> Result<(), RefereeError> {
        let is_stopped = self.settings.is_paused
            || self.settings.starts_after(self.now).is_some()
            || self.settings.ended_by(self.now).is_some();
        let stopped_at = is_stopped.then(|| self.settings.within_play(self.now));
        games.state.duels.keep_time(stopped_at, self.now);
        let at = at.min(self.known_until).min(self.now);
        games.state.duels.challenges.retain(|Challenge { player, since, .. }| {
            self.settings.duels.enabled
                && !self.settings.blocks(player)
                && !self.settings.is_overdue(*since, at)
        });
        let overdue =
            games.state.duels.live.iter().filter(|duel| self.settings.is_overdue(duel.moved, at));
        for duel in overdue.cloned().collect::<Vec<_>>() {
            self.end_as_left(games, duel)?;
        }
        Ok(())
    }

    /// Ends a duel that has been left, or calls it off if nobody has fired, and has its players told.
    pub(super) fn end_as_left(
        &mut self,
        games: &mut Games,
        duel: Duel,
    ) -> Result<(), RefereeError> {
        let (number, idle) = (duel.number, duel.battle().turn());
        let sides = [idle, idle.other()].map(|side| duel.contender(side).clone());
        let address =
            duel.thread.map(|thread| Address { lapse: Some(number), ..Address::of_issue(thread) });
        let replay = if duel.battle().shots().is_empty() {
            games.state.duels.call_off(number);
            None
        } else {
            Some(self.end(games, idle, duel, Ending::Lapsed)?.replay)
        };
        let ruling = Ruling::Lapsed { duel: number, sides, replay };
        let report =
            Report { player: None, shows: None, is_first: false, next_shot_at: None, ruling };
        games.notices.push((address, report));
        Ok(())
    }

    pub(super) fn duel(
        &mut self,
        games: &mut Games,
        asked: Asked,
        command: &DuelCommand,
    ) -> Result<DuelEvent, NotPlayed> {
        let thread = asked.request.thread();
        match command {
            DuelCommand::ChallengeComputer(level) => self.challenge_computer(games, asked, *level),
            DuelCommand::ChallengeAnyone => self.challenge(games, asked, None, thread),
            DuelCommand::ChallengeRival(login) => self.challenge(
                games,
                asked,
                Some(Player { login: login.clone(), id: None }),
                thread,
            ),
            DuelCommand::Rematch => self.rematch(games, asked),
            DuelCommand::Accept(login) => self.accept_from(games, asked, login),
            DuelCommand::AcceptHere | DuelCommand::Yes => self.accept_here(games, asked),
            DuelCommand::Fire(target) => {
                check_is_about_duels(asked)?;
                // A click fires now or not at all. Only a comment's squares wait for their turns.
                let (duel, side) = own_duel(&games.state.duels, asked)?;
                if duel.battle().turn() != side {
                    return Err(DuelRefusal::OutOfTurn.into());
                }
                self.give_orders(games, asked, std::slice::from_ref(target))
            }
            DuelCommand::Place(ships) => self.place(games, asked, Some(ships)),
            DuelCommand::Shuffle => self.place(games, asked, None),
            DuelCommand::Resign => self.resign(games, asked),
        }
    }

    /// Starts a duel, and gives its number.
    pub(super) fn begin(
        &mut self,
        games: &mut Games,
        sides: [Contender; 2],
        thread: Option<IssueNumber>,
    ) -> Result<u32, RefereeError> {
        let duels = &mut games.state.duels;
        duels.begun = duels.begun.saturating_add(1);
        let battle = Battle::new(self.settings.rules.clone(), self.settings.duels.turns);
        let mut duel = Duel::new(duels.begun, sides, battle, self.now);
        duel.thread = thread;
        self.targets(&mut games.duel_fleets, &duel)?;
        duels.live.push(duel);
        Ok(duels.begun)
    }

    /// Makes these squares the player's orders, and fires those of both sides as their turns come.
    pub(super) fn give_orders(
        &mut self,
        games: &mut Games,
        asked: Asked,
        targets: &[Target],
    ) -> Result<DuelEvent, NotPlayed> {
        let (mut duel, side) = own_duel(&games.state.duels, asked)?;
        let (cells, spent) = sort_list(targets, duel.battle().sight(side))
            .map_err(|target| DuelRefusal::OffBoard { target: target.to_string() })?;
        match (cells.as_slice(), spent.as_slice()) {
            ([], &[cell]) => return Err(DuelRefusal::Repeat { cell }.into()),
            ([], _) => return Err(Refusal::AllSpent.into()),
            _ => {}
        }
        let comment = asked.request.comment();
        // GitHub can list a comment late. Between people, a list takes the place of older ones.
        if comment.is_some() && comment < duel.lists[side.index()] && duel.is_between_people() {
            return Err(DuelRefusal::Superseded.into());
        }
        duel.lists[side.index()] = comment.max(duel.lists[side.index()]);
        let (fleets, volley) = (self.targets(&mut games.duel_fleets, &duel)?, cells.len());
        let replaced = duel.give_orders(side, cells);
        let mut fired = duel.fire_orders(&fleets, volley, self.rng);
        let [shots, answers] =
            [side, side.other()].map(|side| std::mem::take(&mut fired[side.index()]));
        if !shots.is_empty() {
            // From now and not from the request, since the rival has not been told before.
            duel.moved = self.now;
        }
        duel.thread = asked.request.thread().or(duel.thread);

        let number = duel.number;
        games.state.duels.update(&duel);
        let winner = duel.battle().winner();
        let end =
            winner.map(|winner| self.end(games, winner.other(), duel, Ending::Sunk)).transpose()?;
        Ok(DuelEvent::Fired { duel: number, shots, answers, spent, replaced, end })
    }

    /// Gives up a duel or withdraws a challenge, whichever the request was made for: an old link to
    /// do the one must never do the other.
    fn resign(&mut self, games: &mut Games, asked: Asked) -> Result<DuelEvent, NotPlayed> {
        let (duels, player) = (&mut games.state.duels, asked.player);
        check_is_about_duels(asked)?;
        let withdraws = match asked.origin {
            Some(Origin::Duel(_)) => false,
            Some(Origin::Challenge(_)) => {
                challenge_shown(duels, asked)
                    .filter(|shown| shown.player.is(player))
                    .ok_or(DuelRefusal::NotChallenging)?;
                true
            }
            None | Some(Origin::Game(_)) => duels.challenge_of(player).is_some(),
        };
        if withdraws {
            duels.withdraw(player);
            return Ok(DuelEvent::Withdrew);
        }
        let (duel, side) = own_duel(duels, asked)?;
        Ok(self.give_up(games, duel, side)?)
    }

    /// Ends a duel as lost by this side, or calls it off if nobody has fired.
    pub(super) fn give_up(
        &mut self,
        games: &mut Games,
        duel: Duel,
        side: Side,
    ) -> Result<DuelEvent, RefereeError> {
        let number = duel.number;
        if duel.battle().shots().is_empty() {
            games.state.duels.call_off(number);
            return Ok(DuelEvent::CalledOff {
                duel: number,
                rival: duel.contender(side.other()).clone(),
            });
        }
        Ok(DuelEvent::Resigned {
            duel: number,
            end: self.end(games, side, duel, Ending::Resigned)?,
        })
    }

    fn end(
        &mut self,
        games: &mut Games,
        loser: Side,
        duel: Duel,
        ending: Ending,
    ) -> Result<DuelEnd, RefereeError> {
        let targets = self.targets(&mut games.duel_fleets, &duel)?;
        games.duel_fleets.remove(&duel.number);
        games.state.duels.live.retain(|live| live.number != duel.number);
        let is_won_by_a_person = duel.contender(loser.other()).person().is_some();
        let is_win_unranked = is_won_by_a_person && ending != Ending::Sunk && !duel.had_real_play();
        let game =
            Game::Duel { duel: Box::new(duel), winner: loser.other(), ending, is_win_unranked };
        let (replay, medals) = self.finish(games, game, &targets)?;
        Ok(DuelEnd { replay, medals })
    }

    /// The fleet that each side fires at, dealt now if it was not before.
    pub(super) fn targets(
        &mut self,
        fleets: &mut DuelFleets,
        duel: &Duel,
    ) -> Result<[Fleet; 2], RefereeError> {
        let mut dealt =
            |side| deal(duel.battle().sight(side), self.rng).map_err(RefereeError::DuelFleet);
        let targets = match fleets.entry(duel.number) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert([dealt(Side::First)?, dealt(Side::Second)?]),
        };
        if let Some(own) = duel.open_fleet() {
            targets[Side::Second.index()].clone_from(own);
        }
        Ok(targets.clone())
    }
}

/// A copy of the player's duel, and their side, unless the request was made for another duel.
pub(super) fn own_duel(duels: &Duels, asked: Asked) -> Result<(Duel, Side), DuelRefusal> {
    let duel = match asked.origin {
        Some(Origin::Duel(duel)) => duels.numbered(duel).ok_or(DuelRefusal::Over { duel })?,
        Some(Origin::Challenge(thread)) if duels.challenge_in(thread).is_some() => {
            return Err(DuelRefusal::NotBegun);
        }
        Some(Origin::Challenge(_)) => return Err(DuelRefusal::NotInThisThread),
        None | Some(Origin::Game(_)) => duels.of(asked.player).ok_or(DuelRefusal::NoDuel)?,
    };
    let side = duel.side_of(asked.player).ok_or(DuelRefusal::NotYours { duel: duel.number })?;
    Ok((duel.clone(), side))
}
