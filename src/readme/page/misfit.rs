//! Whether the game and the owner's text can both be seen as they are meant.
//!
//! The README is rendered as a browser would, once with nothing between its markers and once with a
//! small stand-in for the game. Each of the owner's words has to be inside the same elements both
//! times, and the stand-in inside none that would hide it or change it.

use scraper::{Html, Node, node::Element};

use super::{Unmarked, markers, splice};
use crate::readme::preview::html::{self, LineBreaks};

/// Words that no README has: the stand-in's, and one that is put after everything else.
const GAME: &str = "\u{f8ff}game";
const LAST: &str = "\u{f8ff}last";
/// The elements that would restyle or hide the game, or take its clicks. GitHub strips those that it
/// does not know, and the rest only arrange what is inside them.
const UNFIT: [&str; 27] = [
    "a", "b", "strong", "i", "em", "s", "strike", "del", "ins", "sub", "sup", "tt", "code", "pre",
    "kbd", "samp", "var", "q", "summary", "picture", "video", "h1", "h2", "h3", "h4", "h5", "h6",
];
/// The most tags that may be open at once. Parsing takes time by the square of their number.
const MAX_OPEN_TAGS: usize = 5000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misfit {
    #[error(
        "line {line}: the game here changes how your own text renders, from {word:?} on. Give each marker a line of its own, not indented, with a blank line before and after the pair"
    )]
    ChangesText { line: usize, word: String },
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
    #[error("over {MAX_OPEN_TAGS} tags are open at once, so the game's place was not checked")]
    TooDeep,
}

/// A word or an image, as it is rendered.
#[derive(PartialEq)]
struct Word<'a> {
    text: &'a str,
    /// The elements round it, from the inside out.
    within: Vec<&'a Element>,
    /// How many items come before its own, in each numbered list that it is in.
    places: Vec<usize>,
}

impl Misfit {
    /// What is wrong with the game's place in this README, or with the place that it would be given.
    pub fn of(readme: &[u8]) -> Option<Self> {
        let readme = splice(
            readme,
            &format!("## {GAME}\n\n<table><tr><td></td></tr></table>"),
            Unmarked::Append,
        )
        .ok()?;
        let inside = markers::find(&readme).ok()??;
        let (before, after) = (
            String::from_utf8_lossy(&readme[..inside.start]),
            String::from_utf8_lossy(&readme[inside.end..]),
        );
        let render = |game: &str| {
            let markdown =
                format!("{}{game}{after}\n\n{LAST}", before.trim_start_matches('\u{feff}'));
            html::from_markdown(&markdown, LineBreaks::Joined)
        };
        let pages = [render(""), render(&String::from_utf8_lossy(&readme[inside.clone()]))];
        if pages.iter().any(|page| is_too_deep(page)) {
            return Some(Self::TooDeep);
        }
        let [without, with] = pages.map(|page| Html::parse_document(&page));
        let (own, mut words) = (words(&without), words(&with));

        let line = markers::line_at(&readme, inside.start);
        let Some(game) = words.iter().position(|word| word.text == GAME).map(|at| words.remove(at))
        else {
            return Some(Self::Swallowed { line });
        };
        let line_of = |tag| opening_line(&before, tag).unwrap_or(line);
        let heading = game.within.iter().position(|element| element.name() == "h2");
        let around = game.within.iter().enumerate().filter(|&(at, _)| Some(at) != heading);
        let mut tags = around.map(|(_, element)| element.name());
        let is_folded = |word: &Word| {
            word.within
                .iter()
                .any(|element| element.name() == "details" && element.attr("open").is_none())
        };
        if let Some(tag) = tags.clone().find(|tag| UNFIT.contains(tag)) {
            Some(Self::Inside { line: line_of(tag), tag: tag.to_owned() })
        } else if is_folded(&game) && words.last().is_some_and(is_folded) {
            Some(Self::Folded { line: line_of("details") })
        } else if let Some(at) =
            (0..own.len().max(words.len())).find(|&at| own.get(at) != words.get(at))
        {
            let word =
                own.get(at).into_iter().chain(words.get(at)).find(|word| word.text != LAST)?;
            Some(Self::ChangesText { line, word: word.text.chars().take(30).collect() })
        } else {
            tags.any(|tag| matches!(tag, "td" | "th")).then_some(Self::InACell { line })
        }
    }

    /// Whether the README can be read, and the game played, all the same.
    pub fn is_bearable(&self) -> bool {
        matches!(self, Self::InACell { .. } | Self::TooDeep)
    }
}

/// An image or a line break counts as a tag that stays open, which the limit has room for.
fn is_too_deep(html: &str) -> bool {
    let mut open: usize = 0;
    html.split('<').any(|tag| {
        open = if tag.starts_with('/') { open.saturating_sub(1) } else { open + 1 };
        open > MAX_OPEN_TAGS
    })
}

fn words(page: &Html) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    for node in page.tree.root().descendants() {
        let text = match node.value() {
            Node::Text(text) => text,
            Node::Element(element) if element.name() == "img" => {
                element.attr("src").unwrap_or("img")
            }
            _ => continue,
        };
        // Whether text has a plain paragraph round it depends on blank lines, and changes only its margin.
        let is_plain =
            |element: &Element| element.name() == "p" && element.attrs().next().is_none();
        let within: Vec<_> = node
            .ancestors()
            .filter_map(|node| node.value().as_element())
            .filter(|element| !is_plain(element))
            .collect();
        let is_a = |node: &Node, tag| node.as_element().is_some_and(|found| found.name() == tag);
        let places: Vec<_> = (node.ancestors())
            .filter(|item| item.parent().is_some_and(|list| is_a(list.value(), "ol")))
            .map(|item| item.prev_siblings().filter(|other| is_a(other.value(), "li")).count())
            .collect();
        let word = |text| Word { text, within: within.clone(), places: places.clone() };
        words.extend(text.split_whitespace().map(word));
    }
    words
}

/// The line of the last tag of this name that the text leaves open.
fn opening_line(text: &str, tag: &str) -> Option<usize> {
    let (text, mut closed) = (text.to_ascii_lowercase(), 0);
    let names_it = |rest: &str| {
        rest.strip_prefix(tag).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
    };
    for (at, _) in text.rmatch_indices('<') {
        match (text[at + 1..].strip_prefix('/').is_some_and(names_it), names_it(&text[at + 1..])) {
            (true, _) => closed += 1,
            (_, true) if closed == 0 => return Some(markers::line_at(text.as_bytes(), at)),
            (_, true) => closed -= 1,
            _ => {}
        }
    }
    None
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
        assert_eq!(misfit("<div>\n<img src=\"a"), Some(Misfit::Swallowed { line: 4 }));
        assert_eq!(
            misfit("<table><tr><td>Me</td><td>\n{\n}\n</td></tr></table>"),
            Some(Misfit::InACell { line: 2 })
        );
    }

    #[test]
    fn endless_nesting_is_not_parsed() {
        for opening in ["<div>", "> "] {
            assert_eq!(misfit(&opening.repeat(MAX_OPEN_TAGS)), Some(Misfit::TooDeep));
        }
    }

    #[test]
    fn text_that_would_render_differently_is_quoted() {
        for (readme, line, word) in [
            ("Play {} with **me**", 1, "me"),
            ("| a | b |\n|-|-|\n| {} | next |\n| c | d |", 3, "next"),
            ("- a\n  - b\n    {\n    }\n    more", 3, "more"),
            ("| a | b |\n|-|-|\n| c | {} |", 3, "|"),
            ("1. a\n   {\n   }\n1. b\n1. c", 2, "b"),
            ("<p align=center>\n{\n}\n<img src=me.png>\n</p>", 2, "me.png"),
        ] {
            let expected = Some(Misfit::ChangesText { line, word: word.to_owned() });
            assert_eq!(misfit(readme), expected, "{readme}");
        }
    }
}
