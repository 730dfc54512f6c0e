//! Issues, comments, faults, overlaps, lag and edits in random order, against a simple model: the
//! oldest request for each cell is its shot, and every request is answered.

use std::collections::BTreeMap;

use jiff::SignedDuration;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use serde_json::Value;

use crate::support::{
    github::Lag,
    process::Running,
    trap::{Fault, Place},
    *,
};

const STEPS: usize = 36;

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
    moves: Vec<Move>,
    edits: usize,
}

struct Move {
    issue: u64,
    comment: Option<u64>,
    player: u64,
    /// Those of its cells that nobody had asked for before, which are its shots.
    cells: Vec<String>,
    /// Whether it could have been answered by two runs at once.
    is_overlapped: bool,
}

impl Model {
    fn add(&mut self, issue: u64, comment: Option<u64>, player: &User, mut cells: Vec<String>) {
        cells.retain(|cell| self.moves.iter().all(|earlier| !earlier.cells.contains(cell)));
        self.moves.push(Move { issue, comment, player: player.id, cells, is_overlapped: false });
    }
}

impl Move {
    fn replies(&self, profile: &Profile) -> Vec<String> {
        let to = self.comment.map(|id| format!(" comment {id}")).unwrap_or_default();
        let mut replies = profile.replies(self.issue);
        replies.retain(|reply| reply.ends_with(&format!("<!-- battleship:reply{to} -->")));
        replies
    }
}

fn check(profile: &Profile, seed: u64, places: &[Place]) {
    println!("seed {seed}");
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    // Too few cells to win with.
    let targets: Vec<_> = cells().take(16).collect();
    let mut model = Model::default();
    profile.run().ok();

    for _ in 0..STEPS {
        profile.hub().ahead += SignedDuration::from_secs(2);
        let player = User::numbered(rng.random_range(0..4));
        match (rng.random_range(0..18), model.moves.choose(&mut rng)) {
            (0..5, _) | (5..10, None) => {
                let cell = targets.choose(&mut rng).unwrap();
                model.add(profile.open(&player, &shoot(cell)), None, &player, vec![cell.clone()]);
            }
            (5..10, Some(&Move { issue, .. })) => {
                let count = rng.random_range(1..=3);
                let list: Vec<_> = targets.sample(&mut rng, count).cloned().collect();
                model.add(
                    issue,
                    Some(profile.comment(issue, &player, &list.join(" "))),
                    &player,
                    list,
                );
            }
            (10, Some(played @ &Move { comment: Some(id), .. }))
                if !played.replies(profile).is_empty() =>
            {
                let mut hub = profile.hub();
                match hub.comment_by_id(id) {
                    Some(_) if rng.random() => hub.edit_comment(id, "H8"),
                    _ => hub.delete_comment(id),
                }
            }
            (10 | 11, _) => drop(profile.open(&BOB, "Typo in your bio")),
            (12, _) => {
                profile.push_file("README.md", format!("An edit.\n{}", profile.readme()));
                model.edits += 1;
            }
            (13, _) => {
                for waiting in &mut model.moves {
                    waiting.is_overlapped |= waiting.replies(profile).is_empty();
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
                // The repository's list may not show this run's replies to the runs that follow.
                profile.hub().lag = if rng.random() { Lag::InTheRepository } else { Lag::None };
                profile.run_into(&profile.checkout(), place, rng.random_range(0..8), fault);
                profile.hub().lag = Lag::None;
            }
        }
    }
    profile.run().ok();
    assert_agrees(profile, &model);
}

fn assert_agrees(profile: &Profile, model: &Model) {
    let (status, readme) = (profile.status(), profile.readme());
    let mut shots = status["shots"].as_array().unwrap().iter();
    assert_eq!(readme.matches("An edit.").count(), model.edits);
    assert_eq!(readme.matches(" water\"").count(), 64 - shots.len());

    let mut scores: BTreeMap<u64, (u64, u64)> = BTreeMap::new();
    for played in &model.moves {
        let replies = played.replies(profile);
        let allowed = if played.is_overlapped { 1..=3 } else { 1..=1 };
        assert!(
            allowed.contains(&replies.len()),
            "#{}, {:?}: {}",
            played.issue,
            played.comment,
            replies.len()
        );
        assert!(profile.hub().issue(played.issue).closed.is_some());
        let told: Vec<_> = replies
            .iter()
            .map(|reply| reply.split("**Game").next().unwrap().to_lowercase())
            .collect();
        assert!(
            !played.cells.is_empty() || told.iter().all(|told| told.contains("already fired at"))
        );

        for cell in &played.cells {
            let shot = shots.next().unwrap();
            assert_eq!(
                (&shot["cell"], &shot["issue"]),
                (&Value::from(cell.as_str()), &Value::from(played.issue))
            );
            let (hits, fired) = scores.entry(played.player).or_default();
            (*hits, *fired) = (*hits + u64::from(shot["result"] != "miss"), *fired + 1);
            let result =
                shot["ship"].as_str().map_or(shot["result"].as_str().unwrap().to_owned(), |ship| {
                    format!("sank the {ship}")
                });
            let words = if played.cells.len() == 1 {
                format!("{result} at {cell}")
            } else {
                format!("{cell} {result}")
            };
            told.iter().for_each(|told| assert_has(told, &words.to_lowercase()));
        }
    }
    assert_eq!(shots.next(), None);
    let number = |row: &Value, key| row[key].as_u64().unwrap();
    let rows = status["leaderboard"].as_array().unwrap().iter();
    assert_eq!(
        rows.map(|row| (number(row, "id"), (number(row, "hits"), number(row, "shots"))))
            .collect::<BTreeMap<_, _>>(),
        scores
    );

    let issues = profile.hub().issues.len() as u64;
    for ordinary in
        (1..=issues).filter(|&issue| model.moves.iter().all(|played| played.issue != issue))
    {
        profile.assert_untouched(ordinary);
    }
}
