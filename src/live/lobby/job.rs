//! The engine's work, which the lobby hands out so that nobody else has to wait for it.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{ClientId, Event, GameId, Refusal};
use crate::{
    engine::{Level, Odds},
    game::{Cell, Sight},
};

pub struct Job {
    pub(super) task: Task,
    pub(super) sight: Sight,
    pub(super) seed: u64,
}

#[derive(Clone, Copy)]
pub(super) enum Task {
    Aim(GameId, Level),
    Hint(ClientId),
    Odds(ClientId),
}

/// To be given back to the lobby.
pub enum Answer {
    Shot(GameId, Option<Cell>),
    Advice(ClientId, Event),
}

impl Job {
    pub fn run(self) -> Answer {
        let Self { task, sight, seed } = self;
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let advice = |client, event: Option<Event>| {
            Answer::Advice(client, event.unwrap_or(Event::Refused(Refusal::BoardTooCrowded)))
        };
        match task {
            Task::Aim(id, level) => Answer::Shot(id, level.aim(&sight, rng)),
            Task::Hint(client) => {
                let (cell, odds) = (Level::Hard.aim(&sight, rng), Odds::of(&sight, rng).ok());
                advice(
                    client,
                    cell.map(|cell| Event::Hint {
                        cell,
                        chance: odds.map(|odds| odds.chance(cell)),
                    }),
                )
            }
            Task::Odds(client) => {
                let odds = Odds::of(&sight, rng).ok();
                advice(client, odds.map(|odds| Event::Odds(sight, Box::new(odds))))
            }
        }
    }
}
