//! The owner's own messages. They are text, with `**bold**` and `` `code` `` as their only markup.

use std::collections::BTreeSet;

use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};

use super::{ENGLISH, Language, bundle};
use crate::readme::render::markup::escape;

/// The limit on a message's length, in characters. It is over twice the longest built-in message.
const MAX_CHARACTERS: usize = 1000;
/// The limit on the length of a message that is repeated for every square.
const MAX_CHARACTERS_PER_SQUARE: usize = 120;
/// How deeply braces and brackets may nest. Fluent's parser recurses, and has no limit of its own.
const MAX_DEPTH: usize = 100;

/// An error in a file of messages: its byte offset, and its description.
pub type MessageError = (usize, String);

/// The owner's file of messages, parsed and checked against the catalogue.
pub struct OwnMessages {
    pub(super) resource: FluentResource,
    /// The keys of the messages that can be used.
    pub(super) keys: BTreeSet<String>,
    /// The reason why each of the other messages cannot be used. These are not fatal, because an
    /// upgrade may change the catalogue, and that must not stop a game.
    pub unused: Vec<MessageError>,
}

impl OwnMessages {
    /// Parses the owner's file, and formats each message once to check it. Fails for a syntax
    /// error, or for a message that has no text, cannot be formatted or is too long.
    pub fn parse(file: &str) -> Result<Self, MessageError> {
        check_depth(file)?;
        let own = resource(file)?;
        let built_in = resource(ENGLISH)?;
        let mut trial = bundle(Language::En);
        trial.add_resource_overriding(resource(file)?);
        let mut keys = BTreeSet::new();
        let mut unused = Vec::new();
        for message in messages(&own) {
            let key = message.id.name;
            let offset = key.as_ptr().addr() - own.source().as_ptr().addr();
            let Some(pattern) = trial.get_message(key).and_then(|message| message.value()) else {
                return Err((offset, format!("`{key}` has no text. Write {{\"\"}} for none")));
            };
            if let Some(cause) = mismatch(message, &built_in) {
                unused.push((offset, cause));
                continue;
            }
            let arguments =
                FluentArgs::from_iter(arguments(message).into_iter().map(|name| (name, 1)));
            let mut errors = Vec::new();
            let length =
                trial.format_pattern(pattern, Some(&arguments), &mut errors).chars().count();
            let max = if key == "link-body" || key.starts_with("square-") {
                MAX_CHARACTERS_PER_SQUARE
            } else {
                MAX_CHARACTERS
            };
            if let Some(error) = errors.first() {
                return Err((offset, format!("`{key}` cannot be used: {error}")));
            }
            if length > max {
                return Err((offset, format!("`{key}` is over its limit of {max} characters")));
            }
            keys.insert(key.to_owned());
        }
        Ok(Self { resource: own, keys, unused })
    }
}

/// Describes an unknown key or an unknown argument in one of the owner's messages. Returns `None`
/// if the message matches the catalogue.
fn mismatch(own: &Message<&str>, built_in: &FluentResource) -> Option<String> {
    let key = own.id.name;
    let Some(usual) = messages(built_in).find(|usual| usual.id.name == key) else {
        let keys = messages(built_in).map(|usual| usual.id.name);
        let nearest = keys.min_by_key(|usual| strsim::damerau_levenshtein(key, usual))?;
        return Some(format!("there is no message `{key}`. Did you mean `{nearest}`?"));
    };
    let known = arguments(usual);
    let unknown = arguments(own).into_iter().find(|name| !known.contains(name))?;
    let known: Vec<_> = known.iter().map(|name| format!("${name}")).collect();
    let known = if known.is_empty() { "no arguments".to_owned() } else { known.join(", ") };
    Some(format!("`{key}` has no ${unknown}. It has {known}"))
}

pub(super) fn messages(resource: &FluentResource) -> impl Iterator<Item = &Message<&str>> {
    resource.entries().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    })
}

/// Returns the names of the arguments that a message uses.
pub(super) fn arguments<'a>(message: &Message<&'a str>) -> BTreeSet<&'a str> {
    fn in_pattern<'a>(pattern: &Pattern<&'a str>) -> Vec<&'a str> {
        let names = pattern.elements.iter().flat_map(|element| match element {
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                in_inline(inline)
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                let in_variants = variants.iter().flat_map(|variant| in_pattern(&variant.value));
                in_variants.chain(in_inline(selector)).collect()
            }
            PatternElement::TextElement { .. } => Vec::new(),
        });
        names.collect()
    }
    fn in_inline<'a>(inline: &InlineExpression<&'a str>) -> Vec<&'a str> {
        match inline {
            InlineExpression::VariableReference { id } => vec![id.name],
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().flat_map(in_inline).collect()
            }
            _ => Vec::new(),
        }
    }
    message.value.iter().flat_map(in_pattern).collect()
}

fn check_depth(file: &str) -> Result<(), MessageError> {
    let mut depth: usize = 0;
    for (offset, mark) in file.match_indices(['{', '(', '}', ')']) {
        depth = if matches!(mark, "{" | "(") { depth + 1 } else { depth.saturating_sub(1) };
        if depth > MAX_DEPTH {
            return Err((offset, format!("over {MAX_DEPTH} brackets are open here")));
        }
    }
    Ok(())
}

/// Parses a Fluent file. Fails with the first syntax error.
pub(super) fn resource(file: &str) -> Result<FluentResource, MessageError> {
    const ADVICE: &str =
        "A message looks like `heading = Sink my fleet`, and any further lines of it are indented";
    FluentResource::try_new(file.to_owned()).map_err(|(_, errors)| {
        let first = errors.first().map(|error| {
            let entry = error.slice.as_ref().unwrap_or(&error.pos);
            let found = file.get(error.pos.start..).and_then(|rest| rest.chars().next());
            let cause = match found {
                Some(odd) if !odd.is_ascii() && !odd.is_alphanumeric() => format!(
                    "`{odd}` (U+{:04X}) cannot stand here. Type a plain space or `=`",
                    u32::from(odd)
                ),
                _ => format!("{}. {ADVICE}", error.kind),
            };
            (entry.start, cause)
        });
        first.unwrap_or_default()
    })
}

/// Trims the text and truncates it to [`MAX_CHARACTERS`]. Parsing measured only one of a message's
/// variants, so another may be too long.
pub(super) fn truncated(text: &str) -> String {
    text.trim().chars().take(MAX_CHARACTERS).collect()
}

/// Escapes an owner's text for Markdown or HTML, and turns its bold and code marks into tags. The
/// result can leave no tag open and mention nobody.
pub(super) fn as_markup(text: &str) -> String {
    let bold = |text: &str| replace_mark_pairs(text, "**", "b", escape, escape);
    let markup = replace_mark_pairs(&truncated(text), "`", "code", bold, escape);
    // At the start of a line, these would begin a list, a rule or a heading's underline.
    match markup.chars().next() {
        Some(first @ ('-' | '+' | '=')) => format!("&#{};{}", u32::from(first), &markup[1..]),
        _ => markup,
    }
}

/// Turns each pair of `mark`s into a `tag` element. `inside` converts the text between a pair, and
/// `outside` converts the rest, including a mark without a partner.
fn replace_mark_pairs(
    text: &str,
    mark: &str,
    tag: &str,
    outside: impl Fn(&str) -> String,
    inside: impl Fn(&str) -> String,
) -> String {
    let mut markup = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once(mark)
        && let Some((marked, after)) = after.split_once(mark)
    {
        markup += &format!("{}<{tag}>{}</{tag}>", outside(before), inside(marked));
        rest = after;
    }
    markup + &outside(rest)
}
