//! Changes the game in a checkout, without GitHub.

use std::collections::BTreeMap;

use anyhow::{Context as _, Result, ensure};
use jiff::Timestamp;
use rand::Rng;

use super::{
    Context, Decision, decide, draw, load, load::deal_shared_fleet, own_branch, own_files::REPLAYS,
    save, save::commit_message,
};
use crate::log;
use crate::readme::{
    config::{self, Config},
    git::{CommitId, Git, Tree},
    inbox::Batch,
    page::{Readme, Unmarked},
    referee::{Command, Input, Player, PlayerKey, Request, Ruling, players_in},
    render::{
        Links, View, marked,
        reply::{Envelope, reply, reply_as_text},
    },
    store::{Archive, Backup, Overwrite, Revision, SavedGame, Store, StoreError},
};

/// The game in a checkout, for the commands that change and commit it there.
pub struct LocalGame {
    pub git: Git,
    pub store: Box<dyn Store>,
    pub links: Links,
    pub config: Config,
    pub now: Timestamp,
}

#[derive(Clone, Copy)]
pub enum ReplyFormat {
    Markdown,
    Text,
}

impl LocalGame {
    /// Applies one request, redraws the README, commits, and returns the reply.
    pub async fn play(
        &self,
        request: Request,
        format: ReplyFormat,
        rng: &mut impl Rng,
    ) -> Result<String> {
        self.play_batch(Batch::of([request], self.now), format, rng).await
    }

    /// Forgets every player who has played under this login, as `battleship|forget` does, and
    /// commits.
    pub async fn forget(&self, login: &str, rng: &mut impl Rng) -> Result<()> {
        let input = Input { command: Command::Forget, origin: None };
        let request = |player| Request {
            input: input.clone(),
            player: Some(player),
            address: None,
            at: self.now,
        };
        let requests: Vec<_> =
            self.players_with_login(login).await?.into_values().map(request).collect();
        ensure!(!requests.is_empty(), "nobody in the game is called {login:?}, so nothing changed");
        self.play_batch(Batch::of(requests, self.now), ReplyFormat::Text, rng).await.map(drop)
    }

    /// Returns every player who has had this login, except for the scout and the anonymous
    /// stand-ins of forgotten players.
    async fn players_with_login(&self, login: &str) -> Result<BTreeMap<PlayerKey, Player>> {
        let tree = self.clean_tree()?;
        self.check_is_up_to_date(&tree)?;
        let loaded = self.store.load(&tree, None).await?;
        let Archive { players, games } = loaded.archive().await?;
        // A score has only the latest login, and the games have the earlier ones.
        let mut everyone: Vec<_> = players.into_iter().map(|score| score.player).collect();
        everyone.extend(games.iter().flat_map(players_in));
        everyone.extend(players_in(&(loaded.state(), loaded.inbox())));

        let mut called = BTreeMap::new();
        for player in everyone {
            if player.has_login(login) && !player.is_a_stand_in() && !player.is_the_scout() {
                called.insert(player.key(), player);
            }
        }
        Ok(called)
    }

    /// Decides a batch, commits the result, and returns the replies as one text.
    async fn play_batch(
        &self,
        batch: Batch,
        format: ReplyFormat,
        rng: &mut impl Rng,
    ) -> Result<String> {
        let tree = self.clean_tree()?;
        let Self { store, links, config, now, .. } = self;
        let context = Context { files: &tree, store: &**store, links, config, here: None };
        let mut game = load(context, *now, rng).await?;
        let decisions = decide(&mut game, batch, rng).await?;
        let edits = save(&game, None).await?;
        let commit = tree.commit(&edits, &commit_message(&game, &decisions))?;
        self.update_branch(commit)?;

        let view = game.view();
        let mut replies = String::new();
        for Decision { report, .. } in &decisions {
            if matches!(report.ruling, Ruling::Lapsed { .. }) {
                continue;
            }
            replies += &match format {
                ReplyFormat::Markdown => reply(view, report, Envelope::with_unknown_profile(None))?,
                ReplyFormat::Text => reply_as_text(view, report)?,
            };
        }
        Ok(replies)
    }

    /// Replaces the game with a backup, redraws the README and the replays, and commits.
    pub async fn import(
        &self,
        backup: &Backup,
        overwrite: Overwrite,
        rng: &mut impl Rng,
    ) -> Result<()> {
        let tree = self.clean_tree()?;
        self.check_is_up_to_date(&tree)?;
        let fleet = deal_shared_fleet(&backup.state, "the backup", rng)
            .map_err(StoreError::into_backup_error)?;
        let standings = backup.standings();
        let marked = &marked(&backup.state, &self.config.settings);
        let view =
            View { marked, ..draw::view(&backup.state, &standings, &self.links, &self.config) };
        let mut edits = draw::draw_view(&tree, view, &self.config.sections, Unmarked::Append)?;
        edits.extend(REPLAYS.removals(&tree)?);
        edits.extend(draw::draw_replays(backup.games(), |_| true, view));
        edits.extend(draw::draw_standings(&tree, view, backup.scores())?);
        edits.extend(self.store.import(&tree, backup, &fleet, overwrite).await?);
        let message = format!("{}Import Battleship's games and scores", self.config.commit_prefix);
        self.update_branch(tree.commit(&edits, &message)?)
    }

    /// Returns the files of the game's last commit. Fails if a file that the game may write has
    /// uncommitted changes.
    fn clean_tree(&self) -> Result<Tree> {
        if let Some(name) = &self.config.branch {
            return own_branch::files_in_clone(&self.git, name, &self.links, &self.config);
        }
        let not_config = format!(":(exclude){}", config::PATH);
        let not_messages = format!(":(exclude){}", config::MESSAGES_PATH);
        let tree = self.git.head()?;
        let readme = Readme::find(&tree, &self.links, self.config.readme.as_deref())?;
        let readme = format!(":(literal,icase){}", readme.path);
        let changed =
            self.git.uncommitted(&[&readme, ".battleship", &not_config, &not_messages])?;
        ensure!(
            changed.is_empty(),
            "there are uncommitted changes to {}. The game writes there, so commit or stash them first",
            changed.join(", ")
        );
        Ok(tree)
    }

    /// Fails if `origin` has a later save than `tree`, since the next run would overwrite any
    /// change made here with that save. The check passes if `origin` cannot be reached.
    fn check_is_up_to_date(&self, tree: &Tree) -> Result<()> {
        let Ok(copy) = self.git.fetch_copy() else { return Ok(()) };
        let local = SavedGame::in_files(tree, None);
        let latest = SavedGame::in_files(&copy, None);
        let (Ok(SavedGame::Game(local)), Ok(SavedGame::Game(latest))) = (local, latest) else {
            return Ok(());
        };
        ensure!(
            local.revision == Revision::UNSAVED || !latest.is_later_than(local),
            "origin has a later save of the game than this checkout, so nothing changed. Pull first. If you have changed `branch`, push that, and pull once the run has moved the game"
        );
        Ok(())
    }

    /// Moves the game's local branch to a new commit, if there is one. The working tree follows
    /// unless the game has its own branch.
    fn update_branch(&self, commit: Option<CommitId>) -> Result<()> {
        let Some(commit) = commit else { return Ok(()) };
        let Some(name) = &self.config.branch else {
            return self.git.fast_forward(&commit).context("cannot commit");
        };
        self.git.set_branch(name, &commit).context("cannot commit")?;
        // A push of the game's own branch starts no run, and only a run updates the copy.
        log::note(&format!(
            "The commit is on the game's branch. Publish it with `git push origin {name}`, and then run the workflow."
        ));
        Ok(())
    }
}
