//! Which of a repository's files the game has written.

use std::{collections::BTreeSet, io, sync::LazyLock};

use regex::Regex;

use super::draw::{ATTRIBUTES, ATTRIBUTES_PATH};
use crate::readme::{
    files::{Files, GameFolder},
    render::{heat, replay, results, rules, victory},
    store::{GAMES, PLAYERS, STATE_PATH},
};

/// The tiles of every theme that has been used, by any release.
pub const TILES: GameFolder =
    GameFolder { path: ".battleship/img", is_ours: |path| TILE.is_match(path) };

static TILE: LazyLock<Regex> = LazyLock::new(|| {
    let square = "(water|miss|hit|wreck|boat|stern|middle|bow|ship|letters)(-[0-9a-z]+)*";
    Regex::new(&format!(r"^[0-9a-f]{{6}}/({square}|corner|(narrow)?([A-J]|\d*))\.svg$"))
        .expect("it is a pattern")
});

/// Their paths. The README and the settings are the owner's.
pub fn own_files(files: &dyn Files) -> io::Result<BTreeSet<String>> {
    let mut paths = BTreeSet::new();
    for folder in [PLAYERS, GAMES, TILES, replay::FOLDER, heat::FOLDER, victory::FOLDER] {
        paths.extend(folder.paths(files)?);
    }
    for path in [STATE_PATH, rules::PATH, results::PATH] {
        paths.extend(files.read(path)?.map(|_| path.to_owned()));
    }
    if files.has_text(ATTRIBUTES_PATH, ATTRIBUTES)? {
        paths.insert(ATTRIBUTES_PATH.to_owned());
    }
    Ok(paths)
}
