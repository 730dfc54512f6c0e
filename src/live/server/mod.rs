//! Running a lobby until it is told to stop.

mod accept;
mod hub;
mod limits;
mod link;
mod store;
mod tcp;
mod telnet;
mod web;

use std::{sync::Arc, time::Duration};

use tokio::{
    net::TcpListener,
    time::{interval, timeout},
};

use self::hub::Hub;
pub use self::{limits::Limits, store::Store};
use crate::live::lobby::Lobby;

/// For the last words to reach those who are still reading.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(2);

pub struct Server {
    pub lobby: Lobby,
    pub store: Store,
    pub limits: Limits,
    pub tcp: TcpListener,
    pub web: Option<TcpListener>,
}

impl Server {
    pub async fn run_until(self, stop: impl Future<Output = ()>) {
        let hub = Arc::new(Hub::new(self.lobby, self.store, self.limits));
        tokio::spawn(tcp::serve(self.tcp, hub.clone()));
        if let Some(listener) = self.web {
            tokio::spawn(web::serve(listener, hub.clone()));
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
        hub.close().await;
        let _ =
            timeout(SHUTDOWN_TIMEOUT, hub.open_links.subscribe().wait_for(|&open| open == 0)).await;
    }
}
