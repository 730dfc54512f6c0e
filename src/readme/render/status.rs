//! The shared game and the leaderboard, for a terminal or a script.

use serde_json::{Value, json};

use super::{Medium::Terminal, Messages, board};
use crate::{
    art::count,
    readme::referee::{Standings, State},
};

const LEADERS: usize = 5;

pub fn text(state: &State, standings: &Standings) -> String {
    let (shared, messages) = (&state.shared, Messages::english(Terminal));
    let over = if shared.sight().is_won() { " · won" } else { "" };
    let leaders = standings.leaders(LEADERS).into_iter().map(|score| {
        format!(
            "\n{:>2}. {}: {} in {} ({})",
            state.ranks.of(score.hits),
            Terminal.text(&score.player.login),
            count(score.hits, "hit"),
            count(score.shots, "shot"),
            messages.accuracy(score),
        )
    });
    [
        messages.progress(shared) + over,
        board::text(shared.sight(), messages),
        messages.fleet(shared.sight()),
        format!("In all: {}{}", totals(state), leaders.collect::<String>()),
    ]
    .join("\n\n")
}

pub fn totals(state: &State) -> String {
    format!(
        "{}, {} and {}",
        count(state.shots, "shot"),
        count(state.games_won, "finished game"),
        count(state.ranks.players(), "player"),
    )
}

pub fn verified(state: &State) -> String {
    let replayed = count(state.games_finished, "game");
    format!("Replayed {replayed}, duels included. Everything agrees: {}.", totals(state))
}

pub fn json(state: &State, standings: &Standings) -> Value {
    let shots = state.shared.moves().map(|played| {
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
        "game": state.shared.number(),
        "finished": state.shared.sight().is_won(),
        "shots": shots.collect::<Value>(),
        "totals": {"shots": state.shots, "games": state.games_won, "players": state.ranks.players()},
        "leaderboard": leaders.collect::<Value>(),
    })
}
