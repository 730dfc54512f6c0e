//! The player's own fleet in a duel with the computer: seeing it, placing it and shuffling it.

use serde_json::{Value, json};

use crate::support::*;

on_both_stores![the_computer_fires_at_the_fleet_that_the_player_placed];

const PLACES: &str = "place A1 across, A2 across, C3 down, H1 down, A8 across";

fn fleet(profile: &Profile) -> Value {
    profile.status()["duels"][0]["sides"][0]["fleet"].clone()
}

fn the_computer_fires_at_the_fleet_that_the_player_placed(profile: &Profile) {
    let first = profile.play(&ALICE, "battleship|challenge|computer-hard");
    let dealt = fleet(profile);
    assert_has(&first, &format!("alt=\"{} carrier\"", dealt[0]["cells"][0].as_str().unwrap()));
    assert!(profile.status()["duels"][0]["sides"][1].get("fleet").is_none());
    profile.say(1, &ALICE, "shuffle");
    assert_ne!(fleet(profile), dealt);

    // The reply's example is the fleet as it lay.
    profile.say(1, &ALICE, first.lines().find(|line| line.starts_with("place")).unwrap());
    assert_eq!(fleet(profile), dealt);

    assert_has(&profile.say(1, &ALICE, PLACES), "Your fleet is in place");
    let placed = fleet(profile);
    assert_eq!(placed[2], json!({"name": "cruiser", "cells": ["C3", "C4", "C5"]}));
    for list in ["A1 B2 C3 D4 E5", "F6 G7 H8 A8 B7", "C6 D5 E4 F3 G2"] {
        assert!(!as_read(&profile.say(1, &ALICE, list)).contains("alice-demo"), "it says \"you\"");
    }
    for text in [PLACES, "shuffle"] {
        assert_has(&profile.say(1, &ALICE, text), "Ships cannot move after the first shot");
    }
    assert_eq!(fleet(profile), placed);
    for shot in profile.status()["duels"][0]["sides"][1]["shots"].as_array().unwrap() {
        assert_eq!(
            shot["result"] != "miss",
            placed.to_string().contains(&shot["cell"].to_string())
        );
    }
    profile.say(1, &ALICE, "resign");
    profile.verify();
}

#[test]
fn a_bad_placing_names_the_ship_and_the_cause_and_changes_nothing() {
    let profile = Profile::new();
    profile.configure("[rules]\nfleet = [4, 3]\ngap = true");
    profile.play(&ALICE, "battleship|challenge|computer");
    let dealt = fleet(&profile);
    for (text, cause) in [
        ("place F1 across, A3 down", "The battleship would run off the board"),
        ("place A1 across, Z99 down", "The cruiser would run off the board"),
        ("place A1 across, B1 down", "The cruiser would overlap the battleship"),
        ("place A1 across, B2 down", "The cruiser would touch the battleship"),
        ("place A1 across", "The cruiser needs a place"),
        ("place A1 acros, A3 down", "The battleship needs a place"),
        ("place A1 across, A3 down, H1 down", "more places than ships"),
    ] {
        assert_has(&profile.say(1, &ALICE, text), cause);
    }
    profile.say(1, &BOB, "shuffle");
    assert_eq!(fleet(&profile), dealt);
}

#[test]
fn between_two_people_both_fleets_stay_hidden() {
    let profile = Profile::new();
    profile.play(&ALICE, "battleship|challenge|anyone");
    assert!(!profile.say(1, &BOB, "accept").contains("-whole"));
    assert_has(&profile.say(1, &ALICE, PLACES), "Both fleets are placed at random");
    assert!(fleet(&profile).is_null() && !profile.file(STATE).contains("open_fleet"));
}

#[test]
fn a_duel_that_began_with_a_hidden_fleet_shows_one_that_fits_its_shots() {
    let profile = Profile::new();
    profile.play(&ALICE, "battleship|challenge|computer-hard");
    profile.say(1, &ALICE, "A1 B2 C3 D4 E5");
    let mut state: Value = serde_json::from_str(&profile.file(STATE)).unwrap();
    state["state"]["duels"]["live"][0].as_object_mut().unwrap().remove("open_fleet").unwrap();
    profile.push_file(STATE, state.to_string());

    assert_has(&profile.say(1, &ALICE, "H8"), "-whole");
    profile.verify();
}

#[test]
fn the_headline_tells_of_a_ship_that_the_computer_sank() {
    let profile = Profile::new();
    profile.configure("[rules]\nsize = '3x1'\nfleet = [1, 1, 1]");
    profile.play(&ALICE, "battleship|challenge|computer");
    assert_has(profile.say(1, &ALICE, "A1").lines().next().unwrap(), "computer both sank ships");
}
