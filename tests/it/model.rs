//! Moves, faults, overlaps and the owner's edits in random order, against a simple model: the
//! oldest issue for each cell is its shot, and every issue is answered.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::support::{
    process::Running,
    trap::{Fault, Place},
    *,
};

const STEPS: usize = 24;

#[test]
fn in_the_repository() {
    for seed in 0..6 {
        check(&Profile::new(), seed, &[Place::Git, Place::GitHub]);
    }
}

#[test]
#[ignore = "needs mongod"]
fn in_mongodb() {
    for seed in 6..12 {
        check(&Profile::on_mongodb(), seed, &[Place::Git, Place::GitHub, Place::Database]);
    }
}

#[derive(Default)]
struct Model {
    /// Cell, issue and player's id, in order.
    shots: Vec<(String, u64, u64)>,
    /// For each issue of ours, whether it could have been answered by two runs at once.
    moves: BTreeMap<u64, bool>,
    edits: usize,
}

fn check(profile: &Profile, seed: u64, places: &[Place]) {
    println!("seed {seed}");
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    // Too few cells to win with.
    let targets: Vec<_> = cells().take(12).collect();
    let mut model = Model::default();

    for _ in 0..STEPS {
        match rng.random_range(0..12) {
            0..6 => {
                let (player, cell) =
                    (User::numbered(rng.random_range(0..4)), targets.choose(&mut rng).unwrap());
                let issue = profile.open(&player, &shoot(cell));
                model.moves.insert(issue, false);
                if model.shots.iter().all(|(taken, ..)| taken != cell) {
                    model.shots.push((cell.clone(), issue, player.id));
                }
            }
            6 => drop(profile.open(&BOB, "Typo in your bio")),
            7 => {
                profile.push_file("README.md", format!("An edit.\n{}", profile.readme()));
                model.edits += 1;
            }
            8 => {
                for (&issue, overlapped) in &mut model.moves {
                    *overlapped |= profile.hub().issue(issue).comments.is_empty();
                }
                let checkouts = [(); 3].map(|()| profile.checkout());
                for run in checkouts
                    .each_ref()
                    .map(|checkout| Running::start(&mut profile.workflow(checkout)))
                {
                    run.finish().ok();
                }
            }
            _ => {
                let (&place, &fault) =
                    (places.choose(&mut rng).unwrap(), Fault::ALL.choose(&mut rng).unwrap());
                profile.run_into(&profile.checkout(), place, rng.random_range(0..8), fault);
            }
        }
    }
    profile.run().ok();
    assert_agrees(profile, &model);
}

fn assert_agrees(profile: &Profile, model: &Model) {
    let (status, readme) = (profile.status(), profile.readme());
    assert_eq!(
        profile.shot_issues(),
        model.shots.iter().map(|&(_, issue, _)| issue).collect::<Vec<_>>()
    );
    assert_eq!(readme.matches("An edit.").count(), model.edits);
    assert_eq!(readme.matches(" water\"").count(), 64 - model.shots.len());

    let mut scores: BTreeMap<u64, (u64, u64)> = BTreeMap::new();
    let mut headlines = BTreeMap::new();
    for ((cell, issue, player), shot) in model.shots.iter().zip(status["shots"].as_array().unwrap())
    {
        let (hits, shots) = scores.entry(*player).or_default();
        (*hits, *shots) = (*hits + u64::from(shot["result"] != "miss"), *shots + 1);
        let headline = match shot["ship"].as_str() {
            Some(ship) => format!("sank the {ship} at {cell}"),
            None => format!("{} at {cell}", shot["result"].as_str().unwrap()),
        };
        headlines.insert(*issue, headline.to_lowercase());
    }
    let number = |row: &serde_json::Value, key| row[key].as_u64().unwrap();
    let rows = status["leaderboard"].as_array().unwrap().iter();
    assert_eq!(
        rows.map(|row| (number(row, "id"), (number(row, "hits"), number(row, "shots"))))
            .collect::<BTreeMap<_, _>>(),
        scores
    );

    let issues = profile.hub().issues.clone();
    for issue in issues {
        let Some(&overlapped) = model.moves.get(&issue.number) else {
            profile.assert_untouched(issue.number);
            continue;
        };
        let replies = if overlapped { 1..=3 } else { 1..=1 };
        assert!(
            issue.closed.is_some() && replies.contains(&issue.comments.len()),
            "#{}",
            issue.number
        );
        for (_, reply) in &issue.comments {
            let expected = headlines.get(&issue.number).map_or("already fired at", String::as_str);
            assert_has(&reply.lines().next().unwrap().to_lowercase(), expected);
        }
    }
}
