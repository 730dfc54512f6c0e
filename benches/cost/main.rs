//! What a move costs: `cargo bench --bench cost`. It needs GNU time, for peak memory.
//!
//! Each job is the real binary, from an empty folder to the reply. git and the tests' fake GitHub are
//! served over HTTP on loopback, with a delay added to every request.

mod history;
mod repositories;
#[allow(dead_code, unused_imports, unused_macros, reason = "the tests use the rest")]
#[path = "../../tests/it/support/mod.rs"]
mod support;

use std::{
    fs,
    time::{Duration, Instant},
};

use base64::{Engine, engine::general_purpose::STANDARD};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use support::{
    Checkout, Profile, User, cells,
    git_server::{first_reply, round_trips_before_the_reply},
    github::TOKEN,
    process::{BATTLESHIP, command, finish},
    shoot,
};

const LATENCY: Duration = Duration::from_millis(100);
const ROUNDS: usize = 7;
const GROWTH_MOVES: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Workflow {
    OneStep,
    BehindACheckout,
}

struct Cost {
    time_to_reply: Duration,
    /// What git has downloaded.
    bytes: usize,
    round_trips: usize,
    api_requests: usize,
    /// The largest resident set of the binary or any git that it starts, in KiB.
    memory: usize,
}

fn main() {
    measure_issues("a bare profile", &repositories::bare_profile());
    measure_issues("a profile with four GIFs", &repositories::profile_with_four_gifs());
    measure_issues("1,000 finished games", &repositories::old_game());
    measure_issues("a project of 2,000 files", &repositories::project(2_000));
    measure_issues("a project of 30,000 files", &repositories::project(30_000));
    measure_lists(&repositories::bare_profile());
    println!("packed growth: {} bytes a move over {GROWTH_MOVES} moves", growth());
}

/// Shots by issue. The two workflows take turns, so that noise hits both alike.
fn measure_issues(name: &str, profile: &Profile) {
    let workflows = [Workflow::OneStep, Workflow::BehindACheckout];
    let mut costs = [Vec::new(), Vec::new()];
    for (turn, cell) in cells().take(2 * ROUNDS).enumerate() {
        let issue = profile.open(&User::numbered(turn), &shoot(&cell));
        costs[turn % 2].push(run_job(profile, workflows[turn % 2]));
        assert!(!profile.reply(issue).contains("already fired"));
    }
    for (workflow, costs) in workflows.into_iter().zip(costs) {
        report(&format!("{name}, {workflow:?}"), costs);
    }
}

/// Comments of five scattered squares, each the first of a duel with the computer at `hard`.
fn measure_lists(profile: &Profile) {
    let list = |round| {
        let player = User::numbered(round);
        profile.play(&player, "battleship|challenge|computer-hard");
        let thread = profile.hub().issues.len() as u64;
        profile.comment(thread, &player, "A1 D4 G7 B6 F2");
        run_job(profile, Workflow::OneStep)
    };
    report("five squares against hard, OneStep", (0..ROUNDS).map(list).collect());
}

/// Prints the median time, and the largest of each other figure.
fn report(name: &str, mut costs: Vec<Cost>) {
    costs.sort_by_key(|cost| cost.time_to_reply);
    let most = |figure: fn(&Cost) -> usize| costs.iter().map(figure).max().unwrap();
    println!(
        "{name}: {:.2} s, {:.0} KB, {} round trips, {} API requests, {:.1} MiB",
        costs[costs.len() / 2].time_to_reply.as_secs_f64(),
        most(|cost| cost.bytes) as f64 / 1000.0,
        most(|cost| cost.round_trips),
        most(|cost| cost.api_requests),
        most(|cost| cost.memory) as f64 / 1024.0,
    );
}

/// Runs the job for the newest post, with the binary that `BATTLESHIP_BINARY` names, or else the one built beside this.
fn run_job(profile: &Profile, workflow: Workflow) -> Cost {
    let folder = profile.empty_folder();
    let step = profile.workflow(&folder);
    let binary = std::env::var("BATTLESHIP_BINARY").unwrap_or(BATTLESHIP.to_owned());
    let mut timed = command("time", &folder.path);
    timed.args(["--format=%M", "--output=../memory", &binary]).args(step.get_args());
    // A real run loads the system's root certificates.
    let variables = step.get_envs().filter(|(name, _)| *name != "SSL_CERT_FILE");
    timed.envs(variables.filter_map(|(name, value)| Some((name, value?))));
    {
        let mut hub = profile.hub();
        hub.latency = LATENCY;
        hub.git.bytes_sent = 0;
        hub.exchanges.clear();
        hub.requests.clear();
    }

    let start = Instant::now();
    if workflow == Workflow::BehindACheckout {
        check_out(profile, &folder);
    }
    finish(&mut timed).ok();

    let mut hub = profile.hub();
    hub.latency = Duration::ZERO;
    Cost {
        time_to_reply: first_reply(&hub.exchanges).ended - start,
        bytes: hub.git.bytes_sent,
        round_trips: round_trips_before_the_reply(&hub.exchanges),
        api_requests: hub.requests.len(),
        memory: folder.read("../memory").trim().parse().unwrap(),
    }
}

/// Does what actions/checkout does: it fetches the event's commit to depth 1, and leaves its credentials.
fn check_out(profile: &Profile, folder: &Checkout) {
    let url = format!("{}/octo-demo/octo-demo", profile.hub().url);
    let credentials = STANDARD.encode(format!("x-access-token:{TOKEN}"));
    folder.git(&["init"]);
    folder.git(&["remote", "add", "origin", &url]);
    folder.git(&["config", "gc.auto", "0"]);
    folder.git(&["config", "http.extraHeader", &format!("Authorization: Basic {credentials}")]);
    let refspec = format!("+{}:refs/remotes/origin/main", profile.tip());
    folder.git(&["fetch", "--no-tags", "--prune", "--depth=1", "origin", &refspec]);
    folder.git(&["checkout", "--force", "-B", "main", "refs/remotes/origin/main"]);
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
    let before = packed();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    for shot in 0..GROWTH_MOVES {
        let readme = profile.readme();
        let water: Vec<_> =
            cells().filter(|cell| readme.contains(&format!("{cell} water"))).collect();
        let player = if rng.random_ratio(3, 4) { shot } else { rng.random_range(0..=shot.min(20)) };
        profile.open(&User::numbered(player), &shoot(water.choose(&mut rng).unwrap()));
        profile.run_without_checkout().ok();
        profile.wait("10m");
    }
    (packed() - before) / GROWTH_MOVES as u64
}
