//! What a move costs: `cargo bench --bench cost`. It needs GNU time, for peak memory.
//!
//! Every move is the real binary on a fresh shallow clone, with a bare remote on the same disk and
//! the tests' fake GitHub on loopback. The kinds of move take turns, so that noise hits all alike.

mod history;
#[allow(dead_code, unused_imports, unused_macros, reason = "the tests use the rest")]
#[path = "../../tests/it/support/mod.rs"]
mod support;

use std::{
    fs,
    process::Command,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use support::{
    Profile, User, cells,
    process::{command, finish},
    shoot,
};

const ROUNDS: usize = 31;
const GROWTH_MOVES: usize = 500;

fn main() {
    // Apart from the old game, whose large checkouts slow the disk, and the floor most of all.
    let (floor, fresh) = (started(Profile::new()), started(Profile::new()));
    let [floor_time, fresh_time] =
        in_turns(|round, cell| [time_floor(&floor, round), time_move(&fresh, round, cell)]);

    let (young, old) = (started(Profile::new()), Profile::new());
    history::install(&old);
    let old = started(old);
    let [young_time, old_time] =
        in_turns(|round, cell| [&young, &old].map(|game| time_move(game, round, cell)));

    let show =
        |[median, low, high]: [f64; 3]| format!("{median:.1} ms (quartiles {low:.1} to {high:.1})");
    println!("git fetch, commit and push: {}", show(floor_time));
    println!(
        "a move, fresh game: {}, {:.2}x the floor",
        show(fresh_time),
        fresh_time[0] / floor_time[0]
    );
    println!(
        "a move, old game: {}, {:.2}x a fresh game beside it, at {}",
        show(old_time),
        old_time[0] / young_time[0],
        show(young_time)
    );
    for (name, profile) in [("fresh", &fresh), ("old", &old)] {
        let requests = profile.hub().requests.len();
        println!("{name} game: {requests} requests, peak memory {:.1} MiB", peak_memory(profile));
    }
    println!("packed growth: {} bytes a move over {GROWTH_MOVES} moves", growth());
}

fn started(profile: Profile) -> Profile {
    profile.run().ok();
    profile
}

/// The median and the quartiles of two things that are timed in each round, in milliseconds.
fn in_turns(round: impl Fn(usize, &str) -> [Duration; 2]) -> [[f64; 3]; 2] {
    let rounds: Vec<_> =
        cells().take(ROUNDS).enumerate().map(|(number, cell)| round(number, &cell)).collect();
    [0, 1].map(|kind| {
        let mut times: Vec<_> = rounds.iter().map(|round| round[kind]).collect();
        times.sort();
        [ROUNDS / 2, ROUNDS / 4, ROUNDS * 3 / 4].map(|place| times[place].as_secs_f64() * 1000.0)
    })
}

fn time(commands: &mut [Command]) -> Duration {
    // Or the disk would still be writing the clone.
    assert!(Command::new("sync").status().unwrap().success());
    let start = Instant::now();
    for command in commands {
        let output = command.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }
    start.elapsed()
}

fn time_floor(profile: &Profile, round: usize) -> Duration {
    let checkout = profile.checkout();
    checkout.write("README.md", format!("{round}\n{}", checkout.read("README.md")));
    let commit = "-c user.name=a -c user.email=a@example.com commit --message Edit README.md";
    time(&mut ["fetch origin main", commit, "push origin main"].map(|arguments| {
        let mut git = command("git", &checkout.path);
        git.args(["-c", "maintenance.auto=false"]).args(arguments.split(' '));
        git
    }))
}

fn time_move(profile: &Profile, player: usize, cell: &str) -> Duration {
    let issue = profile.open(&User::numbered(player), &shoot(cell));
    let checkout = profile.checkout();
    profile.hub().requests.clear();
    let elapsed = time(&mut [profile.workflow(&checkout)]);
    assert!(!profile.reply(issue).contains("already fired"));
    elapsed
}

/// The largest resident set of the binary or any git that it starts.
fn peak_memory(profile: &Profile) -> f64 {
    profile.open(&User::numbered(0), &shoot("H8"));
    let checkout = profile.checkout();
    let workflow = profile.workflow(&checkout);
    let mut timed = command("time", &checkout.path);
    timed
        .args(["--format=%M", "--output=../memory"])
        .arg(workflow.get_program())
        .args(workflow.get_args());
    finish(timed.envs(workflow.get_envs().filter_map(|(name, value)| Some((name, value?))))).ok();
    checkout.read("../memory").trim().parse::<f64>().unwrap() / 1024.0
}

/// Random shots, three in four by a new player, and then `git gc`.
fn growth() -> u64 {
    let profile = Profile::new();
    let packed = || -> u64 {
        profile.git(&["gc", "--quiet", "--prune=now"]);
        let files = fs::read_dir(profile.remote().join("objects/pack"))
            .unwrap()
            .map(|file| file.unwrap().path());
        files
            .filter(|path| path.extension().unwrap() == "pack")
            .map(|path| path.metadata().unwrap().len())
            .sum()
    };
    profile.run().ok();
    let (before, checkout) = (packed(), profile.checkout());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    for shot in 0..GROWTH_MOVES {
        let readme = profile.readme();
        let water: Vec<_> =
            cells().filter(|cell| readme.contains(&format!("{cell} water"))).collect();
        let player = if rng.random_ratio(3, 4) { shot } else { rng.random_range(0..=shot.min(20)) };
        profile.open(&User::numbered(player), &shoot(water.choose(&mut rng).unwrap()));
        finish(&mut profile.workflow(&checkout)).ok();
    }
    (packed() - before) / GROWTH_MOVES as u64
}
