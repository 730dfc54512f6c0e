//! The typed conversation that the terminal and the TCP server share. It turns lines into requests
//! and events into text, and does no I/O.

use std::{collections::VecDeque, sync::Arc};

use super::input::{self, Input};
use crate::{
    art::Style,
    game::{Cell, Grid, Ship},
    live::{
        lobby::{Audience, Change, Event, Phase, Placement, Refusal, Request, View},
        render::{self, help},
    },
};

/// The escape codes that clear the screen and move the cursor to its top left corner.
const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H";
/// How many lines of chat are shown again on a screen that has been cleared.
const KEPT_CHAT_LINES: usize = 3;

/// Where a dialogue takes place, which decides the commands that it accepts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Terminal,
    Server,
}

/// The state of one player's conversation.
pub struct Dialogue {
    mode: Mode,
    grid: Grid,
    /// The player's name, or the name that they are trying to join with.
    name: String,
    /// The colours of the boards, or `None` for plain text.
    pub theme: Option<Style>,
    /// Whether the screen is cleared before boards are drawn.
    pub redraws: bool,
    /// The latest chat at the player's game, which clearing the screen would lose.
    chat: VecDeque<String>,
    /// The spectators that were last announced to the player.
    watchers: Vec<String>,
    expecting: Expecting,
    /// The game that the player is shown, or `None` in the lobby.
    game: Option<GameStatus>,
}

/// The parts of a game's state that are needed to interpret a line. Keeping the whole [`View`]
/// would make the lobby copy the game at every shot.
struct GameStatus {
    /// The line that tells the player what the game is waiting for, or `None` between the winning
    /// shot and the announcement of the result.
    prompt: Option<String>,
    /// The length of the ship that the player has to place next, if there is one.
    placing: Option<u8>,
    /// Whether the player's game is over, so that `yes` and `no` answer the offer of another.
    offers_another: bool,
}

/// How the next line will be interpreted.
enum Expecting {
    Name,
    /// The next line is the code for the name that was just given.
    Code,
    /// No question is pending, so the next line is a command or a square.
    Anything,
    /// A number on the next line is the row that goes with this column.
    Row {
        column: u8,
    },
    /// An empty line shows one more shot of a replay, of which `shown` shots have been shown.
    Step {
        view: Box<View>,
        shown: usize,
    },
}

/// What the caller has to do about a line.
pub enum Action {
    /// Pass this request to the lobby.
    Request(Request),
    /// Print these lines, for which the lobby is not needed.
    Print(String),
    /// Place the fleet from this file. Only a dialogue in the terminal returns this action.
    Load { file: String },
}

impl Dialogue {
    pub fn new(mode: Mode, grid: Grid) -> Self {
        let expecting = if mode == Mode::Server { Expecting::Name } else { Expecting::Anything };
        Self {
            mode,
            grid,
            name: String::new(),
            theme: None,
            redraws: false,
            chat: VecDeque::new(),
            watchers: Vec::new(),
            expecting,
            game: None,
        }
    }

    /// Interprets a typed line, given what the player was last asked, and returns what to do.
    pub fn read_line(&mut self, line: &str) -> Action {
        match (std::mem::replace(&mut self.expecting, Expecting::Anything), input::parse(line)) {
            (_, Input::Request(Request::Quit)) => Action::Request(Request::Quit),
            (Expecting::Name, _) => self.join(line),
            (Expecting::Code, Input::Empty) => self.join(""),
            (Expecting::Code, _) => {
                self.expecting = Expecting::Name;
                Action::Request(Request::Join {
                    name: self.name.clone(),
                    code: Some(line.to_owned()),
                    offer: None,
                })
            }
            (Expecting::Row { column }, Input::Number(row)) => {
                self.handle_square(Cell::new(column, row))
            }
            (Expecting::Step { view, shown }, Input::Empty) => self.step_replay(view, shown + 1),
            (_, input) => self.handle_input(input),
        }
    }

    /// Returns the text to print for these events: the latest boards, then what has happened, then
    /// the prompt. It also updates the dialogue's state.
    pub fn describe(&mut self, events: &[Arc<Event>]) -> String {
        let mut lines = Vec::new();
        let mut boards = None;
        let mut needs_prompt = false;
        for event in events {
            if matches!(&**event, Event::Company { watchers, .. } if *watchers == self.watchers) {
                continue;
            }
            self.update_state(event);
            lines.extend(render::event_text(event, &self.name));
            lines.extend(self.advice(event));
            match &**event {
                // The boards are not redrawn just because another player has become ready.
                Event::Game(Change::Ready(side), view)
                    if view.phase != Phase::Firing && view.you != Some(*side) => {}
                Event::Game(_, view) => {
                    boards = Some(view);
                    needs_prompt = true;
                }
                Event::Replay(view) => boards = Some(view),
                Event::Refused(_) | Event::Hint { .. } | Event::Odds(..) => needs_prompt = true,
                Event::Bye(_) => needs_prompt = false,
                _ => {}
            }
        }
        if needs_prompt && let Some(prompt) = self.prompt() {
            lines.push(prompt);
        }
        self.format_output(boards.map(Box::as_ref), lines)
    }

    /// Returns the caller's own text, followed by the game's prompt.
    pub fn remark(&self, text: impl Into<String>) -> String {
        let mut lines = vec![text.into()];
        lines.extend(self.prompt());
        self.format_output(None, lines)
    }

    /// Interprets a line as a name, optionally followed by the name's code.
    fn join(&mut self, line: &str) -> Action {
        self.expecting = Expecting::Name;
        // A code may follow the name, but "John Smith" must not become John.
        let (name, code) = match line.trim().split_once(' ') {
            Some((name, code)) if code.matches('-').count() == 2 => (name, Some(code)),
            _ => (line.trim(), None),
        };
        name.clone_into(&mut self.name);
        if name.is_empty() {
            return Action::Print(self.format_output(None, vec![help::ASK_NAME.to_owned()]));
        }
        Action::Request(Request::Join {
            name: name.to_owned(),
            code: code.map(str::to_owned),
            offer: None,
        })
    }

    /// Handles a line that does not answer a question about a name, a code, a row or a replay.
    fn handle_input(&mut self, input: Input) -> Action {
        let is_terminal = self.mode == Mode::Terminal;
        let is_over = self.game.as_ref().is_some_and(|game| game.offers_another);
        let text = match input {
            Input::Request(request) if is_terminal && needs_server(&request) => {
                help::ONLY_ONLINE.to_owned()
            }
            Input::Request(request) => return Action::Request(request),
            Input::Square(cell) => return self.handle_square(cell),
            Input::Number(_) if self.game.is_none() => render::refusal(&Refusal::NoGame),
            Input::Number(column) if column >= self.grid.width() => {
                return self.handle_square(None);
            }
            Input::Number(column) => {
                self.expecting = Expecting::Row { column };
                return Action::Print(self.format_output(None, vec![help::ask_row(column)]));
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
            Input::Help => {
                let mode_help = if is_terminal { help::TERMINAL } else { help::LOBBY };
                [help::GAME, mode_help, render::legend()].join("\n")
            }
            Input::Empty => {
                return Action::Print(
                    self.format_output(None, self.prompt().into_iter().collect()),
                );
            }
            Input::Invalid(answer) => answer,
        };
        Action::Print(self.remark(text))
    }

    /// Handles a lone square. It is a shot, except while ships are being placed, when it can place
    /// a ship of one cell.
    fn handle_square(&self, cell: Option<Cell>) -> Action {
        match (cell, self.game.as_ref().and_then(|game| game.placing)) {
            (None, _) => Action::Print(self.remark(render::refusal(&Refusal::OffBoard(self.grid)))),
            (Some(cell), None) => Action::Request(Request::Fire { cell }),
            (Some(cell), Some(1)) => {
                Action::Request(Request::Place(Placement { cell, down: false }))
            }
            (Some(_), Some(_)) => Action::Print(self.remark(help::ASK_DIRECTION)),
        }
    }

    /// Shows a replay as it stood after `shown` shots.
    fn step_replay(&mut self, view: Box<View>, shown: usize) -> Action {
        let earlier = view.after(shown);
        let total = view.battle.shots().len();
        let mut lines = vec![render::step(&earlier, total)];
        if shown < total {
            self.expecting = Expecting::Step { view, shown };
        } else {
            lines.extend(self.prompt());
        }
        Action::Print(self.format_output(Some(&earlier), lines))
    }

    /// Updates the dialogue's state from an event.
    fn update_state(&mut self, event: &Event) {
        match event {
            Event::Welcome { profile, .. } | Event::ThemeSet(profile) => {
                self.name = profile.name.clone();
                self.theme = profile.theme;
                self.redraws = profile.redraws;
                self.expecting = Expecting::Anything;
            }
            Event::RedrawSet(on) => self.redraws = *on,
            Event::Company { watchers, .. } => self.watchers.clone_from(watchers),
            Event::Chat { audience: Audience::Game, .. } => {
                self.chat.extend(render::event_text(event, &self.name));
                self.chat.drain(..self.chat.len().saturating_sub(KEPT_CHAT_LINES));
            }
            Event::Game(change, view) => {
                if *change == Change::Began {
                    self.chat.clear();
                    self.watchers.clear();
                }
                self.grid = view.battle.rules().grid();
                self.game = Some(GameStatus {
                    prompt: render::prompt(view),
                    placing: view.next_ship().map(Ship::length),
                    offers_another: view.you.is_some() && matches!(view.phase, Phase::Over(_)),
                });
            }
            // The next try at a code must not be taken for a name, and shown to the lobby.
            Event::NeedCode { .. } | Event::Refused(Refusal::WrongCode) => {
                self.expecting = Expecting::Code
            }
            Event::InLobby => {
                self.game = None;
                self.chat.clear();
                self.watchers.clear();
            }
            // After a challenge, "yes" answers the challenge and not the offer of another game.
            Event::Challenge { .. } => self.game = None,
            Event::Replay(view) if !view.battle.shots().is_empty() => {
                self.expecting = Expecting::Step { view: view.clone(), shown: 0 };
            }
            _ => {}
        }
    }

    /// Returns advice on what to type next, if the event calls for any.
    fn advice(&self, event: &Event) -> Option<String> {
        Some(match event {
            Event::NeedCode { .. } | Event::Refused(Refusal::WrongCode) => {
                help::ASK_CODE.to_owned()
            }
            Event::Refused(_) if matches!(self.expecting, Expecting::Name) => {
                help::ASK_NAME.to_owned()
            }
            Event::Who(_) => help::IN_THE_LOBBY.to_owned(),
            Event::Challenge { to, .. } if *to == self.name => help::HOW_TO_ANSWER.to_owned(),
            Event::Overdue { name, .. } if *name != self.name => help::HOW_TO_CLAIM.to_owned(),
            Event::Game(Change::Shown, view)
                if view.you.is_none() && !matches!(view.phase, Phase::Over(_)) =>
            {
                help::HOW_TO_LEAVE.to_owned()
            }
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

    /// Returns the full text to print: the boards of `view`, if given, and then `lines`. If the
    /// screen is cleared first, the latest chat is repeated under the boards.
    fn format_output(&self, view: Option<&View>, lines: Vec<String>) -> String {
        let mut text = match view {
            Some(view) => format!("\n{}\n", render::boards(view, self.theme)),
            None => String::new(),
        };
        let clears = self.redraws && view.is_some();
        let chat = self.chat.iter().filter(|said| clears && !lines.contains(said));
        for line in chat.chain(&lines) {
            text.push_str(line);
            text.push('\n');
        }
        // The heat map of `odds` always has colour codes, so strip them from plain text.
        if self.theme.is_none() && text.contains('\x1b') {
            text = anstream::adapter::strip_str(&text).to_string();
        }
        if clears { format!("{CLEAR_SCREEN}{text}") } else { text }
    }
}

/// Returns true if a request involves other people or a profile. The terminal has neither.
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
            | Find { .. }
            | Claim
            | NewCode { .. }
            | Redraw { .. }
    )
}
