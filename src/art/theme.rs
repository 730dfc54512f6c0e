//! Makes the tiles of a board by layering a theme's ten drawings, one tile for each thing that a
//! square can show.

use sha2::{Digest, Sha256};

use super::{
    Colours, Image,
    square::{Face, Heading, Section},
};
use crate::art::ThemeName;

/// The width and height of a tile, in the drawings' units.
pub const SIDE: usize = 48;

/// The width of a narrow label, in the drawings' units.
pub const NARROW_SIDE: usize = 22;

/// Pairs each drawing's name with its SVG in every theme, in the order of [`ThemeName`].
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

/// The drawings that an owner can replace. `sunk` replaces any of `wreck`, `boat`, `stern`,
/// `middle` and `bow` that has no replacement of its own.
pub const OWN_TILES: [&str; 10] =
    ["water", "miss", "hit", "latest", "sunk", "wreck", "boat", "stern", "middle", "bow"];

/// One of the images that a board is made of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tile {
    Square {
        face: Face,
        is_latest: bool,
    },
    /// The tile shows a column's letter or a row's number, or is empty for the corner.
    Label(String),
    /// A label of [`NARROW_SIDE`] units' width, for the left edge of the widest board.
    NarrowLabel(String),
}

#[derive(Clone, Debug)]
pub struct Theme {
    name: ThemeName,
    colours: Colours,
    drawings: Vec<(&'static str, String)>,
    /// The folder of the tiles, which is named after a hash of their bytes. GitHub caches images,
    /// so a file must never change.
    folder: String,
}

impl Theme {
    /// Returns a built-in theme, with any drawings of the owner's in place of its own.
    pub fn new(name: ThemeName, own: &[(&str, Image)]) -> Self {
        Self::painted(name, Colours::default(), own)
    }

    /// Returns a built-in theme in the owner's colours, with any drawings of theirs in place of its own.
    pub fn painted(name: ThemeName, colours: Colours, own: &[(&str, Image)]) -> Self {
        let find = |wanted: &str| own.iter().find(|(name, _)| *name == wanted);
        let drawings = DRAWINGS.map(|(drawing, themes)| {
            let is_sunk = matches!(drawing, "wreck" | "boat" | "stern" | "middle" | "bow");
            let own = find(drawing).or(find("sunk").filter(|_| is_sunk));
            (
                drawing,
                own.map_or_else(
                    || colours.paint(name, drawing, themes[name as usize]),
                    |(_, image)| image.0.clone(),
                ),
            )
        });
        let mut theme = Self { name, colours, drawings: drawings.into(), folder: String::new() };
        theme.folder =
            format!(".battleship/img/{}", fingerprint(theme.files().map(|(_, svg)| svg)));
        theme
    }

    /// Returns one drawing of a built-in theme, for the browser's page, which layers them itself.
    /// Adding `-whole` to the name of a ship's part gives that part without its damage.
    pub fn layer(theme: ThemeName, name: &str) -> Option<String> {
        let whole = name.strip_suffix("-whole");
        let (_, themes) = DRAWINGS.iter().find(|(known, _)| *known == whole.unwrap_or(name))?;
        let drawing = themes[theme as usize];
        Some(if whole.is_some() { without_damage(drawing) } else { drawing.to_owned() })
    }

    pub fn colours(&self) -> Colours {
        self.colours
    }

    pub fn folder(&self) -> &str {
        &self.folder
    }

    /// Returns the file name and the SVG of every tile but the narrow labels, which few boards need.
    pub fn files(&self) -> impl Iterator<Item = (String, String)> {
        Tile::all().map(|tile| self.file(&tile))
    }

    /// Returns a tile's file name and its SVG.
    pub fn file(&self, tile: &Tile) -> (String, String) {
        let width = if matches!(tile, Tile::NarrowLabel(_)) { NARROW_SIDE } else { SIDE };
        (
            tile.file_name(),
            svg(width, SIDE, &self.layers(tile, |name| self.drawing(name).to_owned())),
        )
    }

    pub fn path(&self, tile: &Tile) -> String {
        format!("{}/{}", self.folder, tile.file_name())
    }

    /// Returns this theme without the owner's drawings.
    pub fn built_in(&self) -> Self {
        Self::painted(self.name, self.colours, &[])
    }

    /// Returns the SVG of a tile's drawings from the bottom up. `draw` turns a drawing's name into
    /// its SVG, and is not used for a label.
    pub fn layers(&self, tile: &Tile, draw: impl Fn(&str) -> String) -> String {
        match *tile {
            Tile::Label(ref text) => self.drawing("label").replace(">A<", &format!(">{text}<")),
            Tile::NarrowLabel(ref text) => {
                let label = self
                    .drawing("label")
                    .replace(">A<", &format!(r#"><tspan font-size="17">{text}</tspan><"#));
                format!(r#"<g transform="translate(-{})">{label}</g>"#, (SIDE - NARROW_SIDE) / 2)
            }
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

    /// Returns the SVG of the drawing of this name, which is empty if there is no such drawing.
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

    /// Returns the narrow form of a label.
    pub fn narrow(self) -> Self {
        match self {
            Self::Label(text) => Self::NarrowLabel(text),
            other => other,
        }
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
            Self::NarrowLabel(ref text) => format!("narrow{text}.svg"),
            Self::Square { face, is_latest } => {
                let down = if matches!(face, Face::Hull(_, Heading::Down)) { "-down" } else { "" };
                let latest = if is_latest { "-latest" } else { "" };
                format!("{}{down}{latest}.svg", drawing_of(face))
            }
        }
    }
}

/// Returns the drawing of a ship's part as it was before it was hit.
pub fn without_damage(drawing: &str) -> String {
    drawing.split_inclusive('\n').filter(|line| !line.contains(r#"class="damage""#)).collect()
}

/// Returns the names of the drawings that make a ship of this length, from its stern.
pub fn ship_parts(length: u8) -> impl Iterator<Item = &'static str> {
    (0..length).map(move |part| match (part == 0, part + 1 == length) {
        (true, true) => "boat",
        (true, false) => "stern",
        (false, false) => "middle",
        (false, true) => "bow",
    })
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

/// Wraps SVG elements in a document of this size.
pub fn svg(width: usize, height: usize, content: &str) -> String {
    let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {size}>\n{content}</svg>\n")
}

/// Returns six hex digits of the content's hash, for a name that has to change when the content
/// does.
pub fn fingerprint(content: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let digest = content.into_iter().fold(Sha256::new(), Digest::chain_update).finalize();
    format!("{:02x}{:02x}{:02x}", digest[0], digest[1], digest[2])
}
