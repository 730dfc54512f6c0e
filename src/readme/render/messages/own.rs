//! The owner's own messages. They are text, with `**bold**` and `` `code` `` as their only markup.

use std::collections::BTreeSet;

use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};

use super::{ENGLISH, Language, bundle};
use crate::readme::render::markup::escape;

/// The longest message, in characters. It is over twice the longest that is built in.
const MAX_CHARACTERS: usize = 1000;
/// The longest of the messages that are repeated for every square.
const MAX_CHARACTERS_A_SQUARE: usize = 120;
/// How deeply braces and brackets may nest. Fluent's parser recurses, and has no limit of its own.
const MAX_DEPTH: usize = 100;

/// What is wrong in a file of messages, after the byte that it is at.
pub type Mistake = (usize, String);

pub struct OwnMessages {
    pub(super) resource: FluentResource,
    /// The keys of the messages that can be used.
    pub(super) keys: BTreeSet<String>,
    /// Why each of the others cannot. An upgrade may change the catalogue, which must not stop a game.
    pub unused: Vec<Mistake>,
}

impl OwnMessages {
    pub fn parse(file: &str) -> Result<Self, Mistake> {
        check_depth(file)?;
        let (own, built_in, mut trial) =
            (resource(file)?, resource(ENGLISH)?, bundle(Language::En));
        trial.add_resource_overriding(resource(file)?);
        let (mut keys, mut unused) = (BTreeSet::new(), Vec::new());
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
                MAX_CHARACTERS_A_SQUARE
            } else {
                MAX_CHARACTERS
            };
            match errors.first() {
                Some(error) => return Err((offset, format!("`{key}` cannot be used: {error}"))),
                None if length > max => {
                    return Err((offset, format!("`{key}` is over its limit of {max} characters")));
                }
                None => keys.insert(key.to_owned()),
            };
        }
        Ok(Self { resource: own, keys, unused })
    }
}

/// How a message of the owner's fails to match the catalogue, if it does.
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

/// The names of the arguments that a message uses.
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

fn check_depth(file: &str) -> Result<(), Mistake> {
    let mut depth: usize = 0;
    for (offset, mark) in file.match_indices(['{', '(', '}', ')']) {
        depth = if matches!(mark, "{" | "(") { depth + 1 } else { depth.saturating_sub(1) };
        if depth > MAX_DEPTH {
            return Err((offset, format!("over {MAX_DEPTH} brackets are open here")));
        }
    }
    Ok(())
}

pub(super) fn resource(file: &str) -> Result<FluentResource, Mistake> {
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
