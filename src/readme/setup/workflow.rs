//! The owner's workflow file: writing the standard one, and reviewing whatever is there.

use anyhow::Result;
use yaml_rust2::Yaml;

use crate::readme::{
    config::{
        workflow::{find, is_started_by, jobs, plays, runs_for_comments, steps, uses},
        yaml::{is_false, names},
    },
    files::Files,
    render::workflow::{PLACEHOLDER, TEMPLATE},
};

/// What is wrong with the workflow, each with its remedy.
pub fn review(files: &dyn Files) -> Result<Vec<String>> {
    let (path, workflow) = find(files)?;
    let mut problems = Vec::new();

    if !is_started_by(&workflow, "issues", "opened") {
        problems.push(
            "a new issue does not start it. Under `on`, add `issues` with the type `opened`"
                .to_owned(),
        );
    }
    match jobs(&workflow).find_map(|job| Some((job, steps(job).iter().position(plays)?))) {
        Some((job, step)) => problems.extend(review_job(&workflow, job, step)),
        None => problems
            .push("no step uses the action. Delete the file and run `battleship init`".to_owned()),
    }
    Ok(problems.into_iter().map(|problem| format!("{path}: {problem}")).collect())
}

/// What the workflow should gain, though the game runs without it.
pub fn advice(files: &dyn Files) -> Vec<String> {
    let Ok((path, workflow)) = find(files) else { return Vec::new() };
    let Some(job) = jobs(&workflow).find(|job| steps(job).iter().any(plays)) else {
        return Vec::new();
    };
    let advice = [advice_on_comments(files, &workflow, job), advice_on_the_queue(&workflow, job)];
    advice.into_iter().flatten().map(|advice| format!("{path}: {advice}")).collect()
}

fn advice_on_comments(files: &dyn Files, workflow: &Yaml, job: &Yaml) -> Option<String> {
    let start = TEMPLATE.find("    if: ")?;
    let filter = &TEMPLATE[start..start + TEMPLATE[start..].find("\n    runs-on")?];
    if !runs_for_comments(files) {
        return Some(format!(
            "comments start no run, so each shot takes an issue of its own. Add this under `on`:\n\n  \
             issue_comment:\n    types: [created]\n\nand give the job this `if`:\n\n{filter}\n"
        ));
    }
    let lets_all_in = job["if"].as_str().is_none_or(|filter| filter.contains("!= 'issues'"));
    (is_started_by(workflow, "issue_comment", "created") && lets_all_in).then(|| {
        format!(
            "every comment in the repository starts a runner. Give the job this `if`:\n\n{filter}\n"
        )
    })
}

fn advice_on_the_queue(workflow: &Yaml, job: &Yaml) -> Option<String> {
    let has_queue =
        [job, workflow].iter().any(|part| part["concurrency"]["queue"].as_str() == Some("max"));
    let lines = &TEMPLATE[TEMPLATE.find("    concurrency:")?..TEMPLATE.find("    permissions:")?];
    (!has_queue).then(|| format!("a third move cancels the run of a second that is waiting. Give the job this in place of its `concurrency`:\n\n{lines}"))
}

fn review_job(workflow: &Yaml, job: &Yaml, step: usize) -> Vec<String> {
    let mut problems = Vec::new();
    // A job's permissions replace the workflow's, and do not add to them.
    let permissions = if job["permissions"].is_badvalue() {
        &workflow["permissions"]
    } else {
        &job["permissions"]
    };
    for scope in ["contents", "issues"] {
        if !names(permissions, "write-all") && permissions[scope].as_str() != Some("write") {
            problems.push(format!(
                "the job may not write {scope}. Add `{scope}: write` to its `permissions`"
            ));
        }
    }
    match steps(job)[..step].iter().find(|step| uses(step).starts_with("actions/checkout@")) {
        None => problems.push(
            "nothing checks the repository out. Put actions/checkout before the action".to_owned(),
        ),
        Some(checkout) if is_false(&checkout["with"]["persist-credentials"]) => {
            problems.push(
                "git will have no credentials to push with. Remove `persist-credentials: false`"
                    .to_owned(),
            );
        }
        Some(_) => {}
    }
    if uses(&steps(job)[step]) == PLACEHOLDER {
        problems.push(format!(
            "{PLACEHOLDER} is a placeholder. Put in the action's repository and tag"
        ));
    }
    problems
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_docs_and_this_project_use_the_standard_workflow() {
        assert!(include_str!("../../../docs/setup.md").contains(TEMPLATE));
        assert_eq!(
            include_str!("../../../.github/workflows/battleship.yml"),
            TEMPLATE.replace(PLACEHOLDER, "./")
        );
    }
}
