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
    sandbox::{BRANCH, Sandbox},
    stand_ins,
};
use crate::art::ThemeName;

struct Preview {
    sandbox: Sandbox,
    switches: Switches,
    secret: String,
}

#[derive(Clone)]
struct SharedPreview(Arc<Mutex<Preview>>);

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
pub async fn serve(listener: TcpListener, mut sandbox: Sandbox) -> Result<()> {
    let switches =
        Switches { colours: Colours::Light, screen: Screen::Desktop, player: "visitor".to_owned() };
    let secret = sandbox.secret();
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
        .with_state(SharedPreview(Arc::new(Mutex::new(Preview { sandbox, switches, secret }))));
    Ok(axum::serve(listener, app).await?)
}

impl SharedPreview {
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
            theme: self.sandbox.theme,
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

async fn profile(State(shared): State<SharedPreview>) -> Response {
    let mut preview = shared.lock();
    let readme = preview.sandbox.readme();
    preview.show("/", readme, |frame, readme| frame.file("README.md", &readme))
}

/// Shows a file of the repository. Only the replays have such pages.
async fn file(
    State(shared): State<SharedPreview>,
    uri: Uri,
    Path((_, _, _, path)): Path<(String, String, String, String)>,
) -> Response {
    let preview = shared.lock();
    match preview.sandbox.replay(&path).transpose() {
        None => not_found(),
        Some(Ok(svg)) if path.ends_with(".svg") => picture("svg+xml", svg.into()),
        Some(page) => preview.show(uri.path(), page, |frame, page| frame.file(&path, &page)),
    }
}

async fn draft(
    State(shared): State<SharedPreview>,
    uri: Uri,
    Query(draft): Query<Draft>,
) -> Response {
    shared.lock().show(&uri.to_string(), Ok(draft), |frame, draft| {
        frame.new_issue(&draft.title, &draft.body)
    })
}

async fn submit(State(shared): State<SharedPreview>, Form(draft): Form<Draft>) -> Response {
    let preview = &mut *shared.lock();
    if draft.secret != preview.secret {
        return REFUSAL.into_response();
    }
    match preview.sandbox.submit(draft.title, draft.body, &preview.switches.player) {
        Ok(number) => Redirect::to(&format!("/{}/issues/{number}", preview.sandbox.repository))
            .into_response(),
        Err(error) => preview.show("/", Err(error), |_, ()| String::new()),
    }
}

async fn issue(
    State(shared): State<SharedPreview>,
    uri: Uri,
    Path((_, _, number)): Path<(String, String, usize)>,
) -> Response {
    let preview = shared.lock();
    let Some(issue) = preview.sandbox.issues.get(number.wrapping_sub(1)) else {
        return Redirect::to("/").into_response();
    };
    preview.show(uri.path(), Ok(issue), |frame, issue| frame.issue(number, issue))
}

async fn switch(State(shared): State<SharedPreview>, Form(switch): Form<Switch>) -> Response {
    let Preview { sandbox, switches, secret } = &mut *shared.lock();
    if switch.secret != *secret {
        return REFUSAL.into_response();
    }
    switches.colours = switch.colours.unwrap_or(switches.colours);
    switches.screen = switch.screen.unwrap_or(switches.screen);
    if let Some(player) = switch.player.filter(|player| !player.trim().is_empty()) {
        player.trim().clone_into(&mut switches.player);
    }
    match switch.theme {
        Some(ThemeChoice::Yours) => sandbox.theme = None,
        Some(ThemeChoice::BuiltIn(name)) => sandbox.theme = Some(name),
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
async fn image(State(shared): State<SharedPreview>, uri: Uri) -> Response {
    let path = percent_decode_str(uri.path()).decode_utf8_lossy();
    if let Some(svg) = path.strip_prefix(stand_ins::BADGES).and_then(stand_ins::badge) {
        return picture("svg+xml", svg.into());
    }
    if let Some(login) = path.strip_suffix(".png").filter(|_| uri.query() == Some("size=40")) {
        return picture("svg+xml", stand_ins::avatar(login).into());
    }
    let sandbox = &shared.lock().sandbox;
    let raw = format!("/{}/raw/{BRANCH}/", sandbox.repository);
    let path = path.strip_prefix(&raw).unwrap_or(path.trim_start_matches('/'));
    let ending = path.rsplit_once('.').map(|(_, ending)| ending.to_lowercase());
    let format = match ending.as_deref() {
        Some("svg") => "svg+xml",
        Some("jpg") => "jpeg",
        Some(format @ ("png" | "jpeg" | "gif" | "webp" | "avif")) => format,
        // A player's profile, or the way back to the README.
        _ if !path.contains(['/', '.']) || path == sandbox.repository.to_string() => {
            return Redirect::to("/").into_response();
        }
        _ => return not_found(),
    };
    sandbox.file(path).ok().flatten().map_or_else(not_found, |bytes| picture(format, bytes))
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
