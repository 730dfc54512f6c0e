//! Changing the game in a checkout, without GitHub.

use std::collections::BTreeMap;

use anyhow::{Context as _, Result, ensure};
use jiff::Timestamp;
use rand::Rng;

use super::{
    Context, decide, draw, load, load::deal_again, own_branch, own_files::REPLAYS, save,
    save::commit_message,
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
    store::{Archive, Backup, Found, Overwrite, Revision, Store, StoreError},
};

pub struct Local {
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

impl Local {
    /// Applies one request, redraws and commits, and gives the reply.
    pub async fn play(
        &self,
        request: Request,
        format: ReplyFormat,
        rng: &mut impl Rng,
    ) -> Result<String> {
        self.play_batch(Batch::of([request], self.now), format, rng).await
    }

    /// Does for everyone who has played under this login what `battleship|forget` does, and commits.
    pub async fn forget(&self, login: &str, rng: &mut impl Rng) -> Result<()> {
        let input = Input { command: Command::Forget, origin: None };
        let request = |player| Request {
            input: input.clone(),
            player: Some(player),
            address: None,
            at: self.now,
        };
        let requests: Vec<_> =
            self.players_called(login).await?.into_values().map(request).collect();
        ensure!(!requests.is_empty(), "nobody in the game is called {login:?}, so nothing changed");
        self.play_batch(Batch::of(requests, self.now), ReplyFormat::Text, rng).await.map(drop)
    }

    async fn players_called(&self, login: &str) -> Result<BTreeMap<PlayerKey, Player>> {
        let tree = self.clean_tree()?;
        self.check_is_up_to_date(&tree)?;
        let loaded = self.store.load(&tree, None).await?;
        let Archive { players, games } = loaded.archive().await?;
        // A score has only the latest login, and the games have the earlier ones.
        let everyone = (players.into_iter().map(|score| score.player))
            .chain(games.iter().flat_map(players_in))
            .chain(players_in(&(loaded.state(), loaded.inbox())));
        let called = everyone.filter(|player| {
            player.is_called(login) && !player.is_a_stand_in() && !player.is_the_scout()
        });
        Ok(called.map(|player| (player.key(), player)).collect())
    }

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
        self.check_out(
            tree.commit(&save(&game, None).await?, &commit_message(&game, &decisions))?,
        )?;
        let view = game.view();
        let replies = decisions
            .iter()
            .filter(|decision| !matches!(decision.report.ruling, Ruling::Lapsed { .. }))
            .map(|decision| match format {
                ReplyFormat::Markdown => {
                    reply(view, &decision.report, Envelope::without_look_up(None))
                }
                ReplyFormat::Text => reply_as_text(view, &decision.report),
            });
        Ok(replies.collect::<Result<_, _>>()?)
    }

    /// Puts a backup in the place of the game, redraws and commits.
    pub async fn import(
        &self,
        backup: &Backup,
        overwrite: Overwrite,
        rng: &mut impl Rng,
    ) -> Result<()> {
        let tree = self.clean_tree()?;
        self.check_is_up_to_date(&tree)?;
        let fleet =
            deal_again(&backup.state, "the backup", rng).map_err(StoreError::in_a_backup)?;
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
        self.check_out(tree.commit(&edits, &message)?)
    }

    /// The game's last commit, provided that no file which we may write has changed since.
    fn clean_tree(&self) -> Result<Tree> {
        if let Some(name) = &self.config.branch {
            return own_branch::in_a_clone(&self.git, name, &self.links, &self.config);
        }
        let [not_config, not_messages] =
            [config::PATH, config::MESSAGES_PATH].map(|path| format!(":(exclude){path}"));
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

    /// Fails if `origin` has a later save, since the next run would put that in the place of a change to this
    /// one. It passes if `origin` cannot be reached.
    fn check_is_up_to_date(&self, tree: &Tree) -> Result<()> {
        let Ok(copy) = self.git.fetch_copy() else { return Ok(()) };
        let (Ok(Found::Game(local)), Ok(Found::Game(latest))) =
            (Found::in_files(tree, None), Found::in_files(&copy, None))
        else {
            return Ok(());
        };
        ensure!(
            local.revision == Revision::UNSAVED || !latest.is_later_than(local),
            "origin has a later save of the game than this checkout, so nothing changed. Pull first. If you have changed `branch`, push that, and pull once the run has moved the game"
        );
        Ok(())
    }

    fn check_out(&self, commit: Option<CommitId>) -> Result<()> {
        let Some(commit) = commit else { return Ok(()) };
        let Some(name) = &self.config.branch else {
            return self.git.advance(&commit).context("cannot commit");
        };
        self.git.set_branch(name, &commit).context("cannot commit")?;
        // A push of that branch starts no run, and only a run updates the copy.
        log::note(&format!(
            "The commit is on the game's branch. Publish it with `git push origin {name}`, and then run the workflow."
        ));
        Ok(())
    }
}
