//! The game in memory, over the owner's files, which are only ever read.

use std::path::Path;

use anyhow::{Context as _, Result};
use futures_util::FutureExt;
use jiff::Timestamp;
use rand::{RngExt, rngs::StdRng};

use super::{overlay::Overlay, stand_ins};
use crate::{
    art::{Theme, ThemeName, theme::Options},
    game::deal,
    log,
    readme::{
        bot::{Context, LoadedGame, decide, draw_unplayed, load, save},
        config::Config,
        files::{Edit, Files, Folder, NoFiles},
        inbox::Batch,
        page::{Readme, Unmarked},
        parse::{comment, title},
        referee::{Address, Command, CommentId, Input, IssueNumber, Player, RepositoryId, Request},
        render::{
            Links, Repository, replay,
            reply::{Envelope, reply},
            results::standings,
            rules,
            workflow::ActionRef,
        },
        store::{Backup, Overwrite, RepositoryStore, STATE_PATH, Store, StoreError, has_a_game},
    },
};

pub const BRANCH: &str = "main";

/// The preview's repository id. No real repository has this id, so the real game's issue numbers
/// are forgotten.
const PREVIEW_REPOSITORY_ID: RepositoryId = RepositoryId(0);

/// A game and its issues, which are played in memory and never change the owner's files.
pub struct Sandbox {
    files: Overlay,
    /// What the real bot would do with a README that has no markers.
    unmarked: Unmarked,
    pub repository: Repository,
    /// The file that held the game when it was last drawn.
    pub readme_path: String,
    /// Links without a host, so that they lead back to the preview.
    links: Links,
    /// The issues opened in the preview. Issue `n` is at index `n - 1`.
    pub issues: Vec<Issue>,
    /// The theme to use in place of the owner's.
    pub theme: Option<ThemeName>,
    clock: fn() -> Timestamp,
    rng: StdRng,
}

pub struct Issue {
    pub title: String,
    /// The issue's own text, and then its comments, each as it was sent.
    pub posts: Vec<ThreadPost>,
    /// Whether the bot has answered the issue, which also closes it.
    pub is_answered: bool,
}

pub struct ThreadPost {
    /// The player who wrote the post, or `None` for the bot.
    pub author: Option<String>,
    pub text: String,
}

impl Sandbox {
    /// Creates a sandbox over `folder`. It continues from a copy of the game in `game_files`, if
    /// there is one.
    pub async fn copy(
        folder: Folder,
        game_files: &dyn Files,
        repository: Option<Repository>,
        action: Option<ActionRef>,
        clock: fn() -> Timestamp,
        mut rng: StdRng,
    ) -> Result<Self> {
        Config::read(&folder)?.log_warnings();
        let unmarked = if has_a_game(&folder)? { Unmarked::Refuse } else { Unmarked::Append };
        let backup = match RepositoryStore.load(game_files, None).await {
            Err(StoreError::NeedsDatabase) => {
                log::note("The real game is in MongoDB, so the preview starts its own.");
                None
            }
            loaded => Backup::of(&*loaded?).await?,
        };
        // The game is copied, so that a `git pull` while the preview runs cannot mix two games.
        let mut files = Overlay::new(folder);
        files.apply([Edit::Remove(STATE_PATH.to_owned())]);
        if let Some(backup) = backup {
            let fleet = deal(backup.state.shared.sight(), &mut rng)?;
            files.apply(RepositoryStore.import(&files, &backup, &fleet, Overwrite::Always).await?);
        }

        let repository =
            repository.or("octo-demo/octo-demo".parse().ok()).context("no repository")?;
        let links = Links::new("", Some(repository.clone()), BRANCH).with_action(action);
        Ok(Self {
            files,
            unmarked,
            repository,
            readme_path: String::new(),
            links,
            issues: Vec::new(),
            theme: None,
            clock,
            rng,
        })
    }

    /// Returns a new random token that no other web page can guess.
    pub fn new_secret(&mut self) -> String {
        format!("{:032x}", self.rng.random::<u128>())
    }

    /// Redraws the README, so that the owner's edits show, and returns its Markdown.
    pub fn readme(&mut self) -> Result<String> {
        // The preview is for trying new rules, so a change of rules restarts the game at once, in
        // the owner's name.
        let has_old_rules = |game: &LoadedGame| {
            let view = game.view();
            Ok(*view.state.shared.sight().rules() != view.settings.rules)
        };
        if self.run_pipeline(None, has_old_rules)? {
            let owner = self.links.owner().unwrap_or_default().to_owned();
            self.play(Input { command: Command::New, origin: None }, &owner, None)?;
        }
        let config = Config::read(&self.files)?;
        let readme = Readme::find(&self.files, &self.links, config.readme.as_deref())?;
        self.readme_path = readme.path;
        Ok(stand_ins::with_local_badges(&encoding_rs::UTF_8.decode(&readme.bytes).0))
    }

    /// Opens an issue, has the bot answer it, and returns its number.
    pub fn open_issue(&mut self, title: String, body: String, author: &str) -> Result<usize> {
        // The README is drawn first, so that a mistake in the owner's files fails before there is
        // an issue without a reply.
        self.readme()?;
        let input = title::parse(&title, &body, &Config::read(&self.files)?.messages.link_prose());
        let posts = vec![ThreadPost { author: Some(author.to_owned()), text: body }];
        self.issues.push(Issue { title, posts, is_answered: input.is_some() });
        let number = self.issues.len();
        if let Some(input) = input {
            self.play(input, author, Some(Address::of_issue(IssueNumber(number as u64))))?;
        }
        Ok(number)
    }

    /// Adds a comment to an issue, and has the bot answer it if it is a move.
    pub fn comment(&mut self, number: usize, text: String, author: &str) -> Result<()> {
        self.readme()?;
        let id = CommentId(self.issues.iter().map(|issue| issue.posts.len() as u64).sum());
        let Some(issue) = self.issues.get_mut(number.wrapping_sub(1)) else { return Ok(()) };
        let command = if issue.is_answered { comment::parse(&text) } else { None };
        issue.posts.push(ThreadPost { author: Some(author.to_owned()), text });
        let address = Address::of_comment(IssueNumber(number as u64), id);
        if let Some(command) = command {
            self.play(Input { command, origin: None }, author, Some(address))?;
        }
        Ok(())
    }

    /// Returns a finished game's picture or page, a page of the index, the rules or the standings.
    /// Returns `None` for any other path, and for a file that does not exist.
    pub fn generated_page(&self, path: &str) -> Result<Option<String>> {
        let is_a_page = (path.starts_with(replay::FOLDER) && !path.contains(".."))
            || path.starts_with(standings::FOLDER)
            || [rules::PATH, standings::PATH].contains(&path);
        let bytes = if is_a_page { self.file(path)? } else { None };
        Ok(bytes.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
    }

    /// Reads a file that the game has drawn, or one of the owner's files. Returns `None` if the
    /// file does not exist or is outside the folder.
    pub fn file(&self, path: &str) -> Result<Option<Vec<u8>>> {
        let root = self.files.folder.0.canonicalize()?;
        let is_inside = |file: &Path| file.canonicalize().is_ok_and(|file| file.starts_with(&root));
        let may_read = self.files.is_written(path) || is_inside(&root.join(path));
        Ok(if may_read { self.files.read(path)? } else { None })
    }

    /// Has the bot decide what a player asks for, and posts its replies.
    fn play(&mut self, input: Input, login: &str, address: Option<Address>) -> Result<()> {
        let player = Some(Player { login: login.to_owned(), id: None });
        let request = Request { input, player, address, at: (self.clock)() };
        let text = self.run_pipeline(Some(request), |game| {
            let Some(entry) = game.inbox.outbox.entries().last() else { return Ok(None) };
            Ok(Some(reply(game.view(), &entry.report, Envelope::with_unknown_profile(address))?))
        })?;
        let thread = address
            .and_then(|address| self.issues.get_mut((address.thread.0 as usize).wrapping_sub(1)));
        if let Some((issue, text)) = thread.zip(text) {
            issue.posts.push(ThreadPost { author: None, text });
        }
        Ok(())
    }

    /// Runs the bot's own pipeline of load, decide and save, with or without a request. Returns the
    /// result of calling `read` on the game afterwards.
    fn run_pipeline<T>(
        &mut self,
        request: Option<Request>,
        read: impl FnOnce(&LoadedGame) -> Result<T>,
    ) -> Result<T> {
        let mut config = Config::read(&self.files)?;
        if let Some(name) = self.theme {
            let options = Options { colours: Default::default(), ..config.theme.options() };
            config.theme = Theme::new(name, options, &[]);
        }
        let links = &self.links;
        let now = (self.clock)();
        // Start from the owner's README as it is now, and not from the one that was last drawn.
        self.files.apply(match config.branch {
            Some(_) => draw_unplayed(&NoFiles, links, &config, now, Unmarked::Append)?,
            None => draw_unplayed(&self.files.folder, links, &config, now, self.unmarked)?,
        });

        let files = &self.files;
        let store = &RepositoryStore;
        let context =
            Context { files, store, links, config: &config, here: Some(PREVIEW_REPOSITORY_ID) };
        let work = async {
            let mut game = load(context, now, &mut self.rng).await?;
            // Every earlier reply was posted at once, so none is still owed.
            game.inbox.outbox.remove(|_| true);
            decide(&mut game, Batch::of(request, now), &mut self.rng).await?;
            anyhow::Ok((save(&game, None).await?, read(&game)?))
        };
        let (edits, result) = work.now_or_never().expect("files in memory are never waited for")?;
        self.files.apply(edits);
        Ok(result)
    }
}
