//! The catalogues of messages, in `assets/messages/`, and the owner's replacements.

mod language;
mod own;
#[cfg(test)]
mod tests;

use std::{collections::BTreeSet, fmt, sync::Arc};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

pub use self::{language::Language, own::OwnMessages};
use crate::art::one_line;

const ENGLISH: &str = include_str!("../../../../assets/messages/en.ftl");
/// The first of the characters, which no text has, that hold the places of a message's arguments.
const FIRST_PLACE: u32 = 0xf_0000;

/// The messages of one language.
#[derive(Clone)]
pub struct Messages {
    catalogue: Arc<Catalogue>,
    /// Whether messages come as plain text, and not as Markdown.
    is_plain: bool,
}

struct Catalogue {
    built_in: FluentBundle<FluentResource>,
    /// The messages with the owner's among them, and the keys of those.
    own: Option<(FluentBundle<FluentResource>, BTreeSet<String>)>,
}

impl Catalogue {
    /// The owner's messages, if this is one of them.
    fn own_for(&self, key: &str) -> Option<&FluentBundle<FluentResource>> {
        self.own.as_ref().filter(|(_, keys)| keys.contains(key)).map(|(bundle, _)| bundle)
    }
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
    /// A language's messages for Markdown, with any of the owner's in their place.
    pub fn new(language: Language, own: Option<OwnMessages>) -> Self {
        let own = own.map(|OwnMessages { resource, keys, .. }| {
            let mut bundle = bundle(language);
            bundle.add_resource_overriding(resource);
            (bundle, keys)
        });
        let catalogue = Catalogue { built_in: bundle(language), own };
        Self { catalogue: Arc::new(catalogue), is_plain: false }
    }

    /// These messages without markup, for an attribute, an address or a picture.
    pub(super) fn plain(&self) -> Self {
        Self { is_plain: true, ..self.clone() }
    }

    /// The prose in the body of the issue that a link opens. There it could mention somebody in the
    /// visitor's name.
    pub fn link_prose(&self) -> String {
        let plain = self.plain();
        say!(plain, "link-body").replace('@', "@\u{200b}").replace('#', "#\u{200b}")
    }

    /// Formats a message. [`say`] is the way to call it with a key that is known.
    pub(super) fn format<const N: usize>(
        &self,
        key: &str,
        mut arguments: [(&str, FluentValue); N],
    ) -> String {
        let is_own = self.catalogue.own_for(key).is_some();
        if !is_own && !self.is_plain {
            return self.fill(key, arguments);
        }
        // The message's own words are escaped or stripped, and the arguments must not be. So any
        // that is more than a plain word, which a message may choose by, is put in afterwards.
        let mut held = Vec::new();
        for ((_, value), place) in
            arguments.iter_mut().zip((FIRST_PLACE..).filter_map(char::from_u32))
        {
            if let FluentValue::String(text) = value
                && !text.bytes().all(|byte| byte.is_ascii_lowercase())
            {
                held.push((place, std::mem::replace(text, place.to_string().into())));
            }
        }
        let text = self.fill(key, arguments);
        let text = match (self.is_plain, is_own) {
            (false, _) => own::as_markup(&text),
            (true, true) => one_line(&own::shortened(&text)).replace("**", ""),
            (true, false) => text.replace("**", ""),
        };
        text.chars().fold(String::new(), |mut text, c| {
            match held.iter().find(|&&(place, _)| place == c) {
                Some((_, argument)) => text.push_str(argument),
                None => text.push(c),
            }
            text
        })
    }

    fn fill<const N: usize>(&self, key: &str, arguments: [(&str, FluentValue); N]) -> String {
        let own = self.catalogue.own_for(key);
        let bundle = own.unwrap_or(&self.catalogue.built_in);
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let (arguments, mut errors) = (FluentArgs::from_iter(arguments), Vec::new());
        let text =
            pattern.map(|pattern| bundle.format_pattern(pattern, Some(&arguments), &mut errors));
        // A reply with a gap in it is better than a move that is never answered.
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
