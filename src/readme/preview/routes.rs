//! The preview's addresses. They mirror GitHub's, so the renderer's own links work.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use axum::{
    Form, Router,
    extract::{Path, Query, State},
    http::{StatusCode, Uri, header},
    middleware,
    response::{Html, IntoResponse, Redirect, Response},
    routing::{get, post},
};
use percent_encoding::percent_decode_str;
use serde::Deserialize;
use tokio::net::TcpListener;

use super::{
    guard::{IMAGE_POLICY, REFUSAL, guard},
    pages::{Colours, Frame, Screen, Switches},
    scratch::{BRANCH, Scratch},
    stand_ins,
};
use crate::art::ThemeName;

struct Preview {
    scratch: Scratch,
    switches: Switches,
    secret: String,
}

#[derive(Clone)]
struct Shared(Arc<Mutex<Preview>>);

#[derive(Default, Deserialize)]
#[serde(default)]
struct Draft {
    secret: String,
    title: String,
    body: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Switch {
    secret: String,
    back: String,
    colours: Option<Colours>,
    screen: Option<Screen>,
    theme: Option<ThemeChoice>,
    player: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum ThemeChoice {
    Yours,
    #[serde(untagged)]
    BuiltIn(ThemeName),
}

/// Serves until the process is stopped.
pub async fn serve(listener: TcpListener, mut scratch: Scratch) -> Result<()> {
    let switches =
        Switches { colours: Colours::Light, screen: Screen::Desktop, player: "visitor".to_owned() };
    let secret = scratch.secret();
    let css = |text: &'static str| get(async move || ([(header::CONTENT_TYPE, "text/css")], text));
    let app = Router::new()
        .route("/", get(profile))
        .route("/{owner}/{name}/issues/new", get(draft))
        .route("/{owner}/{name}/issues/{number}", get(issue))
        .route("/{owner}/{name}/blob/{branch}/{*path}", get(file))
        .route("/-/issues", post(submit))
        .route("/-/switch", post(switch))
        .route("/-/frame.css", css(include_str!("../../../assets/preview/frame.css")))
        .route("/-/markdown.css", css(include_str!("../../../assets/preview/markdown.css")))
        .fallback(get(image))
        .layer(middleware::from_fn(guard))
        .with_state(Shared(Arc::new(Mutex::new(Preview { scratch, switches, secret }))));
    Ok(axum::serve(listener, app).await?)
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Preview> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Preview {
    /// The page, or what keeps it from being drawn.
    fn show<T>(
        &self,
        address: &str,
        content: Result<T>,
        page: impl FnOnce(&Frame, T) -> String,
    ) -> Response {
        let frame = Frame {
            switches: &self.switches,
            theme: self.scratch.theme,
            secret: &self.secret,
            address,
        };
        match content {
            Ok(content) => Html(page(&frame, content)).into_response(),
            Err(error) => {
                (StatusCode::INTERNAL_SERVER_ERROR, Html(frame.problem(&format!("{error:#}"))))
                    .into_response()
            }
        }
    }
}

async fn profile(State(shared): State<Shared>) -> Response {
    let mut preview = shared.lock();
    let readme = preview.scratch.readme();
    preview.show("/", readme, |frame, readme| frame.file("README.md", &readme))
}

/// Of the repository's files, only the replays have pages.
async fn file(
    State(shared): State<Shared>,
    uri: Uri,
    Path((_, _, _, path)): Path<(String, String, String, String)>,
) -> Response {
    let preview = shared.lock();
    match preview.scratch.replay(&path).transpose() {
        None => not_found(),
        Some(Ok(svg)) if path.ends_with(".svg") => picture("svg+xml", svg.into()),
        Some(page) => preview.show(uri.path(), page, |frame, page| frame.file(&path, &page)),
    }
}

async fn draft(State(shared): State<Shared>, uri: Uri, Query(draft): Query<Draft>) -> Response {
    shared.lock().show(&uri.to_string(), Ok(draft), |frame, draft| {
        frame.new_issue(&draft.title, &draft.body)
    })
}

async fn submit(State(shared): State<Shared>, Form(draft): Form<Draft>) -> Response {
    let preview = &mut *shared.lock();
    if draft.secret != preview.secret {
        return REFUSAL.into_response();
    }
    match preview.scratch.submit(draft.title, draft.body, &preview.switches.player) {
        Ok(number) => Redirect::to(&format!("/{}/issues/{number}", preview.scratch.repository))
            .into_response(),
        Err(error) => preview.show("/", Err(error), |_, ()| String::new()),
    }
}

async fn issue(
    State(shared): State<Shared>,
    uri: Uri,
    Path((_, _, number)): Path<(String, String, usize)>,
) -> Response {
    let preview = shared.lock();
    let Some(issue) = preview.scratch.issues.get(number.wrapping_sub(1)) else {
        return Redirect::to("/").into_response();
    };
    preview.show(uri.path(), preview.scratch.reply(issue), |frame, reply| {
        frame.issue(number, issue, reply.as_deref())
    })
}

async fn switch(State(shared): State<Shared>, Form(switch): Form<Switch>) -> Response {
    let Preview { scratch, switches, secret } = &mut *shared.lock();
    if switch.secret != *secret {
        return REFUSAL.into_response();
    }
    switches.colours = switch.colours.unwrap_or(switches.colours);
    switches.screen = switch.screen.unwrap_or(switches.screen);
    if let Some(player) = switch.player.filter(|player| !player.trim().is_empty()) {
        player.trim().clone_into(&mut switches.player);
    }
    match switch.theme {
        Some(ThemeChoice::Yours) => scratch.theme = None,
        Some(ThemeChoice::BuiltIn(name)) => scratch.theme = Some(name),
        None => {}
    }
    let back = switch.back.parse::<Uri>().ok().and_then(|uri| uri.into_parts().path_and_query);
    let back = back
        .as_ref()
        .map(|back| back.as_str())
        .filter(|back| !back.starts_with("//") && !back.contains('\\'));
    Redirect::to(back.unwrap_or("/")).into_response()
}

/// Images alone are served from the checkout, so nothing else in it can be read.
async fn image(State(shared): State<Shared>, uri: Uri) -> Response {
    let path = percent_decode_str(uri.path()).decode_utf8_lossy();
    if let Some(svg) = path.strip_prefix(stand_ins::BADGES).and_then(stand_ins::badge) {
        return picture("svg+xml", svg.into());
    }
    if let Some(login) = path.strip_suffix(".png").filter(|_| uri.query() == Some("size=40")) {
        return picture("svg+xml", stand_ins::avatar(login).into());
    }
    let scratch = &shared.lock().scratch;
    let raw = format!("/{}/raw/{BRANCH}/", scratch.repository);
    let path = path.strip_prefix(&raw).unwrap_or(path.trim_start_matches('/'));
    let ending = path.rsplit_once('.').map(|(_, ending)| ending.to_lowercase());
    let format = match ending.as_deref() {
        Some("svg") => "svg+xml",
        Some("jpg") => "jpeg",
        Some(format @ ("png" | "jpeg" | "gif" | "webp" | "avif")) => format,
        // A player's profile, or the way back to the README.
        _ if !path.contains(['/', '.']) || path == scratch.repository.to_string() => {
            return Redirect::to("/").into_response();
        }
        _ => return not_found(),
    };
    scratch.image(path).ok().flatten().map_or_else(not_found, |bytes| picture(format, bytes))
}

fn picture(format: &str, bytes: Vec<u8>) -> Response {
    let headers = [
        (header::CONTENT_TYPE, format!("image/{format}")),
        (header::CONTENT_SECURITY_POLICY, IMAGE_POLICY.to_owned()),
    ];
    (headers, bytes).into_response()
}

fn not_found() -> Response {
    (
        StatusCode::NOT_FOUND,
        "The preview has only the README, its images, and the game's issues and replays.",
    )
        .into_response()
}
