//! Finds files that look like the game's settings, but that the game does not read.

use std::io;

use crate::readme::{
    config::{MESSAGES_PATH, PATH},
    files::{EntryKind, Files},
};

/// Folders that other tools use too. A file here is suspect only if it is named after the game.
const SHARED_FOLDERS: [&str; 2] = ["", ".github"];
/// Folders that are named after the game.
const OWN_FOLDERS: [&str; 4] =
    [".battleship", "battleship", ".github/battleship", ".github/.battleship"];
const EXTENSIONS: [&str; 7] = ["toml", "yml", "yaml", "json", "ini", "conf", "cfg"];

/// Returns a warning for each file that looks like misplaced or misnamed settings.
pub fn warnings(files: &dyn Files) -> io::Result<Vec<String>> {
    let mut warnings = Vec::new();
    for folder in SHARED_FOLDERS.into_iter().chain(OWN_FOLDERS) {
        for (name, kind) in files.list(folder)? {
            if kind == EntryKind::Folder {
                continue;
            }
            let path = if folder.is_empty() { name.clone() } else { format!("{folder}/{name}") };
            if let Some(meant) = intended_path(folder, &name.to_lowercase())
                && meant != path
            {
                let syntax = if meant == PATH { "TOML" } else { "Fluent" };
                warnings.push(format!("{path} is not read. The game reads only {meant}, which is {syntax}. Move it there"));
            }
        }
    }
    Ok(warnings)
}

/// Returns the path of the settings or messages file that this file was probably meant to be, or
/// `None` if it looks like neither.
fn intended_path(folder: &str, name: &str) -> Option<&'static str> {
    let mut parts = name.trim_start_matches('.').split('.');
    let stem = parts.next()?;
    let extensions: Vec<_> = parts.collect();
    let is_near = |wanted| strsim::damerau_levenshtein(stem, wanted) <= 2;
    let is_data = extensions.iter().any(|extension| EXTENSIONS.contains(extension));
    match folder {
        ".battleship" if is_near("messages") || extensions.contains(&"ftl") => Some(MESSAGES_PATH),
        ".battleship" if is_near("config") || extensions.contains(&"toml") => Some(PATH),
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
