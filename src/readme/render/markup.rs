//! Keeping text text, in Markdown and on a terminal.

use std::fmt::Write;

use super::Links;
use crate::{
    art::{attribute, one_line},
    readme::referee::{Contender, Player},
};

/// Where a sentence will be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Markdown,
    Terminal,
}

impl Medium {
    /// Somebody else's text.
    pub(super) fn text(self, text: &str) -> String {
        match self {
            Self::Markdown => escape(text),
            Self::Terminal => one_line(text),
        }
    }

    pub(super) fn strong(self, markup: &str) -> String {
        match self {
            Self::Markdown => format!("**{markup}**"),
            Self::Terminal => markup.to_owned(),
        }
    }

    /// A link and never a mention, which would notify the player at every later move.
    pub(super) fn player(self, player: &Player, links: &Links) -> String {
        match self {
            Self::Markdown => link(&links.profile_of(&player.login), &escape(&player.login)),
            Self::Terminal => one_line(&player.login),
        }
    }

    pub(super) fn contender(self, contender: &Contender, links: &Links) -> String {
        match contender {
            Contender::Person(player) => self.player(player, links),
            Contender::Computer(level) => format!("the computer ({level})"),
        }
    }

    /// Notifies a player. Only for one who has joined the duel that the reply is about.
    pub(super) fn mention(self, contender: &Contender, links: &Links) -> String {
        // With any other character, GitHub would mention whoever has the part before it.
        let is_plain = |login: &str| {
            login.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
                && login.starts_with(|c: char| c.is_ascii_alphanumeric())
                && !login.ends_with('_')
                && !login.contains("_-")
        };
        match contender.person() {
            Some(player) if self == Self::Markdown && is_plain(&player.login) => {
                format!("@{}", player.login)
            }
            _ => self.contender(contender, links),
        }
    }

    /// Lines that stay together as one paragraph.
    pub(super) fn lines(self, lines: &[String]) -> String {
        lines.join(if self == Self::Markdown { "<br>" } else { "\n" })
    }
}

/// An HTML link, which unlike a Markdown one works inside other HTML.
pub(super) fn link(url: &str, markup: &str) -> String {
    format!(r#"<a href="{}">{markup}</a>"#, attribute(url))
}

/// Text for use inside a line of Markdown or HTML.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in one_line(text).chars() {
        if r#"&<>"\`*_[]|~$@#"#.contains(c) {
            let _ = write!(escaped, "&#{};", u32::from(c));
        } else {
            escaped.push(c);
        }
        // GitHub finds mentions and issue numbers after it has decoded entities.
        if matches!(c, '@' | '#') {
            escaped.push_str("&#8203;");
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use pulldown_cmark::{Event, Options, Parser};

    use super::*;

    proptest! {
        #[test]
        fn escaped_text_renders_as_itself(text in r"[ -~]{0,30}") {
            let markdown = format!("x{}x", escape(&text));
            let mut shown = String::new();
            for event in Parser::new_ext(&markdown, Options::ENABLE_STRIKETHROUGH | Options::ENABLE_MATH) {
                match event {
                    Event::Text(text) => shown.push_str(&text),
                    Event::Start(pulldown_cmark::Tag::Paragraph) | Event::End(_) => {}
                    other => prop_assert!(false, "{other:?}"),
                }
            }
            prop_assert_eq!(shown.replace('\u{200b}', ""), format!("x{text}x"));
        }
    }
}
