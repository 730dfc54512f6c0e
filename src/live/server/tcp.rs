//! The dialogue over a socket, for `nc` and telnet.

use std::{sync::Arc, time::Duration};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    time::timeout,
};

use super::{
    accept::accept,
    hub::Hub,
    limits::{MOST_LINE, TO_WRITE},
    link::Link,
    telnet::{Decoder, Heard},
};
use crate::live::{
    dialogue::{Dialogue, Turn, Venue},
    lobby::Problem,
    render::{farewell, help},
};

/// `None`, from any method, means that the connection is over.
struct Connection<'a> {
    socket: &'a mut TcpStream,
    link: Link,
    dialogue: Dialogue,
}

pub async fn serve(listener: TcpListener, hub: Arc<Hub>) {
    loop {
        let (mut socket, address) = accept(&listener).await;
        let (link, dialogue) =
            (Link::open(hub.clone(), address), Dialogue::new(Venue::Server, hub.grid));
        tokio::spawn(async move {
            match link {
                Ok(link) => Connection { socket: &mut socket, link, dialogue }.talk().await,
                Err(reason) => write_text(&mut socket, &(farewell(reason) + "\n")).await,
            };
            linger(socket).await;
        });
    }
}

impl Connection<'_> {
    async fn talk(mut self) -> Option<()> {
        write_text(self.socket, &format!("{}\n", help::GREETING)).await?;
        let (mut decoder, mut bytes) = (Decoder::default(), [0; 512]);
        loop {
            tokio::select! {
                events = self.link.events() => write_text(self.socket, &self.dialogue.tell(&events?).text).await?,
                length = self.socket.read(&mut bytes) => {
                    let Some(length) = length.ok().filter(|&length| length > 0) else {
                        return self.hear(decoder.finish()?).await;
                    };
                    for heard in bytes[..length].iter().filter_map(|&byte| decoder.push(byte)) {
                        self.hear(heard).await?;
                    }
                }
            }
        }
    }

    async fn hear(&mut self, heard: Heard) -> Option<()> {
        if self.link.allows() {
            match heard {
                Heard::Line(line) => match self.dialogue.hear(&line) {
                    Turn::Ask(request) => self.link.request(request).await,
                    Turn::Say(page) => write_text(self.socket, &page.text).await?,
                    Turn::Load { .. } => {}
                },
                Heard::TooLong => self.link.refuse(Problem::TooLong { most: MOST_LINE }),
                Heard::Negotiation(refusal) => write(self.socket, &refusal).await?,
                Heard::Overflow => {}
            }
        }
        // What the next line means can depend on the answer to this one.
        while self.link.has_news() {
            write_text(self.socket, &self.dialogue.tell(&self.link.events().await?).text).await?;
        }
        Some(())
    }
}

/// Telnet needs both characters of a line break, and `nc` does not mind them.
async fn write_text(socket: &mut TcpStream, text: &str) -> Option<()> {
    write(socket, text.replace('\n', "\r\n").as_bytes()).await
}

async fn write(socket: &mut TcpStream, bytes: &[u8]) -> Option<()> {
    timeout(TO_WRITE, socket.write_all(bytes)).await.ok()?.ok()
}

/// Closing with input unread would reset the connection, and the client could lose our last words.
async fn linger(mut socket: TcpStream) {
    let _ = socket.shutdown().await;
    let _ = timeout(
        Duration::from_secs(1),
        tokio::io::copy(&mut socket.take(1 << 20), &mut tokio::io::sink()),
    )
    .await;
}
