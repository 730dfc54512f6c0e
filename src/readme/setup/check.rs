//! Finds everything that would stop the game, without changing anything.

use anyhow::Result;
use jiff::Timestamp;
use rand::Rng;

use super::{Findings, review};
use crate::{
    log,
    readme::{
        bot::{Context, decide, draw, draw_unplayed, load},
        config::Config,
        files::{Files, NoFiles},
        inbox::Batch,
        page::{self, Readme, Unmarked},
        render::{Links, notes::snippet},
        store::{Store, StoreError, has_a_game},
    },
};

/// Returns every problem that it finds, each with its remedy. It continues after an error, so that
/// one problem does not hide the next.
pub(crate) async fn check(
    default_branch_files: &dyn Files,
    game_files: Result<Box<dyn Files>>,
    store: Result<Box<dyn Store>>,
    links: &Links,
    now: Timestamp,
    rng: &mut impl Rng,
) -> Findings {
    let mut errors = Vec::new();
    let mut notes = Vec::new();
    let config = match Config::read(default_branch_files) {
        Ok(config) => {
            config.log_warnings();
            config
        }
        Err(error) => {
            errors.push(error.into());
            Config::default()
        }
    };

    let has_valid_settings = errors.is_empty();

    let game_files = game_files.unwrap_or_else(|error| {
        errors.push(error);
        Box::new(NoFiles)
    });
    let files = &*game_files;

    let game = async {
        let store = store?;
        let context = Context { files, store: &*store, links, config: &config, here: None };
        let mut game = load(context, now, rng).await?;
        decide(&mut game, Batch::of([], now), rng).await?;
        // With the defaults in the place of the owner's settings, the notes would be false.
        if has_valid_settings {
            notes = game.notes();
            notes.extend(snippet(game.view()));
        }
        anyhow::Ok(draw(&game))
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
        // The README can still be checked, with an empty board.
        let unmarked = if is_linked { Unmarked::Refuse } else { Unmarked::Append };
        draw_unplayed(files, links, &config, now, unmarked)
    });
    if let Err(error) = drawn {
        errors.push(error);
    }

    let mut problems: Vec<_> = errors.iter().map(|error| format!("{error:#}")).collect();
    if let Some(problem) = missing_board_problem(files, links, &config)
        && config.branch.is_none()
    {
        problems.push(problem);
    }
    let mut findings = review(default_branch_files, files, links, &config, false);
    findings.warnings.retain(|warning| !problems.contains(warning));
    findings.problems.splice(..0, problems);
    Findings { notes, ..findings }
}

/// Returns a problem if there is a game, but no board between the README's markers. A run would
/// draw the board again, but with no square to click, no visitor can start a run.
fn missing_board_problem(files: &dyn Files, links: &Links, config: &Config) -> Option<String> {
    let Readme { path, bytes, .. } = Readme::find(files, links, config.readme.as_deref()).ok()?;
    if !has_a_game(files).ok()? || !page::is_board_missing(&bytes) {
        return None;
    }
    Some(format!(
        "{path}: there is no board between the markers, so nobody can click. Your own push of this file draws it, and so does running the workflow. If another workflow rewrites this file, have that one start the game's afterwards"
    ))
}
