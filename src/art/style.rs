//! The styles of drawing. Live play offers each as a theme, and stores its name in a profile.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    #[default]
    Ocean,
    Sonar,
    Paper,
}

impl Style {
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
