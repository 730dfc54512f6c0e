//! A game in the terminal: a lobby with one guest, and no thread or socket.

use std::{
    fs,
    io::{self, BufRead, Read, Write},
    sync::Arc,
};

use anyhow::Context;

use super::{
    dialogue::{Dialogue, Page, Turn, Venue},
    read_layout,
};
use crate::{
    art::{ThemeName, one_line},
    live::lobby::{ClientId, Event, Lobby, News, Output, Request},
};

const GUEST: ClientId = ClientId(0);
/// Of a line; the rest is skipped.
const MOST_BYTES: u64 = 4096;
const CLEAR: &str = "\x1b[2J\x1b[H";

#[derive(Clone, Copy)]
pub enum Screen {
    /// No control code at all.
    Plain,
    /// Colours, and each board in the place of the last.
    Coloured(ThemeName),
}

pub struct Terminal {
    pub lobby: Lobby,
    pub screen: Screen,
    /// Whether every game starts with a random fleet, unasked.
    pub takes_random: bool,
}

impl Terminal {
    /// Begins with this request, and plays until the player quits or the input ends.
    pub fn play(
        mut self,
        first: Request,
        mut input: impl BufRead,
        mut output: impl Write,
    ) -> io::Result<()> {
        let mut dialogue = Dialogue::new(Venue::Terminal, self.lobby.variant().rules.grid());
        if let Screen::Coloured(theme) = self.screen {
            dialogue.theme = Some(theme);
        }
        self.lobby.admit_guest(GUEST);

        let mut turn = Turn::Ask(first);
        loop {
            let page = match turn {
                Turn::Ask(Request::Quit) => return Ok(()),
                Turn::Ask(request) => dialogue.tell(&self.ask(request)),
                Turn::Say(page) => page,
                Turn::Load { file } => self.load(&file, &mut dialogue),
            };
            match self.screen {
                Screen::Plain => write!(output, "{}", page.text)?,
                Screen::Coloured(_) => {
                    write!(output, "{}{}> ", if page.has_boards { CLEAR } else { "" }, page.text)?
                }
            }
            output.flush()?;

            let mut line = Vec::new();
            if input.by_ref().take(MOST_BYTES).read_until(b'\n', &mut line)? == 0 {
                return writeln!(output);
            }
            if line.len() as u64 == MOST_BYTES && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
            }
            turn = dialogue.hear(&String::from_utf8_lossy(&line));
        }
    }

    /// All that comes of a request, the computer's answer included.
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
                            && matches!(&*event, Event::Game(News::Began, view) if view.next_ship().is_some())
                        {
                            self.lobby.request(GUEST, Request::Random);
                        }
                        events.push(event);
                    }
                    Output::Work(job) => self.lobby.answer(job.run()),
                    // A guest has no profile.
                    Output::Save(..) | Output::Recall { .. } => {}
                }
            }
        }
        events
    }

    fn load(&mut self, file: &str, dialogue: &mut Dialogue) -> Page {
        let bytes = fs::read(file).with_context(|| format!("Cannot read {file}"));
        match bytes.and_then(|bytes| {
            read_layout(&bytes, &self.lobby.variant().rules).context(file.to_owned())
        }) {
            Ok((ships, _)) => dialogue.tell(&self.ask(Request::Layout { ships })),
            Err(error) => dialogue.remark(one_line(&format!("{error:#}"))),
        }
    }
}
