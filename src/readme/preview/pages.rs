//! The preview's HTML: forms and links, with no script.

use serde::Deserialize;

use super::sandbox::Issue;
use crate::art::{ThemeName, attribute};

/// How the page is looked at, and by whom.
pub struct Switches {
    pub colours: Colours,
    pub screen: Screen,
    pub player: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colours {
    Light,
    Dark,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Screen {
    Desktop,
    Phone,
}

/// What goes round every page.
pub struct Frame<'a> {
    pub switches: &'a Switches,
    pub theme: Option<ThemeName>,
    /// The secret that every form sends back, to show that it is from the preview's own page.
    pub secret: &'a str,
    /// The page's own address, to which a switch returns.
    pub address: &'a str,
}

impl Frame<'_> {
    pub fn file(&self, name: &str, markdown: &str) -> String {
        self.page(&card(name, &render(markdown, LineBreaks::Joined)))
    }

    pub fn new_issue(&self, title: &str, body: &str) -> String {
        let (title, body, hidden) = (attribute(title), text_area(body), self.hidden());
        self.page(&format!(
            r#"<form class="issue" method="post" action="/-/issues">{hidden}
<h1>Create new issue</h1>
<label>Add a title<input name="title" value="{title}" maxlength="256" required></label>
<label>Add a description<textarea name="body" rows="5">{body}</textarea></label>
<p><a href="/">Cancel</a> <button id="create" autofocus>Create</button></p></form>"#
        ))
    }

    pub fn issue(&self, number: usize, issue: &Issue) -> String {
        let (state, answer) = match &issue.reply {
            Some(reply) => ("Closed", card("github-actions[bot]", &render(reply, LineBreaks::Kept))),
            None => ("Open", r#"<p>This is an ordinary issue, so the bot leaves it alone. <a href="/">Back</a></p>"#.to_owned()),
        };
        let title = attribute(&issue.title);
        let opening = card(&issue.author, &format!("<p>{}</p>", attribute(&issue.body)));
        self.page(&format!(r#"<h1>{title} <small>#{number}</small> <span class="{state}">{state}</span></h1>{opening}{answer}"#))
    }

    pub fn problem(&self, message: &str) -> String {
        self.page(&card(
            "The game would stop here",
            &format!("<p>{}</p><p>Mend it, and reload.</p>", attribute(message)),
        ))
    }

    fn page(&self, content: &str) -> String {
        let Switches { colours, screen, player } = self.switches;
        let (is_dark, is_phone) = (*colours == Colours::Dark, *screen == Screen::Phone);
        let built_in = ThemeName::ALL.map(|theme| (theme.word(), self.theme == Some(theme)));
        let themes = [&[("yours", self.theme.is_none())], &built_in[..]].concat();
        let switches = [
            buttons("colours", &[("light", !is_dark), ("dark", is_dark)]),
            buttons("screen", &[("desktop", !is_phone), ("phone", is_phone)]),
            buttons("theme", &themes),
        ]
        .concat();
        let classes = format!(
            "{} {}",
            if is_dark { "dark" } else { "light" },
            if is_phone { "phone" } else { "desktop" }
        );
        let (hidden, player) = (self.hidden(), attribute(player));
        format!(
            r#"<!doctype html>
<html lang="en" class="{classes}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1"><title>Battleship preview</title>
<link rel="stylesheet" href="/-/frame.css"><link rel="stylesheet" href="/-/markdown.css">
<header><a href="/">Battleship preview</a>
<form method="post" action="/-/switch">{hidden}{switches}</form>
<form method="post" action="/-/switch">{hidden}<label>Player <input name="player" value="{player}" maxlength="39" size="12" required></label><button>switch</button></form>
</header>
<main>{content}</main></html>"#
        )
    }

    fn hidden(&self) -> String {
        let (secret, back) = (self.secret, attribute(self.address));
        format!(
            r#"<input type="hidden" name="secret" value="{secret}"><input type="hidden" name="back" value="{back}">"#
        )
    }
}

fn buttons(name: &str, choices: &[(&str, bool)]) -> String {
    let button = |(value, is_on): &(&str, bool)| {
        format!(r#"<button name="{name}" value="{value}" aria-pressed="{is_on}">{value}</button>"#)
    };
    format!(
        r#"<span role="group" aria-label="{name}">{}</span>"#,
        choices.iter().map(button).collect::<String>()
    )
}

fn card(caption: &str, html: &str) -> String {
    format!(
        r#"<section><h2 class="caption">{}</h2><article class="markdown-body">{html}</article></section>"#,
        attribute(caption)
    )
}

fn text_area(text: &str) -> String {
    text.lines().map(attribute).collect::<Vec<_>>().join("\n")
}

/// GitHub keeps a comment's line breaks, and joins a README's lines.
#[derive(PartialEq)]
enum LineBreaks {
    Kept,
    Joined,
}

fn render(markdown: &str, line_breaks: LineBreaks) -> String {
    let mut options = comrak::Options::default();
    let extension = &mut options.extension;
    for switch in [
        &mut extension.table,
        &mut extension.strikethrough,
        &mut extension.autolink,
        &mut extension.tasklist,
        &mut extension.footnotes,
        &mut extension.alerts,
    ] {
        *switch = true;
    }
    options.render.hardbreaks = line_breaks == LineBreaks::Kept;
    // The board is HTML. What GitHub would strip, the content security policy disarms.
    options.render.r#unsafe = true;
    comrak::markdown_to_html(markdown, &options)
}
