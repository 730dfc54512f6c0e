//! What a shot, and the end of a game, add to the scores and totals. The referee keeps the books
//! with this, and the audit keeps them over again.

use super::{
    Contender, Duel, Ending, Finished, Game, Medal, Move, Round, Score, Standings, State,
    state::{Best, Previous},
};
use crate::{
    engine::Level,
    game::{Outcome, Side},
};

/// Counts the last of these moves of a shared game, and gives the medals that it earns.
pub fn shot(
    state: &mut State,
    standings: &mut Standings,
    round: &Round,
    moves: usize,
) -> Vec<Medal> {
    let moves: Vec<_> = round.moves().take(moves).collect();
    let Some(played) = moves.last() else { return Vec::new() };
    let is_hit = |played: &Move| played.shot.outcome != Outcome::Miss;
    let score = standings.edit(played.player);
    let before = score.ranked_hits();

    state.shots = state.shots.saturating_add(1);
    add(&mut score.shots, true);
    add(&mut score.hits, is_hit(played));
    add(&mut score.sinkings, played.sank.is_some());
    score.streak = if is_hit(played) { score.streak.saturating_add(1) } else { 0 };
    score.best_streak = score.best_streak.max(score.streak);
    if before != Some(score.hits) {
        score.since = state.shots;
    }
    state.ranks.shift(before, score.hits);

    let sinkings = || moves.iter().filter(|played| played.sank.is_some());
    let is_long = played.odds.is_some_and(|odds| odds.chance <= Medal::LONG_ODDS);
    let deeds = [
        (Medal::FirstBlood, is_hit(played) && moves.iter().filter(|m| is_hit(m)).count() == 1),
        (Medal::FinishingShot, sinkings().count() == round.sight().rules().goal()),
        (Medal::LongShot, is_hit(played) && is_long),
        (Medal::HotStreak, score.streak >= Medal::STREAK),
        (
            Medal::Wrecker,
            sinkings().filter(|m| m.player.is(played.player)).count() >= Medal::WRECKS,
        ),
        (Medal::OldSalt, score.shots >= Medal::VOYAGE),
    ];
    award(score, deeds)
}

/// Counts a finished game, and gives the medals that a duel's winner earns.
pub fn finish(state: &mut State, standings: &mut Standings, finished: &Finished) -> Vec<Medal> {
    state.replays = finished.replay;
    match &finished.game {
        Game::Shared(round) => {
            shared(state, round, finished.replay);
            Vec::new()
        }
        Game::Duel { duel, winner, ending } => self::duel(state, standings, duel, *winner, *ending),
    }
}

fn shared(state: &mut State, round: &Round, replay: u32) {
    state.previous = Some(Previous { replay, round: round.clone() });
    let Some(last) = round.winning_move() else { return };
    state.games = state.games.saturating_add(1);
    let (shots, rules) = (round.sight().shots().len(), round.sight().rules());
    if state.best.as_ref().is_none_or(|best| shots < best.shots || best.rules != *rules) {
        let (game, winner) = (round.number(), last.player.clone());
        state.best = Some(Best { replay, game, shots, winner, rules: rules.clone() });
    }
}

fn duel(
    state: &mut State,
    standings: &mut Standings,
    duel: &Duel,
    winner: Side,
    ending: Ending,
) -> Vec<Medal> {
    let mut medals = Vec::new();
    for side in Side::BOTH {
        let Some(player) = duel.contender(side).person() else { continue };
        let score = standings.edit(player);
        let before = score.ranked_wins();
        add(&mut score.duels_won, side == winner);
        add(&mut score.duels_lost, side != winner);
        state.duels.ranks.shift(before, score.duels_won);
        state.duels.rank(score);

        if side == winner && ending == Ending::Sunk {
            let loser = duel.contender(side.other());
            let deeds = [
                (Medal::Duellist, loser.person().is_some()),
                (Medal::GiantKiller, *loser == Contender::Computer(Level::Hard)),
            ];
            medals = award(score, deeds);
        }
    }
    medals
}

/// Gives those that are new.
fn award(score: &mut Score, deeds: impl IntoIterator<Item = (Medal, bool)>) -> Vec<Medal> {
    let earned = deeds.into_iter().filter_map(|(medal, is_done)| is_done.then_some(medal));
    earned.filter(|&medal| score.medals.insert(medal)).collect()
}

/// A stored count could be any number at all.
fn add(count: &mut u64, one_more: bool) {
    *count = count.saturating_add(one_more.into());
}
