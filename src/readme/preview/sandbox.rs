//! The game in memory, beside the owner's files, which are only ever read.

use std::path::Path;

use anyhow::{Context, Result};
use jiff::Timestamp;
use rand::{RngExt, rngs::StdRng};

use super::stand_ins;
use crate::{
    art::{Theme, ThemeName},
    game::deal,
    log,
    readme::{
        bot::find_readme,
        config::Config,
        files::{Files, Folder},
        referee::{Games, IssueNumber, Player, Referee, Report, Request, Settings, State, title},
        render::{
            Links, Medium, Repository, View, block, heat, replay,
            reply::reply,
            splice::{Unmarked, splice},
        },
        store::{Store, StoreError},
    },
};

pub const BRANCH: &str = "main";

pub struct Sandbox {
    folder: Folder,
    pub repository: Repository,
    /// Its links have no host, so they lead back to the preview.
    links: Links,
    games: Games,
    /// Issue `n` is at `n - 1`.
    pub issues: Vec<Issue>,
    /// In place of the owner's theme.
    pub theme: Option<ThemeName>,
    clock: fn() -> Timestamp,
    rng: StdRng,
}

pub struct Issue {
    pub title: String,
    pub body: String,
    pub author: String,
    /// `None` for an ordinary issue.
    report: Option<Report>,
}

impl Sandbox {
    /// Goes on from the game in the folder's files, if there is one.
    pub async fn copy(
        folder: Folder,
        repository: Option<Repository>,
        clock: fn() -> Timestamp,
        mut rng: StdRng,
    ) -> Result<Self> {
        let config = Config::read(&folder)?;
        let store = Store::REPOSITORY;
        let backup = match store.load(&folder, None).await {
            Err(StoreError::NeedsDatabase) => {
                log::note("The real game is in MongoDB, so the preview starts its own.");
                None
            }
            loaded => loaded?.export().await?,
        };
        let first = || State::new(config.settings.rules, clock());
        let state = backup.as_ref().map_or_else(first, |backup| backup.state.clone());
        let fleet = deal(state.shared.sight(), &mut rng)?;
        let mut games = Games::new(state, fleet);
        if let Some(backup) = backup {
            (games.standings, games.finished) = (backup.standings(), backup.games().to_vec());
        }

        let repository =
            repository.or("octo-demo/octo-demo".parse().ok()).context("no repository")?;
        let links = Links::new("", Some(repository.clone()), BRANCH);
        Ok(Self { folder, repository, links, games, issues: Vec::new(), theme: None, clock, rng })
    }

    /// A number that no other page can guess.
    pub fn secret(&mut self) -> String {
        format!("{:032x}", self.rng.random::<u128>())
    }

    /// The README as Markdown, read afresh so that the owner's edits show.
    pub fn readme(&mut self) -> Result<String> {
        let config = self.config()?;
        self.follow(&config.settings)?;
        let (path, _) = find_readme(&self.folder)?;
        let block = stand_ins::served_here(&block::draw(self.view(&config), &config.sections));
        let bytes = splice(&self.folder.read(&path)?.unwrap_or_default(), &block, Unmarked::Append)
            .context(path)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    /// Opens an issue, has the referee decide it, and gives its number.
    pub fn submit(&mut self, title: String, body: String, author: &str) -> Result<usize> {
        let number = self.issues.len() + 1;
        let settings = self.config()?.settings;
        let report =
            self.decide(&settings, (&title, &body), author, Some(IssueNumber(number as u64)))?;
        self.issues.push(Issue { title, body, author: author.to_owned(), report });
        Ok(number)
    }

    /// The bot's comment as Markdown. It is drawn when asked for, so that the switches apply.
    pub fn reply(&self, issue: &Issue) -> Result<Option<String>> {
        let config = self.config()?;
        Ok(issue.report.as_ref().map(|report| reply(self.view(&config), report, Medium::Markdown)))
    }

    /// A finished game's picture or page, or a page of the index.
    pub fn replay(&self, path: &str) -> Result<Option<String>> {
        let theme = self.config()?.theme;
        let file = replay::files(&self.games.finished, 0).find(|file| file.path() == path);
        Ok(file.map(|file| file.draw(&self.links, &theme)))
    }

    /// One of the game's images, or one of the owner's from inside the folder.
    pub fn image(&self, path: &str) -> Result<Option<Vec<u8>>> {
        let config = self.config()?;
        let mut tiles = config
            .theme
            .files()
            .map(|(name, svg)| (format!("{}/{name}", config.theme.folder()), svg));
        let heat_map = heat::path(self.view(&config)).filter(|known| known == path);
        let drawn = (tiles.find(|(known, _)| known == path).map(|(_, svg)| svg))
            .or_else(|| heat_map.map(|_| heat::svg(self.view(&config))))
            .or(self.replay(path)?);
        if let Some(svg) = drawn {
            return Ok(Some(svg.into()));
        }
        let root = self.folder.0.canonicalize()?;
        let is_inside = |file: &Path| file.canonicalize().is_ok_and(|file| file.starts_with(&root));
        Ok(if is_inside(&root.join(path)) { self.folder.read(path)? } else { None })
    }

    fn config(&self) -> Result<Config> {
        let mut config = Config::read(&self.folder)?;
        if let Some(name) = self.theme {
            config.theme = Theme::new(name, &[]);
        }
        Ok(config)
    }

    fn view<'a>(&'a self, config: &'a Config) -> View<'a> {
        View {
            state: &self.games.state,
            standings: &self.games.standings,
            links: &self.links,
            theme: &config.theme,
        }
    }

    /// New rules are here to be tried, so the owner restarts the game for them at once.
    fn follow(&mut self, settings: &Settings) -> Result<()> {
        if settings.rules != *self.games.state.shared.sight().rules() {
            let owner = self.links.owner().unwrap_or_default().to_owned();
            self.decide(settings, (title::NEW, ""), &owner, None)?;
        }
        Ok(())
    }

    fn decide(
        &mut self,
        settings: &Settings,
        (title, body): (&str, &str),
        login: &str,
        issue: Option<IssueNumber>,
    ) -> Result<Option<Report>> {
        let Some(input) = title::parse(title, body) else { return Ok(None) };
        let now = (self.clock)();
        let request = Request {
            input,
            player: Some(Player { login: login.to_owned(), id: None }),
            issue,
            at: now,
        };
        let mut referee = Referee { settings, owner: self.links.owner(), now, rng: &mut self.rng };
        referee.start_next_if_won(&mut self.games)?;
        Ok(Some(referee.decide(&mut self.games, &request)?))
    }
}
