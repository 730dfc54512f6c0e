//! Checks that the game's position in the README lets both the game and the owner's text render
//! properly.
//!
//! The game must not be inside a tag that would hide or restyle it, and must not split one of the
//! owner's paragraphs, lists or tables.

use pulldown_cmark::{Event, Options, Parser, Tag};

use super::{Unmarked, markers, splice};

/// The formatting tags. If one is left open, a browser reopens it after its parent element ends.
const FORMATTING_TAGS: [&str; 9] = ["a", "b", "strong", "i", "em", "s", "strike", "tt", "code"];
/// The other tags that would restyle or hide the game while they are open.
const HIDING_TAGS: [&str; 4] = ["pre", "summary", "picture", "h"];
/// The block tags. Closing one also closes the tags that were left open inside it.
const BLOCK_TAGS: [&str; 4] = ["p", "div", "details", "table"];

/// A problem with the position of the game in the README.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlacementProblem {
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

impl PlacementProblem {
    /// Returns the problem with the game's position in the README, or `None` if none is found. If
    /// the README has no markers, this checks the position at which the game would be appended. A
    /// README that `splice` rejects, such as one with broken markers, is not checked and also
    /// gives `None`.
    pub fn of(readme: &[u8]) -> Option<Self> {
        let last_line = markers::line_at(readme, readme.trim_ascii_end().len());
        let readme = splice(readme, "", Unmarked::Append).ok()?;
        let inside = markers::find(&readme).ok()??;
        let without_block = [&readme[..inside.start], &readme[inside.end..]].concat();
        let text = markers::mask_non_ascii(&without_block).to_ascii_lowercase();
        let at = inside.start;
        let line_of = |offset| markers::line_at(&readme, offset);
        let line = line_of(at);
        let (_, after) = text[at..].split_once("-->")?;

        // `html` is the text before the game, with everything but its HTML replaced by spaces.
        let mut html = " ".repeat(at);
        let mut splits_a_block = false;
        for (event, span) in Parser::new_ext(&text, Options::ENABLE_TABLES).into_offset_iter() {
            let before = span.start.min(at)..span.end.min(at);
            match event {
                Event::Html(_) | Event::InlineHtml(_) => {
                    html.replace_range(before.clone(), &text[before])
                }
                Event::Start(Tag::Paragraph | Tag::List(_) | Tag::Table(_))
                    if span.contains(&at) =>
                {
                    splits_a_block |= !text[span].trim_end().ends_with("-->");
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
        let paragraph_continues = !next_line.is_empty() && !next_line.starts_with("</p");

        if let Some(&(_, start)) = innermost(&FORMATTING_TAGS).or(innermost(&HIDING_TAGS)) {
            let tag = text[start + 1..].chars().take_while(char::is_ascii_alphanumeric).collect();
            Some(Self::Inside { line: line_of(start), tag })
        } else if let Some(&(_, start)) = innermost(&["details"]).filter(is_folded) {
            Some(Self::Folded { line: line_of(start) })
        } else if splits_a_block
            || (paragraph_continues && innermost(&["p"]).is_some_and(has_attributes))
        {
            Some(Self::ChangesText { line })
        } else {
            innermost(&["table"]).map(|_| Self::InACell { line })
        }
    }

    /// Returns `true` if the README is still readable, and the game playable, despite this problem.
    pub fn is_only_a_warning(&self) -> bool {
        matches!(self, Self::InACell { .. })
    }
}

/// Returns the name and offset of each formatting, hiding or block tag that is left open. Returns
/// `None` if the HTML ends inside a tag or a comment. All headings get the name `h`, since the end
/// tag of any heading closes any other.
fn open_tags(html: &str) -> Option<Vec<(&str, usize)>> {
    let mut open = Vec::new();
    let mut from = 0;
    while let Some(start) = html[from..].find('<').map(|distance| from + distance) {
        let rest = &html[start + 1..];
        let name =
            rest.trim_start_matches('/').split(|c: char| !c.is_ascii_alphanumeric()).next()?;
        let name = if matches!(name.as_bytes(), [b'h', b'1'..=b'6']) { "h" } else { name };
        let length = if rest.starts_with("!--") {
            // The HTML ends with the game's marker, which an unclosed comment would swallow.
            let end = rest.find("-->")?;
            if rest[..end].contains("<!--") && end + "-->".len() == rest.len() {
                return None;
            }
            end
        } else if name.starts_with(char::is_alphabetic) {
            end_of_tag(rest)?
        } else {
            0
        };
        from = start + 1 + length;

        let is_end_tag = rest.starts_with('/');
        // Links and paragraphs cannot nest, so a new one closes the one before.
        let closes = is_end_tag || matches!(name, "a" | "p");
        if closes && let Some(at) = open.iter().rposition(|&(known, _)| known == name) {
            let inner = open.split_off(at).into_iter().skip(1);
            // Formatting tags stay open past the end of their parent, unless that is a table.
            if name != "table" {
                open.extend(inner.filter(|(inner, _)| FORMATTING_TAGS.contains(inner)));
            }
        }
        let is_tracked = FORMATTING_TAGS.contains(&name)
            || HIDING_TAGS.contains(&name)
            || BLOCK_TAGS.contains(&name);
        if !is_end_tag && is_tracked {
            open.push((name, start));
        }
    }
    Some(open)
}

/// Returns the offset of the first `>` outside an attribute's quotes, or `None` if the tag never
/// ends.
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

    /// Checks a README in which `{` and `}` stand for the two markers.
    fn misfit(readme: &str) -> Option<PlacementProblem> {
        PlacementProblem::of(readme.replace('{', START).replace('}', END).as_bytes())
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
        let inside = |line, tag: &str| Some(PlacementProblem::Inside { line, tag: tag.to_owned() });
        assert_eq!(
            misfit("<a href=x>a</a>\n\n<A href=y><img src=z>\n\n<abbr>b</abbr>"),
            inside(3, "a")
        );
        assert_eq!(misfit("Hi\nand <b>never closed"), inside(2, "b"));
        assert_eq!(
            misfit("<details>\n\n<details>b</details>"),
            Some(PlacementProblem::Folded { line: 1 })
        );
        assert_eq!(misfit("<div>\n<img src=\"a"), Some(PlacementProblem::Swallowed { line: 2 }));
        assert_eq!(misfit("Hello\n\n<!-- old"), Some(PlacementProblem::Swallowed { line: 3 }));
        assert_eq!(misfit("<!-- old\n<!-- note -->\n\nHello\n"), None);
        assert_eq!(
            misfit("<table><tr><td>Me</td><td>\n{\n}\n</td></tr></table>"),
            Some(PlacementProblem::InACell { line: 2 })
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
            let expected = Some(PlacementProblem::ChangesText { line });
            assert_eq!(misfit(readme), expected, "{readme}");
        }
    }
}
