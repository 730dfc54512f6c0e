//! The owner's own messages. They are text, with `**bold**` and `` `code` `` as their only markup.

use std::{collections::BTreeSet, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource};
use regex::Regex;

use super::{ENGLISH, Language, bundle};
use crate::readme::render::markup::escape;

/// The longest message, in characters. It is over twice the longest that is built in.
const MAX_CHARACTERS: usize = 1000;
/// The longest of the messages that are repeated for every square.
const MAX_CHARACTERS_A_SQUARE: usize = 120;
/// How deeply braces and brackets may nest. Fluent's parser recurses.
const MAX_DEPTH: usize = 100;

pub struct OwnMessages {
    pub(super) resource: FluentResource,
    pub(super) keys: BTreeSet<String>,
}

/// A message as it is written in its file.
pub(super) struct Source<'a> {
    pub key: &'a str,
    offset: usize,
    pub text: &'a str,
}

impl OwnMessages {
    /// Checks a file of messages. A mistake is given with the byte that it is at.
    pub fn parse(file: &str) -> Result<Self, (usize, String)> {
        check_depth(file)?;
        let mut trial = bundle(Language::En);
        trial.add_resource_overriding(resource(file)?);
        let (built_in, mut keys) = (sources(ENGLISH), BTreeSet::new());
        for own in sources(file) {
            let (key, mistake) = (own.key, |message| Err((own.offset, message)));
            let Some(usual) = built_in.iter().find(|usual| usual.key == key) else {
                let nearest = built_in
                    .iter()
                    .map(|usual| usual.key)
                    .min_by_key(|usual| strsim::damerau_levenshtein(key, usual));
                return mistake(format!(
                    "there is no message `{key}`. Did you mean `{}`?",
                    nearest.unwrap_or_default()
                ));
            };
            let known = usual.arguments();
            if let Some(unknown) = own.arguments().difference(&known).next() {
                let known: Vec<_> = known.iter().map(|name| format!("${name}")).collect();
                return mistake(format!(
                    "`{key}` has no ${unknown}. It has {}",
                    if known.is_empty() { "no arguments".to_owned() } else { known.join(", ") }
                ));
            }
            let Some(pattern) = trial.get_message(key).and_then(|message| message.value()) else {
                return mistake(format!("`{key}` has no text. Write {{\"\"}} for none"));
            };
            let (arguments, mut errors) =
                (FluentArgs::from_iter(known.iter().map(|&name| (name, 1))), Vec::new());
            let length =
                trial.format_pattern(pattern, Some(&arguments), &mut errors).chars().count();
            let max = if key == "link-body" || key.starts_with("square-") {
                MAX_CHARACTERS_A_SQUARE
            } else {
                MAX_CHARACTERS
            };
            match errors.first() {
                Some(error) => return mistake(format!("`{key}` cannot be used: {error}")),
                None if length > max => {
                    return mistake(format!("`{key}` is over its limit of {max} characters"));
                }
                None => keys.insert(key.to_owned()),
            };
        }
        Ok(Self { resource: resource(file)?, keys })
    }
}

impl<'a> Source<'a> {
    pub fn arguments(&self) -> BTreeSet<&'a str> {
        static ARGUMENT: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"[{(]\s*\$([\w-]+)").expect("the pattern is valid"));
        ARGUMENT.captures_iter(self.text).map(|found| found.extract::<1>().1[0]).collect()
    }
}

fn check_depth(file: &str) -> Result<(), (usize, String)> {
    let mut depth: usize = 0;
    for (offset, mark) in file.match_indices(['{', '(', '}', ')']) {
        depth = if matches!(mark, "{" | "(") { depth + 1 } else { depth.saturating_sub(1) };
        if depth > MAX_DEPTH {
            return Err((offset, format!("over {MAX_DEPTH} brackets are open here")));
        }
    }
    Ok(())
}

fn resource(file: &str) -> Result<FluentResource, (usize, String)> {
    const ADVICE: &str =
        "A message looks like `heading = Sink my fleet`, and any further lines of it are indented";
    FluentResource::try_new(file.to_owned()).map_err(|(_, errors)| {
        let first = errors.first().map(|error| {
            let entry = error.slice.as_ref().unwrap_or(&error.pos);
            (entry.start, format!("{}. {ADVICE}", error.kind))
        });
        first.unwrap_or_default()
    })
}

/// The messages of a file. Fluent's parser does not say where each one is.
pub(super) fn sources(file: &str) -> Vec<Source<'_>> {
    static MESSAGE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?m)^([a-zA-Z][a-zA-Z0-9_-]*) *=(.*(?:\n(?:[ }*\[\r].*)?$)*)")
            .expect("the pattern is valid")
    });
    let sources = MESSAGE.captures_iter(file).filter_map(|found| {
        let (_, [key, text]) = found.extract();
        Some(Source { key, offset: found.get(0)?.start(), text })
    });
    sources.collect()
}

/// The text within its limit. Only one of a message's variants has been measured.
pub(super) fn shortened(text: &str) -> String {
    text.trim().chars().take(MAX_CHARACTERS).collect()
}

/// The text for use in Markdown or HTML, where it can leave no tag open and mention nobody.
pub(super) fn as_markup(text: &str) -> String {
    let bold = |text: &str| with_pairs(text, "**", "b", escape, escape);
    let markup = with_pairs(&shortened(text), "`", "code", bold, escape);
    // At the start of a line, these would begin a list, a rule or a heading's underline.
    match markup.chars().next() {
        Some(first @ ('-' | '+' | '=')) => format!("&#{};{}", u32::from(first), &markup[1..]),
        _ => markup,
    }
}

/// Turns each pair of marks into an element. A mark without a partner stays as it is.
fn with_pairs(
    text: &str,
    mark: &str,
    tag: &str,
    outside: impl Fn(&str) -> String,
    inside: impl Fn(&str) -> String,
) -> String {
    let (mut markup, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once(mark)
        && let Some((marked, after)) = after.split_once(mark)
    {
        markup += &format!("{}<{tag}>{}</{tag}>", outside(before), inside(marked));
        rest = after;
    }
    markup + &outside(rest)
}
