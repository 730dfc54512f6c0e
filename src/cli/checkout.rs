//! What the README game's commands work on: the checkout, its store and the time.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use jiff::{Timestamp, Unit};

use super::environment;
use crate::readme::{
    bot::{Local, own_branch},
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

/// Where a release build came from.
pub const OWN_ACTION: Option<&str> = option_env!("BATTLESHIP_ACTION");

/// Where this program is published: as the checkout's workflow says, or else as the build does.
pub fn action(files: &dyn Files) -> Option<ActionRef> {
    setup::workflow::action(files).or_else(|| OWN_ACTION?.parse().ok())
}

pub fn git() -> Result<Git> {
    Git::discover(Path::new(".")).context("battleship works inside a git checkout")
}

/// Links lead to `repository` if it is given, and otherwise to `origin`.
pub async fn local(repository: Option<Repository>) -> Result<Local> {
    let git = git()?;
    let links = links(&git, repository)?;
    // From the working tree, so that an owner can try a setting before committing it.
    let config = Config::read(&git.working_tree())?;
    Ok(Local { git, store: store().await?, links, config, now: now() })
}

/// For a command that would give a wrong result without the settings.
pub fn refuse_the_games_branch(git: &Git) -> Result<()> {
    ensure!(
        !own_branch::is_ours(&git.working_tree())?,
        "this is the game's own branch, which has no settings. Switch to the default branch, and the command will find the game"
    );
    Ok(())
}

pub fn links(git: &Git, repository: Option<Repository>) -> Result<Links> {
    refuse_the_games_branch(git)?;
    let origin = git.origin().and_then(|origin| Some((origin.path.parse().ok()?, origin.server)));
    let (of_origin, server) = origin.unzip();
    let server = environment::optional("GITHUB_SERVER_URL")?.or(server.flatten());
    let branch = git.branch();
    Ok(Links::new(
        server.as_deref().unwrap_or(Links::GITHUB),
        repository.or(of_origin),
        branch.as_deref().unwrap_or("HEAD"),
    )
    .with_action(action(&git.working_tree()))
    .with_own_branch(Config::salvage(&git.working_tree()).branch))
}

/// The files that hold the game: the working tree's, or those of its own branch.
pub fn game_files(git: &Git) -> Result<Box<dyn Files>> {
    let config = Config::salvage(&git.working_tree());
    Ok(match &config.branch {
        Some(name) => Box::new(own_branch::in_a_clone(git, name, &links(git, None)?, &config)?),
        None => Box::new(git.working_tree()),
    })
}

/// What to tell an owner whose `.gitignore` keeps some of the game's files from being committed.
pub fn ignored_files(git: &Git) -> Result<Option<String>> {
    let rule = git.ignoring_rule(&[".battleship/img", STATE_PATH, config::PATH, workflow::PATH])?;
    Ok(rule.map(|rule| format!("git ignores files of the game, by the rule {rule}. Add them with `git add --force .battleship {}`", workflow::PATH)))
}

/// MongoDB if `MONGODB_URI` is set, and otherwise the repository.
pub async fn store() -> Result<Box<dyn Store>> {
    Ok(store::open(environment::optional::<String>("MONGODB_URI")?.as_deref()).await?)
}

/// The time, to the second: more digits would only be noise for git to store.
pub fn now() -> Timestamp {
    let now = Timestamp::now();
    now.round(Unit::Second).unwrap_or(now)
}
