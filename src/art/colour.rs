//! An RGB colour, and the arithmetic that derives a palette from a few colours.

use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour([u8; 3]);

impl Colour {
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue])
    }

    /// Returns the colour that lies this share of the way to another.
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + share * (to - from)).round() as u8
        }))
    }

    /// Returns the contrast ratio that WCAG defines, from 1 to 21.
    pub fn contrast(self, other: Self) -> f32 {
        let ratio = (self.luminance() + 0.05) / (other.luminance() + 0.05);
        ratio.max(ratio.recip())
    }

    /// Returns `true` if black stands out on this colour better than white does.
    pub fn is_light(self) -> bool {
        self.contrast(Self::BLACK) > self.contrast(Self::WHITE)
    }

    /// Returns black or white, whichever stands out more on this colour.
    pub fn opposite(self) -> Self {
        if self.is_light() { Self::BLACK } else { Self::WHITE }
    }

    /// Returns this colour, lightened or darkened just enough to have this contrast with the
    /// background.
    pub fn legible_on(self, background: Self, contrast: f32) -> Self {
        let extreme = background.opposite();
        let mut shades = (0..20u8).map(|step| self.mix(extreme, f32::from(step) / 20.0));
        shades.find(|shade| shade.contrast(background) >= contrast).unwrap_or(extreme)
    }

    /// Returns the relative luminance that WCAG defines, from 0 to 1.
    fn luminance(self) -> f32 {
        let [red, green, blue] = self.0.map(|level| match f32::from(level) / 255.0 {
            level if level <= 0.04045 => level / 12.92,
            level => ((level + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

impl FromStr for Colour {
    type Err = ();

    /// Parses three or six hex digits, with or without a `#`.
    fn from_str(text: &str) -> Result<Self, ()> {
        let hex = text.trim().trim_start_matches('#');
        let digits: Option<Vec<u8>> =
            hex.chars().map(|c| c.to_digit(16).map(|digit| digit as u8)).collect();
        match digits.ok_or(())?[..] {
            [r, g, b] => Ok(Self([r, g, b].map(|digit| digit * 17))),
            [r1, r2, g1, g2, b1, b2] => Ok(Self([r1 * 16 + r2, g1 * 16 + g2, b1 * 16 + b2])),
            _ => Err(()),
        }
    }
}

impl fmt::Display for Colour {
    /// Writes six hex digits, without a `#`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "{red:02x}{green:02x}{blue:02x}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_is_measured_as_wcag_does() {
        assert!((Colour::BLACK.contrast(Colour::WHITE) - 21.0).abs() < 0.01);
        assert!((Colour::WHITE.contrast(Colour::hex(0x767676)) - 4.54).abs() < 0.01);
    }
}
