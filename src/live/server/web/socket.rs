//! A browser's connection: JSON requests in, JSON events out.

use axum::extract::ws::{Message, WebSocket};
use tokio::time::timeout;

use crate::live::{
    lobby::{Event, Farewell, Problem},
    render::json,
    server::{
        limits::{MOST_MESSAGE, TO_WRITE},
        link::Link,
    },
};

pub async fn talk(mut socket: WebSocket, link: Result<Link, Farewell>) {
    match link {
        Ok(link) => converse(&mut socket, link).await,
        Err(reason) => send(&mut socket, &Event::Bye(reason), "").await,
    };
    let _ = timeout(TO_WRITE, socket.send(Message::Close(None))).await;
}

/// Gives `None` when the connection is over.
async fn converse(socket: &mut WebSocket, mut link: Link) -> Option<()> {
    link.follow_roster();
    let mut name = String::new();
    loop {
        tokio::select! {
            // Events first, so that a client cannot fill its own queue by sending without a pause.
            biased;
            events = link.events() => {
                for event in events? {
                    if let Event::Welcome { profile, .. } = &*event {
                        name.clone_from(&profile.name);
                    }
                    send(socket, &event, &name).await?;
                }
            }
            message = socket.recv() => hear(&mut link, message?.ok()?).await,
        }
    }
}

async fn hear(link: &mut Link, message: Message) {
    if !link.allows() {
        return;
    }
    match message {
        Message::Text(text) if text.len() > MOST_MESSAGE => {
            link.refuse(Problem::TooLong { most: MOST_MESSAGE })
        }
        Message::Text(text) => match serde_json::from_str(&text) {
            Ok(request) => link.request(request).await,
            Err(_) => link.refuse(Problem::Malformed),
        },
        Message::Binary(_) => link.refuse(Problem::Malformed),
        Message::Ping(_) | Message::Pong(_) | Message::Close(_) => {}
    }
}

async fn send(socket: &mut WebSocket, event: &Event, reader: &str) -> Option<()> {
    let message = Message::text(json::event(event, reader).to_string());
    timeout(TO_WRITE, socket.send(message)).await.ok()?.ok()
}
