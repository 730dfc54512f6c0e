//! A reply's parts about a duel that is under way or has ended.

use super::{GameParts, Paragraphs, ReplyContext, boards::CaptionedBoard, card, shots};
use crate::{
    art::square::Annotations,
    game::{Fleet, Layout, Side, Turns},
    readme::{
        parse::title::{DUEL, REMATCH, RESIGN},
        referee::{Contender, Duel, DuelEvent, Ending, Finished, Game, LastDuel, Origin, Ruling},
        render::{View, board::Board, markup::paragraph, say},
    },
};

/// The width of the smaller board in pixels. On a phone it leaves room for a few words beside it.
const SMALL_BOARD: usize = 190;

/// Returns whose move it is, how to make it, and both boards.
pub fn game_parts<'a>(context: ReplyContext, duel: &'a Duel, ruling: &Ruling) -> GameParts<'a> {
    let view = context.view;
    let messages = view.messages;
    let turn = duel.battle().turn();
    // Only a move notifies the rival, so that requests which change nothing cannot pester them.
    let has_moved = match ruling {
        Ruling::Duel { event: DuelEvent::Fired { shots, .. }, .. } => !shots.is_empty(),
        Ruling::Duel { event, .. } => matches!(event, DuelEvent::Began { .. }),
        _ => false,
    };
    let own_side = context.player.and_then(|player| duel.side_of(player));
    // The large board is that of the side which the reply invites to fire.
    let invited = if has_moved { turn } else { own_side.unwrap_or(turn) };

    let places = ship_positions(context, duel);
    let mut boards = boards(context, duel, invited, ruling, |side| {
        if side == Side::Second { duel.open_fleet().cloned() } else { None }
    });
    if places.is_some() {
        boards[1].remark = Some(say!(messages, "how-to-move-ships"));
    }
    let until = view.deadline(duel.moved);
    let deadline = if context.is_own_computer_duel(duel) {
        say!(messages, "duel-your-turn", duel = duel.number, until = until)
    } else {
        let player = view.contender(duel.contender(turn));
        say!(messages, "duel-next", duel = duel.number, player = player, until = until)
    };
    let resign =
        view.issue_link(&RESIGN.title(), Origin::Duel(duel.number), &say!(messages, "link-resign"));
    GameParts {
        invitation: Some(invitation(context, duel, invited, has_moved)),
        boards,
        notes: vec![
            places.map(|places| format!("```text\nplace {places}\n```")),
            waiting_orders(view, duel),
            turn_rule(view, duel),
        ],
        footer: vec![deadline, format!("🏳️&nbsp;{resign}")],
    }
}

/// Returns the line that tells a side how to fire. `notifies` says whether it mentions that side's
/// player.
fn invitation(context: ReplyContext, duel: &Duel, side: Side, notifies: bool) -> String {
    let view = context.view;
    let messages = view.messages;
    let battle = duel.battle();
    let how_to_fire = || shots::how_to_fire(context, battle.sight(side), &DUEL);
    if !duel.is_between_people() {
        return how_to_fire();
    }
    let next = duel.contender(battle.turn());
    let next = if notifies { view.mention(next) } else { view.contender(next) };
    let example = || shots::example(battle.sight(side), view.settings.volley);
    let is_next = side == battle.turn();
    match context.thread() {
        Some(_) if is_next && shots::can_click(context) => {
            say!(messages, "duel-invitation", player = next, example = example())
        }
        Some(_) if !is_next && duel.orders(side).is_empty() => {
            let player = view.contender(duel.contender(side));
            say!(messages, "orders-invitation", rival = next, player = player, example = example())
        }
        _ if is_next => {
            format!("{} {}", say!(messages, "fires-next", player = next), how_to_fire())
        }
        _ => say!(messages, "fires-next", player = next),
    }
}

/// Returns the positions of the reader's ships in the syntax of the `place` command, or `None` if
/// the ships cannot be moved.
pub fn ship_positions(context: ReplyContext, duel: &Duel) -> Option<String> {
    if !context.is_own_computer_duel(duel) || !duel.battle().shots().is_empty() {
        return None;
    }
    let rules = duel.battle().rules();
    let Layout(ships) = Layout::of(duel.open_fleet()?, rules.grid());
    let mut places = Vec::new();
    for (ship, cells) in rules.ships().iter().zip(ships) {
        let ends = format!("{}-{}", cells.first()?, cells.last()?);
        // A name that is not plain could be taken for a square or for markup, so it is left out.
        // The ends alone then identify the ship.
        let is_plain = ship.name().split(' ').all(|word| {
            word.chars().all(char::is_alphabetic) || word.chars().all(char::is_numeric)
        });
        places.push(if is_plain { format!("{} {ends}", ship.name()) } else { ends });
    }
    Some(places.join(", "))
}

/// Returns the parts of a reply about a finished duel: the link to a rematch, the final boards, and
/// who won and how.
pub fn finished_parts<'a>(
    context: ReplyContext,
    finished: &'a Finished,
    ruling: &Ruling,
) -> GameParts<'a> {
    let Game::Duel { ref duel, winner, ending, is_win_unranked } = finished.game else {
        return GameParts::default();
    };
    let view = context.view;
    let messages = view.messages;
    let has_just_ended = matches!(
        ruling,
        Ruling::Duel {
            event: DuelEvent::Fired { end: Some(_), .. } | DuelEvent::Resigned { .. },
            ..
        }
    );
    if !has_just_ended {
        return GameParts {
            invitation: Some(say!(messages, "duel-ended-since", duel = duel.number)),
            footer: vec![context.replay_link(finished.replay)],
            ..GameParts::default()
        };
    }

    // The player who did not end the duel is mentioned, so that they are notified.
    let own_side = context.player.and_then(|player| duel.side_of(player));
    let result = messages.duel_result(duel, winner, ending, |side| {
        if Some(side) == own_side {
            view.contender(duel.contender(side))
        } else {
            view.mention(duel.contender(side))
        }
    });
    let record = if duel.is_between_people() {
        None
    } else {
        context.score.map(|score| card::duels(view, score))
    };
    let fleet =
        |side: Side| finished.fleets.get(side.index())?.ships.to_fleet(duel.battle().rules()).ok();
    let large = if duel.is_between_people() { winner } else { Side::First };
    GameParts {
        invitation: Some(rematch_and_replay_links(context, duel.number, finished.replay)),
        boards: boards(context, duel, large, ruling, fleet),
        notes: vec![
            (!context.is_own_computer_duel(duel)).then_some(result),
            is_win_unranked.then(|| say!(messages, "win-unranked")),
            record,
        ],
        footer: Vec::new(),
    }
}

/// Returns the notice to both sides of a duel that has lapsed. The first of `sides` is the one that
/// was to move.
pub fn lapsed(
    context: ReplyContext,
    duel: u32,
    sides: &[Contender; 2],
    replay: Option<u32>,
) -> Paragraphs {
    let messages = context.view.messages;
    let [idle, other] = sides.each_ref().map(|side| context.view.mention(side));
    let result = match replay {
        Some(_) => say!(messages, "ended-lapsed", winner = other, loser = idle, duel = duel),
        None => say!(messages, "ended-unplayed", first = idle, second = other, duel = duel),
    };
    vec![
        Some(format!("⌛ {result}")),
        replay.map(|replay| rematch_and_replay_links(context, duel, replay)),
    ]
}

/// Returns the result of the player's last duel, with the links to a rematch and the replay.
pub fn last_duel_result(context: ReplyContext, last: &LastDuel) -> String {
    let messages = context.view.messages;
    let duel = last.number;
    let player = context.player_name();
    let rival = context.view.contender(&last.rival);
    let (winner, loser) = if last.won { (player, rival) } else { (rival, player) };
    let result = match last.ending {
        Ending::Sunk => say!(messages, "ended-sunk", winner = winner, loser = loser, duel = duel),
        Ending::Resigned => {
            say!(messages, "ended-resigned", winner = winner, loser = loser, duel = duel)
        }
        Ending::Lapsed => {
            say!(messages, "ended-lapsed", winner = winner, loser = loser, duel = duel)
        }
    };
    format!("{result}\n\n{}", rematch_and_replay_links(context, duel, last.replay))
}

/// Returns the link to a finished duel's replay, and the offer of a rematch if duels are still
/// allowed.
pub fn rematch_and_replay_links(context: ReplyContext, duel: u32, replay: u32) -> String {
    let view = context.view;
    let messages = view.messages;
    if !view.settings.duels.enabled {
        return context.replay_link(replay);
    }
    let again =
        view.issue_link(&REMATCH.title(), Origin::Duel(duel), &say!(messages, "link-duel-again"));
    let links = format!("⚔️ {again} · {}", context.replay_link(replay));
    match context.thread() {
        Some(_) => paragraph([say!(messages, "rematch-by-reply"), links]),
        None => links,
    }
}

/// Returns the board that `large` fires at, and then the other side's, which is small. `fleet`
/// gives the ships that a side fires at, if the reader may see them.
fn boards<'a>(
    context: ReplyContext,
    duel: &'a Duel,
    large: Side,
    ruling: &Ruling,
    fleet: impl Fn(Side) -> Option<Fleet>,
) -> Vec<CaptionedBoard<'a>> {
    let view = context.view;
    let messages = view.messages;
    let battle = duel.battle();
    let is_live = view.state.duels.numbered(duel.number).is_some();
    let board = |shooter: Side| {
        let sight = battle.sight(shooter);
        let ships = fleet(shooter).map(|fleet| fleet.hulls().to_vec()).unwrap_or_default();
        let is_small = shooter != large;
        let takes_clicks = is_live && battle.turn() == shooter;
        let caption = match (context.is_own_computer_duel(duel), shooter) {
            (true, Side::First) => say!(messages, "enemy-fleet"),
            (true, Side::Second) => say!(messages, "your-fleet"),
            _ => say!(messages, "fires-here", player = view.contender(duel.contender(shooter))),
        };
        CaptionedBoard {
            board: Board {
                sight,
                notes: Annotations { ships, ..Annotations::default() },
                clicks: takes_clicks.then_some((&DUEL, Origin::Duel(duel.number))),
                width: if is_small {
                    SMALL_BOARD
                } else {
                    Board::width_for(sight, Board::LARGE_TILE)
                },
                has_a_scene: false,
            },
            caption: Some(caption),
            remark: latest_results(context, duel, shooter, ruling),
            is_small,
            is_final: !is_live,
        }
    };
    vec![board(large), board(large.other())]
}

/// Returns the results of the shots that a side has just fired, or `None` if it fired none.
fn latest_results(
    context: ReplyContext,
    duel: &Duel,
    side: Side,
    ruling: &Ruling,
) -> Option<String> {
    let view = context.view;
    let messages = view.messages;
    let Ruling::Duel { event: DuelEvent::Fired { shots, answers, .. }, .. } = ruling else {
        return None;
    };
    let is_own = duel.side_of(context.player?) == Some(side);
    let fired = if is_own { shots } else { answers };
    if fired.is_empty() {
        return None;
    }
    let results = shots::results(view, fired);
    Some(match duel.contender(side) {
        Contender::Computer(_) => {
            say!(messages, "shots-of", player = say!(messages, "computer"), results = results)
        }
        Contender::Person(_) => results,
    })
}

/// Returns the line that lists the squares queued by the side that is not to move, or `None` if it
/// has queued none.
fn waiting_orders(view: View, duel: &Duel) -> Option<String> {
    let side = duel.battle().turn().other();
    let squares = shots::square_names(duel.orders(side))?;
    let player = view.contender(duel.contender(side));
    Some(say!(view.messages, "orders-waiting", player = player, squares = squares))
}

/// Returns the line on when the turn passes, or `None` if it passes after every shot.
fn turn_rule(view: View, duel: &Duel) -> Option<String> {
    match duel.battle().turns() {
        Turns::Alternate => None,
        Turns::UntilMiss => Some(say!(view.messages, "turns-until-miss")),
        Turns::Salvo => Some(say!(view.messages, "turns-salvo", left = duel.battle().salvo()?)),
    }
}
