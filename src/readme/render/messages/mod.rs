//! The catalogue of messages, in `assets/messages/en.ftl`.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use super::Medium;

const ENGLISH: &str = include_str!("../../../../assets/messages/en.ftl");

/// The messages, as they are written for one medium.
pub struct Messages {
    bundle: FluentBundle<FluentResource>,
    pub(super) medium: Medium,
}

/// The message with this key: `say!(messages, "game-name", game = 3)`. Text arguments go in as they
/// are, so anything of a user's has to be escaped first.
macro_rules! say {
    ($messages:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $messages.format($key, [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*])
    };
}
pub(super) use say;

impl Messages {
    pub fn english(medium: Medium) -> &'static Self {
        static MARKDOWN: LazyLock<Messages> = LazyLock::new(|| Messages::parse(Medium::Markdown));
        static TERMINAL: LazyLock<Messages> = LazyLock::new(|| Messages::parse(Medium::Terminal));
        match medium {
            Medium::Markdown => &MARKDOWN,
            Medium::Terminal => &TERMINAL,
        }
    }

    /// The prose in the body of the issue that a link opens.
    pub fn link_prose(&self) -> String {
        say!(self, "link-body")
    }

    /// Formats a message. [`say`] is the way to call it with a key that is known.
    pub(super) fn format<const N: usize>(
        &self,
        key: &str,
        arguments: [(&str, fluent_bundle::FluentValue); N],
    ) -> String {
        let pattern = self.bundle.get_message(key).and_then(|message| message.value());
        let (arguments, mut errors) = (FluentArgs::from_iter(arguments), Vec::new());
        let text = pattern
            .map(|pattern| self.bundle.format_pattern(pattern, Some(&arguments), &mut errors));
        // A reply with a gap in it is better than a move that is never answered.
        debug_assert!(text.is_some() && errors.is_empty(), "{key}: {errors:?}");
        text.map_or_else(|| key.to_owned(), String::from)
    }

    fn parse(medium: Medium) -> Self {
        let resource = FluentResource::try_new(ENGLISH.to_owned()).expect("the catalogue is valid");
        let mut bundle =
            FluentBundle::new_concurrent(vec!["en".parse().expect("it is a language")]);
        // The marks that isolate right-to-left text would break links and mentions.
        bundle.set_use_isolating(false);
        if medium == Medium::Terminal {
            bundle.set_transform(Some(|text| text.replace("**", "").into()));
        }
        bundle.add_builtins().expect("no function is defined yet");
        bundle.add_resource(resource).expect("no key is defined twice");
        Self { bundle, medium }
    }
}

/// Whether the catalogue has a message with this key. It can be asked while compiling.
pub(super) const fn is_defined(key: &str) -> bool {
    let (mut rest, key) = (ENGLISH.as_bytes(), key.as_bytes());
    while let [byte, line @ ..] = rest {
        let mut same = 0;
        while *byte == b'\n' && same < key.len() && same < line.len() && line[same] == key[same] {
            same += 1;
        }
        if same == key.len() && matches!(line.split_at(same).1, [b' ', b'=', ..]) {
            return true;
        }
        rest = line;
    }
    false
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs, path::Path};

    use regex::Regex;

    use super::*;
    use crate::readme::referee::title::COMMANDS;

    fn source(folder: &Path) -> String {
        let read = |path: &Path| {
            if path.is_dir() { source(path) } else { fs::read_to_string(path).unwrap() }
        };
        fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
    }

    fn captured(pattern: &str, text: &str) -> BTreeSet<String> {
        Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
    }

    #[test]
    fn no_key_is_missing_or_unused() {
        let code = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/readme"));
        let mut used = captured(r#"say!\(\s*[\w.]+,\s*"([a-z-]+)""#, &code);
        used.extend(COMMANDS.iter().map(|command| command.help.to_owned()));
        let defined = captured(r"(?m)^([a-z-]+) =", ENGLISH);
        assert_eq!(Vec::from_iter(used.difference(&defined)), [""; 0], "missing");
        assert_eq!(Vec::from_iter(defined.difference(&used)), [""; 0], "unused");
        assert!(defined.iter().all(|key| is_defined(key)) && !is_defined("help-sho"));
    }

    #[test]
    fn ordinals_and_plurals_follow_the_language() {
        let messages = Messages::english(Medium::Terminal);
        let places = [1, 2, 3, 4, 11, 12, 21, 113, 122]
            .map(|rank| say!(messages, "place", rank = rank, players = 200));
        assert_eq!(
            places.join(" ").replace(" of 200", ""),
            "1st 2nd 3rd 4th 11th 12th 21st 113th 122nd"
        );
        let progress = [0, 1, 2].map(|shots| say!(messages, "progress", game = 7, shots = shots));
        assert_eq!(progress, ["Game 7 · no shots yet", "Game 7 · 1 shot", "Game 7 · 2 shots"]);
    }
}
