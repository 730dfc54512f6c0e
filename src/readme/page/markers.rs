//! Finding the markers as owners type them.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

use super::splice::{END, START, SpliceError};

/// The most slips that a comment can be from a marker and still be taken for one.
const MAX_SLIPS: usize = 3;
const BOM: &[u8] = "\u{feff}".as_bytes();

/// A short HTML comment outside code.
struct Comment {
    span: Range<usize>,
    /// The whole comment in lower case, without spaces.
    text: String,
}

/// The bytes between the two markers, or `None` if there is no trace of either.
pub fn find(readme: &[u8]) -> Result<Option<Range<usize>>, SpliceError> {
    let comments = comments(readme);
    let line = |comment: &Comment| line_at(readme, comment.span.start);
    let only = |marker: &'static str| {
        let wanted = squeeze(marker.as_bytes());
        let mut found = comments.iter().filter(|comment| comment.text == wanted);
        match (found.next(), found.next()) {
            (Some(first), Some(second)) => {
                Err(SpliceError::Doubled { line: line(second), first: line(first), marker })
            }
            (first, _) => Ok(first),
        }
    };

    let (start, end) = (only(START)?, only(END)?);
    if let (Some(start), Some(end)) = (start, end) {
        if end.span.start < start.span.start {
            return Err(SpliceError::Reversed { line: line(end) });
        }
        return Ok(Some(start.span.end..end.span.start));
    }
    for (marker, _) in [(START, start), (END, end)].into_iter().filter(|(_, found)| found.is_none())
    {
        let wanted = squeeze(marker.as_bytes());
        let is_near =
            |comment: &&Comment| strsim::damerau_levenshtein(&comment.text, &wanted) <= MAX_SLIPS;
        if let Some(comment) = comments.iter().find(is_near) {
            return Err(SpliceError::Misspelt { line: line(comment), marker });
        }
    }
    match (start, end) {
        (Some(start), _) => {
            Err(SpliceError::Unpaired { line: line(start), found: START, wanted: END })
        }
        (_, Some(end)) => Err(SpliceError::Unpaired { line: line(end), found: END, wanted: START }),
        (None, None) => Ok(None),
    }
}

pub fn line_at(text: &[u8], offset: usize) -> usize {
    text[..offset].iter().filter(|&&byte| byte == b'\n').count() + 1
}

/// The README with the same offsets, and with nothing but ASCII, whatever its encoding.
pub fn syntax(readme: &[u8]) -> String {
    // Line breaks stand in for a byte-order mark, so that the first line still starts a block.
    let (start, rest) = readme.strip_prefix(BOM).map_or(("", readme), |rest| ("\n\n\n", rest));
    let mask = |&byte: &u8| if byte.is_ascii() { char::from(byte) } else { 'x' };
    start.chars().chain(rest.iter().map(mask)).collect()
}

fn comments(readme: &[u8]) -> Vec<Comment> {
    let text = syntax(readme);
    let code = code_spans(&text);
    let is_quoted = |at: usize| {
        code.get(code.partition_point(|span| span.end <= at)).is_some_and(|span| span.contains(&at))
    };
    (comment_spans(&text))
        .filter(|span| !is_quoted(span.start))
        .map(|span| Comment { text: squeeze(&readme[span.clone()]), span })
        .filter(|comment| comment.text.len() <= START.len() + MAX_SLIPS)
        .collect()
}

/// Where there is an HTML comment with no angle bracket inside it.
fn comment_spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.match_indices("<!--").filter_map(|(start, opening)| {
        let inside = start + opening.len();
        let end = inside + text[inside..].find(['<', '>'])? + 1;
        text[inside..end].ends_with("-->").then_some(start..end)
    })
}

/// Where the Markdown shows text as code, in order.
fn code_spans(text: &str) -> Vec<Range<usize>> {
    (Parser::new(text).into_offset_iter())
        .filter(|(event, _)| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_))))
        .map(|(_, span)| span)
        .collect()
}

fn squeeze(comment: &[u8]) -> String {
    String::from_utf8_lossy(comment).split_whitespace().collect::<String>().to_ascii_lowercase()
}
