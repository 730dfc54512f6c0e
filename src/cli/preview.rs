//! `battleship preview`

use anyhow::Result;
use rand::SeedableRng;

use super::{address, checkout};
use crate::{
    log,
    readme::{files::Folder, preview},
};

const DEFAULT_PORT: &str = "8044";

/// Serve a playable copy of the profile page. It changes nothing, and needs no network
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  battleship preview --listen 9000

Edits to the README and to .battleship/config.toml show when the page is reloaded.")]
pub struct Args {
    /// Where to serve: a port, or an address and a port [default: 127.0.0.1:8044, or a free port]
    #[arg(long, value_name = "ADDR")]
    listen: Option<String>,
}

impl Args {
    pub async fn execute(self) -> Result<()> {
        // Outside a checkout, the preview uses the current folder, so there is still a game to try.
        let (folder, game_files, repository) = match checkout::git() {
            Ok(git) => {
                let repository = git.origin().and_then(|origin| origin.path.parse().ok());
                (git.working_tree(), checkout::game_files(&git)?, repository)
            }
            Err(_) => (Folder(".".into()), Box::new(Folder(".".into())) as _, None),
        };
        let action = checkout::action(&folder);
        let rng = rand::rngs::StdRng::from_rng(&mut rand::rng());
        let sandbox =
            preview::Sandbox::copy(folder, &*game_files, repository, action, checkout::now, rng)
                .await?;

        let listener = match &self.listen {
            Some(address) => address::listen(address).await?,
            None => match address::listen(DEFAULT_PORT).await {
                Ok(listener) => listener,
                Err(_) => address::listen("0").await?,
            },
        };
        log::result(&format!("http://{}/", listener.local_addr()?));
        log::note("Open that address to play. Ctrl-C stops the preview.");
        preview::serve(listener, sandbox).await
    }
}
