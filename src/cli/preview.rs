//! `battleship preview`

use std::{io::ErrorKind, net::SocketAddr};

use anyhow::{Context, Result};
use rand::SeedableRng;
use tokio::net::TcpListener;

use super::checkout;
use crate::{
    log,
    readme::{files::Folder, preview},
};

const USUAL: &str = "127.0.0.1:8044";

/// Serve a playable copy of the profile page. It changes nothing, and needs no network
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  battleship preview --listen 127.0.0.1:9000

Edits to the README and to .battleship/config.toml show when the page is reloaded.")]
pub struct Args {
    /// The address to serve on [default: 127.0.0.1:8044, or a free port]
    #[arg(long, value_name = "ADDR")]
    listen: Option<String>,
}

impl Args {
    pub async fn execute(self) -> Result<()> {
        // Outside a checkout there is still a game to try.
        let (folder, repository) = match checkout::git() {
            Ok(git) => {
                (git.working_tree(), git.origin().and_then(|origin| origin.path.parse().ok()))
            }
            Err(_) => (Folder(".".into()), None),
        };
        let rng = rand::rngs::StdRng::from_rng(&mut rand::rng());
        let sandbox = preview::Sandbox::copy(folder, repository, checkout::now, rng).await?;

        let address = self.listen.as_deref().unwrap_or(USUAL);
        let listener = match TcpListener::bind(address).await {
            Err(error) if error.kind() == ErrorKind::AddrInUse && self.listen.is_none() => {
                TcpListener::bind(SocketAddr::from(([127, 0, 0, 1], 0))).await
            }
            other => other,
        };
        let listener = listener.with_context(|| format!("cannot listen on {address}"))?;
        log::result(&format!("http://{}/", listener.local_addr()?));
        log::note("Open that address to play. Ctrl-C stops the preview.");
        preview::serve(listener, sandbox).await
    }
}
