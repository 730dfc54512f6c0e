//! Finds problems in the rest of the repository, such as its workflow. None of them stops a run.

use anyhow::Result;

use super::{
    stray_settings,
    workflow::{self, read_compacted},
};
use crate::readme::{
    config::Config,
    files::Files,
    page::{PlacementProblem, Readme},
    render::{Links, workflow::PATH as WORKFLOW},
};

/// The possible paths of the settings of GitHub's issue template chooser.
const CHOOSERS: [&str; 2] =
    [".github/ISSUE_TEMPLATE/config.yml", ".github/ISSUE_TEMPLATE/config.yaml"];
const JEKYLL_SETTINGS: &str = "_config.yml";

/// The owner's files that a review reads.
pub const REVIEWED_PATHS: [&str; 4] = [WORKFLOW, CHOOSERS[0], CHOOSERS[1], JEKYLL_SETTINGS];

/// Messages for the owner, each with its remedy.
#[derive(Default)]
pub struct Findings {
    /// Problems that keep visitors from playing.
    pub problems: Vec<String>,
    pub warnings: Vec<String>,
    /// Information that is useful, though nothing is wrong.
    pub notes: Vec<String>,
}

/// Checks the README, the workflow, the issue templates, GitHub Pages and misplaced settings files.
///
/// `files` are the default branch's files, and `game` those of the branch that holds the game.
/// `has_pages` is `true` if GitHub is known to publish the repository as a site.
pub fn review(
    files: &dyn Files,
    game: &dyn Files,
    links: &Links,
    config: &Config,
    has_pages: bool,
) -> Findings {
    let mut findings = Findings::default();
    // A failure to find the README is reported when the game loads, so it is ignored here.
    if let Ok(Readme { path, bytes, hidden_by, .. }) =
        Readme::find(game, links, config.readme.as_deref())
    {
        if let Some(misfit) = PlacementProblem::of(&bytes) {
            findings.warnings.push(format!("{path}: {misfit}"));
        }
        if let Some(shown) = hidden_by {
            findings.warnings.push(format!("the game is in {path}, but GitHub shows {shown}. Move the markers there, or set `readme = \"{path}\"` to keep it where it is"));
        }
    }
    if let Err(error) = workflow::review(files, &mut findings) {
        findings.problems.push(format!("{error:#}"));
    }
    match blank_issue_problems(files) {
        Ok(problems) => findings.problems.extend(problems),
        Err(error) => findings.problems.push(format!("{error:#}")),
    }
    match jekyll_warning(files, links, has_pages) {
        Ok(Some(warning)) => findings.warnings.push(warning),
        Ok(None) => {}
        Err(error) => findings.warnings.push(format!("{error:#}")),
    }
    match stray_settings::warnings(files) {
        Ok(warnings) => findings.warnings.extend(warnings),
        Err(error) => findings.warnings.push(error.to_string()),
    }
    findings
}

/// Returns a problem for each issue template chooser that turns off blank issues.
fn blank_issue_problems(files: &dyn Files) -> Result<Vec<String>> {
    let mut problems = Vec::new();
    for path in CHOOSERS {
        let chooser = read_compacted(files, path)?.unwrap_or_default().to_lowercase();
        let is_set_to = |value| chooser.contains(&format!("blank_issues_enabled:{value}"));
        if ["false", "no", "off"].into_iter().any(is_set_to) {
            problems.push(format!(
                "{path}: blank issues are turned off, which breaks every link of the board for visitors, \
                 though not for you. Set `blank_issues_enabled: true`"
            ));
        }
    }
    Ok(problems)
}

/// Returns a warning if a GitHub Pages site would lack the game's images. Jekyll, which builds such
/// sites, leaves out folders whose names start with a dot.
fn jekyll_warning(files: &dyn Files, links: &Links, has_pages: bool) -> Result<Option<String>> {
    let settings = read_compacted(files, JEKYLL_SETTINGS)?;
    let is_a_site = has_pages
        || settings.is_some()
        || files.has("CNAME")?
        || links.is_a_github_pages_repository();
    let is_a_site = is_a_site && links.own_branch().is_none();
    let is_included = settings.is_some_and(|settings| settings.contains(".battleship"));
    if !is_a_site || is_included || files.has(".nojekyll")? {
        return Ok(None);
    }
    let warning = "if GitHub Pages publishes the README, every tile is missing there. Add `include: [.battleship]` to _config.yml";
    Ok(Some(warning.to_owned()))
}
