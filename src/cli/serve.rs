//! `battleship serve`

use std::{io, path::PathBuf, time::Duration};

use anyhow::{Context, Result};
use tokio::net::TcpListener;
use url::Url;

use super::{address, variant};
use crate::{
    live::{
        Limits, Server, Store,
        lobby::{Clocks, Lobby},
    },
    log,
};

/// Open a lobby for nc, telnet and browsers
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  battleship serve                      # then: nc 127.0.0.1 4000
  battleship serve --web 8080           # and http://127.0.0.1:8080/
  battleship serve --listen 0.0.0.0:4000 --rules classic

Only this machine can connect, unless an address says otherwise. Ctrl-C saves the games for the next start.")]
pub struct Args {
    /// Where nc connects: a port, or an address and a port
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:4000")]
    listen: String,
    /// Where browsers connect, in the same form
    #[arg(long, value_name = "ADDR")]
    web: Option<String>,
    /// The address that players use, as behind a proxy. Invitations lead there
    #[arg(long, value_name = "URL", requires = "web", value_parser = parse_public_url)]
    public_url: Option<Url>,
    /// The folder for profiles and games
    #[arg(long, value_name = "FOLDER", default_value = "battleship-data")]
    data: PathBuf,
    /// How long a player who drops has to come back
    #[arg(long, value_name = "SECONDS", default_value = "60")]
    grace: u32,
    /// How long a shot may take before the rival can claim the win
    #[arg(long, value_name = "SECONDS", default_value = "120", value_parser = clap::value_parser!(u32).range(1..))]
    turn_limit: u32,
    /// How long a connection may send nothing
    #[arg(long, value_name = "SECONDS", default_value = "900", value_parser = clap::value_parser!(u32).range(1..))]
    idle: u32,
    /// How many may be connected at once
    #[arg(long, value_name = "N", default_value = "2000")]
    connections: u16,
    #[command(flatten)]
    variant: variant::Flags,
}

impl Args {
    pub async fn execute(self) -> Result<()> {
        let variant = self.variant.variant()?;
        let stop = stop_signal().context("cannot listen for Ctrl-C")?;
        let tcp = address::listen(&self.listen).await?;
        let web = match &self.web {
            Some(address) => Some(address::listen(address).await?),
            None => None,
        };
        let (store, stored) = Store::open(&self.data)?;
        let mut lobby = Lobby::new(variant, stored.profiles, rand::make_rng());
        lobby.clocks = Clocks {
            grace: Duration::from_secs(self.grace.into()),
            turn_limit: Duration::from_secs(self.turn_limit.into()),
        };
        for damaged in lobby.resume(&stored.unfinished) {
            let players = damaged.players().join(" and ");
            log::note(&format!(
                "warning: the unfinished game of {players} cannot be replayed, and is called off"
            ));
        }
        let limits = Limits {
            connections: self.connections.into(),
            idle: Duration::from_secs(self.idle.into()),
        };
        // On many systems the default limit on open files is only 1,024, or 256.
        let _ = rlimit::increase_nofile_limit(2 * u64::from(self.connections) + 1024);

        log::result(&listening_message(&tcp, web.as_ref())?);
        if let Some(url) = &self.public_url {
            log::note(&format!("Players use {url}"));
        }
        Server { lobby, store, limits, tcp, web, public_url: self.public_url }.run_until(stop).await
    }
}

/// Parses `--public-url`, and makes its path end in a slash. Credentials, a query and a fragment
/// are refused, because every player is given this URL and the page's files are resolved against
/// it.
fn parse_public_url(text: &str) -> Result<Url, &'static str> {
    let is_plain = |url: &Url| {
        matches!(url.scheme(), "http" | "https")
            && !url.authority().contains('@')
            && url.query().or(url.fragment()).is_none()
    };
    let mut url = Url::parse(text)
        .ok()
        .filter(is_plain)
        .ok_or("expected http:// or https://, a host and any path")?;
    url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
    Ok(url)
}

/// Returns the message that tells the operator where to connect.
fn listening_message(tcp: &TcpListener, web: Option<&TcpListener>) -> io::Result<String> {
    let tcp = tcp.local_addr()?;
    let mut message = format!("Listening on {tcp}. Connect with: nc {} {}", tcp.ip(), tcp.port());
    if let Some(web) = web {
        message += &format!("\nhttp://{}/", web.local_addr()?);
    }
    Ok(message)
}

/// Returns a future that completes at Ctrl-C, at SIGTERM, or when the terminal is closed. The
/// signals are caught from this call on, so one that comes before the future is awaited is not
/// lost.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let stops_at_hangup = !is_hangup_ignored();
    let mut hangup = signal(SignalKind::hangup())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = hangup.recv(), if stops_at_hangup => {}
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// Returns true if this process was started with SIGHUP ignored, as `nohup` starts it. Safe Rust
/// cannot read that setting, but a child inherits it, and so survives the signal.
#[cfg(unix)]
fn is_hangup_ignored() -> bool {
    let child = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    child.is_ok_and(|child| child.status.success())
}

/// Returns a future that completes at Ctrl-C, or when the console is closed.
#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    let mut close = tokio::signal::windows::ctrl_close()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = close.recv() => {}
        }
    })
}
