//! What the fake answers.

use std::{
    collections::HashMap,
    future::pending,
    sync::{Arc, Mutex},
};

use axum::{
    Json,
    body::Bytes,
    extract::{Query, State},
    http::{HeaderMap, Method, StatusCode, Uri},
    response::{IntoResponse, Response},
};
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::{ACTIONS, BOB, Comment, Hub, Lag, TOKEN, shapes};
use crate::support::git_server;

type Parameters = HashMap<String, String>;

pub async fn serve(
    State(hub): State<Arc<Mutex<Hub>>>,
    method: Method,
    uri: Uri,
    Query(query): Query<Parameters>,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let request = format!("{method} {}", uri.path());
    if git_server::is_for_git(&uri) {
        let answer = git_server::serve(State(hub.clone()), method, uri, headers, body);
        return git_server::timed(&hub, request, answer).await;
    }
    git_server::timed(&hub, request, serve_api(&hub, method, uri, query, headers, body)).await
}

async fn serve_api(
    hub: &Mutex<Hub>,
    method: Method,
    uri: Uri,
    query: Parameters,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    if uri.path().contains("/releases/download/") {
        let file = hub.lock().unwrap().downloads.get(uri.path()).cloned();
        return file.ok_or(StatusCode::NOT_FOUND).into_response();
    }
    if headers.get("authorization").is_none_or(|value| *value != format!("Bearer {TOKEN}")) {
        return failure(401, "Bad credentials");
    }
    let body = serde_json::from_slice(&body).unwrap_or_default();
    let response =
        with_limits(&mut hub.lock().unwrap(), method.as_str(), uri.path(), &query, &body);
    match response {
        Some(response) => response,
        None => pending().await,
    }
}

fn with_limits(
    hub: &mut Hub,
    method: &str,
    path: &str,
    query: &Parameters,
    body: &Value,
) -> Option<Response> {
    let now = hub.now();
    if path == "/rate_limit" {
        let mut response = Json(json!({})).into_response();
        hub.limits.announce(now, &mut response);
        return Some(response);
    }
    let refusal = hub.limits.refuse(now, method != "GET");
    // The tests' runs make no pause between writes, so that second passes on this clock alone.
    hub.ahead += SignedDuration::from_secs((method != "GET").into());
    let mut response = refusal.or_else(|| with_faults(hub, method, path, query, body))?;
    hub.limits.announce(now, &mut response);
    response
        .headers_mut()
        .insert("date", now.strftime("%a, %d %b %Y %T GMT").to_string().parse().unwrap());
    Some(response)
}

/// `None` never answers.
fn with_faults(
    hub: &mut Hub,
    method: &str,
    path: &str,
    query: &Parameters,
    body: &Value,
) -> Option<Response> {
    let roots =
        [format!("/repos/{}", hub.repository), format!("/repositories/{}", hub.repository_id)];
    let path = roots.iter().find_map(|root| path.strip_prefix(root)).unwrap_or(path);
    let request = format!("{method} {path}");
    hub.requests.push(request.clone());

    let mut overrides = hub.overrides.iter_mut();
    if let Some(fault) =
        overrides.find(|fault| fault.times > 0 && request.starts_with(fault.request))
    {
        fault.times -= 1;
        let mut response = (fault.status != 0).then(|| failure(fault.status, fault.message))?;
        for (name, value) in &fault.headers {
            response.headers_mut().insert(*name, value.parse().unwrap());
        }
        return Some(response);
    }

    let Some(fault) = hub.trap.step() else { return Some(route(hub, method, path, query, body)) };
    if fault.takes_effect() {
        route(hub, method, path, query, body);
    }
    hub.trap.is_holding = fault.kills();
    (!fault.kills()).then(|| failure(502, "Server Error"))
}

fn route(hub: &mut Hub, method: &str, path: &str, query: &Parameters, body: &Value) -> Response {
    let (number, rest) = match path.split('/').skip(1).collect::<Vec<_>>()[..] {
        ["user"] if hub.token_owner == ACTIONS => {
            return failure(403, "Resource not accessible by integration");
        }
        ["user"] => return Json(shapes::user(hub, &hub.token_owner)).into_response(),
        ["repos", owner, name] => {
            let found = hub.repositories.get(&format!("{owner}/{name}"));
            return found
                .map_or_else(|| failure(404, "Not Found"), |shape| Json(shape).into_response());
        }
        ["user", id] if id == BOB.id.to_string() => {
            return Json(shapes::user(hub, &BOB)).into_response();
        }
        ["issues"] if method == "POST" => return open(hub, body),
        ["issues"] => return list(hub, query),
        ["issues", "comments"] => return all_comments(hub, path, query),
        ["issues", "comments", id] => {
            let found = hub
                .comment_by_id(id.parse().unwrap())
                .map(|(number, comment)| (number, comment.clone()));
            let shape = found.map(|(number, comment)| shapes::comment(hub, number, &comment));
            return shape
                .map_or_else(|| failure(404, "Not Found"), |shape| Json(shape).into_response());
        }
        ["issues", number] => (number.parse::<usize>().unwrap(), ""),
        ["issues", number, rest] => (number.parse().unwrap(), rest),
        _ => return failure(404, "Not Found"),
    };
    let Some(issue) = hub.issues.get(number - 1) else {
        return failure(404, "Not Found");
    };
    if let Some(status) = issue.gone {
        return failure(
            status,
            if status == 410 { "This issue was deleted" } else { "Moved Permanently" },
        );
    }
    match (method, rest) {
        ("GET", "") => Json(shapes::issue(hub, issue)).into_response(),
        ("PATCH", "") if body["state"].is_null() => {
            hub.change(number as u64).body = body["body"].as_str().map(str::to_owned);
            Json(shapes::issue(hub, &hub.issues[number - 1])).into_response()
        }
        ("PATCH", "") => {
            assert_eq!(body["state"], "closed");
            hub.close(number as u64, &hub.token_owner.clone());
            let issue = &mut hub.issues[number - 1];
            issue.closed = Some(body["state_reason"].as_str().unwrap().to_owned());
            if let Some(labels) = body.get("labels") {
                issue.labels = serde_json::from_value(labels.clone()).unwrap();
            }
            Json(shapes::issue(hub, &hub.issues[number - 1])).into_response()
        }
        ("GET", "events") => {
            let renamed = issue.renamed_at.map(|at| json!({"event": "renamed", "created_at": at}));
            Json(Vec::from_iter(renamed)).into_response()
        }
        ("GET", "comments") => {
            let shown = issue.comments.iter().filter(|comment| comment.lag != Lag::Everywhere);
            comments(hub, path, query, shown.map(|comment| (issue.number, comment)).collect())
        }
        ("POST", "comments") if issue.is_locked => {
            failure(403, "Unable to create comment because issue is locked.")
        }
        ("POST", "comments") if issue.comments.len() >= 2500 => {
            failure(403, "Commenting is disabled on issues with more than 2500 comments")
        }
        ("POST", "comments") => {
            match body["body"].as_str().filter(|text| text.chars().count() <= 65_536) {
                Some(text) => {
                    let comment = hub.add_comment(number as u64, &hub.token_owner.clone(), text);
                    (StatusCode::CREATED, Json(shapes::comment(hub, number as u64, &comment)))
                        .into_response()
                }
                None => failure(422, "Validation Failed"),
            }
        }
        _ => failure(404, "Not Found"),
    }
}

/// What the workflow's token opens starts no run, so the event of the next one stays as it is.
fn open(hub: &mut Hub, body: &Value) -> Response {
    let commented = hub.commented.take();
    let number = hub.open(&hub.token_owner.clone(), body["title"].as_str().unwrap());
    (hub.issue(number).body, hub.commented) = (body["body"].as_str().map(str::to_owned), commented);
    (StatusCode::CREATED, Json(shapes::issue(hub, &hub.issues[number as usize - 1])))
        .into_response()
}

fn all_comments(hub: &Hub, path: &str, query: &Parameters) -> Response {
    let issues = hub.issues.iter().filter(|issue| issue.gone.is_none());
    let all = issues.flat_map(|issue| issue.comments.iter().map(|comment| (issue.number, comment)));
    comments(hub, path, query, all.filter(|(_, comment)| comment.lag == Lag::None).collect())
}

/// Those of these comments that were written or edited since the query's time, by id.
fn comments(
    hub: &Hub,
    path: &str,
    query: &Parameters,
    mut comments: Vec<(u64, &Comment)>,
) -> Response {
    let since = since(query);
    comments.retain(|(_, comment)| Some(comment.updated_at) > since);
    comments.sort_by_key(|(_, comment)| comment.id);
    if query.get("direction").is_some_and(|direction| direction == "desc") {
        comments.reverse();
    }
    page(hub, path, query, comments.len(), |index| {
        shapes::comment(hub, comments[index].0, comments[index].1)
    })
}

/// The lists have only what is later than this, which is the stricter reading of GitHub's schema.
fn since(query: &Parameters) -> Option<Timestamp> {
    query.get("since").map(|since| since.parse().unwrap())
}

fn list(hub: &Hub, query: &Parameters) -> Response {
    let (since, has_closed) =
        (since(query), query.get("state").is_some_and(|state| state == "all"));
    let is_listed = |issue: &&super::Issue| {
        issue.listed.unwrap_or((has_closed || issue.closed.is_none()) && issue.gone.is_none())
            && Some(issue.updated_at()) > since
    };
    let mut listed: Vec<_> = hub.issues.iter().filter(is_listed).collect();
    if query.get("sort").is_some_and(|sort| sort == "updated") {
        listed.sort_by_key(|issue| issue.updated_at());
    }
    if query.get("direction").is_none_or(|direction| direction != "asc") {
        listed.reverse();
    }
    let as_listed = |index: usize| {
        let mut shape = shapes::issue(hub, listed[index]);
        // A lagging list shows an issue as it was before it was answered.
        if listed[index].listed.is_some() {
            (shape["state"], shape["comments"]) = ("open".into(), 0.into());
        }
        shape
    };
    page(hub, "/issues", query, listed.len(), as_listed)
}

fn page(
    hub: &Hub,
    path: &str,
    query: &Parameters,
    total: usize,
    item: impl Fn(usize) -> Value,
) -> Response {
    let number = |name, usual| query.get(name).map_or(usual, |text: &String| text.parse().unwrap());
    let (size, page): (usize, usize) = (number("per_page", 30).min(100), number("page", 1));
    let mut response =
        Json((0..total).skip((page - 1) * size).take(size).map(item).collect::<Value>())
            .into_response();
    if page * size < total {
        let kept = query.iter().filter(|(name, _)| *name != "page");
        let kept: Vec<_> = kept.map(|(name, value)| format!("{name}={value}")).collect();
        let url =
            format!("{}/repositories/{}{path}?{}", hub.url, hub.repository_id, kept.join("&"));
        let links = format!(
            r#"<{url}&page={}>; rel="last", <{url}&page={}>; rel="next""#,
            total.div_ceil(size),
            page + 1
        );
        response.headers_mut().insert("link", links.parse().unwrap());
    }
    response
}

pub fn failure(status: u16, message: &str) -> Response {
    let body = json!({ "message": message, "documentation_url": "https://docs.github.com/rest", "status": status.to_string() });
    (StatusCode::from_u16(status).unwrap(), Json(body)).into_response()
}
