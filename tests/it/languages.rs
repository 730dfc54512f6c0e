//! The game in other languages, and in the owner's own words.

use std::collections::HashSet;

use regex::Regex;

use crate::support::*;

pub const LANGUAGES: [&str; 7] = ["en", "de", "es", "ja", "pt", "ru", "zh"];
const MESSAGES: &str = ".battleship/messages.ftl";

#[test]
fn each_language_has_its_own_reply_and_page_and_the_same_links() {
    let profile = Profile::new();
    let mut seen = HashSet::new();
    for (language, square) in LANGUAGES.into_iter().zip(cells()) {
        profile.configure(&format!("language = '{language}'"));
        let (reply, readme) = (profile.play(&OWNER, "battleship|help"), profile.readme());
        assert_has(&readme, &format!("battleship%7Cshoot%7C{square}"));
        assert_has(&reply, "battleship|");
        assert!(seen.insert(reply) && seen.insert(readme), "{language}");
    }
}

#[track_caller]
fn assert_every_tag_is_closed(html: &str) {
    let mut open = Vec::new();
    for tag in Regex::new(r"<(/?)(\w+)").unwrap().captures_iter(html) {
        match tag.extract().1 {
            ["", "br" | "img" | "source"] => {}
            ["", name] => open.push(name),
            [_, name] => assert_eq!(open.pop(), Some(name), "{html}"),
        }
    }
    assert!(open.is_empty(), "{open:?} is left open in:\n{html}");
}

#[test]
fn no_message_and_no_ships_name_can_break_the_page_or_mention_anyone() {
    const HOSTILE: &str = "@all #1 <b <!-- battleship:end --> ` ** ](x) | \"";
    let english = include_str!("../../assets/messages/en.ftl");
    let keys = english
        .lines()
        .filter_map(|line| line.split_once(" ="))
        .map(|(key, _)| key)
        .filter(|key| !key.contains(' '));
    let profile = Profile::new();
    profile.push_file(MESSAGES, keys.map(|key| format!("{key} = {HOSTILE}\n")).collect::<String>());
    profile.configure("[rules]\nsize = '3x1'\nfleet = [{ name = '@all <b ** |', length = 3 }]");
    for title in
        ["shoot|A1", "shoot|B1", "shoot|C1", "shoot|A1", "help", "stats", "challenge|computer"]
    {
        profile.open(&ALICE, &format!("battleship|{title}"));
    }
    profile.run().ok();
    let pages = (1..=7)
        .map(|issue| profile.reply(issue))
        .chain([profile.readme(), profile.file(".battleship/replays/0/1.md")]);
    let unseen = Regex::new(r#"(?s)<!--.*?-->|<code.*?</code>|="[^"]*""#).unwrap();
    for page in pages {
        let mut html = String::new();
        let events = pulldown_cmark::Parser::new_ext(&page, pulldown_cmark::Options::ENABLE_TABLES);
        pulldown_cmark::html::push_html(&mut html, events);
        let html = unseen.replace_all(&html, "");
        assert!(!html.contains("@all"), "{page}");
        assert_every_tag_is_closed(&html);
    }
    profile.play(&BOB, &shoot("B1"));
}

#[test]
fn a_mistake_in_the_owners_messages_names_its_line() {
    let profile = Profile::new();
    profile.push_file(MESSAGES, "\u{feff}# Mine\r\nheading = Ahoy\r\n\r\nshot-mis = Splash\r\n");
    assert_has(
        &profile.run().stderr,
        "messages.ftl, line 4: there is no message `shot-mis`. Did you mean `shot-miss`?",
    );
    assert_has(&profile.readme(), "## Ahoy\n");
}
