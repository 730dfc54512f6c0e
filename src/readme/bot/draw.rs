//! The README and its images, as edits.

use std::collections::BTreeSet;

use anyhow::{Context as _, Result};
use jiff::Timestamp;

use super::{
    Context, LoadedGame,
    own_files::{ATTRIBUTES, ATTRIBUTES_PATH, HEAT_MAPS, PODIUMS, REPLAYS, SEASONS},
};
use crate::readme::{
    config::Config,
    files::{Edit, Files, GameFolder},
    page::{Misfit, Readme, Unmarked, splice},
    referee::{Finished, Score, Standings, State},
    render::{
        Links, View,
        block::{self, Sections},
        heat, images, picture,
        replay::{self, ReplayFile},
        results::{self, standings},
        rules,
    },
};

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
        marked: &[],
        settings,
        links,
        readme: config.readme.as_deref(),
        gives_credit: config.sections.credit,
        theme,
        messages,
    }
}

/// The edits to the README and its images.
pub fn draw(game: &LoadedGame) -> Result<Vec<Edit>> {
    let (Context { files, config, .. }, view) = (game.context, game.view());
    if !game.is_first() {
        return draw_view(files, view, &config.sections, Unmarked::Refuse);
    }
    // A game that is running is only warned of this, since it may have been like that for years.
    let readme = Readme::find(files, view.links, view.readme)?;
    if let Some(misfit) = Misfit::of(&readme.bytes).filter(|misfit| !misfit.is_bearable()) {
        return Err(anyhow::Error::from(misfit).context(readme.path));
    }
    // A copied repository comes with replays of somebody else's games.
    let mut edits = REPLAYS.removals(files)?;
    edits.extend(draw_view(files, view, &config.sections, Unmarked::Append)?);
    Ok(edits)
}

/// The edits that make the files show this view.
pub fn draw_view(
    files: &dyn Files,
    view: View,
    sections: &Sections,
    unmarked: Unmarked,
) -> Result<Vec<Edit>> {
    let Readme { path, kind, bytes, .. } = Readme::find(files, view.links, view.readme)?;
    let links = view.links.relative_to(&path);
    let block = block::draw(View { links: &links, ..view }, sections);
    let bytes = splice(&bytes, &block, unmarked).with_context(|| path.clone())?;
    let mut edits =
        vec![Edit::Write { path, bytes, kind }, Edit::write(rules::PATH, rules::page(view))];

    edits.extend(
        view.links.own_branch().map(|_| Edit::write(picture::PATH, picture::current(view))),
    );
    if !files.has(ATTRIBUTES_PATH)? {
        edits.push(Edit::write(ATTRIBUTES_PATH, ATTRIBUTES));
    }
    edits.extend(missing_images(files, view, sections)?);

    edits.extend(keep_only(
        files,
        &HEAT_MAPS,
        heat::path(view).filter(|_| sections.heat_map),
        || heat::svg(view),
    )?);
    let podium = view.state.ended.map(|_| results::podium_path(view));
    edits.extend(keep_only(files, &PODIUMS, podium, || results::podium(view))?);
    Ok(edits)
}

/// The edits that add the images which the files lack. None is removed, since old replies show them.
fn missing_images(files: &dyn Files, view: View, sections: &Sections) -> Result<Vec<Edit>> {
    let folder = view.theme.folder();
    let present: BTreeSet<_> =
        files.list(folder)?.into_iter().map(|(name, _)| format!("{folder}/{name}")).collect();
    let tiles = images::tiles(view).into_iter().filter(|(path, _)| !present.contains(path));
    let spacers =
        block::spacers(view, sections).into_iter().filter(|(path, _)| !present.contains(path));
    let missing = tiles.map(|(path, tile)| (path, view.theme.svg(&tile))).chain(spacers);
    Ok(missing.map(|(path, svg)| Edit::write(path, svg)).collect())
}

/// The edits that leave this picture, or none, as the game's only file in a folder.
fn keep_only(
    files: &dyn Files,
    folder: &GameFolder,
    path: Option<String>,
    draw: impl FnOnce() -> String,
) -> Result<Vec<Edit>> {
    let mut others = folder.paths(files)?;
    let missing = path.filter(|path| !others.remove(path));
    Ok(others
        .into_iter()
        .map(Edit::Remove)
        .chain(missing.map(|path| Edit::write(path, draw())))
        .collect())
}

/// The newest of this many replays that is in the files, or 0. With MongoDB a game can be saved by
/// a run that then fails to push its replay.
pub fn last_replay(files: &dyn Files, replays: u32) -> Result<u32> {
    for number in (1..=replays).rev().take(MAX_UNDRAWN) {
        if files.has(&replay::page_path(number))? {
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

/// Whether the pages of standings in the files are out of date.
pub fn are_standings_stale(files: &dyn Files, view: View) -> Result<bool> {
    if standings::pages(view).is_empty() {
        return Ok(files.has(standings::PATH)? || !SEASONS.paths(files)?.is_empty());
    }
    Ok(!files.has(&standings::stamp_path(view))?)
}

/// Returns the edits that replace every page of standings. `scores` are everyone's.
pub fn draw_standings(files: &dyn Files, view: View, scores: &[Score]) -> Result<Vec<Edit>> {
    let mut edits = SEASONS.removals(files)?;
    edits.push(Edit::Remove(standings::PATH.to_owned()));
    let pages = standings::pages(view);
    for page in &pages {
        edits.push(Edit::write(&page.path, page.draw(view, scores)));
    }
    if !pages.is_empty() {
        edits.push(Edit::write(standings::stamp_path(view), ""));
    }
    Ok(edits)
}

/// The edits for the index of these games, and for the replays of those that are due.
pub fn draw_replays(games: &[Finished], is_due: impl Fn(u32) -> bool, view: View) -> Vec<Edit> {
    let write = |file: ReplayFile| Edit::write(file.path(), file.draw(view));
    replay::files(games, is_due).map(write).collect()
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
    draw_view(files, view, &config.sections, unmarked)
}
