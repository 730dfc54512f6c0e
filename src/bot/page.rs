//! The README and its images, as edits.

use anyhow::{Context, Result, bail};
use jiff::Timestamp;

use crate::{
    arena::{Standings, State},
    config::Config,
    files::{Edit, Files, Kind},
    render::{
        Site, View,
        readme::{self, Sections},
        splice::{Unmarked, splice},
    },
};

const README: &str = "README.md";

/// The edits that make the files show this view.
pub fn draw(
    files: &dyn Files,
    view: View,
    sections: &Sections,
    unmarked: Unmarked,
) -> Result<Vec<Edit>> {
    let (path, kind) = find_readme(files)?;
    let before = files.read(&path)?.unwrap_or_default();
    let bytes =
        splice(&before, &readme::block(view, sections), unmarked).with_context(|| path.clone())?;
    let mut edits = vec![Edit::Write { path, bytes, kind }];

    // Tiles of other themes stay, since old replies still show them.
    let folder = view.theme.folder();
    let present = files.list(folder)?;
    let missing =
        view.theme.files().filter(|(name, _)| !present.iter().any(|(file, _)| file == name));
    edits.extend(missing.map(|(name, svg)| Edit::write(format!("{folder}/{name}"), svg)));

    edits.extend(view.last_picture().map(|picture| Edit::write(picture.path, picture.svg)));
    Ok(edits)
}

/// The same for a first game with no shot, where the real one cannot be loaded.
pub fn draw_unplayed(
    files: &dyn Files,
    site: &Site,
    config: &Config,
    now: Timestamp,
    unmarked: Unmarked,
) -> Result<Vec<Edit>> {
    let state = State::new(config.house.rules.clone(), now);
    let view = View { state: &state, standings: &Standings::default(), site, theme: &config.theme };
    draw(files, view, &config.sections, unmarked)
}

/// The README's name in whatever case the owner gave it.
pub fn find_readme(files: &dyn Files) -> Result<(String, Kind)> {
    let candidates =
        files.list("")?.into_iter().filter(|(name, _)| name.eq_ignore_ascii_case(README));
    match candidates.min_by_key(|(name, _)| name != README) {
        Some((name, Kind::Link | Kind::Folder)) => {
            bail!("{name} is a link or a folder. Make it a plain file")
        }
        found => Ok(found.unwrap_or((README.to_owned(), Kind::File))),
    }
}
