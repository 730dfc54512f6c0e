//! Helpers that build Markdown and HTML, and escape users' text for both.

use std::fmt::Write;

use crate::art::{escape_html, sanitise_line};

/// Joins lines that stay together as one paragraph.
pub(super) fn paragraph(lines: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(lines).join("<br>")
}

/// Returns Markdown that stays hidden until its summary is clicked.
pub(super) fn collapsible(summary: &str, markdown: &str) -> String {
    format!("<details><summary>{summary}</summary>\n\n{markdown}\n\n</details>")
}

/// Returns `@login`, or `None` if GitHub would not read all of `login` as the name to notify.
pub(super) fn mention(login: &str) -> Option<String> {
    // With any other character, GitHub would mention whoever has the part before it.
    let is_plain = login.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
        && login.starts_with(|c: char| c.is_ascii_alphanumeric())
        && !login.ends_with('_')
        && !login.contains("_-");
    is_plain.then(|| format!("@{login}"))
}

/// Returns an HTML link, which unlike a Markdown one works inside other HTML.
pub(super) fn link(url: &str, markup: &str) -> String {
    format!(r#"<a href="{}">{markup}</a>"#, escape_html(url))
}

/// Escapes a login, and inserts zero-width spaces into a long one so that it can wrap. Otherwise a
/// table that holds the login would be wider than a phone.
pub(super) fn escape_login(login: &str) -> String {
    const MAX_RUN: usize = 16;
    let characters: Vec<_> = login.chars().collect();
    let can_wrap_at_hyphens = login.split('-').all(|run| run.len() <= MAX_RUN);
    let run_length = if can_wrap_at_hyphens { usize::MAX } else { MAX_RUN / 2 };
    let runs = characters.chunks(run_length);
    runs.map(|run| escape(&String::from_iter(run))).collect::<Vec<_>>().join("&#8203;")
}

/// Escapes text for use inside a line of Markdown or HTML. The result mentions nobody and refers to
/// no issue.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in sanitise_line(text).chars() {
        if r#"&<>"\`*_[]|~$@#"#.contains(c) {
            let _ = write!(escaped, "&#{};", u32::from(c));
        } else {
            escaped.push(c);
        }
        // GitHub finds mentions and issue numbers after it has decoded entities.
        if matches!(c, '@' | '#') {
            escaped.push_str("&#8203;");
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use pulldown_cmark::{Event, Options, Parser};

    use super::*;

    proptest! {
        #[test]
        fn escaped_text_renders_as_itself(text in r"[ -~]{0,30}") {
            let markdown = format!("x{}x", escape(&text));
            let mut shown = String::new();
            for event in Parser::new_ext(&markdown, Options::ENABLE_STRIKETHROUGH | Options::ENABLE_MATH) {
                match event {
                    Event::Text(text) => shown.push_str(&text),
                    Event::Start(pulldown_cmark::Tag::Paragraph) | Event::End(_) => {}
                    other => prop_assert!(false, "{other:?}"),
                }
            }
            prop_assert_eq!(shown.replace('\u{200b}', ""), format!("x{text}x"));
        }
    }
}
