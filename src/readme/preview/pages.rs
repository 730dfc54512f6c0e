//! The preview's HTML: forms and links, with no script.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;

use super::{
    html::{self, LineBreaks},
    sandbox::{Issue, ThreadPost},
};
use crate::{
    art::{ThemeName, count, escape_html},
    readme::render::Repository,
};

/// The choices in the page's header that all tabs share.
pub struct Switches {
    pub colours: Colours,
    pub screen: Screen,
    /// The player for a tab whose URL names no player.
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

/// The data for the header and the forms that every page has.
pub struct Frame<'a> {
    pub switches: &'a Switches,
    pub theme: Option<ThemeName>,
    /// The player in this tab. Every link and form of the page names the player, so each tab can
    /// have a different one.
    pub player: &'a str,
    /// The CSRF token, which every form sends back to show that it is from the preview's own page.
    pub secret: &'a str,
    /// The page's own URL, to which the browser returns after a switch in the header is used.
    pub address: &'a str,
}

impl Frame<'_> {
    /// Returns the page that shows a Markdown file.
    pub fn file(&self, name: &str, markdown: &str) -> String {
        self.page(&card(name, &html::from_markdown(markdown, LineBreaks::Joined)))
    }

    /// Returns the page with the form for a new issue.
    pub fn new_issue(&self, title: &str, body: &str) -> String {
        let title = escape_html(title);
        let body = escape_lines(body);
        let hidden = self.hidden_fields();
        self.page(&format!(
            r#"<form class="issue" method="post" action="/-/issues">{hidden}
<h1>Create new issue</h1>
<label>Add a title<input name="title" value="{title}" maxlength="256" required></label>
<label>Add a description<textarea name="body" rows="5">{body}</textarea></label>
<p><a href="/">Cancel</a> <button id="create" autofocus>Create</button></p></form>"#
        ))
    }

    /// Returns the page of an issue's thread, with the form for the next comment.
    pub fn issue(&self, number: usize, issue: &Issue) -> String {
        let post = |(index, post): (usize, &ThreadPost)| {
            let (author, html) = match &post.author {
                Some(author) => (
                    author.as_str(),
                    format!("<p>{}</p>", escape_lines(&post.text).replace('\n', "<br>")),
                ),
                None => ("github-actions[bot]", html::from_markdown(&post.text, LineBreaks::Kept)),
            };
            // A form redirects to this anchor, so that the newest reply is read from its top.
            let anchor = if index + 1 == issue.posts.len() { r#"<a id="latest"></a>"# } else { "" };
            anchor.to_owned() + &card(author, &html)
        };
        let posts: String = issue.posts.iter().enumerate().map(post).collect();
        let note = if issue.is_answered {
            ""
        } else {
            r#"<p>This is an ordinary issue, so the bot leaves it alone. <a href="/">Back</a></p>"#
        };
        let title = escape_html(&issue.title);
        let state = state(issue);
        let hidden = self.hidden_fields();
        let player = escape_html(self.player);
        self.page(&format!(
            r#"<h1>{title} <small>#{number}</small> {state}</h1>{posts}{note}
<form class="issue" method="post" action="/-/comments">{hidden}<input type="hidden" name="issue" value="{number}">
<label>Add a comment as {player}<textarea name="body" rows="2" required></textarea></label>
<p><button id="comment">Comment</button></p></form>"#
        ))
    }

    /// Returns the page that lists the issues, newest first.
    pub fn issues(&self, repository: &Repository, issues: &[Issue]) -> String {
        let row = |(index, issue): (usize, &Issue)| {
            let number = index + 1;
            let title = escape_html(&issue.title);
            let comments = count(issue.posts.len() - 1, "comment");
            let author = escape_html(issue.posts[0].author.as_deref().unwrap_or_default());
            format!(
                r#"<li><a href="/{repository}/issues/{number}#latest">{title}</a> {}<br><small>#{number} by {author} · {comments}</small></li>"#,
                state(issue)
            )
        };
        let rows: String = issues.iter().enumerate().rev().map(row).collect();
        let list = if issues.is_empty() {
            r#"<p>There is none yet. Click a square on <a href="/">the README</a>.</p>"#.to_owned()
        } else {
            format!(r#"<ul class="issues">{rows}</ul>"#)
        };
        self.page(&format!(r#"<h1>Issues <small><a href="/{repository}/issues/new">New issue</a></small></h1>{list}"#))
    }

    /// Returns the page for an error that would stop the real game.
    pub fn error_page(&self, message: &str) -> String {
        self.page(&card(
            "The game would stop here",
            &format!("<p>{}</p><p>Mend it, and reload.</p>", escape_html(message)),
        ))
    }

    /// Wraps `content` in a whole HTML document with the preview's header.
    fn page(&self, content: &str) -> String {
        let Switches { colours, screen, .. } = self.switches;
        let is_dark = *colours == Colours::Dark;
        let is_phone = *screen == Screen::Phone;
        let names = ThemeName::ALL.map(|theme| (theme.word(), self.theme == Some(theme)));
        let mut themes = vec![("yours", self.theme.is_none())];
        for (name, is_chosen) in &names {
            themes.push((name.as_str(), *is_chosen));
        }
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
        let hidden = self.hidden_fields();
        let player = escape_html(self.player);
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

    /// Returns the hidden fields that every form sends.
    fn hidden_fields(&self) -> String {
        let secret = self.secret;
        let back = escape_html(self.address);
        let player = escape_html(self.player);
        format!(
            r#"<input type="hidden" name="secret" value="{secret}"><input type="hidden" name="back" value="{back}"><input type="hidden" name="as" value="{player}">"#
        )
    }
}

/// Returns a URL of the preview with its `as` parameter set to `player`, replacing any that it had.
pub fn address_with_player(address: &str, player: &str) -> String {
    let (address, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let player_pair = format!("as={}", utf8_percent_encode(player, NON_ALPHANUMERIC));
    let mut pairs: Vec<_> =
        query.split('&').filter(|pair| !pair.is_empty() && !pair.starts_with("as=")).collect();
    pairs.push(&player_pair);
    format!("{path}?{}{fragment}", pairs.join("&"))
}

/// Sets the `as` parameter in each of the page's links that leads to another page of the preview.
fn name_player_in_links(page: &str, player: &str) -> String {
    const LINK: &str = r#"<a href=""#;
    let mut pieces = page.split(LINK);
    let is_local = |address: &str| {
        !address.contains(':') && !address.starts_with('#') && !address.starts_with("//")
    };
    let mut result = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        result += LINK;
        match piece.split_once('"') {
            Some((address, rest)) if is_local(address) => {
                let address = address_with_player(&address.replace("&amp;", "&"), player);
                result += &format!(r#"{}"{rest}"#, address.replace('&', "&amp;"));
            }
            _ => result += piece,
        }
    }
    result
}

fn state(issue: &Issue) -> String {
    let state = if issue.is_answered { "Closed" } else { "Open" };
    format!(r#"<span class="{state}">{state}</span>"#)
}

/// Returns a group of buttons that set the field `name`. Each choice is a value, and whether it is
/// selected.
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
        escape_html(caption)
    )
}

/// Escapes text for HTML, and keeps its line breaks.
fn escape_lines(text: &str) -> String {
    text.lines().map(escape_html).collect::<Vec<_>>().join("\n")
}
