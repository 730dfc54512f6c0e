//! Reads the lines that a player types in the terminal.

use std::io::{self, BufRead, Read, Write};

use rustyline::{Config, DefaultEditor, error::ReadlineError};

/// The longest line that is read from a pipe, in bytes. The rest of a longer line is skipped.
const MAX_LINE_BYTES: u64 = 4096;

pub enum Keyboard {
    /// A person is typing, and gets the arrow keys and a history.
    Editor(Box<DefaultEditor>),
    Pipe,
}

impl Keyboard {
    pub fn editor() -> io::Result<Self> {
        let editor = DefaultEditor::with_config(Config::builder().auto_add_history(true).build());
        Ok(Self::Editor(Box::new(editor.map_err(io::Error::other)?)))
    }

    /// Shows a prompt and reads a line. Returns `None` at the end of the input, or at Ctrl-C.
    pub fn read(&mut self, prompt: &str, output: &mut impl Write) -> io::Result<Option<String>> {
        let Self::Editor(editor) = self else {
            write!(output, "{prompt}")?;
            output.flush()?;
            return read_from_pipe();
        };
        output.flush()?;
        match editor.readline(prompt) {
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            // Bytes that are not UTF-8 cost their line, and not the game.
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(Some(char::REPLACEMENT_CHARACTER.into()))
            }
            Err(error) => Err(io::Error::other(error)),
        }
    }
}

fn read_from_pipe() -> io::Result<Option<String>> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    if input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.len() as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&line).into_owned()))
}
