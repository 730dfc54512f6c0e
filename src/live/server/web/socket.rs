//! Runs a browser's WebSocket, which carries requests and events as JSON.

use axum::extract::ws::{Message, WebSocket};
use tokio::time::{MissedTickBehavior, interval, timeout};
use url::Url;

use crate::live::{
    lobby::{CloseReason, Event, Refusal},
    render::json,
    server::{
        limits::{HEARTBEAT, MAX_MESSAGE_BYTES, MAX_UNANSWERED_PINGS, WRITE_TIMEOUT},
        link::Link,
    },
};

/// Serves one WebSocket until it ends, and then closes it. If `link` is an error, the browser is
/// only told why it is turned away.
pub(crate) async fn run(
    mut socket: WebSocket,
    link: Result<Link, CloseReason>,
    has_heartbeat: bool,
    public_url: Option<Url>,
) {
    match link {
        Ok(mut link) => {
            link.has_heartbeat = has_heartbeat;
            relay(&mut socket, link, public_url).await
        }
        Err(reason) => {
            let bye = json::event(&Event::Bye(reason), "");
            write(&mut socket, Message::text(bye.to_string())).await
        }
    };
    let _ = timeout(WRITE_TIMEOUT, socket.send(Message::Close(None))).await;
}

/// Passes requests to the hub and events to the browser until the connection is over. It always
/// returns `None`, because the `Option` is only there so that `?` can end the loop.
async fn relay(socket: &mut WebSocket, mut link: Link, public_url: Option<Url>) -> Option<()> {
    link.subscribe_to_roster();
    // A program that has not asked for the page's extra messages may not expect this one.
    if link.has_heartbeat {
        link.subscribe_to_situation();
    }
    let mut name = String::new();
    let mut unanswered = 0;
    let mut beats = interval(HEARTBEAT);
    beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            // Events go first, so that a client cannot fill its own queue by never pausing.
            biased;
            events = link.events() => {
                for event in events? {
                    let mut message = json::event(&event, &name);
                    if let Event::Welcome { profile, .. } = &*event {
                        name.clone_from(&profile.name);
                        message["public_url"] = public_url.as_ref().map(Url::as_str).into();
                    }
                    write(socket, Message::text(message.to_string())).await?;
                }
            }
            message = socket.recv() => match message?.ok()? {
                Message::Pong(_) if unanswered > 0 => unanswered = 0,
                message => handle(&mut link, message).await,
            },
            _ = beats.tick(), if link.has_heartbeat => {
                if unanswered == MAX_UNANSWERED_PINGS {
                    return None;
                }
                unanswered += 1;
                // A page cannot see pings, so it needs a message of its own.
                write(socket, Message::text(json::HEARTBEAT_MESSAGE)).await?;
                write(socket, Message::Ping(Default::default())).await?;
            }
        }
    }
}

async fn handle(link: &mut Link, message: Message) {
    if !link.accepts_message() {
        return;
    }
    match message {
        Message::Text(text) if text.len() > MAX_MESSAGE_BYTES => {
            link.refuse(Refusal::TooManyBytes { max: MAX_MESSAGE_BYTES })
        }
        Message::Text(text) => match serde_json::from_str(&text) {
            Ok(request) => link.request(request).await,
            Err(_) => link.refuse(Refusal::Malformed),
        },
        Message::Binary(_) => link.refuse(Refusal::Malformed),
        Message::Ping(_) | Message::Pong(_) | Message::Close(_) => {}
    }
}

async fn write(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(WRITE_TIMEOUT, socket.send(message)).await.ok()?.ok()
}
