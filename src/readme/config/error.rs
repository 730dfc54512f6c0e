//! Mistakes in the settings, each with its line and, where one is likely, the fix.

use toml::Spanned;

#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    #[error("{path}, line {line}: {message}")]
    Mistake { path: &'static str, line: usize, message: String },
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

/// A mistake at a byte of the file.
pub struct Flaw {
    pub offset: usize,
    pub message: String,
}

impl Flaw {
    pub fn at<T>(value: &Spanned<T>, message: impl Into<String>) -> Self {
        Self { offset: value.span().start, message: message.into() }
    }

    pub fn within(self, path: &'static str, file: &[u8]) -> ConfigError {
        let line = file.iter().take(self.offset).filter(|&&byte| byte == b'\n').count() + 1;
        ConfigError::Mistake { path, line, message: self.message }
    }
}

impl From<toml::de::Error> for Flaw {
    fn from(error: toml::de::Error) -> Self {
        let quotes =
            if error.message().ends_with("expected a string") { ", in quotes" } else { "" };
        let message = format!("{}{quotes}", error.message().trim());
        Self { offset: error.span().map_or(0, |span| span.start), message }
    }
}
