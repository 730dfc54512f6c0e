//! Puts the game's block into a README without changing a byte outside the markers.

use super::markers::{self, find};

pub const START: &str = "<!-- battleship:start -->";
pub const END: &str = "<!-- battleship:end -->";

/// The size at which GitHub cuts a README off.
pub(super) const MAX_BYTES: usize = 500 * 1024;

/// What to do with a README that has neither marker.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unmarked {
    /// Add the markers and the block at the end.
    Append,
    /// Fail. The game has been drawn before, so the owner had chosen a position for it, and that
    /// position is lost.
    Refuse,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SpliceError {
    #[error("the game's markers are gone. Put the lines {START} and {END} where the game belongs")]
    Missing,
    #[error("line {line}: {found} has no {wanted}")]
    Unpaired { line: usize, found: &'static str, wanted: &'static str },
    #[error("line {line}: a second {marker}, after the one on line {first}. Keep one")]
    Doubled { line: usize, first: usize, marker: &'static str },
    #[error("line {line}: {END} comes before {START}. Swap them")]
    Reversed { line: usize },
    #[error("line {line}: this looks like a misspelling of {marker}")]
    Misspelt { line: usize, marker: &'static str },
    #[error(
        "line {line}: the game would land inside code, where it cannot show. Close the code fence, or give each marker a line of its own"
    )]
    InCode { line: usize },
    #[error("it is saved as UTF-16. Save it as UTF-8")]
    Utf16,
    #[error("with the game it would be {} KiB, and GitHub shows only the first 500. Shorten it", .0.div_ceil(1024))]
    TooLarge(usize),
}

/// Returns `true` if GitHub renders a file of this name as Markdown.
pub fn is_markdown(path: &str) -> bool {
    let extension = path.rsplit_once('.').unwrap_or_default().1.to_lowercase();
    ["md", "markdown", "mdown", "mkdn", "mkd"].contains(&extension.as_str())
}

/// Returns `true` if the README has any marker, even a misspelt or unpaired one.
pub fn has_markers(readme: &[u8]) -> bool {
    find(readme) != Ok(None)
}

/// Returns `true` if the README has both markers, but no image between them.
pub fn is_board_missing(readme: &[u8]) -> bool {
    let Ok(Some(inside)) = find(readme) else { return false };
    !readme[inside].windows(4).any(|tag| tag == b"<img")
}

/// Returns the README with `block` between its markers. The block gets the README's line endings.
pub fn splice(readme: &[u8], block: &str, unmarked: Unmarked) -> Result<Vec<u8>, SpliceError> {
    if readme.starts_with(b"\xff\xfe") || readme.starts_with(b"\xfe\xff") {
        return Err(SpliceError::Utf16);
    }
    let inside = find(readme)?;
    let newline = newline_near(readme, inside.as_ref().map_or(0, |inside| inside.start));

    let (before, after) = match (inside, unmarked) {
        (Some(inside), _) => (readme[..inside.start].to_vec(), readme[inside.end..].to_vec()),
        (None, Unmarked::Refuse) => return Err(SpliceError::Missing),
        (None, Unmarked::Append) => {
            let gap = newline.repeat(newlines_for_blank_line(readme));
            let before = [readme, gap.as_bytes(), START.as_bytes()].concat();
            let after = format!("{END}{newline}").into_bytes();
            (before, after)
        }
    };
    // The blank lines around our block end any HTML block that the markers are in. The empty <div>
    // starts a new one, so that the owner's indented lines after the markers do not show as code.
    let reopened = if is_second_line_indented(&after) { "<div></div>\n" } else { "" };
    let block = format!("\n\n{block}\n\n{reopened}").replace('\n', newline);
    let spliced = [&before, block.as_bytes(), &after].concat();

    if spliced.len() > MAX_BYTES {
        return Err(SpliceError::TooLarge(spliced.len()));
    }
    // The markers must be found again in the result, or the next move would fail.
    if find(&spliced) != Ok(Some(before.len()..before.len() + block.len())) {
        return Err(SpliceError::InCode { line: markers::line_at(&before, before.len()) });
    }
    Ok(spliced)
}

/// Returns the README without its markers and the block between them, or `None` if it has no
/// markers.
pub fn unsplice(readme: &[u8]) -> Result<Option<Vec<u8>>, SpliceError> {
    let Some(inside) = find(readme)? else { return Ok(None) };
    // A marker's only angle brackets are its first and last bytes.
    let start = readme[..inside.start].iter().rposition(|&byte| byte == b'<').unwrap_or(0);
    let length = readme[inside.end..].iter().position(|&byte| byte == b'>').map_or(0, |at| at + 1);
    let mut before = &readme[..start];
    let mut after = &readme[inside.end + length..];
    let newline = newline_near(readme, inside.start).as_bytes();
    if before.is_empty() || before.ends_with(b"\n") {
        after = after.strip_prefix(newline).unwrap_or(after);
    }
    // Remove the blank line that separated the game from the text above it.
    if after.is_empty() && before.ends_with(&newline.repeat(2)) {
        before = &before[..before.len() - newline.len()];
    }
    Ok(Some([before, after].concat()))
}

/// Returns `true` if Markdown would treat the second line of `text` as indented code.
fn is_second_line_indented(text: &[u8]) -> bool {
    let line = text.split(|&byte| byte == b'\n').nth(1).unwrap_or_default();
    (line.starts_with(b"    ") || line.starts_with(b"\t")) && !line.trim_ascii().is_empty()
}

/// Returns the line ending of the line at `offset`, or else the last line ending in the text. The
/// default is `\n`.
fn newline_near(text: &[u8], offset: usize) -> &'static str {
    let is_feed = |&byte: &u8| byte == b'\n';
    let ahead = text[offset..].iter().position(is_feed).map(|distance| offset + distance);
    match ahead.or_else(|| text.iter().rposition(is_feed)) {
        Some(feed) if text[..feed].ends_with(b"\r") => "\r\n",
        _ => "\n",
    }
}

/// Returns how many line endings must be added for the text to end in a blank line. Empty text
/// needs none.
fn newlines_for_blank_line(text: &[u8]) -> usize {
    if text.is_empty() {
        return 0;
    }
    let trailing = text.iter().rev().take_while(|byte| b"\r\n".contains(byte));
    let newlines = trailing.filter(|&&byte| byte == b'\n').take(2).count();
    2 - newlines
}
