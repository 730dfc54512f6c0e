//! The preview's routes. They mirror GitHub's URLs, so the renderer's own links work.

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
    pages::{Colours, Frame, Screen, Switches, address_with_player},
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

/// The query parameter that names a tab's player.
#[derive(Deserialize)]
struct PlayerQuery {
    #[serde(rename = "as")]
    player: Option<String>,
}

/// The form for a new issue or a new comment.
#[derive(Default, Deserialize)]
#[serde(default)]
struct PostForm {
    secret: String,
    #[serde(rename = "as")]
    author: Option<String>,
    /// The issue that a comment is for.
    issue: usize,
    title: String,
    body: String,
}

/// The form that the switches in the page's header send.
#[derive(Default, Deserialize)]
#[serde(default)]
struct SwitchForm {
    secret: String,
    /// The URL to return to.
    back: String,
    colours: Option<Colours>,
    screen: Option<Screen>,
    theme: Option<ThemeChoice>,
    /// The tab's player when the form was sent. The tab keeps this player unless `player` names
    /// another.
    #[serde(rename = "as")]
    current: Option<String>,
    /// The player to switch to.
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
pub(crate) async fn serve(listener: TcpListener, mut sandbox: Sandbox) -> Result<()> {
    let switches =
        Switches { colours: Colours::Light, screen: Screen::Desktop, player: "visitor".to_owned() };
    let secret = sandbox.new_secret();
    let css = |text: &'static str| get(async move || ([(header::CONTENT_TYPE, "text/css")], text));
    let app = Router::new()
        .route("/", get(profile))
        .route("/{owner}/{name}/issues/new", get(draft))
        .route("/{owner}/{name}/issues/{number}", get(issue))
        .route("/{owner}/{name}/blob/{branch}/{*path}", get(file))
        .route("/{owner}/{name}/issues", get(issues))
        .route("/-/issues", get(issues).post(open_issue))
        .route("/-/comments", post(comment))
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
    /// Responds with the page that `page` draws from `content`, or with an error page if `content`
    /// is an error.
    fn show<T>(
        &self,
        uri: &Uri,
        content: Result<T>,
        page: impl FnOnce(&Frame, T) -> String,
    ) -> Response {
        let named = Query::<PlayerQuery>::try_from_uri(uri).ok().and_then(|tab| tab.0.player);
        let player = self.player(named);
        let address = uri.to_string();
        let frame = Frame {
            switches: &self.switches,
            theme: self.sandbox.theme,
            player: &player,
            secret: &self.secret,
            address: &address,
        };
        match content {
            Ok(content) => Html(page(&frame, content)).into_response(),
            Err(error) => {
                (StatusCode::INTERNAL_SERVER_ERROR, Html(frame.error_page(&format!("{error:#}"))))
                    .into_response()
            }
        }
    }

    /// Returns the player that a tab names, or else the player who was last switched to.
    fn player(&self, named: Option<String>) -> String {
        named.filter(|name| !name.trim().is_empty()).unwrap_or_else(|| self.switches.player.clone())
    }

    /// Checks a form's secret, calls `post` to add the issue or comment, and redirects to the
    /// thread whose number `post` returns.
    fn post(
        &mut self,
        mut draft: PostForm,
        post: impl FnOnce(&mut Sandbox, PostForm, &str) -> Result<usize>,
    ) -> Response {
        if draft.secret != self.secret {
            return REFUSAL.into_response();
        }
        let author = self.player(draft.author.take());
        match post(&mut self.sandbox, draft, &author) {
            Ok(number) => {
                let thread = format!("/{}/issues/{number}#latest", self.sandbox.repository);
                Redirect::to(&address_with_player(&thread, &author)).into_response()
            }
            Err(error) => {
                let uri = address_with_player("/", &author).parse().unwrap_or_default();
                self.show(&uri, Err(error), |_, ()| String::new())
            }
        }
    }
}

async fn profile(State(shared): State<SharedPreview>, uri: Uri) -> Response {
    let mut preview = shared.lock();
    let readme = preview.sandbox.readme();
    preview.show(&uri, readme, |frame, readme| frame.file(&preview.sandbox.readme_path, &readme))
}

/// Shows a replay, the rules or the standings, and redirects the README's path to the README's
/// page. Any other file of the repository is reported as not found.
async fn file(
    State(shared): State<SharedPreview>,
    uri: Uri,
    Path((_, _, _, path)): Path<(String, String, String, String)>,
) -> Response {
    let preview = shared.lock();
    match preview.sandbox.generated_page(&path).transpose() {
        None if path == preview.sandbox.readme_path => redirect_to_readme(&uri),
        None => not_found(),
        Some(Ok(svg)) if path.ends_with(".svg") => image_response("svg+xml", svg.into()),
        Some(page) => preview.show(&uri, page, |frame, page| frame.file(&path, &page)),
    }
}

async fn draft(
    State(shared): State<SharedPreview>,
    uri: Uri,
    Query(draft): Query<PostForm>,
) -> Response {
    shared.lock().show(&uri, Ok(draft), |frame, draft| frame.new_issue(&draft.title, &draft.body))
}

async fn open_issue(State(shared): State<SharedPreview>, Form(draft): Form<PostForm>) -> Response {
    shared
        .lock()
        .post(draft, |sandbox, draft, author| sandbox.open_issue(draft.title, draft.body, author))
}

async fn comment(State(shared): State<SharedPreview>, Form(draft): Form<PostForm>) -> Response {
    shared.lock().post(draft, |sandbox, draft, author| {
        sandbox.comment(draft.issue, draft.body, author).map(|()| draft.issue)
    })
}

async fn issues(State(shared): State<SharedPreview>, uri: Uri) -> Response {
    let preview = shared.lock();
    preview.show(&uri, Ok(&preview.sandbox), |frame, sandbox| {
        frame.issues(&sandbox.repository, &sandbox.issues)
    })
}

async fn issue(
    State(shared): State<SharedPreview>,
    uri: Uri,
    Path((_, _, number)): Path<(String, String, usize)>,
) -> Response {
    let preview = shared.lock();
    let Some(issue) = preview.sandbox.issues.get(number.wrapping_sub(1)) else {
        return redirect_to_readme(&uri);
    };
    preview.show(&uri, Ok(issue), |frame, issue| frame.issue(number, issue))
}

/// Redirects to the README, and keeps the query so that the player stays the same.
fn redirect_to_readme(from: &Uri) -> Response {
    let address = match from.query() {
        Some(query) => format!("/?{query}"),
        None => "/".to_owned(),
    };
    Redirect::to(&address).into_response()
}

/// Applies a switch from the page's header, and redirects back to the page.
async fn switch(State(shared): State<SharedPreview>, Form(switch): Form<SwitchForm>) -> Response {
    let Preview { sandbox, switches, secret } = &mut *shared.lock();
    if switch.secret != *secret {
        return REFUSAL.into_response();
    }
    switches.colours = switch.colours.unwrap_or(switches.colours);
    switches.screen = switch.screen.unwrap_or(switches.screen);
    let chosen = switch.player.as_deref().map(str::trim).filter(|player| !player.is_empty());
    if let Some(player) = chosen {
        player.clone_into(&mut switches.player);
    }
    let player = chosen.or(switch.current.as_deref()).unwrap_or(&switches.player);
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
    Redirect::to(&address_with_player(back.unwrap_or("/"), player)).into_response()
}

/// Serves a badge, an avatar or an image file, for any URL that has no route. Only images are
/// served from the checkout, so nothing else in it can be read.
async fn image(State(shared): State<SharedPreview>, uri: Uri) -> Response {
    let path = percent_decode_str(uri.path()).decode_utf8_lossy();
    if let Some(name) = path.strip_prefix(stand_ins::BADGES)
        && let Some(svg) = stand_ins::badge(name, uri.query().unwrap_or_default())
    {
        return image_response("svg+xml", svg.into());
    }
    if uri.query() == Some("size=40")
        && let Some(login) = path.strip_suffix(".png")
    {
        return image_response("svg+xml", stand_ins::avatar(login).into());
    }
    let sandbox = &shared.lock().sandbox;
    let raw = format!("/{}/raw/{BRANCH}/", sandbox.repository);
    let path = path.strip_prefix(&raw).unwrap_or(path.trim_start_matches('/'));
    let extension = path.rsplit_once('.').map(|(_, extension)| extension.to_lowercase());
    let format = match extension.as_deref() {
        Some("svg") => "svg+xml",
        Some("jpg") => "jpeg",
        Some(format @ ("png" | "jpeg" | "gif" | "webp" | "avif")) => format,
        // The URL is a player's profile, or the link back to the README.
        _ if !path.contains(['/', '.']) || path == sandbox.repository.to_string() => {
            return redirect_to_readme(&uri);
        }
        _ => return not_found(),
    };
    // The README is served at the root wherever it is kept, so its own folder is searched first.
    let beside_readme =
        sandbox.readme_path.rsplit_once('/').map(|(folder, _)| format!("{folder}/{path}"));
    for candidate in beside_readme.as_deref().into_iter().chain([path]) {
        if let Ok(Some(bytes)) = sandbox.file(candidate) {
            return image_response(format, bytes);
        }
    }
    not_found()
}

fn image_response(format: &str, bytes: Vec<u8>) -> Response {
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
