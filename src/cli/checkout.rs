//! Provides what the README game's commands work on: the checkout, its store and the time.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use jiff::{Timestamp, Unit};

use super::environment;
use crate::readme::{
    bot::{LocalGame, own_branch},
    config::{self, Config},
    files::Files,
    git::Git,
    render::{
        Links, Repository,
        workflow::{self, ActionRef},
    },
    setup,
    store::{self, STATE_PATH, Store},
};

pub const NO_GAME: &str = "there is no game here yet. `battleship init` adds one, and so does the first `battleship move`";

/// The action that a release build was published as. Other builds have `None`.
pub const BUILT_IN_ACTION: Option<&str> = option_env!("BATTLESHIP_ACTION");

/// Returns the `OWNER/NAME@REF` of the GitHub Action that runs the game, from the workflow in
/// `files` or else from [`BUILT_IN_ACTION`]. Returns `None` if neither names an action.
pub fn action(files: &dyn Files) -> Option<ActionRef> {
    setup::workflow::action(files).or_else(|| BUILT_IN_ACTION?.parse().ok())
}

/// Returns the git checkout that holds the current folder.
pub fn git() -> Result<Git> {
    Git::discover(Path::new(".")).context("battleship works inside a git checkout")
}

/// Returns all that a command needs to change the game in this checkout. Links lead to `repository`
/// if it is given, and otherwise to `origin`.
pub(crate) async fn local(repository: Option<Repository>) -> Result<LocalGame> {
    let git = git()?;
    let links = links(&git, repository)?;
    // The settings come from the working tree, so that an owner can try one before committing it.
    let config = Config::read(&git.working_tree())?;
    Ok(LocalGame { git, store: store().await?, links, config, now: now() })
}

/// Fails if the game's own branch is checked out. That branch has no settings, and some commands
/// would give a wrong result without them.
pub fn ensure_not_on_game_branch(git: &Git) -> Result<()> {
    ensure!(
        !own_branch::is_ours(&git.working_tree())?,
        "this is the game's own branch, which has no settings. Switch to the default branch, and the command will find the game"
    );
    Ok(())
}

/// Returns the links for this checkout. They lead to `repository` if it is given, and otherwise to
/// `origin`.
pub fn links(git: &Git, repository: Option<Repository>) -> Result<Links> {
    ensure_not_on_game_branch(git)?;
    let origin = git.origin().and_then(|origin| Some((origin.path.parse().ok()?, origin.server)));
    let (origin_repository, origin_server) = origin.unzip();
    let server = environment::parse_var("GITHUB_SERVER_URL")?.or(origin_server.flatten());
    let branch = git.branch();
    let links = Links::new(
        server.as_deref().unwrap_or(Links::GITHUB),
        repository.or(origin_repository),
        branch.as_deref().unwrap_or("HEAD"),
    );
    let files = git.working_tree();
    Ok(links.with_action(action(&files)).with_own_branch(Config::salvage(&files).branch))
}

/// Returns the files that hold the game: those of the game's own branch if it has one, and
/// otherwise the working tree.
pub fn game_files(git: &Git) -> Result<Box<dyn Files>> {
    let config = Config::salvage(&git.working_tree());
    Ok(match &config.branch {
        Some(name) => Box::new(own_branch::files_in_clone(git, name, &links(git, None)?, &config)?),
        None => Box::new(git.working_tree()),
    })
}

/// Returns advice for the owner if git ignores some of the game's files, which keeps them from
/// being committed. Returns `None` if git ignores none.
pub fn gitignore_advice(git: &Git) -> Result<Option<String>> {
    let rule =
        git.matching_ignore_rule(&[".battleship/img", STATE_PATH, config::PATH, workflow::PATH])?;
    let Some(rule) = rule else { return Ok(None) };
    Ok(Some(format!(
        "git ignores files of the game, by the rule {rule}. Add them with `git add --force .battleship {}`",
        workflow::PATH
    )))
}

/// Opens the store, which is MongoDB if `MONGODB_URI` is set, and otherwise the repository.
pub(crate) async fn store() -> Result<Box<dyn Store>> {
    let uri = environment::parse_var::<String>("MONGODB_URI")?;
    Ok(store::open(uri.as_deref()).await?)
}

/// Returns the current time, rounded to the second. More digits would only be noise for git to
/// store.
pub fn now() -> Timestamp {
    let now = Timestamp::now();
    now.round(Unit::Second).unwrap_or(now)
}
