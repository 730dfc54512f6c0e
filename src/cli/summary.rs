//! Writes the job summary and the annotations, which GitHub shows on the page of a workflow's run.

use std::{fs, io::Write, path::PathBuf};

use super::environment::parse_var;
use crate::log;

/// Shows the error as an annotation and in the job summary, since the owner looks at the run's page
/// first.
pub fn report_error(error: &anyhow::Error) {
    let text = log::escape_workflow_commands(&format!("{error:#}"));
    if let Ok(Some(true)) = parse_var("GITHUB_ACTIONS") {
        log::verbatim(&format!(
            "::error title=Battleship::{}",
            text.replace('%', "%25").replace('\n', "%0A")
        ));
    }
    add_section_to_summary("Battleship stopped", &[text]);
}

/// Adds a heading and these paragraphs to the job summary. Does nothing if there are no paragraphs.
pub fn add_section_to_summary(heading: &str, paragraphs: &[String]) {
    if !paragraphs.is_empty() {
        // Indenting makes the paragraphs a code block, so nothing in them is read as Markdown.
        let text = log::escape_workflow_commands(&paragraphs.join("\n\n")).replace('\n', "\n    ");
        add_to_summary(&format!("### {heading}\n\n    {text}"));
    }
}

/// Appends Markdown to the job summary. Does nothing unless `GITHUB_STEP_SUMMARY` is set.
pub fn add_to_summary(markdown: &str) {
    let Ok(Some(path)) = parse_var::<PathBuf>("GITHUB_STEP_SUMMARY") else { return };
    let file = fs::OpenOptions::new().create(true).append(true).open(path);
    if let Err(error) = file.and_then(|mut file| write!(file, "\n{markdown}\n")) {
        log::note(&format!("warning: cannot write the job summary: {error}"));
    }
}
