//! Mistakes in the settings, each with its line and, where one is likely, the fix.

use toml::Spanned;

#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    #[error("{path}, line {line}: {message}")]
    Mistake { path: &'static str, line: usize, message: String },
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

const BOOLEAN_HINT: &str = "write `true` or `false`, in lower case and without quotes";

/// A mistake at a byte offset, which has not yet been given its file and line.
pub struct SpannedError {
    pub offset: usize,
    pub message: String,
}

impl SpannedError {
    /// Returns a mistake at the start of `value`.
    pub fn at<T>(value: &Spanned<T>, message: impl Into<String>) -> Self {
        Self { offset: value.span().start, message: message.into() }
    }

    /// Converts a TOML syntax error, and names the character at which the parser stopped. A nearby
    /// non-ASCII character is named instead, as the likeliest cause: phones type quotes and spaces
    /// that only look right.
    pub fn from_syntax_error(error: toml::de::Error, text: &str) -> Self {
        let span = error.span().unwrap_or_default();
        let (before, rest) = text.split_at_checked(span.start).unwrap_or_default();
        let token = rest.get(..span.len()).unwrap_or_default();
        let word = token.to_lowercase();
        if ["yes", "no", "on", "off", "true", "false"].contains(&word.as_str()) {
            return Self { offset: span.start, message: BOOLEAN_HINT.to_owned() };
        }
        let mut near = token.chars().chain(before.chars().next_back());
        let place = match (near.find(|c| !c.is_ascii()), rest.chars().next()) {
            (Some(odd), _) => format!(
                "`{odd}` (U+{:04X}). Outside a text, type only plain spaces and straight quotes",
                u32::from(odd)
            ),
            (None, Some('\n') | None) => "the end of the line".to_owned(),
            (None, Some(next)) => format!("`{next}`"),
        };
        Self { offset: span.start, message: format!("{}, at {place}", error.message().trim()) }
    }

    /// Converts this mistake to an error with a path and a line number. `file` is the file's
    /// content.
    pub fn in_file(self, path: &'static str, file: &[u8]) -> ConfigError {
        let line = file.iter().take(self.offset).filter(|&&byte| byte == b'\n').count() + 1;
        ConfigError::Mistake { path, line, message: self.message }
    }
}

impl From<toml::de::Error> for SpannedError {
    fn from(error: toml::de::Error) -> Self {
        let message = match error.message().trim() {
            message if message.ends_with("expected a boolean") => BOOLEAN_HINT.to_owned(),
            message if message.ends_with("expected a string") => format!("{message}, in quotes"),
            message => message.to_owned(),
        };
        Self { offset: error.span().map_or(0, |span| span.start), message }
    }
}
