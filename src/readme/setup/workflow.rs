//! The owner's workflow file, and the slips in it that would stop the game.
//!
//! It is searched as text. GitHub itself reports a file that is not sound YAML.

use anyhow::{Context, Result};

use crate::{
    input_file,
    readme::{
        files::Files,
        render::workflow::{ActionRef, PATH, PLACEHOLDER},
    },
};

pub const MISSING: &str = "there is no .github/workflows/battleship.yml. Run `battleship init`";

/// The action that the workflow uses, unless that is this repository's own.
pub fn action(files: &dyn Files) -> Option<ActionRef> {
    let (_, workflow) = find(files).ok()?;
    let mut steps = workflow.split("uses:").skip(1).filter(|step| plays(step));
    steps.find_map(|step| step.lines().next()?.parse().ok())
}

/// The path of a workflow that plays the game, if there is one.
pub fn path(files: &dyn Files) -> Option<String> {
    Some(find(files).ok()?.0)
}

/// What is wrong with the workflow, each with its remedy.
pub fn review(files: &dyn Files) -> Result<Vec<String>> {
    let (path, workflow) = find(files)?;
    let has = |text| workflow.contains(text);
    let slips = [
        (!has("issue_comment"), "comments start no run. Under `on`, add `issue_comment`"),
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
    let found = slips.into_iter().filter(|&(is_there, _)| is_there);
    Ok(found.map(|(_, slip)| format!("{path}: {slip}")).collect())
}

/// The text of a YAML file without comments, spaces or quotes, or `None` if there is no such file.
pub fn squeezed(files: &dyn Files, path: &str) -> Result<Option<String>> {
    let Some(bytes) = files.read(path)? else { return Ok(None) };
    let text = input_file::text(&bytes).with_context(|| path.to_owned())?;
    let lines = text.lines().filter_map(|line| line.split('#').next());
    Ok(Some(lines.map(|line| line.replace([' ', '\t', '"', '\''], "") + "\n").collect()))
}

/// The path and the text of the file with the standard name, or else of any workflow that plays.
fn find(files: &dyn Files) -> Result<(String, String)> {
    if let Some(workflow) = squeezed(files, PATH)? {
        return Ok((PATH.to_owned(), workflow));
    }
    let names = files.list(".github/workflows")?.into_iter();
    let paths: Vec<_> = names.map(|(name, _)| format!(".github/workflows/{name}")).collect();
    files.prefetch(&paths)?;
    let mut workflows =
        paths.into_iter().filter_map(|path| squeezed(files, &path).ok()?.map(|text| (path, text)));
    let is_ours =
        |text: &str| text.contains("battleshiprun") || text.split("uses:").skip(1).any(plays);
    workflows.find(|(_, text)| is_ours(text)).context(MISSING)
}

/// Whether what follows a `uses:` runs the game. The action can have any name, so its input counts too.
fn plays(step: &str) -> bool {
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
