//! The rules, as a player is told them.

use crate::{
    art::count,
    game::{Cell, Sight, Sinking, Spacing},
    readme::render::View,
};

pub fn help(view: View) -> String {
    let rules = view.state.shared.sight().rules();
    let spacing = match rules.spacing() {
        Spacing::Touching => "may touch",
        Spacing::Apart => "never touch, even at a corner",
    };
    let sinking = match rules.sinking() {
        Sinking::Shown => "is named and shown",
        Sinking::Named => "is named, but not shown",
    };
    let goal = match rules.goal() {
        goal if goal == rules.ships().len() => "The last sinking wins".to_owned(),
        goal => format!("Sinking {} wins", count(goal, "ship")),
    };
    format!(
        "Everyone fires at one hidden fleet. Ships lie across or down, and {spacing}. \
         A ship sinks when all its squares are hit, and then {sinking}. \
         {goal}, and the leaderboard counts hits.\n\n\
         - `battleship|shoot|A1` fires at a square, {}.\n\
         - `battleship|new` starts the next game. While one is under way, only the owner can.\n\
         - `battleship|challenge|computer` starts a duel, where the owner allows them. \
         `battleship|challenge|anyone` offers one to other visitors, and `battleship|accept|LOGIN` takes one up.\n\
         - `battleship|duel|A1` fires in your duel, and `battleship|resign` gives it up.\n\
         - `battleship|stats` shows your record and medals.\n\
         - `battleship|help` shows this.\n\n\
         An issue is played if it is open when the bot reads it. Closing it afterwards undoes nothing.",
        cell_range(view.state.shared.sight())
    )
}

pub fn cell_range(sight: &Sight) -> String {
    let last = sight.rules().grid().cells().last();
    format!("from A1 to {}", last.as_ref().map(Cell::to_string).unwrap_or_default())
}
