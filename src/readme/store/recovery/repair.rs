//! Turns inconsistent or incomplete records into a game that can continue.
//!
//! The stored games are trusted most, and everything is recounted from them. If a score has more
//! hits or shots than the games account for, the excess becomes an opening balance, so no player
//! loses any.

use std::cmp::Reverse;

use jiff::Timestamp;
use rand::Rng;

use super::audit::{is_valid, recount};
use crate::{
    game::{Rules, Side, deal},
    readme::referee::{
        Duels, Finished, Game, Opening, OpeningScore, Player, Score, ScoreNotLoaded, SharedGame,
        State,
    },
};

/// Returns a replacement for a lost state, which continues from these finished games.
pub fn replacement_state(games: &[Finished], rules: Rules, now: Timestamp) -> State {
    let mut last_shared = 0;
    let mut duels = Duels::default();
    for finished in games {
        match &finished.game {
            Game::Shared(game) => last_shared = game.number().max(last_shared),
            Game::Duel { duel, .. } => duels.begun = duel.number.max(duels.begun),
        }
    }
    let shared = SharedGame::new(last_shared.saturating_add(1), rules.clone(), now);
    // `repair` drops games numbered above `games_finished`, and then sets the true count.
    State { shared, duels, games_finished: u32::MAX, ..State::new(rules, now) }
}

/// Restarts the shared game, and cancels each duel, if no fleet can explain its shots. Returns
/// `true` if any game was restarted or cancelled.
pub fn drop_impossible_games(state: &mut State, now: Timestamp, rng: &mut impl Rng) -> bool {
    let shared = state.shared.clone();
    let duel_count = state.duels.live.len();
    if deal(shared.sight(), rng).is_err() {
        state.shared = SharedGame::new(shared.number(), shared.sight().rules().clone(), now);
    }
    state.duels.live.retain(|duel| {
        Side::BOTH.into_iter().all(|side| deal(duel.battle().sight(side), rng).is_ok())
    });
    state.shared != shared || state.duels.live.len() != duel_count
}

/// Returns a state and scores that agree with `games`. Invalid games are first removed from
/// `games`, and the rest are renumbered.
pub fn repair(
    stored: State,
    scores: &[Score],
    games: &mut Vec<Finished>,
) -> Result<(State, Vec<Score>), ScoreNotLoaded> {
    games.retain(|game| game.replay <= stored.games_finished && is_valid(game));
    for (game, replay) in games.iter_mut().zip(1..) {
        game.replay = replay;
    }
    let duels = games.iter().filter(|game| matches!(game.game, Game::Duel { .. })).count();
    let shared_games = games.len() - duels + usize::from(!stored.shared.sight().is_won());

    let (counted, standings) =
        recount(&State { opening: Opening::default(), ..stored.clone() }, &[], games)?;
    // If the games have a stand-in that the scores lack, the scores still hold the forgotten
    // player. In that case, keep only the scores that have an opening balance or appear in a game.
    let is_missing = |player: &Player| scores.iter().all(|score| !score.player.is(player));
    let has_forgotten = standings
        .all()
        .any(|expected| expected.player.is_a_stand_in() && is_missing(&expected.player));
    let is_kept = |score: &&Score| {
        !has_forgotten
            || score.opening.is_some()
            || matches!(standings.of(&score.player), Ok(Some(_)))
    };
    let scores: Vec<_> = scores.iter().filter(is_kept).collect();

    // The hits and shots that no game accounts for become each player's opening balance.
    let mut excess = Vec::new();
    for score in &scores {
        let (counted_hits, counted_shots) =
            standings.of(&score.player)?.map_or((0, 0), |counted| (counted.hits, counted.shots));
        let shots = score.shots.saturating_sub(counted_shots);
        if shots > 0 {
            let hits = score.hits.saturating_sub(counted_hits).min(shots);
            excess.push((score.player.clone(), hits, shots));
        }
    }
    excess.sort_by_key(|&(_, hits, shots)| (Reverse(hits), shots));
    let mut opened = Vec::new();
    for ((player, hits, shots), since) in excess.into_iter().zip(1..) {
        opened.push(Score::opened_with(player, OpeningScore { hits, shots, since }));
    }
    let opened_shots = opened.iter().map(|score| score.shots).fold(0, u64::saturating_add);
    let opening = Opening {
        shots: opened_shots.max(stored.shots.saturating_sub(counted.shots)),
        games_won: stored.games_won.saturating_sub(counted.games_won),
        games_lost: stored.shared.number().saturating_sub(shared_games as u32),
    };

    let stored = State { opening, ..stored };
    let (expected, mut standings) = recount(&stored, &opened, games)?;
    // A game does not record the season of each shot, so the seasonal part of a score is copied
    // unchanged.
    for score in scores.iter().filter(|score| score.season.is_some()) {
        let expected = standings.edit(&score.player)?;
        expected.season = score.season;
        expected.earlier_seasons = score.earlier_seasons.clone();
    }
    let played = (duels + stored.duels.live.len()) as u32;
    let begun = stored.duels.begun.max(played);
    let duels = Duels {
        begun,
        called_off: (begun - played).into(),
        ranks: expected.duels.ranks,
        champions: expected.duels.champions,
        ..stored.duels
    };
    let State { shots, games_won, ranks, previous, games_finished, best, .. } = expected;
    Ok((
        State { shots, games_won, ranks, previous, games_finished, best, duels, ..stored },
        standings.all().cloned().collect(),
    ))
}
