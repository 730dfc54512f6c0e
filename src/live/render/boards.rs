//! Draws a live game's boards side by side, under their captions.

use super::name;
use crate::{
    art::{FleetEntry, Style, TextBoard, sanitise_line},
    game::{Side, Sight},
    live::lobby::{Phase, View},
};

/// The fewest columns that a board is given, so that the caption of a small one fits.
const MIN_WIDTH: usize = 34;
/// How many columns separate two boards.
const MARGIN: usize = 4;

/// Returns the line that explains the boards' symbols.
pub fn legend() -> &'static str {
    ". water   S ship   o miss   ~ close call   X hit   # sunk   [ ] latest"
}

/// Draws the boards that the viewer may see, with colour codes if there is a theme.
pub fn boards(view: &View, theme: Option<Style>) -> String {
    let you = view.you.unwrap_or(Side::First);
    let owners = match view.phase {
        _ if view.is_solo() => vec![Side::Second],
        Phase::Placing { .. } if view.you.is_some() => vec![you],
        _ => vec![you.other(), you],
    };
    let pitch = TextBoard::width(view.battle.rules().grid()).max(MIN_WIDTH) + MARGIN;
    let captions: String =
        owners.iter().map(|&owner| format!("{:pitch$}", caption(view, owner))).collect();
    let boards: Vec<_> = owners.iter().map(|&owner| board(view, owner)).collect();

    let mut text = TextBoard::side_by_side(&boards, pitch, theme);
    if view.phase == Phase::Firing
        && view.you.is_some()
        && let Some(line) = afloat(view.battle.sight(you))
    {
        text.push_str(&line);
    }
    format!("{}\n{text}", captions.trim_end())
}

fn board(view: &View, owner: Side) -> TextBoard {
    let shooter = owner.other();
    TextBoard::revealing(
        view.battle.sight(shooter),
        &view.ships[owner.index()],
        view.close_calls[shooter.index()],
    )
}

fn caption(view: &View, owner: Side) -> String {
    match view.you {
        Some(you) if you == owner => "Your fleet".to_owned(),
        Some(_) => format!("Target: {}", name(&view.sides[owner.index()])),
        None => format!("Fleet: {}", name(&view.sides[owner.index()])),
    }
}

/// Returns the line that lists the ships left to sink, if there are any.
fn afloat(sight: &Sight) -> Option<String> {
    let entries: Vec<_> = FleetEntry::afloat(sight)
        .iter()
        .map(|entry| format!("{entry} ({})", entry.length))
        .collect();
    (!entries.is_empty()).then(|| format!("Afloat: {}\n", sanitise_line(&entries.join(", "))))
}
