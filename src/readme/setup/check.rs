//! Finding everything that would stop the game, without changing anything.

use anyhow::Result;
use jiff::Timestamp;
use rand::Rng;

use super::workflow;
use crate::{
    log,
    readme::{
        bot::{Batch, Context, Pass, draw_unplayed},
        config::{Config, yaml},
        files::Files,
        render::{Links, splice::Unmarked},
        store::{Store, StoreError},
    },
};

/// Finds each problem, with its remedy. One problem does not hide the next.
pub async fn check(
    files: &dyn Files,
    store: Result<Box<dyn Store>>,
    links: &Links,
    now: Timestamp,
    rng: &mut impl Rng,
) -> Vec<String> {
    let mut errors = Vec::new();
    let config = Config::read(files).inspect(Config::log_warnings).unwrap_or_else(|error| {
        errors.push(error.into());
        Config::default()
    });

    let game = async {
        let store = store?;
        let context = Context { files, store: &*store, links, config: &config, here: None, now };
        let mut pass = Pass::load(context, rng).await?;
        pass.decide(Batch::of(None), rng).await?;
        anyhow::Ok(pass.draw())
    };
    let drawn = game.await.unwrap_or_else(|error| {
        let is_linked = matches!(error.downcast_ref(), Some(StoreError::NeedsDatabase));
        if is_linked {
            log::note(
                "The game is kept in MongoDB. Set MONGODB_URI here to check the database too.",
            );
        } else {
            errors.push(error);
        }
        // The README can be checked all the same, with an empty board.
        draw_unplayed(
            files,
            links,
            &config,
            now,
            if is_linked { Unmarked::Refuse } else { Unmarked::Append },
        )
    });
    errors.extend(drawn.err());

    let mut problems: Vec<_> = errors.iter().map(|error| format!("{error:#}")).collect();
    for review in [workflow::review(files), blank_issues(files)] {
        problems.extend(review.unwrap_or_else(|error| vec![format!("{error:#}")]));
    }
    problems
}

fn blank_issues(files: &dyn Files) -> Result<Vec<String>> {
    let mut problems = Vec::new();
    for path in [".github/ISSUE_TEMPLATE/config.yml", ".github/ISSUE_TEMPLATE/config.yaml"] {
        if yaml::read(files, path)?
            .is_some_and(|chooser| yaml::is_false(&chooser["blank_issues_enabled"]))
        {
            problems.push(format!(
                "{path}: blank issues are turned off, which breaks every link of the board for visitors, \
                 though not for you. Set `blank_issues_enabled: true`"
            ));
        }
    }
    Ok(problems)
}
