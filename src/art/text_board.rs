//! Draws a board in monospaced text. Live play draws several boards for every shot, so lines are
//! appended to the caller's string to save allocations.

use std::fmt::Write;

use anstyle::Ansi256Color;

use super::Style;
use crate::game::{Bitboard, Cell, Grid, Sight};

/// What one square of a text board shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Water,
    Ship,
    Miss,
    CloseCall,
    Hit,
    Sunk,
}

/// The board of one fleet, with the shots that were fired at it.
pub struct TextBoard {
    grid: Grid,
    /// The cells that have each mark. A cell that is in several layers shows the last one's mark.
    layers: [(Bitboard, Mark); 5],
    /// The cell of the latest shot, which is drawn in brackets.
    latest: Bitboard,
}

impl Mark {
    pub fn symbol(self) -> char {
        ['.', 'S', 'o', '~', 'X', '#'][self as usize]
    }
}

impl TextBoard {
    /// Returns a board that shows only what the shooter has been told.
    pub fn new(sight: &Sight) -> Self {
        Self::revealing(sight, &[], Bitboard::EMPTY)
    }

    /// Returns a board that also shows the ships that the reader may see, given in the order of the
    /// rules, and the misses that were close calls.
    pub fn revealing(sight: &Sight, ships: &[Bitboard], close_calls: Bitboard) -> Self {
        let grid = sight.rules().grid();
        let sunk = ships.iter().enumerate().filter(|&(ship, _)| sight.is_sunk(ship));
        let sunk_cells: Bitboard = sunk.map(|(_, &hull)| hull).collect();
        Self {
            grid,
            layers: [
                (ships.iter().copied().collect(), Mark::Ship),
                (sight.misses(), Mark::Miss),
                (sight.misses() & close_calls, Mark::CloseCall),
                (sight.hits(), Mark::Hit),
                (sight.wrecks() | sunk_cells, Mark::Sunk),
            ],
            latest: sight.shots().last().map_or(Bitboard::EMPTY, |shot| grid.bit(shot.cell)),
        }
    }

    pub fn mark(&self, cell: Cell) -> Mark {
        let cell = self.grid.bit(cell);
        let top_layer = self.layers.iter().rfind(|(cells, _)| cells.meets(cell));
        top_layer.map_or(Mark::Water, |&(_, mark)| mark)
    }

    /// Draws this board alone, without colour or a final line break.
    pub fn plain(&self) -> String {
        Self::side_by_side(std::slice::from_ref(self), 0, None).trim_end().to_owned()
    }

    /// Draws boards of one size next to each other, in whole lines. Each board starts `pitch`
    /// columns after the one before, and has colour codes if there is a theme.
    pub fn side_by_side(boards: &[Self], pitch: usize, theme: Option<Style>) -> String {
        let mut text = String::with_capacity(1024);
        let Some(grid) = boards.first().map(|board| board.grid) else { return text };
        let gap = " ".repeat(pitch.saturating_sub(Self::width(grid)));
        // `None` stands for the line of column letters.
        for row in [None].into_iter().chain((0..grid.height()).map(Some)) {
            for board in boards {
                match row {
                    None => board.write_letters(&mut text),
                    Some(row) => board.write_row(row, theme, &mut text),
                }
                text.push_str(&gap);
            }
            text.truncate(text.trim_end().len());
            text.push('\n');
        }
        text
    }

    /// Returns how many columns of text a board takes, with its row numbers.
    pub fn width(grid: Grid) -> usize {
        3 * (usize::from(grid.width()) + 1)
    }

    fn write_letters(&self, text: &mut String) {
        text.push_str("   ");
        for letter in ('A'..).take(self.grid.width().into()) {
            text.extend([' ', letter, ' ']);
        }
    }

    fn write_row(&self, row: u8, theme: Option<Style>, text: &mut String) {
        let _ = write!(text, "{:>2} ", row + 1);
        for cell in (0..self.grid.width()).filter_map(|column| Cell::new(column, row)) {
            let mark = self.mark(cell);
            let is_latest = self.latest == self.grid.bit(cell);
            let (open, close) = if is_latest { ('[', ']') } else { (' ', ' ') };
            match theme.map(|theme| style(theme, mark)) {
                Some(style) => {
                    let _ = write!(text, "{style}{open}{}{close}{style:#}", mark.symbol());
                }
                None => text.extend([open, mark.symbol(), close]),
            }
        }
    }
}

/// Returns a mark's colours. Both the foreground and the background are set, so that the board
/// looks the same on a light and a dark terminal.
fn style(theme: Style, mark: Mark) -> anstyle::Style {
    let colours = match theme {
        Style::Ocean => [(75, 25), (16, 250), (231, 25), (226, 25), (231, 160), (231, 238)],
        Style::Sonar => [(29, 233), (16, 35), (121, 233), (226, 233), (16, 214), (121, 22)],
        Style::Paper => [(110, 230), (17, 153), (17, 230), (130, 230), (160, 230), (230, 17)],
    };
    let (foreground, background) = colours[mark as usize];
    Ansi256Color(foreground).on(Ansi256Color(background))
}
