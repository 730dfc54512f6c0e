//! Stand-ins for the block's shields.io badges, so that the preview needs no network.

use crate::render::attribute;

pub const FOLDER: &str = "/-/badge/";

pub fn served_here(block: &str) -> String {
    block.replace("https://img.shields.io/badge/", FOLDER)
}

/// The badge for `LABEL-MESSAGE-COLOUR`.
pub fn svg(name: &str) -> Option<String> {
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
