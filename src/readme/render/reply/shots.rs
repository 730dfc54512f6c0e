//! A list of squares: how to write one, and its results at a glance.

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

/// What to do to fire at this board, whose clicks give this command.
pub fn how_to_fire(context: ReplyContext, sight: &Sight, command: &CommandSpec) -> String {
    let messages = context.view.messages;
    let max = context.view.settings.volley;
    if context.envelope.address.is_none() {
        return how_to_fire_one(context, sight, command);
    }
    match can_click(context) {
        true => say!(messages, "reply-or-click", max = max, example = example(sight, max)),
        false => say!(messages, "reply-to-fire", max = max, example = example(sight, max)),
    }
}

/// How to fire without a comment.
fn how_to_fire_one(context: ReplyContext, sight: &Sight, command: &CommandSpec) -> String {
    let messages = context.view.messages;
    match can_click(context) {
        true => say!(messages, "click-to-fire"),
        false => say!(messages, "title-to-fire", title = command.title_with(example(sight, 1))),
    }
}

pub fn can_click(context: ReplyContext) -> bool {
    context.pictures != Pictures::None
}

/// A few good squares, since people copy an example.
pub fn example(sight: &Sight, max: usize) -> String {
    let squares = scout::good_list(sight, max.min(3)).into_iter().map(String::from);
    Some(squares.collect::<Vec<_>>().join(" "))
        .filter(|list| !list.is_empty())
        .unwrap_or_else(|| "A1".to_owned())
}

/// "🌊 B4 miss · 💥 C5 hit".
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

/// The icon of the best of these results.
pub fn icon(shots: &[FiredShot]) -> &'static str {
    match (sinkings(shots).next(), hits(shots)) {
        (Some(_), _) => "🔥",
        (None, 1..) => "💥",
        (None, 0) => "🌊",
    }
}

pub fn hits(shots: &[FiredShot]) -> usize {
    shots.iter().filter(|shot| shot.effect != Effect::Miss).count()
}

/// The square and the ship's name of each sinking.
pub fn sinkings(shots: &[FiredShot]) -> impl Iterator<Item = (Cell, &str)> {
    shots.iter().filter_map(|shot| match &shot.effect {
        Effect::Sunk { ship } | Effect::Won { ship, .. } => Some((shot.cell, ship.as_str())),
        Effect::Miss | Effect::Hit => None,
    })
}

/// Returns praise for a single hit, or else the odds of a single shot in small print. Returns `None` for a
/// list, whose odds would bury its results.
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

pub fn spent(view: View, cells: &[Cell]) -> Option<String> {
    names(cells)
        .map(|squares| say!(view.messages, "passed-over", squares = squares, count = cells.len()))
}

pub fn left_over(view: View, cells: &[Cell]) -> Option<String> {
    names(cells)
        .map(|squares| say!(view.messages, "left-over", squares = squares, count = cells.len()))
}

/// "B4, C5", or `None` for no square.
pub fn names(cells: &[Cell]) -> Option<String> {
    (!cells.is_empty()).then(|| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(", "))
}
