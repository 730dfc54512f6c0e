//! The owner's settings, all optional. No I/O.

mod error;
mod rules;
#[cfg(test)]
mod tests;

use std::time::Duration;

use jiff::SignedDuration;
use serde::Deserialize;
use toml::{Spanned, Value};

pub use self::error::ConfigError;
use self::{error::Flaw, rules::RulesTable};
use crate::{
    arena::{HouseRules, MOST_LEADERS, NextGame},
    render::{ThemeName, readme::Sections},
};

pub const PATH: &str = ".battleship/config.toml";

const MOST_RECENT: usize = 20;

#[derive(Clone, Debug, Default)]
pub struct Config {
    pub house: HouseRules,
    pub theme: ThemeName,
    pub sections: Sections,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct File {
    theme: ThemeName,
    heading: Option<String>,
    intro: Option<String>,
    next_game: NextGame,
    pause: Option<Spanned<Value>>,
    blocked: Vec<Spanned<Value>>,
    rules: RulesTable,
    show: ShowTable,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case", expecting = "a [show] table")]
struct ShowTable {
    badges: Option<bool>,
    fleet: Option<bool>,
    last_game: Option<bool>,
    recent: Option<Spanned<Value>>,
    leaders: Option<Spanned<Value>>,
}

impl Config {
    /// An empty file gives the defaults.
    pub fn parse(bytes: &[u8]) -> Result<Self, ConfigError> {
        let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
        let config = str::from_utf8(bytes)
            .map_err(Flaw::from)
            .and_then(|text| toml::from_str::<File>(text)?.check());
        config.map_err(|flaw| flaw.within(bytes))
    }
}

impl File {
    fn check(self) -> Result<Config, Flaw> {
        let house = HouseRules {
            rules: self.rules.check()?,
            next_game: self.next_game,
            pause: self.pause.as_ref().map_or(Ok(Duration::ZERO), pause)?,
            blocked: self.blocked.iter().map(account).collect::<Result<_, _>>()?,
        };
        let (show, usual) = (self.show, Sections::default());
        let sections = Sections {
            heading: self.heading.unwrap_or(usual.heading),
            intro: self.intro,
            badges: show.badges.unwrap_or(usual.badges),
            fleet: show.fleet.unwrap_or(usual.fleet),
            last_game: show.last_game.unwrap_or(usual.last_game),
            recent: length(show.recent, usual.recent, MOST_RECENT)?,
            leaders: length(show.leaders, usual.leaders, MOST_LEADERS)?,
        };
        Ok(Config { house, theme: self.theme, sections })
    }
}

fn pause(value: &Spanned<Value>) -> Result<Duration, Flaw> {
    let pause = match value.get_ref() {
        Value::Integer(0) => Some(Duration::ZERO),
        Value::String(text) => {
            text.trim().parse::<SignedDuration>().ok().and_then(|pause| pause.try_into().ok())
        }
        _ => None,
    };
    pause.ok_or_else(|| {
        Flaw::at(value, r#"write the pause with its unit, such as "30s", "10m" or "24h""#)
    })
}

fn account(value: &Spanned<Value>) -> Result<String, Flaw> {
    match value.get_ref() {
        Value::String(login) => Ok(login.trim().trim_start_matches('@').to_owned()),
        Value::Integer(id) => Ok(id.to_string()),
        _ => {
            Err(Flaw::at(value, "write a blocked player as a login in quotes, or as a numeric id"))
        }
    }
}

/// The length of a list, which `false` hides.
fn length(value: Option<Spanned<Value>>, usual: usize, most: usize) -> Result<usize, Flaw> {
    let Some(value) = value else { return Ok(usual) };
    let length = match *value.get_ref() {
        Value::Boolean(shown) => Some(if shown { usual } else { 0 }),
        Value::Integer(length) => usize::try_from(length).ok().filter(|&length| length <= most),
        _ => None,
    };
    length
        .ok_or_else(|| Flaw::at(&value, format!("write a number from 0 to {most}, without quotes")))
}
