//! Markdown as GitHub turns it into HTML, before it strips attributes and unknown tags.

/// GitHub keeps a comment's line breaks, and joins a README's lines.
#[derive(PartialEq)]
pub enum LineBreaks {
    Kept,
    Joined,
}

pub fn from_markdown(markdown: &str, line_breaks: LineBreaks) -> String {
    let mut options = comrak::Options::default();
    let extension = &mut options.extension;
    for switch in [
        &mut extension.table,
        &mut extension.strikethrough,
        &mut extension.autolink,
        &mut extension.tasklist,
        &mut extension.footnotes,
        &mut extension.alerts,
    ] {
        *switch = true;
    }
    options.render.hardbreaks = line_breaks == LineBreaks::Kept;
    // The board is HTML. Whoever shows the result has to disarm what GitHub would strip.
    options.render.r#unsafe = true;
    // GitHub shows these tags as text, so none of them can swallow the rest of the page.
    let filtered = [
        "title",
        "textarea",
        "style",
        "xmp",
        "iframe",
        "noembed",
        "noframes",
        "script",
        "plaintext",
    ];
    let is_filtered = |rest: &str| {
        let name = rest
            .trim_start_matches('/')
            .split(|c: char| !c.is_ascii_alphabetic())
            .next()
            .unwrap_or_default();
        filtered.iter().any(|tag| tag.eq_ignore_ascii_case(name))
    };
    let html = comrak::markdown_to_html(markdown, &options);
    let mut pieces = html.split('<');
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |html, piece| html + if is_filtered(piece) { "&lt;" } else { "<" } + piece)
}
