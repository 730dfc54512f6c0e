use std::time::Duration;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::*;
use crate::{
    engine::Level,
    game::{Cell, Side, Sinking, Spacing, Turns, cases::rules},
};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const NAMES: [&str; 5] = ["Ann", "ben", "cy", "di", "ed"];

fn any_request(rng: &mut ChaCha8Rng, codes: &HashMap<String, String>) -> Request {
    let name = NAMES.choose(rng).unwrap().to_string();
    let cell = Cell::new(rng.random_range(0..4), rng.random_range(0..3)).unwrap();
    let placement = Placement { cell, down: rng.random() };
    let rare = [
        Request::Quit,
        Request::Resign,
        Request::Reset,
        Request::Solo,
        Request::Computer { level: Level::Hard },
        Request::Decline { name: None },
    ];
    let common = [
        Request::Join { code: codes.get(&name).cloned(), name: name.clone(), offer: None },
        Request::Claim,
        Request::Find { text: name.clone() },
        Request::Challenge { name: name.clone() },
        Request::Watch { name: name.clone() },
        Request::Say { text: name, to: None },
        Request::Accept { name: None },
        Request::Place(placement),
        Request::PlaceFleet { ships: vec![placement; 2] },
        Request::Replay { game: None },
        Request::Again,
        Request::Leave,
        Request::Undo,
        Request::Random,
        Request::Shuffle,
        Request::Board,
        Request::Hint,
        Request::Cheat,
        Request::Who,
    ];
    match rng.random_range(0..40) {
        0 => rare.choose(rng).unwrap().clone(),
        1..20 => common.choose(rng).unwrap().clone(),
        _ => Request::Fire { cell },
    }
}

/// Asserts that a view shows no ship of another side before the game is over, unless the viewer has
/// cheated in a game that is not against a person.
fn assert_hides(view: &View, name: &str) {
    assert!(
        view.you.is_none_or(|you| view.sides[you.index()] == Contender::Person(name.to_owned()))
    );
    for side in Side::BOTH.into_iter().filter(|&side| view.you != Some(side)) {
        let has_cheated =
            view.you.is_some() && !view.is_ranked && !matches!(view.sides[1], Contender::Person(_));
        assert!(
            view.ships[side.index()].is_empty()
                || has_cheated
                || matches!(view.phase, Phase::Over(_))
        );
    }
}

#[test]
fn any_mix_of_requests_and_drops_leaks_no_ship_and_saves_games_that_replay() {
    let mut wins = 0;
    for seed in 0..12 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let turns = [Turns::Alternate, Turns::UntilMiss, Turns::Salvo][seed as usize % 3];
        let variant = Variant {
            rules: rules(3, &[2, 1], Spacing::Apart, Sinking::Named),
            turns,
            close_calls: true,
        };
        let mut lobby = Lobby::new(variant, Vec::new(), ChaCha8Rng::seed_from_u64(seed));
        lobby.clocks =
            Clocks { grace: Duration::from_secs(60), turn_limit: Duration::from_secs(90) };
        let mut now = Instant::now();
        let mut codes = HashMap::new();
        let mut names = HashMap::new();
        let mut jobs: Vec<Job> = Vec::new();

        for _ in 0..8000 {
            let client = ClientId(rng.random_range(0..6));
            now += Duration::from_secs(1);
            match rng.random_range(0..100) {
                0 => lobby.disconnect(client, now),
                1..10 => lobby.tick(now),
                // The computer answers late, and in any order.
                10..25 => {
                    if let Some(job) = jobs.pop() {
                        lobby.answer(job.run());
                    }
                }
                _ => lobby.request(client, any_request(rng, &codes)),
            }
            for output in lobby.take_outputs() {
                match output {
                    Output::Work(job) => jobs.push(job),
                    Output::Save(Save::Profile(profile, Some((_, game)))) => {
                        let view = game.view(&profile.name).unwrap();
                        assert_eq!(
                            view.battle.sight(view.you.unwrap()).shots().len(),
                            profile.games[0].shots
                        );
                        wins += usize::from(view.battle.winner().is_some());
                    }
                    Output::Tell(client, event) => match &*event {
                        Event::Welcome { profile, code, .. } => {
                            names.insert(client, profile.name.clone());
                            if let Some(code) = code {
                                codes.insert(profile.name.clone(), code.clone());
                            }
                        }
                        Event::Game(_, view) | Event::Replay(view) => {
                            assert_hides(view, &names[&client])
                        }
                        _ => {}
                    },
                    _ => {}
                }
            }
        }

        for client in 0..6 {
            lobby.disconnect(ClientId(client), now);
        }
        lobby.tick(now + DAY);
        assert!(lobby.members.is_empty() && lobby.rooms.is_empty(), "seed {seed}");
    }
    assert!(wins > 100, "only {wins} games were won");
}

fn join(lobby: &mut Lobby, client: u64, name: &str) {
    lobby.request(ClientId(client), Request::Join { name: name.into(), code: None, offer: None });
}

#[test]
fn at_the_limit_only_an_offline_name_that_never_played_gives_way() {
    let game = Summary {
        number: 1,
        rival: Contender::Nobody,
        won: None,
        shots: 1,
        ranked: true,
        date: None,
        ended: None,
    };
    let mut profiles: Vec<_> =
        (0..MAX_PROFILES).map(|n| Profile::new(&format!("p{n}"), "")).collect();
    for profile in &mut profiles[1..] {
        profile.games.push(game.clone());
    }
    let mut lobby = Lobby::new(Variant::default(), profiles, rand::make_rng());
    join(&mut lobby, 1, "ann");
    assert!(matches!(&lobby.take_outputs()[0], Output::Save(Save::Forget(name)) if name == "p0"));
    join(&mut lobby, 2, "ben");
    assert!(matches!(&lobby.take_outputs()[..], [Output::Tell(_, event)]
        if matches!(**event, Event::Refused(Refusal::NoMoreNames))));
}

#[test]
fn a_game_with_the_computer_waits_a_day_unless_a_thousand_newer_ones_do() {
    let variant =
        Variant { rules: rules(3, &[2], Spacing::Apart, Sinking::Named), ..Variant::default() };
    let mut lobby = Lobby::new(variant, Vec::new(), rand::make_rng());
    let start = Instant::now();
    for client in 0..=1000 {
        join(&mut lobby, client, &format!("p{client}"));
        lobby.request(ClientId(client), Request::Computer { level: Level::Easy });
        lobby.disconnect(ClientId(client), start + Duration::from_millis(client));
    }
    lobby.tick(start + DAY / 2);
    assert_eq!((lobby.rooms.len(), lobby.members.contains_key("p0")), (1000, false));
    lobby.tick(start + DAY * 2);
    assert!(lobby.rooms.is_empty());
}
