use std::{collections::BTreeSet, fs, path::Path};

use fluent_syntax::{
    ast::{Entry, Message, Resource},
    serializer,
};
use regex::Regex;

use super::*;
use crate::readme::parse::title::COMMANDS;

/// Returns the text of every file under `folder`, concatenated.
fn source(folder: &Path) -> String {
    let read = |path: &Path| {
        if path.is_dir() { source(path) } else { fs::read_to_string(path).unwrap() }
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

/// Returns the first capture group of every match of `pattern`.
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
    let messages = Messages::default().plain();
    let places = [1, 2, 3, 4, 11, 12, 21, 113, 122]
        .map(|rank| say!(messages, "place", rank = rank, players = 200));
    assert_eq!(
        places.join(" ").replace(" of 200", ""),
        "1st 2nd 3rd 4th 11th 12th 21st 113th 122nd"
    );
    let progress = [0, 1, 2].map(|shots| say!(messages, "progress", game = 7, shots = shots));
    assert_eq!(progress, ["Game 7 · no shots yet", "Game 7 · 1 shot", "Game 7 · 2 shots"]);
}

#[test]
fn every_language_has_every_message_with_the_same_arguments_and_commands() {
    fn outline(file: &str) -> Vec<(String, String, BTreeSet<String>)> {
        let resource = own::resource(file).unwrap();
        let outline = |message: &Message<&str>| {
            let written = Resource {
                body: vec![Entry::Message(Message { comment: None, ..message.clone() })],
            };
            let commands = captured("`([^`]*)`", &serializer::serialize(&written));
            (message.id.name.to_owned(), format!("{:?}", own::arguments(message)), commands)
        };
        own::messages(&resource).map(outline).collect()
    }
    let english = outline(ENGLISH);
    for language in Language::ALL {
        let (code, file) = language.catalogue();
        let theirs = outline(file);
        assert_eq!(
            theirs.iter().zip(&english).find(|(theirs, english)| theirs != english),
            None,
            "{code}"
        );
        assert_eq!(theirs.len(), english.len(), "{code}");
    }
}

#[test]
fn every_built_in_message_renders_whole_for_any_number() {
    for language in Language::ALL {
        let bundle = bundle(language);
        let (code, file) = language.catalogue();
        let resource = own::resource(file).unwrap();
        for (source, number) in own::messages(&resource)
            .flat_map(|source| [0, 1, 2, 5, 21].map(|number| (source, number)))
        {
            let pattern = bundle.get_message(source.id.name).unwrap().value().unwrap();
            let mut errors = Vec::new();
            let arguments = FluentArgs::from_iter(
                own::arguments(source).into_iter().map(|name| (name, number)),
            );
            let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
            // Markdown does not take ** for bold between a letter and punctuation, as CJK text
            // often has it.
            let mut html = String::new();
            pulldown_cmark::html::push_html(&mut html, pulldown_cmark::Parser::new(&text));
            assert!(
                errors.is_empty() && !html.contains("**") && !text.contains('\n'),
                "{code}: {}: {text} {errors:?}",
                source.id.name
            );
        }
    }
}

fn own(file: &str) -> Messages {
    Messages::new(Language::En, Some(OwnMessages::parse(file).unwrap()))
}

#[test]
fn an_owners_message_is_text_with_bold_and_code_and_its_arguments_are_untouched() {
    let messages = own(
        "-mate = matey\r\nrecord = - **Ahoy**, { -mate } @{ $player }! `a|b` <b ** #1\r\n  see [x](y)\r\n",
    );
    assert_eq!(
        say!(messages, "record", player = "<a>**</a>"),
        "&#45; <b>Ahoy</b>, matey &#64;&#8203;<a>**</a>! <code>a&#124;b</code> &#60;b &#42;&#42; &#35;&#8203;1 see &#91;x&#93;(y)"
    );
    let plain = messages.plain();
    assert_eq!(say!(plain, "record", player = "**"), "- Ahoy, matey @**! `a|b` <b  #1 see [x](y)");
    assert_eq!(own("link-body = Hi @all").link_prose(), "Hi @\u{200b}all");
}

#[test]
fn a_mistake_in_an_owners_messages_is_found_where_it_is() {
    for (mistake, message) in [
        ("record = { $player", "A message looks like"),
        ("just words", "A message looks like"),
        ("record\u{a0}= Mine", "(U+00A0) cannot stand here"),
        ("record = { -nothing }", "cannot be used"),
        ("record = { record }", "cannot be used"),
        (&format!("link-body = {}", "x".repeat(121)), "limit of 120 characters"),
    ] {
        let (offset, error) = OwnMessages::parse(&format!("help = A\n{mistake}\n")).err().unwrap();
        assert!(offset == 9 && error.contains(message), "{mistake}: {offset}, {error}");
    }
    let endless = OwnMessages::parse(&format!("record = {}", "{".repeat(100_000))).err();
    assert_eq!(endless, Some((109, "over 100 brackets are open here".to_owned())));
}

#[test]
fn an_owners_message_that_the_catalogue_lacks_is_named_and_passed_over() {
    let file = "headng = A\nrecord = { $name }\n";
    assert_eq!(
        OwnMessages::parse(file).unwrap().unused,
        [
            (0, "there is no message `headng`. Did you mean `heading`?".to_owned()),
            (11, "`record` has no $name. It has $player".to_owned())
        ]
    );
    let messages = own(file);
    assert_eq!(say!(messages, "record", player = "ann"), "ann's record");
}
