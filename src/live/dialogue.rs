//! The one conversation in lines, for the terminal and the sockets alike.

use std::sync::Arc;

use super::input::{self, Input};
use crate::{
    art::ThemeName,
    game::{Cell, Grid, Ship},
    live::{
        lobby::{Change, Event, Phase, Placement, Refusal, Request, View},
        render::{self, help},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Terminal,
    Server,
}

pub struct Dialogue {
    mode: Mode,
    grid: Grid,
    name: String,
    /// `None` is plain text.
    pub theme: Option<ThemeName>,
    awaited: Awaited,
    /// `None` in the lobby.
    game: Option<GameStatus>,
}

/// As much of the game on show as it takes to read a line. Holding its view would make the lobby
/// copy the game at every shot.
struct GameStatus {
    prompt: Option<String>,
    /// The length of the ship that is to be placed.
    placing: Option<u8>,
    offers_another: bool,
}

/// What the next line is taken as.
enum Awaited {
    Name,
    /// For the name that was just given.
    Code,
    Anything,
    Row {
        column: u8,
    },
    /// An empty line shows one more shot of a replay.
    Step {
        view: Box<View>,
        shown: usize,
    },
}

/// What comes of a line.
pub enum Action {
    Request(Request),
    Print(Reply),
    /// Only in the terminal.
    Load {
        file: String,
    },
}

/// Whole lines.
pub struct Reply {
    pub text: String,
    /// If so, it can take the place of what is on the screen.
    pub has_boards: bool,
}

impl Dialogue {
    pub fn new(mode: Mode, grid: Grid) -> Self {
        let awaited = if mode == Mode::Server { Awaited::Name } else { Awaited::Anything };
        Self { mode, grid, name: String::new(), theme: None, awaited, game: None }
    }

    pub fn read_line(&mut self, line: &str) -> Action {
        match (std::mem::replace(&mut self.awaited, Awaited::Anything), input::read(line)) {
            (_, Input::Request(Request::Quit)) => Action::Request(Request::Quit),
            (Awaited::Name, _) => self.join(line),
            (Awaited::Code, Input::Nothing) => self.join(""),
            (Awaited::Code, _) => {
                self.awaited = Awaited::Name;
                Action::Request(Request::Join {
                    name: self.name.clone(),
                    code: Some(line.to_owned()),
                })
            }
            (Awaited::Row { column }, Input::Number(row)) => self.square(Cell::new(column, row)),
            (Awaited::Step { view, shown }, Input::Nothing) => self.step(view, shown + 1),
            (_, input) => self.act_on(input),
        }
    }

    /// The boards as they stand after these events, what has happened, and what is awaited.
    pub fn describe(&mut self, events: &[Arc<Event>]) -> Reply {
        let (mut lines, mut boards, mut needs_prompt) = (Vec::new(), None, false);
        for event in events {
            self.track(event);
            lines.extend(render::sentence(event, &self.name));
            lines.extend(self.advice(event));
            match &**event {
                // Another's getting ready changes nothing on one's own board.
                Event::Game(Change::Ready(side), view)
                    if view.phase != Phase::Firing && view.you != Some(*side) => {}
                Event::Game(_, view) => (boards, needs_prompt) = (Some(view), true),
                Event::Replay(view) => boards = Some(view),
                Event::Refused(_) | Event::Hint { .. } | Event::Odds(..) => needs_prompt = true,
                Event::Bye(_) => needs_prompt = false,
                _ => {}
            }
        }
        lines.extend(self.prompt().filter(|_| needs_prompt));
        self.reply(boards.map(Box::as_ref), lines)
    }

    /// Something of the caller's own to say, and then what is awaited.
    pub fn remark(&self, text: impl Into<String>) -> Reply {
        self.reply(None, [text.into()].into_iter().chain(self.prompt()).collect())
    }

    fn join(&mut self, line: &str) -> Action {
        self.awaited = Awaited::Name;
        // A code may follow the name, but "John Smith" must not become John.
        let with_code =
            line.trim().split_once(' ').filter(|(_, code)| code.matches('-').count() == 2);
        let (name, code) = with_code.map_or((line.trim(), None), |(name, code)| (name, Some(code)));
        name.clone_into(&mut self.name);
        match name.is_empty() {
            true => Action::Print(self.reply(None, vec![help::ASK_NAME.to_owned()])),
            false => Action::Request(Request::Join {
                name: name.to_owned(),
                code: code.map(str::to_owned),
            }),
        }
    }

    fn act_on(&mut self, input: Input) -> Action {
        let is_terminal = self.mode == Mode::Terminal;
        let is_over = self.game.as_ref().is_some_and(|game| game.offers_another);
        let said = match input {
            Input::Request(request) if is_terminal && needs_server(&request) => {
                help::ONLY_ONLINE.to_owned()
            }
            Input::Request(request) => return Action::Request(request),
            Input::Square(cell) => return self.square(cell),
            Input::Number(_) if self.game.is_none() => render::refusal(&Refusal::NoGame),
            Input::Number(column) if column >= self.grid.width() => return self.square(None),
            Input::Number(column) => {
                self.awaited = Awaited::Row { column };
                return Action::Print(self.reply(None, vec![help::ask_row(column)]));
            }
            Input::Yes if is_over => return Action::Request(Request::Again),
            Input::No if is_over && is_terminal => return Action::Request(Request::Quit),
            Input::No if is_over => {
                self.game = None;
                return Action::Request(Request::Leave);
            }
            Input::Yes if !is_terminal => return Action::Request(Request::Accept { name: None }),
            Input::No if !is_terminal => return Action::Request(Request::Decline { name: None }),
            Input::Yes | Input::No => help::HOW_TO_FIRE.to_owned(),
            Input::Load(file) if is_terminal => return Action::Load { file },
            Input::Load(_) => help::unknown("load"),
            Input::Help => [
                help::GAME,
                if is_terminal { help::TERMINAL } else { help::LOBBY },
                render::legend(),
            ]
            .join("\n"),
            Input::Nothing => {
                return Action::Print(self.reply(None, self.prompt().into_iter().collect()));
            }
            Input::Unclear(answer) => answer,
        };
        Action::Print(self.remark(said))
    }

    /// A shot, or the place of a ship that has no direction.
    fn square(&self, cell: Option<Cell>) -> Action {
        match (cell, self.game.as_ref().and_then(|game| game.placing)) {
            (None, _) => Action::Print(self.remark(render::refusal(&Refusal::OffBoard(self.grid)))),
            (Some(cell), None) => Action::Request(Request::Fire { cell }),
            (Some(cell), Some(1)) => {
                Action::Request(Request::Place(Placement { cell, down: false }))
            }
            (Some(_), Some(_)) => Action::Print(self.remark(help::ASK_DIRECTION)),
        }
    }

    fn step(&mut self, view: Box<View>, shown: usize) -> Action {
        let (earlier, all) = (view.after(shown), view.battle.shots().len());
        let mut lines = vec![render::step(&earlier, all)];
        if shown < all {
            self.awaited = Awaited::Step { view, shown };
        } else {
            lines.extend(self.prompt());
        }
        Action::Print(self.reply(Some(&earlier), lines))
    }

    fn track(&mut self, event: &Event) {
        match event {
            Event::Welcome { profile, .. } | Event::ThemeSet(profile) => {
                (self.name, self.theme) = (profile.name.clone(), profile.theme);
                self.awaited = Awaited::Anything;
            }
            Event::Game(_, view) => {
                self.game = Some(GameStatus {
                    prompt: render::prompt(view),
                    placing: view.next_ship().map(Ship::length),
                    offers_another: view.you.is_some() && matches!(view.phase, Phase::Over(_)),
                });
            }
            // The next try at a code must not be taken for a name, and shown to the lobby.
            Event::NeedCode { .. } | Event::Refused(Refusal::WrongCode) => {
                self.awaited = Awaited::Code
            }
            // After a challenge, "yes" answers that and not the offer of another game.
            Event::InLobby | Event::Challenge { .. } => self.game = None,
            Event::Replay(view) if !view.battle.shots().is_empty() => {
                self.awaited = Awaited::Step { view: view.clone(), shown: 0 };
            }
            _ => {}
        }
    }

    /// What to type next, where an event calls for it.
    fn advice(&self, event: &Event) -> Option<String> {
        Some(match event {
            Event::NeedCode { .. } | Event::Refused(Refusal::WrongCode) => {
                help::ASK_CODE.to_owned()
            }
            Event::Refused(_) if matches!(self.awaited, Awaited::Name) => help::ASK_NAME.to_owned(),
            Event::Who(_) => help::IN_THE_LOBBY.to_owned(),
            Event::Challenge { to, .. } if *to == self.name => help::HOW_TO_ANSWER.to_owned(),
            Event::Game(Change::Shown, view) if view.you.is_none() => help::HOW_TO_LEAVE.to_owned(),
            Event::Game(Change::Began | Change::Ready(_), view)
                if view.phase == Phase::Firing && view.you.is_some() =>
            {
                format!("{}\n{}", render::legend(), help::HOW_TO_FIRE)
            }
            Event::Replay(view) if !view.battle.shots().is_empty() => help::HOW_TO_STEP.to_owned(),
            _ => return None,
        })
    }

    fn prompt(&self) -> Option<String> {
        self.game.as_ref()?.prompt.clone()
    }

    fn reply(&self, view: Option<&View>, lines: Vec<String>) -> Reply {
        let mut text = view
            .map(|view| format!("\n{}\n", render::boards(view, self.theme)))
            .unwrap_or_default();
        for line in lines {
            text.push_str(&line);
            text.push('\n');
        }
        // The heat map brings colours of its own.
        if self.theme.is_none() && text.contains('\x1b') {
            text = anstream::adapter::strip_str(&text).to_string();
        }
        Reply { text, has_boards: view.is_some() }
    }
}

fn needs_server(request: &Request) -> bool {
    use Request::*;
    matches!(
        request,
        Who | Say { .. }
            | Challenge { .. }
            | Accept { .. }
            | Decline { .. }
            | Watch { .. }
            | Leave
            | Profile
            | Theme { .. }
    )
}
