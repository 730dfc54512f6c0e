//! Makes untrusted text safe to show, in HTML and on a terminal.

/// Replaces with a space every character that could start a new line, control a terminal or reverse
/// the text that follows.
pub fn sanitise_line(text: &str) -> String {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(is_unsafe, " ")
}

/// Escapes text for use in HTML, inside double quotes or between tags.
pub fn escape_html(text: &str) -> String {
    sanitise_line(text).replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_codes_become_spaces() {
        assert_eq!(sanitise_line("a\n::b\u{1b}[2J\u{9b}\u{202e}c"), "a ::b [2J  c");
    }
}
