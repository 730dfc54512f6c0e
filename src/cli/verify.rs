//! `battleship verify`

use anyhow::{Context, Result, bail};

use super::checkout;
use crate::{
    art::one_line,
    game::{Side, Sight, deal},
    log,
    readme::{
        referee::{Standings, State},
        render::status,
        store::{Loaded, audit},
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
        differences.iter().for_each(|difference| log::result(&one_line(difference)));
        bail!("the stored games and scores do not agree")
    }
}

/// Checks the games under way. Their fleets are still hidden, so all that can be said is that some fleet explains them.
fn check_live_games(loaded: &dyn Loaded, state: &State) -> Vec<String> {
    let check = |name: String, sight: &Sight| {
        deal(sight, &mut rand::rng()).err().map(|error| format!("{name}: {error}"))
    };
    let duels = state.duels.live.iter().flat_map(|duel| {
        Side::BOTH.map(|side| check(format!("Duel {}", duel.number), duel.battle().sight(side)))
    });
    (duels.chain([check(format!("Game {}", state.shared.number()), state.shared.sight())]))
        .chain([loaded.hidden_fleets().err().map(|error| error.to_string())])
        .flatten()
        .collect()
}
