//! Refuses requests from other web pages. Any site that the owner visits can send requests to a
//! local port.

use std::net::IpAddr;

use axum::{
    extract::Request,
    http::{HeaderMap, HeaderValue, StatusCode, header, uri::Authority},
    middleware::Next,
    response::{IntoResponse, Response},
};

/// The content security policy of the pages. No script runs and no inline style applies, as in a
/// README on GitHub.
const POLICY: &str = "default-src 'none'; img-src 'self' https:; style-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
/// The content security policy with which GitHub serves a raw file, and so the one that a tile has
/// to work under.
pub const IMAGE_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; sandbox";

pub const REFUSAL: (StatusCode, &str) =
    (StatusCode::FORBIDDEN, "The preview takes requests only from its own page. Reload it.");

/// Middleware that refuses a request from another site, and adds security headers to every other
/// response.
pub(crate) async fn guard(request: Request, next: Next) -> Response {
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

/// Returns true if the request's host is `localhost` or an IP address, and its origin, if it has
/// one, is that same host.
fn is_from_our_page(headers: &HeaderMap) -> bool {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    // Any other host name could be a stranger's that resolves to this machine (DNS rebinding).
    let is_ours =
        |host: &str| host == "localhost" || host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
    host.parse::<Authority>().is_ok_and(|authority| is_ours(authority.host()))
        && headers.get(header::ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"))
}
