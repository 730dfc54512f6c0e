//! The `[colours]` table, with `[colours.light]` and `[colours.dark]` inside it.

use serde::Deserialize;
use toml::Spanned;

use super::SpannedError;
use crate::art::{Colour, Colours};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a [colours] table")]
pub struct ColoursTable {
    water: Option<Spanned<String>>,
    sky: Option<Spanned<String>>,
    frame: Option<Spanned<String>>,
    ship: Option<Spanned<String>>,
    hit: Option<Spanned<String>>,
    miss: Option<Spanned<String>>,
    mark: Option<Spanned<String>>,
    light: Option<Spanned<Box<Self>>>,
    dark: Option<Spanned<Box<Self>>>,
}

impl ColoursTable {
    /// Returns the colours for a light page and for a dark one.
    pub fn validate(mut self) -> Result<[Colours; 2], SpannedError> {
        let light = self.light.take();
        let dark = self.dark.take();
        let both = self.colours()?;
        let on_one_page = |table: Option<Spanned<Box<Self>>>| match table {
            Some(table) => table.into_inner().colours().map(|colours| colours.or(both)),
            None => Ok(both),
        };
        Ok([on_one_page(light)?, on_one_page(dark)?])
    }

    /// Parses the colours of this one table. Fails if it still has a `light` or `dark` table
    /// inside.
    fn colours(self) -> Result<Colours, SpannedError> {
        if let Some(nested) = self.light.or(self.dark) {
            return Err(SpannedError::at(
                &nested,
                "`light` and `dark` belong directly under [colours]",
            ));
        }
        Ok(Colours {
            water: colour(self.water)?,
            sky: colour(self.sky)?,
            frame: colour(self.frame)?,
            ship: colour(self.ship)?,
            hit: colour(self.hit)?,
            miss: colour(self.miss)?,
            mark: colour(self.mark)?,
        })
    }
}

fn colour(value: Option<Spanned<String>>) -> Result<Option<Colour>, SpannedError> {
    let Some(value) = value else { return Ok(None) };
    match value.get_ref().parse() {
        Ok(colour) => Ok(Some(colour)),
        Err(()) => Err(SpannedError::at(&value, r##"write a colour in hex, such as "#1a6fb8""##)),
    }
}
