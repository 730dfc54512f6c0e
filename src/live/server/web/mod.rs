//! Serves the browser's page, its tiles and its WebSocket over HTTP.

mod socket;

use std::{collections::VecDeque, net::IpAddr, sync::Arc};

use axum::{
    Extension, Router,
    extract::{Path, State, WebSocketUpgrade},
    http::{HeaderMap, HeaderValue, StatusCode, Uri, header},
    middleware,
    response::{IntoResponse, Response},
    routing::get,
};
use hyper::server::conn::http1;
use hyper_util::{rt::TokioIo, service::TowerToHyperService};
use tokio::{net::TcpListener, task::JoinHandle, time::timeout};
use url::Url;

use super::{
    accept::accept,
    hub::Hub,
    limits::{HTTP_TIMEOUT, MAX_CONNECTIONS_PER_ADDRESS, MAX_HTTP_CONNECTIONS},
    link::Link,
};
use crate::art::{Style, Theme};

/// The Content-Security-Policy of the page, which may load nothing from another server.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/// The Content-Security-Policy of a tile, which needs its inline style sheet and nothing else.
const TILE_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; sandbox";

/// The longest WebSocket message that is read at all, in bytes. A longer one closes the socket,
/// while one that is only over `MAX_MESSAGE_BYTES` gets a refusal.
const MAX_READ_BYTES: usize = 128 << 10;

macro_rules! files {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../../../assets/web/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = files![
    "index.html",
    "page.css",
    "board.css",
    "game.css",
    "board.js",
    "boards.js",
    "challenges.js",
    "chat.js",
    "dom.js",
    "door.js",
    "game.js",
    "geometry.js",
    "identity.js",
    "invitation.js",
    "link.js",
    "lobby.js",
    "main.js",
    "missed.js",
    "notices.js",
    "outage.js",
    "pace.js",
    "placing.js",
    "press.js",
    "profile.js",
    "replay.js",
    "roster.js",
    "screen.js",
    "situation.js",
    "sound.js",
    "status.js",
    "storage.js"
];

/// Accepts HTTP connections for ever, and serves the page, its tiles and its WebSocket.
pub(crate) async fn serve(listener: TcpListener, hub: Arc<Hub>, public_url: Option<Url>) {
    let idle = hub.limits.idle;
    let app = Router::new()
        .route("/ws", get(upgrade))
        .route("/tiles/{theme}/{file}", get(tile))
        .fallback(get(file))
        .layer(middleware::map_response(add_security_headers))
        .with_state((hub, public_url));
    // axum's own loop would keep any number of silent connections for ever.
    let mut connections: VecDeque<(IpAddr, JoinHandle<_>)> = VecDeque::new();
    loop {
        let (socket, address) = accept(&listener).await;
        connections.retain(|(_, task)| !task.is_finished());
        let from_same_address = connections.iter().filter(|(other, _)| *other == address).count();
        if !address.is_loopback() && from_same_address >= MAX_CONNECTIONS_PER_ADDRESS {
            continue;
        }
        if connections.len() >= MAX_HTTP_CONNECTIONS
            && let Some((_, oldest)) = connections.pop_front()
        {
            oldest.abort();
        }
        let service = TowerToHyperService::new(app.clone().layer(Extension(address)));
        // This future ends at an upgrade to a WebSocket, which then has the limits of a `Link`.
        let connection =
            http1::Builder::new().serve_connection(TokioIo::new(socket), service).with_upgrades();
        connections.push_back((address, tokio::spawn(timeout(HTTP_TIMEOUT.min(idle), connection))));
    }
}

/// Upgrades a request to a WebSocket, unless it comes from another site's page.
async fn upgrade(
    State((hub, public_url)): State<(Arc<Hub>, Option<Url>)>,
    Extension(address): Extension<IpAddr>,
    uri: Uri,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !is_from_our_page(&headers, public_url.as_ref()) {
        let cause = "The WebSocket is only for this server's own page. Behind a proxy, name its address with --public-url.";
        return (StatusCode::FORBIDDEN, cause).into_response();
    }
    let upgrade = upgrade
        .max_message_size(MAX_READ_BYTES)
        .max_frame_size(MAX_READ_BYTES)
        .read_buffer_size(4096);
    // Heartbeats are sent only on request, because other programs may not expect them.
    let has_heartbeat = uri.query() == Some("heartbeat");
    upgrade.on_upgrade(move |socket| {
        socket::run(socket, Link::open(hub, address), has_heartbeat, public_url)
    })
}

/// Returns true if a WebSocket request comes from this server's page and not from another site's. A
/// request without an `Origin` is allowed: browsers always send one, and any other program could
/// just as well use `nc`.
fn is_from_our_page(headers: &HeaderMap, public_url: Option<&Url>) -> bool {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let is_ours = |origin: &HeaderValue| {
        ["http", "https"].iter().any(|scheme| *origin == format!("{scheme}://{host}"))
            || public_url.is_some_and(|url| *origin == url.origin().ascii_serialization())
    };
    headers.get(header::ORIGIN).is_none_or(is_ours)
}

async fn file(uri: Uri) -> Response {
    let path = uri.path().trim_start_matches('/');
    let name = if path.is_empty() { "index.html" } else { path };
    let Some((_, content)) = FILES.iter().find(|(known, _)| *known == name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        _ => "text/html; charset=utf-8",
    };
    ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "no-cache")], *content).into_response()
}

async fn tile(Path((theme, file)): Path<(Style, String)>) -> Response {
    let Some(svg) = file.strip_suffix(".svg").and_then(|name| Theme::layer(theme, name)) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let headers = [
        (header::CONTENT_TYPE, "image/svg+xml"),
        (header::CONTENT_SECURITY_POLICY, TILE_POLICY),
        (header::CACHE_CONTROL, "max-age=3600"),
    ];
    (headers, svg).into_response()
}

async fn add_security_headers(mut response: Response) -> Response {
    for (name, value) in [
        ("content-security-policy", POLICY),
        ("x-content-type-options", "nosniff"),
        ("referrer-policy", "no-referrer"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
