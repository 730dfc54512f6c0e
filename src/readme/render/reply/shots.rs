//! A reply's parts about shots: how to fire, and what the shots did.

use super::{ReplyContext, boards::Pictures};
use crate::{
    engine::scout,
    game::{Cell, Sight},
    readme::{
        parse::title::CommandSpec,
        referee::{Effect, FiredShot},
        render::{View, say},
    },
};

/// Returns the line on how to fire at a board. `command` is the command that a click on the board
/// sends.
pub fn how_to_fire(context: ReplyContext, sight: &Sight, command: &CommandSpec) -> String {
    let messages = context.view.messages;
    let max = context.view.settings.volley;
    if context.envelope.address.is_none() {
        return how_to_fire_without_a_thread(context, sight, command);
    }
    if can_click(context) {
        say!(messages, "reply-or-click", max = max, example = example(sight, max))
    } else {
        say!(messages, "reply-to-fire", max = max, example = example(sight, max))
    }
}

/// Returns the line on how to fire one shot, for a reply that has no thread to comment in.
fn how_to_fire_without_a_thread(
    context: ReplyContext,
    sight: &Sight,
    command: &CommandSpec,
) -> String {
    let messages = context.view.messages;
    if can_click(context) {
        say!(messages, "click-to-fire")
    } else {
        say!(messages, "title-to-fire", title = command.title_with(example(sight, 1)))
    }
}

pub fn can_click(context: ReplyContext) -> bool {
    context.pictures != Pictures::None
}

/// Returns up to three squares, and at most `max`, to show as an example. They are good squares,
/// since people copy an example.
pub fn example(sight: &Sight, max: usize) -> String {
    let squares = scout::good_list(sight, max.min(3)).into_iter().map(String::from);
    let list = squares.collect::<Vec<_>>().join(" ");
    if list.is_empty() { "A1".to_owned() } else { list }
}

/// Returns the shots' results on one line, such as "🌊 B4 miss · 💥 C5 hit".
pub fn results(view: View, shots: &[FiredShot]) -> String {
    let result = |shot: &FiredShot| {
        let cell = shot.cell.to_string();
        let text = match &shot.effect {
            Effect::Miss => say!(view.messages, "result-miss", cell = cell),
            Effect::Hit => say!(view.messages, "result-hit", cell = cell),
            Effect::Sunk { ship } | Effect::Won { ship, .. } => {
                say!(view.messages, "result-sinking", cell = cell, ship = view.ship(ship))
            }
        };
        format!("{}&nbsp;{text}", icon(std::slice::from_ref(shot)))
    };
    shots.iter().map(result).collect::<Vec<_>>().join(" · ")
}

/// Returns the icon of the best result among these shots.
pub fn icon(shots: &[FiredShot]) -> &'static str {
    if sinkings(shots).next().is_some() {
        "🔥"
    } else if hits(shots) > 0 {
        "💥"
    } else {
        "🌊"
    }
}

pub fn hits(shots: &[FiredShot]) -> usize {
    shots.iter().filter(|shot| shot.effect != Effect::Miss).count()
}

/// Returns the square and the ship's name for each shot that sank a ship.
pub fn sinkings(shots: &[FiredShot]) -> impl Iterator<Item = (Cell, &str)> {
    shots.iter().filter_map(|shot| match &shot.effect {
        Effect::Sunk { ship } | Effect::Won { ship, .. } => Some((shot.cell, ship.as_str())),
        Effect::Miss | Effect::Hit => None,
    })
}

/// Returns praise for a single hit, or else the odds of a single shot in small print. Returns
/// `None` for a list, whose odds would bury its results.
pub fn odds(view: View, shots: &[FiredShot]) -> Option<String> {
    let &[FiredShot { odds: Some(odds), ref effect, .. }] = shots else { return None };
    if *effect != Effect::Miss
        && let Some(praise) = view.messages.praise(odds, true)
    {
        return Some(praise);
    }
    let aside = say!(view.messages, "odds-aside", chance = view.messages.chance(odds));
    (odds.chance > 0).then(|| format!("<sub>{aside}</sub>"))
}

/// Returns the note on squares that were skipped because they had been fired at, or `None` if there
/// are none.
pub fn already_fired_note(view: View, cells: &[Cell]) -> Option<String> {
    square_names(cells)
        .map(|squares| say!(view.messages, "passed-over", squares = squares, count = cells.len()))
}

/// Returns the note on squares that were listed after the winning shot, or `None` if there are
/// none.
pub fn left_over_note(view: View, cells: &[Cell]) -> Option<String> {
    square_names(cells)
        .map(|squares| say!(view.messages, "left-over", squares = squares, count = cells.len()))
}

/// Returns the squares' names, such as "B4, C5", or `None` if `cells` is empty.
pub fn square_names(cells: &[Cell]) -> Option<String> {
    (!cells.is_empty()).then(|| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(", "))
}
