//! The server, which opens one lobby to `nc`, telnet and browsers.
//!
//! `tcp` and `web` accept connections. Each connection has a `link`, which applies the `limits` and
//! leads to the `hub`. The hub owns the lobby, and saves profiles and games in the `store`,
//! which writes them to the `database`.

mod accept;
mod database;
mod hub;
mod limits;
mod link;
mod store;
mod tcp;
mod telnet;
mod web;

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result};
use tokio::{
    net::TcpListener,
    time::{interval, timeout},
};
use url::Url;

use self::hub::Hub;
pub use self::{limits::Limits, store::Store};
use crate::live::lobby::Lobby;

/// How long a stopping server waits for its last messages to reach the clients.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(2);

pub struct Server {
    pub lobby: Lobby,
    pub store: Store,
    pub limits: Limits,
    /// The listener for `nc` and telnet.
    pub tcp: TcpListener,
    /// The listener for browsers, if they are served.
    pub web: Option<TcpListener>,
    /// The address that players use, if the operator has named it.
    pub public_url: Option<Url>,
}

impl Server {
    /// Serves until `stop` completes, and then saves the games under way and tells the players.
    /// Returns an error if anything is left unsaved.
    pub async fn run_until(self, stop: impl Future<Output = ()>) -> Result<()> {
        let hub = Arc::new(Hub::new(self.lobby, self.store, self.limits));
        tokio::spawn(tcp::serve(self.tcp, hub.clone()));
        if let Some(listener) = self.web {
            tokio::spawn(web::serve(listener, hub.clone(), self.public_url));
        }
        let clock = async {
            let mut seconds = interval(Duration::from_secs(1));
            loop {
                seconds.tick().await;
                hub.tick();
            }
        };
        tokio::select! {
            () = stop => {}
            () = clock => {}
        }
        let saved = hub.close().await;
        let mut open_links = hub.open_links.subscribe();
        let _ = timeout(SHUTDOWN_TIMEOUT, open_links.wait_for(|&open| open == 0)).await;
        saved.context("the latest names, results and games could not be saved")
    }
}
