//! Markdown as GitHub turns it into HTML, before it strips what is unsafe.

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
    comrak::markdown_to_html(markdown, &options)
}
