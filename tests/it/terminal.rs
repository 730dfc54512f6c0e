//! `battleship play`, in a pipe.

use std::fs::File;

use tempfile::TempDir;

use crate::support::{
    Outcome, assert_has, cells,
    process::{BATTLESHIP, command, finish, write},
};

const FLEET: &str = "\u{feff}# Mine\r\ndestroyer D3 down\r\n\r\nA1 across  # the cruiser\r\n";
const SMALL: &str = "--size 4 --fleet 3,2 --seed 1";

fn play_with(flags: &str, input: impl AsRef<[u8]>, fleet: &str, colour: &[&str]) -> Outcome {
    let folder = TempDir::new().unwrap();
    write(&folder.path().join("input"), input);
    write(&folder.path().join("fleet.txt"), fleet);
    let mut command = command(BATTLESHIP, folder.path());
    command.arg("play").args(flags.split_whitespace()).envs(colour.iter().map(|name| (name, "1")));
    finish(command.stdin(File::open(folder.path().join("input")).unwrap()))
}

fn play(flags: &str, input: impl AsRef<[u8]>) -> String {
    play_with(flags, input, FLEET, &[]).ok()
}

#[test]
fn a_game_alone_takes_shots_in_every_form() {
    let input = "B2\n0,0\n1\n0\nb1\nE1\n7\nsplash\nC1\nd 3\n3 3\nreplay\n\nA1\nyes\nquit\nA1\n";
    insta::assert_snapshot!(play(&format!("{SMALL} --close-calls --layout fleet.txt"), input));
}

#[test]
fn a_fleet_is_placed_ship_by_ship_and_a_misfit_names_its_cause() {
    let input =
        "A1\nC1 across\nA3 down\nA1 across\nB1 down\nB2 down\nundo\nA4 a\nA1 d\nB2\nA1 down\n";
    insta::assert_snapshot!(play(&format!("{SMALL} --vs easy --gap"), input));
}

#[test]
fn a_whole_game_against_the_computer_is_the_same_for_one_seed() {
    let input = cells().collect::<Vec<_>>().join("\n") + "\nno\nhelp\n";
    let screen = play("--vs hard --random --seed 3", &input);
    assert_has(&screen, "The computer won in");
    assert!(screen.ends_with("Play again? (yes or no)\n"));
    assert_eq!(play("--vs hard --random --seed 3", &input), screen);
    assert_ne!(play("--vs hard --random --seed 4", &input), screen);
}

#[test]
fn cheating_shows_the_fleet_and_a_reset_keeps_it_and_neither_is_ranked() {
    let screen = play(SMALL, "cheat\nA1\nreset\ncheat\n");
    let boards: Vec<_> =
        screen.split("Target").filter(|page| page.contains("There is the fleet")).collect();
    assert_eq!((boards.len(), boards[0].matches(" S").count()), (2, 5));
    assert_eq!(boards[0].split("There is").next(), boards[1].split("There is").next());

    for (help, is_ranked) in [("hint\nodds", true), ("cheat", false), ("reset", false)] {
        let screen = play("--size 1 --fleet 1", format!("{help}\nA1\n"));
        assert_has(
            &screen,
            if is_ranked {
                "You won in 1 shot!\n"
            } else {
                "You won in 1 shot! This game is unranked."
            },
        );
    }
}

#[test]
fn hints_and_odds_follow_the_shots() {
    let screen = play("--size 5x1 --fleet 3", "hint\nodds\n");
    assert_has(&screen, "Try C1: its chance is 100%.");
    assert_has(&screen, "  1  33  67 100  67  33");
}

#[test]
fn the_flags_choose_the_rules() {
    let shooters = |flags: &str| -> String {
        let screen = play(&format!("--vs easy --random {flags}"), "A1\nB1\nC1\nD1\n");
        screen.lines().filter(|line| line.contains(" fired at ")).map(|line| &line[..1]).collect()
    };
    // Every shot hits, and the last one wins. Y is you, and T the computer.
    assert_eq!(shooters("--size 3x1 --fleet 3"), "YTYTY");
    assert_eq!(shooters("--size 3x1 --fleet 3 --turns until-miss"), "YYY");
    assert_eq!(shooters("--size 10x2 --fleet 10,10 --turns salvo"), "YYTTYYTT");
    assert_eq!(shooters("--size 4x1 --fleet 1,1,1,1 --goal 2"), "YTY");
    assert_has(&play("--rules dots", ""), "Sink 3 ships to win");
    assert_has(&play("--rules classic", "J10\n"), "You fired at J10");

    for (flags, cause) in [
        ("--size 11", "each side from 1 to 10"),
        ("--size 5 --gap", "does not fit"),
        ("--goal 6", "not 6"),
    ] {
        let outcome = play_with(flags, "", "", &[]);
        assert_eq!(outcome.code, Some(2));
        assert_has(&outcome.stderr, cause);
    }
}

#[test]
fn a_layout_is_loaded_or_its_fault_is_named_by_line() {
    let screen = play(&format!("{SMALL} --vs easy"), "load none\nload fleet.txt\n");
    assert_has(&screen, "cannot read none");
    assert_has(&screen, " 1  S  S  S  .\n");

    for (fleet, cause) in [
        ("A1 across\nD1 across", "fleet.txt: line 2: the destroyer would run over the edge"),
        ("A1 across\nB1 down", "line 2: the destroyer would lie on another ship, the cruiser"),
        ("A1 across", "no line places the destroyer"),
        ("cruiser A1 across\nCruiser: A3 across", "line 2: the cruiser has a place already"),
        ("A1 a\nA2 a\nA3 a", "line 3: every ship has a place already"),
        ("ark A1 across", "line 1: this fleet has no \"ark\". It has cruiser, destroyer"),
        ("tug A1 sideways", "line 1: expected a ship, a square and a direction"),
    ] {
        play_with(&format!("{SMALL} --layout fleet.txt"), "", fleet, &[]).fails_with(cause);
    }
}

#[test]
fn control_codes_are_only_for_a_terminal_that_wants_them() {
    let input = [b"odds\n\x1b[31m\xff\n".as_slice(), &[b'x'; 10_000], b"\nA1"].concat();
    let screen = |colour| play_with(SMALL, &input, "", colour).ok();
    for plain in [&[][..], &["NO_COLOR", "CLICOLOR_FORCE"]].map(screen) {
        assert!(!plain.contains('\x1b'));
        assert_eq!(
            (plain.matches("is not a square").count(), plain.matches("You fired at A1").count()),
            (2, 1)
        );
    }
    let coloured = screen(&["CLICOLOR_FORCE"]);
    assert!(
        coloured.contains("\x1b[2J")
            && coloured.contains("\x1b[48;5;25m")
            && !coloured.contains("\x1b[31m")
    );
}
