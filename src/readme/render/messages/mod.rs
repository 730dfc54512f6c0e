//! The catalogues of messages, in `assets/messages/`, and the owner's replacements.

mod language;
mod own;
#[cfg(test)]
mod tests;

use std::{collections::BTreeSet, fmt, sync::Arc};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

pub use self::{language::Language, own::OwnMessages};
use crate::art::sanitise_line;

const ENGLISH: &str = include_str!("../../../../assets/messages/en.ftl");
/// The first of the private-use characters that serve as placeholders for a message's arguments. No
/// real text contains these characters.
const FIRST_PLACEHOLDER: u32 = 0xf_0000;

/// The messages of one language.
#[derive(Clone)]
pub struct Messages {
    catalogue: Arc<Catalogue>,
    /// Whether messages are formatted as plain text, and not as Markdown.
    is_plain: bool,
}

struct Catalogue {
    built_in: FluentBundle<FluentResource>,
    /// The built-in messages overridden by the owner's, and the keys of the owner's usable
    /// messages. `None` if the owner has no messages.
    own: Option<(FluentBundle<FluentResource>, BTreeSet<String>)>,
}

impl Catalogue {
    /// Returns the bundle with the owner's messages, or `None` if the owner has not replaced `key`.
    fn owners_bundle_for(&self, key: &str) -> Option<&FluentBundle<FluentResource>> {
        let (bundle, keys) = self.own.as_ref()?;
        keys.contains(key).then_some(bundle)
    }
}

/// Formats the message with this key: `say!(messages, "game-name", game = 3)`. Text arguments are
/// inserted unchanged, so any text from a user has to be escaped first.
macro_rules! say {
    ($messages:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $messages.format($key, [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*])
    };
}
pub(super) use say;

impl Messages {
    /// Loads a language's messages, to be formatted as Markdown. The owner's messages override the
    /// built-in ones.
    pub fn new(language: Language, own: Option<OwnMessages>) -> Self {
        let own = own.map(|OwnMessages { resource, keys, .. }| {
            let mut bundle = bundle(language);
            bundle.add_resource_overriding(resource);
            (bundle, keys)
        });
        let catalogue = Catalogue { built_in: bundle(language), own };
        Self { catalogue: Arc::new(catalogue), is_plain: false }
    }

    /// Returns a copy that formats messages without markup, for an attribute, a URL or a picture.
    pub(super) fn plain(&self) -> Self {
        Self { is_plain: true, ..self.clone() }
    }

    /// Returns the prose in the body of the issue that a link opens. Mentions and issue numbers are
    /// disabled, since the prose is posted in the visitor's name.
    pub fn link_prose(&self) -> String {
        let plain = self.plain();
        say!(plain, "link-body").replace('@', "@\u{200b}").replace('#', "#\u{200b}")
    }

    /// Formats a message. Use [`say`] instead when the key is a literal.
    pub(super) fn format<const N: usize>(
        &self,
        key: &str,
        mut arguments: [(&str, FluentValue); N],
    ) -> String {
        let is_own = self.catalogue.owners_bundle_for(key).is_some();
        if !is_own && !self.is_plain {
            return self.format_unescaped(key, arguments);
        }
        // The message's own words are escaped or stripped, but the arguments must not be. So each
        // text argument is swapped for a placeholder, and put back afterwards. A plain lowercase
        // word stays, because a message may select a variant by it.
        let mut held = Vec::new();
        let placeholders = (FIRST_PLACEHOLDER..).filter_map(char::from_u32);
        for ((_, value), placeholder) in arguments.iter_mut().zip(placeholders) {
            if let FluentValue::String(text) = value
                && !text.bytes().all(|byte| byte.is_ascii_lowercase())
            {
                let argument = std::mem::replace(text, placeholder.to_string().into());
                held.push((placeholder, argument));
            }
        }
        let text = self.format_unescaped(key, arguments);
        let text = if !self.is_plain {
            own::as_markup(&text)
        } else if is_own {
            sanitise_line(&own::truncated(&text)).replace("**", "")
        } else {
            text.replace("**", "")
        };
        let mut result = String::new();
        for c in text.chars() {
            match held.iter().find(|&&(placeholder, _)| placeholder == c) {
                Some((_, argument)) => result.push_str(argument),
                None => result.push(c),
            }
        }
        result
    }

    /// Formats a message with Fluent, and escapes nothing. Returns the key if there is no such
    /// message.
    fn format_unescaped<const N: usize>(
        &self,
        key: &str,
        arguments: [(&str, FluentValue); N],
    ) -> String {
        let own = self.catalogue.owners_bundle_for(key);
        let bundle = own.unwrap_or(&self.catalogue.built_in);
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let arguments = FluentArgs::from_iter(arguments);
        let mut errors = Vec::new();
        let text =
            pattern.map(|pattern| bundle.format_pattern(pattern, Some(&arguments), &mut errors));
        // Only a debug build panics, since a reply with a gap in it is better than a move that is
        // never answered.
        debug_assert!(own.is_some() || (text.is_some() && errors.is_empty()), "{key}: {errors:?}");
        text.map_or_else(|| key.to_owned(), String::from)
    }
}

impl Default for Messages {
    fn default() -> Self {
        Self::new(Language::default(), None)
    }
}

impl fmt::Debug for Messages {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Messages").finish_non_exhaustive()
    }
}

fn bundle(language: Language) -> FluentBundle<FluentResource> {
    let (code, source) = language.catalogue();
    let resource = FluentResource::try_new(source.to_owned())
        .unwrap_or_else(|(_, errors)| panic!("{code}.ftl: {errors:?}"));
    let mut bundle = FluentBundle::new_concurrent(vec![code.parse().expect("it is a language")]);
    // The marks that isolate right-to-left text would break links and mentions.
    bundle.set_use_isolating(false);
    bundle.add_builtins().expect("no function is defined yet");
    bundle.add_resource(resource).expect("no key is defined twice");
    bundle
}

/// Returns true if the English catalogue has a message with this key. The function is `const`, so
/// that keys can be checked at compile time.
pub(super) const fn is_defined(key: &str) -> bool {
    let mut rest = ENGLISH.as_bytes();
    let key = key.as_bytes();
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
