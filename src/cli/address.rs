//! Opens a listener on the address that a flag gives.

use anyhow::{Context, Result};
use tokio::net::TcpListener;

/// Listens on an address and port. A port alone, as in `4000` or `:4000`, means loopback, so that
/// nothing is exposed by accident.
pub(crate) async fn listen(address: &str) -> Result<TcpListener> {
    let port = address.strip_prefix(':').unwrap_or(address).parse::<u16>();
    let address = port.map_or_else(|_| address.to_owned(), |port| format!("127.0.0.1:{port}"));
    TcpListener::bind(&address).await.with_context(|| format!("cannot listen on {address}"))
}
