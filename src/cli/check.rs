//! `battleship check`

use anyhow::{Result, ensure};

use super::checkout;
use crate::{
    log,
    readme::setup::{self, Findings},
};

/// Say what would stop the game in this checkout, and how to mend it
#[derive(clap::Args)]
#[command(
    after_help = "Example, with the database:\n  MONGODB_URI=mongodb://localhost battleship check"
)]
pub struct Args {}

impl Args {
    pub async fn execute(self) -> Result<()> {
        let git = checkout::git()?;
        let links = checkout::links(&git, None)?;
        let store = checkout::store().await;
        let Findings { mut problems, warnings, notes } = setup::check(
            &git.working_tree(),
            checkout::game_files(&git),
            store,
            &links,
            checkout::now(),
            &mut rand::rng(),
        )
        .await;
        if let Some(advice) = checkout::gitignore_advice(&git)? {
            problems.push(advice);
        }
        for problem in &problems {
            log::result(&format!("- {problem}"));
        }
        for advice in warnings {
            log::result(&format!("warning: {advice}"));
        }
        for note in &notes {
            log::result(note);
        }
        ensure!(problems.is_empty(), "the game would stop here");
        log::result(&format!(
            "Nothing in this checkout would stop the game. On GitHub, issues must be turned on and\n\
             {} must take direct pushes.",
            links.own_branch().unwrap_or("the default branch"),
        ));
        Ok(())
    }
}
