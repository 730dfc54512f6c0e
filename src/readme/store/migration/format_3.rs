//! Upgrades format 3 to format 4. Format 4 adds the revision, and merges the mistakes for extra
//! text after a command's word into one `after_word` mistake.

use serde_json::{Value, json};

use crate::readme::store::Revision;

pub fn upgrade(stored: &mut Value) {
    // Only `state.json` has a revision of this kind. It is the file with leaders or a link.
    if stored.get("leaders").or(stored.get("mongodb")).is_some() {
        stored["revision"] = json!(Revision::MIGRATED);
    }
    let outbox = stored.pointer_mut("/inbox/outbox").and_then(Value::as_array_mut);
    for entry in outbox.into_iter().flatten() {
        if let Some(mistake) = entry.pointer_mut("/ruling/refused/unclear")
            && let Some(word) = mistake.as_str().and_then(|name| name.strip_prefix("after_"))
        {
            *mistake = json!({ "after_word": word });
        }
    }
}
