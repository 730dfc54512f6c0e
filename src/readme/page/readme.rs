//! Finds the README that holds the game.

use anyhow::{Result, bail};

use super::splice;
use crate::readme::{
    files::{EntryKind, Files},
    render::{Links, ReadmePageKind},
};

/// Every folder in which GitHub looks for a README, for a profile or for a repository's page.
const FOLDERS: [&str; 4] = ["", ".github", "docs", "profile"];

pub struct Readme {
    pub path: String,
    pub kind: EntryKind,
    /// The content, which is empty if the file does not exist yet.
    pub bytes: Vec<u8>,
    /// The path of the README that GitHub shows instead of this one. Always `None` if the settings
    /// name this file.
    pub hidden_by: Option<String>,
}

impl Readme {
    /// Returns the file that the settings name, or else the README that has the markers, or else
    /// the README that GitHub shows.
    pub fn find(files: &dyn Files, links: &Links, named: Option<&str>) -> Result<Self> {
        if let Some(path) = named {
            return Self::named(files, path);
        }
        let (shown_from, default_path): (&[&str], _) = match links.page() {
            ReadmePageKind::UserProfile => (&[""], "README.md"),
            ReadmePageKind::OrganisationProfile => (&["profile"], "profile/README.md"),
            ReadmePageKind::Repository => (&[".github", "", "docs"], "README.md"),
        };
        let mut shown: Option<Self> = None;
        let other_folders = FOLDERS.iter().filter(|folder| !shown_from.contains(folder));
        for folder in shown_from.iter().chain(other_folders) {
            let is_shown_folder = shown_from.contains(folder);
            for (path, kind) in readmes_in(files, folder)? {
                let bytes = if splice::is_markdown(&path) && kind != EntryKind::Link {
                    files.read(&path)?.unwrap_or_default()
                } else {
                    Vec::new()
                };
                let readme = Self { path, kind, bytes, hidden_by: None };
                if splice::has_markers(&readme.bytes) {
                    // A profile shows only its one README, while a repository's page also lists
                    // the other files.
                    let is_off_the_profile =
                        links.page() != ReadmePageKind::Repository && !is_shown_folder;
                    let hidden_by = match shown {
                        Some(shown) => Some(shown.path),
                        None if is_off_the_profile => Some(default_path.to_owned()),
                        None => None,
                    };
                    return Self { hidden_by, ..readme }.validated();
                }
                if shown.is_none() && is_shown_folder {
                    shown = Some(readme);
                }
            }
        }
        shown.unwrap_or_else(|| Self::absent(default_path)).validated()
    }

    /// Returns the paths of the files that [`Self::find`] may read if the settings name no file.
    pub fn candidates(files: &dyn Files) -> Result<Vec<String>> {
        let mut paths = Vec::new();
        for folder in FOLDERS {
            paths.extend(readmes_in(files, folder)?.into_iter().map(|(path, _)| path));
        }
        paths.retain(|path| splice::is_markdown(path));
        Ok(paths)
    }

    /// Returns the file at `path`, which need not exist yet. Fails if creating it would add a
    /// second README to its folder.
    fn named(files: &dyn Files, path: &str) -> Result<Self> {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        if let Some((_, kind)) = files.list(folder)?.into_iter().find(|(known, _)| known == name) {
            let bytes = files.read(path)?.unwrap_or_default();
            return Self { kind, bytes, ..Self::absent(path) }.validated();
        }
        if let Some((other, _)) = readmes_in(files, folder)?.first()
            && is_a_readme(name)
        {
            bail!(
                "the setting `readme` names {path}, which would be a second README beside {other}. Correct the setting"
            );
        }
        Ok(Self::absent(path))
    }

    /// Returns an empty README for a file that does not exist yet.
    fn absent(path: &str) -> Self {
        Self { path: path.to_owned(), kind: EntryKind::File, bytes: Vec::new(), hidden_by: None }
    }

    /// Returns this README, or fails if it is not a plain Markdown file.
    fn validated(self) -> Result<Self> {
        let path = &self.path;
        if !splice::is_markdown(path) {
            bail!(
                "{path} is not Markdown, and a second README could hide it. Convert it to README.md, or name a page for the game in the settings, such as `readme = \"PLAY.md\"`"
            );
        }
        if matches!(self.kind, EntryKind::Link | EntryKind::Folder) {
            bail!(
                "{path} is a link or a folder. Make it a plain file, or name the real one in the setting `readme`"
            );
        }
        Ok(self)
    }
}

/// Returns the path and kind of each README in a folder, in any case and format, with Markdown
/// files first.
fn readmes_in(files: &dyn Files, folder: &str) -> Result<Vec<(String, EntryKind)>> {
    let mut names = files.list(folder)?;
    names.retain(|(name, kind)| {
        is_a_readme(name) && (*kind != EntryKind::Folder || splice::is_markdown(name))
    });
    names.sort_by_key(|(name, _)| (name != "README.md", !splice::is_markdown(name)));
    let slash = if folder.is_empty() { "" } else { "/" };
    Ok(names.into_iter().map(|(name, kind)| (format!("{folder}{slash}{name}"), kind)).collect())
}

fn is_a_readme(name: &str) -> bool {
    let (stem, extension) = name.split_once('.').unwrap_or((name, ""));
    stem.eq_ignore_ascii_case("README")
        && extension.bytes().all(|byte| byte.is_ascii_alphanumeric())
}
