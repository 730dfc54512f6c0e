//! Issues, comments, faults, overlaps, lag, edits, force-pushes and moves between branches, in random
//! order, against a simple model. Every shot hits, so the model knows when a shared game or a duel ends. The oldest post for each square
//! of a game is its shot, and every post is answered.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use serde_json::Value;

use crate::support::{
    github::Lag,
    process::Running,
    trap::{Fault, Place},
    *,
};

const STEPS: usize = 70;
const RULES: &str = "[rules]\nsize = '4x1'\nfleet = [4]";
const SQUARES: [&str; 4] = ["A1", "B1", "C1", "D1"];

#[test]
fn in_the_repository() {
    check_seeds(0..3, Profile::new, &[Place::Git, Place::GitHub]);
}

#[test]
#[ignore = "needs mongod"]
fn in_mongodb() {
    check_seeds(6..9, Profile::on_mongodb, &[Place::Git, Place::GitHub, Place::Database]);
}

#[derive(Default)]
struct Model {
    posts: Vec<Post>,
    edits: usize,
    /// The shots of each shared game, as their squares and issues. The last is under way.
    games: Vec<Vec<(&'static str, u64)>>,
    /// The shared game that each thread was opened in, from 1.
    threads: BTreeMap<u64, usize>,
    /// Each player's duel with the computer: its thread, and how many squares they have fired.
    duels: BTreeMap<u64, (u64, usize)>,
    duels_won: usize,
}

struct Post {
    issue: u64,
    comment: Option<u64>,
    /// What its reply has to say.
    words: Vec<String>,
    /// Whether it could have been answered by two runs at once.
    is_overlapped: bool,
}

impl Model {
    fn expect(&mut self, issue: u64, comment: Option<u64>, words: Vec<String>) {
        self.posts.push(Post { issue, comment, words, is_overlapped: false });
    }

    fn fire(&mut self, issue: u64, comment: Option<u64>, squares: &[&'static str]) {
        let game = self.games.last_mut().unwrap();
        let is_free = |square: &&str| game.iter().all(|(fired, _)| fired != square);
        let shots: Vec<_> = squares.iter().copied().filter(is_free).collect();
        game.extend(shots.iter().map(|&square| (square, issue)));
        let mut words: Vec<_> = shots.iter().map(|square| square.to_string()).collect();
        words.extend(shots.is_empty().then(|| "already fired at".to_owned()));
        if game.len() == SQUARES.len() {
            words.push(format!("won game {}", self.games.len()));
            self.games.push(Vec::new());
        }
        self.expect(issue, comment, words);
    }

    /// Starts a player's duel, or fires its next two squares. The player is first, and so wins.
    fn duel(&mut self, profile: &Profile, player: &User) {
        let Some((thread, fired)) = self.duels.remove(&player.id) else {
            let thread = profile.open(player, "battleship|challenge|computer-easy");
            self.duels.insert(player.id, (thread, 0));
            return self.expect(thread, None, vec!["has begun".to_owned()]);
        };
        let comment = profile.comment(thread, player, &SQUARES[fired..fired + 2].join(" "));
        let words = if fired == 0 { "2 hits in 2 shots" } else { "won duel" };
        self.duels.extend((fired == 0).then_some((player.id, (thread, 2))));
        self.duels_won += usize::from(fired > 0);
        self.expect(thread, Some(comment), vec![words.to_owned()]);
    }
}

impl Post {
    fn replies(&self, profile: &Profile) -> Vec<String> {
        let to = self.comment.map(|id| format!(" comment {id}")).unwrap_or_default();
        let mut replies = profile.replies(self.issue);
        replies.retain(|reply| reply.ends_with(&format!("<!-- battleship:reply{to} -->")));
        replies
    }
}

fn check_seeds(seeds: std::ops::Range<u64>, start: fn() -> Profile, places: &[Place]) {
    let models = seeds.map(|seed| check(&start(), seed, places));
    let (games, duels) = models.fold((0, 0), |(games, duels), model| {
        (games + model.games.len() - 1, duels + model.duels_won)
    });
    assert!(games >= 3 && duels >= 3, "only {games} games and {duels} duels ended");
}

fn check(profile: &Profile, seed: u64, places: &[Place]) -> Model {
    println!("seed {seed}");
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let workspace =
        || if seed.is_multiple_of(2) { profile.checkout() } else { profile.empty_folder() };
    let mut model = Model { games: vec![Vec::new()], ..Model::default() };
    profile.configure(RULES);
    profile.run().ok();

    for step in 0..STEPS {
        profile.wait("20s");
        let (player, game) = (User::numbered(rng.random_range(0..4)), model.games.len());
        let threads: Vec<_> = model
            .threads
            .iter()
            .filter(|&(_, &shown)| shown == game)
            .map(|(&thread, _)| thread)
            .collect();
        match (rng.random_range(0..26), threads.choose(&mut rng)) {
            (0..4, _) | (4..8, None) => {
                let square = SQUARES.choose(&mut rng).unwrap();
                let issue = profile.open(&player, &shoot(square));
                model.threads.insert(issue, game);
                model.fire(issue, None, &[square]);
            }
            (4..8, Some(&thread)) => {
                let count = rng.random_range(1..=2);
                let list: Vec<_> = SQUARES.sample(&mut rng, count).copied().collect();
                model.fire(thread, Some(profile.comment(thread, &player, &list.join(" "))), &list);
            }
            (8..13, _) => model.duel(profile, &User::numbered(rng.random_range(0..2))),
            (13, _) => {
                let answered =
                    model.posts.choose(&mut rng).filter(|post| !post.replies(profile).is_empty());
                let mut hub = profile.hub();
                match answered.map(|post| (post.issue, post.comment)) {
                    Some((_, Some(id))) if hub.comment_by_id(id).is_some() && rng.random() => {
                        hub.edit_comment(id, "D1")
                    }
                    Some((_, Some(id))) => hub.delete_comment(id),
                    Some((issue, None)) => hub.reopen(issue),
                    None => {}
                }
            }
            (14, _) => drop(profile.open(&BOB, "Typo in your bio")),
            (15, _) => {
                profile.push_file("README.md", format!("An edit.\n{}", profile.readme()));
                model.edits += 1;
            }
            (16, _) => {
                for waiting in &mut model.posts {
                    waiting.is_overlapped |= waiting.replies(profile).is_empty();
                }
                let checkouts = [(); 3].map(|()| workspace());
                for run in checkouts
                    .each_ref()
                    .map(|checkout| Running::start(&mut profile.workflow(checkout)))
                {
                    run.finish().ok();
                }
            }
            (17 | 18, _) => {
                rewind_a_branch(profile, &mut rng);
                model.edits = profile.readme().matches("An edit.").count();
            }
            (19 | 20, _) => {
                let setting = ["", "branch = 'sea'", "branch = 'ocean'"].choose(&mut rng).unwrap();
                profile.configure(&format!("# {step}\n{setting}\n{RULES}"));
            }
            _ => {
                let (&place, &fault) =
                    (places.choose(&mut rng).unwrap(), Fault::ALL.choose(&mut rng).unwrap());
                // The repository's list may not show this run's replies to the runs that follow.
                profile.hub().lag = if rng.random() { Lag::InTheRepository } else { Lag::None };
                profile.run_into(
                    &workspace(),
                    place,
                    rng.random_range(0..if place == Place::Git { 16 } else { 8 }),
                    fault,
                );
                profile.hub().lag = Lag::None;
            }
        }
    }
    profile.drain();
    assert_agrees(profile, &model);
    model
}

/// Force-pushes one of the branches back to an earlier commit, though not to before the rules were set.
fn rewind_a_branch(profile: &Profile, rng: &mut Xoshiro256PlusPlus) {
    let branches = profile.git(&["for-each-ref", "--format=%(refname)", "refs/heads"]);
    let branch = *Vec::from_iter(branches.lines()).choose(rng).unwrap();
    let commits = profile.git(&["rev-list", "--min-parents=1", branch]);
    if let Some(commit) = Vec::from_iter(commits.lines()).choose(rng) {
        profile.git(&["update-ref", branch, commit]);
    }
}

fn assert_agrees(profile: &Profile, model: &Model) {
    assert_eq!(profile.readme().matches("An edit.").count(), model.edits);
    let backup: Value = serde_json::from_str(&profile.checkout().export()).unwrap();
    let finished =
        backup["archive"]["games"].as_array().unwrap().iter().map(|game| &game["game"]["shared"]);
    let (shared, duels): (Vec<_>, Vec<_>) = finished.partition(|game| game.is_object());
    let shots = |game: &Value| -> Vec<_> {
        let shots = game["shots"].as_array().unwrap().iter();
        shots
            .map(|shot| {
                (
                    *SQUARES.iter().find(|&&square| shot["cell"] == square).unwrap(),
                    shot["issue"].as_u64().unwrap(),
                )
            })
            .collect()
    };
    let played: Vec<_> = shared.into_iter().chain([&backup["state"]["round"]]).map(shots).collect();
    assert_eq!((&played, duels.len()), (&model.games, model.duels_won));
    profile.verify();

    for post in &model.posts {
        let (replies, most) = (post.replies(profile), if post.is_overlapped { 3 } else { 1 });
        assert!(
            (1..=most).contains(&replies.len()),
            "#{}, {:?}: {}",
            post.issue,
            post.comment,
            replies.len()
        );
        assert!(profile.hub().issue(post.issue).closed.is_some());
        for reply in replies {
            post.words
                .iter()
                .for_each(|words| assert_has(reply.split("**Game").next().unwrap(), words));
        }
    }
    let issues = profile.hub().issues.clone();
    for other in
        issues.iter().filter(|issue| model.posts.iter().all(|post| post.issue != issue.number))
    {
        match other.user == Some(github::ACTIONS) {
            true => assert!(other.closed.is_some(), "the outage #{} is open", other.number),
            false => profile.assert_untouched(other.number),
        }
    }
}
