//! A player's profile, which outlasts their connection. Its serde form is a stored format.

use rand::{Rng, seq::IndexedRandom};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Contender, Ending, live_game::LiveGame};
use crate::{art::ThemeName, game::Side};

/// How many finished games a profile keeps.
pub const MAX_KEPT_GAMES: u64 = 20;

/// The characters that a code is made of, which leave out those that look alike. The twelve
/// characters of a code hold 59 bits.
const CODE_LETTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub name: String,
    /// The SHA-256 of the code that proves who owns the name. The code itself is never stored.
    #[serde(rename = "lock")]
    code_hash: String,
    /// The player's colours, or `None` for plain text.
    pub theme: Option<ThemeName>,
    pub won: u64,
    pub lost: u64,
    /// The fewest shots in which the player has won a ranked solo game.
    pub best: Option<usize>,
    /// The player's latest finished games, newest first.
    pub games: Vec<Summary>,
}

/// One finished game, as a profile lists it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// The game's place among this player's games, counted from 1.
    pub number: u64,
    pub rival: Contender,
    /// Whether the player won, or `None` if the game was called off.
    pub won: Option<bool>,
    /// How many shots this player fired.
    pub shots: usize,
    pub ranked: bool,
}

impl Profile {
    /// Returns a new profile and its code, which cannot be recovered from the profile.
    pub(super) fn new(name: &str, rng: &mut impl Rng) -> (Self, String) {
        let mut group = || -> String {
            (0..4)
                .filter_map(|_| CODE_LETTERS.choose(rng))
                .map(|&letter| char::from(letter))
                .collect()
        };
        let code = [group(), group(), group()].join("-");
        let (name, code_hash) = (name.to_owned(), hash_code(&code));
        (
            Self { name, code_hash, theme: None, won: 0, lost: 0, best: None, games: Vec::new() },
            code,
        )
    }

    pub(super) fn has_code(&self, code: &str) -> bool {
        hash_code(code) == self.code_hash
    }

    /// Adds a finished game that the player played on this side, and returns the game's number.
    pub(super) fn record_game(&mut self, game: &LiveGame, side: Side) -> u64 {
        let won = game.ending.and_then(Ending::winner).map(|winner| winner == side);
        let rival = game.sides[side.other().index()].clone();
        let shots = game.battle.sight(side).shots().len();
        match (&rival, won.filter(|_| game.is_ranked)) {
            (_, None) | (Contender::Nobody, Some(false)) => {}
            (Contender::Nobody, Some(true)) => {
                self.best = Some(self.best.map_or(shots, |best| best.min(shots)))
            }
            (_, Some(true)) => self.won += 1,
            (_, Some(false)) => self.lost += 1,
        }
        let number = self.games.first().map_or(0, |game| game.number) + 1;
        self.games.insert(0, Summary { number, rival, won, shots, ranked: game.is_ranked });
        self.games.truncate(MAX_KEPT_GAMES as usize);
        number
    }
}

/// Hashes a code's letters and digits in lower case, so that case and dashes do not matter.
fn hash_code(code: &str) -> String {
    let letters: String = code.to_lowercase().chars().filter(char::is_ascii_alphanumeric).collect();
    Sha256::digest(letters).iter().map(|byte| format!("{byte:02x}")).collect()
}
