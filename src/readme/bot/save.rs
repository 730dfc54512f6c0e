//! Saving the game, and the commit that goes with it.

use std::collections::BTreeSet;

use anyhow::Result;

use super::{Decision, LoadedGame, draw};
use crate::readme::{
    config,
    files::{Edit, are_changed_by},
    render::{View, commit, replay},
    store::{Changes, Revision},
};

/// Saves the game, and returns the edits that make the files agree with it. A game that has changed gets
/// `next_revision`, which only a run gives.
pub async fn save(game: &LoadedGame<'_>, next_revision: Option<Revision>) -> Result<Vec<Edit>> {
    let LoadedGame { context, stored, games, .. } = game;
    // Drawn first, so that a broken README stops the move with nothing written.
    let mut edits = draw(game)?;
    if context.config.is_unwritten {
        edits.push(Edit::write(
            config::PATH,
            config::starter::text(context.links.manual_page("gallery.md")),
        ));
    }
    if draw::are_standings_stale(context.files, game.view())? {
        let scores = Changes::of(games).over_scores(stored.all_scores().await?);
        edits.extend(draw::draw_standings(context.files, game.view(), &scores)?);
    }
    let note = |state| draw::note_hidden(context.files, View { state, ..game.view() });
    // The replays were drawn for the stored game, unless the settings have changed or a push has failed.
    let are_stale = stored.state().map(note).transpose()?.flatten().is_some();
    edits.extend(replays(game, are_stale).await?);
    let hidden = note(&games.state)?;
    // Neither a cursor that has merely moved nor the note on who is hidden is worth a commit of its own.
    edits.extend(match stored.inbox() {
        Some(unchanged) if !game.needs_commit && stored.state() == Some(&games.state) => {
            stored.save(games, unchanged, None).await?
        }
        _ => stored.save(games, &game.inbox, next_revision).await?,
    });
    if hidden.is_some() && are_changed_by(context.files, &edits)? {
        edits.extend(hidden);
    }
    Ok(edits)
}

/// Names all that the README has not shown yet. With MongoDB that includes the moves that were saved
/// by a run whose push failed.
pub fn commit_message(game: &LoadedGame, decisions: &[Decision]) -> String {
    let drawn = game.stored.drawn().unwrap_or_default();
    let owed = game.stored.inbox().into_iter().flat_map(|inbox| inbox.outbox.entries());
    let undrawn = owed.filter(|entry| entry.report.ruling.serial() > Some(drawn));
    let lines: Vec<_> = (undrawn.map(|entry| commit::line(&entry.report, Some(entry.address))))
        .chain(decisions.iter().map(|decision| commit::line(&decision.report, decision.address)))
        .collect();
    game.context.config.commit_prefix.clone() + &commit::message(&lines, game.is_first())
}

/// Draws the replays that are missing, or else all of them, and those of players who are forgotten now.
async fn replays(game: &LoadedGame<'_>, redraws_all: bool) -> Result<Vec<Edit>> {
    let stored = game.stored.state().filter(|_| !game.is_first() && !redraws_all);
    let drawn =
        draw::last_replay(game.context.files, stored.map_or(0, |state| state.games_finished))?;
    let (changes, newest) = (Changes::of(&game.games), game.games.state.games_finished);
    let mut due = changes.forgotten_in().unwrap_or_default();
    due.extend((drawn..newest).map(|before| before + 1));

    // The page that was the last gains a link to the next.
    let continued = (drawn > 0 && drawn < newest).then_some(drawn);
    let pages: BTreeSet<_> = due.iter().copied().chain(continued).map(replay::page_index).collect();
    // A move touches the last page of the index, and perhaps the one before it.
    if pages.len() > 2 {
        game.stored.prefetch_games()?;
    }
    let mut edits = Vec::new();
    for listed in pages.into_iter().map(replay::listed_on) {
        let games = changes.over_games(game.stored.games(listed.clone()).await?, &listed);
        edits.extend(draw::draw_replays(&games, |replay| due.contains(&replay), game.view()));
    }
    Ok(edits)
}
