//! The scene above a board: the enemy's fleet on the horizon.

use super::{
    Style,
    drawings::{Drawing, place},
};
use crate::game::{Bitboard, Outcome, Ship, Sight};

/// The height of a scene, with the row of letters at its foot.
pub const HEIGHT: usize = 112;
/// The width of the sky's drawing, which is that of the widest board.
pub const SKY_WIDTH: usize = 504;
const HORIZON: usize = 78;
const WATERLINE: usize = 81;
/// The distance from the left of the smoke's drawing to its source.
const SMOKE_SOURCE: f32 = 60.0;
/// The minimum gap beside each ship.
const MIN_GAP: f32 = 8.0;

/// A ship as seen from its side, with the middle of its waterline at the origin.
#[derive(Debug, PartialEq)]
struct Silhouette {
    name: &'static str,
    width: f32,
    outline: &'static str,
}

const SILHOUETTES: [&Silhouette; 6] =
    [&CARRIER, &BATTLESHIP, &CRUISER, &SUBMARINE, &DESTROYER, &DINGHY];
const CARRIER: Silhouette = Silhouette {
    name: "carrier",
    width: 86.0,
    outline: "M-43-10h86l-5 3-4 7h-68l-4-7zM9-10v-7h3v-5h3v-5h-3v-1h3v-4h1v4h3v1h-3v5h4v5h3v7zM-36-10l1-5h1l3 3h7l3 2zM-17-10l1-5h1l3 3h7l3 2z",
};
const BATTLESHIP: Silhouette = Silhouette {
    name: "battleship",
    width: 74.0,
    outline: "M-37-6h52l22-3-6 9h-64zM-29-6v-3l-7-2v-1l7 1v-1h8v6zM-18-6v-6h4l-1-8h5l1 8h4v-5h2v-7h2v-4h-3v-1h3v-5h1v5h3v1h-3v4h4v7h3v11zM9-6v-7h7l10-4v1l-9 5v5zM19-6v-4h6l8-3v1l-7 3v2z",
};
const CRUISER: Silhouette = Silhouette {
    name: "cruiser",
    width: 58.0,
    outline: "M-29-5h40l18-3-5 8h-50zM-23-5v-3l-5-2v-1l5 1h5v5zM-15-5v-4h3l-2-8h4l2 8h3l-1-7h4l1 4h2v-6h2v-9h1v9h4v6h2v7zM13-5v-5h5l7-3v1l-6 3v3z",
};
const SUBMARINE: Silhouette = Silhouette {
    name: "submarine",
    width: 52.0,
    outline: "M-26 0l1-7h2l3 4q6-2 18-2l1-9h3v-7h4v1.5h-3V-14h2v-4h1v4h2l1 9q14 0 17 5z",
};
const DESTROYER: Silhouette = Silhouette {
    name: "destroyer",
    width: 44.0,
    outline: "M-22-4h30l14-3-4 7h-38zM-15-4v-3h4l-1-7h4l1 7h4v-5h2v-10h1v4h3v1h-3v5h5v8zM8-4v-4h4l5-2v1l-4 2v2z",
};
const DINGHY: Silhouette = Silhouette {
    name: "dinghy",
    width: 24.0,
    outline: "M-12-4h24l-4 4h-17zM-1-5v-19q8 7 10 19zM-2-5v-15l-7 15z",
};

/// The id and the outline of each clip path: everything above the waterline, and the two halves of
/// a ship that has broken in the middle.
const CLIPS: [(&str, &str); 3] = [
    ("above", "M-99-99H99V0H-99z"),
    ("aft", "M-99-99H-4l3 92-3 3 3 5H-99z"),
    ("fore", "M99-99H-4l3 92-3 3 3 5H99z"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Condition {
    Afloat,
    /// The ship is sunk, and the picture shows it going down.
    Sinking,
    Sunk,
}

/// What a scene shows. A scene is made from a sight, so it cannot reveal which ship is hit.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    ships: Vec<(&'static Silhouette, Condition)>,
    has_smoke: bool,
}

impl Scene {
    /// Returns the scene for a sight, with no ship in the act of sinking. Among ships with the same
    /// silhouette, the leftmost are shown as sunk, whichever of them really sank.
    pub fn of(sight: &Sight) -> Self {
        let silhouettes: Vec<_> = sight.rules().ships().iter().map(silhouette_of).collect();
        // Sinking the leftmost ships first leaves a fleet with fewer scenes to store.
        let mut ships = Vec::new();
        for (index, &silhouette) in silhouettes.iter().enumerate() {
            let alike = (0..silhouettes.len()).filter(|&other| silhouettes[other] == silhouette);
            let sunk = alike.clone().filter(|&other| sight.is_sunk(other)).count();
            let is_sunk = alike.take(sunk).any(|other| other == index);
            ships.push((silhouette, if is_sunk { Condition::Sunk } else { Condition::Afloat }));
        }
        Self { ships, has_smoke: sight.has_a_wounded_ship() }
    }

    /// Returns the scene for a sight, and animates the sinking if the latest shot sank a ship. The
    /// scout's shots, at the `scouted` cells, do not count as the latest.
    pub fn after_the_latest_shot(sight: &Sight, scouted: Bitboard) -> Self {
        let mut scene = Self::of(sight);
        let rules = sight.rules();
        let latest = sight.shots().iter().rfind(|shot| !scouted.meets(rules.grid().bit(shot.cell)));
        if let Some(Outcome::Sunk { ship, .. }) = latest.map(|shot| shot.outcome) {
            let wreck = (silhouette_of(&rules.ships()[ship]), Condition::Sunk);
            if let Some((_, condition)) = scene.ships.iter_mut().rfind(|ship| **ship == wreck) {
                *condition = Condition::Sinking;
            }
        }
        scene
    }

    /// Returns the two scenes that a hit or a miss can lead to: one without smoke, and one with it.
    pub fn with_and_without_smoke(sight: &Sight) -> [Self; 2] {
        [false, true].map(|has_smoke| Self { has_smoke, ..Self::of(sight) })
    }

    /// Returns how many ships are sunk or sinking.
    pub fn wrecks(&self) -> usize {
        self.ships.iter().filter(|(_, condition)| *condition != Condition::Afloat).count()
    }

    /// Returns the scene's SVG elements. A fleet that is too wide is drawn smaller.
    pub fn draw(&self, width: usize) -> String {
        let room = width as f32;
        let gaps = (self.ships.len() + 1) as f32;
        let fleet_width: f32 = self.ships.iter().map(|(silhouette, _)| silhouette.width).sum();
        let scale = (room / (fleet_width + gaps * MIN_GAP)).min(1.0);
        let gap = (room / scale - fleet_width) / gaps;

        let mut ships = String::new();
        let mut left = gap;
        let mut smoke_x = 0.0;
        for (index, &(silhouette, condition)) in self.ships.iter().enumerate() {
            // The smoke always rises from the same gap between two ships.
            if index == self.ships.len() * 3 / 5 {
                smoke_x = scale * (left - gap / 2.0) - SMOKE_SOURCE;
            }
            ships += &draw_ship(silhouette.name, condition, left + silhouette.width / 2.0);
            left += silhouette.width + gap;
        }
        let smoke = if self.has_smoke {
            format!(r##"<use href="#smoke" x="{smoke_x:.0}"/>"##)
        } else {
            String::new()
        };
        let sky_x = (room - SKY_WIDTH as f32) / 2.0;
        let waterline = HORIZON as f32 + scale * (WATERLINE - HORIZON) as f32;
        format!(
            r##"<use href="#sky" x="{sky_x}"/>{smoke}<g transform="translate(0 {waterline:.0})scale({scale:.2})">{ships}</g>"##
        )
    }
}

fn draw_ship(name: &str, condition: Condition, x: f32) -> String {
    let afloat = place(name);
    let wreck = place(&format!("{name}-sunk"));
    match condition {
        Condition::Afloat => format!(r##"<use href="#{name}" x="{x:.0}"/>"##),
        Condition::Sunk => format!(r##"<use href="#{name}-sunk" x="{x:.0}"/>"##),
        Condition::Sinking => format!(
            r#"<g transform="translate({x:.0})" clip-path="url(#above)"><g class="sink" opacity="0">{afloat}</g><g class="surface">{wreck}</g></g>"#
        ),
    }
}

/// Returns the silhouette that has the ship's name, or else the one that suits its length.
fn silhouette_of(ship: &Ship) -> &'static Silhouette {
    let by_length = match ship.length() {
        1 => &DINGHY,
        2 => &DESTROYER,
        3 => &CRUISER,
        4 => &BATTLESHIP,
        _ => &CARRIER,
    };
    SILHOUETTES.into_iter().find(|silhouette| silhouette.name == ship.name()).unwrap_or(by_length)
}

/// Returns each silhouette as a ship and as a wreck, in this style.
pub(super) fn drawings(style: Style) -> Vec<Drawing> {
    let (afloat, sunk, reflection) = match style {
        Style::Ocean => {
            (r#"fill="var(--silhouette)""#, r#"fill="var(--silhouette)" opacity=".6""#, 0.25)
        }
        Style::Sonar | Style::Paper => (
            r#"fill="var(--sky)" stroke="var(--silhouette)" stroke-width="1.3" stroke-linejoin="round""#,
            r#"fill="var(--hit)" opacity=".8""#,
            0.0,
        ),
    };
    let mut drawings = Vec::new();
    for Silhouette { name, outline, .. } in SILHOUETTES {
        let copy = |attributes: &str| format!(r##"<use href="#{name}-outline" {attributes}/>"##);
        let reflected = copy(&format!(r#"transform="scale(1 -.3)" opacity="{reflection}""#));
        let aft = copy(r#"clip-path="url(#aft)" transform="translate(-5 9)rotate(28)""#);
        let fore = copy(r#"clip-path="url(#fore)" transform="translate(4 8)rotate(-42)""#);
        let id = format!("{name}-outline");
        drawings.extend([
            Drawing::group(name, &format!("<g {afloat}>{}{reflected}</g>", place(&id))),
            Drawing::group(
                &format!("{name}-sunk"),
                &format!(r#"<g {sunk} clip-path="url(#above)">{aft}{fore}</g>"#),
            ),
            Drawing { element: format!(r#"<path id="{id}" d="{outline}"/>"#), id },
        ]);
    }
    drawings.extend(CLIPS.map(|(id, outline)| Drawing {
        id: id.to_owned(),
        element: format!(r#"<clipPath id="{id}"><path d="{outline}"/></clipPath>"#),
    }));
    drawings
}
