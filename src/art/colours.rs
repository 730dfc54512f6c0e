//! The colours that an owner can choose.

use super::Colour;

/// An owner's overrides of the theme's colours. `None` keeps the theme's colour.
#[derive(Clone, Copy, Debug, Default)]
pub struct Colours {
    pub water: Option<Colour>,
    pub sky: Option<Colour>,
    pub frame: Option<Colour>,
    pub ship: Option<Colour>,
    pub hit: Option<Colour>,
    pub miss: Option<Colour>,
    pub mark: Option<Colour>,
}

impl Colours {
    /// Returns these colours, with any that are missing taken from `others`.
    pub fn or(self, others: Self) -> Self {
        Self {
            water: self.water.or(others.water),
            sky: self.sky.or(others.sky),
            frame: self.frame.or(others.frame),
            ship: self.ship.or(others.ship),
            hit: self.hit.or(others.hit),
            miss: self.miss.or(others.miss),
            mark: self.mark.or(others.mark),
        }
    }
}
