//! Saving the game, and the commit that goes with it.

use anyhow::Result;

use super::{Decision, LoadedGame, draw};
use crate::readme::{
    files::{Edit, are_changed_by},
    render::{commit, replay},
    store::Changes,
};

/// Saves the game, and gives the edits that make the files agree with it.
pub async fn save(game: &LoadedGame<'_>) -> Result<Vec<Edit>> {
    let LoadedGame { context, stored, games, .. } = game;
    // Drawn first, so that a broken README stops the move with nothing written.
    let mut edits = draw(game)?;
    let hidden = draw::note_hidden(context.files, game.view())?;
    edits.extend(replays(game, hidden.is_some()).await?);
    // Neither a cursor that has merely moved nor the note on who is hidden is worth a commit of its own.
    let is_unchanged = !game.is_inbox_worth_saving && stored.state() == Some(&games.state);
    edits.extend(
        stored.save(games, stored.inbox().filter(|_| is_unchanged).unwrap_or(&game.inbox)).await?,
    );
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
        .chain(game.games.finished.iter().filter_map(|finished| commit::lapse(&finished.game)))
        .collect();
    game.context.config.commit_prefix.clone() + &commit::message(&lines, game.is_first())
}

/// Draws the replays that are missing, or else all of them.
async fn replays(game: &LoadedGame<'_>, redraws_all: bool) -> Result<Vec<Edit>> {
    let stored = game.stored.state().filter(|_| !game.is_first() && !redraws_all);
    let drawn =
        draw::last_replay(game.context.files, stored.map_or(0, |state| state.games_finished))?;
    if drawn == game.games.state.games_finished {
        return Ok(Vec::new());
    }
    let first = replay::first_needed(drawn);
    let games = Changes::of(&game.games).over_games(game.stored.games_from(first).await?, first);
    Ok(draw::draw_replays(&games, drawn, game.view()))
}
