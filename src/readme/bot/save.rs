//! Saves the game, and prepares the edits and the message of its commit.

use std::collections::BTreeSet;

use anyhow::Result;

use super::{Decision, LoadedGame, draw};
use crate::readme::{
    config,
    files::{Edit, would_change},
    render::{View, commit, replay},
    store::{Changes, Revision},
};

/// Saves the game, and returns the edits that bring the files up to date with it. A game that has
/// changed gets `next_revision`, which is `None` except in a workflow run.
pub(crate) async fn save(
    game: &LoadedGame<'_>,
    next_revision: Option<Revision>,
) -> Result<Vec<Edit>> {
    let LoadedGame { context, stored, games, .. } = game;
    // Draw first, so that a broken README stops the move before anything is written.
    let mut edits = draw(game)?;
    if context.config.is_unwritten {
        let settings = config::starter::text(context.links.manual_page("gallery.md"));
        edits.push(Edit::write(config::PATH, settings));
    }
    if draw::are_standings_stale(context.files, game.view())? {
        let scores = Changes::of(games).apply_to_scores(stored.all_scores().await?);
        edits.extend(draw::draw_standings(context.files, game.view(), &scores)?);
    }
    let fingerprint_edit_for =
        |state| draw::update_hidden_fingerprint(context.files, View { state, ..game.view() });
    // The replays were drawn for the stored game, unless the settings have changed or a push has
    // failed.
    let are_replays_stale = match stored.state() {
        Some(state) => fingerprint_edit_for(state)?.is_some(),
        None => false,
    };
    edits.extend(replays(game, are_replays_stale).await?);
    let fingerprint_edit = fingerprint_edit_for(&games.state)?;

    let store_edits = match stored.inbox() {
        // A cursor that has only moved is not worth a commit, so the stored inbox is kept.
        Some(unchanged) if !game.needs_commit && stored.state() == Some(&games.state) => {
            stored.save(games, unchanged, None).await?
        }
        _ => stored.save(games, &game.inbox, next_revision).await?,
    };
    edits.extend(store_edits);
    // The fingerprint of the hidden players is not worth a commit of its own either.
    if let Some(edit) = fingerprint_edit
        && would_change(context.files, &edits)?
    {
        edits.push(edit);
    }
    Ok(edits)
}

/// Returns a commit message that lists everything the README has not shown yet. With MongoDB, that
/// includes moves that were saved by a run whose push failed.
pub fn commit_message(game: &LoadedGame, decisions: &[Decision]) -> String {
    let drawn = game.stored.moves_when_drawn().unwrap_or_default();
    let mut lines = Vec::new();
    if let Some(inbox) = game.stored.inbox() {
        for entry in inbox.outbox.entries() {
            if entry.report.ruling.serial() > Some(drawn) {
                lines.push(commit::line(&entry.report, Some(entry.address)));
            }
        }
    }
    for decision in decisions {
        lines.push(commit::line(&decision.report, decision.address));
    }
    game.context.config.commit_prefix.clone() + &commit::message(&lines, game.is_first())
}

/// Returns the edits that draw the missing replays, and the replays of players who have just been
/// forgotten. If `redraws_all` is set, every replay is drawn.
async fn replays(game: &LoadedGame<'_>, redraws_all: bool) -> Result<Vec<Edit>> {
    let finished_before = match game.stored.state() {
        Some(state) if !game.is_first() && !redraws_all => state.games_finished,
        _ => 0,
    };
    let drawn = draw::last_drawn_replay(game.context.files, finished_before)?;
    let changes = Changes::of(&game.games);
    let newest = game.games.state.games_finished;
    let mut due = changes.replays_with_forgotten_players().unwrap_or_default();
    due.extend((drawn..newest).map(|before| before + 1));

    let mut pages: BTreeSet<_> = due.iter().copied().map(replay::page_index).collect();
    if drawn > 0 && drawn < newest {
        // The index page that used to be the last may need a link to the next page.
        pages.insert(replay::page_index(drawn));
    }
    // A move changes only the last page of the index, and perhaps the page before it. More pages
    // need many games, which are downloaded in one request.
    if pages.len() > 2 {
        game.stored.prefetch_games()?;
    }
    let mut edits = Vec::new();
    for listed in pages.into_iter().map(replay::replays_on_page) {
        let games =
            changes.apply_to_stored_games(game.stored.games(listed.clone()).await?, &listed);
        edits.extend(draw::draw_replays(&games, |replay| due.contains(&replay), game.view()));
    }
    Ok(edits)
}
