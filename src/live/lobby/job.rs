//! The engine's slow work, which the lobby hands to its caller so that other players do not wait
//! for it.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{ClientId, Event, GameId, Refusal};
use crate::{
    engine::{Level, Odds},
    game::{Cell, Sight},
};

/// A task for the engine, with all that it needs to run on another thread.
pub struct Job {
    pub(super) task: Task,
    pub(super) sight: Sight,
    pub(super) seed: u64,
}

#[derive(Clone, Copy)]
pub(super) enum Task {
    /// Choose the computer's next shot in this game.
    Aim(GameId, Level),
    Hint(ClientId),
    Odds(ClientId),
}

/// The result of a [`Job`], which the caller passes to [`Lobby::answer`](super::Lobby::answer).
pub enum Answer {
    /// The computer fires at this cell, or resigns if it found none.
    Shot(GameId, Option<Cell>),
    /// This client gets its hint or its odds, or a refusal.
    Advice(ClientId, Event),
}

impl Job {
    /// Does the work, which may be slow, and returns the result.
    pub fn run(self) -> Answer {
        let Self { task, sight, seed } = self;
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let advice = |client, event: Option<Event>| {
            Answer::Advice(client, event.unwrap_or(Event::Refused(Refusal::BoardTooCrowded)))
        };
        match task {
            Task::Aim(id, level) => Answer::Shot(id, level.aim(&sight, rng)),
            Task::Hint(client) => {
                let cell = Level::Hard.aim(&sight, rng);
                let odds = Odds::of(&sight, rng).ok();
                let hint = cell
                    .map(|cell| Event::Hint { cell, chance: odds.map(|odds| odds.chance(cell)) });
                advice(client, hint)
            }
            Task::Odds(client) => {
                let odds = Odds::of(&sight, rng).ok();
                advice(client, odds.map(|odds| Event::Odds(sight, Box::new(odds))))
            }
        }
    }
}
