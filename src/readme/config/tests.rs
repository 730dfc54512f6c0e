use super::*;
use crate::art::tile::Tile;
use crate::{
    game::{Rules, Sinking, Spacing},
    readme::{
        files::{Edit, Folder},
        referee::{Account, UserId},
    },
};

fn parse(config: &[u8]) -> Result<Config, ConfigError> {
    let scratch = tempfile::tempdir()?;
    let folder = Folder(scratch.path().into());
    let large = format!("<svg{}/>", " ".repeat(200_000));
    let tiles = [
        ("art/Water.SVG", "<svg/>"),
        ("art/sunk.gif", "GIF89a"),
        ("art/bow.svg", "<svg id='bow'/>"),
        ("text/hit.png", "version 1"),
        ("large/hit.svg", &large),
    ];
    for (path, content) in tiles {
        folder.apply(&Edit::write(path, content))?;
    }
    folder.apply(&Edit::write(PATH, config))?;
    Config::read(&folder)
}

fn rules(table: &str) -> Rules {
    parse(format!("[rules]\n{table}").as_bytes()).unwrap().settings.rules
}

#[test]
fn an_empty_file_gives_the_defaults() {
    assert_eq!(parse(b"").unwrap().settings.rules, Rules::default());
}

#[test]
fn a_file_saved_on_windows_is_read() {
    let config =
        parse("\u{feff}pause = \"1h 30m\"\r\nblocked = [\"@Eve\", 7]\r\n".as_bytes()).unwrap();
    assert_eq!(config.settings.pause, Duration::from_secs(5400));
    assert_eq!(config.settings.blocked, [Account::Login("Eve".into()), Account::Id(UserId(7))]);
}

#[test]
fn a_settings_word_is_read_in_any_case() {
    let words = "theme = 'Sonar'\nnext-game = 'On-Request'\n[duels]\nturns = 'Salvo'\n[rules]\npreset = 'CLASSIC'\nsunk = 'Shown'";
    let [typed, lower] =
        [words, &words.to_lowercase()].map(|text| format!("{:?}", parse(text.as_bytes()).unwrap()));
    assert_eq!(typed, lower);
}

#[test]
fn keys_change_a_preset() {
    let changed = rules("preset = 'classic'\nsize = '10x9'\ngap = true");
    assert_eq!((changed.grid().width(), changed.grid().height()), (10, 9));
    assert_eq!((changed.spacing(), changed.sinking()), (Spacing::Apart, Sinking::Named));

    let dots = rules("preset = 'dots'");
    assert_eq!((dots.ships().len(), dots.goal()), (20, 3));
    assert_eq!(rules("preset = 'dots'\nfleet = [1, 1, 1, 1]").goal(), 4);
}

#[test]
fn ships_are_named_by_length_unless_they_have_names() {
    let names =
        |table| rules(table).ships().iter().map(|ship| ship.name().to_owned()).collect::<Vec<_>>();
    assert_eq!(names("fleet = [4, 2, 2]"), ["battleship", "destroyer 1", "destroyer 2"]);
    assert_eq!(names("fleet = [{ name = 'tug', length = 2 }]"), ["tug"]);
    assert_eq!(names("[[rules.fleet]]\nname = 'ark'\nlength = 6"), ["ark"]);
}

#[test]
fn the_owners_tiles_replace_those_of_the_theme() {
    let theme = parse(br"tiles = '.\art/'").unwrap().theme;
    let embedded = |tile: &str| {
        let tile = Tile::all().find(|it| theme.path(it).ends_with(&format!("/{tile}"))).unwrap();
        let svg = theme.svg(&tile);
        svg.split("data:image/").skip(1).map(|rest| rest[..3].to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(embedded("miss.svg"), ["svg"]);
    assert_eq!(embedded("stern.svg"), ["svg", "gif"]);
    assert_eq!(embedded("bow.svg"), ["svg", "svg"]);
    assert_ne!(theme.folder(), Config::default().theme.folder());
}

#[test]
fn a_mistake_names_its_line_and_the_fix() {
    let files: [&[u8]; _] = [
        b"tiles = '../art'",
        b"tiles = 'none'",
        b"tiles = 'text'",
        b"tiles = 'large'",
        b"\nthem = 'ocean'",
        b"theme = 'Sona'",
        b"theme = ocean",
        b"next_game = 'on-request'",
        b"pause = 10",
        br#"commit-prefix = "a\nb""#,
        b"blocked = [\n'a',\ntrue]",
        b"rules = 'classic'",
        b"[rules]\nsize = 11",
        b"[rules]\nsize = 4",
        b"[rules]\ngap = true\nsize = 5",
        b"[rules]\nfleet = 'big'",
        b"[rules]\nfleet = []",
        b"[rules]\nfleet = [\n{ name = 'a', length = 2 },\n{ name = 'b', lenght = 2 },\n]",
        b"[rules]\nfleet = [\n{ name = 'a', length = 2 },\n{ name = 'b', length = 20 },\n]",
        b"season = 2026",
        b"[rules]\nfleet = [\n4,\n'three']",
        b"[rules]\ngoal = 6",
        b"[show]\nleaders = 21",
        b"duels = false",
        b"[duels]\ndays = 0",
        b"[duels]\nmost = 21",
        b"[duels]\nturns = 'until_miss'",
        b"\nheading = 'caf\xe9'",
        b"ends = 2027-04-30T18:00:00",
        b"starts = 2027-05-01\nends = 2027-04-30",
        b"ends = '30/04/2027'",
        b"branch = '--force'",
        b"branch = 'my game'",
        b"preset = 'quick'",
        b"[show]\npaused = true",
        b"[rules]\ntheme = 'sonar'",
        b"[rules]\nowner = true",
        "theme = “sonar”".as_bytes(),
        "heading = „Sink my fleet“".as_bytes(),
        "theme =\u{a0}\"sonar\"".as_bytes(),
        "theme\u{a0}= \"sonar\"".as_bytes(),
        "theme = \"sonar”".as_bytes(),
        "scout = true\u{a0}".as_bytes(),
        "blocked = [‘eve’]".as_bytes(),
    ];
    let errors = files.map(|file| parse(file).unwrap_err().to_string());
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn a_season_that_sounds_like_a_rule_is_warned_of() {
    let warnings = |name| parse(format!("season = '{name}'").as_bytes()).unwrap().warnings.len();
    assert_eq!(["Weekly", "montly", "none", "Monthly", "Week 3"].map(warnings), [1, 1, 1, 0, 0]);
}

#[test]
fn settings_that_clash_do_not_hide_the_others() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = Folder(scratch.path().into());
    folder.apply(&Edit::write(PATH, "branch = 'game'\n[colours]\n[colors]\n")).unwrap();
    assert!(Config::read(&folder).is_err());
    assert_eq!(Config::salvage(&folder).branch.as_deref(), Some("game"));
}
