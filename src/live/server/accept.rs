//! Accepts connections for both the TCP port and the web port.

use std::{net::IpAddr, time::Duration};

use socket2::{SockRef, TcpKeepalive};
use tokio::{
    net::{TcpListener, TcpStream},
    time::sleep,
};

/// The TCP keepalive settings, which detect in about a minute that a player's network has gone
/// silent.
const KEEPALIVE: TcpKeepalive =
    TcpKeepalive::new().with_time(Duration::from_secs(20)).with_interval(Duration::from_secs(5));

/// Waits for a connection, retrying after any error. An IPv4 address that is mapped to IPv6 is
/// returned as IPv4, so that the limits recognise loopback.
pub(crate) async fn accept(listener: &TcpListener) -> (TcpStream, IpAddr) {
    loop {
        if let Ok((socket, address)) = listener.accept().await {
            let _ = socket.set_nodelay(true);
            let _ = SockRef::from(&socket).set_tcp_keepalive(&KEEPALIVE);
            return (socket, address.ip().to_canonical());
        }
        // The process is most likely out of file descriptors, until somebody leaves.
        sleep(Duration::from_millis(100)).await;
    }
}
