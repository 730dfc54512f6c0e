//! Works out every colour of the drawings from the few that a theme or an owner chooses.
//!
//! A drawing names a colour by its role, as in `fill="var(--sea)"`.

use std::collections::BTreeMap;

use super::{Colour, Colours, Style};

/// The minimum contrast of a mark with its background, as WCAG sets it.
const MARK_CONTRAST: f32 = 3.0;
/// The minimum contrast of text with its background, as WCAG sets it.
const TEXT_CONTRAST: f32 = 4.5;

/// The roles of the water's shades, from the first rows to the last.
pub const WATER_SHADES: [&str; 4] = ["sea", "sea1", "sea2", "sea3"];

const YELLOW: Colour = Colour::hex(0xffe14a);
const CREAM: Colour = Colour::hex(0xfffbe0);

/// A theme's base colours for a light page or a dark one, from which every role's is derived.
#[derive(Clone, Copy, Debug)]
pub struct Palette {
    /// The sky's colours, from the top to the horizon.
    pub sky: [Colour; 3],
    pub sun: Colour,
    pub water: Colour,
    pub ship: Colour,
    pub hit: Colour,
    pub miss: Colour,
    /// The colour of the squares that are marked as likely to hit.
    pub mark: Colour,
}

/// The colour of each role. A role that is missing is not painted.
pub type Roles = BTreeMap<&'static str, Colour>;

impl Palette {
    /// Returns the colour of each role. The owner's colours, in `own`, are used as they are. The
    /// theme's colours are adjusted to be legible on the water.
    pub fn roles(self, style: Style, own: Colours) -> Roles {
        let sea = own.water.unwrap_or(self.water);
        let deep = match style {
            Style::Paper => sea,
            _ if sea.is_light() => sea.mix(Colour::BLACK, 0.12),
            _ => sea.mix(Colour::BLACK, 0.42),
        };
        let legible = |own: Option<Colour>, usual: Colour| {
            own.unwrap_or_else(|| usual.legible_on(deep, MARK_CONTRAST))
        };
        let ship = legible(own.ship, self.ship);
        let hit = legible(own.hit, self.hit);
        let miss = legible(own.miss, self.miss);
        let mark = legible(own.mark, self.mark);
        let foam = match style {
            Style::Ocean => sea.mix(sea.opposite(), 0.85),
            Style::Sonar => ship,
            Style::Paper => miss.mix(sea, 0.25),
        };
        let rust = ship.mix(hit, 0.15).mix(Colour::BLACK, 0.3).legible_on(deep, MARK_CONTRAST);
        let edge = own.frame.unwrap_or(sea);

        let mut roles = Roles::from([
            ("deep", deep),
            ("foam", foam),
            ("ship", ship),
            ("deck", ship.mix(deep, 0.6)),
            ("rust", rust),
            ("hit", hit),
            ("flame", hit.mix(YELLOW, 0.65)),
            ("spark", hit.mix(CREAM, 0.9)),
            ("soot", sea.mix(Colour::BLACK, 0.88)),
            ("miss", miss),
            ("mark", mark),
            ("ink", miss.legible_on(edge, TEXT_CONTRAST)),
            ("caption", miss.legible_on(deep, TEXT_CONTRAST)),
        ]);
        let darkening = if style == Style::Ocean && !sea.is_light() { 0.18 } else { 0.0 };
        for (depth, role) in (0u8..).zip(WATER_SHADES) {
            roles.insert(role, sea.mix(deep, darkening * f32::from(depth)));
        }
        if let Some(frame) = own.frame {
            roles.insert("frame", frame);
        }
        roles.extend(self.sky_roles(style, own.sky, sea, ship));
        roles
    }

    /// Returns the colours of the roles that the scene uses. `own` is the owner's colour for the
    /// sky.
    fn sky_roles(self, style: Style, own: Option<Colour>, sea: Colour, ship: Colour) -> Roles {
        let [sky, haze, horizon] = match (style, own) {
            (Style::Ocean, None) => self.sky,
            (Style::Ocean, Some(sky)) => {
                [0.0, 0.35, 0.7].map(|share| sky.mix(Colour::WHITE, share))
            }
            (Style::Sonar, _) => [0.0, 0.07, 0.15].map(|share| own.unwrap_or(sea).mix(ship, share)),
            (Style::Paper, _) => [own.unwrap_or(sea); 3],
        };
        let silhouette = if style == Style::Ocean { sea.mix(Colour::BLACK, 0.75) } else { ship };
        let mut roles = Roles::from([
            ("sky", sky),
            ("haze", haze),
            ("horizon", horizon),
            ("dawn", horizon.mix(self.sun, 0.6)),
            ("sun", self.sun),
            ("silhouette", silhouette.legible_on(horizon, MARK_CONTRAST)),
            ("cloud", if sky.is_light() { Colour::WHITE } else { haze.mix(horizon, 0.5) }),
        ]);
        if !sky.is_light() {
            roles.insert("stars", Colour::WHITE);
        }
        roles
    }
}

/// Returns the drawing with each role replaced by its colour. The light page's colours go in the
/// attributes, where any renderer finds them. Colours that differ on a dark page go in a style
/// sheet.
pub fn resolve_roles(drawing: &str, [light, dark]: &[Roles; 2]) -> String {
    let value = |roles: &Roles, role| match roles.get(role) {
        Some(colour) => format!("#{colour}"),
        None => "none".to_owned(),
    };
    let mut pieces = drawing.split(r#"="var(--"#);
    let mut painted = pieces.next().unwrap_or_default().to_owned();
    let mut dark_rules = BTreeMap::new();
    for (role, rest) in pieces.filter_map(|piece| piece.split_once(r#")""#)) {
        let property = painted.rsplit(' ').next().unwrap_or_default().to_owned();
        painted += &format!(r#"="{}""#, value(light, role));
        if light.get(role) != dark.get(role) {
            let selector = format!(r#"data-{property}="{role}""#);
            painted += &format!(" {selector}");
            dark_rules.insert(selector, format!("{property}:{}", value(dark, role)));
        }
        painted += rest;
    }
    if dark_rules.is_empty() {
        return painted;
    }
    let rules: String =
        dark_rules.iter().map(|(selector, rule)| format!("[{selector}]{{{rule}}}")).collect();
    format!("<style>@media (prefers-color-scheme:dark){{{rules}}}</style>\n{painted}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::ThemeName;

    #[track_caller]
    fn assert_is_legible(name: ThemeName, own: Colours) {
        for palette in name.palettes() {
            let roles = palette.roles(name.style(), own);
            let marks = ["ship", "rust", "hit", "miss", "mark"].map(|mark| (mark, "deep", 3.0));
            let coordinates = WATER_SHADES.map(|water| ("ink", water, 4.5));
            let others = [("silhouette", "horizon", 3.0), ("caption", "deep", 4.5)];
            for (front, back, least) in marks.into_iter().chain(coordinates).chain(others) {
                let contrast = roles[front].contrast(roles[back]);
                assert!(contrast >= least, "{name:?}, {own:?}: {front} on {back} has {contrast}");
            }
        }
    }

    #[test]
    fn every_mark_stands_out_in_every_theme() {
        for name in ThemeName::ALL {
            assert_is_legible(name, Colours::default());
        }
    }

    #[test]
    fn every_mark_stands_out_on_any_water_that_an_owner_chooses() {
        for water in [0x000000, 0xffffff, 0xffd6e7, 0x777777, 0xff6a2b, 0xffd84d, 0x112233] {
            for name in ThemeName::ALL {
                let water = Some(Colour::hex(water));
                assert_is_legible(name, Colours { water, ..Colours::default() });
            }
        }
    }

    #[test]
    fn only_a_colour_that_differs_on_a_dark_page_gets_a_rule() {
        let light = Roles::from([("sea", Colour::WHITE), ("hit", Colour::BLACK)]);
        let dark = Roles::from([("sea", Colour::BLACK), ("hit", Colour::BLACK)]);
        assert_eq!(
            resolve_roles(r#"<path fill="var(--sea)" stroke="var(--hit)"/>"#, &[light, dark]),
            "<style>@media (prefers-color-scheme:dark){[data-fill=\"sea\"]{fill:#000000}}</style>\n\
             <path fill=\"#ffffff\" data-fill=\"sea\" stroke=\"#000000\"/>"
        );
    }
}
