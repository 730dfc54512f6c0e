//! Play in the terminal, which is a lobby with one guest and needs no thread or socket.

use std::{
    io::{self, BufRead, Read, Write},
    sync::Arc,
};

use anyhow::Context;

use super::{
    dialogue::{Action, Dialogue, Mode, Reply},
    read_fleet_file,
};
use crate::{
    art::{ThemeName, one_line},
    input_file,
    live::lobby::{Change, ClientId, Event, Lobby, Output, Request},
};

const GUEST: ClientId = ClientId(0);
/// The longest line that is read, in bytes. The rest of a longer line is skipped.
const MAX_LINE_BYTES: u64 = 4096;
const CLEAR: &str = "\x1b[2J\x1b[H";

/// How output is drawn.
#[derive(Clone, Copy)]
pub enum Screen {
    /// Text has no control codes, as a pipe or `NO_COLOR` requires.
    Plain,
    /// Boards have this theme's colours, and the screen is cleared before each is drawn.
    Coloured(ThemeName),
}

pub struct Terminal {
    pub lobby: Lobby,
    pub screen: Screen,
    /// Whether every game starts with a random fleet, so that the player is not asked to place one.
    pub takes_random: bool,
}

impl Terminal {
    /// Makes the `first` request, and then plays until the player quits or the input ends.
    pub fn play(
        mut self,
        first: Request,
        mut input: impl BufRead,
        mut output: impl Write,
    ) -> io::Result<()> {
        let mut dialogue = Dialogue::new(Mode::Terminal, self.lobby.variant().rules.grid());
        if let Screen::Coloured(theme) = self.screen {
            dialogue.theme = Some(theme);
        }
        self.lobby.admit_guest(GUEST);

        let mut action = Action::Request(first);
        loop {
            let reply = match action {
                Action::Request(Request::Quit) => return Ok(()),
                Action::Request(request) => dialogue.describe(&self.ask(request)),
                Action::Print(reply) => reply,
                Action::Load { file } => self.load(&file, &mut dialogue),
            };
            match self.screen {
                Screen::Plain => write!(output, "{}", reply.text)?,
                Screen::Coloured(_) => {
                    write!(output, "{}{}> ", if reply.has_boards { CLEAR } else { "" }, reply.text)?
                }
            }
            output.flush()?;

            let mut line = Vec::new();
            if input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? == 0 {
                return writeln!(output);
            }
            if line.len() as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
            }
            action = dialogue.read_line(&String::from_utf8_lossy(&line));
        }
    }

    /// Makes a request and returns every event that follows from it, including the computer's
    /// shots.
    fn ask(&mut self, request: Request) -> Vec<Arc<Event>> {
        self.lobby.request(GUEST, request);
        let mut events = Vec::new();
        while let outputs = self.lobby.take_outputs()
            && !outputs.is_empty()
        {
            for output in outputs {
                match output {
                    Output::Tell(_, event) => {
                        if self.takes_random
                            && matches!(&*event, Event::Game(Change::Began, view) if view.next_ship().is_some())
                        {
                            self.lobby.request(GUEST, Request::Random);
                        }
                        events.push(event);
                    }
                    Output::Work(job) => self.lobby.answer(job.run()),
                    // A guest has no profile.
                    Output::Save(..) | Output::LoadReplay { .. } => {}
                }
            }
        }
        events
    }

    /// Places the player's fleet from a file, or says why the file cannot be used.
    fn load(&mut self, file: &str, dialogue: &mut Dialogue) -> Reply {
        let bytes = input_file::read_file(file.as_ref(), input_file::GAME_FILE_MIB)
            .with_context(|| format!("Cannot read {file}"));
        match bytes.and_then(|bytes| {
            read_fleet_file(&bytes, &self.lobby.variant().rules).context(file.to_owned())
        }) {
            Ok((ships, _)) => dialogue.describe(&self.ask(Request::PlaceFleet { ships })),
            Err(error) => dialogue.remark(one_line(&format!("{error:#}"))),
        }
    }
}
