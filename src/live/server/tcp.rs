//! Runs the dialogue over TCP, for `nc` and telnet.

use std::{sync::Arc, time::Duration};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, Interest},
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
    lobby::{Event, Refusal},
    render::{close_reason, help},
};

/// How long a closing connection waits for data or an error that is still in transit.
const LINGER: Duration = Duration::from_secs(1);

/// One TCP client. Each method returns `None` when the connection is over.
struct Connection<'a> {
    socket: &'a mut TcpStream,
    link: Link,
    dialogue: Dialogue,
    /// A newly registered name whose code may not have reached the client. It is set while the code
    /// is the last thing that was sent and nothing has been typed since.
    new_name: Option<String>,
}

/// Accepts TCP clients for ever, and serves each in a task of its own.
pub(crate) async fn serve(listener: TcpListener, hub: Arc<Hub>) {
    loop {
        let (mut socket, address) = accept(&listener).await;
        let link = Link::open(hub.clone(), address);
        let hub = hub.clone();
        tokio::spawn(async move {
            match link {
                Ok(link) => serve_one(&mut socket, link, &hub).await,
                Err(reason) => _ = write_text(&mut socket, &(close_reason(reason) + "\n")).await,
            }
            linger(socket).await;
        });
    }
}

async fn serve_one(socket: &mut TcpStream, link: Link, hub: &Hub) {
    let dialogue = Dialogue::new(Mode::Server, hub.grid);
    let mut connection = Connection { socket, link, dialogue, new_name: None };
    connection.run().await;
    drop(connection.link);
    // A peer that has read everything closes without an error, so an error here means that the code
    // never arrived.
    if let Some(name) = connection.new_name
        && timeout(LINGER, socket.ready(Interest::ERROR)).await.is_ok()
    {
        hub.release_name(&name);
    }
}

impl Connection<'_> {
    async fn run(&mut self) -> Option<()> {
        write_text(self.socket, &format!("{}\n", help::GREETING)).await?;
        let mut decoder = Decoder::default();
        let mut bytes = [0; 512];
        loop {
            tokio::select! {
                events = self.link.events() => self.send_events(&events?).await?,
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

    /// Handles one item of input, and then sends the events that follow from it.
    async fn handle(&mut self, decoded: Decoded) -> Option<()> {
        self.new_name = None;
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
            let events = self.link.events().await?;
            self.send_events(&events).await?;
        }
        Some(())
    }

    async fn send_events(&mut self, events: &[Arc<Event>]) -> Option<()> {
        self.new_name = events.iter().find_map(|event| match &**event {
            Event::Welcome { profile, code: Some(_), .. } => Some(profile.name.clone()),
            _ => None,
        });
        write_text(self.socket, &self.dialogue.describe(events)).await
    }
}

/// Writes text with CRLF line breaks, which telnet needs and `nc` does not mind.
async fn write_text(socket: &mut TcpStream, text: &str) -> Option<()> {
    write(socket, text.replace('\n', "\r\n").as_bytes()).await
}

async fn write(socket: &mut TcpStream, bytes: &[u8]) -> Option<()> {
    timeout(WRITE_TIMEOUT, socket.write_all(bytes)).await.ok()?.ok()
}

/// Closes a socket after discarding its input for a moment. Closing with input unread would
/// reset the connection, and the client could lose the server's last message.
async fn linger(mut socket: TcpStream) {
    let _ = socket.shutdown().await;
    let _ =
        timeout(LINGER, tokio::io::copy(&mut socket.take(1 << 20), &mut tokio::io::sink())).await;
}
