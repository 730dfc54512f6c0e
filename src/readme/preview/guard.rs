//! Keeping other web pages out. Any site that the owner visits can send requests to a local port.

use std::net::IpAddr;

use axum::{
    extract::Request,
    http::{HeaderMap, HeaderValue, StatusCode, header, uri::Authority},
    middleware::Next,
    response::{IntoResponse, Response},
};

/// The pages' policy: no script runs and no inline style applies, as in a README on GitHub.
const POLICY: &str = "default-src 'none'; img-src 'self' https:; style-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
/// What GitHub serves a raw file with, and so what a tile has to work under.
pub const IMAGE_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; sandbox";

pub const REFUSAL: (StatusCode, &str) =
    (StatusCode::FORBIDDEN, "The preview takes requests only from its own page. Reload it.");

pub async fn guard(request: Request, next: Next) -> Response {
    if !is_from_our_page(request.headers()) {
        return REFUSAL.into_response();
    }
    let mut response = next.run(request).await;
    for (name, value) in [
        ("content-security-policy", POLICY),
        ("cross-origin-resource-policy", "same-origin"),
        ("referrer-policy", "same-origin"),
        ("x-content-type-options", "nosniff"),
        ("cache-control", "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn is_from_our_page(headers: &HeaderMap) -> bool {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    // Any other name could be a stranger's, pointed at this machine to pass for our origin.
    let is_ours =
        |host: &str| host == "localhost" || host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
    host.parse::<Authority>().is_ok_and(|authority| is_ours(authority.host()))
        && headers.get(header::ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"))
}
