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
    net::TcpStream,
    process::Command,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use support::{
    Checkout, Profile, User, cells,
    process::{BATTLESHIP, Running, command, finish, free_port, wait_until},
    shoot,
};

const CHALLENGE: &str = "battleship|challenge|computer-hard";
/// How many lists each duel gets. Its 20 squares and the computer's 20 very rarely sink a fleet.
const LISTS_A_DUEL: usize = 4;
const ROUNDS: usize = 31;
const GROWTH_MOVES: usize = 500;

fn main() {
    // Apart from the old game, whose large checkouts slow the disk, and the floor most of all.
    let [floor, fresh, comments, duels] = [(); 4].map(|()| started(Profile::new()));
    comments.play(&User::numbered(0), "battleship|help");
    let [floor_time, fresh_time, comment_time, list_time] = in_turns(|round, cell| {
        [
            time_floor(&floor, round),
            time_move(&fresh, round, cell),
            time_comment(&comments, 1, &User::numbered(round), cell),
            time_list(&duels, round),
        ]
    });

    let show =
        |[median, low, high]: [f64; 3]| format!("{median:.1} ms (quartiles {low:.1} to {high:.1})");
    println!("git fetch, commit and push: {}", show(floor_time));
    for (name, time) in [
        ("an issue", fresh_time),
        ("a comment of one square", comment_time),
        ("five squares against hard", list_time),
    ] {
        println!("{name}, fresh game: {}, {:.2}x the floor", show(time), time[0] / floor_time[0]);
    }

    let (young, old) = (started(Profile::new()), Profile::new());
    history::install(&old);
    let old = started(old);
    let [young_time, old_time] =
        in_turns(|round, cell| [&young, &old].map(|game| time_move(game, round, cell)));

    println!(
        "a move, old game: {}, {:.2}x a fresh game beside it, at {}",
        show(old_time),
        old_time[0] / young_time[0],
        show(young_time)
    );
    for (name, profile) in [("fresh", &fresh), ("old", &old)] {
        let player = User::numbered(1);
        let issue = profile.open(&player, &shoot("H8"));
        println!("{name} game, an issue: {}", requests_and_memory(profile));
        profile.comment(issue, &player, "G8");
        println!("{name} game, a comment: {}", requests_and_memory(profile));
        profile.play(&player, CHALLENGE);
        profile.comment(issue + 1, &player, "A1 B2 C3 D4 E5");
        println!("{name} game, five squares against hard: {}", requests_and_memory(profile));
    }
    println!("packed growth: {} bytes a move over {GROWTH_MOVES} moves", growth());
}

/// The workflow's step, with the binary that `BATTLESHIP_BINARY` names, or else the one built beside this.
fn workflow(profile: &Profile, checkout: &Checkout) -> Command {
    let in_tests = profile.workflow(checkout);
    let binary = std::env::var("BATTLESHIP_BINARY").unwrap_or(BATTLESHIP.to_owned());
    // A real run loads the system's root certificates.
    let variables = in_tests.get_envs().filter(|(name, _)| *name != "SSL_CERT_FILE");
    let mut workflow = command(&binary, &checkout.path);
    workflow
        .args(in_tests.get_args())
        .envs(variables.filter_map(|(name, value)| Some((name, value?))));
    workflow
}

fn started(profile: Profile) -> Profile {
    profile.run().ok();
    profile
}

/// The median and the quartiles of the things that are timed in each round, in milliseconds.
fn in_turns<const N: usize>(round: impl Fn(usize, &str) -> [Duration; N]) -> [[f64; 3]; N] {
    let rounds: Vec<_> =
        cells().take(ROUNDS).enumerate().map(|(number, cell)| round(number, &cell)).collect();
    std::array::from_fn(|kind| {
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
    let elapsed = time(&mut [workflow(profile, &checkout)]);
    assert!(!profile.reply(issue).contains("already fired"));
    elapsed
}

fn time_comment(profile: &Profile, thread: u64, player: &User, text: &str) -> Duration {
    let comment = profile.comment(thread, player, text);
    let checkout = profile.checkout();
    let elapsed = time(&mut [workflow(profile, &checkout)]);
    assert!(!profile.reply_to(thread, comment).contains("Nothing was fired"));
    elapsed
}

/// Five scattered squares in a duel with the computer at `hard`.
fn time_list(profile: &Profile, round: usize) -> Duration {
    let (player, list) = (User::numbered(round / LISTS_A_DUEL), round % LISTS_A_DUEL);
    if list == 0 {
        profile.play(&player, CHALLENGE);
    }
    let squares: Vec<_> = cells().cycle().step_by(27).skip(5 * list).take(5).collect();
    let thread = profile.hub().issues.len() as u64;
    time_comment(profile, thread, &player, &squares.join(" "))
}

/// Runs the workflow. Its memory is the largest resident set of the binary or any git that it starts.
/// The remote is served apart, or the side of a push that GitHub runs would be counted too.
fn requests_and_memory(profile: &Profile) -> String {
    profile.hub().requests.clear();
    let checkout = profile.checkout();
    let _server = serve_remote(profile, &checkout);
    let workflow = workflow(profile, &checkout);
    let mut timed = command("time", &checkout.path);
    timed
        .args(["--format=%M", "--output=../memory"])
        .arg(workflow.get_program())
        .args(workflow.get_args());
    finish(timed.envs(workflow.get_envs().filter_map(|(name, value)| Some((name, value?))))).ok();
    let memory = checkout.read("../memory").trim().parse::<f64>().unwrap() / 1024.0;
    format!("{} requests, peak memory {memory:.1} MiB", profile.hub().requests.len())
}

/// Serves the remote on loopback, and makes that the checkout's `origin`.
fn serve_remote(profile: &Profile, checkout: &Checkout) -> Running {
    let port = free_port();
    // Not through `git`, which would leave it running when it is killed.
    let mut daemon =
        command(&format!("{}/git-daemon", profile.git(&["--exec-path"])), profile.remote());
    daemon.args([
        "--listen=127.0.0.1",
        &format!("--port={port}"),
        "--export-all",
        "--enable=receive-pack",
    ]);
    let server = Running::start(&mut daemon);
    wait_until("git listens", || TcpStream::connect(("127.0.0.1", port)).is_ok());
    let url = format!("git://127.0.0.1:{port}{}", profile.remote().display());
    checkout.git(&["remote", "set-url", "origin", &url]);
    server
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
        profile.wait("10m");
    }
    (packed() - before) / GROWTH_MOVES as u64
}
