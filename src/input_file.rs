//! A file that a user names, read up to a limit, since a device or a pipe may never end.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result};

/// The limit for a position or a fleet, neither of which needs more than a few kilobytes.
pub const GAME_FILE_MIB: u64 = 1;

#[derive(Debug, thiserror::Error)]
#[error("the file is not UTF-8. Save it as UTF-8")]
pub struct NotText {
    /// The line of the first byte that is not text, from 1.
    pub line: usize,
}

#[cfg(feature = "readme")]
#[derive(Debug, thiserror::Error)]
#[error("the file has a Markdown code fence around it. Delete the lines that start with ```")]
pub struct Fenced {
    /// The fence's line, from 1.
    pub line: usize,
}

/// Fails if a text starts or ends with a code fence, as it does when it is copied from a page of Markdown.
#[cfg(feature = "readme")]
pub fn check_unfenced(text: &str) -> Result<(), Fenced> {
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let ends = [lines.next(), lines.last()];
    match ends.into_iter().flatten().find(|(_, line)| line.starts_with("```")) {
        Some((line, _)) => Err(Fenced { line }),
        None => Ok(()),
    }
}

/// Reads the text of a file, or of stdin for `-`.
pub fn read(path: &Path, max_mib: u64) -> Result<String> {
    match path.as_os_str() == "-" {
        true => read_text(Ok(io::stdin()), path, max_mib),
        false => read_file(path, max_mib),
    }
}

/// Reads the text of a file, where stdin has another use.
pub fn read_file(path: &Path, max_mib: u64) -> Result<String> {
    read_text(File::open(path), path, max_mib)
}

fn read_text(source: io::Result<impl Read>, path: &Path, max_mib: u64) -> Result<String> {
    let read = || anyhow::Ok(text(&read_at_most(source?, max_mib)?)?.into_owned());
    read().with_context(|| format!("cannot read {}", name(path)))
}

/// A file's bytes as text with `\n` for its line ends. A byte-order mark is obeyed and left out.
pub fn text(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
    let (mut text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    match text.split_once(char::REPLACEMENT_CHARACTER).filter(|_| is_malformed) {
        Some((before, _)) => Err(NotText { line: before.split('\n').count() }),
        None => Ok(text),
    }
}

/// What a message calls that file.
pub fn name(path: &Path) -> String {
    if path.as_os_str() == "-" { "stdin".to_owned() } else { path.display().to_string() }
}

/// Reads to the end, or fails as soon as the limit is passed.
pub fn read_at_most(source: impl Read, max_mib: u64) -> io::Result<Vec<u8>> {
    let (max, mut bytes) = (max_mib << 20, Vec::new());
    source.take(max + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > max { Err(too_large(max_mib)) } else { Ok(bytes) }
}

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
