//! Taking a connection, on either port.

use std::{net::IpAddr, time::Duration};

use socket2::{SockRef, TcpKeepalive};
use tokio::{
    net::{TcpListener, TcpStream},
    time::sleep,
};

/// So that a player whose network has gone without a word is missed in about a minute.
const KEEPALIVE: TcpKeepalive =
    TcpKeepalive::new().with_time(Duration::from_secs(20)).with_interval(Duration::from_secs(5));

pub async fn accept(listener: &TcpListener) -> (TcpStream, IpAddr) {
    loop {
        if let Ok((socket, address)) = listener.accept().await {
            let _ = socket.set_nodelay(true);
            let _ = SockRef::from(&socket).set_tcp_keepalive(&KEEPALIVE);
            return (socket, address.ip().to_canonical());
        }
        // Most likely out of file descriptors, until somebody leaves.
        sleep(Duration::from_millis(100)).await;
    }
}
