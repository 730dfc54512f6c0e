//! The languages that are built in.

use serde::Deserialize;

use super::ENGLISH;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    De,
    Es,
    Ja,
    Pt,
    Ru,
    Zh,
}

impl Language {
    #[cfg(test)]
    pub(super) const ALL: [Self; 7] =
        [Self::En, Self::De, Self::Es, Self::Ja, Self::Pt, Self::Ru, Self::Zh];

    /// Returns the language's code, and the Fluent source of its messages.
    pub(super) fn catalogue(self) -> (&'static str, &'static str) {
        match self {
            Self::En => ("en", ENGLISH),
            Self::De => ("de", include_str!("../../../../assets/messages/de.ftl")),
            Self::Es => ("es", include_str!("../../../../assets/messages/es.ftl")),
            Self::Ja => ("ja", include_str!("../../../../assets/messages/ja.ftl")),
            Self::Pt => ("pt", include_str!("../../../../assets/messages/pt.ftl")),
            Self::Ru => ("ru", include_str!("../../../../assets/messages/ru.ftl")),
            Self::Zh => ("zh", include_str!("../../../../assets/messages/zh.ftl")),
        }
    }
}
