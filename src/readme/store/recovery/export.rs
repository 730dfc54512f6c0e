//! Making a backup of whatever a store holds. It is most needed when the game has stopped.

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

/// The records that can still be read, which need not agree with each other.
#[derive(Default)]
pub struct Remains {
    pub state: Option<State>,
    pub inbox: Inbox,
    pub archive: Archive,
    /// A sentence for each record that could not be read.
    pub losses: Vec<String>,
}

/// What the original Python bot's database holds, apart from its game under way.
pub struct OriginalGame {
    pub scores: Vec<Score>,
    pub shots: u64,
    pub games: u32,
}

pub struct Export {
    pub backup: Backup,
    /// Why the backup may not be what its owner expects.
    pub warnings: Vec<String>,
    /// Whether the store was damaged or in doubt, so that an earlier backup may hold more.
    pub is_partial: bool,
}

/// A backup that can be imported, or `None` if there is no game. Where a new game has to be started,
/// it is by these rules.
pub async fn export(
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

    let whole = async { Backup::of(&*store.load(files, None).await?).await };
    let (Remains { state, inbox, archive, losses }, mut warnings) = match whole.await {
        Ok(None) => return Ok(None),
        Ok(Some(Backup { state, inbox, archive })) => {
            (Remains { state: Some(state), inbox, archive, losses: Vec::new() }, Vec::new())
        }
        Err(error) => {
            let Some(doubt) = error.doubt() else { return Err(error.into()) };
            let remains = store.remains(files).await?;
            if remains.state.is_none() && remains.archive == Archive::default() {
                return Err(error.into());
            }
            (remains, vec![doubt])
        }
    };
    warnings.extend(losses.into_iter().filter(|loss| !warnings.contains(loss)).collect::<Vec<_>>());

    let Archive { players, mut games } = archive.sorted();
    let mut state = state.unwrap_or_else(|| repair::state_after(&games, rules, now));
    let has_dropped = repair::drop_impossible_games(&mut state, now, rng);
    if has_dropped {
        warnings.push(
            "a game under way has shots that no fleet explains, so it is left out".to_owned(),
        );
    }
    let archive = Archive { players: players.clone(), games: games.clone() };
    // Sums can agree where the records do not, as when scores are from before a player was forgotten.
    let agrees = || {
        audit(&state, &Standings::of_everyone(players.clone()), &players, &games)
            .is_ok_and(|differences| differences.is_empty())
    };
    let backup = match Backup::checked("", state.clone(), &inbox, archive) {
        Ok(backup) if !has_dropped && (warnings.is_empty() || agrees()) => backup,
        _ => {
            warnings.push("the scores and totals were counted again from the games that remain. Hits and shots beyond those are kept".to_owned());
            let (state, players) = repair::repair(state, &players, &mut games)?;
            Backup { state, inbox: inbox.for_a_backup(), archive: Archive { players, games } }
        }
    };
    Ok(Some(Export { backup, is_partial: !warnings.is_empty(), warnings }))
}

impl Remains {
    /// A record, or `None` and a note of its loss if it is damaged.
    pub(in crate::readme::store) fn keep<T>(
        &mut self,
        record: Result<T, StoreError>,
    ) -> Result<Option<T>, StoreError> {
        match record {
            Err(error @ StoreError::Damaged { .. }) => {
                self.losses.extend(error.doubt());
                Ok(None)
            }
            other => other.map(Some),
        }
    }
}
