//! The owner's own tiles.

use toml::Spanned;

use super::{ConfigError, Flaw};
use crate::{
    art::{Image, OWN_TILES},
    readme::files::Files,
};

/// The largest image. Each is copied into several tiles, and into every finished game's picture.
const MAX_BYTES: usize = 100 * 1024;
const ENDINGS: [&str; 6] = ["svg", "png", "jpg", "jpeg", "gif", "webp"];

/// The images in the folder that are named after a tile.
pub fn read(
    files: &dyn Files,
    setting: &Spanned<String>,
    config: &[u8],
) -> Result<Vec<(&'static str, Image)>, ConfigError> {
    let flaw = |message: String| Flaw::at(setting, message).within(config);
    let folder = setting.get_ref().replace('\\', "/");
    let parts: Vec<_> = folder.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
    if parts.contains(&"..") || folder.contains(':') {
        return Err(flaw(r#"name a folder inside the repository, such as "art/tiles""#.to_owned()));
    }
    let folder = parts.join("/");

    let mut images = Vec::new();
    for (file, _) in files.list(&folder)? {
        let lower = file.to_lowercase();
        let name = lower
            .rsplit_once('.')
            .filter(|(_, ending)| ENDINGS.contains(ending))
            .map(|(name, _)| name);
        let Some(name) = OWN_TILES.into_iter().find(|&known| Some(known) == name) else { continue };
        let path = [parts.as_slice(), &[&file]].concat().join("/");
        let bytes = files.read(&path)?.unwrap_or_default();
        if bytes.len() > MAX_BYTES {
            return Err(flaw(format!(
                "{path} is over 100 KiB. Make it smaller: 96 pixels square is plenty"
            )));
        }
        let image = Image::new(&bytes)
            .ok_or_else(|| flaw(format!("{path} is not an SVG, PNG, JPEG, GIF or WebP image")))?;
        images.push((name, image));
    }
    if images.is_empty() {
        return Err(flaw(format!(
            "there is no tile in {folder:?}. Commit images there, such as water.png, named {}",
            OWN_TILES.join(", ")
        )));
    }
    Ok(images)
}
