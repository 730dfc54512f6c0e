//! The `[colours]` table.

use serde::Deserialize;
use toml::Spanned;

use super::Flaw;
use crate::art::{Colour, Colours};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a [colours] table")]
pub struct ColoursTable {
    water: Option<Spanned<String>>,
    frame: Option<Spanned<String>>,
    ship: Option<Spanned<String>>,
    hit: Option<Spanned<String>>,
    miss: Option<Spanned<String>>,
}

impl ColoursTable {
    pub fn check(self) -> Result<Colours, Flaw> {
        Ok(Colours {
            water: colour(self.water)?,
            frame: colour(self.frame)?,
            ship: colour(self.ship)?,
            hit: colour(self.hit)?,
            miss: colour(self.miss)?,
        })
    }
}

fn colour(value: Option<Spanned<String>>) -> Result<Option<Colour>, Flaw> {
    let read = |value: Spanned<String>| {
        value
            .get_ref()
            .parse()
            .map_err(|()| Flaw::at(&value, r##"write a colour in hex, such as "#1a6fb8""##))
    };
    value.map(read).transpose()
}
