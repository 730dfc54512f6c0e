//! Saves the games under way when the server stops, and resumes them at its next start.

use super::{Contender, Lobby, Output, Presence, Save, Unfinished};

impl Lobby {
    /// Calls off every challenge and saves every game under way. The lobby must not be given any
    /// request or answer afterwards.
    pub fn close(&mut self) {
        for who in self.members.keys().cloned().collect::<Vec<_>>() {
            self.withdraw_challenge(&who, false);
        }
        let games = self.rooms.values().map(|room| &room.game).filter(|game| game.ending.is_none());
        let unfinished = games.map(|game| game.to_unfinished()).collect();
        self.outputs.push(Output::Save(Save::Unfinished(unfinished)));
        // Otherwise each player would be told that the other has lost the connection.
        self.clients.clear();
    }

    /// Resumes saved games, as if their players had all dropped just now. Returns the games that
    /// are called off because their fleets or shots break their rules.
    pub fn resume<'a>(&mut self, games: &'a [Unfinished]) -> Vec<&'a Unfinished> {
        let mut damaged = Vec::new();
        for saved in games {
            let Some(game) = saved.resumed() else {
                damaged.push(saved);
                continue;
            };
            for side in &game.sides {
                if let Contender::Person(name) = side {
                    self.add_member(name, Presence::Dropped(self.now));
                }
            }
            let id = self.open_room(game);
            self.advance_game(id);
            // Run the computer's shots here. There is no connection to run them, and nobody is
            // connected yet who could be delayed.
            while let Some(Output::Work(job)) =
                self.outputs.pop_if(|last| matches!(last, Output::Work(_)))
            {
                self.answer(job.run());
            }
        }
        damaged
    }
}
