//! Markdown as GitHub turns it into HTML, before it strips attributes and unknown tags.

use pulldown_cmark::{Event, Options, Parser, html};
use regex::Regex;

/// GitHub shows these tags as text, so none of them can swallow the rest of the page.
const SHOWN_AS_TEXT: &str =
    r"(?i)<(/?(?:title|textarea|style|xmp|iframe|noembed|noframes|script|plaintext)\b)";

/// GitHub keeps a comment's line breaks, and joins a README's lines.
#[derive(PartialEq)]
pub enum LineBreaks {
    Kept,
    Joined,
}

/// The board is HTML, so that is passed on. Whoever shows the result has to disarm what GitHub would strip.
pub fn from_markdown(markdown: &str, line_breaks: LineBreaks) -> String {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_GFM;
    let events = Parser::new_ext(markdown, options).map(|event| match event {
        Event::SoftBreak if line_breaks == LineBreaks::Kept => Event::HardBreak,
        other => other,
    });
    let mut page = String::new();
    html::push_html(&mut page, events);
    // GitHub aligns a table's cells with an attribute, and the preview allows no inline style.
    let page = page.replace(r#" style="text-align: "#, r#" align=""#);
    Regex::new(SHOWN_AS_TEXT)
        .expect("the pattern is valid")
        .replace_all(&page, "&lt;$1")
        .into_owned()
}
