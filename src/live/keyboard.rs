//! Reads the lines that a player types in the terminal.

use std::{
    collections::VecDeque,
    io::{self, BufRead, Read, Write},
};

use rustyline::{Config, DefaultEditor, error::ReadlineError};

/// The longest line that is read from a pipe, in bytes. The rest of a longer line is skipped.
const MAX_LINE_BYTES: u64 = 4096;

/// The source of the player's lines.
pub enum Keyboard {
    /// A person is typing, and gets the arrow keys and a history.
    Editor {
        editor: Box<DefaultEditor>,
        /// Lines that are yet to be read. The editor returns several pasted lines as one string.
        pasted: VecDeque<String>,
    },
    /// Standard input is read without a line editor.
    Pipe,
}

impl Keyboard {
    pub fn editor() -> io::Result<Self> {
        let editor = DefaultEditor::with_config(Config::builder().auto_add_history(true).build());
        Ok(Self::Editor {
            editor: Box::new(editor.map_err(io::Error::other)?),
            pasted: VecDeque::new(),
        })
    }

    /// Shows a prompt and reads a line. Returns `None` at the end of the input, or at Ctrl-C.
    pub fn read(&mut self, prompt: &str, output: &mut impl Write) -> io::Result<Option<String>> {
        let Self::Editor { editor, pasted } = self else {
            write!(output, "{prompt}")?;
            output.flush()?;
            return read_from_pipe();
        };
        if let Some(line) = pasted.pop_front() {
            return Ok(Some(line));
        }
        output.flush()?;
        match editor.readline(prompt) {
            Ok(text) => {
                pasted.extend(text.lines().map(str::to_owned));
                Ok(Some(pasted.pop_front().unwrap_or_default()))
            }
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            // Invalid UTF-8 spoils only this line, and does not end the game.
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(Some(char::REPLACEMENT_CHARACTER.into()))
            }
            Err(error) => Err(io::Error::other(error)),
        }
    }
}

fn read_from_pipe() -> io::Result<Option<String>> {
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    if input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.len() as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&line).into_owned()))
}
