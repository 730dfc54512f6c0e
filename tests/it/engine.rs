//! `battleship odds` and `battleship simulate`.

use std::{fs::File, process::Command};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{
    Outcome, assert_has,
    process::{BATTLESHIP, command, finish, write},
};

fn battleship(arguments: &[&str]) -> Command {
    let mut command = command(BATTLESHIP, &std::env::temp_dir());
    command.args(arguments);
    command
}

fn odds_with(position: impl AsRef<[u8]>, mut command: Command) -> Outcome {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("position.json");
    write(&path, position);
    finish(command.current_dir(&folder).stdin(File::open(path).unwrap()))
}

fn odds(position: &Value, flags: &[&str]) -> Outcome {
    odds_with(position.to_string(), battleship(&[&["odds", "-"], flags].concat()))
}

fn parsed(outcome: Outcome) -> Value {
    serde_json::from_str(&outcome.ok()).unwrap()
}

fn case(name: &str) -> Value {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../cases/odds.json")).unwrap();
    cases.into_iter().find(|case| case["name"] == name).unwrap()
}

fn position(lengths: &[u8], shots: Value) -> Value {
    let ship = |(index, length)| json!({"name": format!("ship {index}"), "length": length});
    let fleet: Value = lengths.iter().enumerate().map(ship).collect();
    json!({"width": 6, "height": 5, "fleet": fleet, "shots": shots})
}

#[test]
fn odds_prints_json_in_the_form_that_it_reads() {
    let case = case("8x8-order-b-shown");
    let with_bom = format!("\u{feff}{case}");
    let answer = parsed(odds_with(with_bom, battleship(&["odds", "position.json", "--json"])));
    assert_eq!((&answer["layouts"], &answer["occupancy"]), (&case["layouts"], &case["occupancy"]));
    assert_eq!(answer["exact"], true);
}

#[test]
fn the_heat_map_is_coloured_only_where_colour_is_wanted() {
    let case = case("8x8-mid-seed4-touching");
    let plain = odds(&case, &[]).ok();
    insta::assert_snapshot!(plain.lines().map(str::trim_end).collect::<Vec<_>>().join("\n"));

    let mut forced = battleship(&["odds", "-"]);
    forced.env("CLICOLOR_FORCE", "1");
    assert_has(&odds_with(case.to_string(), forced).ok(), "\x1b[48;5;226m");
}

#[test]
fn a_sample_counts_deals_that_fit_the_record() {
    let case = case("8x8-mid-seed4-touching");
    let answer = parsed(odds(&case, &["--json", "--sample", "4000"]));
    assert_eq!((&answer["layouts"], &answer["exact"]), (&json!(4000), &json!(false)));
    let chances = |odds: &Value| -> Vec<f64> {
        let rows: Vec<Vec<f64>> = serde_json::from_value(odds["occupancy"].clone()).unwrap();
        rows.concat().iter().map(|count| count / odds["layouts"].as_f64().unwrap()).collect()
    };
    for (seen, known) in chances(&answer).into_iter().zip(chances(&case)) {
        // Seven standard errors: this deal has no seed.
        assert!((seen - known).abs() <= 7.0 * (known * (1.0 - known) / 4000.0).sqrt());
    }
}

#[test]
fn a_large_fleet_is_said_to_be_an_estimate() {
    let six = position(&[3, 2, 2, 1, 1, 1], json!([]));
    assert_has(&odds(&six, &[]).ok(), "An estimate, in percent, from 10,000 deals.");
    assert_eq!(parsed(odds(&six, &["--json"]))["exact"], false);
}

#[test]
fn a_won_game_has_no_best_shot() {
    let won = position(&[1], json!([{"cell": "A1", "result": "sunk", "ship": "ship 0"}]));
    assert_has(&odds(&won, &[]).ok(), "The game is won.");
}

#[test]
fn a_record_that_cannot_be_names_the_shot() {
    let shot = |cell, result| json!({"cell": cell, "result": result});
    let boxed_in =
        json!([shot("A1", "hit"), shot("A2", "miss"), shot("B1", "miss"), shot("E5", "hit")]);
    for flags in [&[][..], &["--sample", "10"]] {
        odds(&position(&[3, 2], boxed_in.clone()), flags)
            .fails_with("shot 3 (miss at B1) contradicts");
    }
    let sunk = |cells| json!([{"cell": "A1", "result": "sunk", "ship": "ship 0", "cells": cells}]);
    for (shots, message) in [
        (json!([shot("A1", "miss"), shot("A1", "hit")]), "shot 2: A1 was already fired at"),
        (json!([shot("G1", "miss")]), "shot 1: G1 is off the board"),
        (json!([shot("A1", "splash")]), "shot 1: the result of A1 is not miss, hit or sunk"),
        (json!([shot("A1", "sunk")]), "shot 1: A1 sinks no ship of the fleet"),
        (
            json!([{"cell": "A1", "result": "sunk", "ship": "Ship 0"}]),
            r#"A1 sinks "Ship 0", but the fleet's ships are ["ship 0"]"#,
        ),
        (json!([{"cell": "A1", "result": "hit", "Cells": []}]), r#"unknown key "Cells""#),
        (sunk(["A1", "J9"]), "shot 1: A1 sinks a ship on J9, which is off the board"),
        (sunk(["A1", "A2"]), "shot 1 (sunk at A1) contradicts"),
    ] {
        odds(&position(&[2], shots), &[]).fails_with(message);
    }
    odds(&position(&[6; 6], json!([])), &[]).fails_with("the fleet does not fit on the board");
}

#[test]
fn a_file_that_is_no_position_says_what_is_wrong() {
    odds(&json!({"width": 8}), &[]).fails_with("stdin: missing field `height`");
    odds(&json!({"Shots": []}), &[]).fails_with(r#"unknown key "Shots". Did you mean "shots"?"#);
    odds(&json!([case("8x8-order-a")]), &[]).fails_with("expected one position");
    odds(&position(&[], json!([])), &[]).fails_with("a fleet has from 1 to 20 ships");
    odds_with(b"{\xe9}", battleship(&["odds", "-"])).fails_with("Save it as UTF-8");
    odds_with("", battleship(&["odds", "nowhere.json"])).fails_with("cannot read nowhere.json");
}

#[test]
fn a_seed_gives_the_same_result_on_any_number_of_threads() {
    let simulate = |seed, threads| {
        let mut command = battleship(&["simulate", "--games", "16", "--json", "--seed", seed]);
        parsed(finish(command.env("RAYON_NUM_THREADS", threads)))
    };
    let alone = simulate("5", "1");
    assert_eq!(alone["games"], 16);
    assert!(alone["stderr"].as_f64().unwrap() > 0.0);
    assert_eq!(simulate("5", "7"), alone);
    assert_ne!(simulate("6", "1")["histogram"], alone["histogram"]);
}

#[test]
fn a_simulation_is_summed_up_with_a_histogram_and_no_progress_in_a_pipe() {
    let arguments =
        ["simulate", "--rules", "dots", "--level", "easy", "--games", "2000", "--seed", "1"];
    let outcome = finish(&mut battleship(&arguments));
    assert_eq!(outcome.stderr, "");
    // Three of twenty ships among a hundred cells take 3 x 101 / 21 = 14.43 shots on average.
    insta::assert_snapshot!(outcome.ok());
    assert_eq!(finish(&mut battleship(&["simulate", "--games", "0"])).code, Some(2));
}

#[test]
fn a_simulation_in_volleys_counts_the_moves_too() {
    let simulate = |flags: &[&str], threads: &str| {
        let arguments = [&["simulate", "--games", "8", "--seed", "5"], flags].concat();
        finish(battleship(&arguments).env("RAYON_NUM_THREADS", threads))
    };
    let five = parsed(simulate(&["--json", "--volley", "5"], "1"));
    assert_eq!(parsed(simulate(&["--json", "--volley", "5"], "7")), five);
    let [shots, moves, error] =
        ["mean", "moves", "moves_stderr"].map(|key| five[key].as_f64().unwrap());
    // Only the last move of a game fires fewer than five shots.
    assert!(shots / 5.0 <= moves && moves < shots / 5.0 + 1.0, "{five}");
    let line = format!("Mean {moves:.2} moves of 5 squares, standard error {error:.3}");
    assert_has(&simulate(&["--volley", "5"], "2").ok(), &line);

    let mut one = parsed(simulate(&["--json", "--volley", "1"], "2"));
    let keys = one.as_object_mut().unwrap();
    assert_eq!(keys.remove("moves").unwrap(), keys["mean"]);
    assert_eq!(keys.remove("moves_stderr").unwrap(), keys["stderr"]);
    assert_eq!(parsed(simulate(&["--json"], "2")), one);
    assert_eq!(simulate(&["--volley", "0"], "1").code, Some(2));
}

#[test]
fn a_file_without_end_and_a_huge_fleet_are_refused() {
    for (arguments, limit) in
        [(&["odds"][..], "1 MiB"), (&["play", "--layout"], "1 MiB"), (&["import"], "256 MiB")]
    {
        finish(battleship(arguments).arg("/dev/zero"))
            .fails_with(&format!("cannot read /dev/zero: it is over the limit of {limit}"));
    }
    let outcome = finish(battleship(&["play", "--fleet"]).arg(["1"; 40_000].join(",")));
    assert_has(&outcome.stderr, "from 1 to 20 ships, not 40000");
}
