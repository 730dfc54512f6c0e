//! A player's profile, which outlasts their connection. Its serde form is a stored format.

use jiff::{Timestamp, civil::Date, tz::Offset};
use serde::{Deserialize, Serialize};

use super::{Contender, Ending, code, live_game::LiveGame};
use crate::{art::Style, game::Side};

/// How many finished games a profile keeps.
pub const MAX_KEPT_GAMES: u64 = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub name: String,
    /// The SHA-256 of the code that proves who owns the name. The code itself is never stored.
    #[serde(rename = "lock")]
    code_hash: String,
    /// The player's colours, or `None` for plain text.
    pub theme: Option<Style>,
    /// Whether boards replace what is on the player's screen, over `nc`.
    #[serde(default)]
    pub redraws: bool,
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
    /// The day on which the game ended, in UTC, or `None` if the game was stored without a date.
    #[serde(default)]
    pub date: Option<Date>,
    /// When the game ended, so that a browser can show the date in the player's time zone. It is
    /// stored from format 3 on.
    #[serde(default)]
    pub ended: Option<Timestamp>,
}

impl Profile {
    pub(super) fn new(name: &str, code: &str) -> Self {
        Self {
            name: name.to_owned(),
            code_hash: code::hash(code),
            theme: None,
            redraws: false,
            won: 0,
            lost: 0,
            best: None,
            games: Vec::new(),
        }
    }

    pub(super) fn has_code(&self, code: &str) -> bool {
        code::hash(code) == self.code_hash
    }

    pub(super) fn set_code(&mut self, code: &str) {
        self.code_hash = code::hash(code);
    }

    /// Adds a finished game, and returns the number that it is given.
    pub(super) fn record_game(&mut self, game: Summary) -> u64 {
        let ranked_result = if game.ranked { game.won } else { None };
        match (&game.rival, ranked_result) {
            (_, None) | (Contender::Nobody, Some(false)) => {}
            (Contender::Nobody, Some(true)) => {
                self.best = Some(self.best.map_or(game.shots, |best| best.min(game.shots)))
            }
            (_, Some(true)) => self.won += 1,
            (_, Some(false)) => self.lost += 1,
        }
        let number = self.games.first().map_or(0, |game| game.number) + 1;
        self.games.insert(0, Summary { number, ..game });
        self.games.truncate(MAX_KEPT_GAMES as usize);
        number
    }
}

impl Summary {
    /// Returns the summary of a finished game for the player of this side. Its number is 0 until
    /// the game is recorded.
    pub(super) fn of(game: &LiveGame, side: Side, ended: Option<Timestamp>) -> Self {
        Self {
            number: 0,
            rival: game.sides[side.other().index()].clone(),
            won: game.ending.and_then(Ending::winner).map(|winner| winner == side),
            shots: game.battle.sight(side).shots().len(),
            ranked: game.is_ranked,
            date: ended.map(|ended| Offset::UTC.to_datetime(ended).date()),
            ended,
        }
    }
}
