//! Makes the tiles of a board by layering a theme's ten drawings, one tile for each thing that a
//! square can show.

use sha2::{Digest, Sha256};

use super::{
    Colours, Image,
    square::{Face, Heading, Section},
};
use crate::{art::Style, game::Grid};

/// The width and height of a tile, in the drawings' units.
pub const SIDE: usize = 48;

/// The thickness of the edge that has a board's coordinates.
const EDGE: usize = SIDE / 2;
/// How much larger than its drawing the row of letters says it is. It then fills any board's width.
const LETTERS_SCALE: usize = 12;

/// A crosshair, in black and white so that it shows on any water, and without colour vision.
const MARK: &str = r##"<g fill="none" stroke-linecap="round"><path d="M24 12a12 12 0 1 0 .01 0M24 6v9M24 33v9M6 24h9M33 24h9" stroke="#111" stroke-width="6.5"/>
<path d="M24 12a12 12 0 1 0 .01 0M24 6v9M24 33v9M6 24h9M33 24h9" stroke="#fff" stroke-width="3"/></g>
"##;
/// A small radar in a tile's corner, which says that the shot there is the scout's.
const RADAR: &str = r##"<circle cx="38" cy="10" r="8.5" fill="#111" stroke="#fff" stroke-width="1.5"/><path d="M38 10V3.5A6.5 6.5 0 0 1 44.5 10z" fill="#fff"/>
"##;

/// Pairs each drawing's name with its SVG in every theme, in the order of [`Style`].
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
    /// The whole top edge of a board with this many columns. One file is one request for a visitor.
    Letters(u8),
    /// The left edge of this row, from 0.
    Number(u8),
}

#[derive(Clone, Debug)]
pub struct Theme {
    name: Style,
    colours: Colours,
    drawings: Vec<(&'static str, String)>,
    /// The folder of the tiles, which is named after a hash of their bytes. GitHub caches images,
    /// so a file must never change.
    folder: String,
}

impl Theme {
    /// Returns a built-in theme, with any drawings of the owner's in place of its own.
    pub fn new(name: Style, own: &[(&str, Image)]) -> Self {
        Self::painted(name, Colours::default(), own)
    }

    /// Returns a built-in theme in the owner's colours, with any drawings of theirs in place of its own.
    pub fn painted(name: Style, colours: Colours, own: &[(&str, Image)]) -> Self {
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
        theme.folder = format!(
            ".battleship/img/{}",
            fingerprint(theme.files().chain([theme.file(&Tile::Letters(1))]).map(|(_, svg)| svg))
        );
        theme
    }

    /// Returns one drawing of a built-in theme, for the browser's page, which layers them itself.
    /// Adding `-whole` to the name of a ship's part gives that part without its damage.
    pub fn layer(theme: Style, name: &str) -> Option<String> {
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

    /// Returns the file name and the SVG of every tile but the coordinates, which depend on the board.
    pub fn files(&self) -> impl Iterator<Item = (String, String)> {
        Tile::all().map(|tile| self.file(&tile))
    }

    /// Returns a tile's file name and its SVG.
    pub fn file(&self, tile: &Tile) -> (String, String) {
        let layers = self.layers(tile, |name| self.drawing(name).to_owned());
        let svg = match *tile {
            Tile::Square { .. } => svg(SIDE, SIDE, &layers),
            Tile::Number(_) => svg(EDGE, SIDE, &layers),
            Tile::Letters(columns) => {
                let width = EDGE + SIDE * usize::from(columns);
                let scaled = format!("<g transform=\"scale({LETTERS_SCALE})\">{layers}</g>\n");
                svg(LETTERS_SCALE * width, LETTERS_SCALE * EDGE, &scaled)
            }
        };
        (tile.file_name(), svg)
    }

    pub fn path(&self, tile: &Tile) -> String {
        format!("{}/{}", self.folder, tile.file_name())
    }

    /// Returns this theme without the owner's drawings.
    pub fn built_in(&self) -> Self {
        Self::painted(self.name, self.colours, &[])
    }

    /// Returns the SVG of a tile's drawings from the bottom up. `draw` turns a drawing's name into
    /// its SVG, and is not used for an edge.
    pub fn layers(&self, tile: &Tile, draw: impl Fn(&str) -> String) -> String {
        match *tile {
            Tile::Letters(columns) => {
                let letters = (0..columns.into()).zip('A'..).map(|(column, letter)| {
                    (EDGE + column * SIDE + SIDE / 2, EDGE / 2, letter.to_string())
                });
                self.edge(EDGE + SIDE * usize::from(columns), letters)
            }
            Tile::Number(row) => {
                self.edge(SIDE, [(EDGE / 2, SIDE / 2, (row + 1).to_string())].into_iter())
            }
            Tile::Square { face, is_latest } => {
                let latest = if is_latest { draw("latest") } else { String::new() };
                draw("water") + &mark(face, &draw) + &latest
            }
        }
    }

    /// Returns a square of this size in the frame's colour.
    pub fn paper(&self, size: usize) -> String {
        format!(
            r#"<g transform="scale({})">{}</g>"#,
            size / SIDE + 1,
            self.drawing("label").replace(">A<", "><")
        )
    }

    /// Returns `tspan`s in the theme's letters.
    pub fn lettering(&self, spans: &str) -> String {
        let label = self.drawing("label");
        let opening = label
            .find("<text")
            .zip(label.find(">A<"))
            .map_or("<text", |(from, to)| &label[from..to]);
        format!("{opening}>{spans}</text>")
    }

    /// Returns the frame, with each coordinate centred on its point.
    fn edge(
        &self,
        size: usize,
        coordinates: impl Iterator<Item = (usize, usize, String)>,
    ) -> String {
        let span =
            |(x, y, text)| format!(r#"<tspan x="{x}" y="{}" font-size="18">{text}</tspan>"#, y + 6);
        self.paper(size) + &self.lettering(&coordinates.map(span).collect::<String>())
    }

    /// Returns the SVG of the drawing of this name, which is empty if there is no such drawing.
    pub fn drawing(&self, name: &str) -> &str {
        self.drawings.iter().find(|&&(known, _)| known == name).map_or("", |(_, svg)| svg)
    }
}

impl Tile {
    /// Returns the coordinates of a board.
    pub fn edges(grid: Grid) -> impl Iterator<Item = Self> {
        (0..grid.height()).map(Self::Number).chain([Self::Letters(grid.width())])
    }

    fn all() -> impl Iterator<Item = Self> {
        let parts = [Section::Stern, Section::Middle, Section::Bow]
            .into_iter()
            .flat_map(|section| [Heading::Across, Heading::Down].map(|heading| (section, heading)));
        let shot = [Face::Miss, Face::Hit, Face::ScoutsHit, Face::Wreck, Face::Boat]
            .into_iter()
            .chain(parts.clone().map(|(section, heading)| Face::Hull(section, heading)));
        // The scout goes on until it hits, so its miss is never the latest shot.
        let others = [Face::Water, Face::Marked, Face::ScoutsMiss, Face::Intact(None)]
            .into_iter()
            .chain(parts.map(|part| Face::Intact(Some(part))));
        let latest = shot.clone().map(|face| Self::Square { face, is_latest: true });
        shot.chain(others).map(|face| Self::Square { face, is_latest: false }).chain(latest)
    }

    fn file_name(&self) -> String {
        match *self {
            Self::Letters(columns) => format!("letters-{columns}.svg"),
            Self::Number(row) => format!("{}.svg", row + 1),
            Self::Square { face, is_latest } => {
                let kind = match face {
                    Face::Marked => "-marked",
                    Face::ScoutsMiss | Face::ScoutsHit => "-scout",
                    Face::Intact(_) => "-whole",
                    _ => "",
                };
                let down = if lies_down(face) { "-down" } else { "" };
                let latest = if is_latest { "-latest" } else { "" };
                format!("{}{kind}{down}{latest}.svg", drawing_of(face))
            }
        }
    }
}

/// Returns what a square has over its water. `draw` turns a drawing's name into its SVG.
pub fn mark(face: Face, draw: impl Fn(&str) -> String) -> String {
    let drawing = draw(drawing_of(face));
    let mark = match face {
        Face::Water => String::new(),
        Face::Marked => MARK.to_owned(),
        Face::ScoutsMiss => format!(r#"<g opacity=".45">{drawing}</g>{RADAR}"#),
        Face::ScoutsHit => drawing + RADAR,
        Face::Intact(_) => without_damage(&drawing),
        _ => drawing,
    };
    if lies_down(face) { format!(r#"<g transform="rotate(90 24 24)">{mark}</g>"#) } else { mark }
}

fn lies_down(face: Face) -> bool {
    matches!(face, Face::Hull(_, Heading::Down) | Face::Intact(Some((_, Heading::Down))))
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
        Face::Water | Face::Marked => "water",
        Face::Miss | Face::ScoutsMiss => "miss",
        Face::Hit | Face::ScoutsHit => "hit",
        Face::Wreck => "wreck",
        Face::Boat | Face::Intact(None) => "boat",
        Face::Hull(section, _) | Face::Intact(Some((section, _))) => match section {
            Section::Stern => "stern",
            Section::Middle => "middle",
            Section::Bow => "bow",
        },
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
