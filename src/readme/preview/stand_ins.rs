//! Stand-ins for the block's badges and avatars, so that the preview needs no network.

use crate::art::attribute;

pub const BADGES: &str = "/-/badge/";

pub fn served_here(block: &str) -> String {
    block.replace("https://img.shields.io/badge/", BADGES)
}

/// The badge for `LABEL-MESSAGE-COLOUR`.
pub fn badge(name: &str) -> Option<String> {
    let parts: Vec<_> = name.split('-').map(attribute).collect();
    let [label, message, colour] = parts.as_slice() else { return None };
    // Verdana's letters are about this wide, and `textLength` makes up the difference.
    let (left, right) = (label.len() * 6 + 10, message.len() * 7 + 10);
    let width = left + right;
    Some(format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="20">
<rect width="{width}" height="20" rx="3" fill="#{colour}"/><path d="M3 0H{left}V20H3Q0 20 0 17V3Q0 0 3 0" fill="#555"/>
<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
<text x="5" y="14" textLength="{}">{label}</text><text x="{}" y="14">{message}</text></g></svg>"##,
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
