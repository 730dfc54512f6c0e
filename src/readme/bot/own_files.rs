//! Recognises the files that the game has written in a repository.

use std::{collections::BTreeSet, io, sync::LazyLock};

use regex::Regex;

use crate::readme::{
    files::{Files, GameFolder},
    render::{
        heat, replay,
        results::{self, standings},
        rules,
    },
    store::{GAMES, PLAYERS, STATE_PATH},
};

pub(super) const ATTRIBUTES_PATH: &str = ".battleship/.gitattributes";
/// Turns off git's filters for the game's files. The game's commits pass through no filter, so a
/// clone that applied one would show all those files as modified.
pub(super) const ATTRIBUTES: &str = "\
# Battleship commits these files as they are, whatever Git LFS is told elsewhere.
img/** !filter !diff !merge
replays/** !filter !diff !merge
*.json* !filter !diff !merge
";

pub const REPLAYS: GameFolder = GameFolder { path: replay::FOLDER, is_ours: replay::is_file_name };
pub const SEASONS: GameFolder =
    GameFolder { path: standings::FOLDER, is_ours: standings::is_file_name };
pub const HEAT_MAPS: GameFolder = GameFolder { path: heat::FOLDER, is_ours: heat::is_file_name };
pub const PODIUMS: GameFolder =
    GameFolder { path: results::PODIUM_FOLDER, is_ours: results::is_podium_file_name };

/// The tiles of every theme that has been used, by any release.
pub const TILES: GameFolder =
    GameFolder { path: ".battleship/img", is_ours: |path| TILE.is_match(path) };

static TILE: LazyLock<Regex> = LazyLock::new(|| {
    let square = "(water|miss|hit|wreck|boat|stern|middle|bow|ship|letters|marked|scouted|scene|blank)(-[0-9a-z]+)*";
    Regex::new(&format!(r"^[0-9a-f]{{6}}/({square}|corner|(narrow)?([A-J]|\d*))\.svg$"))
        .expect("it is a pattern")
});

/// Returns the paths of the files that the game has written. The README and the settings belong to
/// the owner, and are not included.
pub fn own_files(files: &dyn Files) -> io::Result<BTreeSet<String>> {
    let mut paths = BTreeSet::new();
    for folder in [PLAYERS, GAMES, TILES, REPLAYS, SEASONS, HEAT_MAPS, PODIUMS] {
        paths.extend(folder.paths(files)?);
    }
    for path in [STATE_PATH, rules::PATH, standings::PATH] {
        if files.read(path)?.is_some() {
            paths.insert(path.to_owned());
        }
    }
    if files.has_text(ATTRIBUTES_PATH, ATTRIBUTES)? {
        paths.insert(ATTRIBUTES_PATH.to_owned());
    }
    Ok(paths)
}
