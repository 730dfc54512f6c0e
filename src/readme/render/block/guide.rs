//! What a stranger needs to know before they click.

use crate::{
    art::{attribute, square::Face, theme::Tile},
    game::Sinking,
    readme::{
        referee::title,
        render::{View, markup::escape, say},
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
        (None, _) => Some(say!(view.messages, "intro")),
    }
}

/// What the marks mean, and the link to the rules.
pub fn legend(view: View) -> String {
    let messages = view.messages;
    let sunk = if view.state.shared.sight().rules().sinking() == Sinking::Named {
        Face::Wreck
    } else {
        Face::Boat
    };
    let marks = [
        (Face::Miss, false, say!(messages, "legend-miss")),
        (Face::Hit, false, say!(messages, "legend-hit")),
        (sunk, false, say!(messages, "legend-sunk")),
        (Face::Miss, true, say!(messages, "legend-latest")),
    ];
    let marks = marks.map(|(face, is_latest, text)| {
        let src =
            attribute(&view.links.relative(&view.theme.path(&Tile::Square { face, is_latest })));
        format!(
            r#"<picture><img src="{src}" width="16" alt=""></picture>&nbsp;{}"#,
            text.replace(' ', "&nbsp;")
        )
    });
    format!("{} · {}", marks.join(" &nbsp;"), rules_link(view))
}

pub fn rules_link(view: View) -> String {
    view.issue_link(&title::HELP.title(), view.shared_origin(), &say!(view.messages, "link-rules"))
}
