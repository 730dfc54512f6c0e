//! From format 2 to format 3, in which the state's ledger has become an inbox beside it.
//!
//! Format 2 did not save what changed nothing, such as a refusal. So the inbox is marked as not up to
//! date, and its first reading takes the bot's own replies as the record of those.

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

/// For how long format 2 remembered a comment. Its runners' clocks are given as much.
const DAY: SignedDuration = SignedDuration::from_hours(24);

pub fn upgrade(stored: &mut Value) {
    let state = stored.get_mut("state").and_then(Value::as_object_mut);
    let Some(ledger) = state.and_then(|state| state.remove("ledger")) else { return };
    let (state, log) = (&stored["state"], &ledger["comments"]);
    let current = json!({"game": state["round"]["number"]});
    let outbox: Vec<_> =
        items(&ledger["outbox"]).filter_map(|entry| entry_of(entry, &current)).collect();
    let cursors =
        a_day_before(&log["since"]).zip(time(&log["began"])).map(|(remembered, began)| {
            let start = remembered.max(began);
            json!({"issues": Timestamp::UNIX_EPOCH, "comments": start, "remembered_from": start})
        });
    let mut recent: Vec<_> =
        items(&log["handled"]).map(|post| json!({"comment": post[0], "at": post[1]})).collect();
    recent.sort_by_key(|post| time(&post["at"]));
    stored["inbox"] = json!({
        "repository": ledger["repository"], "cursors": cursors, "is_up_to_date": false,
        "handled": ledger["handled"], "unclosed": [], "recent": recent,
        "threads": threads(state, &outbox, &current), "outbox": outbox,
    });
}

/// An entry of the outbox, with the game that its reply shows.
fn entry_of(old: &Value, current: &Value) -> Option<Value> {
    let (ruling, mut entry) = (&old["ruling"], old.as_object()?.clone());
    let event = ruling["duel"]["event"].as_object().and_then(|event| event.values().next());
    let shows = match event.unwrap_or(&Value::Null) {
        event if event["duel"].is_u64() => json!({"duel": event["duel"]}),
        event if event["thread"].is_u64() => json!({"challenge": event["thread"]}),
        _ if *ruling == "install" || *ruling == "forgotten" => Value::Null,
        _ if old["comment"].is_u64() && old["origin"].is_object() => old["origin"].clone(),
        _ => current.clone(),
    };
    entry.insert("shows".to_owned(), shows);
    entry.insert("at".to_owned(), json!(a_day_before(&old["at"])));
    Some(entry.into())
}

/// The threads that are known to have shown a game under way. Any other is shown its board again.
fn threads(state: &Value, outbox: &[Value], current: &Value) -> Vec<Value> {
    let duels = &state["duels"];
    let has_shown_the_current_game = |entry: &&Value| {
        let fired = &entry["ruling"]["fired"];
        let shown =
            fired["game"].as_u64().map(|game| game.saturating_add(fired["replay"].is_u64().into()));
        entry["origin"] == *current || (shown.is_some() && shown == current["game"].as_u64())
    };
    let of_duels = outbox.iter().filter(|entry| entry["shows"]["duel"].is_u64());
    let shared =
        items(&state["round"]["shots"]).chain(outbox.iter().filter(has_shown_the_current_game));
    let known = (items(&duels["live"])
        .map(|duel| (&duel["thread"], json!({"duel": duel["number"]}))))
    .chain(
        items(&duels["challenges"])
            .map(|open| (&open["thread"], json!({"challenge": open["thread"]}))),
    )
    .chain(of_duels.rev().map(|entry| (&entry["issue"], entry["shows"].clone())))
    .chain(shared.map(|post| (&post["issue"], current.clone())));
    let mut threads: Vec<Value> = Vec::new();
    for (issue, mut thread) in known {
        if issue.is_u64() && threads.iter().all(|earlier| earlier["issue"] != *issue) {
            thread["issue"] = issue.clone();
            threads.push(thread);
        }
    }
    threads
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn time(value: &Value) -> Option<Timestamp> {
    value.as_str()?.parse().ok()
}

fn a_day_before(value: &Value) -> Option<Timestamp> {
    time(value)?.checked_sub(DAY).ok()
}
