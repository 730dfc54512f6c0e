//! Adds shots and finished games to the scores and totals. The referee counts with these functions,
//! and the audit uses them to recount.

use super::{
    Contender, Ending, Finished, Game, LastDuel, Medal, Move, RankedDuellist, Score,
    ScoreNotLoaded, SharedGame, Standings, State,
    state::{BestGame, PreviousGame},
};
use crate::{
    engine::Level,
    game::{Outcome, Side, Sinking},
};

/// Adds move number `moves` of a shared game, counted from 1, to the scores and totals. Returns the
/// medals that the move earns. The scout's moves are not counted.
pub fn count_shot(
    state: &mut State,
    standings: &mut Standings,
    shared: &SharedGame,
    moves: usize,
) -> Result<Vec<Medal>, ScoreNotLoaded> {
    let mut moves: Vec<_> = shared.moves().take(moves).collect();
    let Some(played) = &moves.last().copied() else { return Ok(Vec::new()) };
    if played.player.is_the_scout() {
        return Ok(Vec::new());
    }
    moves.retain(|played| !played.player.is_the_scout());
    let is_hit = |played: &Move| played.shot.outcome != Outcome::Miss;
    let score = standings.edit(played.player)?;
    let before = score.ranked_hits();

    state.shots = state.shots.saturating_add(1);
    increment_if(&mut score.shots, true);
    increment_if(&mut score.hits, is_hit(played));
    increment_if(&mut score.sinkings, played.sank.is_some());
    score.streak = if is_hit(played) { score.streak.saturating_add(1) } else { 0 };
    score.best_streak = score.best_streak.max(score.streak);
    if before != Some(score.hits) {
        score.since = state.shots;
    }
    state.ranks.move_player(before, score.hits);

    let is_their_first =
        moves.iter().filter(|earlier| earlier.player.is(played.player)).count() == 1;
    if is_their_first && let Some(games) = &mut score.games {
        games.shared.push(state.games_finished.saturating_add(1));
    }
    state.seasons.count_shot(score, is_hit(played), state.shots);

    let hits_in_game = moves.iter().filter(|earlier| is_hit(earlier)).count();
    let sinkings: Vec<_> = moves.iter().filter(|earlier| earlier.sank.is_some()).collect();
    let own_sinkings = sinkings.iter().filter(|sinking| sinking.player.is(played.player)).count();
    let is_long = played.odds.is_some_and(|odds| odds.chance <= Medal::LONG_SHOT_CHANCE);
    let conditions = [
        (Medal::FirstBlood, is_hit(played) && hits_in_game == 1),
        (Medal::FinishingShot, sinkings.len() == shared.sight().rules().goal()),
        (Medal::LongShot, is_hit(played) && is_long),
        (Medal::HotStreak, score.streak >= Medal::STREAK),
        (Medal::Wrecker, own_sinkings >= Medal::SINKINGS),
        (Medal::OldSalt, score.shots >= Medal::SHOTS),
    ];
    Ok(award(score, conditions))
}

/// Adds a finished game to the scores and totals. Returns the medals that a duel's winner earns.
pub fn count_finished_game(
    state: &mut State,
    standings: &mut Standings,
    finished: &Finished,
) -> Result<Vec<Medal>, ScoreNotLoaded> {
    state.games_finished = finished.replay;
    match &finished.game {
        Game::Shared(shared) => {
            finish_shared(state, shared, finished);
            Ok(Vec::new())
        }
        Game::Duel { .. } => finish_duel(state, standings, finished),
    }
}

fn finish_shared(state: &mut State, shared: &SharedGame, finished: &Finished) {
    let replay = finished.replay;
    let rules = shared.sight().rules();
    let fleet = if rules.sinking() == Sinking::Named {
        finished.fleets.first().map(|fleet| fleet.ships.clone())
    } else {
        None
    };
    state.previous = Some(PreviousGame { replay, shared: shared.clone(), fleet });
    let Some(last) = shared.winning_move() else { return };
    state.games_won = state.games_won.saturating_add(1);
    let shots = shared.sight().shots().len();
    if state.best.as_ref().is_none_or(|best| shots < best.shots || best.rules != *rules) {
        let game = shared.number();
        let winner = last.player.clone();
        state.best = Some(BestGame { replay, game, shots, winner, rules: rules.clone() });
    }
}

fn finish_duel(
    state: &mut State,
    standings: &mut Standings,
    finished: &Finished,
) -> Result<Vec<Medal>, ScoreNotLoaded> {
    let Game::Duel { ref duel, winner, ending, is_win_unranked } = finished.game else {
        return Ok(Vec::new());
    };
    let mut medals = Vec::new();
    for side in Side::BOTH {
        let Some(player) = duel.contender(side).person() else { continue };
        let score = standings.edit(player)?;
        let rival = duel.contender(side.other()).clone();
        let won = side == winner;
        score.last_duel = Some(LastDuel {
            number: duel.number,
            replay: finished.replay,
            thread: duel.thread,
            rival,
            won,
            ending,
        });
        if let Some(games) = &mut score.games {
            games.duels.push(finished.replay);
        }
        if won && is_win_unranked {
            continue;
        }
        let before = score.ranked_wins();
        increment_if(&mut score.duels_won, won);
        increment_if(&mut score.duels_lost, !won);
        state.duels.ranks.move_player(before, score.duels_won);
        state.duels.champions.update(RankedDuellist {
            player: score.player.clone(),
            won: score.duels_won,
            lost: score.duels_lost,
        });

        if won && ending == Ending::Sunk {
            let loser = duel.contender(side.other());
            let conditions = [
                (Medal::Duellist, loser.person().is_some()),
                (Medal::GiantKiller, *loser == Contender::Computer(Level::Hard)),
            ];
            medals = award(score, conditions);
        }
    }
    Ok(medals)
}

/// Awards the medals whose conditions are `true`, and returns those that are new to the player.
fn award(score: &mut Score, conditions: impl IntoIterator<Item = (Medal, bool)>) -> Vec<Medal> {
    let mut new_medals = Vec::new();
    for (medal, is_earned) in conditions {
        if is_earned && score.medals.insert(medal) {
            new_medals.push(medal);
        }
    }
    new_medals
}

/// Adds one to `count` if `condition` is `true`. The addition saturates, because a stored count
/// could be any number.
fn increment_if(count: &mut u64, condition: bool) {
    *count = count.saturating_add(condition.into());
}
