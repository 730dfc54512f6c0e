//! Converts Markdown to HTML as GitHub does, up to the step where GitHub strips attributes and
//! unknown tags.

use pulldown_cmark::{Event, Options, Parser, html};
use regex::Regex;

/// Matches the tags that GitHub shows as text, so that none of them can swallow the rest of the
/// page.
const SHOWN_AS_TEXT: &str =
    r"(?i)<(/?(?:title|textarea|style|xmp|iframe|noembed|noframes|script|plaintext)\b)";

/// How line breaks are rendered. GitHub keeps a comment's line breaks, and joins a README's lines.
#[derive(PartialEq)]
pub enum LineBreaks {
    Kept,
    Joined,
}

/// Converts Markdown to HTML. Raw HTML is passed through, since the board is HTML. The caller must
/// therefore disable whatever GitHub would strip, such as scripts.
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
