//! The lines that a person wrote, without what a mail program added and without Markdown's marks.

use std::sync::LazyLock;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use regex::Regex;

/// Where a mail's signature or its copy of the earlier mail begins. A phone can put its own on the line
/// of the last word.
static END_OF_THE_MESSAGE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(concat!(
        r"^(--|—)$|_{5}|-{5}|Sent (from|with|via) |Get Outlook|Von meinem |Gesendet (von|mit) ",
        r"|Enviado (desde|d[eo]) |Envoyé de |Отправлено (с|из) |发自|从我的",
    ))
    .expect("a valid pattern")
});

/// An address, or a year with a time of day: the line that says whose mail follows, in any language.
static ATTRIBUTION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"[\w*]@[\w*-]+\.[\w*]|(20\d\d|\d[./]\d\d?[./]\d\d).*\d:\d\d")
        .expect("a valid pattern")
});

/// The lines of a comment that are its writer's own, none of them empty.
pub fn lines(body: &str) -> Vec<String> {
    let text = without_markdown(&without_mail(body));
    let own = text.lines().map(str::trim).filter(|line| !line.is_empty() && !is_quoted(line));
    own.map(str::to_owned).collect()
}

fn is_quoted(line: &str) -> bool {
    line.starts_with(['>', '＞'])
}

fn without_mail(body: &str) -> String {
    let body = body.replace("\r\n", "\n");
    let lines = body
        .split(['\n', '\r'])
        .map(|line| line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}'));
    let (mut rest, mut own) = (&lines.collect::<Vec<_>>()[..], Vec::new());
    while let [line, after @ ..] = rest {
        let is_quoted_next = |lines: &[&str]| {
            lines.iter().find(|line| !line.is_empty()).is_some_and(|line| is_quoted(line))
        };
        let ends_in_an_emoji =
            line.rsplit(' ').next().is_some_and(|word| word.starts_with(':') && word.len() > 1);
        let introduces_a_quote = line.ends_with([':', '：'])
            && line.split(' ').count() > 2
            && !ends_in_an_emoji
            && is_quoted_next(after);
        rest = after;
        if is_quoted(line) {
            own.push("");
        } else if let Some(end) = END_OF_THE_MESSAGE.find(line) {
            own.push(&line[..end.start()]);
            break;
        } else if introduces_a_quote || ATTRIBUTION.is_match(line) {
            // It can be wrapped. If the mail after it has no `>`, nothing tells where that ends.
            let wrapped = after.first().is_some_and(|line| !line.is_empty() && !is_quoted(line));
            rest = &after[usize::from(wrapped)..];
            if !is_quoted_next(rest) {
                break;
            }
        } else {
            own.push(line);
        }
    }
    own.join("\n")
}

/// The text as GitHub shows it, less what is quoted or struck out. A heading keeps its mark.
fn without_markdown(markdown: &str) -> String {
    let (mut text, mut set_aside) = (String::new(), 0_usize);
    for event in
        Parser::new_ext(markdown, Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TASKLISTS)
    {
        match event {
            Event::Start(Tag::Strikethrough | Tag::BlockQuote(_) | Tag::Image { .. }) => {
                set_aside += 1
            }
            Event::End(TagEnd::Strikethrough | TagEnd::BlockQuote(_) | TagEnd::Image) => {
                set_aside = set_aside.saturating_sub(1);
                text.push(' ');
            }
            Event::Html(html) | Event::InlineHtml(html) => {
                for tag in
                    html.to_lowercase().split('<').filter_map(|tag| tag.split(['>', ' ']).next())
                {
                    if ["s", "del", "strike", "q", "blockquote"]
                        .contains(&tag.trim_start_matches('/'))
                    {
                        set_aside = set_aside.saturating_add_signed(if tag.starts_with('/') {
                            -1
                        } else {
                            1
                        });
                    }
                }
                text.push(' ');
            }
            Event::Text(part) | Event::Code(part) if set_aside == 0 => text += &part,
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
