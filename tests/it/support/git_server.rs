//! The real `git http-backend` on loopback, in front of a profile's remote. It records every request.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use axum::{
    body::Bytes,
    extract::State,
    http::{HeaderMap, Method, StatusCode, Uri},
    response::{IntoResponse, Response},
};
use base64::{Engine, engine::general_purpose::STANDARD};

use super::{
    github::{Hub, TOKEN},
    process::{command, write},
};

/// How the remote is served, and what has been asked of it.
#[derive(Default)]
pub struct GitServer {
    pub remote: PathBuf,
    /// Whether reading needs the token too.
    pub is_private: bool,
    pub is_read_only: bool,
    pub ignores_filters: bool,
    /// How many packs are sent whole before one is cut off, and how many are then cut off.
    pub cuts: (usize, usize),
    /// The bytes of all answers.
    pub bytes_sent: usize,
    /// How many packs have been asked for.
    pub fetches: usize,
}

/// When a request to git or the API began and ended.
pub struct Exchange {
    pub request: String,
    pub began: Instant,
    pub ended: Instant,
}

/// Whether a request is git's, and not the API's.
pub fn is_for_git(uri: &Uri) -> bool {
    ["/info/refs", "/git-upload-pack", "/git-receive-pack"]
        .iter()
        .any(|end| uri.path().ends_with(end))
}

pub fn first_reply(exchanges: &[Exchange]) -> &Exchange {
    let is_a_reply = |exchange: &&Exchange| {
        exchange.request.starts_with("POST") && exchange.request.ends_with("/comments")
    };
    exchanges.iter().find(is_a_reply).expect("a reply was posted")
}

/// How many requests were waited for one after another, before the first comment was posted.
pub fn round_trips_before_the_reply(exchanges: &[Exchange]) -> usize {
    let reply = first_reply(exchanges);
    let mut earlier: Vec<_> = exchanges.iter().filter(|other| other.ended <= reply.began).collect();
    earlier.sort_by_key(|exchange| exchange.ended);
    let mut waited: Vec<&Exchange> = Vec::new();
    for exchange in earlier {
        if waited.last().is_none_or(|last| last.ended <= exchange.began) {
            waited.push(exchange);
        }
    }
    waited.len()
}

pub async fn serve(
    State(hub): State<Arc<Mutex<Hub>>>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let is_a_push = uri.to_string().ends_with("git-receive-pack");
    let credentials = format!("Basic {}", STANDARD.encode(format!("x-access-token:{TOKEN}")));
    let (remote, allows_filters) = {
        let server = &hub.lock().unwrap().git;
        let is_allowed = match headers.get("authorization") {
            Some(given) => *given == credentials,
            None => !server.is_private && !is_a_push,
        };
        if !is_allowed {
            return (StatusCode::UNAUTHORIZED, [("www-authenticate", "Basic realm=\"git\"")])
                .into_response();
        }
        if is_a_push && server.is_read_only {
            return StatusCode::FORBIDDEN.into_response();
        }
        (server.remote.clone(), !server.ignores_filters)
    };
    let run = move || run_backend(&remote, allows_filters, &method, &uri, &headers, &body);
    let (content_type, mut answer) = tokio::task::spawn_blocking(run).await.unwrap();

    let server = &mut hub.lock().unwrap().git;
    if answer.windows(9).any(|window| window == b"packfile\n") {
        server.fetches += 1;
        match &mut server.cuts {
            (whole @ 1.., _) => *whole -= 1,
            (0, cut @ 1..) => {
                *cut -= 1;
                answer.truncate(answer.len() - 30);
            }
            (0, 0) => {}
        }
    }
    server.bytes_sent += answer.len();
    ([("content-type", content_type)], answer).into_response()
}

/// Runs the CGI program, and returns its content type and its body.
fn run_backend(
    remote: &Path,
    allows_filters: bool,
    method: &Method,
    uri: &Uri,
    headers: &HeaderMap,
    body: &[u8],
) -> (String, Vec<u8>) {
    let folder = tempfile::TempDir::new().unwrap();
    let input = folder.path().join("body");
    write(&input, body);
    let header = |name| headers.get(name).map_or("", |value| value.to_str().unwrap());
    let service = uri.path().splitn(4, '/').last().unwrap();
    let output = command("git", remote)
        .args(["-c", &format!("uploadpack.allowFilter={allows_filters}"), "http-backend"])
        .envs([
            ("GIT_HTTP_EXPORT_ALL", "1"),
            ("REMOTE_USER", "bot"),
            ("REQUEST_METHOD", method.as_str()),
            ("QUERY_STRING", uri.query().unwrap_or_default()),
            ("CONTENT_TYPE", header("content-type")),
            ("HTTP_CONTENT_ENCODING", header("content-encoding")),
            ("HTTP_GIT_PROTOCOL", header("git-protocol")),
        ])
        .env("PATH_TRANSLATED", remote.join(service))
        .stdin(std::fs::File::open(input).unwrap())
        .output()
        .unwrap();
    let end = output.stdout.windows(4).position(|window| window == b"\r\n\r\n").unwrap();
    let head = String::from_utf8_lossy(&output.stdout[..end]);
    let content_type =
        head.lines().find_map(|line| line.strip_prefix("Content-Type: ")).unwrap_or("text/plain");
    (content_type.to_owned(), output.stdout[end + 4..].to_vec())
}

/// Adds the hub's latency to any request, and records it.
pub async fn timed(
    hub: &Mutex<Hub>,
    request: String,
    answer: impl Future<Output = Response>,
) -> Response {
    let began = Instant::now();
    let latency: Duration = hub.lock().unwrap().latency;
    if !latency.is_zero() {
        tokio::time::sleep(latency).await;
    }
    let response = answer.await;
    hub.lock().unwrap().exchanges.push(Exchange { request, began, ended: Instant::now() });
    response
}
