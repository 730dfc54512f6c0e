//! The names of the built-in themes, which settings and profiles store.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum ThemeName {
    #[default]
    Ocean,
    Sonar,
    Paper,
}

impl ThemeName {
    pub const ALL: [Self; 3] = [Self::Ocean, Self::Sonar, Self::Paper];

    /// Returns the name as it is typed and stored.
    pub fn word(self) -> &'static str {
        match self {
            Self::Ocean => "ocean",
            Self::Sonar => "sonar",
            Self::Paper => "paper",
        }
    }
}
