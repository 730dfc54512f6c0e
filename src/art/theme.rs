//! Turns drawings into SVG files, with a theme's colours and animations.

use std::sync::OnceLock;

use sha2::{Digest, Sha256};

use super::{
    Colour, Colours, Image, Style, ThemeName,
    drawings::{self, Drawing, place},
    motion,
    palette::{self, Roles},
    scene::Scene,
    tile::{SIDE, Tile},
};
use crate::game::Sight;

/// The factor by which a top edge's declared size exceeds its drawing's. The image is then large
/// enough to fill any board's width.
const TOP_SCALE: usize = 12;

/// What an owner can change about a theme, apart from its drawings.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// The colours for a light page and for a dark one.
    pub colours: [Colours; 2],
    pub has_motion: bool,
    pub has_scenes: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { colours: Default::default(), has_motion: true, has_scenes: true }
    }
}

/// A built-in theme with an owner's options and tiles applied.
#[derive(Clone, Debug)]
pub struct Theme {
    name: ThemeName,
    options: Options,
    /// The colours for a light page and for a dark one.
    roles: [Roles; 2],
    drawings: Vec<Drawing>,
    /// The cached result of [`Self::folder`].
    folder: OnceLock<String>,
}

impl Theme {
    /// Returns a built-in theme, with the owner's tiles replacing the drawings of the same names.
    pub fn new(name: ThemeName, options: Options, own_tiles: &[(&str, Image)]) -> Self {
        let style = name.style();
        let palettes = name.palettes();
        let roles = [0, 1].map(|page| palettes[page].roles(style, options.colours[page]));
        let drawings = drawings::of(style, own_tiles);
        Self { name, options, roles, drawings, folder: OnceLock::new() }
    }

    /// Returns one drawing of a style as an SVG file, or `None` if no drawing has this name. Live
    /// play's web page stacks these files itself.
    pub fn layer(style: Style, name: &str) -> Option<String> {
        let theme = Self::new(style.into(), Options::default(), &[]);
        let drawing = if name == "water" { Tile::Water(1).draw() } else { place(name) };
        let is_known = theme.drawings.iter().any(|drawing| drawing.id == name);
        is_known.then(|| theme.picture(SIDE, SIDE, &drawing))
    }

    pub fn options(&self) -> Options {
        self.options
    }

    /// Returns this theme with other options, and without the owner's drawings.
    pub fn built_in(&self, options: Options) -> Self {
        Self::new(self.name, options, &[])
    }

    /// Returns a role's colour on a light page, or `None` if the role is not painted there.
    pub fn colour(&self, role: &str) -> Option<Colour> {
        self.roles[0].get(role).copied()
    }

    /// Returns the folder of the tiles, which is named after a hash of their bytes. GitHub caches
    /// images, so the file at a path must never change.
    pub fn folder(&self) -> &str {
        self.folder.get_or_init(|| {
            let letters = Tile::Top { columns: 1, scene: None };
            let files = Tile::all().chain([letters]).map(|tile| self.svg(&tile));
            format!(".battleship/img/{}", fingerprint(files))
        })
    }

    /// Returns the top edge of a board. It has no scene if the owner has turned scenes off.
    pub fn top(&self, sight: &Sight, scene: Option<Scene>) -> Tile {
        let scene = if self.options.has_scenes { scene } else { None };
        Tile::Top { columns: sight.rules().grid().width(), scene }
    }

    /// Returns the path of a tile's file. A scene's file name includes a hash of its bytes.
    pub fn path(&self, tile: &Tile) -> String {
        let folder = self.folder();
        let name = tile.name();
        match tile {
            Tile::Top { scene: Some(_), .. } => {
                format!("{folder}/{name}-{}.svg", fingerprint([self.svg(tile)]))
            }
            _ => format!("{folder}/{name}.svg"),
        }
    }

    /// Returns the content of a tile's SVG file.
    pub fn svg(&self, tile: &Tile) -> String {
        let scale = if matches!(tile, Tile::Top { .. }) { TOP_SCALE } else { 1 };
        let (width, height) = tile.size();
        document(width, height, scale, &self.assemble(&tile.draw()))
    }

    /// Returns the SVG file of a picture, which can use any drawing, role and animation.
    pub fn picture(&self, width: usize, height: usize, content: &str) -> String {
        document(width, height, 1, &self.assemble(content))
    }

    /// Returns `content` with the drawings and the animations that it uses, and with every role
    /// replaced by its colour.
    fn assemble(&self, content: &str) -> String {
        let whole = drawings::definitions(&self.drawings, content) + content;
        let motion =
            if self.options.has_motion { motion::style_sheet(&whole) } else { String::new() };
        motion + &palette::resolve_roles(&whole, &self.roles)
    }
}

/// Wraps SVG elements in a document whose declared size is `scale` times its view box.
pub fn document(width: usize, height: usize, scale: usize, content: &str) -> String {
    let size = format!(r#"width="{}" height="{}""#, scale * width, scale * height);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} viewBox=\"0 0 {width} {height}\">\n{content}\n</svg>\n"
    )
}

/// Returns six hex digits of the content's hash, for a name that has to change when the content
/// does.
pub fn fingerprint(content: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let digest = content.into_iter().fold(Sha256::new(), Digest::chain_update).finalize();
    format!("{:02x}{:02x}{:02x}", digest[0], digest[1], digest[2])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rules;

    fn files(name: ThemeName, options: Options) -> Vec<String> {
        let theme = Theme::new(name, options, &[]);
        let sight = Sight::new(Rules::default());
        let tops =
            Scene::with_and_without_smoke(&sight).map(|scene| theme.top(&sight, Some(scene)));
        Tile::all().chain(tops).map(|tile| theme.svg(&tile)).collect()
    }

    #[test]
    fn every_file_has_all_that_it_refers_to() {
        for svg in ThemeName::ALL.into_iter().flat_map(|name| files(name, Options::default())) {
            assert!(!svg.contains("var("), "{svg}");
            for piece in svg.split("href=\"#").skip(1).chain(svg.split("url(#").skip(1)) {
                let id = piece.split(['"', ')']).next().unwrap();
                assert_eq!(svg.matches(&format!(r#" id="{id}""#)).count(), 1, "{id} in {svg}");
            }
        }
    }

    #[test]
    fn every_role_that_a_drawing_names_has_a_colour() {
        for name in ThemeName::ALL {
            let theme = Theme::new(name, Options::default(), &[]);
            let pieces = theme.drawings.iter().flat_map(|it| it.element.split("var(--").skip(1));
            for role in pieces.filter_map(|piece| piece.split(')').next()) {
                assert!(role == "stars" || theme.colour(role).is_some(), "{name:?}: {role}");
            }
        }
    }

    #[test]
    fn without_motion_nothing_is_animated() {
        let is_animated = |svg: &String| svg.contains("animation");
        let still = Options { has_motion: false, ..Options::default() };
        for name in ThemeName::ALL {
            assert!(files(name, Options::default()).iter().any(is_animated));
            assert!(!files(name, still).iter().any(is_animated));
        }
    }
}
