//! The game as files in the repository. They are public, so they hold no hidden ship.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Archive, StoreError, json};
use crate::readme::{
    files::{Edit, Files},
    referee::{Finished, Games, MAX_LEADERS, PlayerKey, RepositoryId, Score, Standings, State},
};

pub const STATE: &str = ".battleship/state.json";
const PLAYERS: &str = ".battleship/players";
const GAMES: &str = ".battleship/games";

/// What `state.json` says.
pub struct StateFile {
    pub repository: Option<RepositoryId>,
    pub content: Content,
}

pub enum Content {
    Game(Box<Game>),
    Link(Link),
}

pub struct Game {
    pub state: State,
    /// A copy of the best scores, so that the leaderboard needs no other file.
    leaders: Vec<Score>,
    /// How many there must be. A missing one would otherwise pass for players who have not played.
    score_files: usize,
    /// Of the file, to tell whether a database was filled from this very state.
    pub fingerprint: String,
}

/// The note that the game is in MongoDB.
#[derive(Serialize, Deserialize)]
pub struct Link {
    /// The database holds the same id.
    pub store_id: String,
    /// How many moves the README was drawn after.
    pub moves: u64,
}

/// It has either `mongodb`, or the three fields after it.
#[derive(Default, Serialize, Deserialize)]
struct Stored {
    repository: Option<RepositoryId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mongodb: Option<Link>,
    #[serde(skip_serializing_if = "Option::is_none")]
    state: Option<State>,
    #[serde(skip_serializing_if = "Option::is_none")]
    leaders: Option<Vec<Score>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score_files: Option<usize>,
}

impl Content {
    pub fn moves(&self) -> u64 {
        match self {
            Self::Game(game) => game.state.moves(),
            Self::Link(link) => link.moves,
        }
    }
}

pub fn read(files: &dyn Files) -> Result<Option<StateFile>, StoreError> {
    let Some(bytes) = files.read(STATE)? else {
        if !(files.list(PLAYERS)?.is_empty() && files.list(GAMES)?.is_empty()) {
            return Err(StoreError::damaged(STATE, "it is missing, though scores remain"));
        }
        return Ok(None);
    };
    let Stored { repository, mongodb, state, leaders, score_files } = json::read(STATE, &bytes)?;
    let content = match (mongodb, state, leaders.zip(score_files)) {
        (Some(link), None, None) => Content::Link(link),
        (None, Some(state), Some((leaders, score_files))) => {
            let fingerprint =
                Sha256::digest(&bytes).iter().map(|byte| format!("{byte:02x}")).collect();
            Content::Game(Box::new(Game { state, leaders, score_files, fingerprint }))
        }
        _ => {
            return Err(StoreError::damaged(
                STATE,
                "it needs either `mongodb`, or `state`, `leaders` and `score_files`",
            ));
        }
    };
    Ok(Some(StateFile { repository, content }))
}

impl Game {
    /// The scores of the leaders and of these players.
    pub fn scores(
        &self,
        files: &dyn Files,
        players: &[PlayerKey],
    ) -> Result<Vec<Score>, StoreError> {
        let present = shards(files)?.len();
        if present != self.score_files {
            let cause = format!("it has {present} files of scores, not {}", self.score_files);
            return Err(StoreError::damaged(PLAYERS, cause));
        }
        let wanted: BTreeSet<_> = players.iter().collect();
        let mut found = BTreeMap::new();
        for path in wanted.iter().map(|key| shard_of(key)).collect::<BTreeSet<_>>() {
            found.extend(
                read_shard(files, &path)?.into_iter().filter(|(key, _)| wanted.contains(key)),
            );
        }
        for leader in &self.leaders {
            let key = leader.player.key();
            if wanted.contains(&key) && found.get(&key) != Some(leader) {
                let cause =
                    format!("its score for {} is not the one in {STATE}", leader.player.login);
                return Err(StoreError::damaged(&shard_of(&key), cause));
            }
        }
        Ok(self.leaders.iter().cloned().chain(found.into_values()).collect())
    }
}

/// Every score and every finished game.
pub fn archive(files: &dyn Files) -> Result<Archive, StoreError> {
    let mut archive = Archive::default();
    for path in shards(files)? {
        archive.players.extend(read_shard(files, &path)?.into_values());
    }
    for (folder, _) in files.list(GAMES)? {
        for (name, _) in files.list(&format!("{GAMES}/{folder}"))? {
            let path = format!("{GAMES}/{folder}/{name}");
            archive.games.push(json::read(&path, &files.read(&path)?.unwrap_or_default())?);
        }
    }
    Ok(archive)
}

/// The finished games with these replay numbers.
pub fn games(files: &dyn Files, replays: RangeInclusive<u32>) -> Result<Vec<Finished>, StoreError> {
    let read = |path: String| match files.read(&path)? {
        Some(bytes) => json::read(&path, &bytes),
        None => Err(StoreError::damaged(&path, "it is missing")),
    };
    replays.map(game_path).map(read).collect()
}

/// The edits for what has changed since loading.
pub fn save(
    files: &dyn Files,
    repository: Option<RepositoryId>,
    games: &Games,
) -> Result<Vec<Edit>, StoreError> {
    let (mut edits, mut paths) = (Vec::new(), shards(files)?);
    for (path, changed) in by_shard(games.standings.changed()) {
        let mut shard = read_shard(files, &path)?;
        shard.extend(changed);
        paths.insert(path.clone());
        edits.push(shard_file(path, &shard));
    }
    edits.push(state_file(repository, &games.state, &games.standings, paths.len()));
    edits.extend(games.finished.iter().map(game_file));
    Ok(edits)
}

/// The edits that put this game in the place of whatever is there.
pub fn replace(repository: Option<RepositoryId>, state: &State, archive: &Archive) -> Vec<Edit> {
    let standings = archive.players.iter().cloned().collect();
    let shards = by_shard(archive.players.iter());
    let mut edits = vec![Edit::Remove(PLAYERS), Edit::Remove(GAMES)];
    edits.push(state_file(repository, state, &standings, shards.len()));
    edits.extend(shards.into_iter().map(|(path, shard)| shard_file(path, &shard)));
    edits.extend(archive.games.iter().map(game_file));
    edits
}

/// The edits that leave only the note that the game is in MongoDB.
pub fn link(repository: Option<RepositoryId>, link: Link) -> Vec<Edit> {
    let stored = Stored { repository, mongodb: Some(link), ..Stored::default() };
    vec![Edit::Remove(PLAYERS), Edit::Remove(GAMES), Edit::write(STATE, json::write(&stored))]
}

fn state_file(
    repository: Option<RepositoryId>,
    state: &State,
    standings: &Standings,
    score_files: usize,
) -> Edit {
    let leaders = standings.leaders(MAX_LEADERS).into_iter().cloned().collect();
    let stored = Stored {
        repository,
        mongodb: None,
        state: Some(state.clone()),
        leaders: Some(leaders),
        score_files: Some(score_files),
    };
    Edit::write(STATE, json::write(&stored))
}

fn game_file(game: &Finished) -> Edit {
    Edit::write(game_path(game.replay), json::write(game))
}

/// A hundred to a folder, so that no git tree grows large.
fn game_path(replay: u32) -> String {
    format!("{GAMES}/{}/{replay}.json", replay / 100)
}

/// One of the 256 files that the players are spread over, so that a move rewrites few of them.
type Shard = BTreeMap<PlayerKey, Score>;

fn shard_of(key: &PlayerKey) -> String {
    format!("{PLAYERS}/{:02x}.jsonl", Sha256::digest(key.to_string())[0])
}

/// The paths of those that exist. A desktop may have left files of its own beside them.
fn shards(files: &dyn Files) -> Result<BTreeSet<String>, StoreError> {
    let names = files.list(PLAYERS)?.into_iter().filter(|(name, _)| name.ends_with(".jsonl"));
    Ok(names.map(|(name, _)| format!("{PLAYERS}/{name}")).collect())
}

fn by_shard<'a>(scores: impl Iterator<Item = &'a Score>) -> BTreeMap<String, Shard> {
    let mut shards: BTreeMap<String, Shard> = BTreeMap::new();
    for score in scores {
        let key = score.player.key();
        shards.entry(shard_of(&key)).or_default().insert(key, score.clone());
    }
    shards
}

fn read_shard(files: &dyn Files, path: &str) -> Result<Shard, StoreError> {
    let bytes = files.read(path)?.unwrap_or_default();
    (serde_json::Deserializer::from_slice(&bytes).into_iter::<Score>())
        .map(|score| score.map(|score| (score.player.key(), score)))
        .collect::<Result<_, _>>()
        .map_err(|error| StoreError::damaged(path, error))
}

fn shard_file(path: String, shard: &Shard) -> Edit {
    let line = |score| serde_json::to_string(score).expect("a score has only string keys") + "\n";
    Edit::write(path, shard.values().map(line).collect::<String>())
}
