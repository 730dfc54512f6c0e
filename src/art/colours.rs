//! Repainting a built-in theme in an owner's colours.

use std::{fmt, str::FromStr};

use super::Style;

/// The least difference in brightness, from 0 to 255, at which a mark stands out from the water.
const MIN_CONTRAST: f32 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour([u8; 3]);

/// The colours that an owner has chosen. The others stay the theme's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Colours {
    pub water: Option<Colour>,
    pub frame: Option<Colour>,
    pub ship: Option<Colour>,
    pub hit: Option<Colour>,
    pub miss: Option<Colour>,
}

#[derive(Clone, Copy)]
enum Part {
    Water,
    Frame,
    Ship,
    Hit,
    Miss,
}

impl Colour {
    /// This colour, taken this share of the way to black if it is bright, or else to white.
    pub fn contrasted(self, share: f32) -> Self {
        let far = if self.brightness() > 140.0 { 0.0 } else { 255.0 };
        Self(
            self.0.map(|level| (f32::from(level) + share * (far - f32::from(level))).round() as u8),
        )
    }

    fn brightness(self) -> f32 {
        let [red, green, blue] = self.0.map(f32::from);
        0.299 * red + 0.587 * green + 0.114 * blue
    }
}

impl FromStr for Colour {
    type Err = ();

    /// Reads three or six hex digits, with or without a `#`.
    fn from_str(text: &str) -> Result<Self, ()> {
        let digits = text
            .trim()
            .trim_start_matches('#')
            .chars()
            .map(|c| c.to_digit(16).map(|digit| digit as u8));
        match digits.collect::<Option<Vec<_>>>().ok_or(())?[..] {
            [r, g, b] => Ok(Self([r, g, b].map(|digit| digit * 17))),
            [r1, r2, g1, g2, b1, b2] => Ok(Self([r1 * 16 + r2, g1 * 16 + g2, b1 * 16 + b2])),
            _ => Err(()),
        }
    }
}

impl fmt::Display for Colour {
    /// Writes six hex digits, without a `#`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|level| write!(f, "{level:02x}"))
    }
}

impl Colours {
    /// One of a theme's drawings in these colours.
    pub(super) fn paint(self, theme: Style, drawing: &str, svg: &str) -> String {
        let paint = |piece: &str| {
            let (own, rest) = piece.split_once('"')?;
            let &(_, part, share) =
                palette(theme, drawing).iter().find(|&&(known, ..)| known == own)?;
            let colour = self
                .of(part)
                .or_else(|| self.in_place_of(part, own.parse().ok().filter(|_| share == 0.0)?))?;
            Some(format!("{}\"{rest}", colour.contrasted(share)))
        };
        svg.split('#')
            .map(|piece| paint(piece).unwrap_or_else(|| piece.to_owned()))
            .collect::<Vec<_>>()
            .join("#")
    }

    fn of(self, part: Part) -> Option<Colour> {
        [self.water, self.frame, self.ship, self.hit, self.miss][part as usize]
    }

    /// A colour for a miss, if the theme's own would be lost in the owner's water. A hit has its shape.
    fn in_place_of(self, part: Part, own: Colour) -> Option<Colour> {
        let is_lost = |water: &Colour| {
            matches!(part, Part::Miss)
                && (water.brightness() - own.brightness()).abs() < MIN_CONTRAST
        };
        self.water.filter(is_lost).map(|water| water.contrasted(0.7))
    }
}

/// Each colour of a drawing, with the part that it belongs to, and how far it is contrasted from that
/// part's own colour.
fn palette(theme: Style, drawing: &str) -> &'static [(&'static str, Part, f32)] {
    use Part::{Frame, Hit, Miss, Ship, Water};
    use Style::{Ocean, Paper, Sonar};
    match (theme, drawing) {
        (_, "latest") => &[],
        (Ocean, "water") => {
            &[("1a6fb8", Water, 0.0), ("0f4f8a", Water, 0.18), ("4f9bdb", Water, 0.25)]
        }
        (Ocean, "label") => &[("0b2540", Frame, 0.0), ("d6e9fa", Frame, 0.9)],
        (Ocean, "miss") => &[("135c9d", Water, 0.08), ("fff", Miss, 0.0)],
        (Ocean, "hit" | "wreck") => &[
            ("0b3358", Water, 0.12),
            ("e5322d", Hit, 0.0),
            ("ffd9c2", Hit, 0.8),
            ("ffd23f", Hit, 0.6),
        ],
        (Ocean, _) => &[
            ("bcc7d1", Ship, 0.0),
            ("3d4c5c", Ship, 0.6),
            ("26323f", Ship, 0.75),
            ("16222e", Ship, 0.85),
            ("e5322d", Hit, 0.0),
        ],
        (Sonar, "water") => {
            &[("06261a", Water, 0.0), ("1d6b45", Water, 0.2), ("2a8f5d", Water, 0.3)]
        }
        (Sonar, "label") => &[("03150e", Frame, 0.0), ("8ff0bb", Frame, 0.85)],
        (Sonar, "miss") => &[("03150e", Water, 0.06), ("8ff0bb", Miss, 0.0)],
        (Sonar, "hit" | "wreck") => &[("2b1f04", Water, 0.12), ("ffb627", Hit, 0.0)],
        (Sonar, _) => &[("17794a", Ship, 0.0), ("8ff0bb", Ship, 0.7), ("ffb627", Hit, 0.0)],
        (Paper, "water") => {
            &[("fbf6e6", Water, 0.0), ("e3e6df", Water, 0.08), ("8fb0cf", Water, 0.3)]
        }
        (Paper, "label") => &[("eadfc3", Frame, 0.0), ("1b2f5e", Frame, 0.85)],
        (Paper, "miss") => &[("24458f", Miss, 0.0)],
        (Paper, _) => &[
            ("c9d5ea", Ship, 0.0),
            ("1b2f5e", Ship, 0.8),
            ("b81d24", Hit, 0.0),
            ("fbf6e6", Water, 0.0),
        ],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::Theme;

    #[test]
    fn with_five_greys_no_colour_of_a_theme_is_left() {
        let grey = "#888".parse().ok();
        let colours = Colours { water: grey, frame: grey, ship: grey, hit: grey, miss: grey };
        for name in Style::ALL {
            for (file, svg) in Theme::painted(name, colours, &[])
                .files()
                .filter(|(file, _)| !file.contains("latest"))
            {
                // Sonar's thin dark outline round a ship's damage suits any colour.
                let mut used = svg
                    .split('#')
                    .skip(1)
                    .filter_map(|piece| piece.split('"').next())
                    .filter(|&hex| hex != "03150e");
                assert_eq!(
                    used.find(
                        |hex| !matches!(hex.parse(), Ok(Colour([r, g, b])) if r == g && g == b)
                    ),
                    None,
                    "{name:?} {file}"
                );
            }
        }
    }

    #[test]
    fn a_miss_is_never_lost_in_the_owners_water() {
        let on = |water: &str| {
            Colours { water: water.parse().ok(), ..Colours::default() }.paint(
                Style::Ocean,
                "miss",
                r##"fill="#fff""##,
            )
        };
        assert_eq!([on("#123"), on("FFFFFF")], [r##"fill="#fff""##, r##"fill="#4d4d4d""##]);
    }
}
