//! Carries the games under way from a stop of the server to its next start.

use super::{Contender, Lobby, Output, Presence, Save, Unfinished};

impl Lobby {
    /// Calls off every challenge and saves every game under way. The lobby must be given nothing more
    /// afterwards.
    pub fn close(&mut self) {
        for who in self.members.keys().cloned().collect::<Vec<_>>() {
            self.withdraw(&who, false);
        }
        let games = self.rooms.values().map(|room| &room.game).filter(|game| game.ending.is_none());
        self.outputs
            .push(Output::Save(Save::Unfinished(games.map(|game| game.to_unfinished()).collect())));
        // Or each player would be told that the other has lost the connection.
        self.clients.clear();
    }

    /// Resumes saved games, as if their players had all dropped just now. Returns the games that are
    /// called off because their fleets or shots break their rules.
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
            self.go_on(id);
            // No connection is there to run the computer's shots, and nobody is kept waiting yet.
            while let Some(Output::Work(job)) =
                self.outputs.pop_if(|last| matches!(last, Output::Work(_)))
            {
                self.answer(job.run());
            }
        }
        damaged
    }
}
