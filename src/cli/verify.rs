//! `battleship verify`

use anyhow::{Context, Result, bail};

use super::checkout;
use crate::{
    art::sanitise_line,
    game::{Side, Sight, deal},
    log,
    readme::{
        referee::{Standings, State},
        render::status,
        store::{LoadedStore, audit},
    },
};

/// Replay every stored game against its fleet, and check the scores and totals against the games
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  battleship verify

It changes nothing. It names each difference, and exits with 1 if there is any.")]
pub struct Args {}

impl Args {
    pub async fn execute(self) -> Result<()> {
        let files = checkout::game_files(&checkout::git()?)?;
        let store = checkout::store().await?;
        let loaded = store.load(&*files, None).await?;
        let state = loaded.state().context(checkout::NO_GAME)?;
        let archive = loaded.archive().await?;

        let mut differences = check_live_games(&*loaded, state);
        let leaders = loaded.standings(&[]).await.unwrap_or_else(|error| {
            differences.push(error.to_string());
            Standings::of_everyone(archive.players.iter().cloned())
        });
        differences.extend(audit(state, &leaders, &archive.players, &archive.games)?);
        if differences.is_empty() {
            log::result(&status::verified(state));
            return Ok(());
        }
        for difference in &differences {
            log::result(&sanitise_line(difference));
        }
        bail!("the stored games and scores do not agree")
    }
}

/// Returns a message for each problem in the games under way. Their fleets are still hidden, so
/// this can only check that some fleet agrees with the shots, and that any stored fleets load.
fn check_live_games(loaded: &dyn LoadedStore, state: &State) -> Vec<String> {
    let mut problems = Vec::new();
    let mut check = |name: String, sight: &Sight| {
        if let Err(error) = deal(sight, &mut rand::rng()) {
            problems.push(format!("{name}: {error}"));
        }
    };
    for duel in state.duels.live.iter() {
        for side in Side::BOTH {
            check(format!("Duel {}", duel.number), duel.battle().sight(side));
        }
    }
    check(format!("Game {}", state.shared.number()), state.shared.sight());
    if let Err(error) = loaded.hidden_fleets() {
        problems.push(error.to_string());
    }
    problems
}
