//! Stand-ins for the block's badges and avatars, so that the preview needs no network.

use crate::art::{Colour, attribute};

pub const BADGES: &str = "/-/badge/";

pub fn served_here(block: &str) -> String {
    block.replace("https://img.shields.io/badge/", BADGES)
}

/// The badge for `LABEL-MESSAGE-COLOUR`, with the query string that may colour its label.
pub fn badge(name: &str, query: &str) -> Option<String> {
    let [colour, message, label] = name.rsplitn(3, '-').collect::<Vec<_>>()[..] else {
        return None;
    };
    let colours: [Colour; 2] =
        [query.strip_prefix("labelColor=").unwrap_or("555").parse().ok()?, colour.parse().ok()?];
    let ([paper, colour], [ink, message_ink]) = (colours, colours.map(Colour::opposite));
    // Verdana's letters are about this wide, and `textLength` makes up the difference.
    let left = label.chars().map(|c| if c < '\u{2e80}' { 6 } else { 11 }).sum::<usize>() + 10;
    let (width, label, message) = (
        left + message.len() * 7 + 10,
        attribute(&label.replace("--", "-").replace("__", "_")),
        attribute(message),
    );
    Some(format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="20">
<rect width="{width}" height="20" rx="3" fill="#{colour}"/><path d="M3 0H{left}V20H3Q0 20 0 17V3Q0 0 3 0" fill="#{paper}"/>
<g font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
<text x="5" y="14" fill="#{ink}" textLength="{}">{label}</text><text x="{}" y="14" fill="#{message_ink}">{message}</text></g></svg>"##,
        left - 10,
        left + 5,
    ))
}

/// A head and shoulders, in a colour of the player's own.
pub fn avatar(login: &str) -> String {
    let hue = login.bytes().fold(0, |hue, byte| (hue * 31 + u32::from(byte)) % 360);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><rect width="40" height="40" fill="hsl({hue},55%,45%)"/>
<g fill="#fff"><circle cx="20" cy="16" r="7"/><circle cx="20" cy="40" r="14"/></g></svg>"##
    )
}
