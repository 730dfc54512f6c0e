//! The shared game and the leaderboard, for a terminal or a script.

use serde_json::{Value, json};

use super::{Medium::Terminal, board, phrases};
use crate::{
    art::count,
    readme::referee::{Standings, State},
};

const LEADERS: usize = 5;

pub fn text(state: &State, standings: &Standings) -> String {
    let round = &state.round;
    let over = if round.sight().is_won() { " · won" } else { "" };
    let leaders = standings.leaders(LEADERS).into_iter().map(|score| {
        format!(
            "\n{:>2}. {}: {} in {} ({})",
            state.ranks.of(score.hits),
            Terminal.text(&score.player.login),
            count(score.hits, "hit"),
            count(score.shots, "shot"),
            phrases::accuracy(score),
        )
    });
    [
        phrases::progress(round, Terminal) + over,
        board::text(round.sight()),
        phrases::fleet(round.sight(), Terminal).join("\n"),
        format!("In all: {}{}", totals(state), leaders.collect::<String>()),
    ]
    .join("\n\n")
}

pub fn totals(state: &State) -> String {
    format!(
        "{}, {} and {}",
        count(state.shots, "shot"),
        count(state.games, "finished game"),
        count(state.ranks.players(), "player"),
    )
}

pub fn verified(state: &State) -> String {
    let replayed = count(state.replays, "game");
    format!("Replayed {replayed}, duels included. Everything agrees: {}.", totals(state))
}

pub fn json(state: &State, standings: &Standings) -> Value {
    let shots = state.round.moves().map(|played| {
        json!({
            "cell": played.shot.cell,
            "result": played.shot.outcome.word(),
            "ship": played.sank,
            "player": played.player.login,
            "issue": played.issue,
        })
    });
    let leaders = standings.leaders(LEADERS).into_iter().map(|score| {
        json!({
            "login": score.player.login,
            "id": score.player.id,
            "hits": score.hits,
            "shots": score.shots,
        })
    });
    json!({
        "game": state.round.number(),
        "finished": state.round.sight().is_won(),
        "shots": shots.collect::<Value>(),
        "totals": {"shots": state.shots, "games": state.games, "players": state.ranks.players()},
        "leaderboard": leaders.collect::<Value>(),
    })
}
