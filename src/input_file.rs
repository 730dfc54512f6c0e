//! Reads a file that a user names, up to a size limit, since a device or a pipe may never end.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result};

/// The size limit for a position or a fleet, neither of which needs more than a few kilobytes.
pub const GAME_FILE_MIB: u64 = 1;

#[derive(Debug, thiserror::Error)]
#[error("the file is not UTF-8. Save it as UTF-8")]
pub struct NotUtf8Error {
    /// The line of the first byte that is not text, from 1.
    pub line: usize,
}

#[cfg(feature = "readme")]
#[derive(Debug, thiserror::Error)]
#[error("the file has a Markdown code fence around it. Delete the lines that start with ```")]
pub struct CodeFenceError {
    /// The fence's line, from 1.
    pub line: usize,
}

/// Fails if the text starts or ends with a code fence, as text that is copied from a Markdown page
/// may.
#[cfg(feature = "readme")]
pub fn check_no_code_fence(text: &str) -> Result<(), CodeFenceError> {
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let ends = [lines.next(), lines.last()];
    match ends.into_iter().flatten().find(|(_, line)| line.starts_with("```")) {
        Some((line, _)) => Err(CodeFenceError { line }),
        None => Ok(()),
    }
}

/// Reads the text of a file, or of stdin for `-`.
pub fn read(path: &Path, max_mib: u64) -> Result<String> {
    if path.as_os_str() == "-" {
        read_text(Ok(io::stdin()), path, max_mib)
    } else {
        read_file(path, max_mib)
    }
}

/// Reads the text of a file, and treats `-` as an ordinary name. Use this where stdin has another
/// purpose.
pub fn read_file(path: &Path, max_mib: u64) -> Result<String> {
    read_text(File::open(path), path, max_mib)
}

fn read_text(source: io::Result<impl Read>, path: &Path, max_mib: u64) -> Result<String> {
    let read = || {
        let bytes = read_at_most(source?, max_mib)?;
        anyhow::Ok(text(&bytes)?.into_owned())
    };
    read().with_context(|| format!("cannot read {}", name(path)))
}

/// Decodes a file's bytes as text, and converts its line endings to `\n`. The encoding is UTF-8
/// unless a byte-order mark selects another, and the mark is removed.
pub fn text(bytes: &[u8]) -> Result<Cow<'_, str>, NotUtf8Error> {
    let (mut text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    if is_malformed && let Some((before, _)) = text.split_once(char::REPLACEMENT_CHARACTER) {
        return Err(NotUtf8Error { line: before.split('\n').count() });
    }
    Ok(text)
}

/// Returns the name by which messages refer to a file: its path, or `stdin` for `-`.
pub fn name(path: &Path) -> String {
    if path.as_os_str() == "-" { "stdin".to_owned() } else { path.display().to_string() }
}

/// Reads to the end, or fails as soon as the limit is passed.
pub fn read_at_most(source: impl Read, max_mib: u64) -> io::Result<Vec<u8>> {
    let max = max_mib << 20;
    let mut bytes = Vec::new();
    source.take(max + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > max { Err(too_large(max_mib)) } else { Ok(bytes) }
}

/// Returns the error for a file that is over the size limit.
pub fn too_large(max_mib: u64) -> io::Error {
    io::Error::other(format!("it is over the limit of {max_mib} MiB"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_reads_the_same_however_it_was_saved() {
        let utf_16: Vec<_> = "\u{feff}é\r\nb".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in ["é\nb".as_bytes(), "\u{feff}é\rb".as_bytes(), &utf_16] {
            assert_eq!(text(bytes).unwrap(), "é\nb");
        }
        assert_eq!(text(b"a\r\ncaf\xe9").unwrap_err().line, 2);
    }
}
