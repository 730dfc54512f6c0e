//! Stores the game as files in the repository. The files are public, so they hold no hidden ship.

mod score_files;

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use async_trait::async_trait;

use super::{
    Archive, Backup, Changes, LoadedStore, Overwrite, Revision, RunningRepository, Salvaged, Store,
    StoreError, json,
    state_file::{self, Content, GAMES, Game, Header, Link, PLAYERS, StateFile},
};
use crate::{
    game::Fleet,
    readme::{
        files::{Edit, Files},
        inbox::Inbox,
        referee::{Finished, Games, PlayerKey, Score, Standings, State},
    },
};

pub struct RepositoryStore;

/// A game that was loaded from a repository's files.
pub struct LoadedFiles<'a> {
    pub files: &'a dyn Files,
    pub header: Header,
    /// `None` before the first game.
    pub game: Option<Box<Game>>,
}

#[async_trait(?Send)]
impl Store for RepositoryStore {
    async fn load<'a>(
        &'a self,
        files: &'a dyn Files,
        here: Option<&RunningRepository<'_>>,
    ) -> Result<Box<dyn LoadedStore + 'a>, StoreError> {
        let StateFile { header, content, .. } = state_file::read(files, here)?;
        let game = match content {
            Some(Content::Link(_)) => return Err(StoreError::NeedsDatabase),
            Some(Content::Game(game)) => Some(game),
            None => None,
        };
        Ok(Box::new(LoadedFiles { files, header, game }))
    }

    async fn import(
        &self,
        files: &dyn Files,
        backup: &Backup,
        _: &Fleet,
        overwrite: Overwrite,
    ) -> Result<Vec<Edit>, StoreError> {
        if overwrite == Overwrite::IfSafe {
            // The database itself is not changed, but replacing the link must not disconnect the
            // README from moves that only the database holds.
            check_replaceable(files, backup, |link| {
                [0, backup.state.moves()].contains(&link.moves)
            })?;
        }
        replace(files, &Header::for_import(files), &backup.state, &backup.inbox, &backup.archive)
    }

    async fn salvage(&self, files: &dyn Files) -> Result<Salvaged, StoreError> {
        let mut salvaged = Salvaged::default();
        if let Some(StateFile { content: Some(Content::Game(game)), .. }) =
            salvaged.skip_if_damaged(state_file::read(files, None))?
        {
            // The copies of the leaders' scores are the fallback if their score files are lost.
            salvaged.archive.players = game.leaders;
            salvaged.state = Some(game.state);
            salvaged.inbox = game.inbox;
        }
        for path in PLAYERS.prefetch(files)? {
            let scores = salvaged.skip_if_damaged(score_files::read(files, &path))?;
            salvaged.archive.players.extend(scores.unwrap_or_default().into_values());
        }
        for path in GAMES.prefetch(files)? {
            if let Some(game) = salvaged.skip_if_damaged(read_game(files, &path))? {
                salvaged.archive.games.push(game);
            }
        }
        Ok(salvaged)
    }
}

#[async_trait(?Send)]
impl LoadedStore for LoadedFiles<'_> {
    fn state(&self) -> Option<&State> {
        self.game.as_ref().map(|game| &game.state)
    }

    fn inbox(&self) -> Option<&Inbox> {
        self.game.as_ref().map(|game| &game.inbox)
    }

    fn moves_when_drawn(&self) -> Option<u64> {
        self.state().map(State::moves)
    }

    async fn scores(&self, players: &[PlayerKey]) -> Result<Vec<Score>, StoreError> {
        let Some(game) = &self.game else { return Ok(Vec::new()) };
        let present = PLAYERS.paths(self.files)?.len();
        if present != game.score_files {
            let cause = format!("it has {present} files of scores, not {}", game.score_files);
            return Err(StoreError::damaged(PLAYERS.path, cause));
        }
        let wanted: BTreeSet<_> = players.iter().collect();
        let mut found = BTreeMap::new();
        let unique_paths: BTreeSet<_> = players.iter().map(score_files::path_of).collect();
        let paths = Vec::from_iter(unique_paths);
        self.files.prefetch(&paths)?;
        for path in paths {
            let scores = score_files::read(self.files, &path)?;
            found.extend(scores.into_iter().filter(|(key, _)| wanted.contains(key)));
        }
        for leader in &game.leaders {
            let key = leader.player.key();
            if wanted.contains(&key) && found.get(&key) != Some(leader) {
                let cause = format!(
                    "its score for {} is not the one in {}",
                    leader.player.login,
                    state_file::PATH
                );
                return Err(StoreError::damaged(&score_files::path_of(&key), cause));
            }
        }
        Ok(game.leaders.iter().cloned().chain(found.into_values()).collect())
    }

    async fn games(&self, replays: RangeInclusive<u32>) -> Result<Vec<Finished>, StoreError> {
        let newest = self.state().map_or(0, |state| state.games_finished);
        let mut paths = Vec::new();
        for path in replays.take_while(|&replay| replay <= newest).map(game_path) {
            if !self.files.has(&path)? {
                return Err(StoreError::damaged(&path, "it is missing"));
            }
            paths.push(path);
        }
        self.files.prefetch(&paths)?;
        paths.iter().map(|path| read_game(self.files, path)).collect()
    }

    fn prefetch_games(&self) -> Result<(), StoreError> {
        GAMES.prefetch(self.files)?;
        Ok(())
    }

    async fn all_scores(&self) -> Result<Vec<Score>, StoreError> {
        let mut scores = Vec::new();
        // If there is no game, any score files were copied from another repository.
        if self.game.is_some() {
            for path in PLAYERS.prefetch(self.files)? {
                scores.extend(score_files::read(self.files, &path)?.into_values());
            }
        }
        Ok(scores)
    }

    async fn archive(&self) -> Result<Archive, StoreError> {
        let mut archive = Archive { players: self.all_scores().await?, games: Vec::new() };
        if self.game.is_some() {
            for path in GAMES.prefetch(self.files)? {
                archive.games.push(read_game(self.files, &path)?);
            }
        }
        Ok(archive.sorted())
    }

    async fn save(
        &self,
        games: &Games,
        inbox: &Inbox,
        revision: Option<Revision>,
    ) -> Result<Vec<Edit>, StoreError> {
        let header = self.header.with_revision(revision);
        let changes = Changes::of(games);
        if self.game.is_none() {
            return replace(self.files, &header, &games.state, inbox, &changes.records);
        }
        let mut edits = Vec::new();
        let mut paths = PLAYERS.paths(self.files)?;
        let forgotten: Vec<_> =
            games.forgettings.iter().map(|forgetting| forgetting.player.key()).collect();
        let mut changed = score_files::by_path(games.standings.changed());
        // A forgotten player's file is rewritten even if no other score in it has changed.
        for key in &forgotten {
            changed.entry(score_files::path_of(key)).or_default();
        }
        self.files.prefetch(&Vec::from_iter(changed.keys().cloned()))?;
        for (path, changed) in changed {
            let mut scores = score_files::read(self.files, &path)?;
            scores.retain(|key, _| !forgotten.contains(key));
            scores.extend(changed);
            if scores.is_empty() {
                paths.remove(&path);
                edits.push(Edit::Remove(path));
            } else {
                paths.insert(path.clone());
                edits.push(score_files::write(path, &scores));
            }
        }
        edits.push(state_file::game(&header, &games.state, inbox, &games.standings, paths.len()));
        let changed_games = changes.apply_to_stored_games(games.past.clone(), &(1..=u32::MAX));
        edits.extend(changed_games.iter().map(write_game));
        Ok(edits)
    }
}

/// Fails if importing `backup` would lose moves that `files` hold. If the files hold a link to a
/// database, the importing store decides through `may_replace`.
pub fn check_replaceable(
    files: &dyn Files,
    backup: &Backup,
    may_replace: impl Fn(&Link) -> bool,
) -> Result<(), StoreError> {
    let is_safe = match state_file::read(files, None).map(|file| file.content) {
        Ok(None) => true,
        Ok(Some(Content::Game(game))) => backup.can_safely_replace(&game.state),
        Ok(Some(Content::Link(link))) => may_replace(&link),
        Err(StoreError::Damaged { .. }) => false,
        Err(error) => return Err(error),
    };
    if is_safe { Ok(()) } else { Err(StoreError::Occupied("this repository")) }
}

/// Returns the edits that replace the stored game with the given one.
fn replace(
    files: &dyn Files,
    header: &Header,
    state: &State,
    inbox: &Inbox,
    archive: &Archive,
) -> Result<Vec<Edit>, StoreError> {
    let standings = Standings::of_everyone(archive.players.iter().cloned());
    let by_path = score_files::by_path(archive.players.iter());
    let mut edits = state_file::archive_removals(files)?;
    edits.push(state_file::game(header, state, inbox, &standings, by_path.len()));
    edits.extend(by_path.into_iter().map(|(path, scores)| score_files::write(path, &scores)));
    edits.extend(archive.games.iter().map(write_game));
    Ok(edits)
}

/// Returns the paths of the stored files that this player's next move is likely to read: the state,
/// some scores, and the games that share a page of the index with the next game to finish.
pub fn likely_paths(
    files: &dyn Files,
    player: Option<&PlayerKey>,
    page_length: usize,
) -> std::io::Result<Vec<String>> {
    /// Up to this many score files, fetching them all costs less than a second request for a
    /// rival's file.
    const FEW_FILES: usize = 64;

    let mut paths = Vec::from_iter(PLAYERS.paths(files)?);
    if paths.len() > FEW_FILES {
        paths = Vec::from_iter(player.map(score_files::path_of));
    }
    let mut games = Vec::from_iter(GAMES.paths(files)?);
    // The paths are in text order, so a stable sort by length puts them in numeric order.
    games.sort_by_key(String::len);
    paths.extend(games.into_iter().rev().take(page_length));
    paths.push(state_file::PATH.to_owned());
    Ok(paths)
}

fn read_game(files: &dyn Files, path: &str) -> Result<Finished, StoreError> {
    json::read(path, &files.read(path)?.unwrap_or_default())
}

/// Returns the edit that writes a finished game.
fn write_game(game: &Finished) -> Edit {
    Edit::write(game_path(game.replay), json::write(game))
}

/// Returns the path of a finished game. Each folder holds a hundred games, so that no git tree
/// grows large.
fn game_path(replay: u32) -> String {
    format!("{}/{}/{replay}.json", GAMES.path, replay / 100)
}
