//! The fake's JSON, with every field that GitHub's schema requires.

use serde_json::{Value, json};

use super::{Comment, Hub, Issue, User};

pub fn user(hub: &Hub, user: &User) -> Value {
    let url = format!("{}/user/{}", hub.url, user.id);
    let mut shape = json!({
        "login": user.login, "id": user.id, "node_id": format!("U_{}", user.id), "gravatar_id": "",
        "type": if user.login.ends_with("[bot]") { "Bot" } else { "User" }, "site_admin": false,
        "url": url,
    });
    let links = "avatar html followers following gists starred subscriptions organizations repos events received_events";
    for link in links.split(' ') {
        shape[format!("{link}_url")] = format!("{url}/{link}").into();
    }
    shape
}

pub fn issue(hub: &Hub, issue: &Issue) -> Value {
    let repository = format!("{}/repos/{}", hub.url, hub.repository);
    let url = format!("{repository}/issues/{}", issue.number);
    let time = issue.created_at.strftime("%FT%TZ").to_string();
    let mut shape = json!({
        "id": 9000 + issue.number, "node_id": format!("I_{}", issue.number), "number": issue.number,
        "title": issue.title, "body": issue.body, "user": issue.user.as_ref().map(|author| user(hub, author)),
        "state": if issue.closed.is_some() { "closed" } else { "open" },
        "state_reason": issue.closed.as_deref().or(issue.was_reopened.then_some("reopened")),
        "closed_by": issue.closed_by.as_ref().map(|closer| user(hub, closer)),
        "locked": issue.is_locked, "comments": issue.comments.len(), "author_association": "NONE",
        "labels": Vec::from_iter(issue.labels.iter().map(|name| json!({ "name": name }))),
        "assignee": null, "assignees": [], "milestone": null,
        "created_at": time, "updated_at": issue.updated_at(), "closed_at": issue.closed.as_ref().map(|_| &time),
        "url": url, "html_url": url, "repository_url": repository, "labels_url": format!("{url}/labels"),
        "comments_url": format!("{url}/comments"), "events_url": format!("{url}/events"),
    });
    if issue.is_pull_request {
        shape["pull_request"] =
            json!({ "url": url, "html_url": url, "diff_url": url, "patch_url": url });
    }
    shape
}

pub fn comment(hub: &Hub, number: u64, comment: &Comment) -> Value {
    let issues = format!("{}/repos/{}/issues", hub.url, hub.repository);
    let url = format!("{issues}/comments/{}", comment.id);
    json!({
        "id": comment.id, "node_id": format!("IC_{}", comment.id), "body": comment.body,
        "user": user(hub, &comment.author), "author_association": "NONE",
        "created_at": comment.created_at, "updated_at": comment.updated_at,
        "url": url, "html_url": url, "issue_url": format!("{issues}/{number}"),
    })
}

/// The payload of a new comment.
pub fn comment_event(hub: &Hub, number: u64, written: &Comment) -> Value {
    let mut event = event(hub, None);
    event["action"] = "created".into();
    event["issue"] = issue(hub, &hub.issues[number as usize - 1]);
    event["comment"] = comment(hub, number, written);
    event
}

/// The payload of an opened issue, or without one of `workflow_dispatch`.
pub fn event(hub: &Hub, number: Option<u64>) -> Value {
    let mut event = json!({
        "repository": { "id": hub.repository_id, "full_name": hub.repository, "default_branch": "main", "has_issues": true },
    });
    if let Some(number) = number {
        event["action"] = "opened".into();
        event["issue"] = issue(hub, &hub.issues[number as usize - 1]);
        event["issue"]["state"] = "open".into();
    }
    event
}

#[test]
fn they_satisfy_octocrabs_strict_types() {
    let github = super::FakeGitHub::start();
    let mut hub = github.hub();
    let number = hub.open(&super::ALICE, "a title");
    hub.comment(number, &super::ACTIONS, "a reply");
    hub.issue(number).is_pull_request = true;

    let strict: octocrab::models::issues::Issue =
        serde_json::from_value(issue(&hub, &hub.issues[0])).unwrap();
    assert_eq!(strict.user.login, "alice-demo");
    let strict: octocrab::models::issues::Comment =
        serde_json::from_value(comment(&hub, number, &hub.issues[0].comments[0])).unwrap();
    assert_eq!(strict.body.as_deref(), Some("a reply"));
}
