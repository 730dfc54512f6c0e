//! Finds the game's markers in a README, whatever their case and spacing.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

use super::splice::{END, START, SpliceError};

/// The largest edit distance at which a comment is reported as a misspelt marker.
const MAX_TYPOS: usize = 3;
const BOM: &[u8] = "\u{feff}".as_bytes();

/// A short HTML comment outside code.
struct Comment {
    span: Range<usize>,
    /// The whole comment in lower case, without spaces.
    text: String,
}

/// Returns the byte range between the two markers, or `None` if there is no trace of either. Fails
/// if a marker is doubled, misspelt or unpaired, or if the two are in the wrong order.
pub fn find(readme: &[u8]) -> Result<Option<Range<usize>>, SpliceError> {
    let comments = comments(readme);
    let line = |comment: &Comment| line_at(readme, comment.span.start);
    let only = |marker: &'static str| {
        let wanted = normalise(marker.as_bytes());
        let mut found = comments.iter().filter(|comment| comment.text == wanted);
        match (found.next(), found.next()) {
            (Some(first), Some(second)) => {
                Err(SpliceError::Doubled { line: line(second), first: line(first), marker })
            }
            (first, _) => Ok(first),
        }
    };

    let start = only(START)?;
    let end = only(END)?;
    if let (Some(start), Some(end)) = (start, end) {
        if end.span.start < start.span.start {
            return Err(SpliceError::Reversed { line: line(end) });
        }
        return Ok(Some(start.span.end..end.span.start));
    }
    for (marker, found) in [(START, start), (END, end)] {
        if found.is_some() {
            continue;
        }
        let wanted = normalise(marker.as_bytes());
        let is_near =
            |comment: &&Comment| strsim::damerau_levenshtein(&comment.text, &wanted) <= MAX_TYPOS;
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

/// Returns the number of the line that holds the byte at `offset`, counting from 1.
pub fn line_at(text: &[u8], offset: usize) -> usize {
    text[..offset].iter().filter(|&&byte| byte == b'\n').count() + 1
}

/// Returns the README with every non-ASCII byte masked. The result can be parsed whatever the
/// README's encoding, and has the same byte offsets.
pub fn mask_non_ascii(readme: &[u8]) -> String {
    // A byte-order mark is replaced with line breaks, so that the first line still starts a block.
    let (start, rest) = readme.strip_prefix(BOM).map_or(("", readme), |rest| ("\n\n\n", rest));
    let mask = |&byte: &u8| if byte.is_ascii() { char::from(byte) } else { 'x' };
    start.chars().chain(rest.iter().map(mask)).collect()
}

/// Returns the HTML comments that are outside code, and short enough to be a marker.
fn comments(readme: &[u8]) -> Vec<Comment> {
    let text = mask_non_ascii(readme);
    let code = code_spans(&text);
    let is_in_code = |at: usize| {
        let index = code.partition_point(|span| span.end <= at);
        code.get(index).is_some_and(|span| span.contains(&at))
    };
    comment_spans(&text)
        .filter(|span| !is_in_code(span.start))
        .map(|span| Comment { text: normalise(&readme[span.clone()]), span })
        .filter(|comment| comment.text.len() <= START.len() + MAX_TYPOS)
        .collect()
}

/// Returns the byte range of each HTML comment that has no angle bracket inside it.
fn comment_spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.match_indices("<!--").filter_map(|(start, opening)| {
        let inside = start + opening.len();
        let end = inside + text[inside..].find(['<', '>'])? + 1;
        text[inside..end].ends_with("-->").then_some(start..end)
    })
}

/// Returns the byte ranges of the Markdown's inline code and code blocks, in order.
fn code_spans(text: &str) -> Vec<Range<usize>> {
    Parser::new(text)
        .into_offset_iter()
        .filter(|(event, _)| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_))))
        .map(|(_, span)| span)
        .collect()
}

/// Returns a comment in lower case and without whitespace.
fn normalise(comment: &[u8]) -> String {
    String::from_utf8_lossy(comment).split_whitespace().collect::<String>().to_ascii_lowercase()
}
