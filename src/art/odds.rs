//! Where the ships can be, for a terminal or a script.

use std::fmt::Write;

use anstyle::{Ansi256Color, Style};
use serde_json::{Value, json};

use super::{square::Face, theme::Tile};
use crate::{
    engine::Odds,
    game::{Cell, Sight},
    readme::render::{
        board,
        phrases::{count, percent, thousands},
    },
};

const BEST: usize = 5;

/// Backgrounds from dark blue to yellow, each with its ink. They brighten in order, so they read
/// without colour vision too.
const RAMP: [(u8, u8); 7] =
    [(17, 252), (18, 252), (25, 231), (30, 231), (71, 16), (149, 16), (226, 16)];

/// With colour codes.
pub fn text(sight: &Sight, odds: &Odds) -> String {
    let layouts = thousands(odds.layouts());
    let basis = if odds.is_exact() {
        format!("Exact odds, in percent, from {}.", count(layouts, "layout"))
    } else {
        let (deals, error) = (count(layouts, "deal"), 100.0 * odds.standard_error());
        format!("An estimate, in percent, from {deals}. Its standard error is up to {error:.1}.")
    };
    let shots: Vec<_> = best(sight, odds)
        .into_iter()
        .map(|cell| format!("{cell} ({:.1}%)", 100.0 * odds.chance(cell)))
        .collect();
    let advice = match shots.is_empty() {
        true => "The game is won.".to_owned(),
        false => format!("Best shots: {}", shots.join(", ")),
    };
    format!("{basis}\n\n{}\n{advice}", heat_map(sight, odds))
}

pub fn json(sight: &Sight, odds: &Odds) -> Value {
    let grid = sight.rules().grid();
    let occupancy: Vec<_> = grid.cells().map(|cell| odds.occupancy(cell)).collect();
    json!({
        "layouts": odds.layouts(),
        "exact": odds.is_exact(),
        "best": best(sight, odds),
        "occupancy": occupancy.chunks(grid.width().into()).collect::<Vec<_>>(),
    })
}

fn best(sight: &Sight, odds: &Odds) -> Vec<Cell> {
    let ranking = odds.ranking(sight).into_iter();
    ranking.filter(|&cell| !sight.is_won() && odds.occupancy(cell) > 0).take(BEST).collect()
}

fn heat_map(sight: &Sight, odds: &Odds) -> String {
    let highest = odds.ranking(sight).first().map_or(0.0, |&cell| odds.chance(cell));
    let mut text = String::new();
    for row in board::rows(sight) {
        for (tile, square) in row {
            let _ = match (tile, square) {
                (_, Some(square)) if square.face == Face::Water => {
                    let chance = odds.chance(square.cell);
                    let style = heat(chance / highest.max(f64::EPSILON));
                    write!(text, "{style}{:>3} {style:#}", percent(chance))
                }
                (Tile::Square { face, .. }, _) => write!(text, "{:>3} ", board::symbol(face)),
                (Tile::Label(label), _) => write!(text, "{label:>3} "),
            };
        }
        text.push('\n');
    }
    if !sight.shots().is_empty() {
        text += "\no miss   X hit   # sunk\n";
    }
    text
}

/// `share` is from 0 to 1.
fn heat(share: f64) -> Style {
    let (paper, ink) = RAMP[((share * RAMP.len() as f64) as usize).min(RAMP.len() - 1)];
    Ansi256Color(ink).on(Ansi256Color(paper))
}
