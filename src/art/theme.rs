//! The tiles: a theme's ten drawings, layered into one image for each thing a square can show.

use sha2::{Digest, Sha256};

use super::{
    Image,
    square::{Face, Heading, Section},
};
use crate::art::ThemeName;

/// The side of a tile, in the drawings' units.
pub const SIDE: usize = 48;

/// Each drawing's name, and its SVG in each theme, in the order of [`ThemeName`].
macro_rules! drawings {
    ($($name:literal),*) => {
        [$(($name, [
            include_str!(concat!("../../assets/themes/ocean/", $name, ".svg")),
            include_str!(concat!("../../assets/themes/sonar/", $name, ".svg")),
            include_str!(concat!("../../assets/themes/paper/", $name, ".svg")),
        ])),*]
    };
}

const DRAWINGS: [(&str, [&str; 3]); 10] =
    drawings!["water", "miss", "hit", "wreck", "boat", "stern", "middle", "bow", "latest", "label"];

/// The drawings that an owner can replace. `sunk` stands for each of the five after it.
pub const OWN_TILES: [&str; 10] =
    ["water", "miss", "hit", "latest", "sunk", "wreck", "boat", "stern", "middle", "bow"];

/// One image of the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tile {
    Square {
        face: Face,
        is_latest: bool,
    },
    /// A coordinate, or nothing for the corner.
    Label(String),
}

#[derive(Clone, Debug)]
pub struct Theme {
    name: ThemeName,
    drawings: Vec<(&'static str, String)>,
    /// Named after the tiles' bytes: GitHub caches images, so a file must never change.
    folder: String,
}

impl Theme {
    /// A built-in theme, with any drawings of the owner's in place of its own.
    pub fn new(name: ThemeName, own: &[(&str, Image)]) -> Self {
        let find = |wanted: &str| own.iter().find(|(name, _)| *name == wanted);
        let drawings = DRAWINGS.map(|(drawing, themes)| {
            let is_sunk = matches!(drawing, "wreck" | "boat" | "stern" | "middle" | "bow");
            let own = find(drawing).or(find("sunk").filter(|_| is_sunk));
            (drawing, own.map_or(themes[name as usize], |(_, image)| &image.0).to_owned())
        });
        let mut theme = Self { name, drawings: drawings.into(), folder: String::new() };
        theme.folder =
            format!(".battleship/img/{}", fingerprint(theme.files().map(|(_, svg)| svg)));
        theme
    }

    /// One drawing of a built-in theme, for a page that layers them itself. A part of a ship also
    /// comes as `NAME-whole`, without the marks of its sinking.
    pub fn layer(theme: ThemeName, name: &str) -> Option<String> {
        let whole = name.strip_suffix("-whole");
        let (_, themes) = DRAWINGS.iter().find(|(known, _)| *known == whole.unwrap_or(name))?;
        let is_kept = |line: &&str| whole.is_none() || !line.contains(r#"class="damage""#);
        Some(themes[theme as usize].split_inclusive('\n').filter(is_kept).collect())
    }

    pub fn folder(&self) -> &str {
        &self.folder
    }

    /// The name and the SVG of every tile.
    pub fn files(&self) -> impl Iterator<Item = (String, String)> {
        Tile::all().map(|tile| {
            let layers = self.layers(&tile, |name| self.drawing(name).to_owned());
            (tile.file_name(), svg(SIDE, SIDE, &layers))
        })
    }

    pub fn path(&self, tile: &Tile) -> String {
        format!("{}/{}", self.folder, tile.file_name())
    }

    /// The same theme without the owner's drawings.
    pub fn built_in(&self) -> Self {
        Self::new(self.name, &[])
    }

    /// A tile's drawings from the bottom up, each written by `draw`.
    pub fn layers(&self, tile: &Tile, draw: impl Fn(&str) -> String) -> String {
        match *tile {
            Tile::Label(ref text) => self.drawing("label").replace(">A<", &format!(">{text}<")),
            Tile::Square { face, is_latest } => {
                let mark = match face {
                    Face::Water => String::new(),
                    Face::Hull(_, Heading::Down) => {
                        format!(r#"<g transform="rotate(90 24 24)">{}</g>"#, draw(drawing_of(face)))
                    }
                    _ => draw(drawing_of(face)),
                };
                draw("water") + &mark + &if is_latest { draw("latest") } else { String::new() }
            }
        }
    }

    pub fn drawing(&self, name: &str) -> &str {
        self.drawings.iter().find(|&&(known, _)| known == name).map_or("", |(_, svg)| svg)
    }
}

impl Tile {
    pub fn column(column: u8) -> Self {
        Self::Label(char::from(b'A' + column).into())
    }

    pub fn row(row: u8) -> Self {
        Self::Label((row + 1).to_string())
    }

    pub fn corner() -> Self {
        Self::Label(String::new())
    }

    fn all() -> impl Iterator<Item = Self> {
        let hulls =
            [Section::Stern, Section::Middle, Section::Bow].into_iter().flat_map(|section| {
                [Heading::Across, Heading::Down].map(|heading| Face::Hull(section, heading))
            });
        let marks = [Face::Miss, Face::Hit, Face::Wreck, Face::Boat].into_iter().chain(hulls);
        (marks.flat_map(|face| [false, true].map(|is_latest| Self::Square { face, is_latest })))
            .chain([Self::Square { face: Face::Water, is_latest: false }, Self::corner()])
            .chain((0..10).flat_map(|index| [Self::column(index), Self::row(index)]))
    }

    fn file_name(&self) -> String {
        match *self {
            Self::Label(ref text) if text.is_empty() => "corner.svg".to_owned(),
            Self::Label(ref text) => format!("{text}.svg"),
            Self::Square { face, is_latest } => {
                let down = if matches!(face, Face::Hull(_, Heading::Down)) { "-down" } else { "" };
                let latest = if is_latest { "-latest" } else { "" };
                format!("{}{down}{latest}.svg", drawing_of(face))
            }
        }
    }
}

fn drawing_of(face: Face) -> &'static str {
    match face {
        Face::Water => "water",
        Face::Miss => "miss",
        Face::Hit => "hit",
        Face::Wreck => "wreck",
        Face::Boat => "boat",
        Face::Hull(Section::Stern, _) => "stern",
        Face::Hull(Section::Middle, _) => "middle",
        Face::Hull(Section::Bow, _) => "bow",
    }
}

pub fn svg(width: usize, height: usize, content: &str) -> String {
    let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {size}>\n{content}</svg>\n")
}

/// Six hex digits that change when the content does.
pub fn fingerprint(content: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let digest = content.into_iter().fold(Sha256::new(), Digest::chain_update).finalize();
    format!("{:02x}{:02x}{:02x}", digest[0], digest[1], digest[2])
}
