//! Draws the README, its images, the standings and the replays, as edits to the files.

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
    page::{PlacementProblem, Readme, Unmarked, splice},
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
const MAX_MISSING_REPLAYS: usize = 1000;

/// Returns the view from which a game is rendered under these settings, with no finished games and
/// no marked squares.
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

/// Returns the edits that bring the README and its images up to date.
pub fn draw(game: &LoadedGame) -> Result<Vec<Edit>> {
    let Context { files, config, .. } = game.context;
    let view = game.view();
    if !game.is_first() {
        return draw_view(files, view, &config.sections, Unmarked::Refuse);
    }
    // An unsuitable README stops only a first game. A running game just gets a warning, since its
    // README may have been like that for years.
    let readme = Readme::find(files, view.links, view.readme)?;
    if let Some(misfit) = PlacementProblem::of(&readme.bytes)
        && !misfit.is_only_a_warning()
    {
        return Err(anyhow::Error::from(misfit).context(readme.path));
    }
    // A copied repository comes with replays of somebody else's games.
    let mut edits = REPLAYS.removals(files)?;
    edits.extend(draw_view(files, view, &config.sections, Unmarked::Append)?);
    Ok(edits)
}

/// Returns the edits that make the README, the rules page and the images show this view.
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

    if view.links.own_branch().is_some() {
        edits.push(Edit::write(picture::PATH, picture::current(view)));
    }
    if !files.has(ATTRIBUTES_PATH)? {
        edits.push(Edit::write(ATTRIBUTES_PATH, ATTRIBUTES));
    }
    edits.extend(missing_images(files, view, sections)?);

    let heat_map = if sections.heat_map { heat::path(view) } else { None };
    edits.extend(keep_only(files, &HEAT_MAPS, heat_map, || heat::svg(view))?);
    let podium = view.state.ended.is_some().then(|| results::podium_path(view));
    edits.extend(keep_only(files, &PODIUMS, podium, || results::podium(view))?);
    Ok(edits)
}

/// Returns the edits that add any missing images. No image is removed, since old replies still show
/// them.
fn missing_images(files: &dyn Files, view: View, sections: &Sections) -> Result<Vec<Edit>> {
    let folder = view.theme.folder();
    let present: BTreeSet<_> =
        files.list(folder)?.into_iter().map(|(name, _)| format!("{folder}/{name}")).collect();
    let mut edits = Vec::new();
    for (path, tile) in images::tiles(view) {
        if !present.contains(&path) {
            edits.push(Edit::write(path, view.theme.svg(&tile)));
        }
    }
    for (path, svg) in block::spacers(view, sections) {
        if !present.contains(&path) {
            edits.push(Edit::write(path, svg));
        }
    }
    Ok(edits)
}

/// Returns the edits that leave the picture at `path` as the game's only file in a folder. If
/// `path` is `None`, all of the game's files there are removed. `draw` is called only if the
/// picture is missing.
fn keep_only(
    files: &dyn Files,
    folder: &GameFolder,
    path: Option<String>,
    draw: impl FnOnce() -> String,
) -> Result<Vec<Edit>> {
    let present = folder.paths(files)?;
    let mut edits = Vec::new();
    for old in &present {
        if Some(old) != path.as_ref() {
            edits.push(Edit::Remove(old.clone()));
        }
    }
    if let Some(path) = path
        && !present.contains(&path)
    {
        edits.push(Edit::write(path, draw()));
    }
    Ok(edits)
}

/// Returns the number of the newest replay in the files, up to `replays`, or 0 if none is found.
/// Replays can be missing because, with MongoDB, a run can save a game and then fail to push its
/// replay.
pub fn last_drawn_replay(files: &dyn Files, replays: u32) -> Result<u32> {
    for number in (1..=replays).rev().take(MAX_MISSING_REPLAYS) {
        if files.has(&replay::page_path(number))? {
            return Ok(number);
        }
    }
    Ok(0)
}

/// Returns the edit that updates the fingerprint of the hidden players, or `None` if the
/// fingerprint is up to date or there are no replays. A stale fingerprint means that the replays
/// have to be drawn again.
pub fn update_hidden_fingerprint(files: &dyn Files, view: View) -> Result<Option<Edit>> {
    let path = replay::HIDDEN_PATH;
    let fingerprint = view.fingerprint_of_hidden().map(String::into_bytes);
    if view.state.games_finished == 0 || files.read(path)? == fingerprint {
        return Ok(None);
    }
    Ok(Some(match fingerprint {
        Some(fingerprint) => Edit::write(path, fingerprint),
        None => Edit::Remove(path.to_owned()),
    }))
}

/// Returns `true` if the pages of standings in the files are out of date.
pub fn are_standings_stale(files: &dyn Files, view: View) -> Result<bool> {
    if standings::pages(view).is_empty() {
        return Ok(files.has(standings::PATH)? || !SEASONS.paths(files)?.is_empty());
    }
    Ok(!files.has(&standings::stamp_path(view))?)
}

/// Returns the edits that replace every page of standings. `scores` must have every player's score.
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

/// Returns the edits that write the index of these games, and the replay of each game whose number
/// passes `is_due`.
pub fn draw_replays(games: &[Finished], is_due: impl Fn(u32) -> bool, view: View) -> Vec<Edit> {
    let write = |file: ReplayFile| Edit::write(file.path(), file.draw(view));
    replay::files(games, is_due).map(write).collect()
}

/// Returns the edits that show a first game with no shots. Used when the real game cannot be
/// loaded.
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
