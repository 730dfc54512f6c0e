//! Taking a player's name and id out of what is stored.
//!
//! A stand-in takes their place, so every game can still be replayed and every total still follows
//! from the games. Players are found in the stored form of a record, where each is an object with a
//! `login` and an `id`. A place that comes to hold a player later therefore cannot be missed.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::{Finished, Player, UserId};

/// One player's replacement by a stand-in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forgetting {
    pub player: Player,
    pub(super) stand_in: Player,
    /// The newest finished game at the time. The player may have come back to play later ones.
    pub(super) last_replay: u32,
    /// The stored games that the player is in. Format 2 did not say, and meant all of them.
    #[serde(default)]
    pub replays: Option<Vec<u32>>,
}

impl Forgetting {
    /// Puts the stand-in in the player's place throughout a record, and says whether they were in it.
    pub fn apply<T: Serialize + DeserializeOwned>(&self, record: &mut T) -> bool {
        let (mut stored, mut was_there) = (stored_form(record), false);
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

    pub fn apply_to_games(&self, games: &mut [Finished]) {
        for game in games.iter_mut().filter(|game| game.replay <= self.last_replay) {
            self.apply(game);
        }
    }
}

/// Every player that a record holds, once for each place.
pub fn players_in(record: &impl Serialize) -> Vec<Player> {
    let mut players = Vec::new();
    visit_players(&mut stored_form(record), &mut |player, _| players.push(player));
    players
}

fn stored_form(record: &impl Serialize) -> Value {
    serde_json::to_value(record).expect("stored types have only string keys")
}

fn visit_players(value: &mut Value, visit: &mut impl FnMut(Player, &mut Map<String, Value>)) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| visit_players(item, visit)),
        Value::Object(fields) => {
            if let Some((Value::String(login), id)) = fields.get("login").zip(fields.get("id")) {
                visit(Player { login: login.clone(), id: id.as_i64().map(UserId) }, fields);
            }
            fields.values_mut().for_each(|field| visit_players(field, visit));
        }
        _ => {}
    }
}
