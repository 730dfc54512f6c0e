//! Turns the game's own Markdown into text for a terminal.

use std::sync::LazyLock;

use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, Options, Parser, TagEnd};
use regex::{Captures, Regex};

use super::markup::escape;

static LINK: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"<a href="([^"]*)">(.*?)</a>"#).expect("the pattern is valid"));
/// Matches an HTML tag. Users' text has its `<` escaped, so every match is the game's own.
static TAG: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("</?[a-z][^>]*>").expect("the pattern is valid"));

/// Returns the text without its markup. Paragraphs, lists, tables and code blocks keep their lines.
pub fn of(markdown: &str) -> String {
    let markdown = LINK.replace_all(markdown, |link: &Captures| link_as_text(&link[1], &link[2]));
    let markdown = markdown.replace("<br>", "\n");
    let markdown = TAG.replace_all(&markdown, "");

    let mut text = String::new();
    for event in Parser::new_ext(&markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Text(words) => text += &words,
            Event::Code(code) => text += &format!("`{code}`"),
            Event::End(TagEnd::TableCell) => text += "  ",
            Event::End(TagEnd::Paragraph | TagEnd::Heading(_)) => text += "\n\n",
            Event::SoftBreak
            | Event::End(
                TagEnd::CodeBlock
                | TagEnd::Item
                | TagEnd::List(_)
                | TagEnd::TableHead
                | TagEnd::TableRow
                | TagEnd::Table,
            ) => text += "\n",
            _ => {}
        }
    }
    let lines: Vec<_> = text.trim_end().lines().map(str::trim_end).collect();
    lines.join("\n").replace('\u{200b}', "").replace('\u{a0}', " ")
}

/// Returns a link's text, followed by the title that it would submit or the page that it leads to.
fn link_as_text(url: &str, text: &str) -> String {
    if let Some((_, query)) = url.split_once("/issues/new?title=") {
        let title = query.split('&').next().unwrap_or_default();
        format!("{text} ({})", escape(&percent_decode_str(title).decode_utf8_lossy()))
    } else if url.ends_with(".md") {
        format!("{text} ({})", escape(url))
    } else {
        text.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_goes_and_lines_stay() {
        let markdown = "### **Hit**\n\na&nbsp;b<br><sub>`C5`</sub>\n\n| x | |\n|--|--|\n| y | 1 |\n\n```text\n  A\n1 .\n```";
        assert_eq!(of(markdown), "Hit\n\na b\n`C5`\n\nx\ny  1\n\n  A\n1 .");
    }

    #[test]
    fn a_link_shows_its_title_or_its_page() {
        let links = r#"<a href="/issues/new?title=battleship%7Cnew&amp;body=x">New</a>, <a href="0/1.md">Replay</a>, <a href="/ann">ann</a>"#;
        assert_eq!(of(links), "New (battleship|new), Replay (0/1.md), ann");
    }

    #[test]
    fn escaped_text_comes_back_as_it_was() {
        let login = "<i>*@ann*</i> `#1`";
        assert_eq!(of(&escape(login)), login);
    }
}
