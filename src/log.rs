//! Printing. The Actions runner obeys commands that it finds in a step's output, so everything
//! that may hold outside text passes through here.

use std::io::{self, Write};

use crate::art::one_line;

/// Prints a result on stdout.
pub fn result(text: &str) {
    verbatim(&defuse(text));
}

/// Output that must stay exact, such as JSON or a command of ours to the runner.
pub fn verbatim(text: &str) {
    // A reader that has gone away, as `head` does, is no reason to abandon a move.
    let _ = writeln!(io::stdout(), "{text}");
}

/// Text of our own with colour codes, which are dropped in a pipe and under `NO_COLOR`.
pub fn coloured(text: &str) {
    let _ = writeln!(anstream::stdout(), "{text}");
}

/// Prints a diagnostic on stderr.
pub fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{}", defuse(text));
}

/// Breaks up `::command::` at the start of a line and `##[command]` anywhere.
pub fn defuse(text: &str) -> String {
    let lines = text.lines().map(one_line).map(|line| {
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
        assert_eq!(super::defuse(text), "a\n  : :error::x ::y\n### [add-mask]z\n: ::w");
    }
}
