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
    let lacks = |event| !names(&workflow["on"], event);
    let has_queue =
        [job, &workflow].iter().any(|part| part["concurrency"]["queue"].as_str() == Some("max"));
    let (lacks_comments, lets_all_in) = (
        !runs_for_comments(files),
        job["if"].as_str().is_none_or(|filter| filter.contains("!= 'issues'")),
    );
    let advice = [
        (
            lacks_comments,
            "comments start no run, so each shot takes an issue of its own. Add this under `on`",
            "  issue_comment:",
            "  push:",
        ),
        (
            lacks("push"),
            "an edit to the settings or the README is not shown until the next move. Add this under `on`",
            "  push:",
            "  workflow_dispatch:",
        ),
        (
            lets_all_in && (lacks_comments || !lacks("issue_comment")),
            "with an `issue_comment` trigger, every comment in the repository starts a runner. Give the job this `if`",
            "    if:",
            "    runs-on:",
        ),
        (
            !has_queue,
            "a third move cancels the run of a second that is waiting. Give the job this in place of its `concurrency`",
            "    concurrency:",
            "    permissions:",
        ),
    ];
    let due = advice.into_iter().filter(|&(is_due, ..)| is_due);
    due.filter_map(|(_, text, from, to)| {
        Some(format!("{path}: {text}:\n\n{}", &TEMPLATE[TEMPLATE.find(from)?..TEMPLATE.find(to)?]))
    })
    .collect()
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
        // A release fills in the name of the action.
        let page = include_str!("../../../docs/setup.md");
        assert!(TEMPLATE.split(PLACEHOLDER).all(|part| page.contains(part)));
        assert_eq!(
            include_str!("../../../.github/workflows/battleship.yml"),
            TEMPLATE.replace(PLACEHOLDER, "./")
        );
    }
}
