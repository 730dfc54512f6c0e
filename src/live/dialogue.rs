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

const CLEAR: &str = "\x1b[2J\x1b[H";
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
    /// The spectators that the player was last told of.
    watchers: Vec<String>,
    awaited: Awaited,
    /// The game that the player is shown, or `None` in the lobby.
    game: Option<GameStatus>,
}

/// What the dialogue needs to know about a game in order to read a line. Keeping the whole [`View`]
/// would make the lobby copy the game at every shot.
struct GameStatus {
    /// The line that tells the player what the game is waiting for.
    prompt: Option<String>,
    /// The length of the ship that the player has to place next, if there is one.
    placing: Option<u8>,
    /// Whether the player's game is over, so that `yes` and `no` answer the offer of another.
    offers_another: bool,
}

/// How the next line will be interpreted.
enum Awaited {
    Name,
    /// The next line is the code for the name that was just given.
    Code,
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
    /// Place the fleet from this file. Only a dialogue in the terminal asks for that.
    Load { file: String },
}

impl Dialogue {
    pub fn new(mode: Mode, grid: Grid) -> Self {
        let awaited = if mode == Mode::Server { Awaited::Name } else { Awaited::Anything };
        Self {
            mode,
            grid,
            name: String::new(),
            theme: None,
            redraws: false,
            chat: VecDeque::new(),
            watchers: Vec::new(),
            awaited,
            game: None,
        }
    }

    /// Decides what a typed line calls for, given what the player was last asked.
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
                    offer: None,
                })
            }
            (Awaited::Row { column }, Input::Number(row)) => self.square(Cell::new(column, row)),
            (Awaited::Step { view, shown }, Input::Nothing) => self.step(view, shown + 1),
            (_, input) => self.act_on(input),
        }
    }

    /// Returns the boards as they stand after these events, then what has happened, then the
    /// prompt.
    pub fn describe(&mut self, events: &[Arc<Event>]) -> String {
        let (mut lines, mut boards, mut needs_prompt) = (Vec::new(), None, false);
        for event in events {
            if matches!(&**event, Event::Company { watchers, .. } if *watchers == self.watchers) {
                continue;
            }
            self.track(event);
            lines.extend(render::sentence(event, &self.name));
            lines.extend(self.advice(event));
            match &**event {
                // The boards are not redrawn just because another player has become ready.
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

    /// Returns the caller's own text, followed by the game's prompt.
    pub fn remark(&self, text: impl Into<String>) -> String {
        self.reply(None, [text.into()].into_iter().chain(self.prompt()).collect())
    }

    /// Reads a line as a name, which its code may follow.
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
                offer: None,
            }),
        }
    }

    /// Handles a line that does not answer a question about a name, a code, a row or a replay.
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

    /// Handles a lone square. It is a shot, except while ships are being placed, when it can place
    /// a ship of one cell.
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

    /// Shows a replay as it stood after `shown` shots.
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

    /// Updates the dialogue's state from an event.
    fn track(&mut self, event: &Event) {
        match event {
            Event::Welcome { profile, .. } | Event::ThemeSet(profile) => {
                (self.name, self.theme) = (profile.name.clone(), profile.theme);
                self.redraws = profile.redraws;
                self.awaited = Awaited::Anything;
            }
            Event::RedrawSet(on) => self.redraws = *on,
            Event::Company { watchers, .. } => self.watchers.clone_from(watchers),
            Event::Chat { audience: Audience::Game, .. } => {
                self.chat.extend(render::sentence(event, &self.name));
                self.chat.drain(..self.chat.len().saturating_sub(KEPT_CHAT_LINES));
            }
            Event::Game(change, view) => {
                if *change == Change::Began {
                    (self.chat, self.watchers) = Default::default();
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
                self.awaited = Awaited::Code
            }
            Event::InLobby => (self.game, self.chat, self.watchers) = Default::default(),
            // After a challenge, "yes" answers that and not the offer of another game.
            Event::Challenge { .. } => self.game = None,
            Event::Replay(view) if !view.battle.shots().is_empty() => {
                self.awaited = Awaited::Step { view: view.clone(), shown: 0 };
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
            Event::Refused(_) if matches!(self.awaited, Awaited::Name) => help::ASK_NAME.to_owned(),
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

    fn reply(&self, view: Option<&View>, lines: Vec<String>) -> String {
        let mut text = view
            .map(|view| format!("\n{}\n", render::boards(view, self.theme)))
            .unwrap_or_default();
        let clears = self.redraws && view.is_some();
        let chat = self.chat.iter().filter(|said| clears && !lines.contains(said));
        for line in chat.chain(&lines) {
            text.push_str(line);
            text.push('\n');
        }
        // The heat map brings colours of its own.
        if self.theme.is_none() && text.contains('\x1b') {
            text = anstream::adapter::strip_str(&text).to_string();
        }
        if clears { format!("{CLEAR}{text}") } else { text }
    }
}

/// Whether a request involves other people or a profile, neither of which the terminal has.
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
