//! The badges. They are static, with the number in the address, so no cache can show an old one.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::{
    art::{Colour, attribute},
    readme::render::{View, say},
};

pub fn html(view: View) -> String {
    let (state, messages, colours) = (view.state, view.messages.plain(), view.theme.colours());
    let frame = colours.frame.map(|frame| format!("?labelColor={frame}")).unwrap_or_default();
    let badge = |label: String, number: u64, own: Option<Colour>, usual: &str| {
        // shields.io takes one dash for a separator, and one underscore for a space.
        let text = utf8_percent_encode(&label, NON_ALPHANUMERIC)
            .to_string()
            .replace("%2D", "--")
            .replace("%5F", "__");
        let colour = own.or(colours.water).map_or(usual.to_owned(), |own| own.to_string());
        let alt = attribute(&say!(messages, "badge-alt", label = label, number = number));
        format!(
            r#"<picture><img src="https://img.shields.io/badge/{text}-{number}-{colour}{frame}" alt="{alt}"></picture>"#
        )
    };
    [
        badge(say!(messages, "badge-shots"), state.shots, colours.water, "1a6fb8"),
        badge(say!(messages, "badge-games"), state.games_won.into(), colours.hit, "6f42c1"),
        badge(say!(messages, "badge-players"), state.players(), colours.ship, "2e7d32"),
    ]
    .join(" ")
}
