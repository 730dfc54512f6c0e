//! Reads the owner's settings, all of which are optional.

mod colours;
mod duels;
mod error;
mod messages;
mod names;
mod rules;
pub mod starter;
#[cfg(test)]
mod tests;
mod tiles;
mod values;

use std::{ops::RangeInclusive, time::Duration};

use serde::Deserialize;
use toml::{Spanned, Value, de::DeTable};

use self::{
    colours::ColoursTable,
    duels::DuelsTable,
    error::SpannedError,
    names::case_insensitive,
    rules::RulesTable,
    tiles::OwnTiles,
    values::{
        accounts, branch_name, count, length, moment, non_account_warning, number, pause,
        quoted_id_warning, readme_path, repository_path, season_name_warning, short_line,
    },
};
pub use self::{error::ConfigError, messages::PATH as MESSAGES_PATH};
use crate::{
    art::{Image, Theme, ThemeName, theme::Options},
    input_file, log,
    readme::{
        files::Files,
        referee::{MAX_LEADERS, NextGame, SeasonRule, Settings},
        render::{
            Language, Messages,
            block::{Layout, Sections},
        },
    },
};

pub const PATH: &str = ".battleship/config.toml";

/// The size limit of a settings file. It leaves room for about 10,000 blocked accounts.
const MAX_TEXT_BYTES: usize = 256 * 1024;
/// The largest value of `volley`. No board has more squares than this.
const MAX_VOLLEY: usize = 100;
/// The allowed values of `width`, in pixels. A narrower board can show gaps between its rows of
/// tiles, and no README is wider.
const WIDTHS: RangeInclusive<usize> = 260..=810;
/// The longest list of recent moves.
const MAX_RECENT: usize = 20;

const IDLE_SCOUT_WARNING: &str = "the scout sinks no ship, so it does nothing while a ship of one square is afloat. Turn it off, or use longer ships";

/// The owner's validated settings.
#[derive(Clone, Debug)]
pub struct Config {
    pub settings: Settings,
    /// The path of the file that holds the game, if the owner has named one.
    pub readme: Option<String>,
    /// The branch that holds the game, if that is not the default one.
    pub branch: Option<String>,
    pub theme: Theme,
    pub messages: Messages,
    pub sections: Sections,
    /// The start of every commit message, including the space after it.
    pub commit_prefix: String,
    /// The label that is added to the game's issues when they are closed.
    pub label: Option<String>,
    /// Problems that the owner should fix, but that do not stop the game.
    pub warnings: Vec<String>,
    /// Whether these are the settings of a new install, whose file has not been written yet.
    pub is_unwritten: bool,
}

/// The content of `config.toml` before validation. A `Spanned` value keeps its position, so that an
/// error can name its line.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct File {
    #[serde(deserialize_with = "case_insensitive")]
    theme: ThemeName,
    tiles: Option<Spanned<String>>,
    #[serde(deserialize_with = "case_insensitive")]
    language: Language,
    readme: Option<Spanned<String>>,
    branch: Option<Spanned<String>>,
    #[serde(deserialize_with = "case_insensitive")]
    layout: Layout,
    width: Option<Spanned<Value>>,
    heading: Option<String>,
    intro: Option<String>,
    #[serde(deserialize_with = "case_insensitive")]
    next_game: NextGame,
    pause: Option<Spanned<Value>>,
    paused: bool,
    starts: Option<Spanned<Value>>,
    ends: Option<Spanned<Value>>,
    scout: Option<Spanned<bool>>,
    blocked: Vec<Spanned<Value>>,
    admins: Vec<Spanned<Value>>,
    unranked: Vec<Spanned<Value>>,
    volley: Option<Spanned<Value>>,
    commit_prefix: Option<Spanned<String>>,
    label: Option<Spanned<String>>,
    season: Option<Spanned<String>>,
    rules: RulesTable,
    duels: DuelsTable,
    show: ShowTable,
    #[serde(alias = "colors")]
    colours: ColoursTable,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case", expecting = "a [show] table")]
struct ShowTable {
    badges: Option<bool>,
    heat_map: Option<bool>,
    fleet: Option<bool>,
    motion: Option<bool>,
    last_game: Option<bool>,
    replays: Option<bool>,
    avatars: Option<bool>,
    credit: Option<bool>,
    recent: Option<Spanned<Value>>,
    leaders: Option<Spanned<Value>>,
}

impl Config {
    /// Reads and validates the settings. Returns the defaults if there is no file.
    pub fn read(files: &dyn Files) -> Result<Self, ConfigError> {
        Self::parse(files, &read_text(files, PATH)?)
    }

    /// Returns the settings in `assets/starter.toml`, which a new install gets, marked as not yet
    /// written to the repository. Returns `None` if there is already a settings file or a game.
    pub fn starter(files: &dyn Files, has_a_game: bool) -> Result<Option<Self>, ConfigError> {
        if has_a_game || files.has(PATH)? {
            return Ok(None);
        }
        let config = Self::parse(files, starter::SETTINGS)?;
        Ok(Some(Self { is_unwritten: true, ..config }))
    }

    /// Reads the settings, skipping each top-level setting or table that has a mistake. A mistake
    /// stops the game, but must not also hide where the game is, what its status is, or whom to
    /// notify.
    pub fn salvage(files: &dyn Files) -> Self {
        let text = read_text(files, PATH).unwrap_or_default();
        let (table, _) = DeTable::parse_recoverable(&text);
        let read = |entries| {
            let table = Spanned::new(table.span(), DeTable::from_iter(entries));
            let file = File::deserialize(toml::Deserializer::from(table)).ok()?;
            let messages = Messages::new(file.language, None);
            file.validate(&[], messages).ok()
        };
        let mut kept = Vec::new();
        let mut config = Self::default();
        for entry in table.get_ref().clone() {
            // Each entry is tried with the entries kept so far, since two spellings of a key are an
            // error only when both are present.
            kept.push(entry);
            match read(kept.clone()) {
                Some(fuller) => config = fuller,
                None => {
                    kept.pop();
                }
            }
        }
        config
    }

    fn parse(files: &dyn Files, text: &str) -> Result<Self, ConfigError> {
        let locate = |error: SpannedError| error.in_file(PATH, text.as_bytes());
        let file = File::parse(text).map_err(locate)?;
        let OwnTiles { images, mut warnings } = match &file.tiles {
            Some(folder) => tiles::read(files, folder, text.as_bytes())?,
            None => OwnTiles::default(),
        };
        let messages = Messages::new(file.language, messages::read(files, &mut warnings)?);
        for account in [&file.blocked, &file.admins, &file.unranked].into_iter().flatten() {
            if let Some(error) = quoted_id_warning(account).or_else(|| non_account_warning(account))
            {
                warnings.push(locate(error).to_string());
            }
        }
        if let Some(error) = file.season.as_ref().and_then(season_name_warning) {
            warnings.push(locate(error).to_string());
        }
        let scout = file.scout.clone().filter(|scout| *scout.get_ref());
        let config = file.validate(&images, messages).map_err(locate)?;
        let has_one_square_ship =
            config.settings.rules.ships().iter().any(|ship| ship.length() == 1);
        if has_one_square_ship && let Some(scout) = scout {
            warnings.push(locate(SpannedError::at(&scout, IDLE_SCOUT_WARNING)).to_string());
        }
        Ok(Self { warnings, ..config })
    }

    pub fn log_warnings(&self) {
        for warning in &self.warnings {
            log::note(&format!("warning: {warning}"));
        }
    }
}

impl Default for Config {
    fn default() -> Self {
        let theme = Theme::new(ThemeName::default(), Options::default(), &[]);
        Self {
            settings: Settings::default(),
            readme: None,
            branch: None,
            theme,
            messages: Messages::default(),
            sections: Sections::default(),
            commit_prefix: String::new(),
            label: None,
            warnings: Vec::new(),
            is_unwritten: false,
        }
    }
}

impl File {
    fn parse(text: &str) -> Result<Self, SpannedError> {
        let table =
            DeTable::parse(text).map_err(|error| SpannedError::from_syntax_error(error, text))?;
        names::check_keys(table.get_ref())?;
        Ok(Self::deserialize(toml::Deserializer::from(table))?)
    }

    /// Validates every value, and builds the `Config`. Fails at the first mistake.
    fn validate(
        self,
        tiles: &[(&'static str, Image)],
        messages: Messages,
    ) -> Result<Config, SpannedError> {
        let settings = Settings {
            rules: self.rules.validate()?,
            next_game: self.next_game,
            pause: self.pause.as_ref().map_or(Ok(Duration::ZERO), pause)?,
            is_paused: self.paused,
            starts: self.starts.as_ref().map(moment).transpose()?,
            ends: self.ends.as_ref().map(moment).transpose()?,
            scout: self.scout.is_some_and(Spanned::into_inner),
            blocked: accounts(&self.blocked)?,
            admins: accounts(&self.admins)?,
            unranked: accounts(&self.unranked)?,
            duels: self.duels.validate()?,
            volley: match &self.volley {
                Some(volley) => count(volley, MAX_VOLLEY)?,
                None => Settings::default().volley,
            },
            season: short_line(self.season)?.map(|name| {
                if name.eq_ignore_ascii_case("monthly") {
                    SeasonRule::Monthly
                } else {
                    SeasonRule::Named(name)
                }
            }),
        };
        if let Some(written) = &self.ends
            && let Some((starts, ends)) = settings.starts.zip(settings.ends)
            && ends.end() < starts.start()
        {
            return Err(SpannedError::at(
                written,
                format!("`ends` is before `starts`, which is {starts}"),
            ));
        }
        let show = self.show;
        let defaults = Sections::default();
        let sections = Sections {
            layout: self.layout,
            width: self.width.map(|width| number(&width, WIDTHS)).transpose()?,
            heading: self.heading,
            intro: self.intro,
            badges: show.badges.unwrap_or(defaults.badges),
            fleet: show.fleet.unwrap_or(defaults.fleet),
            last_game: show.last_game.unwrap_or(defaults.last_game),
            heat_map: show.heat_map.unwrap_or(defaults.heat_map),
            replays: show.replays.unwrap_or(defaults.replays),
            avatars: show.avatars.unwrap_or(defaults.avatars),
            credit: show.credit.unwrap_or(defaults.credit),
            duels: settings.duels.enabled,
            recent: length(show.recent, defaults.recent, MAX_RECENT)?,
            leaders: length(show.leaders, defaults.leaders, MAX_LEADERS)?,
        };
        let options = Options {
            colours: self.colours.validate()?,
            has_motion: show.motion.unwrap_or(true),
            has_scenes: sections.fleet,
        };
        let commit_prefix =
            short_line(self.commit_prefix)?.map(|prefix| prefix + " ").unwrap_or_default();
        Ok(Config {
            settings,
            readme: self.readme.as_ref().map(readme_path).transpose()?,
            branch: self.branch.as_ref().map(branch_name).transpose()?,
            theme: Theme::new(self.theme, options, tiles),
            messages,
            sections,
            commit_prefix,
            label: short_line(self.label)?,
            warnings: Vec::new(),
            is_unwritten: false,
        })
    }
}

/// Returns the text of one of the owner's files, or an empty string if there is no such file.
fn read_text(files: &dyn Files, path: &'static str) -> Result<String, ConfigError> {
    let bytes = files.read(path)?.unwrap_or_default();
    if bytes.len() > MAX_TEXT_BYTES {
        let message = "the file is over the limit of 256 KiB".to_owned();
        return Err(SpannedError { offset: MAX_TEXT_BYTES, message }.in_file(path, &bytes));
    }
    let mistake = |line, message| ConfigError::Mistake { path, line, message };
    let text = input_file::text(&bytes).map_err(|error| mistake(error.line, error.to_string()))?;
    input_file::check_no_code_fence(&text)
        .map_err(|error| mistake(error.line, error.to_string()))?;
    Ok(text.into_owned())
}
