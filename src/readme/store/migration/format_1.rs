//! From format 1 to format 2.
//!
//! Most of what format 2 adds is optional, and so needs no step here. What changes shape is the
//! outbox, whose reports now hold lists of shots. The outbox also tells which issues the duels under
//! way and the open challenges began in, and those become their threads.

use serde_json::{Map, Value, json};

pub fn upgrade(stored: &mut Value) {
    if let Some(outbox) = stored.pointer_mut("/state/ledger/outbox").and_then(Value::as_array_mut) {
        outbox.iter_mut().for_each(upgrade_report);
        let outbox = outbox.clone();
        add_threads(stored, "/state/duels/live", |duel| {
            let began = outbox.iter().rposition(|entry| {
                entry["ruling"]["duel"]["event"]["began"]["duel"] == duel["number"]
            })?;
            let is_between_people = duel["sides"][1]["person"].is_object();
            let challenge = last_challenge(&outbox[..began], &duel["sides"][0]["person"]);
            challenge.filter(|_| is_between_people).or(outbox.get(began))
        });
        add_threads(stored, "/state/duels/challenges", |challenge| {
            last_challenge(&outbox, &challenge["player"])
        });
    }
}

fn last_challenge<'a>(outbox: &'a [Value], player: &Value) -> Option<&'a Value> {
    outbox.iter().rfind(|entry| {
        entry["ruling"]["duel"]["event"]["challenged"].is_object() && entry["player"] == *player
    })
}

fn upgrade_report(entry: &mut Value) {
    if let Some(fired) = object_at(entry, "/ruling/fired") {
        list_the_shot(fired);
    }
    if let Some(fired) = object_at(entry, "/ruling/duel/event/fired") {
        list_the_shot(fired);
        for answer in fired.get_mut("answers").and_then(Value::as_array_mut).into_iter().flatten() {
            *answer = json!({"cell": answer[0], "effect": answer[1]});
        }
    }
    if let Some(refusal) =
        entry.pointer_mut("/ruling/refused/duel").filter(|refusal| refusal["no_duel"].is_object())
    {
        *refusal = "no_duel".into();
    }
}

/// Turns the fields of one shot into a list of one.
fn list_the_shot(fired: &mut Map<String, Value>) {
    let [cell, effect, odds] = ["cell", "effect", "odds"].map(|key| fired.remove(key));
    fired.insert("shots".to_owned(), json!([{"cell": cell, "effect": effect, "odds": odds}]));
}

/// Gives each duel or challenge in a list the issue of the outbox entry that began it, if that is left.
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
