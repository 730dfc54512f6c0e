//! Prints to stdout and stderr. The Actions runner obeys workflow commands that it finds in a
//! step's output, so everything that may hold untrusted text is printed through this module.

use std::io::{self, Write};

use crate::art::sanitise_line;

/// Prints a result on stdout, with any workflow commands escaped.
pub fn result(text: &str) {
    verbatim(&escape_workflow_commands(text));
}

/// Prints text on stdout without escaping. Use this for output that must stay exact, such as JSON
/// or our own workflow commands.
pub fn verbatim(text: &str) {
    // Errors are ignored: a closed pipe, as `head` leaves, is no reason to abandon a move.
    let _ = writeln!(io::stdout(), "{text}");
}

/// Prints our own text with colour codes on stdout, without escaping. The codes are dropped in a
/// pipe and under `NO_COLOR`.
pub fn coloured(text: &str) {
    let _ = writeln!(anstream::stdout(), "{text}");
}

/// Prints a diagnostic on stderr, with any workflow commands escaped.
pub fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{}", escape_workflow_commands(text));
}

/// Returns the text with workflow commands broken up, so that the runner ignores them. A command is
/// `::command::` at the start of a line, or `##[command]` anywhere.
pub fn escape_workflow_commands(text: &str) -> String {
    let lines = text.lines().map(sanitise_line).map(|line| {
        let line = line.replace("##[", "## [");
        if line.trim_start().starts_with("::") { line.replacen("::", ": :", 1) } else { line }
    });
    lines.collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_workflow_command_survives() {
        let text = "a\n  ::error::x\r::y\n###[add-mask]z\n:::w";
        assert_eq!(
            super::escape_workflow_commands(text),
            "a\n  : :error::x ::y\n### [add-mask]z\n: ::w"
        );
    }
}
