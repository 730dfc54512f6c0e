//! A live game's boards, side by side. Every shot draws them, so they are built in one string.

use std::fmt::Write;

use anstyle::{Ansi256Color, Style};

use super::name;
use crate::{
    art::ThemeName,
    game::{Bitboard, Side},
    live::lobby::{Phase, View},
    readme::render::{Medium::Terminal, phrases},
};

/// The least room for a board, so that the caption of a small one fits.
const LEAST_WIDTH: usize = 34;
const MARGIN: usize = 4;

#[derive(Clone, Copy)]
enum Mark {
    Water,
    Ship,
    Miss,
    CloseCall,
    Hit,
    Sunk,
}

/// One side's waters.
struct Waters {
    caption: String,
    /// Of those that hold a cell, the last is drawn.
    layers: [(Bitboard, Mark); 5],
    latest: Bitboard,
}

pub fn legend() -> &'static str {
    ". water   S ship   o miss   ~ close call   X hit   # sunk   [ ] latest"
}

/// With colour codes if there is a theme.
pub fn boards(view: &View, theme: Option<ThemeName>) -> String {
    let (grid, you) = (view.battle.rules().grid(), view.you.unwrap_or(Side::First));
    let owners = match view.phase {
        _ if view.is_solo() => vec![Side::Second],
        Phase::Placing { .. } if view.you.is_some() => vec![you],
        _ => vec![you.other(), you],
    };
    let all: Vec<_> = owners.iter().map(|&owner| Waters::of(view, owner)).collect();
    let width = 3 * (usize::from(grid.width()) + 1);
    let gap = " ".repeat(width.max(LEAST_WIDTH) + MARGIN - width);

    let mut text = String::with_capacity(1024);
    let mut line = |draw: &dyn Fn(&Waters, &mut String)| {
        for waters in &all {
            draw(waters, &mut text);
            text.push_str(&gap);
        }
        text.truncate(text.trim_end().len());
        text.push('\n');
    };
    let room = width + gap.len();
    let captions: String = all.iter().map(|waters| format!("{:room$}", waters.caption)).collect();
    line(&|_, text| {
        text.push_str("   ");
        ('A'..).take(grid.width().into()).for_each(|letter| text.extend([' ', letter, ' ']));
    });
    for row in 0..usize::from(grid.height()) {
        line(&|waters, text| {
            let _ = write!(text, "{:>2} ", row + 1);
            let first = row * grid.steps()[1];
            (first..first + usize::from(grid.width()))
                .for_each(|cell| waters.draw(Bitboard::at(cell), theme, text));
        });
    }
    if view.phase == Phase::Firing && view.you.is_some() {
        text.extend(phrases::afloat(view.battle.sight(you), Terminal).map(|afloat| afloat + "\n"));
    }
    format!("{}\n{text}", captions.trim_end())
}

impl Waters {
    fn of(view: &View, owner: Side) -> Self {
        let (sight, ships) = (view.battle.sight(owner.other()), &view.ships[owner.index()]);
        let grid = sight.rules().grid();
        let sunk = ships.iter().enumerate().filter(|&(ship, _)| sight.is_sunk(ship));
        let misses = sight.misses();
        let caption = match view.you {
            Some(you) if you == owner => "Your fleet".to_owned(),
            Some(_) => format!("Target: {}", name(&view.seats[owner.index()])),
            None => format!("Fleet: {}", name(&view.seats[owner.index()])),
        };
        Self {
            caption,
            layers: [
                (ships.iter().copied().collect(), Mark::Ship),
                (misses, Mark::Miss),
                (misses & view.close_calls[owner.other().index()], Mark::CloseCall),
                (sight.hits(), Mark::Hit),
                (sight.wrecks() | sunk.map(|(_, &hull)| hull).collect(), Mark::Sunk),
            ],
            latest: sight.shots().last().map_or(Bitboard::EMPTY, |shot| grid.bit(shot.cell)),
        }
    }

    fn draw(&self, cell: Bitboard, theme: Option<ThemeName>, text: &mut String) {
        let mark = self
            .layers
            .iter()
            .rfind(|(cells, _)| cells.meets(cell))
            .map_or(Mark::Water, |&(_, mark)| mark);
        let (open, close) = if self.latest == cell { ('[', ']') } else { (' ', ' ') };
        let symbol = ['.', 'S', 'o', '~', 'X', '#'][mark as usize];
        match theme.map(|theme| style(theme, mark)) {
            Some(style) => text.push_str(&format!("{style}{open}{symbol}{close}{style:#}")),
            None => [open, symbol, close].into_iter().for_each(|part| text.push(part)),
        }
    }
}

/// Both colours are set, so that it reads the same on a light and a dark terminal.
fn style(theme: ThemeName, mark: Mark) -> Style {
    let inks_and_papers = match theme {
        ThemeName::Ocean => [(75, 25), (16, 250), (231, 25), (226, 25), (231, 160), (231, 238)],
        ThemeName::Sonar => [(29, 233), (16, 35), (121, 233), (226, 233), (16, 214), (121, 22)],
        ThemeName::Paper => [(110, 230), (17, 153), (17, 230), (130, 230), (160, 230), (230, 17)],
    };
    let (ink, paper) = inks_and_papers[mark as usize];
    Ansi256Color(ink).on(Ansi256Color(paper))
}
