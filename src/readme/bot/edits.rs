//! The README and its images, as edits.

use anyhow::{Context as _, Result};
use jiff::Timestamp;

use super::Readme;
use crate::readme::{
    config::Config,
    files::{Edit, Files},
    referee::{Finished, Standings, State},
    render::{
        Links, View,
        block::{self, Sections},
        heat,
        replay::{self, ReplayFile},
        splice::{Unmarked, splice},
    },
};

const ATTRIBUTES_PATH: &str = ".battleship/.gitattributes";
/// The game's commits pass through no filter, so a clone that applied one would find them all modified.
const ATTRIBUTES: &str = "\
# Battleship commits these files as they are, whatever Git LFS is told elsewhere.
img/** !filter !diff !merge
replays/** !filter !diff !merge
*.json* !filter !diff !merge
";

/// If more replays than this are missing, all are drawn again.
const MAX_UNDRAWN: usize = 1000;

/// A game as Markdown shows it under these settings.
pub fn view<'a>(
    state: &'a State,
    standings: &'a Standings,
    links: &'a Links,
    config: &'a Config,
) -> View<'a> {
    let Config { settings, theme, messages, .. } = config;
    View {
        state,
        standings,
        finished: [&[], &[]],
        settings,
        links,
        readme: config.readme.as_deref(),
        gives_credit: config.sections.credit,
        theme,
        messages,
    }
}

/// The edits that make the files show this view.
pub fn draw(
    files: &dyn Files,
    view: View,
    sections: &Sections,
    unmarked: Unmarked,
) -> Result<Vec<Edit>> {
    let Readme { path, kind, bytes, .. } = Readme::find(files, view.links, view.readme)?;
    let links = view.links.relative_to(&path);
    let block = block::draw(View { links: &links, ..view }, sections);
    let bytes = splice(&bytes, &block, unmarked).with_context(|| path.clone())?;
    let mut edits = vec![Edit::Write { path, bytes, kind }];

    if files.read(ATTRIBUTES_PATH)?.is_none() {
        edits.push(Edit::write(ATTRIBUTES_PATH, ATTRIBUTES));
    }
    // Tiles of other themes stay, since old replies still show them.
    let folder = view.theme.folder();
    let present = files.list(folder)?;
    let missing =
        view.theme.files().filter(|(name, _)| !present.iter().any(|(file, _)| file == name));
    edits.extend(missing.map(|(name, svg)| Edit::write(format!("{folder}/{name}"), svg)));

    let heat_map = sections.heat_map.then(|| heat::path(view)).flatten();
    if heat_map.as_ref().map(|path| files.read(path)).transpose()?.flatten().is_none() {
        edits.extend(heat::FOLDER.removals(files)?);
        edits.extend(heat_map.map(|path| Edit::write(path, heat::svg(view))));
    }
    Ok(edits)
}

/// The newest of this many replays that is in the files, or 0. With MongoDB a game can be saved by
/// a run that then fails to push its replay.
pub fn last_replay(files: &dyn Files, replays: u32) -> Result<u32> {
    for number in (1..=replays).rev().take(MAX_UNDRAWN) {
        if files.read(&replay::page_path(number))?.is_some() {
            return Ok(number);
        }
    }
    Ok(0)
}

/// The edit that notes who is hidden now, if the replays were drawn for others and so have to be
/// drawn again.
pub fn note_hidden(files: &dyn Files, view: View) -> Result<Option<Edit>> {
    let (path, due) = (replay::HIDDEN_PATH, view.fingerprint_of_hidden().map(String::into_bytes));
    let is_stale = view.state.games_finished > 0 && files.read(path)? != due;
    Ok(is_stale.then(|| due.map_or(Edit::Remove(path.to_owned()), |due| Edit::write(path, due))))
}

/// The edits for the replays that follow `after`.
pub fn draw_replays(games: &[Finished], after: u32, view: View) -> Vec<Edit> {
    let write = |file: ReplayFile| Edit::write(file.path(), file.draw(view));
    replay::files(games, after).map(write).collect()
}

/// The edits that show a first game with no shot, for when the real one cannot be loaded.
pub fn draw_unplayed(
    files: &dyn Files,
    links: &Links,
    config: &Config,
    now: Timestamp,
    unmarked: Unmarked,
) -> Result<Vec<Edit>> {
    let state = State::new(config.settings.rules.clone(), now);
    let standings = Standings::of_everyone([]);
    let view = view(&state, &standings, links, config);
    draw(files, view, &config.sections, unmarked)
}
