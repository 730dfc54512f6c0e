//! What a run fetches before it plays: the settings, and the game's branch with the latest save on it.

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
    /// Whether a new install gets a file of settings.
    pub gives_a_starter: bool,
    /// Whose post started the run. Their score is downloaded with the state.
    pub player: Option<PlayerKey>,
    /// The owner's files that are looked over after the moves, and so are downloaded with the settings.
    pub reviewed_paths: &'static [&'static str],
}

pub struct Site {
    /// The default branch's files, with the settings and the workflow.
    pub owners_files: Rc<Tree>,
    pub config: Config,
    pub links: Links,
    /// The branch that the game is on.
    pub branch: String,
    /// That branch's files. They are one commit ahead of `tip` if the game has just been carried there.
    pub files: Rc<Tree>,
    /// That branch's tip on `origin`, or `None` if it is still to be made.
    pub tip: Option<CommitId>,
    /// The branch that the game has just been carried from. It is `branch` itself for a restored game.
    pub carried_from: Option<String>,
    pub(super) copy: Option<GameCopy>,
    pub(super) next_revision: Revision,
    repository: Option<RepositoryId>,
}

pub enum Fetched {
    Site(Box<Site>),
    /// The owner has removed the game, and left its workflow.
    Removed {
        /// The ref's commit, if the ref is to be deleted.
        copy_to_delete: Option<CommitId>,
    },
}

impl Site {
    pub fn fetch(remote: &Remote) -> Result<Fetched> {
        let Remote { git, default_branch, .. } = remote;
        let (files, copy) =
            git.fetch_with_copy(default_branch).map_err(|error| refusal::of_a_fetch(error, git))?;
        let default = Branch { name: default_branch.clone(), files: Rc::new(files) };
        let copy = GameCopy::read(copy, default_branch);
        let last_used = match &copy {
            Some(copy) => fetch_branch(git, &copy.branch, &[&default])?,
            None => default.clone(),
        };
        download::likely_files(remote, &default.files, &last_used.files, copy.as_ref())?;

        let config = read_settings(&default.files, remote.gives_a_starter)?;
        let links = remote.links.clone().with_own_branch(config.branch.clone());
        let name = config.branch.as_ref().unwrap_or(default_branch);
        let target = fetch_branch(git, name, &[&default, &last_used])?;
        if config.branch.is_some() {
            own_branch::check(&target.files, name, &links)?;
        }

        let (plan, revision) = Locator {
            git,
            config: &config,
            links: &links,
            here: running_repository(remote.id, &links, &config),
            default: &default,
            target: &target,
            copy: copy.as_ref(),
            last_used: &last_used,
        }
        .plan()?;
        let (carried, carried_from) = match plan {
            Plan::PlayOn => (None, None),
            Plan::Carry(save) => {
                let message =
                    if save.branch == target.name { commit::RESTORED } else { commit::MOVED };
                (
                    carry(git, &save.files, &target.files, &links, &config, message)?,
                    Some(save.branch),
                )
            }
            Plan::Removed { may_delete_copy } => {
                let commit = copy.and_then(|copy| copy.files.id().cloned());
                return Ok(Fetched::Removed { copy_to_delete: commit.filter(|_| may_delete_copy) });
            }
        };
        Ok(Fetched::Site(Box::new(Self {
            owners_files: default.files,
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

    /// Whether a run has saved this game with a copy, and the ref has been deleted since.
    pub(super) fn has_lost_its_copy(&self) -> bool {
        self.copy.is_none() && self.next_revision > Revision::MIGRATED.next()
    }

    /// Whether the game has been carried, its branch has been renamed, or a command has changed it since the
    /// last run. It then needs a new revision even if no move is played, so that it outranks what it replaced.
    pub(super) fn needs_a_new_revision(&self) -> Result<bool> {
        let Some(copy) = &self.copy else { return Ok(self.carried_from.is_some()) };
        Ok(self.carried_from.is_some()
            || copy.branch != self.branch
            || !copy.files.agrees_with(&self.files, STATE_PATH)?)
    }
}

/// Fetches a branch, unless it is one of those that are known already.
fn fetch_branch(git: &Git, name: &str, known: &[&Branch]) -> Result<Branch> {
    if let Some(&branch) = known.iter().find(|branch| branch.name == name) {
        return Ok(branch.clone());
    }
    let files = git.fetch_if_there(name).context("cannot fetch the game's branch")?;
    Ok(Branch { name: name.to_owned(), files: Rc::new(files) })
}

fn read_settings(files: &Tree, gives_a_starter: bool) -> Result<Config> {
    if gives_a_starter && let Some(starter) = Config::starter(files, has_a_game(files)?)? {
        return Ok(starter);
    }
    Ok(Config::read(files)?)
}
