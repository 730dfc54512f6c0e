//! Making records that disagree, or that have gaps, into a game that can go on.
//!
//! The games are believed first, and all is counted again from them. Hits and shots that a score has
//! beyond those become an opening balance, so nobody loses any.

use std::cmp::Reverse;

use jiff::Timestamp;
use rand::Rng;

use super::audit::{is_sound, recount};
use crate::{
    game::{Rules, Side, deal},
    readme::referee::{
        Duels, Finished, Game, Opening, OpeningScore, Player, Score, ScoreNotLoaded, SharedGame,
        State,
    },
};

/// A state for these games to go on from, in the place of one that is lost.
pub fn state_after(games: &[Finished], rules: Rules, now: Timestamp) -> State {
    let (mut shared, mut duels) = (0, Duels::default());
    for finished in games {
        match &finished.game {
            Game::Shared(game) => shared = game.number().max(shared),
            Game::Duel { duel, .. } => duels.begun = duel.number.max(duels.begun),
        }
    }
    let shared = SharedGame::new(shared.saturating_add(1), rules.clone(), now);
    State { shared, duels, games_finished: u32::MAX, ..State::new(rules, now) }
}

/// Starts again or calls off each game under way that no fleet can explain. Says whether there was any.
pub fn drop_impossible_games(state: &mut State, now: Timestamp, rng: &mut impl Rng) -> bool {
    let (shared, duels) = (state.shared.clone(), state.duels.live.len());
    if deal(shared.sight(), rng).is_err() {
        state.shared = SharedGame::new(shared.number(), shared.sight().rules().clone(), now);
    }
    state.duels.live.retain(|duel| {
        Side::BOTH.into_iter().all(|side| deal(duel.battle().sight(side), rng).is_ok())
    });
    state.shared != shared || state.duels.live.len() != duels
}

/// Gives a state and scores that agree with the games, of which it keeps only those that are sound.
pub fn repair(
    stored: State,
    scores: &[Score],
    games: &mut Vec<Finished>,
) -> Result<(State, Vec<Score>), ScoreNotLoaded> {
    games.retain(|game| game.replay <= stored.games_finished && is_sound(game));
    games.iter_mut().zip(1..).for_each(|(game, replay)| game.replay = replay);
    let duels = games.iter().filter(|game| matches!(game.game, Game::Duel { .. })).count();
    let shared_games = games.len() - duels + usize::from(!stored.shared.sight().is_won());

    let (counted, standings) =
        recount(&State { opening: Opening::default(), ..stored.clone() }, &[], games)?;
    // Scores that lack a stand-in of the games still have the forgotten player in its place.
    let is_missing = |player: &Player| scores.iter().all(|score| !score.player.is(player));
    let has_forgotten =
        standings.all().any(|due| due.player.is_a_stand_in() && is_missing(&due.player));
    let is_kept = |score: &&Score| {
        !has_forgotten
            || score.opening.is_some()
            || matches!(standings.of(&score.player), Ok(Some(_)))
    };
    let scores: Vec<_> = scores.iter().filter(is_kept).collect();
    let mut beyond = Vec::new();
    for score in &scores {
        let (hits, shots) =
            standings.of(&score.player)?.map_or((0, 0), |counted| (counted.hits, counted.shots));
        let shots = score.shots.saturating_sub(shots);
        beyond
            .extend((shots > 0).then(|| {
                (score.player.clone(), score.hits.saturating_sub(hits).min(shots), shots)
            }));
    }
    beyond.sort_by_key(|&(_, hits, shots)| (Reverse(hits), shots));
    let opened: Vec<_> = (beyond.into_iter().zip(1..))
        .map(|((player, hits, shots), since)| {
            Score::opened_with(player, OpeningScore { hits, shots, since })
        })
        .collect();
    let opening = Opening {
        shots: opened
            .iter()
            .fold(0, |sum: u64, score| sum.saturating_add(score.shots))
            .max(stored.shots.saturating_sub(counted.shots)),
        games_won: stored.games_won.saturating_sub(counted.games_won),
        games_lost: stored.shared.number().saturating_sub(shared_games as u32),
    };

    let stored = State { opening, ..stored };
    let (due, mut standings) = recount(&stored, &opened, games)?;
    // A game does not say in which season each shot was fired, so that part of a score is taken as it is.
    for score in scores.iter().filter(|score| score.season.is_some()) {
        let due = standings.edit(&score.player)?;
        (due.season, due.earlier_seasons) = (score.season, score.earlier_seasons.clone());
    }
    let played = (duels + stored.duels.live.len()) as u32;
    let begun = stored.duels.begun.max(played);
    let duels = Duels {
        begun,
        called_off: (begun - played).into(),
        ranks: due.duels.ranks,
        champions: due.duels.champions,
        ..stored.duels
    };
    let State { shots, games_won, ranks, previous, games_finished, best, .. } = due;
    Ok((
        State { shots, games_won, ranks, previous, games_finished, best, duels, ..stored },
        standings.all().cloned().collect(),
    ))
}
