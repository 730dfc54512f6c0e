//! Upgrades format 2 to format 3, which replaces the ledger inside the state with an inbox beside
//! it.
//!
//! Format 2 did not save decisions that changed nothing, such as refusals. So the inbox is marked
//! as not up to date, and its first reading uses the bot's own replies as the record of those
//! decisions.

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

/// How far the upgrade moves stored times back. Format 2 remembered a comment for a day, and a day
/// is also allowed for error in the clocks of the runners that wrote its times.
const DAY: SignedDuration = SignedDuration::from_hours(24);

pub fn upgrade(stored: &mut Value) {
    let state = stored.get_mut("state").and_then(Value::as_object_mut);
    let Some(ledger) = state.and_then(|state| state.remove("ledger")) else { return };
    let state = &stored["state"];
    let log = &ledger["comments"];
    let current = json!({"game": state["round"]["number"]});
    let outbox: Vec<_> =
        items(&ledger["outbox"]).filter_map(|entry| upgrade_entry(entry, &current)).collect();
    let remembered = a_day_before(&log["since"]);
    let began = time(&log["began"]);
    let cursors = remembered.zip(began).map(|(remembered, began)| {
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

/// Returns the upgraded form of an outbox entry, which names the game that its reply shows. Returns
/// `None` if the entry is not an object.
fn upgrade_entry(old: &Value, current: &Value) -> Option<Value> {
    let ruling = &old["ruling"];
    let mut entry = old.as_object()?.clone();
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

/// Returns the threads that are known to have shown a game in progress. Any other thread will be
/// shown its board again.
fn threads(state: &Value, outbox: &[Value], current: &Value) -> Vec<Value> {
    let duels = &state["duels"];
    let has_shown_the_current_game = |entry: &&Value| {
        let fired = &entry["ruling"]["fired"];
        let shown =
            fired["game"].as_u64().map(|game| game.saturating_add(fired["replay"].is_u64().into()));
        entry["origin"] == *current || (shown.is_some() && shown == current["game"].as_u64())
    };

    // Pairs of an issue and the game that it showed. The first pair for each issue is used.
    let mut known = Vec::new();
    for duel in items(&duels["live"]) {
        known.push((&duel["thread"], json!({"duel": duel["number"]})));
    }
    for challenge in items(&duels["challenges"]) {
        known.push((&challenge["thread"], json!({"challenge": challenge["thread"]})));
    }
    for entry in outbox.iter().rev() {
        if entry["shows"]["duel"].is_u64() {
            known.push((&entry["issue"], entry["shows"].clone()));
        }
    }
    for shot in items(&state["round"]["shots"]) {
        known.push((&shot["issue"], current.clone()));
    }
    for entry in outbox.iter().filter(has_shown_the_current_game) {
        known.push((&entry["issue"], current.clone()));
    }

    let mut threads: Vec<Value> = Vec::new();
    for (issue, mut thread) in known {
        if issue.is_u64() && threads.iter().all(|earlier| earlier["issue"] != *issue) {
            thread["issue"] = issue.clone();
            threads.push(thread);
        }
    }
    threads
}

/// Returns the elements of a JSON array, or nothing if the value is not an array.
fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn time(value: &Value) -> Option<Timestamp> {
    value.as_str()?.parse().ok()
}

fn a_day_before(value: &Value) -> Option<Timestamp> {
    time(value)?.checked_sub(DAY).ok()
}
