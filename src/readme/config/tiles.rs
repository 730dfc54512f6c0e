//! Reads the owner's own tile images.

use toml::Spanned;

use super::{ConfigError, SpannedError, repository_path};
use crate::{
    art::{Image, REPLACEABLE_TILES},
    readme::files::Files,
};

/// The size limit of an image. Each image is copied into several tiles, and into every finished
/// game's picture.
const MAX_BYTES: usize = 100 * 1024;
const EXTENSIONS: [&str; 6] = ["svg", "png", "jpg", "jpeg", "gif", "webp"];

#[derive(Default)]
pub struct OwnTiles {
    pub images: Vec<(&'static str, Image)>,
    /// Warnings about files that will not show as the owner meant. They are not errors, since the
    /// game can be played without those files.
    pub warnings: Vec<String>,
}

/// Reads the images that are named after a tile from the folder that `setting` names. `config` is
/// the text of the settings file, which is needed for an error's line number.
pub fn read(
    files: &dyn Files,
    setting: &Spanned<String>,
    config: &[u8],
) -> Result<OwnTiles, ConfigError> {
    let setting_error =
        |message: String| SpannedError::at(setting, message).in_file(super::PATH, config);
    let folder = repository_path(setting.get_ref());
    let folder = folder.ok_or_else(|| {
        setting_error(r#"name a folder inside the repository, such as "art/tiles""#.to_owned())
    })?;

    let mut warnings = Vec::new();
    let mut found = Vec::new();
    let mut other_formats = Vec::new();
    for (file, _) in files.list(&folder)? {
        let lower = file.to_lowercase();
        let (stem, extension) = lower.rsplit_once('.').unwrap_or_default();
        let path = if folder.is_empty() { file } else { format!("{folder}/{file}") };
        let tile = REPLACEABLE_TILES.into_iter().find(|&known| known == stem);
        if !EXTENSIONS.contains(&extension) {
            if let Some(tile) = tile {
                other_formats.push((tile, path));
            }
            continue;
        }
        let Some(name) = tile else {
            if let Some(meant) = nearest_tile(stem) {
                warnings.push(format!("{path} is not used. Did you mean to name it `{meant}`?"));
            }
            continue;
        };
        found.push((name, path));
    }

    files.prefetch(&Vec::from_iter(found.iter().map(|(_, path)| path.clone())))?;
    let mut images = Vec::new();
    for (name, path) in found {
        let bytes = files.read(&path)?.unwrap_or_default();
        if bytes.len() > MAX_BYTES {
            return Err(setting_error(format!(
                "{path} is over 100 KiB. Make it smaller: 96 pixels square is plenty"
            )));
        }
        if bytes.starts_with(b"version https://git-lfs") {
            return Err(setting_error(format!(
                "{path} is stored in Git LFS, which the game cannot read. Exclude it from LFS in .gitattributes, and commit it again"
            )));
        }
        let image = Image::new(&bytes).ok_or_else(|| {
            setting_error(format!("{path} is not an SVG, PNG, JPEG, GIF or WebP image"))
        })?;
        if let Some(defect) = Image::defect(&bytes) {
            warnings.push(format!("{path} {defect}"));
        }
        images.push((name, image));
    }
    // Do not warn about a drawing program's source file if the exported image is beside it.
    other_formats.retain(|(tile, _)| images.iter().all(|(name, _)| name != tile));
    for (_, path) in other_formats {
        warnings.push(format!("{path} is not used. Save it as SVG, PNG, JPEG, GIF or WebP"));
    }
    if images.is_empty() {
        let names = REPLACEABLE_TILES.join(", ");
        warnings.insert(0, format!("there is no tile in {folder:?}. Commit images there, such as water.png, named {names}"));
        return Err(setting_error(warnings.join(". ")));
    }
    Ok(OwnTiles { images, warnings })
}

/// Returns the tile name that is one typo away from `name`. Less similar names give `None`, since
/// the folder may hold other pictures too.
fn nearest_tile(name: &str) -> Option<&'static str> {
    REPLACEABLE_TILES.into_iter().find(|tile| strsim::damerau_levenshtein(name, tile) == 1)
}
