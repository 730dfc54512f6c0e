//! What a stranger needs to know before they click.

use crate::{
    art::{
        attribute,
        square::{Face, Square, squares},
        theme::Tile,
    },
    readme::render::{
        View,
        board::Board,
        markup::{escape, link},
        rules, say,
    },
};

/// How to play, or why that is not possible just now. `custom` is the owner's own text for it.
pub fn invitation(view: View, custom: Option<&str>) -> Option<String> {
    match (custom, view.victory(&view.state.shared)) {
        _ if view.settings.is_paused => Some(view.paused_notice()),
        (_, Some(victory)) => Some(format!("🏆 {victory} {}", view.new_game_link())),
        (Some(""), _) => None,
        // In an element, so that its start is not taken for a list.
        (Some(text), _) => Some(format!("<span>{}</span>", escape(text))),
        (None, _) if view.marked.is_empty() => Some(say!(view.messages, "intro")),
        (None, _) => Some(say!(view.messages, "intro-marked")),
    }
}

/// It is worded to stay true on a page that nothing redraws after that day.
pub fn last_day(view: View) -> Option<String> {
    Some(format!("🏁 {}", say!(view.messages, "last-day", day = view.settings.ends?.to_string())))
}

/// What the marks that are on the board mean, and the link to the rules.
pub fn legend(view: View) -> String {
    let (messages, board) = (view.messages, Board::shared(&view.state.shared, view.marked));
    let squares = squares(board.sight, &board.notes);
    let find = |is_it: fn(&Square) -> bool| {
        squares.iter().find(|square| is_it(square)).map(|square| square.face)
    };
    let sunk = find(|square| square.ship.is_some())
        .map(|face| if face == Face::Wreck { face } else { Face::Boat });
    let scouts = find(|square| square.face == Face::ScoutsMiss)
        .or(find(|square| square.face == Face::ScoutsHit));
    let marks = [
        (find(|square| square.face == Face::Marked), false, say!(messages, "legend-marked")),
        (find(|square| square.face == Face::Miss), false, say!(messages, "legend-miss")),
        (
            find(|square| matches!(square.face, Face::Hit | Face::ScoutsHit)).and(Some(Face::Hit)),
            false,
            say!(messages, "legend-hit"),
        ),
        (sunk, false, say!(messages, "legend-sunk")),
        (scouts, false, say!(messages, "legend-scouted")),
        (find(|square| square.is_latest), true, say!(messages, "legend-latest")),
    ];
    let marks = marks.into_iter().filter_map(|(face, is_latest, text)| {
        let src = attribute(
            &view.links.image(&view.theme.path(&Tile::Square { face: face?, is_latest })),
        );
        // A line can break after any image, except inside a `kbd`.
        Some(format!(r#"<kbd><picture><img src="{src}" width="16" align="absmiddle" alt=""></picture>&nbsp;{text}</kbd> "#))
    });
    marks.chain([rules_link(view)]).collect()
}

/// The steps of a first move, for a board that has nothing else to tell yet.
pub fn first_steps(view: View) -> String {
    let (messages, max) = (view.messages, view.settings.volley);
    let steps = [
        say!(messages, "step-click"),
        say!(messages, "step-create"),
        say!(messages, "step-reply", max = max),
    ];
    let lines = (1..).zip(steps).map(|(number, step)| format!("<br>\n{number}.&nbsp;{step}"));
    format!("<b>{}</b>{}", say!(messages, "help"), lines.collect::<String>())
}

pub fn rules_link(view: View) -> String {
    link(&view.links.blob(rules::PATH), &say!(view.messages, "link-rules"))
}
