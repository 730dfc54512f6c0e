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

/// What `state.json` says.
pub struct StateFile {
    pub header: Header,
    /// The id that the file has. It is not that of `header` if the repository has been made again.
    pub written_in: Option<RepositoryId>,
    /// `None` if this repository has no game of its own.
    pub content: Option<Content>,
}

/// What the file says on either store: its repository, as far as that is known, and its revision.
#[derive(Clone, Default)]
pub struct Header {
    pub id: Option<RepositoryId>,
    name: Option<String>,
    pub revision: Revision,
}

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
    /// How many files of scores there must be. A missing one would otherwise pass for players who
    /// have not played.
    pub score_files: usize,
    /// The SHA-256 of `state.json`, to tell whether a database was filled from this very state.
    pub fingerprint: String,
}

/// The note that the game is in MongoDB.
#[derive(Serialize, Deserialize)]
pub struct Link {
    /// The database holds the same id.
    pub store_id: String,
    /// How many moves the README was drawn after.
    pub moves: u64,
    /// The revision of the state document by then. Not every change is a move.
    #[serde(default)]
    pub revision: i64,
}

/// The file as it is written. It has either `mongodb`, or the four fields that follow that one.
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
    /// The header for a game that is imported over these files. It names no repository, and keeps their
    /// revision if that can be read.
    pub fn for_an_import(files: &dyn Files) -> Self {
        let revision = read(files, None).map(|file| file.header.revision).unwrap_or_default();
        Self { revision, ..Self::default() }
    }

    /// This header with a new revision, or unchanged for `None`.
    pub fn at(&self, revision: Option<Revision>) -> Self {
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
    /// How many moves the README was drawn after.
    pub fn moves(&self) -> u64 {
        match self {
            Self::Game(game) => game.state.moves(),
            Self::Link(link) => link.moves,
        }
    }
}

/// Reads the file. One that has neither the id nor the name of `here` was copied, and counts as absent.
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
            written_in: None,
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
        let has_the_name = |name: &String| name.eq_ignore_ascii_case(&here.name);
        repository.is_none_or(|id| id == here.id)
            || repository_name.as_ref().map_or_else(|| (here.is_on_the_board)(files), has_the_name)
    });
    let written = Header { id: repository, name: repository_name, revision };
    Ok(StateFile {
        header: header.unwrap_or(written).at(is_ours.then_some(revision)),
        written_in: repository.filter(|_| is_ours),
        content: is_ours.then_some(content),
    })
}

/// Whether these files hold a game, or the link to one, sound or not.
pub fn has_a_game(files: &dyn Files) -> std::io::Result<bool> {
    files.has(PATH)
}

/// The edits that leave only the note that the game is in MongoDB.
pub fn link(files: &dyn Files, header: &Header, link: Link) -> Result<Vec<Edit>, StoreError> {
    let stored = Stored { mongodb: Some(link), ..Stored::of(header) };
    let mut edits = archive_removals(files)?;
    edits.push(Edit::write(PATH, json::write(&stored)));
    Ok(edits)
}

/// The edits that remove the files of scores and of finished games.
pub fn archive_removals(files: &dyn Files) -> Result<Vec<Edit>, StoreError> {
    Ok([PLAYERS.removals(files)?, GAMES.removals(files)?].concat())
}

/// The edit that writes a game which is kept in the repository.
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
    // git packs a file's versions by size. Padded to one size, each is stored as a change to the next.
    let text = json::write(&stored);
    let spaces = (text.len() + 1).next_multiple_of(4096) - text.len() - 1;
    Edit::write(PATH, format!("{text}{}\n", " ".repeat(spaces)))
}
