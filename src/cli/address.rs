//! Listening where a flag says.

use anyhow::{Context, Result};
use tokio::net::TcpListener;

/// A port alone is on loopback.
pub async fn listen(address: &str) -> Result<TcpListener> {
    let port = address.strip_prefix(':').unwrap_or(address).parse::<u16>();
    let address = port.map_or_else(|_| address.to_owned(), |port| format!("127.0.0.1:{port}"));
    TcpListener::bind(&address).await.with_context(|| format!("cannot listen on {address}"))
}
