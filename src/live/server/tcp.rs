//! Runs the dialogue over TCP, for `nc` and telnet.

use std::{sync::Arc, time::Duration};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    time::timeout,
};

use super::{
    accept::accept,
    hub::Hub,
    limits::{MAX_LINE_BYTES, WRITE_TIMEOUT},
    link::Link,
    telnet::{Decoded, Decoder},
};
use crate::live::{
    dialogue::{Action, Dialogue, Mode},
    lobby::Refusal,
    render::{close_reason, help},
};

/// One TCP client. Each method returns `None` when the connection is over.
struct Connection<'a> {
    socket: &'a mut TcpStream,
    link: Link,
    dialogue: Dialogue,
}

pub async fn serve(listener: TcpListener, hub: Arc<Hub>) {
    loop {
        let (mut socket, address) = accept(&listener).await;
        let (link, dialogue) =
            (Link::open(hub.clone(), address), Dialogue::new(Mode::Server, hub.grid));
        tokio::spawn(async move {
            match link {
                Ok(link) => Connection { socket: &mut socket, link, dialogue }.run().await,
                Err(reason) => write_text(&mut socket, &(close_reason(reason) + "\n")).await,
            };
            linger(socket).await;
        });
    }
}

impl Connection<'_> {
    async fn run(mut self) -> Option<()> {
        write_text(self.socket, &format!("{}\n", help::GREETING)).await?;
        let (mut decoder, mut bytes) = (Decoder::default(), [0; 512]);
        loop {
            tokio::select! {
                events = self.link.events() => write_text(self.socket, &self.dialogue.describe(&events?)).await?,
                length = self.socket.read(&mut bytes) => {
                    let Some(length) = length.ok().filter(|&length| length > 0) else {
                        return self.handle(decoder.finish()?).await;
                    };
                    for decoded in bytes[..length].iter().filter_map(|&byte| decoder.push(byte)) {
                        self.handle(decoded).await?;
                    }
                }
            }
        }
    }

    async fn handle(&mut self, decoded: Decoded) -> Option<()> {
        if self.link.accepts_message() {
            match decoded {
                Decoded::Line(line) => match self.dialogue.read_line(&line) {
                    Action::Request(request) => self.link.request(request).await,
                    Action::Print(reply) => write_text(self.socket, &reply).await?,
                    Action::Load { .. } => {}
                },
                Decoded::TooLong => self.link.refuse(Refusal::TooManyBytes { max: MAX_LINE_BYTES }),
                Decoded::Negotiation(refusal) => write(self.socket, &refusal).await?,
                Decoded::Overflow => {}
            }
        }
        // What the next line means can depend on the answer to this one.
        while self.link.has_events() {
            write_text(self.socket, &self.dialogue.describe(&self.link.events().await?)).await?;
        }
        Some(())
    }
}

/// Writes text with CRLF line breaks, which telnet needs and `nc` does not mind.
async fn write_text(socket: &mut TcpStream, text: &str) -> Option<()> {
    write(socket, text.replace('\n', "\r\n").as_bytes()).await
}

async fn write(socket: &mut TcpStream, bytes: &[u8]) -> Option<()> {
    timeout(WRITE_TIMEOUT, socket.write_all(bytes)).await.ok()?.ok()
}

/// Closes a socket after discarding its input for up to a second. Closing with input unread would
/// reset the connection, and the client could lose the server's last message.
async fn linger(mut socket: TcpStream) {
    let _ = socket.shutdown().await;
    let _ = timeout(
        Duration::from_secs(1),
        tokio::io::copy(&mut socket.take(1 << 20), &mut tokio::io::sink()),
    )
    .await;
}
