//! `battleship init`

use anyhow::Result;

use super::{checkout, environment::UsageError};
use crate::{
    log,
    readme::{
        config::Config,
        page::Readme,
        render::{Repository, workflow::ActionRef},
        setup,
    },
};

/// Add the workflow and the game to this checkout. Nothing is committed
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  battleship init --repo octo-demo/octo-demo --action OWNER/NAME@REF"
)]
pub struct Args {
    /// The repository that links lead to [default: origin]
    #[arg(long, value_name = "OWNER/NAME")]
    repo: Option<Repository>,
    /// The action that the workflow uses; a release build knows its own
    #[arg(long, value_name = "OWNER/NAME@REF", default_value = checkout::BUILT_IN_ACTION)]
    action: Option<ActionRef>,
}

impl Args {
    pub async fn execute(self) -> Result<()> {
        let git = checkout::git()?;
        let action = self.action.or_else(|| checkout::action(&git.working_tree())).ok_or(UsageError(
            "this build does not know where it is published. Name the action with --action OWNER/NAME@REF".into(),
        ))?;
        let links = checkout::links(&git, self.repo)?.with_action(Some(action.clone()));
        let has_changed =
            setup::init(&git.working_tree(), &links, &action, checkout::now(), &mut rand::rng())
                .await?;
        if let Some(advice) = checkout::gitignore_advice(&git)? {
            log::note(&format!("warning: {advice}"));
        }
        if has_changed && let Some(branch) = links.own_branch() {
            log::result(&format!(
                "Battleship is set up. Commit and push .battleship and .github, and the first run\n\
                 makes the branch {branch}."
            ));
        } else if has_changed {
            let files = git.working_tree();
            let config = Config::read(&files)?;
            let readme = Readme::find(&files, &links, config.readme.as_deref())?.path;
            log::result(&format!(
                "Battleship is set up. Look at it with `battleship preview`, then commit and push\n\
                 {readme}, .battleship and .github."
            ));
        } else {
            log::result("Battleship is set up already. Nothing changed.");
        }
        Ok(())
    }
}
