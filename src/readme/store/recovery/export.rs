//! Makes a backup of whatever a store holds, even a damaged store. A backup is most needed when the
//! game has stopped.

use anyhow::Result;
use jiff::Timestamp;
use rand::Rng;

use super::{audit, repair};
use crate::{
    game::Rules,
    readme::{
        files::Files,
        inbox::Inbox,
        referee::{Score, Standings, State},
        store::{Archive, Backup, Store, StoreError},
    },
};

/// The records that are still readable in a damaged store. They may disagree with each other.
#[derive(Default)]
pub struct Salvaged {
    pub state: Option<State>,
    pub inbox: Inbox,
    pub archive: Archive,
    /// A sentence for each record that could not be read.
    pub losses: Vec<String>,
}

/// The content of the original Python bot's database, apart from its game in progress.
pub struct OriginalGame {
    pub scores: Vec<Score>,
    pub shots: u64,
    pub games: u32,
}

pub struct Export {
    pub backup: Backup,
    /// The reasons why the backup may not be what its owner expects.
    pub warnings: Vec<String>,
    /// Whether the store was damaged or suspect, so that an earlier backup may hold more.
    pub is_partial: bool,
}

/// Returns a backup that can be imported, or `None` if there is no game. If a new game has to be
/// started, it uses `rules`.
pub(crate) async fn export(
    store: &dyn Store,
    files: &dyn Files,
    rules: Rules,
    now: Timestamp,
    rng: &mut impl Rng,
) -> Result<Option<Export>> {
    if let Some(OriginalGame { scores, shots, games }) = store.original_game().await? {
        let state = State { shots, games_won: games, ..State::new(rules, now) };
        let (state, players) = repair::repair(state, &scores, &mut Vec::new())?;
        let warning = "this is the original Python bot's database. Its scores and totals are kept, and its game under way is not";
        let backup = Backup {
            state,
            inbox: Inbox::default(),
            archive: Archive { players, games: Vec::new() },
        };
        return Ok(Some(Export { backup, warnings: vec![warning.to_owned()], is_partial: false }));
    }

    let intact = async { Backup::of(&*store.load(files, None).await?).await };
    let mut warnings = Vec::new();
    let Salvaged { state, inbox, archive, losses } = match intact.await {
        Ok(None) => return Ok(None),
        Ok(Some(Backup { state, inbox, archive })) => {
            Salvaged { state: Some(state), inbox, archive, losses: Vec::new() }
        }
        Err(error) => {
            let Some(warning) = error.export_warning() else { return Err(error.into()) };
            let salvaged = store.salvage(files).await?;
            if salvaged.state.is_none() && salvaged.archive == Archive::default() {
                return Err(error.into());
            }
            warnings.push(warning);
            salvaged
        }
    };
    let new_losses: Vec<_> = losses.into_iter().filter(|loss| !warnings.contains(loss)).collect();
    warnings.extend(new_losses);

    let Archive { players, mut games } = archive.sorted();
    let mut state = state.unwrap_or_else(|| repair::replacement_state(&games, rules, now));
    let has_dropped = repair::drop_impossible_games(&mut state, now, rng);
    if has_dropped {
        warnings.push(
            "a game under way has shots that no fleet explains, so it is left out".to_owned(),
        );
    }
    let archive = Archive { players: players.clone(), games: games.clone() };
    // The totals can agree even when the records do not, for example if the scores date from before
    // a player was forgotten. So a store with warnings also gets a full audit.
    let passes_audit = || {
        audit(&state, &Standings::of_everyone(players.clone()), &players, &games)
            .is_ok_and(|differences| differences.is_empty())
    };
    let backup = match Backup::validated("", state.clone(), &inbox, archive) {
        Ok(backup) if !has_dropped && (warnings.is_empty() || passes_audit()) => backup,
        _ => {
            warnings.push("the scores and totals were counted again from the games that remain. Hits and shots beyond those are kept".to_owned());
            let (state, players) = repair::repair(state, &players, &mut games)?;
            Backup { state, inbox: inbox.for_a_backup(), archive: Archive { players, games } }
        }
    };
    Ok(Some(Export { backup, is_partial: !warnings.is_empty(), warnings }))
}

impl Salvaged {
    /// Returns the record if it was read. If the record is damaged, adds a note to `losses` and
    /// returns `None`. Any other error is returned as it is.
    pub(in crate::readme::store) fn skip_if_damaged<T>(
        &mut self,
        record: Result<T, StoreError>,
    ) -> Result<Option<T>, StoreError> {
        match record {
            Err(error @ StoreError::Damaged { .. }) => {
                if let Some(loss) = error.export_warning() {
                    self.losses.push(loss);
                }
                Ok(None)
            }
            other => other.map(Some),
        }
    }
}
