//! Stand-ins for the block's badges and avatars, so that the preview needs no network.

use crate::art::{Colour, escape_html};

/// The path under which the preview serves badges.
pub const BADGES: &str = "/-/badge/";

/// Points the block's badges at the preview instead of shields.io.
pub fn with_local_badges(block: &str) -> String {
    block.replace("https://img.shields.io/badge/", BADGES)
}

/// Draws the badge whose name is `LABEL-MESSAGE-COLOUR`. `query` may set the label's colour.
/// Returns `None` if the name or a colour is malformed.
pub fn badge(name: &str, query: &str) -> Option<String> {
    let [colour, message, label] = name.rsplitn(3, '-').collect::<Vec<_>>()[..] else {
        return None;
    };
    let background: Colour = query.strip_prefix("labelColor=").unwrap_or("555").parse().ok()?;
    let colour: Colour = colour.parse().ok()?;
    let ink = background.opposite();
    let message_ink = colour.opposite();
    // Verdana's letters are about this wide, and `textLength` makes up the difference.
    let left = label.chars().map(|c| if c < '\u{2e80}' { 6 } else { 11 }).sum::<usize>() + 10;
    let width = left + message.len() * 7 + 10;
    let label = escape_html(&label.replace("--", "-").replace("__", "_"));
    let message = escape_html(message);
    Some(format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="20">
<rect width="{width}" height="20" rx="3" fill="#{colour}"/><path d="M3 0H{left}V20H3Q0 20 0 17V3Q0 0 3 0" fill="#{background}"/>
<g font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
<text x="5" y="14" fill="#{ink}" textLength="{}">{label}</text><text x="{}" y="14" fill="#{message_ink}">{message}</text></g></svg>"##,
        left - 10,
        left + 5,
    ))
}

/// Draws an avatar of a head and shoulders, in a colour that depends on the login.
pub fn avatar(login: &str) -> String {
    let hue = login.bytes().fold(0, |hue, byte| (hue * 31 + u32::from(byte)) % 360);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><rect width="40" height="40" fill="hsl({hue},55%,45%)"/>
<g fill="#fff"><circle cx="20" cy="16" r="7"/><circle cx="20" cy="40" r="14"/></g></svg>"##
    )
}
