//! `battleship completions`

use anyhow::Result;
use clap_complete::Shell;

use crate::log;

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "Example, for ~/.bashrc:\n  source <(battleship completions bash)")]
pub struct Args {
    shell: Shell,
}

impl Args {
    pub fn execute(self, mut command: clap::Command) -> Result<()> {
        // The script is written to memory first, since clap_complete panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "battleship", &mut script);
        log::verbatim(str::from_utf8(&script)?);
        Ok(())
    }
}
