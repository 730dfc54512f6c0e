//! Upgrades format 1 to format 2.
//!
//! Most of what format 2 adds is optional, and so needs no step here. The outbox changes shape: its
//! reports now hold lists of shots. The outbox also records the issue in which each live duel and
//! open challenge began, and that issue becomes the thread of the duel or challenge.

use serde_json::{Map, Value, json};

pub fn upgrade(stored: &mut Value) {
    let Some(outbox) = stored.pointer_mut("/state/ledger/outbox").and_then(Value::as_array_mut)
    else {
        return;
    };
    for entry in outbox.iter_mut() {
        upgrade_report(entry);
    }
    let outbox = outbox.clone();
    add_threads(stored, "/state/duels/live", |duel| {
        let began = outbox.iter().rposition(|entry| {
            entry["ruling"]["duel"]["event"]["began"]["duel"] == duel["number"]
        })?;
        let is_between_people = duel["sides"][1]["person"].is_object();
        if is_between_people
            && let Some(challenge) = last_challenge(&outbox[..began], &duel["sides"][0]["person"])
        {
            return Some(challenge);
        }
        outbox.get(began)
    });
    add_threads(stored, "/state/duels/challenges", |challenge| {
        last_challenge(&outbox, &challenge["player"])
    });
}

/// Returns the last outbox entry in which `player` issued a challenge.
fn last_challenge<'a>(outbox: &'a [Value], player: &Value) -> Option<&'a Value> {
    outbox.iter().rfind(|entry| {
        entry["ruling"]["duel"]["event"]["challenged"].is_object() && entry["player"] == *player
    })
}

/// Rewrites the shots and the refusal of one outbox entry in the shape of format 2.
fn upgrade_report(entry: &mut Value) {
    if let Some(fired) = object_at(entry, "/ruling/fired") {
        wrap_shot_in_list(fired);
    }
    if let Some(fired) = object_at(entry, "/ruling/duel/event/fired") {
        wrap_shot_in_list(fired);
        for answer in fired.get_mut("answers").and_then(Value::as_array_mut).into_iter().flatten() {
            *answer = json!({"cell": answer[0], "effect": answer[1]});
        }
    }
    if let Some(refusal) = entry.pointer_mut("/ruling/refused/duel")
        && refusal["no_duel"].is_object()
    {
        *refusal = "no_duel".into();
    }
}

/// Replaces the fields of a single shot with a `shots` list that holds that shot.
fn wrap_shot_in_list(fired: &mut Map<String, Value>) {
    let [cell, effect, odds] = ["cell", "effect", "odds"].map(|key| fired.remove(key));
    fired.insert("shots".to_owned(), json!([{"cell": cell, "effect": effect, "odds": odds}]));
}

/// Sets `thread` on each duel or challenge in the array at the JSON pointer `list`. The thread is
/// the issue of the outbox entry that `began_in` returns. An item whose entry is gone gets no
/// thread.
fn add_threads<'a>(stored: &mut Value, list: &str, began_in: impl Fn(&Value) -> Option<&'a Value>) {
    for item in stored.pointer_mut(list).and_then(Value::as_array_mut).into_iter().flatten() {
        if let (Some(entry), Some(item)) = (began_in(item), item.as_object_mut()) {
            item.insert("thread".to_owned(), entry["issue"].clone());
        }
    }
}

fn object_at<'a>(value: &'a mut Value, path: &str) -> Option<&'a mut Map<String, Value>> {
    value.pointer_mut(path)?.as_object_mut()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_duel_between_people_takes_the_thread_of_its_challenge() {
        let [alice, bob] = ["alice", "bob"].map(|login| json!({"login": login}));
        let entry = |issue: u64, player: &Value, event: Value| json!({"issue": issue, "player": player, "ruling": {"duel": {"event": event}}});
        let outbox = [
            entry(1, &alice, json!({"challenged": {}})),
            entry(2, &bob, json!({"began": {"duel": 7}})),
        ];
        let duel = json!({"number": 7, "sides": [{"person": alice}, {"person": bob}]});
        let mut stored =
            json!({"state": {"ledger": {"outbox": outbox}, "duels": {"live": [duel]}}});
        upgrade(&mut stored);
        assert_eq!(stored["state"]["duels"]["live"][0]["thread"], 1);
    }
}
