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
        let message = error
            .message()
            .trim()
            .replace("unknown field", "unknown setting")
            .replace("unknown variant", "unknown value");
        let message = match nearest(&message) {
            Some(name) => format!("{message}. Did you mean `{name}`?"),
            None if message.ends_with("expected a string") => format!("{message}, in quotes"),
            None => message,
        };
        Self { offset: error.span().map_or(0, |span| span.start), message }
    }
}

/// serde quotes the unknown name, and then all that it expected.
fn nearest(message: &str) -> Option<&str> {
    let mut names = message.strip_prefix("unknown ")?.split('`').skip(1).step_by(2);
    let typed = names.next()?.trim().to_lowercase();
    let scored = names.map(|name| (strsim::jaro_winkler(&typed, name), name));
    scored
        .filter(|&(score, _)| score > 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}
