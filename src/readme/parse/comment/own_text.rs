//! Extracts the lines that a comment's author wrote, by stripping quoted mail, signatures and
//! Markdown.

use std::sync::LazyLock;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use regex::Regex;

/// Matches the start of a mail's signature, or of its copy of the earlier mail. A phone can put its
/// signature on the same line as the author's last word.
static END_OF_THE_MESSAGE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(concat!(
        r"^(--|—)$|_{5}|-{5}|Sent (from|with|via) |Get Outlook|Von meinem |Gesendet (von|mit) ",
        r"|Enviado (desde|d[eo]) |Envoyé de |Отправлено (с|из) |发自|从我的",
    ))
    .expect("a valid pattern")
});

/// Matches the attribution line above a quoted mail, in any language. That line has an email
/// address, or a year with a time of day.
static ATTRIBUTION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"[\w*]@[\w*-]+\.[\w*]|(20\d\d|\d[./]\d\d?[./]\d\d).*\d:\d\d")
        .expect("a valid pattern")
});

/// Matches the first words of an attribution line, such as "On Tue, 5". An iPhone puts those words
/// right after the author's last word.
static ATTRIBUTION_START: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(On|Am|El|Em|Le) ([^\W\d]+[.,]* ){0,2}\d").expect("a valid pattern")
});

/// The maximum number of lines over which a mail program wraps an attribution line.
const MAX_HEADER_LINES: usize = 4;

/// Returns the non-empty lines of a comment that its author wrote.
pub fn lines(body: &str) -> Vec<String> {
    let text = strip_markdown(&strip_mail(body));
    let own = text.lines().map(str::trim).filter(|line| !line.is_empty() && !is_quoted(line));
    own.map(str::to_owned).collect()
}

fn is_quoted(line: &str) -> bool {
    line.starts_with(['>', '＞'])
}

/// Returns the text without quoted mail, the header above the quoted mail, and signatures.
fn strip_mail(body: &str) -> String {
    let body = body.replace("\r\n", "\n");
    let lines: Vec<_> = body
        .split(['\n', '\r'])
        .map(|line| line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}'))
        .collect();
    let mut rest = lines.as_slice();
    let mut own = Vec::new();
    while let [line, after @ ..] = rest {
        if is_quoted(line) {
            own.push("");
            rest = after;
        } else if let Some(end) = END_OF_THE_MESSAGE.find(line) {
            own.push(&line[..end.start()]);
            break;
        } else if let Some(length) = header_length(rest) {
            if let Some(opening) = ATTRIBUTION_START.find(line) {
                own.push(&line[..opening.start()]);
            }
            rest = &rest[length..];
            // If the mail after the header has no `>`, nothing tells where that mail ends.
            if !starts_with_a_quote(rest) {
                break;
            }
        } else {
            own.push(line);
            rest = after;
        }
    }
    own.join("\n")
}

/// Returns the number of lines in the mail header that these lines start with, or `None` if they
/// start with none.
fn header_length(lines: &[&str]) -> Option<usize> {
    let (first, after) = lines.split_first()?;
    let unquoted = lines.iter().take_while(|line| !line.is_empty() && !is_quoted(line));
    let length = unquoted.take(MAX_HEADER_LINES).count();

    let is_wrapped =
        ATTRIBUTION_START.is_match(first) && ATTRIBUTION.is_match(&lines[..length].join(" "));
    let ends_in_an_emoji =
        first.rsplit(' ').next().is_some_and(|word| word.starts_with(':') && word.len() > 1);
    let introduces_a_quote = first.ends_with([':', '：'])
        && first.split(' ').count() > 2
        && !ends_in_an_emoji
        && starts_with_a_quote(after);
    let is_a_header = ATTRIBUTION.is_match(first) || is_wrapped || introduces_a_quote;
    is_a_header.then_some(length)
}

fn starts_with_a_quote(lines: &[&str]) -> bool {
    lines.iter().find(|line| !line.is_empty()).is_some_and(|line| is_quoted(line))
}

/// Returns the plain text that GitHub shows, without images and without what is quoted or struck
/// out. A heading keeps a leading `#`.
fn strip_markdown(markdown: &str) -> String {
    const SKIPPED_TAGS: [&str; 5] = ["s", "del", "strike", "q", "blockquote"];

    let options = Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TASKLISTS;
    let mut text = String::new();
    // How many quotes, images and strikethroughs are open. Text inside any of them is skipped.
    let mut skip_depth = 0_usize;
    for event in Parser::new_ext(markdown, options) {
        match event {
            Event::Start(Tag::Strikethrough | Tag::BlockQuote(_) | Tag::Image { .. }) => {
                skip_depth += 1
            }
            Event::End(TagEnd::Strikethrough | TagEnd::BlockQuote(_) | TagEnd::Image) => {
                skip_depth = skip_depth.saturating_sub(1);
                text.push(' ');
            }
            Event::Html(html) | Event::InlineHtml(html) => {
                let html = html.to_lowercase();
                let tags = html.split('<').filter_map(|tag| tag.split(['>', ' ']).next());
                for tag in tags {
                    if !SKIPPED_TAGS.contains(&tag.trim_start_matches('/')) {
                        continue;
                    }
                    if tag.starts_with('/') {
                        skip_depth = skip_depth.saturating_sub(1);
                    } else {
                        skip_depth = skip_depth.saturating_add(1);
                    }
                }
                text.push(' ');
            }
            Event::Text(part) | Event::Code(part) if skip_depth == 0 => text += &part,
            Event::Start(Tag::Heading { .. }) => text += "\n#",
            Event::SoftBreak
            | Event::HardBreak
            | Event::Start(Tag::Item)
            | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::Heading(_)) => text.push('\n'),
            _ => {}
        }
    }
    text
}
