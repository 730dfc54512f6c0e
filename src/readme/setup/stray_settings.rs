//! Files that look like the game's settings, and that it does not read.

use std::io;

use crate::readme::{
    config::{MESSAGES_PATH, PATH},
    files::{Files, Kind},
};

/// Folders in which a file needs the game's name to be meant for it.
const SHARED_FOLDERS: [&str; 2] = ["", ".github"];
/// Folders that are named after the game.
const OWN_FOLDERS: [&str; 4] =
    [".battleship", "battleship", ".github/battleship", ".github/.battleship"];
const ENDINGS: [&str; 7] = ["toml", "yml", "yaml", "json", "ini", "conf", "cfg"];

/// A warning for each of them.
pub fn warnings(files: &dyn Files) -> io::Result<Vec<String>> {
    let mut warnings = Vec::new();
    for folder in SHARED_FOLDERS.into_iter().chain(OWN_FOLDERS) {
        for (name, _) in files.list(folder)?.into_iter().filter(|(_, kind)| *kind != Kind::Folder) {
            let path = if folder.is_empty() { name.clone() } else { format!("{folder}/{name}") };
            let meant = meant_as(folder, &name.to_lowercase()).filter(|&meant| meant != path);
            warnings.extend(meant.map(|meant| {
                let syntax = if meant == PATH { "TOML" } else { "Fluent" };
                format!("{path} is not read. The game reads only {meant}, which is {syntax}. Move it there")
            }));
        }
    }
    Ok(warnings)
}

/// The file that one of this name was probably meant to be.
fn meant_as(folder: &str, name: &str) -> Option<&'static str> {
    let mut parts = name.trim_start_matches('.').split('.');
    let (stem, endings) = (parts.next()?, parts.collect::<Vec<_>>());
    let is_near = |wanted| strsim::damerau_levenshtein(stem, wanted) <= 2;
    let is_data = endings.iter().any(|ending| ENDINGS.contains(ending));
    match folder {
        ".battleship" if is_near("messages") || endings.contains(&"ftl") => Some(MESSAGES_PATH),
        ".battleship" if is_near("config") || endings.contains(&"toml") => Some(PATH),
        _ if is_data && is_near("battleship") => Some(PATH),
        _ if is_data
            && OWN_FOLDERS.contains(&folder)
            && (is_near("config") || is_near("settings")) =>
        {
            Some(PATH)
        }
        _ => None,
    }
}
