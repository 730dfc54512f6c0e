//! What is wrong with the repository round the game. None of it stops a run.

use anyhow::Result;

use super::{
    stray_settings,
    workflow::{self, squeezed},
};
use crate::readme::{
    config::Config,
    files::Files,
    page::{Misfit, Readme},
    render::{Links, workflow::PATH as WORKFLOW},
};

const CHOOSERS: [&str; 2] =
    [".github/ISSUE_TEMPLATE/config.yml", ".github/ISSUE_TEMPLATE/config.yaml"];
const JEKYLL_SETTINGS: &str = "_config.yml";

/// The owner's files that a review reads.
pub const REVIEWED_PATHS: [&str; 4] = [WORKFLOW, CHOOSERS[0], CHOOSERS[1], JEKYLL_SETTINGS];

/// Sentences for the owner, each with its remedy.
#[derive(Default)]
pub struct Findings {
    /// What keeps visitors from playing.
    pub problems: Vec<String>,
    pub warnings: Vec<String>,
    /// What is worth knowing, though nothing is wrong.
    pub notes: Vec<String>,
}

/// `files` are the default branch's, and `game` those that hold the game. `has_pages` says whether
/// GitHub is known to publish the repository as a site.
pub fn review(
    files: &dyn Files,
    game: &dyn Files,
    links: &Links,
    config: &Config,
    has_pages: bool,
) -> Findings {
    let mut findings = Findings::default();
    // If there is no README to be found, the game itself says so.
    if let Ok(Readme { path, bytes, hidden_by, .. }) =
        Readme::find(game, links, config.readme.as_deref())
    {
        findings.warnings.extend(Misfit::of(&bytes).map(|misfit| format!("{path}: {misfit}")));
        findings.warnings.extend(hidden_by.map(|shown| {
            format!("the game is in {path}, but GitHub shows {shown}. Move the markers there, or set `readme = \"{path}\"` to keep it where it is")
        }));
    }
    if let Err(error) = workflow::review(files, &mut findings) {
        findings.problems.push(format!("{error:#}"));
    }
    findings
        .problems
        .extend(blank_issues(files).unwrap_or_else(|error| vec![format!("{error:#}")]));
    findings
        .warnings
        .extend(jekyll(files, links, has_pages).unwrap_or_else(|error| Some(format!("{error:#}"))));
    findings
        .warnings
        .extend(stray_settings::warnings(files).unwrap_or_else(|error| vec![error.to_string()]));
    findings
}

fn blank_issues(files: &dyn Files) -> Result<Vec<String>> {
    let mut problems = Vec::new();
    for path in CHOOSERS {
        let chooser = squeezed(files, path)?.unwrap_or_default().to_lowercase();
        if ["false", "no", "off"]
            .iter()
            .any(|no| chooser.contains(&format!("blank_issues_enabled:{no}")))
        {
            problems.push(format!(
                "{path}: blank issues are turned off, which breaks every link of the board for visitors, \
                 though not for you. Set `blank_issues_enabled: true`"
            ));
        }
    }
    Ok(problems)
}

/// Jekyll, which builds a GitHub Pages site, leaves out folders whose names start with a dot.
fn jekyll(files: &dyn Files, links: &Links, has_pages: bool) -> Result<Option<String>> {
    let settings = squeezed(files, JEKYLL_SETTINGS)?;
    let is_a_site =
        has_pages || settings.is_some() || files.has("CNAME")? || links.is_named_for_a_site();
    let is_a_site = is_a_site && links.own_branch().is_none();
    let is_included = settings.is_some_and(|settings| settings.contains(".battleship"));
    Ok((is_a_site && !is_included && !files.has(".nojekyll")?).then(|| {
        "if GitHub Pages publishes the README, every tile is missing there. Add `include: [.battleship]` to _config.yml".to_owned()
    }))
}
