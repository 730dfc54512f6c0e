//! `battleship init`

use anyhow::Result;

use super::{checkout, environment::WrongCall};
use crate::{
    log,
    readme::{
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
    #[arg(long, value_name = "OWNER/NAME@REF", default_value = checkout::OWN_ACTION)]
    action: Option<ActionRef>,
}

impl Args {
    pub async fn execute(self) -> Result<()> {
        let action = self.action.ok_or(WrongCall(
            "this build does not know where it is published. Name the action with --action OWNER/NAME@REF".into(),
        ))?;
        let git = checkout::git()?;
        let links = checkout::links(&git, self.repo)?.with_action(Some(action.clone()));
        let has_changed =
            setup::init(&git.working_tree(), &links, &action, checkout::now(), &mut rand::rng())
                .await?;
        checkout::ignored_files(&git)?
            .iter()
            .for_each(|advice| log::note(&format!("warning: {advice}")));
        log::result(if has_changed {
            "Battleship is set up. Look at it with `battleship preview`, then commit and push the\n\
             README, .battleship and .github."
        } else {
            "Battleship is set up already. Nothing changed."
        });
        Ok(())
    }
}
