//! Fetches what a run needs before it plays: the settings, and the game's branch with the latest
//! save.

use std::rc::Rc;

use anyhow::{Context as _, Result};

use super::{
    Context,
    carry::carry,
    copy::GameCopy,
    download,
    load::running_repository,
    locate::{Branch, Locator, Plan},
    own_branch, refusal,
};
use crate::readme::{
    config::Config,
    git::{CommitId, Git, Tree},
    referee::{PlayerKey, RepositoryId},
    render::{Links, commit},
    store::{Revision, STATE_PATH, Store, has_a_game},
};

/// The repository that a run plays in.
pub struct Remote {
    pub git: Git,
    pub links: Links,
    pub default_branch: String,
    pub id: Option<RepositoryId>,
    /// Whether to write a starter settings file for a new install.
    pub writes_starter_settings: bool,
    /// The author of the post that started the run, whose score is downloaded with the state.
    pub player: Option<PlayerKey>,
    /// The owner's files that the run checks for mistakes after the moves. These files are
    /// downloaded with the settings.
    pub reviewed_paths: &'static [&'static str],
}

/// What a run has fetched: the settings, and the game's branch with the latest save on it.
pub struct Workspace {
    /// The default branch's files, with the settings and the workflow.
    pub default_branch_files: Rc<Tree>,
    pub config: Config,
    pub links: Links,
    /// The branch that the game is on.
    pub branch: String,
    /// The files of the game's branch. They are one commit ahead of `tip` if the game has just been
    /// carried there.
    pub files: Rc<Tree>,
    /// The tip of the game's branch on `origin`, or `None` if the branch does not exist yet.
    pub tip: Option<CommitId>,
    /// The branch that the game has just been carried from, if any. For a restored game, this is
    /// `branch` itself.
    pub carried_from: Option<String>,
    pub(super) copy: Option<GameCopy>,
    /// The revision that the game gets if this run changes it.
    pub(super) next_revision: Revision,
    repository: Option<RepositoryId>,
}

/// The result of [`Workspace::fetch`].
pub enum Fetched {
    Workspace(Box<Workspace>),
    /// The owner has removed the game, and left its workflow.
    Removed {
        /// The copy's commit, if the copy's ref is to be deleted.
        copy_to_delete: Option<CommitId>,
    },
}

impl Workspace {
    /// Fetches the settings and finds the latest save. If the game's branch lacks that save, the
    /// save is carried there in a commit that is not pushed yet.
    pub fn fetch(remote: &Remote) -> Result<Fetched> {
        let Remote { git, default_branch, .. } = remote;
        let (files, copy) = git
            .fetch_with_copy(default_branch)
            .map_err(|error| refusal::fetch_error(error, git))?;
        let default = Branch { name: default_branch.clone(), files: Rc::new(files) };
        let copy = GameCopy::read(copy, default_branch);
        let last_used = match &copy {
            Some(copy) => fetch_branch(git, &copy.branch, &[&default])?,
            None => default.clone(),
        };
        download::prefetch_likely_files(remote, &default.files, &last_used.files, copy.as_ref())?;

        let config = read_settings(&default.files, remote.writes_starter_settings)?;
        let links = remote.links.clone().with_own_branch(config.branch.clone());
        let name = config.branch.as_ref().unwrap_or(default_branch);
        let target = fetch_branch(git, name, &[&default, &last_used])?;
        if config.branch.is_some() {
            own_branch::check(&target.files, name, &links)?;
        }

        let locator = Locator {
            git,
            config: &config,
            links: &links,
            here: running_repository(remote.id, &links, &config),
            default: &default,
            target: &target,
            copy: copy.as_ref(),
            last_used: &last_used,
        };
        let (plan, revision) = locator.plan()?;
        drop(locator);

        let mut carried = None;
        let mut carried_from = None;
        match plan {
            Plan::PlayOn => {}
            Plan::Carry(save) => {
                let message =
                    if save.branch == target.name { commit::RESTORED } else { commit::MOVED };
                carried = carry(git, &save.files, &target.files, &links, &config, message)?;
                carried_from = Some(save.branch);
            }
            Plan::Removed { may_delete_copy } => {
                let copy_to_delete = match copy {
                    Some(copy) if may_delete_copy => copy.files.id().cloned(),
                    _ => None,
                };
                return Ok(Fetched::Removed { copy_to_delete });
            }
        }
        Ok(Fetched::Workspace(Box::new(Self {
            default_branch_files: default.files,
            config,
            links,
            tip: target.files.id().cloned(),
            branch: target.name,
            files: carried.map_or(target.files, Rc::new),
            carried_from,
            copy,
            next_revision: revision.next(),
            repository: remote.id,
        })))
    }

    pub(super) fn context<'a>(&'a self, store: &'a dyn Store) -> Context<'a> {
        let Self { files, links, config, repository, .. } = self;
        Context { files: &**files, store, links, config, here: *repository }
    }

    /// Returns `true` if a run has saved this game with a copy, and the copy's ref has been deleted
    /// since.
    pub(super) fn has_lost_its_copy(&self) -> bool {
        self.copy.is_none() && self.next_revision > Revision::MIGRATED.next()
    }

    /// Returns `true` if the game has been carried, its branch has been renamed, or a command has
    /// changed it since the last run. Such a game needs a new revision even if no move is played,
    /// so that it outranks the save that it replaced.
    pub(super) fn needs_a_new_revision(&self) -> Result<bool> {
        let Some(copy) = &self.copy else { return Ok(self.carried_from.is_some()) };
        Ok(self.carried_from.is_some()
            || copy.branch != self.branch
            || !copy.files.has_same_content_at(&self.files, STATE_PATH)?)
    }
}

/// Returns the named branch from `known`, or else fetches it.
fn fetch_branch(git: &Git, name: &str, known: &[&Branch]) -> Result<Branch> {
    if let Some(&branch) = known.iter().find(|branch| branch.name == name) {
        return Ok(branch.clone());
    }
    let files = git.fetch_if_exists(name).context("cannot fetch the game's branch")?;
    Ok(Branch { name: name.to_owned(), files: Rc::new(files) })
}

/// Reads the settings. A new install gets the starter settings if `writes_starter_settings` is set.
fn read_settings(files: &Tree, writes_starter_settings: bool) -> Result<Config> {
    if writes_starter_settings && let Some(starter) = Config::starter(files, has_a_game(files)?)? {
        return Ok(starter);
    }
    Ok(Config::read(files)?)
}
