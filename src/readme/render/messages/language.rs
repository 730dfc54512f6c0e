//! The languages that are built in.

use serde::Deserialize;

use super::ENGLISH;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    En,
}

impl Language {
    #[cfg(test)]
    pub(super) const ALL: [Self; 1] = [Self::En];

    /// The language's code, and the source of its messages.
    pub(super) fn catalogue(self) -> (&'static str, &'static str) {
        match self {
            Self::En => ("en", ENGLISH),
        }
    }
}
