//! The job summary and the annotations, on the page of a workflow's run.

use std::{fs, io::Write, path::PathBuf};

use super::environment::optional;
use crate::log;

/// Puts the error on the run's page, where the owner looks first.
pub fn report_error(error: &anyhow::Error) {
    let text = log::defuse(&format!("{error:#}"));
    if let Ok(Some(true)) = optional("GITHUB_ACTIONS") {
        log::verbatim(&format!(
            "::error title=Battleship::{}",
            text.replace('%', "%25").replace('\n', "%0A")
        ));
    }
    summarise("Battleship stopped", &[text]);
}

/// Adds these paragraphs to the job summary, if there are any.
pub fn summarise(heading: &str, paragraphs: &[String]) {
    if !paragraphs.is_empty() {
        // Indented, which makes them code whatever they hold.
        let text = log::defuse(&paragraphs.join("\n\n")).replace('\n', "\n    ");
        add_to_summary(&format!("### {heading}\n\n    {text}"));
    }
}

pub fn add_to_summary(markdown: &str) {
    let Ok(Some(path)) = optional::<PathBuf>("GITHUB_STEP_SUMMARY") else { return };
    let file = fs::OpenOptions::new().create(true).append(true).open(path);
    if let Err(error) = file.and_then(|mut file| write!(file, "\n{markdown}\n")) {
        log::note(&format!("warning: cannot write the job summary: {error}"));
    }
}
