//! A full lobby beside a bare echo server: `cargo bench --bench lobby`. It needs Linux, for /proc.
//!
//! 1,000 clients play 500 games on loopback, through to their ends and their saves. Then the same
//! clients send the same lines, at the same pace, to a tokio echo server. Each server is a process
//! of its own on one thread. A shot is timed until the last byte of its answer.

#[allow(dead_code, unused_imports, unused_macros, reason = "the tests use the rest")]
#[path = "../tests/it/support/mod.rs"]
mod support;

use std::{
    env, fs,
    process::Command,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use support::{
    process::{Running, wait_until},
    server::Server,
};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    time::sleep,
};

const GAMES: u64 = 500;
const ROUNDS: usize = 3;
/// The mean time between a game's shots. With none, the queue for the processor is all that shows.
const PACES: [Duration; 2] = [Duration::from_millis(100), Duration::ZERO];

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(4096).unwrap();
    if env::args().any(|argument| argument == "--echo") {
        return echo().await;
    }
    for pace in PACES {
        let mut rounds = Vec::new();
        for _ in 0..ROUNDS {
            let (lobby, shots, memory) = against_lobby(pace).await;
            rounds.push((
                percentiles(lobby),
                percentiles(against_echo(pace, &shots).await),
                memory,
            ));
        }
        rounds.sort_by(|a, b| (a.0[1] / a.1[1]).total_cmp(&(b.0[1] / b.1[1])));
        println!("a shot every {pace:?} in each game, from the best round to the worst:");
        for ([median, tail], [echo_median, echo_tail], memory) in rounds {
            println!(
                "  99th percentile {tail:.2} ms, echo {echo_tail:.2} ms, {:.2}x; median {median:.2} ms, echo {echo_median:.2} ms; peak {memory}",
                tail / echo_tail
            );
        }
    }
}

async fn echo() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("{}", listener.local_addr().unwrap());
    while let Ok((mut socket, _)) = listener.accept().await {
        socket.set_nodelay(true).unwrap();
        tokio::spawn(async move {
            let (mut reader, mut writer) = socket.split();
            tokio::io::copy(&mut reader, &mut writer).await
        });
    }
}

/// The time of every shot, the number of shots in each game, and the server's peak memory.
async fn against_lobby(pace: Duration) -> (Vec<Duration>, Vec<usize>, String) {
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    let mut pairs = Vec::new();
    for game in 0..GAMES {
        let [mut a, mut b] = [connect(&server.address).await, connect(&server.address).await];
        ask(&mut a, &format!("a{game}"), &["Online"]).await;
        ask(&mut b, &format!("b{game}"), &["Online"]).await;
        ask(&mut a, &format!("challenge b{game}"), &["You have challenged"]).await;
        ask(&mut b, "accept\nrandom", &["Waiting for"]).await;
        ask(&mut a, "random", &["Your shot:"]).await;
        hear(&mut b, &["to fire."]).await;
        pairs.push([a, b]);
    }
    let games = (0..).zip(pairs).map(|(game, mut pair)| {
        tokio::spawn(async move {
            let mut times = Vec::new();
            for (side, cell, pause) in script(game, pace) {
                wait(pause).await;
                let start = Instant::now();
                ask(&mut pair[side], &cell, &["You fired"]).await;
                times.push(start.elapsed());
                if hear(&mut pair[1 - side], &["Your shot:", "Play again?"])
                    .await
                    .contains("Play again?")
                {
                    break;
                }
            }
            (times, pair)
        })
    });
    let games: Vec<_> = join_all(games).await.into_iter().map(Result::unwrap).collect();
    let status = fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap().trim().to_owned();
    (
        games.iter().flat_map(|(times, _)| times.clone()).collect(),
        games.iter().map(|(times, _)| times.len()).collect(),
        peak,
    )
}

async fn against_echo(pace: Duration, shots: &[usize]) -> Vec<Duration> {
    let server = Running::start(Command::new(env::current_exe().unwrap()).arg("--echo"));
    wait_until("the echo server prints its address", || server.stdout().ends_with('\n'));
    let (address, mut pairs) = (server.stdout(), Vec::new());
    for _ in shots {
        pairs.push([connect(address.trim()).await, connect(address.trim()).await]);
    }
    let games = (0..).zip(pairs).zip(shots.to_vec()).map(|((game, mut pair), shots)| {
        tokio::spawn(async move {
            let mut times = Vec::new();
            for (side, cell, pause) in script(game, pace).into_iter().take(shots) {
                wait(pause).await;
                let start = Instant::now();
                ask(&mut pair[side], &cell, &[&cell]).await;
                times.push(start.elapsed());
            }
            (times, pair)
        })
    });
    join_all(games).await.into_iter().flat_map(|game| game.unwrap().0).collect()
}

/// Whose shot, where, and after what pause.
fn script(game: u64, pace: Duration) -> Vec<(usize, String, Duration)> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(game);
    let mut cells: Vec<_> = support::cells().collect();
    cells.shuffle(&mut rng);
    let shots = cells.into_iter().flat_map(|cell| [(0, cell.clone()), (1, cell)]);
    shots.map(|(side, cell)| (side, cell, pace.mul_f64(rng.random_range(0.0..2.0)))).collect()
}

async fn wait(pause: Duration) {
    if !pause.is_zero() {
        sleep(pause).await;
    }
}

async fn connect(address: &str) -> TcpStream {
    let socket = TcpStream::connect(address).await.unwrap();
    socket.set_nodelay(true).unwrap();
    socket
}

async fn ask(socket: &mut TcpStream, line: &str, answers: &[&str]) {
    socket.write_all(format!("{line}\n").as_bytes()).await.unwrap();
    hear(socket, answers).await;
}

/// Reads whole lines until one of these has come.
async fn hear(socket: &mut TcpStream, answers: &[&str]) -> String {
    let (mut text, mut bytes) = (String::new(), [0; 2048]);
    while !(text.ends_with('\n') && answers.iter().any(|answer| text.contains(answer))) {
        let length = socket.read(&mut bytes).await.unwrap();
        assert!(length > 0, "the server hung up after:\n{text}");
        text += str::from_utf8(&bytes[..length]).unwrap();
    }
    text
}

/// The 50th and the 99th, in milliseconds.
fn percentiles(mut times: Vec<Duration>) -> [f64; 2] {
    times.sort();
    [50, 99].map(|percent| times[times.len() * percent / 100].as_secs_f64() * 1000.0)
}
