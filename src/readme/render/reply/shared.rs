//! A reply's parts about the shared game.

use super::{
    GameParts, ReplyContext, ResultParts,
    boards::{CaptionedBoard, Pictures},
    card, shots,
};
use crate::{
    game::Cell,
    readme::{
        parse::title::SHOOT,
        referee::{Contender, Effect, FiredShot, Leader, Player, Ruling},
        render::{
            View,
            board::Board,
            markup::{collapsible, escape, link, paragraph},
            phrases::minute_rounded_up,
            replay, say, victory,
        },
    },
};

/// Returns the parts of a reply that say what the player's shots did. They are empty for any ruling
/// other than `Fired`.
pub fn fired(context: ReplyContext, ruling: &Ruling) -> ResultParts {
    let Ruling::Fired { game, shots, spent, left_over, medals, replay, followers, scouted, .. } =
        ruling
    else {
        return ResultParts::default();
    };
    let view = context.view;
    let messages = view.messages;
    let results = [
        (shots.len() > 1).then(|| shots::results(view, shots)),
        shots::already_fired_note(view, spent),
        shots::left_over_note(view, left_over),
    ];
    let honours = [rank(context), card::medals_earned(view, medals, None)];

    let Some(FiredShot { cell, effect: Effect::Won { ship, shots: length }, .. }) = shots.last()
    else {
        let progress = if *game == view.state.shared.number() {
            progress(view, shots, scouted)
        } else {
            Some(say!(messages, "game-ended-since", game = game))
        };
        let notes = [&results[..], &[shots::odds(view, shots), progress], &honours].concat();
        return ResultParts::new(shots::icon(shots), summary(context, shots)).with_notes(notes);
    };

    let ship = view.ship(ship);
    let cell = cell.to_string();
    let mut body = vec![Some(say!(messages, "game-length", shots = length))];
    body.push(replay.map(|replay| replay_picture(context, replay)));
    body.extend(results);
    body.extend(honours);
    let won = view.state.previous.as_ref().filter(|previous| Some(previous.replay) == *replay);
    body.push(won.map(|won| victory::credits(view, won)));
    body.push(self::followers(view, followers));
    if *game != view.state.shared.number() {
        let next = view.state.shared.number();
        body.push(Some(format!("### ⚓ {}", say!(messages, "game-started", game = next))));
    }
    ResultParts::new("🏆", say!(messages, "shot-won-game", ship = ship, cell = cell, game = game))
        .with_body(body)
        .with_notes(vec![scout_found(view, scouted)])
}

/// Returns the animated replay as a link to its page, or only a text link if the reply has no
/// pictures.
fn replay_picture(context: ReplyContext, number: u32) -> String {
    let view = context.view;
    if context.pictures == Pictures::None {
        return context.replay_link(number);
    }
    let picture = replay::image(view, &view.links.raw(&replay::picture_path(number)));
    let picture = link(&view.links.blob(&replay::page_path(number)), &picture);
    paragraph([picture, context.replay_link(number)])
}

/// Returns the sentences on the ships left, the scout's find and any open hit after these shots.
/// Returns `None` if there is nothing to add to the board.
fn progress(view: View, fired: &[FiredShot], scouted: &[Cell]) -> Option<String> {
    let sight = view.state.shared.sight();
    let mut sentences = Vec::new();
    if shots::sinkings(fired).next().is_some() && !sight.is_won() {
        let sunk = (0..sight.rules().ships().len()).filter(|&ship| sight.is_sunk(ship)).count();
        let left = sight.rules().goal().saturating_sub(sunk);
        sentences.push(say!(view.messages, "hunt-ships-left", ships = left));
    }
    if let Some(sentence) = scout_found(view, scouted) {
        sentences.push(sentence);
    }
    if view.marked.is_empty()
        && let Some(sentence) = view.messages.open_hit(sight)
    {
        sentences.push(sentence);
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// Returns the sentence on the ship that the scout found, or `None` if the scout did not fire.
fn scout_found(view: View, scouted: &[Cell]) -> Option<String> {
    let cell = scouted.last()?.to_string();
    Some(say!(view.messages, "scout-found", cell = cell, shots = scouted.len()))
}

/// Returns the best result among these shots, as a sentence to the player who fired them.
pub fn summary(ReplyContext { view, .. }: ReplyContext, fired: &[FiredShot]) -> String {
    let messages = view.messages;
    let sinkings: Vec<_> = shots::sinkings(fired).collect();
    match (fired, sinkings.as_slice()) {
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

/// Returns the shared game's current board, and the line on what to do next.
pub fn game_parts<'a>(context: ReplyContext<'a>, ruling: &Ruling) -> GameParts<'a> {
    let view = context.view;
    let shared = &view.state.shared;
    let board = CaptionedBoard {
        board: Board::shared(shared, view.marked),
        caption: None,
        remark: None,
        is_small: false,
        is_final: false,
    };
    // The winner's reply shows the replay, which ends on the final board, so the board is left out.
    let is_in_the_replay = shared.sight().is_won()
        && matches!(ruling, Ruling::Fired { replay: Some(_), .. })
        && context.pictures != Pictures::None;
    let has_fired = matches!(ruling, Ruling::Fired { .. });
    GameParts {
        invitation: Some(invitation(context)),
        boards: if is_in_the_replay { Vec::new() } else { vec![board] },
        notes: vec![if has_fired { other_ways_to_play(context) } else { None }],
        footer: vec![view.with_season_name(view.messages.progress(shared))],
    }
}

/// Returns what the player can do next, under the owner's settings.
fn invitation(context: ReplyContext) -> String {
    let view = context.view;
    let sight = view.state.shared.sight();
    match (context.thread(), context.next_shot_at) {
        (Some(_), _) if sight.is_won() => {
            say!(view.messages, "new-by-reply", link = view.new_game_link())
        }
        (None, _) if sight.is_won() => view.new_game_link(),
        (_, Some(time)) => {
            let how = shots::how_to_fire(context, sight, &SHOOT);
            let time = match view.settings.starts {
                Some(starts) if starts.start() == time => starts.start_text(),
                _ => minute_rounded_up(time),
            };
            format!("{} {how}", say!(view.messages, "wait-until", time = time))
        }
        (_, None) => shots::how_to_fire(context, sight, &SHOOT),
    }
}

/// Returns the collapsed section that offers to start a duel or to follow the game. Returns `None`
/// if the player can do neither, or if the reply has no thread.
fn other_ways_to_play(context: ReplyContext) -> Option<String> {
    let view = context.view;
    let player = context.player?;
    context.thread()?;
    let mut offers = Vec::new();
    if context.may_start_a_duel() {
        offers.push(say!(view.messages, "reply-to-duel"));
    }
    let is_following = view.state.followers.iter().any(|known| known.is(player));
    if !is_following && !view.state.shared.sight().is_won() {
        offers.push(say!(view.messages, "reply-to-follow"));
    }
    (!offers.is_empty())
        .then(|| collapsible(&say!(view.messages, "other-ways"), &offers.join("\n\n")))
}

/// Returns the line that notifies the followers of a game that has ended, or `None` if there is
/// nobody to notify. This is the only time that they are mentioned.
pub fn followers(view: View, followers: &[Player]) -> Option<String> {
    let shown = followers.iter().filter(|player| !view.is_hidden(player));
    let names: Vec<_> =
        shown.map(|player| view.mention(&Contender::Person(player.clone()))).collect();
    (!names.is_empty()).then(|| {
        format!("🔔 {}", say!(view.messages, "followers-told", players = names.join(", ")))
    })
}

/// Returns the line on the player's rank on the README's leaderboard, or `None` if they have no hit
/// there or do not rank.
pub fn rank(ReplyContext { view, score, .. }: ReplyContext) -> Option<String> {
    let Leader { hits, shots, .. } = view
        .leaderboard_row(score?)
        .filter(|row| row.hits > 0 && view.settings.ranks(&row.player))?;
    let (_, ranks) = view.leaderboard();
    let place = card::rank_text(view, &ranks, hits);
    Some(match view.season_name().map(escape) {
        Some(season) => say!(
            view.messages,
            "own-season-rank",
            season = season,
            place = place,
            hits = hits,
            shots = shots
        ),
        None => say!(view.messages, "own-rank", place = place, hits = hits, shots = shots),
    })
}
