//! Runs a game in the terminal. The game is a lobby with one guest, and needs no thread or socket.

use std::{
    io::{self, Write},
    sync::Arc,
};

use anyhow::Context;

use super::{
    Keyboard, Records,
    dialogue::{Action, Dialogue, Mode},
    read_fleet_file,
};
use crate::{
    art::{Style, sanitise_line},
    input_file,
    live::lobby::{Change, ClientId, Event, Lobby, Output, Request},
};

const GUEST: ClientId = ClientId(0);

/// How output is drawn.
#[derive(Clone, Copy)]
pub enum Screen {
    /// Text has no control codes, as a pipe or `NO_COLOR` requires.
    Plain,
    /// Boards have this theme's colours, and the screen is cleared before each is drawn.
    Coloured(Style),
}

pub struct Terminal {
    pub lobby: Lobby,
    pub screen: Screen,
    /// Whether every game starts with a random fleet, so that the player is not asked to place one.
    pub uses_random_fleet: bool,
    /// Where results are stored, or `None` if they are not stored.
    pub records: Option<Records>,
}

impl Terminal {
    /// Makes the `first` request, and then plays until the player quits or the input ends.
    pub fn play(
        mut self,
        first: Request,
        mut keyboard: Keyboard,
        mut output: impl Write,
    ) -> io::Result<()> {
        let mut dialogue = Dialogue::new(Mode::Terminal, self.lobby.variant().rules.grid());
        if let Screen::Coloured(theme) = self.screen {
            dialogue.theme = Some(theme);
            dialogue.redraws = true;
        }
        self.lobby.admit_guest(GUEST);

        let prompt = if dialogue.redraws { "> " } else { "" };
        let mut action = Action::Request(first);
        loop {
            let reply = match action {
                Action::Request(Request::Quit) => break,
                Action::Request(request) => dialogue.describe(&self.run_request(request)),
                Action::Print(reply) => reply,
                Action::Load { file } => self.load_fleet(&file, &mut dialogue),
            };
            write!(output, "{reply}")?;
            let Some(line) = keyboard.read(prompt, &mut output)? else {
                writeln!(output)?;
                break;
            };
            action = dialogue.read_line(&line);
        }
        // Leaving resigns a game under way, which goes on the record.
        for event in self.run_request(Request::Quit) {
            if let Event::Remark(record) = &*event {
                writeln!(output, "{record}")?;
            }
        }
        Ok(())
    }

    /// Makes a request and returns every event that follows from it, including the computer's
    /// shots, and then the player's record if a game has begun or ended.
    fn run_request(&mut self, request: Request) -> Vec<Arc<Event>> {
        self.lobby.request(GUEST, request);
        let mut events = Vec::new();
        let mut record = None;
        while let outputs = self.lobby.take_outputs()
            && !outputs.is_empty()
        {
            for output in outputs {
                let records = self.records.as_ref();
                let variant = self.lobby.variant();
                match output {
                    Output::Tell(_, event) => {
                        if let Event::Game(Change::Began, view) = &*event {
                            record =
                                records.map(|records| records.describe(variant, &view.sides[1]));
                            if self.uses_random_fleet && view.next_ship().is_some() {
                                self.lobby.request(GUEST, Request::Random);
                            }
                        }
                        events.push(event);
                    }
                    Output::GuestResult(game) => {
                        record = records.map(|records| records.add(variant, &game))
                    }
                    Output::Work(job) => self.lobby.answer(job.run()),
                    // A guest has no profile.
                    Output::Save(_) | Output::LoadReplay { .. } => {}
                }
            }
        }
        let remark = record.and_then(|record| {
            record.unwrap_or_else(|error| {
                Some(sanitise_line(&format!("Your record is not being kept: {error:#}")))
            })
        });
        if let Some(text) = remark {
            events.push(Arc::new(Event::Remark(text)));
        }
        events
    }

    /// Places the player's fleet from a file. Returns the text to print, which is the error if the
    /// file cannot be used.
    fn load_fleet(&mut self, file: &str, dialogue: &mut Dialogue) -> String {
        let text = input_file::read_file(file.as_ref(), input_file::GAME_FILE_MIB);
        let rules = &self.lobby.variant().rules;
        let fleet = text.and_then(|text| read_fleet_file(&text, rules).context(file.to_owned()));
        match fleet {
            Ok((ships, _)) => dialogue.describe(&self.run_request(Request::PlaceFleet { ships })),
            Err(error) => dialogue.remark(sanitise_line(&format!("{error:#}"))),
        }
    }
}
