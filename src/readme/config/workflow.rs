//! Finding the owner's workflow, which decides whether comments can be moves.

use anyhow::{Context, Result};
use yaml_rust2::Yaml;

use super::yaml::{self, names};
use crate::readme::{
    files::Files,
    render::workflow::{ActionRef, PATH, PLACEHOLDER},
};

pub const MISSING: &str = "there is no .github/workflows/battleship.yml. Run `battleship init`";

/// The path and the content of the file with the standard name, or else of any workflow that plays.
pub fn find(files: &dyn Files) -> Result<(String, Yaml)> {
    if let Some(workflow) = yaml::read(files, PATH)? {
        return Ok((PATH.to_owned(), workflow));
    }
    playing(files).next().context(MISSING)
}

/// The action that the workflow uses, unless that is this repository's own.
pub fn action(files: &dyn Files) -> Option<ActionRef> {
    let (_, workflow) = find(files).ok()?;
    jobs(&workflow)
        .flat_map(steps)
        .filter(|step| plays(step))
        .find_map(|step| uses(step).parse().ok())
}

/// Whether a new comment starts a run. Only a workflow that is known to lack the trigger says no: with
/// none at all, something else runs the game.
pub fn runs_for_comments(files: &dyn Files) -> bool {
    let has_trigger =
        |(_, workflow): (String, Yaml)| is_started_by(&workflow, "issue_comment", "created");
    find(files).map_or(true, has_trigger) || playing(files).any(has_trigger)
}

/// Whether this kind of this event starts a workflow.
pub fn is_started_by(workflow: &Yaml, event: &str, kind: &str) -> bool {
    let kinds = &workflow["on"][event]["types"];
    names(&workflow["on"], event) && (kinds.is_badvalue() || names(kinds, kind))
}

/// The workflows that have a step which runs the game.
fn playing(files: &dyn Files) -> impl Iterator<Item = (String, Yaml)> {
    let names = files.list(".github/workflows").unwrap_or_default().into_iter();
    (names.map(|(name, _)| format!(".github/workflows/{name}")))
        .filter(|path| path.ends_with(".yml") || path.ends_with(".yaml"))
        .filter_map(|path| yaml::read(files, &path).ok().flatten().map(|workflow| (path, workflow)))
        .filter(|(_, workflow)| jobs(workflow).flat_map(steps).any(plays))
}

pub fn jobs(workflow: &Yaml) -> impl Iterator<Item = &Yaml> {
    workflow["jobs"].as_hash().into_iter().flat_map(|jobs| jobs.values())
}

pub fn steps(job: &Yaml) -> &[Yaml] {
    job["steps"].as_vec().map_or(&[], Vec::as_slice)
}

pub fn uses(step: &Yaml) -> &str {
    step["uses"].as_str().unwrap_or_default()
}

/// Whether a step runs the game. The action's repository can have any name, so its input counts too.
pub fn plays(step: &Yaml) -> bool {
    uses(step).to_lowercase().contains("battleship")
        || [PLACEHOLDER, "./"].contains(&uses(step))
        || names(&step["with"], "mongodb-uri")
        || step["run"].as_str().is_some_and(|script| script.contains("battleship run"))
}
