//! Finds the owner's workflow file, and the mistakes in it that would stop the game.

use anyhow::{Context, Result, bail};
use serde_norway::Value;

use super::Findings;
use crate::{
    input_file,
    readme::{
        files::Files,
        render::workflow::{ActionRef, PATH, PLACEHOLDER},
    },
};

pub const MISSING: &str = "there is no .github/workflows/battleship.yml. Run `battleship init`";

/// Returns the `OWNER/NAME@REF` in the `uses:` of the workflow's step that runs the game. Returns
/// `None` if the workflow cannot be read, has no such step, or has anything else there, such as the
/// local path `./` or the placeholder.
pub fn action(files: &dyn Files) -> Option<ActionRef> {
    let (_, workflow) = find(files).ok()?;
    let mut steps = workflow.split("uses:").skip(1).filter(|step| is_game_step(step));
    steps.find_map(|step| step.lines().next()?.parse().ok())
}

/// Returns the path of a workflow that runs the game, if there is one.
pub fn path(files: &dyn Files) -> Option<String> {
    Some(find(files).ok()?.0)
}

/// Adds the workflow's mistakes to `findings`, each with its remedy. Fails if there is no workflow,
/// or if the file is not valid YAML.
pub fn review(files: &dyn Files, findings: &mut Findings) -> Result<()> {
    let (path, workflow) = find(files)?;
    let bytes = files.read(&path)?.unwrap_or_default();
    let yaml: Value = serde_norway::from_str(&input_file::text(&bytes)?).with_context(|| {
        format!("{path}: GitHub cannot run this file, because it is not valid YAML")
    })?;
    if !runs_on(&yaml, "issue_comment", "created") {
        findings.warnings.push(format!(
            "{path}: comments start no run, so they wait for the next issue. Under `on`, add `issue_comment`"
        ));
    }
    let has = |text| workflow.contains(text);
    let checks = [
        (
            !path.ends_with(".yml") && !path.ends_with(".yaml"),
            "GitHub runs only workflows whose names end in .yml or .yaml. Rename it to battleship.yml",
        ),
        (
            !runs_on(&yaml, "issues", "opened"),
            "a new issue starts no run. Under `on`, add `issues: {types: [opened, edited, reopened]}`",
        ),
        (
            !has("write-all") && !has("contents:write"),
            "the job may not write contents. Add `contents: write` to its `permissions`",
        ),
        (
            !has("write-all") && !has("issues:write"),
            "the job may not write issues. Add `issues: write` to its `permissions`",
        ),
        (
            has("persist-credentials:false"),
            "git will have no credentials to push with. Remove the checkout step, which the game does not need",
        ),
        (
            has(PLACEHOLDER),
            "OWNER/NAME@REF is a placeholder. Put in the action's repository and tag",
        ),
    ];
    for (has_failed, problem) in checks {
        if has_failed {
            findings.problems.push(format!("{path}: {problem}"));
        }
    }
    Ok(())
}

/// Returns `true` if the workflow is triggered by `event` with the activity type `event_type`.
fn runs_on(workflow: &Value, event: &str, event_type: &str) -> bool {
    match workflow["on"].get(event) {
        Some(filter) => filter.get("types").is_none_or(|types| is_or_contains(types, event_type)),
        None => is_or_contains(&workflow["on"], event),
    }
}

/// Returns `true` if `value` is `word`, or a list that contains `word`.
fn is_or_contains(value: &Value, word: &str) -> bool {
    value == word || value.as_sequence().is_some_and(|words| words.iter().any(|item| item == word))
}

/// Returns the text of a YAML file without comments, spaces or quotes, or `None` if there is no
/// such file.
pub fn read_compacted(files: &dyn Files, path: &str) -> Result<Option<String>> {
    let Some(bytes) = files.read(path)? else { return Ok(None) };
    let text = input_file::text(&bytes).with_context(|| path.to_owned())?;
    let lines = text.lines().filter_map(|line| line.split('#').next());
    Ok(Some(lines.map(|line| line.replace([' ', '\t', '"', '\''], "") + "\n").collect()))
}

/// Returns the path and the compacted text of the workflow with the standard name, or else of any
/// workflow that runs the game.
fn find(files: &dyn Files) -> Result<(String, String)> {
    if let Some(workflow) = read_compacted(files, PATH)? {
        return Ok((PATH.to_owned(), workflow));
    }
    let names = files.list(".github/workflows")?.into_iter();
    let paths: Vec<_> = names.map(|(name, _)| format!(".github/workflows/{name}")).collect();
    files.prefetch(&paths)?;
    for path in paths {
        let Ok(Some(text)) = read_compacted(files, &path) else { continue };
        // The text has no spaces, so this matches the command `battleship run`.
        if text.contains("battleshiprun") || text.split("uses:").skip(1).any(is_game_step) {
            return Ok((path, text));
        }
    }
    bail!(MISSING)
}

/// Returns `true` if the text after a `uses:` is a step that runs the game. The action can have any
/// name, so a step with the input `mongodb-uri` counts too.
fn is_game_step(step: &str) -> bool {
    step.lines().next().is_some_and(|action| action.to_lowercase().contains("battleship"))
        || step.contains("mongodb-uri:")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::readme::render::workflow::{SWEEP, TEMPLATE};

    #[test]
    fn the_docs_and_this_project_use_the_standard_workflow() {
        // A release fills in the name of the action.
        let page = include_str!("../../../docs/setup.md");
        assert!(TEMPLATE.split(PLACEHOLDER).all(|part| page.contains(part)));
        assert!(page.contains(SWEEP));
        assert_eq!(
            include_str!("../../../.github/workflows/battleship.yml"),
            TEMPLATE.replace(PLACEHOLDER, "$/.")
        );
    }
}
