//! Removes a player's login and id from the stored records.
//!
//! An anonymous stand-in replaces the player, so every game can still be replayed and every total
//! still follows from the games. Players are found in a record's JSON form, where each player is an
//! object with a `login` and an `id`. A field that is added later therefore cannot be missed.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::{Finished, Player, UserId};

/// The replacement of one player by an anonymous stand-in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forgetting {
    pub player: Player,
    pub(super) stand_in: Player,
    /// The replay number of the newest finished game when the player was forgotten. Later games are
    /// left unchanged, because the player may have come back to play them.
    pub(super) last_replay: u32,
    /// The replay numbers of the stored games that the player is in. `None` means all games,
    /// because format 2 did not store this list.
    #[serde(default)]
    pub replays: Option<Vec<u32>>,
}

impl Forgetting {
    /// Replaces the player with the stand-in throughout a record. Returns `true` if the player was
    /// in the record.
    pub fn apply<T: Serialize + DeserializeOwned>(&self, record: &mut T) -> bool {
        let mut stored = stored_form(record);
        let mut was_there = false;
        visit_players(&mut stored, &mut |player, fields| {
            if player.is(&self.player) {
                fields.insert("login".to_owned(), self.stand_in.login.as_str().into());
                fields.insert("id".to_owned(), self.stand_in.id.map(|UserId(id)| id).into());
                was_there = true;
            }
        });
        if was_there {
            *record = serde_json::from_value(stored).expect("only names and ids have changed");
        }
        was_there
    }

    /// Replaces the player in each of these games that had finished when the player was forgotten.
    pub fn apply_to_games(&self, games: &mut [Finished]) {
        for game in games.iter_mut().filter(|game| game.replay <= self.last_replay) {
            self.apply(game);
        }
    }
}

/// Returns every player in a record, once for each occurrence.
pub fn players_in(record: &impl Serialize) -> Vec<Player> {
    let mut players = Vec::new();
    visit_players(&mut stored_form(record), &mut |player, _| players.push(player));
    players
}

fn stored_form(record: &impl Serialize) -> Value {
    serde_json::to_value(record).expect("stored types have only string keys")
}

/// Calls `visit` for every JSON object in `value` that has a `login` and an `id`.
fn visit_players(value: &mut Value, visit: &mut impl FnMut(Player, &mut Map<String, Value>)) {
    match value {
        Value::Array(items) => {
            for item in items {
                visit_players(item, visit);
            }
        }
        Value::Object(fields) => {
            if let Some((Value::String(login), id)) = fields.get("login").zip(fields.get("id")) {
                visit(Player { login: login.clone(), id: id.as_i64().map(UserId) }, fields);
            }
            for field in fields.values_mut() {
                visit_players(field, visit);
            }
        }
        _ => {}
    }
}
