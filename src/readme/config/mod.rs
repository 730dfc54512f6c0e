//! The owner's settings, all optional.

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
    error::Flaw,
    names::in_any_case,
    rules::RulesTable,
    tiles::OwnTiles,
    values::{
        accounts, branch_name, count, inner_path, length, moment, not_an_account, number, pause,
        quoted_id, readme_path, season_like_a_rule, short_line,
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

/// The largest file of settings that is parsed. It holds some 10,000 blocked accounts.
const MAX_TEXT_BYTES: usize = 256 * 1024;
/// No board has more squares than this.
const MAX_VOLLEY: usize = 100;
/// A board that is narrower than these can come apart in stripes, and no README is wider.
const WIDTHS: RangeInclusive<usize> = 260..=810;
/// The longest list of recent moves.
const MAX_RECENT: usize = 20;

const IDLE_SCOUT: &str = "the scout sinks no ship, so it does nothing while a ship of one square is afloat. Turn it off, or use longer ships";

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
    /// What every commit message begins with, its space included.
    pub commit_prefix: String,
    /// The label that the game's issues get as they are closed.
    pub label: Option<String>,
    /// What the owner should mend, though it does not stop the game.
    pub warnings: Vec<String>,
    /// Whether these are the settings of a new install, whose file is still to be made.
    pub is_unwritten: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct File {
    #[serde(deserialize_with = "in_any_case")]
    theme: ThemeName,
    tiles: Option<Spanned<String>>,
    #[serde(deserialize_with = "in_any_case")]
    language: Language,
    readme: Option<Spanned<String>>,
    branch: Option<Spanned<String>>,
    #[serde(deserialize_with = "in_any_case")]
    layout: Layout,
    width: Option<Spanned<Value>>,
    heading: Option<String>,
    intro: Option<String>,
    #[serde(deserialize_with = "in_any_case")]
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
    /// Reads the settings, which are the defaults if there is no file.
    pub fn read(files: &dyn Files) -> Result<Self, ConfigError> {
        Self::parse(files, &read_text(files, PATH)?)
    }

    /// The settings of a new install, or `None` if there are settings or a game already.
    pub fn starter(files: &dyn Files, has_a_game: bool) -> Result<Option<Self>, ConfigError> {
        let is_new = !has_a_game && !files.has(PATH)?;
        is_new
            .then(|| Ok(Self { is_unwritten: true, ..Self::parse(files, starter::SETTINGS)? }))
            .transpose()
    }

    /// Each setting or table that has no mistake of its own. A mistake stops the game, and must not also
    /// hide where the game is, how it stands or who is to be told.
    pub fn salvage(files: &dyn Files) -> Self {
        let text = read_text(files, PATH).unwrap_or_default();
        let (table, _) = DeTable::parse_recoverable(&text);
        let read = |entries| {
            let table = Spanned::new(table.span(), DeTable::from_iter(entries));
            let file = File::deserialize(toml::Deserializer::from(table)).ok()?;
            let messages = Messages::new(file.language, None);
            file.check(&[], messages).ok()
        };
        let (mut kept, mut config) = (Vec::new(), Self::default());
        for entry in table.get_ref().clone() {
            // Each is tried with those before it, since two spellings of a key clash only together.
            kept.push(entry);
            match read(kept.clone()) {
                Some(fuller) => config = fuller,
                None => _ = kept.pop(),
            }
        }
        config
    }

    fn parse(files: &dyn Files, text: &str) -> Result<Self, ConfigError> {
        let locate = |flaw: Flaw| flaw.within(PATH, text.as_bytes());
        let file = File::parse(text).map_err(locate)?;
        let own_tiles = file
            .tiles
            .as_ref()
            .map(|folder| tiles::read(files, folder, text.as_bytes()))
            .transpose()?;
        let OwnTiles { images, mut warnings } = own_tiles.unwrap_or_default();
        let messages = Messages::new(file.language, messages::read(files, &mut warnings)?);
        let doubtful_accounts = [&file.blocked, &file.admins, &file.unranked]
            .into_iter()
            .flatten()
            .filter_map(|account| quoted_id(account).or_else(|| not_an_account(account)));
        let doubts = doubtful_accounts.chain(file.season.as_ref().and_then(season_like_a_rule));
        warnings.extend(doubts.map(|flaw| locate(flaw).to_string()));
        let scout = file.scout.clone().filter(|scout| *scout.get_ref());
        let config = file.check(&images, messages).map_err(locate)?;
        let has_a_dinghy = config.settings.rules.ships().iter().any(|ship| ship.length() == 1);
        let idle = scout.filter(|_| has_a_dinghy).map(|scout| Flaw::at(&scout, IDLE_SCOUT));
        warnings.extend(idle.map(|flaw| locate(flaw).to_string()));
        Ok(Self { warnings, ..config })
    }

    pub fn log_warnings(&self) {
        self.warnings.iter().for_each(|warning| log::note(&format!("warning: {warning}")));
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
    fn parse(text: &str) -> Result<Self, Flaw> {
        let table = DeTable::parse(text).map_err(|error| Flaw::in_syntax(error, text))?;
        names::check_keys(table.get_ref())?;
        Ok(Self::deserialize(toml::Deserializer::from(table))?)
    }

    fn check(self, tiles: &[(&'static str, Image)], messages: Messages) -> Result<Config, Flaw> {
        let settings = Settings {
            rules: self.rules.check()?,
            next_game: self.next_game,
            pause: self.pause.as_ref().map_or(Ok(Duration::ZERO), pause)?,
            is_paused: self.paused,
            starts: self.starts.as_ref().map(moment).transpose()?,
            ends: self.ends.as_ref().map(moment).transpose()?,
            scout: self.scout.is_some_and(Spanned::into_inner),
            blocked: accounts(&self.blocked)?,
            admins: accounts(&self.admins)?,
            unranked: accounts(&self.unranked)?,
            duels: self.duels.check()?,
            volley: self
                .volley
                .map_or(Ok(Settings::default().volley), |volley| count(&volley, MAX_VOLLEY))?,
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
            return Err(Flaw::at(written, format!("`ends` is before `starts`, which is {starts}")));
        }
        let (show, usual) = (self.show, Sections::default());
        let sections = Sections {
            layout: self.layout,
            width: self.width.map(|width| number(&width, WIDTHS)).transpose()?,
            heading: self.heading,
            intro: self.intro,
            badges: show.badges.unwrap_or(usual.badges),
            fleet: show.fleet.unwrap_or(usual.fleet),
            last_game: show.last_game.unwrap_or(usual.last_game),
            heat_map: show.heat_map.unwrap_or(usual.heat_map),
            replays: show.replays.unwrap_or(usual.replays),
            avatars: show.avatars.unwrap_or(usual.avatars),
            credit: show.credit.unwrap_or(usual.credit),
            duels: settings.duels.enabled,
            recent: length(show.recent, usual.recent, MAX_RECENT)?,
            leaders: length(show.leaders, usual.leaders, MAX_LEADERS)?,
        };
        let options = Options {
            colours: self.colours.check()?,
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

/// The text of one of the owner's files, which is empty if there is no such file.
fn read_text(files: &dyn Files, path: &'static str) -> Result<String, ConfigError> {
    let bytes = files.read(path)?.unwrap_or_default();
    if bytes.len() > MAX_TEXT_BYTES {
        let message = "the file is over the limit of 256 KiB".to_owned();
        return Err(Flaw { offset: MAX_TEXT_BYTES, message }.within(path, &bytes));
    }
    let mistake = |line, message| ConfigError::Mistake { path, line, message };
    let text = input_file::text(&bytes).map_err(|error| mistake(error.line, error.to_string()))?;
    input_file::check_unfenced(&text).map_err(|error| mistake(error.line, error.to_string()))?;
    Ok(text.into_owned())
}
