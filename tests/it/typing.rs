//! `battleship play` on a terminal, where lines can be edited and results are kept.

use std::{
    fs::{self, File},
    io::{Read, Write},
    path::{Path, PathBuf},
    process::Child,
};

use tempfile::TempDir;

use crate::support::{
    assert_has,
    process::{BATTLESHIP, command, finish, write},
};

/// Every shot hits, and the third wins.
const DUEL: &str = "--size 3x1 --fleet 3 --vs easy --random";

struct Typist {
    terminal: File,
    game: Child,
}

impl Typist {
    fn start(home: &Path, flags: &str) -> Self {
        let pty = nix::pty::openpty(None, None).unwrap();
        let end = || pty.slave.try_clone().unwrap();
        let mut play = command(BATTLESHIP, home);
        play.arg("play").args(flags.split(' ')).env("HOME", home).env("TERM", "xterm");
        let game = play.stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();
        Self { terminal: pty.master.into(), game }
    }

    /// What is shown up to the next empty prompt.
    fn screen(&mut self) -> String {
        let (mut screen, mut bytes) = (String::new(), [0; 4096]);
        while !screen.rsplit_once('\n').is_some_and(|(_, last)| last.contains("> ")) {
            let length = self.terminal.read(&mut bytes).unwrap_or(0);
            assert!(length > 0, "no prompt after:\n{screen}");
            screen += &String::from_utf8_lossy(&bytes[..length]);
        }
        screen
    }

    fn enter(&mut self, keys: &str) -> String {
        self.terminal.write_all(format!("{keys}\r").as_bytes()).unwrap();
        self.screen()
    }

    /// Types these lines and quits, and returns all that was shown before that.
    fn play(mut self, lines: &[&str]) -> String {
        let screens =
            self.screen() + &lines.iter().map(|line| self.enter(line)).collect::<String>();
        self.terminal.write_all(b"quit\r").unwrap();
        // The game cannot end while its output is unread.
        std::thread::spawn(move || self.terminal.read_to_end(&mut Vec::new()));
        assert!(self.game.wait().unwrap().success());
        screens
    }
}

fn records(home: &Path) -> PathBuf {
    let data =
        if cfg!(target_os = "macos") { "Library/Application Support" } else { ".local/share" };
    home.join(data).join("battleship/records.json")
}

#[test]
fn the_arrow_keys_edit_the_line() {
    let home = TempDir::new().unwrap();
    let screen = Typist::start(home.path(), DUEL).play(&["1\x1b[DB", "\x1b[A"]);
    assert_has(&screen, "You fired at B1");
    assert_has(&screen, "B1 was already entered");
}

#[test]
fn pasted_lines_are_played_one_by_one() {
    let home = TempDir::new().unwrap();
    Typist::start(home.path(), DUEL).play(&["\x1b[200~A1\rB1\rC1\x1b[201~"]);
    assert_has(&Typist::start(home.path(), DUEL).play(&[]), "1 won, 0 lost");
}

#[test]
fn the_record_and_the_best_game_are_kept_for_each_rival_and_rules() {
    let home = TempDir::new().unwrap();
    let play = |flags, lines: &[&str]| Typist::start(home.path(), flags).play(lines);
    assert_has(&play(DUEL, &["A1", "B1", "C1"]), "(easy): 1 won, 0 lost. Best: 3 shots.");
    play(DUEL, &["A1"]);
    play(DUEL, &["A1", "reset", "A1", "B1", "C1"]);
    assert_has(&play(DUEL, &[]), "1 won, 2 lost");
    assert!(!play("--size 3x1 --fleet 3", &[]).contains("Your record"));
    assert!(!play("--size 4x1 --fleet 3 --vs easy", &[]).contains("Your record"));
}

#[test]
fn a_seeded_or_piped_game_writes_nothing() {
    let (home, input) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    assert_has(&Typist::start(home.path(), "--size 1 --fleet 1 --seed 1").play(&["A1"]), "You won");
    write(&input.path().join("shots"), "A1\n");
    let mut piped = command(BATTLESHIP, home.path());
    piped.args(["play", "--size", "1", "--fleet", "1"]).env("HOME", home.path());
    assert_has(
        &finish(piped.stdin(File::open(input.path().join("shots")).unwrap())).ok(),
        "You won",
    );
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_damaged_record_is_named_and_left_as_it_is() {
    let home = TempDir::new().unwrap();
    write(&records(home.path()), "{");
    let screen = Typist::start(home.path(), DUEL).play(&["A1", "B1", "C1"]);
    assert_has(&screen, "Your record is not being kept: cannot read");
    assert_eq!(fs::read_to_string(records(home.path())).unwrap(), "{");
}

/// The fixture was written by the release that brought in its format. Never edit it.
#[test]
fn format_1_of_the_records_opens_whole() {
    let home = TempDir::new().unwrap();
    write(&records(home.path()), include_str!("../fixtures/records-1.json"));
    assert_has(&Typist::start(home.path(), DUEL).play(&[]), "1 won, 1 lost. Best: 3 shots.");
}
