//! Runs a browser's WebSocket, which carries requests and events as JSON.

use axum::extract::ws::{Message, WebSocket};
use tokio::time::timeout;

use crate::live::{
    lobby::{CloseReason, Event, Refusal},
    render::json,
    server::{
        limits::{MAX_MESSAGE_BYTES, WRITE_TIMEOUT},
        link::Link,
    },
};

pub async fn run(mut socket: WebSocket, link: Result<Link, CloseReason>) {
    match link {
        Ok(link) => relay(&mut socket, link).await,
        Err(reason) => send(&mut socket, &Event::Bye(reason), "").await,
    };
    let _ = timeout(WRITE_TIMEOUT, socket.send(Message::Close(None))).await;
}

/// Passes requests to the hub and events to the browser, and returns `None` when the connection is
/// over.
async fn relay(socket: &mut WebSocket, mut link: Link) -> Option<()> {
    link.follow_roster();
    let mut name = String::new();
    loop {
        tokio::select! {
            // Events go first, so that a client cannot fill its own queue by never pausing.
            biased;
            events = link.events() => {
                for event in events? {
                    if let Event::Welcome { profile, .. } = &*event {
                        name.clone_from(&profile.name);
                    }
                    send(socket, &event, &name).await?;
                }
            }
            message = socket.recv() => handle(&mut link, message?.ok()?).await,
        }
    }
}

async fn handle(link: &mut Link, message: Message) {
    if !link.accepts_message() {
        return;
    }
    match message {
        Message::Text(text) if text.len() > MAX_MESSAGE_BYTES => {
            link.refuse(Refusal::TooLong { max: MAX_MESSAGE_BYTES })
        }
        Message::Text(text) => match serde_json::from_str(&text) {
            Ok(request) => link.request(request).await,
            Err(_) => link.refuse(Refusal::Malformed),
        },
        Message::Binary(_) => link.refuse(Refusal::Malformed),
        Message::Ping(_) | Message::Pong(_) | Message::Close(_) => {}
    }
}

/// Sends an event, worded for the player whose name is `reader`.
async fn send(socket: &mut WebSocket, event: &Event, reader: &str) -> Option<()> {
    let message = Message::text(json::event(event, reader).to_string());
    timeout(WRITE_TIMEOUT, socket.send(message)).await.ok()?.ok()
}
