//! A reply's parts about the shared game.

use super::{
    Parts, ReplyContext, Standing,
    boards::{Captioned, Pictures},
    card, shots,
};
use crate::game::Cell;
use crate::readme::{
    parse::title::SHOOT,
    referee::{Contender, Effect, FiredShot, Leader, Player},
    render::{View, board::Board, markup::paragraph, say, victory},
};

/// What the player's shots did in this game.
pub fn fired(context: ReplyContext, game: u32, fired: &[FiredShot], scouted: &[Cell]) -> Parts {
    let (view, messages) = (context.view, context.view.messages);
    let results = (fired.len() > 1).then(|| shots::results(view, fired));
    let (headline, detail) = match fired.last() {
        Some(FiredShot { cell, effect: Effect::Won { ship, shots }, .. }) => {
            let won = say!(
                messages,
                "shot-won-game",
                ship = view.ship(ship),
                cell = cell.to_string(),
                game = game
            );
            (context.headline("🏆", won), Some(say!(messages, "game-length", shots = shots)))
        }
        _ => {
            let has_ended = game != view.state.shared.number();
            (
                context.headline(shots::icon(fired), summary(context, fired)),
                Some(if has_ended {
                    say!(messages, "game-ended-since", game = game)
                } else {
                    hunt(context, fired, scouted)
                }),
            )
        }
    };
    vec![headline, results, detail]
}

/// What these shots did for the hunt, and where it stands.
fn hunt(ReplyContext { view, .. }: ReplyContext, fired: &[FiredShot], scouted: &[Cell]) -> String {
    let (messages, sight) = (view.messages, view.state.shared.sight());
    let sunk = (0..sight.rules().ships().len()).filter(|&ship| sight.is_sunk(ship)).count();
    let left =
        || say!(messages, "hunt-ships-left", ships = sight.rules().goal().saturating_sub(sunk));
    let ruled_out =
        (shots::hits(fired) == 0).then(|| say!(messages, "hunt-ruled-out", misses = fired.len()));
    let found = scouted
        .last()
        .map(|cell| say!(messages, "scout-found", cell = cell.to_string(), shots = scouted.len()));
    let next = match shots::names(view.marked) {
        Some(squares) => {
            Some(say!(messages, "hunt-marked", squares = squares, count = view.marked.len()))
        }
        None => messages.open_hit(sight).or((!sight.is_won()).then(left)),
    };
    let sentences = [ruled_out, found, next];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub fn summary(ReplyContext { view, .. }: ReplyContext, fired: &[FiredShot]) -> String {
    let messages = view.messages;
    match (fired, shots::sinkings(fired).collect::<Vec<_>>().as_slice()) {
        (_, [(cell, ship)]) => {
            say!(messages, "shot-sunk", ship = view.ship(ship), cell = cell.to_string())
        }
        (_, sunk @ [_, ..]) => say!(messages, "list-sunk", ships = sunk.len()),
        ([FiredShot { cell, effect: Effect::Miss, .. }], _) => {
            say!(messages, "shot-miss", cell = cell.to_string())
        }
        ([FiredShot { cell, .. }], _) => say!(messages, "shot-hit", cell = cell.to_string()),
        _ => say!(messages, "list-hits", hits = shots::hits(fired), shots = fired.len()),
    }
}

/// How to go on, the odds of what was just fired, the player's rank, and the board as it now stands.
pub fn standing<'a>(context: ReplyContext<'a>, fired: &[FiredShot]) -> Standing<'a> {
    let (view, shared) = (context.view, &context.view.state.shared);
    let next = match shared.sight().is_won() {
        true => Some(view.new_game_link()),
        false => Some(shots::how_to_fire(context, shared.sight(), &SHOOT)),
    };
    let is_following = context
        .player
        .is_some_and(|player| view.state.followers.iter().any(|known| known.is(player)));
    let may_follow = !fired.is_empty()
        && !is_following
        && !shared.sight().is_won()
        && context.thread().is_some();
    let follow = may_follow.then(|| say!(view.messages, "reply-to-follow"));
    let lines: Vec<_> = [view.messages.progress(shared)]
        .into_iter()
        .chain(next)
        .chain(duel_offer(context).filter(|_| !fired.is_empty()))
        .chain(follow)
        .collect();
    let board = Captioned {
        board: Board::shared(shared, view.marked),
        caption: None,
        is_tight: false,
        is_final: false,
    };
    let words = vec![Some(paragraph(lines)), shots::odds(view, fired), rank(context)];
    Standing { words, boards: vec![board], links: Vec::new() }
}

/// The crew, the way on, and the final board of the game with this replay, unless another has ended since.
pub fn won(context: ReplyContext, replay: u32) -> Option<Standing> {
    let (view, next) = (context.view, &context.view.state.shared);
    let won = view.state.previous.as_ref().filter(|previous| previous.replay == replay)?;
    let way_on = match next.sight().is_won() {
        true => Some(view.new_game_link()),
        // The new board is on the README. Here it would be taken for the one that was won.
        false => {
            let how = shots::how_to_fire(
                ReplyContext { pictures: Pictures::None, ..context },
                next.sight(),
                &SHOOT,
            );
            let found = next.sight().shots().last().filter(|_| next.is_untouched()).map(|hit| {
                say!(
                    view.messages,
                    "scout-found",
                    cell = hit.cell.to_string(),
                    shots = next.sight().shots().len()
                ) + " "
            });
            let started = say!(view.messages, "game-started", game = next.number());
            Some(format!("{started} {}{how}", found.unwrap_or_default()))
        }
    };
    let caption = Some(view.messages.progress(&won.shared));
    let board = Captioned {
        board: Board::shared(&won.shared, &[]),
        caption,
        is_tight: false,
        is_final: true,
    };
    let words = vec![Some(victory::credits(view, won)), rank(context), way_on, duel_offer(context)];
    Some(Standing { words, boards: vec![board], links: Vec::new() })
}

/// The way to the one game that a lone visitor can finish.
fn duel_offer(context: ReplyContext) -> Option<String> {
    let (view, duels, player) = (context.view, &context.view.state.duels, context.player?);
    let is_free = duels.of(player).is_none() && duels.challenge_of(player).is_none();
    (is_free && view.settings.duels.enabled && context.thread().is_some())
        .then(|| say!(view.messages, "reply-to-duel"))
}

/// The one mention of those who followed a game that has ended.
pub fn followers(view: View, followers: &[Player]) -> Option<String> {
    let shown = followers.iter().filter(|player| !view.hides(player));
    let names: Vec<_> =
        shown.map(|player| view.mention(&Contender::Person(player.clone()))).collect();
    (!names.is_empty()).then(|| {
        format!("🔔 {}", say!(view.messages, "followers-told", players = names.join(", ")))
    })
}

/// The player's place on the leaderboard that the README shows, once they have a hit in it.
fn rank(ReplyContext { view, score, .. }: ReplyContext) -> Option<String> {
    let Leader { hits, shots, .. } =
        view.row_of(score?).filter(|row| row.hits > 0 && view.settings.ranks(&row.player))?;
    let place = card::place(view, &view.leaderboard().1, hits);
    Some(match view.state.seasons.current {
        Some(_) => {
            say!(view.messages, "own-season-rank", place = place, hits = hits, shots = shots)
        }
        None => say!(view.messages, "own-rank", place = place, hits = hits, shots = shots),
    })
}
