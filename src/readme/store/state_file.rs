//! `state.json`, which holds either the game's state or the link to its database.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Revision, RunningRepository, StoreError, json};
use crate::readme::{
    files::{Edit, Files, GameFolder},
    inbox::Inbox,
    referee::{RepositoryId, Score, Standings, State},
};

pub const PATH: &str = ".battleship/state.json";
/// The folder of scores, which only the repository store has.
pub const PLAYERS: GameFolder = GameFolder {
    path: ".battleship/players",
    is_ours: |path| {
        path.strip_suffix(".jsonl")
            .is_some_and(|name| name.len() == 2 && u8::from_str_radix(name, 16).is_ok())
    },
};
/// The folder of finished games, which only the repository store has.
pub const GAMES: GameFolder = GameFolder {
    path: ".battleship/games",
    is_ours: |path| {
        let numbers = path.strip_suffix(".json").and_then(|path| path.split_once('/'));
        numbers.is_some_and(|(folder, name)| {
            folder.parse::<u32>().is_ok() && name.parse::<u32>().is_ok()
        })
    },
};

/// The parsed content of `state.json`.
pub struct StateFile {
    pub header: Header,
    /// The repository id that is written in the file. It differs from the id in `header` if the
    /// repository was deleted and created again.
    pub stored_id: Option<RepositoryId>,
    /// `None` if this repository has no game of its own.
    pub content: Option<Content>,
}

/// The fields that `state.json` has with either store: the repository, if known, and the revision.
#[derive(Clone, Default)]
pub struct Header {
    pub id: Option<RepositoryId>,
    name: Option<String>,
    pub revision: Revision,
}

/// The rest of `state.json`: the game itself, or a link to the database that holds the game.
pub enum Content {
    Game(Box<Game>),
    Link(Link),
}

/// A game that is kept in the repository.
pub struct Game {
    pub state: State,
    pub inbox: Inbox,
    /// A copy of the best scores, so that the leaderboard needs no other file.
    pub leaders: Vec<Score>,
    /// The number of score files that must exist. Without this count, the players of a missing file
    /// would look as if they had never played.
    pub score_files: usize,
    /// The SHA-256 of `state.json`, which shows whether a database was filled from exactly this
    /// state.
    pub fingerprint: String,
}

/// The record in `state.json` that says the game is in MongoDB.
#[derive(Serialize, Deserialize)]
pub struct Link {
    /// The id that pairs the repository with its database, whose state document has the same id.
    pub store_id: String,
    /// The number of moves at the time the README was last drawn.
    pub moves: u64,
    /// The state document's revision at the time the README was last drawn. It is needed beside
    /// `moves` because not every change is a move.
    #[serde(default)]
    pub revision: i64,
}

/// The serialized form of `state.json`. It has either `mongodb`, or the four fields after
/// `mongodb`.
#[derive(Default, Serialize, Deserialize)]
struct Stored {
    repository: Option<RepositoryId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    repository_name: Option<String>,
    revision: Revision,
    #[serde(skip_serializing_if = "Option::is_none")]
    mongodb: Option<Link>,
    #[serde(skip_serializing_if = "Option::is_none")]
    state: Option<State>,
    #[serde(skip_serializing_if = "Option::is_none")]
    inbox: Option<Inbox>,
    #[serde(skip_serializing_if = "Option::is_none")]
    leaders: Option<Vec<Score>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score_files: Option<usize>,
}

impl Header {
    /// Returns the header for a game that is imported over `files`. The header names no repository,
    /// and keeps the revision in `files` if that is readable.
    pub fn for_import(files: &dyn Files) -> Self {
        let revision = read(files, None).map(|file| file.header.revision).unwrap_or_default();
        Self { revision, ..Self::default() }
    }

    /// Returns a copy of this header with `revision`, or an unchanged copy if `revision` is `None`.
    pub fn with_revision(&self, revision: Option<Revision>) -> Self {
        Self { revision: revision.unwrap_or(self.revision), ..self.clone() }
    }
}

impl Stored {
    fn of(header: &Header) -> Self {
        Self {
            repository: header.id,
            repository_name: header.name.clone(),
            revision: header.revision,
            ..Self::default()
        }
    }
}

impl Content {
    /// Returns the number of moves at the time the README was last drawn.
    pub fn moves(&self) -> u64 {
        match self {
            Self::Game(game) => game.state.moves(),
            Self::Link(link) => link.moves,
        }
    }
}

/// Reads `state.json`. A file that has neither the id nor the name of `here` was copied from
/// another repository, and is treated as absent.
pub fn read(files: &dyn Files, here: Option<&RunningRepository>) -> Result<StateFile, StoreError> {
    let header = here.map(|here| Header {
        id: Some(here.id),
        name: Some(here.name.clone()),
        revision: Revision::UNSAVED,
    });
    let Some(bytes) = files.read(PATH)? else {
        if !archive_removals(files)?.is_empty() {
            return Err(StoreError::damaged(PATH, "it is missing, though scores remain"));
        }
        return Ok(StateFile {
            header: header.unwrap_or_default(),
            stored_id: None,
            content: None,
        });
    };
    let Stored {
        repository,
        repository_name,
        revision,
        mongodb,
        state,
        inbox,
        leaders,
        score_files,
    } = json::read(PATH, &bytes)?;
    let content = match (mongodb, state.zip(inbox), leaders.zip(score_files)) {
        (Some(link), None, None) => Content::Link(link),
        (None, Some((state, inbox)), Some((leaders, score_files))) => {
            let fingerprint = hex::encode(Sha256::digest(&bytes));
            Content::Game(Box::new(Game { state, inbox, leaders, score_files, fingerprint }))
        }
        _ => {
            return Err(StoreError::damaged(
                PATH,
                "it needs either `mongodb`, or `state`, `inbox`, `leaders` and `score_files`",
            ));
        }
    };
    let is_ours = here.is_none_or(|here| {
        if repository.is_none_or(|id| id == here.id) {
            return true;
        }
        match &repository_name {
            Some(name) => name.eq_ignore_ascii_case(&here.name),
            None => (here.is_linked_from_board)(files),
        }
    });
    let header = header.unwrap_or(Header { id: repository, name: repository_name, revision });
    if !is_ours {
        return Ok(StateFile { header, stored_id: None, content: None });
    }
    Ok(StateFile {
        header: header.with_revision(Some(revision)),
        stored_id: repository,
        content: Some(content),
    })
}

/// Returns `true` if `files` hold a game or a link to one, even if it is damaged.
pub fn has_a_game(files: &dyn Files) -> std::io::Result<bool> {
    files.has(PATH)
}

/// Returns the edits that replace the game's stored files with a link to MongoDB.
pub fn link(files: &dyn Files, header: &Header, link: Link) -> Result<Vec<Edit>, StoreError> {
    let stored = Stored { mongodb: Some(link), ..Stored::of(header) };
    let mut edits = archive_removals(files)?;
    edits.push(Edit::write(PATH, json::write(&stored)));
    Ok(edits)
}

/// Returns the edits that remove the files of scores and of finished games.
pub fn archive_removals(files: &dyn Files) -> Result<Vec<Edit>, StoreError> {
    Ok([PLAYERS.removals(files)?, GAMES.removals(files)?].concat())
}

/// Returns the edit that writes `state.json` for a game that is kept in the repository.
pub fn game(
    header: &Header,
    state: &State,
    inbox: &Inbox,
    standings: &Standings,
    score_files: usize,
) -> Edit {
    let leaders = standings.leaders().into_iter().cloned().collect();
    let stored = Stored {
        state: Some(state.clone()),
        inbox: Some(inbox.clone()),
        leaders: Some(leaders),
        score_files: Some(score_files),
        ..Stored::of(header)
    };
    // Pad the file to a multiple of 4 KiB. git sorts a file's versions by size when it packs them,
    // so versions of equal size are stored as small deltas of their neighbours in time.
    let text = json::write(&stored);
    let spaces = (text.len() + 1).next_multiple_of(4096) - text.len() - 1;
    Edit::write(PATH, format!("{text}{}\n", " ".repeat(spaces)))
}
