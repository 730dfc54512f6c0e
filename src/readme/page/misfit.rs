//! Whether the game and the owner's text can both be seen as they are meant.
//!
//! The game must be inside no tag that would hide it or change it, and must not part a paragraph, a
//! list or a table of the owner's.

use pulldown_cmark::{Event, Options, Parser, Tag};

use super::{Unmarked, markers, splice};

/// The tags that a browser opens again after the end of whatever they were left open in.
const LASTING: [&str; 9] = ["a", "b", "strong", "i", "em", "s", "strike", "tt", "code"];
/// The other tags that would restyle or hide the game, as long as they are open.
const UNFIT: [&str; 4] = ["pre", "summary", "picture", "h"];
/// The tags whose end is also that of any others which were left open inside them.
const BLOCKS: [&str; 4] = ["p", "div", "details", "table"];

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misfit {
    #[error(
        "line {line}: the game here changes how your own text renders. Give each marker a line of its own, not indented and outside any <p>, with a blank line before and after the pair"
    )]
    ChangesText { line: usize },
    #[error(
        "line {line}: the game lands inside this <{tag}>, where it cannot be seen or played properly. Close it before the markers"
    )]
    Inside { line: usize, tag: String },
    #[error(
        "line {line}: the game is folded away, since this <details> is never closed. Add </details> before the markers, or after them to keep it folded"
    )]
    Folded { line: usize },
    #[error(
        "line {line}: the game cannot be seen, since a tag or a comment before it is not finished. Close that"
    )]
    Swallowed { line: usize },
    #[error(
        "line {line}: the game is in a table's cell, so on a phone the board runs off the screen. Move the markers out of the table"
    )]
    InACell { line: usize },
}

impl Misfit {
    /// What is wrong with the game's place in this README, or with the place that it would be given.
    pub fn of(readme: &[u8]) -> Option<Self> {
        let last_line = markers::line_at(readme, readme.trim_ascii_end().len());
        let readme = splice(readme, "", Unmarked::Append).ok()?;
        let inside = markers::find(&readme).ok()??;
        let text = markers::syntax(&[&readme[..inside.start], &readme[inside.end..]].concat())
            .to_ascii_lowercase();
        let (at, line_of) = (inside.start, |offset| markers::line_at(&readme, offset));
        let (line, (_, after)) = (line_of(at), text[at..].split_once("-->")?);

        // The text up to the game, with only its HTML left in.
        let (mut html, mut parts_a_block) = (" ".repeat(at), false);
        for (event, span) in Parser::new_ext(&text, Options::ENABLE_TABLES).into_offset_iter() {
            let before = span.start.min(at)..span.end.min(at);
            match event {
                Event::Html(_) | Event::InlineHtml(_) => {
                    html.replace_range(before.clone(), &text[before])
                }
                Event::Start(Tag::Paragraph | Tag::List(_) | Tag::Table(_))
                    if span.contains(&at) =>
                {
                    parts_a_block |= !text[span].trim_end().ends_with("-->");
                }
                _ => {}
            }
        }
        let Some(open) = open_tags(&html) else {
            return Some(Self::Swallowed { line: line.min(last_line) });
        };
        let innermost = |names: &[&str]| open.iter().rfind(|(name, _)| names.contains(name));
        let has_attributes = |&(_, start): &(&str, usize)| !text[start..].starts_with("<p>");
        let is_folded = |&&(_, start): &&(&str, usize)| {
            !text[start..].starts_with("<details open")
                && after.matches("</details").count() <= after.matches("<details").count()
        };
        let next_line = after.lines().nth(1).unwrap_or_default().trim();
        let goes_on = !next_line.is_empty() && !next_line.starts_with("</p");

        if let Some(&(_, start)) = innermost(&LASTING).or(innermost(&UNFIT)) {
            let tag = text[start + 1..].chars().take_while(char::is_ascii_alphanumeric).collect();
            Some(Self::Inside { line: line_of(start), tag })
        } else if let Some(&(_, start)) = innermost(&["details"]).filter(is_folded) {
            Some(Self::Folded { line: line_of(start) })
        } else if parts_a_block || (goes_on && innermost(&["p"]).is_some_and(has_attributes)) {
            Some(Self::ChangesText { line })
        } else {
            innermost(&["table"]).map(|_| Self::InACell { line })
        }
    }

    /// Whether the README can be read, and the game played, all the same.
    pub fn is_bearable(&self) -> bool {
        matches!(self, Self::InACell { .. })
    }
}

/// The name and the offset of each tag that matters and is left open, or `None` if the HTML ends in
/// the middle of a tag or a comment. Headings are all called `h`, since any one closes any other.
fn open_tags(html: &str) -> Option<Vec<(&str, usize)>> {
    let (mut open, mut from) = (Vec::new(), 0);
    while let Some(start) = html[from..].find('<').map(|distance| from + distance) {
        let rest = &html[start + 1..];
        let name =
            rest.trim_start_matches('/').split(|c: char| !c.is_ascii_alphanumeric()).next()?;
        let name = if matches!(name.as_bytes(), [b'h', b'1'..=b'6']) { "h" } else { name };
        from = start
            + 1
            + match name {
                _ if rest.starts_with("!--") => {
                    // The HTML ends with the game's marker, which an open comment would swallow.
                    let end = rest.find("-->")?;
                    if rest[..end].contains("<!--") && end + "-->".len() == rest.len() {
                        return None;
                    }
                    end
                }
                _ if name.starts_with(char::is_alphabetic) => end_of_tag(rest)?,
                _ => 0,
            };
        // Links and paragraphs cannot nest, so a new one closes the one before.
        let closes = rest.starts_with('/') || matches!(name, "a" | "p");
        if let Some(at) = open.iter().rposition(|&(known, _)| known == name).filter(|_| closes) {
            let inner = open.split_off(at).into_iter().skip(1);
            open.extend(inner.filter(|(inner, _)| name != "table" && LASTING.contains(inner)));
        }
        if !rest.starts_with('/')
            && [&LASTING[..], &UNFIT, &BLOCKS].iter().any(|names| names.contains(&name))
        {
            open.push((name, start));
        }
    }
    Some(open)
}

/// The offset of the first `>` that is outside an attribute's quotes.
fn end_of_tag(tag: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let at = from + tag[from..].find(['>', '='])?;
        from = match &tag.as_bytes()[at..] {
            [b'>', ..] => return Some(at),
            &[_, quote @ (b'"' | b'\''), ..] => at + 3 + tag[at + 2..].find(char::from(quote))?,
            _ => at + 1,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::readme::page::splice::{END, START};

    /// Writes the markers as `{` and `}`.
    fn misfit(readme: &str) -> Option<Misfit> {
        Misfit::of(readme.replace('{', START).replace('}', END).as_bytes())
    }

    #[test]
    fn the_usual_places_fit() {
        for readme in [
            "",
            "\u{feff}# Hi\r\n\r\n- one\r\n- two",
            "<p align=center>Never closed",
            "<div align=\"center\">\n\n{\n}\n\n</div>\n\n**Bye**",
            "<div align=center>\n    <img src=a>\n    {\n    }\n    <img src=b>\n</div>",
            "<details><summary>Play</summary>\n\n{\n}\n\n</details>\n\nBye",
            "I write <script> tags and <your name here> jokes",
            "<details open><summary>Me</summary>",
            "Hi\n{\nold\n}\nBye, [see][1]\n\n[1]: page",
            "- last\n  {\n  }",
            "<h1 title='a > b'>Hi</h2>\n\n<table><tr><td><b>a</td></tr></table>\n\n`<a>` <!-- <b> -->",
        ] {
            assert_eq!(misfit(readme), None, "{readme}");
        }
    }

    #[test]
    fn a_tag_that_is_left_open_is_named_with_its_line() {
        let inside = |line, tag: &str| Some(Misfit::Inside { line, tag: tag.to_owned() });
        assert_eq!(
            misfit("<a href=x>a</a>\n\n<A href=y><img src=z>\n\n<abbr>b</abbr>"),
            inside(3, "a")
        );
        assert_eq!(misfit("Hi\nand <b>never closed"), inside(2, "b"));
        assert_eq!(misfit("<details>\n\n<details>b</details>"), Some(Misfit::Folded { line: 1 }));
        assert_eq!(misfit("<div>\n<img src=\"a"), Some(Misfit::Swallowed { line: 2 }));
        assert_eq!(misfit("Hello\n\n<!-- old"), Some(Misfit::Swallowed { line: 3 }));
        assert_eq!(misfit("<!-- old\n<!-- note -->\n\nHello\n"), None);
        assert_eq!(
            misfit("<table><tr><td>Me</td><td>\n{\n}\n</td></tr></table>"),
            Some(Misfit::InACell { line: 2 })
        );
    }

    #[test]
    fn text_that_would_render_differently_is_found() {
        for (readme, line) in [
            ("Play {} with **me**", 1),
            ("| a | b |\n|-|-|\n| {} | next |\n| c | d |", 3),
            ("- a\n  - b\n    {\n    }\n    more", 3),
            ("| a | b |\n|-|-|\n| c | {} |", 3),
            ("1. a\n   {\n   }\n1. b\n1. c", 2),
            ("<p align=center>\n{\n}\n<img src=me.png>\n</p>", 2),
        ] {
            let expected = Some(Misfit::ChangesText { line });
            assert_eq!(misfit(readme), expected, "{readme}");
        }
    }
}
