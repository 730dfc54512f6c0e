//! The images that a board is made of, and the drawings that each is layered from.

use super::{
    drawings::place,
    palette::WATER_SHADES,
    scene::{self, Scene},
    square::{Face, Heading, Section},
};

/// The width and height of a square, in the drawings' units.
pub const SIDE: usize = 48;
/// The thickness of a board's top and left edges, which show the coordinates.
pub const EDGE: usize = SIDE / 2;
/// No board has more rows than this.
const MAX_ROWS: u8 = 10;

/// One image file of a board.
#[derive(Clone, Debug, PartialEq)]
pub enum Tile {
    /// A square of open water, in one of the shades that [`shade_of_row`] gives.
    Water(usize),
    /// Any other square.
    Square { face: Face, is_latest: bool },
    /// The left edge of this row, from 0, with the row's number.
    Number(u8),
    /// The whole top edge of a board, with its letters. It is one file, so that a visitor's browser
    /// makes only one request for it.
    Top { columns: u8, scene: Option<Scene> },
}

impl Tile {
    /// Returns the tile for a square with this face in this row.
    pub fn of_square(face: Face, row: u8, is_latest: bool) -> Self {
        match face {
            Face::Water => Self::Water(shade_of_row(row)),
            Face::ScoutsHit => Self::Square { face: Face::Hit, is_latest },
            face => Self::Square { face, is_latest },
        }
    }

    /// Returns every tile but the top edges, which depend on the board.
    pub fn all() -> impl Iterator<Item = Self> {
        let parts = [Section::Stern, Section::Middle, Section::Bow]
            .into_iter()
            .flat_map(|section| [Heading::Across, Heading::Down].map(|heading| (section, heading)));
        let shot = [Face::Miss, Face::Hit, Face::Wreck, Face::Boat]
            .into_iter()
            .chain(parts.clone().map(|(section, heading)| Face::Hull(section, heading)));
        // The scout goes on until it hits, so its miss is never the latest shot.
        let others = [Face::Marked, Face::ScoutsMiss, Face::Intact(None)]
            .into_iter()
            .chain(parts.map(|part| Face::Intact(Some(part))));
        let latest = shot.clone().map(|face| Self::Square { face, is_latest: true });
        let squares = shot.chain(others).map(|face| Self::Square { face, is_latest: false });
        let waters = (0..WATER_SHADES.len()).map(Self::Water);
        waters.chain(squares).chain(latest).chain((0..MAX_ROWS).map(Self::Number))
    }

    /// Returns the width and the height.
    pub fn size(&self) -> (usize, usize) {
        match self {
            Self::Water(_) | Self::Square { .. } => (SIDE, SIDE),
            Self::Number(_) => (EDGE, SIDE),
            Self::Top { columns, scene } => {
                (board_width(*columns), if scene.is_some() { scene::HEIGHT } else { EDGE })
            }
        }
    }

    /// Returns the tile's SVG elements.
    pub fn draw(&self) -> String {
        let (width, height) = self.size();
        match self {
            Self::Water(depth) => rectangle(WATER_SHADES[*depth], 0, SIDE, SIDE) + &place("water"),
            Self::Square { face, is_latest: false } => place("spent") + &mark(*face),
            Self::Square { face, is_latest: true } => {
                place("spent") + &animated_mark(*face) + &place("latest")
            }
            Self::Number(row) => {
                let number = tspan(EDGE / 2, SIDE / 2, row + 1);
                edge_background(WATER_SHADES[shade_of_row(*row)], 0, EDGE, SIDE)
                    + &text_element("ink", &number)
            }
            Self::Top { columns, scene } => {
                let mut letters = String::new();
                for (column, letter) in (0..usize::from(*columns)).zip('A'..) {
                    letters += &tspan(EDGE + column * SIDE + SIDE / 2, height - EDGE / 2, letter);
                }
                let background = match scene {
                    Some(scene) => {
                        scene.draw(width) + &rectangle("frame", height - EDGE, width, EDGE)
                    }
                    None => edge_background("sea", 0, width, EDGE),
                };
                background + &text_element("ink", &letters)
            }
        }
    }

    /// Returns the name of the tile's file, without the extension. Scenes with the same number of
    /// wrecks share a name.
    pub(super) fn name(&self) -> String {
        match self {
            Self::Water(depth) => format!("water-{depth}"),
            Self::Number(row) => (row + 1).to_string(),
            Self::Top { columns, scene: None } => format!("letters-{columns}"),
            Self::Top { scene: Some(scene), .. } => format!("scene-{}", scene.wrecks()),
            &Self::Square { face, is_latest } => {
                let down = if is_vertical(face) { "-down" } else { "" };
                let latest = if is_latest { "-latest" } else { "" };
                format!("{}{down}{latest}", drawing_id(face))
            }
        }
    }
}

/// Returns the width of a board with its left edge, in the drawings' units.
pub fn board_width(columns: u8) -> usize {
    EDGE + SIDE * usize::from(columns)
}

/// Returns the shade of a row's water, as an index into [`WATER_SHADES`]. Two rows share each shade,
/// since every shade is one more file to load.
pub fn shade_of_row(row: u8) -> usize {
    usize::from(row / 2).min(WATER_SHADES.len() - 1)
}

/// Returns the SVG elements that a square shows on top of its water.
fn mark(face: Face) -> String {
    let mark = place(&drawing_id(face));
    if is_vertical(face) { format!(r#"<g transform="rotate(90 24 24)">{mark}</g>"#) } else { mark }
}

/// Returns the animated mark of the latest shot: a shell falls, there is a splash or a blast, and
/// the mark appears.
fn animated_mark(face: Face) -> String {
    let burst = match face {
        Face::Miss => r#"r="23" fill="none" stroke="var(--miss)" stroke-width="4""#,
        _ => r#"r="34" fill="var(--flame)""#,
    };
    let shell = r#"<circle class="shell" opacity="0" r="3" fill="var(--mark)"/>"#;
    format!(
        r#"<g transform="translate(24 24)"><g class="land"><g transform="translate(-24 -24)">{}</g></g>{shell}<circle class="burst" opacity="0" {burst}/></g>"#,
        mark(face)
    )
}

/// Returns `true` if the face is part of a ship that runs down the board.
fn is_vertical(face: Face) -> bool {
    matches!(face, Face::Hull(_, Heading::Down) | Face::Intact(Some((_, Heading::Down))))
}

/// Returns the id of a face's drawing.
fn drawing_id(face: Face) -> String {
    let part = |section| match section {
        Section::Stern => "stern",
        Section::Middle => "middle",
        Section::Bow => "bow",
    };
    let name = match face {
        Face::Water => "water",
        Face::Marked => "marked",
        Face::Miss => "miss",
        Face::ScoutsMiss => "scouted",
        Face::Hit | Face::ScoutsHit => "hit",
        Face::Wreck => "wreck",
        Face::Boat | Face::Intact(None) => "boat",
        Face::Hull(section, _) | Face::Intact(Some((section, _))) => part(section),
    };
    if matches!(face, Face::Intact(_)) { format!("{name}-whole") } else { name.to_owned() }
}

/// Returns a rectangle that starts at the left edge, in a role's colour.
pub fn rectangle(role: &str, y: usize, width: usize, height: usize) -> String {
    format!(r#"<path d="M0 {y}h{width}v{height}H0z" fill="var(--{role})"/>"#)
}

/// Returns the background of the coordinates. It has the colour of the role `water`, unless the
/// owner has chosen a colour for the frame.
fn edge_background(water: &str, y: usize, width: usize, height: usize) -> String {
    rectangle(water, y, width, height) + &rectangle("frame", y, width, height)
}

/// Returns a `tspan` that is centred on a point.
pub fn tspan(x: usize, y: usize, text: impl std::fmt::Display) -> String {
    format!(r#"<tspan x="{x}" y="{}">{text}</tspan>"#, y + 6)
}

/// Returns a `text` element that holds these `tspan`s, in a role's colour.
pub fn text_element(role: &str, spans: &str) -> String {
    format!(
        r#"<text fill="var(--{role})" font-family="Helvetica,Arial,sans-serif" font-size="16" font-weight="700" text-anchor="middle">{spans}</text>"#
    )
}
