//! Plays and ends duels.

use std::collections::btree_map::Entry;

use jiff::Timestamp;
use rand::Rng;

use super::{
    DuelFleets, Games, NotPlayed, PlayerRequest, Referee, RefereeError,
    challenges::{challenge_shown, check_is_about_duels},
    split_unfired_and_spent,
};
use crate::{
    game::{Battle, Fleet, Side, deal},
    readme::referee::{
        Address, Challenge, Contender, Duel, DuelCommand, DuelEnd, DuelEvent, DuelRefusal, Ending,
        Game, IssueNumber, Origin, Player, Refusal, Report, Ruling, Target, duels::Duels,
    },
};

impl<R: Rng> Referee<'_, R> {
    /// Ends the duels and drops the challenges that have timed out by the time `at`. In a duel, the
    /// side that was to move loses. Challenges are also dropped if duels are turned off, or if the
    /// challenger is blocked.
    pub(super) fn expire_overdue(
        &mut self,
        games: &mut Games,
        at: Timestamp,
    ) -> Result<(), RefereeError> {
        let is_stopped = self.settings.is_paused
            || self.settings.starts_after(self.now).is_some()
            || self.settings.ended_by(self.now).is_some();
        let stopped_at = is_stopped.then(|| self.settings.clamp_to_end(self.now));
        games.state.duels.pause_or_resume_clocks(stopped_at, self.now);
        let at = at.min(self.all_read_until).min(self.now);
        games.state.duels.challenges.retain(|Challenge { player, since, .. }| {
            self.settings.duels.enabled
                && !self.settings.blocks(player)
                && !self.settings.is_overdue(*since, at)
        });
        let mut overdue = Vec::new();
        for duel in &games.state.duels.live {
            if self.settings.is_overdue(duel.moved, at) {
                overdue.push(duel.clone());
            }
        }
        for duel in overdue {
            self.end_abandoned_duel(games, duel)?;
        }
        Ok(())
    }

    /// Ends an abandoned duel, and queues a notice for its players. The side that was to move
    /// loses, unless nobody has fired, in which case the duel is called off.
    pub(super) fn end_abandoned_duel(
        &mut self,
        games: &mut Games,
        duel: Duel,
    ) -> Result<(), RefereeError> {
        let number = duel.number;
        let idle = duel.battle().turn();
        let sides = [idle, idle.other()].map(|side| duel.contender(side).clone());
        let address =
            duel.thread.map(|thread| Address { lapse: Some(number), ..Address::of_issue(thread) });
        let replay = if duel.battle().shots().is_empty() {
            games.state.duels.call_off(number);
            None
        } else {
            Some(self.finish_duel(games, idle, duel, Ending::Lapsed)?.replay)
        };
        let ruling = Ruling::Lapsed { duel: number, sides, replay };
        let report =
            Report { player: None, shows: None, is_first: false, next_shot_at: None, ruling };
        games.notices.push((address, report));
        Ok(())
    }

    /// Plays a command about duels.
    pub(super) fn play_duel_command(
        &mut self,
        games: &mut Games,
        asked: PlayerRequest,
        command: &DuelCommand,
    ) -> Result<DuelEvent, NotPlayed> {
        let thread = asked.request.thread();
        match command {
            DuelCommand::ChallengeComputer(level) => self.challenge_computer(games, asked, *level),
            DuelCommand::ChallengeAnyone => self.challenge(games, asked, None, thread),
            DuelCommand::ChallengeRival(login) => {
                let rival = Player { login: login.clone(), id: None };
                self.challenge(games, asked, Some(rival), thread)
            }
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

    /// Starts a duel, and returns its number.
    pub(super) fn start_duel(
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
        self.target_fleets(&mut games.duel_fleets, &duel)?;
        duels.live.push(duel);
        Ok(duels.begun)
    }

    /// Makes these squares the player's orders, and fires those of both sides as their turns come.
    pub(super) fn give_orders(
        &mut self,
        games: &mut Games,
        asked: PlayerRequest,
        targets: &[Target],
    ) -> Result<DuelEvent, NotPlayed> {
        let (mut duel, side) = own_duel(&games.state.duels, asked)?;
        let (cells, spent) = split_unfired_and_spent(targets, duel.battle().sight(side))
            .map_err(|target| DuelRefusal::OffBoard { target: target.to_string() })?;
        match (cells.as_slice(), spent.as_slice()) {
            ([], &[cell]) => return Err(DuelRefusal::Repeat { cell }.into()),
            ([], _) => return Err(Refusal::AllSpent.into()),
            _ => {}
        }
        let comment = asked.request.comment();
        // GitHub can list a comment late. Between two people a newer list replaces older lists, so
        // an older list that arrives afterwards is refused.
        if comment.is_some() && comment < duel.lists[side.index()] && duel.is_between_people() {
            return Err(DuelRefusal::Superseded.into());
        }
        duel.lists[side.index()] = comment.max(duel.lists[side.index()]);
        let fleets = self.target_fleets(&mut games.duel_fleets, &duel)?;
        let volley = cells.len();
        let replaced = duel.give_orders(side, cells);
        let mut fired = duel.fire_orders(&fleets, volley, self.rng);
        let shots = std::mem::take(&mut fired[side.index()]);
        let answers = std::mem::take(&mut fired[side.other().index()]);
        if !shots.is_empty() {
            // The clock restarts now, and not at the time of the request, because the rival is told
            // of the shots only now.
            duel.moved = self.now;
        }
        duel.thread = asked.request.thread().or(duel.thread);

        let number = duel.number;
        games.state.duels.update(&duel);
        let end = match duel.battle().winner() {
            Some(winner) => Some(self.finish_duel(games, winner.other(), duel, Ending::Sunk)?),
            None => None,
        };
        Ok(DuelEvent::Fired { duel: number, shots, answers, spent, replaced, end })
    }

    /// Resigns a duel or withdraws a challenge, whichever the request was made for. An old link
    /// that withdraws a challenge must never resign a duel, or the other way round.
    fn resign(&mut self, games: &mut Games, asked: PlayerRequest) -> Result<DuelEvent, NotPlayed> {
        let duels = &mut games.state.duels;
        let player = asked.player;
        check_is_about_duels(asked)?;
        let withdraws = match asked.origin {
            Some(Origin::Duel(_)) => false,
            Some(Origin::Challenge(_)) => {
                let is_own =
                    challenge_shown(duels, asked).is_some_and(|shown| shown.player.is(player));
                if !is_own {
                    return Err(DuelRefusal::NotChallenging.into());
                }
                true
            }
            None | Some(Origin::Game(_)) => duels.challenge_of(player).is_some(),
        };
        if withdraws {
            duels.withdraw_challenge(player);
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
        let end = self.finish_duel(games, side, duel, Ending::Resigned)?;
        Ok(DuelEvent::Resigned { duel: number, end })
    }

    /// Removes a duel from the live duels, and records it as lost by `loser`.
    fn finish_duel(
        &mut self,
        games: &mut Games,
        loser: Side,
        duel: Duel,
        ending: Ending,
    ) -> Result<DuelEnd, RefereeError> {
        let targets = self.target_fleets(&mut games.duel_fleets, &duel)?;
        games.duel_fleets.remove(&duel.number);
        games.state.duels.live.retain(|live| live.number != duel.number);
        let is_won_by_a_person = duel.contender(loser.other()).person().is_some();
        let is_win_unranked =
            is_won_by_a_person && ending != Ending::Sunk && !duel.has_enough_shots_for_a_win();
        let game =
            Game::Duel { duel: Box::new(duel), winner: loser.other(), ending, is_win_unranked };
        let (replay, medals) = self.record_finished_game(games, game, &targets)?;
        Ok(DuelEnd { replay, medals })
    }

    /// Returns the fleet that each side fires at, and deals the fleets first if the duel has none.
    pub(super) fn target_fleets(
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

/// Returns a copy of the player's duel, and the player's side. Refuses if the player has no duel,
/// or if the request was made for another duel or for a challenge.
pub(super) fn own_duel(duels: &Duels, asked: PlayerRequest) -> Result<(Duel, Side), DuelRefusal> {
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
