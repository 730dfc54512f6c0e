//! The badges. Each is a static image with its number in the URL, so no cache can show a stale one.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::{
    art::{Colour, escape_html},
    readme::render::{View, say},
};

/// The backgrounds of GitHub's light and dark pages, each with the least contrast that a badge
/// needs against it.
const PAGES: [(Colour, f32); 2] = [(Colour::WHITE, 1.3), (Colour::hex(0x0d1117), 2.5)];

pub fn html(view: View) -> String {
    let state = view.state;
    let messages = view.messages.plain();
    let colour_of = |role| {
        let mut colour = view.theme.colour(role)?;
        for (page, contrast) in PAGES {
            colour = colour.legible_on(page, contrast);
        }
        Some(colour)
    };
    let frame = colour_of("frame").map(|frame| format!("?labelColor={frame}")).unwrap_or_default();
    let badge = |label: String, number: u64, role| {
        // shields.io takes one dash for a separator, and one underscore for a space.
        let text = utf8_percent_encode(&label, NON_ALPHANUMERIC)
            .to_string()
            .replace("%2D", "--")
            .replace("%5F", "__");
        let colour = colour_of(role).unwrap_or(Colour::BLACK);
        let alt = escape_html(&say!(messages, "badge-alt", label = label, number = number));
        format!(
            r#"<picture><img src="https://img.shields.io/badge/{text}-{number}-{colour}{frame}" alt="{alt}"></picture>"#
        )
    };
    [
        badge(say!(messages, "badge-shots"), state.shots, "sea"),
        badge(say!(messages, "badge-games"), state.games_won.into(), "hit"),
        badge(say!(messages, "badge-players"), state.players(), "mark"),
    ]
    .join(" ")
}
