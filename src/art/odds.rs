//! Draws each cell's chance of a hit as a heat map for a terminal.

use std::fmt::Write;

use anstyle::{Ansi256Color, Style};

use super::{Mark, TextBoard, count, percent, thousands};
use crate::{
    engine::Odds,
    game::{Cell, Sight},
};

const MAX_BEST_SHOTS: usize = 5;

/// The heat map's background and foreground colours, from dark blue to yellow. The backgrounds
/// brighten in order, so they can be read without colour vision.
const HEAT_COLOURS: [(u8, u8); 7] =
    [(17, 252), (18, 252), (25, 231), (30, 231), (71, 16), (149, 16), (226, 16)];

/// Draws the heat map, with colour codes, and lists the best shots under it.
pub fn text(sight: &Sight, odds: &Odds) -> String {
    let layouts = thousands(odds.layouts());
    let basis = if odds.is_exact() {
        format!("Exact odds, in percent, from {}.", count(layouts, "layout"))
    } else {
        let deals = count(layouts, "deal");
        let error = 100.0 * odds.standard_error();
        format!("An estimate, in percent, from {deals}. Its standard error is up to {error:.1}.")
    };
    let shots: Vec<_> = best(sight, odds)
        .into_iter()
        .map(|cell| format!("{cell} ({:.1}%)", 100.0 * odds.chance(cell)))
        .collect();
    let advice = if shots.is_empty() {
        "The game is won.".to_owned()
    } else {
        format!("Best shots: {}", shots.join(", "))
    };
    format!("{basis}\n\n{}\n{advice}", heat_map(sight, odds))
}

/// Returns the few cells that are likeliest to be hits, best first. The list is empty once the game
/// is won.
pub fn best(sight: &Sight, odds: &Odds) -> Vec<Cell> {
    if sight.is_won() {
        return Vec::new();
    }
    let ranking = odds.ranking(sight).into_iter();
    ranking.filter(|&cell| odds.occupancy(cell) > 0).take(MAX_BEST_SHOTS).collect()
}

fn heat_map(sight: &Sight, odds: &Odds) -> String {
    let highest = odds.ranking(sight).first().map_or(0.0, |&cell| odds.chance(cell));
    let grid = sight.rules().grid();
    let board = TextBoard::new(sight);
    let letters = ('A'..).take(grid.width().into()).map(|letter| format!("{letter:>3} "));
    let mut text = format!("    {}", letters.collect::<String>());
    for cell in grid.cells() {
        if cell.column() == 0 {
            let _ = write!(text, "\n{:>3} ", cell.row() + 1);
        }
        let _ = match board.mark(cell) {
            Mark::Water => {
                let style = heat_style(odds.chance(cell) / highest.max(f64::EPSILON));
                write!(text, "{style}{:>3} {style:#}", percent(odds.chance(cell)))
            }
            mark => write!(text, "{:>3} ", mark.symbol()),
        };
    }
    text.push('\n');
    if !sight.shots().is_empty() {
        text += "\no miss   X hit   # sunk\n";
    }
    text
}

/// Returns the colours for a cell whose chance is this `share`, from 0 to 1, of the highest chance.
fn heat_style(share: f64) -> Style {
    let step = (share * HEAT_COLOURS.len() as f64) as usize;
    let (background, foreground) = HEAT_COLOURS[step.min(HEAT_COLOURS.len() - 1)];
    Ansi256Color(foreground).on(Ansi256Color(background))
}
