//! The preview's HTML: forms and links, with no script.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;

use super::{
    html::{self, LineBreaks},
    sandbox::{Issue, Post},
};
use crate::{
    art::{ThemeName, attribute, count},
    readme::render::Repository,
};

/// How the pages are looked at.
pub struct Switches {
    pub colours: Colours,
    pub screen: Screen,
    /// The player of a tab whose address names none.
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
    /// Who plays in this tab. Every link and form of the page names them, so each tab has its own.
    pub player: &'a str,
    /// The secret that every form sends back, to show that it is from the preview's own page.
    pub secret: &'a str,
    /// The page's own address, to which a switch returns.
    pub address: &'a str,
}

impl Frame<'_> {
    pub fn file(&self, name: &str, markdown: &str) -> String {
        self.page(&card(name, &html::from_markdown(markdown, LineBreaks::Joined)))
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

    /// An issue's thread, with the box for the next comment.
    pub fn issue(&self, number: usize, issue: &Issue) -> String {
        let post = |(index, post): (usize, &Post)| {
            let (author, html) = match &post.author {
                Some(author) => (
                    author.as_str(),
                    format!("<p>{}</p>", text_area(&post.text).replace('\n', "<br>")),
                ),
                None => ("github-actions[bot]", html::from_markdown(&post.text, LineBreaks::Kept)),
            };
            // Where a form lands, so that the newest reply is read from its top.
            let anchor = if index + 1 == issue.posts.len() { r#"<a id="latest"></a>"# } else { "" };
            anchor.to_owned() + &card(author, &html)
        };
        let posts: String = issue.posts.iter().enumerate().map(post).collect();
        let note = if issue.is_answered {
            ""
        } else {
            r#"<p>This is an ordinary issue, so the bot leaves it alone. <a href="/">Back</a></p>"#
        };
        let (title, state, hidden, player) =
            (attribute(&issue.title), state(issue), self.hidden(), attribute(self.player));
        self.page(&format!(
            r#"<h1>{title} <small>#{number}</small> {state}</h1>{posts}{note}
<form class="issue" method="post" action="/-/comments">{hidden}<input type="hidden" name="issue" value="{number}">
<label>Add a comment as {player}<textarea name="body" rows="2" required></textarea></label>
<p><button id="comment">Comment</button></p></form>"#
        ))
    }

    /// The list of issues, newest first.
    pub fn issues(&self, repository: &Repository, issues: &[Issue]) -> String {
        let row = |(index, issue): (usize, &Issue)| {
            let (number, title, comments) =
                (index + 1, attribute(&issue.title), count(issue.posts.len() - 1, "comment"));
            let author = attribute(issue.posts[0].author.as_deref().unwrap_or_default());
            format!(
                r#"<li><a href="/{repository}/issues/{number}#latest">{title}</a> {}<br><small>#{number} by {author} · {comments}</small></li>"#,
                state(issue)
            )
        };
        let rows: String = issues.iter().enumerate().rev().map(row).collect();
        let list = match issues.is_empty() {
            true => r#"<p>There is none yet. Click a square on <a href="/">the README</a>.</p>"#
                .to_owned(),
            false => format!(r#"<ul class="issues">{rows}</ul>"#),
        };
        self.page(&format!(r#"<h1>Issues <small><a href="/{repository}/issues/new">New issue</a></small></h1>{list}"#))
    }

    pub fn problem(&self, message: &str) -> String {
        self.page(&card(
            "The game would stop here",
            &format!("<p>{}</p><p>Mend it, and reload.</p>", attribute(message)),
        ))
    }

    fn page(&self, content: &str) -> String {
        let Switches { colours, screen, .. } = self.switches;
        let (is_dark, is_phone) = (*colours == Colours::Dark, *screen == Screen::Phone);
        let names = ThemeName::ALL.map(|theme| (theme.word(), self.theme == Some(theme)));
        let mut themes = vec![("yours", self.theme.is_none())];
        themes.extend(names.iter().map(|(name, is_chosen)| (name.as_str(), *is_chosen)));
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
        let (hidden, player) = (self.hidden(), attribute(self.player));
        let page = format!(
            r#"<!doctype html>
<html lang="en" class="{classes}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1"><title>Battleship preview</title>
<link rel="stylesheet" href="/-/frame.css"><link rel="stylesheet" href="/-/markdown.css">
<header><a href="/">Battleship preview</a><nav><a href="/-/issues">Issues</a></nav>
<form method="post" action="/-/switch">{hidden}{switches}</form>
<form method="post" action="/-/switch">{hidden}<label>Player <input name="player" value="{player}" maxlength="39" size="12" required></label><button>switch</button></form>
</header>
<main>{content}</main></html>"#
        );
        name_player_in_links(&page, self.player)
    }

    fn hidden(&self) -> String {
        let (secret, back, player) = (self.secret, attribute(self.address), attribute(self.player));
        format!(
            r#"<input type="hidden" name="secret" value="{secret}"><input type="hidden" name="back" value="{back}"><input type="hidden" name="as" value="{player}">"#
        )
    }
}

/// An address of the preview's, made to name this player and no other.
pub fn address_for(address: &str, player: &str) -> String {
    let (address, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let own = format!("as={}", utf8_percent_encode(player, NON_ALPHANUMERIC));
    let pairs = query.split('&').filter(|pair| !pair.is_empty() && !pair.starts_with("as="));
    format!("{path}?{}{fragment}", pairs.chain([own.as_str()]).collect::<Vec<_>>().join("&"))
}

fn name_player_in_links(page: &str, player: &str) -> String {
    const LINK: &str = r#"<a href=""#;
    let mut pieces = page.split(LINK);
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |page, piece| match piece.split_once('"') {
        Some((address, rest))
            if !address.contains(':')
                && !address.starts_with('#')
                && !address.starts_with("//") =>
        {
            let address = address_for(&address.replace("&amp;", "&"), player).replace('&', "&amp;");
            format!(r#"{page}{LINK}{address}"{rest}"#)
        }
        _ => page + LINK + piece,
    })
}

fn state(issue: &Issue) -> String {
    let state = if issue.is_answered { "Closed" } else { "Open" };
    format!(r#"<span class="{state}">{state}</span>"#)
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
