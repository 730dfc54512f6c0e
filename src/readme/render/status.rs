//! The shared game, the leaderboard and the duels, for a terminal or a script.

use serde_json::{Value, json};

use super::{Messages, board, plain_text};
use crate::{
    art::{count, sanitise_line},
    game::{Layout, Side},
    readme::{
        parse::title,
        referee::{Contender, Duel, Player, Score, Settings, Standings, State},
    },
};

/// The most players that the leaderboard lists.
const LEADERS: usize = 5;

/// Returns the status as text for a terminal.
pub fn text(state: &State, standings: &Standings, settings: &Settings) -> String {
    let shared = &state.shared;
    let messages = &Messages::default().plain();
    let over = if shared.sight().is_won() { " · won" } else { "" };
    let unranked =
        standings.leaders().into_iter().filter(|score| settings.is_unranked(&score.player));
    let ranks = state.ranks.without(unranked.map(|score| score.hits));
    let leaders = leaders(standings, settings).filter(|score| score.hits > 0).map(|score| {
        format!(
            "\n{:>2}. {}: {} in {} ({})",
            ranks.of(score.hits),
            sanitise_line(&score.player.login),
            count(score.hits, "hit"),
            count(score.shots, "shot"),
            messages.accuracy(score),
        )
    });
    [
        messages.progress(shared) + over,
        board::text(shared.sight(), messages),
        plain_text::of(&Messages::default().fleet(shared.sight())),
        format!(
            "In all: {}{}",
            totals(state),
            leaders.chain(state.duels.live.iter().map(duel_line)).collect::<String>()
        ),
    ]
    .join("\n\n")
}

fn leaders<'a>(standings: &'a Standings, settings: &Settings) -> impl Iterator<Item = &'a Score> {
    let leaders = standings.leaders().into_iter();
    leaders.filter(|score| is_listed(&score.player, settings)).take(LEADERS)
}

/// Returns true if the player belongs on the status's leaderboard. A blocked account does, since
/// the owner may want to see how it stands.
fn is_listed(player: &Player, settings: &Settings) -> bool {
    !player.is_a_stand_in() && !settings.is_unranked(player)
}

/// Returns the all-time totals, such as "40 shots, 1 finished game and 7 players".
pub fn totals(state: &State) -> String {
    format!(
        "{}, {} and {}",
        count(state.shots, "shot"),
        count(state.games_won, "finished game"),
        count(state.players(), "player"),
    )
}

/// Returns what `verify` prints when it has found nothing wrong.
pub fn verified(state: &State) -> String {
    let replayed = count(state.games_finished, "game");
    format!("Replayed {replayed}, duels included. Everything agrees: {}.", totals(state))
}

/// Returns the status as JSON for a script.
pub fn json(state: &State, standings: &Standings, settings: &Settings) -> Value {
    let shots = state.shared.moves().map(|game_move| {
        json!({
            "cell": game_move.shot.cell,
            "result": game_move.shot.outcome.word(),
            "ship": game_move.sank,
            "player": game_move.player.login,
            "issue": game_move.issue,
        })
    });
    let row = |player: &Player, hits, shots| json!({"login": player.login, "id": player.id, "hits": hits, "shots": shots});
    let leaders =
        leaders(standings, settings).map(|score| row(&score.player, score.hits, score.shots));
    let mut status = json!({
        "game": state.shared.number(),
        "finished": state.shared.sight().is_won(),
        "shots": shots.collect::<Value>(),
        "marked": board::marked(state, settings),
        "totals": {"shots": state.shots, "games": state.games_won, "players": state.players()},
        "leaderboard": leaders.collect::<Value>(),
        "duels": state.duels.live.iter().map(duel_json).collect::<Value>(),
    });
    if let Some(season) = &state.seasons.current {
        let listed = season.leaders.iter().filter(|leader| is_listed(&leader.player, settings));
        let leaders = listed.take(LEADERS);
        let leaders: Value =
            leaders.map(|leader| row(&leader.player, leader.hits, leader.shots)).collect();
        status["season"] = json!({"name": season.name, "leaderboard": leaders});
    }
    status
}

fn duel_json(duel: &Duel) -> Value {
    let sides = Side::BOTH.map(|side| {
        let sight = duel.battle().sight(side);
        let shots = sight.shots().iter().map(|shot| {
            json!({"cell": shot.cell, "result": shot.outcome.word(), "ship": sight.rules().name_of_sunk_ship(shot.outcome)})
        });
        let mut json = json!({"player": name(duel, side), "shots": shots.collect::<Value>()});
        if side == Side::First
            && let Some(fleet) = duel.open_fleet()
        {
            let rules = sight.rules();
            let Layout(cells) = Layout::of(fleet, rules.grid());
            let ships = rules.ships().iter().zip(cells);
            json["fleet"] = ships.map(|(ship, cells)| json!({"name": ship.name(), "cells": cells})).collect();
        }
        json
    });
    json!({"number": duel.number, "issue": duel.thread, "sides": sides})
}

fn duel_line(duel: &Duel) -> String {
    let [first, second, next] = [Side::First, Side::Second, duel.battle().turn()]
        .map(|side| sanitise_line(&name(duel, side)));
    let thread = duel.thread.map(|thread| format!(", in {thread}")).unwrap_or_default();
    format!("\nDuel {}: {first} against {second}{thread}; {next} fires next", duel.number)
}

/// Returns a side's login, or the name that an issue's title gives the computer.
fn name(duel: &Duel, side: Side) -> String {
    match duel.contender(side) {
        Contender::Person(player) => player.login.clone(),
        Contender::Computer(level) => title::rival::computer(*level),
    }
}
