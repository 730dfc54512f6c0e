//! `battleship run`

use std::{
    fs,
    path::PathBuf,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};

use super::{
    checkout,
    environment::{UsageError, parse_var},
    summary::{add_section_to_summary, add_to_summary, report_error},
};
use crate::{
    input_file, log,
    readme::{
        bot::{Outcome, Remote, Run, RunResult, Workspace},
        git::{CommitId, Git},
        github::{ApiError, Budget, Event, GitHub, Timing},
        inbox::Trigger,
        referee::RepositoryId,
        render::{Links, Repository, notes, workflow::ActionRef},
        setup::{self, Findings, workflow},
    },
};

/// The size limit for the event's file. GitHub sends no event of over 25 MB.
const MAX_EVENT_MIB: u64 = 32;

/// The upper limit on `--time-budget`. GitHub ends a job after six hours, and the job's token
/// expires with it.
const MAX_TIME_BUDGET: Duration = Duration::from_hours(6);

/// The workflow's step: play every waiting move, push the README, reply and close
#[derive(clap::Args)]
#[command(
    args_override_self = true,
    after_help = "\
Reads GITHUB_TOKEN, GITHUB_REPOSITORY, GITHUB_REPOSITORY_ID, GITHUB_API_URL,
GITHUB_SERVER_URL, GITHUB_EVENT_PATH, BATTLESHIP_ACTION, BATTLESHIP_STARTER and
MONGODB_URI. In an empty folder it fetches and pushes with the token. In a
checkout it uses origin, with the checkout's credentials.

Example:
  GITHUB_TOKEN=... GITHUB_REPOSITORY=octo-demo/octo-demo battleship run"
)]
pub struct Args {
    /// The pause between writes to GitHub in a long backlog
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = parse_seconds)]
    write_pause: Duration,
    /// When to stop, and leave what is left for the next run
    #[arg(long, value_name = "SECONDS", default_value = "480", value_parser = parse_seconds)]
    time_budget: Duration,
}

impl Args {
    pub async fn execute(self) -> Result<()> {
        self.play().await.inspect_err(report_error)
    }

    async fn play(self) -> Result<()> {
        let deadline = Instant::now() + self.time_budget.min(MAX_TIME_BUDGET);
        let timing = Timing { now: checkout::now(), deadline, write_pause: self.write_pause };
        let missing = |name| {
            UsageError(format!("{name} is not set. `run` is for a workflow; elsewhere, use `move`"))
        };
        let token: String = parse_var("GITHUB_TOKEN")?.ok_or_else(|| missing("GITHUB_TOKEN"))?;
        let repository: Repository =
            parse_var("GITHUB_REPOSITORY")?.ok_or_else(|| missing("GITHUB_REPOSITORY"))?;
        let api = parse_var("GITHUB_API_URL")?.unwrap_or("https://api.github.com".to_owned());
        let server = parse_var("GITHUB_SERVER_URL")?.unwrap_or(Links::GITHUB.to_owned());
        let event = read_event()?;
        if event.has_issues_disabled() {
            return Err(ApiError::IssuesDisabled.into());
        }

        let git = open_repository(&server, &repository, &token)?.with_timeout(self.time_budget);
        let checked_out = git.branch();
        let branch = default_branch(&git, checked_out.as_deref(), &event)?;
        let has_pages = event.has_pages();
        let is_in_an_organisation = event.is_in_an_organisation();
        let id = parse_var("GITHUB_REPOSITORY_ID")?.map(RepositoryId).or(event.repository_id());
        let trigger = Trigger::of(event);
        let remote = Remote {
            links: Links::new(&server, Some(repository.clone()), &branch).with_action(action(&git)),
            id,
            player: trigger.as_ref().and_then(Trigger::author).map(|player| player.key()),
            reviewed_paths: &setup::REVIEWED_PATHS,
            writes_starter_settings: parse_var("BATTLESHIP_STARTER")?.unwrap_or(false),
            git,
            default_branch: branch,
        };
        let budget = if trigger.is_some() { Budget::VISITOR } else { Budget::OWNER };
        let github = GitHub::new(&api, &token, &repository, timing, budget)?;
        let run = Run { remote, github, trigger };

        let outcome = async { run.execute(&*checkout::store().await?, &mut rand::rng()).await };
        let RunResult { workspace, tip, notes, sent } = match outcome.await {
            Ok(Outcome::Played(played)) => *played,
            Ok(Outcome::Skipped) => {
                log::note("This account is blocked, or is past its allowance.");
                return Ok(());
            }
            Ok(Outcome::Removed) => {
                log::note(notes::DELETED);
                add_to_summary(notes::DELETED);
                return Ok(());
            }
            Err(error) if run.report_outage(&error).await => {
                log::note(&format!("warning: the game has stopped: {error:#}"));
                add_section_to_summary("Battleship stopped", &[format!("{error:#}")]);
                return Ok(());
            }
            Err(error) => return Err(error),
        };
        let Workspace { default_branch_files, files, links, config, branch, .. } = &workspace;
        for note in &notes {
            add_to_summary(note);
        }
        let Findings { problems, warnings, .. } = thread::scope(|scope| {
            if let Some(tip) = tip
                && checked_out.as_ref() == Some(branch)
            {
                let git = &run.remote.git;
                scope.spawn(move || update_checkout(git, &tip));
            }
            // Most owners never install the binary, so this is the only `check` that they see.
            setup::review(&**default_branch_files, &**files, links, config, has_pages)
        });
        // A missing workflow is not a problem here, since something else has started this run.
        let problems = problems.into_iter().filter(|problem| *problem != workflow::MISSING);
        let mut findings: Vec<_> = problems.chain(warnings).collect();
        if is_in_an_organisation && config.settings.admins.is_empty() {
            findings.push(
                "nobody would hear if the game stopped, as an organisation cannot be notified. Name somebody in the setting `admins`".to_owned(),
            );
        }
        for finding in &findings {
            log::note(&format!("warning: {finding}"));
        }
        add_section_to_summary(
            "Battleship played on, but needs your attention",
            &[config.warnings.clone(), findings].concat(),
        );
        ensure!(
            sent.errors.is_empty(),
            "the next run will try these again, and no move is lost:\n{}",
            sent.errors.join("\n")
        );
        // Fail a push whose settings have warnings. GitHub emails a failed run to whoever started
        // it, and for a push that is the owner.
        let is_a_push =
            parse_var::<String>("GITHUB_EVENT_NAME")?.is_some_and(|name| name == "push");
        ensure!(
            !is_a_push || config.warnings.is_empty(),
            "some settings are not used, as the warnings say. The game goes on"
        );
        Ok(())
    }
}

/// Returns the current checkout, or a temporary repository if the current folder is empty or is not
/// in a checkout.
fn open_repository(server: &str, repository: &Repository, token: &str) -> Result<Git> {
    // A runner's empty folder may well lie inside somebody's checkout of something else.
    let is_empty = fs::read_dir(".")?.next().is_none();
    if !is_empty && let Ok(checkout) = checkout::git() {
        return Ok(checkout);
    }
    Ok(Git::scratch(&format!("{}/{repository}", server.trim_end_matches('/')), token)?)
}

/// Returns the `OWNER/NAME@REF` of the GitHub Action that runs the game, from `BATTLESHIP_ACTION`
/// or else from [`checkout::action`]. Returns `None` if neither names one. Only links depend on the
/// action, so an invalid `BATTLESHIP_ACTION` is only a warning.
fn action(git: &Git) -> Option<ActionRef> {
    match parse_var("BATTLESHIP_ACTION") {
        Ok(Some(action)) => return Some(action),
        Ok(None) => {}
        Err(error) => log::note(&format!("warning: {error}")),
    }
    checkout::action(&git.working_tree())
}

/// Fast-forwards the checkout to `tip`, for the workflow's later steps. The game does not depend on
/// this.
fn update_checkout(git: &Git, tip: &CommitId) {
    // git would look at every file, which in an old game takes several times as long as the move.
    if git.has_many_files() {
        log::note("The checkout is large, so it was left behind origin. `git pull` updates it.");
    } else if git.fast_forward(tip).is_err() {
        log::note("The checkout has work of its own, so it was left behind origin.");
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("expected a number of seconds, from 0")
}

/// Reads the event that started the workflow. Returns an empty event if `GITHUB_EVENT_PATH` is not
/// set.
fn read_event() -> Result<Event> {
    let Some(path) = parse_var::<PathBuf>("GITHUB_EVENT_PATH")? else {
        return Ok(Event::default());
    };
    let read = || {
        let text = input_file::read_file(&path, MAX_EVENT_MIB)?;
        anyhow::Ok(serde_json::from_str(&text)?)
    };
    read().with_context(|| format!("cannot read the event in {}", path.display()))
}

/// Returns the default branch, which has the settings. It may not be the checked-out branch: a run
/// that is started by hand on another branch must not play the moves there.
fn default_branch(git: &Git, checked_out: Option<&str>, event: &Event) -> Result<String> {
    if let Some(branch) = event.default_branch()
        && (checked_out == Some(branch) || !git.is_a_checkout())
    {
        return Ok(branch.to_owned());
    }
    let fallback = checked_out.or(event.default_branch()).map(str::to_owned);
    git.default_branch()?
        .or(fallback)
        .context("origin has no default branch, and none is checked out")
}
